/* trouble.h - a fault of the site that the jobs reveal: an incident, or a node's bad spell. */
#ifndef LOGQ_TROUBLE_H
#define LOGQ_TROUBLE_H

#include "diagnose/problem.h"

/* The numbers are stored. */
enum trouble_kind {
    TROUBLE_INCIDENT,
    TROUBLE_MASS_CANCEL,
    TROUBLE_FAILING_NODE, /* it failed work that succeeds elsewhere */
    TROUBLE_FAULTY_NODE,  /* it logged faults of its own */
    TROUBLE_SLOW_NODE,    /* a few users' work ran out of time on it alone: it may be hung, or only slower */
    TROUBLE_KINDS
};

/* What a trouble rests on. For one that lasts for weeks, this covers its latest days. */
struct proof {
    int64_t since;
    size_t jobs, failed; /* on a failing node; only of `work`, if that is set */
    size_t completed;    /* runs of the same work: on other nodes, or before an incident */
    size_t faults;       /* that nodes logged */
    double expected;     /* failures, of that many jobs elsewhere */
    double surprise;     /* minus the logarithm of the chance of it */
    uint64_t work;       /* work_hash() of the one user's work that failed, or 0 */
};

struct trouble {
    enum trouble_kind kind;
    struct str cluster;
    struct str nodes; /* a hostlist */
    struct str node;  /* the same, unless it is an incident */
    size_t node_count;
    int64_t start, end; /* its first and last failure or fault */
    bool ongoing;       /* nothing shows that it is over */
    /* Its problem. The signature is empty if the failures are unexplained, and the subject unless users share it. */
    enum cause cause;
    struct str signature, subject;
    struct problem_id problem;
    bool vague;         /* its victims say no more than how they exited */
    size_t jobs, users; /* its victims; no users if the logs do not name them */
    double node_hours;
    struct proof proof;
};

static inline bool trouble_is_incident(const struct trouble *trouble)
{
    return trouble->kind == TROUBLE_INCIDENT || trouble->kind == TROUBLE_MASS_CANCEL;
}

#endif
