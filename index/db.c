#include "index/db.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <lmdb.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "index/gate.h"

#define DATA "data.mdb"
#define NEXT "data.new"

enum {
    CHECKSUM = 8,             /* bytes after each value */
    COMMIT_BYTES = 24 << 20,  /* uncommitted pages are heap */
    MAP_HEADROOM = 192 << 20, /* over the used part: far more than one commit adds */
    MAP_GUARD = 128 << 10,    /* past the file's end: a damaged length faults there, before it reaches other memory */
};

/* Sorts before every other key. Holds the format's version, then the count of the other records and the sum of their
 * checksums. Every later format must keep the version here. */
#define HEADER_KEY STR("\x01logq")

struct db {
    char *dir;
    int folder;
    struct gate gate;
    bool writes;
    MDB_env *env;
    MDB_txn *txn;
    MDB_dbi dbi;
    _Atomic uint64_t checked[64]; /* large records that were found intact: many misses have the same neighbours */
    uint64_t records, sum;
    size_t uncommitted, commit_bytes;
    pthread_mutex_t lock; /* a write transaction's cursors are not for several threads */
    atomic_bool failed;
    struct error failure;
};

static atomic_int maps_open;

static _Thread_local volatile bool in_lmdb;

/* LMDB trusts its pages, so a damaged one can send it anywhere. */
#define IN_LMDB(call)                                                                                                  \
    __extension__({                                                                                                    \
        in_lmdb = true;                                                                                                \
        int result_ = call;                                                                                            \
        in_lmdb = false;                                                                                               \
        result_;                                                                                                       \
    })

bool db_is_to_blame(void)
{
    return in_lmdb;
}

bool db_any_open(void)
{
    return maps_open > 0;
}

void db_fail(struct db *db, const struct error *err)
{
    if (!atomic_exchange(&db->failed, true))
        db->failure = *err;
}

void db_damaged(struct db *db, const char *what)
{
    struct error err;
    error_word(&err, "%s: the index is damaged (%s); restore a backup, or move it away and ingest again", db->dir,
               what);
    db_fail(db, &err);
}

int db_status(struct db *db, struct error *err)
{
    return db->failed ? error_set(err, "%s", db->failure.text) : 0;
}

/* Takes LMDB's result, or an errno. */
static bool succeeded(struct db *db, int rc, const char *doing)
{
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
        in_lmdb = true;                                      /* the record is not yet known to lie in the map */
        uint64_t actual = known ? 0 : checksum(key, *value); /* first, so that a damaged length runs into MAP_GUARD */
        memcpy(sum, value->p + value->n, CHECKSUM);
        in_lmdb = false;
        if (known || *sum == actual) {
            if (mark)
                *checked = mark;
            return true;
        }
    }
    db_damaged(db, "a record fails its checksum");
    return false;
}

/* Gives MDB_NOTFOUND at either end, and also after a failure. */
static int step(struct db *db, MDB_cursor *cursor, MDB_cursor_op op, struct str *key, struct str *value, uint64_t *sum)
{
    MDB_val k = val_of(*key), v;
    pthread_mutex_lock(&db->lock);
    int rc = IN_LMDB(mdb_cursor_get(cursor, &k, &v, op));
    pthread_mutex_unlock(&db->lock);
    if (rc == MDB_NOTFOUND || !succeeded(db, rc, "read the index"))
        return MDB_NOTFOUND;
    *key = str_of_val(k);
    *value = str_of_val(v);
    return intact(db, *key, value, sum) ? 0 : MDB_NOTFOUND;
}

static MDB_cursor *cursor_open(struct db *db)
{
    MDB_cursor *cursor = NULL;
    pthread_mutex_lock(&db->lock);
    if (!db->failed)
        succeeded(db, IN_LMDB(mdb_cursor_open(db->txn, db->dbi, &cursor)), "read the index");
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
    if (db->failed || (found && str_eq(*key, from)))
        return found;
    struct str before = {0}, ignored;
    bool has_before = step(db, cursor, found ? MDB_PREV : MDB_LAST, &before, &ignored, sum) == 0;
    if (!has_before || str_compare(before, from) >= 0 || (found && str_compare(*key, from) < 0))
        db_damaged(db, "its keys are out of order");
    return found && !db->failed && step(db, cursor, MDB_NEXT, key, value, sum) == 0;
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
    while (more && has_prefix(key, prefix) && visit(context, key, value) && !db->failed) {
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
    bool made = succeeded(db, IN_LMDB(mdb_put(db->txn, db->dbi, &k, &v, MDB_RESERVE)), "write the index");
    return made ? fill_record(v.mv_data, key, value) : 0;
}

void db_put(struct db *db, struct str key, struct str value)
{
    enum { PAGE_SHARE = 1024 }; /* a small record dirties a whole page, which its neighbours often share */
    MDB_val k = val_of(key), v = {value.n + CHECKSUM, NULL};
    if (db->failed)
        return;
    /* One search makes room for a new record, or finds the old one. */
    int rc = value.n ? IN_LMDB(mdb_put(db->txn, db->dbi, &k, &v, MDB_RESERVE | MDB_NOOVERWRITE))
                     : IN_LMDB(mdb_get(db->txn, db->dbi, &k, &v));
    bool exists = rc == (value.n ? MDB_KEYEXIST : 0);
    if (!exists && (rc == MDB_NOTFOUND || !succeeded(db, rc, "write the index")))
        return;
    if (exists) {
        struct str old = str_of_val(v);
        uint64_t sum;
        if (!intact(db, key, &old, &sum) || str_eq(old, value))
            return;
        db->records--, db->sum -= le64toh(sum);
        db->uncommitted += PAGE_SHARE;
        if (!value.n)
            succeeded(db, IN_LMDB(mdb_del(db->txn, db->dbi, &k, NULL)), "write the index");
    }
    if (value.n) {
        db->records++, db->sum += le64toh(exists ? put_record(db, key, value) : fill_record(v.mv_data, key, value));
        db->uncommitted += value.n + 2 * key.n + 64;
    }
}

bool db_is_full(const struct db *db)
{
    return db->uncommitted > db->commit_bytes;
}

size_t db_commit_size(const struct db *db)
{
    return db->commit_bytes;
}

static size_t used_bytes(struct db *db)
{
    MDB_envinfo info;
    MDB_stat stat;
    mdb_env_info(db->env, &info);
    mdb_env_stat(db->env, &stat);
    return (info.me_last_pgno + 1) * stat.ms_psize;
}

static void begin(struct db *db)
{
    if ((!db->writes || succeeded(db, mdb_env_set_mapsize(db->env, used_bytes(db) + MAP_HEADROOM), "map the index")) &&
        succeeded(db, mdb_txn_begin(db->env, NULL, db->writes ? 0 : MDB_RDONLY, &db->txn), "open the index"))
        succeeded(db, IN_LMDB(mdb_dbi_open(db->txn, NULL, 0, &db->dbi)), "open the index");
}

void db_commit(struct db *db)
{
    struct error err;
    if (db->failed || !db->uncommitted)
        return;
    struct buf header = {0};
    pack_uint(&header, INDEX_FORMAT);
    pack_uint(&header, db->records);
    pack_uint(&header, db->sum);
    put_record(db, HEADER_KEY, buf_str(&header));
    buf_release(&header);
    if (gate_shut(&db->gate, db->dir, &err) < 0)
        db_fail(db, &err);
    if (db->failed)
        return;
    int rc = IN_LMDB(mdb_txn_commit(db->txn));
    gate_reopen(&db->gate);
    db->txn = NULL;
    db->uncommitted = 0;
    if (succeeded(db, rc, "write the index"))
        begin(db);
}

static void on_lmdb_assertion(MDB_env *env, const char *message)
{
    (void)env, (void)message;
    in_lmdb = true;
    raise(SIGBUS); /* damage, like a read past the file's end */
}

static void unmap(struct db *db)
{
    if (!db->env)
        return;
    mdb_txn_abort(db->txn);
    mdb_env_close(db->env);
    db->txn = NULL, db->env = NULL;
    maps_open--;
}

static void map(struct db *db, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", db->dir, name);
    if (!succeeded(db, mdb_env_create(&db->env), "open the index"))
        return;
    maps_open++;
    mdb_env_set_assert(db->env, on_lmdb_assertion);
    struct stat about; /* the map covers only the file, whatever the last writer reserved */
    mdb_env_set_mapsize(db->env, (stat(path, &about) == 0 ? (size_t)about.st_size : 0) + MAP_GUARD);
    unsigned flags = MDB_NOSUBDIR | MDB_NOLOCK | MDB_NOTLS | (db->writes ? 0 : MDB_RDONLY);
    if (!succeeded(db, IN_LMDB(mdb_env_open(db->env, path, flags, 0600)), "open the index"))
        return;
    /* LMDB does not write pages at the end that it has freed again, so a few may be missing from a sound file. */
    if ((int64_t)used_bytes(db) > 2 * db_file_size(db) + COMMIT_BYTES)
        db_damaged(db, "the file is cut short");
    else
        begin(db);
}

static void sync_and_rename(struct db *db, int folder, int fd)
{
    if (!db->failed && (fsync(fd) != 0 || renameat(folder, NEXT, folder, DATA) != 0 || fsync(folder) != 0))
        succeeded(db, errno, "write the index");
}

/* The file gets its name only once it is a valid index, so an empty or short data.mdb always means damage. */
static void create(struct db *db)
{
    int fd = gate_create_file(db->folder, NEXT, O_TRUNC);
    if (!succeeded(db, fd < 0 ? errno : 0, "create the index"))
        return;
    map(db, NEXT);
    if (!db->failed)
        mdb_env_set_flags(db->env, MDB_NOSYNC, 1);
    db->uncommitted = 1;
    db_commit(db);
    sync_and_rename(db, db->folder, fd);
    if (!db->failed)
        mdb_env_set_flags(db->env, MDB_NOSYNC, 0);
    close(fd);
}

static void open_existing(struct db *db)
{
    struct stat about;
    if (fstatat(db->folder, DATA, &about, 0) == 0 && about.st_size == 0)
        db_damaged(db, "the file is empty");
    else
        map(db, DATA);
    struct str header;
    if (!db_get(db, HEADER_KEY, &header)) {
        db_damaged(db, "it has no header");
        return;
    }
    struct unpack in = unpack_of(header);
    uint64_t version = unpack_uint(&in);
    db->records = unpack_uint(&in);
    db->sum = unpack_uint(&in);
    if (version != INDEX_FORMAT) {
        struct error err;
        error_word(&err, "%s: the index has format %llu, from a newer logq; this one reads format %d. Upgrade logq",
                   db->dir, (unsigned long long)version, INDEX_FORMAT);
        db_fail(db, &err);
    }
}

const char *db_remote_filesystem(const char *path)
{
    static const struct {
        uint32_t magic;
        const char *name;
    } remote[] = {{0x6969, "NFS"},       {0x0bd00bd0, "Lustre"}, {0x47504653, "GPFS"}, {0x19830326, "BeeGFS"},
                  {0xff534d42, "CIFS"},  {0xfe534d42, "SMB"},    {0x00c36400, "Ceph"}, {0x65735546, "FUSE"},
                  {0xaad7aaea, "PanFS"}, {0x18031977, "WekaFS"}, {0x5346414f, "AFS"}};
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    struct statfs about;
    for (char *at = copy; statfs(at, &about) != 0; at = dirname(at))
        if (strlen(at) <= 1)
            return NULL;
    for (size_t i = 0; i < ARRAY_LEN(remote); i++)
        if ((uint32_t)about.f_type == remote[i].magic)
            return remote[i].name;
    return NULL;
}

bool db_exists(const char *dir)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" DATA, dir);
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

static int open_folder(const char *dir, bool create_it)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/", dir);
    for (char *slash = path; create_it && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST && access(path, F_OK) != 0)
            return -1;
        *slash = '/';
    }
    return open(dir, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static int open_locked(struct db *db, enum db_mode mode, void (*waiting)(const char *dir), struct error *err)
{
    const char *remote = db_remote_filesystem(db->dir);
    if (remote)
        return error_set(err, "%s is on %s, where an index is not safe; give --index a folder on a local disk", db->dir,
                         remote);
    if (mode != DB_CREATE && !db_exists(db->dir))
        return error_set(err, "there is no index in %s yet; `logq ingest` makes one", db->dir);
    db->folder = open_folder(db->dir, mode == DB_CREATE);
    if (db->folder < 0)
        return error_set(err, "%s: cannot open the index: %s%s", db->dir, strerror(errno),
                         errno == EACCES ? "; ask its owner to open it to your group, or give --index" : "");
    return db->writes ? gate_open_to_write(&db->gate, db->folder, db->dir, waiting, err)
                      : gate_open_to_read(&db->gate, db->folder, db->dir, err);
}

struct db *db_open(const char *dir, enum db_mode mode, void (*waiting)(const char *dir), struct error *err)
{
    struct db *db = xcalloc(1, sizeof *db);
    db->dir = xstrdup(dir);
    db->folder = -1;
    db->gate = (struct gate){-1, -1, -1};
    db->writes = mode != DB_READ;
    /* Smaller transactions take less memory and more syncs. */
    db->commit_bytes = MIN((size_t)str_number(str_of(getenv("LOGQ_COMMIT_BYTES")), COMMIT_BYTES), (size_t)COMMIT_BYTES);
    pthread_mutex_init(&db->lock, NULL);
    if (open_locked(db, mode, waiting, err) == 0) {
        if (db_exists(dir))
            open_existing(db);
        else
            create(db);
        if (db_status(db, err) == 0)
            return db;
    }
    db_close(db);
    return NULL;
}

void db_close(struct db *db)
{
    if (!db)
        return;
    unmap(db);
    gate_close(&db->gate);
    if (db->folder >= 0)
        close(db->folder);
    pthread_mutex_destroy(&db->lock);
    free(db->dir);
    free(db);
}

struct tally {
    uint64_t records, sum;
};

static bool count_record(void *context, struct str key, struct str value)
{
    struct tally *tally = context;
    if (!str_eq(key, HEADER_KEY))
        tally->records++, tally->sum += le64toh(checksum(key, value));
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

int64_t db_file_size(struct db *db)
{
    int fd;
    struct stat about;
    return db->env && mdb_env_get_fd(db->env, &fd) == 0 && fstat(fd, &about) == 0 ? about.st_size : 0;
}

int db_scratch_file(struct db *db)
{
    /* Named for a moment, since not every file system has O_TMPFILE. Only the one writer gets here. */
    pthread_mutex_lock(&db->lock);
    int fd = openat(db->folder, "scratch", O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    unlinkat(db->folder, "scratch", 0);
    pthread_mutex_unlock(&db->lock);
    return fd;
}

/* Gives the open NEXT file of `folder`, or -1. */
static int write_copy(struct db *db, int folder)
{
    db_verify(db); /* or a copy would make damage look fresh */
    if (db->failed)
        return -1;
    mdb_txn_abort(db->txn); /* the copy has a transaction of its own */
    db->txn = NULL;
    int fd = gate_create_file(folder, NEXT, O_TRUNC);
    if (!succeeded(db, fd < 0 ? errno : IN_LMDB(mdb_env_copyfd2(db->env, fd, MDB_CP_COMPACT)), "copy the index"))
        unlinkat(folder, NEXT, 0);
    else
        begin(db);
    return fd;
}

void db_copy(struct db *db, const char *dir)
{
    struct error err;
    struct gate gate = {-1, -1, -1};
    int folder = open_folder(dir, true), result = 0;
    if (folder < 0)
        result = error_set(&err, "%s: %s", dir, strerror(errno));
    else if (db_exists(dir))
        result = error_set(&err, "%s holds an index already; name a new folder", dir);
    if (result < 0 || gate_open_to_write(&gate, folder, dir, NULL, &err) < 0)
        db_fail(db, &err);
    int fd = write_copy(db, folder);
    sync_and_rename(db, folder, fd);
    gate_close(&gate);
    if (fd >= 0)
        close(fd);
    if (folder >= 0)
        close(folder);
}

void db_compact(struct db *db)
{
    struct stat old;
    struct error err;
    int fd = write_copy(db, db->folder);
    if (fd < 0)
        return;
    if (fstatat(db->folder, DATA, &old, 0) != 0 || fchown(fd, old.st_uid, old.st_gid) != 0 ||
        fchmod(fd, old.st_mode & 0777) != 0)
        succeeded(db, errno, "keep the index's rights");
    if (gate_shut(&db->gate, db->dir, &err) < 0)
        db_fail(db, &err);
    sync_and_rename(db, db->folder, fd);
    gate_reopen(&db->gate);
    close(fd);
}
