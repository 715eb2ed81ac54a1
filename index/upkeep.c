/* upkeep.c - rebuilding, forgetting, verifying and copying the index. */
#include "index/keys.h"
#include "index/scan.h"
#include "index/state.h"

void store_rebuild(struct store *store)
{
    store->policy.rebuild = true;
    store_commit(store, NULL, 0, false, NULL);
    store_save(store);
}

struct aliases {
    struct str user;
    struct names all;
};

/* Some jobs are known by the user's name and some by the uid. */
static bool find_alias(void *context, struct str key, struct str name)
{
    struct aliases *aliases = context;
    struct buf uid = {0};
    key_take_cluster(&key);
    buf_add_number(&uid, key_take_number(&key, 8), 0);
    if (str_is_nocase(name, aliases->user.p) || str_eq(buf_str(&uid), aliases->user)) {
        names_add(&aliases->all, name);
        names_add(&aliases->all, buf_str(&uid));
    }
    buf_release(&uid);
    return true;
}

size_t store_forget(struct store *store, const char *user)
{
    struct aliases aliases = {.user = str_of(user)};
    const struct str users = {(const char[]){KEY_USER}, 1};
    names_add(&aliases.all, aliases.user);
    db_each(store->db, users, users, find_alias, &aliases);
    /* The count is of this user's jobs. Those of users forgotten before were erased when they arrived. */
    struct privacy *privacy = &store->policy.privacy;
    privacy->forgotten.n = 0;
    struct buf note = {0};
    VEC_EACH (name, aliases.all.all) {
        note.n = 0;
        buf_printf(&note, "forgotten:%.*s", STR_ARG(*name));
        store_set_note_number(store, buf_str(&note), time_now());
        *VEC_ADD(privacy->forgotten) = (struct forgotten){str_copy(&privacy->strings, *name), TIME_MAX};
    }
    buf_release(&note);
    names_release(&aliases.all);

    store_set_note_number(store, STR("rules"), 0); /* so that the next commit goes on, if this one is stopped */
    struct commit_counts counts = {0};
    store_commit(store, NULL, 0, false, &counts);
    store_save(store);
    store->erased = true;
    return counts.forgotten;
}

struct verifying {
    struct db *db;
    struct factset set;
};

static void ignore_row(void *context, const struct job *job)
{
    (void)context, (void)job;
}

static bool decode_record(void *context, struct str key, struct str value)
{
    struct verifying *v = context;
    if (key.p[0] == KEY_VERDICTS)
        scan_rows(v->db, STR(""), value, ignore_row, NULL);
    if (key.p[0] != KEY_FACTS && key.p[0] != KEY_EVENTS && key.p[0] != KEY_NODE)
        return true;
    factset_clear(&v->set);
    if (!factset_add_stored(&v->set, value, false) || !factset_unpack(&v->set, 0, v->set.entries.n))
        db_damaged(v->db, "a block of facts is malformed");
    return true;
}

size_t store_verify(struct store *store)
{
    struct verifying verifying = {.db = store->db};
    db_each(store->db, STR(""), STR("A"), decode_record, &verifying);
    factset_release(&verifying.set);
    return db_verify(store->db);
}

void store_backup(struct store *store, const char *dir)
{
    db_copy(store->db, dir);
}
