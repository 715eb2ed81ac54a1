#include "query/sieve.h"

enum { SLOTS = 1 << 22 };

bool sieve_passes(struct sieve *sieve, struct str first, struct str second)
{
    if (!sieve->counts)
        sieve->counts = xcalloc(SLOTS, sizeof *sieve->counts);
    uint8_t *count = &sieve->counts[str_hash(second.n ? second : STR(""), str_hash(first, 0)) % SLOTS];
    if (sieve->least)
        return *count >= sieve->least;
    sieve->used += !*count;
    *count += *count < UINT8_MAX;
    return sieve->used <= SIEVE_KEYS;
}

bool sieve_tighten(struct sieve *sieve)
{
    if (sieve->used <= SIEVE_KEYS)
        return false;
    size_t with_count[UINT8_MAX + 1] = {0}, passing = sieve->used;
    for (size_t i = 0; i < SLOTS; i++)
        with_count[sieve->counts[i]]++;
    for (sieve->least = 1; sieve->least < UINT8_MAX && passing > SIEVE_KEYS; sieve->least++)
        passing -= with_count[sieve->least];
    return true;
}

void sieve_release(struct sieve *sieve)
{
    free(sieve->counts);
}
