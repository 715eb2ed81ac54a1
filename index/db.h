/* db.h - LMDB behind a gate, with a checksum on every record. No other file sees LMDB.
 *
 * A failure is sticky: after one, reads find nothing and writes do nothing, and db_status() tells what happened. */
#ifndef LOGQ_DB_H
#define LOGQ_DB_H

#include "core/buf.h"
#include "core/error.h"

/* docs/index-format.md says which changes raise it. */
enum { INDEX_FORMAT = 2 };

enum db_mode {
    DB_READ,   /* holds off commits until it is closed, so close it before printing */
    DB_WRITE,  /* waits for any other writer */
    DB_CREATE, /* the same, and makes the index if there is none */
    DB_MEMORY, /* a new index of this process alone, which is never on a disk */
};

/* Returns NULL with `err` filled. `waiting`, if not NULL, is called once if another writer must be waited for. */
struct db *db_open(const char *dir, enum db_mode mode, void (*waiting)(const char *dir), struct error *err);
/* Drops what is not committed. Accepts NULL, and a snapshot. */
void db_close(struct db *db);
/* What was last committed, for one other thread to read while this one writes. It shares the failures of `db`. That
 * thread reads between db_hold() and db_let_go() only, and sees each new commit at the next hold. On anything but a
 * snapshot, those two do nothing. */
struct db *db_snapshot(struct db *db);
void db_hold(struct db *db);
void db_let_go(struct db *db);

/* Leaves or removes a mark that needs no commit, and so outlasts a kill. Returns whether it was there. */
bool db_mark_unfinished(struct db *db, bool unfinished);
int db_format(const struct db *db);
bool db_exists(const char *dir);
/* The name of the shared file system that `path`, or its nearest existing parent, is on; NULL for a local one. */
const char *db_remote_filesystem(const char *path);

/* 0, or -1 with `err` filled. */
int db_status(struct db *db, struct error *err);
bool db_has_failed(const struct db *db);
/* Records that something stored makes no sense. */
void db_damaged(struct db *db, const char *what);
void db_fail(struct db *db, const struct error *err);

/* Keys and values point into the index and hold until the next write. Threads may read together while none writes. */
bool db_get(struct db *db, struct str key, struct str *value);
/* The first record at or after `from` whose key starts with `prefix`. */
bool db_seek(struct db *db, struct str prefix, struct str from, struct str *key, struct str *value);
/* Visits those records in order, until `visit` returns false. It must not write. */
void db_each(struct db *db, struct str prefix, struct str from,
             bool (*visit)(void *context, struct str key, struct str value), void *context);

/* An empty value deletes. Returns whether that changed anything. */
bool db_put(struct db *db, struct str key, struct str value);
void db_delete_all(struct db *db, struct str prefix);
/* Whether so much is uncommitted that it is time to commit. */
bool db_is_full(const struct db *db);
size_t db_commit_size(const struct db *db);
size_t db_uncommitted(const struct db *db);
void db_commit(struct db *db);

/* Reads every record and compares their count and checksums with the stored totals. Gives the count. */
size_t db_verify(struct db *db);
int64_t db_file_size(struct db *db);
/* An unnamed file in the index's folder, or with NULL in the system's folder for such; or -1. */
int db_scratch_file(struct db *db);
/* Writes a compacted copy of what is committed as a new index in `dir`. */
void db_copy(struct db *db, const char *dir);
/* Replaces the file by a compacted copy, which holds no trace of deleted records. Only close may follow. */
void db_compact(struct db *db);

/* Whether this thread is inside LMDB, or at a record that is not checked yet. Only then can a crash come from a damaged
 * index. Safe in a signal handler. */
bool db_is_to_blame(void);

#endif
