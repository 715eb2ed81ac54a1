/* waiting.h - the words for what keeps a job from starting. The texts are in the query's arena. */
#ifndef LOGQ_RENDER_WAITING_H
#define LOGQ_RENDER_WAITING_H

#include "query/job_detail.h"
#include "query/render/placeholders.h"

/* A sentence a line. Empty unless the job waits. */
struct str job_waiting_lines(struct query *q, const struct job_detail *detail, enum addressee to);

/* Whether the addressee may hear how the job that it depends on fared. */
bool dependency_is_shown(const struct job_detail *detail, const struct dependency *dependency, enum addressee to);
struct str dependency_sentence(struct query *q, const struct job_detail *detail, const struct dependency *dependency,
                               enum addressee to);
/* In the unit of a limit; 0 if that is not known. */
int64_t job_asks_for(const struct job_detail *detail, enum limit_unit unit);
/* "ran out of time", "is still waiting" */
const char *job_state_verb(enum job_state state);

#endif
