/* spells.h - a node's worst run of jobs.
 *
 * Each job on a node adds the logarithm of how much likelier its outcome is on a bad node than on any other. A spell is
 * the run of jobs with the greatest sum. */
#ifndef LOGQ_SPELLS_H
#define LOGQ_SPELLS_H

#include "query/blame/counters.h"
#include "query/blame/outcomes.h"

enum { LEAST_FAILURES = 4 };

/* What might be wrong with a node: it fails any job in any way, or for one cause, or with one signature; or it fails
 * one work. At most one field is set. */
struct theory {
    enum cause cause;
    uint32_t signature, work; /* plus one */
};

/* A failure on the node in hand. */
struct strike {
    struct outcome *job;
    uint32_t place, successes_before; /* among the node's jobs */
    uint32_t next_of_work;            /* the place of its work's next strike; 0 if there is none */
    double weight;                    /* here */
    double usual_weight;              /* in the table's rates */
};

struct strikes {
    VEC(struct strike) all;
};

struct spell {
    struct theory theory;
    uint32_t first, last; /* places among the node's jobs */
    struct proof proof;   /* its surprise is 0 if there is no spell */
};

/* The caller keeps `unexplained` up to date. The counters are clear between calls, and the caller may use them. */
struct trial {
    struct outcomes *table;
    double threshold;
    struct unexplained unexplained;
    bool *is_clear; /* by node: it came nowhere near a spell, and is not tried again */

    uint32_t node, visit, node_successes;
    struct strikes strikes, chosen;
    struct streak *streaks;       /* by work */
    struct counters own_symptoms; /* the node's part of `unexplained` */
    double alike_elsewhere;       /* the other nodes' failures that fit the theory in hand */
    uint32_t *last_users;         /* by symptom */
    VEC(struct step) steps;
    struct counters signatures, works, users, nodes, symptoms;
};

struct trial trial_make(struct outcomes *table);
void trial_release(struct trial *trial);

/* Makes the node the one in hand, with its failures in `strikes`, unless it is clear. */
struct spell worst_spell(struct trial *trial, uint32_t node);

struct runs {
    double failed, completed;
};

/* The nearest runs of the job's work on other nodes, and those on the node in hand that began before `earlier`. */
struct runs runs_elsewhere(struct trial *trial, struct theory theory, const struct outcome *job, int32_t earlier);

static inline bool is_of_work(struct theory theory, const struct outcome *job)
{
    return !theory.work || job->work + 1 == theory.work;
}

#endif
