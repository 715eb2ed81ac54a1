/* record.c - what a record's `failed` code, exit status and limits say about how the attempt ended. */
#include "ingest/gridengine/record.h"

#include <inttypes.h>
#include <signal.h>

#include "core/hostlist.h"
#include "ingest/words.h"

enum { FAILED_RESCHEDULING = 25, FAILED_AT_A_LIMIT = 37, FAILED_OF_A_SIGNAL = 100, EXIT_TO_RERUN = 99 };

/* JOB_PENDING: the job goes back to the queue, to run again or to wait in Eqw. */
struct failure {
    enum job_state state;
    const char *signature, *words;
};

static struct failure failure_of(int64_t code)
{
    static const struct failure failures[] = {
        [1] = {JOB_PENDING, "sge.start-failed", "assumedly before job"},
        [3] = {JOB_PENDING, "sge.start-failed", "before writing config"},
        [4] = {JOB_PENDING, "sge.start-failed", "before writing PID"},
        [6] = {JOB_PENDING, "sge.start-failed", "setting processor set"},
        [7] = {JOB_PENDING, "sge.start-failed", "before prolog"},
        [8] = {JOB_PENDING, "sge.prolog", "in prolog"},
        [9] = {JOB_PENDING, "sge.start-failed", "before pestart"},
        [10] = {JOB_PENDING, "sge.prolog", "in pestart"},
        [11] = {JOB_PENDING, "sge.start-failed", "before job"},
        [13] = {JOB_FAILED, "sge.epilog", "in pestop"},
        [15] = {JOB_PENDING, "sge.epilog", "in epilog"},
        [19] = {JOB_NODE_FAIL, "sge.job-lost", "before writing exit_status"},
        [24] = {JOB_PENDING, "sge.migrated", "migrating"},
        [25] = {JOB_PENDING, "sge.rescheduled", "rescheduling"},
        [26] = {JOB_PENDING, "sge.cannot-start", "opening input/output file"},
        [27] = {JOB_PENDING, "sge.cannot-start", "searching requested shell"},
        [28] = {JOB_PENDING, "sge.cannot-start", "changing into working directory"},
        [29] = {JOB_PENDING, "sge.credentials", "AFS setup"},
        [30] = {JOB_PENDING, "sge.exit-100", "application error returned"},
        [36] = {JOB_PENDING, "sge.host-setup", "checking configured daemons"},
        [37] = {JOB_FAILED, "sge.some-limit", "qmaster enforced h_rt, h_cpu, or h_vmem limit"},
        [38] = {JOB_PENDING, "sge.host-setup", "adding supplementary group"},
        [44] = {JOB_TIMEOUT, "sge.time-limit", "execd enforced h_rt limit"},
        [46] = {JOB_OUT_OF_MEMORY, "sge.memory-limit", "execd enforced h_vmem limit"},
        [47] = {JOB_OUT_OF_MEMORY, "sge.memory-limit", "execd enforced h_rss limit"},
        [52] = {JOB_OUT_OF_MEMORY, "sge.memory-limit", "cgroups enforced memory limit"},
    };
    if ((uint64_t)code < ARRAY_LEN(failures) && failures[code].signature)
        return failures[code];
    return (struct failure){JOB_FAILED, "sge.shepherd-failed", "an error of the shepherd"};
}

static struct sge_request request_of(struct str category)
{
    struct sge_request request = {0};
    while (category.n)
        if (str_is(str_cut(&category, ' '), "-l"))
            sge_request_add_list(&request, str_cut(&category, ' '));
    return request;
}

static bool died_of_a_limits_signal(const struct sge_record *record)
{
    int64_t signal = record->exit_status - 128;
    return signal == SIGKILL || signal == SIGUSR1 || signal == SIGUSR2 || signal == SIGXCPU;
}

/* The code 37 names three limits and proves none, and a soft limit or a ulimit leaves no code at all. So the use is
 * held against the request. Gives JOB_UNKNOWN if it reached no limit. */
static enum job_state emit_limit_reached(struct reader *r, const struct sge_record *record,
                                         const struct sge_request *request, const struct fact *fact)
{
    const struct fact about = {.job = fact->job, .time = fact->time};
    if (fact->memory_limit && record->memory >= fact->memory_limit) {
        evidence_stated(r, &about, "sge.memory-limit", "maxvmem was %" PRId64 "M, and the limit %" PRId64 "M",
                        record->memory / 1024, fact->memory_limit / 1024);
        return JOB_OUT_OF_MEMORY;
    }
    if (request->run_time && record->wall_clock >= request->run_time - 1) {
        evidence_stated(r, &about, "sge.time-limit", "the job ran for %" PRId64 " s, and its limit was %" PRId64 " s",
                        record->wall_clock, request->run_time);
        return JOB_TIMEOUT;
    }
    /* The kernel counts a little more than the accounting shows. */
    int64_t cpu_limit = request->cpu_time * MAX(fact->cpus, 1);
    if (cpu_limit && record->cpu_time >= cpu_limit - cpu_limit / 20 - 1) {
        evidence_stated(r, &about, "sge.cpu-limit",
                        "the job used %" PRId64 " s of CPU, and its limit was %" PRId64 " s", record->cpu_time,
                        cpu_limit);
        return JOB_TIMEOUT;
    }
    if (record->failed == FAILED_AT_A_LIMIT && request->run_time && !cpu_limit && !fact->memory_limit) {
        evidence_stated(r, &about, "sge.memory-limit",
                        "killed at a limit of its queue before its time was up, with a maxvmem of %" PRId64 "M",
                        record->memory / 1024);
        return JOB_OUT_OF_MEMORY;
    }
    return JOB_UNKNOWN;
}

/* Gives the attempt's state, and hands over the evidence for it. */
static enum job_state judge(struct reader *r, const struct sge_record *record, const struct sge_request *request,
                            const struct fact *fact)
{
    bool by_itself = !record->failed || record->failed == FAILED_OF_A_SIGNAL;
    if (!record->failed && !record->exit_status && (record->wall_clock || record->end - record->start <= 2 * SECOND))
        return JOB_COMPLETED;
    const struct fact about = {.job = fact->job, .time = fact->time, .nodes = fact->nodes};
    if (!record->failed && !record->exit_status) { /* its host never reported its use */
        evidence_stated(r, &about, "sge.forced-deletion", "the job was removed before its host had reported an end");
        return JOB_CANCELLED;
    }
    if (by_itself && fact->cancelled_by.n)
        return JOB_CANCELLED;
    if (record->failed == FAILED_AT_A_LIMIT || (by_itself && died_of_a_limits_signal(record))) {
        enum job_state state = emit_limit_reached(r, record, request, fact);
        if (state)
            return state;
    }
    if (by_itself)
        return JOB_FAILED;
    struct failure failure = failure_of(record->failed);
    if (record->failed == FAILED_RESCHEDULING && record->exit_status == EXIT_TO_RERUN)
        failure.signature = "sge.exit-99";
    evidence_stated(r, &about, failure.signature, "failed %" PRId64 ": %s", record->failed, failure.words);
    return failure.state;
}

/* The daemons also sign their own kills. */
static struct str person_in(struct str deleted_by)
{
    struct str name = sge_value(str_cut(&deleted_by, '@'));
    return name.n && str_listed(STR("execd,qmaster"), name) ? (struct str){0} : name;
}

void sge_emit_record(struct reader *r, const struct sge_record *record, int64_t *last_end)
{
    struct fact fact = {.kind = FACT_RECORD, .job = record->job, .nodes = host_short(record->host)};
    if (record->slave) {
        fact.time = record->start ? record->start : *last_end;
        reader_emit(r, &fact);
        return;
    }
    fact.partition = record->queue;
    fact.user = record->user;
    fact.name = record->name;
    fact.account = sge_value(record->project);
    if (!fact.account.n && !str_is(record->account, "sge"))
        fact.account = record->account;
    fact.workdir = sge_value(record->workdir);
    fact.cancelled_by = person_in(record->deleted_by);
    fact.cpus = record->slots;
    fact.memory_used = record->memory;
    fact.submit = record->submit;
    fact.start = record->start;
    fact.end = record->end ? record->end : MAX(fact_latest(&fact), *last_end);
    fact.time = fact_latest(&fact);
    if (record->end)
        *last_end = record->end;
    struct sge_request request = request_of(record->category);
    sge_request_apply(&request, &fact);

    if (record->exit_status < 0 || record->exit_status > INT32_MAX) { /* the daily record of a long job */
        fact.state = JOB_RUNNING;
        fact.end = 0;
    } else {
        fact.state = judge(r, record, &request, &fact);
    }
    if (fact.state == JOB_PENDING)
        fact.flags |= FACT_REQUEUED;
    if (job_state_ended(fact.state) && (record->exit_status || fact.state == JOB_COMPLETED)) {
        fact.flags |= FACT_EXITED;
        fact.exit_code = record->exit_status;
    }
    if (!record->submit && !record->end) { /* the record before it may be older than this job */
        fact.flags |= FACT_UNDATED;
        fact.end = 0;
    }
    reader_emit(r, &fact);
}
