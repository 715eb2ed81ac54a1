#include "ingest/bookmark.h"

#include <unistd.h>

static uint32_t hash_of_numbers(const int64_t *numbers, size_t count)
{
    return (uint32_t)str_hash((struct str){(const char *)numbers, count * sizeof *numbers}, 0);
}

struct bookmark bookmark_of(const struct stat *about, struct str name, uint64_t how)
{
    /* Rotation adds a number, and changes nothing that the name says. */
    size_t end = name.n;
    while (end && is_digit(name.p[end - 1]))
        end--;
    if (end && end < name.n && (name.p[end - 1] == '.' || name.p[end - 1] == '-'))
        name.n = end - 1;
    struct bookmark bookmark = {.how = (uint32_t)str_hash(name, how)};
    const int64_t traits[] = {(int64_t)about->st_ino, about->st_mtim.tv_sec, about->st_mtim.tv_nsec, about->st_size,
                              bookmark.how};
    bookmark.file = hash_of_numbers(traits, 1);
    bookmark.state = hash_of_numbers(traits, ARRAY_LEN(traits)) | 1;
    return bookmark;
}

uint32_t bookmark_content(int fd, int64_t offset)
{
    enum { SAMPLE = 1024 };
    char bytes[2 * SAMPLE] = {0};
    ssize_t size = MIN(offset, SAMPLE);
    if (pread(fd, bytes, (size_t)size, 0) != size || pread(fd, bytes + SAMPLE, (size_t)size, offset - size) != size)
        return 0;
    return (uint32_t)str_hash((struct str){bytes, sizeof bytes}, 0) | 1;
}

bool bookmark_resumes(const struct bookmark *old, const struct bookmark *now, int fd, int64_t size)
{
    return old->offset > 0 && old->content && old->offset <= size && old->how == now->how &&
           bookmark_content(fd, old->offset) == old->content;
}

bool bookmark_line_has_grown(const struct bookmark *old, int fd, int64_t size)
{
    return old->cut_size > 0 && size > old->cut_size && bookmark_content(fd, old->cut_size) == old->cut_content;
}

/* A set is stored as the number of files, eight bytes for each, and then the rest of the logs' bookmarks. */

static uint64_t summary_of(const struct bookmark *bookmark)
{
    return (uint64_t)bookmark->file << 32 | bookmark->state;
}

static void pack_log(struct buf *out, const struct bookmark *log)
{
    pack_uint(out, log->file);
    pack_uint(out, log->state);
    pack_uint(out, log->how);
    pack_uint(out, log->content);
    pack_int(out, log->offset);
    pack_int(out, log->clock);
    pack_int(out, log->cut_size);
    pack_uint(out, log->cut_content);
    pack_str(out, log->cut_facts);
}

static struct bookmark unpack_log(struct unpack *in)
{
    struct bookmark log;
    log.file = (uint32_t)unpack_uint(in);
    log.state = (uint32_t)unpack_uint(in);
    log.how = (uint32_t)unpack_uint(in);
    log.content = (uint32_t)unpack_uint(in);
    log.offset = unpack_int(in);
    log.clock = unpack_int(in);
    log.cut_size = unpack_int(in);
    log.cut_content = (uint32_t)unpack_uint(in);
    log.cut_facts = unpack_str(in);
    return log;
}

void bookmark_set_load(struct bookmark_set *set, struct str stored)
{
    *set = (struct bookmark_set){.lock = PTHREAD_MUTEX_INITIALIZER};
    struct unpack in = unpack_of(stored);
    struct str summaries = stored.n ? unpack_str(&in) : STR("");
    for (; summaries.n >= sizeof(uint64_t); summaries = str_from(summaries, sizeof(uint64_t)))
        memcpy(VEC_ADD(set->old), summaries.p, sizeof(uint64_t));
    while (unpack_more(&in)) {
        struct bookmark log = unpack_log(&in);
        log.cut_facts = log.cut_facts.n ? str_copy(&set->strings, log.cut_facts) : STR("");
        *VEC_ADD(set->old_logs) = log;
    }
    if (set->old.n)
        set->unchanged = xcalloc(set->old.n, sizeof *set->unchanged);
}

/* The place of the first that is not less. */
static size_t place_of(const uint64_t *summaries, size_t count, uint64_t summary)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (summaries[middle] < summary)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_summary(const uint64_t *summaries, size_t count, uint64_t summary)
{
    size_t place = place_of(summaries, count, summary);
    return place < count && summaries[place] == summary;
}

static bool has_file(const uint64_t *summaries, size_t count, uint32_t file)
{
    size_t place = place_of(summaries, count, (uint64_t)file << 32);
    return place < count && summaries[place] >> 32 == file;
}

bool bookmark_set_has(struct bookmark_set *set, const struct bookmark *now)
{
    size_t place = place_of(set->old.at, set->old.n, summary_of(now));
    if (place == set->old.n || set->old.at[place] != summary_of(now))
        return false;
    atomic_store_explicit(&set->unchanged[place], true, memory_order_relaxed);
    return true;
}

static int by_file(const void *left, const void *right)
{
    return COMPARE(((const struct bookmark *)left)->file, ((const struct bookmark *)right)->file);
}

bool bookmark_set_find(const struct bookmark_set *set, uint32_t file, struct bookmark *old)
{
    *old = (struct bookmark){.file = file};
    const struct bookmark *log =
        set->old_logs.n ? bsearch(old, set->old_logs.at, set->old_logs.n, sizeof *old, by_file) : NULL;
    if (log)
        *old = *log;
    return has_file(set->old.at, set->old.n, file);
}

void bookmark_set_add(struct bookmark_set *set, const struct bookmark *bookmark)
{
    pthread_mutex_lock(&set->lock);
    if (bookmark->offset || bookmark->cut_size) {
        struct bookmark *log = VEC_ADD(set->read_logs);
        *log = *bookmark;
        log->cut_facts = log->cut_facts.n ? str_copy(&set->strings, log->cut_facts) : STR("");
    } else {
        *VEC_ADD(set->read) = summary_of(bookmark);
    }
    pthread_mutex_unlock(&set->lock);
}

static int by_number(const void *left, const void *right)
{
    return COMPARE(*(const uint64_t *)left, *(const uint64_t *)right);
}

/* A large log leaves a bookmark with each piece. The furthest comes first, and a finished one before the rest. */
static int by_file_then_furthest(const void *left, const void *right)
{
    const struct bookmark *a = left, *b = right;
    if (a->file != b->file)
        return COMPARE(a->file, b->file);
    return a->offset != b->offset ? COMPARE(b->offset, a->offset) : COMPARE(b->state, a->state);
}

static void keep_furthest(struct bookmark_set *set)
{
    size_t kept = 0;
    VEC_SORT(set->read_logs, by_file_then_furthest);
    VEC_EACH (log, set->read_logs)
        if (!kept || set->read_logs.at[kept - 1].file != log->file)
            set->read_logs.at[kept++] = *log;
    set->read_logs.n = kept;
}

bool bookmark_set_pack(struct bookmark_set *set, bool all_met, struct buf *out)
{
    VEC(uint64_t) all = {0};
    VEC(struct bookmark) logs = {0};
    pthread_mutex_lock(&set->lock);
    keep_furthest(set);
    VEC_EACH (summary, set->read)
        *VEC_ADD(all) = *summary;
    VEC_EACH (log, set->read_logs) {
        *VEC_ADD(all) = summary_of(log);
        *VEC_ADD(logs) = *log;
    }
    pthread_mutex_unlock(&set->lock);
    VEC_SORT(all, by_number);
    size_t read = all.n;
    for (size_t i = 0; i < set->old.n; i++)
        if (set->unchanged[i] || (!all_met && !has_file(all.at, read, (uint32_t)(set->old.at[i] >> 32))))
            *VEC_ADD(all) = set->old.at[i];
    bool changed = read || all.n != set->old.n;
    VEC_EACH (log, set->old_logs)
        if (changed && has_summary(all.at + read, all.n - read, summary_of(log)))
            *VEC_ADD(logs) = *log;
    if (changed && all.n) {
        if (read < all.n)
            VEC_SORT(all, by_number);
        VEC_SORT(logs, by_file);
        pack_str(out, (struct str){(const char *)all.at, all.n * sizeof *all.at});
        VEC_EACH (log, logs)
            pack_log(out, log);
    }
    free(all.at);
    free(logs.at);
    return changed;
}

void bookmark_set_release(struct bookmark_set *set)
{
    free(set->old_logs.at);
    free(set->old.at);
    free(set->unchanged);
    free(set->read.at);
    free(set->read_logs.at);
    arena_release(&set->strings);
}
