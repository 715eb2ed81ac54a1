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

/* One gram of one literal. */
struct anchor {
    uint64_t word; /* eight bytes of the literal that include the gram */
    uint32_t literal, next;
    uint16_t gram_at, word_at;
};

struct sieve {
    const struct literal *literals;
    VEC(struct anchor) anchors;
    uint8_t grams[1 << TABLE_BITS];        /* by hash, 0 or 1: whole bytes are quickest to test */
    uint8_t shorts[1 << (TABLE_BITS - 3)]; /* a bit by hash: the grams of short literals */
    uint8_t words[1 << (TABLE_BITS - 3)];  /* a bit by hash: the eight bytes that begin with a gram of a long literal */
    uint32_t chains[2][CHAINS];            /* an anchor, plus one, by its slot in `shorts` or in `words` */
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

/* A guess at how seldom a gram turns up in logs. Whole words and numbers are everywhere; capitals, rare letters and the
 * joints between words are not. */
static int rarity(const char *gram)
{
    const uint32_t rare_letters = 0x3e10600; /* j, k, q and v to z */
    static const char levels[] = " WARNING: WARNING ERROR: ERROR DEBUG: INFO: ] INFO Warning: Error: ";
    int value = memmem(levels, sizeof levels - 1, gram, GRAM) ? -12 : 0;
    for (int i = 0; i < GRAM; i++) {
        char c = gram[i];
        if (is_alpha(c))
            value += c < 'a' ? 2 : (int)(rare_letters >> (c - 'a') & 1);
        else
            value += is_digit(c) ? -1 : i > 0 && i < GRAM - 1 && is_alpha(gram[i + 1]) ? 3 : 0;
    }
    return value;
}

/* Where in `text` the window of `width` bytes with the rarest grams begins. */
static size_t best_window(struct str text, size_t width)
{
    enum { LOOKED_AT = 32 };
    int rarities[LOOKED_AT], best = INT32_MIN;
    size_t length = MIN(text.n, (size_t)LOOKED_AT), window = 0;
    for (size_t at = 0; at + GRAM <= length; at++)
        rarities[at] = rarity(text.p + at);
    for (size_t at = 0; at + width <= length; at++) {
        int worst = INT32_MAX, sum = 0;
        for (size_t i = at; i < at + STRIDE && i + GRAM <= length; i++)
            worst = MIN(worst, rarities[i]), sum += rarities[i];
        if (worst * 8 + sum > best)
            best = worst * 8 + sum, window = at;
    }
    return window;
}

static void add_literal(struct sieve *s, uint32_t number)
{
    struct str text = s->literals[number].text;
    size_t width = text.n >= LONG ? LONG : SIEVE_LITERAL_MIN, window = best_window(text, width);
    uint64_t word = load(text.p + window);
    for (size_t i = 0; i < STRIDE; i++) {
        uint64_t hash = hash_of(word >> 8 * i);
        size_t slot = width == LONG ? word_slot(load(text.p + window + i)) : slot_of(hash);
        uint32_t *chain = &s->chains[width == LONG][slot % CHAINS];
        s->grams[slot_of(hash)] = 1;
        (width == LONG ? s->words : s->shorts)[slot / 8] |= 1 << slot % 8;
        *VEC_ADD(s->anchors) = (struct anchor){word, number, *chain, (uint16_t)(window + i), (uint16_t)window};
        *chain = (uint32_t)s->anchors.n;
    }
}

struct sieve *sieve_new(const struct literal *literals, size_t count)
{
    struct sieve *s = xcalloc(1, sizeof *s);
    s->literals = literals;
    for (uint32_t i = 0; i < count; i++)
        add_literal(s, i);
    return s;
}

void sieve_free(struct sieve *sieve)
{
    if (sieve)
        free(sieve->anchors.at);
    free(sieve);
}

static inline void follow(const struct sieve *s, struct scanner *scanner, struct str text, size_t at, uint32_t next)
{
    while (next) {
        const struct anchor *a = &s->anchors.at[next - 1];
        size_t start = at - a->gram_at;
        next = a->next;
        if (at < a->gram_at || start + a->word_at + 8 > text.n || load(text.p + start + a->word_at) != a->word)
            continue;
        struct str literal = s->literals[a->literal].text;
        if (literal.n <= text.n - start && memcmp(text.p + start, literal.p, literal.n) == 0)
            *VEC_ADD(scanner->hits) = (struct hit){(uint32_t)start, s->literals[a->literal].id};
    }
}

/* `word` is the text at `at`. */
static void confirm(const struct sieve *s, struct scanner *scanner, struct str text, size_t at, uint64_t word)
{
    follow(s, scanner, text, at, s->chains[0][slot_of(hash_of(word)) % CHAINS]);
    follow(s, scanner, text, at, s->chains[1][word_slot(word) % CHAINS]);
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

/* The first two stages have hardly a branch that depends on the text. */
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
        uint64_t word = load(batch + places[i]);
        places[kept] = places[i];
        kept += has_bit(s->shorts, slot_of(hash_of(word))) | has_bit(s->words, word_slot(word));
    }
    for (size_t i = 0; i < kept; i++)
        confirm(s, scanner, text, from + places[i], load(batch + places[i]));
}

void sieve_scan(const struct sieve *sieve, struct scanner *scanner, struct str text)
{
    size_t at = 0, in_spans = text.n < 8 ? 0 : (text.n - 8) / SPAN * SPAN;
    for (size_t size; at < in_spans; at += size)
        scan_batch(sieve, scanner, text, at, size = MIN(in_spans - at, (size_t)BATCH));
    for (; at + GRAM <= text.n; at += STRIDE) {
        char last[8] = {0};
        uint64_t word = load(at + 8 <= text.n ? text.p + at : memcpy(last, text.p + at, text.n - at));
        if (sieve->grams[slot_of(hash_of(word))])
            confirm(sieve, scanner, text, at, word);
    }
}
