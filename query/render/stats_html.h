/* stats_html.h - a period's review as one web page, without scripts or other files. */
#ifndef LOGQ_STATS_HTML_H
#define LOGQ_STATS_HTML_H

#include "query/stats.h"

/* `scope` says whose figures they are: the cluster and the filters. It may be empty. */
void stats_html(struct buf *out, struct query *q, struct str scope, const struct stats *stats);

#endif
