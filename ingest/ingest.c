#include "ingest/pipeline.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>

enum { FIRST_ORDINARY_UID = 1000 };
#define DAEMON_ACCOUNTS "slurm,lsfadmin,pbsadmin,pbsdata,maui,moab,syslog"

struct ingest *ingest_new(const struct ingest_options *options)
{
    struct ingest *in = xcalloc(1, sizeof *in);
    in->options = options;
    in->rules_hash = ruleset_match_hash(options->rules) +
                     (options->store ? (uint64_t)store_info(options->store)->horizon_lowered << 12 : 0);
    in->identity_seed = str_hash(options->node, str_hash(options->cluster, (uint64_t)options->job.number * 1000003 +
                                                                               (uint64_t)options->job.task));
    in->has_bookmarks = options->store && store_info(options->store)->last_ingest;
    in->too_old = options->store ? MAX(store_info(options->store)->horizon - LATE_GRACE, 0) : 0;
    in->caller = geteuid();
    in->worker_count = threads_available();
    in->workers = xcalloc(in->worker_count, sizeof *in->workers);
    in->last_progress = time_now();
    in->own.ingest = in;
    for (size_t i = 0; i < in->worker_count; i++)
        in->workers[i].ingest = in;
    pthread_mutex_init(&in->lock, NULL);
    pthread_cond_init(&in->has_work, NULL);
    pthread_cond_init(&in->has_room, NULL);
    return in;
}

/* The caller's own, then the workers'. */
static struct reading_thread *thread_at(struct ingest *in, size_t i)
{
    return i ? &in->workers[i - 1] : &in->own;
}

static void summary_release(struct ingest_summary *summary)
{
    names_release(&summary->formats);
    free(summary->files.at);
    *summary = (struct ingest_summary){0};
}

void ingest_free(struct ingest *ingest)
{
    queue_drain(ingest);
    for (size_t i = 0; i <= ingest->worker_count; i++) {
        struct reading_thread *thread = thread_at(ingest, i);
        matcher_free(thread->matcher);
        lines_release(&thread->lines);
        buf_release(&thread->bookmarks);
        summary_release(&thread->summary);
        if (thread->has_batch)
            batch_release(&thread->batch);
    }
    summary_release(&ingest->summary);
    names_release(&ingest->uids);
    names_release(&ingest->followed);
    names_release(&ingest->jobless);
    arena_release(&ingest->strings);
    free(ingest->owners.at);
    free(ingest->tasks.at);
    free(ingest->shards.at);
    free(ingest->workers);
    free(ingest);
}

void report_problem(struct ingest *ingest, struct str path, int64_t line, const char *why)
{
    pthread_mutex_lock(&ingest->lock);
    ingest->options->problem(path, line, why);
    pthread_mutex_unlock(&ingest->lock);
}

void ingest_failure(struct ingest *ingest, struct str what, const char *why)
{
    ingest->own.summary.failures++;
    report_problem(ingest, what, 0, why);
}

static struct owner_info owner_of(struct ingest *in, uid_t uid)
{
    if (uid < FIRST_ORDINARY_UID || uid == in->caller)
        return (struct owner_info){0};
    pthread_mutex_lock(&in->lock);
    size_t known = in->owners.n;
    struct owner_info *owner = NAMES_SLOT(&in->uids, in->owners, ((struct str){(const char *)&uid, sizeof uid}));
    if (in->owners.n > known) {
        const struct passwd *account = getpwuid(uid);
        char number[24];
        snprintf(number, sizeof number, "%u", (unsigned)uid);
        owner->name = str_copy(&in->strings, str_of(account ? account->pw_name : NULL));
        owner->ordinary = !str_listed(in->options->trusted, str_of(number)) &&
                          !(account && (str_listed(in->options->trusted, owner->name) ||
                                        str_listed(STR(DAEMON_ACCOUNTS), owner->name)));
    }
    struct owner_info copy = *owner;
    pthread_mutex_unlock(&in->lock);
    return copy;
}

static uint64_t identity_of(const struct ingest *in, const struct stat *about)
{
    const uint64_t place[] = {about->st_dev, about->st_ino};
    return str_hash((struct str){(const char *)place, sizeof place}, in->identity_seed) | 1;
}

void file_describe(struct ingest *ingest, struct file *file, const struct stat *about)
{
    file->now = bookmark_of(about, str_basename(file->origin.path), ingest->rules_hash);
    file->regular = S_ISREG(about->st_mode);
    file->origin.mtime = file->regular ? file->now.mtime / 1000000 : ingest->options->now;
    file->identity = file->regular ? identity_of(ingest, about) : 0;
    file->uid = about->st_uid;
    struct owner_info owner = file->folder ? owner_of(ingest, about->st_uid) : (struct owner_info){0};
    if (owner.ordinary)
        file->origin.owner = (int64_t)about->st_uid + 1, file->origin.owner_name = owner.name;
}

/* Gives NULL if the file is another shard's, or has not changed. `stable` is its path as every shard knows it. */
static struct file *file_to_read(struct ingest *in, struct str path, struct str stable, const struct stat *about)
{
    const struct ingest_options *options = in->options;
    if (options->shard.count &&
        (int64_t)(str_hash(stable, 0) % (uint64_t)options->shard.count) != options->shard.number - 1)
        return NULL;
    if (in->too_old && S_ISREG(about->st_mode) && about->st_mtime < in->too_old / SECOND) {
        in->own.summary.skipped[SKIP_TOO_OLD]++;
        return NULL;
    }
    struct bookmark old = {0};
    if (in->has_bookmarks && S_ISREG(about->st_mode)) {
        struct bookmark now = bookmark_of(about, str_basename(path), in->rules_hash);
        old = bookmark_unpack(store_source(options->store, identity_of(in, about)));
        if (bookmark_unchanged(&old, &now)) {
            in->own.summary.skipped[SKIP_UNCHANGED]++;
            return NULL;
        }
    }
    struct file *file =
        file_new(path, &(struct origin){.node = options->node, .job = options->job, .cluster = options->cluster});
    file->old = old;
    return file;
}

static void on_file(void *context, struct folder_handle *folder, struct str path, const struct stat *about)
{
    struct ingest *in = context;
    struct file *file = file_to_read(in, path, str_from(path, in->root_length), about);
    if (file) {
        file->folder = folder_hold(folder);
        queue_add(in, (struct task){.file = file}, true);
    }
}

static void on_other(void *context)
{
    struct ingest *in = context;
    in->own.summary.skipped[SKIP_NOT_REGULAR]++;
}

static void on_problem(void *context, struct str path, const char *why)
{
    ingest_failure(context, path, why);
}

void ingest_path(struct ingest *ingest, const char *path)
{
    const struct ingest_options *options = ingest->options;
    if (strcmp(path, "-") == 0) {
        struct origin origin = {STR("standard input"), options->now, .node = options->node, .job = options->job,
                                .cluster = options->cluster};
        ingest_fd(ingest, STDIN_FILENO, &origin, NULL);
        return;
    }
    struct stat about;
    int fd = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (fd < 0 || fstat(fd, &about) != 0) {
        ingest_failure(ingest, str_of(path), strerror(errno));
    } else if (S_ISDIR(about.st_mode)) {
        struct walker walker = {on_file, on_other, on_problem, ingest, ingest->has_bookmarks || ingest->too_old, {0}};
        if (options->index_dir)
            stat(options->index_dir, &walker.avoid);
        for (ingest->root_length = strlen(path); ingest->root_length && path[ingest->root_length - 1] == '/';)
            ingest->root_length--;
        walk(fd, path, &walker);
        return;
    } else {
        struct file *file = file_to_read(ingest, str_of(path), str_of(path), &about);
        if (file) {
            file->fd = fd;
            file_describe(ingest, file, &about);
            queue_add(ingest, (struct task){.file = file}, true);
            return;
        }
    }
    if (fd >= 0)
        close(fd);
}

bool ingest_fd(struct ingest *ingest, int fd, const struct origin *origin, const struct format *format)
{
    int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (copy < 0) {
        ingest_failure(ingest, origin->path, strerror(errno));
        return false;
    }
    struct file *file = file_new(origin->path, origin);
    file->fd = copy;
    file->format = format;
    return read_task(&ingest->own, (struct task){.file = file});
}

void ingest_fact(struct ingest *ingest, const struct fact *fact)
{
    batch_add(batch_of(&ingest->own), fact);
}

static void summary_move(struct ingest_summary *to, struct ingest_summary *from)
{
    for (size_t i = 0; i < from->files.n; i++)
        *NAMES_SLOT(&to->formats, to->files, from->formats.all.at[i]) += from->files.at[i];
    for (int why = 0; why < SKIP_COUNT; why++)
        to->skipped[why] += from->skipped[why];
    to->failures += from->failures, to->damaged += from->damaged;
    to->waiting += from->waiting, to->shortened += from->shortened;
    summary_release(from);
}

static int by_shard(const void *left, const void *right)
{
    const struct shard *a = left, *b = right;
    return a->count != b->count ? COMPARE(a->count, b->count) : COMPARE(a->number, b->number);
}

/* Shards may come over several runs, so the index remembers a set until it is complete. */
static void report_missing_shards(struct ingest *in)
{
    struct store *store = in->options->store;
    struct buf note = {0}, seen = {0}, missing = {0};
    VEC_SORT(in->shards, by_shard);
    for (size_t i = 0; store && i < in->shards.n;) {
        int64_t count = in->shards.at[i].count;
        note.n = seen.n = missing.n = 0;
        buf_printf(&note, "shards:%lld", (long long)count);
        struct str before = store_note(store, buf_str(&note));
        for (int64_t number = 1; number <= MIN(count, SHARDS_MAX); number++) {
            bool here = number <= (int64_t)before.n && before.p[number - 1] == 'y';
            for (; i < in->shards.n && in->shards.at[i].count == count && in->shards.at[i].number <= number; i++)
                here = true;
            buf_add_char(&seen, here ? 'y' : 'n');
            if (!here && missing.n < 200)
                buf_printf(&missing, "%s%lld", missing.n ? "," : "", (long long)number);
        }
        while (i < in->shards.n && in->shards.at[i].count == count)
            i++;
        store_set_note(store, buf_str(&note), missing.n ? buf_str(&seen) : STR(""));
        if (missing.n) {
            struct error err;
            error_word(&err, "of %lld shards, these are missing: %s", (long long)count, buf_text(&missing));
            ingest_failure(in, STR("bundles"), err.text);
        }
    }
    in->shards.n = 0;
    buf_release(&note);
    buf_release(&seen);
    buf_release(&missing);
}

/* Waits for the reading, and takes the threads' batches. Gives how many. */
static size_t gather(struct ingest *in, struct batch *batches)
{
    queue_drain(in);
    VEC_EACH (path, in->jobless.all)
        if (names_find(&in->followed, *path) == NAMES_NONE)
            ingest_failure(in, *path,
                           "it has no format that logq knows, and names no job; if it is a job's output, give --job "
                           "ID, or use `logq triage`");
    names_release(&in->jobless);
    report_missing_shards(in);
    size_t count = 0;
    for (size_t i = 0; i <= in->worker_count; i++) {
        struct reading_thread *thread = thread_at(in, i);
        summary_move(&in->summary, &thread->summary);
        if (thread->has_batch)
            batches[count++] = thread->batch;
        thread->has_batch = false;
    }
    in->summary.bytes = in->bytes_done;
    return count;
}

struct marked {
    uint64_t identity;
    struct str bookmark;
};

static int by_identity(const void *left, const void *right)
{
    return COMPARE(((const struct marked *)left)->identity, ((const struct marked *)right)->identity);
}

static void save_bookmarks(struct ingest *in)
{
    VEC(struct marked) all = {0};
    for (size_t i = 0; i <= in->worker_count; i++) {
        struct reading_thread *thread = thread_at(in, i);
        for (struct unpack packed = unpack_of(buf_str(&thread->bookmarks)); unpack_more(&packed);) {
            struct marked *marked = VEC_ADD(all);
            marked->identity = unpack_uint(&packed);
            marked->bookmark = unpack_str(&packed);
        }
        thread->bookmarks.n = 0;
    }
    VEC_SORT(all, by_identity);
    VEC_EACH (marked, all)
        store_set_source(in->options->store, marked->identity, marked->bookmark);
    free(all.at);
}

void ingest_commit(struct ingest *ingest)
{
    struct store *store = ingest->options->store;
    struct batch batches[THREADS_MAX + 1];
    size_t count = gather(ingest, batches);
    store_commit(store, batches, count, ingest->foreign_rules, &ingest->summary.jobs);
    save_bookmarks(ingest);
    if (count || ingest->files_done)
        store_set_note_number(store, STR("last-ingest"), time_now());
    store_save(store);
}

int ingest_emit(struct ingest *ingest, FILE *out, struct error *err)
{
    struct batch batches[THREADS_MAX + 1];
    size_t count = gather(ingest, batches);
    int result = bundle_write(out, batches, count, ingest->options->rules, ingest->options->privacy,
                              ingest->options->shard, err);
    while (count)
        batch_release(&batches[--count]);
    return result;
}

const struct ingest_summary *ingest_summary(const struct ingest *ingest)
{
    return &ingest->summary;
}
