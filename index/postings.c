#include "index/postings.h"

#include "core/hostlist.h"
#include "diagnose/problem.h"
#include "index/keys.h"

static void key_topic(struct key *key, struct str cluster, enum topic topic)
{
    key_start(key, KEY_POSTING, cluster);
    key->bytes[key->n++] = (char)topic;
}

static uint64_t period_of(enum topic topic, int64_t time)
{
    return (uint64_t)(MAX(time, 0) / DAY) >> (topic == TOPIC_DAY ? 0 : 3);
}

static void key_add_period(struct key *key, enum topic topic, struct str name, int64_t time)
{
    key_add(key, str_head(name, HOST_NAME_LIMIT));
    key->bytes[key->n++] = '\0';
    key_add_number(key, period_of(topic, time), 4);
}

enum { RECENT_BITS = 12 };

/* Spares most notes the making and hashing of a key. */
struct recent_key {
    uint64_t head, tail, rest;
    size_t number; /* in `changes` */
};

struct noting {
    struct postings *postings;
    const struct job *job;
    uint64_t block;
    bool present;
};

/* A name of up to 16 bytes as two words, which with its length tell it from any other. */
static struct recent_key recent_key_of(enum topic topic, struct str name, int64_t time)
{
    struct recent_key key = {.rest = period_of(topic, time) << 16 | (uint64_t)topic << 8 | name.n};
    if (name.n >= 8) {
        memcpy(&key.head, name.p, 8);
        memcpy(&key.tail, name.p + name.n - 8, 8);
    } else if (name.n >= 4) {
        uint32_t head, tail;
        memcpy(&head, name.p, 4);
        memcpy(&tail, name.p + name.n - 4, 4);
        key.head = head;
        key.tail = tail;
    } else {
        for (size_t i = 0; i < name.n; i++)
            key.head = key.head << 8 | (unsigned char)name.p[i];
    }
    return key;
}

static size_t changes_by_key(const struct noting *n, enum topic topic, struct str name)
{
    struct key key;
    key_topic(&key, n->job->cluster, topic);
    key_add_period(&key, topic, name, n->job->time);
    return (size_t)(NAMES_SLOT(&n->postings->keys, n->postings->changes, key_str(&key)) - n->postings->changes.at);
}

static struct posting_list *changes_of(const struct noting *n, enum topic topic, struct str name)
{
    struct postings *postings = n->postings;
    size_t number;
    if (name.n > 2 * sizeof(uint64_t)) {
        number = changes_by_key(n, topic, name);
        return &postings->changes.at[number];
    }
    struct recent_key key = recent_key_of(topic, name, n->job->time);
    uint64_t hash = ((key.head + key.rest) * UINT64_C(0x9e3779b97f4a7c15) + key.tail) * UINT64_C(0xc2b2ae3d27d4eb4f);
    struct recent_key *slot = &postings->recent[hash >> (64 - RECENT_BITS)];
    if (slot->head != key.head || slot->tail != key.tail || slot->rest != key.rest) {
        key.number = changes_by_key(n, topic, name);
        *slot = key;
    }
    return &postings->changes.at[slot->number];
}

static void note(const struct noting *n, enum topic topic, struct str name)
{
    struct posting_list *changes = changes_of(n, topic, name);
    int64_t first = !n->present ? 0 : topic == TOPIC_SIGNATURE ? MAX(n->job->time / SECOND, 1) : 1;
    struct posting *last = changes->all.n ? &changes->all.at[changes->all.n - 1] : NULL;
    if (!last || last->block != n->block)
        *VEC_ADD(changes->all) = (struct posting){n->block, first};
    else if (first && (!last->first || first < last->first))
        last->first = first;
}

static bool note_node(void *noting, struct str node)
{
    note(noting, TOPIC_NODE, node);
    return true;
}

void postings_note(struct postings *postings, uint64_t block, const struct job *job, bool present)
{
    struct noting n = {postings, job, block, present};
    if (!postings->recent || !str_eq(buf_str(&postings->recent_cluster), job->cluster)) {
        free(postings->recent);
        postings->recent = xcalloc(1 << RECENT_BITS, sizeof *postings->recent);
        postings->recent_cluster.n = 0;
        buf_add(&postings->recent_cluster, job->cluster);
    }
    note(&n, TOPIC_DAY, STR(""));
    if (job->state == JOB_PENDING || job->state == JOB_RUNNING)
        note(&n, TOPIC_OPEN, STR(""));
    hostlist_each(job->nodes, note_node, &n);
    if (job->signature.n) {
        note(&n, TOPIC_SIGNATURE, job->signature);
        note(&n, TOPIC_SIGNATURE, str_of(problem_id_of(job->signature, job->subject).text));
    }
    for (struct str others = job->others; others.n;)
        note(&n, TOPIC_SIGNATURE, str_cut(&others, ','));
}

void postings_note_line(struct postings *postings, struct str cluster, const struct fact *line)
{
    struct key key;
    key_topic(&key, cluster, TOPIC_DAY); /* no block changes, but the day does */
    key_add_period(&key, TOPIC_DAY, STR(""), line->time);
    NAMES_SLOT(&postings->keys, postings->changes, key_str(&key));

    key_topic(&key, cluster, TOPIC_LINE);
    key_add_period(&key, TOPIC_LINE, line->signature, 0);
    struct posting_list *changes = NAMES_SLOT(&postings->keys, postings->changes, key_str(&key));
    if (!changes->all.n)
        *VEC_ADD(changes->all) = (struct posting){.first = TIME_MAX};
    changes->all.at->first = MIN(changes->all.at->first, MAX(line->time / SECOND, 1));
}

void postings_forget_lines(struct db *db, struct str cluster)
{
    struct key prefix;
    key_topic(&prefix, cluster, TOPIC_LINE);
    db_delete_all(db, key_str(&prefix));
}

void postings_release(struct postings *postings)
{
    VEC_EACH (changes, postings->changes)
        free(changes->all.at);
    free(postings->changes.at);
    names_release(&postings->keys);
    free(postings->recent);
    buf_release(&postings->recent_cluster);
    *postings = (struct postings){0};
}

static void merge_lists(struct posting_list *list, const struct posting_list *more)
{
    size_t left = list->all.n;
    size_t right = more->all.n;
    while (list->all.room < left + right)
        list->all.at = vec_grow(list->all.at, &list->all.room, sizeof(struct posting));
    list->all.n = left + right;
    struct posting *all = list->all.at;
    while (right) {
        if (left && all[left - 1].block > more->all.at[right - 1].block) {
            all[left + right - 1] = all[left - 1];
            left--;
        } else {
            all[left + right - 1] = more->all.at[right - 1];
            right--;
        }
    }
}

void postings_merge(struct postings *postings, struct postings *from)
{
    if (!postings->changes.n) {
        postings_release(postings);
        *postings = *from;
        *from = (struct postings){0};
    }
    for (size_t i = 0; i < from->changes.n; i++)
        merge_lists(NAMES_SLOT(&postings->keys, postings->changes, from->keys.all.at[i]), &from->changes.at[i]);
    postings_release(from);
}

static void decode(struct db *db, struct str value, struct posting_list *list)
{
    struct unpack in = unpack_of(value);
    for (uint64_t block = 0; unpack_more(&in);) {
        block += unpack_uint(&in);
        *VEC_ADD(list->all) = (struct posting){block, (int64_t)(unpack_uint(&in) % (TIME_MAX / SECOND))};
    }
    if (in.bad)
        db_damaged(db, "a posting is malformed");
}

static int by_block(const void *left, const void *right)
{
    return COMPARE(((const struct posting *)left)->block, ((const struct posting *)right)->block);
}

static void apply(struct buf *out, const struct posting_list *old, const struct posting_list *changes)
{
    uint64_t previous = 0;
    for (size_t i = 0, j = 0; i < old->all.n || j < changes->all.n;) {
        int order = i == old->all.n ? 1 : j == changes->all.n ? -1 : by_block(&old->all.at[i], &changes->all.at[j]);
        struct posting posting = order < 0 ? old->all.at[i] : changes->all.at[j++];
        i += order <= 0;
        if (posting.first) {
            pack_uint(out, posting.block - previous);
            pack_uint(out, (uint64_t)posting.first);
            previous = posting.block;
        }
    }
}

static int64_t earliest_of(const struct posting_list *list, int64_t first)
{
    VEC_EACH (posting, list->all)
        first = first ? MIN(first, posting->first) : posting->first;
    return first;
}

void postings_write(struct postings *postings, struct db *db)
{
    struct posting_list old = {0};
    struct buf value = {0};
    size_t *order = names_sorted(&postings->keys);
    for (size_t i = 0; i < postings->changes.n; i++) {
        struct str key = postings->keys.all.at[order[i]], stored;
        struct posting_list *changes = &postings->changes.at[order[i]];

        old.all.n = value.n = 0;
        db_get(db, key, &stored);
        decode(db, stored, &old);
        struct str topic = key;
        key_take_cluster(&topic);
        if (topic.p[0] == TOPIC_LINE) {
            changes->all.at->first = earliest_of(changes, earliest_of(&old, 0));
            changes->all.n = 1;
        }
        apply(&value, &old, changes);
        db_put(db, key, buf_str(&value));
    }
    free(order);
    free(old.all.at);
    buf_release(&value);
    postings_release(postings);
}

struct reading {
    struct db *db;
    struct str last_key;
    struct posting_list *list;
};

static bool read_period(void *context, struct str key, struct str value)
{
    struct reading *reading = context;
    if (str_compare(key, reading->last_key) > 0)
        return false;
    decode(reading->db, value, reading->list);
    return true;
}

void postings_read(struct db *db, struct str cluster, enum topic topic, struct str name, int64_t since, int64_t until,
                   struct posting_list *list)
{
    struct key from, to;
    key_topic(&from, cluster, topic);
    to = from;
    key_add_period(&from, topic, name, since);
    key_add_period(&to, topic, name, until);
    db_each(db, str_head(key_str(&from), from.n - 4), key_str(&from), read_period,
            &(struct reading){db, key_str(&to), list});
    VEC_SORT(list->all, by_block);
    size_t kept = 0;
    VEC_EACH (posting, list->all)
        if (!kept || list->all.at[kept - 1].block != posting->block)
            list->all.at[kept++] = *posting;
    list->all.n = kept;
}

void posting_list_intersect(struct posting_list *list, const struct posting_list *other)
{
    size_t kept = 0, j = 0;
    VEC_EACH (posting, list->all) {
        while (j < other->all.n && other->all.at[j].block < posting->block)
            j++;
        if (j < other->all.n && other->all.at[j].block == posting->block)
            list->all.at[kept++] = *posting;
    }
    list->all.n = kept;
}

int64_t postings_first(struct db *db, struct str cluster, struct str signature)
{
    static const enum topic topics[] = {TOPIC_SIGNATURE, TOPIC_LINE};
    struct posting_list list = {0};
    for (size_t i = 0; i < ARRAY_LEN(topics); i++) {
        struct key from;
        struct str key;
        struct str value;
        key_topic(&from, cluster, topics[i]);
        key_add_period(&from, topics[i], signature, 0);
        if (db_seek(db, str_head(key_str(&from), from.n - 4), key_str(&from), &key, &value))
            decode(db, value, &list);
    }
    int64_t first = earliest_of(&list, 0);
    free(list.all.at);
    return first * SECOND;
}

void postings_names(struct db *db, struct str cluster, enum topic topic, struct names *names)
{
    struct key prefix;
    key_topic(&prefix, cluster, topic);
    struct key from = prefix;
    for (struct str key, value; db_seek(db, key_str(&prefix), key_str(&from), &key, &value);) {
        key = str_from(key, prefix.n);
        struct str name = str_cut(&key, '\0');
        names_add(names, name);
        from = prefix;
        key_add(&from, name);
        key_add(&from, STR("\x01")); /* past all of its periods */
    }
}
