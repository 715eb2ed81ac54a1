/* output_rules.h - how one scheduler names its jobs' outputs, and what it writes into them. Each is defined in
 * ingest/NAME/output.c. Any function may be NULL. */
#ifndef LOGQ_OUTPUT_RULES_H
#define LOGQ_OUTPUT_RULES_H

#include "core/fact.h"

struct naming;        /* ingest/output/output_paths.h */
struct report_reader; /* ingest/output/report.h */

/* Under any scheduler: parts of launchers' sentences that may be wrapped in the middle of a rule's fixed text. */
#define OUTPUT_MARKERS " noticed that process\n"

struct output_rules {
    /* The job whose output has this default name. */
    bool (*job_of_name)(struct str name, struct job_id *job);
    /* Texts that are no failure, but at which the reader of outputs must stop. Each ends in a newline. */
    const char *markers;
    /* Whether a line with a marker names its job. Fills in `job`, and `nodes`, `state` and `end` if it tells them. */
    bool (*read_marker)(struct str line, struct clock *clock, struct fact *said);
    const struct report_reader *report;

    /* Takes a pattern such as %j off the front of `rest`, and adds its value to the path. */
    bool (*eat_pattern)(struct naming *naming, struct str *rest);
    /* `stream` is o or e. */
    void (*add_default_name)(struct naming *naming, char stream);
    const char *default_streams; /* those of o and e that go to a file unless the job says otherwise */
    bool paths_name_host;        /* a path may start with host: */
    bool starts_at_home;         /* a job without a working folder runs in its user's home */
    bool backslash_quotes;       /* a path with a backslash has no patterns */
    bool appends;                /* to a file that exists */
};

#endif
