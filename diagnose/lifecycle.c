/* lifecycle.c - a job's state, times, nodes and details, from sources that overlap and disagree. */
#include "core/hostlist.h"
#include "diagnose/verdict.h"

#define JITTER (2 * SECOND)

/* How far a source is believed: job output, then what has no clock, then the rest. */
enum standing { FROM_OUTPUT = 1, FROM_UNDATED, FROM_SCHEDULER };

static enum standing standing_of(const struct fact *fact)
{
    return fact->flags & FACT_UNTRUSTED ? FROM_OUTPUT : fact->flags & FACT_UNDATED ? FROM_UNDATED : FROM_SCHEDULER;
}

/* Where the job stands after some of its facts. */
struct course {
    enum job_state state;
    int64_t start, end, changed;
    const struct fact *exit;
    int64_t cancel; /* the time of a request that stands */
    int attempts;
    bool requeued;
};

static bool was_refused(const struct verdict *v, const struct fact *cancel)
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
                 (c->end == c->cancel && end->scheduler != SCHEDULER_SLURM);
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
        } else if (fact->kind == FACT_CANCEL && !job_state_ended(c.state) && !was_refused(v, fact)) {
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
    if (!c->cancel || c->state != JOB_FAILED || !c->exit || c->exit->scheduler == SCHEDULER_SLURM ||
        c->end - c->cancel > 10 * MINUTE)
        return false;
    int64_t signal = c->exit->signal ? c->exit->signal : c->exit->exit_code - 128;
    return signal == 2 || signal == 9 || signal == 15;
}

static void take_details(struct verdict *v, const struct fact *fact)
{
    struct job *job = &v->job;
    struct str *const texts[] = {&job->partition, &job->user,  &job->account,   &job->name,
                                 &job->server,    &v->workdir, &v->stdout_path, &v->stderr_path};
    const struct str *given = fact->strings + 1; /* in that order, after `nodes` */
    for (size_t i = 0; i < ARRAY_LEN(texts) && fact->kind != FACT_STEP; i++)
        if (given[i].n)
            *texts[i] = given[i];
    v->uid = fact->uid ? fact->uid : v->uid;
    v->time_limit = fact->time_limit ? fact->time_limit : v->time_limit;
    v->memory_limit = fact->memory_limit ? fact->memory_limit : v->memory_limit;
    v->memory_used = MAX(v->memory_used, fact->memory_used);
    job->scheduler = fact->scheduler ? fact->scheduler : job->scheduler;
}

/* The better source overwrites the worse, and the later the earlier. */
static void gather_details(struct verdict *v, enum standing lowest)
{
    for (enum standing standing = lowest; standing <= FROM_SCHEDULER; standing++)
        VEC_EACH (fact, v->facts)
            if ((*fact)->kind <= FACT_ALIAS && standing_of(*fact) == standing)
                take_details(v, *fact);
}

/* A file of one ordinary user says nothing about a job that a scheduler knows to be another's. */
static void ignore_strangers(struct verdict *v)
{
    gather_details(v, FROM_UNDATED);
    size_t kept = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        bool stranger =
            fact->owner && (v->uid ? v->uid != fact->owner
                                   : v->job.user.n && fact->owner_name.n && !str_eq(v->job.user, fact->owner_name));
        if (!stranger)
            v->facts.at[kept++] = fact;
    }
    v->facts.n = kept;
}

/* An allocation, then the nodes that logged a launch, then what a report in the output claims. */
static int worth_of_nodes(const struct fact *fact)
{
    if (!fact->nodes.n || fact->kind > FACT_RECORD)
        return 0;
    return fact->flags & FACT_UNTRUSTED ? 1 : fact->kind == FACT_LAUNCH ? 2 : 3;
}

static void gather_nodes(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    int best = 0;
    bool differ = false;
    VEC_EACH (fact, v->facts) {
        int worth = worth_of_nodes(*fact);
        if (worth > best)
            best = worth, differ = false, v->job.nodes = (*fact)->nodes;
        else if (worth && worth == best)
            differ |= !str_eq(v->job.nodes, (*fact)->nodes);
    }
    if (!differ)
        return;
    struct names hosts = {0};
    VEC_EACH (fact, v->facts)
        if (worth_of_nodes(*fact) == best)
            hostlist_each((*fact)->nodes, host_add_to_names, &hosts);
    diagnoser->nodes.n = 0;
    hostlist_fold(&diagnoser->nodes, hosts.all.at, MIN(hosts.all.n, (size_t)HOSTLIST_LIMIT));
    v->job.nodes = buf_str(&diagnoser->nodes);
    names_release(&hosts);
}

static bool creates_job(const struct diagnoser *diagnoser, const struct fact *fact)
{
    if (fact->flags & FACT_GUESSED)
        return false;
    if (fact->kind == FACT_LINE) { /* daemons also complain of ids that never were */
        const struct rule *rule = ruleset_find(diagnoser->rules, fact->signature);
        return fact->stream ||
               (rule && rule->role != ROLE_WARNING && !(rule->flags & RULE_STOP && rule->cause == CAUSE_CANCELLED));
    }
    if (fact->kind == FACT_CANCEL)
        return !was_refused(&diagnoser->verdict, fact);
    return fact->kind != FACT_REFUSED && fact->kind != FACT_ARRAY && fact->kind != FACT_ALIAS;
}

static int64_t whole_seconds(int64_t time)
{
    return time / SECOND * SECOND;
}

/* Finds whether there is a job, under which id, and when it was last heard of. */
static void survey(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    int64_t last[FROM_SCHEDULER + 1] = {0};
    bool vouched = false, ran = false;
    job->id = v->facts.n ? v->facts.at[0]->job : job->id;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        v->exists = v->exists || creates_job(diagnoser, fact);
        v->is_array |= fact->kind == FACT_ARRAY;
        if (fact->kind == FACT_ALIAS && fact->job.form == JOB_PLAIN)
            v->alias = (struct job_id){fact->alias_number, (int32_t)fact->alias_task, fact->state};
        else if (fact->kind == FACT_ALIAS)
            v->raw_id = fact->alias_number;
        if (fact->kind == FACT_OUTPUT)
            job->flags |= fact->flags & (FACT_MISSING | FACT_DENIED) ? JOB_OUTPUT_TRIED : JOB_OUTPUT_READ;
        if (fact->kind <= FACT_RECORD && !(fact->flags & (FACT_GUESSED | FACT_UNTRUSTED))) {
            vouched = true;
            job->id = fact->job;
            ran |= fact->kind == FACT_START || (fact->kind == FACT_RECORD && fact->nodes.n);
        }
        int64_t submit = fact->kind == FACT_SUBMIT && !(fact->flags & FACT_UNDATED) ? fact->time : fact->submit;
        if (submit && (!job->submit || (submit < job->submit && !fact->owner)))
            job->submit = submit;
        if (fact->kind != FACT_ARRAY && fact->kind != FACT_REFUSED)
            last[fact->flags & FACT_UNDATED     ? FROM_OUTPUT
                 : fact->flags & FACT_UNTRUSTED ? FROM_UNDATED
                                                : FROM_SCHEDULER] = fact->time;
    }
    v->exists &= !v->alias.number && (!v->is_array || ran);
    job->time = last[FROM_SCHEDULER] ? last[FROM_SCHEDULER]
                : last[FROM_UNDATED] ? last[FROM_UNDATED]
                                     : last[FROM_OUTPUT];
    job->flags |= (last[FROM_SCHEDULER] || last[FROM_UNDATED] ? 0 : JOB_UNDATED) | (vouched ? 0 : JOB_UNTRUSTED);
}

void lifecycle_trace(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    enum standing lowest = FROM_SCHEDULER;
    const struct fact *owned = NULL;
    VEC_EACH (fact, v->facts) {
        lowest = (*fact)->kind <= FACT_ALIAS ? MIN(lowest, standing_of(*fact)) : lowest;
        owned = (*fact)->owner ? *fact : owned;
    }
    if (owned)
        ignore_strangers(v);
    survey(diagnoser);
    gather_details(v, lowest);
    gather_nodes(diagnoser);
    if (owned && !v->uid && !job->user.n && job->flags & JOB_UNTRUSTED)
        v->uid = owned->owner, job->user = owned->owner_name;
    if (!job->user.n && v->uid > 0) {
        diagnoser->user.n = 0;
        buf_add_number(&diagnoser->user, (uint64_t)v->uid - 1, 0);
        job->user = buf_str(&diagnoser->user);
    }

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
