/* factset.h - the facts under one key, as a set: packed, merged, ordered and stored. */
#ifndef LOGQ_FACTSET_H
#define LOGQ_FACTSET_H

#include "core/fact.h"

/* A run of packed facts, each stored as its distance from the one before. Zeroed is empty. */
struct run {
    struct buf bytes;
    int64_t number, time;
};

enum { RUN_ENTRY_HEAD = 4 * PACKED_MAX }; /* at most, before each body */
void run_add(struct run *run, struct job_id job, int64_t time, struct str body);

struct entry {
    struct job_id job;
    int64_t time;
    const char *body;
    uint32_t size;
    bool fresh, stored; /* from this ingest, and from the index; it may be both */
};

/* Zeroed is empty. It is meant to be cleared and used again. */
struct factset {
    VEC(struct entry) entries, sorted;
    VEC(struct fact) facts; /* of one job; see factset_unpack() */
    struct arena bodies;
    struct buf scratch, stored;
    struct run out;
    void *decompressor;
};

void factset_clear(struct factset *set);
void factset_release(struct factset *set);

/* Both return false if the bytes are malformed. A run must outlive its use in the set; a stored value need not. */
bool factset_add_run(struct factset *set, struct str run, bool fresh);
bool factset_add_stored(struct factset *set, struct str value, bool fresh);

/* Orders the entries by job, time and kind, and drops repeats. */
void factset_sort(struct factset *set);
/* Where the job whose entries begin at `from` ends. */
size_t factset_job_end(const struct factset *set, size_t from);
/* Fills `facts` from entries[from..to). False if one is malformed. */
bool factset_unpack(struct factset *set, size_t from, size_t to);
/* Makes an entry say what the changed fact says. The set must be sorted again. */
void factset_repack(struct factset *set, struct entry *entry, const struct fact *fact);

/* The value that stores a run: compressed if that pays. It holds until the next call. */
struct str factset_store(struct factset *set, struct str run);

static inline struct str entry_body(const struct entry *entry)
{
    return (struct str){entry->body, entry->size};
}

static inline enum fact_kind entry_kind(const struct entry *entry)
{
    return (enum fact_kind)entry->body[0];
}

#endif
