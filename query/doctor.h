/* doctor.h - what evidence the index lacks, and how to get it. */
#ifndef LOGQ_DOCTOR_H
#define LOGQ_DOCTOR_H

#include "query/query.h"

enum check {
    CHECK_FRESHNESS,
    CHECK_RIGHTS,
    CHECK_RACKS,
    CHECK_SCHEDULER_LOG,
    CHECK_ACCOUNTING,
    CHECK_LIVE,
    CHECK_DAEMON_LOGS,
    CHECK_SYSTEM_LOGS,
    CHECK_OUTPUTS,
    CHECK_USERS,
    CHECK_CLOCKS,
    CHECK_ZONE,
    CHECK_JOBS,
    CHECK_SILENCE,
    CHECK_COUNT
};

/* Who besides its owner can get at the index, from the most harmless on. */
enum exposure { ONLY_OWNER_READS, GROUP_READS, GROUP_CHANGES, ALL_READ, ALL_CHANGE };

/* One finding. Each check fills the fields that it needs. The strings end in NUL and live as long as the query. */
struct checkup {
    enum check check;
    bool ok;
    struct str cluster;
    enum scheduler scheduler; /* the cluster's, if any record tells */
    struct str name;          /* of a source, or the index's folder; for racks, the mistake */
    int64_t time;             /* the last that was heard, or 0 */
    size_t part, whole;       /* for a share; `whole` is 0 otherwise */
    size_t jobs;      /* whose output was looked for in vain, that ran in a silence, or that clocks were checked by */
    struct str nodes; /* a hostlist of those concerned */
    int64_t offset;   /* of a clock that is ahead, or negative for one behind; of a zone, from UTC */
    enum exposure exposure;
};

struct checkups {
    struct query *q;
    VEC(struct checkup) all;
};

/* Over the query's window. `index` is its folder. Release the list with free(list->all.at). */
void doctor_examine(struct query *q, const char *index, struct checkups *list);

#endif
