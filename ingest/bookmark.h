/* bookmark.h - how far files have been read. A bookmark only saves time: reading a file again changes no answer.
 *
 * The bookmarks of one folder are kept together, so one look-up serves all its files, and a file's goes with it. */
#ifndef LOGQ_BOOKMARK_H
#define LOGQ_BOOKMARK_H

#include <pthread.h>
#include <stdatomic.h>
#include <sys/stat.h>

#include "core/buf.h"

/* The first four are hashes. */
struct bookmark {
    uint32_t file;
    uint32_t state; /* of its size, its time and `how`; 0 if it must be looked at again */
    uint32_t how;   /* of its name and of all else that decides what is read from it */

    /* Where a later run goes on, in a log that grows. */
    uint32_t content; /* of its first bytes and of those before `offset` */
    int64_t offset;
    int64_t clock; /* its last stamp */

    /* A last line without its end was read, when the file had this size and these bytes. */
    int64_t cut_size;
    uint32_t cut_content;
    struct str cut_facts; /* see last_line.h */
};

/* The bookmark of a file that is yet to be read. */
struct bookmark bookmark_of(const struct stat *about, struct str name, uint64_t how);
/* Whether the open file, of that size, still begins with what was read of it. */
bool bookmark_resumes(const struct bookmark *old, const struct bookmark *now, int fd, int64_t size);
/* Whether its last line has grown since it was read. */
bool bookmark_line_has_grown(const struct bookmark *old, int fd, int64_t size);
uint32_t bookmark_content(int fd, int64_t offset);

/* Any thread may use a set. */
struct bookmark_set {
    VEC(struct bookmark) old_logs; /* by `file`: those with more than a state */
    VEC(uint64_t) old;             /* `file` and `state` of all, in order */
    atomic_bool *unchanged;        /* beside `old` */

    pthread_mutex_t lock; /* for what follows */
    VEC(uint64_t) read;
    VEC(struct bookmark) read_logs;
    struct arena strings;
};

/* `stored` is what bookmark_set_pack() made, or empty. */
void bookmark_set_load(struct bookmark_set *set, struct str stored);
/* Whether the file is as it was when it was read. Its bookmark then stays. */
bool bookmark_set_has(struct bookmark_set *set, const struct bookmark *now);
/* Fills in the file's old bookmark. False if it has none. */
bool bookmark_set_find(const struct bookmark_set *set, uint32_t file, struct bookmark *old);
void bookmark_set_add(struct bookmark_set *set, const struct bookmark *bookmark);
/* Once `all_met`, the files that were not met are gone, and are left out. Returns false if nothing has changed. */
bool bookmark_set_pack(struct bookmark_set *set, bool all_met, struct buf *out);
void bookmark_set_release(struct bookmark_set *set);

#endif
