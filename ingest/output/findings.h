/* findings.h - the lines worth keeping from one job's stretch of an output, until it is known whose they are. */
#ifndef LOGQ_FINDINGS_H
#define LOGQ_FINDINGS_H

#include "ingest/reader.h"

/* One for each rule, with the count of its lines. Zeroed is empty. */
struct findings {
    VEC(struct finding) all;
};

void findings_add(struct findings *findings, struct str line, const struct match *match, int64_t offset);
/* Adds the last few error-like lines of `tail` that no rule knows. The tail ends at `end` in the file. */
void findings_mine(struct findings *findings, struct matcher *matcher, struct str tail, int64_t end);
/* Moves all of `from`, which came later, into `to`. */
void findings_move(struct findings *to, struct findings *from);
/* Hands them over as lines about `about`. The stretch ended at `end`; general rules count only near there. */
void findings_emit(const struct findings *findings, struct reader *r, const struct fact *about, int64_t end);
void findings_release(struct findings *findings);

#endif
