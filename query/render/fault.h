/* fault.h - the words for whose fault a failure is. */
#ifndef LOGQ_RENDER_FAULT_H
#define LOGQ_RENDER_FAULT_H

#include "core/buf.h"
#include "query/fault.h"

/* Appends the reason, in lower case and without a full stop: "the same work completed 14 times on other nodes, and
 * failed all 56 times on cn03". It names no user and quotes no job's text. Nothing for FAULT_NONE. The store may be
 * closed. */
void fault_reason(struct buf *out, const struct job_fault *fault);
/* The same for any victim of the trouble. */
void trouble_reason(struct buf *out, const struct trouble *trouble);

#endif
