#include "query/query.h"

#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/hostlist.h"
#include "diagnose/problem.h"

static void note_first(void *context, const struct job *job)
{
    struct reach *reach = context;
    if (job->time)
        reach->first = MIN(reach->first, job->time);
}

void query_begin(struct query *q)
{
    const struct store_info *info = store_info(q->store);
    VEC_EACH (cluster, info->clusters.all)
        if (!q->filter.clusters.n || str_listed(q->filter.clusters, cluster->n ? *cluster : STR("-")))
            *VEC_ADD(q->clusters) = str_copy(&q->arena, *cluster);
    q->reach = info->reach;
    if (!q->reach.latest) { /* the index holds only outputs */
        q->reach.first = q->reach.latest = q->reach.latest_undated;
        VEC_EACH (cluster, q->clusters)
            store_jobs(q->store, *cluster, &(struct scan){.until = q->reach.latest}, note_first, &q->reach);
    }
    q->reach.first = MIN(MAX(q->reach.first, info->horizon), q->reach.latest);
    hostlist_each(q->filter.nodes, host_add_to_names, &q->filter_nodes);

    /* A user may be asked for by uid, and the rows may know the name. */
    for (struct str users = q->filter.users; users.n;) {
        struct str user = str_cut(&users, ',');
        VEC_EACH (cluster, q->clusters)
            q->filter.users =
                query_printf(q, "%.*s,%.*s", STR_ARG(q->filter.users), STR_ARG(query_user(q, *cluster, user)));
    }
}

static void cache_release(struct query_cache *cache)
{
    if (cache->data)
        cache->release(cache->data);
}

void query_release(struct query *q)
{
    cache_release(&q->faults);
    cache_release(&q->node_statuses);
    arena_release(&q->arena);
    free(q->clusters.at);
    free(q->uid_names.at);
    names_release(&q->filter_nodes);
    names_release(&q->uids);
}

struct str query_printf(struct query *q, const char *format, ...)
{
    va_list args, again;
    va_start(args, format);
    va_copy(again, args);
    size_t length = (size_t)vsnprintf(NULL, 0, format, args);
    char *text = arena_alloc(&q->arena, length + 1);
    vsnprintf(text, length + 1, format, again);
    va_end(again);
    va_end(args);
    return (struct str){text, length};
}

struct str query_fold(struct query *q, struct str *nodes, size_t count)
{
    struct buf folded = {0};
    hostlist_fold(&folded, nodes, count);
    return buf_move(&q->arena, &folded);
}

struct str query_user(struct query *q, struct str cluster, struct str user)
{
    int64_t uid = user.n && is_digit(user.p[0]) ? str_number(user, -1) : -1;
    if (uid < 0)
        return user;
    uint64_t key = (uint64_t)uid ^ (cluster.n ? str_hash(cluster, 0) : 0);
    struct str *name = NAMES_SLOT(&q->uids, q->uid_names, ((struct str){(const char *)&key, sizeof key}));
    if (!name->n) {
        struct str known = store_user_name(q->store, cluster, uid);
        *name = str_copy(&q->arena, known.n ? known : user);
    }
    return *name;
}

bool filter_needs_jobs(const struct filter *f)
{
    return f->users.n || f->accounts.n || f->partitions.n || f->name.n || f->job.number || f->states || f->qos.n ||
           f->problem.n || f->faults;
}

static bool filter_by_cause(const struct filter *f)
{
    return f->causes || f->signature.n || f->problem.n || f->faults;
}

bool filter_by_outcome(const struct filter *f)
{
    return f->states || filter_by_cause(f);
}

bool query_passes_node(const struct query *q, struct str node)
{
    return !q->filter.nodes.n || names_find(&q->filter_nodes, node) != NAMES_NONE;
}

static bool is_elsewhere(void *q, struct str node)
{
    return !query_passes_node(q, node);
}

static bool passes_nodes(const struct query *q, struct str nodes)
{
    if (q->filter_nodes.all.n == 1)
        return hostlist_has(nodes, q->filter_nodes.all.at[0]);
    return !hostlist_each(nodes, is_elsewhere, (void *)q);
}

static bool passes_name(struct str pattern, struct str name)
{
    char text[1100];
    snprintf(text, sizeof text, "%.*s", STR_ARG(name));
    return str_eq(pattern, name) || fnmatch(pattern.p, text, 0) == 0;
}

static bool allows(struct str list, struct str item)
{
    return !list.n || (item.n && str_listed(list, item));
}

static bool passes_id(struct job_id wanted, const struct job *job)
{
    if (job->flags & JOB_STRAY)
        return false;
    return wanted.form == JOB_PLAIN ? wanted.number == job->id.number : job_id_compare(wanted, job->id) == 0;
}

static bool passes_record(const struct query *q, const struct job *job)
{
    const struct filter *f = &q->filter;
    return (!f->states || f->states >> job->state & 1) && (!f->nodes.n || passes_nodes(q, job->nodes)) &&
           (!f->job.number || passes_id(f->job, job)) && allows(f->accounts, job->account) &&
           allows(f->partitions, job->partition) && allows(f->qos, job->qos) &&
           (!f->name.n || passes_name(f->name, job->name));
}

static bool passes_cause(struct query *q, const struct job *job)
{
    const struct filter *f = &q->filter;
    if (!filter_by_cause(f))
        return true;
    if (!job->cause)
        return !f->causes && !f->faults && !f->problem.n && job_has_signature(job, f->signature);
    struct job_fault judged = fault_of(q, job);
    if ((f->causes && !(f->causes >> judged.cause & 1)) || (f->faults && !(f->faults >> judged.fault & 1)))
        return false;
    if (f->signature.n && !str_eq(f->signature, judged.signature) && !str_listed(job->others, f->signature))
        return false;
    return !f->problem.n || str_is(f->problem, problem_id_of(judged.signature, judged.subject).text);
}

bool query_passes(struct query *q, const struct job *job)
{
    return passes_record(q, job) && allows(q->filter.users, job->user) && passes_cause(q, job);
}

struct job_visit {
    struct query *q;
    struct scan scan;
    bool names_all; /* users; else only those of jobs with a signature */
    bool filtered;
    void (*visit)(void *context, const struct job *job);
    void *context;
};

static int64_t earliest_visited(const struct job_visit *v, enum job_state state)
{
    return v->scan.open_since && (state == JOB_PENDING || state == JOB_RUNNING) ? 0 : v->scan.since;
}

/* Nothing dated comes after the newest event, so a span that reaches it can simply go on. */
static int64_t with_undated(const struct query *q, int64_t until)
{
    return until >= q->reach.latest ? MAX(until, q->filter.undated_until) : until;
}

static void visit_row(void *context, const struct job *row)
{
    struct job_visit *v = context;
    v->q->saw_gpus |= row->gpus > 0;
    if (row->time < earliest_visited(v, row->state) || row->time > v->scan.until ||
        (v->filtered && !passes_record(v->q, row)))
        return;
    const struct job *job = row;
    struct job named;
    if ((v->names_all || row->signature.n || row->others.n) && row->user.n && is_digit(row->user.p[0])) {
        named = *row;
        named.user = query_user(v->q, row->cluster, row->user);
        job = &named;
    }
    if (v->filtered && !(allows(v->q->filter.users, job->user) && passes_cause(v->q, job)))
        return;
    v->q->saw_later |= job->time > v->q->reach.latest && job->flags & JOB_UNDATED;
    v->visit(v->context, job);
}

static void visit_jobs(struct query *q, int64_t since, int64_t until, bool open_too, bool names_all,
                       void (*visit)(void *context, const struct job *job), void *context)
{
    struct job_visit v = {
        .q = q,
        .scan = {.since = since,
                 .until = with_undated(q, until),
                 .nodes = q->filter.nodes,
                 .open_since = open_too ? 1 : 0},
        .names_all = names_all || q->filter.users.n,
        .filtered = filter_needs_jobs(&q->filter) || filter_by_cause(&q->filter) || q->filter.nodes.n,
        .visit = visit,
        .context = context,
    };
    struct job_id job = q->filter.job;
    struct str id = q->filter.problem.n ? q->filter.problem : q->filter.signature;
    VEC_EACH (cluster, q->clusters) {
        if (job.number) {
            store_rows_of(q->store, *cluster, job, visit_row, &v);
            continue;
        }
        bool has_postings =
            id.n && !fault_lends(q, *cluster, MAX(since, q->reach.first), MIN(until, q->reach.latest), id);
        v.scan.signature = has_postings ? id : STR("");
        store_jobs(q->store, *cluster, &v.scan, visit_row, &v);
    }
}

void query_jobs(struct query *q, int64_t since, int64_t until, bool open_too,
                void (*visit)(void *context, const struct job *job), void *context)
{
    visit_jobs(q, since, until, open_too, true, visit, context);
}

void query_jobs_to_count(struct query *q, int64_t since, int64_t until,
                         void (*visit)(void *context, const struct job *job), void *context)
{
    visit_jobs(q, since, until, false, false, visit, context);
}

struct line_visit {
    struct query *q;
    struct str cluster;
    struct sink sink;
};

static void visit_line(void *context, const struct fact *line)
{
    struct line_visit *v = context;
    const struct filter *f = &v->q->filter;
    const struct rule *rule = f->causes ? ruleset_find(v->q->rules, line->signature) : NULL;
    if ((f->causes && !(f->causes >> (rule ? rule->cause : CAUSE_UNKNOWN) & 1)) ||
        !query_passes_node(v->q, line->nodes) || (f->signature.n && !str_eq(f->signature, line->signature)))
        return;
    struct fact fact = *line;
    fact.cluster = v->cluster;
    v->sink.add(v->sink.context, &fact);
}

void query_lines(struct query *q, int64_t since, int64_t until, struct sink sink)
{
    if (filter_needs_jobs(&q->filter))
        return;
    VEC_EACH (cluster, q->clusters)
        store_lines(q->store, *cluster, q->filter_nodes.all.n == 1 ? q->filter_nodes.all.at : NULL, since,
                    with_undated(q, until), (struct sink){visit_line, &(struct line_visit){q, *cluster, sink}});
}

struct verdict_visit {
    const struct job *job;
    void (*visit)(void *context, const struct verdict *verdict);
    void *context;
};

static void visit_if_same(void *context, const struct verdict *verdict)
{
    struct verdict_visit *v = context;
    if (verdict->exists && verdict->job.time == v->job->time)
        v->visit(v->context, verdict);
}

void query_verdict(struct query *q, const struct job *job, void (*visit)(void *context, const struct verdict *verdict),
                   void *context)
{
    store_verdicts(q->store, job->cluster, job->id, visit_if_same, &(struct verdict_visit){job, visit, context});
}

int64_t query_first(const struct query *q)
{
    return q->filter.since ? q->filter.since : MIN(q->reach.first, query_last(q));
}

int64_t query_last(const struct query *q)
{
    return q->filter.until < TIME_MAX ? q->filter.until : MAX(q->reach.latest, q->filter.since);
}

struct ack query_ack(struct query *q, struct str name)
{
    struct str value = store_note(q->store, query_printf(q, ACK_NOTE "%.*s", STR_ARG(name)));
    int64_t until = str_number(str_cut(&value, ' '), 0);
    return until > q->now ? (struct ack){until, str_copy(&q->arena, value)} : (struct ack){0};
}
