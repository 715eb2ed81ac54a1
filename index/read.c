/* read.c - what queries ask of the index. */
#include "core/hostlist.h"
#include "index/block.h"
#include "index/keys.h"
#include "index/scan.h"

static void keep_if_on_node(void *context, const struct job *job)
{
    struct node_rows *kept = context;
    if (hostlist_has(job->nodes, buf_str(&kept->node))) {
        job_pack(&kept->packed, job, &kept->previous);
        kept->previous.id = job->id;
        kept->previous.time = job->time;
    }
}

static void node_rows_release(struct node_rows *kept)
{
    buf_release(&kept->node);
    buf_release(&kept->packed);
    names_release(&kept->blocks);
    free(kept->ends.at);
    *kept = (struct node_rows){0};
}

void store_drop_caches(struct store *store)
{
    node_rows_release(&store->node_rows);
    if (store->reader)
        block_release(store->reader);
    free(store->reader);
    store->reader = NULL;
}

/* A block's rows; with `node`, only those of jobs on it. */
static struct str block_rows(struct store *store, struct str key, struct str node)
{
    struct node_rows *kept = &store->node_rows;
    struct str rows;
    if (node.n && !str_eq(node, buf_str(&kept->node))) {
        node_rows_release(kept);
        buf_add(&kept->node, node);
    }
    size_t number = node.n ? names_add(&kept->blocks, key) : 0;
    if (!node.n || number == kept->ends.n) {
        if (!db_get(store->db, key, &rows))
            db_damaged(store->db, "a block of jobs is missing");
        if (!node.n)
            return rows;
        kept->previous = (struct job){0};
        scan_rows(store->db, STR(""), rows, keep_if_on_node, kept);
        *VEC_ADD(kept->ends) = kept->packed.n;
    }
    return str_from(str_head(buf_str(&kept->packed), kept->ends.at[number]), number ? kept->ends.at[number - 1] : 0);
}

void store_jobs(struct store *store, struct str cluster, const struct scan *scan,
                void (*visit)(void *context, const struct job *job), void *context)
{
    struct posting_list blocks = {0};
    scan_blocks(store->db, cluster, scan, &blocks);
    bool one_node = hostlist_count(scan->nodes) == 1 && hostlist_has(scan->nodes, scan->nodes);
    VEC_EACH (posting, blocks.all) {
        struct key key;
        key_numbered(&key, KEY_VERDICTS, cluster, posting->block);
        scan_rows(store->db, cluster, block_rows(store, key_str(&key), one_node ? scan->nodes : STR("")), visit,
                  context);
    }
    free(blocks.all.at);
}

/* A walk over a range of keys. */
struct walk {
    struct store *store;
    struct str cluster, end;
    const struct str *node;
    int64_t since, until;
    struct factset set;
    struct sink sink;
    void (*visit_job)(void *context, const struct job *job);
    void (*visit_node)(void *context, struct str node, const struct fact *facts, size_t count);
    void *context;
};

static bool visit_tasks(void *context, struct str key, struct str rows)
{
    struct walk *w = context;
    if (str_compare(key, w->end) >= 0)
        return false;
    scan_rows(w->store->db, w->cluster, rows, w->visit_job, w->context);
    return true;
}

void store_rows_of(struct store *store, struct str cluster, struct job_id job,
                   void (*visit)(void *context, const struct job *job), void *context)
{
    struct key from, to;
    struct str rows;
    key_numbered(&from, KEY_VERDICTS, cluster, block_of(job));
    if (db_get(store->db, key_str(&from), &rows))
        scan_rows(store->db, cluster, rows, visit, context);
    if (job.form != JOB_PLAIN)
        return;
    key_numbered(&from, KEY_VERDICTS, cluster, block_of((struct job_id){job.number, 0, JOB_TASK}));
    key_numbered(&to, KEY_VERDICTS, cluster, block_of((struct job_id){job.number + 1, 0, JOB_TASK}));
    struct walk walk = {store, cluster, key_str(&to), .visit_job = visit, .context = context};
    db_each(store->db, str_head(key_str(&from), from.n - 8), key_str(&from), visit_tasks, &walk);
}

void store_verdicts(struct store *store, struct str cluster, struct job_id job,
                    void (*visit)(void *context, const struct verdict *verdict), void *context)
{
    if (!store->reader) {
        store->reader = xcalloc(1, sizeof *store->reader);
        store->reader->loader = (struct loader){.db = store->db, .policy = &store->policy};
    }
    struct loader *loader = &store->reader->loader;
    struct key key;
    key_numbered(&key, KEY_FACTS, cluster, block_of(job));
    if (!str_eq(buf_str(&loader->key), key_str(&key))) {
        loader_load(loader, key_str(&key), NULL, 0);
        block_begin(store->reader);
    }
    const struct factset *set = &loader->set;
    size_t low = 0;
    for (size_t high = set->entries.n; low < high;) {
        size_t middle = (low + high) / 2;
        if (job_id_compare(set->entries.at[middle].job, job) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < set->entries.n && job_id_compare(set->entries.at[low].job, job) == 0) {
        loader_unpack(loader, low, factset_job_end(set, low));
        block_diagnose(store->reader, visit, context);
    }
}

static bool visit_lines(void *context, struct str key, struct str value)
{
    struct walk *w = context;
    key_take_cluster(&key);
    if ((int64_t)key_take_number(&key, 4) > w->until / DAY)
        return false;
    scan_lines(w->store->db, &w->set, value, w->since, w->until, w->sink);
    return true;
}

void store_lines(struct store *store, struct str cluster, const struct str *node, int64_t since, int64_t until,
                 struct sink sink)
{
    struct walk walk = {store, .since = since, .until = until, .sink = sink};
    struct key prefix, from;
    key_start(&prefix, KEY_EVENTS, cluster);
    key_events(&from, cluster, since, node ? *node : STR(""));
    if (!node)
        db_each(store->db, key_str(&prefix), key_str(&from), visit_lines, &walk);
    /* One node's: each search lands on its record of a day, or shows the next day that has any. */
    for (struct str key, value; node && db_seek(store->db, key_str(&prefix), key_str(&from), &key, &value);) {
        struct str name = str_from(key, prefix.n);
        int64_t day = (int64_t)key_take_number(&name, 4);
        int order = str_compare(name, *node);
        if (day > until / DAY)
            break;
        if (order == 0)
            visit_lines(&walk, key, value);
        key_events(&from, cluster, (day + (order >= 0)) * DAY, *node);
    }
    factset_release(&walk.set);
}

static bool visit_node(void *context, struct str key, struct str value)
{
    struct walk *w = context;
    key_take_cluster(&key);
    if (w->node && !str_eq(key, *w->node))
        return false;
    scan_node(w->store->db, &w->set, value, w->store->policy.future);
    w->visit_node(w->context, key, w->set.facts.at, w->set.facts.n);
    return true;
}

void store_nodes(struct store *store, struct str cluster, const struct str *node,
                 void (*visit)(void *context, struct str node, const struct fact *facts, size_t count), void *context)
{
    struct walk walk = {store, .node = node, .visit_node = visit, .context = context};
    struct key prefix;
    key_start(&prefix, KEY_NODE, cluster);
    if (node)
        key_add(&prefix, *node);
    db_each(store->db, key_str(&prefix), key_str(&prefix), visit_node, &walk);
    factset_release(&walk.set);
}

void store_node_names(struct store *store, struct str cluster, struct names *names)
{
    postings_names(store->db, cluster, TOPIC_NODE, names);
}

void store_signature_names(struct store *store, struct str cluster, struct names *names)
{
    postings_names(store->db, cluster, TOPIC_SIGNATURE, names);
}

static void note_line(void *found, const struct fact *line)
{
    (void)line;
    *(bool *)found = true;
}

bool store_knows_node(struct store *store, struct str cluster, struct str node)
{
    struct key key;
    struct str value;
    key_start(&key, KEY_NODE, cluster);
    key_add(&key, node);
    if (db_get(store->db, key_str(&key), &value))
        return true;
    struct posting_list blocks = {0};
    postings_read(store->db, cluster, TOPIC_NODE, node, 0, TIME_MAX, &blocks);
    free(blocks.all.at);
    bool found = blocks.all.n > 0;
    if (!found)
        store_lines(store, cluster, &node, 0, TIME_MAX, (struct sink){note_line, &found});
    return found;
}

int64_t store_first_seen(struct store *store, struct str cluster, struct str signature)
{
    return postings_first(store->db, cluster, signature);
}

/* Empty if there is none. */
static struct str numbered_value(struct store *store, enum key_kind kind, struct str cluster, int64_t number)
{
    struct key key;
    struct str value;
    key_numbered(&key, kind, cluster, (uint64_t)number);
    db_get(store->db, key_str(&key), &value);
    return value;
}

struct str store_user_name(struct store *store, struct str cluster, int64_t uid)
{
    return numbered_value(store, KEY_USER, cluster, uid);
}

struct str store_derived(struct store *store, struct str cluster, int64_t day)
{
    return numbered_value(store, KEY_DERIVED, cluster, day);
}

int64_t store_learnt_zone(const struct store *store, struct str cluster, int64_t time)
{
    return learnt_zone(&store->policy.zones, cluster, time);
}
