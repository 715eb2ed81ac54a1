/* problem.h - the failures that one fix would mend: a signature, and the subject of its decisive line. */
#ifndef LOGQ_PROBLEM_H
#define LOGQ_PROBLEM_H

#include "diagnose/verdict.h"

/* p. and ten hex digits. It depends on the signature and the subject alone, so on no other job and no order. */
struct problem_id {
    char text[13];
};
struct problem_id problem_id_of(struct str signature, struct str subject);

static inline bool is_problem_id(struct str id)
{
    return str_starts(id, "p.") && id.n == sizeof(struct problem_id) - 1;
}

/* Whether the line says that a program died, and nothing of why. */
bool only_tells_death(const struct rule *rule, struct str line);

/* Appends the subject of a job's root, if it has one: a phrase, or one word that goes after the rule's title. */
void problem_subject(struct buf *out, const struct evidence *root, struct str user);

/* Appends what to call the problem. `rule` is the signature's, or NULL. */
void problem_title(struct buf *out, const struct rule *rule, struct str signature, struct str subject);

#endif
