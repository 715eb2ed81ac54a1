/* job_view.h - one job as text and as JSON, for `--job` and `why`. */
#ifndef LOGQ_JOB_VIEW_H
#define LOGQ_JOB_VIEW_H

#include "query/render/advice.h"

struct job_view {
    struct query *q;
    const struct job_detail *detail;
    enum addressee reader;
    const char *asked; /* the name of the scheduler, if it was asked just now; NULL if all is from the index */
    bool site_unheard; /* whose fault it is rests on the job alone: there was no index and no public file */
};

void job_view_print(struct out *out, const struct job_view *view);
void job_view_json(struct out *out, const struct job_view *view);

/* The tasks of an array that ended badly, as 0-2,5; and the command that submits them, if the scheduler has one. */
struct str array_failed_tasks(struct query *q, const struct job_detail *array);
struct str array_rerun_command(struct query *q, const struct job_detail *array);

#endif
