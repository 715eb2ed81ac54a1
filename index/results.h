/* results.h - what merges leave for the one writer. */
#ifndef LOGQ_RESULTS_H
#define LOGQ_RESULTS_H

#include "index/postings.h"

/* A record to write; an empty value deletes. */
struct write {
    struct str key, value;
};

/* Zeroed is empty. */
struct results {
    VEC(struct write) writes;
    struct arena strings;
    size_t bytes, keys;
    struct postings postings;
};

static inline void results_put(struct results *results, struct str key, struct str value)
{
    *VEC_ADD(results->writes) = (struct write){str_copy(&results->strings, key), str_copy(&results->strings, value)};
    results->bytes += value.n + 256;
}

#endif
