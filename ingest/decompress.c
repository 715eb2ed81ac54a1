/* decompress.c - gzip and zstd. libarchive checks no gzip checksum, and loses what precedes a cut. */
#include <zstd.h>

#include "ingest/gzip.h"
#include "ingest/stream.h"

struct decoder {
    struct stream stream;
    struct gzip *gzip; /* one of these two */
    ZSTD_DCtx *zstd;
    struct str in;
    struct decoded last;
    char input[64 * 1024];
};

static struct decoded step_gzip(struct decoder *d, char *into, size_t size)
{
    if (d->last.complete) { /* another member may follow, perhaps after padding */
        while (d->in.n && !d->in.p[0])
            d->in = str_from(d->in, 1);
        if (!d->in.n)
            return (struct decoded){.complete = true};
        gzip_restart(d->gzip);
    }
    return gzip_step(d->gzip, &d->in, into, size);
}

static struct decoded step_zstd(struct decoder *d, char *into, size_t size)
{
    if (d->last.complete && !d->in.n)
        return (struct decoded){.complete = true};
    ZSTD_inBuffer in = {d->in.p, d->in.n, 0};
    ZSTD_outBuffer out = {into, size, 0};
    size_t rc = ZSTD_decompressStream(d->zstd, &out, &in);
    d->in = str_from(d->in, in.pos);
    return (struct decoded){
        .size = out.pos, .complete = rc == 0, .broken = ZSTD_isError(rc) ? ZSTD_getErrorName(rc) : NULL};
}

static ssize_t read_decoded(struct stream *stream, char *into, size_t size)
{
    struct decoder *d = (struct decoder *)stream;
    while (!d->last.broken) {
        d->last = d->gzip ? step_gzip(d, into, size) : step_zstd(d, into, size);
        if (d->last.size)
            return (ssize_t)d->last.size;
        if (d->in.n || d->last.broken)
            continue;
        ssize_t got = stream_read(stream->below, d->input, sizeof d->input);
        if (got <= 0)
            return got < 0 || d->last.complete ? got : error_set(stream->err, "the compressed data is cut short");
        d->in = (struct str){d->input, (size_t)got};
    }
    return error_set(stream->err, "the compressed data is damaged (%s)", d->last.broken);
}

static void release(struct stream *stream)
{
    struct decoder *d = (struct decoder *)stream;
    gzip_free(d->gzip);
    ZSTD_freeDCtx(d->zstd);
}

struct stream *stream_decompress(struct stream *below, enum wrapping wrapping)
{
    struct decoder *d = xcalloc(1, sizeof *d);
    d->stream = (struct stream){read_decoded, release, below, below->err, {0}, 0, 0};
    d->in = STR("");
    if (wrapping == WRAP_GZIP)
        d->gzip = gzip_new();
    else if (!(d->zstd = ZSTD_createDCtx()))
        out_of_memory();
    return &d->stream;
}
