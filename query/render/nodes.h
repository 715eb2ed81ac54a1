/* nodes.h - suspects and incidents in words and as data. Texts are in the query's arena. */
#ifndef LOGQ_RENDER_NODES_H
#define LOGQ_RENDER_NODES_H

#include "query/nodes.h"
#include "query/render/data.h"

/* Why it is or was a suspect, in sentences; empty for any other node. */
struct str node_why(struct query *q, const struct node_row *row);
/* The same for a slow node. */
struct str node_slowness(struct query *q, const struct node_row *row);
/* " 9.8 node-hours lost.", or nothing. */
struct str node_loss_words(struct query *q, const struct node_row *row);
/* The command, for a suspect that is in service. */
struct str node_drain_command(struct arena *arena, const struct node_row *row);
/* The fields of a row, into an open object. */
void node_data(struct data *d, const struct node_row *row);

/* Its problem; or that the failures are unexplained. */
struct str incident_title(struct query *q, const struct trouble *incident);
/* "5h", or "5h so far". */
struct str incident_length(struct query *q, const struct trouble *incident);
/* The one rack or switch that all of its nodes are in, or the empty view. */
struct str incident_rack(struct query *q, const struct trouble *incident);
void incident_data(struct data *d, struct query *q, const struct trouble *incident);
/* The list "incidents" of an open object. */
void incidents_data(struct data *d, struct query *q, const struct incidents *incidents);

#endif
