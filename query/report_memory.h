/* report_memory.h - what has been told already.
 *
 * Each `audience` has a memory of its own, so a trial mail to oneself takes nothing from the team's next report. */
#ifndef LOGQ_REPORT_MEMORY_H
#define LOGQ_REPORT_MEMORY_H

#include "query/report.h"

/* A note for the index, to be set once the mail has gone. Zeroed if there is nothing new to remember. */
struct memo {
    struct str name, value;
};

/* Starts the query's window where the last report ended, if there was one. */
struct memo report_resume(struct query *q, struct str audience);

#define SAME_INCIDENT (15 * MINUTE) /* its edges move as more logs arrive */

/* The numbers are stored. */
enum alert_kind { ALERT_INCIDENT, ALERT_SUSPECT, ALERT_SHORTAGE, ALERT_UNANSWERED, ALERT_KINDS };

/* It points into the report. */
struct alert {
    enum alert_kind kind;
    union {
        const struct trouble *incident;
        const struct node_row *suspect;
        const struct shortage *shortage;
        const struct unanswered *unanswered;
    };
    bool is_due; /* alerts_make() keeps only these */
    bool is_told, is_part_of_told;
    int64_t told_until;
    bool delivered; /* the caller sets it */
};

struct alerts {
    VEC(struct alert) all; /* the most urgent kind first */
    struct str note_name, note_before;
    struct str still_told; /* packed */
};

/* Appends all that the report could alert to. What is news in it is due. */
void alerts_list(const struct report *report, struct alerts *alerts);
/* Only what the audience has not been alerted to. */
void alerts_make(struct query *q, const struct report *report, struct str audience, struct alerts *alerts);
/* What to remember, once the alerts that arrived are marked. The store may be closed. */
struct memo alerts_memo(struct query *q, const struct alerts *alerts);
void alerts_release(struct alerts *alerts);

#endif
