/* hardware.h - each device's faults, and the drains and downtime that followed. docs/blame.md defines the figures. */
#ifndef LOGQ_HARDWARE_H
#define LOGQ_HARDWARE_H

#include "query/query.h"

/* A line of a dossier. It holds nothing about a user. */
struct dossier_entry {
    int64_t time;
    enum { ENTRY_LINE, ENTRY_OUT, ENTRY_BACK } kind;
    struct str text; /* the line, or the reason */
    size_t repeats;
};

struct device_row {
    struct str cluster, node;
    struct str device;    /* empty if the lines name none */
    struct str signature; /* of its latest fault, or else warning; empty if only a drain's reason tells of it */
    size_t faults, warnings;
    size_t jobs; /* that failed of them */
    size_t drains, repeats;
    double downtime_hours;
    int64_t first, last;
    VEC(struct dossier_entry) dossier; /* by time; only if the filter names nodes */
    VEC(int64_t) fault_times;
    int64_t last_fault, last_warning;
};

struct hardware_list {
    VEC(struct device_row) rows; /* most repeats first, then most faults */
};

void hardware_list_make(struct query *q, struct hardware_list *list);
void hardware_list_release(struct hardware_list *list);

#endif
