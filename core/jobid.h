/* jobid.h - job ids as the schedulers write them. */
#ifndef LOGQ_JOBID_H
#define LOGQ_JOBID_H

#include "core/buf.h"

/* How the part of a job is written. It is no part of the identity: 12_3 and 12[3] are the same job. */
enum job_form {
    JOB_PLAIN,     /* 12 */
    JOB_TASK,      /* 12_3: a Slurm array task */
    JOB_COMPONENT, /* 12+3: a part of a heterogeneous Slurm job */
    JOB_ELEMENT,   /* 12[3]: an LSF or PBS array element */
};
enum { JOB_FORM_COUNT = JOB_ELEMENT + 1 };

#define JOB_NUMBER_MAX ((INT64_C(1) << 42) - 1)
#define JOB_TASK_MAX ((1 << 28) - 1)
/* Stands for the number 0, which OpenPBS gives its first job. */
#define JOB_NUMBER_ZERO ((INT64_C(1) << 41) - 1)
/* This plus 32 bits stands for an output that names no job. It is written as out- and eight hex digits. */
#define JOB_NUMBER_OF_FILES (INT64_C(1) << 41)

/* `number` 0 is no job. */
struct job_id {
    int64_t number;
    int32_t task;
    enum job_form form;
};

/* The number as the scheduler writes it, for output and for comparing with text. */
static inline int64_t job_id_number(struct job_id id)
{
    return id.number == JOB_NUMBER_ZERO ? 0 : id.number;
}

/* A job, or with an `element` above 0 that element of an array. Out of range gives no job. */
struct job_id job_id_of(int64_t number, int64_t element);
/* Takes 12, 12_3, 12+3 or 12[3] off the front of `s`. What follows, such as .batch, (51) or [1-9], is left.
 * 0 is refused: Slurm and LSF write it for no job. */
bool job_id_eat(struct str *s, struct job_id *id);
/* Reads a whole id as people and PBS write it: those forms, 12-3, 12[] and job 0, with an optional .server or .step,
 * which goes to `suffix` (may be NULL). */
bool job_id_parse(struct str s, struct job_id *id, struct str *suffix);
/* Appends the id, and .`server` unless that is empty. */
void job_id_format(struct buf *out, struct job_id id, struct str server);
/* Orders by number, then the whole before its parts, then by task. */
int job_id_compare(struct job_id a, struct job_id b);

#endif
