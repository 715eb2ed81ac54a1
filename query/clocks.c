#include "query/clocks.h"

#include "core/hostlist.h"

enum {
    SAMPLES = 7,
    SAMPLES_NEEDED = 3,
    JOBS_WANTED = 200,  /* besides those that are taken for a node's sake */
    JOBS_IN_VAIN = 600, /* after so many without a second source, there is none */
    ROWS_MAX = 50000,
    WIDEST_JOB = 64, /* nodes; a wider one's verdict takes in the lines of them all */
};
#define AGREEMENT (30 * SECOND)   /* among the samples, and of two clocks */
#define PROLOG (10 * MINUTE)      /* a launch may rightly come this long after the start */
#define FARTHEST_ZONE (26 * HOUR) /* beyond it, the id was used again */

/* One source's offsets. */
struct samples {
    int64_t offsets[SAMPLES];
    size_t count, asked;
};

struct candidate {
    struct job_id id;
    int64_t time;
};

struct launch {
    size_t node;
    int64_t time;
};

struct comparison {
    struct query *q;
    const struct names *nodes;
    struct samples *of_node; /* numbered as `nodes` */
    struct samples records;
    size_t rows, taken;

    struct scan slice;
    VEC(struct candidate) jobs; /* of the slice, in the order of their ids */
    bool needed;                /* the row in hand */

    /* Of the job in hand. A wrong zone can make its facts look like two uses of the id, so all uses are taken. */
    int64_t near, logged, log_shift, recorded, record_shift;
    bool record_is_local;
    VEC(struct launch) launches;
};

static bool ask_node(void *context, struct str node)
{
    struct comparison *c = context;
    size_t number = names_find(c->nodes, node);
    c->needed |= number != NAMES_NONE && c->of_node[number].asked++ < SAMPLES;
    return true;
}

static void on_row(void *context, const struct job *job)
{
    struct comparison *c = context;
    bool repeats = c->jobs.n && job_id_compare(c->jobs.at[c->jobs.n - 1].id, job->id) == 0;
    if (!job->nodes.n || repeats || job->flags & (JOB_REQUEUED | JOB_UNDATED | JOB_UNTRUSTED) ||
        job->time < c->slice.since || job->time > c->slice.until)
        return;
    c->rows++;
    if (hostlist_count(job->nodes) > WIDEST_JOB)
        return;
    c->needed = c->taken + c->jobs.n < JOBS_WANTED;
    hostlist_each(job->nodes, ask_node, c);
    if (c->needed)
        *VEC_ADD(c->jobs) = (struct candidate){job->id, job->time};
}

static void on_verdict(void *context, const struct verdict *v)
{
    struct comparison *c = context;
    if (llabs(v->job.time - c->near) > FARTHEST_ZONE)
        return;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->flags & (FACT_UNDATED | FACT_UNTRUSTED))
            continue;
        if (fact->kind == FACT_START && !c->logged) {
            c->logged = fact->time;
            c->log_shift = fact->shifted;
        } else if (fact->kind == FACT_RECORD && fact->nodes.n && !c->recorded) {
            c->recorded = fact->start;
            c->record_shift = fact->shifted;
            c->record_is_local = fact->zone != 0;
        } else if (fact->kind == FACT_LAUNCH && names_find(c->nodes, fact->nodes) != NAMES_NONE) {
            *VEC_ADD(c->launches) = (struct launch){names_find(c->nodes, fact->nodes), fact->time};
        }
    }
}

static void add_sample(struct samples *samples, int64_t offset)
{
    if (samples->count < SAMPLES && llabs(offset) <= FARTHEST_ZONE)
        samples->offsets[samples->count++] = offset;
}

static int by_node_then_time(const void *left, const void *right)
{
    const struct launch *a = left, *b = right;
    return a->node != b->node ? COMPARE(a->node, b->node) : COMPARE(a->time, b->time);
}

/* False if only one source tells of the job's start. */
static bool compare_job(struct comparison *c, struct str cluster, const struct candidate *job)
{
    c->near = job->time;
    c->logged = 0;
    c->recorded = 0;
    c->launches.n = 0;
    store_verdicts(c->q->store, cluster, job->id, on_verdict, c);
    int64_t start = c->logged ? c->logged : c->recorded;
    /* The index has brought local stamps in step, which must not hide that they were not. Against seconds since 1970
     * it learns the zone instead. */
    if (c->logged && c->recorded)
        add_sample(&c->records, c->recorded - c->logged - (c->record_is_local ? c->record_shift - c->log_shift : 0));
    VEC_SORT(c->launches, by_node_then_time);
    VEC_EACH (launch, c->launches)
        if (start && (launch == c->launches.at || launch[-1].node != launch->node))
            add_sample(&c->of_node[launch->node], launch->time - start);
    return start && (c->launches.n || (c->logged && c->recorded));
}

/* The offset that most samples agree on, rounded, if it is more than `may_lag`; else 0. */
static int64_t settled_offset(struct samples *s, int64_t may_lag)
{
    qsort(s->offsets, s->count, sizeof *s->offsets, by_int64);
    int64_t median = s->offsets[s->count / 2];
    size_t agreeing = 0;
    for (size_t i = 0; i < s->count; i++)
        agreeing += llabs(s->offsets[i] - median) <= AGREEMENT;
    if (agreeing < SAMPLES_NEEDED || 2 * agreeing <= s->count || (median > -AGREEMENT && median < may_lag))
        return 0;
    return (median + (median < 0 ? -MINUTE : MINUTE) / 2) / MINUTE * MINUTE;
}

struct skewed {
    int64_t offset;
    struct str node;
};

static void list_nodes(struct comparison *c, struct clock_survey *survey)
{
    VEC(struct skewed) all = {0};
    VEC(struct str) names = {0};
    for (size_t i = 0; i < c->nodes->all.n; i++) {
        int64_t offset = settled_offset(&c->of_node[i], PROLOG);
        if (offset)
            *VEC_ADD(all) = (struct skewed){offset, c->nodes->all.at[i]};
    }
    VEC_SORT(all, by_int64);
    VEC_EACH (one, all) {
        *VEC_ADD(names) = one->node;
        if (one + 1 < all.at + all.n && one[1].offset == one->offset)
            continue;
        *VEC_ADD(survey->skews) = (struct skew){query_fold(c->q, names.at, names.n), one->offset};
        names.n = 0;
    }
    free(names.at);
    free(all.at);
}

static bool is_in_vain(const struct comparison *c, const struct clock_survey *survey)
{
    return !survey->jobs && c->taken >= JOBS_IN_VAIN;
}

void clocks_survey(struct query *q, struct str cluster, const struct names *nodes, struct clock_survey *survey)
{
    struct comparison c = {.q = q, .nodes = nodes, .of_node = xcalloc(nodes->all.n, sizeof *c.of_node)};
    *survey = (struct clock_survey){0};
    int64_t first = MAX(q->filter.since, q->reach.first), until = MIN(q->filter.until, q->reach.latest);
    for (int64_t length = HOUR; until >= first && c.rows < ROWS_MAX && !is_in_vain(&c, survey); length *= 2) {
        c.slice = (struct scan){.since = MAX(until - length, first), .until = until};
        c.jobs.n = 0;
        store_jobs(q->store, cluster, &c.slice, on_row, &c);
        for (size_t i = 0; i < c.jobs.n && !is_in_vain(&c, survey); i++, c.taken++)
            survey->jobs += compare_job(&c, cluster, &c.jobs.at[i]);
        until = c.slice.since - 1;
    }
    /* A record's start may be the end of a prolog or of a node's boot. */
    int64_t offset = settled_offset(&c.records, PROLOG);
    if (offset)
        *VEC_ADD(survey->skews) = (struct skew){.offset = offset};
    list_nodes(&c, survey);
    free(c.jobs.at);
    free(c.of_node);
    free(c.launches.at);
}
