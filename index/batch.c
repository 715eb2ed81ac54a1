#include "index/batch.h"

#include <errno.h>
#include <unistd.h>

#include "index/keys.h"

enum { BUCKET_LIMIT = 1 << 20 }; /* a key with more is read back, and capped, a part at a time */
enum { RECENT = 8192 };

void batch_init(struct batch *batch, struct db *db, size_t budget)
{
    *batch = (struct batch){.db = db, .future = time_now() + CLOCK_LEEWAY, .spill = -1, .budget = budget};
}

size_t bucket_size(const struct bucket *bucket)
{
    size_t size = bucket->run.bytes.n;
    VEC_EACH (extent, bucket->spilled)
        size += extent->size;
    return size;
}

static void bucket_release(struct bucket *bucket)
{
    buf_release(&bucket->run.bytes);
    free(bucket->spilled.at);
    *bucket = (struct bucket){0};
}

void batch_release(struct batch *batch)
{
    VEC_EACH (bucket, batch->buckets)
        bucket_release(bucket);
    free(batch->buckets.at);
    free(batch->recent);
    names_release(&batch->keys);
    buf_release(&batch->body);
    if (batch->spill >= 0)
        close(batch->spill);
    *batch = (struct batch){.spill = -1};
}

static void spill(struct batch *batch, struct bucket *bucket)
{
    struct str bytes = buf_str(&bucket->run.bytes);
    if (batch->spill < 0 && (batch->spill = db_scratch_file(batch->db)) < 0)
        batch->spill_errno = errno;
    if (bytes.n)
        *VEC_ADD(bucket->spilled) = (struct extent){batch->spill_size, bytes.n};
    while (bytes.n && !batch->spill_errno) {
        ssize_t written = pwrite(batch->spill, bytes.p, bytes.n, batch->spill_size);
        if (written < 0) {
            batch->spill_errno = errno;
            break;
        }
        batch->spill_size += written;
        bytes = str_from(bytes, (size_t)written);
    }
    batch->bytes -= bucket->run.bytes.room;
    buf_release(&bucket->run.bytes);
    bucket->run = (struct run){0};
}

void batch_touch(struct batch *batch, struct str key)
{
    NAMES_SLOT(&batch->keys, batch->buckets, key);
}

static struct bucket *bucket_for(struct batch *batch, const struct fact *fact)
{
    struct key key;
    if (!fact->job.number) {
        if (fact->kind == FACT_LINE && !fact->uptime) {
            key_events(&key, fact->cluster, fact->time, fact->nodes);
        } else {
            key_start(&key, KEY_NODE, fact->cluster);
            key_add(&key, fact->nodes);
        }
        return NAMES_SLOT(&batch->keys, batch->buckets, key_str(&key));
    }
    uint64_t block = block_of(fact->job);
    if (!batch->recent)
        batch->recent = xcalloc(RECENT, sizeof *batch->recent);
    uint32_t *recent = &batch->recent[(block ^ block >> TASK_BLOCK_BITS) % RECENT];
    struct bucket *bucket = *recent ? &batch->buckets.at[*recent - 1] : NULL;
    if (bucket && bucket->block == block && str_eq(bucket->cluster, fact->cluster))
        return bucket;
    key_numbered(&key, KEY_FACTS, fact->cluster, block);
    bucket = NAMES_SLOT(&batch->keys, batch->buckets, key_str(&key));
    *recent = (uint32_t)(bucket - batch->buckets.at) + 1;
    struct str stored = batch->keys.all.at[*recent - 1];
    bucket->block = block;
    bucket->cluster = key_take_cluster(&stored);
    return bucket;
}

void reach_add(struct reach *reach, const struct reach *other)
{
    if (other->first && (!reach->first || other->first < reach->first))
        reach->first = other->first;
    reach->latest = MAX(reach->latest, other->latest);
    reach->latest_undated = MAX(reach->latest_undated, other->latest_undated);
}

void reach_note(struct reach *reach, const struct fact *fact, int64_t future)
{
    bool is_a_guess = fact->flags & FACT_GUESSED && !(fact->flags & FACT_UNLINKED);
    if (fact->kind == FACT_ARRAY || fact->kind == FACT_WITHHELD || is_a_guess || fact->time > future ||
        fact->flags & (FACT_RETRACTED | FACT_DORMANT))
        return;
    if (fact->flags & FACT_UNDATED || fact->owner) /* a user's file may claim any date */
        reach_add(reach, &(struct reach){.latest_undated = fact->time});
    else
        reach_add(reach, &(struct reach){.first = fact->time, .latest = fact->time});
}

/* The array's own id must learn that it is no job of its own. Once a day will do. */
static void note_array(struct batch *batch, const struct fact *task)
{
    int64_t day_end = MIN(task->time / DAY * DAY + DAY - 1, TIME_MAX);
    int64_t array = task->job.number ^ (int64_t)(task->cluster.n ? str_hash(task->cluster, 0) >> 1 : 0);
    if (array == batch->last_array && day_end == batch->last_array_day)
        return;
    batch->last_array = array;
    batch->last_array_day = day_end;
    batch_add(batch,
              &(struct fact){
                  .kind = FACT_ARRAY, .job = {.number = task->job.number}, .time = day_end, .cluster = task->cluster});
}

/* A job's first step follows its script on the same node. The caps would drop that launch, at far more cost. */
static bool repeats_launch(struct batch *batch, const struct fact *launch)
{
    uint64_t place =
        str_hash(launch->nodes, launch->cluster.n ? str_hash(launch->cluster, 0) : 0) + (uint64_t)launch->flags;
    if (launch->job.number == batch->last_launch.job && place == batch->last_launch.place &&
        launch->time > batch->last_launch.time && launch->time / DAY == batch->last_launch.time / DAY)
        return true;
    batch->last_launch.job = launch->job.number;
    batch->last_launch.time = launch->time;
    batch->last_launch.place = place;
    return false;
}

void batch_add(void *context, const struct fact *fact)
{
    struct batch *batch = context;
    if ((!fact->job.number && fact->kind < FACT_LINE) ||
        (fact->kind == FACT_LAUNCH && fact->job.form == JOB_PLAIN && repeats_launch(batch, fact)))
        return;
    batch->body.n = 0;
    fact_pack(&batch->body, fact);
    struct bucket *bucket = bucket_for(batch, fact);
    size_t room = bucket->run.bytes.room;
    run_add(&bucket->run, fact->job, fact->time, buf_str(&batch->body));
    reach_note(&batch->reach, fact, batch->future);
    batch->zones.bits[fact->zone / 8] |= 1 << fact->zone % 8;
    if (bucket->run.bytes.room != room) {
        batch->bytes += bucket->run.bytes.room - room;
        if (bucket->run.bytes.n > BUCKET_LIMIT)
            spill(batch, bucket);
        if (batch->bytes > batch->budget)
            VEC_EACH (each, batch->buckets)
                spill(batch, each);
    }
    if (fact->job.form != JOB_PLAIN && fact->kind <= FACT_RECORD && !fact->owner && !fact->alias_number &&
        !(fact->flags & FACT_GUESSED))
        note_array(batch, fact);
}

int batch_load(struct batch *batch, const struct bucket *bucket, size_t part, struct factset *set)
{
    if (part > bucket->spilled.n)
        return 0;
    struct str run = buf_str(&bucket->run.bytes);
    errno = EIO;
    if (part < bucket->spilled.n) {
        struct extent extent = bucket->spilled.at[part];
        char *bytes = arena_alloc(&set->bodies, extent.size);
        if (pread(batch->spill, bytes, extent.size, extent.offset) != (ssize_t)extent.size)
            return -1;
        run = (struct str){bytes, extent.size};
    }
    return factset_add_run(set, run, true) ? 1 : -1;
}
