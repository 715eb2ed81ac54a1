/* learnt_zones.h - the zone that a cluster's local stamps are truly in, as sources with seconds since 1970 show it. */
#ifndef LOGQ_LEARNT_ZONES_H
#define LOGQ_LEARNT_ZONES_H

#include "core/fact.h"

/* A zone that holds from a time on, or that so many jobs speak for. */
struct zone_spell {
    struct str cluster;
    int64_t zone, first;
    size_t corrected, confirmed; /* jobs whose stamps were read in another zone, and in this one */
};

/* Zeroed is empty. */
struct learnt_zones {
    VEC(struct zone_spell) spells;
    struct arena strings;
};

/* The zone of a local stamp, or 0 if nothing was learnt of that cluster. */
int64_t learnt_zone(const struct learnt_zones *zones, struct str cluster, int64_t time);
/* Counts the jobs of `vote` into `votes`. */
void learnt_zones_vote(struct learnt_zones *votes, const struct zone_spell *vote);
/* Takes over the zones that the votes settle. Returns whether that changes anything. */
bool learnt_zones_adopt(struct learnt_zones *zones, const struct learnt_zones *votes);

/* As text: a line for each spell. */
void learnt_zones_write(const struct learnt_zones *zones, struct buf *out);
void learnt_zones_read(struct learnt_zones *zones, struct str text);
void learnt_zones_release(struct learnt_zones *zones);

#endif
