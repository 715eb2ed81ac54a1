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

enum { RECENT_BITS = 13, SPAN = 64 };

/* One change to some of SPAN blocks in a row, since a node's jobs are in many of them. */
struct change {
    uint64_t span;
    uint64_t touched, kept; /* a bit for each block. One that no change keeps is removed */
    int64_t first;          /* of those that it keeps */
    uint32_t key;
};

/* Spares most notes the making and hashing of a key. */
struct recent_key {
    uint64_t head, tail;
    uint32_t rest, number; /* the second is in `keys` */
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
    struct recent_key key = {.rest = (uint32_t)(period_of(topic, time) << 10 | topic % 32 << 5 | name.n)};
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

static uint32_t number_key(struct postings *postings, struct str key)
{
    return (uint32_t)(NAMES_SLOT(&postings->keys, postings->latest, key) - postings->latest.at);
}

static uint32_t make_key(struct postings *postings, struct str cluster, enum topic topic, struct str name, int64_t time)
{
    struct key key;
    key_topic(&key, cluster, topic);
    key_add_period(&key, topic, name, time);
    return number_key(postings, key_str(&key));
}

static uint32_t find_key(const struct noting *n, enum topic topic, struct str name)
{
    if (name.n > 2 * sizeof(uint64_t))
        return make_key(n->postings, n->job->cluster, topic, name, n->job->time);
    struct recent_key key = recent_key_of(topic, name, n->job->time);
    uint64_t hash = ((key.head + key.rest) * UINT64_C(0x9e3779b97f4a7c15) + key.tail) * UINT64_C(0xc2b2ae3d27d4eb4f);
    struct recent_key *slot = &n->postings->recent[hash >> (64 - RECENT_BITS)];
    if (slot->head != key.head || slot->tail != key.tail || slot->rest != key.rest) {
        key.number = make_key(n->postings, n->job->cluster, topic, name, n->job->time);
        *slot = key;
    }
    return slot->number;
}

/* A `first` of 0 only touches the block. */
static inline void add_change(struct postings *postings, uint32_t key, uint64_t block, int64_t first)
{
    const uint64_t bit = UINT64_C(1) << block % SPAN;
    const uint32_t latest = postings->latest.at[key];
    struct change *change = latest ? &postings->changes.at[latest - 1] : NULL;
    if (!change || change->span != block / SPAN || (first && first != change->first && change->kept & ~bit)) {
        change = VEC_ADD(postings->changes);
        *change = (struct change){.span = block / SPAN, .key = key};
        postings->latest.at[key] = (uint32_t)postings->changes.n;
    }
    change->touched |= bit;
    if (first) {
        change->first = change->kept ? MIN(change->first, first) : first;
        change->kept |= bit;
    }
}

static inline void note(const struct noting *n, enum topic topic, struct str name)
{
    int64_t first = topic == TOPIC_SIGNATURE ? MAX(n->job->time / SECOND, 1) : 1;
    add_change(n->postings, find_key(n, topic, name), n->block, n->present ? first : 0);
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
    make_key(postings, cluster, TOPIC_DAY, STR(""), line->time); /* no block changes, but the day does */
    add_change(postings, make_key(postings, cluster, TOPIC_LINE, line->signature, 0), 0, MAX(line->time / SECOND, 1));
}

void postings_forget_lines(struct db *db, struct str cluster)
{
    struct key prefix;
    key_topic(&prefix, cluster, TOPIC_LINE);
    db_delete_all(db, key_str(&prefix));
}

void postings_release(struct postings *postings)
{
    free(postings->latest.at);
    free(postings->changes.at);
    names_release(&postings->keys);
    free(postings->recent);
    buf_release(&postings->recent_cluster);
    *postings = (struct postings){0};
}

void postings_merge(struct postings *postings, struct postings *from)
{
    uint32_t *numbers = from->latest.at; /* which is of no more use */
    for (size_t i = 0; i < from->latest.n; i++)
        numbers[i] = number_key(postings, from->keys.all.at[i]);
    VEC_EACH (change, from->changes) {
        change->key = numbers[change->key];
        *VEC_ADD(postings->changes) = *change;
    }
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

/* Gives the changes by key, and in `ends` where each key's end. The caller frees them. */
static const struct change **group_by_key(const struct postings *postings, uint32_t *ends)
{
    const struct change **grouped = xcalloc(postings->changes.n, sizeof(const struct change *));
    VEC_EACH (change, postings->changes)
        ends[change->key + 1]++;
    for (size_t key = 1; key < postings->keys.all.n; key++)
        ends[key] += ends[key - 1];
    VEC_EACH (change, postings->changes)
        grouped[ends[change->key]++] = change;
    return grouped;
}

static int by_span(const void *left, const void *right)
{
    return COMPARE((*(const struct change *const *)left)->span, (*(const struct change *const *)right)->span);
}

/* One key's changes as a posting for each block, in order. Those to remove have a `first` of 0. */
static void spell_out(const struct change **changes, size_t count, struct posting_list *list)
{
    int64_t firsts[SPAN] = {0};
    uint64_t touched = 0;
    qsort(changes, count, sizeof(const struct change *), by_span);
    for (size_t i = 0; i < count; i++) {
        const struct change *change = changes[i];
        touched |= change->touched;
        for (uint64_t blocks = change->kept; blocks; blocks &= blocks - 1) {
            int64_t *first = &firsts[__builtin_ctzll(blocks)];
            *first = *first ? MIN(*first, change->first) : change->first;
        }
        for (; touched && (i + 1 == count || changes[i + 1]->span != change->span); touched &= touched - 1) {
            const int place = __builtin_ctzll(touched);
            *VEC_ADD(list->all) = (struct posting){change->span * SPAN + (uint64_t)place, firsts[place]};
            firsts[place] = 0;
        }
    }
}

void postings_write(struct postings *postings, struct db *db)
{
    struct posting_list old = {0};
    struct posting_list changes = {0};
    struct buf value = {0};
    size_t *order = names_sorted(&postings->keys);
    uint32_t *ends = xcalloc(postings->keys.all.n + 1, sizeof *ends);
    const struct change **grouped = group_by_key(postings, ends);
    for (const size_t *number = order; number < order + postings->keys.all.n; number++) {
        const size_t start = *number ? ends[*number - 1] : 0;
        struct str key = postings->keys.all.at[*number];
        struct str stored;
        old.all.n = changes.all.n = value.n = 0;
        spell_out(grouped + start, ends[*number] - start, &changes);
        if (!changes.all.n)
            continue;
        db_get(db, key, &stored);
        decode(db, stored, &old);
        struct str topic = key;
        key_take_cluster(&topic);
        if (topic.p[0] == TOPIC_LINE)
            changes.all.at->first = earliest_of(&old, changes.all.at->first);
        apply(&value, &old, &changes);
        db_put(db, key, buf_str(&value));
    }
    free(order);
    free(ends);
    free(grouped);
    free(old.all.at);
    free(changes.all.at);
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
