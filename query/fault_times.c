#include "query/fault_times.h"

#include "core/hostlist.h"

#define LOOKBACK (14 * DAY)
#define MOMENT (5 * MINUTE) /* one fault is taken of each, so that a storm is one piece of evidence */
#define LINE_LAGS (10 * SECOND)
#define END_LAGS MINUTE

enum {
    MOST_STEPS = 14 * 4, /* of ZONE_STEP, either way */
    OFFSETS = 2 * MOST_STEPS + 1,
    FEWEST_MATCHES = 5,
    STANDS_OUT = 3, /* times the matches of any other offset */
};

struct logged_fault {
    int64_t time;
    bool matches[OFFSETS]; /* a job failed on its node, if the line is so far ahead */
};

struct node_faults {
    VEC(struct logged_fault) all;
};

struct search {
    struct query *q;
    struct names moments, nodes;
    VEC(struct node_faults) of_node;
    int64_t end; /* of the job in hand */
};

static void on_line(void *context, const struct fact *line)
{
    struct search *s = context;
    const struct rule *rule = ruleset_find(s->q->rules, line->signature);
    const struct source_info *source = source_find(line->source);
    int64_t moment = line->time / MOMENT;
    struct str key = {(const char *)&moment, sizeof moment};
    if (!rule || !(rule->flags & RULE_FAULT) || !source || source->role != LOG_OF_SYSTEM || !line->nodes.n ||
        line->flags & FACT_UNDATED || names_find(&s->moments, key) != NAMES_NONE)
        return;
    names_add(&s->moments, key);
    struct node_faults *faults = NAMES_SLOT(&s->nodes, s->of_node, line->nodes);
    *VEC_ADD(faults->all) = (struct logged_fault){.time = line->time};
}

static bool match_on_node(void *context, struct str node)
{
    struct search *s = context;
    size_t number = names_find(&s->nodes, node);
    if (number == NAMES_NONE)
        return true;
    VEC_EACH (fault, s->of_node.at[number].all) {
        int64_t ahead = fault->time - s->end + END_LAGS + MOST_STEPS * ZONE_STEP;
        if (ahead >= 0 && ahead < OFFSETS * ZONE_STEP && ahead % ZONE_STEP <= END_LAGS + LINE_LAGS)
            fault->matches[ahead / ZONE_STEP] = true;
    }
    return true;
}

static void on_job(void *context, const struct job *job)
{
    struct search *s = context;
    s->end = job->end;
    if (job->state == JOB_FAILED && job->end && !(job->flags & JOB_UNTRUSTED))
        hostlist_each(job->nodes, match_on_node, s);
}

/* The place of the offset that stands out, or that of no offset. */
static int best_offset(const struct search *s)
{
    size_t matches[OFFSETS] = {0};
    VEC_EACH (faults, s->of_node)
        VEC_EACH (fault, faults->all)
            for (int i = 0; i < OFFSETS; i++)
                matches[i] += fault->matches[i];
    int best = MOST_STEPS;
    for (int i = 0; i < OFFSETS; i++)
        best = matches[i] > matches[best] ? i : best;
    for (int i = 0; i < OFFSETS; i++)
        if (i != best && matches[i] * STANDS_OUT > matches[best])
            return MOST_STEPS;
    return matches[best] >= FEWEST_MATCHES ? best : MOST_STEPS;
}

static struct str nodes_matched(const struct search *s, int offset)
{
    VEC(struct str) nodes = {0};
    for (size_t i = 0; i < s->of_node.n; i++) {
        bool matched = false;
        VEC_EACH (fault, s->of_node.at[i].all)
            matched |= fault->matches[offset];
        if (matched)
            *VEC_ADD(nodes) = s->nodes.all.at[i];
    }
    struct str hostlist = query_fold(s->q, nodes.at, nodes.n);
    free(nodes.at);
    return hostlist;
}

struct skew fault_times_skew(struct query *q)
{
    struct search s = {.q = q};
    int64_t until = MIN(query_last(q), q->reach.latest), since = MAX(q->filter.since, until - LOOKBACK);
    query_lines(q, since, until, (struct sink){on_line, &s});
    if (s.moments.all.n >= FEWEST_MATCHES)
        query_jobs_to_count(q, since, until, on_job, &s);
    int best = best_offset(&s);
    struct skew skew = {0};
    /* Jobs that hang after a fault often give up after just half an hour. */
    if (abs(best - MOST_STEPS) * ZONE_STEP >= HOUR)
        skew = (struct skew){.nodes = nodes_matched(&s, best), .offset = (best - MOST_STEPS) * ZONE_STEP};
    VEC_EACH (faults, s.of_node)
        free(faults->all.at);
    free(s.of_node.at);
    names_release(&s.moments);
    names_release(&s.nodes);
    return skew;
}
