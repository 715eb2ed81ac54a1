/* signatures.h - the failures that recur, counted in jobs: by signature, and under each by problem. */
#ifndef LOGQ_SIGNATURES_H
#define LOGQ_SIGNATURES_H

#include "query/groups.h"

#define BASELINE (14 * DAY)  /* before the window: what a trend is measured against */
enum { RECURRING_JOBS = 3 }; /* a problem with fewer is no news */

enum trend { TREND_STEADY, TREND_NEW, TREND_RISING, TREND_FALLING };
extern const char *const trend_names[4];

/* A signature, or one of its problems. All that it points to is in the query's arena. */
struct signature_row {
    struct str id, title, example;
    struct str signature, subject; /* for a signature's own row, its `id` and nothing */
    const struct rule *rule;       /* NULL if it is mined */
    enum cause cause;
    enum fault fault;  /* if the row has only the failed jobs of one */
    size_t jobs;       /* of which it is the root cause; for a mined one, in which a daemon logged it too */
    size_t other_jobs; /* in which it is only seen; counted when the filter names the signature */
    size_t lines;      /* kept lines that name no job */
    size_t failed, failed_by[FAULT_COUNT]; /* of `jobs`, those that it made fail */
    size_t unlinked;
    size_t nodes, users;
    size_t jobs_before; /* in the baseline */
    double node_hours;  /* lost */
    int64_t first_seen; /* ever */
    int64_t since;      /* first in the window */
    int64_t last_seen;
    enum trend trend;
    bool harmless;              /* it is mined, and at least half of the jobs that log it complete */
    uint32_t spark[SPARK_BARS]; /* jobs, or without any, lines, over the window */
    struct ack ack;
    struct tally *top_nodes, *top_users; /* up to TOP_FEW, most jobs first */
    struct job_handle latest;            /* zeroed if it has no job */
    const struct trouble *trouble;       /* an incident or bad node that some of its jobs are victims of */

    /* Most jobs first: the top few, and the recurring ones that are new or rising. All if the filter names it. */
    struct signature_row *problems;
    size_t problem_count;
    size_t all_problems;
};

struct overview {
    VEC(struct signature_row) rows; /* one a signature, most jobs first */
    /* The failed jobs alone: one row for each signature and fault, most jobs first. Harmless ones have none. */
    VEC(struct signature_row) failures;
    struct sums sums;                   /* of hours, only the lost ones are counted */
    size_t ended_before, failed_before; /* in the baseline, if there is one */
};

/* Muted and benign signatures, fallout and ordinary waiting are left out unless the filter asks for them. A victim
 * counts under the cause that it takes. Rules' rows get an example only with `examples`. */
void overview_make(struct query *q, bool examples, struct overview *overview);
void overview_release(struct overview *overview);

/* Whether the row's signature says no more than that jobs failed. */
static inline bool signature_explains_nothing(const struct signature_row *row)
{
    return row->rule && row->cause == CAUSE_UNKNOWN;
}

#endif
