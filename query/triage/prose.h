/* prose.h - tells what the poster wrote from what programs printed, in a cleaned text. The English that it goes by is
 * in rules.d/prose/. */
#ifndef LOGQ_PROSE_H
#define LOGQ_PROSE_H

#include "patterns/terms.h"

/* Whether only a person can have written this line. */
bool prose_is_own(struct ruleset *rules, struct str line);
/* Whether what follows this line was pasted from another place than what precedes it. */
bool prose_ends_paste(struct ruleset *rules, struct str line);

/* Where a walk over a text's lines stands. */
struct prose_walk {
    struct ruleset *rules;
    bool fenced, ruled; /* in a code block; between two rulers */
    bool has_title;     /* the next line is the first, and more follow */
    bool in_sentence;   /* the last line was the poster's, and its sentence goes on */
};

struct prose_walk prose_walk_of(struct ruleset *rules, struct str clean);
/* Whether the next line is probably the poster's. */
bool prose_step(struct prose_walk *walk, struct str line);
/* Appends those lines, a paragraph on each line. */
void prose_gather(struct buf *out, struct ruleset *rules, struct str clean);

/* Takes text off `rest` up to the end of the term's next match, which is at least one byte in. */
struct str prose_cut(struct ruleset *rules, const char *term, struct str *rest);

/* Whether the words at `at` are no message: the poster supposes them, denies them, or searches for them. */
bool prose_only_mentions(struct ruleset *rules, struct str clean, size_t at);
/* Whether the words from `start` to `end` are what a question asks, as in "Is the disk full?" */
bool prose_only_asks(struct ruleset *rules, struct str clean, size_t start, size_t end);
/* Whether `at` is in a warning, in a list of possible reasons, or in a line of source code that a traceback shows. */
bool prose_in_aside(struct ruleset *rules, struct str clean, size_t at);
/* Whether `at` is behind a warning's label, on its line or where that was wrapped. */
bool prose_in_warning(struct ruleset *rules, struct str clean, size_t at);
/* Whether the poster says that the work came out right, and not only in some other setting. */
bool prose_praises(struct ruleset *rules, struct str prose);
/* Where the poster turns from an error that was mended or outlived to the one that matters; else 0. */
size_t prose_turn(struct ruleset *rules, struct str clean);

#endif
