#include "patterns/sieve.h"

#include <endian.h>

enum {
    GRAM = 5,
    STRIDE = SIEVE_LITERAL_MIN - GRAM + 1,
    LONG = 8 + STRIDE - 1, /* from this length, a literal has four whole words in a row too */
    TABLE_BITS = 18,
    CHAINS = 1 << 14,
    SPAN = 64 * STRIDE,
    BATCH = 8192, /* bytes between two rounds of the later stages */
};

/* Eight bytes of one literal. */
struct anchor {
    uint64_t word;
    uint32_t literal, next;
    size_t word_at;
};

/* Anchors, by the hash of their word. */
struct words {
    uint8_t bits[1 << (TABLE_BITS - 3)];
    uint32_t chains[CHAINS]; /* an anchor, plus one */
};

struct sieve {
    const struct literal *literals;
    VEC(struct anchor) anchors;
    uint8_t grams[1 << TABLE_BITS];             /* by hash, 0 or 1: whole bytes are quickest to test */
    uint8_t short_grams[1 << (TABLE_BITS - 3)]; /* a bit by hash */
    struct words longs;                         /* the four words that begin with a long literal's grams */
    struct words shorts;                        /* the one word that holds a short literal's grams */
};

static inline uint64_t load(const char *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return le64toh(word);
}

/* The multiplier's low zeros push the three bytes after the gram out of the product. */
static inline uint64_t hash_of(uint64_t word)
{
    return word * (UINT64_C(0x9e3779b97f) << 24);
}

static inline size_t slot_of(uint64_t hash)
{
    return hash >> (64 - TABLE_BITS);
}

static inline size_t word_slot(uint64_t word)
{
    return slot_of(word * UINT64_C(0xc2b2ae3d27d4eb4f));
}

static inline unsigned has_bit(const uint8_t *bits, size_t slot)
{
    return bits[slot / 8] >> slot % 8 & 1;
}

static inline void set_bit(uint8_t *bits, size_t slot)
{
    bits[slot / 8] |= 1 << slot % 8;
}

static size_t gram_slot(const char *gram)
{
    uint32_t head;
    memcpy(&head, gram, sizeof head);
    return slot_of(hash_of(le32toh(head) | (uint64_t)(unsigned char)gram[4] << 32));
}

/* A guess at how seldom a gram turns up in logs. Whole words and numbers are everywhere; capitals, rare letters and the
 * joints between words are not. */
static int rarity(const uint8_t *common, const char *gram)
{
    const uint32_t rare_letters = 0x3e10600; /* j, k, q and v to z */
    int value = has_bit(common, gram_slot(gram)) ? -12 : 0;
    for (int i = 0; i < GRAM; i++) {
        char c = gram[i];
        if (is_alpha(c))
            value += c < 'a' ? 2 : (int)(rare_letters >> (c - 'a') & 1);
        else
            value += is_digit(c) ? -1 : i > 0 && i < GRAM - 1 && is_alpha(gram[i + 1]) ? 3 : 0;
    }
    return value;
}

enum { LOOKED_AT = 32 }; /* bytes of a literal */

struct rarities {
    size_t length;
    int of_gram[LOOKED_AT];
};

static void rate_grams(struct rarities *rarities, const uint8_t *common, struct str text)
{
    rarities->length = MIN(text.n, (size_t)LOOKED_AT);
    for (size_t at = 0; at + GRAM <= rarities->length; at++)
        rarities->of_gram[at] = rarity(common, text.p + at);
}

/* Where the window of `width` bytes with the rarest grams begins. */
static size_t best_window(const struct rarities *rarities, size_t width)
{
    int best = INT32_MIN;
    size_t window = 0;
    for (size_t at = 0; at + width <= rarities->length; at++) {
        int worst = INT32_MAX, sum = 0;
        for (size_t i = at; i < at + STRIDE; i++) {
            worst = MIN(worst, rarities->of_gram[i]);
            sum += rarities->of_gram[i];
        }
        if (worst * 8 + sum > best) {
            best = worst * 8 + sum;
            window = at;
        }
    }
    return window;
}

static void add_anchor(struct sieve *s, struct words *words, uint32_t literal, size_t word_at)
{
    uint64_t word = load(s->literals[literal].text.p + word_at);
    uint32_t *chain = &words->chains[word_slot(word) % CHAINS];
    set_bit(words->bits, word_slot(word));
    *VEC_ADD(s->anchors) = (struct anchor){.word = word, .literal = literal, .next = *chain, .word_at = word_at};
    *chain = (uint32_t)s->anchors.n;
}

static bool has_common_word(const uint8_t *common, const char *window)
{
    for (size_t at = 0; at < STRIDE; at++)
        if (has_bit(common, word_slot(load(window + at))))
            return true;
    return false;
}

static void add_literal(struct sieve *s, const uint8_t *common, uint32_t number)
{
    struct str text = s->literals[number].text;
    struct rarities rarities;
    rate_grams(&rarities, common, text);
    size_t window = text.n >= LONG ? best_window(&rarities, LONG) : 0;
    bool is_long = text.n >= LONG && !has_common_word(common, text.p + window);
    if (!is_long) /* of " failed to ", one rare word is better than four of which one is everywhere */
        window = best_window(&rarities, SIEVE_LITERAL_MIN);
    for (size_t at = window; at < window + STRIDE; at++) {
        s->grams[gram_slot(text.p + at)] = 1;
        if (is_long)
            add_anchor(s, &s->longs, number, at);
        else
            set_bit(s->short_grams, gram_slot(text.p + at));
    }
    if (!is_long)
        add_anchor(s, &s->shorts, number, window);
}

struct sieve *sieve_new(const struct literal *literals, size_t count)
{
    /* What healthy programs print all day. */
    static const char everyday[] =
        " WARNING: WARNING ERROR: ERROR DEBUG: INFO: ] INFO Warning: Error: errors failed processed processing "
        "Initializing initial waiting for loading file reading from writing to number of maximum minimum total elapsed "
        "time step seconds iteration completed finished starting running memory ";
    uint8_t common[1 << (TABLE_BITS - 3)] = {0};
    for (size_t at = 0; at + GRAM < sizeof everyday; at++)
        set_bit(common, gram_slot(everyday + at));
    for (size_t at = 0; at + 8 < sizeof everyday; at++)
        set_bit(common, word_slot(load(everyday + at)));
    struct sieve *s = xcalloc(1, sizeof *s);
    s->literals = literals;
    for (uint32_t i = 0; i < count; i++)
        add_literal(s, common, i);
    return s;
}

void sieve_free(struct sieve *sieve)
{
    if (sieve)
        free(sieve->anchors.at);
    free(sieve);
}

static inline unsigned may_hold(const struct words *words, const char *at)
{
    return has_bit(words->bits, word_slot(load(at)));
}

/* Adds the literals that have one of these words at `at`. */
static void confirm(const struct sieve *s, const struct words *words, struct scanner *scanner, struct str text,
                    size_t at)
{
    uint64_t word = load(text.p + at);
    for (uint32_t next = words->chains[word_slot(word) % CHAINS]; next; next = s->anchors.at[next - 1].next) {
        const struct anchor *a = &s->anchors.at[next - 1];
        if (a->word != word || at < a->word_at)
            continue;
        size_t start = at - a->word_at;
        struct str literal = s->literals[a->literal].text;
        if (literal.n <= text.n - start && load(text.p + start) == load(literal.p) &&
            load(text.p + start + literal.n - 8) == load(literal.p + literal.n - 8) &&
            memcmp(text.p + start, literal.p, literal.n) == 0)
            *VEC_ADD(scanner->hits) = (struct hit){(uint32_t)start, s->literals[a->literal].id};
    }
}

/* The way for any place, the text's edges included. */
static void scan_place(const struct sieve *s, struct scanner *scanner, struct str text, size_t at)
{
    if (has_bit(s->short_grams, gram_slot(text.p + at)))
        for (size_t from = at - MIN(at, (size_t)STRIDE - 1); from <= at && from + 8 <= text.n; from++)
            if (may_hold(&s->shorts, text.p + from))
                confirm(s, &s->shorts, scanner, text, from);
    if (at + 8 <= text.n && may_hold(&s->longs, text.p + at))
        confirm(s, &s->longs, scanner, text, at);
}

/* A bit for each of 64 positions from `at` at which some gram may stand. */
static inline uint64_t probe(const struct sieve *s, const char *at)
{
    uint64_t bits = 0;
#pragma GCC unroll 64
    for (int i = 63; i >= 0; i--)
        bits = bits * 2 + s->grams[slot_of(hash_of(load(at + i * STRIDE)))];
    return bits;
}

/* Each stage drops places by a closer look. All but the last have hardly a branch that depends on the text. */
static void scan_batch(const struct sieve *s, struct scanner *scanner, struct str text, size_t from, size_t size)
{
    uint16_t places[BATCH / STRIDE + 8];
    uint64_t masks[BATCH / SPAN];
    const char *batch = text.p + from;
    size_t count = 0, kept = 0;
    for (size_t i = 0; i < size / SPAN; i++)
        masks[i] = probe(s, batch + i * SPAN);
    for (size_t i = 0; i < size / SPAN; i++) {
        uint64_t bits = masks[i];
        do {
#pragma GCC unroll 8
            for (int j = 0; j < 8; j++, bits &= bits - 1) {
                places[count] = (uint16_t)(i * SPAN + (size_t)__builtin_ctzll(bits | UINT64_C(1) << 63) * STRIDE);
                count += bits != 0;
            }
        } while (bits);
    }
    for (size_t i = 0; i < count; i++) {
        const char *at = batch + places[i];
        places[kept] = places[i];
        kept += has_bit(s->short_grams, slot_of(hash_of(load(at)))) | may_hold(&s->longs, at);
    }
    count = kept;
    kept = 0;
    for (size_t i = 0; i < count; i++) {
        const char *at = batch + places[i];
        places[kept] = places[i];
        kept += may_hold(&s->longs, at) | may_hold(&s->shorts, at) | may_hold(&s->shorts, at - 1) |
                may_hold(&s->shorts, at - 2) | may_hold(&s->shorts, at - 3);
    }
    for (size_t i = 0; i < kept; i++)
        scan_place(s, scanner, text, from + places[i]);
}

void sieve_scan(const struct sieve *sieve, struct scanner *scanner, struct str text)
{
    if (text.n < SIEVE_LITERAL_MIN)
        return;
    scan_place(sieve, scanner, text, 0);
    size_t at = STRIDE;
    while (at + SPAN + 8 <= text.n) {
        size_t size = MIN((text.n - 8 - at) / SPAN * SPAN, (size_t)BATCH);
        scan_batch(sieve, scanner, text, at, size);
        at += size;
    }
    for (; at + GRAM <= text.n; at += STRIDE)
        scan_place(sieve, scanner, text, at);
}
