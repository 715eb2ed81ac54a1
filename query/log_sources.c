#include "query/log_sources.h"

#include "core/hostlist.h"

#define SKEW (5 * MINUTE) /* between two machines' clocks */

/* A log that has been quiet for a while, and the jobs that ran meanwhile. */
struct watch {
    size_t row;
    int64_t last, due;    /* it should have told of the jobs between these times */
    int64_t first_missed; /* 0 if none was */
    size_t jobs;
};

struct watches {
    VEC(struct watch) all;
};

struct survey {
    struct query *q;
    struct log_source_list *list;
    struct str cluster;
    size_t first_row;
    int64_t end, newest;
    int64_t earliest; /* of the watches' last lines */
    struct watches whole;
    struct names nodes;
    VEC(struct watches) of_node;
    VEC(int64_t) system_lines; /* each node's last */
    const struct job *job;
};

static size_t row_for(struct survey *s, struct str source)
{
    size_t row = s->first_row;
    while (row < s->list->rows.n && !str_eq(s->list->rows.at[row].source, source))
        row++;
    if (row == s->list->rows.n)
        *VEC_ADD(s->list->rows) = (struct log_source){.cluster = s->cluster,
                                                      .source = str_copy(&s->q->arena, source),
                                                      .first = TIME_MAX,
                                                      .ack = query_ack(s->q, source)};
    return row;
}

static void watch(struct survey *s, struct watches *watches, size_t row, int64_t last, int64_t due)
{
    *VEC_ADD(watches->all) = (struct watch){.row = row, .last = last, .due = due};
    s->earliest = MIN(s->earliest, last);
}

static bool is_last_of_its_source(const struct fact *fact, const struct fact *end)
{
    for (const struct fact *later = fact + 1; later < end; later++)
        if (later->kind == FACT_LOG_SPAN && str_eq(later->source, fact->source))
            return false;
    return true;
}

/* Of the logs that any node has, only the first is written all the time. */
static bool is_system_log(const struct source_info *source)
{
    return source == all_schedulers[SCHEDULER_UNKNOWN]->sources;
}

/* The time up to which a log must have told of all jobs; 0 for one that speaks only of trouble. */
static int64_t due_of(const struct survey *s, const struct source_info *source)
{
    if (is_system_log(source))
        return s->newest - DAY;
    return source && source->every_job ? s->newest - SOURCE_GRACE : 0;
}

/* A system log may be filtered down to a few lines a week. One node's quiet tells only where most nodes write hourly.
 */
static bool can_judge_nodes(const struct survey *s, const struct log_source *row)
{
    const struct source_info *source = source_find(row->source);
    if (!is_system_log(source))
        return true;
    size_t talking = 0, living = 0;
    VEC_EACH (last, s->system_lines) {
        talking += *last > row->last - HOUR;
        living += *last > row->last - 2 * SOURCE_PATIENCE;
    }
    return talking > 2 && talking * 2 > living;
}

static void on_node(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct survey *s = context;
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        if (fact->kind != FACT_LOG_SPAN)
            continue;
        size_t number = row_for(s, fact->source);
        struct log_source *row = &s->list->rows.at[number];
        row->first = MIN(row->first, fact->time);
        row->last = MAX(row->last, fact->time);
        if (!node.n || !is_last_of_its_source(fact, facts + count))
            continue;
        row->node_count++;
        const struct source_info *source = source_find(fact->source);
        int64_t due = due_of(s, source);
        if (is_system_log(source))
            *VEC_ADD(s->system_lines) = fact->time;
        if (source && (is_system_log(source) || source->role == LOG_OF_NODE_DAEMON) && fact->time < due)
            watch(s, NAMES_SLOT(&s->nodes, s->of_node, node), number, fact->time, due);
    }
}

static void note_missed(struct watches *watches, int64_t time)
{
    VEC_EACH (w, watches->all)
        if (time > w->last + SKEW && time <= w->due)
            w->first_missed = w->jobs++ ? MIN(w->first_missed, time) : time;
}

/* Only the node that runs the script is sure to log a job. */
static bool on_first_node(void *context, struct str node)
{
    struct survey *s = context;
    size_t number = names_find(&s->nodes, node);
    if (number != NAMES_NONE)
        note_missed(&s->of_node.at[number], s->job->start);
    return false;
}

static void on_job(void *context, const struct job *job)
{
    struct survey *s = context;
    if (job->flags & (JOB_UNTRUSTED | JOB_UNDATED) || job->time < s->end - 2 * SOURCE_PATIENCE)
        return;
    if (job_state_ended(job->state))
        note_missed(&s->whole, job->time);
    /* A job that was sent to a dead node, or moved on from one, proves nothing about that node's log. */
    s->job = job;
    if (s->nodes.all.n && job->start > s->earliest && job->state != JOB_NODE_FAIL && !(job->flags & JOB_REQUEUED))
        hostlist_each(job->nodes, on_first_node, s);
}

static bool has_lapsed(const struct survey *s, int64_t time)
{
    return time < s->end - SOURCE_PATIENCE;
}

static void gather_nodes(struct survey *s, size_t row, bool lapsed, struct silence *silence)
{
    VEC(struct str) names = {0};
    for (size_t i = 0; i < s->of_node.n; i++) {
        VEC_EACH (w, s->of_node.at[i].all) {
            if (w->row != row || !w->jobs || has_lapsed(s, w->first_missed) != lapsed ||
                query_ack(s->q, s->nodes.all.at[i]).until)
                continue;
            *VEC_ADD(names) = s->nodes.all.at[i];
            silence->since = MAX(silence->since, w->last);
            silence->jobs = MAX(silence->jobs, w->jobs);
        }
    }
    silence->nodes = query_fold(s->q, names.at, names.n);
    silence->node_count = names.n;
    free(names.at);
}

/* When every log of a cluster stops, no job is known to have been missed. */
static void note_stopped_cluster(struct survey *s)
{
    struct log_source *rows = s->list->rows.at, *newest = NULL;
    for (size_t i = s->first_row; i < s->list->rows.n; i++)
        newest = newest && newest->last >= rows[i].last ? newest : &rows[i];
    if (newest && newest->last < s->end - SOURCE_STALE && !s->list->stale)
        *(has_lapsed(s, newest->last) ? &newest->lapsed : &newest->silent) = (struct silence){.since = newest->last};
}

static void survey_cluster(struct query *q, struct str cluster, struct log_source_list *list)
{
    struct survey s = {.q = q,
                       .list = list,
                       .cluster = cluster,
                       .first_row = list->rows.n,
                       .end = query_last(q),
                       .newest = MIN(query_last(q), q->reach.latest),
                       .earliest = TIME_MAX};
    store_nodes(q->store, cluster, NULL, on_node, &s);
    for (size_t i = s.first_row; i < list->rows.n; i++) {
        const struct log_source *row = &list->rows.at[i];
        const struct source_info *source = source_find(row->source);
        int64_t due = due_of(&s, source);
        if (source && source->role != LOG_OF_NODE_DAEMON && row->last < due)
            watch(&s, &s.whole, i, row->last, due);
    }
    if (s.earliest < TIME_MAX)
        store_jobs(q->store, cluster,
                   &(struct scan){.since = MAX(s.earliest, s.end - 2 * SOURCE_PATIENCE), .until = s.end}, on_job, &s);

    for (size_t i = s.first_row; i < list->rows.n; i++) {
        if (!can_judge_nodes(&s, &list->rows.at[i]))
            continue;
        gather_nodes(&s, i, false, &list->rows.at[i].silent);
        gather_nodes(&s, i, true, &list->rows.at[i].lapsed);
    }
    VEC_EACH (w, s.whole.all) {
        struct log_source *row = &list->rows.at[w->row];
        if (w->jobs)
            *(has_lapsed(&s, w->first_missed) ? &row->lapsed : &row->silent) =
                (struct silence){.since = w->last, .jobs = w->jobs};
    }
    note_stopped_cluster(&s);

    VEC_EACH (watches, s.of_node)
        free(watches->all.at);
    free(s.of_node.at);
    free(s.whole.all.at);
    free(s.system_lines.at);
    names_release(&s.nodes);
}

static int by_name(const void *left, const void *right)
{
    const struct log_source *a = left, *b = right;
    int order = str_compare(a->cluster, b->cluster);
    return order ? order : str_compare(a->source, b->source);
}

void log_source_list_make(struct query *q, struct log_source_list *list)
{
    *list = (struct log_source_list){.stale = !q->reach.latest || q->reach.latest < query_last(q) - SOURCE_STALE};
    VEC_EACH (cluster, q->clusters)
        survey_cluster(q, *cluster, list);
    VEC_SORT(list->rows, by_name);
}

void log_source_list_release(struct log_source_list *list)
{
    free(list->rows.at);
}
