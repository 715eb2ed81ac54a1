/* counters.h - sums by number, which are cleared at the cost of the numbers that were used. */
#ifndef LOGQ_COUNTERS_H
#define LOGQ_COUNTERS_H

#include <stdbool.h>
#include <stdint.h>

#include "core/mem.h"

struct counters {
    double *of;
    bool *is_used;
    VEC(uint32_t) used; /* in the order of their first use */
};

/* For the numbers under `count`. */
static inline struct counters counters_make(size_t count)
{
    return (struct counters){.of = xcalloc(count, sizeof(double)), .is_used = xcalloc(count, sizeof(bool))};
}

/* Gives the new sum. */
static inline double counters_add(struct counters *counters, uint32_t number, double amount)
{
    if (!counters->is_used[number])
        *VEC_ADD(counters->used) = number;
    counters->is_used[number] = true;
    return counters->of[number] += amount;
}

static inline void counters_clear(struct counters *counters)
{
    VEC_EACH (number, counters->used) {
        counters->of[*number] = 0;
        counters->is_used[*number] = false;
    }
    counters->used.n = 0;
}

/* The number with the greatest sum; the first used of equal ones. Some number must have been used. */
static inline uint32_t counters_top(const struct counters *counters)
{
    uint32_t top = counters->used.at[0];
    VEC_EACH (number, counters->used)
        if (counters->of[*number] > counters->of[top])
            top = *number;
    return top;
}

/* The total, with no member counting for over `slack` more than the one in place `rank`, up to 3; 0 if there are fewer.
 */
static inline double counters_capped(const struct counters *counters, size_t rank, double slack)
{
    double top[3] = {0}, total = 0;
    VEC_EACH (number, counters->used) {
        double sum = counters->of[*number];
        for (size_t i = 0; i < rank; i++) {
            double lesser = MIN(sum, top[i]);
            top[i] = MAX(sum, top[i]);
            sum = lesser;
        }
    }
    VEC_EACH (number, counters->used)
        total += MIN(counters->of[*number], top[rank - 1] + slack);
    return top[rank - 1] > 0 ? total : 0;
}

static inline void counters_release(struct counters *counters)
{
    free(counters->of);
    free(counters->is_used);
    free(counters->used.at);
}

#endif
