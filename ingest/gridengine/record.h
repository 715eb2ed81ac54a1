/* record.h - a record of accounting, whether it came from the file, from `reporting` or from qacct. */
#ifndef LOGQ_GRIDENGINE_RECORD_H
#define LOGQ_GRIDENGINE_RECORD_H

#include "ingest/gridengine/gridengine.h"

/* One attempt. One that could not start, or was lost, has no `start` and no `end`, and may have no `submit`. */
struct sge_record {
    struct job_id job;
    struct str queue, host, user, name, account, project;
    struct str category;            /* the request: -q all.q -l h_rt=60 */
    struct str deleted_by, workdir; /* not in Son of Grid Engine */
    int64_t submit, start, end;
    int64_t failed, exit_status, slots;
    int64_t wall_clock, cpu_time; /* seconds */
    int64_t memory;               /* KiB, the peak of virtual memory */
    bool slave;                   /* only a part of a parallel job, on another host */
};

/* `last_end` is the end of the record before it, which dates one without times. It is moved on. */
void sge_emit_record(struct reader *r, const struct sge_record *record, int64_t *last_end);

/* These read a line of the accounting file, in its two forms. False if it is none. */
bool sge_record_parse(struct str line, struct sge_record *record);
bool sge_record_parse_json(struct str line, struct sge_record *record);

#endif
