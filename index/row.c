#include "index/row.h"

static void pack_time(struct buf *out, int64_t time, int64_t near)
{
    int64_t distance = (near - time) / SECOND;
    pack_int(out, time ? distance + (distance >= 0) : 0);
}

static inline int64_t unpack_time(struct unpack *in, int64_t near)
{
    int64_t distance = unpack_int(in);
    in->bad |= distance > TIME_MAX / SECOND || distance < -TIME_MAX / SECOND;
    return distance && !in->bad ? near - (distance - (distance > 0)) * SECOND : 0;
}

void job_pack(struct buf *out, const struct job *job, const struct job *previous)
{
    unsigned present = 0;
    for (int i = 0; i < JOB_STRINGS; i++)
        present |= (unsigned)(job->strings[i].n != 0) << i;
    pack_int(out, job->id.number - previous->id.number);
    pack_uint(out, (uint64_t)job->id.task << 2 | job->id.form);
    pack_uint(out, (uint64_t)job->cause << 7 | (uint64_t)job->scheduler << 4 | job->state);
    pack_uint(out, job->flags);
    pack_uint(out, (uint64_t)(uint32_t)job->exit_code | (uint64_t)(uint16_t)job->signal << 32);
    pack_int(out, (job->time - previous->time) / SECOND);
    pack_time(out, job->end, job->time);
    pack_time(out, job->start, job->time);
    pack_time(out, job->submit, job->start ? job->start : job->time);
    pack_uint(out, present);
    for (; present; present &= present - 1)
        pack_str(out, job->strings[__builtin_ctz(present)]);
}

bool job_unpack(struct unpack *from, struct job *job)
{
    struct unpack local = *from, *in = &local; /* stays in registers */
    job->id.number += unpack_int(in) % (JOB_NUMBER_MAX + 1);
    uint64_t part = unpack_uint(in), outcome = unpack_uint(in);
    job->id.task = (int32_t)(part >> 2 & JOB_TASK_MAX), job->id.form = part & 3;
    job->cause = outcome >> 7 & 0xff, job->scheduler = outcome >> 4 & 7, job->state = outcome & 15;
    job->flags = (unsigned)unpack_uint(in);
    uint64_t ending = unpack_uint(in);
    job->exit_code = (int32_t)(uint32_t)ending, job->signal = (uint16_t)(ending >> 32);
    job->time += unpack_int(in) % (TIME_MAX / SECOND) * SECOND;
    job->end = unpack_time(in, job->time);
    job->start = unpack_time(in, job->time);
    job->submit = unpack_time(in, job->start ? job->start : job->time);
    uint64_t present = unpack_uint(in);
#pragma GCC unroll 16
    for (int i = 0; i < JOB_STRINGS; i++)
        job->strings[i] = present >> i & 1 ? unpack_str(in) : (struct str){0};
    *from = local;
    return !in->bad && job->cause < CAUSE_COUNT && job->scheduler < SCHEDULER_COUNT && job->state < JOB_STATE_COUNT &&
           (uint64_t)job->time <= TIME_MAX && (uint64_t)job->id.number <= JOB_NUMBER_MAX;
}
