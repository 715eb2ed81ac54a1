/* triage.h - what a ticket, a mail or a job output says: the cause, its evidence, and the jobs and nodes that it names.
 * Nothing here needs an index; context.h adds what one knows. docs/triage.md states the method. */
#ifndef LOGQ_TRIAGE_H
#define LOGQ_TRIAGE_H

#include "core/jobid.h"
#include "patterns/matcher.h"

/* What a finding is to the answer, in the order in which findings are listed. */
enum bearing {
    BEARING_DECISIVE,
    BEARING_AGREES,  /* another error of the same cause */
    BEARING_APART,   /* an error of another cause, which the decisive one does not explain */
    BEARING_FALLOUT, /* follows from the decisive one */
    BEARING_WARNING,
};

/* A broad rule, which goes by a cause's usual words. */
static inline bool triage_is_last_resort(const struct rule *rule)
{
    return rule && rule->flags & RULE_LAST_RESORT;
}

/* The lines that one rule matched. */
struct triage_finding {
    const struct rule *rule; /* NULL: an error line that no rule knows */
    struct str signature;
    struct str text;        /* the first of them, safe to show */
    struct str part;        /* the attachment that holds it, safe to show; else empty */
    struct str node;        /* the node that it blames, or empty */
    int64_t stream, offset; /* as in struct clue */
    int64_t first;          /* orders the findings by their first lines */
    int64_t paste;          /* which stretch of pasted text */
    int64_t count;
    enum bearing bearing;
    bool printed; /* by a program: not only the poster's own sentences match */
    bool over;    /* a notice that the job waits, after which it started */
    bool bygone;  /* the poster says that it was mended, or that the job ran on after it */
};

struct triage_job {
    struct job_id id;
    struct str text;      /* as its scheduler's users write it */
    enum job_state state; /* as pasted output shows it */
};

struct triage_node {
    struct str name;
    enum node_state state; /* with `reason` and `since`, as pasted output shows it */
    struct str reason;
    int64_t since;
    bool unavailable; /* a waiting job's reason lists it */
    bool allocated;   /* a job ran or would run on it */
};

struct triage_exit {
    int64_t code, signal;
};

/* Zeroed is empty. All strings live until triage_release(). */
struct triage {
    enum cause cause;
    bool sure;
    const char *doubt;                     /* why not, as a sentence */
    const struct triage_finding *decisive; /* NULL if the text shows nothing */
    enum scheduler scheduler;
    VEC(struct triage_finding) findings;
    VEC(struct triage_job) jobs;
    VEC(struct triage_node) nodes; /* numbered as `node_names` */
    VEC(struct triage_exit) exits;
    VEC(struct str) unread; /* attachments that could not be read */
    VEC(const char *) asks; /* what to ask the user for; {job} stands for the job */
    bool went_well;         /* the poster says that the job's results are right */
    struct names node_names, job_names;
    struct names servers; /* hosts that the text shows to be no compute nodes */
    size_t names_tried;
    struct arena arena;
};

/* Reads `fd` to its end, in bounded memory, under any compression and archives, and settles the answer. `path` may give
 * a job's id. Returns -1 with `err` filled if the input is no text or broke off; what came before that is answered. */
int triage_read(struct triage *triage, struct ruleset *rules, struct matcher *matcher, int fd, struct str path,
                struct error *err);
void triage_release(struct triage *triage);

/* What a finding is called in JSON. */
enum role triage_role(const struct triage_finding *finding);

#endif
