/* root.h - which of a job's or a ticket's lines is the root cause. docs/rules.md states the method. */
#ifndef LOGQ_ROOT_H
#define LOGQ_ROOT_H

#include "patterns/rules.h"

/* Whether the rule's line says more than that something exited. */
bool rule_says_how(const struct rule *rule);
/* Whether it shows that the job was killed at its limit, and not only that a request failed. */
bool rule_shows_kill(const struct rule *rule);

struct clue {
    const struct rule *rule; /* NULL for a mined line */
    int64_t stream;          /* the output that holds it; 0 for a daemon's line */
    int64_t offset;          /* in that output: of a stop's first repeat, and of any other line's last */
    bool long_before;        /* much work followed it in its output */
    bool node_fault;         /* a fault of the job's node, which does not name the job */
};

/* The index of the root among `clues`, which are in the order in which they happened; -1 if all are warnings. */
long root_of(const struct clue *clues, size_t count);

#endif
