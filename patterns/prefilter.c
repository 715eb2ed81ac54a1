#include "patterns/prefilter.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/split.h"
#include "patterns/sieve.h"

enum {
    SLOT_BITS = 14,
    FEW = 8,                      /* literals that are quicker to search for one by one */
    SETUP_PAYS_AFTER = 32 * 1024, /* bytes that the plain search gets through while the fast path would be made */
};

/* The plain search: chains of literals, plus one, by the hash of their first four bytes. */
struct plain {
    const struct literal *literals;
    uint32_t first[1 << SLOT_BITS];
    uint32_t next[];
};

/* Which engine takes a literal on the fast path. */
enum group { FOR_SIEVE, FOR_CASELESS_SIEVE, TOO_SHORT, GROUPS };

struct prefilter {
    struct literal *literals; /* by group */
    size_t starts[GROUPS + 1];
    pthread_mutex_t lock; /* for making the engines */
    struct plain *_Atomic all;
    atomic_bool has_fast_path;
    struct sieve *sieves[TOO_SHORT];
    struct plain *too_short; /* if they are many */
};

static uint32_t slot_of(const char *at)
{
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return ((word | 0x20202020u) * 2654435761u) >> (32 - SLOT_BITS);
}

static struct plain *plain_new(const struct literal *literals, size_t count)
{
    struct plain *p = xcalloc(1, sizeof *p + count * sizeof *p->next);
    p->literals = literals;
    for (size_t i = count; i-- > 0;) {
        uint32_t *first = &p->first[slot_of(literals[i].text.p)];
        p->next[i] = *first;
        *first = (uint32_t)i + 1;
    }
    return p;
}

bool literal_begins(const struct literal *literal, struct str text)
{
    if (literal->text.n > text.n)
        return false;
    if (!literal->caseless)
        return memcmp(text.p, literal->text.p, literal->text.n) == 0;
    for (size_t i = 0; i < literal->text.n; i++)
        if (to_lower(text.p[i]) != to_lower(literal->text.p[i]))
            return false;
    return true;
}

static void plain_scan(const struct plain *p, struct scanner *scanner, struct str text)
{
    for (size_t at = 0; at + 4 <= text.n; at++)
        for (uint32_t i = p->first[slot_of(text.p + at)]; i; i = p->next[i - 1])
            if (literal_begins(&p->literals[i - 1], str_from(text, at)))
                *VEC_ADD(scanner->hits) = (struct hit){(uint32_t)at, p->literals[i - 1].id};
}

static int rarity_of(char c)
{
    if (c == ' ' || is_digit(c))
        return 0;
    return is_alpha(c) && c == to_lower(c) ? 1 : 2;
}

/* Looks only where its rarest byte stands. */
static void scan_for_one(const struct literal *literal, struct scanner *scanner, struct str text)
{
    enum { AT_ONCE = 256 };
    size_t rarest = 0;
    for (size_t i = 1; i < literal->text.n; i++)
        rarest = rarity_of(literal->text.p[i]) > rarity_of(literal->text.p[rarest]) ? i : rarest;
    const char byte = literal->text.p[rarest];
    const char twin = (char)(literal->caseless ? byte ^ 0x20 : byte);
    uint32_t places[AT_ONCE + SPLIT_SLACK];
    for (size_t from = 0, count = AT_ONCE; count == AT_ONCE; from += count ? places[count - 1] + 1 : 0) {
        count = split_find(str_from(text, from + rarest), byte, twin, places, AT_ONCE);
        for (size_t i = 0; i < count; i++)
            if (literal_begins(literal, str_from(text, from + places[i])))
                *VEC_ADD(scanner->hits) = (struct hit){(uint32_t)(from + places[i]), literal->id};
    }
}

static enum group group_of(const struct literal *literal)
{
    if (literal->text.n < SIEVE_LITERAL_MIN)
        return TOO_SHORT;
    return literal->caseless ? FOR_CASELESS_SIEVE : FOR_SIEVE;
}

struct prefilter *prefilter_new(const struct literal *literals, size_t count)
{
    struct prefilter *p = xcalloc(1, sizeof *p);
    p->literals = xcalloc(count, sizeof *literals);
    for (size_t group = 0, placed = 0; group < GROUPS; p->starts[++group] = placed)
        for (size_t i = 0; i < count; i++)
            if (group_of(&literals[i]) == group)
                p->literals[placed++] = literals[i];
    pthread_mutex_init(&p->lock, NULL);
    return p;
}

void prefilter_free(struct prefilter *prefilter)
{
    if (!prefilter)
        return;
    free(prefilter->all);
    for (size_t i = 0; i < ARRAY_LEN(prefilter->sieves); i++)
        sieve_free(prefilter->sieves[i]);
    free(prefilter->too_short);
    pthread_mutex_destroy(&prefilter->lock);
    free(prefilter->literals);
    free(prefilter);
}

static void make_fast_path(struct prefilter *p)
{
    for (size_t group = 0; group < GROUPS; group++) {
        const struct literal *literals = p->literals + p->starts[group];
        size_t count = p->starts[group + 1] - p->starts[group];
        if (group == TOO_SHORT)
            p->too_short = count > FEW ? plain_new(literals, count) : NULL;
        else if (count)
            p->sieves[group] = sieve_new(literals, count);
    }
    p->has_fast_path = true;
}

static void make_engines(struct prefilter *p, bool fast)
{
    pthread_mutex_lock(&p->lock);
    if (!fast && !p->all)
        p->all = plain_new(p->literals, p->starts[GROUPS]);
    if (fast && !p->has_fast_path)
        make_fast_path(p);
    pthread_mutex_unlock(&p->lock);
}

static bool comes_before(struct hit a, struct hit b)
{
    return a.start != b.start ? a.start < b.start : a.literal < b.literal;
}

/* One engine's hits come nearly in order, so insertion is the quick sort. */
static void sort_from(struct scanner *scanner, size_t from)
{
    struct hit *hits = scanner->hits.at;
    for (size_t i = from + 1; i < scanner->hits.n; i++) {
        struct hit hit = hits[i];
        size_t j = i;
        for (; j > from && comes_before(hit, hits[j - 1]); j--)
            hits[j] = hits[j - 1];
        hits[j] = hit;
    }
}

/* Merges the sorted hits before `middle` with those after it. */
static void merge_at(struct scanner *scanner, size_t middle)
{
    struct hit *hits = scanner->hits.at;
    scanner->spare.n = 0;
    for (size_t i = middle; i < scanner->hits.n; i++)
        *VEC_ADD(scanner->spare) = hits[i];
    for (size_t left = middle, right = scanner->spare.n, out = scanner->hits.n; right;)
        hits[--out] = left && comes_before(scanner->spare.at[right - 1], hits[left - 1]) ? hits[--left]
                                                                                         : scanner->spare.at[--right];
}

/* Puts the hits from `from` on in order among those before. Gives where the next will begin. */
static size_t settle(struct scanner *scanner, size_t from)
{
    sort_from(scanner, from);
    if (from && from < scanner->hits.n)
        merge_at(scanner, from);
    return scanner->hits.n;
}

static void scan_fast(const struct prefilter *p, struct scanner *scanner, struct str text)
{
    size_t settled = 0;
    for (size_t i = 0; i < ARRAY_LEN(p->sieves); i++) {
        if (p->sieves[i])
            sieve_scan(p->sieves[i], scanner, text);
        settled = settle(scanner, settled);
    }
    if (p->too_short) {
        plain_scan(p->too_short, scanner, text);
        settle(scanner, settled);
        return;
    }
    for (size_t i = p->starts[TOO_SHORT]; i < p->starts[GROUPS]; i++) {
        scan_for_one(&p->literals[i], scanner, text);
        settled = settle(scanner, settled);
    }
}

void prefilter_scan(struct prefilter *prefilter, struct scanner *scanner, struct str text)
{
    scanner->bytes_seen += text.n;
    scanner->hits.n = 0;
    bool pays = prefilter->has_fast_path || scanner->bytes_seen > SETUP_PAYS_AFTER;
    bool fast = scanner->method == SCAN_SIMD || (scanner->method == SCAN_FASTEST && pays);
    if (fast ? !prefilter->has_fast_path : !prefilter->all)
        make_engines(prefilter, fast);
    if (fast) {
        scan_fast(prefilter, scanner, text);
    } else {
        plain_scan(prefilter->all, scanner, text);
        sort_from(scanner, 0);
    }
}

void scanner_release(struct scanner *scanner)
{
    for (size_t i = 0; i < ARRAY_LEN(scanner->memories); i++)
        free(scanner->memories[i]);
    free(scanner->hits.at);
    free(scanner->spare.at);
    *scanner = (struct scanner){0};
}
