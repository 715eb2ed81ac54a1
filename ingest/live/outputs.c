/* outputs.c - fetches the wanted outputs, user by user, and gives each job only the part that is its own. */
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/process.h"
#include "ingest/formats.h"
#include "ingest/live/due_outputs.h"
#include "ingest/live/mounts.h"
#include "ingest/live/notes.h"
#include "ingest/output/report.h"

#define FILE_TIMEOUT (10 * SECOND)
#define RUN_BUDGET (2 * MINUTE) /* then the rest waits for the next run */
#define SLACK (5 * MINUTE)      /* a file server's clock may be off, and PBS copies a file back after the job's end */
enum { HANGS_MAX = 3 };         /* links and automounts can hide that two paths share a server */

struct fetching {
    struct live *live;
    struct mounts mounts;
    struct names hung;     /* mounts */
    struct buf hung_users; /* uids, between commas */
    int64_t deadline;
    struct fetcher fetcher;
    struct fetched_file file; /* the one in hand */
    struct buf bytes;
};

static struct str tail_of(const struct fetching *f)
{
    return str_from(buf_str(&f->bytes), (size_t)f->file.head);
}

static int64_t hash_of_end(struct str text)
{
    return (int64_t)(str_hash(str_from(text, text.n - MIN(text.n, (size_t)RECEIPT_BYTES)), 0) >> 33);
}

/* Narrows `head` and `tail` to what this job wrote. False if that cannot be told. */
static bool narrow(const struct fetching *f, const struct due_job *job, const struct due_file *wanted, struct str *head,
                   struct str *tail)
{
    const struct fetched_file *file = &f->file;
    const struct output_rules *rules = output_rules_of(job->scheduler);
    if (wanted->unique || file->in_folder) /* but ids come round again */
        return file->mtime > job->start - DAY;
    if (wanted->reused)
        head->n = 0;
    if (rules->report && rules->report->is_in(*tail, job->id)) /* by which the reader tells the jobs apart */
        return true;
    if (wanted->taken_over || file->mtime > job->end + SLACK || file->mtime < job->start - SLACK)
        return false;
    /* If an earlier job's end is still in its place, this job has appended; but the same end is the same failure. */
    int64_t skipped = file->size - file->tail;
    for (const struct file_end *mark = wanted->marks; mark < wanted->marks + OUTPUT_PATHS; mark++) {
        bool appended = mark->size > skipped && mark->size < file->size &&
                        hash_of_end(str_head(*tail, (size_t)(mark->size - skipped))) == mark->hash;
        if (appended || (mark->size && mark->size <= skipped)) {
            *tail = str_from(*tail, (size_t)MAX(mark->size - skipped, 0));
            return true;
        }
    }
    return !wanted->reused || !rules->appends;
}

static void read_text(struct fetching *f, const struct due_job *job, const struct fetch_request *request,
                      struct str head, struct str tail)
{
    if (f->file.head && tail.n == (size_t)f->file.tail) /* half a line could match what the whole does not */
        str_line(&tail);
    while (head.n && head.p[head.n - 1] != '\n')
        head.n--;
    if (!str_trim(head).n && !str_trim(tail).n)
        return;
    struct buf name = {0};
    buf_add(&name, request->path);
    if (f->file.in_folder)
        buf_printf(&name, "/%s", request->name_in_folder.p);
    const struct origin origin = {.path = buf_str(&name),
                                  .mtime = MIN(MAX(f->file.mtime, job->start), job->end),
                                  .job = job->id,
                                  .cluster = f->live->options->cluster,
                                  .owner = (int64_t)job->owner->uid + 1,
                                  .owner_name = job->owner->name};
    int fd = memfd_create("output", MFD_CLOEXEC);
    if (fd >= 0 && pwrite(fd, head.p, head.n, 0) == (ssize_t)head.n &&
        pwrite(fd, tail.p, tail.n, (off_t)head.n) == (ssize_t)tail.n)
        ingest_fd(f->live->ingest, fd, &origin, &format_job_output, NULL);
    else
        ingest_failure(f->live->ingest, origin.path, strerror(errno));
    if (fd >= 0)
        close(fd);
    buf_release(&name);
}

/* Reads the file in hand and leaves its receipt. */
static enum fetched take(struct fetching *f, const struct due_job *job, const struct due_file *wanted)
{
    const struct ingest_options *options = f->live->options;
    struct str head = str_head(buf_str(&f->bytes), (size_t)f->file.head), tail = tail_of(f);
    enum fetched result = FETCH_MISSING;
    if (f->file.problem == EACCES || f->file.problem == EPERM)
        result = FETCH_DENIED;
    else if (!f->file.problem)
        result = narrow(f, job, wanted, &head, &tail) ? FETCH_READ : FETCH_SHARED;
    struct fact receipt = {.kind = FACT_OUTPUT,
                           .job = job->id,
                           .time = job->end,
                           .cluster = options->cluster,
                           .flags = FACT_UNDATED | FACT_GUESSED | (job->running ? FACT_SNAPSHOT : 0),
                           .offset = MAX(options->now - job->end, 0) / SECOND};
    if (result == FETCH_READ) {
        read_text(f, job, &wanted->request, head, tail);
        receipt.size = f->file.size;
        receipt.count = hash_of_end(tail_of(f));
    } else {
        receipt.flags |= result == FETCH_DENIED ? FACT_DENIED : FACT_MISSING;
    }
    ingest_fact(f->live->ingest, &receipt);
    return result;
}

static bool may_go_on(const struct fetching *f)
{
    return f->hung.all.n < HANGS_MAX && process_clock() < f->deadline;
}

static bool is_reachable(struct fetching *f, const struct due_job *job)
{
    for (size_t i = 0; i < job->file_count && f->hung.all.n; i++)
        if (names_find(&f->hung, mount_of(&f->mounts, job->files[i].request.path)) != NAMES_NONE)
            return false;
    return true;
}

/* Starts a child on the files of all the reachable jobs from `job` to `end`. */
static int start(struct fetching *f, const struct due_job *job, const struct due_job *end)
{
    VEC(struct fetch_request) requests = {0};
    for (const struct due_job *other = job; other < end; other++)
        for (size_t i = 0; i < other->file_count && is_reachable(f, other); i++)
            *VEC_ADD(requests) = other->files[i].request;
    int result = fetcher_request(&f->fetcher, job->owner, requests.at, requests.n);
    free(requests.at);
    return result;
}

/* Returns whether the user's other jobs are still worth a try. */
static bool give_up(struct fetching *f, const struct due_job *job, struct str path, int problem, int64_t timeout)
{
    struct error err;
    struct str mount = mount_of(&f->mounts, path);
    if (problem == ETIMEDOUT) {
        names_add(&f->hung, mount);
        buf_printf(&f->hung_users, "%u,", (unsigned)job->owner->uid);
        error_word(&err, "no answer in %s; outputs on %s wait for the next run", span_words(timeout).text, mount.p);
    } else {
        error_word(&err, "cannot read it with the rights of uid %u: %s", (unsigned)job->owner->uid,
                   problem == EPIPE ? "the process for that ended early" : strerror(problem));
    }
    ingest_failure(f->live->ingest, path, err.text);
    fetcher_stop(&f->fetcher);
    return problem == ETIMEDOUT;
}

/* The jobs from `job` to `end` have one owner. */
static void fetch_for_user(struct fetching *f, const struct due_job *job, const struct due_job *end)
{
    int64_t timeout = MIN(f->live->timeout, FILE_TIMEOUT);
    for (bool hopeful = true; job < end; job++) {
        enum fetched result = hopeful && may_go_on(f) && is_reachable(f, job) ? FETCH_MISSING : FETCH_PUT_OFF;
        for (size_t i = 0; i < job->file_count && result != FETCH_PUT_OFF; i++) {
            enum fetched own = FETCH_PUT_OFF;
            if ((f->fetcher.child || start(f, job, end) == 0) &&
                fetcher_next(&f->fetcher, timeout, &f->file, &f->bytes) == 0)
                own = take(f, job, &job->files[i]);
            else
                hopeful = give_up(f, job, job->files[i].request.path, errno, timeout);
            result = MAX(result, own);
        }
        f->live->outputs[result]++;
    }
    fetcher_stop(&f->fetcher);
}

static int by_turn(const void *left, const void *right)
{
    const struct due_job *a = left;
    const struct due_job *b = right;
    if (a->completed != b->completed)
        return COMPARE(a->completed, b->completed);
    if (a->hung_before != b->hung_before)
        return COMPARE(a->hung_before, b->hung_before);
    return a->owner->uid != b->owner->uid ? COMPARE(a->owner->uid, b->owner->uid) : COMPARE(b->end, a->end);
}

/* Failed jobs go first. Among them, whoever's file hung last time goes last, so that one bad path cannot keep all
 * others waiting run after run. */
static void fetch_in_turn(struct fetching *f, struct due_outputs *list, struct str hung_users)
{
    VEC_EACH (job, list->jobs) {
        char uid[24];
        snprintf(uid, sizeof uid, "%u", (unsigned)job->owner->uid);
        job->hung_before = str_listed(hung_users, str_of(uid));
    }
    VEC_SORT(list->jobs, by_turn);
    const struct due_job *jobs = list->jobs.at;
    for (size_t first = 0, end = 0; first < list->jobs.n; first = end) {
        while (end < list->jobs.n && jobs[end].owner->uid == jobs[first].owner->uid)
            end++;
        fetch_for_user(f, jobs + first, jobs + end);
    }
}

void live_fetch_outputs(struct live *live)
{
    struct due_outputs list;
    due_outputs_find(live->options, &list);
    if (list.not_ours)
        live_remark(live, "only root can fetch other users' outputs");
    live->outputs[FETCH_PUT_OFF] += list.put_off;
    struct fetching f = {.live = live, .deadline = process_clock() + RUN_BUDGET};
    fetch_in_turn(&f, &list, live_recall(live->options->store, live->options->cluster, "hung"));
    live_remember(live, "hung", buf_str(&f.hung_users));

    buf_release(&f.bytes);
    buf_release(&f.hung_users);
    names_release(&f.hung);
    mounts_release(&f.mounts);
    due_outputs_release(&list);
}
