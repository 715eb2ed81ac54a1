/* template.h - the signature of an error line that no rule knows: the line with its variable parts masked. */
#ifndef LOGQ_TEMPLATE_H
#define LOGQ_TEMPLATE_H

#include "core/buf.h"

/* Appends `line` with single blanks, and with <n>, <hex>, <id>, <path>, <url>, <str> or <time> for what varies.
 * A leading time stamp is left out, and of a syslog header only the program stays. Indexes hold ids made from this:
 * a change here gives old messages new ids. */
void template_of(struct buf *out, struct str line);

/* m. and eight hex digits. It depends on the template alone, so on no other line and no order. */
struct mined_id {
    char text[11];
};
struct mined_id mined_id_of(struct str template);

static inline bool signature_is_mined(struct str id)
{
    return str_starts(id, "m.");
}

/* Whether a line of a program's output reports an error, as against a solver's talk of its residual error. */
bool line_looks_like_error(struct str line);
/* Whether such a line is labelled as an error, or says that the program stops. */
bool line_looks_fatal(struct str line);

#endif
