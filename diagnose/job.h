/* job.h - a job as the lists know it: one row, derived from its facts. */
#ifndef LOGQ_JOB_H
#define LOGQ_JOB_H

#include "core/fact.h"

enum job_flag {
    JOB_EXITED = 1 << 0,       /* `exit_code` and `signal` are known */
    JOB_OUTPUT_READ = 1 << 1,  /* some output of it was read */
    JOB_OUTPUT_TRIED = 1 << 2, /* it was looked for, and was missing or denied */
    JOB_VAGUE = 1 << 3,        /* the root says no more than that something exited */
    JOB_REQUEUED = 1 << 4,
    JOB_UNDATED = 1 << 5,   /* `time` is only a file's */
    JOB_UNTRUSTED = 1 << 6, /* no scheduler's record vouches for it */
};

enum { JOB_STRINGS = 9 };

/* Times are whole seconds. */
struct job {
    struct str cluster;
    struct job_id id;
    enum scheduler scheduler;
    enum job_state state;
    enum cause cause;
    unsigned flags;
    int exit_code, signal;
    int64_t time; /* its end, or else the last that is known of it: what a window selects by */
    int64_t submit, start, end;
    union {
        struct {
            struct str nodes; /* a hostlist, of every attempt */
            struct str user;  /* a name, or else the uid */
            struct str partition, account, name, server;
            struct str signature; /* of the root cause */
            struct str others;    /* its other signatures, separated by commas */
            struct str culprit;   /* the one of its nodes that a daemon holds responsible */
        };
        struct str strings[JOB_STRINGS];
    };
};

enum { NO_OUTPUT_FILE = 53, SLURM_OOM = 125 }; /* Slurm's own errors, which it gives as signals */

static inline const char *signal_noun(int signal)
{
    return signal == NO_OUTPUT_FILE || signal == SLURM_OOM ? "Slurm's code" : "signal";
}

struct exit_clause {
    char text[32];
};
/* Such as ", exit code 1" or ", signal 11"; empty if both are 0. */
struct exit_clause exit_clause(int code, int signal);

/* Not well, and not merely because someone cancelled it. */
static inline bool job_ended_badly(const struct job *job)
{
    return job->state > JOB_COMPLETED && (job->state != JOB_CANCELLED || job->cause != CAUSE_CANCELLED);
}

static inline bool job_has_signature(const struct job *job, struct str signature)
{
    return str_eq(job->signature, signature) || str_listed(job->others, signature);
}

#endif
