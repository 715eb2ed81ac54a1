/* conclude.h - from a ticket's findings to its answer. */
#ifndef LOGQ_CONCLUDE_H
#define LOGQ_CONCLUDE_H

#include "query/triage/triage.h"

/* Sets the cause, the confidence, the lead, each finding's bearing and what the ticket lacks,
 * and sorts the findings by bearing. */
void triage_conclude(struct triage *triage);

#endif
