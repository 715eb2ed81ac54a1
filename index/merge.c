#include "index/merge.h"

#include "index/keys.h"

int merge_key(struct merger *merger, struct str key, struct batch *batches, size_t count)
{
    struct loader *loader = &merger->reader.loader;
    int failure = loader_load(loader, key, batches, count);
    if (key.p[0] == KEY_FACTS)
        merge_jobs(merger);
    else
        merge_node(merger);
    results_put(&merger->results, key, loader_encode(loader));
    return failure;
}

void merger_release(struct merger *merger)
{
    block_release(&merger->reader);
    censor_release(&merger->censor);
    learnt_zones_release(&merger->votes);
    names_release(&merger->users);
    names_release(&merger->open_met);
    buf_release(&merger->rows);
    buf_release(&merger->shared.bytes);
}
