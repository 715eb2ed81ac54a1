/* pbs_status.c - what a job's Exit_status means. The two products give the same negative codes different meanings. */
#include <signal.h>

#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { SHELL_SIGNAL = 128, SIGNALLED = 256, SIGNALLED_OLD = 10000, TORQUE_ANY_LIMIT = -10 };

struct code {
    int status;
    enum job_state state;
    const char *signature;
};

static const struct code torque_codes[] = {
    {-1, JOB_FAILED, "pbs.start-failed"},     {-2, JOB_FAILED, "pbs.start-failed"},
    {-3, JOB_FAILED, "pbs.start-failed"},     {-4, JOB_NODE_FAIL, "pbs.mom-restarted"},
    {-5, JOB_NODE_FAIL, "pbs.mom-restarted"}, {-6, JOB_NODE_FAIL, "pbs.mom-restarted"},
    {-7, JOB_FAILED, "pbs.start-failed"},     {-8, JOB_FAILED, "pbs.exec-failed"},
    {-9, JOB_FAILED, "pbs.spool-files"},      {-10, JOB_OUT_OF_MEMORY, "pbs.exit-minus-10"},
    {-11, JOB_TIMEOUT, "pbs.walltime"},       {-12, JOB_TIMEOUT, "pbs.cput"},
    {-13, JOB_FAILED, "pbs.cgroup"},          {0, JOB_FAILED, NULL},
};

static const struct code pro_codes[] = {
    {-1, JOB_FAILED, "pbs.start-failed"},
    {-2, JOB_FAILED, "pbs.start-failed"},
    {-3, JOB_FAILED, "pbs.start-failed"},
    {-4, JOB_NODE_FAIL, "pbs.mom-restarted"},
    {-5, JOB_NODE_FAIL, "pbs.mom-restarted"},
    {-6, JOB_NODE_FAIL, "pbs.mom-restarted"},
    {-7, JOB_FAILED, "pbs.start-failed"},
    {-10, JOB_FAILED, "pbs.exit-credentials"},
    {-11, JOB_FAILED, "pbs.rerun"},
    {-12, JOB_PREEMPTED, "pbs.preempted"},
    {-13, JOB_FAILED, "pbs.exit-credentials"},
    {-14, JOB_NODE_FAIL, "pbs.sister-lost"},
    {-15, JOB_FAILED, "pbs.rerun"},
    {-16, JOB_FAILED, "pbs.hook"},
    {-17, JOB_FAILED, "pbs.hook"},
    {-18, JOB_FAILED, "pbs.hook"},
    {-19, JOB_FAILED, "pbs.hook"},
    {-20, JOB_NODE_FAIL, "pbs.sister-lost"},
    {-21, JOB_FAILED, "pbs.exit-credentials"},
    {-22, JOB_FAILED, "pbs.hook"},
    {-23, JOB_FAILED, "pbs.exit-credentials"},
    {-24, JOB_FAILED, "pbs.ncpus"},
    {-25, JOB_FAILED, "pbs.ncpus"},
    {-26, JOB_OUT_OF_MEMORY, "pbs.memory"},
    {-27, JOB_OUT_OF_MEMORY, "pbs.memory"},
    {-28, JOB_TIMEOUT, "pbs.cput"},
    {-29, JOB_TIMEOUT, "pbs.walltime"},
    {-30, JOB_FAILED, "pbs.join-failed"},
    {0, JOB_FAILED, NULL},
};

static const struct code *code_of(int64_t status, bool pro)
{
    const struct code *code = pro ? pro_codes : torque_codes;
    while (code->status && code->status != status)
        code++;
    return code;
}

/* Hands over the limit of time that the job reached, in the words of the MOM's log. */
static bool reached_time_limit(struct reader *r, const struct pbs_job *job, const struct fact *about)
{
    /* The kernel kills a process at the very limit, and the time used is rounded down. */
    bool by_kernel = job->status % SHELL_SIGNAL == SIGKILL && job->status > 0;
    if (job->fact.time_limit && job->walltime >= job->fact.time_limit)
        evidence_stated(r, about, "pbs.walltime", "walltime %lld exceeded limit %lld", (long long)job->walltime,
                        (long long)job->fact.time_limit);
    else if (job->cput_limit && job->cput + by_kernel >= job->cput_limit)
        evidence_stated(r, about, "pbs.cput", "cput %lld exceeded limit %lld", (long long)job->cput,
                        (long long)job->cput_limit);
    else
        return false;
    return true;
}

void pbs_read_status(struct reader *r, struct pbs_job *job)
{
    struct fact *fact = &job->fact;
    int64_t status = job->status;
    fact->flags |= FACT_EXITED;
    fact->state = JOB_COMPLETED;
    if (!status)
        return;
    if (status > SIGNALLED)
        fact->signal = (status - (status > SIGNALLED_OLD ? SIGNALLED_OLD : SIGNALLED)) % SHELL_SIGNAL;
    else
        fact->exit_code = status;
    bool pro = fact->scheduler == SCHEDULER_PBS;
    const struct code *code = code_of(status, pro);
    const struct fact about = {.job = fact->job, .time = fact->time};
    fact->state = code->state;

    /* Up to 4.1.5, Torque's code for the memory limit stood for every limit. */
    bool any_limit = status == TORQUE_ANY_LIMIT && !pro;
    if ((status > 0 || any_limit || code->state == JOB_TIMEOUT) && reached_time_limit(r, job, &about)) {
        int64_t signal = fact->signal ? fact->signal : status - SHELL_SIGNAL;
        if (status < 0 || signal == SIGTERM || signal == SIGKILL || signal == SIGXCPU)
            fact->state = JOB_TIMEOUT;
    } else if (any_limit && fact->kind == FACT_END) { /* the server's log does not give the limits */
        fact->state = JOB_FAILED;
        evidence_stated(r, &about, "pbs.some-limit", "Exit_status=%lld", (long long)status);
    } else if (code->signature) {
        evidence_stated(r, &about, code->signature, "Exit_status=%lld", (long long)status);
    }
}
