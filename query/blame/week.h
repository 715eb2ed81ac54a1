/* week.h - all that is found about one week of one cluster, and its packed form, which the index keeps. */
#ifndef LOGQ_WEEK_H
#define LOGQ_WEEK_H

#include "query/blame/searches.h"

/* Weeks are counted from 1970. Each is judged from its own days and these around it. */
#define WEEK (7 * DAY)
#define WEEK_LOOKS_BACK (5 * DAY)
#define WEEK_LOOKS_AHEAD (2 * DAY)

/* A trouble, as far as one week sees it. */
struct piece {
    struct trouble trouble;
    size_t early_jobs; /* its victims from before the days that the next week sees */
    double early_hours;
    const struct trouble *whole; /* for the caller */
};

/* What other jobs show about one job. */
struct judgement {
    uint64_t key;   /* job_key() */
    uint32_t piece; /* that it is a victim of, plus one; if 0, the rest is set */
    enum pattern_kind pattern;
    uint32_t failures, nodes;
};

struct week {
    VEC(struct piece) pieces;
    VEC(struct judgement) judgements; /* by key */
};

/* An empty table for the days that the week is judged from. */
struct outcomes week_table(int64_t number, const struct ruleset *rules);
/* Finishes and searches the table, and appends the packed week. */
void week_judge(struct outcomes *table, struct buf *packed);

/* Whether this version's method made it. */
bool week_is_current(struct str packed);
/* The texts go into the arena. False, and `week` is empty, if it is malformed or not current. */
bool week_unpack(struct str packed, struct str cluster, struct arena *arena, struct week *week);
/* NULL if the week has nothing to say about the job. */
const struct judgement *week_find(const struct week *week, uint64_t key);
void week_release(struct week *week);

/* All but the cluster. */
void trouble_pack(struct buf *out, const struct trouble *trouble);
struct trouble trouble_unpack(struct unpack *in, struct arena *arena);

#endif
