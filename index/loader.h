/* loader.h - the facts under one key: the stored and the new as one set, as today's rules and zones would have them. */
#ifndef LOGQ_LOADER_H
#define LOGQ_LOADER_H

#include "diagnose/classify.h"
#include "index/state.h"

/* Set the first three and zero the rest. It serves one thread. */
struct loader {
    struct db *db; /* NULL where there is no index */
    const struct policy *policy;
    struct batch *later; /* for facts that turn out to belong under another key; NULL if only stored ones are read */

    struct factset set;
    struct buf key;     /* that is loaded */
    struct str cluster; /* in that key */
    bool has_stored;
    size_t unknown_dropped; /* lines with more different unknown messages than are kept */
    struct matcher *matcher;
    struct mined_signature mined;
};

/* Loads what is stored under `key`, and takes what the batches have for it out of them. Returns an errno if a batch's
 * scratch file cannot be read, else 0. */
int loader_load(struct loader *loader, struct str key, struct batch *batches, size_t count);
/* Fills `set.facts` from the entries [from, to) that are not dropped, which it moves up to `from`. */
void loader_unpack(struct loader *loader, size_t from, size_t to);
/* The same, after dropping what is there twice or repeats too often. */
void loader_unpack_limited(struct loader *loader, size_t from, size_t to);
/* Packs the entries that are not dropped, as a value to store. It holds until the next load. */
struct str loader_encode(struct loader *loader);
void loader_release(struct loader *loader);

#endif
