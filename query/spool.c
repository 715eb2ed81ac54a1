#include "query/spool.h"

#include <sys/mman.h>
#include <unistd.h>

enum {
    IN_MEMORY = 16 << 20, /* bytes of rows */
    ROWS_MAPPED = 512,    /* read before the file's pages are given back */
    FEWEST_TRIMMED = 1024,
};

static int oldest_first(const void *left, const void *right)
{
    const struct spool_ref *a = left, *b = right;
    return a->time != b->time ? COMPARE(a->time, b->time) : COMPARE((uint64_t)a->at, (uint64_t)b->at);
}

static void trim(struct spool *spool)
{
    if (spool->n > 1)
        qsort(spool->refs, spool->n, sizeof *spool->refs, oldest_first);
    size_t first = spool->n, counted = 0, kept = 0;
    while (first && counted < spool->limit)
        counted += !spool->refs[--first].pinned;
    if (counted && counted == spool->limit)
        spool->cutoff = spool->refs[first].time;
    for (size_t i = 0; i < spool->n; i++)
        if (i >= first || spool->refs[i].pinned)
            spool->refs[kept++] = spool->refs[i];
    spool->n = kept;
    spool->next_trim = 2 * kept;
}

/* Where there is no room for the file, the rows stay in memory, and it is tried again only when they have doubled. */
static void write_out(struct spool *spool)
{
    if (!spool->file)
        spool->file = tmpfile();
    if (!spool->file ||
        pwrite(fileno(spool->file), spool->tail.p, spool->tail.n, (off_t)spool->written) != (ssize_t)spool->tail.n) {
        spool->next_write = 2 * spool->tail.n;
        return;
    }
    spool->written += spool->tail.n;
    spool->tail.n = 0;
}

struct buf *spool_add(struct spool *spool, int64_t time, bool pinned)
{
    spool->total++;
    if (spool->n > spool->limit && spool->n > MAX(spool->next_trim, (size_t)FEWEST_TRIMMED))
        trim(spool);
    if (!pinned && time < spool->cutoff)
        return NULL;
    if (spool->tail.n > MAX(spool->next_write, (size_t)IN_MEMORY))
        write_out(spool);
    if (spool->n == spool->room)
        spool->refs = vec_grow(spool->refs, &spool->room, sizeof *spool->refs);
    spool->refs[spool->n++] = (struct spool_ref){.time = time, .at = spool->written + spool->tail.n, .pinned = pinned};
    return &spool->tail;
}

void spool_finish(struct spool *spool)
{
    trim(spool);
    if (!spool->written)
        return;
    spool->map = mmap(NULL, spool->written, PROT_READ, MAP_SHARED, fileno(spool->file), 0);
    if (spool->map == MAP_FAILED)
        out_of_memory();
}

struct unpack spool_row(const struct spool *spool, size_t i)
{
    size_t at = spool->refs[i].at;
    if (at >= spool->written)
        return unpack_of(str_from(buf_str(&spool->tail), at - spool->written));
    if (i % ROWS_MAPPED == 0)
        madvise(spool->map, spool->written, MADV_DONTNEED);
    return unpack_of((struct str){spool->map + at, spool->written - at});
}

void spool_release(struct spool *spool)
{
    if (spool->map)
        munmap(spool->map, spool->written);
    if (spool->file)
        fclose(spool->file);
    buf_release(&spool->tail);
    free(spool->refs);
}
