/* incidents.h - many nodes failing at once with one signature. */
#ifndef LOGQ_INCIDENTS_H
#define LOGQ_INCIDENTS_H

#include "query/outcomes.h"

struct incident {
    struct str cluster;
    struct str signature; /* empty if the failures are unexplained */
    int64_t start, end;
    size_t jobs, users, node_count;
    struct str nodes; /* a hostlist */
};

struct incidents {
    VEC(struct incident) all; /* by start */
};

/* Appends the table's incidents, and sets their jobs aside. */
void incidents_find(struct query *q, struct outcome_table *table, struct incidents *incidents);

#endif
