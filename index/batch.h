/* batch.h - the facts that one thread has gathered, sorted by the key that they go under. Past its share of memory it
 * moves them to a scratch file, so an ingest of any size still writes each key once. */
#ifndef LOGQ_BATCH_H
#define LOGQ_BATCH_H

#include "core/error.h"
#include "core/names.h"
#include "index/db.h"
#include "index/factset.h"

/* What each of so many threads may hold. */
static inline size_t batch_budget(size_t threads)
{
    return MAX((64 << 20) / threads, (size_t)2 << 20);
}

/* A run of packed facts: in the batch's memory, or with `bytes` NULL in its scratch file. */
struct extent {
    const char *bytes;
    int64_t offset;
    size_t size;
};

struct bucket {
    struct run run; /* its bytes are lent by the batch */
    VEC(struct extent) full;
    uint64_t block; /* with `cluster`, its key, if it has job facts */
    struct str cluster;
};

/* The span of the facts' times. */
struct reach {
    int64_t first, latest, latest_undated;
};

/* A bit for each zone's code. */
struct zone_set {
    uint8_t bits[ZONE_CODES / 8];
};

static inline bool zone_set_has(const struct zone_set *set, int64_t zone)
{
    return set->bits[zone / 8] >> zone % 8 & 1;
}

struct batch {
    struct db *db;  /* beside which the scratch file is made; may be NULL */
    int64_t future; /* later stamps come from a wrong clock */
    struct zone_set zones;
    struct names keys;
    VEC(struct bucket) buckets;
    struct reach reach;
    VEC(char *) slabs;    /* from which the buckets' runs are cut */
    size_t bytes, budget; /* of those */
    struct arena large;   /* for a fact that would not fit */
    size_t large_bytes;
    int spill;       /* the scratch file, or -1 until it is needed */
    int spill_errno; /* nonzero if it could not be written: the batch is then incomplete */
    int64_t spill_size;
    struct buf body;
    uint32_t *recent; /* buckets, plus one, by block: this spares most facts the making and hashing of a key */
    struct {
        int64_t job, time;
        uint64_t place;
    } last_launch;
    int64_t last_array, last_array_day;
};

void batch_init(struct batch *batch, struct db *db, size_t budget);
void batch_release(struct batch *batch);

/* A sink's function; `batch` is a struct batch. */
void batch_add(void *batch, const struct fact *fact);
/* Makes the next commit work on `key`, even without a new fact. */
void batch_touch(struct batch *batch, struct str key);

/* Adds part `part` (from 0) of a bucket to `set`. Returns 1, 0 past its last part, or -1 with errno set. */
int batch_load(struct batch *batch, const struct bucket *bucket, size_t part, struct factset *set);

size_t bucket_size(const struct bucket *bucket);

/* Widens the reach by a fact, unless its time is not to be believed. */
void reach_note(struct reach *reach, const struct fact *fact, int64_t future);
void reach_add(struct reach *reach, const struct reach *other);

#endif
