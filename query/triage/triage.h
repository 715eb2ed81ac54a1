/* triage.h - what a ticket, a mail or a job output says: the cause, its evidence, and the jobs and nodes that it names.
 * Nothing here needs an index; context.h adds what one knows. docs/triage.md states the method. */
#ifndef LOGQ_TRIAGE_H
#define LOGQ_TRIAGE_H

#include "core/jobid.h"
#include "core/scheduler.h"
#include "patterns/rules.h"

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

/* The line says that a program stopped itself, and nothing of why. */
static inline bool triage_only_gave_up(const struct rule *rule)
{
    return rule && rule->kind == ENTRY_RULE && rule->cause == CAUSE_APP_CRASH && !(rule->flags & RULE_TICKET) &&
           (rule->role == ROLE_CASCADE || rule->flags & RULE_REASON_ABOVE ||
            (triage_is_last_resort(rule) && rule->tier <= TIER_DIED));
}

/* Whether the guess is about the network's code, which an abort may name as its source. */
static inline bool triage_guesses_network(const struct rule *rule)
{
    return rule->kind == ENTRY_GUESS && (rule->cause == CAUSE_INTERCONNECT || rule->cause == CAUSE_RESOURCE_LIMIT);
}

/* The lines that one rule matched. */
struct triage_finding {
    const struct rule *rule; /* or a guess; NULL for an error line that neither knows */
    struct str signature;
    struct str text;        /* the first of them, safe to show */
    struct str words;       /* what the rule matched of that, safe to show; or empty */
    struct str part;        /* the attachment that holds it, safe to show; else empty */
    struct str node;        /* the node that it blames, or empty */
    int64_t stream, offset; /* as in struct clue */
    int64_t first;          /* orders the findings by their first lines */
    int64_t paste;          /* which stretch of pasted text */
    int64_t count;
    enum bearing bearing;
    bool printed; /* by a program: not only the poster's own sentences match */
    bool warned;  /* each of its lines is labelled as a warning, or the run went on after it */
    bool loose;   /* only a statement of the poster's, which is like the rule's words */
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

/* Why confidence is low. */
enum doubt {
    DOUBT_NONE,
    DOUBT_NO_MESSAGE,
    DOUBT_RAN_ON,
    DOUBT_UNKNOWN_ERROR,
    DOUBT_GUESSED,
    DOUBT_ONLY_WARNINGS,
    DOUBT_ONLY_FALLOUT,
    DOUBT_OUTLIVED,
    DOUBT_GENERAL,
    DOUBT_POSTERS_WORD,
    DOUBT_RIVAL,
    DOUBT_WENT_WELL,
    DOUBT_COUNT
};

/* What the ticket lacks. */
enum lack {
    LACKS_JOB_ID,
    LACKS_ATTACHMENT, /* it speaks of one */
    LACKS_OUTPUT,
    LACKS_EARLIER_LINES,
    LACKS_MESSAGE, /* of a command or a daemon, where no job ran */
    LACKS_SCRIPT,
    LACKS_RECORD,
    LACKS_STATUS, /* of a job that waits */
    LACKS_HOW_OFTEN,
    LACK_COUNT
};

/* What the poster's own sentences say. */
struct poster {
    bool runs_cluster;
    bool went_well; /* the job's results are right */
    bool went_wrong;
    bool cannot_delete;
    bool asks_if_it_matters, asks_whose_fault, asks_if_memory, asks_when, asks_to_delete;
};

/* Zeroed is empty. All strings live until triage_release(). */
struct triage {
    enum cause cause;
    enum doubt doubt;
    const struct triage_finding *decisive; /* NULL if the text shows nothing */
    struct str subject;                    /* of the decisive line; with its signature, the problem */
    const struct rule *lead;               /* what the poster's account points to, or NULL */
    unsigned lacks;                        /* a bit each; none if there is no doubt */
    struct poster poster;
    struct str sender; /* of a mail, up to the @ and in lower case */
    bool from_outside; /* the sender's domain is not the recipient's */
    enum scheduler scheduler;
    VEC(struct triage_finding) findings;
    VEC(struct triage_job) jobs;
    VEC(struct triage_node) nodes; /* numbered as `node_names` */
    VEC(struct triage_exit) exits;
    VEC(struct str) unread; /* attachments that could not be read */
    size_t attachments;
    bool is_output;   /* a job's output, whose findings and root are those that ingest makes */
    struct buf text;  /* the start of it, as it came */
    struct buf prose; /* the poster's own paragraphs, one a line */

    struct ruleset *rules;
    struct names node_names, job_names;
    struct names servers; /* hosts that the text shows to be no compute nodes */
    size_t names_tried;
    struct arena arena;
};

void triage_release(struct triage *triage);

/* What a finding is called in JSON. */
enum role triage_role(const struct triage_finding *finding);

#endif
