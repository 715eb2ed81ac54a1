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
    JOB_UNDATED = 1 << 5,        /* `time` is only a file's */
    JOB_UNTRUSTED = 1 << 6,      /* no scheduler's record vouches for it */
    JOB_UNLINKED = 1 << 7,       /* it is only an output that shows a failure; `name` is the file's */
    JOB_GUESSED = 1 << 8,        /* unlinked, and its id is a guess from the file's name, or stands for that name */
    JOB_STRAY = 1 << 9,          /* unlinked, and the job that has this id is another: a search by id passes it over */
    JOB_HID_FAILURE = 1 << 10,   /* it exited with 0, but its output ends in a traceback or a crash */
    JOB_OUTPUT_UNSURE = 1 << 11, /* what was read is only a guess by its name, or from before the job's end */
    JOB_OUTPUT_PLACED = 1 << 12, /* the records say enough to look for its output */
};

/* The texts of a row that the diagnosis makes, with their tags. The rest of a row is in core/fields.h. */
#define JOB_DERIVED_TEXTS(X)                                                                                           \
    X(nodes, 0)        /* a hostlist, of every attempt */                                                              \
    X(signature, 6)    /* of the root cause */                                                                         \
    X(others, 7)       /* its other signatures, separated by commas */                                                 \
    X(culprit, 8)      /* the one of its nodes that a daemon holds responsible */                                      \
    X(subject, 12)     /* with `signature`, its problem */                                                             \
    X(output_stem, 13) /* of its output's name, if that has no id and is not the job's name */
enum { ROW_TAG_OF_NUMBERS = 11 };
#define JOB_DERIVED_MEMBER(name, tag) struct str name;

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
    FIELDS(FIELD_SKIP, FIELD_SKIP, FIELD_MEMBER)
    JOB_DERIVED_TEXTS(JOB_DERIVED_MEMBER)
};

/* A copy whose texts are in the arena, each followed by a NUL. */
struct job job_copy(struct arena *arena, const struct job *job);

/* The signature of a scheduler's own error, which it records as this signal; NULL for a true signal. With
 * SCHEDULER_UNKNOWN it may be any scheduler's. */
const char *signature_of_own_code(enum scheduler scheduler, int64_t signal);
const char *signal_noun(int signal);

/* A file's name without its ending. */
struct str output_stem(struct str name);

struct exit_clause {
    char text[32];
};
/* Such as ", exit code 1" or ", signal 11"; empty if both are 0. */
struct exit_clause exit_clause(int code, int signal);

/* Not well, and not merely because someone cancelled it. */
static inline bool job_ended_badly(const struct job *job)
{
    if (job->state == JOB_CANCELLED)
        return job->cause != CAUSE_CANCELLED;
    return job->state > JOB_COMPLETED || job->flags & JOB_HID_FAILURE;
}

static inline bool job_has_signature(const struct job *job, struct str signature)
{
    return str_eq(job->signature, signature) || str_listed(job->others, signature);
}

#endif
