/* repeat_limits.h - which facts of one job or one node are not worth keeping.
 *
 * Of a kind that repeats, the first few and the last few by time stay. That gives the same set in whatever order and
 * in however many parts the facts arrive. */
#ifndef LOGQ_REPEAT_LIMITS_H
#define LOGQ_REPEAT_LIMITS_H

#include "index/state.h"

/* Sets the size to 0 of each entry to drop. entries[0..count) belong to `facts`, in order. Returns whether any.
 * A dropped line that was no repeat is counted in `unknown_dropped`. */
bool repeat_limits_apply(struct entry *entries, const struct fact *facts, size_t count, const struct policy *policy,
                         size_t *unknown_dropped);

#endif
