#include "ingest/live/lookup.h"

#include <errno.h>
#include <unistd.h>

#include "core/text.h"
#include "ingest/live/reply.h"

enum { REPLY_LIMIT = 64 << 20, LATEST_IDS = 500 };

/* What the replies have told so far of the job that is asked about, or with no id of any job. */
struct search {
    struct lookup *lookup;
    struct matcher *matcher;
    struct job_id job;
    struct buf ids; /* for {jobs} */
    bool found, ended, waiting;
    bool ran; /* or may have: an earlier attempt, or another task of the array */
};

static void note_fact(void *context, const struct fact *fact)
{
    struct search *search = context;
    const struct job_id job = search->job;
    bool meant = !job.number ||
                 (fact->job.number == job.number && (job.form == JOB_PLAIN || job_id_compare(fact->job, job) == 0));
    if (meant && fact->kind <= FACT_ALIAS)
        search->found = true;
    if (meant && (fact->kind == FACT_RECORD || fact->kind == FACT_END)) {
        search->ended |= job_state_ended(fact->state);
        search->waiting |= fact->state == JOB_PENDING;
        search->ran |= fact->state != JOB_PENDING || fact->flags & (FACT_RESTARTED | FACT_REQUEUED) ||
                       job_id_compare(fact->job, job) != 0;
    }
    search->lookup->sink.add(search->lookup->sink.context, fact);
}

static bool is_due(const struct search *search, enum occasion occasion)
{
    switch (occasion) {
    case ASK_IF_RAN:
        return search->ran;
    case ASK_IF_NOT_FOUND:
        return !search->found;
    case ASK_IF_NOT_ENDED:
        return !search->ended || search->waiting;
    case ASK_IF_WAITING:
        return search->waiting;
    default:
        return true;
    }
}

static int read_text(struct search *search, const struct question *q, struct str text, struct error *err)
{
    const struct lookup *lookup = search->lookup;
    const struct origin origin = {
        .path = str_of(q->title), .mtime = lookup->now, .live = true, .cluster = lookup->cluster};
    struct reader reader = {.origin = &origin, .matcher = search->matcher, .sink = {note_fact, search}};
    return live_read_text(&reader, q, text, err);
}

/* Schedulers list the oldest first. */
static void keep_latest_ids(struct buf *ids, struct str text)
{
    struct str rest = text;
    size_t count = 0;
    while (str_word(&rest).n)
        count++;
    struct job_id job;
    for (struct str id; (id = str_word(&text)).n; count--)
        if (count <= LATEST_IDS && job_id_parse(id, &job, NULL))
            buf_printf(ids, "%.*s ", STR_ARG(id));
}

static int put(struct search *search, const struct question *q, const struct topic *topic, struct error *err)
{
    int reply = live_reply(&search->lookup->live, q, topic, err);
    if (reply < 0)
        return -1;
    struct buf text = {0};
    int result = 0;
    if (buf_read(&text, reply, REPLY_LIMIT) < 0)
        result = error_set(err, "its reply cannot be read: %s", strerror(errno));
    else if (q->lists_ids)
        keep_latest_ids(&search->ids, buf_str(&text));
    else if (text.n)
        result = read_text(search, q, (struct str){text.p, text_strip_escapes(text.p, text.n)}, err);
    buf_release(&text);
    close(reply);
    return result;
}

static int put_all(struct search *search, const struct question *questions, struct topic topic, struct error *err)
{
    struct lookup *lookup = search->lookup;
    if (!questions)
        return error_set(err, "%s has no command that tells this", lookup->live.name);
    topic.since = lookup->now - LIVE_WINDOW;
    topic.until = lookup->now;
    search->matcher = matcher_new(lookup->rules, SCAN_FASTEST);
    int result = 0;
    for (const struct question *q = questions; q->words; q++) {
        struct error why;
        if (q->lists_ids)
            search->ids.n = 0;
        topic.jobs = buf_str(&search->ids);
        if (!topic.jobs.n && strstr(q->words, "{jobs}"))
            continue;
        if (is_due(search, q->occasion) && (!q->applies || q->applies(&lookup->live)) &&
            put(search, q, &topic, &why) < 0 && result == 0)
            result = error_set(err, "%s: %s", q->title, why.text);
    }
    matcher_free(search->matcher);
    buf_release(&search->ids);
    return search->found ? 1 : result;
}

int lookup_job(struct lookup *lookup, struct job_id job, struct str server, struct error *err)
{
    struct search search = {.lookup = lookup, .job = job};
    struct buf id = {0};
    job_id_format(&id, job, server);
    int result = put_all(&search, lookup->live.scheduler->of_job, (struct topic){.job = buf_str(&id)}, err);
    buf_release(&id);
    return result;
}

int lookup_user(struct lookup *lookup, struct str user, struct error *err)
{
    struct search search = {.lookup = lookup};
    return put_all(&search, lookup->live.scheduler->of_user, (struct topic){.user = user}, err);
}
