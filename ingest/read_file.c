/* read_file.c - one worker's way through one file or piece: open, unwrap, choose the format, feed its reader. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "ingest/formats.h"
#include "ingest/paths.h"
#include "ingest/pipeline.h"
#include "ingest/unwrap.h"

/* Of a larger output only both ends are read, so that no user's file can hold up the run. */
#define OUTPUT_LIMIT (INT64_C(1) << 30)

struct visit {
    struct reading_thread *thread;
    struct file *file;
    struct file_stream input;
    struct error err;
    struct origin origin; /* of the text in hand */
    struct reader reader;
};

struct file *file_new(struct str path, const struct origin *origin)
{
    struct file *file = xcalloc(1, sizeof *file + path.n + 1);
    memcpy(file->path, path.p, path.n);
    file->origin = *origin;
    file->origin.path = (struct str){file->path, path.n};
    file->fd = -1;
    file->unfinished = 1;
    return file;
}

struct batch *batch_of(struct reading_thread *thread)
{
    const struct ingest *in = thread->ingest;
    if (!thread->has_batch)
        batch_init(&thread->batch, in->options->store ? store_db(in->options->store) : NULL,
                   batch_budget(in->worker_count));
    thread->has_batch = true;
    return &thread->batch;
}

static void fail(struct visit *v, struct str path, const char *why)
{
    v->thread->summary.failures++;
    v->file->failed = true;
    report_problem(v->thread->ingest, path, 0, why);
}

static void count_file(struct visit *v, const char *kind)
{
    struct ingest_summary *summary = &v->thread->summary;
    ++*NAMES_SLOT(&summary->formats, summary->files, str_of(kind));
}

static void note_name(struct ingest *in, struct names *names, struct str name)
{
    pthread_mutex_lock(&in->lock);
    names_add(names, name);
    pthread_mutex_unlock(&in->lock);
}

/* Only a file beside the report and of the same owner: the path is a user's word. */
static void follow(struct reader *r, struct str path, struct job_id job)
{
    struct visit *v = (struct visit *)((char *)r - offsetof(struct visit, reader));
    const struct file *from = v->file;
    struct str name = str_basename(path), own_name = str_basename(from->origin.path);
    if (!from->identity || from->origin.job.number || str_eq(name, own_name) || !name.n)
        return;
    struct buf beside = {0};
    buf_add(&beside, str_head(from->origin.path, from->origin.path.n - own_name.n));
    buf_add(&beside, name);
    struct file *file = file_new(buf_str(&beside), &from->origin);
    buf_release(&beside);
    struct stat about;
    file->fd = from->folder ? folder_open_file(from->folder->fd, str_basename(file->origin.path).p, &about)
                            : folder_open_file(AT_FDCWD, file->path, &about);
    if (file->fd >= 0 && about.st_uid == from->uid) {
        file->origin.job = job;
        file_describe(v->thread->ingest, file, &about);
        file->identity = 0; /* its own turn in the walk keeps its bookmark */
        note_name(v->thread->ingest, &v->thread->ingest->followed, file->origin.path);
        queue_add(v->thread->ingest, (struct task){.file = file}, false);
        return;
    }
    if (file->fd >= 0)
        close(file->fd);
    free(file);
}

static void report_reading(struct visit *v, struct task piece)
{
    const struct reader *r = &v->reader;
    struct ingest_summary *summary = &v->thread->summary;
    if (r->refusal && !v->file->failed)
        fail(v, v->origin.path, r->refusal);
    summary->damaged += r->damaged;
    size_t named =
        r->damaged ? (size_t)atomic_fetch_add(&v->file->named_problems, (int)MIN(r->damaged, (size_t)READER_PROBLEMS))
                   : 0;
    int64_t before = r->damaged && named < READER_PROBLEMS ? lines_before(v->file->fd, piece.start) : 0;
    for (size_t i = 0; i < r->damaged && named + i < READER_PROBLEMS; i++)
        report_problem(v->thread->ingest, v->origin.path, before + r->problems[i].line_number, r->problems[i].why);
}

/* Feeds the reader `block` and all that follows it. In a plain file that grows, an unfinished last line waits. */
static void run_reader(struct visit *v, const struct format *format, struct str head, struct str block,
                       struct task piece, bool plain)
{
    struct reading_thread *thread = v->thread;
    struct lines *lines = &thread->lines;
    struct reader *r = &v->reader;
    bool grows = plain && (format->traits & FORMAT_APPENDS) == FORMAT_APPENDS;
    if (!thread->matcher)
        thread->matcher = matcher_new(thread->ingest->options->rules, SCAN_FASTEST);
    *r = (struct reader){.format = format,
                         .origin = &v->origin,
                         .matcher = thread->matcher,
                         .sink = {batch_add, batch_of(thread)},
                         .follow = follow,
                         .offset = piece.start,
                         .clock.last = piece.clock};
    reader_begin(r, head);
    do {
        while (grows && lines->unfinished && block.n && block.p[block.n - 1] != '\n')
            block.n--;
        if (!r->refusal)
            reader_feed(r, block);
        thread->ingest->bytes_done += (int64_t)block.n;
    } while (!r->refusal && lines_next(lines, &block));
    reader_end(r);

    thread->summary.shortened += lines->cuts > 0;
    if (grows && (!piece.end || piece.end == v->file->now.size)) {
        thread->summary.waiting += lines->unfinished > 0;
        bookmark_set_offset(&v->file->now, v->file->fd, piece.start + lines->consumed - (int64_t)lines->unfinished);
        v->file->now.clock = r->clock.last;
    }
    report_reading(v, piece);
}

static void note_shard(void *context, struct shard shard, bool other_rules)
{
    struct ingest *in = context;
    pthread_mutex_lock(&in->lock);
    if (shard.count > 0)
        *VEC_ADD(in->shards) = shard;
    in->foreign_rules |= other_rules;
    pthread_mutex_unlock(&in->lock);
}

/* A bundle is read twice, to check it and to take it, and may come from a pipe. */
static void read_bundle(struct visit *v, struct lines *lines)
{
    struct ingest *in = v->thread->ingest;
    FILE *copy = fdopen(in->options->store ? store_scratch_file(in->options->store) : db_scratch_file(NULL), "w+");
    struct buf *buf = &lines->buf;
    for (ssize_t got = (ssize_t)buf->n; copy && got > 0; got = stream_read(lines->stream, buf->p, buf->room))
        fwrite(buf->p, 1, (size_t)got, copy), in->bytes_done += got;
    struct bundle_sink sink = {
        {batch_add, batch_of(v->thread)}, note_shard, in, in->options->rules, in->options->cluster};
    struct error err;
    if (!copy || fflush(copy) != 0 || ferror(copy) || fseeko(copy, 0, SEEK_SET) != 0)
        fail(v, v->origin.path, strerror(errno));
    else if (bundle_read(copy, &sink, &err) < 0)
        fail(v, v->origin.path, err.text);
    else
        count_file(v, "bundle");
    if (copy)
        fclose(copy);
    lines->failed = false;
}

/* It gets no bookmark, so that it can still be named; and is no failure, or any user could fail the nightly run. */
static void refuse_bundle(struct visit *v)
{
    v->file->failed = true;
    v->thread->summary.skipped[SKIP_BINARY]++;
    report_problem(v->thread->ingest, v->origin.path, 0, "another user's bundle is read only if you name it");
}

/* A file that is no log is a failure only if it was asked for by name. */
static void pass_over(struct visit *v, const struct member *member, enum skip why)
{
    if (v->file->folder || member->archived || why == SKIP_EMPTY) {
        v->thread->summary.skipped[why]++;
    } else if (why == SKIP_BINARY) {
        fail(v, member->path, "it is no text, and no archive that logq reads");
    } else {
        v->file->failed = true;
        note_name(v->thread->ingest, &v->thread->ingest->jobless, member->path);
    }
}

static bool split_or_resume(struct visit *v, const struct format *format, struct str head)
{
    struct file *file = v->file;
    bool resumes =
        (format->traits & FORMAT_APPENDS) == FORMAT_APPENDS && bookmark_resumes(&file->old, &file->now, file->fd);
    if (!resumes && !(format->traits & FORMAT_SPLITS && file->now.size > 2 * PIECE_SIZE))
        return false;
    file->format = format;
    buf_add(&file->head, head);
    if (resumes)
        file->now.offset = file->old.offset, file->now.content = file->old.content, file->now.clock = file->old.clock;
    pieces_queue(v->thread->ingest, file, file->now.offset, file->now.clock);
    return true;
}

static void read_text(void *context, const struct member *member, struct lines *lines)
{
    struct visit *v = context;
    struct str raw = buf_str(&lines->buf), block;
    v->origin = v->file->origin;
    v->origin.path = member->path, v->origin.mtime = member->mtime;
    if (str_starts(raw, BUNDLE_MAGIC) && !v->file->format && !origin_names_output(&v->origin)) {
        if (v->origin.owner)
            refuse_bundle(v);
        else
            read_bundle(v, lines);
        return;
    }
    if ((str_starts(raw, "\xff\xfe") || str_starts(raw, "\xfe\xff")) && !v->origin.owner && raw.n > 3 &&
        !raw.p[2] != !raw.p[3]) {
        fail(v, member->path, "it is UTF-16 text; save it as UTF-8, or use `iconv -f utf-16`");
        return;
    }
    if (!lines_next(lines, &block))
        block = STR("");
    struct str head = str_head(block, FORMAT_HEAD);
    while (head.n < block.n && head.n > FORMAT_HEAD / 2 && head.p[head.n - 1] != '\n')
        head.n--;
    const struct format *format = v->file->format ? v->file->format : format_choose(&v->origin, head);
    if (format->unread) {
        v->thread->summary.skipped[SKIP_UNREAD]++;
        report_problem(v->thread->ingest, member->path, 0, format->unread);
        return;
    }
    bool is_output = format == &format_job_output, plain = v->file->regular && !member->depth;
    struct job_id job;
    if (is_output && !v->origin.job.number && !path_job(member->path, &job) &&
        memchr(head.p, '\0', MIN(head.n, (size_t)1024))) {
        pass_over(v, member, SKIP_BINARY);
        return;
    }
    if (is_output && plain && v->file->now.size > OUTPUT_LIMIT && v->input.at < OUTPUT_LIMIT / 16) {
        v->input.gap_start = OUTPUT_LIMIT / 16, v->input.gap_end = v->file->now.size - OUTPUT_LIMIT / 16;
        v->thread->summary.shortened++;
    }
    if (plain && split_or_resume(v, format, head)) {
        count_file(v, format->name);
        return;
    }
    bool empty = !str_trim(block).n;
    run_reader(v, format, head, block, (struct task){0}, plain);
    if (empty || (is_output && !v->reader.facts))
        pass_over(v, member, empty ? SKIP_EMPTY : SKIP_NO_JOB);
    else if (!v->reader.refusal)
        count_file(v, format->name);
}

static void on_broken(void *context, const struct member *member, const char *why)
{
    fail(context, member->path, why);
}

static bool open_found_file(struct visit *v)
{
    struct file *file = v->file;
    struct stat about;
    file->fd = folder_open_file(file->folder->fd, str_basename(file->origin.path).p, &about);
    if (file->fd >= 0) {
        file_describe(v->thread->ingest, file, &about);
        return true;
    }
    file->failed = true;
    if (errno == ENOENT)
        v->thread->summary.skipped[SKIP_VANISHED]++;
    else
        fail(v, file->origin.path, strerror(errno));
    return false;
}

static void read_whole(struct visit *v)
{
    struct file *file = v->file;
    if (file->fd < 0 && !open_found_file(v))
        return;
    file_stream_init(&v->input, file->fd, 0, file->regular ? file->now.size : -1, &v->err);
    if (file->origin.owner &&
        file->now.size > OUTPUT_LIMIT) /* before its first bytes, which may be a hole of any size */
        v->input.gap_start = OUTPUT_LIMIT / 16, v->input.gap_end = file->now.size - OUTPUT_LIMIT / 16;
    struct unwrapper unwrapper = {read_text, on_broken, v, file->origin.owner != 0};
    unwrap(&v->input.stream, (struct member){file->origin.path, file->origin.mtime, 0, false}, &v->thread->lines,
           &unwrapper);
    stream_release(&v->input.stream);
}

static void read_piece(struct visit *v, struct task piece)
{
    struct lines *lines = &v->thread->lines;
    struct str block;
    v->origin = v->file->origin;
    file_stream_init(&v->input, v->file->fd, piece.start, piece.end, &v->err);
    lines_start(lines, &v->input.stream);
    if (lines_next(lines, &block))
        run_reader(v, v->file->format, buf_str(&v->file->head), block, piece, true);
    if (lines->failed)
        fail(v, v->origin.path, v->err.text);
}

bool read_task(struct reading_thread *thread, struct task task)
{
    struct file *file = task.file;
    struct visit visit;
    visit.thread = thread, visit.file = file;
    if (task.end)
        read_piece(&visit, task);
    else
        read_whole(&visit);
    bool whole = !file->failed;
    if (--file->unfinished > 0)
        return whole;
    if (file->identity && !file->failed) {
        struct buf packed = {0};
        bookmark_pack(&packed, &file->now);
        pack_uint(&thread->bookmarks, file->identity);
        pack_str(&thread->bookmarks, buf_str(&packed));
        buf_release(&packed);
    }
    if (file->fd >= 0)
        close(file->fd);
    folder_drop(file->folder);
    buf_release(&file->head);
    free(file);
    return whole;
}
