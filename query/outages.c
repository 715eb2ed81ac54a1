#include "query/outages.h"

#include "core/hostlist.h"
#include "query/node_status.h"

/* How far around the span to look for a job that shows a node to be back. */
#define JOB_REACH (7 * DAY)

/* The time from one change of a node's state to the next. */
struct stretch {
    struct outage outage;
    bool doubtful; /* no return ends it, so a return may have been missed */
};

struct stretches {
    VEC(struct stretch) all;
};

struct survey {
    struct query *q;
    struct str cluster;
    int64_t since, until;
    struct names *nodes;
    void (*visit)(void *context, const struct outage *outage);
    void *context;
    int64_t told_since;

    struct names held_nodes; /* those with a doubtful stretch */
    VEC(struct stretches) held;
    int64_t earliest_doubt, job_start;
};

/* Joins the stretches that touch, and frees them. */
static void visit_stretches(const struct survey *s, struct str node, struct stretches *stretches)
{
    const struct stretch *at = stretches->all.at;
    for (size_t i = 0; i < stretches->all.n; i++) {
        struct outage outage = at[i].outage;
        while (i + 1 < stretches->all.n && at[i + 1].outage.start <= outage.end)
            outage.end = at[++i].outage.end;
        outage.node = node;
        outage.start = MAX(outage.start, s->since);
        if (outage.end > outage.start)
            s->visit(s->context, &outage);
    }
    free(stretches->all.at);
}

static bool tells_of_states(const struct fact *fact)
{
    if (fact->kind != FACT_LOG_SPAN)
        return fact->kind == FACT_NODE;
    const struct source_info *source = source_find(fact->source);
    return fact->start || (source && source->role == LOG_OF_SCHEDULER);
}

/* A list of outages says from when on it is whole. */
static int64_t time_told_from(const struct fact *fact)
{
    return fact->start ? MIN(fact->start, fact->time) : fact->time;
}

static void on_node(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct survey *s = context;
    for (const struct fact *fact = facts; fact < facts + count; fact++)
        if (time_told_from(fact) < s->told_since && tells_of_states(fact))
            s->told_since = time_told_from(fact);
    if (!node.n || !query_passes_node(s->q, node))
        return;
    struct arena scratch = {0};
    struct node_status status = node_status_between(s->q, s->cluster, facts, count, s->since, s->until, &scratch);
    if (status.state)
        names_add(s->nodes, node);
    struct stretches stretches = {0};
    bool doubtful = false;
    for (size_t i = 0; i < status.changes; i++) {
        const struct node_change *change = &status.history[i], *next = i + 1 < status.changes ? change + 1 : NULL;
        struct stretch stretch = {
            .outage = {.reason = change->reason,
                       .start = change->time,
                       .end = next ? MIN(next->time, s->until) : s->until},
            .doubtful = !next || next->state != NODE_UP,
        };
        if (change->state == NODE_UP || stretch.outage.end <= s->since)
            continue;
        *VEC_ADD(stretches.all) = stretch;
        doubtful |= stretch.doubtful;
    }
    if (doubtful) {
        VEC_EACH (stretch, stretches.all)
            stretch->outage.reason = str_copy(&s->q->arena, stretch->outage.reason);
        s->earliest_doubt = MIN(s->earliest_doubt, stretches.all.at[0].outage.start);
        *NAMES_SLOT(&s->held_nodes, s->held, node) = stretches;
    } else {
        visit_stretches(s, node, &stretches);
    }
    arena_release(&scratch);
}

static bool end_stretch_at_job(void *context, struct str node)
{
    struct survey *s = context;
    size_t number = names_find(&s->held_nodes, node);
    if (number == NAMES_NONE)
        return true;
    struct stretches *stretches = &s->held.at[number];
    size_t low = 0, high = stretches->all.n; /* finds the first that had not begun */
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (stretches->all.at[middle].outage.start + MINUTE < s->job_start)
            low = middle + 1;
        else
            high = middle;
    }
    struct stretch *stretch = low ? &stretches->all.at[low - 1] : NULL;
    if (stretch && stretch->doubtful)
        stretch->outage.end = MIN(stretch->outage.end, s->job_start);
    return true;
}

/* A node that began a job is up. Output is no proof, and a requeued job's nodes are those of several starts. */
static void on_job(void *context, const struct job *job)
{
    struct survey *s = context;
    s->job_start = job->start;
    if (job->start && !(job->flags & (JOB_UNTRUSTED | JOB_REQUEUED)))
        hostlist_each(job->nodes, end_stretch_at_job, s);
}

int64_t outages_each(struct query *q, struct str cluster, int64_t since, int64_t until, struct names *nodes,
                     void (*visit)(void *context, const struct outage *outage), void *context)
{
    struct survey s = {.q = q,
                       .cluster = cluster,
                       .since = since,
                       .until = until,
                       .nodes = nodes,
                       .visit = visit,
                       .context = context,
                       .told_since = TIME_MAX,
                       .earliest_doubt = TIME_MAX};
    store_nodes(q->store, cluster, NULL, on_node, &s);
    if (s.held.n) {
        struct buf doubted = {0};
        VEC_EACH (node, s.held_nodes.all)
            buf_printf(&doubted, "%s%s", doubted.n ? "," : "", node->p);
        struct scan scan = {.since = MAX(s.earliest_doubt, since - JOB_REACH),
                            .until = MIN(until + JOB_REACH, TIME_MAX),
                            .nodes = buf_str(&doubted)};
        store_jobs(q->store, cluster, &scan, on_job, &s);
        buf_release(&doubted);
    }
    for (size_t i = 0; i < s.held.n; i++)
        visit_stretches(&s, s.held_nodes.all.at[i], &s.held.at[i]);
    names_release(&s.held_nodes);
    free(s.held.at);
    return s.told_since;
}
