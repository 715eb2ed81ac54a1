/* bundles.c - bundles among the files of an ingest, and the shards that they are. */
#include <errno.h>

#include "ingest/pipeline.h"

static void note_shard(void *context, struct shard shard, bool other_rules)
{
    struct ingest *in = ((struct reading_thread *)context)->ingest;
    if (other_rules)
        in->foreign_rules = true;
    pthread_mutex_lock(&in->lock);
    if (shard.count > 0)
        *VEC_ADD(in->shards) = shard;
    pthread_mutex_unlock(&in->lock);
}

static void add_fact(void *context, const struct fact *fact)
{
    struct reading_thread *thread = context;
    pthread_mutex_lock(&thread->lock);
    batch_add(&thread->batch, fact);
    pthread_mutex_unlock(&thread->lock);
}

/* A bundle is read twice, to check it and to take it, and may come from a pipe. */
static FILE *copy_of(struct reading_thread *thread, struct lines *lines)
{
    struct store *store = thread->ingest->options->store;
    FILE *copy = fdopen(db_scratch_file(store ? store_db(store) : NULL), "w+");
    struct buf *buf = &lines->buf;
    for (ssize_t got = (ssize_t)buf->n; copy && got > 0; got = stream_read(lines->stream, buf->p, buf->room)) {
        fwrite(buf->p, 1, (size_t)got, copy);
        thread->bytes_done += got;
    }
    lines->failed = false;
    return copy;
}

void bundles_read(struct reading_thread *thread, struct file *file, struct str path, struct lines *lines)
{
    struct ingest *in = thread->ingest;
    if (file->origin.owner) { /* no failure, or any user could fail the nightly run */
        thread->summary.skipped[SKIP_BINARY]++;
        report_problem(in, path, 0, "another user's bundle is read only if you name it");
        return;
    }
    FILE *copy = copy_of(thread, lines);
    struct bundle_sink sink = {.facts = {add_fact, thread},
                               .shard = note_shard,
                               .context = thread,
                               .rules = in->options->rules,
                               .cluster = in->options->cluster};
    struct error err;
    if (!copy || fflush(copy) != 0 || ferror(copy) || fseeko(copy, 0, SEEK_SET) != 0)
        file_fail(thread, file, path, strerror(errno));
    else if (bundle_read(copy, &sink, &err) < 0)
        file_fail(thread, file, path, err.text);
    else
        ++*NAMES_SLOT(&thread->summary.formats, thread->summary.files, STR("bundle"));
    if (copy)
        fclose(copy);
}

static int by_shard(const void *left, const void *right)
{
    const struct shard *a = left, *b = right;
    return a->count != b->count ? COMPARE(a->count, b->count) : COMPARE(a->number, b->number);
}

void bundles_report_missing(struct ingest *ingest)
{
    struct store *store = ingest->options->store;
    struct buf note = {0}, seen = {0}, missing = {0};
    VEC_SORT(ingest->shards, by_shard);
    for (size_t i = 0; store && i < ingest->shards.n;) {
        int64_t count = ingest->shards.at[i].count;
        note.n = seen.n = missing.n = 0;
        buf_printf(&note, "shards:%lld", (long long)count);
        struct str before = store_note(store, buf_str(&note));
        for (int64_t number = 1; number <= MIN(count, SHARDS_MAX); number++) {
            bool here = number <= (int64_t)before.n && before.p[number - 1] == 'y';
            for (; i < ingest->shards.n && ingest->shards.at[i].count == count && ingest->shards.at[i].number <= number;
                 i++)
                here = true;
            buf_add_char(&seen, here ? 'y' : 'n');
            if (!here && missing.n < 200)
                buf_printf(&missing, "%s%lld", missing.n ? "," : "", (long long)number);
        }
        while (i < ingest->shards.n && ingest->shards.at[i].count == count)
            i++;
        store_set_note(store, buf_str(&note), missing.n ? buf_str(&seen) : STR(""));
        if (missing.n) {
            struct error err;
            error_word(&err, "of %lld shards, these are missing: %s", (long long)count, buf_text(&missing));
            file_fail(&ingest->own, NULL, STR("bundles"), err.text);
        }
    }
    ingest->shards.n = 0;
    buf_release(&note);
    buf_release(&seen);
    buf_release(&missing);
}
