/* commit.c - merges batches into the index. Workers merge keys, each on its own snapshot, while this thread writes
 * what they have finished. */
#include <pthread.h>
#include <stdatomic.h>

#include "core/parallel.h"
#include "index/derived.h"
#include "index/keys.h"
#include "index/merge.h"
#include "index/scan.h"

enum {
    PARCELS_WAITING = 8,          /* for the writer, at most */
    BYTES_PER_THREAD = 512 << 10, /* less is not worth a thread, and the commit that must precede it */
    BYTES_OF_A_KEY = 2048,        /* what its stored facts are taken to cost */
};

/* Each stage reads what the one before it wrote. A stage may leave work for any other, so they are gone through until
 * none is left. */
enum stage { STAGE_NODES, STAGE_LINES, STAGE_JOBS, STAGE_TASKS, STAGE_COUNT };

struct worker {
    struct commit *commit;
    struct db *snapshot;
    struct merger merger;
    struct batch later;
    size_t next, end; /* its run of the keys in order */
    char apart[CACHE_APART];
};

struct commit {
    struct store *store;
    VEC(struct batch) batches;
    VEC(unsigned) stages_done; /* beside them, a bit each */
    struct worker *workers;
    size_t threads;
    struct postings postings; /* of the open transaction */

    /* The stage in hand. */
    struct names keys;
    size_t *order;
    size_t parcel_size;
    atomic_size_t next;
    size_t written, committed; /* keys */

    pthread_mutex_t lock; /* for what follows */
    pthread_cond_t changed;
    VEC(struct results) parcels;
    size_t working;
};

static enum stage stage_of(struct str key)
{
    if (key.p[0] != KEY_FACTS)
        return key.p[0] == KEY_NODE ? STAGE_NODES : STAGE_LINES;
    key_take_cluster(&key);
    return key_take_number(&key, 8) & BLOCK_OF_TASKS ? STAGE_TASKS : STAGE_JOBS;
}

static void check_scratch(struct db *db, int failure)
{
    struct error err;
    if (!failure)
        return;
    error_word(&err, "cannot use a scratch file beside the index: %s; what was committed before is safe",
               strerror(failure));
    db_fail(db, &err);
}

static void add_batch(struct commit *c, struct batch *batch)
{
    *VEC_ADD(c->batches) = *batch;
    *VEC_ADD(c->stages_done) = 0;
    batch_init(batch, batch->db, batch->budget);
}

/* Large ones have fewer changes to the postings. But each worker holds one, and the last are written while all wait. */
static size_t parcel_size(const struct commit *c, size_t stage_bytes)
{
    enum { SMALLEST = 256 << 10 };
    const size_t parcels = 4 * MIN(c->threads, (size_t)8);
    return MIN(db_commit_size(c->store->db) / parcels, MAX(stage_bytes / parcels / 4, (size_t)SMALLEST));
}

/* Neighbouring blocks share their changes to the postings, so a worker takes a run of them while many are left. */
static bool claim_keys(struct worker *w)
{
    enum { LONGEST_RUN = 64 };
    struct commit *c = w->commit;
    const size_t count = c->keys.all.n, taken = c->next;
    const size_t run = MIN((count - MIN(taken, count)) / (4 * c->threads) + 1, (size_t)LONGEST_RUN);
    w->next = atomic_fetch_add(&c->next, run);
    w->end = MAX(MIN(w->next + run, count), w->next);
    return w->next < w->end;
}

/* Merges keys until the results make a parcel. False once no key is left. */
static bool merge_some(struct worker *w)
{
    struct commit *c = w->commit;
    struct db *db = w->merger.reader.loader.db;
    while (w->merger.results.bytes <= c->parcel_size) {
        if ((w->next == w->end && !claim_keys(w)) || db_has_failed(db))
            return false;
        size_t next = w->next++;
        db_hold(db);
        check_scratch(db, merge_key(&w->merger, c->keys.all.at[c->order[next]], c->batches.at, c->batches.n));
        db_let_go(db);
        w->merger.results.keys++;
    }
    return true;
}

static void write_postings(struct commit *c)
{
    derived_outdate(c->store->db, &c->postings);
    postings_write(&c->postings, c->store->db);
}

static void commit_written(struct commit *c)
{
    write_postings(c);
    db_commit(c->store->db);
    c->committed = c->written;
}

/* The last commit keeps every core waiting, so most of it is done while the workers still have keys to merge. */
static bool is_near_the_end(const struct commit *c)
{
    enum { WORTH_A_SYNC = 2 << 20 };
    const size_t left = c->keys.all.n - c->written;
    return left && left * 2 < c->written - c->committed && db_uncommitted(c->store->db) > WORTH_A_SYNC;
}

static void write_results(struct commit *c, struct results *results)
{
    struct db *db = c->store->db;
    VEC_EACH (write, results->writes)
        if (db_put(db, write->key, write->value) && write->key.p[0] == KEY_USER)
            derived_outdate_all(db, write->key);
    postings_merge(&c->postings, &results->postings);
    c->written += results->keys;
    free(results->writes.at);
    arena_release(&results->strings);
    *results = (struct results){0};
    if (db_is_full(db))
        commit_written(c);
}

static void *work(void *argument)
{
    struct worker *w = argument;
    struct commit *c = w->commit;
    for (bool more = true; more;) {
        more = merge_some(w);
        pthread_mutex_lock(&c->lock);
        while (c->parcels.n >= PARCELS_WAITING)
            pthread_cond_wait(&c->changed, &c->lock);
        *VEC_ADD(c->parcels) = w->merger.results;
        w->merger.results = (struct results){0};
        c->working -= !more;
        pthread_cond_broadcast(&c->changed);
        pthread_mutex_unlock(&c->lock);
    }
    return NULL;
}

/* Returns false if the system gives no thread. */
static bool run_workers(struct commit *c, size_t count)
{
    struct crew crew = {0};
    heap_reserve();
    db_commit(c->store->db);
    pthread_mutex_lock(&c->lock);
    for (struct worker *w = c->workers; w < c->workers + count; w++) {
        if (!w->snapshot)
            w->snapshot = db_snapshot(c->store->db);
        w->merger.reader.loader.db = w->snapshot;
    }
    for (size_t i = 0; i < count; i++)
        c->working += crew_start(&crew, work, &c->workers[i]);
    bool started = c->working > 0;
    while (c->working || c->parcels.n) {
        if (!c->parcels.n) {
            pthread_cond_wait(&c->changed, &c->lock);
            continue;
        }
        struct results parcel = c->parcels.at[0];
        memmove(c->parcels.at, c->parcels.at + 1, --c->parcels.n * sizeof parcel);
        pthread_cond_broadcast(&c->changed);
        pthread_mutex_unlock(&c->lock);
        write_results(c, &parcel);
        if (is_near_the_end(c))
            commit_written(c);
        pthread_mutex_lock(&c->lock);
    }
    pthread_mutex_unlock(&c->lock);
    crew_wait(&crew);
    return started;
}

static void run_alone(struct commit *c)
{
    c->workers->merger.reader.loader.db = c->store->db;
    for (bool more = true; more;) {
        more = merge_some(c->workers);
        write_results(c, &c->workers->merger.results);
    }
}

/* Gives how much work they are, in bytes. */
static size_t gather_keys(struct commit *c, enum stage stage)
{
    size_t bytes = 0;
    for (size_t i = 0; i < c->batches.n; i++) {
        const struct batch *batch = &c->batches.at[i];
        check_scratch(c->store->db, batch->spill_errno);
        for (size_t j = 0; j < batch->keys.all.n && !(c->stages_done.at[i] >> stage & 1); j++) {
            if (stage_of(batch->keys.all.at[j]) != stage)
                continue;
            names_add(&c->keys, batch->keys.all.at[j]);
            bytes += bucket_size(&batch->buckets.at[j]);
        }
        c->stages_done.at[i] |= 1u << stage;
    }
    size_t of_a_key = c->store->policy.rebuild ? 16 * BYTES_OF_A_KEY : BYTES_OF_A_KEY;
    return bytes + c->keys.all.n * (stage >= STAGE_JOBS ? of_a_key : of_a_key / 8);
}

/* Returns whether there was any work. */
static bool run_stage(struct commit *c, enum stage stage)
{
    size_t bytes = gather_keys(c, stage);
    if (!c->keys.all.n)
        return false;
    size_t threads = MIN(MIN(c->threads, c->keys.all.n), bytes / BYTES_PER_THREAD);
    c->order = names_sorted(&c->keys);
    c->parcel_size = parcel_size(c, bytes);
    c->next = c->written = c->committed = 0;
    if (threads < 2 || !run_workers(c, threads))
        run_alone(c);
    write_postings(c);
    free(c->order);
    names_release(&c->keys);
    for (struct worker *w = c->workers; w < c->workers + c->threads; w++)
        if (w->later.keys.all.n)
            add_batch(c, &w->later);
    return !db_has_failed(c->store->db);
}

static void save_reach(struct store *store)
{
    const struct reach *reach = &store->info.reach;
    store_set_note_number(store, STR("first"), reach->first);
    store_set_note_number(store, STR("latest"), reach->latest);
    store_set_note_number(store, STR("latest-undated"), reach->latest_undated);
}

/* Before any record of theirs, so that a reader finds whatever a transaction holds. */
static void note_batch(struct store *store, const struct batch *batch)
{
    struct store_info *info = &store->info;
    struct buf name = {0};
    VEC_EACH (key, batch->keys.all) {
        struct str rest = *key;
        struct str cluster = key_take_cluster(&rest);
        size_t known = info->clusters.all.n;
        if (names_add(&info->clusters, cluster) == known) {
            name.n = 0;
            buf_printf(&name, "cluster:%.*s", STR_ARG(cluster));
            store_set_note_number(store, buf_str(&name), 1);
        }
    }
    buf_release(&name);
    reach_add(&info->reach, &batch->reach);
    save_reach(store);
    struct zone_set *zones = &store->policy.zones_met;
    for (size_t i = 0; i < ARRAY_LEN(zones->bits); i++)
        zones->bits[i] |= batch->zones.bits[i];
    if (batch->keys.all.n)
        store_set_note(store, STR("zones-met"), (struct str){(const char *)zones, sizeof *zones});
}

static void plan_rebuild(struct commit *c)
{
    struct db *db = c->store->db;
    struct batch all;
    batch_init(&all, db, 0);
    for (const char *kind = (const char[]){KEY_EVENTS, KEY_FACTS, KEY_NODE, 0}; *kind; kind++)
        scan_touch(db, (struct str){kind, 1}, (struct str){kind, 1}, STR(""), &all);
    add_batch(c, &all);
    store_set_note_number(c->store, STR("rules"), 0); /* until all is done */
    VEC_EACH (cluster, c->store->info.clusters.all)
        postings_forget_lines(db, *cluster);
    db_delete_all(db, (struct str){(const char[]){KEY_DERIVED}, 1});
    db_delete_all(db, (struct str){(const char[]){KEY_BOOKMARK_OF_FORMAT_1}, 1});
}

static void start_workers(struct commit *c)
{
    c->workers = xcalloc(c->threads, sizeof *c->workers);
    for (struct worker *w = c->workers; w < c->workers + c->threads; w++) {
        w->commit = c;
        w->merger.reader.loader = (struct loader){.policy = &c->store->policy, .later = &w->later};
        batch_init(&w->later, c->store->db, batch_budget(c->threads) / 4);
    }
}

/* Returns whether the jobs have shown a zone that was not known. */
static bool end_workers(struct commit *c, bool rebuilt, struct commit_counts *counts)
{
    struct store *store = c->store;
    struct learnt_zones votes = {0};
    struct reach reach = {0};
    for (struct worker *w = c->workers; w < c->workers + c->threads; w++) {
        const struct merger *m = &w->merger;
        if (m->counts.jobs && (!counts->jobs || m->counts.earliest < counts->earliest))
            counts->earliest = m->counts.earliest;
        counts->jobs += m->counts.jobs;
        counts->failed += m->counts.failed;
        counts->unlinked += m->counts.unlinked;
        counts->forgotten += m->censor.forgotten;
        counts->unknown_dropped += m->reader.loader.unknown_dropped;
        store->erased |= m->censor.erased_stored;
        reach_add(&reach, &m->reach);
        VEC_EACH (vote, m->votes.spells)
            learnt_zones_vote(&votes, vote);
        merger_release(&w->merger);
        batch_release(&w->later);
        db_close(w->snapshot);
    }
    free(c->workers);
    if (rebuilt) {
        store->info.reach = reach;
        save_reach(store);
    }
    bool learnt = learnt_zones_adopt(&store->policy.zones, &votes);
    learnt_zones_release(&votes);
    return learnt;
}

static bool commit_once(struct store *store, struct batch *batches, size_t count, struct commit_counts *counts)
{
    struct policy *policy = &store->policy;
    struct commit c = {.store = store,
                       .threads = threads_available(),
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER};
    store_drop_caches(store);
    for (size_t i = 0; i < count; i++) {
        note_batch(store, &batches[i]);
        add_batch(&c, &batches[i]);
    }
    policy->rebuild |= store_note_number(store, STR("rules")) != store_fingerprint(store);
    policy->migrates = !store_note_number(store, STR("migrated"));
    bool rebuilt = policy->rebuild;
    if (rebuilt)
        plan_rebuild(&c);
    start_workers(&c);
    for (bool busy = true; busy; policy->rebuild = policy->other_rules = false) {
        busy = false;
        for (enum stage stage = 0; stage < STAGE_COUNT; stage++)
            busy |= run_stage(&c, stage);
    }
    store_set_note_number(store, STR("rules"), store_fingerprint(store));
    store_set_note_number(store, STR("migrated"), INDEX_FORMAT);
    store->info.stale = false;
    bool learnt = end_workers(&c, rebuilt, counts);
    bool was_large = false;
    VEC_EACH (batch, c.batches) {
        was_large |= batch->spill_size > 0;
        batch_release(batch);
    }
    if (was_large) /* what follows maps much of the index */
        heap_give_back();
    free(c.batches.at);
    free(c.stages_done.at);
    free(c.parcels.at);
    return learnt;
}

static void note_log_end(void *context, struct str node, const struct fact *facts, size_t count)
{
    (void)node;
    int64_t *end = context;
    for (size_t i = 0; i < count; i++)
        *end = facts[i].kind == FACT_LOG_SPAN ? MAX(*end, facts[i].time) : *end;
}

static int64_t end_of_logs(struct store *store)
{
    int64_t end = 0;
    VEC_EACH (cluster, store->info.clusters.all)
        store_nodes(store, *cluster, NULL, note_log_end, &end);
    return end;
}

/* Whether the batches may be the newest logs again, read in a zone that makes them earlier. */
static bool may_be_rezoned(const struct store *store, const struct batch *batches, size_t count)
{
    int64_t latest = 0;
    for (size_t i = 0; i < count; i++)
        latest = MAX(latest, batches[i].reach.latest);
    int64_t behind = store->info.reach.latest - latest;
    return behind >= ZONE_STEP && behind <= 26 * HOUR;
}

void store_commit(struct store *store, struct batch *batches, size_t count, bool other_rules,
                  struct commit_counts *counts)
{
    struct commit_counts ignored = {0};
    store->policy.other_rules = other_rules;
    store->policy.future = time_now() + CLOCK_LEEWAY;
    int64_t end_before = may_be_rezoned(store, batches, count) ? end_of_logs(store) : 0;
    bool learnt = commit_once(store, batches, count, counts ? counts : &ignored);
    if (learnt) {
        struct buf zones = {0};
        learnt_zones_write(&store->policy.zones, &zones);
        store_set_note(store, STR("zones"), buf_str(&zones)); /* which changes the fingerprint */
        buf_release(&zones);
    }
    store->policy.rebuild = end_before && end_of_logs(store) < end_before; /* only that can lower the reach */
    if (learnt || store->policy.rebuild)
        commit_once(store, NULL, 0, &ignored);
}

void store_save(struct store *store)
{
    db_commit(store->db);
}
