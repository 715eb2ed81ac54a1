/* report.h - what an admin should hear about a window, sorted by what it asks of them. */
#ifndef LOGQ_REPORT_H
#define LOGQ_REPORT_H

#include "query/acks.h"
#include "query/calendar.h"
#include "query/log_sources.h"
#include "query/signatures.h"

#define SUSPECT_SPAN (7 * DAY) /* a suspect stays in the report for so long after its last failure */

struct node_picks {
    VEC(const struct node_row *) all;
};

struct signature_picks {
    VEC(const struct signature_row *) all;
};

/* A partition of which much is out of service. Its name is empty where no job tells of partitions. */
struct shortage {
    struct str cluster, partition;
    size_t node_count, out_count;
    struct str out;    /* a hostlist, without the acknowledged */
    struct str reason; /* of the latest to go */
    int64_t since;     /* when the latest went */
    bool is_news;      /* a third of the partition went in the window */
};

/* A scheduler that does not answer the ingest. */
struct unanswered {
    struct str cluster;
    int64_t since;
};

/* The user whose jobs make most of a rise in failures. Zeroed if there is none. */
struct spike {
    struct str user;
    size_t ended, failed; /* without the site's victims */
};

struct report {
    struct overview overview;
    struct node_list nodes; /* over SUSPECT_SPAN, up to the window's end */
    struct log_source_list sources;
    struct ack_list acks;
    struct calendar calendar; /* zeroed unless asked for */
    struct grouping by_partition;
    struct spike spike;

    /* Whatever is acknowledged is left out of the rest. */
    struct node_picks suspects;
    struct node_picks slow;
    struct node_picks cleared;        /* those that failed in the window */
    struct node_picks out_of_service; /* the latest to go first */
    struct signature_picks changes;   /* new or rising signatures, and such problems of the other signatures */
    struct signature_picks top[FAULT_COUNT];
    struct signature_picks logged; /* the site's, that failed no job */
    struct incidents incidents;
    VEC(struct shortage) shortages;
    VEC(struct unanswered) unanswered;
    size_t new_signatures, rising_signatures, newly_out, silent_sources;
    bool has_news;

    /* How many of the window's jobs are victims, by their signature and by their problem's id. */
    struct names victim_ids;
    VEC(size_t) victims;
};

void report_make(struct query *q, bool with_calendar, struct report *report);
/* Only the nodes, incidents, shortages and unanswered schedulers. */
void report_make_urgent(struct query *q, struct report *report);
void report_release(struct report *report);

/* Whether nearly all of the row's jobs are victims of the report's incidents and suspects. */
bool report_covers(const struct report *report, const struct signature_row *row);
/* Whether the row has nothing to add to those: they also name its signature, or their victims make its rise. */
bool report_names(const struct report *report, const struct signature_row *row);

#endif
