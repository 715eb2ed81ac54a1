/* faulty_nodes.c - nodes whose own logs call for a drain: one fault of their hardware, or another one time and again.
 */
#include "query/blame/searches.h"

enum {
    SAME_FAULT = 600,  /* seconds within which lines tell of one fault */
    BROKEN = 5,        /* failures running, after which the work is taken to fail by itself */
    FATAL_WITHIN = 120 /* seconds from a fault to the end of the job that it killed */
};

struct search {
    struct outcomes *table;
    VEC(struct outcome *) lines;
    double *faults; /* by symptom, on all nodes */
};

static int by_node_symptom_and_time(const void *left, const void *right, void *table)
{
    const struct outcome *a = *(struct outcome *const *)left, *b = *(struct outcome *const *)right;
    uint32_t node_a = nodes_of(table, a)[0], node_b = nodes_of(table, b)[0];
    if (node_a != node_b)
        return COMPARE(node_a, node_b);
    return a->symptom != b->symptom ? COMPARE(a->symptom, b->symptom) : COMPARE(a, b);
}

static bool is_alike(const struct search *s, size_t i, size_t j)
{
    const struct outcome *a = s->lines.at[i], *b = s->lines.at[j];
    return a->symptom == b->symptom && nodes_of(s->table, a)[0] == nodes_of(s->table, b)[0];
}

static bool is_new_fault(const struct search *s, size_t i)
{
    return !i || !is_alike(s, i - 1, i) || s->lines.at[i]->end - s->lines.at[i - 1]->end > SAME_FAULT;
}

static bool calls_for_drain(const struct search *s, uint32_t number, size_t faults)
{
    const struct symptom *symptom = &s->table->symptoms.at[number];
    if (symptom->is_fault && (symptom->cause == CAUSE_HARDWARE || symptom->cause == CAUSE_GPU_FAULT))
        return true;
    if (symptom->cause == CAUSE_OUT_OF_MEMORY || symptom->cause == CAUSE_DAEMON_COMMS) /* jobs can bring these about */
        return false;
    double elsewhere = (s->faults[number] - (double)faults) / (double)MAX(s->table->nodes.all.n - 1, 1U);
    return faults >= 3 && (double)faults >= 2 + 10 * elsewhere;
}

/* The job died of the fault if its cause says so, or if it ended just after one, whatever it printed. */
static bool is_victim(const struct search *s, const struct outcome *job, size_t from, size_t to)
{
    const struct symptom *own = symptom_of(s->table, job), *fault = symptom_of(s->table, s->lines.at[from]);
    if (own->signature == fault->signature)
        return true;
    while (to - from > 1) { /* to the last line before the job's end */
        size_t middle = (from + to) / 2;
        *(s->lines.at[middle]->end <= job->end + 1 ? &from : &to) = middle;
    }
    int32_t time = s->lines.at[from]->end;
    if (time > job->end + 1 || cause_is_limit(own->cause))
        return false;
    if (own->cause == fault->cause)
        return own->prior == FAULT_SITE || time >= job->start;
    return time >= job->start && job->end - time <= FATAL_WITHIN && own->cause != CAUSE_ENVIRONMENT &&
           job->repeats < BROKEN;
}

static void convict(struct search *s, size_t from, size_t to, size_t faults)
{
    struct outcomes *t = s->table;
    const struct outcome *first = s->lines.at[from];
    struct lead lead = {.kind = TROUBLE_FAULTY_NODE,
                        .start = first->end,
                        .end = s->lines.at[to - 1]->end,
                        .node = nodes_of(t, first)[0],
                        .symptom = first->symptom,
                        .proof.surprise = (double)faults};
    uint32_t number = outcomes_add_lead(t, lead);
    for (size_t i = from; i < to; i++)
        if (is_new_fault(s, i))
            s->lines.at[i]->lead = number;
    for (uint32_t i = 0; i < list_length(t->of_node, lead.node); i++) {
        struct outcome *job = list_item(t, t->of_node, lead.node, i);
        if (job->kind == OUTCOME_FAILURE && !job->lead && is_victim(s, job, from, to))
            job->lead = number;
    }
}

void find_faulty_nodes(struct outcomes *table)
{
    struct search s = {.table = table, .faults = xcalloc(table->symptoms.n, sizeof(double))};
    VEC_EACH (line, table->lines)
        if (!(*line)->lead)
            *VEC_ADD(s.lines) = *line;
    if (s.lines.n)
        qsort_r(s.lines.at, s.lines.n, sizeof *s.lines.at, by_node_symptom_and_time, table);
    for (size_t i = 0; i < s.lines.n; i++)
        s.faults[s.lines.at[i]->symptom] += is_new_fault(&s, i);
    for (size_t from = 0, to = 0; from < s.lines.n; from = to) {
        size_t faults = 0;
        for (; to < s.lines.n && is_alike(&s, from, to); to++)
            faults += is_new_fault(&s, to);
        if (calls_for_drain(&s, s.lines.at[from]->symptom, faults))
            convict(&s, from, to, faults);
    }
    free(s.lines.at);
    free(s.faults);
}
