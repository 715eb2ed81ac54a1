/* breakdown.h - failures and lost hours by a key: what `logq --by` shows. */
#ifndef LOGQ_BREAKDOWN_H
#define LOGQ_BREAKDOWN_H

#include "query/signatures.h"

enum { MOST_GROUPS = 400000 }; /* more would not fit in a query's memory */

struct breakdown {
    struct grouping groups; /* of the jobs that ended */
    struct sums total;
    size_t *order;              /* the groups' numbers: most hours lost first, or periods oldest first */
    struct ranking *signatures; /* by group: of its failed jobs, most jobs first */
    struct ranking *problems;   /* the same, most hours first */
};

/* False if there are too many groups. Release it either way. */
bool breakdown_make(struct query *q, enum group_key by, struct breakdown *breakdown);
void breakdown_release(struct breakdown *breakdown);
/* Whether jobs ended, and none of their records gives the key. */
bool breakdown_lacks_key(const struct breakdown *breakdown);

/* One user's failures, for a note to them. */
struct user_review {
    struct str user;
    struct overview overview;
};

struct user_reviews {
    VEC(struct user_review) all;
};

/* Of the `count` users of a breakdown by user who lost the most by no fault of the site's. */
void user_reviews_make(const struct breakdown *by_user, size_t count, struct user_reviews *reviews);
void user_reviews_release(struct user_reviews *reviews);

#endif
