#include "ingest/live/departed.h"

#include <pwd.h>
#include <unistd.h>

#define CLOCKS_DIFFER (10 * MINUTE) /* a job that was heard of since then may be newer than the list */

void listing_note(void *context, const struct fact *fact)
{
    struct listing *listing = context;
    if (fact->job.number)
        *VEC_ADD(listing->numbers) = fact->job.number;
    if (fact->user.n && listing->users.all.n < 2) /* of two, one is not the caller */
        names_add(&listing->users, fact->user);
}

void listing_release(struct listing *listing)
{
    free(listing->numbers.at);
    names_release(&listing->users);
}

/* A site may hide other users' jobs from the caller. */
static bool shows_others(const struct listing *listing)
{
    const struct passwd *caller = getpwuid(geteuid());
    VEC_EACH (user, listing->users.all)
        if (!caller || !str_is(*user, caller->pw_name))
            return true;
    return geteuid() == 0;
}

struct search {
    const struct live *live;
    const struct listing *listing;
};

static bool is_listed(const struct listing *listing, int64_t number)
{
    return listing->numbers.n && bsearch(&number, listing->numbers.at, listing->numbers.n, sizeof number, by_int64);
}

static void check_job(void *context, const struct job *job)
{
    const struct search *search = context;
    const struct live *live = search->live;
    if ((job->state != JOB_PENDING && job->state != JOB_RUNNING) || job->flags & (JOB_UNTRUSTED | JOB_UNDATED))
        return;
    if (!job->scheduler || strcmp(all_schedulers[job->scheduler]->family, all_schedulers[live->kind]->family) != 0)
        return;
    if (job->time > live->options->now - CLOCKS_DIFFER || is_listed(search->listing, job->id.number))
        return;
    /* When it left is not known. Dated so, the job stays where it was in the history, and any later word outranks it.
     */
    const struct fact departure = {.kind = FACT_RECORD,
                                   .job = job->id,
                                   .time = job->time + SECOND,
                                   .cluster = live->options->cluster,
                                   .flags = FACT_MISSING};
    ingest_fact(live->ingest, &departure);
}

void departed_find(struct live *live, struct listing *listing)
{
    const struct ingest_options *options = live->options;
    const struct scan open_jobs = {.since = options->now, .until = options->now, .open_since = 1};
    VEC_SORT(listing->numbers, by_int64);
    if (shows_others(listing))
        store_jobs(options->store, options->cluster, &open_jobs, check_job, &(struct search){live, listing});
}
