#include "query/events.h"

#include "core/hostlist.h"
#include "query/jobs.h"

#define EVENT_TEXTS(X) X(cluster) X(node) X(signature) X(text) X(source) X(server)

struct listing {
    struct query *q;
    struct regex *grep;
    struct spool *found;
    const struct job *job;
    bool one_a_job; /* for examples */
};

/* Gives whether it passes the filter. */
static bool offer(struct listing *l, const struct event *event)
{
    const struct query *q = l->q;
    if (q->filter.signature.n ? !str_eq(q->filter.signature, event->signature)
                              : ruleset_mutes(q->rules, event->signature))
        return false;
    if (l->grep && !regex_find(l->grep, event->text, 0, NULL))
        return false;
    struct buf *out = spool_add(l->found, event->time, false);
    if (!out)
        return true;
#define PACK(name) pack_str(out, event->name);
    EVENT_TEXTS(PACK)
    pack_int(out, event->job.number);
    pack_int(out, event->job.task);
    pack_uint(out, event->job.form);
    pack_int(out, event->count);
    pack_uint(out, event->dated);
    pack_uint(out, event->root);
    pack_uint(out, event->outlived);
    return true;
}

struct event events_at(const struct spool *found, size_t i)
{
    struct unpack in = spool_row(found, i);
    struct event event = {.time = found->refs[i].time};
#define UNPACK(name) event.name = unpack_str(&in);
    EVENT_TEXTS(UNPACK)
    event.job.number = unpack_int(&in);
    event.job.task = (int32_t)unpack_int(&in);
    event.job.form = (enum job_form)unpack_uint(&in);
    event.count = unpack_int(&in);
    event.dated = unpack_uint(&in);
    event.root = unpack_uint(&in);
    event.outlived = unpack_uint(&in);
    return event;
}

static struct event event_copy(struct query *q, struct event event)
{
#define COPY(name) event.name = str_copy(&q->arena, event.name);
    EVENT_TEXTS(COPY)
    return event;
}

static struct event evidence_as_event(const struct job *job, const struct evidence *e)
{
    return (struct event){
        .time = e->time,
        .cluster = job->cluster,
        .node = e->node.n || hostlist_count(job->nodes) != 1 ? e->node : job->nodes,
        .signature = e->signature,
        .text = e->text,
        .source = e->source,
        .job = job->id,
        .server = job->server,
        .count = e->count,
        .dated = e->dated,
        .outlived = e->outlived,
    };
}

struct event event_of_evidence(struct query *q, const struct job *job, const struct evidence *e)
{
    return event_copy(q, evidence_as_event(job, e));
}

static void on_verdict(void *context, const struct verdict *verdict)
{
    struct listing *l = context;
    const struct filter *filter = &l->q->filter;
    VEC_EACH (e, verdict->evidence) {
        struct event event = evidence_as_event(l->job, e);
        event.root = e - verdict->evidence.at == verdict->root;
        if (!event.root && (e->inferred || (l->one_a_job && filter->problem.n)))
            continue;
        /* A node's fault is listed as the node's line, unless those are filtered out. */
        if (e->clue.node_fault && !filter_needs_jobs(filter))
            continue;
        if (offer(l, &event) && l->one_a_job)
            return;
    }
}

static void on_job(void *context, const struct job *job)
{
    struct listing *l = context;
    l->job = job;
    if (job->signature.n || job->others.n)
        query_verdict(l->q, job, on_verdict, l);
}

static void on_line(void *context, const struct fact *line)
{
    struct event event = {
        .time = line->time,
        .cluster = line->cluster,
        .node = line->nodes,
        .signature = line->signature,
        .text = line->text,
        .source = line->source,
        .count = 1,
        .dated = !(line->flags & FACT_UNDATED),
    };
    offer(context, &event);
}

void events_find(struct query *q, struct regex *grep, size_t limit, struct spool *found)
{
    struct listing l = {.q = q, .grep = grep, .found = found};
    *found = (struct spool){.limit = limit};
    query_jobs(q, q->filter.since, q->filter.until, false, on_job, &l);
    query_lines(q, q->filter.since, q->filter.until, (struct sink){on_line, &l});
    spool_finish(found);
}

void event_examples(struct query *q, size_t count, struct event_list *list)
{
    enum { JOBS_TRIED = 200 }; /* a victim has no line of the signature that it takes */
    struct spool found = {.limit = count};
    struct listing l = {.q = q, .found = &found, .one_a_job = true};
    struct job_list jobs;
    job_list_choose(q, (struct job_choice){.limit = MAX(count, (size_t)JOBS_TRIED)}, &jobs);
    for (size_t i = 0; i < jobs.refs.n && found.total < count; i++) {
        struct listed_job entry = job_list_entry(&jobs, i);
        if (!entry.fault.inherited)
            on_job(&l, &entry.job);
    }
    job_list_release(&jobs);
    query_lines(q, q->filter.since, q->filter.until, (struct sink){on_line, &l});
    spool_finish(&found);
    *list = (struct event_list){.total = found.total};
    for (size_t i = 0; i < found.n; i++)
        *VEC_ADD(list->all) = event_copy(q, events_at(&found, i));
    spool_release(&found);
}
