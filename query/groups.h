/* groups.h - counts jobs by a key. Every view that adds jobs up does it here, so their sums agree.
 *
 * docs/questions.md defines each figure. */
#ifndef LOGQ_GROUPS_H
#define LOGQ_GROUPS_H

#include "query/query.h"

/* One job, as it is counted. */
struct counted {
    const struct job *job;
    struct job_fault judged;
    bool failed;
    bool bystander;    /* it has the group's signature, but not as its cause */
    double hours;      /* from its start to its end; 0 while it runs */
    double node_count; /* at least 1 */
};

struct counted counted_of(struct query *q, const struct job *job);
/* By its row alone, for counts that need neither fault nor hours. It takes no other's cause. */
struct counted counted_quickly(const struct job *job);

struct sums {
    uint32_t jobs; /* in any state */
    uint32_t ended, completed, cancelled, failed;
    uint32_t failed_by[FAULT_COUNT];
    uint32_t unlinked, bystanders;
    uint32_t lines; /* that name no job */
    double node_hours, completed_hours, lost_hours, gpu_hours_lost;
    double lost_by[FAULT_COUNT];
};

void sums_add(struct sums *sums, const struct counted *counted);

/* A healthy output without a record leaves no row, so many unlinked ones would swell the share of failures. */
static inline bool sums_give_shares(const struct sums *sums)
{
    return sums->unlinked * UINT64_C(10) < sums->ended;
}

/* The fault of most of the failed jobs. */
enum fault sums_main_fault(const struct sums *sums);

enum { SPARK_BARS = 7, TOP_FEW = 5 };

/* Enough to find a job again. */
struct job_handle {
    struct str cluster; /* one of the query's */
    struct job_id id;
    int64_t time;
    enum scheduler scheduler;
};

/* When a group's jobs and lines came. */
struct timing {
    int64_t first, last;
    struct job_handle latest;
    const struct trouble *trouble; /* that one of its last jobs is a victim of */
    uint32_t spark[SPARK_BARS];    /* its jobs over the window; without any, its lines */
    uint32_t failed_submissions;   /* its failed jobs, with an array's tasks as one */
    int64_t last_failed_number;
};

enum group_key {
    BY_USER,
    BY_ACCOUNT,
    BY_PARTITION,
    BY_QOS,
    BY_NAME,
    BY_NODE,
    BY_RACK,
    BY_CAUSE,
    BY_FAULT,
    BY_DAY,
    BY_WEEK,
    BY_MONTH,
    GROUP_KEY_COUNT
};
extern const char *const group_key_names[GROUP_KEY_COUNT];

static inline bool group_key_is_time(enum group_key by)
{
    return by == BY_DAY || by == BY_WEEK || by == BY_MONTH;
}

/* The local day, week (from Monday) or month that `time` is in. */
struct period {
    int64_t start, end; /* the end is the next one's start */
    struct words name;  /* 2026-06-08, or 2026-06 */
};
struct period period_at(enum group_key by, int64_t time);

/* What else a group's jobs can be counted by. */
enum detail { DETAIL_USERS, DETAIL_NODES, DETAIL_SIGNATURES, DETAIL_PROBLEMS, DETAIL_COUNT };

struct tally {
    struct str name;
    size_t count;
    double hours; /* lost */
};

/* Counts by a group's number and a name's. */
struct tallies {
    struct names names;
    struct tally_slot *slots; /* a hash table */
    size_t room, used;
};

/* Set the first five fields as needed and zero the rest. */
struct grouping {
    struct query *q;
    enum group_key by;
    unsigned details;       /* a bit each */
    bool details_of_failed; /* other jobs are not counted in the details */
    bool with_timings;      /* then add all jobs before any line */

    struct names keys;     /* the empty key holds the jobs that lack one */
    VEC(struct sums) sums; /* these are numbered as `keys` */
    VEC(struct timing) timings;
    struct tallies tallies[DETAIL_COUNT];
    struct period *periods; /* the ones met lately */
    struct buf scratch;
    VEC(struct share) shares;
};

/* Under the key that `by` gives it. A job counts once on each of its nodes or racks, and its hours are shared out. */
void grouping_add(struct grouping *g, const struct counted *counted);
/* Under a key of the caller's. These give the group's number. */
size_t grouping_add_as(struct grouping *g, struct str key, const struct counted *counted);
size_t grouping_add_line(struct grouping *g, struct str key, const struct fact *line);
/* The key of a time, in a grouping by day, week or month. It holds until the next call. */
struct str grouping_period(struct grouping *g, int64_t time);
/* Zeros if there is no such group. */
const struct sums *grouping_sums(const struct grouping *g, struct str key);
const struct timing *grouping_timing(const struct grouping *g, struct str key);
void grouping_release(struct grouping *g);

/* The groups' numbers, most hours lost first, and then most failures. The caller frees them. */
size_t *grouping_costliest(const struct grouping *g, bool with_sites_faults);

struct ranking {
    size_t distinct;
    struct tally *top; /* up to TOP_FEW */
};

enum rank_order { MOST_JOBS, MOST_HOURS };
/* One for each group, in the query's arena. */
struct ranking *grouping_rank(const struct grouping *g, enum detail detail, enum rank_order order);

/* A problem as a key, or as the name of a tally: its signature, a NUL and its subject. */
void problem_key_add(struct buf *key, struct str signature, struct str subject);
static inline struct str problem_key_cut_signature(struct str *key)
{
    return str_cut(key, '\0');
}

#endif
