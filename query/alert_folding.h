/* alert_folding.h - one outage shows as an incident, and in each partition that its nodes belong to. One alert is
 * enough. */
#ifndef LOGQ_ALERT_FOLDING_H
#define LOGQ_ALERT_FOLDING_H

#include "query/report_memory.h"

/* Clears `is_due` of the alerts that another tells of, and sets `is_part_of_told` where that one has gone out. */
void alerts_fold(const struct report *report, struct alerts *alerts);

#endif
