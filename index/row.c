#include "index/row.h"

#include <stddef.h>

/* A row is the job's id, outcome and times, a mask of its texts' tags, and those texts. With HAS_NUMBERS in that mask,
 * a mask of its numbers' tags and those numbers follow. */
#define HAS_NUMBERS (UINT64_C(1) << ROW_TAG_OF_NUMBERS)

#define LISTED_NUMBER_PLACE(type, name, fact_tag, traits, tag)                                                         \
    FIELD_IF_NUMBER_##type([tag] = offsetof(struct job, name), )
#define LISTED_TEXT_PLACE(type, name, fact_tag, traits, tag) FIELD_IF_TEXT_##type([tag] = offsetof(struct job, name), )
#define DERIVED_PLACE(name, tag) [tag] = offsetof(struct job, name),
/* By tag; 0 for one that this version does not know. */
static const uint16_t number_places[64] = {FIELDS(FIELD_SKIP, FIELD_SKIP, LISTED_NUMBER_PLACE)};
static const uint16_t text_places[64] = {FIELDS(FIELD_SKIP, FIELD_SKIP, LISTED_TEXT_PLACE)
                                             JOB_DERIVED_TEXTS(DERIVED_PLACE)};

#define NOTE_IF_SET(type, name, fact_tag, traits, tag)                                                                 \
    if (FIELD_IS_RARELY_SET(type, job->name))                                                                          \
        FIELD_IF_NUMBER_##type(numbers) FIELD_IF_TEXT_##type(texts) |= UINT64_C(1) << (tag);
#define NOTE_DERIVED(name, tag) NOTE_IF_SET(TEXT, name, 0, 0, tag)

#define CLEAR_DERIVED(name, tag) job->name.n = 0;
#define CLEAR_LISTED(type, name, ...) job->name = (FIELD_TYPE_##type){0};

static inline char *put_time(char *out, int64_t time, int64_t near)
{
    int64_t distance = (near - time) / SECOND;
    return put_uint(out, zigzag(time ? distance + (distance >= 0) : 0));
}

/* Gives 0 for what no distance between two times can be. */
static inline int64_t checked_distance(struct unpack *in, uint64_t packed)
{
    if (__builtin_expect(packed <= 2 * (TIME_MAX / SECOND), 1))
        return unzigzag(packed);
    in->bad = true;
    return 0;
}

static inline int64_t time_before(int64_t near, int64_t distance)
{
    return distance ? near - (distance - (distance > 0)) * SECOND : 0;
}

void job_pack(struct buf *out, const struct job *job, const struct job *previous)
{
    uint64_t numbers = 0;
    uint64_t texts = 0;
    FIELDS(FIELD_SKIP, FIELD_SKIP, NOTE_IF_SET)
    JOB_DERIVED_TEXTS(NOTE_DERIVED)
    char *at = buf_space(out, (size_t)10 * PACKED_MAX);
    at = put_uint(at, zigzag(job->id.number - previous->id.number));
    at = put_uint(at, (uint64_t)job->id.task << 2 | job->id.form);
    at = put_uint(at, (uint64_t)job->cause << 7 | (uint64_t)job->scheduler << 4 | job->state);
    at = put_uint(at, job->flags);
    at = put_uint(at, (uint64_t)(uint32_t)job->exit_code | (uint64_t)(uint16_t)job->signal << 32);
    at = put_uint(at, zigzag((job->time - previous->time) / SECOND));
    at = put_time(at, job->end, job->time);
    at = put_time(at, job->start, job->time);
    at = put_time(at, job->submit, job->start ? job->start : job->time);
    at = put_uint(at, numbers ? texts | HAS_NUMBERS : texts);
    out->n = (size_t)(at - out->p);
    for (; texts; texts &= texts - 1)
        pack_str(out, *(const struct str *)((const char *)job + text_places[__builtin_ctzll(texts)]));
    if (numbers)
        pack_uint(out, numbers);
    for (; numbers; numbers &= numbers - 1)
        pack_int(out, *(const int64_t *)((const char *)job + number_places[__builtin_ctzll(numbers)]));
}

static inline __attribute__((always_inline)) void unpack_fields(struct unpack *in, struct job *job)
{
    FIELDS(FIELD_SKIP, FIELD_SKIP, CLEAR_LISTED)
    JOB_DERIVED_TEXTS(CLEAR_DERIVED)
    uint64_t present = unpack_uint(in);
    for (uint64_t texts = present & ~HAS_NUMBERS; texts; texts &= texts - 1) {
        uint16_t place = text_places[__builtin_ctzll(texts)];
        struct str text = unpack_str(in);
        if (place)
            *(struct str *)((char *)job + place) = text;
    }
    for (uint64_t numbers = present & HAS_NUMBERS ? unpack_uint(in) : 0; numbers; numbers &= numbers - 1) {
        uint16_t place = number_places[__builtin_ctzll(numbers)];
        int64_t number = unpack_int(in);
        if (place)
            *(int64_t *)((char *)job + place) = number;
    }
}

bool job_unpack(struct unpack *from, struct job *job)
{
    struct unpack local = *from; /* stays in registers */
    struct unpack *in = &local;
    job->id.number += unpack_int(in) % (JOB_NUMBER_MAX + 1);
    uint64_t part = unpack_uint(in);
    job->id.task = (int32_t)(part >> 2 & JOB_TASK_MAX);
    job->id.form = part & 3;
    uint64_t outcome = unpack_uint(in);
    job->cause = outcome >> 7 & 0xff;
    job->scheduler = outcome >> 4 & 7;
    job->state = outcome & 15;
    job->flags = (unsigned)unpack_uint(in);
    uint64_t ending = unpack_uint(in);
    job->exit_code = (int32_t)(uint32_t)ending;
    job->signal = (uint16_t)(ending >> 32);
    job->time += checked_distance(in, unpack_uint(in)) * SECOND;
    job->end = time_before(job->time, checked_distance(in, unpack_uint(in)));
    job->start = time_before(job->time, checked_distance(in, unpack_uint(in)));
    job->submit = time_before(job->start ? job->start : job->time, checked_distance(in, unpack_uint(in)));
    unpack_fields(in, job);
    *from = local;
    return !in->bad && job->cause < CAUSE_COUNT && job->scheduler < SCHEDULER_COUNT && job->state < JOB_STATE_COUNT &&
           (uint64_t)job->time <= TIME_MAX && (uint64_t)job->id.number <= JOB_NUMBER_MAX;
}
