/* retention.c - the horizon: moving it on request, and by the `retention` setting, which no accident may turn against
 * the history. */
#include "index/keys.h"
#include "index/scan.h"
#include "index/state.h"

#define CLOCK_JUMP (31 * DAY) /* so long a pause between two ingests may be a wrong clock */

static void touch_old(struct store *store, struct str cluster, int64_t horizon, struct batch *batch)
{
    struct key prefix, to;
    key_start(&prefix, KEY_EVENTS, cluster);
    key_events(&to, cluster, horizon + DAY, STR(""));
    scan_touch(store->db, key_str(&prefix), key_str(&prefix), key_str(&to), batch);
    key_start(&prefix, KEY_NODE, cluster);
    scan_touch(store->db, key_str(&prefix), key_str(&prefix), STR(""), batch);

    /* Blocks with an old job, and those with no job at all: raw ids, and guesses that nothing joined. */
    struct posting_list old = {0}, recent = {0};
    postings_read(store->db, cluster, TOPIC_DAY, STR(""), 0, horizon, &old);
    postings_read(store->db, cluster, TOPIC_DAY, STR(""), horizon, TIME_MAX, &recent);
    key_start(&prefix, KEY_FACTS, cluster);
    struct key from = prefix;
    size_t i = 0, j = 0;
    for (struct str key, value; db_seek(store->db, key_str(&prefix), key_str(&from), &key, &value);) {
        struct str rest = str_from(key, prefix.n);
        uint64_t block = key_take_number(&rest, 8);
        while (i < old.all.n && old.all.at[i].block < block)
            i++;
        while (j < recent.all.n && recent.all.at[j].block < block)
            j++;
        if ((i < old.all.n && old.all.at[i].block == block) || j == recent.all.n || recent.all.at[j].block != block)
            batch_touch(batch, key);
        key_numbered(&from, KEY_FACTS, cluster, block + 1);
    }
    free(old.all.at);
    free(recent.all.at);
}

struct counting {
    int64_t horizon;
    struct prune_plan plan;
};

static void count_job(void *context, const struct job *job)
{
    struct counting *c = context;
    c->plan.jobs++;
    c->plan.dropped += job_is_pruned(job, c->horizon);
}

struct prune_plan store_plan_prune(struct store *store, int64_t horizon)
{
    struct counting counting = {.horizon = horizon};
    VEC_EACH (cluster, store->info.clusters.all)
        store_jobs(store, *cluster, &(struct scan){.until = TIME_MAX}, count_job, &counting);
    return counting.plan;
}

static void move_horizon(struct store *store, int64_t horizon)
{
    if (horizon < store_note_number(store, STR("horizon")))
        store_set_note_number(store, STR("horizon-lowered"), ++store->info.horizon_lowered);
    bool drops = horizon > store->info.horizon;
    store->info.horizon = store->policy.horizon = horizon;
    store_set_note_number(store, STR("horizon"), horizon);
    if (!drops)
        return;
    struct batch batch;
    batch_init(&batch, store->db, 0);
    VEC_EACH (cluster, store->info.clusters.all)
        touch_old(store, *cluster, horizon, &batch);
    store_commit(store, &batch, 1, false, NULL);
}

void store_prune(struct store *store, int64_t horizon, int64_t retention)
{
    if (retention)
        store_set_note_number(store, STR("retention"), retention);
    store_set_note_number(store, STR("horizon-by-hand"), retention ? 0 : horizon);
    store_set_note_number(store, STR("clock-jump"), 0);
    move_horizon(store, horizon);
    store_save(store);
}

static bool clock_is_in_doubt(struct store *store)
{
    int64_t now = time_now();
    if (store->info.last_ingest && now - store->info.last_ingest > CLOCK_JUMP)
        store_set_note_number(store, STR("clock-jump"), now);
    int64_t jump = store_note_number(store, STR("clock-jump"));
    return jump <= now && now < jump + CLOCK_JUMP;
}

enum retention_result store_apply_retention(struct store *store, int64_t retention, int64_t now)
{
    const struct store_info *info = &store->info;
    if (store_note_number(store, STR("horizon")) != info->horizon) /* a wrong clock had set it */
        move_horizon(store, info->horizon);
    if (!retention)
        return RETENTION_KEPT;
    /* Time passes only as far as the logs show it. It is counted in days, so there is a prune a day. */
    now = MIN(now, time_now());
    int64_t newest = MAX(info->reach.latest, info->reach.latest_undated);
    int64_t horizon = ((newest ? MIN(now, newest + DAY) : now) - retention) / DAY * DAY;
    int64_t by_hand = store_note_number(store, STR("horizon-by-hand"));
    horizon = MAX(horizon, by_hand <= info->horizon ? by_hand : 0);

    /* Format 1 did not note its retention, but its horizon shows it. */
    int64_t agreed = store_note_number(store, STR("retention"));
    bool is_agreed = agreed ? retention >= agreed : info->horizon && horizon - info->horizon <= CLOCK_JUMP;
    bool drops = horizon > info->horizon && newest && info->reach.first < horizon;
    if (drops && !is_agreed)
        return RETENTION_IS_SHORTER;
    if (clock_is_in_doubt(store) && drops)
        return RETENTION_DOUBTS_CLOCK;
    store_set_note_number(store, STR("retention"), retention);
    bool is_longer = agreed && (retention > agreed || info->horizon > time_now() - retention);
    if (horizon > info->horizon || (horizon < info->horizon && is_longer))
        move_horizon(store, horizon);
    return RETENTION_KEPT;
}
