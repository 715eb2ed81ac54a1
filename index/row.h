/* row.h - a job as it is stored in its block of rows. */
#ifndef LOGQ_ROW_H
#define LOGQ_ROW_H

#include "diagnose/job.h"

/* A block's rows are packed one after another; `previous` is the row before, zeroed for the first. */
void job_pack(struct buf *out, const struct job *job, const struct job *previous);
/* `job` holds the row before, and keeps its cluster. Its strings then point into the input. False if malformed. */
bool job_unpack(struct unpack *in, struct job *job);

#endif
