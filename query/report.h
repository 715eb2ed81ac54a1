/* report.h - what an admin should hear about a window, sorted by what it asks of them. */
#ifndef LOGQ_REPORT_H
#define LOGQ_REPORT_H

#include "query/acks.h"
#include "query/calendar.h"
#include "query/log_sources.h"
#include "query/signatures.h"

#define SUSPECT_SPAN (7 * DAY) /* a day has too few jobs to judge a node by */

struct node_picks {
    VEC(const struct node_row *) all;
};

struct signature_picks {
    VEC(const struct signature_row *) all;
};

/* Whose failure a signature is. */
enum whose { THE_SITES, USERS_OWN, UNEXPLAINED, WHOSE_COUNT };
enum whose signature_whose(const struct signature_row *row);

struct report {
    struct overview overview;
    struct node_list nodes; /* over SUSPECT_SPAN, up to the window's end */
    struct log_source_list sources;
    struct ack_list acks;
    struct calendar calendar; /* zeroed unless asked for */

    /* Whatever is acknowledged is left out of the rest. */
    struct node_picks suspects;
    struct node_picks out_of_service; /* the latest to go first */
    struct signature_picks changes;   /* new or rising */
    struct signature_picks top[WHOSE_COUNT];
    struct incidents incidents;
    size_t new_signatures, rising_signatures, newly_out, silent_sources;
    bool has_news;
};

void report_make(struct query *q, bool with_calendar, struct report *report);
void report_release(struct report *report);

#endif
