#include "query/hardware.h"

#include "core/hostlist.h"
#include "query/devices.h"
#include "query/outages.h"

#define SAME_FAULT (10 * MINUTE) /* lines that follow each other so closely tell of one */
#define DRAIN_FOLLOWS (3 * DAY)  /* a fault at most so long before a drain is taken for its reason */

struct row_numbers {
    VEC(size_t) all;
};

/* One cluster's part of a list. */
struct survey {
    struct query *q;
    struct hardware_list *list;
    struct str cluster;
    bool by_jobs; /* the filter asks about jobs, so it chooses the nodes on which they ran */
    struct names chosen, nodes, signatures;
    VEC(struct row_numbers) of_node; /* numbered as `nodes` */
    struct buf text;
    const struct job *job;
};

static bool is_chosen(const struct survey *s, struct str node)
{
    return node.n && query_passes_node(s->q, node) && (!s->by_jobs || names_find(&s->chosen, node) != NAMES_NONE);
}

static struct device_row *row_for(struct survey *s, struct str node, struct str device)
{
    struct row_numbers *numbers = NAMES_SLOT(&s->nodes, s->of_node, node);
    VEC_EACH (number, numbers->all)
        if (str_eq(s->list->rows.at[*number].device, device))
            return &s->list->rows.at[*number];
    *VEC_ADD(numbers->all) = s->list->rows.n;
    struct device_row *row = VEC_ADD(s->list->rows);
    *row = (struct device_row){.cluster = s->cluster,
                               .node = str_copy(&s->q->arena, node),
                               .device = str_copy(&s->q->arena, device),
                               .signature = STR(""),
                               .first = TIME_MAX};
    return row;
}

static void add_entry(struct survey *s, struct device_row *row, struct dossier_entry entry)
{
    if (entry.kind != ENTRY_BACK) {
        row->first = MIN(row->first, entry.time);
        row->last = MAX(row->last, entry.time);
    }
    if (!s->q->filter.nodes.n)
        return;
    s->text.n = 0;
    add_impersonal(&s->text, entry.text);
    entry.text = str_copy(&s->q->arena, buf_str(&s->text));
    *VEC_ADD(row->dossier) = entry;
}

static bool is_of_hardware(const struct rule *rule)
{
    return rule && !rule->muted &&
           (rule->cause == CAUSE_HARDWARE || rule->cause == CAUSE_GPU_FAULT ||
            (rule->cause == CAUSE_INTERCONNECT && rule->flags & RULE_FAULT));
}

static bool passes_line(const struct filter *f, const struct rule *rule, struct str signature)
{
    return (!f->causes || f->causes >> rule->cause & 1) && (!f->faults || f->faults >> FAULT_SITE & 1) &&
           (!f->signature.n || str_eq(f->signature, signature));
}

static void on_line(void *context, const struct fact *line)
{
    struct survey *s = context;
    const struct rule *rule = ruleset_find(s->q->rules, line->signature);
    if (!is_of_hardware(rule) || line->flags & FACT_UNTRUSTED || !passes_line(&s->q->filter, rule, line->signature) ||
        !is_chosen(s, line->nodes))
        return;
    s->text.n = 0;
    device_of_line(&s->text, line->text);
    struct device_row *row = row_for(s, line->nodes, buf_str(&s->text));
    bool is_fault = rule->role == ROLE_ROOT;
    int64_t *last = is_fault ? &row->last_fault : &row->last_warning;
    if (line->time - *last > SAME_FAULT) {
        *(is_fault ? &row->faults : &row->warnings) += 1;
        if (is_fault)
            *VEC_ADD(row->fault_times) = line->time;
        if (is_fault || !row->faults)
            row->signature = str_of(rule->id);
    }
    *last = line->time;
    if (is_fault)
        names_add(&s->signatures, line->signature);
    add_entry(s, row, (struct dossier_entry){.time = line->time, .text = line->text, .repeats = (size_t)line->count});
}

/* How many of its faults had begun by then. */
static size_t faults_until(const struct device_row *row, int64_t time)
{
    size_t low = 0, high = row->fault_times.n;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (row->fault_times.at[middle] <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The node's device with the latest fault between these times, or NULL. */
static struct device_row *last_to_fail(const struct survey *s, struct str node, int64_t since, int64_t until)
{
    size_t number = names_find(&s->nodes, node);
    struct device_row *found = NULL;
    if (number == NAMES_NONE)
        return NULL;
    VEC_EACH (each, s->of_node.at[number].all) {
        struct device_row *row = &s->list->rows.at[*each];
        size_t count = faults_until(row, until);
        if (count && row->fault_times.at[count - 1] >= since) {
            since = row->fault_times.at[count - 1];
            found = row;
        }
    }
    return found;
}

static void on_outage(void *context, const struct outage *outage)
{
    struct survey *s = context;
    const struct filter *f = &s->q->filter;
    if (!is_chosen(s, outage->node))
        return;
    struct device_row *row = last_to_fail(s, outage->node, outage->start - DRAIN_FOLLOWS, outage->start + SAME_FAULT);
    if (!row && !f->causes && !f->signature.n && (!f->faults || f->faults >> FAULT_SITE & 1)) {
        s->text.n = 0;
        device_of_reason(&s->text, outage->reason);
        row = s->text.n ? row_for(s, outage->node, buf_str(&s->text)) : NULL;
    }
    if (!row)
        return;
    row->drains++;
    row->downtime_hours += (double)(outage->end - outage->start) / HOUR;
    /* Each repair that a fault, or a drain for the same part, follows. */
    row->repeats += row->faults ? faults_until(row, outage->end) < row->faults : row->drains > 1;
    add_entry(s, row, (struct dossier_entry){.time = outage->start, .kind = ENTRY_OUT, .text = outage->reason});
    if (outage->end < query_last(s->q))
        add_entry(s, row, (struct dossier_entry){.time = outage->end, .kind = ENTRY_BACK});
}

static bool charge_job(void *context, struct str node)
{
    struct survey *s = context;
    struct device_row *row = last_to_fail(s, node, 0, s->job->time + SECOND);
    if (row)
        row->jobs++;
    return !row;
}

static void on_failed_job(void *context, const struct job *job)
{
    struct survey *s = context;
    s->job = job;
    if (job->time < s->q->filter.since || job->time > s->q->filter.until || !job_ended_badly(job))
        return;
    const struct trouble *spell = fault_of(s->q, job).spell;
    if (names_find(&s->signatures, job->signature) != NAMES_NONE)
        hostlist_each(job->culprit.n ? job->culprit : job->nodes, charge_job, s);
    else if (spell && names_find(&s->signatures, spell->signature) != NAMES_NONE)
        charge_job(s, spell->node);
}

static void choose_nodes_of(void *context, const struct job *job)
{
    struct survey *s = context;
    if (str_eq(job->cluster, s->cluster))
        hostlist_each(job->nodes, host_add_to_names, &s->chosen);
}

static void survey_cluster(struct query *q, struct str cluster, struct hardware_list *list)
{
    const struct filter *f = &q->filter;
    struct survey s = {.q = q, .list = list, .cluster = cluster, .by_jobs = filter_needs_jobs(f) || f->problem.n};
    struct names known = {0};
    if (s.by_jobs)
        query_jobs(q, f->since, f->until, false, choose_nodes_of, &s);
    store_lines(q->store, cluster, q->filter_nodes.all.n == 1 ? q->filter_nodes.all.at : NULL, f->since, f->until,
                (struct sink){on_line, &s});
    if (s.signatures.all.n) {
        s.text.n = 0;
        VEC_EACH (node, s.nodes.all)
            buf_printf(&s.text, "%s%s", s.text.n ? "," : "", node->p);
        struct scan scan = {.since = f->since, .until = f->until, .nodes = buf_str(&s.text)};
        store_jobs(q->store, cluster, &scan, on_failed_job, &s);
    }
    outages_each(q, cluster, query_first(q), query_last(q), &known, on_outage, &s);
    VEC_EACH (numbers, s.of_node)
        free(numbers->all.at);
    free(s.of_node.at);
    buf_release(&s.text);
    names_release(&known);
    names_release(&s.chosen);
    names_release(&s.nodes);
    names_release(&s.signatures);
}

static int by_time(const void *left, const void *right)
{
    const struct dossier_entry *a = left, *b = right;
    if (a->time != b->time)
        return COMPARE(a->time, b->time);
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : str_compare(a->text, b->text);
}

static int worst_first(const void *left, const void *right)
{
    const struct device_row *a = left, *b = right;
    const size_t x[] = {a->repeats, a->faults, a->drains, a->warnings};
    const size_t y[] = {b->repeats, b->faults, b->drains, b->warnings};
    for (size_t i = 0; i < ARRAY_LEN(x); i++)
        if (x[i] != y[i])
            return COMPARE(y[i], x[i]);
    int order = str_compare_natural(a->node, b->node);
    if (!order)
        order = str_compare(a->cluster, b->cluster);
    return order ? order : str_compare(a->device, b->device);
}

void hardware_list_make(struct query *q, struct hardware_list *list)
{
    *list = (struct hardware_list){0};
    VEC_EACH (cluster, q->clusters)
        survey_cluster(q, *cluster, list);
    VEC_EACH (row, list->rows)
        VEC_SORT(row->dossier, by_time);
    VEC_SORT(list->rows, worst_first);
}

void hardware_list_release(struct hardware_list *list)
{
    VEC_EACH (row, list->rows) {
        free(row->dossier.at);
        free(row->fault_times.at);
    }
    free(list->rows.at);
}
