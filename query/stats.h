/* stats.h - availability, failures and lost time of a period. docs/questions.md defines each figure. */
#ifndef LOGQ_STATS_H
#define LOGQ_STATS_H

#include "query/groups.h"

/* Why the evidence cannot support a figure. */
enum lack {
    LACK_NOTHING,
    LACK_PERIOD,     /* the index holds nothing of it */
    LACK_JOBS,       /* none ended */
    LACK_RECORDS,    /* many jobs are only unlinked outputs */
    LACK_RUN_TIMES,  /* no job has a start and an end */
    LACK_GPUS,       /* no record gives a job any */
    LACK_OTHER_JOBS, /* the filter keeps only jobs that ended in a certain way */
    LACK_STATES,     /* nothing that was read would tell of a drain */
    LACK_NODES,
    LACK_OUTAGES,
    LACK_COUNT
};

enum figure {
    FIGURE_JOBS,
    FIGURE_FAILED,
    FIGURE_CANCELLED,
    FIGURE_FAILED_SHARE,
    FIGURE_NODE_HOURS,
    FIGURE_RESULT_SHARE,
    FIGURE_LOST_SITE,
    FIGURE_LOST_USER,
    FIGURE_LOST_UNKNOWN,
    FIGURE_GPU_HOURS_LOST,
    FIGURE_NODES,
    FIGURE_AVAILABILITY,
    FIGURE_OUTAGES,
    FIGURE_MTBF,
    FIGURE_MTTR,
    FIGURE_COUNT
};

struct span_stats {
    int64_t since, until; /* as far as the index reaches; both 0 if it does not */
    struct sums sums;
    size_t outages;
    bool is_told;                   /* something that was read would tell of its drains */
    int64_t told_since;             /* `since`, unless that begins later */
    double hours_in_all, hours_out; /* of nodes, since then */
    double value[FIGURE_COUNT];     /* NAN where something is lacking */
    enum lack lack[FIGURE_COUNT];
};

struct costly_problem {
    struct str signature, subject;
    struct sums sums;
};

struct absent_node {
    struct str name, reason; /* of its longest outage */
    size_t outages;
    double hours, longest;
};

struct stats {
    struct span_stats period, before;
    bool before_is_short;                /* the index holds only a part of it */
    VEC(struct span_stats) weeks;        /* the first and the last may be parts */
    VEC(struct costly_problem) problems; /* the top few, by hours lost; each with one fault */
    VEC(struct absent_node) nodes;       /* the top few, by hours out of service */
};

void stats_make(struct query *q, struct stats *stats);
void stats_release(struct stats *stats);

#endif
