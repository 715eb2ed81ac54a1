#include "core/buf.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void buf_grow(struct buf *buf, size_t more)
{
    buf->room = MAX(buf->n + more + 64, buf->room + buf->room / 2);
    buf->p = xrealloc(buf->p, buf->room);
}

void buf_release(struct buf *buf)
{
    free(buf->p);
    *buf = (struct buf){0};
}

struct str buf_move(struct arena *arena, struct buf *buf)
{
    struct str copy = str_copy(arena, buf_str(buf));
    buf_release(buf);
    return copy;
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    for (size_t room = 128;;) {
        va_list copy;
        va_copy(copy, args);
        int n = vsnprintf(buf_space(buf, room), room, format, copy);
        va_end(copy);
        if (n < 0)
            return;
        if ((size_t)n < room) {
            buf->n += (size_t)n;
            return;
        }
        room = (size_t)n + 1;
    }
}

void buf_add_number(struct buf *buf, uint64_t value, size_t width)
{
    char digits[20];
    size_t n = 0;
    do
        digits[sizeof digits - ++n] = (char)('0' + value % 10);
    while ((value /= 10) > 0);
    for (; width > n; width--)
        buf_add_char(buf, '0');
    buf_add(buf, (struct str){digits + sizeof digits - n, n});
}

int buf_read(struct buf *buf, int fd, size_t limit)
{
    enum { STEP = 64 * 1024 };
    for (size_t total = 0; total <= limit;) {
        ssize_t n = read(fd, buf_space(buf, STEP), STEP);
        if (n < 0 && errno == EINTR)
            continue;
        if (n <= 0)
            return (int)n;
        buf->n += (size_t)n;
        total += (size_t)n;
    }
    errno = EFBIG;
    return -1;
}
