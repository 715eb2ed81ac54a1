#include "query/triage/context.h"

#include "core/hostlist.h"
#include "diagnose/problem.h"
#include "patterns/terms.h"

enum { DETAIL_LIMIT = 5, JOBS_TRIED = 50 };
#define STILL_GOING_ON DAY

/* ---- The user and their jobs ---- */

struct user_search {
    struct names names; /* that the ticket may give a job */
    bool has_jobs;
    struct {
        struct job_id id;
        int64_t time;
        bool troubled;
    } named;
};

/* An output whose id is a guess may be anyone's file. */
static bool is_vouched_for(const struct job *job)
{
    return !(job->flags & (JOB_GUESSED | JOB_STRAY));
}

static void see_users_job(void *context, const struct job *job)
{
    struct user_search *search = context;
    if (!is_vouched_for(job))
        return;
    search->has_jobs = true;
    bool troubled = job->cause != 0;
    bool better = troubled != search->named.troubled ? troubled : job->time > search->named.time;
    if (better && names_find(&search->names, job->name) != NAMES_NONE) {
        search->named.id = job->id;
        search->named.time = job->time;
        search->named.troubled = troubled;
    }
}

/* Gives the user's job that the ticket names, if any: the latest that went wrong, or else the latest. */
static struct job_id find_user(struct query *q, struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    struct str asked = q->filter.users;
    struct str user = asked.n ? asked : triage->sender;
    if (!user.n)
        return (struct job_id){0};
    struct user_search search = {0};
    struct found found;
    for (size_t at = 0; regex_next(term_regex(triage->rules, "job-name"), buf_str(&triage->prose), &at, &found);)
        names_add(&search.names, found.group[1]);
    q->filter.users = user;
    query_jobs(q, q->filter.since, q->filter.until, true, see_users_job, &search);
    q->filter.users = asked;
    names_release(&search.names);
    if (asked.n || search.has_jobs) {
        ticket->user = user;
        ticket->user_is_sure = asked.n || !triage->from_outside;
    }
    return search.named.id;
}

/* Ids are small numbers, and a ticket may be about another cluster. */
static bool may_be_the_same(const struct triage *triage, const struct job *job)
{
    if (triage->scheduler && job->scheduler &&
        strcmp(all_schedulers[triage->scheduler]->family, all_schedulers[job->scheduler]->family) != 0)
        return false;
    VEC_EACH (node, triage->nodes)
        if (hostlist_has(job->nodes, node->name))
            return true;
    return !triage->nodes.n || !job->nodes.n || triage->jobs.n > 1;
}

static void add_detail(struct query *q, struct ticket *ticket, struct job_id id)
{
    struct job_detail detail;
    if (job_detail_make(q, id, &detail) == DETAIL_FOUND && is_vouched_for(&detail.job) &&
        may_be_the_same(&ticket->triage, &detail.job))
        *VEC_ADD(ticket->details) = detail;
    else
        job_detail_release(&detail);
}

static void find_details(struct query *q, struct ticket *ticket, struct job_id named)
{
    const struct triage *triage = &ticket->triage;
    for (size_t i = 0; i < MIN(triage->jobs.n, (size_t)JOBS_TRIED) && ticket->details.n < DETAIL_LIMIT; i++)
        add_detail(q, ticket, triage->jobs.at[i].id);
    if (!triage->jobs.n && named.number) {
        q->filter.users = ticket->user;
        add_detail(q, ticket, named);
        ticket->found_by_name = ticket->details.n > 0;
    }
}

/* ---- The job that answers ---- */

static bool is_victim(const struct job_detail *detail)
{
    return detail->fault.incident || detail->fault.spell || detail->stuck_on.n;
}

static enum cause cause_of(const struct job_detail *detail)
{
    return detail->stuck_on.n ? CAUSE_NODE_FAILURE : detail->fault.cause;
}

static bool has_verdict(const struct job_detail *detail)
{
    bool names_a_cause = detail->rule && detail->rule->role == ROLE_ROOT && cause_of(detail) != CAUSE_UNKNOWN;
    return names_a_cause || is_victim(detail);
}

/* Of an array, the task that stands for its failure. */
static const struct job_detail *one_job_of(const struct job_detail *detail)
{
    return detail->tasks.refs.n ? detail->example : detail;
}

/* The verdict that the ticket's failed jobs agree on. */
static const struct job_detail *agreed_verdict(const struct ticket *ticket)
{
    const struct job_detail *verdict = NULL;
    VEC_EACH (whole, ticket->details) {
        const struct job_detail *detail = one_job_of(whole);
        if (!detail || !has_verdict(detail))
            continue;
        if (verdict && cause_of(verdict) != cause_of(detail))
            return NULL;
        verdict = verdict ? verdict : detail;
    }
    return verdict;
}

/* A victim whose output was not read shows in the ticket what it could not show in the index. */
static const struct job_detail *job_with_tickets_failure(const struct ticket *ticket)
{
    VEC_EACH (whole, ticket->details) {
        const struct job_detail *detail = one_job_of(whole);
        if (detail && (cause_of(detail) == ticket->triage.cause || is_victim(detail)))
            return detail;
    }
    return NULL;
}

/* ---- Who else meets it ---- */

struct incident_search {
    struct query *q;
    struct job_fault fault;
};

static void see_fellow_job(void *context, const struct job *job)
{
    struct incident_search *search = context;
    struct job_fault fault = fault_of(search->q, job);
    if (fault.incident)
        search->fault = fault;
}

/* The text's own problem may be one that has just hit many users. */
static void find_incident(struct query *q, struct ticket *ticket, struct str signature, struct str subject)
{
    struct incident_search search = {.q = q};
    struct problem_id problem = problem_id_of(signature, subject);
    q->filter.problem = str_of(problem.text);
    query_jobs(q, q->now - STILL_GOING_ON, q->now + 1, false, see_fellow_job, &search);
    q->filter.problem = STR("");
    ticket->fault = search.fault;
    ticket->fault.signature = signature;
    ticket->fault.subject = subject;
}

static void find_fault_and_known_issue(struct query *q, struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    const struct rule *rule = ticket_rule(ticket);
    if (ticket->job) {
        ticket->fault = ticket->job->fault;
        ticket->known = ticket->job->known;
    } else if (triage->decisive && (!triage->doubt || triage->subject.n)) {
        find_incident(q, ticket, triage->decisive->signature, triage->subject);
    }
    if (ticket->known.name.n || ticket->adopted || !triage->decisive)
        return;
    struct failure_names names = {.signature = triage->decisive->signature, .subject = triage->subject};
    names.nodes = ticket_nodes(q, ticket, node_is_unavailable);
    if (!names.nodes.n && rule && rule->owner == OWNER_ADMIN)
        names.nodes = ticket_nodes(q, ticket, node_is_named);
    ticket->known = known_issue_of(q, &names);
}

static void find_nodes(struct query *q, struct ticket *ticket, struct str cluster)
{
    struct buf hostlist = {0};
    VEC_EACH (node, ticket->triage.nodes)
        if (store_knows_node(q->store, cluster, node->name))
            buf_printf(&hostlist, "%s%s", hostlist.n ? "," : "", node->name.p);
    if (hostlist.n) {
        struct node_list list;
        node_list_of(q, cluster, buf_str(&hostlist), q->filter.since, q->filter.until, &list);
        VEC_EACH (row, list.rows)
            *VEC_ADD(ticket->nodes) = *row;
        node_list_release(&list);
    }
    buf_release(&hostlist);
}

static void find_signature(struct query *q, struct ticket *ticket)
{
    struct overview overview;
    overview_make(q, false, &overview);
    VEC_EACH (row, overview.rows)
        if (str_eq(row->id, q->filter.signature))
            ticket->seen = *row;
    overview_release(&overview);
}

void ticket_look_up(struct query *q, struct ticket *ticket)
{
    const struct filter asked = q->filter;
    ticket->indexed = true;
    struct job_id named = find_user(q, ticket);
    q->filter.since = 0;
    find_details(q, ticket, named);
    ticket->job = ticket->triage.doubt ? agreed_verdict(ticket) : NULL;
    ticket->adopted = ticket->job != NULL;
    if (!ticket->adopted)
        ticket->job = job_with_tickets_failure(ticket);

    q->filter = (struct filter){.since = asked.since, .until = asked.until};
    find_fault_and_known_issue(q, ticket);
    VEC_EACH (cluster, q->clusters)
        find_nodes(q, ticket, *cluster);
    q->filter.signature = ticket_signature(ticket);
    if (q->filter.signature.n)
        find_signature(q, ticket);
    q->filter = asked;
}

void ticket_forget_index(struct ticket *ticket)
{
    VEC_EACH (detail, ticket->details)
        job_detail_release(detail);
    free(ticket->details.at);
    free(ticket->nodes.at);
    *ticket = (struct ticket){.path = ticket->path, .triage = ticket->triage};
}

void ticket_release(struct ticket *ticket)
{
    ticket_forget_index(ticket);
    triage_release(&ticket->triage);
}

/* ---- The answer ---- */

enum cause ticket_cause(const struct ticket *ticket)
{
    return ticket->adopted ? cause_of(ticket->job) : ticket->triage.cause;
}

enum doubt ticket_doubt(const struct ticket *ticket)
{
    if (!ticket->adopted)
        return ticket->triage.doubt;
    return !is_victim(ticket->job) && ticket->job->rule->flags & RULE_GENERAL ? DOUBT_GENERAL : DOUBT_NONE;
}

const struct rule *ticket_rule(const struct ticket *ticket)
{
    if (ticket->adopted)
        return ticket->job->rule;
    return ticket->triage.decisive ? ticket->triage.decisive->rule : NULL;
}

struct str ticket_signature(const struct ticket *ticket)
{
    if (ticket->adopted)
        return ticket->job->fault.signature;
    return ticket->triage.decisive ? ticket->triage.decisive->signature : STR("");
}

unsigned ticket_lacks(const struct ticket *ticket)
{
    unsigned lacks = ticket->triage.lacks;
    if (ticket->adopted || ticket->fault.fault == FAULT_SITE || ticket->known.answer.n)
        return 0;
    VEC_EACH (detail, ticket->details) {
        lacks &= ~(1U << LACKS_JOB_ID | 1U << LACKS_RECORD | 1U << LACKS_STATUS);
        if (detail->job.flags & JOB_OUTPUT_READ)
            lacks &= ~(1U << LACKS_OUTPUT | 1U << LACKS_EARLIER_LINES | 1U << LACKS_ATTACHMENT);
    }
    return lacks;
}

struct str ticket_nodes(struct query *q, const struct ticket *ticket,
                        bool (*chosen)(const struct ticket *ticket, const struct triage_node *node))
{
    struct str *names = xcalloc(ticket->triage.nodes.n + 1, sizeof *names);
    size_t count = 0;
    VEC_EACH (node, ticket->triage.nodes)
        if (chosen(ticket, node))
            names[count++] = node->name;
    struct str hostlist = query_fold(q, names, count);
    free(names);
    return hostlist;
}

bool node_is_named(const struct ticket *ticket, const struct triage_node *node)
{
    (void)ticket;
    return node->name.n > 0;
}

bool node_is_unavailable(const struct ticket *ticket, const struct triage_node *node)
{
    (void)ticket;
    return node->unavailable;
}

bool node_is_allocated(const struct ticket *ticket, const struct triage_node *node)
{
    (void)ticket;
    return node->allocated;
}

bool node_is_allocated_but_down(const struct ticket *ticket, const struct triage_node *node)
{
    if (!node->allocated)
        return false;
    VEC_EACH (row, ticket->nodes)
        if (str_eq(row->name, node->name))
            return row->status.state == NODE_DOWN;
    return node->state == NODE_DOWN;
}
