#include "diagnose/problem.h"

#include <stdio.h>

struct problem_id problem_id_of(struct str signature, struct str subject)
{
    struct problem_id id;
    uint64_t hash = str_hash(subject, str_hash(signature, 0));
    snprintf(id.text, sizeof id.text, "p.%010llx", (unsigned long long)(hash >> 24));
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
