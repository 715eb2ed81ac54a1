/* blame.h - which nodes fail more jobs than the same work fails elsewhere. docs/blame.md gives the method. */
#ifndef LOGQ_BLAME_H
#define LOGQ_BLAME_H

#include "query/outcomes.h"

struct track_record {
    size_t jobs, failed;
    double expected;
};

struct node_score {
    struct track_record window, spell;
    double surprise; /* minus the logarithm of the chance of so bad a spell */
    bool guilty;
    int64_t since;      /* the spell's first failure */
    size_t users;       /* whose jobs failed in it; 0 if the logs do not say */
    uint32_t signature; /* its most frequent */
    double node_hours;
    /* The node's jobs, oldest first, as places in the table's outcomes; the spell is the last `spell_length`. */
    const uint32_t *jobs;
    size_t job_count, spell_length;
};

struct blame {
    struct node_score *nodes; /* numbered as the table's */
    uint32_t *jobs;
};

/* A spell needs at least so many failures, and such a share of its jobs. */
enum { SPELL_FAILURES = 4, SPELL_PERCENT = 15 };

/* Jobs that are set aside do not count, and it sets aside those that a guilty node explains. */
void blame_assign(struct outcome_table *table, struct blame *blame);
void blame_release(struct blame *blame);

#endif
