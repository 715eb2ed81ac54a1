/* details.h - what qstat -j tells, as text or as XML: a job's request and paths, and why it waits. The jobs are kept to
 * the end, as the reasons may follow them all. */
#ifndef LOGQ_GRIDENGINE_DETAILS_H
#define LOGQ_GRIDENGINE_DETAILS_H

#include "ingest/gridengine/gridengine.h"

/* Its texts are in the arena of the listing. */
struct sge_job {
    int64_t number, submit, not_before, slots, uid;
    struct str user, name, project, script, home, workdir, stdout_path, stderr_path;
    struct str queues;       /* those that it asks for, between commas */
    struct str predecessors; /* the same */
    struct str reason;       /* the scheduler's mildest word on why it waits */
    struct sge_request request;
    bool fits_nowhere; /* the scheduler has tried it, and found no queue */
    bool is_array, merges_streams, is_running, is_in_error;
};

/* Zeroed is empty. */
struct sge_details {
    struct names numbers;
    VEC(struct sge_job) jobs;
    VEC(struct sge_error) errors;
    struct names full, unavailable; /* the queue instances that the scheduler passed over */
    bool has_no_queue;              /* it passed over all */
    struct arena strings;
};

/* The job with this number; a new one is zeroed. It holds until the next call. */
struct sge_job *sge_details_job(struct sge_details *all, struct str number);
/* Takes a value by its key in the text form. Other keys are passed over. */
void sge_details_set(struct sge_details *all, struct sge_job *job, struct str key, struct str value);
/* Takes a line of the scheduling info. `job` is NULL for one that is about all jobs. */
void sge_details_add_reason(struct sge_details *all, struct sge_job *job, struct str text);
/* Takes why a task is in the error state. A plain job has the task 1. */
void sge_details_add_error(struct sge_details *all, struct sge_job *job, int64_t task, struct str text);
/* Hands the jobs over, and releases all. */
void sge_details_finish(struct sge_details *all, struct reader *r);

#endif
