/* pasted.h - the output of the schedulers' commands inside a ticket, read by the readers that ingest uses. */
#ifndef LOGQ_PASTED_H
#define LOGQ_PASTED_H

#include "query/triage/scan.h"

/* Adds the jobs, nodes, states and drain reasons that such output in a cleaned text shows. */
void pasted_read(struct stretch *stretch, struct str clean);

#endif
