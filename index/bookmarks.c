/* bookmarks.c - where ingest's bookmarks are kept. */
#include "index/keys.h"
#include "index/state.h"

static void key_bookmarks(struct key *key, struct bookmark_place place)
{
    *key = (struct key){{KEY_BOOKMARKS}, 1};
    key_add_number(key, place.root, 8);
    key_add_number(key, place.folder, 8);
}

struct str store_bookmarks(struct db *snapshot, struct bookmark_place place)
{
    struct key key;
    struct str value;
    key_bookmarks(&key, place);
    db_get(snapshot, key_str(&key), &value);
    return value;
}

void store_set_bookmarks(struct store *store, struct bookmark_place place, struct str value)
{
    struct key key;
    key_bookmarks(&key, place);
    db_put(store->db, key_str(&key), value);
    if (db_is_full(store->db))
        db_commit(store->db);
}

struct sweep {
    const struct names *met;
    VEC(struct bookmark_place) gone;
};

static bool note_if_gone(void *context, struct str key, struct str value)
{
    (void)value;
    struct sweep *sweep = context;
    key = str_from(key, 1);
    struct bookmark_place place = {.root = key_take_number(&key, 8)};
    place.folder = key_take_number(&key, 8);
    if (names_find(sweep->met, (struct str){(const char *)&place, sizeof place}) == NAMES_NONE)
        *VEC_ADD(sweep->gone) = place;
    return true;
}

void store_sweep_bookmarks(struct store *store, uint64_t root, const struct names *met)
{
    struct key first;
    struct sweep sweep = {.met = met};
    key_bookmarks(&first, (struct bookmark_place){root, 0});
    db_each(store->db, str_head(key_str(&first), first.n - 8), key_str(&first), note_if_gone, &sweep);
    VEC_EACH (place, sweep.gone)
        store_set_bookmarks(store, *place, STR(""));
    free(sweep.gone.at);
}
