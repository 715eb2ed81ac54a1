/* cause.h - the closed lists of causes and states. The numbers are stored in the index: append only. */
#ifndef LOGQ_CAUSE_H
#define LOGQ_CAUSE_H

#include "core/str.h"

enum cause {
    CAUSE_NONE, /* nothing went wrong */
    CAUSE_OUT_OF_MEMORY,
    CAUSE_GPU_MEMORY,
    CAUSE_TIME_LIMIT,
    CAUSE_RESOURCE_LIMIT,
    CAUSE_CANCELLED,
    CAUSE_PREEMPTED,
    CAUSE_NODE_FAILURE,
    CAUSE_NODE_UNAVAILABLE,
    CAUSE_NODE_CONFIG,
    CAUSE_HARDWARE,
    CAUSE_GPU_FAULT,
    CAUSE_INTERCONNECT,
    CAUSE_DISK_FULL,
    CAUSE_FILESYSTEM,
    CAUSE_AUTH,
    CAUSE_DAEMON_COMMS,
    CAUSE_PROLOG_EPILOG,
    CAUSE_UNKILLABLE,
    CAUSE_LAUNCH,
    CAUSE_ENVIRONMENT,
    CAUSE_APP_CRASH,
    CAUSE_BAD_REQUEST,
    CAUSE_WAITING,
    CAUSE_BENIGN,
    CAUSE_UNKNOWN,
    CAUSE_COUNT
};

enum job_state {
    JOB_UNKNOWN,
    JOB_PENDING,
    JOB_RUNNING,
    JOB_COMPLETED,
    JOB_FAILED,
    JOB_TIMEOUT,
    JOB_OUT_OF_MEMORY,
    JOB_CANCELLED,
    JOB_PREEMPTED,
    JOB_NODE_FAIL,
    JOB_STATE_COUNT
};

enum node_state { NODE_UNKNOWN, NODE_UP, NODE_DRAINED, NODE_DOWN, NODE_STATE_COUNT };

/* Names by number. CAUSE_NONE's is NULL. */
extern const char *const cause_names[CAUSE_COUNT];
extern const char *const job_state_names[JOB_STATE_COUNT];
extern const char *const node_state_names[NODE_STATE_COUNT];

/* The place of `name` in one of those lists, ignoring case and the difference of - and _; -1 if it is not there. */
int name_index(const char *const *names, int count, struct str name);

/* Whether the cause lies in the job or its request, so that it would have happened on any node. */
bool cause_is_users_own(enum cause cause);

static inline bool job_state_ended(enum job_state state)
{
    return state >= JOB_COMPLETED;
}

#endif
