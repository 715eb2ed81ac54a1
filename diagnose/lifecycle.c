/* lifecycle.c - a job's state, times and exit, from sources that overlap and disagree. */
#include "diagnose/verdict.h"

#define JITTER (2 * SECOND)

/* Where the job stands after some of its facts. */
struct course {
    enum job_state state;
    int64_t start, end, changed;
    const struct fact *exit;
    int64_t cancel; /* the time of a request that stands */
    int attempts;
    bool requeued;
};

bool cancel_was_refused(const struct verdict *v, const struct fact *cancel)
{
    VEC_EACH (fact, v->facts)
        if ((*fact)->kind == FACT_REFUSED && llabs((*fact)->time - cancel->time) <= JITTER)
            return true;
    return false;
}

static void follow_end(struct course *c, const struct fact *end)
{
    /* A second word on the same end may be more exact. A job that outlives a request was only sent a signal. */
    bool again = job_state_ended(c->state) && end->time - c->end <= (c->end == c->cancel ? MINUTE : 10 * MINUTE);
    bool exact = end->state == JOB_NODE_FAIL || (c->state == JOB_FAILED && end->state != JOB_COMPLETED) ||
                 (c->end == c->cancel && !all_schedulers[end->scheduler]->has_cancel_state);
    if (!again || exact)
        c->state = end->state;
    if (!again)
        c->end = end->time;
    if (end->flags & FACT_EXITED)
        c->exit = end;
}

static struct course follow_log(const struct verdict *v)
{
    struct course c = {0};
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind == FACT_SUBMIT && c.state == JOB_UNKNOWN) {
            c.state = JOB_PENDING;
        } else if (fact->kind == FACT_START) {
            if (c.start && fact->time - c.start <= JITTER && !c.requeued) /* the same line by way of syslog */
                continue;
            c = (struct course){JOB_RUNNING, .start = fact->time, .attempts = c.attempts + 1};
        } else if (fact->kind == FACT_END) {
            follow_end(&c, fact);
        } else if (fact->kind == FACT_REQUEUE) {
            c = (struct course){JOB_PENDING, .start = c.start, .attempts = c.attempts, .requeued = true};
        } else if (fact->kind == FACT_CANCEL && !job_state_ended(c.state) && !cancel_was_refused(v, fact)) {
            c.state = JOB_CANCELLED;
            c.end = c.cancel = fact->time;
        } else {
            continue;
        }
        c.changed = fact->time;
    }
    return c;
}

static bool is_final(const struct fact *record)
{
    return job_state_ended(record->state) && !(record->flags & FACT_REQUEUED);
}

static bool later_record(const struct fact *record, const struct fact *than)
{
    if (!than || standing_of(record) != standing_of(than))
        return !than || standing_of(record) > standing_of(than);
    if (record->time != than->time)
        return record->time > than->time;
    return record->offset != than->offset ? record->offset > than->offset : is_final(record) >= is_final(than);
}

static bool record_outranks(const struct fact *record, const struct course *c)
{
    bool may_rerun = record->state == JOB_NODE_FAIL || record->state == JOB_PREEMPTED;
    if (standing_of(record) == FROM_OUTPUT)
        return !job_state_ended(c->state);
    if (standing_of(record) == FROM_UNDATED)
        return !may_rerun || (!c->requeued && c->attempts < 2);
    /* Not if the log has seen a later attempt begin, or seen this one requeued. */
    return c->start <= record->time + JITTER && !(c->requeued && (may_rerun || c->changed > record->time + JITTER));
}

static bool snapshot_outranks(const struct fact *snapshot, const struct course *c)
{
    bool rerun =
        snapshot->flags & (FACT_RESTARTED | FACT_REQUEUED) || c->state == JOB_NODE_FAIL || c->state == JOB_PREEMPTED;
    if (job_state_ended(c->state)) /* only the snapshot of a later attempt outranks a recorded end */
        return standing_of(snapshot) == FROM_SCHEDULER && snapshot->time >= c->end - JITTER &&
               (snapshot->start > c->end || (rerun && snapshot->submit >= c->end - JITTER) ||
                snapshot->flags & FACT_REQUEUED);
    if (standing_of(snapshot) == FROM_SCHEDULER && snapshot->flags & FACT_REQUEUED)
        return snapshot->time >= c->start;
    return c->state == JOB_UNKNOWN || (c->state == JOB_PENDING && snapshot->state == JOB_RUNNING &&
                                       (!c->requeued || snapshot->start > c->changed));
}

static void adopt(struct course *c, const struct fact *record)
{
    c->state = record->flags & FACT_REQUEUED ? JOB_PENDING : record->state;
    if (record->start)
        c->start = record->start;
    if (!is_final(record))
        c->end = 0, c->exit = NULL;
    else if (record->end)
        c->end = record->end;
    /* sacct drops the top bit of an exit code in some versions, so the log's stands. */
    if (is_final(record) && record->flags & FACT_EXITED && (!c->exit || c->exit->time + MINUTE < record->end))
        c->exit = record;
}

static void follow_records(const struct verdict *v, struct course *c)
{
    const struct fact *final = NULL, *snapshot = NULL;
    int64_t last_start = 0;
    int attempts = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *record = *at, **best = is_final(record) ? &final : &snapshot;
        if (record->kind != FACT_RECORD || record->state == JOB_UNKNOWN)
            continue;
        if (later_record(record, *best))
            *best = record;
        if (record->start > last_start + JITTER && record->nodes.n)
            attempts++, last_start = record->start;
    }
    if (final && record_outranks(final, c))
        adopt(c, final);
    if (snapshot && snapshot_outranks(snapshot, c))
        adopt(c, snapshot);
    c->attempts = MAX(c->attempts, attempts);
}

/* LSF and PBS record a job that was killed on request as one that failed of a signal. */
static bool died_of_cancel(const struct course *c)
{
    if (!c->cancel || c->state != JOB_FAILED || !c->exit || all_schedulers[c->exit->scheduler]->has_cancel_state ||
        c->end - c->cancel > 10 * MINUTE)
        return false;
    int64_t signal = c->exit->signal ? c->exit->signal : c->exit->exit_code - 128;
    return signal == 2 || signal == 9 || signal == 15;
}

static int64_t whole_seconds(int64_t time)
{
    return time / SECOND * SECOND;
}

void lifecycle_trace(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    struct course c = follow_log(v);
    follow_records(v, &c);
    job->state = died_of_cancel(&c) ? JOB_CANCELLED : c.state;
    if (c.exit) {
        job->flags |= JOB_EXITED;
        job->exit_code = (int)MAX(MIN(c.exit->exit_code, 65535), -65535);
        job->signal = (int)(c.exit->signal & 0xff);
    }
    if (c.attempts > 1 || c.requeued)
        job->flags |= JOB_REQUEUED;
    v->attempts = c.attempts;
    bool dated = !(job->flags & JOB_UNDATED);
    v->last_start = dated ? c.start : 0;
    job->submit = whole_seconds(job->submit);
    job->start = dated && job->nodes.n && job->state != JOB_PENDING ? whole_seconds(c.start) : 0;
    job->end = dated ? whole_seconds(c.end) : 0;
    job->time = job->end ? job->end : whole_seconds(job->time);
}
