/* clean.h - gives pasted messages back the shape that they were printed in. */
#ifndef LOGQ_CLEAN_H
#define LOGQ_CLEAN_H

#include "core/buf.h"
#include "patterns/rules.h"

/* Appends `text` without quoting, Markdown, HTML, batch directives, script comments and a report's copy of the script,
 * with hanging wraps undone and "$ " for each prompt. The hosts that the prompts name go to `prompt_hosts`, one a line.
 */
void ticket_clean(struct buf *out, struct buf *prompt_hosts, struct ruleset *rules, struct str text);

/* Other readings of a cleaned text, in which a message may show that its lines hide. */
enum reading_kind {
    READ_LINES,  /* as it is */
    READ_JOINED, /* each paragraph on one line, with single blanks */
    READ_GLUED,  /* full lines joined without a blank, as after a terminal's wrap */
    READ_QUOTES, /* what stands in quotation marks or backticks, each on a line of its own */
    READ_KINDS
};

/* Set `rules` and zero the rest. */
struct ticket_reading {
    struct ruleset *rules;
    struct buf text;
    VEC(uint32_t) origins; /* for each byte, its place in the cleaned text */
};

void ticket_read(struct ticket_reading *reading, struct str clean, enum reading_kind kind);
void ticket_reading_release(struct ticket_reading *reading);

#endif
