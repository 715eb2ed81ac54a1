/* merge_node.c - a node's record, or a day of its lines; and the jobs whose verdicts depend on them. */
#include "index/keys.h"
#include "index/merge.h"
#include "index/scan.h"

#define OPEN_LOOKBACK (60 * DAY) /* a job that was last heard of before this is not diagnosed again for its node */

static void touch_blocks(struct loader *loader, struct posting_list *blocks)
{
    VEC_EACH (posting, blocks->all) {
        struct key key;
        key_numbered(&key, KEY_FACTS, loader->cluster, posting->block);
        batch_touch(loader->later, key_str(&key));
    }
    free(blocks->all.at);
}

/* A job may wait for this node, or be stuck on it. Once a commit is enough. */
static void touch_open_jobs(struct merger *m, int64_t time)
{
    struct loader *loader = &m->reader.loader;
    size_t known = m->open_met.all.n;
    if (names_add(&m->open_met, loader->cluster) < known)
        return;
    struct posting_list blocks = {0};
    postings_read(loader->db, loader->cluster, TOPIC_OPEN, STR(""), time - OPEN_LOOKBACK, TIME_MAX, &blocks);
    touch_blocks(loader, &blocks);
}

/* The jobs that ended around a new fault of their node, or ran again after it. */
static void touch_victims(struct merger *m)
{
    struct loader *loader = &m->reader.loader;
    struct scan scan = {0};
    VEC_EACH (line, loader->set.facts) {
        const struct rule *rule = ruleset_find(loader->policy->rules, line->signature);
        if (!loader->set.entries.at[line - loader->set.facts.at].fresh || !rule ||
            !(rule->flags & (RULE_FAULT | RULE_STEP)))
            continue;
        scan.since = scan.since ? scan.since : line->time - FAULT_AFTER;
        scan.until = line->time + DAY;
        scan.nodes = line->nodes;
    }
    if (!scan.nodes.n)
        return;
    struct posting_list blocks = {0};
    scan_blocks(loader->db, loader->cluster, &scan, &blocks);
    touch_blocks(loader, &blocks);
    touch_open_jobs(m, scan.since);
}

/* A new line replaces its reading in another zone, which near midnight lies under another day's key. */
static void retract_on_other_days(struct loader *loader, const struct fact *line)
{
    for (int64_t zone = 1; zone < ZONE_CODES && line->zone; zone++) {
        int64_t time = line->time + (line->zone - zone) * ZONE_STEP;
        if (!zone_set_has(&loader->policy->zones_met, zone) || time / DAY == line->time / DAY || time <= 0)
            continue;
        struct fact retraction = *line;
        fact_rezone(&retraction, zone);
        retraction.flags = (line->flags | FACT_RETRACTED) & ~FACT_PROVISIONAL;
        retraction.cluster = loader->cluster;
        batch_add(loader->later, &retraction);
    }
}

static void merge_lines(struct merger *m)
{
    struct loader *loader = &m->reader.loader;
    touch_victims(m);
    VEC_EACH (line, loader->set.facts) {
        struct entry *entry = &loader->set.entries.at[line - loader->set.facts.at];
        if (line->time < loader->policy->horizon)
            entry->size = 0;
        else if (entry->fresh && !entry->stored)
            retract_on_other_days(loader, line);
        if (entry->size && !(line->flags & FACT_DORMANT) && (!entry->stored || loader->policy->rebuild))
            postings_note_line(&m->results.postings, loader->cluster, line);
    }
}

/* Plain dmesg has no dates, so each dump of it gives the same lines a new one. The node's record remembers them by
 * their uptime, and hands each on under the date of the first dump that was read. */
static void date_ring_lines(struct loader *loader)
{
    struct factset *set = &loader->set;
    struct names seen = {0};
    VEC(size_t) firsts = {0};
    struct buf name = {0};
    for (int stored = 1; stored >= 0; stored--) {
        for (size_t i = 0; i < set->facts.n; i++) {
            const struct fact *line = &set->facts.at[i];
            if (line->kind != FACT_LINE || line->flags & FACT_RETRACTED || set->entries.at[i].stored != stored)
                continue;
            name.n = 0;
            pack_int(&name, line->uptime);
            buf_add(&name, line->text);
            size_t *first = NAMES_SLOT(&seen, firsts, buf_str(&name));
            if (*first)
                set->entries.at[i].size = 0;
            else
                *first = i + 1;
            if (!set->entries.at[i].fresh)
                continue;
            struct fact dated = *line;
            dated.time = set->facts.at[*first - 1].time;
            dated.cluster = loader->cluster;
            dated.offset = line->uptime;
            dated.uptime = 0;
            dated.flags &= ~FACT_PROVISIONAL;
            batch_add(loader->later, &dated);
        }
    }
    names_release(&seen);
    free(firsts.at);
    buf_release(&name);
}

/* A node keeps the state in which it crossed the horizon, and how far its logs reach. */
static void merge_record(struct merger *m)
{
    struct loader *loader = &m->reader.loader;
    int64_t horizon = loader->policy->horizon;
    int64_t last_change = horizon;
    VEC_EACH (fact, loader->set.facts) {
        if (fact->kind == FACT_NODE && fact->time < horizon && !(fact->flags & FACT_SNAPSHOT))
            last_change = fact->time - 2 * SECOND;
        if (fact->kind == FACT_NODE && loader->set.entries.at[fact - loader->set.facts.at].fresh)
            touch_open_jobs(m, fact->time);
    }
    VEC_EACH (fact, loader->set.facts) {
        bool pruned = fact->time < (fact->kind == FACT_NODE ? last_change : horizon);
        if (pruned && (fact->kind != FACT_LOG_SPAN || fact->start))
            loader->set.entries.at[fact - loader->set.facts.at].size = 0;
    }
}

void merge_node(struct merger *merger)
{
    struct loader *loader = &merger->reader.loader;
    bool is_record = loader->key.p[0] == KEY_NODE;
    if (is_record) {
        loader_unpack(loader, 0, loader->set.entries.n);
        date_ring_lines(loader);
    }
    loader_unpack_limited(loader, 0, loader->set.entries.n);
    for (size_t i = 0; i < loader->set.facts.n && loader->policy->rebuild; i++)
        reach_note(&merger->reach, &loader->set.facts.at[i], loader->policy->future);
    if (is_record)
        merge_record(merger);
    else
        merge_lines(merger);
}
