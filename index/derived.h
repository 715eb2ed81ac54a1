/* derived.h - when what a query has worked out for a day, and left in the index, no longer holds. */
#ifndef LOGQ_DERIVED_H
#define LOGQ_DERIVED_H

#include "index/postings.h"

/* Deletes the records around the days that these changes are about. */
void derived_outdate(struct db *db, const struct postings *changes);
/* Deletes those of the cluster that `key` is of. */
void derived_outdate_all(struct db *db, struct str key);

#endif
