/* departed.h - a job that the scheduler no longer lists has ended, though no log may say so: Grid Engine records
 * nothing of a job that is deleted while it waits, and Torque's accounting nothing of a purge. */
#ifndef LOGQ_LIVE_DEPARTED_H
#define LOGQ_LIVE_DEPARTED_H

#include "ingest/live/commands.h"
#include "ingest/live/live.h"

/* `reply` is a whole reply to a question that `lists_all_jobs`. Adds a fact for each waiting or running job of the
 * index that is not in it. */
void departed_find(struct live *live, const struct question *q, int reply);

#endif
