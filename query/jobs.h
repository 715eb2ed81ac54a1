/* jobs.h - lists of jobs, each with whose fault it is. */
#ifndef LOGQ_JOBS_H
#define LOGQ_JOBS_H

#include "query/query.h"
#include "query/spool.h"

#define UNHEARD_AFTER (7 * DAY)

/* Newest first. `refs.n` is the number of its jobs, and `refs.total` the number before any limit. */
struct job_list {
    const struct query *q;
    struct spool refs;
    size_t unheard; /* of all before any limit */
};

struct job_choice {
    size_t limit;       /* only the newest so many */
    bool troubled_only; /* those that have a cause or are stuck */
    bool whole_arrays;  /* tasks are all kept, and do not count towards the limit */
};

void job_list_choose(struct query *q, struct job_choice choice, struct job_list *list);
/* The same without a limit. */
void job_list_make(struct query *q, bool troubled_only, struct job_list *list);
void job_list_release(struct job_list *list);

/* A row with what the rest of the index says of it. */
struct listed_job {
    struct job job;
    struct job_fault fault;
    bool stuck;
    bool unheard; /* pending or running by old logs alone, so its end may have been missed */
};

/* The strings of these point into the list. */
struct listed_job job_list_entry(const struct job_list *list, size_t i);
struct job job_list_at(const struct job_list *list, size_t i);

/* The row as people are shown it: a victim has the cause, signature and subject that it takes. */
struct job job_as_judged(const struct job *job, const struct job_fault *fault);

/* Jobs as people think of them: an array's tasks that ended alike are one item. */
struct job_item {
    struct job job; /* the latest of them; a victim has the cause that it takes */
    enum fault fault;
    size_t count;
    struct str tasks; /* as sbatch --array takes them: 0-2,5 */
    struct str nodes; /* of all of them */
    bool stuck, unheard;
};

struct job_items {
    VEC(struct job_item) all;
    size_t jobs_left; /* that the limit left out */
};

/* Fills at most `limit` items, newest first. The caller frees `items->all.at`. */
void job_items_make(struct query *q, const struct job_list *list, size_t limit, struct job_items *items);

/* Appends sorted task numbers as 0-2,5. */
void tasks_fold(struct buf *out, int32_t *tasks, size_t count);

#endif
