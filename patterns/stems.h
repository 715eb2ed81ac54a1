/* stems.h - whether a line holds one of a few words, in any letter case. It spares most lines a costly pattern.
 * A word of three bytes is not found at the very end of a line. */
#ifndef LOGQ_STEMS_H
#define LOGQ_STEMS_H

#include <stdatomic.h>

#include "core/str.h"

enum { STEM_HASH_BITS = 11 };

/* Set `words` and leave the rest zero. Any thread may use it. */
struct stems {
    const char *const *words; /* at most 64, in lower case, of three bytes or more; the last is NULL */
    atomic_bool ready;
    uint64_t by_start[1 << STEM_HASH_BITS]; /* a bit for each word, by the hash of its first three bytes */
};

/* Where the first of them starts, or NULL. */
const char *stems_find(struct stems *stems, struct str line);

#endif
