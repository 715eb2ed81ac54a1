/* outcomes.h - every job that ended in the window, as numbers: what blame and incidents are worked out from. */
#ifndef LOGQ_OUTCOMES_H
#define LOGQ_OUTCOMES_H

#include "query/query.h"

enum { NO_SIGNATURE = 0 }; /* the number of "unexplained" */

struct outcome {
    int64_t start, end;
    uint32_t user;                   /* where the user is not known, a run of neighbouring ids stands in */
    uint32_t signature;              /* of a job that counts */
    uint32_t first_node, node_count; /* in `placements` */
    bool counts;                     /* it failed, and not for a cause of the user's own */
    bool proven;                     /* a daemon holds the node responsible */
    bool set_aside;                  /* an incident or another node explains it */
};

struct outcome_node {
    int64_t last_start;
    enum scheduler scheduler;
    bool passes; /* a job on it passes the filter */
};

struct outcome_table {
    struct str cluster;
    VEC(struct outcome) outcomes; /* in order of their ends, closely enough */
    VEC(uint32_t) placements;
    struct names node_names, users, signatures;
    VEC(struct outcome_node) nodes;
};

/* Takes all jobs whatever the filter: a node is compared with the rest of its cluster. */
void outcome_table_make(struct query *q, struct str cluster, struct outcome_table *table);
void outcome_table_release(struct outcome_table *table);

/* Whether a job's failure counts against its nodes. */
bool failure_counts(const struct job *job);

static inline bool outcome_table_knows_user(const struct outcome_table *table, uint32_t user)
{
    return table->users.all.at[user].p[0] != '\0';
}

#endif
