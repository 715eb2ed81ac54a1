#include "index/loader.h"

#include <errno.h>

#include "core/hostlist.h"
#include "index/keys.h"
#include "index/repeat_limits.h"
#include "index/twins.h"

void loader_release(struct loader *loader)
{
    factset_release(&loader->set);
    buf_release(&loader->key);
    matcher_free(loader->matcher);
    buf_release(&loader->mined.template);
}

void loader_unpack(struct loader *loader, size_t from, size_t to)
{
    struct entry *entries = loader->set.entries.at;
    size_t kept = from;
    while (kept < to && entries[kept].size)
        kept++;
    for (size_t i = kept; i < to; i++) {
        if (entries[i].size) {
            entries[kept++] = entries[i];
            entries[i].size = 0;
        }
    }
    if (!factset_unpack(&loader->set, from, kept) && loader->db)
        db_damaged(loader->db, "a fact is malformed");
}

/* Closes the gaps of the entries that were dropped since they were unpacked. */
static void close_gaps(struct factset *set, struct entry *entries)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->facts.n; i++) {
        if (!entries[i].size)
            continue;
        if (kept < i) {
            set->facts.at[kept] = set->facts.at[i];
            entries[kept] = entries[i];
            entries[i].size = 0;
        }
        kept++;
    }
    set->facts.n = kept;
}

/* Only a prune destroys evidence: a stored line that other rules kept, and today's would not, waits for them. */
static void make_dormant(struct factset *set, struct entry *entry, struct fact *line)
{
    line->flags |= FACT_DORMANT;
    factset_repack(set, entry, line);
}

void loader_unpack_limited(struct loader *loader, size_t from, size_t to)
{
    struct factset *set = &loader->set;
    struct entry *entries = set->entries.at + from;
    loader_unpack(loader, from, to);
    if (twins_drop(entries, set->facts.at, set->facts.n))
        close_gaps(set, entries);
    if (!repeat_limits_apply(entries, set->facts.at, set->facts.n, loader->policy, &loader->unknown_dropped))
        return;
    for (size_t i = 0; loader->policy->rebuild && i < set->facts.n; i++) {
        struct fact *fact = &set->facts.at[i];
        if (!entries[i].size && entries[i].stored && fact->kind == FACT_LINE && !fact->stream)
            make_dormant(set, &entries[i], fact);
    }
    close_gaps(set, entries);
}

static void remove_dropped(struct factset *set)
{
    size_t kept = 0;
    VEC_EACH (entry, set->entries)
        if (entry->size)
            set->entries.at[kept++] = *entry;
    set->entries.n = kept;
}

/* Limits a set that is still being loaded, and frees what the dropped facts took. */
static void shrink(struct loader *l)
{
    struct arena kept = {0};
    factset_sort(&l->set);
    for (size_t from = 0, to; from < l->set.entries.n; from = to) {
        to = factset_job_end(&l->set, from);
        loader_unpack_limited(l, from, to);
    }
    remove_dropped(&l->set);
    VEC_EACH (entry, l->set.entries)
        entry->body = str_copy(&kept, entry_body(entry)).p;
    arena_release(&l->set.bodies);
    l->set.bodies = kept;
}

struct sending {
    struct batch *to;
    struct fact fact;
};

static bool send_for_node(void *context, struct str node)
{
    struct sending *sending = context;
    sending->fact.nodes = node;
    batch_add(sending->to, &sending->fact);
    return true;
}

static void send_later(struct loader *l, const struct fact *fact)
{
    struct sending sending = {l->later, *fact};
    sending.fact.cluster = l->cluster;
    if (fact->job.number || !fact->nodes.n)
        batch_add(l->later, &sending.fact);
    else
        hostlist_each(fact->nodes, send_for_node, &sending);
}

static bool has_moved(const struct loader *l, const struct fact *fact, const struct fact *before)
{
    if (job_id_compare(fact->job, before->job) != 0)
        return true;
    return l->key.p[0] == KEY_EVENTS && (!str_eq(fact->nodes, before->nodes) || fact->time / DAY != before->time / DAY);
}

/* Makes one entry what today's rules and zones would have made it. */
static void amend(struct loader *l, struct entry *entry, struct fact *before, bool classify)
{
    bool names_its_zone = before->flags & FACT_RETRACTED && !(before->flags & FACT_PROVISIONAL);
    if (names_its_zone || (before->flags & FACT_DORMANT && !classify))
        return;
    struct fact fact = *before;
    fact.flags &= ~FACT_DORMANT;
    int64_t zone = learnt_zone(&l->policy->zones, l->cluster, fact.time);
    if (zone && fact.zone && !(fact.flags & (FACT_ZONE_GIVEN | FACT_UNDATED)))
        fact_rezone(&fact, zone);
    bool kept = true;
    if (classify && fact.kind == FACT_LINE) {
        if (!l->matcher)
            l->matcher = matcher_new(l->policy->rules, SCAN_FASTEST);
        kept = classify_again(&fact, l->matcher, l->policy->rules, &l->mined);
        if (l->policy->migrates && signature_is_mined(fact.signature) &&
            ruleset_find(l->policy->rules, before->signature)) {
            fact = *before;
            fact.flags |= FACT_STATED;
        }
    } else if (fact.zone == before->zone) {
        return;
    }
    /* What moves stays behind too: its new key is written in a later transaction, which may never come. */
    bool moves = kept && has_moved(l, &fact, before);
    if (moves)
        send_later(l, &fact);
    if (kept && !moves) {
        entry->time = fact.time;
        factset_repack(&l->set, entry, &fact);
    } else if (entry->stored || !kept) {
        make_dormant(&l->set, entry, before);
    } else {
        entry->size = 0;
    }
}

static void amend_from(struct loader *l, size_t from, bool classify)
{
    if (!l->later || (!classify && !l->policy->zones.spells.n))
        return;
    for (size_t i = from; i < l->set.entries.n; i++) {
        loader_unpack(l, i, i + 1);
        if (l->set.facts.n)
            amend(l, &l->set.entries.at[i], l->set.facts.at, classify);
    }
    remove_dropped(&l->set);
}

static int take_bucket(struct loader *l, struct batch *batch, struct bucket *bucket, size_t *limit)
{
    enum { MANY = 40000 };
    int loaded = 1;
    for (size_t part = 0; loaded > 0; part++) {
        size_t before = l->set.entries.n;
        loaded = batch_load(batch, bucket, part, &l->set);
        amend_from(l, before, l->policy->other_rules);
        if (l->set.entries.n > MANY + *limit) {
            shrink(l);
            *limit = 2 * l->set.entries.n;
        }
    }
    if (loaded < 0)
        return errno;
    bucket->run = (struct run){0};
    bucket->full.n = 0;
    return 0;
}

int loader_load(struct loader *loader, struct str key, struct batch *batches, size_t count)
{
    factset_clear(&loader->set);
    loader->key.n = 0;
    buf_add(&loader->key, key);
    struct str rest = buf_str(&loader->key);
    loader->cluster = key_take_cluster(&rest);

    struct str value;
    loader->has_stored = loader->db && db_get(loader->db, key, &value);
    if (loader->has_stored && !factset_add_stored(&loader->set, value, false))
        db_damaged(loader->db, "a block of facts is malformed");
    if (loader->policy->rebuild)
        amend_from(loader, 0, true);

    int failure = 0;
    size_t limit = loader->set.entries.n;
    for (struct batch *batch = batches; batch < batches + count && !failure; batch++) {
        size_t number = names_find(&batch->keys, key);
        if (number != NAMES_NONE)
            failure = take_bucket(loader, batch, &batch->buckets.at[number], &limit);
    }
    factset_sort(&loader->set);
    return failure;
}

struct str loader_encode(struct loader *loader)
{
    struct factset *set = &loader->set;
    set->out = (struct run){.bytes = set->out.bytes};
    set->out.bytes.n = 0;
    VEC_EACH (entry, set->entries)
        if (entry->size)
            run_add(&set->out, entry->job, entry->time, entry_body(entry));
    return factset_store(set, buf_str(&set->out.bytes));
}
