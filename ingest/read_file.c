/* read_file.c - one worker's way through one file or piece: unwrap it, choose its format, and have it read. */
#include "ingest/formats.h"
#include "ingest/last_line.h"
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
};

static void count_file(struct visit *v, const char *kind)
{
    struct ingest_summary *summary = &v->thread->summary;
    ++*NAMES_SLOT(&summary->formats, summary->files, str_of(kind));
}

/* A file that is no log is a failure only if it was asked for by name. */
static void pass_over(struct visit *v, const struct member *member, enum skip why)
{
    struct ingest *in = v->thread->ingest;
    if (v->file->found || v->file->followed || member->archived || why == SKIP_EMPTY) {
        v->thread->summary.skipped[why]++;
    } else if (why == SKIP_BINARY) {
        file_fail(v->thread, v->file, member->path, "it is no text, and no archive that logq reads");
    } else {
        v->file->failed = true;
        pthread_mutex_lock(&in->lock);
        names_add(&in->jobless, member->path);
        pthread_mutex_unlock(&in->lock);
    }
}

static bool split_or_resume(struct visit *v, const struct format *format, struct str head)
{
    struct file *file = v->file;
    bool resumes = (format->traits & FORMAT_APPENDS) == FORMAT_APPENDS &&
                   bookmark_resumes(&file->old, &file->now, file->fd, file->size);
    if (!resumes && !(format->traits & FORMAT_SPLITS && file->size > 2 * PIECE_SIZE))
        return false;
    file->format = format;
    buf_add(&file->head, head);
    if (resumes) {
        file->now.offset = file->old.offset;
        file->now.content = file->old.content;
        file->now.clock = file->old.clock;
    }
    pieces_queue(v->thread->ingest, file);
    return true;
}

/* This thread goes on unpacking, while others read. A caller that gave the format waits for the outcome. */
static bool split_stream(struct visit *v, const struct feeding *f, struct str block, struct lines *lines)
{
    if (!(f->format->traits & FORMAT_SPLITS) || lines->ended || v->file->format)
        return false;
    struct file *text = file_new(f->origin->path, f->origin);
    text->whole = v->file;
    v->file->holders++;
    text->format = f->format;
    buf_add(&text->head, f->head);
    pieces_stream(v->thread, text, block, lines);
    return true;
}

static void leave_out_middle(struct visit *v)
{
    v->input.gap_start = OUTPUT_LIMIT / 16;
    v->input.gap_end = v->file->size - OUTPUT_LIMIT / 16;
}

/* Returns false if the bytes are no text to read, and are dealt with. */
static bool is_text(struct visit *v, const struct origin *origin, struct lines *lines)
{
    struct str raw = buf_str(&lines->buf);
    if (str_starts(raw, BUNDLE_MAGIC) && !v->file->format && !origin_names_output(origin)) {
        bundles_read(v->thread, v->file, origin->path, lines);
        return false;
    }
    bool has_mark = str_starts(raw, "\xff\xfe") || str_starts(raw, "\xfe\xff");
    if (has_mark && !origin->owner && raw.n > 3 && !raw.p[2] != !raw.p[3]) {
        file_fail(v->thread, v->file, origin->path, "it is UTF-16 text; save it as UTF-8, or use `iconv -f utf-16`");
        return false;
    }
    return true;
}

static struct str head_of(struct str block)
{
    struct str head = str_head(block, FORMAT_HEAD);
    while (head.n < block.n && head.n > FORMAT_HEAD / 2 && head.p[head.n - 1] != '\n')
        head.n--;
    return head;
}

static void read_output(struct visit *v, const struct member *member, struct feeding *f, struct str block,
                        struct lines *lines)
{
    struct job_id job;
    if (memchr(f->head.p, '\0', MIN(f->head.n, (size_t)1024)) && !f->origin->job.number &&
        !path_job(member->path, &job)) {
        pass_over(v, member, SKIP_BINARY);
        return;
    }
    if (f->plain && v->file->size > OUTPUT_LIMIT && v->input.at < OUTPUT_LIMIT / 16) {
        leave_out_middle(v);
        v->thread->summary.shortened++;
    }
    bool empty = !str_trim(block).n;
    feed(f, block, lines);
    if (empty || (!f->reader.facts && !origin_names_output(f->origin)))
        pass_over(v, member, empty ? SKIP_EMPTY : SKIP_NO_JOB);
    else
        count_file(v, f->format->name);
}

static void read_text(void *context, const struct member *member, struct lines *lines)
{
    static const struct piece whole;
    struct visit *v = context;
    struct origin origin = v->file->origin;
    origin.path = member->path;
    origin.mtime = member->mtime;
    struct str block;
    if (!is_text(v, &origin, lines))
        return;
    if (!lines_next(lines, &block))
        block = STR("");

    struct feeding f; /* its reader is set by feed() */
    f.thread = v->thread;
    f.file = v->file;
    f.origin = &origin;
    f.head = head_of(block);
    f.format = v->file->format ? v->file->format : format_choose(&origin, f.head);
    f.piece = &whole;
    f.plain = v->file->regular && !member->depth;
    if (f.format->unread) {
        v->thread->summary.skipped[SKIP_UNREAD]++;
        report_problem(v->thread->ingest, member->path, 0, f.format->unread);
    } else if (f.format == &format_job_output) {
        read_output(v, member, &f, block, lines);
    } else if (f.plain ? split_or_resume(v, f.format, f.head) : split_stream(v, &f, block, lines)) {
        count_file(v, f.format->name);
    } else {
        feed(&f, block, lines);
        if (!f.reader.refusal)
            count_file(v, f.format->name);
    }
}

static void on_broken(void *context, const struct member *member, const char *why)
{
    struct visit *v = context;
    file_fail(v->thread, v->file, member->path, why);
}

/* What was read of a line that has grown since was half of it. */
static void settle_last_line(struct reading_thread *thread, struct file *file)
{
    if (!bookmark_line_has_grown(&file->old, file->fd, file->size))
        return;
    pthread_mutex_lock(&thread->lock);
    last_line_retract(file->old.cut_facts, (struct sink){batch_add, &thread->batch});
    pthread_mutex_unlock(&thread->lock);
}

bool read_file(struct reading_thread *thread, struct file *file)
{
    struct visit v;
    v.thread = thread;
    v.file = file;
    settle_last_line(thread, file);
    file_stream_init(&v.input, file->fd, 0, file->regular ? file->size : -1, &v.err);
    if (file->origin.owner && file->size > OUTPUT_LIMIT) /* before its first bytes, which may be a hole of any size */
        leave_out_middle(&v);
    struct unwrapper unwrapper = {read_text, on_broken, &v, file->origin.owner != 0};
    unwrap(&v.input.stream, (struct member){file->origin.path, file->origin.mtime, 0, false}, &thread->lines,
           &unwrapper);
    stream_release(&v.input.stream);
    thread->files_done++;
    return file_drop(thread->ingest, file);
}

static void read_range(struct feeding *f)
{
    struct lines *lines = &f->thread->lines;
    struct file_stream input;
    struct error err;
    struct str block;
    file_stream_init(&input, f->file->fd, f->piece->start, f->piece->end, &err);
    lines_start(lines, &input.stream);
    if (lines_next(lines, &block))
        feed(f, block, lines);
    if (lines->failed)
        file_fail(f->thread, f->file, f->origin->path, err.text);
    pieces_done(f->thread->ingest, f->file, f->piece, f->reader.clock.last);
}

void read_piece(struct reading_thread *thread, struct file *file, struct piece *piece)
{
    if (!piece->end && !piece->text.p) {
        read_file(thread, file);
        return;
    }
    struct feeding f = {.thread = thread,
                        .file = file,
                        .origin = &file->origin,
                        .format = file->format,
                        .head = buf_str(&file->head),
                        .piece = piece,
                        .plain = !piece->text.p};
    if (f.plain)
        read_range(&f);
    else
        feed(&f, buf_str(&piece->text), NULL);
    buf_release(&piece->text);
    file_drop(thread->ingest, file);
}
