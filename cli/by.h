/* by.h - logq --by KEY. */
#ifndef LOGQ_CLI_BY_H
#define LOGQ_CLI_BY_H

#include "cli/app.h"

/* Gives the exit status. */
int show_breakdown(struct app *app);

#endif
