/* scan.h - reading stored values and ranges of keys, for queries and merges alike. */
#ifndef LOGQ_SCAN_H
#define LOGQ_SCAN_H

#include "index/postings.h"
#include "index/store.h"

/* Sends the sink the lines under one KEY_EVENTS value that fall in the span. `set` is scratch space. */
void scan_lines(struct db *db, struct factset *set, struct str value, int64_t since, int64_t until, struct sink sink);
/* Visits the rows of one KEY_VERDICTS value. */
void scan_rows(struct db *db, struct str cluster, struct str value, void (*visit)(void *context, const struct job *job),
               void *context);
/* Leaves in `set->facts` those of a KEY_NODE value that queries see. */
void scan_node(struct db *db, struct factset *set, struct str value, int64_t future);
/* The blocks that may hold the scan's jobs. */
void scan_blocks(struct db *db, struct str cluster, const struct scan *scan, struct posting_list *blocks);
/* Touches every stored key with the prefix from `from` up to, but not including, `to` (empty: no bound). */
void scan_touch(struct db *db, struct str prefix, struct str from, struct str to, struct batch *batch);

#endif
