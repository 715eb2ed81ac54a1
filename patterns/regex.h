/* regex.h - PCRE2 on bytes, compiled on first use, with limits. Any thread may use any regex. */
#ifndef LOGQ_REGEX_H
#define LOGQ_REGEX_H

#include "core/error.h"
#include "core/str.h"

/* Set `source` and leave the rest zero. A static one needs no release. */
struct regex {
    const char *source;
    void *_Atomic code, *_Atomic machine_code;
    _Atomic size_t searched; /* bytes, until it has machine code */
};

enum { REGEX_GROUPS = 16 };

/* Group 0 is the whole match. A group that took no part is empty. */
struct found {
    struct str group[REGEX_GROUPS];
};

/* Compiles now, to learn of a mistake. Returns -1 with `err` filled. */
int regex_compile(struct regex *regex, struct error *err);
/* For a loop over all matches, none of them empty: searches from `at`, and moves it past the match. */
bool regex_next(struct regex *regex, struct str text, size_t *at, struct found *found);
void regex_release(struct regex *regex);

/* Searches `subject` from byte `from`. A search that passes the effort limit finds nothing and is counted.
 * `found` may be NULL. */
bool regex_find(struct regex *regex, struct str subject, size_t from, struct found *found);
/* The first group of that name that took part in `found`. */
struct str regex_group(struct regex *regex, const struct found *found, const char *name);

/* How many searches have passed the effort limit, and the pattern of the last one. */
size_t regex_given_up(const char **source);

#endif
