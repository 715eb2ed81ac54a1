/* fault.h - whose fault a job's failure is, judged from all other jobs. docs/blame.md gives the method.
 *
 * The answer depends on the index alone, never on the query's window or filters. query/render/fault.h words it. */
#ifndef LOGQ_FAULT_H
#define LOGQ_FAULT_H

#include "diagnose/job.h"

struct query;
struct incident;  /* query/findings.h */
struct bad_spell; /* query/findings.h */

enum fault { FAULT_NONE, FAULT_SITE, FAULT_USER, FAULT_UNKNOWN, FAULT_COUNT };

/* FAULT_NONE's is NULL. */
extern const char *const fault_names[FAULT_COUNT];

/* What the judgement rests on. */
enum fault_basis {
    BASIS_NONE,
    BASIS_MESSAGE,    /* the job's own evidence; no other job says otherwise */
    BASIS_NO_MESSAGE, /* it left no telling message, and fits no pattern */
    BASIS_INCIDENT,
    BASIS_BAD_NODE,
};

struct job_fault {
    enum fault fault; /* FAULT_NONE if and only if the job has no cause */
    enum fault_basis basis;
    /* The job's own, unless it is a victim without a reason of its own: then those of its incident or node. */
    enum cause cause;
    struct str signature, subject;
    bool inherited; /* they are not its own */
    /* At most one is set, and then the job is a victim. They live as long as the query. */
    const struct incident *incident;
    const struct bad_spell *spell;
};

/* Cheap enough for every row of a list, and may be called from a visitor. The store must be open. */
struct job_fault fault_of(struct query *q, const struct job *job);

/* What fault_of() keeps in the query. Accepts NULL. */
struct fault_cache;
void fault_cache_free(struct fault_cache *cache);

#endif
