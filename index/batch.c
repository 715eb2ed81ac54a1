#include "index/batch.h"

#include <errno.h>
#include <unistd.h>

#include "core/parallel.h"
#include "index/keys.h"

enum {
    SLAB = 512 << 10,
    FIRST_RUN = 256,
    LONGEST_RUN = 8192,
    RECENT = 8192,
};

void batch_init(struct batch *batch, struct db *db, size_t budget)
{
    *batch = (struct batch){.db = db, .future = time_now() + CLOCK_LEEWAY, .spill = -1, .budget = budget};
}

size_t bucket_size(const struct bucket *bucket)
{
    size_t size = bucket->run.bytes.n;
    VEC_EACH (extent, bucket->full)
        size += extent->size;
    return size;
}

void batch_release(struct batch *batch)
{
    VEC_EACH (bucket, batch->buckets)
        free(bucket->full.at);
    VEC_EACH (slab, batch->slabs)
        free(*slab);
    free(batch->slabs.at);
    arena_release(&batch->large);
    free(batch->buckets.at);
    free(batch->recent);
    names_release(&batch->keys);
    buf_release(&batch->body);
    if (batch->spill >= 0)
        close(batch->spill);
    *batch = (struct batch){.spill = -1};
}

static void end_run(struct bucket *bucket)
{
    if (bucket->run.bytes.n)
        *VEC_ADD(bucket->full) = (struct extent){.bytes = bucket->run.bytes.p, .size = bucket->run.bytes.n};
    bucket->run = (struct run){0};
}

static void write_out(struct batch *batch, struct buf *pending)
{
    for (struct str bytes = buf_str(pending); bytes.n && !batch->spill_errno;) {
        ssize_t written = pwrite(batch->spill, bytes.p, bytes.n, batch->spill_size - (int64_t)bytes.n);
        if (written < 0)
            batch->spill_errno = errno;
        bytes = str_from(bytes, (size_t)written);
    }
    pending->n = 0;
}

/* Moves all runs to the scratch file, and starts the slabs anew. */
static void spill(struct batch *batch)
{
    enum { AT_ONCE = 256 << 10 };
    struct buf pending = {0};
    if (batch->spill < 0 && (batch->spill = db_scratch_file(batch->db)) < 0)
        batch->spill_errno = errno;
    VEC_EACH (bucket, batch->buckets) {
        end_run(bucket);
        size_t first = bucket->full.n;
        while (first && bucket->full.at[first - 1].bytes)
            first--;
        for (struct extent *extent = bucket->full.at + first; first++ < bucket->full.n; extent++) {
            buf_add(&pending, (struct str){extent->bytes, extent->size});
            *extent = (struct extent){.offset = batch->spill_size, .size = extent->size};
            batch->spill_size += (int64_t)extent->size;
            if (pending.n > AT_ONCE)
                write_out(batch, &pending);
        }
    }
    write_out(batch, &pending);
    buf_release(&pending);
    arena_release(&batch->large);
    batch->bytes = batch->large_bytes = 0;
}

/* Each run of a bucket is twice as long as the one before, up to a limit. */
static void start_run(struct batch *batch, struct bucket *bucket, size_t least)
{
    size_t size = MAX(MIN(MAX(2 * bucket->run.bytes.room, (size_t)FIRST_RUN), (size_t)LONGEST_RUN), least);
    end_run(bucket);
    if (size > SLAB / 8) { /* a huge list of nodes */
        if ((batch->large_bytes += size) > batch->budget)
            spill(batch);
        bucket->run.bytes = (struct buf){arena_alloc(&batch->large, size), 0, size};
        return;
    }
    if (batch->bytes % SLAB + size > SLAB)
        batch->bytes += SLAB - batch->bytes % SLAB;
    if (batch->bytes + size > MAX(batch->budget, (size_t)SLAB))
        spill(batch);
    if (batch->bytes / SLAB == batch->slabs.n) {
        if (batch->slabs.n == 2 && batch->budget > HUGE_PAGE) /* it is growing, and has room to fill one */
            heap_reserve();
        *VEC_ADD(batch->slabs) = xrealloc(NULL, SLAB);
    }
    bucket->run.bytes = (struct buf){batch->slabs.at[batch->bytes / SLAB] + batch->bytes % SLAB, 0, size};
    batch->bytes += size;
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
    if (fact->flags & FACT_UNDATED || fact->owner) { /* a user's file may claim any date */
        reach->latest_undated = MAX(reach->latest_undated, fact->time);
        return;
    }
    reach->first = reach->first ? MIN(reach->first, fact->time) : fact->time;
    reach->latest = MAX(reach->latest, fact->time);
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
    struct bucket *bucket = bucket_for(batch, fact); /* first, as it is seldom in the processor's cache */
    batch->body.n = 0;
    fact_pack(&batch->body, fact);
    size_t needed = batch->body.n + RUN_ENTRY_HEAD + 1;
    if (bucket->run.bytes.room - bucket->run.bytes.n < needed)
        start_run(batch, bucket, needed);
    run_add(&bucket->run, fact->job, fact->time, buf_str(&batch->body));
    reach_note(&batch->reach, fact, batch->future);
    batch->zones.bits[fact->zone / 8] |= 1 << fact->zone % 8;
    if (fact->job.form != JOB_PLAIN && fact->kind <= FACT_RECORD && !fact->owner && !fact->alias_number &&
        !(fact->flags & FACT_GUESSED))
        note_array(batch, fact);
}

int batch_load(struct batch *batch, const struct bucket *bucket, size_t part, struct factset *set)
{
    if (part > bucket->full.n)
        return 0;
    struct str run = buf_str(&bucket->run.bytes);
    if (part < bucket->full.n)
        run = (struct str){bucket->full.at[part].bytes, bucket->full.at[part].size};
    errno = EIO;
    if (run.n && !run.p) {
        char *bytes = arena_alloc(&set->bodies, run.n);
        if (pread(batch->spill, bytes, run.n, bucket->full.at[part].offset) != (ssize_t)run.n)
            return -1;
        run.p = bytes;
    }
    return factset_add_run(set, run, true) ? 1 : -1;
}
