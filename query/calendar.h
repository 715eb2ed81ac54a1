/* calendar.h - failures day by day, for the cluster and for its worst nodes: what the report's charts draw. */
#ifndef LOGQ_CALENDAR_H
#define LOGQ_CALENDAR_H

#include "query/nodes.h"

enum { CALENDAR_DAYS = 14, CALENDAR_NODES = 8 };

struct day {
    int64_t start; /* local midnight */
    size_t ended, failed;
    size_t blameless; /* of the failed, those that are not their users' fault */
};

struct node_days {
    const struct node_row *node;
    size_t failed[CALENDAR_DAYS]; /* blameless */
};

struct calendar {
    struct day days[CALENDAR_DAYS]; /* the last is the day on which the window ends */
    struct node_days nodes[CALENDAR_NODES];
    size_t node_count;
};

/* It points into `nodes`. */
void calendar_make(struct query *q, const struct node_list *nodes, struct calendar *calendar);

#endif
