#include "patterns/sieve.h"

#include <endian.h>

#include "core/split.h"
#include "core/vectors.h"

enum {
    LANE = 4,
    LANE_BITS = 15,
    NEXT_BITS = 3, /* of the byte after the lane */
    INNOCENT_BITS = 11,
    VECTOR = 16,        /* lanes in the widest */
    GROUP = 4 * VECTOR, /* lanes whose entries fill one */
    BATCH = 16 * GROUP,
    LOOKED_AT = 32, /* bytes of a literal */
};

#define EACH_BYTE(byte) (UINT32_C(0x01010101) * (byte))

/* A lane with the one before and the two after it, folded. */
struct window {
    uint64_t first, second;
};

struct sieve_memory {
    struct window innocent[1 << INNOCENT_BITS]; /* by hash: those that no anchor agrees with */
};

/* One way in which a literal stands to the lanes. */
struct anchor {
    struct window bytes;
    uint32_t literal;
    uint16_t hash; /* lane_hash() */
    int8_t offset; /* of the lane in the literal; -1 if it begins a byte before */
    uint8_t to;    /* the end of the literal's bytes in the window */
};

struct sieve {
    const struct literal *literals;
    uint32_t case_bits;
    struct anchor *anchors;                      /* by hash */
    uint8_t table[1 << (LANE_BITS + NEXT_BITS)]; /* by slot_of(): a bit for each check_of() */
    uint32_t starts[(1 << LANE_BITS) + 1];       /* of each hash's anchors */
};

/* Each of the digits, and of :;<=>? too, becomes a 0. */
KERNEL uint32_t folded_at(uint32_t case_bits, const char *at)
{
    uint32_t lane;
    memcpy(&lane, at, sizeof lane);
    lane = le32toh(lane) | case_bits;
    uint32_t digits = lane & ~(lane >> 2) & EACH_BYTE(0x10);
    return lane & ~(digits - (digits >> 4));
}

KERNEL struct window window_around(const uint32_t *lane)
{
    return (struct window){lane[-1] | (uint64_t)lane[0] << 32, lane[1] | (uint64_t)lane[2] << 32};
}

KERNEL uint32_t lane_hash(uint32_t lane)
{
    return lane * 0x9e3779b1U >> (32 - LANE_BITS);
}

KERNEL uint32_t slot_of(uint32_t lane, uint32_t next)
{
    return lane_hash(lane) << NEXT_BITS | next % (1 << NEXT_BITS);
}

KERNEL uint32_t check_of(uint32_t next)
{
    return next * 0x2c1b3c6dU >> 29;
}

/* ---- Building ---- */

struct builder {
    struct sieve *sieve;
    VEC(struct anchor) anchors;
    uint8_t costs[1 << LANE_BITS]; /* how often a lane may be expected in logs */
};

static uint8_t *cost_of(struct builder *b, const char *lane)
{
    return &b->costs[lane_hash(folded_at(b->sieve->case_bits, lane))];
}

static void add_costs(struct builder *b, struct str text, int more)
{
    for (size_t at = 0; at + LANE <= text.n; at++) {
        uint8_t *cost = cost_of(b, text.p + at);
        *cost = (uint8_t)MIN(*cost + more, UINT8_MAX);
    }
}

/* Of the lanes from `offset` on: a rare one, with more of the literal after it. A short one may have no whole lane. */
static int best_offset(struct builder *b, struct str text, int offset)
{
    int best = offset == LANE - 1 ? -1 : offset;
    int least = INT32_MAX;
    for (int after; (after = (int)text.n - offset - LANE) >= 0; offset += LANE) {
        int cost = (*cost_of(b, text.p + offset) + 2) << (3 * (after < LANE) + 3 * (after < 1));
        best = cost < least ? offset : best;
        least = MIN(cost, least);
    }
    return best;
}

static void add_lane(struct builder *b, struct anchor anchor, uint32_t lane)
{
    struct sieve *s = b->sieve;
    const uint32_t next = (uint32_t)anchor.bytes.second;
    const int after = anchor.to - 2 * LANE;
    for (uint32_t any = 0; any < (after < 1 ? 1 << NEXT_BITS : 1); any++)
        s->table[slot_of(lane, next ^ any)] |= after < LANE ? UINT8_MAX : 1 << check_of(next);
    anchor.hash = (uint16_t)lane_hash(lane);
    s->starts[anchor.hash]++;
    *VEC_ADD(b->anchors) = anchor;
}

/* For a lane of which the byte at `open` is not the literal's. A hash must not get the anchor twice. */
static void add_open_lanes(struct builder *b, struct anchor anchor, const char *lane, size_t open)
{
    uint8_t met[1 << (LANE_BITS - 3)] = {0};
    char bytes[LANE];
    memcpy(bytes, lane, LANE);
    for (int any = 0; any <= UINT8_MAX; any++) {
        bytes[open] = (char)any;
        const uint32_t filled = folded_at(b->sieve->case_bits, bytes), hash = lane_hash(filled);
        if (!(met[hash / 8] >> hash % 8 & 1))
            add_lane(b, anchor, filled);
        met[hash / 8] |= 1 << hash % 8;
    }
}

static void add_literal(struct builder *b, uint32_t number)
{
    enum { MARGIN = 3 * LANE };
    struct sieve *s = b->sieve;
    const struct str text = str_head(s->literals[number].text, LOOKED_AT);
    char padded[MARGIN + LOOKED_AT + MARGIN] = {0};
    memcpy(padded + MARGIN, text.p, text.n);
    for (int alignment = 0; alignment < LANE; alignment++) {
        const int offset = best_offset(b, text, alignment);
        const char *lane = padded + MARGIN + offset;
        uint32_t lanes[4];
        for (ptrdiff_t i = 0; i < 4; i++)
            lanes[i] = folded_at(s->case_bits, lane + (i - 1) * LANE);
        struct anchor anchor = {.bytes = window_around(lanes + 1),
                                .literal = number,
                                .offset = (int8_t)offset,
                                .to = (uint8_t)MIN((int)text.n - offset + LANE, 4 * LANE)};
        if (offset < 0 || anchor.to < 2 * LANE)
            add_open_lanes(b, anchor, lane, offset < 0 ? 0 : LANE - 1);
        else
            add_lane(b, anchor, lanes[1]);
    }
}

static void sort_anchors(const struct builder *b)
{
    struct sieve *s = b->sieve;
    s->anchors = xrealloc(NULL, b->anchors.n * sizeof *s->anchors);
    for (size_t hash = 1; hash < ARRAY_LEN(s->starts); hash++)
        s->starts[hash] += s->starts[hash - 1];
    VEC_EACH (anchor, b->anchors)
        s->anchors[--s->starts[anchor->hash]] = *anchor;
}

struct sieve *sieve_new(const struct literal *literals, size_t count)
{
    enum { EVERYDAY_COST = 40 };
    static const char everyday[] =
        " WARNING: WARNING ERROR: ERROR DEBUG: INFO: ] INFO Warning: Error: errors failed processed processing "
        "Initializing initial waiting for loading file reading from writing to number of maximum minimum total elapsed "
        "time step seconds iteration completed finished starting running memory     0.000 0000e-00-00 0   0";
    struct sieve *s = xcalloc(1, sizeof *s);
    struct builder b = {.sieve = s};
    s->literals = literals;
    s->case_bits = literals->caseless ? EACH_BYTE(0x20) : 0;
    add_costs(&b, STR(everyday), EVERYDAY_COST);
    for (uint32_t i = 0; i < count; i++) /* what many messages say, other lines say too */
        add_costs(&b, str_head(literals[i].text, LOOKED_AT), 1);
    for (uint32_t i = 0; i < count; i++)
        add_literal(&b, i);
    sort_anchors(&b);
    free(b.anchors.at);
    return s;
}

void sieve_free(struct sieve *sieve)
{
    if (sieve)
        free(sieve->anchors);
    free(sieve);
}

/* ---- Scanning ---- */

struct scan {
    const struct sieve *sieve;
    struct sieve_memory *memory;
    struct scanner *scanner;
    struct str text;
};

static bool agrees(const struct anchor *a, struct window window)
{
    const uint64_t first = (window.first ^ a->bytes.first) & UINT64_MAX << 8 * MAX(LANE - a->offset, 0);
    const uint64_t second = window.second ^ a->bytes.second;
    return a->to <= 2 * LANE ? !(first << 8 * (2 * LANE - a->to)) : !(first | second << 8 * (4 * LANE - a->to));
}

/* Adds the literals that have an anchor on the lane at `at`. Returns whether any might, by the window alone. */
static __attribute__((noinline)) bool confirm(const struct scan *scan, size_t at, struct window window)
{
    const struct sieve *s = scan->sieve;
    bool might = false;
    const uint32_t *start_of = &s->starts[lane_hash(window.first >> 32)];
    for (const struct anchor *a = s->anchors + start_of[0]; a < s->anchors + start_of[1]; a++) {
        if (!agrees(a, window))
            continue;
        might = true;
        size_t start = at - (size_t)a->offset;
        if (start < scan->text.n && literal_begins(&s->literals[a->literal], str_from(scan->text, start)))
            *VEC_ADD(scan->scanner->hits) = (struct hit){(uint32_t)start, s->literals[a->literal].id};
    }
    return might;
}

/* Fills `places` with the numbers of the lanes that pass the table, and gives how many. */
KERNEL size_t sift(const struct sieve *s, const uint32_t *folded, size_t lanes, uint32_t *places)
{
    _Alignas(64) uint32_t slots[BATCH];
    _Alignas(64) uint8_t entries[BATCH], passed[BATCH];
#pragma omp simd
    for (size_t i = 0; i < lanes; i++)
        slots[i] = slot_of(folded[i], folded[i + 1]);
#pragma GCC unroll 16
    for (size_t i = 0; i < lanes; i++)
        entries[i] = *(volatile const uint8_t *)&s->table[slots[i]]; /* a gather is slower */
#pragma omp simd
    for (size_t i = 0; i < lanes; i++)
        passed[i] = (entries[i] >> check_of(folded[i + 1])) & 1;
    return split_find((struct str){(const char *)passed, lanes}, 1, 1, places, lanes);
}

/* Folds so many lanes from `from` on, and their neighbours. Zeros stand for what lies outside the text. */
KERNEL void fold_lanes(const struct scan *scan, size_t from, uint32_t *folded, size_t lanes)
{
    const uint32_t case_bits = scan->sieve->case_bits;
    const struct str rest = str_from(scan->text, from);
    const size_t whole = MIN(rest.n / LANE, lanes + VECTOR) / VECTOR * VECTOR;
    folded[-1] = from ? folded_at(case_bits, rest.p - LANE) : 0;
#pragma omp simd
    for (size_t i = 0; i < whole; i++)
        folded[i] = folded_at(case_bits, rest.p + i * LANE);
    if (whole > lanes)
        return;
    char padded[(GROUP + VECTOR) * LANE] = {0};
    memcpy(padded, rest.p + whole * LANE, rest.n - whole * LANE);
#pragma omp simd
    for (size_t i = 0; i < GROUP + VECTOR; i++)
        folded[whole + i] = folded_at(case_bits, padded + i * LANE);
}

KERNEL void scan_text(const struct scan *scan)
{
    _Alignas(64) uint32_t room[VECTOR + BATCH + GROUP + VECTOR];
    uint32_t *folded = room + VECTOR;
    uint32_t places[BATCH + SPLIT_SLACK];
    struct window *innocent = scan->memory->innocent;
    for (size_t from = 0; from < scan->text.n; from += (size_t)BATCH * LANE) {
        const size_t lanes = MIN((scan->text.n - from - 1) / LANE / GROUP + 1, (size_t)BATCH / GROUP) * GROUP;
        fold_lanes(scan, from, folded, lanes);
        const size_t count = sift(scan->sieve, folded, lanes, places);
        for (size_t i = 0; i < count; i++) {
            struct window window = window_around(folded + places[i]);
            uint64_t hash = window.first * UINT64_C(0x9e3779b97f4a7c15) + window.second * UINT64_C(0xc2b2ae3d27d4eb4f);
            struct window *known = &innocent[hash >> (64 - INNOCENT_BITS)];
            if (((known->first ^ window.first) | (known->second ^ window.second)) &&
                !confirm(scan, from + (size_t)places[i] * LANE, window))
                *known = window;
        }
    }
}

static WITH_AVX2 void scan_avx2(const struct scan *scan)
{
    scan_text(scan);
}

static WITH_AVX512 void scan_avx512(const struct scan *scan)
{
    scan_text(scan);
}

void sieve_scan(const struct sieve *sieve, struct scanner *scanner, struct str text)
{
    struct sieve_memory **memory = &scanner->memories[sieve->case_bits != 0];
    if (!*memory)
        *memory = xcalloc(1, sizeof **memory);
    const struct scan scan = {sieve, *memory, scanner, text};
    if (vector_width >= 64)
        scan_avx512(&scan);
    else if (vector_width >= 32)
        scan_avx2(&scan);
    else
        scan_text(&scan);
}
