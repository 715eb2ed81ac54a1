/* verdict.h - from the facts about one job id to what happened. This is a pure function of the facts, the rules and
 * the nodes' faults, so a verdict can always be made again. */
#ifndef LOGQ_VERDICT_H
#define LOGQ_VERDICT_H

#include "diagnose/job.h"
#include "diagnose/root.h"

struct evidence {
    int64_t time; /* for an output's line, the job's end */
    struct str node, signature, text, source;
    struct str frame;       /* of the traceback that it ends: the last in the user's code, as "train.py:41 in main" */
    struct str source_line; /* of that frame */
    int64_t count;
    struct clue clue;
    bool dated;
    bool inferred;    /* from a state or an exit code, not a line */
    bool proves_step; /* that a step or an attempt failed */
    bool last_words;  /* `text` is what the program said before the line that the rule knows */
    bool outlived;    /* the run went on after it */
};

/* One use of a job id. It lives for the call of the visitor. */
struct verdict {
    VEC(const struct fact *) facts; /* in order of time */
    bool exists;         /* false if the facts make no job: guesses, a refused cancel, an array's own id, a raw id */
    struct job_id alias; /* the task or component that this raw id stands for */
    bool is_array;
    struct job job;
    int64_t raw_id;
    FIELDS(FIELD_SKIP, FIELD_MEMBER, FIELD_SKIP) /* its details */
    int attempts;
    int64_t last_start;
    bool ended_by_output; /* its state is one that the scheduler wrote into its output */
    VEC(struct evidence) evidence;
    long root;             /* its place in `evidence`, or -1 */
    struct str last_lines; /* of its output, between newlines, if it failed and no known message says why */
};

struct placed_fact {
    size_t use; /* of the id, from 0 */
    const struct fact *fact;
};

/* A fact from an output that is not the job's, and the group that it falls into. */
struct loose_fact {
    int64_t owner, family;
    const struct fact *fact;
};

/* Set the fields up to `context` and zero the rest. It serves one thread. */
struct diagnoser {
    const struct ruleset *rules;
    /* Optional: sends `sink` the lines without a job that `node` logged from `since` to `until`. */
    void (*node_lines)(void *context, struct str node, int64_t since, int64_t until, struct sink sink);
    /* Optional: gives the node's latest state, with its reason in `text`. */
    bool (*node_status)(void *context, struct str node, struct fact *out);
    void *context;

    struct verdict verdict;
    VEC(int64_t) boundaries;
    VEC(struct placed_fact) placed;
    VEC(struct loose_fact) loose;
    size_t next_loose;
    size_t first_inferred; /* in the evidence */
    VEC(const struct fact *) links, readings, tracebacks;
    VEC(struct clue) clues;
    VEC(size_t) clue_places;
    struct arena strings;
    struct buf nodes, others, user, subject;
};

/* Visits a verdict for each time that the id was used, and after it for each output that does not fit that job.
 * Every fact is in one verdict. `facts` are of one id and in order of time. */
void diagnose_job(struct diagnoser *diagnoser, const struct fact *facts, size_t count,
                  void (*visit)(void *context, const struct verdict *verdict), void *context);
void diagnoser_release(struct diagnoser *diagnoser);

/* The signature that an ending implies by itself, or NULL. With `step`, the ending is a step's. */
const char *signature_of_exit(enum job_state state, int64_t code, int64_t signal, bool step);

/* How long before its end, and how long after, a fault of a job's node can be what killed it. */
#define FAULT_BEFORE (15 * MINUTE)
#define FAULT_AFTER (2 * MINUTE)

/* How far a source is believed: job output, then what has no clock, then the rest. */
enum standing { FROM_OUTPUT = 1, FROM_UNDATED, FROM_SCHEDULER };

static inline enum standing standing_of(const struct fact *fact)
{
    if (fact->flags & FACT_UNTRUSTED)
        return FROM_OUTPUT;
    return fact->flags & FACT_UNDATED ? FROM_UNDATED : FROM_SCHEDULER;
}

/* Whether a file's name holds the job's id. */
bool job_id_in_name(const struct verdict *v, struct str name);
/* Whether the owner of an output that does not name the job fits it. */
bool attach_accepts(const struct verdict *v, const struct fact *of_output);
bool fact_creates_job(const struct diagnoser *diagnoser, const struct fact *fact);
bool cancel_was_refused(const struct verdict *v, const struct fact *cancel);

/* The stages, each in the file of its name. */

/* Fills `boundaries` with the times at which the id became a new job's. */
void id_reuse_find(struct diagnoser *diagnoser, const struct fact *facts, size_t count);
/* Takes the outputs that are not this job's out of the verdict. */
void attach_outputs(struct diagnoser *diagnoser);
/* Gives the verdict the facts of the next of those. False if they are not to be listed. */
bool attach_next_loose(struct diagnoser *diagnoser);
/* Finds whether there is a job, and fills in its id, nodes and details. */
void details_gather(struct diagnoser *diagnoser);
/* Fills in its state, times and exit. */
void lifecycle_trace(struct diagnoser *diagnoser);
void evidence_weigh(struct diagnoser *diagnoser);

#endif
