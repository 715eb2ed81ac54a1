/* racks.h - which rack or switch each node is in. */
#ifndef LOGQ_RACKS_H
#define LOGQ_RACKS_H

#include "core/names.h"
#include "patterns/regex.h"

/* A rack, and some of its nodes as a hostlist. */
struct rack_list {
    struct str rack, nodes;
};

/* Set the first four fields and zero the rest. For each node, the first of them that places it counts. */
struct racks {
    const struct rack_list *lists;
    size_t list_count;
    struct regex pattern; /* its first group in a node's name is the rack; no `source` for none */
    const char *topology; /* the scheduler's file; NULL for its usual one, which need not exist */

    bool loaded;
    struct error mistake; /* in that file */
    struct names nodes, names;
    VEC(size_t) places; /* of each node's rack in `names` */
};

/* Reads the file, if that has not been done. Returns -1 with `err` filled if it has a mistake, and else whether
 * anything tells of racks. */
int racks_load(struct racks *racks, struct error *err);
/* The empty view if it is not known. `racks` may be NULL. The name lives as long as `racks`. */
struct str rack_of(struct racks *racks, struct str node);
/* The rack that all nodes of the hostlist are in, or the empty view. */
struct str rack_of_all(struct racks *racks, struct str hostlist);
void racks_release(struct racks *racks);

#endif
