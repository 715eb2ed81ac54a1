/* ingest.c - the caller's side of an ingest: it hands out paths, and commits what the workers have read. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <unistd.h>

#include "core/process.h"
#include "ingest/output/link.h"
#include "ingest/pipeline.h"

enum { CALLS_AT_ONCE = 32 }; /* on a slow file system: a metadata server has others to serve */

/* A run that is stopped keeps what it has committed. */
#define LOOK_EVERY (SECOND / 5)
#define COMMIT_EVERY MINUTE

/* Two days on which a zone shows both its offsets. */
#define WINTER (INT64_C(20468) * DAY)
#define SUMMER (WINTER + 181 * DAY)

/* The caller's own, then the workers'. */
static struct reading_thread *thread_at(struct ingest *in, size_t i)
{
    return i ? &in->workers[i - 1] : &in->own;
}

struct progress {
    size_t files;
    int64_t bytes;
};

static struct progress progress_of(struct ingest *in)
{
    struct progress all = {0};
    for (size_t i = 0; i <= in->most_workers; i++) {
        all.files += thread_at(in, i)->files_done;
        all.bytes += thread_at(in, i)->bytes_done;
    }
    return all;
}

static void start_threads(struct ingest *in)
{
    const struct ingest_options *options = in->options;
    in->cores = in->wanted = threads_available();
    in->most_workers = options->threads_given || !threads_are_cheap() ? in->cores : MAX(in->cores, CALLS_AT_ONCE);
    in->workers = xcalloc(in->most_workers, sizeof *in->workers);
    for (size_t i = 0; i <= in->most_workers; i++) {
        struct reading_thread *thread = thread_at(in, i);
        thread->ingest = in;
        pthread_mutex_init(&thread->lock, NULL);
        batch_init(&thread->batch, options->store ? store_db(options->store) : NULL,
                   batch_budget(i <= in->cores ? in->cores : in->most_workers));
    }
}

struct ingest *ingest_new(const struct ingest_options *options)
{
    struct ingest *in = xcalloc(1, sizeof *in);
    const struct store_info *info = options->store ? store_info(options->store) : &(const struct store_info){0};
    in->options = options;
    const int64_t how[] = {info->horizon_lowered, timezone_code(WINTER), timezone_code(SUMMER), timezone_is_given()};
    in->how = str_hash((struct str){(const char *)how, sizeof how}, ruleset_match_hash(options->rules));
    const int64_t whose[] = {options->job.number, options->job.task, options->shard.number, options->shard.count};
    in->seed = str_hash(options->node,
                        str_hash(options->cluster, str_hash((struct str){(const char *)whose, sizeof whose}, 0)));
    in->too_old = MAX(info->horizon - LATE_GRACE, 0);
    if (options->index_dir)
        stat(options->index_dir, &in->avoid);
    owners_init(&in->owners, options->trusted);
    pthread_mutex_init(&in->lock, NULL);
    pthread_cond_init(&in->has_work, NULL);
    pthread_cond_init(&in->is_idle, NULL);
    own_name_recall(in);
    start_threads(in);
    return in;
}

static void summary_release(struct ingest_summary *summary)
{
    names_release(&summary->formats);
    free(summary->files.at);
    *summary = (struct ingest_summary){0};
}

void ingest_free(struct ingest *ingest)
{
    for (size_t i = 0; i <= ingest->most_workers; i++) {
        struct reading_thread *thread = thread_at(ingest, i);
        matcher_free(thread->matcher);
        lines_release(&thread->lines);
        buf_release(&thread->path);
        summary_release(&thread->summary);
        batch_release(&thread->batch);
    }
    summary_release(&ingest->summary);
    owners_release(&ingest->owners);
    buf_release(&ingest->own_name);
    names_release(&ingest->claims);
    names_release(&ingest->followed);
    names_release(&ingest->places_met);
    names_release(&ingest->roots_met);
    for (size_t i = 0; i < TASK_KINDS; i++)
        free(ingest->queues[i].all.at);
    free(ingest->shards.at);
    free(ingest->workers);
    free(ingest);
}

void ingest_failure(struct ingest *ingest, struct str what, const char *why)
{
    file_fail(&ingest->own, NULL, what, why);
}

static struct file *file_of_fd(struct ingest *in, int fd, const struct origin *origin)
{
    struct file *file = file_new(origin->path, origin);
    file->fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (file->fd >= 0)
        return file;
    ingest_failure(in, origin->path, strerror(errno));
    file_drop(in, file);
    return NULL;
}

void ingest_path(struct ingest *ingest, const char *path)
{
    const struct ingest_options *options = ingest->options;
    if (strcmp(path, "-") != 0) {
        queue_add(ingest, &(struct task){.kind = TASK_PATH, .name = xstrdup(path)});
        return;
    }
    struct origin origin = {.path = STR("standard input"),
                            .mtime = options->now,
                            .node = options->node,
                            .job = options->job,
                            .cluster = options->cluster};
    struct file *file = file_of_fd(ingest, STDIN_FILENO, &origin);
    if (file)
        queue_add(ingest, &(struct task){.kind = TASK_PIECE, .file = file});
}

void ingest_pattern(struct ingest *ingest, const char *pattern)
{
    struct str fixed = {pattern, strcspn(pattern, "*?[\\")};
    glob_t found = {0};
    if (!pattern[fixed.n] || glob(pattern, 0, NULL, &found) != 0)
        ingest_path(ingest, pattern);
    fixed.n -= str_basename(fixed).n;
    for (size_t i = 0; i < found.gl_pathc; i++)
        queue_add(ingest,
                  &(struct task){
                      .kind = TASK_PATH, .name = xstrdup(found.gl_pathv[i]), .by_pattern = true, .fixed = fixed.n});
    globfree(&found);
}

bool ingest_fd(struct ingest *ingest, int fd, const struct origin *origin, const struct format *format,
               const struct sink *watcher)
{
    struct file *file = file_of_fd(ingest, fd, origin);
    if (!file)
        return false;
    file->format = format;
    file->watcher = watcher;
    return read_file(&ingest->own, file);
}

void ingest_fact(struct ingest *ingest, const struct fact *fact)
{
    batch_add(&ingest->own.batch, fact);
}

/* The workers go on with empty ones. The caller frees the array. */
static struct batch *take_batches(struct ingest *in)
{
    struct batch *batches = xcalloc(in->most_workers + 1, sizeof *batches);
    for (size_t i = 0; i <= in->most_workers; i++) {
        struct reading_thread *thread = thread_at(in, i);
        pthread_mutex_lock(&thread->lock);
        batches[i] = thread->batch;
        batch_init(&thread->batch, batches[i].db, batches[i].budget);
        pthread_mutex_unlock(&thread->lock);
    }
    own_name_apply(in, batches, in->most_workers + 1);
    return batches;
}

/* Outputs whose names hold no id find their jobs only once both are stored. */
static void link_outputs(struct ingest *in)
{
    struct store *store = in->options->store;
    struct commit_counts *counts = &in->summary.jobs;
    if (counts->unlinked)
        store_set_note_number(store, STR("has-unlinked"), 1);
    if (!counts->jobs || !store_note_number(store, STR("has-unlinked")))
        return;
    struct batch batch;
    batch_init(&batch, store_db(store), batch_budget(1));
    size_t linked = outputs_link(store, in->options->cluster, counts->earliest, (struct sink){batch_add, &batch});
    if (linked)
        store_commit(store, &batch, 1, false, NULL);
    batch_release(&batch);
    linked = MIN(linked, counts->unlinked);
    counts->unlinked -= linked;
    counts->jobs -= linked;
    counts->failed -= MIN(linked, counts->failed);
}

/* The bookmarks are taken before the facts, and written after them, so none is ever ahead. */
static void commit_so_far(struct ingest *in)
{
    struct store *store = in->options->store;
    pthread_mutex_lock(&in->lock);
    folders_pack_open(in);
    __auto_type bookmarks = in->finished;
    memset(&in->finished, 0, sizeof in->finished);
    pthread_mutex_unlock(&in->lock);

    struct batch *batches = take_batches(in);
    bool has_news = progress_of(in).files > 0;
    for (size_t i = 0; i <= in->most_workers; i++)
        has_news |= batches[i].keys.all.n > 0;
    store_commit(store, batches, in->most_workers + 1, in->foreign_rules, &in->summary.jobs);
    free(batches);
    link_outputs(in);
    VEC_EACH (packed, bookmarks) {
        store_set_bookmarks(store, packed->place, buf_str(&packed->value));
        buf_release(&packed->value);
    }
    free(bookmarks.at);
    in->summary.has_news |= has_news;
    if (has_news)
        store_set_note_number(store, STR("last-ingest"), time_now());
}

/* About how long a commit of what the workers hold would take. */
static int64_t commit_cost(struct ingest *in)
{
    enum { BYTES_A_MILLISECOND = 100000, KEYS_A_MILLISECOND = 5 };
    size_t cost = 0;
    for (size_t i = 0; i < in->most_workers; i++) {
        struct reading_thread *thread = &in->workers[i];
        pthread_mutex_lock(&thread->lock);
        cost += (thread->batch.bytes + (size_t)thread->batch.spill_size) / BYTES_A_MILLISECOND;
        cost += thread->batch.keys.all.n / KEYS_A_MILLISECOND;
        pthread_mutex_unlock(&thread->lock);
    }
    return (int64_t)cost;
}

/* Commits on the way: at once while that is cheap, and else each minute. After a run that was stopped, it begins to
 * commit sooner, whatever that costs. */
static void wait_for_reading(struct ingest *in)
{
    const struct ingest_options *options = in->options;
    bool was_stopped = options->store && db_mark_unfinished(store_db(options->store), true);
    int64_t patience = was_stopped ? LOOK_EVERY : COMMIT_EVERY;
    int64_t last = process_clock();
    int64_t pause = 0;
    while (!queue_wait(in, LOOK_EVERY)) {
        const struct progress done = progress_of(in);
        if (options->progress)
            options->progress(done.files, done.bytes);
        int64_t since = process_clock() - last;
        if (!options->store || since < pause)
            continue;
        if (since < patience && (own_name_is_open(in) || since < 20 * commit_cost(in)))
            continue;
        commit_so_far(in);
        store_save(options->store);
        patience = MIN(2 * patience, COMMIT_EVERY);
        pause = MIN(pause + pause / 2 + LOOK_EVERY / 2, COMMIT_EVERY);
        last = process_clock();
    }
}

static void summary_move(struct ingest_summary *to, struct ingest_summary *from)
{
    for (size_t i = 0; i < from->files.n; i++)
        *NAMES_SLOT(&to->formats, to->files, from->formats.all.at[i]) += from->files.at[i];
    for (int why = 0; why < SKIP_COUNT; why++)
        to->skipped[why] += from->skipped[why];
    to->failures += from->failures;
    to->damaged += from->damaged;
    to->future += from->future;
    to->waiting += from->waiting;
    to->shortened += from->shortened;
    summary_release(from);
}

static void finish_reading(struct ingest *in)
{
    wait_for_reading(in);
    VEC_EACH (path, in->jobless.all)
        if (names_find(&in->followed, *path) == NAMES_NONE)
            ingest_failure(in, *path,
                           "it has no format that logq knows, and names no job; if it is a job's output, give --job "
                           "ID, or use `logq triage`");
    names_release(&in->jobless);
    bundles_report_missing(in);
    for (size_t i = 0; i <= in->most_workers; i++) {
        struct reading_thread *thread = thread_at(in, i);
        summary_move(&in->summary, &thread->summary);
        db_close(thread->snapshot);
        thread->snapshot = NULL;
    }
    in->summary.bytes = progress_of(in).bytes;
}

void ingest_commit(struct ingest *ingest)
{
    struct store *store = ingest->options->store;
    finish_reading(ingest);
    commit_so_far(ingest);
    VEC_EACH (root, ingest->roots_met.all) {
        uint64_t number;
        memcpy(&number, root->p, sizeof number);
        store_sweep_bookmarks(store, number, &ingest->places_met);
    }
    names_release(&ingest->roots_met);
    store_save(store);
    db_mark_unfinished(store_db(store), false);
}

int ingest_emit(struct ingest *ingest, FILE *out, struct error *err)
{
    const struct ingest_options *options = ingest->options;
    finish_reading(ingest);
    struct batch *batches = take_batches(ingest);
    int result =
        bundle_write(out, batches, ingest->most_workers + 1, options->rules, options->privacy, options->shard, err);
    for (size_t i = 0; i <= ingest->most_workers; i++)
        batch_release(&batches[i]);
    free(batches);
    return result;
}

const struct ingest_summary *ingest_summary(const struct ingest *ingest)
{
    return &ingest->summary;
}
