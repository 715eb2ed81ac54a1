#include "patterns/stems.h"

#include <endian.h>
#include <pthread.h>

/* Reads four bytes. The multiplier's low zeros push the fourth out of the product. */
static size_t hash_at(const char *at)
{
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return (le32toh(word) | 0x202020) * 0x9e377900U >> (32 - STEM_HASH_BITS);
}

static void prepare(struct stems *stems)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    for (size_t i = 0; !stems->ready && stems->words[i]; i++)
        stems->by_start[hash_at(stems->words[i])] |= UINT64_C(1) << i;
    stems->ready = true;
    pthread_mutex_unlock(&lock);
}

static bool starts_with_one(const struct stems *stems, uint64_t candidates, struct str text)
{
    for (; candidates; candidates &= candidates - 1)
        if (str_starts_nocase(text, stems->words[__builtin_ctzll(candidates)]))
            return true;
    return false;
}

const char *stems_find(struct stems *stems, struct str line)
{
    if (!stems->ready)
        prepare(stems);
#pragma GCC unroll 4
    for (size_t i = 0; i + 4 <= line.n; i++) {
        uint64_t candidates = stems->by_start[hash_at(line.p + i)];
        if (candidates && starts_with_one(stems, candidates, str_from(line, i)))
            return line.p + i;
    }
    return NULL;
}
