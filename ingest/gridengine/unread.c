/* unread.c - the forms of qstat that lack what a job or a host is known by. */
#include "ingest/reader.h"

static bool recognises(struct str line, struct str rest)
{
    if (str_starts(line, "scheduling info:"))
        return !str_has(rest, "job_number:");
    if (str_starts(line, "job-ID "))
        return str_has(line, " prior ") && (str_has(line, " ntckts ") || str_has(line, " nurg "));
    return str_starts(line, "CLUSTER QUEUE ") && str_has(line, " CQLOAD ");
}

const struct format format_sge_qstat_summary = {
    .name = "sge-qstat-summary",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .unread = "this form of qstat is not read; give `qstat -xml -f -u '*'` or `qstat -xml -j '*'` in its place",
};
