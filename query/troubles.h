/* troubles.h - the incidents and bad nodes of the index's clusters.
 *
 * They are worked out a week at a time. An ingest stores each week; a query works out those that are missing. All that
 * these calls give lives as long as the query. */
#ifndef LOGQ_TROUBLES_H
#define LOGQ_TROUBLES_H

#include "query/blame/week.h"
#include "query/query.h"

struct troubles {
    VEC(const struct trouble *) all;
};

/* Appends those that overlap the span. */
void troubles_between(struct query *q, struct str cluster, int64_t since, int64_t until, struct troubles *troubles);

/* What other jobs show about one job. Both are NULL if they show nothing. */
struct testimony {
    const struct trouble *trouble; /* that it is a victim of */
    const struct judgement *pattern;
};
struct testimony troubles_testify(struct query *q, const struct job *job);

/* Stores the weeks that are missing, and saves. Call it after a command's last change to the index. */
void troubles_update(struct store *store, const struct ruleset *rules);

/* For someone who cannot read the index: the troubles of the query's clusters since then, with no user's name or
 * text. After the import, the query judges by those alone. It returns false if they are of another version. */
void troubles_export(struct query *q, int64_t since, struct buf *packed);
bool troubles_import(struct query *q, struct str packed);

#endif
