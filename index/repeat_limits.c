#include "index/repeat_limits.h"

#include "patterns/template.h"

/* How many of a class are kept at each end. */
enum {
    JOB_LINES = 3,    /* of a signature, a day */
    JOB_MINED = 8,    /* of all mined lines, a day */
    NODE_MINED = 32,  /* the same */
    OUTPUTS = 32,     /* files of a job, a day */
    LIFE_EVENTS = 64, /* starts, ends and the like, a day */
    CLAIMS = 1024     /* of all that one user's outputs say of a job id, since they can name any number of days */
};

struct member {
    uint64_t class;
    int64_t first, second; /* order within the class */
    uint32_t index, keep;
};

struct capping {
    struct entry *entries;
    const struct fact *facts;
    size_t count;
    const struct ruleset *rules;
    struct member *members;
    bool dropped;
};

static void drop(struct capping *c, size_t index)
{
    c->entries[index].size = 0;
    c->dropped = true;
}

static int by_class(const void *left, const void *right)
{
    const struct member *a = left, *b = right;
    if (a->class != b->class)
        return COMPARE(a->class, b->class);
    if (a->first != b->first)
        return COMPARE(a->first, b->first);
    return a->second != b->second ? COMPARE(a->second, b->second) : COMPARE(a->index, b->index);
}

/* One user's lines never crowd out a daemon's, or another user's. */
static uint64_t class_of(const struct fact *fact, struct str what, int64_t period)
{
    uint64_t seed = (uint64_t)(fact->time / period) * 1000003 + (uint64_t)fact->owner;
    return str_hash(what, ((seed * 32 + fact->kind) * 16 + (uint64_t)fact->state) * 512 + (uint64_t)fact->flags);
}

/* Returns how many to keep at each end; 0 for no cap. */
static uint32_t repeat_class(const struct capping *c, const struct fact *fact, uint64_t *class)
{
    if (fact->kind == FACT_LINE && !fact->job.number) {
        /* A fault must stay close in time to the jobs that it killed. */
        const struct rule *rule = ruleset_find(c->rules, fact->signature);
        *class = class_of(fact, fact->signature, !rule ? DAY : rule->flags & RULE_FAULT ? MINUTE : HOUR);
        return 1;
    }
    struct str what = fact->kind == FACT_LINE       ? fact->signature
                      : fact->kind == FACT_LAUNCH   ? fact->nodes
                      : fact->kind == FACT_LOG_SPAN ? fact->source
                                                    : fact->text;
    *class = class_of(fact, what,
                      fact->kind == FACT_LOG_SPAN ? TIME_MAX + 1
                      : fact->kind == FACT_NODE   ? 10 * MINUTE
                                                  : DAY);
    switch (fact->kind) {
    case FACT_LAUNCH:
    case FACT_LOG_SPAN:
        return 1;
    case FACT_LINE:
    case FACT_STEP:
    case FACT_NODE:
        return JOB_LINES;
    case FACT_OUTPUT:
        return OUTPUTS;
    case FACT_RECORD:
        return job_state_ended(fact->state) || fact->flags & FACT_REQUEUED ? LIFE_EVENTS : 2;
    default:
        return LIFE_EVENTS;
    }
}

static uint32_t mined_class(const struct capping *c, const struct fact *fact, uint64_t *class)
{
    (void)c;
    *class = class_of(fact, STR(""), DAY);
    return !signature_is_mined(fact->signature) ? 0 : fact->job.number ? JOB_MINED : NODE_MINED;
}

static uint32_t claim_class(const struct capping *c, const struct fact *fact, uint64_t *class)
{
    (void)c;
    *class = (uint64_t)fact->owner;
    return fact->flags & FACT_UNTRUSTED ? CLAIMS : 0;
}

static void keep_ends(struct capping *c, uint32_t (*classify)(const struct capping *, const struct fact *, uint64_t *))
{
    size_t count = 0;
    for (size_t i = 0; i < c->count; i++) {
        struct member member = {.index = (uint32_t)i};
        if (c->entries[i].size && (member.keep = classify(c, &c->facts[i], &member.class)))
            c->members[count++] = member;
    }
    qsort(c->members, count, sizeof *c->members, by_class);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && c->members[end].class == c->members[start].class)
            end++;
        size_t keep = c->members[start].keep; /* of a node's launches, the first tells all */
        size_t keep_last = c->facts[c->members[start].index].kind == FACT_LAUNCH ? 0 : keep;
        for (size_t i = start + keep; i + keep_last < end; i++)
            drop(c, c->members[i].index);
    }
}

/* An output that has grown is read again, and the longer reading replaces the shorter: its last lines are the ones
 * that count. A month apart, the same name and first line are another job's. */
static void drop_shorter_readings(struct capping *c)
{
    size_t count = 0;
    for (size_t i = 0; i < c->count; i++)
        if (c->facts[i].stream)
            c->members[count++] = (struct member){(uint64_t)c->facts[i].stream + ((uint64_t)c->facts[i].owner << 32),
                                                  -c->facts[i].size, -c->facts[i].time, (uint32_t)i, 0};
    qsort(c->members, count, sizeof *c->members, by_class);
    const struct member *longest = c->members;
    for (const struct member *m = c->members; m < c->members + count; m++) {
        if (m->class != longest->class || llabs(m->second - longest->second) > 30 * DAY)
            longest = m;
        else if (m->first != longest->first || m->second != longest->second)
            drop(c, m->index);
    }
}

/* What a raw id passes on to its task is passed on whole each time, so the earlier copy goes. */
static void drop_earlier_copies(struct capping *c)
{
    for (size_t i = 0; i < c->count; i++)
        for (size_t j = 0; c->facts[i].kind == FACT_ALIAS && c->entries[i].fresh && j < c->count; j++)
            if (!c->entries[j].fresh && c->facts[j].alias_number == c->facts[i].alias_number)
                drop(c, j);
}

/* A node that is seen in the same state every five minutes needs only the first and the last sighting. */
static void drop_repeated_sightings(struct capping *c)
{
    const struct fact *before = NULL, *middle = NULL;
    for (const struct fact *fact = c->facts; fact < c->facts + c->count; fact++) {
        if (fact->kind != FACT_NODE)
            continue;
        bool same =
            middle && fact->flags == middle->flags && fact->state == middle->state && str_eq(fact->text, middle->text);
        if (same && before && fact->flags & FACT_SNAPSHOT)
            drop(c, (size_t)(middle - c->facts));
        before = same ? middle : NULL;
        middle = fact;
    }
}

bool repeat_limits_apply(struct entry *entries, const struct fact *facts, size_t count, const struct ruleset *rules)
{
    if (count < 2)
        return false;
    size_t kinds[FACT_KIND_COUNT] = {0}, mined = 0, on_first_node = 0, most = 0;
    const struct fact *launch = NULL;
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        kinds[fact->kind]++;
        mined += signature_is_mined(fact->signature);
        if (fact->kind != FACT_LAUNCH)
            most = MAX(most, kinds[fact->kind]);
        else if (!launch || str_eq(fact->nodes, launch->nodes))
            launch = fact, on_first_node++;
    }
    struct capping c = {entries, facts, count, rules, NULL, false};
    if (kinds[FACT_ALIAS] && facts->job.form != JOB_PLAIN)
        drop_earlier_copies(&c);
    if (most <= 2 && on_first_node < 2 && kinds[FACT_OUTPUT] < 2) /* most jobs */
        return c.dropped;

    c.members = xrealloc(NULL, count * sizeof *c.members);
    if (kinds[FACT_NODE])
        drop_repeated_sightings(&c);
    if (kinds[FACT_OUTPUT] > 1)
        drop_shorter_readings(&c);
    keep_ends(&c, repeat_class);
    if (mined > (size_t)2 * JOB_MINED)
        keep_ends(&c, mined_class);
    if (count > (size_t)2 * CLAIMS)
        keep_ends(&c, claim_class);
    free(c.members);
    return c.dropped;
}
