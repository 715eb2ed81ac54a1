/* job.h - the view of one job. */
#ifndef LOGQ_CLI_JOB_H
#define LOGQ_CLI_JOB_H

#include "cli/app.h"
#include "query/render/job_view.h"

/* logq --job. Gives the exit status. */
int run_job(struct app *app);

/* In the form that the options ask for. Gives the exit status. */
int print_job(struct app *app, const struct job_view *view);

#endif
