/* outages.h - the spells that nodes spent out of service. */
#ifndef LOGQ_OUTAGES_H
#define LOGQ_OUTAGES_H

#include "query/query.h"

/* From a drain or a failure until the return, whatever states lay between, and cut to the span that was asked for. */
struct outage {
    struct str node, reason; /* the first reason */
    int64_t start, end;
};

/* Visits the outages of a cluster from `since` to `until`; their strings live for the call only. Adds every node with
 * a record to `nodes`. Returns from when on the index would know of outages, by the first node's state or scheduler's
 * log that was read; TIME_MAX without any. */
int64_t outages_each(struct query *q, struct str cluster, int64_t since, int64_t until, struct names *nodes,
                     void (*visit)(void *context, const struct outage *outage), void *context);

#endif
