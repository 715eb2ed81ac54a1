#include "ingest/gridengine/host_states.h"

#define UNHEARD STR("the execd does not answer (state u)")
#define DISABLED STR("disabled with qmod -d")

struct host_state {
    bool unheard;
    bool in_use; /* a queue of it is not disabled */
    struct str error;
};

/* The start of what `qstat -explain E` prints. */
static void add_error(struct buf *out, struct str queue)
{
    buf_printf(out, "queue %.*s marked QERROR", STR_ARG(queue));
}

void host_states_add(struct host_states *all, struct sge_instance instance, struct str letters)
{
    if (!instance.host.n)
        return;
    struct host_state *host = NAMES_SLOT(&all->hosts, all->states, instance.host);
    host->unheard |= sge_is_unheard(letters);
    host->in_use |= !str_has(letters, "d");
    if (str_has(letters, "E") && !host->error.n) {
        struct buf reason = {0};
        add_error(&reason, instance.queue);
        host->error = str_copy(&all->reasons, buf_str(&reason));
        buf_release(&reason);
    }
}

void host_states_explain(struct host_states *all, struct str host, struct str reason)
{
    size_t place = names_find(&all->hosts, host);
    if (place != NAMES_NONE && all->states.at[place].error.n && str_starts(reason, all->states.at[place].error.p))
        all->states.at[place].error = str_copy(&all->reasons, reason);
}

void host_states_finish(struct host_states *all, struct reader *r)
{
    for (size_t i = 0; i < all->states.n; i++) {
        const struct host_state *host = &all->states.at[i];
        struct str name = all->hosts.all.at[i];
        if (host->unheard)
            reader_node_seen(r, name, 0, NODE_DOWN, UNHEARD);
        else if (host->error.n)
            reader_node_seen(r, name, 0, NODE_DRAINED, host->error);
        else
            reader_node_seen(r, name, 0, host->in_use ? NODE_UP : NODE_DRAINED, DISABLED);
    }
    names_release(&all->hosts);
    arena_release(&all->reasons);
    free(all->states.at);
    *all = (struct host_states){0};
}

void sge_emit_queue_change(struct reader *r, struct sge_instance instance, struct str letters, int64_t time)
{
    struct buf error = {0};
    if (sge_is_unheard(letters)) {
        reader_node_state(r, instance.host, time, NODE_DOWN, UNHEARD, 0);
    } else if (str_has(letters, "E")) {
        add_error(&error, instance.queue);
        reader_node_state(r, instance.host, time, NODE_DRAINED, buf_str(&error), 0);
    } else if (str_has(letters, "d")) {
        reader_node_state(r, instance.host, time, NODE_DRAINED, DISABLED, 0);
    } else { /* as a sighting, it yields to another queue of the host that is out of use in the same second */
        reader_node_seen(r, instance.host, time, NODE_UP, STR(""));
    }
    buf_release(&error);
}
