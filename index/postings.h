/* postings.h - which blocks hold the jobs of a day, a node or a signature. They are kept by period, so the cost of a
 * query follows its window and not the index's age. */
#ifndef LOGQ_POSTINGS_H
#define LOGQ_POSTINGS_H

#include "core/names.h"
#include "diagnose/job.h"
#include "index/db.h"

enum topic {
    TOPIC_DAY = 'd',  /* every job */
    TOPIC_LINE = 'l', /* no blocks, only when a signature was first in a line of no job */
    TOPIC_NODE = 'n',
    TOPIC_OPEN = 'o',      /* jobs that are pending or running */
    TOPIC_SIGNATURE = 's', /* or a problem */
};

struct posting {
    uint64_t block;
    int64_t first; /* for a signature, its first job's time in the block; else 1 */
};

struct posting_list {
    VEC(struct posting) all;
};

/* Changes that wait to be written. Zeroed is empty. */
struct postings {
    struct names keys;
    VEC(uint32_t) latest; /* beside them: the last change, plus one */
    VEC(struct change) changes;
    struct recent_key *recent; /* of one cluster */
    struct buf recent_cluster;
};

/* Notes a job of `block`: each of the block's old rows as not `present`, and each of its new ones as present. */
void postings_note(struct postings *postings, uint64_t block, const struct job *job, bool present);
void postings_note_line(struct postings *postings, struct str cluster, const struct fact *line);
void postings_forget_lines(struct db *db, struct str cluster);
/* Moves the changes of `from`, which are about other blocks. */
void postings_merge(struct postings *postings, struct postings *from);
/* Writes the changes and forgets them. */
void postings_write(struct postings *postings, struct db *db);
void postings_release(struct postings *postings);

/* Appends the postings of the periods that `since`..`until` touches, and sorts the list by block, without repeats. */
void postings_read(struct db *db, struct str cluster, enum topic topic, struct str name, int64_t since, int64_t until,
                   struct posting_list *list);
/* Leaves in `list` the blocks that are in `other` too. */
void posting_list_intersect(struct posting_list *list, const struct posting_list *other);
/* The time of a signature's first job or line, or 0. */
int64_t postings_first(struct db *db, struct str cluster, struct str signature);
/* Adds every name that has a posting under the topic. */
void postings_names(struct db *db, struct str cluster, enum topic topic, struct names *names);

#endif
