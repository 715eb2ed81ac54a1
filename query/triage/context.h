/* context.h - what an index adds to a ticket: its jobs' verdicts, its nodes' states, and how common its failure is. */
#ifndef LOGQ_TRIAGE_CONTEXT_H
#define LOGQ_TRIAGE_CONTEXT_H

#include "query/job_detail.h"
#include "query/signatures.h"
#include "query/triage/triage.h"

/* A ticket and its answer. Without an index, all but the first two fields stay zero. */
struct ticket {
    struct str path;
    struct triage triage;
    bool indexed;
    VEC(struct job_detail) details;   /* of its first few jobs, as far as the index has them */
    const struct job_detail *adopted; /* the job whose verdict answers a ticket that could not answer itself */
    VEC(struct node_row) nodes;       /* those that the index knows */
    struct signature_row seen;        /* the answer's signature in the query's window; no `id` if it was not seen */
};

void ticket_look_up(struct query *q, struct ticket *ticket);
/* Drops what was looked up. */
void ticket_forget_index(struct ticket *ticket);
void ticket_release(struct ticket *ticket);

/* The answer: the text's, or the adopted job's. The rule is NULL if none knows the error, or there is none. */
enum cause ticket_cause(const struct ticket *ticket);
bool ticket_is_sure(const struct ticket *ticket);
const struct rule *ticket_rule(const struct ticket *ticket);
struct str ticket_signature(const struct ticket *ticket);

#endif
