/* findings.h - the site's troubles that the jobs reveal: incidents, and nodes' bad spells. */
#ifndef LOGQ_FINDINGS_H
#define LOGQ_FINDINGS_H

#include "query/incidents.h"

/* A time in which one node failed work that succeeds elsewhere, or logged a fault of its hardware. */
struct bad_spell {
    struct str cluster, node;
    int64_t start, end; /* its first and last failure or fault */
    enum cause cause;
    struct str signature, subject; /* its problem; empty if the failures are unexplained */
    size_t jobs, failed, users;
};

#endif
