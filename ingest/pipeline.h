/* pipeline.h - the inside of an ingest. Workers take tasks from one queue: to list a folder, to read some of its files,
 * or to read a piece of a large log. The caller's thread waits, and commits what they have read. */
#ifndef LOGQ_PIPELINE_H
#define LOGQ_PIPELINE_H

#include "core/parallel.h"
#include "ingest/bookmark.h"
#include "ingest/ingest.h"
#include "ingest/lines.h"
#include "ingest/owners.h"

/* An open folder, or with `fd` -1 a file that was named, with its bookmarks. The last holder frees it. */
struct folder {
    int fd;
    atomic_int holders;
    struct folder *parent; /* held */
    dev_t device;
    ino_t inode;
    int depth;
    struct buf path;
    size_t root_length; /* of the part of the path that was named */

    struct bookmark_place place;
    struct bookmark_set bookmarks;
    struct folder *before, *after; /* among the open ones */

    struct buf names;     /* of its files, each followed by a NUL */
    VEC(uint32_t) listed; /* places in `names` */
};

/* A file to read. Its pieces share it, and the last of them to finish frees it. */
struct file {
    struct origin origin;
    struct folder *folder; /* held; NULL if it gets no bookmark */
    struct file *whole;    /* held: the file that this is the unpacked text of, or NULL */
    int fd;
    uid_t uid;
    bool found;    /* in a folder or by a pattern: nobody has asked for this very file */
    bool followed; /* another output has led to it */
    bool waits;    /* its last line is unfinished, and was not read */
    bool regular;  /* so its size is known, and it can be read at any place */
    int64_t size;
    struct bookmark old, now;
    struct buf cut_facts; /* for `now` */

    const struct format *format; /* of its pieces, or the one that the caller gave */
    const struct sink *watcher;  /* or NULL */
    struct buf head;             /* for its pieces */
    VEC(struct piece_end) pieces;
    size_t pieces_done; /* the first so many; under the ingest's lock */

    atomic_int holders;
    atomic_int named_problems;
    atomic_bool failed, told_of_future;
    char path[];
};

struct piece_end {
    int64_t offset, clock;
    bool done;
};

/* Some lines of a file, which can be read without the rest. */
struct piece {
    int64_t start, end;
    size_t number;
    int64_t clock;        /* the stamp before it, as far as that matters */
    struct buf text;      /* of a stream, which cannot be read again */
    int64_t lines_before; /* the same */
};

/* In the order in which they are taken. */
enum task_kind { TASK_PIECE, TASK_PATH, TASK_LOGS, TASK_FOLDER, TASK_OUTPUTS, TASK_KINDS };

struct task {
    enum task_kind kind;
    struct file *file; /* TASK_PIECE; with an empty piece, the whole file */
    struct piece piece;
    struct folder *folder; /* held: the one with the files, or the parent */
    size_t from, to;       /* in its `listed` */
    char *name;            /* of a path or a folder */
    size_t fixed;          /* of a path that a pattern found: the length of the part before the first wildcard */
    bool by_pattern;
};

struct task_queue {
    VEC(struct task) all;
    size_t next;
    size_t files; /* in the tasks that wait */
};

struct reading_thread {
    struct ingest *ingest;
    struct matcher *matcher;
    struct lines lines;
    struct db *snapshot;
    struct owner_info owner; /* of the last file */
    int slow_calls;          /* to the file system, in a row */
    struct buf path;
    struct ingest_summary summary;

    pthread_mutex_t lock; /* held while the batch is added to */
    struct batch batch;

    _Atomic int64_t bytes_done; /* these two are read by the caller's thread */
    atomic_size_t files_done;
    char apart[CACHE_APART];
};

/* A folder's bookmarks, which wait for the facts to be committed. */
struct packed_bookmarks {
    struct bookmark_place place;
    struct buf value;
};

struct ingest {
    const struct ingest_options *options;
    uint64_t how;      /* a hash of what decides which facts a file gives */
    uint64_t seed;     /* of the bookmarks' places: one file may be read for several nodes, jobs or clusters */
    int64_t too_old;   /* a file last changed before this holds nothing that the index would keep */
    struct stat avoid; /* the index's own folder */
    struct owners owners;
    struct ingest_summary summary;

    struct reading_thread own, *workers; /* `own` is the caller's thread */
    size_t cores, most_workers;
    struct crew crew;
    atomic_bool foreign_rules; /* a bundle was made under other rules */
    struct buf own_name;       /* what dumps call the run's cluster, once that is settled */

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t has_work, is_idle;
    struct task_queue queues[TASK_KINDS];
    size_t started, wanted, waiting, busy; /* workers */
    bool closing;
    struct folder *open_folders;
    size_t open_count;
    VEC(struct packed_bookmarks) finished;
    struct names places_met, roots_met;
    struct names followed, jobless; /* names of files: that a report named; that were given, and name no job */
    struct names claims;            /* to be `own_name`; a dump of several clusters claims the empty name */
    VEC(struct shard) shards;       /* of the bundles read */
};

/* queue.c */
void queue_add(struct ingest *ingest, const struct task *task);
/* Whether more pieces wait than the workers will take soon. */
bool queue_is_full(struct ingest *ingest);
/* Waits until all is read, but no longer than `span`. Returns whether it is; the workers have then ended. */
bool queue_wait(struct ingest *ingest, int64_t span);
/* Brackets a call to the file system. Where those are slow, more workers are started, so that many wait at once. */
int64_t queue_call_begins(void);
void queue_call_ended(struct reading_thread *thread, int64_t began);

/* walk.c: it follows no symbolic link, and opens a file relative to its open folder, so that nobody can swap a link in.
 */
void walk_path(struct reading_thread *thread, const struct task *task);
void walk_folder(struct reading_thread *thread, const struct task *task);
void walk_files(struct reading_thread *thread, const struct task *task);
/* Opens a regular file of the folder for reading and fills `about`. Returns -1 with errno set; ENOENT if it is gone or
 * has become something else. */
int walk_open_file(int folder, const char *name, struct stat *about);

/* folder.c */
/* Takes over `fd`. */
struct folder *folder_new(struct reading_thread *thread, int fd, struct folder *parent, struct bookmark_place place);
struct folder *folder_hold(struct folder *folder);
/* Accepts NULL. */
void folder_drop(struct ingest *ingest, struct folder *folder);
/* Moves the bookmarks so far to `finished`. With the lock held. */
void folders_pack_open(struct ingest *ingest);

/* file.c */
struct file *file_new(struct str path, const struct origin *origin);
/* Takes what is known of the file from its open descriptor's status, so that nobody can swap it in between. */
void file_describe(struct reading_thread *thread, struct file *file, const struct stat *about);
struct bookmark file_bookmark(struct reading_thread *thread, struct str name, const struct stat *about, bool found);
/* The last holder leaves its bookmark. Returns whether it has been read whole so far. */
bool file_drop(struct ingest *ingest, struct file *file);
void file_fail(struct reading_thread *thread, struct file *file, struct str path, const char *why);
/* Tells the caller; `line` is 0 for the file as a whole. */
void report_problem(struct ingest *ingest, struct str path, int64_t line, const char *why);

/* read_file.c: both drop the file. */
bool read_file(struct reading_thread *thread, struct file *file);
void read_piece(struct reading_thread *thread, struct file *file, struct piece *piece);

/* feed.c */
struct feeding {
    struct reading_thread *thread;
    struct file *file;
    const struct origin *origin;
    const struct format *format;
    struct str head;
    const struct piece *piece;
    bool plain; /* the text is the regular file's own bytes */
    struct reader reader;
};
/* Gives a reader `block`, and then what `lines` has left, if that is not NULL. */
void feed(struct feeding *feeding, struct str block, struct lines *lines);

/* pieces.c */
enum { PIECE_SIZE = 4 << 20 };
/* Queues the file's bytes from its bookmark on as pieces that begin at lines. */
void pieces_queue(struct ingest *ingest, struct file *file);
/* Notes that a piece is read, and moves the bookmark past all that are. */
void pieces_done(struct ingest *ingest, struct file *file, const struct piece *piece, int64_t clock);
/* Hands `block`, and what `lines` has left, to the workers as pieces of `file`, which it drops. */
void pieces_stream(struct reading_thread *thread, struct file *file, struct str block, struct lines *lines);
int64_t pieces_lines_before(int fd, int64_t offset);

/* own_name.c: all but own_name_claim() are for the caller's thread. */
void own_name_recall(struct ingest *in);
void own_name_claim(struct ingest *in, struct str name);
/* Whether dumps have named clusters, and a further one could still change what becomes of those names. */
bool own_name_is_open(struct ingest *in);
/* To batches that are about to be stored. */
void own_name_apply(struct ingest *in, struct batch *batches, size_t count);

/* bundles.c */
void bundles_read(struct reading_thread *thread, struct file *file, struct str path, struct lines *lines);
/* Shards may come over several runs, so the index remembers a set until it is complete. */
void bundles_report_missing(struct ingest *ingest);

#endif
