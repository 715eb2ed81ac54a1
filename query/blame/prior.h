/* prior.h - what one job's row says of its fault, before any other job is looked at. */
#ifndef LOGQ_PRIOR_H
#define LOGQ_PRIOR_H

#include "diagnose/job.h"
#include "patterns/rules.h"

enum fault { FAULT_NONE, FAULT_SITE, FAULT_USER, FAULT_UNKNOWN, FAULT_COUNT };

enum fault prior_fault(const struct ruleset *rules, const struct job *job);
/* It left no reason of its own: at most, how it exited. */
bool job_is_silent(const struct job *job);
/* It ran, and then failed for any cause but a cancel or a preemption. */
bool job_failed_running(const struct job *job);
/* Stands for one user's jobs of one name, or without a name, of one array. Never 0. */
uint64_t work_hash(struct str user, const struct job *job);

#endif
