/* triage.h - a ticket's answer as text, as a draft reply, and as data. `q` lends its arena and its "now"; it need not
 * have had an index. */
#ifndef LOGQ_RENDER_TRIAGE_H
#define LOGQ_RENDER_TRIAGE_H

#include "query/render/reply.h"
#include "query/triage/context.h"

void ticket_print(struct out *out, struct query *q, const struct ticket *ticket);
/* The fields of its JSON object. */
void ticket_data(struct data *d, struct query *q, const struct ticket *ticket);
/* It quotes the index only for a job of the ticket's own user. `failures` are that user's, or empty. */
void ticket_reply(struct out *out, struct query *q, const struct ticket *ticket, const struct job_list *failures,
                  const struct letterhead *letterhead);

/* Many tickets by cause, the commonest first. */
void ticket_groups_print(struct out *out, struct query *q, const struct ticket *tickets, size_t count);
void ticket_groups_data(struct data *d, const struct ticket *tickets, size_t count);

#endif
