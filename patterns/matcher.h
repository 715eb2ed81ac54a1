/* matcher.h - which rule a line falls under: a scan for literals, then PCRE2 on the few lines that hold one.
 * A matcher serves one thread; the matchers of one ruleset share what is compiled. */
#ifndef LOGQ_MATCHER_H
#define LOGQ_MATCHER_H

#include "patterns/prefilter.h"
#include "patterns/rules.h"

/* Where a line stands. Each value is the flags of the rules that do not count there. */
enum place {
    IN_TICKET = 0,
    IN_DAEMON_LOG = RULE_TICKET,
    IN_OUTPUT = RULE_TICKET | RULE_DAEMON | RULE_PENDING,
};

enum { MATCH_LINE_LIMIT = 4096 }; /* patterns see at most this much of a line at a time */

struct match {
    const struct rule *rule;
    struct str span;      /* what the pattern matched */
    struct str job, node; /* its groups of those names */
};

struct matcher *matcher_new(struct ruleset *set, enum scan_method method);
void matcher_free(struct matcher *matcher);

/* Scans a buffer of whole lines at once. Until the next call, which may pass an empty buffer, lines inside it cost
 * almost nothing to classify unless they hold a literal. They are cheapest in order. */
void matcher_scan(struct matcher *matcher, struct str buffer);
/* The same, but quicker, for lines that will be asked about in that place only. */
void matcher_scan_for(struct matcher *matcher, struct str buffer, enum place place);
/* Advances `rest`, a tail of the scanned buffer, past the next line that holds a literal, and gives that line.
 * A carriage return ends a line here too, and a very long one comes in overlapping parts. `marked` tells whether it
 * holds a marker (core/output_rules.h). False at the end. */
bool matcher_next_line(struct matcher *matcher, struct str *rest, struct str *line, bool *marked);

/* The rule that wins `line`, which may lie in the scanned buffer or anywhere else. */
bool matcher_best(struct matcher *matcher, struct str line, enum place place, struct match *match);
/* Every match of every rule in `line`, for text in which several messages share a line. */
void matcher_each(struct matcher *matcher, struct str line, enum place place,
                  void (*visit)(void *context, const struct match *match), void *context);
/* Whether `a` wins a line that both match. */
bool match_beats(const struct match *a, const struct match *b);

void compiled_rules_free(struct compiled_rules *compiled);

#endif
