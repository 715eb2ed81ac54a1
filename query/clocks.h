/* clocks.h - finds the sources whose clock or time zone is off, from the times that they give for the same starts. */
#ifndef LOGQ_CLOCKS_H
#define LOGQ_CLOCKS_H

#include "query/query.h"

struct skew {
    struct str nodes; /* a hostlist; empty for the accounting records */
    int64_t offset;   /* ahead of the scheduler's log, or without that of the accounting records */
};

struct clock_survey {
    size_t jobs; /* whose start two sources give */
    VEC(struct skew) skews;
};

/* From a sample of the window's latest jobs. `nodes` are those with a daemon's log. Release it with
 * free(survey->skews.at). */
void clocks_survey(struct query *q, struct str cluster, const struct names *nodes, struct clock_survey *survey);

#endif
