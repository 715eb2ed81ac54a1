/* prefilter.h - finds every place where any of many literals stands in a buffer.
 *
 * The sieve does the work, but for lines that only repeat. A few literals that are too short for it are searched for
 * one by one. A plain search takes those if they are many, serves inputs too small to repay any set-up, and is what the
 * rest is tested against. */
#ifndef LOGQ_PREFILTER_H
#define LOGQ_PREFILTER_H

#include "core/buf.h"
#include "core/names.h"

struct literal {
    struct str text; /* at least 4 bytes */
    bool caseless;
    uint32_t id; /* what a hit on it gives */
};

bool literal_begins(const struct literal *literal, struct str text);

struct hit {
    uint32_t start, literal;
};

enum scan_method { SCAN_FASTEST, SCAN_PLAIN, SCAN_SIMD };

/* One thread's part, for one prefilter. Zero it, and release it with scanner_release(). */
struct scanner {
    enum scan_method method;
    VEC(struct hit) hits, spare; /* of the last scan, by start and then by literal */
    struct sieve_memory *memories[2];
    struct names quiet_shapes; /* see repeats.h */
    size_t bytes_seen;
};

/* The literals' texts must outlive the prefilter, which threads may share. */
struct prefilter *prefilter_new(const struct literal *literals, size_t count);
void prefilter_free(struct prefilter *prefilter);

/* `text` is under 4 GB. */
void prefilter_scan(struct prefilter *prefilter, struct scanner *scanner, struct str text);
void scanner_release(struct scanner *scanner);

#endif
