/* state.h - the inside of an open store, which the files of index/ share. */
#ifndef LOGQ_STATE_H
#define LOGQ_STATE_H

#include "index/learnt_zones.h"
#include "index/privacy.h"
#include "index/store.h"

/* One node's rows of the blocks that were scanned for it. A view of a node makes several scans. */
struct node_rows {
    struct buf node, packed;
    struct names blocks;
    VEC(size_t) ends; /* in `packed`, by block */
    struct job previous;
};

/* What a merge goes by, besides the facts. */
struct policy {
    struct ruleset *rules;
    uint64_t rules_fingerprint;
    struct privacy privacy;
    struct learnt_zones zones;
    struct zone_set zones_met; /* in which stamps were ever read */
    int64_t horizon;
    int64_t future;   /* later stamps come from a wrong clock */
    bool rebuild;     /* stored lines are classified again, and all that is derived is made anew */
    bool migrates;    /* from format 1, which did not say which signatures its readers gave */
    bool other_rules; /* the new lines were classified under other rules */
};

struct store {
    struct db *db;
    struct store_info info;
    struct policy policy;
    bool erased; /* stored text was erased, of which freed pages may hold a copy */
    struct node_rows node_rows;
    struct block_reader *reader; /* for store_verdicts() */
};

/* read.c: forgets what was read, which a commit outdates. */
void store_drop_caches(struct store *store);
/* notes.c: the rules and settings that the stored facts and verdicts depend on, as one number. */
int64_t store_fingerprint(const struct store *store);
/* notes.c: fills in the info and the policy. */
void store_load_notes(struct store *store);

#endif
