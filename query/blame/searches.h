/* searches.h - the searches of a finished table. Each adds leads, and marks the outcomes that they explain; those then
 * count for no later search. */
#ifndef LOGQ_SEARCHES_H
#define LOGQ_SEARCHES_H

#include "query/blame/outcomes.h"

/* storms.c: one fault that many nodes log at once, and one person's cancels of many users' jobs. */
void find_storms(struct outcomes *table);
/* Of so many at once, where `usual` are expected; 0 if that is no storm. */
double storm_surprise(size_t count, double usual);

/* bursts.c: failures of several users on several nodes, far over their usual rate. Without `confined_too` it leaves
 * those that a few bad nodes might explain, and returns whether there were any. */
bool find_bursts(struct outcomes *table, bool confined_too);

/* bad_nodes.c: nodes that fail work which succeeds elsewhere. */
void find_failing_nodes(struct outcomes *table);

/* faulty_nodes.c: nodes whose own logs call for a drain. */
void find_faulty_nodes(struct outcomes *table);

/* incidents.c: makes one incident of the leads of one outage, and gives it the jobs that died in it in silence. */
void settle_incidents(struct outcomes *table);

/* Stored numbers. */
enum pattern_kind {
    PATTERN_BROKEN_WORK, /* the work keeps failing so, while other users' jobs complete on its nodes */
    PATTERN_ALONE,       /* a full disk that no other user met */
};

/* What speaks against the site, for a failure that no lead explains. */
struct pattern {
    const struct outcome *job;
    enum pattern_kind kind;
    uint32_t failures, nodes;
};

struct patterns {
    VEC(struct pattern) all;
};

/* own_work.c */
void find_patterns(const struct outcomes *table, struct patterns *patterns);

#endif
