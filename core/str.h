/* str.h - views of bytes, and the steps that parsers take over them. A view owns nothing and need not end in NUL. */
#ifndef LOGQ_STR_H
#define LOGQ_STR_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/mem.h"

struct str {
    const char *p;
    size_t n;
};

#define STR(literal) ((struct str){literal, sizeof(literal) - 1})
/* The arguments for "%.*s". */
#define STR_ARG(s) (int)(s).n, (s).p ? (s).p : ""

static inline bool is_digit(char c)
{
    return (unsigned char)(c - '0') < 10;
}

static inline bool is_alpha(char c)
{
    return (unsigned char)((c | 0x20) - 'a') < 26;
}

static inline bool is_alnum(char c)
{
    return is_digit(c) || is_alpha(c);
}

static inline bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char to_lower(char c)
{
    return is_alpha(c) ? (char)(c | 0x20) : c;
}

/* memcpy() for what is mostly a few bytes, which are moved in less time than the call would take. */
static inline void bytes_copy(char *to, const char *from, size_t n)
{
    if (n > 16) {
        memcpy(to, from, n);
    } else if (n >= 8) {
        memcpy(to, from, 8);
        memcpy(to + n - 8, from + n - 8, 8);
    } else if (n >= 4) {
        memcpy(to, from, 4);
        memcpy(to + n - 4, from + n - 4, 4);
    } else {
        for (size_t i = 0; i < n; i++)
            to[i] = from[i];
    }
}

/* NULL gives the empty view. */
static inline struct str str_of(const char *text)
{
    return (struct str){text, text ? strlen(text) : 0};
}

/* Without its first `count` bytes; its first `count` bytes. Both stop at the end. */
static inline struct str str_from(struct str s, size_t count)
{
    count = MIN(count, s.n);
    return count ? (struct str){s.p + count, s.n - count} : s;
}

static inline struct str str_head(struct str s, size_t count)
{
    return (struct str){s.p, MIN(count, s.n)};
}

static inline bool str_eq(struct str a, struct str b)
{
    if (a.n != b.n)
        return false;
    if (a.n < 4 || a.n > 8)
        return !a.n || memcmp(a.p, b.p, a.n) == 0;
    /* Most names of nodes and users are this long, and a call would cost more than the comparison. */
    return memcmp(a.p, b.p, 4) == 0 && memcmp(a.p + a.n - 4, b.p + a.n - 4, 4) == 0;
}

static inline bool str_is(struct str s, const char *text)
{
    return str_eq(s, (struct str){text, strlen(text)});
}

static inline bool str_starts(struct str s, const char *prefix)
{
    size_t n = strlen(prefix);
    return s.n >= n && (!n || memcmp(s.p, prefix, n) == 0);
}

static inline bool str_ends(struct str s, const char *suffix)
{
    size_t n = strlen(suffix);
    return s.n >= n && (!n || memcmp(s.p + s.n - n, suffix, n) == 0);
}

/* The parsing steps advance `s` when they succeed, and leave it alone when they fail. */

static inline bool str_eat(struct str *s, const char *prefix)
{
    if (!str_starts(*s, prefix))
        return false;
    *s = str_from(*s, strlen(prefix));
    return true;
}

/* How many of eight bytes are digits before one is not, and their value, without a branch on that count. */
static inline size_t eight_digits(const char *at, uint64_t *value)
{
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    bytes = le64toh(bytes) ^ UINT64_C(0x3030303030303030);
    const uint64_t others = (bytes | (bytes + UINT64_C(0x7676767676767676))) & UINT64_C(0x8080808080808080);
    const size_t count = others ? (size_t)__builtin_ctzll(others) / 8 : 8;
    bytes <<= (64 - 8 * count) % 64;
    bytes = (bytes * (1 + (10 << 8)) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    bytes = (bytes * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000ffff0000ffff);
    *value = bytes * (1 + (UINT64_C(10000) << 32)) >> 32;
    return count;
}

/* Up to 18 decimal digits. */
static inline bool str_eat_number(struct str *s, int64_t *value)
{
    uint64_t sum = 0;
    const bool may_be_long = s->n >= 8 && is_digit(s->p[4]); /* the loop is quicker for a few digits */
    size_t i = may_be_long ? eight_digits(s->p, &sum) : 0;
    for (bool more = !may_be_long || i == 8; more && i < s->n && is_digit(s->p[i]); i++)
        sum = sum * 10 + (uint64_t)(s->p[i] - '0');
    if (i == 0 || i > 18)
        return false;
    *value = (int64_t)sum;
    *s = str_from(*s, i);
    return true;
}

/* The bytes before the next `separator`, which is passed too; everything if there is none. */
static inline struct str str_cut(struct str *s, char separator)
{
    const char *at = s->n ? memchr(s->p, separator, s->n) : NULL;
    struct str field = {s->p, at ? (size_t)(at - s->p) : s->n};
    *s = str_from(*s, field.n + 1);
    return field;
}

/* The next line, without its LF or CRLF. */
static inline struct str str_line(struct str *s)
{
    struct str line = str_cut(s, '\n');
    while (line.n && line.p[line.n - 1] == '\r')
        line.n--;
    return line;
}

/* Moves to just after the first `needle`. */
bool str_seek(struct str *s, const char *needle);
/* Skips blanks and gives the run of other bytes that follows. */
struct str str_word(struct str *s);

bool str_has(struct str s, const char *needle);
/* The word that follows the first `key`, or the empty view. */
struct str str_word_after(struct str s, const char *key);
struct str str_trim(struct str s);
/* What follows the last slash. */
struct str str_basename(struct str path);
bool str_is_nocase(struct str s, const char *text);
bool str_starts_nocase(struct str s, const char *prefix);
int str_compare(struct str a, struct str b);
/* Orders runs of digits by value: n2 before n10. */
int str_compare_natural(struct str a, struct str b);
/* The whole view as a number with an optional minus, or `otherwise`. */
int64_t str_number(struct str s, int64_t otherwise);
/* Whether `item` is one of the comma-separated items of `list`. */
bool str_listed(struct str list, struct str item);
/* A copy in the arena, followed by a NUL. */
struct str str_copy(struct arena *arena, struct str s);
uint64_t str_hash(struct str s, uint64_t seed);

/* Picks the known word that a mistyped one was meant to be: offer each, then read `best` (empty if none is near). */
struct suggestion {
    struct str typed, best;
    size_t distance;
};
void suggestion_offer(struct suggestion *suggestion, struct str known);

#endif
