/* sieve.h - finds thousands of literals with one look into a table for every four bytes of text.
 *
 * The text is taken as lanes of four bytes. A literal can stand in four ways to the lanes, and for each the table has
 * one of its lanes with a hash of the next. Vector instructions hash many lanes at once. A lane that passes is compared
 * with the literals, unless the same surroundings were found innocent before. All digits count as one until the last
 * step, so a program's progress lines keep meeting the same few entries. */
#ifndef LOGQ_SIEVE_H
#define LOGQ_SIEVE_H

#include "patterns/prefilter.h"

enum {
    SIEVE_LITERAL_MIN = 5,
    SIEVE_LITERAL_GOOD = 8, /* shorter ones let more text through */
};

/* `literals` are one or more of at least SIEVE_LITERAL_MIN bytes, and must outlive it. All of them are caseless, or
 * none. */
struct sieve *sieve_new(const struct literal *literals, size_t count);
void sieve_free(struct sieve *sieve);
/* Appends hits, nearly in order. */
void sieve_scan(const struct sieve *sieve, struct scanner *scanner, struct str text);

#endif
