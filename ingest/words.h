/* words.h - small steps that the readers of LSF's and PBS's text share. */
#ifndef LOGQ_WORDS_H
#define LOGQ_WORDS_H

#include "ingest/reader.h"

/* Hands over as evidence of `signature` what a record says in its fields. The text only words it for people. */
void evidence_stated(struct reader *r, const struct fact *about, const char *signature, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* The column of a line's first word; a tab is 8 columns. */
size_t indent_of(struct str line);
/* The next line of `rest` that is not empty, trimmed. */
struct str next_filled_line(struct str rest);
/* The date that starts `text`, or 0. In an hour that repeats, it is the first that is not before `after`. */
int64_t date_at(struct clock *clock, struct str text, int64_t after);

#endif
