/* db.c - the file of the index, and its transactions. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "index/db_state.h"

#define DATA "data.mdb"
#define NEXT "data.new"

enum {
    COMMIT_BYTES = 24 << 20,  /* uncommitted pages are heap */
    MAP_HEADROOM = 192 << 20, /* over the used part: far more than one commit adds */
    MEMORY_HEADROOM = 72 << 20,
    MAP_GUARD = 128 << 10, /* past the file's end: a damaged length faults there, before it reaches other memory */
};

static size_t used_bytes(struct db *db)
{
    MDB_envinfo info;
    MDB_stat stat;
    mdb_env_info(db->env, &info);
    mdb_env_stat(db->env, &stat);
    return (info.me_last_pgno + 1) * stat.ms_psize;
}

static void open_transaction(struct db *db, bool writes)
{
    if (db_succeeded(db, mdb_txn_begin(db->whole->env, NULL, writes ? 0 : MDB_RDONLY, &db->txn), "open the index"))
        db_succeeded(db, IN_LMDB(mdb_dbi_open(db->txn, NULL, 0, &db->dbi)), "open the index");
}

/* The map may move, and LMDB knows of no reader, so every snapshot starts anew here, while none is being read. */
static void begin(struct db *db)
{
    MDB_envinfo info;
    mdb_env_info(db->env, &info);
    size_t headroom = db->folder < 0 ? MEMORY_HEADROOM : MAP_HEADROOM;
    db->touched = (struct touched){0};
    pthread_rwlock_wrlock(&db->renewing);
    VEC_EACH (snapshot, db->snapshots) {
        mdb_txn_abort((*snapshot)->txn);
        (*snapshot)->txn = NULL;
    }
    if (db->writes && info.me_mapsize < used_bytes(db) + headroom / 3 * 2)
        db_succeeded(db, mdb_env_set_mapsize(db->env, used_bytes(db) + headroom), "map the index");
    VEC_EACH (snapshot, db->snapshots)
        if (!db->failed)
            open_transaction(*snapshot, false);
    if (!db->failed)
        open_transaction(db, db->writes);
    pthread_rwlock_unlock(&db->renewing);
}

void db_commit(struct db *db)
{
    struct error err;
    if (db->failed || !db->uncommitted)
        return;
    db_put_header(db);
    if (db->folder >= 0 && gate_shut(&db->gate, db->dir, &err) < 0)
        db_fail(db, &err);
    if (db->failed)
        return;
    int rc = IN_LMDB(mdb_txn_commit(db->txn));
    if (db->folder >= 0)
        gate_reopen(&db->gate);
    db->txn = NULL;
    db->uncommitted = 0;
    if (db_succeeded(db, rc, "write the index"))
        begin(db);
}

struct db *db_snapshot(struct db *db)
{
    struct db *snapshot = xcalloc(1, sizeof *snapshot);
    snapshot->whole = db;
    pthread_mutex_init(&snapshot->lock, NULL);
    pthread_rwlock_wrlock(&db->renewing);
    *VEC_ADD(db->snapshots) = snapshot;
    if (!db->failed)
        open_transaction(snapshot, false);
    pthread_rwlock_unlock(&db->renewing);
    return snapshot;
}

void db_hold(struct db *db)
{
    if (db != db->whole)
        pthread_rwlock_rdlock(&db->whole->renewing);
}

void db_let_go(struct db *db)
{
    if (db != db->whole)
        pthread_rwlock_unlock(&db->whole->renewing);
}

static void close_snapshot(struct db *snapshot)
{
    struct db *db = snapshot->whole;
    VEC_EACH (known, db->snapshots)
        if (*known == snapshot)
            *known = db->snapshots.at[--db->snapshots.n];
    mdb_txn_abort(snapshot->txn);
    free(snapshot);
}

bool db_mark_unfinished(struct db *db, bool unfinished)
{
    struct stat about;
    bool was = fstat(db->gate.writer, &about) == 0 && about.st_size > 0;
    return was == unfinished || ftruncate(db->gate.writer, unfinished) == 0 ? was : false;
}

int db_format(const struct db *db)
{
    return db->format;
}

static void on_lmdb_assertion(MDB_env *env, const char *message)
{
    (void)env, (void)message;
    db_in_lmdb = true;
    raise(SIGBUS); /* damage, like a read past the file's end */
}

static void unmap(struct db *db)
{
    if (!db->env)
        return;
    mdb_txn_abort(db->txn);
    mdb_env_close(db->env);
    db->txn = NULL;
    db->env = NULL;
}

static void map(struct db *db, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", db->dir, name);
    if (!db_succeeded(db, mdb_env_create(&db->env), "open the index"))
        return;
    mdb_env_set_assert(db->env, on_lmdb_assertion);
    struct stat about; /* the map covers only the file, whatever the last writer reserved */
    mdb_env_set_mapsize(db->env, (stat(path, &about) == 0 ? (size_t)about.st_size : 0) + MAP_GUARD);
    unsigned flags = MDB_NOSUBDIR | MDB_NOLOCK | MDB_NOTLS | (db->writes ? 0 : MDB_RDONLY);
    if (!db_succeeded(db, IN_LMDB(mdb_env_open(db->env, path, flags, 0600)), "open the index"))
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
        db_succeeded(db, errno, "write the index");
}

/* The file gets its name only once it is a valid index, so an empty or short data.mdb always means damage. */
static void create(struct db *db)
{
    int fd = gate_create_file(db->folder, NEXT, O_TRUNC);
    if (!db_succeeded(db, fd < 0 ? errno : 0, "create the index"))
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

static void create_in_memory(struct db *db)
{
    char name[32];
    int fd = memfd_create("index", MFD_CLOEXEC);
    snprintf(name, sizeof name, "%d", fd);
    if (!db_succeeded(db, fd < 0 ? errno : 0, "make an index in memory"))
        return;
    map(db, name);
    db->uncommitted = 1;
    db_commit(db);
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
    db->format = (int)MIN(version, (uint64_t)INDEX_FORMAT);
    if (version > INDEX_FORMAT) {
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
    db->whole = db;
    db->format = INDEX_FORMAT;
    db->dir = xstrdup(mode == DB_MEMORY ? "/proc/self/fd" : dir);
    db->folder = -1;
    db->gate = (struct gate){-1, -1, -1};
    db->writes = mode != DB_READ;
    /* Smaller transactions take less memory and more syncs. */
    db->commit_bytes = MIN((size_t)str_number(str_of(getenv("LOGQ_COMMIT_BYTES")), COMMIT_BYTES), (size_t)COMMIT_BYTES);
    pthread_mutex_init(&db->lock, NULL);
    db->renewing = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    if (mode == DB_MEMORY || open_locked(db, mode, waiting, err) == 0) {
        if (mode == DB_MEMORY)
            create_in_memory(db);
        else if (db_exists(dir))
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
    if (db != db->whole) {
        close_snapshot(db);
        return;
    }
    unmap(db);
    free(db->snapshots.at);
    gate_close(&db->gate);
    if (db->folder >= 0)
        close(db->folder);
    pthread_mutex_destroy(&db->lock);
    free(db->dir);
    free(db);
}

int64_t db_file_size(struct db *db)
{
    int fd;
    struct stat about;
    return db->env && mdb_env_get_fd(db->env, &fd) == 0 && fstat(fd, &about) == 0 ? about.st_size : 0;
}

int db_scratch_file(struct db *db)
{
    if (!db) {
        FILE *file = tmpfile();
        int copy = file ? fcntl(fileno(file), F_DUPFD_CLOEXEC, 0) : -1;
        if (file)
            fclose(file);
        return copy;
    }
    if (db->folder < 0)
        return memfd_create("scratch", MFD_CLOEXEC);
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
    if (!db_succeeded(db, fd < 0 ? errno : IN_LMDB(mdb_env_copyfd2(db->env, fd, MDB_CP_COMPACT)), "copy the index"))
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
        db_succeeded(db, errno, "keep the index's rights");
    if (gate_shut(&db->gate, db->dir, &err) < 0)
        db_fail(db, &err);
    sync_and_rename(db, db->folder, fd);
    gate_reopen(&db->gate);
    close(fd);
}
