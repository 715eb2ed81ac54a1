/* stems.h - whether a line holds one of a few words, in any letter case. It spares most lines a costly pattern. */
#ifndef LOGQ_STEMS_H
#define LOGQ_STEMS_H

#include <stdatomic.h>

#include "core/str.h"

enum { STEM_START = 3 }; /* bytes */

/* Set `words` and leave the rest zero. Any thread may use it. */
struct stems {
    const char *const *words; /* at most 64, in lower case, of three bytes or more; the last is NULL */
    atomic_bool ready;
    uint64_t by_byte[STEM_START][256]; /* a bit for each word that has this byte in this place */
    /* The same for vector instructions: eight words at a time, and by a byte's low six bits. */
    uint8_t by_low_bits[8][STEM_START][64];
    size_t count;
};

/* Where the first of them starts, or NULL. */
const char *stems_find(struct stems *stems, struct str line);
/* Whether `counts` holds for any place where one of them starts. */
bool stems_any(struct stems *stems, struct str line, bool (*counts)(struct str line, const char *word));

#endif
