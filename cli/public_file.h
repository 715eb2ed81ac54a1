/* public_file.h - the world-readable file in which the site's index tells `logq why` what users may know. */
#ifndef LOGQ_PUBLIC_FILE_H
#define LOGQ_PUBLIC_FILE_H

#include "cli/app.h"
#include "query/notices.h"

/* Writes it from the open store, if that is the site's index and not a copy or a trial. Gives EXIT_DONE, or prints why
 * not. */
int public_file_write(struct app *app, struct store *store, struct str cluster);
/* For an ingest. If that `changed` nothing, it does no work unless the file is missing or an hour old. */
int public_file_refresh(struct app *app, struct store *store, struct str cluster, bool changed);
/* Leaves them empty if there is no such file, and says so if there is one that cannot be used. */
void public_file_read(struct app *app, struct notices *notices);

#endif
