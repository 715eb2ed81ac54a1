#include "patterns/plain.h"

#include "core/split.h"

enum { SLOT_BITS = 14 };

/* Chains of literals, plus one, by the hash of their first four bytes. */
struct plain {
    const struct literal *literals;
    uint32_t first[1 << SLOT_BITS];
    uint32_t next[];
};

static uint32_t slot_of(const char *at)
{
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return ((word | 0x20202020u) * 2654435761u) >> (32 - SLOT_BITS);
}

struct plain *plain_new(const struct literal *literals, size_t count)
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

void plain_scan(const struct plain *p, struct scanner *scanner, struct str text)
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
void plain_scan_for_one(const struct literal *literal, struct scanner *scanner, struct str text)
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
