/* which_scheduler.h - which scheduler a ticket is about. */
#ifndef LOGQ_WHICH_SCHEDULER_H
#define LOGQ_WHICH_SCHEDULER_H

#include "query/triage/triage.h"

/* By the words of its text, the rules that it matched, and the commands whose output it holds. */
enum scheduler which_scheduler(const struct triage *triage);

#endif
