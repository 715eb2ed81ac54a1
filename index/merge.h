/* merge.h - the work of a commit on one key: its new facts join the stored ones, and what is derived is made again. */
#ifndef LOGQ_MERGE_H
#define LOGQ_MERGE_H

#include "index/censor.h"
#include "index/results.h"

/* Set `reader.loader` as its header says, and zero the rest. It serves one thread. */
struct merger {
    struct block_reader reader;
    struct results results;
    struct commit_counts counts;
    struct reach reach;        /* of all facts, in a rebuild */
    struct learnt_zones votes; /* of the jobs that got a fact */
    struct censor censor;

    struct names users;    /* keys that were written */
    struct names open_met; /* clusters whose open jobs were touched */
    struct buf rows;
    struct run shared;
};

/* Returns an errno if a batch's scratch file cannot be read, else 0. */
int merge_key(struct merger *merger, struct str key, struct batch *batches, size_t count);
void merger_release(struct merger *merger);

/* The two halves, for a key that is loaded. Each is in the file of its name. */
void merge_jobs(struct merger *merger);
void merge_node(struct merger *merger);

#endif
