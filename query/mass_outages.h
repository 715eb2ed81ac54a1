/* mass_outages.h - many nodes out of service at once. */
#ifndef LOGQ_MASS_OUTAGES_H
#define LOGQ_MASS_OUTAGES_H

#include "query/node_status.h"

/* Copies, which last until their nodes were back. */
struct incidents {
    VEC(struct trouble) all;
};

struct node_history {
    struct str name;
    const struct node_status *status;
};

/* After an incident of any other cause, a drain may have its own reason. */
static inline bool cause_takes_nodes_out(enum cause cause)
{
    return cause == CAUSE_NODE_FAILURE || cause == CAUSE_PROLOG_EPILOG || cause == CAUSE_UNKILLABLE;
}

/* The cluster's incidents are those from `first` on. One in which nodes went out lasts until half of them are back;
 * many nodes that go down together in the window are an incident, though no job or message may tell of it. */
void mass_outages_add(struct query *q, struct str cluster, const struct node_history *nodes, size_t count,
                      struct incidents *incidents, size_t first);

#endif
