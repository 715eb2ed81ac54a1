/* classify.h - a line's signature. Ingest and a rebuild both come here, so they cannot disagree. */
#ifndef LOGQ_CLASSIFY_H
#define LOGQ_CLASSIFY_H

#include "core/fact.h"
#include "patterns/matcher.h"
#include "patterns/template.h"

/* Holds what a classified line points to, until the next one. Zeroed is ready; release `template`. */
struct mined_signature {
    struct buf template;
    struct mined_id id;
};

/* The rule that wins a line of a node's kernel, or of any other program in its syslog. */
bool classify_system_line(struct matcher *matcher, struct str text, struct match *match);

/* Gives `line` the signature of `match`, or without a rule one that is mined from its text, and the job and the nodes
 * that the rule's groups name. What those replace stays in `given_job` and `given_nodes`. */
void classify_as(struct fact *line, const struct match *match, struct mined_signature *mined);

/* Does that to a stored line under today's rules. False if they would not have kept it; it is then unchanged. */
bool classify_again(struct fact *line, struct matcher *matcher, const struct ruleset *rules,
                    struct mined_signature *mined);

#endif
