/* own_name.c - what the cluster that a run reads for calls itself.
 *
 * Logs name no cluster, and dumps may. A dump of one cluster claims to be of the run's, which is the unnamed one or
 * that of --cluster. The index keeps the first claim for good, and that name's facts are stored as the run's cluster's.
 * Readers hand over the names as they stand, so it does not matter which of them comes first. */
#include "index/keys.h"
#include "index/rename.h"
#include "ingest/pipeline.h"

static struct buf note_name(const struct ingest *in)
{
    struct buf name = {0};
    buf_printf(&name, "own-name:%.*s", STR_ARG(in->options->cluster));
    return name;
}

void own_name_recall(struct ingest *in)
{
    struct buf note = note_name(in);
    if (in->options->store)
        buf_add(&in->own_name, store_note(in->options->store, buf_str(&note)));
    buf_release(&note);
}

void own_name_claim(struct ingest *in, struct str name)
{
    pthread_mutex_lock(&in->lock);
    names_add(&in->claims, str_head(name, CLUSTER_NAME_LIMIT));
    pthread_mutex_unlock(&in->lock);
}

bool own_name_is_open(struct ingest *in)
{
    pthread_mutex_lock(&in->lock);
    bool has_claims = in->claims.all.n > 0;
    pthread_mutex_unlock(&in->lock);
    return has_claims && !in->own_name.n;
}

/* Of one run's claims, the first in the alphabet holds. A cluster that the index has under its name keeps that. */
static void settle(struct ingest *in)
{
    struct store *store = in->options->store;
    pthread_mutex_lock(&in->lock);
    size_t *order = names_sorted(&in->claims);
    for (size_t i = 0; i < in->claims.all.n && !in->own_name.n; i++) {
        struct str name = in->claims.all.at[order[i]];
        if (!store || names_find(&store_info(store)->clusters, name) == NAMES_NONE)
            buf_add(&in->own_name, name);
    }
    free(order);
    pthread_mutex_unlock(&in->lock);
    struct buf note = note_name(in);
    if (store && in->own_name.n)
        store_set_note(store, buf_str(&note), buf_str(&in->own_name));
    buf_release(&note);
}

void own_name_apply(struct ingest *in, struct batch *batches, size_t count)
{
    if (own_name_is_open(in))
        settle(in);
    for (size_t i = 0; i < count && in->own_name.n; i++)
        batch_rename_cluster(&batches[i], buf_str(&in->own_name), in->options->cluster);
}
