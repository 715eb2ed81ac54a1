/* lsf_report.h - the report that LSF writes into a job's output, before or after what the job printed. */
#ifndef LOGQ_LSF_REPORT_H
#define LOGQ_LSF_REPORT_H

#include "ingest/lsf/lsf.h"

/* Zeroed is ready for a report's first line. */
struct lsf_report {
    struct fact record; /* without a job if the report lost its Subject */
    struct str outcome; /* the TERM_ line */
    struct arena strings;
    struct hosts nodes;
    int lines;
    bool in_script, past_script, in_hosts, has_outcome;
};

enum lsf_report_step {
    REPORT_GOES_ON,
    REPORT_OUTPUT_FOLLOWS, /* the line was its last */
    REPORT_OUTPUT_ABOVE,
    REPORT_BROKE_OFF, /* the line is no part of it */
};

bool lsf_report_starts(struct str line);
enum lsf_report_step lsf_report_line(struct lsf_report *report, struct clock *clock, struct str line);
void lsf_report_release(struct lsf_report *report);

#endif
