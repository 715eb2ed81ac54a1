/* job_advice.h - the advice for one job, with all that is known of it. The texts are in the query's arena. */
#ifndef LOGQ_JOB_ADVICE_H
#define LOGQ_JOB_ADVICE_H

#include "query/render/advice.h"
#include "query/render/waiting.h"

struct particulars job_particulars(struct query *q, const struct job_detail *detail, enum addressee to);
struct advice job_advice(struct query *q, const struct job_detail *detail, enum addressee to);

/* "failed on cn03 at 2026-06-09 14:53, after 0:03:12" */
struct str job_state_clause(struct query *q, const struct job_detail *detail);
/* The decisive line, if it is from a log, the addressee may see it, and it is not among the last lines. */
struct str job_quotable_line(const struct job_detail *detail, enum addressee to);
/* "line 4 of run.sh: #SBATCH --mem=4G": the line of the script that the advice is about, if there is one. */
struct str job_script_line(struct query *q, const struct job_detail *detail, enum addressee to);

#endif
