/* bundle.h - facts in a file, to carry them from where the logs are to where the index is.
 *
 * A bundle is the line BUNDLE_MAGIC with a version, then frames, each a 32-bit length and that many bytes, then a
 * length of 0 and a 64-bit checksum of all the frames. Bundles may follow each other in one stream. */
#ifndef LOGQ_BUNDLE_H
#define LOGQ_BUNDLE_H

#include <stdio.h>

#include "index/batch.h"
#include "index/privacy.h"

#define BUNDLE_MAGIC "\x89logq bundle "

/* Which part of the work a bundle is, so that a merge can tell what is missing. */
enum { SHARDS_MAX = 100000 };
struct shard {
    int64_t number, count; /* from 1; 0 for all of it */
};

/* Writes the batches' facts, which it uses up, without the texts of the jobs that they show to be private. Returns -1
 * with `err` filled. */
int bundle_write(FILE *out, struct batch *batches, size_t count, struct ruleset *rules, const struct privacy *privacy,
                 struct shard shard, struct error *err);

struct bundle_sink {
    struct sink facts;
    void (*shard)(void *context, struct shard shard, bool other_rules);
    void *context;
    const struct ruleset *rules;
    struct str cluster; /* for facts that have none */
};

/* Reads the bundles of a seekable file. Each is checked before any of its facts is handed over, so a damaged or
 * truncated one is refused whole. Returns -1 with `err` filled; those before it count. */
int bundle_read(FILE *in, const struct bundle_sink *sink, struct error *err);

#endif
