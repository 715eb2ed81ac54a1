/* out.h - text for people. Whatever is printed is made valid UTF-8 that cannot steer a terminal, so text from a log can
 * go into any format string's arguments. */
#ifndef LOGQ_OUT_H
#define LOGQ_OUT_H

#include <stdio.h>

#include "core/buf.h"

enum style { PLAIN, BOLD, DIM, RED, YELLOW, GREEN };

/* Set the first three fields and zero the rest. With `file` NULL it all stays in `buf`. */
struct out {
    FILE *file;
    size_t width;
    bool colour;
    struct buf buf, scratch;
};

/* Returns -1 if the file could not be written. */
int out_flush(struct out *out);
void out_release(struct out *out);
/* Passes `buf` on to the file if much has gathered. */
void out_spill(struct out *out);

void out_printf(struct out *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
void out_styled(struct out *out, enum style style, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* A paragraph, wrapped to the width, that hangs behind `label` padded to `indent` columns. A word too long for a line
 * stays whole. */
void out_wrap(struct out *out, enum style label_style, const char *label, size_t indent, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

/* Aligned columns. Zeroed is empty. */
struct grid {
    /* For each column l or r. When rows are too wide, o and O (an r and an l that can be spared) are left out, from the
     * left; then L is cut, and a last W is wrapped. */
    const char *alignment;
    bool has_headings;
    VEC(struct cell) cells;
    VEC(struct aside) asides;
    struct buf text;
};

/* `headings` are separated by tabs; NULL for none. */
void grid_start(struct grid *grid, const char *alignment, const char *headings);
void grid_cell(struct grid *grid, enum style style, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* Between rows: a paragraph that is no part of the columns. A note is indented and dim. */
void grid_aside(struct grid *grid, enum style style, size_t indent, struct str text);
enum { NOTE_INDENT = 6 };
void grid_note(struct grid *grid, struct str note);
/* Prints it, leaving out columns that are empty in every row, and releases it. */
void grid_print(struct grid *grid, struct out *out, size_t indent);

#endif
