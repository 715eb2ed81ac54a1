/* merge_jobs.c - a block of jobs: its rows and postings, from its verdicts. */
#include "index/arrays.h"
#include "index/keys.h"
#include "index/merge.h"
#include "index/scan.h"

struct merging {
    struct merger *m;
    bool is_new; /* the block had no rows */
    struct job previous_row;

    /* The id in hand. */
    struct entry *entries;
    bool fresh, is_array;
};

static void note_user(struct merger *m, const struct verdict *v)
{
    if (v->uid <= 0 || !v->job.user.n || is_digit(v->job.user.p[0]) || v->job.flags & JOB_UNTRUSTED)
        return;
    struct key key;
    size_t known = m->users.all.n;
    key_numbered(&key, KEY_USER, m->reader.loader.cluster, (uint64_t)v->uid - 1);
    if (names_add(&m->users, key_str(&key)) == known)
        results_put(&m->results, key_str(&key), v->job.user);
}

/* An output's last lines are kept to explain a failure, so a job that went well keeps none. */
static void drop_last_lines(struct merging *job, const struct verdict *v)
{
    struct block_reader *reader = &job->m->reader;
    VEC_EACH (listed, v->facts) {
        struct fact *own = (*listed)->kind == FACT_OUTPUT && (*listed)->text.n ? block_own_fact(reader, *listed) : NULL;
        if (!own)
            continue;
        own->text = own->file = STR("");
        factset_repack(&reader->loader.set, &job->entries[own - reader->loader.set.facts.at], own);
    }
}

static void add_row(struct merging *job, const struct verdict *v)
{
    struct merger *m = job->m;
    struct job row = v->job;
    row.cluster = m->reader.loader.cluster;
    job_pack(&m->rows, &row, &job->previous_row);
    job->previous_row.id = row.id;
    job->previous_row.time = row.time;
    if (job->is_new)
        postings_note(&m->results.postings, m->reader.block, &row, true);
    if (!job->fresh)
        return;
    m->counts.earliest = m->counts.jobs ? MIN(m->counts.earliest, row.time) : row.time;
    m->counts.jobs++;
    m->counts.failed += row.state > JOB_COMPLETED;
    m->counts.unlinked += (row.flags & JOB_UNLINKED) != 0;
}

static void on_verdict(void *context, const struct verdict *v)
{
    struct merging *job = context;
    struct merger *m = job->m;
    if (job->fresh || m->reader.loader.policy->rebuild) {
        if (v->alias.number && v->alias.form != JOB_PLAIN)
            arrays_pass_on(&m->reader, v);
        else if (v->exists)
            censor_claim_outputs(&m->reader, v, 0);
    }
    if (v->is_array)
        arrays_gather_shared(&m->shared, v);
    if (!v->exists)
        return;
    add_row(job, v);
    note_user(m, v);
    if (v->job.state == JOB_COMPLETED && !v->job.cause)
        drop_last_lines(job, v);
}

static void vote_on_zone(struct merger *m)
{
    const struct zone_shifts *shifts = &m->reader.shifts;
    const struct fact *witness = shifts->witness;
    if (!witness || witness->flags & FACT_ZONE_GIVEN)
        return;
    bool confirms = witness->zone == shifts->true_zone;
    learnt_zones_vote(&m->votes, &(struct zone_spell){.cluster = m->reader.loader.cluster,
                                                      .zone = shifts->true_zone,
                                                      .first = witness->time,
                                                      .corrected = !confirms,
                                                      .confirmed = confirms});
}

static void merge_id(struct merging *job, size_t from, size_t to)
{
    struct merger *m = job->m;
    struct loader *loader = &m->reader.loader;
    const struct policy *policy = loader->policy;
    job->entries = loader->set.entries.at + from;
    job->fresh = job->is_array = false;
    int64_t number = job->entries->job.number;
    for (size_t i = 0; i < to - from; i++) /* or two ids could tell each other of an output for ever */
        job->fresh |= job->entries[i].fresh && entry_kind(&job->entries[i]) != FACT_WITHHELD;
    loader_unpack_limited(loader, from, to);
    VEC_EACH (fact, loader->set.facts) {
        job->is_array |= fact->kind == FACT_ARRAY;
        if (policy->rebuild)
            reach_note(&m->reach, fact, policy->future);
    }
    bool censored = censor_id(&m->censor, job->entries);
    if (censored)
        loader_unpack(loader, from, to);

    m->shared = (struct run){.bytes = m->shared.bytes};
    m->shared.bytes.n = 0;
    block_diagnose(&m->reader, on_verdict, job);
    if (job->is_array && (job->fresh || censored || policy->rebuild))
        arrays_store_shared(&m->reader, &m->results, number, buf_str(&m->shared.bytes));
    if (job->fresh && !censored)
        vote_on_zone(m);
}

static void note_old_row(void *merger, const struct job *row)
{
    struct merger *m = merger;
    postings_note(&m->results.postings, m->reader.block, row, false);
}

static void note_new_row(void *merger, const struct job *row)
{
    struct merger *m = merger;
    postings_note(&m->results.postings, m->reader.block, row, true);
}

void merge_jobs(struct merger *merger)
{
    struct loader *loader = &merger->reader.loader;
    block_begin(&merger->reader);
    merger->censor.reader = &merger->reader;
    struct key key;
    struct str old_rows = {0};
    key_numbered(&key, KEY_VERDICTS, loader->cluster, merger->reader.block);
    struct merging job = {.m = merger};
    job.is_new = !loader->has_stored || !db_get(loader->db, key_str(&key), &old_rows);

    merger->rows.n = 0;
    for (size_t from = 0, to; from < loader->set.entries.n; from = to) {
        to = factset_job_end(&loader->set, from);
        merge_id(&job, from, to);
    }
    struct str rows = buf_str(&merger->rows);
    if (str_eq(rows, old_rows) && !loader->policy->rebuild)
        return;
    if (!job.is_new) {
        scan_rows(loader->db, loader->cluster, old_rows, note_old_row, merger);
        scan_rows(loader->db, loader->cluster, rows, note_new_row, merger);
    }
    results_put(&merger->results, key_str(&key), rows);
}
