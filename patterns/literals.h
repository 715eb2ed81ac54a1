/* literals.h - finds the fixed texts that the prefilter can look for in place of a pattern. */
#ifndef LOGQ_LITERALS_H
#define LOGQ_LITERALS_H

#include "core/buf.h"

enum { LITERAL_MIN = 4 };

/* Fills the empty `out` with texts, each followed by a newline, one of which is in every match of the valid PCRE2
 * `pattern`. False if there is no such set of texts of at least LITERAL_MIN bytes. */
bool literals_of_pattern(const char *pattern, struct buf *out, bool *caseless);

/* The length of the alternative at the start of a valid pattern: up to its `|`, or to the `)` of its group. */
size_t alternative_length(const char *pattern);

#endif
