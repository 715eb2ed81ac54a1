#include "ingest/live/departed.h"

#include <pwd.h>
#include <sys/mman.h>
#include <unistd.h>

#include "ingest/live/reply.h"

#define CLOCKS_DIFFER (10 * MINUTE) /* a job that was heard of since then may be newer than the list */

struct listing {
    struct live *live;
    struct str caller;
    bool shows_others;    /* a site may hide other users' jobs from the caller */
    VEC(int64_t) numbers; /* a list may cut an array's tasks short, so any of them stands for all */
    VEC(struct fact) departures;
};

static void note_listed(void *context, const struct fact *fact)
{
    struct listing *listing = context;
    if (fact->job.number)
        *VEC_ADD(listing->numbers) = fact->job.number;
    listing->shows_others |= fact->user.n && !str_eq(fact->user, listing->caller);
}

static bool read_listing(struct listing *listing, const struct question *q, int reply)
{
    const struct ingest_options *options = listing->live->options;
    size_t size = (size_t)lseek(reply, 0, SEEK_END);
    if (!size)
        return true;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, reply, 0);
    if (text == MAP_FAILED)
        return false;
    const struct origin origin = {.path = str_of(q->title), .mtime = options->now, .live = true};
    struct reader reader = {
        .origin = &origin, .matcher = matcher_new(options->rules, SCAN_FASTEST), .sink = {note_listed, listing}};
    struct error why;
    bool whole = live_read_text(&reader, q, (struct str){text, size}, &why) == 0;
    matcher_free(reader.matcher);
    munmap(text, size);
    return whole;
}

static bool is_listed(const struct listing *listing, int64_t number)
{
    return listing->numbers.n && bsearch(&number, listing->numbers.at, listing->numbers.n, sizeof number, by_int64);
}

static void check_job(void *context, const struct job *job)
{
    struct listing *listing = context;
    const struct live *live = listing->live;
    if ((job->state != JOB_PENDING && job->state != JOB_RUNNING) || job->flags & (JOB_UNTRUSTED | JOB_UNDATED))
        return;
    if (!job->scheduler || strcmp(all_schedulers[job->scheduler]->family, all_schedulers[live->kind]->family) != 0)
        return;
    if (job->time > live->options->now - CLOCKS_DIFFER || is_listed(listing, job->id.number))
        return;
    /* When it left is not known. Dated so, the job stays where it was in the history, and any later word outranks it.
     */
    *VEC_ADD(listing->departures) = (struct fact){.kind = FACT_RECORD,
                                                  .job = job->id,
                                                  .time = job->time + SECOND,
                                                  .cluster = live->options->cluster,
                                                  .flags = FACT_MISSING};
}

void departed_find(struct live *live, const struct question *q, int reply)
{
    const struct ingest_options *options = live->options;
    const struct passwd *caller = getpwuid(geteuid());
    struct listing listing = {
        .live = live, .caller = str_of(caller ? caller->pw_name : ""), .shows_others = geteuid() == 0};
    if (read_listing(&listing, q, reply) && listing.shows_others) {
        VEC_SORT(listing.numbers, by_int64);
        const struct scan open_jobs = {.since = options->now, .until = options->now, .open_since = 1};
        store_jobs(options->store, options->cluster, &open_jobs, check_job, &listing);
    }
    VEC_EACH (departure, listing.departures)
        ingest_fact(live->ingest, departure);
    free(listing.departures.at);
    free(listing.numbers.at);
}
