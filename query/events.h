/* events.h - the stored lines of evidence. */
#ifndef LOGQ_EVENTS_H
#define LOGQ_EVENTS_H

#include "patterns/regex.h"
#include "query/query.h"
#include "query/spool.h"

struct event {
    int64_t time;
    struct str cluster, node, signature, text, source;
    struct job_id job;
    struct str server;
    int64_t count; /* of repeats in an output */
    bool dated;    /* else the time is its job's */
    bool root;
    bool outlived; /* the job ran on after it */
    size_t order;  /* among those of one time */
};

/* A short list. Its owner frees `all.at`. */
struct event_list {
    VEC(struct event) all; /* oldest first */
    size_t total;
};

/* Fills a new spool with the latest `limit` of the lines that pass the filter and match `grep`, which may be NULL. A
 * job's lines go by the job's time. */
void events_find(struct query *q, struct regex *grep, size_t limit, struct spool *found);
/* Its strings point into the spool. */
struct event events_at(const struct spool *found, size_t i);

/* The latest `count` lines of the filter's signature, or of its problem's jobs, without reading all their facts. */
void event_examples(struct query *q, size_t count, struct event_list *list);

/* A copy in the query's arena. */
struct event event_of_evidence(struct query *q, const struct job *job, const struct evidence *evidence);

#endif
