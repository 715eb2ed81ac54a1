/* notices.h - what every user may know of the site: its incidents, its bad nodes, and its answers to known issues.
 * They hold no user's name or text. docs/why.md describes their file. */
#ifndef LOGQ_NOTICES_H
#define LOGQ_NOTICES_H

#include "query/job_detail.h"

enum { NOTICES_FORMAT = 1 };

/* Zeroed is empty. */
struct notices {
    int64_t written;
    struct str cluster; /* whose scheduler the site's ingest asks */
    VEC(struct known_issue) issues;
    struct buf troubles; /* of troubles_export() */
    struct arena strings;
};

/* From the open index. Their texts are in the query's arena. */
void notices_make(struct query *q, struct str cluster, struct notices *notices);
/* Returns -1 with `err` filled, and leaves them empty. */
int notices_read(const char *path, struct notices *notices, struct error *err);
void notices_release(struct notices *notices);

/* Sets the `fault` and `known` of the detail and of its example, as job_detail_judge() does from an index. The notices
 * must outlive it. */
void notices_judge(const struct notices *notices, struct query *q, struct job_detail *detail);

#endif
