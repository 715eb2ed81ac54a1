/* context.h - what an index adds to a ticket: who sent it, its jobs' verdicts, its nodes' states, who else meets its
 * failure, and what the site has said of that. */
#ifndef LOGQ_TRIAGE_CONTEXT_H
#define LOGQ_TRIAGE_CONTEXT_H

#include "query/job_detail.h"
#include "query/nodes.h"
#include "query/signatures.h"
#include "query/triage/triage.h"

/* A ticket and its answer. Without an index, all but the first two fields stay zero. */
struct ticket {
    struct str path;
    struct triage triage;
    bool indexed;
    struct str user;                /* the filter's, or the mail's sender if the index has jobs of theirs */
    bool user_is_sure;              /* so a reply may quote what the index holds of their jobs */
    VEC(struct job_detail) details; /* of its first few jobs, as far as the index has them */
    bool found_by_name;             /* it gives no id, but the name of one of the user's jobs */
    const struct job_detail *job;   /* the one that had the failure that it is about, or NULL */
    bool adopted;                   /* that job's verdict is the answer, as the text alone gave none */
    struct job_fault fault;         /* that job's, or that of the jobs that now meet the same problem */
    struct known_issue known;
    VEC(struct node_row) nodes; /* those that the index knows */
    struct signature_row seen;  /* the answer's signature in the query's window; no `id` if it was not seen */
};

void ticket_look_up(struct query *q, struct ticket *ticket);
/* Drops what was looked up. */
void ticket_forget_index(struct ticket *ticket);
void ticket_release(struct ticket *ticket);

/* The answer: the text's, or the adopted job's. The rule is NULL if none knows the error, or there is none. */
enum cause ticket_cause(const struct ticket *ticket);
enum doubt ticket_doubt(const struct ticket *ticket);
const struct rule *ticket_rule(const struct ticket *ticket);
struct str ticket_signature(const struct ticket *ticket);
/* What neither the text nor the index has, as bits of enum lack. */
unsigned ticket_lacks(const struct ticket *ticket);

/* The hostlist of the nodes that `chosen` accepts, in the query's arena. */
struct str ticket_nodes(struct query *q, const struct ticket *ticket,
                        bool (*chosen)(const struct ticket *ticket, const struct triage_node *node));
bool node_is_named(const struct ticket *ticket, const struct triage_node *node);
bool node_is_unavailable(const struct ticket *ticket, const struct triage_node *node);
bool node_is_allocated(const struct ticket *ticket, const struct triage_node *node);
/* By the index or by the text. */
bool node_is_allocated_but_down(const struct ticket *ticket, const struct triage_node *node);

#endif
