#include "query/node_status.h"

#include "core/hostlist.h"

#define SAME_MOMENT (2 * SECOND)

/* sinfo cuts a reason short. */
static bool same_reason(struct str a, struct str b)
{
    return str_eq(str_head(a, b.n), str_head(b, a.n));
}

/* The accounting daemon ends one spell out of service in the second in which the next begins. */
static bool spell_follows(const struct fact *up, const struct fact *facts, size_t count)
{
    for (const struct fact *other = up; other >= facts && other->time >= up->time; other--)
        if (other->kind == FACT_NODE && other->state > NODE_UP)
            return true;
    for (const struct fact *other = up; other < facts + count && other->time < up->time + SECOND; other++)
        if (other->kind == FACT_NODE && other->state > NODE_UP)
            return true;
    return false;
}

static void apply(struct node_status *s, const struct fact *fact, struct str reason)
{
    struct node_change *last = s->changes ? &s->history[s->changes - 1] : NULL;
    bool out = last && last->state != NODE_UP, sighting = fact->flags & FACT_SNAPSHOT;
    enum node_state state = fact->state == NODE_UNKNOWN ? s->state : fact->state;
    bool same_spell =
        out && state != NODE_UP && (state == last->state || (sighting && fact->time - last->time <= SAME_MOMENT));
    if (same_spell && same_reason(last->reason, reason)) {
        if (reason.n > last->reason.n)
            last->reason = reason;
    } else if (state > NODE_UP || (state == NODE_UP && (out || (!last && !sighting)))) {
        s->history[s->changes++] = (struct node_change){
            .time = fact->time, .state = state, .reason = state == NODE_UP ? STR("") : reason, .only_seen = sighting};
    }
    s->state = s->changes ? s->history[s->changes - 1].state : state;
}

/* A saved table without dates is only as old as its file says, and a copy says too little. So it counts only if it
 * shows something that the dated logs never did. */
static bool is_old_news(const struct fact *sighting, const struct fact *facts)
{
    for (const struct fact *fact = facts; fact < sighting; fact++)
        if (fact->kind == FACT_NODE && !(fact->flags & (FACT_UNDATED | FACT_SNAPSHOT)) &&
            (fact->state == sighting->state || sighting->state == NODE_UP) &&
            (!sighting->text.n || !fact->text.n || same_reason(fact->text, sighting->text)))
            return true;
    return false;
}

/* The time for which the accounting daemon's list of outages is whole, and the source that its facts have. */
struct coverage {
    int64_t since, until;
    struct str source;
    bool known;
};

struct cache {
    struct names clusters, nodes; /* a node is keyed with its cluster */
    VEC(struct coverage) coverage;
    VEC(struct node_status) statuses;
    struct buf key;
};

static void cache_free(void *data)
{
    struct cache *cache = data;
    names_release(&cache->clusters);
    names_release(&cache->nodes);
    free(cache->coverage.at);
    free(cache->statuses.at);

    buf_release(&cache->key);
    free(cache);
}

static struct cache *cache_of(struct query *q)
{
    if (!q->node_statuses.data)
        q->node_statuses = (struct query_cache){.data = xcalloc(1, sizeof(struct cache)), .release = cache_free};
    return q->node_statuses.data;
}

struct coverage_search {
    struct query *q;
    struct coverage found;
};

static void note_coverage(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct coverage_search *search = context;
    struct coverage *found = &search->found;
    (void)node;
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        if (fact->kind != FACT_LOG_SPAN || !fact->start)
            continue;
        found->since = found->since ? MIN(found->since, fact->start) : fact->start;
        found->until = MAX(found->until, fact->time);
        found->source = str_copy(&search->q->arena, fact->source);
    }
}

static struct coverage coverage_of(struct query *q, struct str cluster)
{
    struct cache *cache = cache_of(q);
    struct coverage *coverage = NAMES_SLOT(&cache->clusters, cache->coverage, cluster);
    if (!coverage->known) {
        struct coverage_search search = {.q = q, .found.known = true};
        store_nodes(q->store, cluster, &STR(""), note_coverage, &search);
        *coverage = search.found;
    }
    return *coverage;
}

static bool is_log_line(const struct fact *fact)
{
    const struct source_info *source = source_find(fact->source);
    return source && source->role == LOG_OF_SCHEDULER && !(fact->flags & FACT_SNAPSHOT);
}

/* Whether the scheduler's own records let a line of its log stand. `was_out` is what its list of outages says of the
 * moment before. */
static bool records_agree(const struct fact *line, const struct fact *end, struct coverage coverage, bool was_out)
{
    if (line->time < coverage.since || line->time > coverage.until)
        return true;
    bool out_after = was_out, out_between = was_out;
    for (const struct fact *later = line + 1; later < end && later->time <= line->time + SAME_MOMENT; later++) {
        if (later->kind == FACT_NODE && str_eq(later->source, coverage.source)) {
            out_after = later->state > NODE_UP;
            out_between |= out_after;
        }
    }
    return line->state == NODE_UP ? !was_out || !out_after : out_between;
}

/* One node's facts, and those of them that count; NULL where one was struck out. */
struct reading {
    const struct fact *facts;
    size_t count;
    int64_t since, until, latest;
    struct coverage coverage;
    VEC(const struct fact *) trusted;
};

/* A snapshot that says since when the node has been out denies every return after that. */
static void strike_out_returns(struct reading *r, int64_t since)
{
    for (size_t i = r->trusted.n; i-- > 0;) {
        const struct fact *earlier = r->trusted.at[i];
        if (earlier && earlier->time <= since + SAME_MOMENT)
            break;
        if (earlier && earlier->state == NODE_UP && is_log_line(earlier))
            r->trusted.at[i] = NULL;
    }
}

/* Leaves out what is after the span, and the log lines that records contradict: users can forge those. */
static void choose_facts(struct reading *r)
{
    const struct fact *facts = r->facts, *end = facts + r->count;
    struct coverage coverage = r->coverage;
    int64_t out_until = 0;
    for (const struct fact *fact = facts; fact < end; fact++) {
        if (fact->kind != FACT_NODE ||
            (fact->time > r->until && !(fact->flags & FACT_UNDATED && r->until >= r->latest)))
            continue;
        if (coverage.source.n && str_eq(fact->source, coverage.source)) {
            out_until = fact->state > NODE_UP ? TIME_MAX : MIN(out_until, fact->time);
        } else if (coverage.source.n && is_log_line(fact)) {
            bool just_returned = fact->state != NODE_UP && out_until >= fact->time - SAME_MOMENT;
            if (!records_agree(fact, end, coverage, out_until == TIME_MAX || just_returned))
                continue;
        }
        if (fact->flags & FACT_SNAPSHOT && fact->start && fact->state > NODE_UP)
            strike_out_returns(r, fact->start);
        *VEC_ADD(r->trusted) = fact;
    }
}

/* The caller frees the history, whose reasons are the facts'. */
static struct node_status follow_facts(const struct reading *r)
{
    const struct fact *facts = r->facts;
    size_t count = r->count;
    struct node_status s = {.history = xrealloc(NULL, r->trusted.n * sizeof *s.history)};
    const struct fact *reason = NULL; /* it may be logged on a line of its own, just before the state */
    VEC_EACH (each, r->trusted) {
        const struct fact *fact = *each;
        if (!fact || (fact->flags & FACT_UNDATED && fact->state != s.state && is_old_news(fact, facts)))
            continue;
        s.scheduler = fact->scheduler ? fact->scheduler : s.scheduler;
        const struct fact *next = fact + 1 < facts + count ? fact + 1 : NULL;
        if (fact->state == NODE_UNKNOWN && next && next->kind == FACT_NODE && next->time - fact->time <= SAME_MOMENT) {
            reason = fact;
        } else if (fact->state != NODE_UP || !(fact->flags & FACT_SNAPSHOT) || !spell_follows(fact, facts, count)) {
            bool explained = !fact->text.n && reason && fact->time - reason->time <= SAME_MOMENT;
            apply(&s, fact, explained ? reason->text : fact->text);
        }
    }
    return s;
}

static struct node_status status_of(struct reading r, struct arena *arena)
{
    choose_facts(&r);
    struct node_status s = follow_facts(&r);
    struct node_change *all = s.history;
    s.history = NULL;
    if (s.changes) {
        size_t first = s.changes - 1; /* a new reason does not begin a new spell */
        while (first && all[first - 1].state == s.state)
            first--;
        s.since = all[first].time;
        for (first = s.changes - 1; first && all[first].time > r.since;)
            first--;
        s.changes -= first;
        s.history = arena_alloc(arena, s.changes * sizeof *s.history);
        for (size_t i = 0; i < s.changes; i++) {
            s.history[i] = all[first + i];
            s.history[i].reason = str_copy(arena, s.history[i].reason);
        }
        s.reason = s.history[s.changes - 1].reason;
    }
    free(all);
    free(r.trusted.at);
    return s;
}

struct node_status node_status_between(struct query *q, struct str cluster, const struct fact *facts, size_t count,
                                       int64_t since, int64_t until, struct arena *arena)
{
    struct reading r = {.facts = facts,
                        .count = count,
                        .since = since,
                        .until = until,
                        .latest = q->reach.latest,
                        .coverage = coverage_of(q, cluster)};
    return status_of(r, arena);
}

struct lookup {
    struct query *q;
    struct str cluster;
    struct node_status status;
};

static void on_node(void *context, struct str node, const struct fact *facts, size_t count)
{
    (void)node;
    struct lookup *lookup = context;
    struct query *q = lookup->q;
    lookup->status = node_status_between(q, lookup->cluster, facts, count, TIME_MAX, q->filter.until, &q->arena);
}

struct node_status node_status_find(struct query *q, struct str cluster, struct str node)
{
    struct cache *cache = cache_of(q);
    cache->key.n = 0;
    pack_str(&cache->key, cluster);
    buf_add(&cache->key, node);
    size_t number = names_add(&cache->nodes, buf_str(&cache->key));
    if (number == cache->statuses.n) {
        struct lookup lookup = {.q = q, .cluster = cluster};
        store_nodes(q->store, cluster, &node, on_node, &lookup);
        *VEC_ADD(cache->statuses) = lookup.status;
    }
    return cache->statuses.at[number];
}

void node_status_saw_start(struct node_status *status, int64_t start)
{
    int64_t last_word = status->changes ? status->history[status->changes - 1].time : 0;
    if (status->state == NODE_UP || start <= last_word + MINUTE)
        return;
    status->state = NODE_UP;
    status->reason = STR("");
    status->since = 0;
}

struct stuck_search {
    struct query *q;
    const struct job *job;
    struct str node;
};

static bool is_alive(void *context, struct str node)
{
    struct stuck_search *search = context;
    struct node_status status = node_status_find(search->q, search->job->cluster, node);
    node_status_saw_start(&status, search->job->start);
    if (status.state == NODE_DOWN)
        search->node = str_copy(&search->q->arena, node);
    return status.state != NODE_DOWN;
}

struct str job_stuck_on(struct query *q, const struct job *job)
{
    struct stuck_search search = {q, job, {0}};
    if (job->state == JOB_RUNNING)
        hostlist_each(job->nodes, is_alive, &search);
    return search.node;
}
