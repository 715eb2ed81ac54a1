/* cursor.h - steps over the fields of a record of lsb.acct or lsb.events: numbers, and strings in double quotes. */
#ifndef LOGQ_LSF_CURSOR_H
#define LOGQ_LSF_CURSOR_H

#include "core/str.h"

/* A place in a record. A field that is missing, or of the wrong type, sets `bad`, so a reader checks once. */
struct cursor {
    const char *at, *end;
    bool bad;
};

static inline struct cursor cursor_of(struct str line)
{
    return (struct cursor){.at = line.p, .end = line.p + line.n};
}

static inline bool at_string(struct cursor *c)
{
    while (c->at < c->end && (*c->at == ' ' || *c->at == '\t'))
        c->at++;
    return c->at < c->end && *c->at == '"';
}

/* A quote inside stays doubled. */
static inline struct str string(struct cursor *c)
{
    if (at_string(c)) {
        const char *start = c->at + 1;
        for (const char *p = start; p < c->end; p += 2) {
            if (*p != '"' && !(p = memchr(p, '"', (size_t)(c->end - p))))
                break;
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
static inline int64_t number(struct cursor *c)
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

static inline void skip(struct cursor *c, int64_t fields)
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

#endif
