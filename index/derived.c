#include "index/derived.h"

#include "index/keys.h"

enum { DAYS_BEFORE = 8, DAYS_AFTER = 5 }; /* a record depends on the days this near */

static bool has_any(struct db *db, struct str prefix)
{
    struct str key;
    struct str value;
    return db_seek(db, prefix, prefix, &key, &value);
}

void derived_outdate(struct db *db, const struct postings *changes)
{
    if (!changes->keys.all.n || !has_any(db, (struct str){(const char[]){KEY_DERIVED}, 1}))
        return;
    VEC_EACH (changed, changes->keys.all) {
        struct str rest = *changed;
        struct str cluster = key_take_cluster(&rest);
        if (rest.p[0] != TOPIC_DAY)
            continue;
        rest = str_from(rest, rest.n - 4);
        int64_t day = (int64_t)key_take_number(&rest, 4);
        for (int64_t near = MAX(day - DAYS_BEFORE, 0); near <= day + DAYS_AFTER; near++) {
            struct key key;
            key_numbered(&key, KEY_DERIVED, cluster, (uint64_t)near);
            db_put(db, key_str(&key), STR(""));
        }
    }
}

void derived_outdate_all(struct db *db, struct str key)
{
    struct key prefix;
    key_start(&prefix, KEY_DERIVED, key_take_cluster(&key));
    db_delete_all(db, key_str(&prefix));
}
