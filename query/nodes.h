/* nodes.h - every node with its state and its record, suspects first. */
#ifndef LOGQ_NODES_H
#define LOGQ_NODES_H

#include "query/mass_outages.h"

/* Of the jobs that ended in the window, without the victims of incidents and of other nodes. */
struct track_record {
    size_t jobs;
    size_t failed;   /* and not by their users' fault */
    double expected; /* at the rate of the same work on all nodes; negative if the others were not read */
};

struct node_row {
    struct str cluster, name;
    struct node_status status;
    enum scheduler scheduler;
    struct track_record record;
    uint64_t partitions; /* a bit for each of the list's `partitions`, from its cluster's first */
    struct ack ack;
    const struct trouble *slow; /* or NULL */

    /* The rest is set for a suspect or a cleared node. */
    const struct trouble *spell;  /* its latest of failing jobs, or NULL */
    const struct trouble *faults; /* the latest that it logged, or NULL */
    bool suspect;
    bool cleared;         /* it was one, and has been mended or has run clean since */
    int64_t clean_since;  /* if it is cleared */
    int64_t relapse;      /* the return to service after which it failed again, or 0 */
    int64_t failed_again; /* when */
    int64_t since;        /* when the trouble began */
    int64_t last_sign;    /* its last failure or fault */
    struct str signature; /* of most of its failures; empty if they are unexplained */
    double node_hours;    /* lost */
};

struct partition {
    struct str cluster, name;
    uint64_t bit;
};

struct node_list {
    VEC(struct node_row) rows;
    struct incidents incidents;       /* that overlap the window, by start */
    VEC(struct partition) partitions; /* that the window's jobs ran in */
};

/* The filter chooses which nodes and incidents are listed; it never changes how they are judged. */
void node_list_make(struct query *q, struct node_list *list);
void node_list_release(struct node_list *list);
/* NULL if it is not listed. */
const struct node_row *node_list_find(const struct node_list *list, struct str cluster, struct str name);

/* The rows of the nodes in `hostlist`, in its order, over the span. It leaves the rest of the cluster unread,
 * unless one of them has had a spell of failing jobs. */
void node_list_of(struct query *q, struct str cluster, struct str hostlist, int64_t since, int64_t until,
                  struct node_list *list);

/* The clusters, of the query's, that know the node. Gives how many, and the last in `cluster`. */
size_t node_clusters(struct query *q, struct str node, struct str *cluster);
/* Adds every node of the query's clusters. */
void node_names(struct query *q, struct names *names);

#endif
