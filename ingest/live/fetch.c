#include "ingest/live/fetch.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/process.h"

enum { NOBODY = 65534 };

static bool become(const struct account *owner)
{
    if (geteuid() != 0)
        return owner->uid == geteuid();
    uid_t uid = owner->uid ? owner->uid : NOBODY;
    gid_t gid = owner->uid && owner->name.n ? owner->gid : NOBODY;
    int groups = owner->uid && owner->name.n ? initgroups(owner->name.p, gid) : setgroups(0, NULL);
    /* This process has the index in its memory, so the user must not be able to trace it. */
    return groups == 0 && setresgid(gid, gid, gid) == 0 && setresuid(uid, uid, uid) == 0 &&
           prctl(PR_SET_DUMPABLE, 0) == 0;
}

/* Gives 0 or an errno. The first look opens nothing, as opening a device may set it off. */
static int open_owned(const char *path, uid_t owner, int *fd, struct stat *about)
{
    if (stat(path, about) != 0)
        return errno;
    if (S_ISREG(about->st_mode) && ((*fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY)) < 0 || fstat(*fd, about) != 0))
        return errno;
    if (!S_ISREG(about->st_mode))
        return S_ISDIR(about->st_mode) ? EISDIR : ENOENT;
    return about->st_uid != owner ? EACCES : 0;
}

static struct fetched_file read_ends(const struct fetch_request *request, uid_t owner, char *bytes)
{
    struct stat about;
    int fd = -1;
    struct fetched_file file = {.problem = open_owned(request->path.p, owner, &fd, &about)};
    if (file.problem == EISDIR && request->name_in_folder.n) {
        struct buf path = {0};
        buf_printf(&path, "%s/%s", request->path.p, request->name_in_folder.p);
        file = (struct fetched_file){.problem = open_owned(buf_text(&path), owner, &fd, &about), .in_folder = true};
        buf_release(&path);
    }
    if (!file.problem) {
        off_t head = request->end_only ? FETCH_END / 8 : FETCH_HEAD;
        off_t tail = request->end_only ? FETCH_END : FETCH_TAIL;
        bool whole = about.st_size <= head + tail;
        tail = whole ? about.st_size : tail;
        file.size = about.st_size;
        file.mtime = about.st_mtime * SECOND;
        if ((!whole && (file.head = pread(fd, bytes, (size_t)head, 0)) < 0) ||
            (file.tail = pread(fd, bytes + file.head, (size_t)tail, about.st_size - tail)) < 0)
            file = (struct fetched_file){.problem = errno};
    }
    if (fd >= 0)
        close(fd);
    return file;
}

static _Noreturn void serve(int pipe, const struct account *owner, const struct fetch_request *requests, size_t count)
{
    /* Left behind, it must not hold the index's lock, or the pipe to cron. */
    for (int fd = 0; fd < FD_SETSIZE; fd++)
        if (fd != pipe)
            close(fd);
    FILE *out = fdopen(pipe, "w");
    char *bytes = xrealloc(NULL, FETCH_HEAD + FETCH_TAIL);
    bool going = out && become(owner);
    for (size_t i = 0; i < count && going; i++) {
        struct fetched_file file = read_ends(&requests[i], owner->uid, bytes);
        fwrite(&file, sizeof file, 1, out);
        fwrite(bytes, 1, (size_t)(file.head + file.tail), out);
        going = fflush(out) == 0;
    }
    _exit(!going);
}

int fetcher_request(struct fetcher *fetcher, const struct account *owner, const struct fetch_request *requests,
                    size_t count)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    signal(SIGCHLD, SIG_DFL); /* so that its id stays its own until we have waited for it */
    pid_t child = fork();
    if (child == 0)
        serve(ends[1], owner, requests, count);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return -1;
    }
    *fetcher = (struct fetcher){child, ends[0]};
    return 0;
}

static int receive(int pipe, void *into, size_t size, int64_t deadline)
{
    for (size_t at = 0; at < size;) {
        int ready = poll(&(struct pollfd){.fd = pipe, .events = POLLIN}, 1, (int)MAX(deadline - process_clock(), 0));
        ssize_t got = ready > 0 ? read(pipe, (char *)into + at, size - at) : -1;
        if (got <= 0) {
            if (!ready)
                errno = ETIMEDOUT;
            else if (!got)
                errno = EPIPE;
            return -1;
        }
        at += (size_t)got;
    }
    return 0;
}

int fetcher_next(struct fetcher *fetcher, int64_t timeout, struct fetched_file *file, struct buf *bytes)
{
    int64_t deadline = process_clock() + timeout;
    bytes->n = 0;
    if (receive(fetcher->pipe, file, sizeof *file, deadline) < 0)
        return -1;
    size_t size = (size_t)(file->head + file->tail);
    if (receive(fetcher->pipe, buf_space(bytes, size), size, deadline) < 0)
        return -1;
    bytes->n = size;
    return 0;
}

void fetcher_stop(struct fetcher *fetcher)
{
    if (!fetcher->child)
        return;
    close(fetcher->pipe);
    process_kill(fetcher->child);
    *fetcher = (struct fetcher){0};
}
