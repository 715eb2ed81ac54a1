/* repeats.h - finds lines that differ only in their numbers, as the progress lines do that make an output large.
 *
 * A text's shape has one blank for each run of digits, signs and blanks. Where a text holds a literal, its shape holds
 * the literal's. So lines whose shape holds none are quiet, and need not be searched, whatever their numbers are. */
#ifndef LOGQ_REPEATS_H
#define LOGQ_REPEATS_H

#include "patterns/prefilter.h"

enum { REPEATS_WINDOW = 2048 }; /* bytes, in which some lines must have come round again */

/* The shapes of one or more literals. */
struct shapes *shapes_new(const struct literal *literals, size_t count);
void shapes_free(struct shapes *shapes);
/* False if a literal spans lines, or is nearly all number. */
bool shapes_are_usable(const struct shapes *shapes);

/* False for a short text, and on a processor that makes shapes no faster than it searches. */
bool repeats_pay(struct str text);

struct repeats {
    size_t length; /* of the whole lines at the text's start whose shapes go round; 0 if there are none */
    bool are_quiet;
};

/* `text` begins with a line, and lines end in LF or CR. `shapes` are usable. */
struct repeats repeats_find(const struct shapes *shapes, struct scanner *scanner, struct str text);

#endif
