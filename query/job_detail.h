/* job_detail.h - one job in full: its verdict, its figures, what was read of it, and one timeline from all sources. */
#ifndef LOGQ_JOB_DETAIL_H
#define LOGQ_JOB_DETAIL_H

#include "query/events.h"
#include "query/jobs.h"
#include "query/nodes.h"

enum source_kind { SOURCE_SCHEDULER, SOURCE_ACCOUNTING, SOURCE_NODE, SOURCE_OUTPUT, SOURCE_KINDS };
enum source_state { SOURCE_NOT_READ, SOURCE_MISSING, SOURCE_DENIED, SOURCE_READ };
extern const char *const source_kind_names[SOURCE_KINDS];
extern const char *const source_state_names[4];

struct job_detail {
    struct job job;
    const struct rule *rule; /* of the root cause; NULL if that is mined, or nothing went wrong */
    struct str root_text;
    struct str root_node; /* that the root's line names, or the job's only node */
    int64_t raw_id, time_limit, memory_limit, memory_used;
    int attempts;
    struct str workdir, stdout_path, stderr_path;
    struct str stuck_on;
    enum source_state sources[SOURCE_KINDS];
    struct event_list timeline;
    struct node_list nodes; /* its nodes, judged over the week around it; only if it went wrong */
    size_t other_uses;      /* of its id, by other jobs */
    struct job_list tasks;  /* all of them, if the id that was asked for is an array's */
};

enum job_detail_result { DETAIL_FOUND, DETAIL_NO_SUCH_JOB, DETAIL_IN_SEVERAL_CLUSTERS };

/* The latest job in the query's window with that id or raw id. For an array's own id, `job` is its task with that raw
 * id, or else its latest. Release the detail whatever the result. */
enum job_detail_result job_detail_make(struct query *q, struct job_id id, struct job_detail *detail);
void job_detail_release(struct job_detail *detail);

#endif
