/* numbering.h - a number for each 64-bit hash. It costs a third of struct names, which compares and copies its keys. */
#ifndef LOGQ_NUMBERING_H
#define LOGQ_NUMBERING_H

#include <stdint.h>

#include "core/mem.h"

/* Zeroed is empty. Release it with free(slots). */
struct numbering {
    struct numbering_slot {
        uint32_t low, high, number; /* plus one; 0 is free */
    } * slots;
    size_t mask, count;
};

static inline struct numbering_slot *numbering_find(const struct numbering *n, uint32_t low, uint32_t high)
{
    for (size_t i = low;; i++) {
        struct numbering_slot *slot = &n->slots[i & n->mask];
        if (!slot->number || (slot->low == low && slot->high == high))
            return slot;
    }
}

/* The hash's number plus one, which the caller must set if it is 0. */
static inline uint32_t *numbering_at(struct numbering *n, uint64_t hash)
{
    if (n->count * 2 >= n->mask) {
        struct numbering larger = {.mask = n->mask ? n->mask * 4 + 3 : 1023, .count = n->count};
        larger.slots = xcalloc(larger.mask + 1, sizeof *larger.slots);
        for (size_t i = 0; n->slots && i <= n->mask; i++)
            if (n->slots[i].number)
                *numbering_find(&larger, n->slots[i].low, n->slots[i].high) = n->slots[i];
        free(n->slots);
        *n = larger;
    }
    struct numbering_slot *slot = numbering_find(n, (uint32_t)hash, (uint32_t)(hash >> 32));
    if (!slot->number) {
        *slot = (struct numbering_slot){.low = (uint32_t)hash, .high = (uint32_t)(hash >> 32)};
        n->count++;
    }
    return &slot->number;
}

#endif
