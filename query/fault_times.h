/* fault_times.h - finds system logs in a wrong time zone, from faults that lie whole hours beside the jobs they killed.
 */
#ifndef LOGQ_FAULT_TIMES_H
#define LOGQ_FAULT_TIMES_H

#include "query/clocks.h"

/* By the window's last two weeks. The query must be narrowed to one cluster. Zeroed if no offset stands out. */
struct skew fault_times_skew(struct query *q);

#endif
