/* secrets.h - text from a log, as it may be kept: short, safe to show, and without passwords, tokens or keys. */
#ifndef LOGQ_SECRETS_H
#define LOGQ_SECRETS_H

#include "core/buf.h"

enum { EXCERPT_LIMIT = 500 };

/* Appends `line`, trimmed, with *** for each secret. Of a line over EXCERPT_LIMIT bytes it keeps the part around
 * `focus`, which points into the line or is NULL for its start. */
void excerpt_add(struct buf *out, struct str line, const char *focus);
/* Whether the line ends where a secret would start, so that the next line is one. */
bool secret_follows(struct str line);

#endif
