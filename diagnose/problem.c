#include "diagnose/problem.h"

struct problem_id problem_id_of(struct str signature, struct str subject)
{
    enum { DIGITS = 10 };
    struct problem_id id = {"p."};
    uint64_t hash = str_hash(subject, str_hash(signature, 0));
    for (int i = 0; i < DIGITS; i++) /* for each failed job of an ingest, where snprintf() would show */
        id.text[2 + i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
    return id;
}

void problem_title(struct buf *out, const struct rule *rule, struct str signature, struct str subject)
{
    bool is_phrase = str_has(subject, " ");
    if (!is_phrase)
        buf_add(out, rule ? str_of(rule->title) : signature);
    if (!is_phrase && subject.n)
        buf_add(out, STR(": "));
    buf_add(out, subject);
}
