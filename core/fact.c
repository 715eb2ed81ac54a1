#include "core/fact.h"

#include <stddef.h>

/* A body is the kind, a mask of the numbers' tags, a mask of the texts' tags, and those fields in order of tags. */

#define NUMBER_PLACE(type, name, tag, ...) FIELD_IF_NUMBER_##type([tag] = offsetof(struct fact, name), )
#define TEXT_PLACE(type, name, tag, ...) FIELD_IF_TEXT_##type([tag] = offsetof(struct fact, name), )
/* By tag; 0 for one that this version does not know. */
static const uint16_t number_places[64] = {FIELDS(NUMBER_PLACE, NUMBER_PLACE, NUMBER_PLACE)};
static const uint16_t text_places[64] = {FIELDS(TEXT_PLACE, TEXT_PLACE, TEXT_PLACE)};

/* These are stored as their distance from the fact's time, which is short. */
#define TIME_BIT_NUMBER(tag)
#define TIME_BIT_TEXT(tag)
#define TIME_BIT_TIME(tag) | UINT64_C(1) << (tag)
#define TIME_BIT(type, name, tag, ...) TIME_BIT_##type(tag)
#define TIMES (0 FIELDS(TIME_BIT, TIME_BIT, TIME_BIT))

/* The tags of the fields that travel to the job. */
#define NUMBER_TAG(type, name, tag, ...) FIELD_IF_NUMBER_##type(| UINT64_C(1) << (tag))
#define TEXT_TAG(type, name, tag, ...) FIELD_IF_TEXT_##type(| UINT64_C(1) << (tag))
#define DETAIL_NUMBERS (0 FIELDS(FIELD_SKIP, NUMBER_TAG, NUMBER_TAG))
#define DETAIL_TEXTS (0 FIELDS(FIELD_SKIP, TEXT_TAG, TEXT_TAG))

enum { DETAIL_LIMIT = 1024 }; /* bytes */

void fact_pack(struct buf *out, const struct fact *fact)
{
    uint64_t numbers = 0;
    uint64_t texts = 0;
#define NOTE_IF_SET(type, name, tag, ...)                                                                              \
    if (FIELD_IS_RARELY_SET(type, fact->name))                                                                         \
        FIELD_IF_NUMBER_##type(numbers) FIELD_IF_TEXT_##type(texts) |= UINT64_C(1) << (tag);
    FIELDS(NOTE_IF_SET, NOTE_IF_SET, NOTE_IF_SET)
    char *at = buf_space(out, (size_t)(64 + 3) * PACKED_MAX);
    at = put_uint(put_uint(put_uint(at, fact->kind), numbers), texts);
    for (; numbers; numbers &= numbers - 1) {
        int tag = __builtin_ctzll(numbers);
        int64_t value = *(const int64_t *)((const char *)fact + number_places[tag]);
        at = put_uint(at, zigzag(TIMES >> tag & 1 ? fact->time - value : value));
    }
    out->n = (size_t)(at - out->p);
    for (; texts; texts &= texts - 1) {
        int tag = __builtin_ctzll(texts);
        struct str text = *(const struct str *)((const char *)fact + text_places[tag]);
        pack_str(out, text.n > DETAIL_LIMIT && DETAIL_TEXTS >> tag & 1 ? str_head(text, DETAIL_LIMIT) : text);
    }
}

/* What later code uses as an index, or does arithmetic on, must be in range whatever a file holds. */
static bool in_range(const struct fact *fact)
{
    uint64_t states = JOB_STATE_COUNT;
    if (fact->kind == FACT_NODE)
        states = NODE_STATE_COUNT;
    else if (fact->kind == FACT_ALIAS)
        states = JOB_FORM_COUNT;
    return (uint64_t)fact->state < states && (uint64_t)fact->scheduler < SCHEDULER_COUNT &&
           (uint64_t)fact->zone < ZONE_CODES && (uint64_t)fact->alias_number <= JOB_NUMBER_MAX &&
           (uint64_t)fact->alias_task <= JOB_TASK_MAX;
}

static bool unpack_number(struct unpack *in, int tag, struct fact *fact)
{
    int64_t value = unpack_int(in);
    if (value > INT64_C(1) << 60 || value < -(INT64_C(1) << 60))
        return false;
    bool is_time = TIMES >> tag & 1;
    if (is_time)
        value = fact->time - value;
    if (number_places[tag])
        *(int64_t *)((char *)fact + number_places[tag]) = value;
    return !is_time || (uint64_t)value <= TIME_MAX;
}

bool fact_unpack(struct str body, struct fact *fact)
{
    *fact = (struct fact){.job = fact->job, .time = fact->time, .cluster = fact->cluster};
    struct unpack in = unpack_of(body);
    uint64_t kind = unpack_uint(&in);
    uint64_t numbers = unpack_uint(&in);
    uint64_t texts = unpack_uint(&in);
    if (kind >= FACT_KIND_COUNT)
        return false;
    fact->kind = (enum fact_kind)kind;
    fact->lacks_details = !(numbers & DETAIL_NUMBERS) && !(texts & DETAIL_TEXTS);
    for (; numbers; numbers &= numbers - 1)
        if (!unpack_number(&in, __builtin_ctzll(numbers), fact))
            return false;
    for (; texts; texts &= texts - 1) {
        uint16_t place = text_places[__builtin_ctzll(texts)];
        struct str text = unpack_str(&in);
        if (place)
            *(struct str *)((char *)fact + place) = text;
    }
    return !in.bad && in.at == in.end && in_range(fact);
}

struct fact fact_copy(struct arena *arena, const struct fact *fact)
{
    struct fact copy = *fact;
    copy.cluster = str_copy(arena, fact->cluster);
#define COPY(type, name, ...) FIELD_IF_TEXT_##type(copy.name = str_copy(arena, fact->name);)
    FIELDS(COPY, COPY, COPY)
    return copy;
}

bool fact_erase(struct fact *fact, unsigned erased)
{
    bool changed = false;
#define ERASE(type, name, tag, traits, ...)                                                                            \
    FIELD_IF_TEXT_##type(if (erased & (traits) && fact->name.n) {                                                      \
        fact->name.n = 0;                                                                                              \
        changed = true;                                                                                                \
    })
    FIELDS(ERASE, ERASE, ERASE)
    return changed;
}

static void shift_time(int64_t *time, int64_t shift)
{
    if (*time)
        *time = MIN(MAX(*time + shift, 1), TIME_MAX);
}

void fact_rezone(struct fact *fact, int64_t zone)
{
    int64_t shift = (fact->zone - zone) * ZONE_STEP;
    fact->zone = zone;
    shift_time(&fact->time, shift);
#define SHIFT_NUMBER(name)
#define SHIFT_TEXT(name)
#define SHIFT_TIME(name) shift_time(&fact->name, shift);
#define SHIFT(type, name, ...) SHIFT_##type(name)
    FIELDS(SHIFT, SHIFT, SHIFT)
}

void fact_set_wait_status(struct fact *fact, int64_t status)
{
    fact->flags |= FACT_EXITED;
    fact->signal = status & 0x7f;
    fact->exit_code = fact->signal ? 0 : (status >> 8) & 0xff;
}
