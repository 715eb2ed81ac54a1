/* html.h - text from logs in a web page. */
#ifndef LOGQ_HTML_H
#define LOGQ_HTML_H

#include "core/buf.h"

/* Appends `before`, the text as valid UTF-8 with its markup made harmless, and `after`; nothing if there is no text. */
void html_put(struct buf *out, const char *before, struct str text, const char *after);

#endif
