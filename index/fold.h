/* fold.h - the work on one key of the index: merge new facts into the stored ones, cap them, and judge the jobs. */
#ifndef LOGQ_FOLD_H
#define LOGQ_FOLD_H

#include "index/postings.h"
#include "index/store.h"
#include "patterns/matcher.h"

struct forgotten {
    struct str user;
    int64_t until;
};

/* One node's rows of the blocks that were scanned for it. A view of a node makes several scans. */
struct node_rows {
    struct buf node, packed;
    struct names blocks;
    VEC(size_t) ends; /* in `packed`, by block */
    struct job previous;
};

void node_rows_release(struct node_rows *kept);

struct store {
    struct db *db;
    struct ruleset *rules;
    struct store_info info;
    struct str sensitive_partitions, sensitive_accounts;
    VEC(struct forgotten) forgotten;
    bool rebuild; /* the next commit classifies and judges everything again */
    bool erased;  /* text was erased, of which freed pages may hold a copy */
    bool foreign; /* the batches were classified under other rules */
    struct arena strings;
    struct node_rows node_rows;
    struct folder *reader; /* for store_verdicts() */
};

/* A record to write; an empty value deletes. */
struct write {
    struct str key, value;
};

/* One thread's tools. Set `store`, and zero the rest. */
struct folder {
    struct store *store;
    struct str cluster;
    struct factset set, side;
    struct diagnoser diagnoser;
    struct matcher *matcher;
    VEC(struct fact) wide, joined; /* what holds for all tasks of the array; a task's facts with those */
    VEC(struct buf) spent;         /* the batches' runs that `set` points into */
    struct buf loaded;             /* the key whose facts `set` holds, for reading */

    /* Results. */
    VEC(struct write) writes;
    struct arena written;
    size_t written_bytes;
    struct postings postings;
    struct batch *later; /* what later stages must do */
    struct names users;  /* keys that were written */
    struct commit_counts counts;
    struct buf rows;
};

void folder_release(struct folder *f);

/* Loads what is stored under `key` and what the batches have for it into `f->set`, sorted, and takes it out of them.
 * With `stored` false, only the latter. Returns an errno if a batch's scratch file cannot be read, else 0. */
int fold_load(struct folder *f, struct str key, bool stored, struct batch *batches, size_t count);
/* Drops what the caps drop, and leaves the rest as a run in `f->set.out`. */
void fold_reduce(struct folder *f);
/* After fold_load(): works out what to write. */
void fold_key(struct folder *f, struct str key);

/* Judges one id of the loaded block, whose entries are [from, to). */
void fold_judge(struct folder *f, size_t from, size_t to, void (*visit)(void *context, const struct verdict *verdict),
                void *context);
/* Makes `f` ready to judge jobs of that block. */
void fold_prepare(struct folder *f, struct str cluster, uint64_t block);

/* Sends the sink the lines under one KEY_EVENTS value that fall in the span. */
void lines_each(struct db *db, struct factset *set, struct str value, int64_t since, int64_t until, struct sink sink);
/* Visits the rows of one KEY_VERDICTS value. */
void rows_each(struct db *db, struct str cluster, struct str value, void (*visit)(void *context, const struct job *job),
               void *context);
/* The blocks that may hold the scan's jobs. */
void scan_blocks(struct db *db, struct str cluster, const struct scan *scan, struct posting_list *blocks);
/* Touches every stored key with the prefix from `from` up to, but not including, `to` (empty: no bound). */
void touch_keys(struct db *db, struct str prefix, struct str from, struct str to, struct batch *batch);
/* The settings that a change of makes the stored facts or verdicts outdated, as one number. */
int64_t store_fingerprint(const struct store *store);

#endif
