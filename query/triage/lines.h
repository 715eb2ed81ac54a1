/* lines.h - the lines of a cleaned text. */
#ifndef LOGQ_TRIAGE_LINES_H
#define LOGQ_TRIAGE_LINES_H

#include "core/str.h"

/* The line that stands for a code fence, and the start of a line that was typed at a prompt. */
#define LINE_FENCE "```"
#define LINE_PROMPT "$ "

enum {
    WRAPPED_LINE = 60, /* a line of this length may have been wrapped */
    SENTENCE_LIMIT = 200,
};

/* The lines that hold the bytes from `start` to `end`. */
static inline struct str lines_around(struct str text, size_t start, size_t end)
{
    const char *before = memrchr(text.p, '\n', start);
    const char *after = memchr(text.p + end, '\n', text.n - end);
    const char *first = before ? before + 1 : text.p;
    return (struct str){first, (size_t)((after ? after : text.p + text.n) - first)};
}

#endif
