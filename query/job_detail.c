#include "query/job_detail.h"

#include "core/hostlist.h"
#include "ingest/output/output_paths.h"

const char *const source_kind_names[SOURCE_KINDS] = {"scheduler events", "job records", "node log", "output"};
const char *const source_state_names[4] = {"not read", "missing", "denied", "read"};

struct telling {
    struct query *q;
    struct job_detail *detail;
    struct job_id alias; /* of the latest use that is a raw id */
    int64_t alias_time;
};

static void add_step(struct telling *t, int64_t time, struct str node, struct str text)
{
    const struct job *job = &t->detail->job;
    VEC_EACH (known, t->detail->timeline.all) /* several sources tell the same */
        if (!known->signature.n && llabs(known->time - time) <= 2 * SECOND &&
            str_eq(str_head(known->text, 7), str_head(text, 7)))
            return;
    if (time)
        *VEC_ADD(t->detail->timeline.all) = (struct event){time,    job->cluster, str_copy(&t->q->arena, node),
                                                           {0},     text,         STR("scheduler"),
                                                           job->id, job->server,  1,
                                                           true,    false,        0};
}

static void note_source(struct job_detail *detail, const struct fact *fact)
{
    enum source_state *output = &detail->sources[SOURCE_OUTPUT];
    enum source_state state = fact->flags & FACT_DENIED    ? SOURCE_DENIED
                              : fact->flags & FACT_MISSING ? SOURCE_MISSING
                                                           : SOURCE_READ;
    if (fact->kind == FACT_OUTPUT)
        *output = MAX(*output, state);
    else if (fact->kind == FACT_RECORD && !(fact->flags & FACT_UNTRUSTED))
        detail->sources[SOURCE_ACCOUNTING] = SOURCE_READ;
    else if ((fact->kind == FACT_LAUNCH && all_schedulers[fact->scheduler]->nodes_log_launches) ||
             (fact->kind == FACT_LINE && str_is(fact->source, "slurmd")))
        detail->sources[SOURCE_NODE] = SOURCE_READ;
    else if (fact->kind < FACT_RECORD)
        detail->sources[SOURCE_SCHEDULER] = SOURCE_READ;
}

static void add_life(struct telling *t, const struct verdict *v)
{
    struct query *q = t->q;
    const struct job *job = &t->detail->job;
    add_step(t, job->submit, STR(""), STR("submitted"));
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        note_source(t->detail, fact);
        if (fact->flags & FACT_UNDATED)
            continue;
        if ((fact->kind == FACT_START || fact->kind == FACT_RECORD) && fact->nodes.n)
            add_step(t, fact->kind == FACT_START ? fact->time : fact->start, fact->nodes,
                     query_printf(q, "started on %.*s", STR_ARG(fact->nodes)));
        if (fact->kind == FACT_REQUEUE || (fact->kind == FACT_RECORD && fact->flags & FACT_REQUEUED))
            add_step(t, fact->time, STR(""), STR("requeued"));
    }
}

static int by_time(const void *left, const void *right)
{
    const struct event *a = left, *b = right;
    int64_t x = a->time / SECOND, y = b->time / SECOND;
    return x != y ? COMPARE(x, y) : COMPARE(a->order, b->order);
}

/* A recorded path as one can open it, if enough is known for that. */
static struct str filled_in(struct query *q, const struct verdict *v, char stream, struct str recorded)
{
    struct str path = recorded.n && v->job.user.n ? output_path(v, stream, v->job.user, STR(""), &q->arena) : STR("");
    return path.n ? path : str_copy(&q->arena, recorded);
}

static void tell(void *context, const struct verdict *v)
{
    struct telling *t = context;
    struct query *q = t->q;
    struct job_detail *s = t->detail;
    s->raw_id = v->raw_id, s->attempts = v->attempts;
    s->time_limit = v->time_limit, s->memory_limit = v->memory_limit, s->memory_used = v->memory_used;
    s->workdir = str_copy(&q->arena, v->workdir);
    s->stdout_path = filled_in(q, v, 'o', v->stdout_path);
    s->stderr_path = filled_in(q, v, 'e', v->stderr_path);
    add_life(t, v);
    VEC_EACH (e, v->evidence) {
        bool root = e - v->evidence.at == v->root;
        struct event event = event_of_evidence(q, &s->job, e);
        event.root = root;
        if (root)
            s->rule = e->clue.rule, s->root_text = event.text,
            s->root_node = s->job.culprit.n ? s->job.culprit : event.node;
        if (!e->inferred || !str_starts(e->text, "the job"))
            *VEC_ADD(s->timeline.all) = event;
    }
    const struct job *job = &s->job;
    add_step(
        t, job->end, STR(""),
        query_printf(q, "ended as %s%s", job_state_names[job->state], exit_clause(job->exit_code, job->signal).text));
    VEC_EACH (event, s->timeline.all)
        event->order =
            str_is(event->text, "requeued") && !event->signature.n ? SIZE_MAX : (size_t)(event - s->timeline.all.at);
    VEC_SORT(s->timeline.all, by_time);
    s->timeline.total = s->timeline.all.n;
}

static void find_alias(void *context, const struct verdict *v)
{
    struct telling *t = context;
    if (v->alias.number && v->job.time >= MAX(t->alias_time, t->q->filter.since) && v->job.time <= t->q->filter.until)
        t->alias = v->alias, t->alias_time = v->job.time;
}

/* Chooses the latest job of the list that has the id, or failing that any. */
static enum job_detail_result choose(const struct job_list *list, struct job_id id, struct job_detail *detail,
                                     struct arena *arena)
{
    size_t chosen = 0, uses = 0;
    for (size_t i = list->refs.n; i-- > 0;) {
        if (!str_eq(job_list_at(list, i).cluster, job_list_at(list, 0).cluster))
            return DETAIL_IN_SEVERAL_CLUSTERS;
        if (job_id_compare(job_list_at(list, i).id, id) == 0)
            chosen = i, uses++;
    }
    if (!list->refs.n)
        return DETAIL_NO_SUCH_JOB;
    struct job job = job_list_at(list, chosen);
    detail->job = job_copy(arena, &job);
    detail->other_uses = uses - (uses > 0);
    return DETAIL_FOUND;
}

static void list_jobs(struct query *q, struct job_id id, struct job_list *list)
{
    struct filter asked = q->filter;
    q->filter.job = id;
    job_list_make(q, false, list);
    q->filter = asked;
}

enum job_detail_result job_detail_make(struct query *q, struct job_id id, struct job_detail *detail)
{
    struct telling t = {.q = q, .detail = detail};
    struct job_list list;
    *detail = (struct job_detail){0};
    list_jobs(q, id, &list);
    VEC_EACH (cluster, q->clusters)
        if (id.form == JOB_PLAIN)
            store_verdicts(q->store, *cluster, id, find_alias, &t);
    struct job latest = list.refs.n ? job_list_at(&list, 0) : (struct job){0};
    bool is_array = id.form == JOB_PLAIN && latest.id.form != JOB_PLAIN;
    if (t.alias.number && !is_array && t.alias_time > latest.time) {
        job_list_release(&list);
        list_jobs(q, t.alias, &list);
    }
    enum job_detail_result result = choose(&list,
                                           t.alias.number && (is_array || t.alias_time > latest.time) ? t.alias
                                           : is_array                                                 ? latest.id
                                                                                                      : id,
                                           detail, &q->arena);
    if (is_array)
        detail->tasks = list;
    else
        job_list_release(&list);
    if (result != DETAIL_FOUND)
        return result;

    const struct job *job = &detail->job;
    query_verdict(q, job, tell, &t);
    detail->stuck_on = job_stuck_on(q, job);
    if (job->nodes.n && (failure_counts(job) || detail->stuck_on.n))
        node_list_of(q, job->cluster, job->nodes, MAX(job->time - 5 * DAY, 0), MIN(job->time + 2 * DAY, TIME_MAX),
                     &detail->nodes);
    return DETAIL_FOUND;
}

void job_detail_release(struct job_detail *detail)
{
    free(detail->timeline.all.at);
    node_list_release(&detail->nodes);
    job_list_release(&detail->tasks);
}
