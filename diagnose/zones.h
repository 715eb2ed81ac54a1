/* zones.h - one job's facts, when some of them were read in the wrong time zone. */
#ifndef LOGQ_ZONES_H
#define LOGQ_ZONES_H

#include "core/fact.h"

/* How the times of a fact were come by, from the surest. */
enum dating { BY_EPOCH, BY_LOG_STAMP, BY_RECORD_STAMP, DATINGS };

/* Zeroed says that all is in step. */
struct zone_shifts {
    int64_t by[DATINGS]; /* what to add to the times */
    const struct fact
        *second_pass; /* a submission in the second pass of a repeated hour, if lines seem to precede it */
    /* A fact with a local stamp that seconds since 1970 confirm or correct, and the zone that it is truly in. */
    const struct fact *witness;
    int64_t true_zone;
};

/* Compares the times that several sources give for the same moment. Returns whether any fact must be shifted. */
bool zones_compare(const struct fact *facts, size_t count, struct zone_shifts *shifts);
/* Shifts the fact, and notes by how much. Facts must be put in order of time again. */
void zones_shift(struct fact *fact, const struct zone_shifts *shifts);

#endif
