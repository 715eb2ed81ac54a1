/* sieve.h - bounds the memory of a count by keys that may nearly all differ, such as problems, by leaving out the
 * rarest.
 *
 * Go through the jobs, and count those whose key passes. If sieve_tighten() then says so, start again. */
#ifndef LOGQ_SIEVE_H
#define LOGQ_SIEVE_H

#include "core/buf.h"

enum { SIEVE_KEYS = 50000 }; /* about so many pass */

/* Zeroed is ready. */
struct sieve {
    uint8_t *counts; /* by a key's hash, so keys may share one */
    size_t used;
    unsigned least; /* the count that passes; 0 in the first round */
};

/* A key is in two parts. Call it once for each job. */
bool sieve_passes(struct sieve *sieve, struct str first, struct str second);
/* After the first round: whether there were too many keys. In the second, a key passes always or never. */
bool sieve_tighten(struct sieve *sieve);
void sieve_release(struct sieve *sieve);

#endif
