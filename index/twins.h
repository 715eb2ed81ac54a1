/* twins.h - facts that are one thing, though their bytes differ: a line that was read in two zones, by two versions of
 * logq, from two dumps of a kernel's ring, or half written and then whole. */
#ifndef LOGQ_TWINS_H
#define LOGQ_TWINS_H

#include "index/factset.h"

/* Sets the size to 0 of each entry to drop. entries[0..count) belong to `facts`, in order. Returns whether any. */
bool twins_drop(struct entry *entries, const struct fact *facts, size_t count);

#endif
