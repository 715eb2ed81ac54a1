#include "ingest/output/link.h"

#include "ingest/output/file_name.h"
#include "ingest/output/output_paths.h"

#define SLACK (10 * MINUTE)    /* between a job's last write and the time of the file */
#define OLDEST_COPY (60 * DAY) /* how long after its job a file may have been copied */
enum { RIVALS_MAX = 64 };      /* of the jobs that ran when a file was written, how many are looked up */

struct row {
    struct job_id id;
    int64_t start, time;
    struct str user;
    bool failed, has_output;
};

/* The jobs and the unlinked outputs whose names have one stem. */
struct namesakes {
    VEC(struct row) jobs, outputs;
};

struct linking {
    struct store *store;
    struct str cluster;
    struct sink sink;
    struct names stems;
    VEC(struct namesakes) namesakes;
    int64_t oldest;
    struct arena strings;

    /* The output in hand. */
    const struct row *output, *job;
    VEC(struct fact) facts;
    enum fit { NO_FIT, FITS_BY_NAME, FITS_BY_PATH } fit;
};

static struct row row_of(struct linking *l, const struct job *job)
{
    return (struct row){.id = job->id,
                        .start = job->start ? job->start : job->submit,
                        .time = job->time,
                        .user = str_copy(&l->strings, job->user),
                        .failed = job_ended_badly(job),
                        .has_output = job->flags & JOB_OUTPUT_READ && !(job->flags & JOB_OUTPUT_UNSURE)};
}

static void note_output(void *context, const struct job *job)
{
    struct linking *l = context;
    if (!(job->flags & JOB_GUESSED) || !job->name.n)
        return;
    *VEC_ADD(NAMES_SLOT(&l->stems, l->namesakes, output_stem(job->name))->outputs) = row_of(l, job);
    l->oldest = MIN(l->oldest, job->time);
}

static void note_job(void *context, const struct job *job)
{
    struct linking *l = context;
    if (job->flags & JOB_UNTRUSTED || !job_state_ended(job->state) || !job->nodes.n)
        return;
    size_t number = names_find(&l->stems, job->output_stem.n ? job->output_stem : job->name);
    if (number != NAMES_NONE)
        *VEC_ADD(l->namesakes.at[number].jobs) = row_of(l, job);
}

static void take_facts(void *context, const struct verdict *v)
{
    struct linking *l = context;
    if (!v->exists || !(v->job.flags & JOB_GUESSED) || v->job.time != l->output->time || l->facts.n ||
        !str_eq(v->job.user, l->output->user))
        return;
    VEC_EACH (fact, v->facts)
        *VEC_ADD(l->facts) = fact_copy(&l->strings, *fact);
}

static enum fit fit_of_path(const struct linking *l, struct str path)
{
    enum fit fit = NO_FIT;
    VEC_EACH (fact, l->facts)
        if (str_eq(fact->file, str_basename(path)))
            fit = MAX(fit, fact->family == family_of(path) ? FITS_BY_PATH : FITS_BY_NAME);
    return fit;
}

static void weigh_job(void *context, const struct verdict *v)
{
    struct linking *l = context;
    if (!v->exists || v->job.flags & JOB_UNTRUSTED || v->job.time != l->job->time || !attach_accepts(v, l->facts.at))
        return;
    /* Some records have no paths. Then the job's name must do, unless its output was found under another. */
    if (!v->stdout_path.n && !v->stderr_path.n)
        l->fit = l->job->has_output ? NO_FIT : FITS_BY_NAME;
    for (const char *stream = "oe"; *stream; stream++) {
        struct str recorded = *stream == 'o' ? v->stdout_path : v->stderr_path;
        struct str path = recorded.n ? output_path(v, *stream, v->job.user, STR(""), &l->strings) : recorded;
        if (recorded.n)
            l->fit = MAX(l->fit, fit_of_path(l, path.n ? path : recorded));
    }
}

static enum fit fit_of(struct linking *l, const struct row *job)
{
    l->job = job;
    l->fit = NO_FIT;
    store_verdicts(l->store, l->cluster, job->id, weigh_job, l);
    return l->fit;
}

static bool wrote_then(const struct row *job, int64_t time)
{
    return job->start <= time + SECOND && time <= job->time + SLACK;
}

/* A row has a name or else a uid, so this only saves look-ups. */
static bool is_anothers(const struct row *job, const struct row *output)
{
    return job->user.n && output->user.n && is_digit(job->user.p[0]) == is_digit(output->user.p[0]) &&
           !str_eq(job->user, output->user);
}

/* Of the jobs that wrote to its very path, the last to start. Else the only job with such a file at that time. Else
 * it is a copy: of the last such job's file, if that job failed and no other user has one of that name. */
static const struct row *job_of_output(struct linking *l, const struct namesakes *all)
{
    int64_t time = l->output->time;
    const struct row *writer = NULL;
    const struct row *last = NULL;
    size_t writers = 0;
    size_t looked_up = 0;
    bool one_user = true;
    for (size_t i = all->jobs.n; i-- > 0 && looked_up < RIVALS_MAX;) {
        const struct row *job = &all->jobs.at[i];
        if (job->start > time + SECOND || is_anothers(job, l->output))
            continue;
        looked_up++;
        enum fit fit = fit_of(l, job);
        if (fit == FITS_BY_PATH && wrote_then(job, time))
            return job;
        if (fit == NO_FIT)
            continue;
        writers += wrote_then(job, time);
        writer = wrote_then(job, time) ? job : writer;
        last = last ? last : job;
        one_user &= str_eq(job->user, last->user);
    }
    if (writers)
        return writers == 1 ? writer : NULL;
    return last && last->failed && one_user && looked_up < RIVALS_MAX ? last : NULL;
}

static bool link_output(struct linking *l, const struct namesakes *all)
{
    l->facts.n = 0;
    store_verdicts(l->store, l->cluster, l->output->id, take_facts, l);
    const struct row *job = l->facts.n ? job_of_output(l, all) : NULL;
    if (!job)
        return false;
    /* With that id among its `other_ids`, the index takes the output away from it. */
    struct buf listed_as = {0};
    job_id_format(&listed_as, l->output->id, STR(""));
    VEC_EACH (fact, l->facts) {
        fact->job = job->id;
        fact->cluster = l->cluster;
        fact->flags &= ~FACT_UNLINKED;
        fact->other_ids = buf_str(&listed_as);
        l->sink.add(l->sink.context, fact);
    }
    buf_release(&listed_as);
    return true;
}

static int by_start(const void *left, const void *right)
{
    const struct row *a = left;
    const struct row *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start) : job_id_compare(a->id, b->id);
}

size_t outputs_link(struct store *store, struct str cluster, int64_t since, struct sink sink)
{
    struct linking l = {.store = store, .cluster = cluster, .sink = sink, .oldest = TIME_MAX};
    store_jobs(store, cluster, &(struct scan){.since = MAX(since - DAY, 1), .until = TIME_MAX}, note_output, &l);
    if (l.namesakes.n)
        store_jobs(store, cluster, &(struct scan){.since = MAX(l.oldest - OLDEST_COPY, 1), .until = TIME_MAX}, note_job,
                   &l);
    size_t linked = 0;
    VEC_EACH (all, l.namesakes) {
        VEC_SORT(all->jobs, by_start);
        for (size_t i = 0; all->jobs.n && i < all->outputs.n; i++) {
            l.output = &all->outputs.at[i];
            linked += link_output(&l, all);
        }
        free(all->jobs.at);
        free(all->outputs.at);
    }
    free(l.namesakes.at);
    free(l.facts.at);
    names_release(&l.stems);
    arena_release(&l.strings);
    return linked;
}
