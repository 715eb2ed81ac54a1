/* outcomes.h - some days of a cluster as numbers: what incidents and bad nodes are worked out from.
 *
 * Nothing in query/blame/ reads the index or words a sentence. docs/blame.md gives the method. */
#ifndef LOGQ_OUTCOMES_H
#define LOGQ_OUTCOMES_H

#include "query/blame/numbering.h"
#include "query/blame/prior.h"
#include "query/blame/trouble.h"

enum outcome_kind {
    OUTCOME_SUCCESS,
    OUTCOME_FAILURE,
    OUTCOME_CANCEL, /* by someone else than the job's user */
    OUTCOME_LINE,   /* no job: a fault that a node logged */
};

/* Times are seconds from the table's origin. */
struct outcome {
    uint64_t key; /* job_key(), of a failure or a cancel */
    int32_t start, end;
    uint32_t first_node, node_count; /* in `placements` */
    uint32_t work, symptom;
    uint32_t rank;             /* its place among its work's runs */
    uint32_t successes_before; /* of those */
    uint32_t repeats;          /* how many runs just before it failed with its symptom */
    uint32_t lead;             /* that explains it, plus one */
    uint32_t width : 24;       /* all of its nodes, though only the one that is held responsible is placed */
    uint32_t kind : 2;
    bool proven : 1;   /* a daemon holds its one node responsible */
    bool survived : 1; /* it ended well, though an attempt or its epilog failed; its hours are not lost */
    bool pinned : 1;   /* the user chose its nodes */
};

/* A way to fail: a problem, and for a silent job its exit status. A cancel's subject is who asked for it. */
struct symptom {
    uint32_t signature;
    struct str subject;
    enum cause cause;
    enum fault prior;
    bool silent;
    bool unheard;  /* no rule knows it */
    bool harmless; /* and healthy jobs log it at least as often */
    bool is_fault; /* of a line: its rule has that flag */
};

/* "The same work": one user's jobs of one name, partition and order of size. Names that occur once count as no name. */
struct work {
    uint32_t user;
    uint64_t hash; /* work_hash(), or 0 if it has no name and is no array */
    uint32_t successes;
};

/* A trouble in the making. */
struct lead {
    enum trouble_kind kind;
    int32_t start, end;
    uint32_t node;    /* of a bad spell */
    uint32_t symptom; /* that gave it away */
    uint32_t joined;  /* the lead that has taken it over, plus one */
    struct proof proof;
};

#define LISTED_FAILURE (UINT32_C(1) << 31) /* marks a failure in a list, which spares a look at the successes */

/* Lists of outcomes' places: that of `n` runs from at[starts[n]] to at[starts[n + 1]]. */
struct lists {
    uint32_t *starts, *at;
};

struct failure {
    struct outcome *job;
    uint32_t clock; /* how many jobs had succeeded or failed before it ended, to within seconds */
    float weight;   /* repeat_weight() */
};

/* Set the first five fields and zero the rest. Add jobs and lines, and then call outcomes_finish(). */
struct outcomes {
    const struct ruleset *rules;
    int64_t origin, until;
    struct str (*name_user)(void *context, struct str user); /* gives the name of a uid, or else the uid */
    void *context;

    VEC(struct outcome) all; /* by start */
    VEC(uint32_t) placements;
    struct names nodes, users, signatures;
    VEC(struct symptom) symptoms;
    VEC(struct work) works;
    struct lists of_work, of_node;        /* successes and failures, by start */
    VEC(struct failure) failures;         /* by end */
    VEC(struct outcome *) cancels, lines; /* by end */
    uint32_t successes, runs;             /* the runs are the successes and the failures */
    int32_t first_end, length;            /* up to the last end */
    VEC(struct lead) leads;

    struct numbering hostlists, symptom_keys, work_keys;
    VEC(struct node_set) places; /* numbered as `hostlists` */
    struct names logged;
    VEC(int64_t) healthy_lead; /* for each of `logged`: the successes that logged it, less the failures */
    VEC(struct raw_work) raw_works;

    struct arena arena;
};

void outcomes_add_job(struct outcomes *table, const struct job *job);
void outcomes_add_line(struct outcomes *table, const struct fact *line);
void outcomes_finish(struct outcomes *table);
void outcomes_release(struct outcomes *table);

/* Tells a job from all others of its cluster, in 48 bits. */
uint64_t job_key(const struct job *job);

/* Gives the number that its victims take as their `lead`. */
uint32_t outcomes_add_lead(struct outcomes *table, struct lead lead);
bool outcome_is_on(const struct outcomes *table, const struct outcome *job, uint32_t node);
/* How many of a list's jobs began before `time`. */
uint32_t list_count_before(const struct outcomes *table, struct lists lists, uint32_t number, int32_t time);
/* The work's last run that began before `time`, or NULL; and how many of those runs succeeded. */
const struct outcome *run_before(const struct outcomes *table, uint32_t work, int32_t time);
uint32_t successes_before(const struct outcomes *table, uint32_t work, int32_t time);
/* The first failure that ended at `time` or later; the end of `failures` if there is none. */
const struct failure *failure_from(const struct outcomes *table, int32_t time);
/* Its work had been failing so since before a trouble that began at `start`. */
bool failed_anyway(const struct outcomes *table, const struct outcome *job, int32_t start);
/* Nothing shows that the work is broken: it has succeeded, or has hardly been tried, or the job was under way. */
bool might_have_succeeded(const struct outcomes *table, const struct outcome *job, int32_t start);
/* The failures that no lead explains, each weighed by repeat_weight(). */
struct unexplained {
    double all, of_cause[CAUSE_COUNT], *of_signature, *of_symptom;
};
struct unexplained unexplained_make(const struct outcomes *table);
void unexplained_release(struct unexplained *unexplained);

/* The evidence that a trouble needs, among so many jobs, if chance alone is to give one in 500 tables. */
double outcomes_threshold(const struct outcomes *table);

static inline const struct symptom *symptom_of(const struct outcomes *table, const struct outcome *job)
{
    return &table->symptoms.at[job->symptom];
}

/* As its victims have it. */
static inline uint32_t number_of_lead(const struct outcomes *table, const struct lead *lead)
{
    return (uint32_t)(lead - table->leads.at) + 1;
}

static inline uint32_t user_of(const struct outcomes *table, const struct outcome *job)
{
    return table->works.at[job->work].user;
}

/* Where the logs name no user, a run of neighbouring ids stands in. */
static inline bool user_is_known(const struct outcomes *table, uint32_t user)
{
    return table->users.all.at[user].p[0] != '\0';
}

static inline const uint32_t *nodes_of(const struct outcomes *table, const struct outcome *job)
{
    return table->placements.at + job->first_node;
}

static inline uint32_t list_length(struct lists lists, uint32_t number)
{
    return lists.starts[number + 1] - lists.starts[number];
}

static inline struct outcome *list_item(const struct outcomes *table, struct lists lists, uint32_t number, size_t i)
{
    return &table->all.at[lists.at[lists.starts[number] + i] & ~LISTED_FAILURE];
}

/* A failure that repeats the last one tells little: the same mistake would do that too. */
static inline double repeat_weight(uint32_t repeats)
{
    return repeats ? 0.5 / repeats : 1;
}

/* The job outgrew what it had asked for. */
static inline bool cause_is_limit(enum cause cause)
{
    return cause == CAUSE_TIME_LIMIT || cause == CAUSE_OUT_OF_MEMORY || cause == CAUSE_GPU_MEMORY;
}

#endif
