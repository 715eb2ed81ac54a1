#include "query/groups.h"

#include <time.h>

#include "core/hostlist.h"
#include "query/racks.h"

enum { PERIODS_KEPT = 256 };

const char *const group_key_names[GROUP_KEY_COUNT] = {
    [BY_USER] = "user",   [BY_ACCOUNT] = "account", [BY_PARTITION] = "partition", [BY_QOS] = "qos",
    [BY_NAME] = "name",   [BY_NODE] = "node",       [BY_RACK] = "rack",           [BY_CAUSE] = "cause",
    [BY_FAULT] = "fault", [BY_DAY] = "day",         [BY_WEEK] = "week",           [BY_MONTH] = "month",
};

struct tally_slot {
    uint32_t group, name;
    uint32_t count;
    bool taken;
    double hours;
};

/* How many of a job's nodes are in one group. */
struct share {
    size_t group, nodes;
};

struct counted counted_quickly(const struct job *job)
{
    return (struct counted){
        .job = job,
        .judged = {.cause = job->cause, .signature = job->signature, .subject = job->subject},
        .failed = job_ended_badly(job),
        .node_count = 1,
    };
}

struct counted counted_of(struct query *q, const struct job *job)
{
    struct counted counted = counted_quickly(job);
    if (job->cause)
        counted.judged = fault_of(q, job);
    if (job->start && job->end > job->start && job_state_ended(job->state)) {
        long nodes = hostlist_count(job->nodes);
        counted.hours = (double)(job->end - job->start) / HOUR;
        counted.node_count = (double)MAX(nodes, 1);
    }
    return counted;
}

/* With the hours of `nodes` of its nodes. */
static void add_share(struct sums *sums, const struct counted *counted, double nodes)
{
    const struct job *job = counted->job;
    double hours = counted->hours * nodes;
    sums->jobs++;
    sums->ended += job_state_ended(job->state);
    sums->unlinked += (job->flags & JOB_UNLINKED) != 0;
    sums->bystanders += counted->bystander;
    sums->node_hours += hours;
    if (counted->failed && !counted->bystander) {
        enum fault fault = counted->judged.fault ? counted->judged.fault : FAULT_UNKNOWN;
        sums->failed++;
        sums->failed_by[fault]++;
        sums->lost_hours += hours;
        sums->lost_by[fault] += hours;
        sums->gpu_hours_lost += hours / counted->node_count * (double)job->gpus;
    } else if (!counted->failed && job->state == JOB_COMPLETED) {
        sums->completed++;
        sums->completed_hours += hours;
    } else if (!counted->failed && job->state == JOB_CANCELLED) {
        sums->cancelled++;
    }
}

void sums_add(struct sums *sums, const struct counted *counted)
{
    add_share(sums, counted, counted->node_count);
}

enum fault sums_main_fault(const struct sums *sums)
{
    enum fault most = FAULT_NONE;
    for (enum fault fault = FAULT_SITE; fault < FAULT_COUNT; fault++)
        most = sums->failed_by[fault] > sums->failed_by[most] ? fault : most;
    return most;
}

struct period period_at(enum group_key by, int64_t time)
{
    /* Steps land at noon, so that a change of the clocks cannot move them to another day. */
    const int64_t noon = DAY / 2;
    struct tm local = {0};
    localtime_r(&(time_t){time / SECOND}, &local);
    int days_in = 0;
    if (by == BY_WEEK)
        days_in = (local.tm_wday + 6) % 7;
    else if (by == BY_MONTH)
        days_in = local.tm_mday - 1;
    struct period period = {.start = time_midnight(MAX(time_midnight(time) + noon - days_in * DAY, 0))};
    period.name = time_words(period.start + noon, TIME_DATE);
    if (by == BY_MONTH) {
        period.name.text[strlen("2026-06")] = '\0';
        int64_t next = period.start + noon + 31 * DAY;
        localtime_r(&(time_t){next / SECOND}, &local);
        period.end = time_midnight(next - (local.tm_mday - 1) * DAY);
    } else {
        period.end = time_midnight(period.start + noon + (by == BY_WEEK ? 7 : 1) * DAY);
    }
    return period;
}

struct str grouping_period(struct grouping *g, int64_t time)
{
    if (!g->periods)
        g->periods = xcalloc(PERIODS_KEPT, sizeof *g->periods);
    struct period *period = &g->periods[time / HOUR % PERIODS_KEPT];
    if (time < period->start || time >= period->end)
        *period = period_at(g->by, time);
    return str_of(period->name.text);
}

void problem_key_add(struct buf *key, struct str signature, struct str subject)
{
    buf_add(key, signature);
    buf_add_char(key, '\0');
    buf_add(key, subject);
}

static size_t group_for(struct grouping *g, struct str key)
{
    size_t number = (size_t)(NAMES_SLOT(&g->keys, g->sums, key) - g->sums.at);
    if (g->with_timings && number == g->timings.n)
        *VEC_ADD(g->timings) = (struct timing){0};
    return number;
}

static void note_time(const struct query *q, struct timing *timing, int64_t time, bool in_spark)
{
    timing->first = timing->first ? MIN(timing->first, time) : time;
    timing->last = MAX(timing->last, time);
    int64_t first = MAX(query_first(q), q->reach.first);
    if (!in_spark)
        return;
    int64_t bars_back = (query_last(q) - time) * SPARK_BARS / MAX(query_last(q) - first + 1, MINUTE);
    timing->spark[SPARK_BARS - 1 - MIN(MAX(bars_back, 0), SPARK_BARS - 1)]++;
}

static void note_job_time(const struct query *q, struct timing *timing, const struct counted *counted)
{
    const struct job *job = counted->job;
    note_time(q, timing, job->time, true);
    if (job->time >= timing->latest.time)
        timing->latest =
            (struct job_handle){.cluster = job->cluster, .id = job->id, .time = job->time, .scheduler = job->scheduler};
    if (counted->judged.basis == BASIS_TROUBLE && !counted->bystander)
        timing->trouble = counted->judged.incident ? counted->judged.incident : counted->judged.spell;
    if (counted->failed && job->id.number != timing->last_failed_number) { /* an array's tasks come together */
        timing->failed_submissions++;
        timing->last_failed_number = job->id.number;
    }
}

static struct tally_slot *slot_of(const struct tallies *tallies, uint32_t group, uint32_t name)
{
    uint64_t hash = ((uint64_t)group << 32 | name) * UINT64_C(0x9e3779b97f4a7c15);
    for (size_t i = (size_t)(hash >> 32 ^ hash);; i++) {
        struct tally_slot *slot = &tallies->slots[i & (tallies->room - 1)];
        if (!slot->taken || (slot->group == group && slot->name == name))
            return slot;
    }
}

static void grow_tallies(struct tallies *tallies)
{
    struct tally_slot *old = tallies->slots;
    size_t old_room = tallies->room;
    tallies->room = old_room ? 2 * old_room : 256;
    tallies->slots = xcalloc(tallies->room, sizeof *old);
    for (size_t i = 0; i < old_room; i++)
        if (old[i].taken)
            *slot_of(tallies, old[i].group, old[i].name) = old[i];
    free(old);
}

struct tallying {
    struct grouping *g;
    uint32_t group, count;
    double hours;
};

static void tally(const struct tallying *t, enum detail detail, struct str name)
{
    struct tallies *tallies = &t->g->tallies[detail];
    if (tallies->used * 4 >= tallies->room * 3)
        grow_tallies(tallies);
    uint32_t number = (uint32_t)names_add(&tallies->names, name);
    struct tally_slot *slot = slot_of(tallies, t->group, number);
    tallies->used += !slot->taken;
    *slot = (struct tally_slot){.group = t->group,
                                .name = number,
                                .count = slot->count + t->count,
                                .taken = true,
                                .hours = slot->hours + t->hours};
}

static bool tally_node(void *tallying, struct str node)
{
    tally(tallying, DETAIL_NODES, node);
    return true;
}

/* The one of its nodes that is to blame, or else all of them. */
static struct str nodes_concerned(const struct counted *counted)
{
    if (counted->judged.spell && !counted->bystander)
        return counted->judged.spell->nodes;
    return counted->job->culprit.n ? counted->job->culprit : counted->job->nodes;
}

static void add_details(struct grouping *g, size_t number, const struct counted *counted, double nodes)
{
    const struct job_fault *judged = &counted->judged;
    struct tallying t = {
        .g = g, .group = (uint32_t)number, .count = 1, .hours = counted->failed ? counted->hours * nodes : 0};
    if (g->details >> DETAIL_USERS & 1 && counted->job->user.n)
        tally(&t, DETAIL_USERS, counted->job->user);
    if (g->details >> DETAIL_NODES & 1)
        hostlist_each(nodes_concerned(counted), tally_node, &t);
    if (g->details >> DETAIL_SIGNATURES & 1 && judged->signature.n)
        tally(&t, DETAIL_SIGNATURES, judged->signature);
    if (g->details >> DETAIL_PROBLEMS & 1 && judged->signature.n) {
        g->scratch.n = 0;
        problem_key_add(&g->scratch, judged->signature, judged->subject);
        tally(&t, DETAIL_PROBLEMS, buf_str(&g->scratch));
    }
}

static void add_to_group(struct grouping *g, size_t number, const struct counted *counted, double nodes)
{
    add_share(&g->sums.at[number], counted, nodes);
    if (g->with_timings)
        note_job_time(g->q, &g->timings.at[number], counted);
    if (g->details && (counted->failed || !g->details_of_failed))
        add_details(g, number, counted, nodes);
}

size_t grouping_add_as(struct grouping *g, struct str key, const struct counted *counted)
{
    size_t number = group_for(g, key);
    add_to_group(g, number, counted, counted->node_count);
    return number;
}

size_t grouping_add_line(struct grouping *g, struct str key, const struct fact *line)
{
    size_t number = group_for(g, key);
    g->sums.at[number].lines++;
    if (g->with_timings)
        note_time(g->q, &g->timings.at[number], line->time, !g->sums.at[number].jobs);
    if (g->details >> DETAIL_NODES & 1 && line->nodes.n)
        tally_node(&(struct tallying){.g = g, .group = (uint32_t)number}, line->nodes);
    return number;
}

struct placing {
    struct grouping *g;
    const struct counted *counted;
};

static bool add_on_node(void *context, struct str node)
{
    const struct placing *p = context;
    struct grouping *g = p->g;
    struct str cluster = p->counted->job->cluster;
    if (!query_passes_node(g->q, node))
        return true;
    if (g->q->clusters.n > 1 && cluster.n) {
        g->scratch.n = 0;
        buf_add(&g->scratch, cluster);
        buf_add_char(&g->scratch, '/');
        buf_add(&g->scratch, node);
        node = buf_str(&g->scratch);
    }
    add_to_group(g, group_for(g, node), p->counted, 1);
    return true;
}

static bool note_rack(void *context, struct str node)
{
    struct grouping *g = context;
    if (!query_passes_node(g->q, node))
        return true;
    size_t group = group_for(g, rack_of(g->q->racks, node));
    size_t i = g->shares.n;
    while (i && g->shares.at[i - 1].group != group)
        i--;
    if (i)
        g->shares.at[i - 1].nodes++;
    else
        *VEC_ADD(g->shares) = (struct share){group, 1};
    return true;
}

static struct str key_of(struct grouping *g, const struct counted *counted)
{
    const struct job *job = counted->job;
    switch (g->by) {
    case BY_USER:
        return job->user;
    case BY_ACCOUNT:
        return job->account;
    case BY_PARTITION:
        return job->partition;
    case BY_QOS:
        return job->qos;
    case BY_NAME:
        return job->name;
    case BY_CAUSE:
        return str_of(cause_names[counted->judged.cause]);
    case BY_FAULT:
        return str_of(fault_names[counted->judged.fault]);
    case BY_DAY:
    case BY_WEEK:
    case BY_MONTH:
        return grouping_period(g, job->time);
    default:
        return STR("");
    }
}

void grouping_add(struct grouping *g, const struct counted *counted)
{
    struct str nodes = counted->job->nodes;
    if (g->by == BY_NODE && nodes.n) {
        hostlist_each(nodes, add_on_node, &(struct placing){g, counted});
    } else if (g->by == BY_RACK && nodes.n) {
        g->shares.n = 0;
        hostlist_each(nodes, note_rack, g);
        VEC_EACH (share, g->shares)
            add_to_group(g, share->group, counted, (double)share->nodes);
    } else {
        grouping_add_as(g, key_of(g, counted), counted);
    }
}

const struct sums *grouping_sums(const struct grouping *g, struct str key)
{
    static const struct sums none;
    size_t number = names_find(&g->keys, key);
    return number < g->sums.n ? &g->sums.at[number] : &none;
}

const struct timing *grouping_timing(const struct grouping *g, struct str key)
{
    static const struct timing none;
    size_t number = names_find(&g->keys, key);
    return number < g->timings.n ? &g->timings.at[number] : &none;
}

void grouping_release(struct grouping *g)
{
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        names_release(&g->tallies[detail].names);
        free(g->tallies[detail].slots);
    }
    names_release(&g->keys);
    buf_release(&g->scratch);
    free(g->sums.at);
    free(g->timings.at);
    free(g->periods);
    free(g->shares.at);
}

struct costing {
    const struct grouping *g;
    enum fault left_out; /* nothing is counted under FAULT_NONE */
};

static int costliest_first(const void *left, const void *right, void *context)
{
    const struct costing *c = context;
    size_t i = *(const size_t *)left, j = *(const size_t *)right;
    const struct sums *a = &c->g->sums.at[i], *b = &c->g->sums.at[j];
    int order = COMPARE(b->lost_hours - b->lost_by[c->left_out], a->lost_hours - a->lost_by[c->left_out]);
    if (!order)
        order = COMPARE(b->failed - b->failed_by[c->left_out], a->failed - a->failed_by[c->left_out]);
    return order ? order : str_compare_natural(c->g->keys.all.at[i], c->g->keys.all.at[j]);
}

size_t *grouping_costliest(const struct grouping *g, bool with_sites_faults)
{
    size_t *order = xcalloc(g->sums.n, sizeof *order);
    for (size_t i = 0; i < g->sums.n; i++)
        order[i] = i;
    qsort_r(order, g->sums.n, sizeof *order, costliest_first,
            &(struct costing){g, with_sites_faults ? FAULT_NONE : FAULT_SITE});
    return order;
}

static bool comes_before(const struct tally *a, const struct tally *b, enum rank_order order)
{
    if (order == MOST_HOURS && a->hours != b->hours)
        return a->hours > b->hours;
    return a->count != b->count ? a->count > b->count : str_compare_natural(a->name, b->name) < 0;
}

struct ranking *grouping_rank(const struct grouping *g, enum detail detail, enum rank_order order)
{
    const struct tallies *tallies = &g->tallies[detail];
    struct arena *arena = &g->q->arena;
    struct ranking *rankings = arena_alloc(arena, g->sums.n * sizeof *rankings);
    memset(rankings, 0, g->sums.n * sizeof *rankings);
    for (size_t i = 0; i < tallies->room; i++)
        if (tallies->slots[i].taken)
            rankings[tallies->slots[i].group].distinct++;
    for (size_t i = 0; i < g->sums.n; i++)
        rankings[i] = (struct ranking){
            .top = arena_alloc(arena, MIN(rankings[i].distinct, (size_t)TOP_FEW) * sizeof(struct tally))};

    for (size_t i = 0; i < tallies->room; i++) {
        const struct tally_slot *slot = &tallies->slots[i];
        if (!slot->taken)
            continue;
        struct ranking *ranking = &rankings[slot->group];
        struct tally next = {tallies->names.all.at[slot->name], slot->count, slot->hours};
        size_t at = MIN(ranking->distinct, (size_t)TOP_FEW);
        ranking->distinct++;
        for (; at && comes_before(&next, &ranking->top[at - 1], order); at--)
            if (at < TOP_FEW)
                ranking->top[at] = ranking->top[at - 1];
        if (at < TOP_FEW)
            ranking->top[at] = next;
    }
    for (size_t i = 0; i < g->sums.n; i++)
        for (size_t at = 0; at < MIN(rankings[i].distinct, (size_t)TOP_FEW); at++)
            rankings[i].top[at].name = str_copy(arena, rankings[i].top[at].name);
    return rankings;
}
