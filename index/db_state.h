/* db_state.h - what db.c, which has the file and its transactions, shares with db_records.c. */
#ifndef LOGQ_DB_STATE_H
#define LOGQ_DB_STATE_H

#include <lmdb.h>
#include <pthread.h>
#include <stdatomic.h>

#include "index/db.h"
#include "index/gate.h"

/* Sorts before every other key. Holds the format's version, then the count of the other records and the sum of their
 * checksums. Every later format must keep the version here. */
#define HEADER_KEY STR("\x01logq")

/* The parts of the map that were read, and that count as its memory. */
struct touched {
    uint8_t parts[8192]; /* a bit each, by address */
    size_t count;
    const char *lowest, *highest;
};

struct db {
    struct db *whole; /* itself, or the one that it is a snapshot of */
    MDB_txn *txn;
    MDB_dbi dbi;
    _Atomic uint64_t checked[64]; /* large records that were found intact: many misses have the same neighbours */
    pthread_mutex_t lock;         /* a write transaction's cursors are not for several threads */

    /* The rest is set in the whole only. */
    char *dir;
    int folder; /* -1 for an index in memory */
    struct gate gate;
    bool writes;
    int format;
    MDB_env *env;
    uint64_t records, sum;
    size_t uncommitted, commit_bytes;
    VEC(struct db *) snapshots;
    pthread_rwlock_t renewing; /* held shared while a snapshot is read */
    atomic_bool failed;
    struct error failure;
    struct touched touched; /* under `lock` */
};

extern _Thread_local volatile bool db_in_lmdb;
/* LMDB trusts its pages, so a damaged one can send it anywhere. */
#define IN_LMDB(call)                                                                                                  \
    __extension__({                                                                                                    \
        db_in_lmdb = true;                                                                                             \
        int result_ = call;                                                                                            \
        db_in_lmdb = false;                                                                                            \
        result_;                                                                                                       \
    })

/* db_records.c */
/* Takes LMDB's result, or an errno. */
bool db_succeeded(struct db *db, int rc, const char *doing);
void db_put_header(struct db *db);

#endif
