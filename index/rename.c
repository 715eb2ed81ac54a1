#include "index/rename.h"

#include "index/keys.h"

static void move_bucket(struct bucket *to, struct bucket *from)
{
    VEC_EACH (extent, from->full)
        *VEC_ADD(to->full) = *extent;
    free(from->full.at);
    if (to->run.bytes.n)
        *VEC_ADD(to->full) = (struct extent){.bytes = to->run.bytes.p, .size = to->run.bytes.n};
    to->run = from->run;
}

void batch_rename_cluster(struct batch *batch, struct str from, struct str to)
{
    struct batch renamed = {0};
    for (size_t i = 0; i < batch->buckets.n; i++) {
        struct str old = batch->keys.all.at[i], rest = old;
        struct str cluster = key_take_cluster(&rest);
        struct key key;
        key_start(&key, (enum key_kind)old.p[0], str_eq(cluster, from) ? to : cluster);
        key_add(&key, rest);
        move_bucket(NAMES_SLOT(&renamed.keys, renamed.buckets, key_str(&key)), &batch->buckets.at[i]);
    }
    names_release(&batch->keys);
    free(batch->buckets.at);
    batch->keys = renamed.keys;
    batch->buckets = renamed.buckets;
}
