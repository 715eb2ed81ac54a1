/* departed.h - a job that the scheduler no longer lists has ended, though no log may say so: Grid Engine records
 * nothing of a job that is deleted while it waits, and Torque's accounting nothing of a purge. */
#ifndef LOGQ_LIVE_DEPARTED_H
#define LOGQ_LIVE_DEPARTED_H

#include "ingest/live/live.h"

/* What a reply to a question that `lists_all_jobs` has shown. Zeroed is empty. */
struct listing {
    VEC(int64_t) numbers; /* a list may cut an array's tasks short, so any of them stands for all */
    struct names users;   /* the first two */
};

/* A sink's function; its context is a listing. */
void listing_note(void *context, const struct fact *fact);
void listing_release(struct listing *listing);

/* Adds a fact for each waiting or running job of the index that is not in a whole listing. */
void departed_find(struct live *live, struct listing *listing);

#endif
