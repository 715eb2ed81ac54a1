/* waiting.h - what a scheduler can tell of a waiting job beyond its reason, when it is asked now. */
#ifndef LOGQ_WAITING_H
#define LOGQ_WAITING_H

#include "core/buf.h"

/* Memory is in KiB, and time in seconds. */
enum limit_unit {
    LIMIT_NONE,
    LIMIT_CPUS,
    LIMIT_GPUS,
    LIMIT_NODES,
    LIMIT_MEMORY,
    LIMIT_JOBS,
    LIMIT_TIME,
    LIMIT_CPU_MINUTES,
    LIMIT_GPU_MINUTES,
    LIMIT_BILLING_MINUTES,
};
enum limit_scope { LIMIT_EACH_JOB, LIMIT_EACH_USER, LIMIT_EACH_ACCOUNT, LIMIT_ALL_JOBS };

/* The limit that holds a job back. */
struct job_limit {
    enum limit_unit unit;
    enum limit_scope scope;
    const char *holder; /* "partition", "QOS", "account" */
    struct str name;    /* of the holder */
    int64_t allowed, in_use;
};

/* Each text is followed by a NUL. */
struct waiting_job {
    struct str reason, user, partition, qos, account;
    int64_t uid;
};

/* Zeroed where nothing was found. */
struct wait_causes {
    struct job_limit limit;
    struct str nodes; /* a hostlist: all that the job's partition has */
};

#endif
