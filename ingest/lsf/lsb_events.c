/* lsb_events.c - the events of a job's life, and of a host's. */
#include <inttypes.h>

#include "core/hostlist.h"
#include "ingest/lsf/lsb.h"
#include "ingest/words.h"

/* name[1-100], or name[1,3]%2. */
static bool names_array(struct str name)
{
    return str_seek(&name, "[") && name.n && is_digit(name.p[0]) && str_has(name, "]");
}

static bool read_new(struct reader *r, struct cursor *c, int64_t time)
{
    enum { LIMITS = 11, MEMORY_LIMIT = 5, RUN_LIMIT = 9 };
    struct lsb *lsb = r->state;
    (void)time; /* the record is written again each time that lsb.events is switched */
    struct fact fact = {.job = job_id_of(number(c), 0)};
    fact.uid = number(c) + 1;
    skip(c, 1); /* options */
    fact.cpus = lsf_count(number(c));
    fact.time = time_of_epoch(number(c));
    fact.expected_start = time_of_epoch(number(c)); /* bsub -b */
    skip(c, 4);                                     /* termTime, sigValue, chkpntPeriod, restartPid */
    fact.user = string(c);
    int64_t limits[LIMITS];
    for (size_t i = 0; i < LIMITS; i++)
        limits[i] = number(c);
    fact.memory_limit = MAX(limits[MEMORY_LIMIT], 0);
    fact.time_limit = MIN(MAX(limits[RUN_LIMIT], 0), INT32_MAX);
    skip(c, 1); /* hostSpec */
    int64_t host_factor = tenths(c);
    if (lsb->is_lava && host_factor > 0) /* it counts the time of a host of factor 1 */
        fact.time_limit = fact.time_limit * 10 / host_factor;
    skip(c, 1); /* umask */
    fact.partition = string(c);
    fact.gpus = lsf_gpus(string(c));
    skip(c, 1); /* fromHost */
    fact.workdir = string(c);
    skip(c, 2); /* chkpntDir, inFile */
    fact.stdout_path = string(c);
    fact.stderr_path = string(c);
    struct str home = string(c);
    skip(c, 1);         /* jobFile */
    skip(c, number(c)); /* the hosts that were asked for */
    fact.dependency = string(c);
    skip(c, 1); /* preExecCmd */
    fact.name = string(c);
    fact.script = at_string(c) ? string(c) : STR("");
    if (c->bad || !fact.job.number || !fact.time)
        return false;
    fact.kind = names_array(fact.name) ? FACT_ARRAY : FACT_SUBMIT;
    lsb_complete_details(lsb, &fact, home);
    reader_emit(r, &fact);
    return true;
}

static bool read_dispatch(struct reader *r, struct cursor *c, int64_t time, enum fact_kind kind)
{
    struct lsb *lsb = r->state;
    int64_t id = number(c);
    skip(c, 4); /* jStatus, pid, pgid, hostFactor */
    struct fact fact = {.kind = kind, .time = time, .nodes = lsb_host_list(c, &lsb->hosts)};
    skip(c, 3);            /* queuePreCmd, queuePostCmd, jFlags */
    skip(c, at_string(c)); /* userGroup, which OpenLava puts later */
    fact.job = job_id_of(id, number(c));
    if (c->bad || !fact.job.number)
        return false;
    reader_emit(r, &fact);
    return true;
}

static bool read_start(struct reader *r, struct cursor *c, int64_t time)
{
    return read_dispatch(r, c, time, FACT_START);
}

/* A JOB_START follows if the job's pre-exec command passes, so this only gives the hosts. */
static bool read_pre_exec(struct reader *r, struct cursor *c, int64_t time)
{
    return read_dispatch(r, c, time, FACT_RECORD);
}

/* An array's elements have no JOB_NEW of their own, so this is what says whose they are. */
static bool read_execute(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    struct fact fact = {.kind = FACT_LAUNCH, .time = time, .uid = number(c) + 1};
    skip(c, 1); /* pgid */
    fact.workdir = string(c);
    skip(c, 1); /* home */
    fact.user = string(c);
    skip(c, 1); /* pid */
    fact.job = job_id_of(id, number(c));
    if (!c->bad && fact.job.form == JOB_ELEMENT)
        reader_emit(r, &fact);
    return !c->bad;
}

/* A job's JOB_STATUS. */
struct change {
    int64_t status, reason;
    bool ran;       /* it has a usage */
    bool has_usage; /* which is known */
};

/* An attempt that goes back to pending is in no accounting. `exit` has its job, time and exit. */
static void emit_pending(struct reader *r, const struct change *change, const struct fact *exit)
{
    enum { PREEMPTED_IN_LAVA = 40 };
    static const struct {
        int64_t reason;
        const char *signature, *words;
    } failures[] = {
        {6, "lsf.own-pre-exec", "the job's pre-exec command failed"},
        {7, "lsf.job-file", "the job file could not be read"},
        {9, "lsf.job-file", "the home or working directory could not be found"},
        {10, "lsf.job-file", "the job's output buffers could not be opened"},
        {17, "lsf.unknown-user", "the user is not known on the host"},
        {PREEMPTED_IN_LAVA, "lsf.term-preempt", "the job was preempted"},
        {306, "lsf.pre-exec", "the queue's pre-exec command failed"},
        {311, "lsf.exit-requeue", "the job was requeued"},
    };
    const struct lsb *lsb = r->state;
    struct fact about = {.job = exit->job, .time = exit->time};
    bool was_dispatched = change->ran;
    for (size_t i = 0; i < ARRAY_LEN(failures); i++) {
        if (failures[i].reason == change->reason && (lsb->is_lava || change->reason != PREEMPTED_IN_LAVA)) {
            evidence_stated(r, &about, failures[i].signature, "%s (reason %" PRId64 ", exit code %" PRId64 ")",
                            failures[i].words, change->reason, exit->exit_code);
            was_dispatched = true;
        }
    }
    about.kind = was_dispatched ? FACT_REQUEUE : FACT_RECORD;
    about.state = was_dispatched ? JOB_UNKNOWN : JOB_PENDING;
    reader_emit(r, &about);
}

static void emit_end(struct reader *r, const struct change *change, struct fact *end, struct str term)
{
    enum { GIVEN_UP = 0x2, KILLED_UNSEEN = 0x8, ZOMBIE_CLEARED = 0x10, TO_RERUN = 0x20 };
    if (end->state == JOB_FAILED && !term.n) {
        if (change->reason == ZOMBIE_CLEARED) /* the host is back, long after that attempt ended */
            return;
        if (change->reason == GIVEN_UP || change->reason == TO_RERUN)
            end->state = JOB_NODE_FAIL;
        else if (change->reason == KILLED_UNSEEN)
            end->state = JOB_CANCELLED;
        else if (change->ran && !change->has_usage)
            lsf_note_no_usage(end);
        if (change->reason == KILLED_UNSEEN)
            evidence_stated(r, &(struct fact){.job = end->job, .time = end->time}, "lsf.host-given-up",
                            "the job was killed while its host did not answer");
    }
    lsf_emit_outcome(r, end, term);
}

static bool read_status(struct reader *r, struct cursor *c, int64_t time)
{
    enum { USAGE_FIELDS = 19 };
    const struct lsb *lsb = r->state;
    int64_t id = number(c);
    struct change change = {.status = number(c)};
    if (change.status == (DONE | POST_DONE)) /* it follows a plain DONE */
        return true;
    change.reason = number(c);
    skip(c, 2); /* subreasons, cpuTime */
    int64_t end = time_of_epoch(number(c));
    change.ran = number(c) != 0;
    if (change.ran) {
        change.has_usage = number(c) >= 0;
        skip(c, USAGE_FIELDS - 1);
    }
    struct fact fact = {.kind = FACT_END, .time = time, .state = lsb_end_state(change.status)};
    fact_set_wait_status(&fact, number(c));
    fact.job = job_id_of(id, number(c));
    if (c->bad || !fact.job.number)
        return false;
    int64_t last = number(c); /* LSF's exitInfo; volclava's peak of memory; or none, which gives 0 */
    if (change.status & HOST_LOST) {
        lsf_emit_host_lost(r, fact.job, time);
    } else if (change.status & POST_FAILED) {
        if (!lsb->is_lava) /* which says so of every job */
            evidence_stated(r, &(struct fact){.job = fact.job, .time = time}, "lsf.post-exec",
                            "the post-exec command failed");
    } else if (fact.state) {
        fact.time = end ? end : time;
        fact.memory_used = lsb->is_lava && fact.state == JOB_FAILED ? MAX(last, 0) : 0;
        emit_end(r, &change, &fact, lsb_term_of(lsb->is_lava ? 0 : last));
    } else if (change.status == PENDING) {
        emit_pending(r, &change, &fact);
    }
    return true;
}

static bool read_signal(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    skip(c, 2); /* userId, runCount */
    struct str signal = string(c);
    struct job_id job = job_id_of(id, number(c));
    if (c->bad || !job.number)
        return false;
    lsf_emit_signal(r, job, time, signal, string(c));
    return true;
}

static bool read_requeue(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    struct job_id job = job_id_of(id, number(c));
    if (c->bad || !job.number)
        return false;
    reader_emit(r, &(struct fact){.kind = FACT_REQUEUE, .job = job, .time = time});
    return true;
}

static bool read_host_control(struct reader *r, struct cursor *c, int64_t time)
{
    enum { OPEN = 1, CLOSE = 2 };
    struct lsb *lsb = r->state;
    int64_t operation = number(c);
    struct str host = host_short(string(c));
    if (c->bad)
        return false;
    skip(c, 2); /* userId, userName */
    struct str comment = lsb_unquoted(&lsb->name, string(c));
    if (operation == OPEN)
        reader_node_state(r, host, time, NODE_UP, STR(""), 0);
    else if (operation == CLOSE)
        reader_node_state(r, host, time, NODE_DRAINED, comment.n ? comment : STR("Closed by LSF administrator"), 0);
    return true;
}

record_reader *lsb_event_reader(struct str type)
{
    static const struct {
        const char *type;
        record_reader *read;
    } readers[] = {
        {"JOB_STATUS", read_status},       {"JOB_NEW", read_new},
        {"JOB_START", read_start},         {"JOB_EXECUTE", read_execute},
        {"JOB_SIGNAL", read_signal},       {"JOB_REQUEUE", read_requeue},
        {"PRE_EXEC_START", read_pre_exec}, {"HOST_CTRL", read_host_control},
        {"JOB_FINISH2", lsb_read_finish2},
    };
    for (size_t i = 0; i < ARRAY_LEN(readers); i++)
        if (str_is(type, readers[i].type))
            return readers[i].read;
    return NULL;
}
