/* keys.h - the keys of the index. docs/index-format.md describes the values.
 *
 * A key is a letter, mostly the cluster's name and a NUL, and then names and big-endian numbers. */
#ifndef LOGQ_KEYS_H
#define LOGQ_KEYS_H

#include "core/fact.h"

enum key_kind {
    KEY_ARRAY = 'A',                /* array id: the facts that hold for all its tasks */
    KEY_BOOKMARKS = 'B',            /* a folder, and no cluster: how much of its files was read */
    KEY_DERIVED = 'D',              /* day: what a query has worked out */
    KEY_EVENTS = 'E',               /* day, node: lines that name no job */
    KEY_FACTS = 'F',                /* block: the facts of 256 jobs */
    KEY_NOTE = 'K',                 /* a name, and no cluster */
    KEY_NODE = 'N',                 /* node: its states, and how far its logs reach */
    KEY_POSTING = 'P',              /* topic, name, NUL, period: blocks */
    KEY_BOOKMARK_OF_FORMAT_1 = 'S', /* the migration deletes these */
    KEY_USER = 'U',                 /* uid: its name */
    KEY_VERDICTS = 'V'              /* block: a row a job */
};

enum { CLUSTER_NAME_LIMIT = 64 };

struct key {
    char bytes[320];
    size_t n;
};

static inline struct str key_str(const struct key *key)
{
    return (struct str){key->bytes, key->n};
}

static inline void key_add(struct key *key, struct str s)
{
    s = str_head(s, sizeof key->bytes - key->n);
    if (s.n)
        memcpy(key->bytes + key->n, s.p, s.n);
    key->n += s.n;
}

static inline void key_add_number(struct key *key, uint64_t value, size_t width)
{
    uint64_t big = htobe64(value);
    key_add(key, (struct str){(const char *)&big + sizeof big - width, width});
}

static inline void key_start(struct key *key, enum key_kind kind, struct str cluster)
{
    key->bytes[0] = (char)kind;
    key->n = 1;
    key_add(key, str_head(cluster, CLUSTER_NAME_LIMIT));
    key->bytes[key->n++] = '\0';
}

static inline void key_numbered(struct key *key, enum key_kind kind, struct str cluster, uint64_t number)
{
    key_start(key, kind, cluster);
    key_add_number(key, number, 8);
}

/* Gives the cluster and leaves the rest in `key`. */
static inline struct str key_take_cluster(struct str *key)
{
    *key = str_from(*key, 1);
    return str_cut(key, '\0');
}

static inline uint64_t key_take_number(struct str *key, size_t width)
{
    uint64_t value = 0;
    for (size_t i = 0; i < width && i < key->n; i++)
        value = value << 8 | (unsigned char)key->p[i];
    *key = str_from(*key, width);
    return value;
}

/* A block holds 256 consecutive job ids, or 256 consecutive tasks of one array. The arrays' blocks sort last. */
#define BLOCK_OF_TASKS (UINT64_C(1) << 63)
enum { BLOCK_SLOTS = 256, TASK_BLOCK_BITS = 20 };

static inline uint64_t block_of(struct job_id job)
{
    return job.form == JOB_PLAIN
               ? (uint64_t)job.number / BLOCK_SLOTS
               : BLOCK_OF_TASKS | (uint64_t)job.number << TASK_BLOCK_BITS | (uint64_t)job.task / BLOCK_SLOTS;
}

static inline int64_t array_of_block(uint64_t block)
{
    return (int64_t)((block & ~BLOCK_OF_TASKS) >> TASK_BLOCK_BITS);
}

static inline void key_events(struct key *key, struct str cluster, int64_t time, struct str node)
{
    key_start(key, KEY_EVENTS, cluster);
    key_add_number(key, (uint64_t)(MAX(time, 0) / DAY), 4);
    key_add(key, node);
}

#endif
