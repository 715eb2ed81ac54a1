/* pipeline.h - the inside of an ingest: one thread finds files, and workers, who share only the queue, read them. */
#ifndef LOGQ_PIPELINE_H
#define LOGQ_PIPELINE_H

#include <pthread.h>

#include "core/parallel.h"
#include "ingest/bookmark.h"
#include "ingest/ingest.h"
#include "ingest/lines.h"
#include "ingest/walk.h"

/* A file to read. Its pieces share it, and the last of them to finish frees it. */
struct file {
    struct origin origin;
    struct folder_handle *folder; /* NULL: it was named, not found */
    int fd;                       /* -1 until a worker opens it */
    uint64_t identity;            /* 0: it gets no bookmark */
    uid_t uid;
    bool regular; /* so its size is known, and it can be read at any place */
    struct bookmark old, now;
    const struct format *format; /* of its pieces, or the one that the caller gave */
    struct buf head;             /* for its pieces */
    atomic_int unfinished;       /* tasks */
    atomic_int named_problems;
    atomic_bool failed;
    char path[];
};

struct task {
    struct file *file;
    int64_t start, end; /* a piece; with `end` 0, the file as a whole */
    int64_t clock;
};

struct reading_thread {
    struct ingest *ingest;
    struct matcher *matcher;
    struct lines lines;
    struct batch batch;
    bool has_batch;
    struct buf bookmarks; /* identities and packed bookmarks */
    struct ingest_summary summary;
};

struct owner_info {
    bool ordinary;
    struct str name;
};

struct ingest {
    const struct ingest_options *options;
    uint64_t rules_hash, identity_seed;
    bool has_bookmarks; /* else the walk need not ask whether a file has changed */
    int64_t too_old;    /* a file last changed before this holds nothing that the index would keep */
    uid_t caller;
    struct reading_thread own, *workers;
    struct crew crew; /* `own` is the caller's thread */
    size_t worker_count, started;
    struct ingest_summary summary;

    size_t root_length; /* of the folder being walked */
    int64_t last_progress;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t has_work, has_room;
    VEC(struct task) tasks;
    size_t busy;
    bool closing;
    struct names uids;
    VEC(struct owner_info) owners;
    struct arena strings;
    size_t files_done;
    _Atomic int64_t bytes_done;
    struct names followed, jobless; /* names of files: that a report named; that were given, and name no job */
    VEC(struct shard) shards;       /* of the bundles read */
    bool foreign_rules;             /* a bundle was made under other rules */
};

/* queue.c */
void queue_add(struct ingest *ingest, struct task task, bool may_wait);
/* Waits until all is read and the workers have ended. */
void queue_drain(struct ingest *ingest);

/* read_file.c */
struct file *file_new(struct str path, const struct origin *origin);
/* Returns false if its file could not be read whole. */
bool read_task(struct reading_thread *thread, struct task task);
struct batch *batch_of(struct reading_thread *thread);

/* pieces.c */
/* Queues the file's bytes from `start` on as pieces that begin at lines. */
void pieces_queue(struct ingest *ingest, struct file *file, int64_t start, int64_t clock);
int64_t lines_before(int fd, int64_t offset);
enum { PIECE_SIZE = 4 << 20 };

/* ingest.c */
/* Takes what is known of the file from its open descriptor's status, so that nobody can swap it in between. */
void file_describe(struct ingest *ingest, struct file *file, const struct stat *about);
void report_problem(struct ingest *ingest, struct str path, int64_t line, const char *why);

#endif
