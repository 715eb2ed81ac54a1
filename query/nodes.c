#include "query/nodes.h"

#include <math.h>

#include "core/hostlist.h"

struct listing {
    struct query *q;
    struct outcome_table *table;
    struct node_list *list;
    size_t first_row; /* this cluster's rows are numbered as the table's nodes */
};

static struct node_row *row_for(struct listing *l, struct str name)
{
    size_t number = (size_t)(NAMES_SLOT(&l->table->node_names, l->table->nodes, name) - l->table->nodes.at);
    while (l->list->rows.n <= l->first_row + number) {
        struct str added = l->table->node_names.all.at[l->list->rows.n - l->first_row];
        *VEC_ADD(l->list->rows) =
            (struct node_row){.cluster = l->table->cluster, .name = str_copy(&l->q->arena, added)};
    }
    return &l->list->rows.at[l->first_row + number];
}

static void on_node(void *context, struct str name, const struct fact *facts, size_t count)
{
    struct listing *l = context;
    if (name.n && query_passes_node(l->q, name))
        row_for(l, name)->status = node_status_of(l->q, facts, count);
}

/* What the spell's jobs that began after `time` did. */
static struct track_record record_after(const struct outcome_table *c, const struct node_score *score, int64_t time,
                                        int64_t *first_failure)
{
    struct track_record after = {0};
    for (size_t i = score->job_count - score->spell_length; i < score->job_count; i++) {
        const struct outcome *job = &c->outcomes.at[score->jobs[i]];
        if (job->start < time)
            continue;
        if (job->counts && !after.failed++)
            *first_failure = job->end;
        after.jobs++;
    }
    after.expected = score->spell.expected / (double)score->spell.jobs * (double)after.jobs;
    return after;
}

/* Whether the jobs after a repair fit a healthy node far better than the node that it was. */
static bool ran_clean(const struct node_score *score, struct track_record after, double evidence)
{
    if (after.jobs >= score->spell.jobs || after.failed >= score->spell.failed)
        return false;
    double sick = MIN((double)(score->spell.failed - after.failed) / (double)(score->spell.jobs - after.jobs), 0.7);
    double well = MAX(score->spell.expected / (double)score->spell.jobs, 0.01);
    return sick > well && (double)after.failed * log(well / sick) +
                                  (double)(after.jobs - after.failed) * log((1 - well) / (1 - sick)) >
                              evidence;
}

/* Whether its last jobs before `time` were mostly failures: an earlier spell, which a repair ended for a while. */
static bool failed_before(const struct outcome_table *c, const struct node_score *score, int64_t time)
{
    size_t seen = 0, failed = 0;
    for (size_t i = score->job_count; i-- > 0 && seen < 2 * SPELL_FAILURES;) {
        const struct outcome *job = &c->outcomes.at[score->jobs[i]];
        if (job->end < time)
            seen++, failed += job->counts;
    }
    return failed >= SPELL_FAILURES;
}

static void follow_repairs(const struct outcome_table *c, const struct node_score *score, struct node_row *row,
                           int64_t *clean_since)
{
    int64_t failure = 0;
    for (size_t i = 0; i < row->status.changes; i++) {
        const struct node_change *change = &row->status.history[i];
        if (change->state != NODE_UP || (change->time <= score->since && !failed_before(c, score, change->time)))
            continue;
        struct track_record after = record_after(c, score, change->time - SECOND, &failure);
        row->cleared = ran_clean(score, after, 3);
        *clean_since = change->time;
        if (!row->cleared && (double)after.failed > after.expected)
            row->relapse = change->time, row->failed_again = failure;
    }
    /* Not every repair is logged; without one, it takes far more. */
    const struct outcome *latest = &c->outcomes.at[score->jobs[score->job_count - 1]];
    if (!row->cleared && ran_clean(score, record_after(c, score, latest->end - DAY, &failure), 14))
        row->cleared = true, *clean_since = latest->end - DAY;
}

static struct str drain_command(struct query *q, enum scheduler scheduler, const struct node_row *row,
                                const struct node_score *score)
{
    struct str reason = query_printf(q, "logq: %zu of %zu jobs failed", score->spell.failed, score->spell.jobs);
    if (scheduler == SCHEDULER_LSF)
        return query_printf(q, "badmin hclose -C '%s' %s", reason.p, row->name.p);
    if (scheduler == SCHEDULER_PBS || scheduler == SCHEDULER_TORQUE)
        return query_printf(q, "pbsnodes -o %s '%s' %s", scheduler == SCHEDULER_PBS ? "-C" : "-N", reason.p,
                            row->name.p);
    return query_printf(q, "scontrol update NodeName=%s State=DRAIN Reason='%s'", row->name.p, reason.p);
}

static void explain(struct listing *l, const struct node_score *score, struct node_row *row, enum scheduler scheduler)
{
    struct query *q = l->q;
    int64_t clean_since = 0;
    follow_repairs(l->table, score, row, &clean_since);
    row->suspect = !row->cleared;
    row->since = score->since;
    row->node_hours = score->node_hours;
    row->signature = str_copy(&q->arena, l->table->signatures.all.at[score->signature]);
    struct str users =
        score->users ? query_printf(q, ", from %zu user%s", score->users, score->users == 1 ? "" : "s") : STR("");
    struct str mostly = row->signature.n ? query_printf(q, "Top signature: %s.", row->signature.p)
                                         : STR("Nothing that was read says why.");
    struct str sequel = row->cleared
                            ? query_printf(q, " It has run clean since %s.", time_words(clean_since, TIME_MINUTES).text)
                        : row->relapse ? query_printf(q, " A relapse: it failed again %s after its return to service.",
                                                      span_words(row->failed_again - row->relapse).text)
                                       : STR("");
    row->why = query_printf(q, "%zu of %zu jobs failed since %s%s; the same work elsewhere would have lost %.1f. %s%s",
                            score->spell.failed, score->spell.jobs, time_words(score->since, TIME_MINUTES).text,
                            users.p, score->spell.expected, mostly.p, sequel.p);
    if (row->suspect && row->status.state <= NODE_UP)
        row->drain = drain_command(q, scheduler ? scheduler : row->status.scheduler, row, score);
}

static void list_cluster(struct query *q, struct str cluster, struct node_list *list)
{
    const struct filter *f = &q->filter;
    struct outcome_table table;
    struct blame blame;
    outcome_table_make(q, cluster, &table);
    incidents_find(q, &table, &list->incidents);
    blame_assign(&table, &blame);

    struct listing l = {q, &table, list, list->rows.n};
    size_t scored = table.nodes.n, kept = l.first_row;
    if (scored)
        row_for(&l, table.node_names.all.at[scored - 1]);
    store_nodes(q->store, cluster, q->filter_nodes.all.n == 1 ? q->filter_nodes.all.at : NULL, on_node, &l);
    for (size_t i = 0; i < table.nodes.n; i++) {
        struct node_row *row = &list->rows.at[l.first_row + i];
        if (!query_passes_node(q, row->name) ||
            (!table.nodes.at[i].passes && (filter_needs_jobs(f) || f->causes || f->signature.n)))
            continue;
        node_status_saw_start(&row->status, table.nodes.at[i].last_start);
        if (i < scored)
            row->record = blame.nodes[i].window, row->surprise = blame.nodes[i].surprise;
        if (i < scored && blame.nodes[i].guilty)
            explain(&l, &blame.nodes[i], row, table.nodes.at[i].scheduler);
        if (row->why.n || row->status.state > NODE_UP || f->nodes.n)
            row->ack = query_ack(q, row->name);
        list->rows.at[kept++] = *row;
    }
    list->rows.n = kept;
    blame_release(&blame);
    outcome_table_release(&table);
}

static int worst_first(const void *left, const void *right)
{
    const struct node_row *a = left, *b = right;
    const double x[] = {a->suspect, a->suspect ? a->surprise : 0, a->status.state > NODE_UP, a->cleared,
                        MAX((double)a->record.failed - a->record.expected, 0)};
    const double y[] = {b->suspect, b->suspect ? b->surprise : 0, b->status.state > NODE_UP, b->cleared,
                        MAX((double)b->record.failed - b->record.expected, 0)};
    for (size_t i = 0; i < ARRAY_LEN(x); i++)
        if (x[i] != y[i])
            return COMPARE(y[i], x[i]);
    int order = str_compare_natural(a->name, b->name);
    return order ? order : str_compare(a->cluster, b->cluster);
}

void node_list_make(struct query *q, struct node_list *list)
{
    *list = (struct node_list){0};
    VEC_EACH (cluster, q->clusters)
        list_cluster(q, *cluster, list);
    VEC_SORT(list->rows, worst_first);
}

void node_list_release(struct node_list *list)
{
    free(list->rows.at);
    free(list->incidents.all.at);
}

const struct node_row *node_list_find(const struct node_list *list, struct str cluster, struct str name)
{
    VEC_EACH (row, list->rows)
        if (str_eq(row->name, name) && str_eq(row->cluster, cluster))
            return row;
    return NULL;
}

struct ending {
    int64_t time;
    bool counts;
};

/* What a few nodes did, without a look at the others. */
struct own_record {
    VEC(struct ending) endings;
    int64_t last_start;
};

struct own_records {
    const struct query *q;
    struct own_record *of; /* numbered as the filter's nodes */
    const struct job *job;
};

static bool note_ending(void *context, struct str node)
{
    struct own_records *records = context;
    const struct job *job = records->job;
    size_t number = names_find(&records->q->filter_nodes, node);
    if (number == NAMES_NONE)
        return true;
    if (job_state_ended(job->state))
        *VEC_ADD(records->of[number].endings) = (struct ending){job->time, failure_counts(job)};
    if (!(job->flags & (JOB_UNTRUSTED | JOB_REQUEUED)))
        records->of[number].last_start = MAX(records->of[number].last_start, job->start);
    return true;
}

static void on_own_job(void *context, const struct job *job)
{
    struct own_records *records = context;
    records->job = job;
    hostlist_each(failure_counts(job) && job->culprit.n ? job->culprit : job->nodes, note_ending, records);
}

static int latest_first(const void *left, const void *right)
{
    const struct ending *a = left, *b = right;
    return a->time != b->time ? COMPARE(b->time, a->time) : COMPARE(b->counts, a->counts);
}

/* Whether any run of its latest jobs is bad enough to be a spell, with a margin for jobs that would be set aside. */
static bool may_be_suspect(struct own_record *own, struct track_record *record)
{
    bool may = false;
    VEC_SORT(own->endings, latest_first);
    VEC_EACH (ending, own->endings) {
        record->jobs++, record->failed += ending->counts;
        may |= record->failed >= SPELL_FAILURES && record->failed * 100 >= record->jobs * (SPELL_PERCENT - 3);
    }
    return may;
}

void node_list_of(struct query *q, struct str cluster, struct str hostlist, int64_t since, int64_t until,
                  struct node_list *list)
{
    struct query narrow = {q->store, q->rules, q->now,
                           .filter = {since, until, .nodes = hostlist, .clusters = cluster.n ? cluster : STR("-")},
                           .arena = q->arena};
    query_begin(&narrow);
    *list = (struct node_list){0};
    size_t count = narrow.filter_nodes.all.n;
    struct own_records records = {&narrow, xcalloc(count, sizeof *records.of), NULL};
    if (count)
        query_jobs(&narrow, since, until, false, on_own_job, &records);
    bool compare = false;
    for (size_t i = 0; i < count; i++) {
        struct node_row *row = VEC_ADD(list->rows);
        *row = (struct node_row){cluster, str_copy(&narrow.arena, narrow.filter_nodes.all.at[i]), .ack = {0}};
        row->status = node_status_find(&narrow, cluster, row->name);
        row->ack = query_ack(&narrow, row->name);
        node_status_saw_start(&row->status, records.of[i].last_start);
        compare |= may_be_suspect(&records.of[i], &row->record);
        free(records.of[i].endings.at);
    }
    free(records.of);
    if (compare) {
        struct node_list judged;
        node_list_make(&narrow, &judged);
        VEC_EACH (row, judged.rows)
            list->rows.at[names_find(&narrow.filter_nodes, row->name)] = *row;
        list->incidents = judged.incidents;
        free(judged.rows.at);
    }
    q->arena = narrow.arena;
    narrow.arena = (struct arena){0};
    query_release(&narrow);
}

size_t node_clusters(struct query *q, struct str node, struct str *cluster)
{
    size_t count = 0;
    VEC_EACH (each, q->clusters)
        if (store_knows_node(q->store, *each, node))
            *cluster = *each, count++;
    return count;
}

static void add_known(void *names, struct str node, const struct fact *facts, size_t count)
{
    (void)facts, (void)count;
    if (node.n)
        names_add(names, node);
}

void node_names(struct query *q, struct names *names)
{
    VEC_EACH (cluster, q->clusters) {
        store_node_names(q->store, *cluster, names);
        store_nodes(q->store, *cluster, NULL, add_known, names);
    }
}
