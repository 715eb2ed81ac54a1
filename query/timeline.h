/* timeline.h - one job's life and its lines of evidence, from all sources, in the order in which they happened. */
#ifndef LOGQ_TIMELINE_H
#define LOGQ_TIMELINE_H

#include "query/events.h"

/* A step of its life, such as a start, is an event without a signature. `job` is the verdict's, with lasting texts. The
 * caller frees `timeline->all.at`. */
void timeline_make(struct query *q, const struct job *job, const struct verdict *v, struct event_list *timeline);

#endif
