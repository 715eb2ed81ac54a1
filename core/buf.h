/* buf.h - a growable byte buffer, and the packing of numbers and strings into one. */
#ifndef LOGQ_BUF_H
#define LOGQ_BUF_H

#include <endian.h>
#include <stdarg.h>

#include "core/str.h"

/* Zeroed is empty. Set `n` to 0 to reuse it. */
struct buf {
    char *p;
    size_t n, room;
};

void buf_grow(struct buf *buf, size_t more);
void buf_release(struct buf *buf);
/* Copies the contents into the arena, followed by a NUL, and releases the buffer. */
struct str buf_move(struct arena *arena, struct buf *buf);
void buf_printf(struct buf *buf, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buf_vprintf(struct buf *buf, const char *format, va_list args) __attribute__((format(printf, 2, 0)));
/* Appends the decimal digits of `value`, padded with zeros to `width`. */
void buf_add_number(struct buf *buf, uint64_t value, size_t width);
/* Appends the rest of a file. Returns -1 with errno set; EFBIG if it has over `limit` bytes. */
int buf_read(struct buf *buf, int fd, size_t limit);

/* Makes room for `more` bytes and gives the place for them; the caller advances `n`. */
static inline __attribute__((returns_nonnull)) char *buf_space(struct buf *buf, size_t more)
{
    if (buf->room - buf->n <= more)
        buf_grow(buf, more);
    if (!buf->p)
        __builtin_unreachable();
    return buf->p + buf->n;
}

static inline void buf_add(struct buf *buf, struct str s)
{
    if (s.n)
        memcpy(buf_space(buf, s.n), s.p, s.n);
    buf->n += s.n;
}

static inline void buf_add_char(struct buf *buf, char c)
{
    *buf_space(buf, 1) = c;
    buf->n++;
}

static inline struct str buf_str(const struct buf *buf)
{
    return (struct str){buf->p, buf->n};
}

/* The contents followed by a NUL. */
static inline const char *buf_text(struct buf *buf)
{
    *buf_space(buf, 1) = '\0';
    return buf->p;
}

/* Packed numbers are LEB128, signed ones zigzag first; a packed string is its length and its bytes. */

enum { PACKED_MAX = 10 };

/* For a run of numbers in space that was made once. Gives the end. */
static inline char *put_uint(char *out, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        *out++ = (char)(value | 0x80);
    *out++ = (char)value;
    return out;
}

/* The same without a branch on the length, for numbers whose size is hard to foresee. It may write four bytes. */
static inline char *put_varying(char *out, uint64_t value)
{
    if (value >> 28)
        return put_uint(out, value);
    uint32_t bytes = (uint32_t)value;
    unsigned more = (unsigned)(31 - __builtin_clz(bytes | 1)) * 37 >> 8; /* over 7 */
    bytes = (bytes & 0x3fff) | (bytes >> 14) << 16;
    bytes += bytes & 0x3f803f80;
    bytes = htole32(bytes | (0x808080 >> (24 - 8 * more)));
    memcpy(out, &bytes, sizeof bytes);
    return out + more + 1;
}

static inline uint64_t zigzag(int64_t value)
{
    return ((uint64_t)value << 1) ^ (value < 0 ? UINT64_MAX : 0);
}

static inline void pack_uint(struct buf *buf, uint64_t value)
{
    char *end = put_uint(buf_space(buf, PACKED_MAX), value);
    buf->n = (size_t)(end - buf->p);
}

static inline void pack_int(struct buf *buf, int64_t value)
{
    pack_uint(buf, zigzag(value));
}

static inline void pack_str(struct buf *buf, struct str s)
{
    char *at = put_uint(buf_space(buf, PACKED_MAX + s.n), s.n);
    buf->n = (size_t)(at - buf->p) + s.n;
    bytes_copy(at, s.p, s.n);
}

/* Reading past the end gives zeros and sets `bad`, so a decoder checks once, when it is done. */
struct unpack {
    const unsigned char *at, *end;
    bool bad;
};

static inline struct unpack unpack_of(struct str s)
{
    const unsigned char *at = (const unsigned char *)(s.p ? s.p : "");
    return (struct unpack){at, at + s.n, false};
}

static inline bool unpack_more(const struct unpack *in)
{
    return in->at < in->end && !in->bad;
}

/* Up to four bytes without a branch on the length: put_varying() backwards. */
static inline __attribute__((always_inline)) uint64_t unpack_varying(struct unpack *in)
{
    uint32_t bytes;
    if (in->end - in->at >= (ptrdiff_t)sizeof bytes) {
        memcpy(&bytes, in->at, sizeof bytes);
        bytes = le32toh(bytes);
        uint32_t last = ~bytes & 0x80808080;
        if (last) {
            in->at += __builtin_ctz(last) / 8 + 1;
            bytes &= (last ^ (last - 1)) & 0x7f7f7f7f;
            bytes -= (bytes & 0x7f007f00) >> 1;
            return (bytes & 0x3fff) | (bytes >> 16) << 14;
        }
    }
    uint64_t value = 0;
    for (unsigned shift = 0; in->at < in->end && shift < 64; shift += 7) {
        unsigned char byte = *in->at++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    in->bad = true;
    return 0;
}

static inline uint64_t unpack_uint(struct unpack *in)
{
    if (__builtin_expect(in->at < in->end && *in->at < 0x80, 1))
        return *in->at++;
    if (in->end - in->at < 2 || in->at[1] >= 0x80)
        return unpack_varying(in);
    in->at += 2;
    return (uint64_t)(in->at[-2] & 0x7f) | (uint64_t)in->at[-1] << 7;
}

static inline int64_t unzigzag(uint64_t value)
{
    return (int64_t)((value >> 1) ^ (0 - (value & 1)));
}

static inline int64_t unpack_int(struct unpack *in)
{
    return unzigzag(unpack_uint(in));
}

static inline struct str unpack_str(struct unpack *in)
{
    uint64_t n = unpack_uint(in);
    if (n > (uint64_t)(in->end - in->at)) {
        in->bad = true;
        n = 0;
    }
    struct str s = {(const char *)in->at, n};
    in->at += n;
    return s;
}

#endif
