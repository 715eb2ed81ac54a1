/* notes.c - small values by name, and the settings that the index remembers in them. */
#include "index/keys.h"
#include "index/state.h"

static void key_note(struct key *key, struct str name)
{
    *key = (struct key){{KEY_NOTE}, 1};
    key_add(key, name);
}

struct str store_note(struct store *store, struct str name)
{
    struct key key;
    struct str value;
    key_note(&key, name);
    db_get(store->db, key_str(&key), &value);
    return value;
}

int64_t store_note_number(struct store *store, struct str name)
{
    return str_number(store_note(store, name), 0);
}

void store_set_note(struct store *store, struct str name, struct str value)
{
    struct key key;
    key_note(&key, name);
    db_put(store->db, key_str(&key), value);
}

void store_set_note_number(struct store *store, struct str name, int64_t value)
{
    struct buf text = {0};
    if (value)
        buf_printf(&text, "%lld", (long long)value);
    store_set_note(store, name, buf_str(&text));
    buf_release(&text);
}

struct note_visit {
    size_t prefix;
    void (*visit)(void *context, struct str name, struct str value);
    void *context;
};

static bool visit_note(void *context, struct str key, struct str value)
{
    const struct note_visit *v = context;
    v->visit(v->context, str_from(key, v->prefix), value);
    return true;
}

void store_notes(struct store *store, struct str prefix,
                 void (*visit)(void *context, struct str name, struct str value), void *context)
{
    struct key key;
    key_note(&key, prefix);
    db_each(store->db, key_str(&key), key_str(&key), visit_note, &(struct note_visit){key.n, visit, context});
}

void store_set_derived(struct store *store, struct str cluster, int64_t day, struct str value)
{
    struct key key;
    key_numbered(&key, KEY_DERIVED, cluster, (uint64_t)day);
    db_put(store->db, key_str(&key), value);
    if (db_is_full(store->db))
        db_commit(store->db);
}

int64_t store_fingerprint(const struct store *store)
{
    const struct policy *policy = &store->policy;
    uint64_t hash = policy->rules_fingerprint + INDEX_FORMAT;
    hash = str_hash(buf_str(&policy->privacy.partitions), hash);
    hash = str_hash(buf_str(&policy->privacy.accounts), hash);
    return (int64_t)((hash + policy->zones.spells.n * 256) >> 8) + 1;
}

static void save_sensitive(struct store *store)
{
    store_set_note(store, STR("sensitive-partitions"), buf_str(&store->policy.privacy.partitions));
    store_set_note(store, STR("sensitive-accounts"), buf_str(&store->policy.privacy.accounts));
}

void store_protect(struct store *store, struct str partitions, struct str accounts)
{
    privacy_list_add(&store->policy.privacy.partitions, partitions);
    privacy_list_add(&store->policy.privacy.accounts, accounts);
    save_sensitive(store);
}

void store_unprotect(struct store *store)
{
    store->policy.privacy.partitions.n = store->policy.privacy.accounts.n = 0;
    save_sensitive(store);
}

const struct privacy *store_privacy(const struct store *store)
{
    return &store->policy.privacy;
}

static void load_cluster(void *context, struct str name, struct str value)
{
    (void)value;
    struct store *store = context;
    names_add(&store->info.clusters, name);
}

static void load_forgotten(void *context, struct str user, struct str until)
{
    struct privacy *privacy = context;
    *VEC_ADD(privacy->forgotten) = (struct forgotten){str_copy(&privacy->strings, user), str_number(until, 0)};
}

static void load_policy(struct store *store)
{
    struct policy *policy = &store->policy;
    store_notes(store, STR("forgotten:"), load_forgotten, &policy->privacy);
    privacy_list_add(&policy->privacy.partitions, store_note(store, STR("sensitive-partitions")));
    privacy_list_add(&policy->privacy.accounts, store_note(store, STR("sensitive-accounts")));
    learnt_zones_read(&policy->zones, store_note(store, STR("zones")));
    struct str met = store_note(store, STR("zones-met"));
    if (met.n == sizeof policy->zones_met)
        memcpy(&policy->zones_met, met.p, met.n);
}

/* A time that a wrong clock has left in a note counts for nothing. */
static int64_t past_time(struct store *store, const char *note, int64_t otherwise)
{
    int64_t time = store_note_number(store, str_of(note));
    return time > store->policy.future ? otherwise : time;
}

void store_load_notes(struct store *store)
{
    struct store_info *info = &store->info;
    info->last_ingest = past_time(store, "last-ingest", time_now());
    info->reach.first = past_time(store, "first", 0);
    info->reach.latest = past_time(store, "latest", info->last_ingest);
    info->reach.latest_undated = past_time(store, "latest-undated", info->last_ingest);
    info->horizon = store->policy.horizon = past_time(store, "horizon", 0);
    info->horizon_lowered = store_note_number(store, STR("horizon-lowered"));
    store_notes(store, STR("cluster:"), load_cluster, store);
    load_policy(store);
    info->stale = info->clusters.all.n && store_note_number(store, STR("rules")) != store_fingerprint(store);
}
