/* fetch.h - reads users' files in a child that has only their rights, and that can be left behind on a hung mount. */
#ifndef LOGQ_FETCH_H
#define LOGQ_FETCH_H

#include <sys/types.h>

#include "core/buf.h"

enum { FETCH_HEAD = 64 << 10, FETCH_TAIL = 512 << 10, FETCH_END = 32 << 10 };

struct account {
    uid_t uid;
    gid_t gid;
    struct str name, home; /* empty if the system does not know the uid */
};

/* Its texts end in NUL. */
struct fetch_request {
    struct str path;
    struct str name_in_folder; /* if `path` turns out to be a folder */
    bool end_only;
};

struct fetched_file {
    int64_t problem; /* an errno; EACCES also for another user's file, and ENOENT for one that is not regular */
    int64_t size, mtime;
    int64_t head, tail; /* the bytes that were read of each end; `head` may be 0 */
    int64_t in_folder;
};

/* Zeroed is not started. */
struct fetcher {
    pid_t child;
    int pipe;
};

/* Starts to read the files in their order. Root's files are read as nobody. Unless we are root,
 * `owner` must be ourselves. No other thread may be running. Returns -1 with errno set. */
int fetcher_request(struct fetcher *fetcher, const struct account *owner, const struct fetch_request *requests,
                    size_t count);
/* Gives the next file, with its head and then its tail in `bytes`. Returns -1 with errno set, to ETIMEDOUT if it hangs;
 * only fetcher_stop() may follow. */
int fetcher_next(struct fetcher *fetcher, int64_t timeout, struct fetched_file *file, struct buf *bytes);
void fetcher_stop(struct fetcher *fetcher);

#endif
