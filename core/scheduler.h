/* scheduler.h - all that sets one scheduler apart. Each is defined in its own folder under ingest/, and no other code
 * asks which scheduler it has: it reads these fields. */
#ifndef LOGQ_SCHEDULER_H
#define LOGQ_SCHEDULER_H

#include "core/str.h"

/* One row a scheduler. Its place is stored in the index, so a new one goes last. */
#define SCHEDULERS(X)                                                                                                  \
    X(SLURM, slurm)                                                                                                    \
    X(LSF, lsf)                                                                                                        \
    X(PBS, pbs)                                                                                                        \
    X(TORQUE, torque)                                                                                                  \
    X(GRIDENGINE, gridengine)

#define SCHEDULER_CONSTANT(constant, name) SCHEDULER_##constant,
enum scheduler { SCHEDULER_UNKNOWN, SCHEDULERS(SCHEDULER_CONSTANT) SCHEDULER_COUNT };

/* What a kind of log tells. */
enum source_role {
    LOG_OF_SCHEDULER = 1,
    LOG_OF_SCHEDULER_AID, /* a separate program that picks the jobs to run */
    LOG_OF_ACCOUNTING,
    LOG_OF_NODE_DAEMON,
    LOG_OF_SYSTEM,
};

struct source_info {
    const char *name; /* as in the `source` of facts */
    enum source_role role;
    bool every_job; /* it has a line for every job (a node's, for those whose script it runs), so its silence tells */
};

/* An error of the scheduler's own, which it records as if it were a signal. */
struct own_code {
    int number;
    const char *signature;
};

struct error;
struct reader;

struct scheduler_info {
    const char *name;     /* "Slurm" */
    const char *key;      /* in the settings: "slurm" */
    const char *family;   /* schedulers of one family write ids and commands alike */
    const char *words;    /* a pattern: the words that show that a ticket is about it */
    const char *accounts; /* between commas: those that its daemons usually run as, whose files may be their logs */
    const char *programs; /* between commas: daemons and commands, under whose names people save what they print */

    /* How to read its records. */
    bool logs_vain_cancels;   /* a cancel that it refuses, or that comes too late, is logged like any other */
    bool has_cancel_state;    /* else it records a job that was killed on request as one that failed of a signal */
    bool lacks_timeout_state; /* there is only an exit by a signal, and a line in a log */
    bool nodes_log_launches;  /* a launch comes from the node's own log */
    const struct own_code *own_codes; /* the last is zeroed; may be NULL */
    /* The signatures of such failures, where a node logs them without the job's id. */
    const char *unnamed_prologue, *unnamed_epilogue;

    /* Optional: reads a message that one of its daemons sent to syslog. False if the program is none of them. */
    bool (*read_syslog)(struct reader *r, struct str program, struct str host, int64_t time, struct str text);
    /* Optional: visits each switch or block of its topology file that has nodes, with their hostlist. With `path` NULL
     * it reads the file in its usual place, if there is one. Returns -1 with `err` naming the file and line. */
    int (*read_topology)(const char *path, void (*visit)(void *context, struct str name, struct str nodes),
                         void *context, struct error *err);

    const struct source_info *sources;   /* the last has no name; the first node daemon is the one that runs jobs */
    const struct format *const *formats; /* ingest/reader.h; the last is NULL */
    const struct live_commands *live;    /* ingest/live/commands.h */
    const struct output_rules *outputs;  /* core/output_rules.h */
    const struct suggestions *suggest;   /* core/suggestions.h */
};

/* By enum scheduler; defined in ingest/schedulers.c. The first has only what holds for any scheduler. */
extern const struct scheduler_info *const all_schedulers[SCHEDULER_COUNT];

/* NULL for a source that no scheduler and no node has. */
const struct source_info *source_find(struct str name);

#endif
