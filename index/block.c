#include "index/block.h"

#include "index/keys.h"
#include "index/scan.h"

/* A fact on its way into `arranged`. */
struct placed {
    int64_t time;
    struct fact *own; /* NULL for one of the array's */
    const struct fact *fact;
};

/* Many sites collect no node's log, and a block's jobs are of few days. */
static bool day_has_lines(struct block_reader *r, struct key *key, int64_t day)
{
    if (day != r->day) {
        struct str found;
        struct str value;
        key_events(key, r->loader.cluster, day, STR(""));
        r->day = day;
        r->day_has_lines = db_seek(r->loader.db, key_str(key), key_str(key), &found, &value);
    }
    return r->day_has_lines;
}

static void node_lines(void *context, struct str node, int64_t since, int64_t until, struct sink sink)
{
    struct block_reader *r = context;
    struct db *db = r->loader.db;
    for (int64_t day = since / DAY * DAY; db && day <= until; day += DAY) {
        struct key key;
        struct str value;
        if (!day_has_lines(r, &key, day))
            continue;
        key_events(&key, r->loader.cluster, day, node);
        if (db_get(db, key_str(&key), &value))
            scan_lines(db, &r->side, value, since, until, sink);
    }
}

static bool node_status(void *context, struct str node, struct fact *out)
{
    struct block_reader *r = context;
    struct key key;
    struct str value;
    key_start(&key, KEY_NODE, r->loader.cluster);
    key_add(&key, node);
    if (!r->loader.db || !db_get(r->loader.db, key_str(&key), &value))
        return false;
    scan_node(r->loader.db, &r->side, value, r->loader.policy->future);
    *out = (struct fact){.kind = FACT_NODE};
    VEC_EACH (fact, r->side.facts) {
        if (fact->kind != FACT_NODE)
            continue;
        if (fact->text.n || fact->state == NODE_UP)
            out->text = fact->text;
        if (fact->state) {
            out->state = fact->state;
            out->time = fact->time;
        }
    }
    return out->state != NODE_UNKNOWN;
}

void block_begin(struct block_reader *reader)
{
    struct loader *loader = &reader->loader;
    struct str rest = buf_str(&loader->key);
    key_take_cluster(&rest);
    reader->block = key_take_number(&rest, 8);
    reader->diagnoser.rules = loader->policy->rules;
    reader->diagnoser.node_lines = node_lines;
    reader->diagnoser.node_status = node_status;
    reader->day = -1;
    reader->diagnoser.context = reader;
    reader->of_array.n = 0;

    struct key key;
    struct str value;
    key_numbered(&key, KEY_ARRAY, loader->cluster, (uint64_t)array_of_block(reader->block));
    if (!(reader->block & BLOCK_OF_TASKS) || !loader->db || !db_get(loader->db, key_str(&key), &value))
        return;
    struct factset *side = &reader->side;
    factset_clear(side);
    if (!factset_add_run(side, str_copy(&loader->set.bodies, value), false) ||
        !factset_unpack(side, 0, side->entries.n))
        db_damaged(loader->db, "an array's facts are malformed");
    VEC_EACH (fact, side->facts)
        *VEC_ADD(reader->of_array) = *fact;
}

static bool is_hidden(const struct fact *fact)
{
    return fact->flags & FACT_DORMANT || fact->kind == FACT_WITHHELD;
}

/* The array's facts come first within an instant, and the rest keep their order. */
static int by_time(const void *left, const void *right)
{
    const struct placed *a = left, *b = right;
    if (a->time != b->time)
        return COMPARE(a->time, b->time);
    return !a->own != !b->own ? COMPARE(!b->own, !a->own) : COMPARE(a->fact, b->fact);
}

static void place(struct block_reader *r, const struct fact *fact, struct fact *own, bool shifts)
{
    int64_t time = fact->time;
    if (shifts) {
        struct fact shifted = *fact;
        zones_shift(&shifted, &r->shifts);
        time = shifted.time;
    }
    *VEC_ADD(r->places) = (struct placed){time, own, fact};
}

static void arrange(struct block_reader *r, bool shifts)
{
    struct factset *set = &r->loader.set;
    r->places.n = r->arranged.n = 0;
    VEC_EACH (fact, set->facts)
        if (!is_hidden(fact))
            place(r, fact, fact, shifts);
    if (!r->places.n)
        return;
    VEC_EACH (fact, r->of_array)
        place(r, fact, NULL, shifts);
    VEC_SORT(r->places, by_time);
    VEC_EACH (placed, r->places) {
        struct fact *fact = VEC_ADD(r->arranged);
        *fact = *placed->fact;
        if (!placed->own)
            fact->job = set->facts.at->job;
        if (shifts)
            zones_shift(fact, &r->shifts);
    }
}

/* As numbers, since a verdict may list facts from elsewhere. */
static size_t place_in(const struct fact *first, const struct fact *fact)
{
    return ((uintptr_t)fact - (uintptr_t)first) / sizeof *fact;
}

static bool may_need_veil(const struct block_reader *r)
{
    const struct privacy *privacy = &r->loader.policy->privacy;
    if (!privacy->partitions.n && !privacy->accounts.n)
        return false;
    VEC_EACH (fact, r->loader.set.facts)
        if (fact->stream)
            return true;
    return false;
}

/* An output shows no text until its job is known not to be sensitive. Only the arranged copies lose it. */
static void veil_outputs(void *context, const struct verdict *v)
{
    struct block_reader *r = context;
    if (!v->exists || !privacy_is_undecided(&r->loader.policy->privacy, v))
        return;
    VEC_EACH (listed, v->facts) {
        size_t place = place_in(r->arranged.at, *listed);
        if (place < r->arranged.n && (*listed)->stream)
            fact_erase(&r->arranged.at[place], FIELD_QUOTED);
    }
}

void block_diagnose(struct block_reader *reader, void (*visit)(void *context, const struct verdict *verdict),
                    void *context)
{
    const struct fact *facts = reader->loader.set.facts.at;
    size_t count = reader->loader.set.facts.n;
    bool shifts = zones_compare(facts, count, &reader->shifts);
    bool veils = may_need_veil(reader);
    reader->is_arranged = shifts || veils || reader->of_array.n;
    for (size_t i = 0; i < count; i++)
        reader->is_arranged |= is_hidden(&facts[i]);
    if (reader->is_arranged) {
        arrange(reader, shifts);
        facts = reader->arranged.at;
        count = reader->arranged.n;
    }
    if (count && veils)
        diagnose_job(&reader->diagnoser, facts, count, veil_outputs, reader);
    if (count)
        diagnose_job(&reader->diagnoser, facts, count, visit, context);
}

struct fact *block_own_fact(struct block_reader *reader, const struct fact *listed)
{
    struct factset *set = &reader->loader.set;
    if (!reader->is_arranged)
        return place_in(set->facts.at, listed) < set->facts.n ? &set->facts.at[place_in(set->facts.at, listed)] : NULL;
    size_t place = place_in(reader->arranged.at, listed);
    return place < reader->arranged.n ? reader->places.at[place].own : NULL;
}

void block_release(struct block_reader *reader)
{
    loader_release(&reader->loader);
    diagnoser_release(&reader->diagnoser);
    factset_release(&reader->side);
    free(reader->of_array.at);
    free(reader->arranged.at);
    free(reader->places.at);
}
