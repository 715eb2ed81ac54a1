/* lifecycle.c - a job's state, times and exit, from sources that overlap and disagree. */
#include "diagnose/lifecycle.h"

#include <signal.h>

#define SLOW_DEATH (10 * MINUTE) /* from a kill to the last word on it */

/* Where the job stands after some of its facts. */
struct course {
    enum job_state state;
    int64_t start, end, changed;
    const struct fact *exit;
    int64_t cancel; /* the time of the latest request that stands */
    int attempts;
    bool requeued;
    bool only_asked; /* it counts as cancelled on the strength of that request alone */
    bool ran_on;     /* and was running then */
};

size_t lifecycle_place_of(const struct verdict *v, int64_t time)
{
    size_t low = 0, high = v->facts.n;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (v->facts.at[middle]->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool cancel_was_refused(const struct verdict *v, const struct fact *cancel)
{
    size_t to = lifecycle_place_of(v, cancel->time + STAMP_JITTER + 1);
    for (size_t i = lifecycle_place_of(v, cancel->time - STAMP_JITTER); i < to; i++)
        if (v->facts.at[i]->kind == FACT_REFUSED)
            return true;
    return false;
}

static void follow_start(struct course *c, const struct fact *start)
{
    if (c->start && start->time - c->start <= STAMP_JITTER && !c->requeued) /* the same line by way of syslog */
        return;
    *c = (struct course){
        .state = JOB_RUNNING, .start = start->time, .changed = start->time, .attempts = c->attempts + 1};
}

static void follow_end(struct course *c, const struct fact *end)
{
    /* A second word on the same end may be more exact. A job that outlives a request was only sent a signal. */
    bool again = job_state_ended(c->state) && end->time - c->end <= (c->only_asked ? MINUTE : SLOW_DEATH);
    bool carried_out = c->only_asked && !all_schedulers[end->scheduler]->has_cancel_state;
    if (!again || carried_out || end->state == JOB_NODE_FAIL || (c->state == JOB_FAILED && end->state != JOB_COMPLETED))
        c->state = end->state;
    if (!again || carried_out)
        c->end = end->time;
    if (end->flags & FACT_EXITED)
        c->exit = end;
    c->only_asked = false;
    c->changed = end->time;
}

static void follow_cancel(struct course *c, const struct fact *cancel)
{
    if (c->only_asked) {
        c->cancel = cancel->time;
    } else if (!job_state_ended(c->state)) {
        c->only_asked = true;
        c->ran_on = c->state == JOB_RUNNING;
        c->state = JOB_CANCELLED;
        c->end = c->cancel = c->changed = cancel->time;
    }
}

static void follow_event(const struct verdict *v, struct course *c, const struct fact *event)
{
    if (event->kind == FACT_SUBMIT && c->state == JOB_UNKNOWN) {
        c->state = JOB_PENDING;
        c->changed = event->time;
    } else if (event->kind == FACT_START) {
        follow_start(c, event);
    } else if (event->kind == FACT_END) {
        follow_end(c, event);
    } else if (event->kind == FACT_REQUEUE) {
        *c = (struct course){
            .state = JOB_PENDING, .start = c->start, .changed = event->time, .attempts = c->attempts, .requeued = true};
    } else if (event->kind == FACT_CANCEL && !cancel_was_refused(v, event)) {
        follow_cancel(c, event);
    }
}

/* Most logs have whole seconds, and the index keeps no order among the events of one. They take the turns that make
 * a life of them: an attempt that was under way ends before the next begins. */
enum turn { SUBMITTED, OLD_ENDS, OLD_REQUEUED, STARTS, CANCELLED, ENDS, REQUEUED, NO_TURN };

static enum turn turn_of(const struct course *before, const struct fact *event)
{
    if (standing_of(event) == FROM_OUTPUT)
        return NO_TURN;
    bool again = before->start && event->time - before->start > STAMP_JITTER;
    switch (event->kind) {
    case FACT_SUBMIT:
        return SUBMITTED;
    case FACT_START:
        return STARTS;
    case FACT_CANCEL:
        return CANCELLED;
    case FACT_END: /* an attempt that succeeds is not run again at once */
        return again && before->state == JOB_RUNNING && event->state != JOB_COMPLETED ? OLD_ENDS : ENDS;
    case FACT_REQUEUE:
        return before->state > JOB_PENDING ? OLD_REQUEUED : REQUEUED;
    default:
        return NO_TURN;
    }
}

static void follow_moment(const struct verdict *v, struct course *c, const struct fact *const *facts, size_t count)
{
    const struct course before = *c;
    unsigned turns = 0;
    for (size_t i = 0; i < count; i++)
        turns |= 1U << turn_of(&before, facts[i]);
    bool starts = turns & 1U << STARTS;
    /* Without a start in between, there is only the one attempt. */
    static const enum turn two_attempts[] = {SUBMITTED, OLD_ENDS, OLD_REQUEUED, STARTS, CANCELLED, ENDS, REQUEUED};
    static const enum turn one_attempt[] = {SUBMITTED, STARTS, CANCELLED, OLD_ENDS, ENDS, OLD_REQUEUED, REQUEUED};
    for (size_t step = 0; step < NO_TURN; step++) {
        enum turn turn = starts ? two_attempts[step] : one_attempt[step];
        for (size_t i = 0; i < count && turns & 1U << turn; i++)
            if (turn_of(&before, facts[i]) == turn)
                follow_event(v, c, facts[i]);
    }
}

/* The controller of Slurm 26.05 logs no start by backfill. The node's log then has to do. */
static void start_at_launch(const struct verdict *v, struct course *c)
{
    VEC_EACH (at, v->facts) {
        const struct fact *launch = *at;
        if (launch->kind != FACT_LAUNCH || launch->flags & FACT_UNDATED || (c->end && launch->time > c->end))
            continue;
        c->start = launch->time;
        c->attempts = 1;
        if (c->state == JOB_PENDING)
            c->state = JOB_RUNNING;
        return;
    }
}

static struct course follow_log(const struct verdict *v)
{
    struct course c = {0};
    const struct fact *const *facts = v->facts.at;
    for (size_t from = 0, to; from < v->facts.n; from = to) {
        to = from + 1;
        while (to < v->facts.n && facts[to]->time == facts[from]->time)
            to++;
        if (to - from > 1)
            follow_moment(v, &c, facts + from, to - from);
        else if (standing_of(facts[from]) != FROM_OUTPUT)
            follow_event(v, &c, facts[from]);
    }
    if (c.state != JOB_UNKNOWN && !c.start && !c.requeued)
        start_at_launch(v, &c);
    return c;
}

static int64_t whole_seconds(int64_t time)
{
    return time / SECOND * SECOND;
}

static bool is_final(const struct fact *record)
{
    return job_state_ended(record->state) && !(record->flags & FACT_REQUEUED);
}

/* Where there is no state for a cancel, "failed" is the word for any bad end, and another source may be more exact. */
static bool is_vaguer(const struct fact *record, enum job_state than)
{
    return record->state == JOB_FAILED && than > JOB_FAILED && !all_schedulers[record->scheduler]->has_cancel_state;
}

static bool later_record(const struct fact *record, const struct fact *than)
{
    if (!than || standing_of(record) != standing_of(than))
        return !than || standing_of(record) > standing_of(than);
    if (is_final(record) && llabs(record->time - than->time) <= STAMP_JITTER &&
        is_vaguer(record, than->state) != is_vaguer(than, record->state))
        return is_vaguer(than, record->state);
    if (record->time != than->time)
        return record->time > than->time;
    if (record->offset != than->offset)
        return record->offset > than->offset;
    if (record->start != than->start) /* one attempt ended in the second in which the next began */
        return record->start > than->start;
    return (record->flags & FACT_REQUEUED) >= (than->flags & FACT_REQUEUED);
}

static bool record_outranks(const struct fact *record, const struct course *c)
{
    bool may_rerun = record->state == JOB_NODE_FAIL || record->state == JOB_PREEMPTED;
    if (standing_of(record) == FROM_OUTPUT) /* the file may be that of an earlier attempt */
        return (!job_state_ended(c->state) || c->only_asked) && !c->requeued && c->start <= record->time + STAMP_JITTER;
    if (standing_of(record) == FROM_UNDATED)
        return !may_rerun || (!c->requeued && c->attempts < 2);
    /* Not if the log has seen a later attempt begin, or seen this one requeued. */
    return c->start <= record->time + STAMP_JITTER &&
           !(c->requeued && (may_rerun || c->changed > record->time + STAMP_JITTER));
}

static bool snapshot_outranks(const struct fact *snapshot, const struct course *c)
{
    bool rerun =
        snapshot->flags & (FACT_RESTARTED | FACT_REQUEUED) || c->state == JOB_NODE_FAIL || c->state == JOB_PREEMPTED;
    bool earlier = snapshot->start ? snapshot->start < whole_seconds(c->start)
                                   : snapshot->flags & FACT_REQUEUED && snapshot->time <= c->start + STAMP_JITTER;
    if (job_state_ended(c->state) && earlier)
        return false;
    /* The scheduler still listed it well after that: the request was only a signal, or the line was no event. */
    if (job_state_ended(c->state) && snapshot->flags & FACT_SNAPSHOT && standing_of(snapshot) == FROM_SCHEDULER &&
        snapshot->time > c->end + MINUTE && (!c->only_asked || all_schedulers[snapshot->scheduler]->has_cancel_state))
        return true;
    if (job_state_ended(c->state)) /* only the snapshot of a later attempt outranks a recorded end */
        return standing_of(snapshot) == FROM_SCHEDULER && snapshot->time >= c->end - STAMP_JITTER &&
               (snapshot->start > c->end || (rerun && snapshot->submit >= c->end - STAMP_JITTER) ||
                snapshot->flags & FACT_REQUEUED);
    if (standing_of(snapshot) == FROM_SCHEDULER && snapshot->flags & FACT_REQUEUED)
        return snapshot->time > c->start || snapshot->start >= c->start;
    return c->state == JOB_UNKNOWN || (c->state == JOB_PENDING && snapshot->state == JOB_RUNNING &&
                                       (!c->requeued || snapshot->start >= c->changed));
}

static void adopt(struct course *c, const struct fact *record)
{
    int64_t end = record->kind == FACT_END ? record->time : record->end;
    bool same_end = record->flags & FACT_UNDATED || llabs(end - c->end) <= MINUTE;
    if (record->flags & FACT_REQUEUED)
        c->state = JOB_PENDING;
    else if (!same_end || c->only_asked || !is_vaguer(record, c->state))
        c->state = record->state;
    c->only_asked = false;
    if (record->start)
        c->start = record->start;
    if (!is_final(record)) {
        c->end = 0;
        c->exit = NULL;
        return;
    }
    if (end)
        c->end = end;
    /* sacct drops the top bit of an exit code in some versions, so the log's stands. */
    if (record->flags & FACT_EXITED && (!c->exit || c->exit->time + MINUTE < end))
        c->exit = record;
}

static int recorded_attempts(const struct verdict *v)
{
    int64_t last_apart = 0, last = 0;
    int apart = 0, distinct = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *record = *at;
        if (record->kind != FACT_RECORD || record->state == JOB_UNKNOWN || !record->nodes.n || record->start <= last)
            continue;
        distinct++;
        last = record->start;
        if (last > last_apart + STAMP_JITTER) {
            apart++;
            last_apart = last;
        }
    }
    /* Two sources may date one start a second apart. More such starts are those of a job that bounces. */
    return distinct > apart + 1 ? distinct : apart;
}

static void follow_records(const struct verdict *v, struct course *c)
{
    const struct fact *final = NULL, *snapshot = NULL;
    VEC_EACH (at, v->facts) {
        const struct fact *record = *at, **best = is_final(record) ? &final : &snapshot;
        bool claimed_end = record->kind == FACT_END && standing_of(record) == FROM_OUTPUT;
        if ((record->kind != FACT_RECORD && !claimed_end) || record->state == JOB_UNKNOWN)
            continue;
        if (later_record(record, *best))
            *best = record;
    }
    if (final && record_outranks(final, c))
        adopt(c, final);
    if (snapshot && snapshot_outranks(snapshot, c)) {
        adopt(c, snapshot);
    } else if (c->only_asked && snapshot && snapshot->state == JOB_RUNNING && standing_of(snapshot) == FROM_SCHEDULER &&
               (!c->requeued || snapshot->start > c->start)) {
        c->ran_on = true;
        c->start = MAX(c->start, snapshot->start);
    }
    c->attempts = MAX(c->attempts, recorded_attempts(v));
}

/* Whether the last word on the job is that the scheduler no longer lists it. */
static bool has_departed(const struct verdict *v)
{
    for (size_t i = v->facts.n; i-- > 0;) {
        const struct fact *fact = v->facts.at[i];
        if (fact->kind <= FACT_RECORD && standing_of(fact) == FROM_SCHEDULER)
            return fact->kind == FACT_RECORD && fact->flags & FACT_MISSING;
    }
    return false;
}

static int64_t fatal_signal(const struct fact *exit)
{
    enum { SHELL_SIGNAL = 128, LAST_SIGNAL = 64 };
    int64_t reported = exit->exit_code - SHELL_SIGNAL;
    return exit->signal || reported <= 0 || reported > LAST_SIGNAL ? exit->signal : reported;
}

static bool logs_memory_kill(const struct diagnoser *diagnoser, const struct course *c)
{
    const struct verdict *v = &diagnoser->verdict;
    for (size_t i = lifecycle_place_of(v, c->start); i < v->facts.n; i++) {
        const struct fact *line = v->facts.at[i];
        if (line->kind != FACT_LINE || standing_of(line) != FROM_SCHEDULER)
            continue;
        const struct rule *rule = ruleset_find(diagnoser->rules, line->signature);
        if (rule_shows_kill(rule) && rule->cause == CAUSE_OUT_OF_MEMORY)
            return true;
    }
    return false;
}

/* Some schedulers record a job that they killed as one that failed: of the signal, or of its handler. */
static enum job_state state_behind_failure(const struct diagnoser *diagnoser, const struct course *c)
{
    const struct verdict *v = &diagnoser->verdict;
    int64_t signal = c->exit ? fatal_signal(c->exit) : 0;
    if (c->exit && c->exit->exit_code < 0) /* the scheduler's own code */
        return JOB_FAILED;
    if (c->cancel && c->end - c->cancel <= (signal || !c->exit ? SLOW_DEATH : MINUTE))
        return JOB_CANCELLED;
    if (signal != SIGINT && signal != SIGKILL && signal != SIGTERM)
        return JOB_FAILED;
    if ((v->memory_limit && v->memory_used > v->memory_limit) || logs_memory_kill(diagnoser, c))
        return JOB_OUT_OF_MEMORY;
    if (v->time_limit && c->start && (c->end - c->start) / SECOND >= v->time_limit)
        return JOB_TIMEOUT;
    return JOB_FAILED;
}

void lifecycle_trace(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    struct course c = follow_log(v);
    follow_records(v, &c);
    bool terse = job->scheduler && !all_schedulers[job->scheduler]->has_cancel_state;
    /* Such a scheduler logs a request before it passes it to the node, and the end once the node has answered. */
    bool departed = has_departed(v);
    bool stuck = terse && c.only_asked && c.ran_on && !departed;
    if (departed && !job_state_ended(c.state))
        c.state = JOB_UNKNOWN;
    if (stuck) {
        c.state = JOB_RUNNING;
        c.end = 0;
    }
    job->state = terse && c.state == JOB_FAILED ? state_behind_failure(diagnoser, &c) : c.state;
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
    if (v->exists)
        lifecycle_adopt_lines(diagnoser, stuck ? c.cancel : 0);
}
