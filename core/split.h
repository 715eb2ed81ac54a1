/* split.h - finds separators 64 bytes at a time, with the widest vector instructions that the processor has. */
#ifndef LOGQ_SPLIT_H
#define LOGQ_SPLIT_H

#include "core/str.h"

/* Fills `places` with the offsets in `text` of up to `most` bytes that are `one` or `other`, in order, and gives how
 * many. Fewer than `most` means that there are no more. `places` must have room for `most` + SPLIT_SLACK. */
enum { SPLIT_SLACK = 64 };
size_t split_find(struct str text, char one, char other, uint32_t *places, size_t most);

/* Cuts `line` at each `separator` into at most `most` fields, up to SPLIT_FIELDS; the last takes all that is left.
 * Gives how many. */
enum { SPLIT_FIELDS = 256 };
size_t split_fields(struct str line, char separator, struct str *fields, size_t most);

size_t split_count(struct str text, char separator);

#endif
