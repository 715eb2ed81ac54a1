#include "query/outcomes.h"

#include "core/hostlist.h"
#include "patterns/template.h"

struct taking {
    struct query *q;
    struct outcome_table *table;
    const struct job *job;
    bool filtered, passes;
};

bool failure_counts(const struct job *job)
{
    if (job->state != JOB_FAILED && job->state != JOB_NODE_FAIL)
        return false;
    /* "A task exited" is filed under app-crash, but it is also all that a black hole's victims may say. */
    return !cause_is_users_own(job->cause) || job->flags & JOB_VAGUE;
}

static bool place(void *context, struct str name)
{
    struct taking *t = context;
    struct outcome_table *c = t->table;
    struct outcome_node *node = NAMES_SLOT(&c->node_names, c->nodes, name);
    *VEC_ADD(c->placements) = (uint32_t)(node - c->nodes.at);
    node->passes |= t->passes;
    if (!(t->job->flags & (JOB_UNTRUSTED | JOB_REQUEUED)))
        node->last_start = MAX(node->last_start, t->job->start);
    node->scheduler = t->job->scheduler;
    return true;
}

static uint32_t user_of(struct taking *t, const struct job *job)
{
    enum { NEIGHBOURS = 16 };
    if (job->user.n)
        return (uint32_t)names_add(&t->table->users, job->user);
    uint64_t run =
        htole64((uint64_t)(job->id.form == JOB_PLAIN ? job->id.number / NEIGHBOURS * NEIGHBOURS : job->id.number) << 8);
    return (uint32_t)names_add(&t->table->users, (struct str){(const char *)&run, sizeof run});
}

static void on_job(void *context, const struct job *job)
{
    struct taking *t = context;
    struct outcome_table *c = t->table;
    if (job->time < t->q->filter.since || job->time > t->q->filter.until || !job->nodes.n)
        return;
    t->job = job;
    if (t->filtered) {
        struct job named = *job;
        named.user = query_user(t->q, job->cluster, job->user);
        t->passes = query_passes(t->q, &named);
    }
    size_t first = c->placements.n;
    bool counts = failure_counts(job);
    hostlist_each(counts && job->culprit.n ? job->culprit : job->nodes, place, t);
    if (!job_state_ended(job->state)) {
        c->placements.n = first;
        return;
    }
    bool explained =
        counts && !(job->flags & JOB_VAGUE && job->cause != CAUSE_LAUNCH && !signature_is_mined(job->signature));
    *VEC_ADD(c->outcomes) =
        (struct outcome){job->start ? job->start : job->time,
                         job->time,
                         user_of(t, job),
                         explained ? (uint32_t)names_add(&c->signatures, job->signature) : NO_SIGNATURE,
                         (uint32_t)first,
                         (uint32_t)(c->placements.n - first),
                         counts,
                         counts && job->culprit.n,
                         false};
}

/* One user must not count twice, once by name and once by uid. */
static void merge_users(struct query *q, struct outcome_table *c)
{
    size_t count = c->users.all.n;
    uint32_t *named = xcalloc(count, sizeof *named);
    for (size_t i = 0; i < count; i++)
        named[i] = (uint32_t)names_add(&c->users, query_user(q, c->cluster, c->users.all.at[i]));
    VEC_EACH (outcome, c->outcomes)
        outcome->user = named[outcome->user];
    free(named);
}

/* By counting into slots of a few seconds, which is many times quicker than comparing. */
static void sort_by_end(struct outcome_table *c)
{
    enum { SLOTS = 16384 };
    int64_t first = TIME_MAX, last = 0;
    VEC_EACH (outcome, c->outcomes)
        first = MIN(first, outcome->end), last = MAX(last, outcome->end);
    if (first >= last)
        return;
    double scale = (double)(SLOTS - 1) / (double)(last - first);
    uint32_t *starts = xcalloc(SLOTS + 1, sizeof *starts);
    struct outcome *sorted = xrealloc(NULL, c->outcomes.n * sizeof *sorted);
    VEC_EACH (outcome, c->outcomes)
        starts[(size_t)((double)(outcome->end - first) * scale) + 1]++;
    for (size_t i = 1; i < SLOTS; i++)
        starts[i] += starts[i - 1];
    VEC_EACH (outcome, c->outcomes)
        sorted[starts[(size_t)((double)(outcome->end - first) * scale)]++] = *outcome;
    free(c->outcomes.at);
    free(starts);
    c->outcomes.at = sorted, c->outcomes.room = c->outcomes.n;
}

void outcome_table_make(struct query *q, struct str cluster, struct outcome_table *table)
{
    const struct filter *f = &q->filter;
    *table = (struct outcome_table){.cluster = cluster};
    names_add(&table->signatures, STR(""));
    struct taking taking = {q, table, NULL, filter_needs_jobs(f) || f->causes || f->signature.n, true};
    store_jobs(q->store, cluster, &(struct scan){.since = f->since, .until = f->until}, on_job, &taking);
    merge_users(q, table);
    sort_by_end(table);
}

void outcome_table_release(struct outcome_table *table)
{
    free(table->outcomes.at);
    free(table->placements.at);
    free(table->nodes.at);
    names_release(&table->node_names);
    names_release(&table->users);
    names_release(&table->signatures);
}
