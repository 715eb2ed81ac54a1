/* views.h - results as text, and as rows of data. `limit` is the most rows to show. */
#ifndef LOGQ_VIEWS_H
#define LOGQ_VIEWS_H

#include "query/events.h"
#include "query/jobs.h"
#include "query/nodes.h"
#include "query/render/data.h"
#include "query/render/placeholders.h"
#include "query/signatures.h"

/* overview.c */
enum { SIGNATURES_SHOWN = 15 }; /* as a `limit`: the usual choice of rows */
void signature_table_print(struct out *out, struct query *q, const struct overview *overview, size_t limit);
void overview_print(struct out *out, struct query *q, const struct overview *overview, size_t limit);
/* "113 of 688 jobs failed (16%) in the last 7 days, losing 121 node-hours." */
void print_outcome(struct out *out, struct query *q, const struct sums *sums);
/* "libfabric.so.1 is missing: 40 jobs, 9 users, since 09:14". The title is cut to make it fit `width`. A lone user is
 * named. */
struct str problem_line(struct query *q, const struct signature_row *problem, size_t width);
/* "NEW", "up", "ack" or nothing. */
const char *trend_mark(const struct signature_row *row);

/* signatures.c. The `context` of each *_fields function is the list whose rows it writes. */
/* For advice to an admin. */
struct particulars particulars_of_row(struct query *q, const struct signature_row *row);
void signature_data(struct data *d, const struct signature_row *row);
void signature_fields(struct data *d, const void *overview, size_t i);
/* The filter's problem, or else its signature; `overview` has its row if it was seen in the window. */
void signature_print(struct out *out, struct query *q, const struct overview *overview,
                     const struct event_list *examples, size_t limit);
void signature_json(struct out *out, struct query *q, const struct overview *overview,
                    const struct event_list *examples);

/* jobs.c */
/* A problem's id and title; null if `signature` is empty. */
void problem_data(struct data *d, const char *id_key, const char *title_key, const struct ruleset *rules,
                  struct str signature, struct str subject);
/* JOB's fields, into an open object or row. The store may be closed. */
void listed_job_data(struct data *d, const struct ruleset *rules, const struct listed_job *entry);
void job_fields(struct data *d, const void *job_list, size_t i);
void job_table_print(struct out *out, struct query *q, const struct job_list *list, size_t limit);
/* What `logq jobs` shows. */
void job_list_print(struct out *out, struct query *q, const struct job_list *list, size_t limit);
void event_fields(struct data *d, const void *event_list, size_t i);
void event_lines_print(struct out *out, struct query *q, const struct event_list *list);
/* Of what events_find() found. */
void found_event_fields(struct data *d, const void *spool, size_t i);
void found_events_print(struct out *out, struct query *q, const struct spool *found);

/* nodes.c */
void node_fields(struct data *d, const void *node_list, size_t i);
void node_list_print(struct out *out, struct query *q, const struct node_list *list, size_t limit);
/* DRAINED for 5h: "reason" */
struct str node_state_words(struct query *q, const struct node_status *status);

/* What --node shows. */
struct node_view {
    const struct node_row *node;
    const struct overview *overview;
    const struct job_list *troubled;
};

void node_view_print(struct out *out, struct query *q, const struct node_view *view, size_t limit);
void node_view_json(struct out *out, const struct node_view *view, size_t limit);

#endif
