/* advice.h - what a failure means and what to do: its rule's words, filled in, and turned by whose fault it is. */
#ifndef LOGQ_ADVICE_H
#define LOGQ_ADVICE_H

#include "query/job_detail.h"
#include "query/render/data.h"
#include "query/render/placeholders.h"

/* Each text is empty if there is nothing to say, and is written for the addressee of the particulars. */
struct advice {
    struct str meaning, confirm, fix;
    struct str blame;     /* for a user: that the fault is not theirs, and how we know */
    const char *who;      /* "the user", "an admin"; NULL if that is not known */
    const char *resubmit; /* a sentence, or NULL */
    bool is_way_round;    /* so `fix` stands beside the site's answer to a known issue, which otherwise replaces it */
};

/* The texts of these are in `arena`. */

/* Of `known->rule`, whose `owner` says whose fault it is. Without a rule, for an error that no rule knows. */
struct advice advice_make(struct arena *arena, const struct particulars *known);
/* The same where other jobs have told whose fault it is. */
struct advice advice_by_fault(struct arena *arena, const struct particulars *known, const struct job_fault *fault);

/* With a blank between them, if there are both. */
struct str sentences_join(struct arena *arena, struct str first, struct str second);
/* "signal 11 (SIGSEGV): an invalid memory access"; "exit code 127: a command was not found". */
struct str exit_words(struct arena *arena, int exit_code, int signal);
/* "RT#1298, 56 jobs since 11:41"; empty if the addressee is not to hear of it. */
struct str known_issue_words(struct arena *arena, const struct known_issue *issue, enum addressee to, int64_t now);

enum { LABEL_WIDTH = 10 }; /* of the labelled paragraphs of a text view */
void advice_print(struct out *out, const struct advice *advice);
void known_issue_print(struct out *out, struct query *q, const struct known_issue *issue, enum addressee to);
/* Each writes the object `key`, or null. */
void advice_data(struct data *d, const char *key, const struct advice *advice);
void known_issue_data(struct data *d, const char *key, const struct known_issue *issue, enum addressee to);

#endif
