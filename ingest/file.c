/* file.c - a file's life, from what its status says to the bookmark that it leaves. */
#include <unistd.h>

#include "ingest/pipeline.h"

struct file *file_new(struct str path, const struct origin *origin)
{
    struct file *file = xrealloc(NULL, sizeof *file + path.n + 1);
    *file = (struct file){.origin = *origin, .fd = -1, .holders = 1};
    *(char *)mempcpy(file->path, path.p, path.n) = '\0';
    file->origin.path = (struct str){file->path, path.n};
    return file;
}

/* A file that was asked for by name is trusted, whoever owns it. */
static const struct owner_info *ordinary_owner(struct reading_thread *thread, const struct stat *about, bool found)
{
    if (found && thread->owner.uid != about->st_uid)
        thread->owner = owners_find(&thread->ingest->owners, about->st_uid);
    return found && thread->owner.ordinary ? &thread->owner : NULL;
}

struct bookmark file_bookmark(struct reading_thread *thread, struct str name, const struct stat *about, bool found)
{
    return bookmark_of(about, name, thread->ingest->how + (ordinary_owner(thread, about, found) ? about->st_uid : 0));
}

/* Anyone can date a file ahead, but not the time at which that was done. */
static int64_t written_at(const struct stat *about)
{
    bool ahead = about->st_mtim.tv_sec > about->st_ctim.tv_sec + CLOCK_LEEWAY / SECOND;
    struct timespec at = ahead ? about->st_ctim : about->st_mtim;
    return MIN(MAX(at.tv_sec, 0), TIME_MAX / SECOND - 1) * SECOND + at.tv_nsec / 1000000;
}

void file_describe(struct reading_thread *thread, struct file *file, const struct stat *about)
{
    file->regular = S_ISREG(about->st_mode);
    file->size = about->st_size;
    file->uid = about->st_uid;
    file->now = file_bookmark(thread, str_basename(file->origin.path), about, file->found);
    file->origin.mtime = file->regular ? written_at(about) : thread->ingest->options->now;
    const struct owner_info *owner = ordinary_owner(thread, about, file->found);
    if (owner) {
        file->origin.owner = (int64_t)about->st_uid + 1;
        file->origin.owner_name = owner->name;
    }
    if (file->folder)
        file->origin.read_before = bookmark_set_find(&file->folder->bookmarks, file->now.file, &file->old);
}

bool file_drop(struct ingest *ingest, struct file *file)
{
    bool whole = !file->failed;
    while (file && --file->holders == 0) {
        struct file *outer = file->whole;
        if (outer && file->failed)
            outer->failed = true;
        file->now.cut_facts = buf_str(&file->cut_facts);
        file->now.state = file->waits ? 0 : file->now.state;
        if (file->folder && !file->failed)
            bookmark_set_add(&file->folder->bookmarks, &file->now);
        if (file->fd >= 0)
            close(file->fd);
        folder_drop(ingest, file->folder);
        buf_release(&file->head);
        buf_release(&file->cut_facts);
        free(file->pieces.at);
        free(file);
        file = outer;
    }
    return whole;
}

void report_problem(struct ingest *ingest, struct str path, int64_t line, const char *why)
{
    pthread_mutex_lock(&ingest->lock);
    ingest->options->problem(path, line, why);
    pthread_mutex_unlock(&ingest->lock);
}

void file_fail(struct reading_thread *thread, struct file *file, struct str path, const char *why)
{
    thread->summary.failures++;
    if (file)
        file->failed = true;
    report_problem(thread->ingest, path, 0, why);
}
