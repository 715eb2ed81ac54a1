/* ask.c - puts an ingest's questions to the scheduler, and hands the replies to the readers. */
#include <unistd.h>

#include "ingest/formats.h"
#include "ingest/live/departed.h"
#include "ingest/live/notes.h"
#include "ingest/live/reply.h"

#define OVERLAP (10 * MINUTE) /* records reach the database late, and clocks differ */
#define LONGEST_SPAN DAY      /* a week in one request may never fit the timeout, and is hard on the database */

void live_report_greeting(struct live *live)
{
    if (!live->scheduler)
        return;
    const struct ingest_options *options = live->options;
    bool answered = !live->no_answer.text[0];
    bool did_last_time = !live_unanswered_since(options->store, options->cluster);
    if (answered != did_last_time)
        live_remember_time(live, "unanswered", answered ? 0 : options->now);
    if (!answered)
        ingest_failure(live->ingest, str_of(live->scheduler->greeting), live->no_answer.text);
}

/* Takes what live_reply() gave. False, with the failure reported, unless it was read whole. */
static bool read_reply(struct live *live, const struct question *q, int reply, const struct error *err)
{
    if (reply < 0) {
        ingest_failure(live->ingest, str_of(q->title), err->text);
        return false;
    }
    const struct ingest_options *options = live->options;
    const struct origin origin = {
        .path = str_of(q->title), .mtime = options->now, .live = true, .cluster = options->cluster};
    struct listing listing = {0};
    const struct sink watcher = {listing_note, &listing};
    char first;
    bool whole =
        pread(reply, &first, 1, 0) == 0 ||
        ingest_fd(live->ingest, reply, &origin, format_named(str_of(q->format)), q->lists_all_jobs ? &watcher : NULL);
    if (whole && q->lists_all_jobs)
        departed_find(live, &listing);
    listing_release(&listing);
    close(reply);
    return whole;
}

/* Says since when the list of outages has had no gap, so that it can overrule a log. */
static void note_outages_listed(struct live *live, const struct question *q, int64_t last, int64_t reached)
{
    const struct ingest_options *options = live->options;
    struct fact span = {
        .kind = FACT_LOG_SPAN, .time = reached, .cluster = options->cluster, .source = str_of(q->format)};
    span.start = str_number(live_recall(options->store, options->cluster, "outages since"), 0);
    if (!span.start || last < options->now - LIVE_WINDOW)
        span.start = MAX(last, options->now - LIVE_WINDOW);
    live_remember_time(live, "outages since", span.start);
    ingest_fact(live->ingest, &span);
}

/* Asks for the time since `last`, oldest first, and gives how far the answers reach; 0 if none came. */
static int64_t ask_since(struct live *live, const struct question *q, int64_t last)
{
    int64_t now = live->options->now, reached = 0, span = LONGEST_SPAN;
    for (int64_t from = MAX(last, now - LIVE_WINDOW); reached < now;) {
        const struct topic topic = {.since = from - OVERLAP, .until = MIN(from - OVERLAP + span, now)};
        struct error err;
        int reply = live_reply(live, q, &topic, &err);
        if (reply < 0 && q->too_long && strstr(err.text, q->too_long) && span > HOUR)
            span /= 2;
        else if (read_reply(live, q, reply, &err))
            from = reached = topic.until;
        else
            break;
    }
    return reached;
}

static void ask(struct live *live, const struct question *q)
{
    const struct ingest_options *options = live->options;
    int64_t last = str_number(live_recall(options->store, options->cluster, q->title), 0), reached = 0;
    if (last > options->now) /* the clock was set back */
        last = 0;
    if (last + q->rest > options->now)
        return;
    struct error err;
    if (strstr(q->words, "{since"))
        reached = ask_since(live, q, last);
    else if (read_reply(live, q, live_reply(live, q, &(struct topic){0}, &err), &err))
        reached = options->now;
    if (!reached)
        return;
    if (q->lists_outages)
        note_outages_listed(live, q, last, reached);
    live_remember_time(live, q->title, reached);
    live_remember_time(live, "answered", options->now);
    names_add(&live->asked, str_of(q->title));
}

void live_ask(struct live *live)
{
    for (const struct question *q = live->scheduler->questions; q->words; q++)
        if (!q->applies || q->applies(live))
            ask(live, q);
}

int64_t live_last_answer(struct store *store, struct str cluster)
{
    return str_number(live_recall(store, cluster, "answered"), 0);
}

int64_t live_unanswered_since(struct store *store, struct str cluster)
{
    return str_number(live_recall(store, cluster, "unanswered"), 0);
}
