/* last_line.h - a file's last line, where it has no end. A saved file often ends so; but so does one that is still
 * being written. Its facts are therefore provisional, and are taken back if the line grows. */
#ifndef LOGQ_LAST_LINE_H
#define LOGQ_LAST_LINE_H

#include "core/fact.h"

/* A sink's context. */
struct last_line {
    struct sink sink;
    struct buf places; /* of the facts, for the bookmark. They hold no text of a user's */
};

/* A sink's function: hands the fact on as a provisional one. */
void last_line_add(void *last_line, const struct fact *fact);
/* Sends the sink what takes those facts back. */
void last_line_retract(struct str places, struct sink sink);

#endif
