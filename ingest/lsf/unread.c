/* unread.c - replies of LSF's commands that say nothing of a failure, or less than another command does. */
#include "ingest/words.h"

static bool recognises_summary(struct str line, struct str rest)
{
    (void)rest;
    return str_is(str_word(&line), "JOBID") && str_has(line, " PEND ") && str_has(line, " PSUSP ");
}

const struct format format_bhist_summary = {
    .name = "bhist",
    .scheduler = SCHEDULER_LSF,
    .recognises = recognises_summary,
    .unread = "plain bhist does not say how a job ended; give `bhist -l` in its place",
};

static bool is_host_history(struct str line)
{
    int64_t time;
    return line.n && is_alpha(line.p[0]) && clock_eat(&(struct clock){0}, &line, &time) && str_starts(line, ": Host <");
}

static bool recognises_cluster_view(struct str line, struct str rest)
{
    if (str_starts(line, "My master name is ")) /* lsid, unless more was saved with it */
        return !next_filled_line(rest).n;
    if (is_host_history(line))
        return true;
    struct str first = str_word(&line);
    return (str_is(first, "QUEUE_NAME") && str_is(str_word(&line), "PRIO")) ||
           (str_is(first, "HOST_NAME") && str_has(line, " r15s "));
}

const struct format format_lsf_cluster_view = {
    .name = "lsf-cluster",
    .scheduler = SCHEDULER_LSF,
    .recognises = recognises_cluster_view,
    .unread = "lsid, lsload, bqueues and badmin hhist are not read; `bhosts -l` and lsb.events give the hosts' states",
};
