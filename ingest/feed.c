/* feed.c - one reader's run over a text or a piece of it, and what it has to report. */
#include <fcntl.h>
#include <unistd.h>

#include "ingest/last_line.h"
#include "ingest/pipeline.h"

#define AT_REST (10 * MINUTE) /* a log that has not changed for so long is not in the middle of a line */

static const struct feeding *feeding_of(const struct reader *r)
{
    return (const struct feeding *)((const char *)r - offsetof(struct feeding, reader));
}

static void claim_cluster(struct reader *r, struct str only)
{
    own_name_claim(feeding_of(r)->thread->ingest, only);
}

static void add_watched(void *feeding, const struct fact *fact)
{
    const struct feeding *f = feeding;
    batch_add(&f->thread->batch, fact);
    f->file->watcher->add(f->file->watcher->context, fact);
}

/* Only a file beside this one and of the same owner: the path is a user's word. */
static void follow(struct reader *r, struct str path, struct job_id job)
{
    const struct feeding *f = feeding_of(r);
    struct ingest *in = f->thread->ingest;
    const struct file *from = f->file;
    struct str name = str_basename(path);
    struct str own_name = str_basename(from->origin.path);
    if (!from->folder || from->origin.job.number || str_eq(name, own_name) || !name.n)
        return;

    struct buf beside = {0};
    buf_add(&beside, str_head(from->origin.path, from->origin.path.n - own_name.n));
    buf_add(&beside, name);
    struct file *file = file_new(buf_str(&beside), &from->origin); /* its own turn in the walk keeps its bookmark */
    buf_release(&beside);
    struct stat about;
    file->fd = from->folder->fd >= 0 ? walk_open_file(from->folder->fd, str_basename(file->origin.path).p, &about)
                                     : walk_open_file(AT_FDCWD, file->path, &about);
    if (file->fd < 0 || about.st_uid != from->uid) {
        file_drop(in, file);
        return;
    }
    file->origin.job = job;
    file->found = from->found;
    file->followed = true;
    file_describe(f->thread, file, &about);
    pthread_mutex_lock(&in->lock);
    names_add(&in->followed, file->origin.path);
    pthread_mutex_unlock(&in->lock);
    queue_add(in, &(struct task){.kind = TASK_PIECE, .file = file});
}

static int64_t lines_before(const struct feeding *f)
{
    return f->plain ? pieces_lines_before(f->file->fd, f->piece->start) : f->piece->lines_before;
}

static void report(struct feeding *f)
{
    const struct reader *r = &f->reader;
    struct ingest *in = f->thread->ingest;
    if (r->refusal && !f->file->failed)
        file_fail(f->thread, f->file, f->origin->path, r->refusal);
    f->thread->summary.future += r->future.count;
    if (r->future.count && !atomic_exchange(&f->file->told_of_future, true)) {
        struct error why;
        error_word(&why, "a stamp is from the future (%s), so a clock or a zone is wrong",
                   time_words(r->future.time, TIME_MINUTES).text);
        report_problem(in, f->origin->path, r->future.line_number ? lines_before(f) + r->future.line_number : 0,
                       why.text);
    }
    f->thread->summary.damaged += r->damaged;
    if (!r->damaged)
        return;
    size_t named = (size_t)atomic_fetch_add(&f->file->named_problems, (int)MIN(r->damaged, (size_t)READER_PROBLEMS));
    int64_t before = named < READER_PROBLEMS ? lines_before(f) : 0;
    for (size_t i = 0; i < r->damaged && named + i < READER_PROBLEMS; i++)
        report_problem(in, f->origin->path, before + r->problems[i].line_number, r->problems[i].why);
}

/* A commit may take the batch away between two blocks. */
static void feed_block(struct feeding *f, struct str block)
{
    pthread_mutex_lock(&f->thread->lock);
    if (!f->reader.refusal && block.n)
        reader_feed(&f->reader, block);
    pthread_mutex_unlock(&f->thread->lock);
    f->thread->bytes_done += (int64_t)block.n;
}

static bool is_a_growing_log(const struct feeding *f)
{
    return f->plain && (f->format->traits & FORMAT_APPENDS) == FORMAT_APPENDS;
}

/* Feeds all but a last line without its end, and gives that. An output is read again whole, and needs no such care. */
static struct str feed_whole_lines(struct feeding *f, struct str block, struct lines *lines)
{
    do {
        bool is_cut = lines && lines->unfinished && (f->format->line || lines->failed);
        const char *newline = is_cut && block.n ? memrchr(block.p, '\n', block.n) : NULL;
        size_t whole = !is_cut ? block.n : newline ? (size_t)(newline - block.p) + 1 : 0;
        feed_block(f, str_head(block, whole));
        if (is_cut)
            return lines->failed ? STR("") : str_from(block, whole);
    } while (lines && !f->reader.refusal && lines_next(lines, &block));
    return STR("");
}

static void end_reader(struct feeding *f, struct str last)
{
    struct file *file = f->file;
    struct reader *r = &f->reader;
    struct last_line line = {.sink = r->sink};
    if (last.n && is_a_growing_log(f) && llabs(time_now() - f->origin->mtime) < AT_REST) {
        f->thread->summary.waiting++;
        file->waits = true;
        last.n = 0;
    }
    if (last.n && f->plain && f->thread->ingest->options->store)
        r->sink = (struct sink){last_line_add, &line};
    feed_block(f, last);
    pthread_mutex_lock(&f->thread->lock);
    reader_end(r);
    pthread_mutex_unlock(&f->thread->lock);
    if (line.places.n) {
        file->cut_facts = line.places;
        file->now.cut_size = file->size;
        file->now.cut_content = bookmark_content(file->fd, file->size);
    }
}

void feed(struct feeding *feeding, struct str block, struct lines *lines)
{
    struct reading_thread *thread = feeding->thread;
    const struct piece *piece = feeding->piece;
    struct file *file = feeding->file;
    struct reader *r = &feeding->reader;
    if (!thread->matcher)
        thread->matcher = matcher_new(thread->ingest->options->rules, SCAN_FASTEST);
    *r = (struct reader){.format = feeding->format,
                         .origin = feeding->origin,
                         .matcher = thread->matcher,
                         .sink = {batch_add, &thread->batch},
                         .follow = follow,
                         .claim_cluster = claim_cluster,
                         .offset = piece->start,
                         .clock.last = piece->clock};
    if (file->watcher)
        r->sink = (struct sink){add_watched, feeding};
    pthread_mutex_lock(&thread->lock);
    reader_begin(r, feeding->head);
    pthread_mutex_unlock(&thread->lock);
    end_reader(feeding, feed_whole_lines(feeding, block, lines));
    report(feeding);
    if (!lines)
        return;
    thread->summary.shortened += lines->cuts > 0;
    if (is_a_growing_log(feeding) && (!piece->end || piece->end == file->size)) {
        file->now.offset = piece->start + lines->consumed - (int64_t)lines->unfinished;
        file->now.content = bookmark_content(file->fd, file->now.offset);
        file->now.clock = r->clock.last;
    }
}
