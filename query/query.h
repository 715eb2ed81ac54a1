/* query.h - a question to the index: its window and filters, and the jobs and lines that pass them.
 *
 * Results are copied into the query's arena, so they outlive the store, which is closed before anything is printed. */
#ifndef LOGQ_QUERY_H
#define LOGQ_QUERY_H

#include "index/store.h"
#include "query/fault.h"

/* An empty string, or a zero, filters nothing. Strings are comma-separated lists, except as noted. */
struct filter {
    int64_t since, until;  /* 0 and TIME_MAX for no bound */
    int64_t undated_until; /* the window also takes what has only a file's time, up to this */
    struct str nodes;      /* a hostlist */
    struct str users, accounts, partitions, qos, clusters;
    struct str name;                 /* a shell pattern, followed by a NUL */
    struct str signature, problem;   /* one id each */
    struct job_id job;               /* an array's id takes its tasks too */
    uint32_t causes, states, faults; /* a bit each */
};

/* What another file works out once a query. It fills both fields, and query_release() calls `release`. */
struct query_cache {
    void *data;
    void (*release)(void *data);
};

/* Set the first six fields and zero the rest; then call query_begin(). */
struct query {
    struct store *store;
    struct ruleset *rules;
    int64_t now;
    struct filter filter;
    struct racks *racks;      /* query/racks.h; may be NULL */
    enum scheduler scheduler; /* the site's, for advice where no job tells; may be unknown */

    struct arena arena;
    VEC(struct str) clusters; /* of the index, that the filter lets pass */
    struct reach reach;       /* of the index, from its horizon on */
    struct names filter_nodes;
    struct names uids; /* by cluster and uid; numbered as `uid_names` */
    VEC(struct str) uid_names;
    bool saw_gpus;  /* in some row, passed or not; else the records may just not tell of them */
    bool saw_later; /* a job that passed has only a file's time, which is after the newest event */
    struct query_cache faults, node_statuses;
};

void query_begin(struct query *q);
void query_release(struct query *q);

/* Whether the filter asks about jobs in a way that a node's own lines cannot answer. */
bool filter_needs_jobs(const struct filter *filter);
/* Whether it chooses jobs by how they ended, so that a share of failures among them means nothing. */
bool filter_by_outcome(const struct filter *filter);
bool query_passes_node(const struct query *q, struct str node);
/* All filters but the window. The job's user must have been named. A victim passes by the cause that it takes. */
bool query_passes(struct query *q, const struct job *job);
/* A job's user by name, if any record has told the name of that uid. */
struct str query_user(struct query *q, struct str cluster, struct str user);

/* Visits the jobs of the span that pass the filter; with `open_too`, also earlier ones that are not known to have
 * ended. */
void query_jobs(struct query *q, int64_t since, int64_t until, bool open_too,
                void (*visit)(void *context, const struct job *job), void *context);
/* The same but quicker: a job without a signature may keep its user's uid in place of the name. */
void query_jobs_to_count(struct query *q, int64_t since, int64_t until,
                         void (*visit)(void *context, const struct job *job), void *context);
/* Visits the lines without a job of the span that pass the filter. Their `cluster` is set. */
void query_lines(struct query *q, int64_t since, int64_t until, struct sink sink);
/* Visits the full verdict of a job that a list gave. */
void query_verdict(struct query *q, const struct job *job, void (*visit)(void *context, const struct verdict *verdict),
                   void *context);

/* The window as far as the index has anything in it. */
int64_t query_first(const struct query *q);
int64_t query_last(const struct query *q);

/* Formats into the query's arena. */
struct str query_printf(struct query *q, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The nodes, which it sorts, as a hostlist in the arena. */
struct str query_fold(struct query *q, struct str *nodes, size_t count);

/* An admin's word that a node or a signature is known about, until a time. */
struct ack {
    int64_t until;
    struct str note;
};

/* The index keeps it under this prefix and the name, as the time, a blank and the note. */
#define ACK_NOTE "ack:"
/* Zeroed if there is none, or it has run out. */
struct ack query_ack(struct query *q, struct str name);

#endif
