/* terms.h - the named patterns by which triage reads a ticket. docs/triage.md explains them.
 * What is compiled is kept in the set, so only one thread may use these. */
#ifndef LOGQ_TERMS_H
#define LOGQ_TERMS_H

#include "core/buf.h"
#include "patterns/regex.h"
#include "patterns/rules.h"

bool term_exists(const struct ruleset *set, struct str name);
/* Takes text off `pattern` up to the end of its next %{name}. False if there is none. */
bool term_next_reference(struct str *pattern, struct str *name);
/* Appends the pattern, with each %{name} replaced by that term's patterns. ^ and $ hold at each line. */
void terms_expand(struct buf *out, const struct ruleset *set, const char *pattern);

/* Matches what any pattern of the term does, a site's first. Each pattern numbers its groups from 1. */
struct regex *term_regex(struct ruleset *set, const char *name);
/* The same, for this text only. It is quicker for a long term that a run may need just once. */
struct regex *term_regex_for(struct ruleset *set, const char *name, struct str text);
/* The same for a list of patterns of a guess or a lead. An empty list matches nothing. */
struct regex *terms_regex_of(struct ruleset *set, const struct rule_texts *patterns);

static inline bool term_in(struct ruleset *set, const char *name, struct str text)
{
    return regex_find(term_regex(set, name), text, 0, NULL);
}

void terms_release(struct ruleset *set);

#endif
