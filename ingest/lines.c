#include "ingest/lines.h"

#include "core/text.h"

enum {
    BLOCK = 192 * 1024, /* stays in the processor's cache from the read to the scan */
    OVERLAP = 1024,
};

#define NO_BREAK_SPACE "\xc2\xa0"

static size_t plain_spaces(char *text, size_t length)
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        bool space = str_starts((struct str){text + i, length - i}, NO_BREAK_SPACE);
        text[kept++] = space ? ' ' : text[i];
        i += space;
    }
    return kept;
}

static void fill(struct lines *lines, size_t size)
{
    struct buf *buf = &lines->buf;
    buf_space(buf, size - MIN(size, buf->n));
    while (buf->n < size && !lines->ended) {
        ssize_t got = stream_read(lines->stream, buf->p + buf->n, size - buf->n);
        lines->ended = got <= 0;
        lines->failed = got < 0;
        buf->n += (size_t)MAX(got, 0);
    }
}

static void discard(struct lines *lines, size_t count)
{
    if (count)
        memmove(lines->buf.p, lines->buf.p + count, lines->buf.n - count);
    lines->buf.n -= count;
}

struct str lines_start(struct lines *lines, struct stream *stream)
{
    *lines = (struct lines){.stream = stream, .buf = lines->buf};
    lines->buf.n = 0;
    fill(lines, BLOCK);
    return buf_str(&lines->buf);
}

/* copytruncate leaves NULs where the old lines were. */
static void skip_preamble(struct lines *lines)
{
    for (;; fill(lines, BLOCK)) {
        size_t skip = str_starts(buf_str(&lines->buf), "\xef\xbb\xbf") ? 3 : 0;
        if (lines->buf.n > 1 && !lines->buf.p[0] && memcmp(lines->buf.p, lines->buf.p + 1, lines->buf.n - 1) == 0)
            skip = lines->buf.n;
        while (skip < lines->buf.n && !lines->buf.p[skip])
            skip++;
        if (!skip)
            break;
        discard(lines, skip);
        lines->consumed += (int64_t)skip;
    }
    struct str head = buf_str(&lines->buf);
    lines->pasted =
        str_has(str_head(head, memchr(head.p, 0xc2, MIN(head.n, (size_t)8192)) ? head.n : 0), NO_BREAK_SPACE);
    lines->old_mac = head.n > 1 && !memchr(head.p, '\n', head.n) && memchr(head.p, '\r', head.n - 1);
}

bool lines_next(struct lines *lines, struct str *block)
{
    struct buf *buf = &lines->buf;
    if (!lines->consumed)
        skip_preamble(lines);
    discard(lines, lines->given);
    const char *newline = NULL;
    for (size_t size = BLOCK; !newline; size *= 2) {
        fill(lines, MIN(MAX(size, buf->n + OVERLAP), (size_t)LINE_LIMIT));
        for (char *cr = buf->p; lines->old_mac && (cr = memchr(cr, '\r', buf->n - (size_t)(cr - buf->p)));)
            *cr = '\n';
        newline = memrchr(buf->p, '\n', buf->n);
        if (lines->ended || buf->n >= LINE_LIMIT)
            break;
    }
    size_t whole = newline ? (size_t)(newline - buf->p) + 1 : 0, size = lines->ended || !newline ? buf->n : whole;
    if (size)
        lines->unfinished = lines->ended ? size - whole : 0;
    bool cut = !newline && !lines->ended;
    lines->cuts += cut;
    lines->given = cut ? size - OVERLAP : size;
    lines->consumed += (int64_t)lines->given;
    *block = (struct str){buf->p, text_strip_escapes(buf->p, lines->given)};
    if (lines->pasted)
        block->n = plain_spaces(buf->p, block->n);
    if (cut && block->n == lines->given)
        block->n = size;
    return size > 0;
}

void lines_release(struct lines *lines)
{
    buf_release(&lines->buf);
}
