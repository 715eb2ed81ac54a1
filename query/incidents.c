#include "query/incidents.h"

#include <math.h>

#define SPAN (15 * MINUTE) /* "at once" */
#define SURPRISE 14.0      /* a burst is one that the signature's usual rate gives once in e^14 spans */
enum { LEAST_NODES = 4 };

/* A failed job, or a node's fault. */
struct strike {
    uint32_t signature;
    int64_t time;
    struct outcome *job;
    uint32_t node; /* of a fault */
};

struct burst {
    uint32_t signature;
    int64_t start, end;
    size_t size;
    bool absorbed;
};

struct search {
    struct query *q;
    struct outcome_table *table;
    VEC(struct strike) strikes;
    VEC(struct burst) bursts;
    size_t *seen; /* a mark for each node, then for each user */
    size_t mark;
};

static void on_line(void *context, const struct fact *line)
{
    struct search *s = context;
    struct outcome_table *c = s->table;
    const struct rule *rule = ruleset_find(s->q->rules, line->signature);
    if (!rule || !(rule->flags & RULE_FAULT) || rule->muted || !line->nodes.n || line->flags & FACT_UNDATED)
        return;
    struct outcome_node *node = NAMES_SLOT(&c->node_names, c->nodes, line->nodes);
    *VEC_ADD(s->strikes) = (struct strike){(uint32_t)names_add(&c->signatures, line->signature), line->time, NULL,
                                           (uint32_t)(node - c->nodes.at)};
}

static int by_signature_and_time(const void *left, const void *right)
{
    const struct strike *a = left, *b = right;
    if (a->signature != b->signature)
        return COMPARE(a->signature, b->signature);
    return a->time != b->time ? COMPARE(a->time, b->time)
           : a->job != b->job ? COMPARE((uintptr_t)a->job, (uintptr_t)b->job)
                              : COMPARE(a->node, b->node);
}

static const uint32_t *nodes_of(const struct search *s, const struct strike *strike, size_t *count)
{
    *count = strike->job ? strike->job->node_count : 1;
    return strike->job ? s->table->placements.at + strike->job->first_node : &strike->node;
}

/* How many of the strikes share no node with an earlier one, so that no single node can explain them; 0 if they are
 * all one user's word. */
static size_t independent(struct search *s, const struct strike *from, const struct strike *to)
{
    size_t found = 0, count;
    const struct strike *first_job = NULL;
    bool several = false;
    s->mark++;
    for (const struct strike *strike = from; strike < to; strike++) {
        const uint32_t *nodes = nodes_of(s, strike, &count);
        bool fresh = true;
        for (size_t i = 0; i < count; i++) {
            fresh &= s->seen[nodes[i]] != s->mark;
            s->seen[nodes[i]] = s->mark;
        }
        found += fresh;
        first_job = first_job || !strike->job ? first_job : strike;
        several |= !strike->job || strike->job->user != first_job->job->user;
    }
    return several ? found : 0;
}

static bool is_surprising(size_t count, double usual)
{
    double n = (double)count;
    return count >= LEAST_NODES && n > 3 * usual && n * log(n / usual) - n + usual > SURPRISE;
}

/* Cuts one signature's strikes into spans, and joins the surprising ones that touch. */
static void find_bursts(struct search *s, const struct strike *first, const struct strike *last)
{
    const struct query *q = s->q;
    double spans = (double)MAX(MIN(query_last(q), q->reach.latest) - MAX(query_first(q), q->reach.first), DAY) / SPAN;
    for (const struct strike *from = first, *to = first; from < last;) {
        while (to < last && to->time < from->time + SPAN)
            to++;
        double usual = (double)(last - first - (to - from) + 1) / spans;
        if (!is_surprising((size_t)(to - from), usual)) {
            from++;
            continue;
        }
        if (is_surprising(independent(s, from, to), usual)) {
            struct burst *previous = s->bursts.n ? &s->bursts.at[s->bursts.n - 1] : NULL;
            if (!previous || previous->signature != from->signature || from->time - previous->end > SPAN)
                *(previous = VEC_ADD(s->bursts)) = (struct burst){from->signature, from->time, 0, 0, false};
            while (to < last && to->time - to[-1].time < MIN((int64_t)(SPAN / 4.0 / usual), SPAN / 3))
                to++;
            previous->end = to[-1].time;
            previous->size += (size_t)(to - from);
            from = to;
        } else {
            from += (to - from + 3) / 4;
        }
    }
}

static bool in_burst(const struct burst *burst, const struct strike *strike)
{
    return strike->time >= burst->start && strike->time <= burst->end &&
           (strike->signature == burst->signature || strike->signature == NO_SIGNATURE);
}

static struct incident describe(struct search *s, const struct burst *burst)
{
    struct outcome_table *c = s->table;
    struct incident incident = {
        c->cluster, str_copy(&s->q->arena, c->signatures.all.at[burst->signature]), burst->start, burst->end, 0, 0, 0,
        {0}};
    VEC(struct str) names = {0};
    size_t *users = s->seen + c->nodes.n, count;
    s->mark++;
    VEC_EACH (strike, s->strikes) {
        if (!in_burst(burst, strike))
            continue;
        const uint32_t *nodes = nodes_of(s, strike, &count);
        for (size_t i = 0; i < count; s->seen[nodes[i++]] = s->mark)
            if (s->seen[nodes[i]] != s->mark)
                *VEC_ADD(names) = c->node_names.all.at[nodes[i]];
        if (strike->job) {
            strike->job->set_aside = true;
            incident.jobs++;
            incident.users += users[strike->job->user] != s->mark && outcome_table_knows_user(c, strike->job->user);
            users[strike->job->user] = s->mark;
        }
    }
    incident.nodes = query_fold(s->q, names.at, names.n);
    incident.node_count = names.n;
    free(names.at);
    return incident;
}

/* Most victims of an outage leave no word. If some of the same time did, they name it. */
static void name_the_unexplained(struct search *s)
{
    VEC_EACH (silent, s->bursts) {
        VEC_EACH (named, s->bursts) {
            if (silent->signature == NO_SIGNATURE && !silent->absorbed && named->signature != NO_SIGNATURE &&
                named->start <= silent->end && silent->start <= named->end) {
                named->start = MIN(named->start, silent->start), named->end = MAX(named->end, silent->end);
                silent->absorbed = true;
            }
        }
    }
}

static int by_start(const void *left, const void *right)
{
    const struct incident *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start) : str_compare(a->signature, b->signature);
}

void incidents_find(struct query *q, struct outcome_table *table, struct incidents *incidents)
{
    struct search s = {.q = q, .table = table};
    VEC_EACH (job, table->outcomes)
        if (job->counts)
            *VEC_ADD(s.strikes) = (struct strike){job->signature, job->end, job, 0};
    store_lines(q->store, table->cluster, NULL, q->filter.since, q->filter.until, (struct sink){on_line, &s});
    VEC_SORT(s.strikes, by_signature_and_time);
    s.seen = xcalloc(table->nodes.n + table->users.all.n, sizeof *s.seen);
    for (size_t from = 0, to = 0; from < s.strikes.n; from = to) {
        while (to < s.strikes.n && s.strikes.at[to].signature == s.strikes.at[from].signature)
            to++;
        find_bursts(&s, s.strikes.at + from, s.strikes.at + to);
    }
    name_the_unexplained(&s);
    VEC_EACH (burst, s.bursts)
        if (!burst->absorbed)
            *VEC_ADD(incidents->all) = describe(&s, burst);
    VEC_SORT(incidents->all, by_start);
    free(s.seen);
    free(s.strikes.at);
    free(s.bursts.at);
}
