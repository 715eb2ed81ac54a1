/* obstacles.h - what keeps a job from starting: nodes that are out of service, and the jobs that it depends on. */
#ifndef LOGQ_OBSTACLES_H
#define LOGQ_OBSTACLES_H

#include "core/waiting.h"
#include "query/query.h"

/* Nodes that are out of service for one reason. */
struct absent_nodes {
    struct str nodes; /* a hostlist */
    enum node_state state;
    struct str reason;
    int64_t since; /* of the first of them; 0 if that is not known */
};

enum condition { AFTER_END, AFTER_START, AFTER_SUCCESS, AFTER_FAILURE };

struct dependency {
    enum condition condition;
    struct job_id id;
    bool found;
    struct job job; /* if it was found. Of an array, the task that decides */
    bool broken;    /* the condition can no longer be met */
};

enum { DEPENDENCIES_MAX = 8 };

struct obstacles {
    VEC(struct absent_nodes) nodes;
    bool nodes_are_named; /* by the job, its partition or its reason; else they are all that are out of service */
    struct dependency dependencies[DEPENDENCIES_MAX];
    size_t dependency_count;
    bool any_is_enough;     /* of the dependencies */
    struct job_limit limit; /* the caller's to set, if the scheduler was asked */
};

/* What the scheduler says that a job waits for. */
struct wants {
    struct str dependency; /* such as afterok:12:13,afterany:14 */
    struct str reason;     /* its words may name nodes */
    struct str nodes;      /* a hostlist of all that the job could use; empty if that is not known */
    bool needs_all;        /* of these */
};

/* Fills zeroed `obstacles`; nothing for a job that has started and does not wait again. The caller frees
 * `obstacles->nodes.at`. */
void obstacles_find(struct query *q, const struct job *job, const struct wants *wants, struct obstacles *obstacles);

/* One that keeps the job from ever starting, or NULL. */
const struct dependency *obstacles_broken_dependency(const struct obstacles *obstacles);

#endif
