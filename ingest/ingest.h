/* ingest.h - files, folders and streams into the index or into a bundle, on all cores. */
#ifndef LOGQ_INGEST_H
#define LOGQ_INGEST_H

#include "index/bundle.h"
#include "index/store.h"
#include "ingest/reader.h"

/* Why a file was passed over. None of these is a failure. */
enum skip {
    SKIP_UNCHANGED,
    SKIP_EMPTY,
    SKIP_BINARY,
    SKIP_NO_JOB,
    SKIP_NOT_REGULAR,
    SKIP_VANISHED,
    SKIP_TOO_OLD,
    SKIP_UNREAD,
    SKIP_COUNT
};

struct ingest_summary {
    struct names formats;
    VEC(size_t) files; /* of each format */
    size_t skipped[SKIP_COUNT];
    size_t failures;  /* files that could not be read whole, and missing shards */
    size_t damaged;   /* records */
    size_t future;    /* stamps */
    size_t waiting;   /* logs whose last line is unfinished */
    size_t shortened; /* overlong lines that were cut, and huge outputs whose middle was left out */
    int64_t bytes;
    bool has_news; /* anything was read */
    struct commit_counts jobs;
};

struct ingest_options {
    struct store *store; /* NULL to make a bundle */
    const char *index_dir;
    struct ruleset *rules;
    const struct privacy *privacy; /* for a bundle */
    struct str cluster, node;
    struct job_id job;
    int64_t now; /* the time of what has none of its own: standard input */
    struct shard shard;
    bool threads_given; /* so no more are started on a slow file system */
    struct str trusted; /* comma-separated accounts whose files may be daemons' logs, besides the usual ones */
    /* Called one at a time, from any thread. `line` is 0 for the file as a whole. */
    void (*problem)(struct str path, int64_t line, const char *why);
    void (*progress)(size_t files, int64_t bytes); /* optional; a few times a second */
};

/* `options` must outlive it. */
struct ingest *ingest_new(const struct ingest_options *options);
/* After ingest_commit() or ingest_emit(). */
void ingest_free(struct ingest *ingest);

/* A file, a folder, or - for standard input. It may still be being read when this returns. */
void ingest_path(struct ingest *ingest, const char *path);
/* The same for what a shell pattern matches. Nobody has named those files, so they count as found in a folder. */
void ingest_pattern(struct ingest *ingest, const char *pattern);
/* Reads `fd` to its end now, as a file of that origin, and leaves it open. With `format` NULL, the content decides.
 * A `watcher`, if that is not NULL, sees the facts too. Returns false if it could not be read whole. */
bool ingest_fd(struct ingest *ingest, int fd, const struct origin *origin, const struct format *format,
               const struct sink *watcher);
void ingest_fact(struct ingest *ingest, const struct fact *fact);
/* Reports and counts a failure that the caller met. */
void ingest_failure(struct ingest *ingest, struct str what, const char *why);

/* Waits for the reading, then commits what was read, with the bookmarks, and saves. More may be read afterwards. */
void ingest_commit(struct ingest *ingest);
/* In place of that, writes it as a bundle. */
int ingest_emit(struct ingest *ingest, FILE *out, struct error *err);

/* Complete after either. */
const struct ingest_summary *ingest_summary(const struct ingest *ingest);

#endif
