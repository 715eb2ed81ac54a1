#include "query/stats.h"

#include <math.h>

#include "core/hostlist.h"
#include "query/outages.h"

struct survey {
    struct query *q;
    struct stats *stats;
    struct grouping by_week;
    struct grouping by_problem; /* a key is a fault, as one byte, and a problem's key */
    struct buf key;
    bool chooses_jobs; /* the filter does, and so the nodes are those on which its jobs ran */

    /* Of the cluster in hand. */
    struct names nodes_of_jobs, absent_names;
    VEC(struct absent_node) absent;
};

static void on_job(void *context, const struct job *job)
{
    struct survey *s = context;
    struct stats *stats = s->stats;
    if (!job_state_ended(job->state))
        return;
    struct counted counted = counted_of(s->q, job);
    if (s->chooses_jobs)
        hostlist_each(job->nodes, host_add_to_names, &s->nodes_of_jobs);
    if (job->time < s->q->filter.since) {
        sums_add(&stats->before.sums, &counted);
        return;
    }
    sums_add(&stats->period.sums, &counted);
    /* A job that ends on the stroke of the period's end begins no new week. */
    grouping_add_as(&s->by_week,
                    grouping_period(&s->by_week, MAX(MIN(job->time, stats->period.until - 1), stats->period.since)),
                    &counted);
    if (counted.failed && counted.judged.signature.n) {
        s->key.n = 0;
        buf_add_char(&s->key, (char)(counted.judged.fault ? counted.judged.fault : FAULT_UNKNOWN));
        problem_key_add(&s->key, counted.judged.signature, counted.judged.subject);
        grouping_add_as(&s->by_problem, buf_str(&s->key), &counted);
    }
}

/* Gives its hours in the span. */
static double add_outage(struct span_stats *span, const struct outage *outage)
{
    int64_t length = MIN(outage->end, span->until) - MAX(outage->start, span->since);
    if (length <= 0)
        return 0;
    span->outages++;
    span->hours_out += (double)length / HOUR;
    return (double)length / HOUR;
}

static void on_outage(void *context, const struct outage *outage)
{
    struct survey *s = context;
    if (s->chooses_jobs && names_find(&s->nodes_of_jobs, outage->node) == NAMES_NONE)
        return;
    add_outage(&s->stats->before, outage);
    double hours = add_outage(&s->stats->period, outage);
    if (hours <= 0)
        return;
    VEC_EACH (week, s->stats->weeks)
        add_outage(week, outage);
    struct absent_node *node = NAMES_SLOT(&s->absent_names, s->absent, outage->node);
    if (!node->outages++)
        node->name = str_copy(&s->q->arena, outage->node);
    node->hours += hours;
    if (hours > node->longest) {
        node->longest = hours;
        node->reason = str_copy(&s->q->arena, outage->reason);
    }
}

/* Records often go further back than the logs that tell of drains. A log's first line may well come some hours in. */
static void add_node_time(struct span_stats *span, size_t nodes, int64_t told_since)
{
    if (told_since > span->until)
        return;
    int64_t since = told_since > span->since + DAY ? told_since : span->since;
    span->is_told = true;
    span->told_since = MAX(span->told_since, since);
    span->hours_in_all += (double)nodes * (double)(span->until - since) / HOUR;
}

/* The query must be narrowed to the cluster. Gives the number of its nodes whose outages the index would know of. */
static size_t survey_cluster(struct survey *s)
{
    struct query *q = s->q;
    struct stats *stats = s->stats;
    struct str cluster = q->clusters.at[0];
    int64_t since = stats->before.until ? stats->before.since : stats->period.since;
    query_jobs_to_count(q, MIN(since, q->filter.since), q->filter.until, on_job, s);
    struct names known = {0};
    store_node_names(q->store, cluster, &known);
    int64_t told_since = outages_each(q, cluster, since, stats->period.until, &known, on_outage, s);
    size_t count = 0;
    VEC_EACH (node, (s->chooses_jobs ? &s->nodes_of_jobs : &known)->all)
        count += told_since < TIME_MAX && query_passes_node(q, *node);
    add_node_time(&stats->period, count, told_since);
    add_node_time(&stats->before, count, told_since);
    VEC_EACH (week, stats->weeks)
        add_node_time(week, count, told_since);
    VEC_EACH (node, s->absent)
        *VEC_ADD(stats->nodes) = *node;
    s->absent.n = 0;
    names_release(&s->absent_names);
    names_release(&s->nodes_of_jobs);
    names_release(&known);
    return count;
}

static void set(struct span_stats *span, enum figure figure, enum lack lack, double part, double whole)
{
    span->lack[figure] = span->until ? lack : LACK_PERIOD;
    span->value[figure] = span->lack[figure] ? NAN : part / whole;
}

/* The first of the two that is one. */
static enum lack either(enum lack first, enum lack second)
{
    return first ? first : second;
}

static enum lack unless(bool have, enum lack lack)
{
    return have ? LACK_NOTHING : lack;
}

static void work_out(struct span_stats *span, const struct query *q, size_t nodes)
{
    const struct sums *sums = &span->sums;
    enum lack of_times = unless(!sums->ended || sums->node_hours > 0, LACK_RUN_TIMES);
    enum lack of_jobs = either(unless(sums->ended, LACK_JOBS), unless(sums_give_shares(sums), LACK_RECORDS));
    enum lack of_whole = either(unless(!filter_by_outcome(&q->filter), LACK_OTHER_JOBS), of_jobs);
    set(span, FIGURE_JOBS, LACK_NOTHING, sums->ended, 1);
    set(span, FIGURE_FAILED, LACK_NOTHING, sums->failed, 1);
    set(span, FIGURE_CANCELLED, LACK_NOTHING, sums->cancelled, 1);
    set(span, FIGURE_FAILED_SHARE, of_whole, sums->failed, sums->ended);
    set(span, FIGURE_NODE_HOURS, of_times, sums->node_hours, 1);
    set(span, FIGURE_RESULT_SHARE, either(of_whole, of_times), sums->completed_hours, sums->node_hours);
    set(span, FIGURE_LOST_SITE, of_times, sums->lost_by[FAULT_SITE], 1);
    set(span, FIGURE_LOST_USER, of_times, sums->lost_by[FAULT_USER], 1);
    set(span, FIGURE_LOST_UNKNOWN, of_times, sums->lost_by[FAULT_UNKNOWN], 1);
    set(span, FIGURE_GPU_HOURS_LOST, either(of_times, unless(q->saw_gpus, LACK_GPUS)), sums->gpu_hours_lost, 1);

    double all_hours = span->hours_in_all, in_service = all_hours - span->hours_out;
    enum lack of_states = either(unless(span->is_told, LACK_STATES), unless(nodes, LACK_NODES));
    enum lack of_outages = either(of_states, unless(span->outages, LACK_OUTAGES));
    set(span, FIGURE_NODES, of_states, (double)nodes, 1);
    set(span, FIGURE_AVAILABILITY, either(of_states, unless(all_hours > 0, LACK_PERIOD)), in_service, all_hours);
    set(span, FIGURE_OUTAGES, of_states, (double)span->outages, 1);
    set(span, FIGURE_MTBF, of_outages, in_service, (double)span->outages);
    set(span, FIGURE_MTTR, of_outages, span->hours_out, (double)span->outages);
}

static struct span_stats within_reach(const struct query *q, int64_t since, int64_t until)
{
    struct span_stats span = {.since = MAX(since, q->reach.first), .until = MIN(until, q->reach.latest)};
    return span.since <= span.until ? span : (struct span_stats){0};
}

/* Before whole months come as many months, and before any other period one of its length. */
static int64_t start_of_period_before(int64_t since, int64_t until)
{
    if (period_at(BY_MONTH, since).start != since || period_at(BY_MONTH, until).start != until)
        return since - (until - since);
    int64_t start = since;
    for (int64_t month = since; month < until && start > 0; month = period_at(BY_MONTH, month).end)
        start = period_at(BY_MONTH, start - 1).start;
    return start;
}

static void choose_spans(const struct query *q, struct stats *stats)
{
    const struct filter *f = &q->filter;
    stats->period = within_reach(q, f->since, f->until);
    if (!stats->period.until)
        return;
    if (f->since > q->reach.first) {
        int64_t start = start_of_period_before(f->since, MIN(f->until, MAX(q->now, q->reach.latest)));
        stats->before = within_reach(q, start, f->since);
        stats->before_is_short = (stats->before.since - start) * 10 > f->since - start;
    }
    for (int64_t start = stats->period.since; start < stats->period.until || !stats->weeks.n;) {
        int64_t end = period_at(BY_WEEK, start).end;
        *VEC_ADD(stats->weeks) = (struct span_stats){.since = start, .until = MIN(end, stats->period.until)};
        start = end;
    }
}

static int longest_out_first(const void *left, const void *right)
{
    const struct absent_node *a = left, *b = right;
    return a->hours != b->hours ? COMPARE(b->hours, a->hours) : str_compare_natural(a->name, b->name);
}

static void take_top_problems(const struct grouping *by_problem, struct stats *stats)
{
    size_t *order = grouping_costliest(by_problem, true);
    for (size_t i = 0; i < MIN(by_problem->sums.n, (size_t)TOP_FEW); i++) {
        struct str subject = str_copy(&by_problem->q->arena, str_from(by_problem->keys.all.at[order[i]], 1));
        struct str signature = problem_key_cut_signature(&subject);
        *VEC_ADD(stats->problems) = (struct costly_problem){signature, subject, by_problem->sums.at[order[i]]};
    }
    free(order);
}

void stats_make(struct query *q, struct stats *stats)
{
    struct survey s = {
        .q = q,
        .stats = stats,
        .by_week = {.q = q, .by = BY_WEEK},
        .by_problem = {.q = q},
        .chooses_jobs = filter_needs_jobs(&q->filter) || filter_by_outcome(&q->filter),
    };
    size_t nodes = 0;
    *stats = (struct stats){0};
    choose_spans(q, stats);
    const __auto_type all = q->clusters;
    q->clusters.n = 1;
    for (size_t i = 0; i < all.n && stats->period.until; i++) {
        q->clusters.at = &all.at[i];
        nodes += survey_cluster(&s);
    }
    q->clusters = all;

    work_out(&stats->period, q, nodes);
    work_out(&stats->before, q, nodes);
    VEC_EACH (week, stats->weeks) {
        week->sums = *grouping_sums(&s.by_week, str_of(period_at(BY_WEEK, week->since).name.text));
        work_out(week, q, nodes);
    }
    take_top_problems(&s.by_problem, stats);
    VEC_SORT(stats->nodes, longest_out_first);
    stats->nodes.n = MIN(stats->nodes.n, (size_t)TOP_FEW);
    grouping_release(&s.by_week);
    grouping_release(&s.by_problem);
    buf_release(&s.key);
    free(s.absent.at);
}

void stats_release(struct stats *stats)
{
    free(stats->weeks.at);
    free(stats->problems.at);
    free(stats->nodes.at);
}
