/* diff.h - the problems and applications whose failure rate changed at some moment. docs/questions.md has the test. */
#ifndef LOGQ_DIFF_H
#define LOGQ_DIFF_H

#include "query/groups.h"

enum side { SIDE_BEFORE, SIDE_AFTER, SIDES };

struct failure_rate {
    size_t failed, jobs;
};

struct change {
    struct str application;        /* a pattern for --name; empty for a problem */
    struct str signature, subject; /* the problem; for an application, its commonest on the worse side */
    struct failure_rate rates[SIDES];
    bool worse;
    /* Of its failures on the worse side: */
    size_t users;
    struct tally top_user;
    enum fault fault;
    int64_t first, last;
};

struct diff {
    int64_t since, at, until; /* as far as the index reaches */
    struct failure_rate rates[SIDES];
    bool has_names;             /* else there are no applications */
    VEC(struct change) changes; /* the worse first; then those of several users; then by the jobs concerned */
};

/* Compares the jobs of the query's window that ended before `at` with the rest. A filter on how jobs ended chooses
 * the failures, and leaves the number of jobs alone. The caller frees `diff->changes.at`. */
void diff_make(struct query *q, int64_t at, struct diff *diff);

static inline double failure_share(struct failure_rate rate)
{
    return rate.jobs ? (double)rate.failed / (double)rate.jobs : 0;
}

#endif
