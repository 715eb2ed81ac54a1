/* What logq stored and reads back, and the verdicts on it.
 * Input: a bundle, whose checksum is put right; else a block of facts, a block of rows, a fact and a bookmark. */
#include <endian.h>

#include "diagnose/job.h"
#include "index/bundle.h"
#include "index/row.h"
#include "ingest/bookmark.h"
#include "ingest/last_line.h"
#include "tests/fuzz/support.h"

static void fix_checksum(struct buf *bundle)
{
    struct str rest = buf_str(bundle);
    uint64_t checksum = 0;
    str_cut(&rest, '\n');
    for (uint32_t length = 1; length && rest.n >= sizeof length;) {
        memcpy(&length, rest.p, sizeof length);
        rest = str_from(rest, sizeof length);
        if (length)
            checksum = str_hash(str_head(rest, le32toh(length)), checksum);
        rest = str_from(rest, le32toh(length));
    }
    checksum = htole64(checksum);
    if (rest.n >= sizeof checksum)
        memcpy(bundle->p + bundle->n - rest.n, &checksum, sizeof checksum);
}

static void check_shard(void *context, struct shard shard, bool other_rules)
{
    (void)context, (void)other_rules;
    REQUIRE(shard.number >= 0 && shard.number <= shard.count && shard.count <= SHARDS_MAX);
}

static void try_bundle(struct str input, struct sink sink)
{
    struct buf bundle = {0};
    struct error err;
    buf_add(&bundle, input);
    fix_checksum(&bundle);
    FILE *file = fmemopen(bundle.p, bundle.n, "r");
    REQUIRE(file);
    bundle_read(file, &(struct bundle_sink){.facts = sink, .shard = check_shard, .rules = shipped_rules()}, &err);
    fclose(file);
    buf_release(&bundle);
}

static void try_block(struct str input, struct sink sink)
{
    struct factset set = {0};
    if (factset_add_stored(&set, input, false))
        for (size_t i = 0; i < set.entries.n && factset_unpack(&set, i, i + 1); i++)
            sink.add(sink.context, set.facts.at);
    factset_release(&set);
}

static void try_fact(struct str input)
{
    struct fact fact = {.time = FUZZ_NOW}, again = fact;
    struct buf packed = {0};
    if (!fact_unpack(input, &fact))
        return;
    fact_pack(&packed, &fact);
    REQUIRE(fact_unpack(buf_str(&packed), &again));
#define SAME(type, name, ...)                                                                                          \
    FIELD_IF_NUMBER_##type(REQUIRE(fact.name == again.name);)                                                          \
        FIELD_IF_TEXT_##type(REQUIRE(str_eq(fact.name, again.name));)
    FIELDS(SAME, SAME, SAME)
    buf_release(&packed);
}

static void try_rows(struct str input)
{
    struct job job = {0};
    for (struct unpack in = unpack_of(input); unpack_more(&in) && job_unpack(&in, &job);) {
        REQUIRE(job.time >= 0 && job.time <= TIME_MAX && job.cause < CAUSE_COUNT && job.state < JOB_STATE_COUNT);
#define INSIDE(name, ...) REQUIRE(!job.name.n || job.name.p + job.name.n <= input.p + input.n);
#define LISTED_INSIDE(type, name, ...) FIELD_IF_TEXT_##type(INSIDE(name, ))
        FIELDS(FIELD_SKIP, FIELD_SKIP, LISTED_INSIDE)
        JOB_DERIVED_TEXTS(INSIDE)
    }
}

static void try_bookmark(struct str input, struct sink sink)
{
    struct bookmark_set set;
    struct bookmark old;
    struct buf packed = {0};
    bookmark_set_load(&set, input);
    bookmark_set_find(&set, set.old_logs.n ? set.old_logs.at->file : 0, &old);
    REQUIRE(!bookmark_resumes(&old, &old, -1, 0));
    last_line_retract(old.cut_facts, sink);
    bookmark_set_add(&set, &old);
    REQUIRE(bookmark_set_pack(&set, false, &packed) && packed.n);
    bookmark_set_release(&set);
    buf_release(&packed);
}

void fuzz_one(struct str input)
{
    struct trial trial;
    struct sink sink = trial_begin(&trial);
    if (str_starts(input, BUNDLE_MAGIC)) {
        try_bundle(input, sink);
    } else {
        try_block(input, sink);
        try_fact(input);
        try_rows(input);
        try_bookmark(input, sink);
    }
    trial_end(&trial);
}
