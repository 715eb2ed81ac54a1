/* read.h - reads a ticket, a mail or a job output, part by part, and settles its answer. */
#ifndef LOGQ_TRIAGE_READ_H
#define LOGQ_TRIAGE_READ_H

#include "patterns/matcher.h"
#include "query/triage/triage.h"

/* Reads `fd` to its end, in bounded memory, under any compression and archives. `path` may give a job's id.
 * Returns -1 with `err` filled if the input is no text or broke off; what came before that is answered. */
int triage_read(struct triage *triage, struct ruleset *rules, struct matcher *matcher, int fd, struct str path,
                struct error *err);

#endif
