/* report.h - a report on the job that a scheduler writes into its output, before or after what the job printed. */
#ifndef LOGQ_OUTPUT_REPORT_H
#define LOGQ_OUTPUT_REPORT_H

#include "core/fact.h"
#include "ingest/hosts.h"

/* Zeroed is ready for a report's first line. */
struct job_report {
    struct fact record; /* without a job if the report lost its heading */
    struct str outcome; /* the line that says why the job was killed */
    struct arena strings;
    struct hosts nodes;
    int lines;
    bool in_script, past_script, in_hosts, has_outcome;
};

enum report_step {
    REPORT_GOES_ON,
    REPORT_OUTPUT_FOLLOWS, /* the line was its last */
    REPORT_OUTPUT_ABOVE,
    REPORT_BROKE_OFF, /* the line is no part of it */
};

struct report_reader {
    const char *postscript; /* what starts the scheduler's last words, below the job's */
    bool (*starts)(struct str line);
    enum report_step (*read_line)(struct job_report *report, struct clock *clock, struct str line);
    /* The file with the job's errors, if this line below a report names it. */
    struct str (*stderr_path)(struct str line);
    /* Whether `text` holds a report on that job. */
    bool (*is_in)(struct str text, struct job_id job);
};

#endif
