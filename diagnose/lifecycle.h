/* lifecycle.h - the steps around lifecycle_trace() that change which facts a job has. */
#ifndef LOGQ_LIFECYCLE_H
#define LOGQ_LIFECYCLE_H

#include "diagnose/verdict.h"

/* Records have whole seconds, and logs are a little out of order. */
#define STAMP_JITTER (2 * SECOND)

/* Removes the events and lines of a log that the scheduler's own record of that time contradicts. Call it before
 * anything else reads the facts. */
void lifecycle_discount(struct verdict *v);

/* Adds the lines of the job's nodes that name no job, but are this job's by their time. `ignored_cancel` is the time
 * of a request that has not ended the running job, or 0. */
void lifecycle_adopt_lines(struct diagnoser *diagnoser, int64_t ignored_cancel);

/* The place of the job's first fact that is not before `time`. */
size_t lifecycle_place_of(const struct verdict *v, int64_t time);

#endif
