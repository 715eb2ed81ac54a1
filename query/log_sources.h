/* log_sources.h - the kinds of log that the index is fed with, and which of them have gone silent.
 *
 * Quiet is not silence: a log is silent only when jobs have run that it should have told of. docs/report.md gives the
 * rules. */
#ifndef LOGQ_LOG_SOURCES_H
#define LOGQ_LOG_SOURCES_H

#include "query/query.h"

#define SOURCE_GRACE (6 * HOUR)   /* how far one log may lag behind the others */
#define SOURCE_STALE (12 * HOUR)  /* how long all of them may say nothing */
#define SOURCE_PATIENCE (7 * DAY) /* how long a silence is news; then the log is taken for a one-off, or retired */

/* Zeroed if there is none. */
struct silence {
    int64_t since;    /* the last line; of several nodes, the latest */
    size_t jobs;      /* untold in the last two weeks (on the worst node); 0 if the whole cluster stopped logging */
    struct str nodes; /* a hostlist; empty if the log is silent as a whole */
    size_t node_count;
};

/* One kind of log of one cluster. */
struct log_source {
    struct str cluster, source; /* such as "slurmd" */
    int64_t first, last;        /* stamps, over all nodes */
    size_t node_count;          /* that have ever sent it; 0 for a log of the cluster's own */
    struct silence silent;      /* without acknowledged nodes */
    struct silence lapsed;      /* silent for longer than SOURCE_PATIENCE */
    struct ack ack;             /* of the source's name */
};

struct log_source_list {
    VEC(struct log_source) rows; /* by cluster and source */
    bool stale;                  /* the index is empty, or has nothing from the last SOURCE_STALE */
};

/* As of the end of the query's window. Of the filters, only the clusters count. */
void log_source_list_make(struct query *q, struct log_source_list *list);
void log_source_list_release(struct log_source_list *list);

#endif
