/* node_status.h - a node's drains and returns, merged from logs, records and snapshots. */
#ifndef LOGQ_NODE_STATUS_H
#define LOGQ_NODE_STATUS_H

#include "query/query.h"

struct node_change {
    int64_t time;
    enum node_state state;
    struct str reason;
    bool only_seen; /* it was found so then, and may have changed earlier */
};

struct node_status {
    enum node_state state;
    struct str reason;
    int64_t since; /* 0 if it was never seen otherwise */
    /* Oldest first, up to the window's end, from the change that was in force when the span that was asked for began.
     */
    struct node_change *history;
    size_t changes;
    enum scheduler scheduler;
};

/* As of `until`, from the facts that store_nodes() gives. The history goes into `arena`; with `since` at TIME_MAX it is
 * only the last change. */
struct node_status node_status_between(struct query *q, struct str cluster, const struct fact *facts, size_t count,
                                       int64_t since, int64_t until, struct arena *arena);
/* With only the last change. It is worked out once a query. */
struct node_status node_status_find(struct query *q, struct str cluster, struct str node);
/* A node that began a job is up, whether or not a log of its return was read. */
void node_status_saw_start(struct node_status *status, int64_t start);

/* The node that a running job is stuck on because it is down, or the empty view. */
struct str job_stuck_on(struct query *q, const struct job *job);

#endif
