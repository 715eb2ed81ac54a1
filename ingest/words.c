#include "ingest/words.h"

#include <stdarg.h>
#include <stdio.h>

#include "patterns/secrets.h"

void evidence_stated(struct reader *r, const struct fact *about, const char *signature, const char *format, ...)
{
    char text[256];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    struct buf masked = {0};
    excerpt_add(&masked, str_of(text), NULL);
    struct fact line = *about;
    line.kind = FACT_LINE;
    line.flags |= FACT_STATED;
    line.signature = str_of(signature);
    line.text = buf_str(&masked);
    line.source = str_of(r->source);
    reader_emit(r, &line);
    buf_release(&masked);
}

size_t indent_of(struct str line)
{
    size_t column = 0;
    for (size_t i = 0; i < line.n && is_blank(line.p[i]); i++)
        column += line.p[i] == '\t' ? 8 : 1;
    return column;
}

struct str next_filled_line(struct str rest)
{
    struct str line = {0};
    while (rest.n && !line.n)
        line = str_trim(str_line(&rest));
    return line;
}

int64_t date_at(struct clock *clock, struct str text, int64_t after)
{
    int64_t time;
    clock->last = after + MINUTE;
    return clock_eat(clock, &text, &time) ? time : 0;
}
