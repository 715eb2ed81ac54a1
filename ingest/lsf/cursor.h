/* cursor.h - steps over the fields of a record of lsb.acct or lsb.events: numbers, and strings in double quotes. */
#ifndef LOGQ_LSF_CURSOR_H
#define LOGQ_LSF_CURSOR_H

#include <endian.h>

#include "core/str.h"

/* A place in a record. A field that is missing, or of the wrong type, sets `bad`, so a reader checks once. */
struct cursor {
    const char *at, *end;
    bool bad;
};

/* A record has some sixty short fields, so a call for each would cost more than its work. */
#define STEP static inline __attribute__((always_inline))

STEP struct cursor cursor_of(struct str line)
{
    return (struct cursor){.at = line.p, .end = line.p + line.n};
}

/* The first quote at or after `p`, or `end`. Most strings fit one word of eight bytes. */
STEP const char *next_quote(const char *p, const char *end)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    for (uint64_t word; end - p >= 8; p += 8) {
        memcpy(&word, p, 8);
        word = le64toh(word) ^ (ones * '"');
        uint64_t quotes = (word - ones) & ~word & (ones << 7);
        if (quotes)
            return p + __builtin_ctzll(quotes) / 8;
    }
    while (p < end && *p != '"')
        p++;
    return p;
}

STEP bool at_string(struct cursor *c)
{
    const char *p = c->at;
    p += p < c->end && *p == ' ';
    while (p < c->end && (unsigned char)*p <= ' ')
        p++;
    c->at = p;
    return p < c->end && *p == '"';
}

/* A quote inside stays doubled. */
STEP struct str string(struct cursor *c)
{
    if (at_string(c)) {
        const char *start = c->at + 1;
        for (const char *p = start; (p = next_quote(p, c->end)) < c->end; p += 2) {
            if (p + 1 == c->end || p[1] != '"') {
                c->at = p + 1;
                return (struct str){start, (size_t)(p - start)};
            }
        }
    }
    c->bad = true;
    return (struct str){0};
}

/* A fraction is dropped. */
STEP int64_t number(struct cursor *c)
{
    at_string(c);
    const char *p = c->at;
    bool negative = p < c->end && *p == '-';
    const char *digits = p += negative;
    uint64_t sum = 0;
    for (; p < c->end && is_digit(*p); p++)
        sum = sum * 10 + (uint64_t)(*p - '0');
    if (p == digits || p - digits > 18) {
        c->bad = true;
        return 0;
    }
    while (p < c->end && (unsigned char)*p > ' ')
        p++;
    c->at = p;
    return negative ? -(int64_t)sum : (int64_t)sum;
}

/* A number with one digit of its fraction, times ten. */
static inline int64_t tenths(struct cursor *c)
{
    const char *start = c->at;
    int64_t whole = number(c);
    struct str field = {start, (size_t)(c->at - start)};
    bool has_fraction = str_seek(&field, ".") && field.n && is_digit(field.p[0]);
    return whole % INT32_MAX * 10 + (has_fraction ? field.p[0] - '0' : 0);
}

/* Passes the numbers before the next string. */
STEP void skip_numbers(struct cursor *c)
{
    c->at = next_quote(c->at, c->end);
}

STEP void skip(struct cursor *c, int64_t fields)
{
    for (; fields > 0 && !c->bad; fields--) {
        if (at_string(c)) {
            string(c);
            continue;
        }
        const char *p = c->at;
        while (p < c->end && (unsigned char)*p > ' ')
            p++;
        c->bad = p == c->at;
        c->at = p;
    }
}

#undef STEP

#endif
