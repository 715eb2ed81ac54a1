#include "index/bundle.h"

#include <errno.h>

#include "index/censor.h"
#include "index/keys.h"

#define HEADER BUNDLE_MAGIC "2\n"
#define HEADER_1 BUNDLE_MAGIC "1\n" /* its facts have fewer fields, and are otherwise the same */

enum { FRAME_LIMIT = 64 << 20 };

/* The first frame holds the shard and the rules' fingerprint. Each other holds a cluster's name and a stored block. */
static void write_frame(FILE *out, struct buf *frame, uint64_t *checksum)
{
    uint32_t length = htole32((uint32_t)frame->n);
    fwrite(&length, sizeof length, 1, out);
    if (frame->n) {
        fwrite(frame->p, 1, frame->n, out);
        *checksum = str_hash(buf_str(frame), *checksum);
    }
    frame->n = 0;
}

static struct str reduce(struct censor *censor)
{
    struct loader *loader = &censor->reader->loader;
    for (size_t from = 0, to; from < loader->set.entries.n; from = to) {
        to = factset_job_end(&loader->set, from);
        loader_unpack_limited(loader, from, to);
        if (loader->key.p[0] == KEY_FACTS)
            censor_id(censor, loader->set.entries.at + from);
    }
    return loader_encode(loader);
}

int bundle_write(FILE *out, struct batch *batches, size_t count, struct ruleset *rules, const struct privacy *privacy,
                 struct shard shard, struct error *err)
{
    struct policy policy = {.rules = rules, .privacy = *privacy, .future = TIME_MAX};
    struct block_reader reader = {.loader.policy = &policy};
    struct censor censor = {.reader = &reader};
    struct names keys = {0};
    struct buf frame = {0};
    uint64_t checksum = 0;
    int failure = 0;
    for (size_t i = 0; i < count; i++) {
        failure = failure ? failure : batches[i].spill_errno;
        VEC_EACH (key, batches[i].keys.all)
            names_add(&keys, *key);
    }
    fputs(HEADER, out);
    pack_int(&frame, shard.number);
    pack_int(&frame, shard.count);
    pack_uint(&frame, ruleset_fingerprint(rules));
    write_frame(out, &frame, &checksum);
    size_t *order = names_sorted(&keys);
    for (size_t i = 0; i < keys.all.n && !failure; i++) {
        struct str key = keys.all.at[order[i]];
        failure = loader_load(&reader.loader, key, batches, count);
        block_begin(&reader);
        pack_str(&frame, reader.loader.cluster);
        buf_add(&frame, reduce(&censor));
        write_frame(out, &frame, &checksum);
    }
    if (!failure) {
        write_frame(out, &frame, &checksum);
        checksum = htole64(checksum);
        fwrite(&checksum, sizeof checksum, 1, out);
        failure = fflush(out) != 0 || ferror(out) ? errno : 0;
    }
    free(order);
    names_release(&keys);
    buf_release(&frame);
    censor_release(&censor);
    block_release(&reader);
    return failure ? error_set(err, "cannot write the bundle: %s", strerror(failure)) : 0;
}

static bool read_frame(FILE *in, struct buf *frame)
{
    uint32_t length;
    frame->n = 0;
    if (fread(&length, sizeof length, 1, in) != 1 || (length = le32toh(length)) > FRAME_LIMIT)
        return false;
    frame->n = fread(buf_space(frame, length), 1, length, in);
    return frame->n == length;
}

static bool is_whole(FILE *in, struct buf *frame)
{
    uint64_t checksum = 0, stored;
    bool read;
    while ((read = read_frame(in, frame)) && frame->n)
        checksum = str_hash(buf_str(frame), checksum);
    return read && fread(&stored, sizeof stored, 1, in) == 1 && le64toh(stored) == checksum;
}

static bool hand_over(FILE *in, struct buf *frame, const struct bundle_sink *sink)
{
    struct factset set = {0};
    bool sound = read_frame(in, frame) && frame->n;
    struct unpack head = unpack_of(buf_str(frame));
    struct shard shard = {unpack_int(&head), 0};
    shard.count = unpack_int(&head);
    bool other_rules = unpack_uint(&head) != ruleset_fingerprint(sink->rules);
    sound = sound && !head.bad && shard.number >= 0 && shard.number <= shard.count && shard.count <= SHARDS_MAX;
    if (sound)
        sink->shard(sink->context, shard, other_rules);
    while (sound && (sound = read_frame(in, frame)) && frame->n) {
        struct unpack block = unpack_of(buf_str(frame));
        struct str cluster = unpack_str(&block);
        factset_clear(&set);
        sound = !block.bad && !memchr(cluster.p, '\0', cluster.n) &&
                factset_add_stored(&set, (struct str){(const char *)block.at, (size_t)(block.end - block.at)}, true);
        for (size_t i = 0; sound && i < set.entries.n && (sound = factset_unpack(&set, i, i + 1)); i++) {
            set.facts.at->cluster = cluster.n ? cluster : sink->cluster;
            sink->facts.add(sink->facts.context, set.facts.at);
        }
    }
    factset_release(&set);
    return sound && fseeko(in, sizeof(uint64_t), SEEK_CUR) == 0;
}

int bundle_read(FILE *in, const struct bundle_sink *sink, struct error *err)
{
    struct buf frame = {0};
    int result = 0;
    char header[sizeof HEADER - 1];
    for (size_t got; result == 0 && (got = fread(header, 1, sizeof header, in)) > 0;) {
        struct str start = {header, got};
        off_t frames = ftello(in);
        bool known = str_is(start, HEADER) || str_is(start, HEADER_1);
        if (got == sizeof header && str_starts(start, BUNDLE_MAGIC) && !known)
            result = error_set(err, "the bundle is from a newer logq; upgrade logq here");
        else if (!known || !is_whole(in, &frame))
            result = error_set(err, "the bundle is cut short or damaged, so none of it was taken; make it again");
        else if (fseeko(in, frames, SEEK_SET) != 0 || !hand_over(in, &frame, sink))
            result = error_set(err, "the bundle holds malformed facts");
    }
    buf_release(&frame);
    return result;
}
