#include "index/fold.h"

#include <errno.h>

#include "index/keys.h"
#include "index/repeat_limits.h"
#include "patterns/secrets.h"
#include "patterns/template.h"

static void free_spent(struct folder *f)
{
    VEC_EACH (run, f->spent)
        buf_release(run);
    f->spent.n = 0;
}

void folder_release(struct folder *f)
{
    factset_release(&f->set);
    factset_release(&f->side);
    diagnoser_release(&f->diagnoser);
    matcher_free(f->matcher);
    free(f->wide.at);
    free_spent(f);
    free(f->spent.at);
    free(f->joined.at);
    free(f->writes.at);
    arena_release(&f->written);
    postings_release(&f->postings);
    names_release(&f->users);
    buf_release(&f->rows);
    buf_release(&f->loaded);
}

static void put(struct folder *f, struct str key, struct str value)
{
    *VEC_ADD(f->writes) = (struct write){str_copy(&f->written, key), str_copy(&f->written, value)};
    f->written_bytes += value.n;
}

static bool unpack(struct folder *f, size_t from, size_t to)
{
    if (factset_unpack(&f->set, from, to))
        return true;
    if (f->store->db)
        db_damaged(f->store->db, "a fact is malformed");
    return false;
}

/* Closes the gaps of dropped entries, after changes that may have upset the order. */
static void tidy(struct factset *set)
{
    size_t kept = 0;
    VEC_EACH (entry, set->entries)
        if (entry->size)
            set->entries.at[kept++] = *entry;
    set->entries.n = kept;
    factset_sort(set);
}

/* Leaves in the set's facts those of entries[from..to) that the caps keep, with their entries moved up to `from`, and
 * gives where those end. */
static size_t unpack_capped(struct folder *f, size_t from, size_t to)
{
    struct factset *set = &f->set;
    if (!unpack(f, from, to))
        return from;
    struct entry *entries = set->entries.at + from;
    if (!repeat_limits_apply(entries, set->facts.at, to - from, f->store->rules))
        return to;
    size_t kept = 0;
    for (size_t i = 0; i < to - from; i++) {
        struct entry entry = entries[i];
        entries[i].size = 0;
        if (entry.size)
            set->facts.at[kept] = set->facts.at[i], entries[kept++] = entry;
    }
    set->facts.n = kept;
    return from + kept;
}

static void encode(struct factset *set)
{
    set->out = (struct run){.bytes = set->out.bytes};
    set->out.bytes.n = 0;
    VEC_EACH (entry, set->entries)
        if (entry->size)
            run_add(&set->out, entry->job, entry->time, entry_body(entry));
}

static void cap_all(struct folder *f)
{
    for (size_t from = 0, to; from < f->set.entries.n; from = to) {
        to = factset_job_end(&f->set, from);
        unpack_capped(f, from, to);
    }
}

void fold_reduce(struct folder *f)
{
    cap_all(f);
    encode(&f->set);
}

/* Caps a set that is still being loaded, and frees what the dropped facts took. */
static void shrink(struct folder *f)
{
    struct arena kept = {0};
    factset_sort(&f->set);
    cap_all(f);
    tidy(&f->set);
    VEC_EACH (entry, f->set.entries)
        entry->body = str_copy(&kept, entry_body(entry)).p;
    arena_release(&f->set.bodies);
    f->set.bodies = kept;
}

static void reclassify(struct folder *f)
{
    struct buf template = {0};
    if (!f->matcher)
        f->matcher = matcher_new(f->store->rules, SCAN_FASTEST);
    for (size_t i = 0; i < f->set.entries.n && unpack(f, i, i + 1); i++) {
        struct fact *fact = f->set.facts.at;
        struct match match;
        struct mined_id mined;
        if (fact->kind != FACT_LINE || !fact->text.n)
            continue;
        /* The excerpt of a long line, or one with a secret masked, may have lost what its rule matched. */
        bool altered = fact->text.n > EXCERPT_LIMIT - 8 || str_has(fact->text, "***");
        if (matcher_best(f->matcher, fact->text, fact->stream ? IN_OUTPUT : IN_DAEMON_LOG, &match)) {
            fact->signature = str_of(match.rule->id);
        } else if (!altered || !ruleset_find(f->store->rules, fact->signature)) {
            template.n = 0;
            template_of(&template, fact->text);
            mined = mined_id_of(buf_str(&template));
            fact->signature = str_of(mined.text);
        }
        factset_repack(&f->set, &f->set.entries.at[i], fact);
    }
    buf_release(&template);
}

int fold_load(struct folder *f, struct str key, bool stored, struct batch *batches, size_t count)
{
    enum { MANY = 40000 };
    struct db *db = f->store->db;
    struct str value;
    factset_clear(&f->set);
    free_spent(f);
    if (stored && db_get(db, key, &value) && !factset_add_stored(&f->set, value, false))
        db_damaged(db, "a block of facts is malformed");
    if (stored && f->store->rebuild)
        reclassify(f);
    size_t limit = MANY + f->set.entries.n;
    for (struct batch *batch = batches; batch < batches + count; batch++) {
        size_t number = names_find(&batch->keys, key);
        if (number == NAMES_NONE)
            continue;
        struct bucket *bucket = &batch->buckets.at[number];
        int loaded;
        for (size_t part = 0; (loaded = batch_load(batch, bucket, part, &f->set)) > 0; part++) {
            if (f->set.entries.n > limit) {
                shrink(f);
                limit = MANY + 2 * f->set.entries.n;
            }
        }
        if (loaded < 0)
            return errno;
        *VEC_ADD(f->spent) = bucket->run.bytes;
        bucket->run.bytes = (struct buf){0};
    }
    if (f->store->foreign)
        reclassify(f);
    factset_sort(&f->set);
    return 0;
}

void lines_each(struct db *db, struct factset *set, struct str value, int64_t since, int64_t until, struct sink sink)
{
    factset_clear(set);
    bool sound = factset_add_stored(set, value, false);
    for (size_t i = 0; sound && i < set->entries.n; i++)
        if (set->entries.at[i].time >= since && set->entries.at[i].time <= until &&
            (sound = factset_unpack(set, i, i + 1)))
            sink.add(sink.context, set->facts.at);
    if (!sound)
        db_damaged(db, "a node's lines are malformed");
}

static void node_lines(void *context, struct str node, int64_t since, int64_t until, struct sink sink)
{
    struct folder *f = context;
    struct key key;
    struct str value;
    for (int64_t day = since / DAY * DAY; day <= until; day += DAY) {
        key_events(&key, f->cluster, day, node);
        if (db_get(f->store->db, key_str(&key), &value))
            lines_each(f->store->db, &f->side, value, since, until, sink);
    }
}

void fold_prepare(struct folder *f, struct str cluster, uint64_t block)
{
    struct key key;
    struct str value;
    f->cluster = cluster;
    f->diagnoser.rules = f->store->rules, f->diagnoser.node_lines = node_lines, f->diagnoser.context = f;
    f->wide.n = 0;
    key_numbered(&key, KEY_ARRAY, cluster, (uint64_t)array_of_block(block));
    if (!(block & BLOCK_OF_TASKS) || !db_get(f->store->db, key_str(&key), &value))
        return;
    factset_clear(&f->side);
    if (!factset_add_run(&f->side, str_copy(&f->set.bodies, value), false) ||
        !factset_unpack(&f->side, 0, f->side.entries.n))
        db_damaged(f->store->db, "an array's facts are malformed");
    VEC_EACH (fact, f->side.facts)
        *VEC_ADD(f->wide) = *fact;
}

/* Judges the job whose facts the set has unpacked. */
static void judge_unpacked(struct folder *f, void (*visit)(void *context, const struct verdict *verdict), void *context)
{
    const struct fact *facts = f->set.facts.at;
    size_t count = f->set.facts.n;
    if (!count)
        return;
    f->joined.n = 0;
    for (size_t i = 0, j = 0; f->wide.n && (i < count || j < f->wide.n);) {
        bool wide = i == count || (j < f->wide.n && f->wide.at[j].time <= facts[i].time);
        struct fact *fact = VEC_ADD(f->joined);
        *fact = wide ? f->wide.at[j++] : facts[i++];
        fact->job = wide ? facts->job : fact->job;
    }
    diagnose_job(&f->diagnoser, f->wide.n ? f->joined.at : facts, f->wide.n ? f->joined.n : count, visit, context);
}

void fold_judge(struct folder *f, size_t from, size_t to, void (*visit)(void *context, const struct verdict *verdict),
                void *context)
{
    if (unpack(f, from, to))
        judge_unpacked(f, visit, context);
}

/* One id of a block on its way through a commit. */
struct folding {
    struct folder *f;
    struct entry *entries; /* beside the set's facts */
    uint64_t block;
    bool fresh, changed;
    struct job previous_row;
    struct run wide;
    bool is_array;
};

/* The place among the id's own facts of one that a verdict lists; -1 for one of the whole array. */
static long place_of(const struct folder *f, const struct fact *fact)
{
    if (!f->wide.n)
        return fact - f->set.facts.at;
    long place = fact - f->joined.at;
    for (const struct fact *before = f->joined.at; before <= fact; before++)
        if (before->flags & FACT_GUESSED && before->kind < FACT_RECORD)
            place = before == fact ? -1 : place - 1;
    return place;
}

static bool is_forgotten(const struct store *store, const struct verdict *v)
{
    VEC_EACH (forgotten, store->forgotten)
        if (v->job.time <= forgotten->until &&
            (str_eq(forgotten->user, v->job.user) || (v->uid && str_number(forgotten->user, -1) == v->uid - 1)))
            return true;
    return false;
}

/* Applies the horizon and the privacy settings, which can only be decided once the job is known. */
static void censor(void *context, const struct verdict *v)
{
    struct folding *job = context;
    struct folder *f = job->f;
    const struct store *store = f->store;
    bool open = v->job.state == JOB_PENDING || v->job.state == JOB_RUNNING || v->is_array;
    bool pruned = v->job.time + (open ? OPEN_GRACE : 0) < store->info.horizon, forgotten = is_forgotten(store, v);
    bool sensitive = str_listed(store->sensitive_partitions, v->job.partition) ||
                     str_listed(store->sensitive_accounts, v->job.account);
    f->counts.forgotten += forgotten && v->exists;
    for (size_t i = 0; (pruned || forgotten || sensitive) && i < v->facts.n; i++) {
        long place = place_of(f, v->facts.at[i]);
        if (place < 0)
            continue;
        struct fact fact = *v->facts.at[i];
        fact.text = STR("");
        if (forgotten && fact.kind != FACT_STEP)
            fact.name = fact.workdir = fact.stdout_path = fact.stderr_path = STR("");
        if (pruned)
            job->entries[place].size = 0;
        else
            factset_repack(&f->set, &job->entries[place], &fact);
        job->changed = true;
    }
}

/* The verdicts leave out another user's files, so those are censored here, by their own time and owner. */
static void censor_owned(struct folding *job)
{
    struct folder *f = job->f;
    VEC_EACH (fact, f->set.facts) {
        struct entry *entry = &job->entries[fact - f->set.facts.at];
        struct verdict of_owner = {.uid = fact->owner, .job = {.time = fact->time, .user = fact->owner_name}};
        if (!fact->owner || !entry->size)
            continue;
        if (fact->time + OPEN_GRACE < f->store->info.horizon) {
            entry->size = 0, job->changed = true;
        } else if (is_forgotten(f->store, &of_owner)) {
            fact->text = fact->name = fact->workdir = STR("");
            factset_repack(&f->set, entry, fact);
            job->changed = true;
        }
    }
}

/* Sends what is known under a raw id on to the task that it stands for. */
static void pass_on(struct folder *f, const struct verdict *v)
{
    bool marked = false;
    VEC_EACH (at, v->facts) {
        struct fact fact = **at;
        if (fact.kind == FACT_ARRAY || (fact.kind == FACT_ALIAS && marked))
            continue;
        if (fact.kind == FACT_ALIAS) /* see caps.c */
            fact = (struct fact){.kind = FACT_ALIAS, .time = fact.time, .flags = fact.flags}, marked = true;
        fact.alias_number = (*at)->job.number;
        fact.job = v->alias;
        fact.cluster = f->cluster;
        batch_add(f->later, &fact);
    }
}

static void note_user(struct folder *f, const struct verdict *v)
{
    if (v->uid <= 0 || is_digit(v->job.user.p[0]) || v->job.flags & JOB_UNTRUSTED)
        return;
    struct key key;
    size_t known = f->users.all.n;
    key_numbered(&key, KEY_USER, f->cluster, (uint64_t)v->uid - 1);
    if (names_add(&f->users, key_str(&key)) == known)
        put(f, key_str(&key), v->job.user);
}

static void record(void *context, const struct verdict *v)
{
    struct folding *job = context;
    struct folder *f = job->f;
    if (v->alias.number && v->alias.form != JOB_PLAIN && (job->fresh || f->store->rebuild))
        pass_on(f, v);
    job->is_array |= v->is_array;
    for (size_t i = 0; v->is_array && i < v->facts.n; i++) {
        struct fact fact = *v->facts.at[i];
        if (fact.kind != FACT_SUBMIT && fact.kind != FACT_CANCEL && fact.kind != FACT_REFUSED)
            continue;
        fact.flags |= FACT_GUESSED; /* it holds for the tasks that there are, and makes none */
        f->set.scratch.n = 0;
        fact_pack(&f->set.scratch, &fact);
        run_add(&job->wide, fact.job, fact.time, buf_str(&f->set.scratch));
    }
    if (!v->exists)
        return;
    struct job row = v->job;
    row.cluster = f->cluster;
    job_pack(&f->rows, &row, &job->previous_row);
    job->previous_row.id = row.id, job->previous_row.time = row.time;
    postings_note(&f->postings, job->block, &row, true);
    note_user(f, v);
    f->counts.jobs += job->fresh;
    f->counts.failed += job->fresh && row.state > JOB_COMPLETED;
}

/* Stores what holds for all tasks of an array; if that is news, they are all judged again. */
static void store_wide(struct folder *f, int64_t array, struct str facts)
{
    struct key key, from, to;
    struct str stored;
    key_numbered(&key, KEY_ARRAY, f->cluster, (uint64_t)array);
    db_get(f->store->db, key_str(&key), &stored);
    put(f, key_str(&key), facts);
    key_numbered(&from, KEY_FACTS, f->cluster, block_of((struct job_id){array, 0, JOB_TASK}));
    key_numbered(&to, KEY_FACTS, f->cluster, block_of((struct job_id){array + 1, 0, JOB_TASK}));
    if (facts.n || stored.n)
        touch_keys(f->store->db, str_head(key_str(&from), from.n - 8), key_str(&from), key_str(&to), f->later);
}

static void forget_row(void *context, const struct job *job)
{
    struct folding *folding = context;
    postings_note(&folding->f->postings, folding->block, job, false);
}

static void censor_block(struct folder *f, struct folding *job)
{
    for (size_t from = 0, to; from < f->set.entries.n; from = to) {
        to = factset_job_end(&f->set, from);
        job->entries = f->set.entries.at + from;
        fold_judge(f, from, to, censor, job);
        censor_owned(job);
        bool was_array = false;
        VEC_EACH (fact, f->set.facts)
            was_array |= fact->kind == FACT_ARRAY && !job->entries[fact - f->set.facts.at].size;
        if (was_array)
            store_wide(f, job->entries->job.number, STR(""));
    }
    if (job->changed)
        tidy(&f->set);
}

static void fold_block(struct folder *f, struct str cluster, uint64_t block)
{
    const struct store *store = f->store;
    struct folding job = {.f = f, .block = block};
    struct key rows_key;
    struct str old_rows;
    fold_prepare(f, cluster, block);
    key_numbered(&rows_key, KEY_VERDICTS, cluster, block);
    if (db_get(store->db, key_str(&rows_key), &old_rows))
        rows_each(store->db, cluster, old_rows, forget_row, &job);
    if (store->info.horizon || store->forgotten.n || store->sensitive_partitions.n || store->sensitive_accounts.n)
        censor_block(f, &job);

    f->rows.n = 0;
    for (size_t from = 0, to; from < f->set.entries.n; from = to) {
        to = factset_job_end(&f->set, from);
        job.fresh = job.is_array = false;
        for (size_t i = from; i < to; i++)
            job.fresh |= f->set.entries.at[i].fresh;
        job.wide = (struct run){.bytes = job.wide.bytes};
        job.wide.bytes.n = 0;
        int64_t number = f->set.entries.at[from].job.number;
        unpack_capped(f, from, to);
        judge_unpacked(f, record, &job);
        if (job.is_array && (job.fresh || job.changed || store->rebuild))
            store_wide(f, number, buf_str(&job.wide.bytes));
    }
    buf_release(&job.wide.bytes);
    put(f, key_str(&rows_key), buf_str(&f->rows));
}

/* The jobs that ended around a new fault of their node must be judged again. */
static void touch_victims(struct folder *f, struct str cluster)
{
    struct scan scan = {0};
    VEC_EACH (fact, f->set.facts) {
        const struct rule *rule = ruleset_find(f->store->rules, fact->signature);
        if (f->set.entries.at[fact - f->set.facts.at].fresh && rule && rule->flags & RULE_FAULT)
            scan = (struct scan){scan.since ? scan.since : fact->time - FAULT_AFTER, fact->time + FAULT_BEFORE,
                                 .nodes = fact->nodes};
    }
    if (!scan.nodes.n)
        return;
    struct posting_list blocks = {0};
    scan_blocks(f->store->db, cluster, &scan, &blocks);
    VEC_EACH (posting, blocks.all) {
        struct key key;
        key_numbered(&key, KEY_FACTS, cluster, posting->block);
        batch_touch(f->later, key_str(&key));
    }
    free(blocks.all.at);
}

/* A node keeps the state in which it crossed the horizon, and how far its logs reach. */
static void prune_node(struct folder *f)
{
    int64_t cut = f->store->info.horizon;
    VEC_EACH (fact, f->set.facts)
        if (fact->kind == FACT_NODE && fact->time < f->store->info.horizon && !(fact->flags & FACT_SNAPSHOT))
            cut = fact->time - 2 * SECOND;
    VEC_EACH (fact, f->set.facts)
        if (fact->kind != FACT_LOG_SPAN && fact->time < (fact->kind == FACT_NODE ? cut : f->store->info.horizon))
            f->set.entries.at[fact - f->set.facts.at].size = 0;
}

void fold_key(struct folder *f, struct str key)
{
    struct str rest = key, cluster = key_take_cluster(&rest);
    if (key.p[0] == KEY_FACTS) {
        fold_block(f, cluster, key_take_number(&rest, 8));
    } else {
        unpack_capped(f, 0, f->set.entries.n);
        if (key.p[0] == KEY_EVENTS)
            touch_victims(f, cluster);
        prune_node(f);
    }
    encode(&f->set);
    put(f, key, factset_store(&f->set, buf_str(&f->set.out.bytes)));
}
