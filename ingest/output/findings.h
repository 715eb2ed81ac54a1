/* findings.h - the lines worth keeping from one job's stretch of an output, until it is known whose they are. */
#ifndef LOGQ_FINDINGS_H
#define LOGQ_FINDINGS_H

#include "diagnose/ending.h"
#include "ingest/output/message.h"
#include "ingest/reader.h"

/* One for each rule, with the count of its lines. Zeroed is empty. */
struct findings {
    VEC(struct finding) all;
};

void findings_add(struct findings *findings, const struct message *message, int64_t offset);
/* Adds to each the work in `text` that follows it. The text ends at `end` in the file. */
void findings_count_work(struct findings *findings, struct str text, int64_t end);
/* Adds the last few error-like lines of `tail` that no rule knows. The tail ends at `end` in the file. */
void findings_mine(struct findings *findings, struct matcher *matcher, struct str tail, int64_t end);
/* Moves all of `from`, which came later, into `to`. */
void findings_move(struct findings *to, struct findings *from);

/* What they say of the run, as far as this file alone can tell. */
struct showing {
    bool error;
    enum finality finality; /* of the strongest */
    bool program_failed;    /* as against what a scheduler says, which may stand in anyone's notes */
};
struct showing findings_show(const struct findings *findings, int64_t end);

/* Hands them over as lines about `about`. The stretch ended at `end`; general rules count only near there. */
void findings_emit(const struct findings *findings, struct reader *r, const struct fact *about, int64_t end);
void findings_release(struct findings *findings);

#endif
