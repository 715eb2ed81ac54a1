#include "index/scan.h"

#include "core/hostlist.h"

void scan_lines(struct db *db, struct factset *set, struct str value, int64_t since, int64_t until, struct sink sink)
{
    factset_clear(set);
    bool sound = factset_add_stored(set, value, false);
    for (size_t i = 0; sound && i < set->entries.n; i++) {
        if (set->entries.at[i].time < since || set->entries.at[i].time > until)
            continue;
        sound = factset_unpack(set, i, i + 1);
        if (sound && !(set->facts.at->flags & FACT_DORMANT))
            sink.add(sink.context, set->facts.at);
    }
    if (!sound)
        db_damaged(db, "a node's lines are malformed");
}

void scan_node(struct db *db, struct factset *set, struct str value, int64_t future)
{
    factset_clear(set);
    set->facts.n = 0;
    bool sound = factset_add_stored(set, value, false);
    size_t kept = 0;
    VEC_EACH (entry, set->entries)
        if (entry_kind(entry) != FACT_LINE && entry->time <= future)
            set->entries.at[kept++] = *entry;
    if (!sound || !factset_unpack(set, 0, kept))
        db_damaged(db, "a node's record is malformed");
}

void scan_rows(struct db *db, struct str cluster, struct str value, void (*visit)(void *context, const struct job *job),
               void *context)
{
    struct job job = {.cluster = cluster};
    for (struct unpack in = unpack_of(value); unpack_more(&in); visit(context, &job)) {
        if (!job_unpack(&in, &job)) {
            db_damaged(db, "a job's row is malformed");
            return;
        }
    }
}

struct node_blocks {
    struct db *db;
    struct str cluster;
    int64_t since, until;
    struct posting_list list;
};

static bool add_node_blocks(void *context, struct str node)
{
    struct node_blocks *n = context;
    postings_read(n->db, n->cluster, TOPIC_NODE, node, n->since, n->until, &n->list);
    return true;
}

void scan_blocks(struct db *db, struct str cluster, const struct scan *scan, struct posting_list *blocks)
{
    enum { FEW_NODES = 32 }; /* more are in nearly every block */
    postings_read(db, cluster, TOPIC_DAY, STR(""), scan->since, scan->until, blocks);
    struct node_blocks narrower = {.db = db, .cluster = cluster, .since = scan->since, .until = scan->until};
    if (scan->open_since) {
        narrower.since = MIN(scan->since, scan->open_since);
        postings_read(db, cluster, TOPIC_OPEN, STR(""), scan->open_since, scan->until, blocks);
    }
    if (scan->nodes.n && hostlist_count(scan->nodes) <= FEW_NODES) {
        hostlist_each(scan->nodes, add_node_blocks, &narrower);
        posting_list_intersect(blocks, &narrower.list);
    }
    if (scan->signature.n) {
        narrower.list.all.n = 0;
        postings_read(db, cluster, TOPIC_SIGNATURE, scan->signature, narrower.since, scan->until, &narrower.list);
        posting_list_intersect(blocks, &narrower.list);
    }
    free(narrower.list.all.at);
}

struct touching {
    struct str to;
    struct batch *batch;
};

static bool touch(void *context, struct str key, struct str value)
{
    (void)value;
    struct touching *t = context;
    if (t->to.n && str_compare(key, t->to) >= 0)
        return false;
    batch_touch(t->batch, key);
    return true;
}

void scan_touch(struct db *db, struct str prefix, struct str from, struct str to, struct batch *batch)
{
    db_each(db, prefix, from, touch, &(struct touching){to, batch});
}
