/* fact.h - one thing that a log said about a job or a node.
 *
 * Readers make facts and know nothing else. The index keeps them as a set, so a fact read twice counts once, and
 * derives everything from them. core/fields.h lists what a fact can say. The numbers of the kinds and flags are
 * stored: append only. */
#ifndef LOGQ_FACT_H
#define LOGQ_FACT_H

#include "core/cause.h"
#include "core/clock.h"
#include "core/fields.h"
#include "core/jobid.h"
#include "core/scheduler.h"

enum fact_kind {
    /* A job's life, as a scheduler logs it. Any of these may add details: user, name, limits, paths. */
    FACT_SUBMIT,  /* the id was given out, at `time`. After an end, this starts a new job with the same id */
    FACT_START,   /* an attempt began on `nodes` */
    FACT_LAUNCH,  /* the node `nodes` ran a part of it */
    FACT_END,     /* the attempt ended in `state` */
    FACT_CANCEL,  /* someone asked to end it. It is cancelled unless it had ended */
    FACT_REFUSED, /* that request was refused */
    FACT_REQUEUE, /* it waits for another attempt */
    /* A row of accounting or of a command's output: one attempt, with `submit`, `start` and `end` as far as known.
     * `time` is the latest of them. With a `state` that has not ended, it is a snapshot, which any end outranks. */
    FACT_RECORD,
    FACT_STEP,   /* such a row for a step; it adds `memory_used`, and its failure */
    FACT_ALIAS,  /* the raw id `job` is `alias_number`, `alias_task`, with the form in `state` */
    FACT_ARRAY,  /* `job` is an array's own id */
    FACT_OUTPUT, /* an output of `size` bytes was read; with FACT_MISSING or FACT_DENIED, it could not be */
    /* A line of evidence: `text` and `signature`. It is the job's if `job` is set, with the node that logged it or that
     * it blames in `nodes`; else that node's; else the cluster's. */
    FACT_LINE,
    FACT_NODE,     /* the node `nodes` entered `state`, for the reason `text`. NODE_UNKNOWN gives a reason alone */
    FACT_LOG_SPAN, /* logs of the kind `source` from the node `nodes` (empty: the cluster) reach at least to `time` */
    /* For the index alone: the job's texts are withheld; with `stream`, another job has claimed that output. */
    FACT_WITHHELD,
    FACT_KIND_COUNT
};

enum fact_flag {
    FACT_EXITED = 1 << 0,    /* `exit_code` and `signal` are known */
    FACT_UNDATED = 1 << 1,   /* `time` is only the file's modification time */
    FACT_UNTRUSTED = 1 << 2, /* from job output, which ranks below any scheduler's record */
    FACT_GUESSED = 1 << 3,   /* `job` was guessed from a file name: it can join a job, but never creates one */
    FACT_RESTARTED = 1 << 4, /* a record of a later attempt, whose `submit` is the time of the requeue */
    FACT_REQUEUED = 1 << 5,  /* a record of an attempt after which the job ran again */
    FACT_SNAPSHOT = 1 << 6,  /* a node was seen in this state at `time`, and may have entered it earlier */
    FACT_MISSING = 1 << 7,
    FACT_DENIED = 1 << 8,
    FACT_STATED = 1 << 9,   /* a reader gave the line's `signature`, so its text is never put to the rules */
    FACT_BY_RULE = 1 << 10, /* the line was kept only because a rule knew it: it is no error by its looks */
    /* These are for the index alone. */
    FACT_DORMANT = 1 << 11,     /* today's rules would not have kept the line here; it waits for others, unseen */
    FACT_PROVISIONAL = 1 << 12, /* from a last line without its end, which may turn out to be half a line */
    FACT_RETRACTED = 1 << 13,   /* takes back the provisional fact that is otherwise the same */
    FACT_ZONE_GIVEN = 1 << 14,  /* `zone` is the user's word */
    /* These are for outputs. */
    FACT_UNLINKED = 1 << 15,  /* with FACT_GUESSED: the guess under which the output is listed if it fits no job */
    FACT_LINKED = 1 << 16,    /* a FACT_OUTPUT that only says that this family of files was read as another id's */
    FACT_TRACEBACK = 1 << 17, /* the line ends a traceback */
    FACT_WRAPPED = 1 << 18,   /* its exception is the direct cause of the next */
    FACT_WARNED = 1 << 19,    /* the line calls itself a warning, so it does not show that the run failed */
    FACT_DRIFTS = 1 << 20,    /* another reading of the line may give it a time that differs by some seconds */
    FACT_CAUGHT =
        1 << 21, /* its traceback starts inside a function: the program caught the exception, and printed it */
};

struct fact {
    enum fact_kind kind;
    bool lacks_details; /* a hint from fact_unpack(): it has no field that travels to the job */
    struct job_id job;
    int64_t time;
    struct str cluster; /* empty: the source's */
    int64_t shifted;    /* what the diagnosis has added to its times, to bring them in step; never stored */
    FIELDS(FIELD_MEMBER, FIELD_MEMBER, FIELD_MEMBER)
};

/* Where a reader sends its facts. Their strings live for the call only. */
struct sink {
    void (*add)(void *context, const struct fact *fact);
    void *context;
};

/* Appends the fact's body: everything but `job`, `time` and `cluster`, which the container stores. A
 * detail is cut after 1024 bytes. */
void fact_pack(struct buf *out, const struct fact *fact);
/* Fills the kind, numbers and strings of `fact` from a body, into which the strings then point. `time` must be set.
 * Fields of a later version are passed over. False if the body is malformed. */
bool fact_unpack(struct str body, struct fact *fact);

/* A copy whose texts are in the arena, each followed by a NUL. */
struct fact fact_copy(struct arena *arena, const struct fact *fact);
/* Empties the texts that have one of these traits (enum field_trait). Returns whether any was set. */
bool fact_erase(struct fact *fact, unsigned erased);

/* Reads the local stamps of a fact that has a `zone` as those of another. */
void fact_rezone(struct fact *fact, int64_t zone);

/* The latest of `submit`, `start` and `end`. */
static inline int64_t fact_latest(const struct fact *fact)
{
    return MAX(fact->submit, MAX(fact->start, fact->end));
}

/* Sets the exit fields from a wait() status. */
void fact_set_wait_status(struct fact *fact, int64_t status);

#endif
