/* link.h - finds the jobs of unlinked outputs whose names hold no id, by the paths and names in the jobs' records. */
#ifndef LOGQ_OUTPUT_LINK_H
#define LOGQ_OUTPUT_LINK_H

#include "index/store.h"

/* Sends `sink` the facts of each such output again, as its job's. Only outputs and jobs from `since` on can be news.
 * Returns how many outputs it has linked. */
size_t outputs_link(struct store *store, struct str cluster, int64_t since, struct sink sink);

#endif
