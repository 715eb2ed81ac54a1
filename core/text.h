/* text.h - makes bytes from a log fit to keep and to show. */
#ifndef LOGQ_TEXT_H
#define LOGQ_TEXT_H

#include <locale.h>

#include "core/buf.h"

/* Removes terminal escape sequences in place and gives the new length. Line ends stay. */
size_t text_strip_escapes(char *text, size_t length);

/* Appends `text` as valid UTF-8 that cannot steer a terminal: tabs and line ends become blanks; other control
 * characters, marks that reverse the direction of writing, and invalid bytes become U+FFFD. */
void text_add_safe(struct buf *out, struct str text);

/* Characters, not bytes, of valid UTF-8. */
size_t text_length(struct str text);
/* The first `length` characters. */
struct str text_head(struct str text, size_t length);

/* The columns that it takes in a terminal: two for a Chinese character, none for a combining mark. */
size_t text_width(struct str text);
/* As much of its start as fits in so many. */
struct str text_fit(struct str text, size_t width);

/* For uselocale(). */
locale_t text_locale(void);

/* 100M, 3.5G, 664kb or 4000Mn as KiB; `unit` is the bytes that a bare number counts. 0 if it is no size. */
int64_t size_kib(struct str s, int64_t unit);

#endif
