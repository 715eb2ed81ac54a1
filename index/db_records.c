/* db_records.c - reading and writing records, each with its checksum. */
#include <errno.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "index/db_state.h"

enum { CHECKSUM = 8 }; /* bytes after each value */

_Thread_local volatile bool db_in_lmdb;

bool db_is_to_blame(void)
{
    return db_in_lmdb;
}

void db_fail(struct db *db, const struct error *err)
{
    if (!atomic_exchange(&db->whole->failed, true))
        db->whole->failure = *err;
}

void db_damaged(struct db *db, const char *what)
{
    struct error err;
    error_word(&err, "%s: the index is damaged (%s); restore a backup, or move it away and ingest again",
               db->whole->dir, what);
    db_fail(db, &err);
}

bool db_has_failed(const struct db *db)
{
    return db->whole->failed;
}

int db_status(struct db *db, struct error *err)
{
    return db->whole->failed ? error_set(err, "%s", db->whole->failure.text) : 0;
}

bool db_succeeded(struct db *db, int rc, const char *doing)
{
    db = db->whole;
    struct error err;
    struct statvfs space;
    if (rc == 0)
        return true;
    if (rc == EIO && fstatvfs(db->folder, &space) == 0 && space.f_bavail < 4096)
        rc = ENOSPC; /* how LMDB reports a short write */
    if ((rc < 0 && rc != MDB_MAP_FULL) || rc == EINVAL || rc == EBADF) {
        db_damaged(db, mdb_strerror(rc));
        return false;
    }
    error_word(&err, "%s: cannot %s: %s%s", db->dir, doing, mdb_strerror(rc),
               rc == ENOMEM ? "; the index must fit within `ulimit -v`"
               : db->writes ? "; what was committed before is safe"
                            : "");
    db_fail(db, &err);
    return false;
}

static uint64_t checksum(struct str key, struct str value)
{
    return htole64(str_hash(value, str_hash(key, 0)));
}

static struct str str_of_val(MDB_val val)
{
    return (struct str){val.mv_data, val.mv_size};
}

static MDB_val val_of(struct str s)
{
    return (MDB_val){s.n, (void *)s.p};
}

/* Checks a stored record and strips its checksum. */
static bool intact(struct db *db, struct str key, struct str *value, uint64_t *sum)
{
    enum { LARGE_VALUE = 4096 };
    if (value->n >= CHECKSUM && value->n <= INT32_MAX && key.n <= 511) {
        value->n -= CHECKSUM;
        uint64_t mark = value->n > LARGE_VALUE ? str_hash(key, value->n + (uintptr_t)value->p) : 0;
        _Atomic uint64_t *checked = &db->checked[mark % ARRAY_LEN(db->checked)];
        bool known = mark && *checked == mark;
        db_in_lmdb = true;                                   /* the record is not yet known to lie in the map */
        uint64_t actual = known ? 0 : checksum(key, *value); /* first, so that a damaged length runs into MAP_GUARD */
        memcpy(sum, value->p + value->n, CHECKSUM);
        db_in_lmdb = false;
        if (known || *sum == actual) {
            if (mark)
                *checked = mark;
            return true;
        }
    }
    db_damaged(db, "a record fails its checksum");
    return false;
}

/* Gives the pages that were read back to the system's cache, so that a long history takes no more memory than a short
 * one. They stay valid. The value must be known to lie in the map. */
static void note_touched(struct db *db, struct str value)
{
    enum { PART = 64 << 10, MOST_PARTS = 1024 }; /* the kernel maps a part at a time */
    struct touched *t = &db->touched;
    pthread_mutex_lock(&db->lock);
    for (uintptr_t part = (uintptr_t)value.p / PART; part <= (uintptr_t)(value.p + value.n) / PART; part++) {
        uint8_t *bits = &t->parts[part / 8 % sizeof t->parts];
        t->count += !(*bits >> part % 8 & 1);
        *bits |= (uint8_t)(1 << part % 8);
    }
    t->lowest = t->lowest ? MIN(t->lowest, value.p) : value.p;
    t->highest = MAX(t->highest, value.p + value.n);
    if (t->count > MOST_PARTS) {
        const char *first = t->lowest - (uintptr_t)t->lowest % (uintptr_t)getpagesize();
        madvise((void *)first, (size_t)(t->highest - first), MADV_DONTNEED);
        *t = (struct touched){0};
    }
    pthread_mutex_unlock(&db->lock);
}

/* Gives MDB_NOTFOUND at either end, and also after a failure. */
static int step(struct db *db, MDB_cursor *cursor, MDB_cursor_op op, struct str *key, struct str *value, uint64_t *sum)
{
    MDB_val k = val_of(*key), v;
    pthread_mutex_lock(&db->lock);
    int rc = IN_LMDB(mdb_cursor_get(cursor, &k, &v, op));
    pthread_mutex_unlock(&db->lock);
    if (rc == MDB_NOTFOUND || !db_succeeded(db, rc, "read the index"))
        return MDB_NOTFOUND;
    *key = str_of_val(k);
    *value = str_of_val(v);
    if (!intact(db, *key, value, sum))
        return MDB_NOTFOUND;
    if (db == db->whole && !db->uncommitted) /* else the value may lie on the heap */
        note_touched(db, *value);
    return 0;
}

static MDB_cursor *cursor_open(struct db *db)
{
    MDB_cursor *cursor = NULL;
    pthread_mutex_lock(&db->lock);
    if (!db->whole->failed)
        db_succeeded(db, IN_LMDB(mdb_cursor_open(db->txn, db->dbi, &cursor)), "read the index");
    pthread_mutex_unlock(&db->lock);
    return cursor;
}

static void cursor_close(struct db *db, MDB_cursor *cursor)
{
    pthread_mutex_lock(&db->lock);
    mdb_cursor_close(cursor);
    pthread_mutex_unlock(&db->lock);
}

/* Finds the first record at or after `from`. A damaged key or branch would make the search pass a record by in
 * silence, so unless the key itself is found, the two records on either side of it are checked. */
static bool position(struct db *db, MDB_cursor *cursor, struct str from, struct str *key, struct str *value,
                     uint64_t *sum)
{
    *key = from;
    bool found = step(db, cursor, MDB_SET_RANGE, key, value, sum) == 0;
    if (db->whole->failed || (found && str_eq(*key, from)))
        return found;
    struct str before = {0}, ignored;
    bool has_before = step(db, cursor, found ? MDB_PREV : MDB_LAST, &before, &ignored, sum) == 0;
    if (!has_before || str_compare(before, from) >= 0 || (found && str_compare(*key, from) < 0))
        db_damaged(db, "its keys are out of order");
    return found && !db->whole->failed && step(db, cursor, MDB_NEXT, key, value, sum) == 0;
}

static bool seek(struct db *db, struct str from, struct str *key, struct str *value, uint64_t *sum)
{
    MDB_cursor *cursor = cursor_open(db);
    bool found = cursor && position(db, cursor, from, key, value, sum);
    cursor_close(db, cursor);
    return found;
}

static bool has_prefix(struct str key, struct str prefix)
{
    return str_eq(str_head(key, prefix.n), prefix);
}

bool db_seek(struct db *db, struct str prefix, struct str from, struct str *key, struct str *value)
{
    uint64_t sum;
    return seek(db, from, key, value, &sum) && has_prefix(*key, prefix);
}

bool db_get(struct db *db, struct str key, struct str *value)
{
    struct str found;
    if (db_seek(db, key, key, &found, value) && found.n == key.n)
        return true;
    *value = (struct str){0};
    return false;
}

void db_each(struct db *db, struct str prefix, struct str from,
             bool (*visit)(void *context, struct str key, struct str value), void *context)
{
    MDB_cursor *cursor = cursor_open(db);
    struct str key, value;
    uint64_t sum;
    bool more = cursor && position(db, cursor, from, &key, &value, &sum);
    while (more && has_prefix(key, prefix) && visit(context, key, value) && !db->whole->failed) {
        struct str before = key;
        more = step(db, cursor, MDB_NEXT, &key, &value, &sum) == 0;
        if (more && str_compare(before, key) >= 0) {
            db_damaged(db, "its keys are out of order");
            break;
        }
    }
    cursor_close(db, cursor);
}

static uint64_t fill_record(char *space, struct str key, struct str value)
{
    uint64_t sum = checksum(key, value);
    memcpy(mempcpy(space, value.p, value.n), &sum, CHECKSUM);
    return sum;
}

static uint64_t put_record(struct db *db, struct str key, struct str value)
{
    MDB_val k = val_of(key), v = {value.n + CHECKSUM, NULL};
    bool made = db_succeeded(db, IN_LMDB(mdb_put(db->txn, db->dbi, &k, &v, MDB_RESERVE)), "write the index");
    return made ? fill_record(v.mv_data, key, value) : 0;
}

void db_put_header(struct db *db)
{
    struct buf header = {0};
    pack_uint(&header, INDEX_FORMAT);
    pack_uint(&header, db->records);
    pack_uint(&header, db->sum);
    put_record(db, HEADER_KEY, buf_str(&header));
    buf_release(&header);
}

bool db_put(struct db *db, struct str key, struct str value)
{
    enum { PAGE_SHARE = 1024 }; /* a small record dirties a whole page, which its neighbours often share */
    MDB_val k = val_of(key);
    MDB_val v = {value.n + CHECKSUM, NULL};
    if (db->failed)
        return false;
    /* One search makes room for a new record, or finds the old one. */
    int rc = IN_LMDB(value.n ? mdb_put(db->txn, db->dbi, &k, &v, MDB_RESERVE | MDB_NOOVERWRITE)
                             : mdb_get(db->txn, db->dbi, &k, &v));
    bool exists = rc == (value.n ? MDB_KEYEXIST : 0);
    if (!exists && (rc == MDB_NOTFOUND || !db_succeeded(db, rc, "write the index")))
        return false;
    if (exists) {
        struct str old = str_of_val(v);
        uint64_t sum;
        if (!intact(db, key, &old, &sum) || str_eq(old, value))
            return false;
        db->records--;
        db->sum -= le64toh(sum);
        db->uncommitted += PAGE_SHARE;
        if (!value.n)
            db_succeeded(db, IN_LMDB(mdb_del(db->txn, db->dbi, &k, NULL)), "write the index");
    }
    if (value.n) {
        db->records++;
        db->sum += le64toh(exists ? put_record(db, key, value) : fill_record(v.mv_data, key, value));
        db->uncommitted += value.n + 2 * key.n + 64;
    }
    return true;
}

void db_delete_all(struct db *db, struct str prefix)
{
    struct buf copy = {0};
    for (struct str key, value; db_seek(db, prefix, prefix, &key, &value);) {
        copy.n = 0;
        buf_add(&copy, key);
        db_put(db, buf_str(&copy), STR(""));
    }
    buf_release(&copy);
}

bool db_is_full(const struct db *db)
{
    return db->uncommitted > db->commit_bytes;
}

size_t db_commit_size(const struct db *db)
{
    return db->commit_bytes;
}

size_t db_uncommitted(const struct db *db)
{
    return db->uncommitted;
}

struct tally {
    uint64_t records, sum;
};

static bool count_record(void *context, struct str key, struct str value)
{
    struct tally *tally = context;
    if (!str_eq(key, HEADER_KEY)) {
        tally->records++;
        tally->sum += le64toh(checksum(key, value));
    }
    return true;
}

size_t db_verify(struct db *db)
{
    struct tally tally = {0};
    db_each(db, STR(""), HEADER_KEY, count_record, &tally);
    if (tally.records != db->records || tally.sum != db->sum)
        db_damaged(db, "records are missing or stale");
    return tally.records;
}
