#include "index/factset.h"

#include <lz4.h>
#include <zstd.h>

#include "index/keys.h"

/* ZSTD is only read: LZ4 packs facts as well, in half the time. */
enum { PLAIN = 'p', LZ4 = 'l', ZSTD = 'z' };
enum { WORTH_COMPRESSING = 400, LARGEST_BLOCK = 1 << 30 };

void run_add(struct run *run, struct job_id job, int64_t time, struct str body)
{
    char *out = buf_space(&run->bytes, RUN_ENTRY_HEAD + body.n);
    out = job.number == run->number ? put_uint(out, 0) : put_varying(out, zigzag(job.number - run->number));
    out = put_uint(out, (uint64_t)job.task << 2 | job.form);
    out = put_varying(out, zigzag(time - run->time));
    out = put_uint(out, body.n);
    run->bytes.n = (size_t)(out - run->bytes.p) + body.n;
    run->number = job.number;
    run->time = time;
    bytes_copy(out, body.p, body.n);
}

void factset_clear(struct factset *set)
{
    set->entries.n = 0;
    arena_clear(&set->bodies);
}

void factset_release(struct factset *set)
{
    free(set->entries.at);
    free(set->sorted.at);
    free(set->facts.at);
    arena_release(&set->bodies);
    buf_release(&set->scratch);
    buf_release(&set->stored);
    buf_release(&set->out.bytes);
    ZSTD_freeDCtx(set->decompressor);
    *set = (struct factset){0};
}

bool factset_add_run(struct factset *set, struct str run, bool fresh)
{
    enum { CACHE_LINE = 64, AHEAD = 8192 }; /* a batch's run was written long ago, and is too short to be foreseen */
    for (size_t at = 0; fresh && at < MIN(run.n, (size_t)AHEAD); at += CACHE_LINE)
        __builtin_prefetch(run.p + at);
    struct unpack in = unpack_of(run);
    for (uint64_t number = 0, time = 0; unpack_more(&in);) {
        number += (uint64_t)unpack_int(&in);
        uint64_t part = unpack_uint(&in);
        time += (uint64_t)unpack_int(&in);
        struct str body = unpack_str(&in);
        if (number > JOB_NUMBER_MAX || part >> 2 > JOB_TASK_MAX || time > TIME_MAX || !body.n)
            return false;
        *VEC_ADD(set->entries) = (struct entry){.job = {(int64_t)number, (int32_t)(part >> 2), part & 3},
                                                .time = (int64_t)time,
                                                .body = body.p,
                                                .size = (uint32_t)body.n,
                                                .fresh = fresh,
                                                .stored = !fresh};
    }
    return !in.bad;
}

/* These two give the run, or a NULL `p`. A size that so few bytes cannot unpack to gets no memory. */

static struct str expand_lz4(struct factset *set, struct str payload)
{
    struct unpack in = unpack_of(payload);
    const uint64_t size = unpack_uint(&in);
    if (in.bad || size > LARGEST_BLOCK || payload.n > LARGEST_BLOCK || size / 256 > payload.n)
        return (struct str){0};
    char *run = arena_alloc(&set->bodies, size);
    const int got = LZ4_decompress_safe((const char *)in.at, run, (int)(in.end - in.at), (int)size);
    return (struct str){got == (int)size ? run : NULL, size};
}

static struct str expand_zstd(struct factset *set, struct str payload)
{
    const unsigned long long size = ZSTD_getFrameContentSize(payload.p, payload.n);
    if (!set->decompressor)
        set->decompressor = ZSTD_createDCtx();
    if (!set->decompressor || size > LARGEST_BLOCK || size / 32768 > payload.n)
        return (struct str){0};
    char *run = arena_alloc(&set->bodies, size);
    return (struct str){ZSTD_decompressDCtx(set->decompressor, run, size, payload.p, payload.n) == size ? run : NULL,
                        size};
}

bool factset_add_stored(struct factset *set, struct str value, bool fresh)
{
    const struct str payload = str_from(value, 1);
    struct str run = {0};
    if (!value.n || value.p[0] == PLAIN)
        run = str_copy(&set->bodies, payload);
    else if (value.p[0] == LZ4)
        run = expand_lz4(set, payload);
    else if (value.p[0] == ZSTD)
        run = expand_zstd(set, payload);
    return run.p && factset_add_run(set, run, fresh);
}

struct str factset_store(struct factset *set, struct str run)
{
    struct buf *out = &set->stored;
    out->n = 0;
    if (run.n >= WORTH_COMPRESSING && run.n <= LARGEST_BLOCK) {
        const int room = LZ4_compressBound((int)run.n);
        buf_add_char(out, LZ4);
        pack_uint(out, run.n);
        const int size = LZ4_compress_default(run.p, buf_space(out, (size_t)room), (int)run.n, room);
        out->n = size > 0 && (size_t)size < run.n ? out->n + (size_t)size : 0;
    }
    if (!out->n && run.n) {
        buf_add_char(out, PLAIN);
        buf_add(out, run);
    }
    return buf_str(out);
}

/* A body starts with its kind, so facts of one instant fall in the order of a job's life. */
static inline int entry_order(const struct entry *a, const struct entry *b)
{
    int order = a->job.number != b->job.number || a->job.task != b->job.task ? job_id_compare(a->job, b->job) : 0;
    if (!order)
        order = COMPARE(a->time, b->time);
    if (!order)
        order = str_compare(entry_body(a), entry_body(b));
    return order ? order : COMPARE(a->job.form, b->job.form);
}

static int by_entry_order(const void *a, const void *b)
{
    return entry_order(a, b);
}

static void sort_few(struct entry *entries, size_t count)
{
    if (count > 24) {
        qsort(entries, count, sizeof *entries, by_entry_order);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        struct entry entry = entries[i];
        size_t j = i;
        for (; j && entry_order(&entries[j - 1], &entry) > 0; j--)
            entries[j] = entries[j - 1];
        entries[j] = entry;
    }
}

static size_t slot_of(struct job_id job)
{
    return (size_t)(job.form == JOB_PLAIN ? job.number : job.task) % BLOCK_SLOTS;
}

/* First by the job's slot in its block, which takes no comparison, and then each job's few facts. */
void factset_sort(struct factset *set)
{
    size_t count = set->entries.n, ends[BLOCK_SLOTS + 1] = {0};
    if (count < 2)
        return;
    while (set->sorted.room < count)
        set->sorted.at = vec_grow(set->sorted.at, &set->sorted.room, sizeof(struct entry));
    struct entry *entries = set->entries.at, *sorted = set->sorted.at;
    for (size_t i = 0; i < count; i++)
        ends[slot_of(entries[i].job) + 1]++;
    for (size_t slot = 1; slot < BLOCK_SLOTS; slot++)
        ends[slot] += ends[slot - 1];
    for (size_t i = 0; i < count; i++)
        sorted[ends[slot_of(entries[i].job)]++] = entries[i];
    for (size_t slot = 0, start = 0; start < count; start = ends[slot++])
        sort_few(sorted + start, ends[slot] - start);

    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept && entry_order(&entries[kept - 1], &sorted[i]) == 0) {
            entries[kept - 1].fresh |= sorted[i].fresh;
            entries[kept - 1].stored |= sorted[i].stored;
        } else {
            entries[kept++] = sorted[i];
        }
    }
    set->entries.n = kept;
}

size_t factset_job_end(const struct factset *set, size_t from)
{
    const struct entry *entries = set->entries.at;
    size_t end = from + 1;
    while (end < set->entries.n && entries[end].job.number == entries[from].job.number &&
           entries[end].job.task == entries[from].job.task)
        end++;
    return end;
}

bool factset_unpack(struct factset *set, size_t from, size_t to)
{
    set->facts.n = 0;
    for (size_t i = from; i < to; i++) {
        const struct entry *entry = &set->entries.at[i];
        struct fact *fact = VEC_ADD(set->facts);
        fact->job = entry->job;
        fact->time = entry->time;
        fact->cluster = (struct str){0};
        if (!fact_unpack(entry_body(entry), fact)) {
            set->facts.n = 0;
            return false;
        }
    }
    return true;
}

void factset_repack(struct factset *set, struct entry *entry, const struct fact *fact)
{
    set->scratch.n = 0;
    fact_pack(&set->scratch, fact);
    entry->body = str_copy(&set->bodies, buf_str(&set->scratch)).p;
    entry->size = (uint32_t)set->scratch.n;
}
