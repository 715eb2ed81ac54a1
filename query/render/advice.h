/* advice.h - what a failure means and what to do, in the words of its rule and the figures of its job. */
#ifndef LOGQ_ADVICE_H
#define LOGQ_ADVICE_H

#include "query/job_detail.h"
#include "query/render/data.h"
#include "query/render/placeholders.h"

/* Each is empty if there is nothing to say. */
struct advice {
    struct str meaning, confirm, fix;
    const char *who;      /* "the user", "an admin" */
    const char *resubmit; /* a sentence */
};

/* Of `known->rule`; if that is NULL, the advice for an error that no rule knows. The texts are in `arena`. */
struct advice advice_make(struct arena *arena, const struct particulars *known);
struct particulars particulars_of_detail(struct query *q, const struct job_detail *detail, enum addressee reader);

/* `rule` NULL gives the advice for an error that no rule knows. {job} and {node} are filled in where they are known
 * and fit to stand in a command, and are JOBID and NODE otherwise. The texts are in `arena`. */
struct advice advice_of_rule(struct arena *arena, const struct rule *rule, struct str job, struct str node);
/* A rule that holds for any scheduler gives Slurm's command; this puts in the scheduler's own. */
void advice_for_scheduler(struct arena *arena, struct advice *advice, enum scheduler scheduler, struct str job);
struct advice advice_of_detail(struct query *q, const struct job_detail *detail);

/* "signal 11 (SIGSEGV): an invalid memory access"; "exit code 127: a command was not found". */
struct str exit_words(struct arena *arena, int exit_code, int signal);

enum { LABEL_WIDTH = 10 }; /* of the labelled paragraphs of a text view */
void advice_print(struct out *out, const struct advice *advice);
/* The object `key`, or null. */
void advice_data(struct data *d, const char *key, const struct advice *advice);

#endif
