#include "query/timeline.h"

#include "core/hostlist.h"

#define SAME_MOMENT (2 * SECOND)

enum step_kind { STEP_SUBMITTED, STEP_STARTED, STEP_ENDED, STEP_REQUEUED };

struct step {
    enum step_kind kind;
    int64_t time;
    struct str nodes;
};

struct steps {
    VEC(struct step) all;
};

static void add_step(struct steps *steps, enum step_kind kind, int64_t time, struct str nodes)
{
    if (time)
        *VEC_ADD(steps->all) = (struct step){kind, time, nodes};
}

static int by_kind_then_time(const void *left, const void *right)
{
    const struct step *a = left, *b = right;
    if (a->kind != b->kind)
        return COMPARE(a->kind, b->kind);
    return a->time != b->time ? COMPARE(a->time, b->time) : str_compare(a->nodes, b->nodes);
}

static void gather_steps(const struct verdict *v, struct steps *steps)
{
    add_step(steps, STEP_SUBMITTED, v->job.submit, STR(""));
    add_step(steps, STEP_ENDED, v->job.end, STR(""));
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->flags & FACT_UNDATED)
            continue;
        if (fact->kind == FACT_START && fact->nodes.n)
            add_step(steps, STEP_STARTED, fact->time, fact->nodes);
        if (fact->kind == FACT_RECORD && fact->nodes.n)
            add_step(steps, STEP_STARTED, fact->start, fact->nodes);
        if (fact->kind == FACT_REQUEUE || (fact->kind == FACT_RECORD && fact->flags & FACT_REQUEUED))
            add_step(steps, STEP_REQUEUED, fact->time, STR(""));
    }
    VEC_SORT(steps->all, by_kind_then_time);
}

static struct str folded(struct query *q, struct str hostlist)
{
    struct names nodes = {0};
    hostlist_each(hostlist, host_add_to_names, &nodes);
    struct str shortest = nodes.all.n ? query_fold(q, nodes.all.at, nodes.all.n) : str_copy(&q->arena, hostlist);
    names_release(&nodes);
    return shortest;
}

static struct str step_text(struct query *q, const struct job *job, const struct step *step)
{
    switch (step->kind) {
    case STEP_SUBMITTED:
        return STR("submitted");
    case STEP_STARTED:
        return query_printf(q, "started on %s", folded(q, step->nodes).p);
    case STEP_REQUEUED:
        return STR("requeued");
    default:
        return query_printf(q, "ended as %s%s", job_state_names[job->state],
                            exit_clause(job->exit_code, job->signal).text);
    }
}

static void add_life(struct query *q, const struct job *job, const struct verdict *v, struct event_list *timeline)
{
    struct steps steps = {0};
    const struct step *kept = NULL;
    gather_steps(v, &steps);
    VEC_EACH (step, steps.all) {
        if (kept && kept->kind == step->kind && step->time - kept->time <= SAME_MOMENT)
            continue; /* several sources tell the same */
        kept = step;
        /* Within one second, the lines of evidence stand between a start and an end. */
        size_t order = step->kind <= STEP_STARTED ? step->kind : SIZE_MAX - STEP_REQUEUED + step->kind;
        *VEC_ADD(timeline->all) = (struct event){.time = step->time,
                                                 .cluster = job->cluster,
                                                 .node = str_copy(&q->arena, step->nodes),
                                                 .text = step_text(q, job, step),
                                                 .source = STR("scheduler"),
                                                 .job = job->id,
                                                 .server = job->server,
                                                 .count = 1,
                                                 .dated = true,
                                                 .order = order};
    }
    free(steps.all.at);
}

static bool only_repeats_the_end(const struct job *job, const struct evidence *e)
{
    return e->inferred && e->time == job->time && job->state > JOB_COMPLETED &&
           str_eq(e->signature, str_of(signature_of_exit(job->state, job->exit_code, job->signal, false)));
}

static int by_second(const void *left, const void *right)
{
    const struct event *a = left, *b = right;
    int64_t x = a->time / SECOND, y = b->time / SECOND;
    return x != y ? COMPARE(x, y) : COMPARE(a->order, b->order);
}

void timeline_make(struct query *q, const struct job *job, const struct verdict *v, struct event_list *timeline)
{
    *timeline = (struct event_list){0};
    add_life(q, job, v, timeline);
    VEC_EACH (e, v->evidence) {
        if (only_repeats_the_end(job, e))
            continue;
        struct event event = event_of_evidence(q, job, e);
        event.root = e - v->evidence.at == v->root;
        event.order = STEP_ENDED + (size_t)(e - v->evidence.at);
        *VEC_ADD(timeline->all) = event;
    }
    VEC_SORT(timeline->all, by_second);
    timeline->total = timeline->all.n;
}
