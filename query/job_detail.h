/* job_detail.h - one job in full: its verdict, its figures, whose fault it is, what was read of it, and its timeline.
 */
#ifndef LOGQ_JOB_DETAIL_H
#define LOGQ_JOB_DETAIL_H

#include "query/events.h"
#include "query/fault.h"
#include "query/jobs.h"
#include "query/known_issues.h"

#include "query/obstacles.h"

enum source_kind { SOURCE_SCHEDULER, SOURCE_ACCOUNTING, SOURCE_NODE, SOURCE_OUTPUT, SOURCE_KINDS };
enum source_state { SOURCE_NOT_READ, SOURCE_MISSING, SOURCE_DENIED, SOURCE_READ };
extern const char *const source_kind_names[SOURCE_KINDS];
extern const char *const source_state_names[4];

/* Where the decisive line is from, which says who may see it. */
enum root_origin {
    ROOT_IS_INFERRED, /* from a state or an exit code; or there is no root */
    ROOT_IN_OUTPUT,
    ROOT_IN_DAEMON_LOG,
    ROOT_IN_NODE_LOG, /* it does not name the job, and may name another user's process */
};

struct job_detail {
    struct job job;
    FIELDS(FIELD_SKIP, FIELD_MEMBER, FIELD_SKIP) /* its details; the paths of its outputs are filled in */
    int64_t raw_id, last_start;
    int attempts;

    const struct rule *rule; /* of the root cause; NULL if that is mined, or nothing went wrong */
    enum root_origin root_origin;
    struct str root_text, root_frame;
    struct str root_node;  /* that is held responsible, or that the root's line names, or the job's only node */
    struct str last_lines; /* see struct verdict */
    struct str stuck_on;
    struct obstacles obstacles;

    /* What the site's other jobs and its staff say of it. */
    struct job_fault fault;
    bool bad_node_is_out; /* the node of `fault.spell` takes no jobs now */
    struct known_issue known;

    struct str script_text; /* the caller's to set, if the script can be read */
    enum source_state sources[SOURCE_KINDS];
    struct event_list timeline;
    size_t other_uses;          /* of its id, by other jobs */
    struct job_list tasks;      /* all of them, if the id that was asked for is an array's */
    struct job_detail *example; /* of those, the one that best shows what went wrong; NULL if nothing did */
};

enum job_detail_result { DETAIL_FOUND, DETAIL_NO_SUCH_JOB, DETAIL_IN_SEVERAL_CLUSTERS };

/* The latest job in the query's window with that id or raw id. For an array's own id, `job` is its task with that raw
 * id, or else its latest. Release the detail whatever the result. */
enum job_detail_result job_detail_make(struct query *q, struct job_id id, struct job_detail *detail);
void job_detail_release(struct job_detail *detail);

static inline bool job_was_refused(const struct job *job)
{
    return job->state == JOB_FAILED && job->cause == CAUSE_BAD_REQUEST && !job->nodes.n &&
           !(job->flags & JOB_UNTRUSTED);
}

/* To its end, and beyond doubt that it is this job's. */
static inline bool job_output_was_read(const struct job_detail *detail)
{
    return detail->sources[SOURCE_OUTPUT] == SOURCE_READ && !(detail->job.flags & JOB_OUTPUT_UNSURE);
}

/* Sets `obstacles` again, with what the scheduler has told of a waiting job. */
void job_detail_add_causes(struct query *q, struct job_detail *detail, const struct wait_causes *causes);
/* Sets `fault` again by one query, and `known` by another or the same. Both must outlive the detail. */
void job_detail_judge(struct query *faults, struct query *issues, struct job_detail *detail);
/* What its failure can be acknowledged by. `fault` must be set. */
struct failure_names job_detail_names(struct query *q, const struct job_detail *detail);

#endif
