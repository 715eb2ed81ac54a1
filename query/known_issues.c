#include "query/known_issues.h"

#include "core/hostlist.h"
#include "diagnose/problem.h"
#include "patterns/regex.h"
#include "query/acks.h"
#include "query/fault.h"
#include "query/nodes.h"

#define LOOKBACK (14 * DAY)

struct node_visit {
    bool (*visit)(void *context, struct str name);
    void *context;
};

static bool visit_node(void *context, struct str node)
{
    const struct node_visit *v = context;
    return !v->visit(v->context, node);
}

void failure_names_each(const struct failure_names *names, bool (*visit)(void *context, struct str name), void *context)
{
    struct problem_id problem = problem_id_of(names->signature, names->subject);
    if (names->signature.n && visit(context, str_of(problem.text)))
        return;
    if (names->shared_problem.n && visit(context, names->shared_problem))
        return;
    if (names->nodes.n && !hostlist_each(names->nodes, visit_node, &(struct node_visit){visit, context}))
        return;
    if (names->signature.n)
        visit(context, names->signature);
}

/* The rest of a note may name a user. */
static struct str ticket_in(struct query *q, struct str note)
{
    static struct regex number = {.source = "(?<![\\w#-])(?:[A-Za-z]{0,12}#\\d+|[A-Z]{2,12}[ -]?\\d{3,})\\b"};
    struct found found;
    return regex_find(&number, note, 0, &found) ? str_copy(&q->arena, found.group[0]) : STR("");
}

struct tally {
    struct query *q;
    struct known_issue *issue;
    const struct scan *scan;
};

static bool is_meant(const struct tally *tally, const struct job *job)
{
    struct str name = tally->issue->name;
    if (tally->scan->nodes.n)
        return hostlist_has(job->nodes, name) && job_ended_badly(job) && fault_of(tally->q, job).fault != FAULT_USER;
    if (is_problem_id(name))
        return job->signature.n && str_is(name, problem_id_of(job->signature, job->subject).text);
    return str_eq(job->signature, name);
}

static void count_job(void *context, const struct job *job)
{
    const struct tally *tally = context;
    struct known_issue *issue = tally->issue;
    if (job->time < tally->scan->since || job->time > tally->scan->until || !is_meant(tally, job))
        return;
    if (!issue->jobs++ || job->time < issue->since)
        issue->since = job->time;
}

static void count_jobs(struct query *q, struct known_issue *issue)
{
    struct str cluster;
    struct scan scan = {.since = MAX(MIN(q->now, q->reach.latest) - LOOKBACK, 1), .until = q->now};
    if (node_clusters(q, issue->name, &cluster))
        scan.nodes = issue->name;
    else
        scan.signature = issue->name;
    VEC_EACH (each, q->clusters)
        store_jobs(q->store, *each, &scan, count_job, &(struct tally){q, issue, &scan});
}

/* Without its count of jobs. */
static struct known_issue issue_named(struct query *q, struct str name)
{
    struct ack ack = query_ack(q, name);
    if (!ack.until)
        return (struct known_issue){0};
    return (struct known_issue){.name = str_copy(&q->arena, name),
                                .note = ack.note,
                                .ticket = ticket_in(q, ack.note),
                                .answer = ack_answer(q, name),
                                .until = ack.until};
}

struct known_issue known_issue_if_public(struct query *q, struct str name)
{
    struct known_issue issue = issue_named(q, name);
    if (!known_issue_is_public(&issue))
        return (struct known_issue){0};
    count_jobs(q, &issue);
    return issue;
}

struct search {
    struct query *q;
    struct known_issue issue;
};

/* One that has something to tell users wins over one that has not. */
static bool try_name(void *context, struct str name)
{
    struct search *search = context;
    struct known_issue issue = issue_named(search->q, name);
    if (!search->issue.name.n || known_issue_is_public(&issue))
        search->issue = issue;
    return known_issue_is_public(&issue);
}

struct known_issue known_issue_of(struct query *q, const struct failure_names *names)
{
    struct search search = {.q = q};
    failure_names_each(names, try_name, &search);
    if (search.issue.name.n)
        count_jobs(q, &search.issue);
    return search.issue;
}
