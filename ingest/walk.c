/* walk.c - from paths and folders to the files that have changed. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "ingest/pipeline.h"

enum { WALK_DEPTH = 64, TO_READ = O_RDONLY | O_NOCTTY | O_CLOEXEC };

int walk_open_file(int folder, const char *name, struct stat *about)
{
    int fd = openat(folder, name, TO_READ | O_NOFOLLOW | O_NONBLOCK);
    if (fd >= 0 && fstat(fd, about) == 0 && S_ISREG(about->st_mode))
        return fd;
    if (fd >= 0)
        close(fd);
    if (fd >= 0 || errno == ELOOP || errno == ENXIO)
        errno = ENOENT;
    return -1;
}

/* `stable` is its path as every shard knows it. */
static bool is_of_this_shard(const struct ingest *in, struct str stable)
{
    struct shard shard = in->options->shard;
    return !shard.count || (int64_t)(str_hash(stable, 0) % (uint64_t)shard.count) == shard.number - 1;
}

static bool needs_reading(struct reading_thread *thread, struct folder *folder, struct str name,
                          const struct stat *about, bool found)
{
    struct bookmark now = file_bookmark(thread, name, about, found);
    if (about->st_mtime < thread->ingest->too_old / SECOND && thread->ingest->too_old)
        thread->summary.skipped[SKIP_TOO_OLD]++;
    else if (bookmark_set_has(&folder->bookmarks, &now))
        thread->summary.skipped[SKIP_UNCHANGED]++;
    else
        return true;
    return false;
}

/* Takes over `fd`. */
static void read_opened(struct reading_thread *thread, struct folder *folder, struct str path, int fd,
                        const struct stat *about, bool found)
{
    const struct ingest_options *options = thread->ingest->options;
    struct file *file =
        file_new(path, &(struct origin){.node = options->node, .job = options->job, .cluster = options->cluster});
    file->fd = fd;
    file->found = found;
    file->folder = folder_hold(folder);
    file_describe(thread, file, about);
    read_file(thread, file);
}

static void visit_file(struct reading_thread *thread, struct folder *folder, const char *name)
{
    struct stat about;
    struct buf *path = &thread->path;
    path->n = 0;
    buf_add(path, buf_str(&folder->path));
    buf_add_char(path, '/');
    buf_add(path, str_of(name));
    if (!is_of_this_shard(thread->ingest, str_from(buf_str(path), folder->root_length)))
        return;
    /* Where no file has a bookmark, opening it tells all. */
    bool asks_first = folder->bookmarks.old.n > 0;
    int64_t began = queue_call_begins();
    int result = asks_first ? fstatat(folder->fd, name, &about, AT_SYMLINK_NOFOLLOW) : 0;
    bool wanted = result == 0 && (!asks_first || needs_reading(thread, folder, str_of(name), &about, true));
    if (wanted)
        result = walk_open_file(folder->fd, name, &about);
    int problem = errno;
    queue_call_ended(thread, began);

    if (result < 0 && problem == ENOENT)
        thread->summary.skipped[SKIP_VANISHED]++;
    else if (result < 0)
        file_fail(thread, NULL, buf_str(path), strerror(problem));
    else if (wanted && (asks_first || needs_reading(thread, folder, str_of(name), &about, true)))
        read_opened(thread, folder, buf_str(path), result, &about, true);
    else if (wanted)
        close(result);
}

void walk_files(struct reading_thread *thread, const struct task *task)
{
    for (size_t i = task->from; i < task->to; i++)
        visit_file(thread, task->folder, task->folder->names.p + task->folder->listed.at[i]);
}

/* This only decides the order: a run that is stopped should have read the daemons' logs. */
static bool looks_like_output(struct str name)
{
    const char *dot = memrchr(name.p, '.', name.n);
    struct str ending = dot ? str_from(name, (size_t)(dot - name.p) + 1) : STR("");
    return str_is(ending, "out") || str_is(ending, "err") || str_is(ending, "OU") || str_is(ending, "ER") ||
           (ending.n > 1 && (ending.p[0] == 'o' || ending.p[0] == 'e') && is_digit(ending.p[1]));
}

static void list_entry(struct reading_thread *thread, struct folder *folder, const struct dirent64 *entry, size_t *logs)
{
    struct str name = str_of(entry->d_name);
    struct stat about = {.st_mode = DTTOIF(entry->d_type)};
    if (str_is(name, ".") || str_is(name, "..") ||
        (entry->d_type == DT_UNKNOWN && fstatat(folder->fd, name.p, &about, AT_SYMLINK_NOFOLLOW) != 0))
        return;
    if (S_ISDIR(about.st_mode)) {
        queue_add(thread->ingest,
                  &(struct task){.kind = TASK_FOLDER, .folder = folder_hold(folder), .name = xstrdup(name.p)});
    } else if (S_ISREG(about.st_mode) && folder->names.n < UINT32_MAX) {
        uint32_t *last = VEC_ADD(folder->listed);
        *last = (uint32_t)folder->names.n;
        if (!looks_like_output(name)) {
            *last = folder->listed.at[*logs];
            folder->listed.at[(*logs)++] = (uint32_t)folder->names.n;
        }
        buf_add(&folder->names, (struct str){name.p, name.n + 1});
    } else {
        thread->summary.skipped[SKIP_NOT_REGULAR]++;
    }
}

static void queue_files(struct ingest *in, enum task_kind kind, struct folder *folder, size_t from, size_t to)
{
    if (from < to)
        queue_add(in, &(struct task){.kind = kind, .folder = folder_hold(folder), .from = from, .to = to});
}

static void list_folder(struct reading_thread *thread, struct folder *folder)
{
    enum { ENTRIES = 32 * 1024 };
    char *entries = xrealloc(NULL, ENTRIES);
    size_t logs = 0;
    ssize_t got;
    while ((got = getdents64(folder->fd, entries, ENTRIES)) > 0)
        for (ssize_t at = 0; at < got; at += ((const struct dirent64 *)(entries + at))->d_reclen)
            list_entry(thread, folder, (const struct dirent64 *)(entries + at), &logs);
    if (got < 0 && errno != ENOENT)
        file_fail(thread, NULL, buf_str(&folder->path), strerror(errno));
    free(entries);
    queue_files(thread->ingest, TASK_LOGS, folder, 0, logs);
    queue_files(thread->ingest, TASK_OUTPUTS, folder, logs, folder->listed.n);
}

/* The index's own folder is left out, and so is one that a loop of mounts leads to again. */
static bool is_to_avoid(const struct ingest *in, const struct folder *parent, const struct stat *about)
{
    for (; parent; parent = parent->parent)
        if (parent->device == about->st_dev && parent->inode == about->st_ino)
            return true;
    return in->avoid.st_dev == about->st_dev && in->avoid.st_ino == about->st_ino;
}

/* Takes over `fd`. `root` is the hash of the folder that was named. */
static void enter(struct reading_thread *thread, int fd, struct folder *parent, struct str path, uint64_t root)
{
    struct stat about;
    if (fstat(fd, &about) != 0 || is_to_avoid(thread->ingest, parent, &about)) {
        close(fd);
        return;
    }
    size_t root_length = parent ? parent->root_length : path.n;
    struct bookmark_place place = {root, str_hash(str_from(path, root_length), 0)};
    struct folder *folder = folder_new(thread, fd, parent, place);
    folder->device = about.st_dev;
    folder->inode = about.st_ino;
    folder->depth = parent ? parent->depth + 1 : 0;
    folder->root_length = root_length;
    buf_add(&folder->path, path);
    list_folder(thread, folder);
    folder_drop(thread->ingest, folder);
}

void walk_folder(struct reading_thread *thread, const struct task *task)
{
    struct folder *parent = task->folder;
    struct buf path = {0};
    buf_printf(&path, "%.*s/%s", STR_ARG(buf_str(&parent->path)), task->name);
    int64_t began = queue_call_begins();
    int fd = parent->depth < WALK_DEPTH ? openat(parent->fd, task->name, TO_READ | O_DIRECTORY | O_NOFOLLOW) : -1;
    int problem = errno;
    queue_call_ended(thread, began);
    if (fd >= 0)
        enter(thread, fd, parent, buf_str(&path), parent->place.root);
    else if (parent->depth == WALK_DEPTH)
        file_fail(thread, NULL, buf_str(&path), "folders are nested too deeply; name this one itself");
    else if (problem != ENOENT && problem != ENOTDIR && problem != ELOOP)
        file_fail(thread, NULL, buf_str(&path), strerror(problem));
    buf_release(&path);
}

/* From its first wildcard on, a pattern may lead through users' folders, so it follows no link of theirs. Gives -1 with
 * errno set; ENOENT for what is no regular file and no folder. */
static int open_match(struct reading_thread *thread, const char *path, size_t fixed)
{
    struct buf name = {0};
    struct str rest = str_from(str_of(path), fixed);
    buf_printf(&name, "%.*s.", (int)fixed, path);
    int fd = open(buf_text(&name), O_PATH | O_CLOEXEC);
    while (fd >= 0 && rest.n) {
        name.n = 0;
        buf_add(&name, str_cut(&rest, '/'));
        if (!name.n)
            continue;
        struct stat about;
        int next = -1;
        if (fstatat(fd, buf_text(&name), &about, AT_SYMLINK_NOFOLLOW) == 0) {
            bool follows = S_ISLNK(about.st_mode) && !owners_find(&thread->ingest->owners, about.st_uid).ordinary;
            int flags = rest.n ? O_PATH | O_DIRECTORY | O_CLOEXEC : TO_READ | O_NONBLOCK;
            next = openat(fd, buf_text(&name), follows ? flags : flags | O_NOFOLLOW);
        }
        int problem = errno == ELOOP || errno == ENOTDIR || errno == ENXIO ? ENOENT : errno;
        close(fd);
        fd = next;
        errno = problem;
    }
    buf_release(&name);
    return fd;
}

static void enter_root(struct reading_thread *thread, int fd, const char *name)
{
    struct str path = str_of(name);
    while (str_ends(path, "/"))
        path.n--;
    char *real = realpath(name, NULL);
    uint64_t root = str_hash(real ? str_of(real) : path, thread->ingest->seed) | 1;
    free(real);
    enter(thread, fd, NULL, path, root);
}

/* Its bookmark follows it through rotations. Takes over `fd`. */
static void read_named(struct reading_thread *thread, const struct task *task, int fd, const struct stat *about)
{
    struct ingest *in = thread->ingest;
    struct str path = str_of(task->name);
    const uint64_t identity[] = {about->st_dev, about->st_ino};
    struct bookmark_place place = {0, str_hash((struct str){(const char *)identity, sizeof identity}, in->seed)};
    struct folder *alone = S_ISREG(about->st_mode) ? folder_new(thread, -1, NULL, place) : NULL;
    if (!alone || needs_reading(thread, alone, str_basename(path), about, task->by_pattern))
        read_opened(thread, alone, path, fd, about, task->by_pattern);
    else
        close(fd);
    folder_drop(in, alone);
}

void walk_path(struct reading_thread *thread, const struct task *task)
{
    struct stat about = {0};
    int64_t began = queue_call_begins();
    int fd = task->by_pattern ? open_match(thread, task->name, task->fixed) : open(task->name, TO_READ);
    int problem = fd < 0 || fstat(fd, &about) != 0 ? errno : 0;
    queue_call_ended(thread, began);
    if (task->by_pattern && (problem ? problem == ENOENT : !S_ISDIR(about.st_mode) && !S_ISREG(about.st_mode))) {
        thread->summary.skipped[SKIP_NOT_REGULAR]++;
    } else if (fd < 0 || problem) {
        file_fail(thread, NULL, str_of(task->name), strerror(problem));
    } else if (S_ISDIR(about.st_mode)) {
        enter_root(thread, fd, task->name);
        return;
    } else if (is_of_this_shard(thread->ingest, str_of(task->name))) {
        read_named(thread, task, fd, &about);
        return;
    }
    if (fd >= 0)
        close(fd);
}
