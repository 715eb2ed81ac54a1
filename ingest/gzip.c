#include "ingest/gzip.h"

#ifdef HAVE_ISAL

#include <isa-l/igzip_lib.h>

/* isal_inflate() forgets a header that comes in two parts, so the header is read apart. */
struct gzip {
    struct inflate_state state;
    struct isal_gzip_header header;
    bool in_header;
};

struct gzip *gzip_new(void)
{
    struct gzip *gzip = xrealloc(NULL, sizeof *gzip);
    gzip_restart(gzip);
    return gzip;
}

void gzip_free(struct gzip *gzip)
{
    free(gzip);
}

void gzip_restart(struct gzip *gzip)
{
    isal_inflate_init(&gzip->state);
    gzip->header = (struct isal_gzip_header){0};
    gzip->in_header = true;
}

static const char *fault_of(int code)
{
    if (code == ISAL_INCORRECT_CHECKSUM)
        return "incorrect data check";
    return code == ISAL_INVALID_WRAPPER || code == ISAL_UNSUPPORTED_METHOD ? "incorrect header check" : "invalid block";
}

struct decoded gzip_step(struct gzip *gzip, struct str *in, char *into, size_t size)
{
    struct inflate_state *state = &gzip->state;
    state->next_in = (uint8_t *)in->p;
    state->avail_in = (uint32_t)in->n;
    state->next_out = (uint8_t *)into;
    state->avail_out = (uint32_t)size;
    int code = gzip->in_header ? isal_read_gzip_header(state, &gzip->header) : ISAL_DECOMP_OK;
    if (code == ISAL_DECOMP_OK) {
        gzip->in_header = false;
        state->crc_flag = ISAL_GZIP_NO_HDR_VER;
        code = isal_inflate(state);
    }
    *in = str_from(*in, in->n - state->avail_in);
    return (struct decoded){.size = size - state->avail_out,
                            .complete = state->block_state == ISAL_BLOCK_FINISH,
                            .broken = code < 0 ? fault_of(code) : NULL};
}

#else

#include <zlib.h>

struct gzip {
    z_stream state;
};

struct gzip *gzip_new(void)
{
    enum { GZIP_WINDOW = 15 + 16 };
    struct gzip *gzip = xcalloc(1, sizeof *gzip);
    if (inflateInit2(&gzip->state, GZIP_WINDOW) != Z_OK)
        out_of_memory();
    return gzip;
}

void gzip_free(struct gzip *gzip)
{
    if (gzip)
        inflateEnd(&gzip->state);
    free(gzip);
}

void gzip_restart(struct gzip *gzip)
{
    inflateReset(&gzip->state);
}

struct decoded gzip_step(struct gzip *gzip, struct str *in, char *into, size_t size)
{
    z_stream *state = &gzip->state;
    state->next_in = (Bytef *)in->p;
    state->avail_in = (uInt)in->n;
    state->next_out = (Bytef *)into;
    state->avail_out = (uInt)size;
    int code = inflate(state, Z_NO_FLUSH);
    *in = str_from(*in, in->n - state->avail_in);
    struct decoded decoded = {.size = size - state->avail_out, .complete = code == Z_STREAM_END};
    if (code != Z_OK && code != Z_STREAM_END && code != Z_BUF_ERROR)
        decoded.broken = state->msg ? state->msg : zError(code);
    return decoded;
}

#endif
