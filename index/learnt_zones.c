#include "index/learnt_zones.h"

enum { JOBS_NEEDED = 3 };

int64_t learnt_zone(const struct learnt_zones *zones, struct str cluster, int64_t time)
{
    const struct zone_spell *earliest = NULL;
    const struct zone_spell *current = NULL;
    VEC_EACH (spell, zones->spells) {
        if (!str_eq(spell->cluster, cluster))
            continue;
        if (!earliest || spell->first < earliest->first)
            earliest = spell;
        if (spell->first <= time && (!current || spell->first >= current->first))
            current = spell;
    }
    if (!current)
        current = earliest;
    return current ? current->zone : 0;
}

static void add_spell(struct learnt_zones *zones, struct zone_spell spell)
{
    spell.cluster = str_copy(&zones->strings, spell.cluster);
    *VEC_ADD(zones->spells) = spell;
}

void learnt_zones_vote(struct learnt_zones *votes, const struct zone_spell *vote)
{
    VEC_EACH (spell, votes->spells) {
        if (spell->zone != vote->zone || !str_eq(spell->cluster, vote->cluster))
            continue;
        if (vote->corrected && (!spell->corrected || vote->first < spell->first))
            spell->first = vote->first;
        spell->corrected += vote->corrected;
        spell->confirmed += vote->confirmed;
        return;
    }
    add_spell(votes, *vote);
}

static bool is_settled(const struct learnt_zones *votes, const struct zone_spell *vote)
{
    size_t corrected = 0;
    size_t confirmed = 0;
    VEC_EACH (other, votes->spells) {
        if (str_eq(other->cluster, vote->cluster)) {
            corrected += other->corrected;
            confirmed += other->confirmed;
        }
    }
    return vote->corrected >= JOBS_NEEDED && corrected > confirmed;
}

bool learnt_zones_adopt(struct learnt_zones *zones, const struct learnt_zones *votes)
{
    bool changed = false;
    VEC_EACH (vote, votes->spells) {
        if (is_settled(votes, vote) && learnt_zone(zones, vote->cluster, vote->first) != vote->zone) {
            add_spell(zones, *vote);
            changed = true;
        }
    }
    return changed;
}

void learnt_zones_write(const struct learnt_zones *zones, struct buf *out)
{
    VEC_EACH (spell, zones->spells)
        buf_printf(out, "%lld %lld %.*s\n", (long long)spell->first, (long long)spell->zone, STR_ARG(spell->cluster));
}

void learnt_zones_read(struct learnt_zones *zones, struct str text)
{
    while (text.n) {
        struct str line = str_line(&text);
        struct zone_spell spell = {.first = str_number(str_cut(&line, ' '), 0)};
        spell.zone = str_number(str_cut(&line, ' '), 0);
        spell.cluster = line;
        add_spell(zones, spell);
    }
}

void learnt_zones_release(struct learnt_zones *zones)
{
    free(zones->spells.at);
    arena_release(&zones->strings);
    *zones = (struct learnt_zones){0};
}
