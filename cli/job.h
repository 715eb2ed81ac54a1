/* job.h - the view of one job. */
#ifndef LOGQ_CLI_JOB_H
#define LOGQ_CLI_JOB_H

#include "cli/app.h"

/* Shows the job of the open query's filter, and closes the query. Gives the exit status. */
int show_job(struct app *app, struct query *q);

#endif
