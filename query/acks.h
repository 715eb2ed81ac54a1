/* acks.h - all acknowledgements. query_ack() looks up one. */
#ifndef LOGQ_ACKS_H
#define LOGQ_ACKS_H

#include "query/query.h"

struct ack_row {
    struct str name; /* a node, a problem, a signature or a source */
    struct ack ack;
    struct str answer; /* for users */
};

struct ack_list {
    VEC(struct ack_row) rows;   /* those that run out first come first */
    VEC(struct ack_row) folded; /* the same, with nodes that share a time and a note as one hostlist */
};

/* Those that hold at the query's present. */
void ack_list_make(struct query *q, struct ack_list *list);
void ack_list_release(struct ack_list *list);

/* A zeroed `row.ack` removes it. store_save() makes it last. */
void ack_set(struct query *q, struct ack_row row);
/* In the query's arena; empty if there is none, or the acknowledgement has run out. */
struct str ack_answer(struct query *q, struct str name);
/* Adds all that is acknowledged, and all nodes, signatures and sources that can be. */
void ack_names(struct query *q, struct names *names);

#endif
