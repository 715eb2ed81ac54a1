#include "patterns/prefilter.h"

#include <pthread.h>
#include <stdatomic.h>

#include "core/split.h"
#include "patterns/plain.h"
#include "patterns/repeats.h"
#include "patterns/sieve.h"

enum {
    FEW = 8,                      /* literals that are quicker to search for one by one */
    SETUP_PAYS_AFTER = 32 * 1024, /* bytes that the plain search gets through while the fast path would be made */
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
    struct shapes *_Atomic shapes;
};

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
    shapes_free(prefilter->shapes);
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

/* Moves the hits from `from` on by `offset`, and puts them in order among those before. Gives where the next will
 * begin. */
static size_t settle(struct scanner *scanner, size_t from, size_t offset)
{
    for (size_t i = from; i < scanner->hits.n; i++)
        scanner->hits.at[i].start += (uint32_t)offset;
    sort_from(scanner, from);
    if (from && from < scanner->hits.n)
        merge_at(scanner, from);
    return scanner->hits.n;
}

/* Adds the hits of a part of the text, which begins at `offset`. */
static void scan_part(const struct prefilter *p, struct scanner *scanner, struct str part, size_t offset)
{
    size_t settled = scanner->hits.n;
    for (size_t i = 0; i < ARRAY_LEN(p->sieves); i++) {
        if (p->sieves[i])
            sieve_scan(p->sieves[i], scanner, part);
        settled = settle(scanner, settled, offset);
    }
    if (p->too_short) {
        plain_scan(p->too_short, scanner, part);
        settle(scanner, settled, offset);
        return;
    }
    for (size_t i = p->starts[TOO_SHORT]; i < p->starts[GROUPS]; i++) {
        plain_scan_for_one(&p->literals[i], scanner, part);
        settled = settle(scanner, settled, offset);
    }
}

static const struct shapes *shapes_of(struct prefilter *p)
{
    if (!p->shapes) {
        pthread_mutex_lock(&p->lock);
        if (!p->shapes)
            p->shapes = shapes_new(p->literals, p->starts[GROUPS]);
        pthread_mutex_unlock(&p->lock);
    }
    return p->shapes;
}

/* The first `least` bytes up to a line's end, or all if little would be left. */
static struct str whole_lines(struct str text, size_t least)
{
    const struct str after = str_from(text, least);
    uint32_t end[1 + SPLIT_SLACK];
    return after.n > REPEATS_WINDOW && split_find(after, '\n', '\r', end, 1) ? str_head(text, least + *end + 1) : text;
}

/* Passes over quiet repeats. The longer it meets none, the more it scans before it looks again. */
static void scan_fast(struct prefilter *p, struct scanner *scanner, struct str text)
{
    enum { FIRST_STEP = 256 };
    if (!repeats_pay(text) || !shapes_are_usable(shapes_of(p))) {
        scan_part(p, scanner, text, 0);
        return;
    }
    struct str rest = text;
    for (size_t step = FIRST_STEP; rest.n; step *= 2) {
        const struct repeats repeats = repeats_find(p->shapes, scanner, rest);
        if (repeats.are_quiet)
            rest = str_from(rest, repeats.length);
        step = repeats.are_quiet ? FIRST_STEP : MAX(step, repeats.length);
        const struct str part = whole_lines(rest, step);
        scan_part(p, scanner, part, text.n - rest.n);
        rest = str_from(rest, part.n);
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
    names_release(&scanner->quiet_shapes);
    free(scanner->hits.at);
    free(scanner->spare.at);
    *scanner = (struct scanner){0};
}
