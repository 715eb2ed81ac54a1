#include "query/triage/context.h"

#include "core/hostlist.h"

enum { DETAIL_LIMIT = 5, JOBS_TRIED = 50 };

static enum scheduler family_of(enum scheduler scheduler)
{
    return scheduler == SCHEDULER_TORQUE ? SCHEDULER_PBS : scheduler;
}

/* Ids are small numbers, and a ticket may be about another cluster. */
static bool may_be_the_same(const struct triage *triage, const struct job *job)
{
    if (triage->scheduler && job->scheduler && family_of(triage->scheduler) != family_of(job->scheduler))
        return false;
    VEC_EACH (node, triage->nodes)
        if (hostlist_has(job->nodes, node->name))
            return true;
    return !triage->nodes.n || !job->nodes.n || triage->jobs.n > 1;
}

static void find_details(struct query *q, struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    for (size_t i = 0; i < MIN(triage->jobs.n, (size_t)JOBS_TRIED) && ticket->details.n < DETAIL_LIMIT; i++) {
        struct job_detail detail;
        if (job_detail_make(q, triage->jobs.at[i].id, &detail) == DETAIL_FOUND && may_be_the_same(triage, &detail.job))
            *VEC_ADD(ticket->details) = detail;
        else
            job_detail_release(&detail);
    }
}

static bool names_a_cause(const struct job_detail *detail)
{
    return detail->rule && detail->rule->role == ROLE_ROOT && detail->job.cause != CAUSE_UNKNOWN &&
           !detail->tasks.refs.n;
}

/* The verdict that the ticket's failed jobs agree on. */
static const struct job_detail *agreed_verdict(const struct ticket *ticket)
{
    const struct job_detail *verdict = NULL;
    VEC_EACH (detail, ticket->details) {
        if (!names_a_cause(detail))
            continue;
        if (verdict && verdict->job.cause != detail->job.cause)
            return NULL;
        verdict = verdict ? verdict : detail;
    }
    return verdict;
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
    q->filter.since = 0;
    find_details(q, ticket);
    ticket->adopted = ticket->triage.sure ? NULL : agreed_verdict(ticket);
    q->filter = (struct filter){.since = asked.since, .until = asked.until};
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

enum cause ticket_cause(const struct ticket *ticket)
{
    return ticket->adopted ? ticket->adopted->job.cause : ticket->triage.cause;
}

bool ticket_is_sure(const struct ticket *ticket)
{
    return ticket->adopted ? !(ticket->adopted->rule->flags & RULE_GENERAL) : ticket->triage.sure;
}

const struct rule *ticket_rule(const struct ticket *ticket)
{
    return ticket->adopted ? ticket->adopted->rule : ticket->triage.decisive ? ticket->triage.decisive->rule : NULL;
}

struct str ticket_signature(const struct ticket *ticket)
{
    return ticket->adopted           ? ticket->adopted->job.signature
           : ticket->triage.decisive ? ticket->triage.decisive->signature
                                     : STR("");
}
