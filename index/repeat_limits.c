#include "index/repeat_limits.h"

#include "patterns/template.h"

/* How many of a class are kept at each end. */
enum {
    JOB_LINES = 3,       /* of a signature, a day */
    JOB_MINED = 256,     /* of all mined lines, a day, once their repeats are gone */
    NODE_MINED = 4096,   /* the same */
    OUTPUTS = 32,        /* files of a job, a day */
    LIFE_EVENTS = 64,    /* starts, ends and the like, a day */
    LIFE_IN_ALL = 16384, /* and over all days, as scrontab runs one job for years */
    CLAIMS = 1024        /* of all that one user's outputs say of a job id, since they can name any number of days */
};
#define EVER (TIME_MAX + 1)

struct member {
    uint64_t class;
    int64_t first, second; /* order within the class */
    uint32_t index, keep;
};

struct limiting {
    struct entry *entries;
    const struct fact *facts;
    size_t count;
    const struct policy *policy;
    struct member *members;
    size_t dropped;
};

/* Sets the class of a fact, and returns how many of that class to keep at each end; 0 for no limit. */
typedef uint32_t classifier(const struct limiting *l, const struct fact *fact, uint64_t *class);

static void drop(struct limiting *l, size_t index)
{
    l->dropped += l->entries[index].size > 0;
    l->entries[index].size = 0;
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
    const int64_t how_read = FACT_BY_RULE | FACT_PROVISIONAL | FACT_ZONE_GIVEN;
    uint64_t seed = (uint64_t)(fact->time / period) * 1000003 + (uint64_t)fact->owner;
    seed = (seed * 32 + fact->kind) * 16 + (uint64_t)fact->state;
    return str_hash(what, seed * 1000003 + (uint64_t)(fact->flags & ~how_read));
}

static uint32_t line_class(const struct limiting *l, const struct fact *line, uint64_t *class)
{
    const struct rule *rule = ruleset_find(l->policy->rules, line->signature);
    if (line->job.number) {
        bool waits = rule && rule->flags & RULE_PENDING; /* it is said again at every look, for as long as it holds */
        *class = class_of(line, line->signature, waits ? EVER : DAY);
        return waits ? 1 : JOB_LINES;
    }
    int64_t period = rule ? HOUR : DAY;
    if (rule && rule->flags & (RULE_FAULT | RULE_STEP)) /* it must stay close in time to the jobs that it killed */
        period = rule->flags & RULE_FAULT ? MINUTE : SECOND;
    *class = class_of(line, line->signature, line->uptime ? EVER : period) + (uint64_t)(line->uptime / 1000 / period);
    return 1;
}

static uint32_t repeat_class(const struct limiting *l, const struct fact *fact, uint64_t *class)
{
    switch (fact->kind) {
    case FACT_LINE:
        return line_class(l, fact, class);
    case FACT_LAUNCH:
        *class = class_of(fact, fact->nodes, DAY);
        return 1;
    case FACT_LOG_SPAN: /* one with a start tells what a list covers */
        *class = class_of(fact, fact->source, fact->start ? DAY : EVER) + (fact->time > l->policy->future);
        return 1;
    case FACT_NODE:
        *class = class_of(fact, fact->text, 10 * MINUTE);
        return JOB_LINES;
    case FACT_WITHHELD:
        return 0;
    default:
        break;
    }
    if (fact->kind == FACT_RECORD && fact->flags & FACT_SNAPSHOT) {
        *class = class_of(fact, STR(""), EVER) + (uint64_t)fact->start;
        return 1;
    }
    *class = class_of(fact, fact->kind == FACT_OUTPUT ? STR("") : fact->text, DAY);
    if (fact->kind == FACT_STEP)
        return JOB_LINES;
    if (fact->kind == FACT_OUTPUT)
        return OUTPUTS;
    bool is_open = fact->kind == FACT_RECORD && !job_state_ended(fact->state) && !(fact->flags & FACT_REQUEUED);
    return is_open ? 2 : LIFE_EVENTS;
}

static uint32_t mined_class(const struct limiting *l, const struct fact *fact, uint64_t *class)
{
    (void)l;
    *class = class_of(fact, STR(""), DAY);
    if (!signature_is_mined(fact->signature))
        return 0;
    return fact->job.number ? JOB_MINED : NODE_MINED;
}

static uint32_t claim_class(const struct limiting *l, const struct fact *fact, uint64_t *class)
{
    (void)l;
    *class = (uint64_t)fact->owner;
    return fact->flags & FACT_UNTRUSTED ? CLAIMS : 0;
}

static uint32_t history_class(const struct limiting *l, const struct fact *fact, uint64_t *class)
{
    (void)l;
    *class = fact->kind == FACT_LINE;
    return fact->job.number && !(fact->flags & FACT_UNTRUSTED) ? LIFE_IN_ALL : 0;
}

static void keep_ends(struct limiting *l, classifier *classify)
{
    size_t count = 0;
    for (size_t i = 0; i < l->count; i++) {
        struct member member = {.index = (uint32_t)i};
        if (l->entries[i].size && !(l->facts[i].flags & FACT_DORMANT) &&
            (member.keep = classify(l, &l->facts[i], &member.class)))
            l->members[count++] = member;
    }
    qsort(l->members, count, sizeof *l->members, by_class);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && l->members[end].class == l->members[start].class)
            end++;
        size_t keep = l->members[start].keep; /* of a node's launches, the first tells all */
        size_t keep_last = keep == 1 && l->facts[l->members[start].index].kind == FACT_LAUNCH ? 0 : keep;
        for (size_t i = start + keep; i + keep_last < end; i++)
            drop(l, l->members[i].index);
    }
}

/* An output that has grown, or was begun anew, is read again. The later reading replaces the earlier, since its last
 * lines are the ones that count. A month apart, the same name and first line are another job's. */
static void drop_earlier_readings(struct limiting *l)
{
    size_t count = 0;
    for (size_t i = 0; i < l->count; i++) {
        const struct fact *fact = &l->facts[i];
        if (fact->stream && fact->kind != FACT_WITHHELD)
            l->members[count++] = (struct member){.class = (uint64_t)fact->stream + ((uint64_t)fact->owner << 32),
                                                  .first = -fact->time,
                                                  .second = -fact->size,
                                                  .index = (uint32_t)i};
    }
    qsort(l->members, count, sizeof *l->members, by_class);
    const struct member *latest = l->members;
    for (const struct member *m = l->members; m < l->members + count; m++) {
        if (m->class != latest->class || m->first - latest->first > 30 * DAY)
            latest = m;
        else if (m->first != latest->first || m->second != latest->second)
            drop(l, m->index);
    }
}

/* What a raw id passes on to its task is passed on whole each time, so the earlier copy goes. */
static void drop_earlier_copies(struct limiting *l)
{
    for (size_t i = 0; i < l->count; i++)
        for (size_t j = 0; l->facts[i].kind == FACT_ALIAS && l->entries[i].fresh && j < l->count; j++)
            if (!l->entries[j].fresh && l->facts[j].alias_number == l->facts[i].alias_number)
                drop(l, j);
}

/* A node that is seen in the same state every five minutes needs only the first and the last sighting. */
static void drop_repeated_sightings(struct limiting *l)
{
    const struct fact *before = NULL;
    const struct fact *middle = NULL;
    for (const struct fact *fact = l->facts; fact < l->facts + l->count; fact++) {
        if (fact->kind != FACT_NODE)
            continue;
        bool same =
            middle && fact->flags == middle->flags && fact->state == middle->state && str_eq(fact->text, middle->text);
        if (same && before && fact->flags & FACT_SNAPSHOT)
            drop(l, (size_t)(middle - l->facts));
        before = same ? middle : NULL;
        middle = fact;
    }
}

struct kinds {
    size_t of[FACT_KIND_COUNT];
    size_t most;          /* of any kind but launches */
    size_t on_first_node; /* launches */
};

static struct kinds count_kinds(const struct fact *facts, size_t count)
{
    struct kinds kinds = {0};
    const struct fact *launch = NULL;
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        kinds.of[fact->kind]++;
        if (fact->kind != FACT_LAUNCH) {
            kinds.most = MAX(kinds.most, kinds.of[fact->kind]);
        } else if (!launch || str_eq(fact->nodes, launch->nodes)) {
            launch = fact;
            kinds.on_first_node++;
        }
    }
    return kinds;
}

bool repeat_limits_apply(struct entry *entries, const struct fact *facts, size_t count, const struct policy *policy,
                         size_t *unknown_dropped)
{
    if (count < 2)
        return false;
    struct kinds kinds = count_kinds(facts, count);
    struct limiting l = {.entries = entries, .facts = facts, .count = count, .policy = policy};
    if (kinds.of[FACT_ALIAS] && facts->job.form != JOB_PLAIN)
        drop_earlier_copies(&l);
    if (kinds.most <= 2 && kinds.on_first_node < 2 && kinds.of[FACT_OUTPUT] < 2) /* most jobs */
        return l.dropped > 0;

    l.members = xrealloc(NULL, count * sizeof *l.members);
    if (kinds.of[FACT_NODE])
        drop_repeated_sightings(&l);
    if (kinds.of[FACT_OUTPUT] > 1)
        drop_earlier_readings(&l);
    keep_ends(&l, repeat_class);
    size_t repeats = l.dropped;
    if (kinds.of[FACT_LINE] > (size_t)2 * JOB_MINED)
        keep_ends(&l, mined_class);
    *unknown_dropped += l.dropped - repeats;
    if (count > (size_t)2 * CLAIMS)
        keep_ends(&l, claim_class);
    if (count > (size_t)2 * LIFE_IN_ALL)
        keep_ends(&l, history_class);
    free(l.members);
    return l.dropped > 0;
}
