#include "index/arrays.h"

#include "index/keys.h"
#include "index/scan.h"

void arrays_pass_on(struct block_reader *reader, const struct verdict *v)
{
    bool marked = false;
    VEC_EACH (at, v->facts) {
        struct fact fact = **at;
        if (fact.kind == FACT_ARRAY || (fact.kind == FACT_ALIAS && marked) || !block_own_fact(reader, *at))
            continue;
        if (fact.kind == FACT_ALIAS) { /* it marks a whole new copy: see repeat_limits.c */
            fact = (struct fact){.kind = FACT_ALIAS, .time = fact.time, .flags = fact.flags, .zone = fact.zone};
            marked = true;
        }
        fact.alias_number = (*at)->job.number;
        fact.job = v->alias;
        fact.cluster = reader->loader.cluster;
        fact.flags |= FACT_STATED * (fact.kind == FACT_LINE); /* a rebuild classifies the original */
        batch_add(reader->loader.later, &fact);
    }
}

void arrays_gather_shared(struct run *shared, const struct verdict *v)
{
    struct buf body = {0};
    VEC_EACH (at, v->facts) {
        struct fact fact = **at;
        if (fact.kind != FACT_SUBMIT && fact.kind != FACT_CANCEL && fact.kind != FACT_REFUSED)
            continue;
        fact.flags |= FACT_GUESSED; /* it holds for the tasks that there are, and makes none */
        body.n = 0;
        fact_pack(&body, &fact);
        run_add(shared, fact.job, fact.time, buf_str(&body));
    }
    buf_release(&body);
}

void arrays_store_shared(struct block_reader *reader, struct results *results, int64_t array, struct str shared)
{
    const struct loader *loader = &reader->loader;
    struct key key;
    struct str stored;
    key_numbered(&key, KEY_ARRAY, loader->cluster, (uint64_t)array);
    db_get(loader->db, key_str(&key), &stored);
    if (!shared.n && !stored.n)
        return;
    results_put(results, key_str(&key), shared);
    struct key from;
    struct key to;
    key_numbered(&from, KEY_FACTS, loader->cluster, block_of((struct job_id){array, 0, JOB_TASK}));
    key_numbered(&to, KEY_FACTS, loader->cluster, block_of((struct job_id){array + 1, 0, JOB_TASK}));
    scan_touch(loader->db, str_head(key_str(&from), from.n - 8), key_str(&from), key_str(&to), loader->later);
}
