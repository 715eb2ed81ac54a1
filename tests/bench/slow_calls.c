/* slow_calls.c - a library to preload, with which each open and stat of a path takes a millisecond, as on a busy NFS or
 * Lustre. */
#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static void wait_for_server(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

int openat64(int folder, const char *path, int flags, ...)
{
    va_list more;
    va_start(more, flags);
    mode_t mode = flags & O_CREAT ? va_arg(more, mode_t) : 0;
    va_end(more);
    if (!(flags & O_CREAT)) /* the index is on a local disk */
        wait_for_server();
    return (int)syscall(SYS_openat, folder, path, flags, mode);
}

int fstatat64(int folder, const char *path, struct stat64 *about, int flags)
{
    wait_for_server();
    return (int)syscall(SYS_newfstatat, folder, path, about, flags);
}

int fstat64(int fd, struct stat64 *about)
{
    wait_for_server();
    return (int)syscall(SYS_fstat, fd, about);
}
