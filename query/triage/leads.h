/* leads.h - what the poster's account points to: what works and what does not, and what they saw. */
#ifndef LOGQ_LEADS_H
#define LOGQ_LEADS_H

#include "patterns/rules.h"

/* The lead that `prose` supports best, among those that go with the cause; the first wins a tie. A lead without
 * patterns always holds, but only `or_any` lets it be chosen. NULL if there is none. */
const struct rule *leads_best(struct ruleset *rules, struct str prose, enum cause cause, bool or_any);

/* Checks that each lead and each guess holds for its examples, and for none of its near misses. */
void leads_check(struct ruleset *rules, struct complaints *complaints);

#endif
