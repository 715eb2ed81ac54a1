/* inquiry.h - finds out about one job now, with the caller's rights. It is an ingest into an index that lives in
 * memory, so the job gets the verdict and the view that it would get from the site's. */
#ifndef LOGQ_INQUIRY_H
#define LOGQ_INQUIRY_H

#include "cli/app.h"
#include "ingest/live/lookup.h"
#include "query/job_detail.h"

/* It must not be moved once it is open. */
struct inquiry {
    struct ingest_options options;
    struct ingest *ingest;
    struct lookup lookup;
    struct query q; /* of all that it has learnt; each step that learns more makes it anew */
    struct job_detail detail;
};

/* Gives EXIT_DONE, or prints why not. Call inquiry_release() either way; a zeroed inquiry may be released too. */
int inquiry_open(struct inquiry *inquiry, struct app *app, struct str cluster);
void inquiry_release(struct inquiry *inquiry);

/* Takes over what an open index knows of a job, of its tasks and of its nodes. */
void inquiry_copy(struct inquiry *inquiry, struct query *site, const struct job_detail *detail);

/* These need live_find_scheduler() on `lookup.live`, and give what lookup_job() does. */
int inquiry_ask(struct inquiry *inquiry, struct job_id id, struct str server, struct error *err);
/* The user's latest job that failed, or else their latest. */
int inquiry_find_latest(struct inquiry *inquiry, struct str user, struct job *job, struct error *err);

/* Makes `detail` from what it has learnt. False if there is no such job. */
bool inquiry_conclude(struct inquiry *inquiry, struct job_id id);
/* After that: asks about the jobs that it depends on, reads its output, and makes `detail` again. */
void inquiry_look_closer(struct inquiry *inquiry, struct job_id id);

/* Sets `script_text`, also of an array's example, if the caller may read the script and it has not changed since. No
 * other thread may be running. */
void script_read(struct query *q, struct job_detail *detail);

#endif
