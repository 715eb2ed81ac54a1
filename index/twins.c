#include "index/twins.h"

enum { ZONES_AT_ONCE = 4, NEIGHBOURS = 64 };

struct pairing {
    struct entry *entries;
    const struct fact *facts;
    size_t count;
    bool dropped;
};

static void drop(struct pairing *p, size_t index)
{
    p->entries[index].size = 0;
    p->dropped = true;
}

static size_t first_at(const struct pairing *p, int64_t time)
{
    size_t low = 0;
    for (size_t high = p->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (p->facts[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Whether `fact` says all that `other` does, each on its own clock. */
static bool covers(const struct fact *fact, const struct fact *other)
{
    const int64_t how_read =
        FACT_BY_RULE | FACT_STATED | FACT_DORMANT | FACT_PROVISIONAL | FACT_RETRACTED | FACT_ZONE_GIVEN;
    if (fact->kind != other->kind || fact->state != other->state || (fact->flags ^ other->flags) & ~how_read ||
        !fact->text.n != !other->text.n)
        return false;
    struct fact same = *other;
    same.flags = same.zone = same.given_job = 0;
    if (other->text.n)
        same.signature = STR("");
#define COVERS_NUMBER(name) (same.name == 0 || same.name == fact->name)
#define COVERS_TIME(name) (COVERS_NUMBER(name) || same.name - same.time == fact->name - fact->time)
#define COVERS_TEXT(name) (same.name.n == 0 || str_eq(same.name, fact->name))
#define COVERS(type, name, ...) &&COVERS_##type(name)
    return true FIELDS(COVERS, COVERS, COVERS);
}

/* Drops what the retraction takes back, and then the retraction. */
static void retract(struct pairing *p, size_t index)
{
    const struct fact *retraction = &p->facts[index];
    for (size_t i = first_at(p, retraction->time); i < p->count && p->facts[i].time == retraction->time; i++) {
        const struct fact *fact = &p->facts[i];
        bool taken_back = fact->flags & FACT_PROVISIONAL && fact->kind == retraction->kind;
        if (!(retraction->flags & FACT_PROVISIONAL))
            taken_back = fact->zone == retraction->zone && covers(retraction, fact) &&
                         (retraction->flags & FACT_ZONE_GIVEN || !(fact->flags & FACT_ZONE_GIVEN));
        if (taken_back)
            drop(p, i);
    }
    drop(p, index);
}

/* The new reading of a stored fact replaces it, unless only the stored one has its zone from the user. */
static void pair_with_new(struct pairing *p, size_t index, int64_t time)
{
    const struct fact *old = &p->facts[index];
    size_t first = first_at(p, time);
    for (size_t i = first; i < MIN(p->count, first + NEIGHBOURS) && p->facts[i].time == time; i++) {
        const struct fact *fact = &p->facts[i];
        bool same_stamp = time == old->time || time + fact->zone * ZONE_STEP == old->time + old->zone * ZONE_STEP;
        if (!p->entries[i].fresh || !p->entries[i].size || !same_stamp ||
            (fact->zone == old->zone && fact->kind != FACT_LINE) || !covers(fact, old))
            continue;
        bool outranked = time != old->time && old->flags & FACT_ZONE_GIVEN && !(fact->flags & FACT_ZONE_GIVEN);
        drop(p, outranked ? i : index);
        return;
    }
}

static void pair_stored_with_new(struct pairing *p)
{
    int64_t zones[ZONES_AT_ONCE];
    size_t zone_count = 0;
    for (size_t i = 0; i < p->count && zone_count < ZONES_AT_ONCE; i++) {
        bool known = !p->entries[i].fresh || !p->facts[i].zone;
        for (size_t j = 0; j < zone_count; j++)
            known |= zones[j] == p->facts[i].zone;
        if (!known)
            zones[zone_count++] = p->facts[i].zone;
    }
    for (size_t i = 0; i < p->count; i++) {
        const struct fact *old = &p->facts[i];
        if (p->entries[i].fresh || !p->entries[i].size)
            continue;
        pair_with_new(p, i, old->time);
        for (size_t j = 0; j < zone_count && old->zone && p->entries[i].size; j++)
            if (zones[j] != old->zone)
                pair_with_new(p, i, old->time + (old->zone - zones[j]) * ZONE_STEP);
    }
}

/* dmesg -T works its stamps out anew each time, and syslog has the same lines a moment later. The first stays. */
static void drop_drifted_copy(struct pairing *p, size_t index)
{
    const struct fact *line = &p->facts[index];
    for (size_t i = index; i-- > 0 && index - i <= NEIGHBOURS && line->time - p->facts[i].time <= MINUTE;) {
        const struct fact *earlier = &p->facts[i];
        if (p->entries[i].size && (line->flags | earlier->flags) & FACT_DRIFTS && !(earlier->flags & FACT_DORMANT) &&
            earlier->kind == FACT_LINE && str_eq(earlier->text, line->text)) {
            drop(p, index);
            return;
        }
    }
}

bool twins_drop(struct entry *entries, const struct fact *facts, size_t count)
{
    struct pairing p = {entries, facts, count, false};
    size_t fresh = 0;
    int64_t flags = 0;
    for (size_t i = 0; i < count; i++) {
        fresh += entries[i].fresh;
        flags |= facts[i].flags;
    }
    for (size_t i = 0; i < count && flags & FACT_RETRACTED; i++)
        if (facts[i].flags & FACT_RETRACTED)
            retract(&p, i);
    if (fresh && fresh < count)
        pair_stored_with_new(&p);
    for (size_t i = 0; i < count && flags & FACT_DRIFTS; i++)
        if (entries[i].size && facts[i].kind == FACT_LINE && !(facts[i].flags & FACT_DORMANT))
            drop_drifted_copy(&p, i);
    return p.dropped;
}
