/* store.c - opening and closing the index. */
#include "index/state.h"

struct store *store_open(const char *dir, enum db_mode mode, struct ruleset *rules, void (*waiting)(const char *dir),
                         struct error *err)
{
    struct db *db = db_open(dir, mode, waiting, err);
    if (!db)
        return NULL;
    struct store *store = xcalloc(1, sizeof *store);
    store->db = db;
    store->policy.rules = rules;
    store->policy.rules_fingerprint = ruleset_fingerprint(rules);
    store->policy.future = time_now() + CLOCK_LEEWAY;
    store->info.file_size = db_file_size(db);
    store->info.format = db_format(db);
    store_load_notes(store);
    /* What a wrong clock left behind is worked out again by the next commit. */
    store->policy.rebuild = mode != DB_READ && store_note_number(store, STR("latest")) > store->policy.future;
    return store;
}

int store_close(struct store *store, struct error *err)
{
    if (!store)
        return 0;
    if (store->erased)
        db_compact(store->db);
    int result = db_status(store->db, err);
    store_drop_caches(store);
    db_close(store->db);
    privacy_release(&store->policy.privacy);
    learnt_zones_release(&store->policy.zones);
    names_release(&store->info.clusters);
    free(store);
    return result;
}

const struct store_info *store_info(const struct store *store)
{
    return &store->info;
}

struct db *store_db(struct store *store)
{
    return store->db;
}

int store_scratch_file(struct store *store)
{
    return db_scratch_file(store->db);
}
