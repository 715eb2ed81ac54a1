/* due_outputs.h - which jobs' outputs are due to be fetched, and who else wrote to those files. */
#ifndef LOGQ_DUE_OUTPUTS_H
#define LOGQ_DUE_OUTPUTS_H

#include "ingest/live/fetch.h"
#include "ingest/live/live.h"
#include "ingest/output/output_paths.h"

/* Each look at a file leaves a receipt among the job's facts: a FACT_OUTPUT without a `stream`, at the job's time. Its
 * `offset` is the job's age in seconds. If the file was read, `size` is its size, and `count` the hash of its last
 * RECEIPT_BYTES. With FACT_SNAPSHOT, the job had not ended. */
enum { RECEIPT_BYTES = 256 };

struct due_file {
    struct fetch_request request;
    bool unique;     /* see output_path_is_unique() */
    bool reused;     /* an earlier job wrote to it */
    bool taken_over; /* another job wrote to it at the same time, or later */
    struct file_end {
        int64_t size, hash;
    } marks[OUTPUT_PATHS]; /* from the receipts of the last earlier job that has some */
};

struct due_job {
    struct job_id id;
    enum scheduler scheduler;
    int64_t start, end; /* of its last attempt */
    bool running, hung_before;
    bool completed; /* and nothing is known against it, so it can wait */
    const struct account *owner;
    struct due_file files[OUTPUT_PATHS];
    size_t file_count;
};

struct due_outputs {
    VEC(struct due_job) jobs;
    size_t put_off;  /* completed jobs past what one run takes */
    size_t not_ours; /* other users' jobs, whose files only root may fetch */
    struct arena strings;
};

/* With `job` in the options, that job's are due whatever its state and age, and no others. */
void due_outputs_find(const struct ingest_options *options, struct due_outputs *list);
void due_outputs_release(struct due_outputs *list);

#endif
