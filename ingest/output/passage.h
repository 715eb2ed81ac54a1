/* passage.h - what the lines around a message in an output tell. `before` and `after` are the text on either side. */
#ifndef LOGQ_OUTPUT_PASSAGE_H
#define LOGQ_OUTPUT_PASSAGE_H

#include "core/buf.h"

static inline struct str text_end(struct str text, size_t most)
{
    return str_from(text, text.n - MIN(text.n, most));
}

/* Takes the last line off `text`. Of a line that was overwritten, as a progress bar is, it gives the last state. */
struct str line_before(struct str *text);
/* The blanks that start a line, or that follow a rank's prefix. An empty line has any number. */
size_t indent_after_prefix(struct str line);

/* How much the line looks like a program at work, as against a dump, a help text or an epilogue: see diagnose/work.h.
 */
int work_of(struct str line);

/* Whether the next line is the text of a warning. */
bool announces_warning(struct str line);
/* Or is of a kind that ends no run: an error that R's try() caught, or a file that could not be tidied away. */
bool calls_itself_warning(struct str before, struct str line);

/* Whether `next` is the rest of a sentence that was too long for `line`. */
bool wraps_into(struct str line, struct str next);
/* The text under a heading such as "Fatal error:"; empty if `line` is no heading. */
struct str text_under(struct str line, struct str after);
/* Appends, as one line, the words of the box that `line` is a row of, without its frame and drawings. False if it is
 * in no box, or no other row has words. */
bool box_words_add(struct buf *out, struct str before, struct str line, struct str after);
/* Whether most of it is words, and not figures. */
bool is_sentence(struct str line);
/* Whether it finds fault with something. */
bool is_complaint(struct str line);
/* Of the last `lines` lines that say something, the last that qualifies. May be empty. */
struct str last_words(struct str before, int lines, bool (*qualifies)(struct str line));
/* Appends, as one line, the last few lines' paragraph that starts with "Error". False if there is none. */
bool error_paragraph_add(struct buf *out, struct str before);

/* Appends the last few lines that are not empty, with secrets masked and newlines between them. */
void last_lines_add(struct buf *out, struct str text);

#endif
