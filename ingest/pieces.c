/* pieces.c - cuts a large log, or a stream, into pieces for all cores. */
#include <unistd.h>

#include "core/split.h"
#include "ingest/pipeline.h"

enum { LOOK = 16 * 1024, STREAM_PIECE = 512 << 10 };

static bool read_stamp(struct clock *clock, struct str line)
{
    int64_t time;
    str_eat(&line, "[");
    return clock_eat(clock, &line, &time);
}

/* The start of a line soon after `near`, or 0. Not one in the hour that repeats when the clocks go back: only the lines
 * before it tell which pass it is. */
static int64_t cut_near(const struct file *file, int64_t near)
{
    char bytes[LOOK];
    ssize_t got = pread(file->fd, bytes, sizeof bytes, near);
    struct str rest = {bytes, (size_t)MAX(got, 0)};
    str_line(&rest);
    if (!rest.n)
        return 0;
    struct clock clock = {.ceiling = file->origin.mtime};
    return read_stamp(&clock, rest) && clock.ambiguous ? 0 : near + (rest.p - bytes);
}

static void queue_piece(struct ingest *in, struct file *file, const struct piece *piece)
{
    file->holders++;
    queue_add(in, &(struct task){.kind = TASK_PIECE, .file = file, .piece = *piece});
}

void pieces_queue(struct ingest *ingest, struct file *file)
{
    struct piece piece = {.start = file->now.offset, .clock = file->now.clock};
    int64_t step = MAX((int64_t)PIECE_SIZE, file->size / 4096);
    for (int64_t start = piece.start, near = start + step; start < file->size; near += step) {
        int64_t end = near + step / 2 < file->size ? cut_near(file, near) : file->size;
        if (end > start && end <= file->size)
            *VEC_ADD(file->pieces) = (struct piece_end){.offset = start = end};
    }
    for (; piece.number < file->pieces.n; piece.number++) {
        piece.end = file->pieces.at[piece.number].offset;
        queue_piece(ingest, file, &piece);
        piece.start = piece.end;
        piece.clock = 0;
    }
}

void pieces_done(struct ingest *ingest, struct file *file, const struct piece *piece, int64_t clock)
{
    struct bookmark so_far = {.file = file->now.file, .how = file->now.how};
    pthread_mutex_lock(&ingest->lock);
    file->pieces.at[piece->number].clock = clock;
    file->pieces.at[piece->number].done = true;
    /* The last one is left to the file's own bookmark. */
    for (; file->pieces_done + 1 < file->pieces.n && file->pieces.at[file->pieces_done].done; file->pieces_done++) {
        so_far.offset = file->pieces.at[file->pieces_done].offset;
        so_far.clock = file->pieces.at[file->pieces_done].clock;
    }
    pthread_mutex_unlock(&ingest->lock);
    if (so_far.offset && file->folder && !file->failed && (file->format->traits & FORMAT_APPENDS) == FORMAT_APPENDS) {
        so_far.content = bookmark_content(file->fd, so_far.offset);
        bookmark_set_add(&file->folder->bookmarks, &so_far);
    }
}

/* Brings the clock to the end of the text. Only in the hour that repeats does that take more than its last line. */
static void follow_clock(struct clock *clock, struct str text)
{
    const char *newline = text.n > 1 ? memrchr(text.p, '\n', text.n - 1) : NULL;
    struct clock at_end = *clock;
    if (newline && read_stamp(&at_end, str_from(text, (size_t)(newline - text.p) + 1)) && at_end.ambiguous)
        while (text.n)
            read_stamp(clock, str_line(&text));
    else
        *clock = at_end;
}

void pieces_stream(struct reading_thread *thread, struct file *file, struct str block, struct lines *lines)
{
    struct ingest *in = thread->ingest;
    struct clock clock = {.ceiling = file->origin.mtime};
    struct piece piece = {0};
    for (bool more = true; more;) {
        while (lines->failed && block.n && block.p[block.n - 1] != '\n') /* half a line */
            block.n--;
        buf_space(&piece.text, piece.text.n ? 0 : STREAM_PIECE + block.n);
        buf_add(&piece.text, block);
        more = lines_next(lines, &block) && !file->failed;
        if (more && piece.text.n < STREAM_PIECE)
            continue;
        struct str text = buf_str(&piece.text);
        follow_clock(&clock, text);
        struct piece next = {.start = piece.start + (int64_t)text.n,
                             .clock = clock.last,
                             .lines_before = piece.lines_before + (int64_t)split_count(text, '\n')};
        if (queue_is_full(in)) { /* the others are behind, so this thread helps */
            file->holders++;
            read_piece(thread, file, &piece);
        } else {
            queue_piece(in, file, &piece);
        }
        piece = next;
    }
    thread->summary.shortened += lines->cuts > 0;
    file_drop(in, file);
}

int64_t pieces_lines_before(int fd, int64_t offset)
{
    char bytes[LOOK];
    int64_t lines = 0;
    ssize_t got;
    for (int64_t at = 0; at < offset && (got = pread(fd, bytes, (size_t)MIN(offset - at, LOOK), at)) > 0; at += got)
        lines += (int64_t)split_count((struct str){bytes, (size_t)got}, '\n');
    return lines;
}
