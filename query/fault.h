/* fault.h - whose fault a job's failure is, judged from all other jobs. docs/blame.md gives the method.
 *
 * The answer depends on the index alone, never on the query's window or filters. query/render/fault.h words it. */
#ifndef LOGQ_FAULT_H
#define LOGQ_FAULT_H

#include "query/blame/prior.h"
#include "query/blame/trouble.h"

struct query;

/* FAULT_NONE's is NULL. */
extern const char *const fault_names[FAULT_COUNT];

/* What the judgement rests on. */
enum fault_basis {
    BASIS_NONE,
    BASIS_MESSAGE,      /* the job's own evidence; no other job says otherwise */
    BASIS_NO_MESSAGE,   /* it left no telling message, and fits no pattern */
    BASIS_TROUBLE,      /* it is a victim */
    BASIS_SLOW_NODE,    /* it ran out of time on `slow` */
    BASIS_BROKEN_WORK,  /* its work keeps failing so, while other users' jobs complete on the same nodes */
    BASIS_ALONE,        /* a disk was full for it and for no other user */
    BASIS_OTHERS_CANCEL /* someone else cancelled it, and not with many others */
};

struct job_fault {
    enum fault fault; /* FAULT_NONE if and only if the job has no cause */
    enum fault_basis basis;
    /* The job's own, unless it is a victim without a reason of its own: then those of its incident or node. */
    enum cause cause;
    struct str signature, subject;
    bool inherited; /* they are not its own */
    /* At most one is set, and then the job is a victim. They live as long as the query. */
    const struct trouble *incident, *spell;
    const struct trouble *slow;
    uint32_t failures, nodes; /* of broken work: so many times running, on so many */
};

/* Cheap enough for every row of a list, and may be called from a visitor. The store must be open. */
struct job_fault fault_of(struct query *q, const struct job *job);

/* Whether victims in the span may have taken this signature or problem id, so that its postings lack them. */
bool fault_lends(struct query *q, struct str cluster, int64_t since, int64_t until, struct str id);

#endif
