/* spool.h - packed rows in order of time, for lists that may be longer than memory should hold.
 *
 * A list is printed only after the store is closed, so it cannot be streamed. Past a size its rows go to an unnamed
 * temporary file, and only their places stay in memory. */
#ifndef LOGQ_SPOOL_H
#define LOGQ_SPOOL_H

#include <stdio.h>

#include "core/buf.h"

struct spool_ref {
    int64_t time;
    uint64_t at : 63;
    uint64_t pinned : 1;
};

/* Set `limit` and zero the rest. */
struct spool {
    size_t limit; /* only the latest so many rows are kept, and the pinned ones */
    size_t total; /* of the rows offered */
    size_t n;     /* of the rows kept */
    struct spool_ref *refs;

    size_t room, next_trim, next_write;
    int64_t cutoff; /* nothing earlier can be among the latest */
    struct buf tail;
    FILE *file;
    size_t written;
    char *map;
};

/* Gives the buffer to append the row to, or NULL if the row is too old to be kept. */
struct buf *spool_add(struct spool *spool, int64_t time, bool pinned);
/* Sorts the rows, oldest first; those of one time stay in the order in which they came. */
void spool_finish(struct spool *spool);
/* To read row `i` from. Its bytes hold until the spool is released. */
struct unpack spool_row(const struct spool *spool, size_t i);
void spool_release(struct spool *spool);

#endif
