#include "ingest/lsf/lsf.h"

#include "ingest/words.h"

enum job_state lsf_state_of_term(struct str term)
{
    static const struct {
        const char *names;
        enum job_state state;
    } reasons[] = {
        {"RUNLIMIT,CPULIMIT,WINDOW,DEADLINE", JOB_TIMEOUT},
        {"MEMLIMIT,SWAP", JOB_OUT_OF_MEMORY},
        {"OWNER,ADMIN,FORCE_OWNER,FORCE_ADMIN,BUCKET_KILL,CHKPNT,REQUEUE_OWNER,REQUEUE_ADMIN", JOB_CANCELLED},
        {"PREEMPT,MC_RECALL,RC_RECLAIM", JOB_PREEMPTED},
        {"ZOMBIE,SLURM,REMOVE_HUNG_JOB", JOB_NODE_FAIL},
    };
    str_eat(&term, "TERM_");
    struct str name = str_cut(&term, ':');
    for (size_t i = 0; i < ARRAY_LEN(reasons); i++)
        if (str_listed(str_of(reasons[i].names), name))
            return reasons[i].state;
    return JOB_FAILED;
}

bool lsf_host_is_lost(struct str word)
{
    return str_is(word, "UNKWN") || str_is(word, "ZOMBI");
}

enum job_state lsf_job_state(struct str word)
{
    return str_is(word, "DONE")                             ? JOB_COMPLETED
           : str_is(word, "EXIT")                           ? JOB_FAILED
           : str_is(word, "ZOMBI")                          ? JOB_NODE_FAIL
           : str_listed(STR("PEND,PSUSP,WAIT,PROV"), word)  ? JOB_PENDING
           : str_listed(STR("RUN,USUSP,SSUSP,UNKWN"), word) ? JOB_RUNNING
                                                            : JOB_UNKNOWN;
}

void lsf_add_hosts(struct hosts *hosts, struct str text)
{
    for (text = str_trim(text); str_eat(&text, "<"); text = str_trim(text))
        hosts_add(hosts, str_cut(&text, '>'));
}

struct job_id lsf_job_id(int64_t number, int64_t index)
{
    if (number <= 0 || number > JOB_NUMBER_MAX || index > JOB_TASK_MAX)
        return (struct job_id){0};
    return index > 0 ? (struct job_id){number, (int32_t)index, JOB_ELEMENT} : (struct job_id){.number = number};
}

void lsf_emit_outcome(struct reader *r, struct fact *fact, struct str term)
{
    if (fact->kind == FACT_RECORD)
        fact->time = fact_latest(fact);
    struct fact about = {.job = fact->job, .time = fact->time};
    bool explained = term.n && fact->state != JOB_COMPLETED;
    if (explained && fact->state == JOB_FAILED)
        fact->state = lsf_state_of_term(term);
    if (fact->state == JOB_COMPLETED)
        fact->flags |= FACT_EXITED;
    else if (!fact->exit_code && !fact->signal) /* a job that was killed before it ran has the status 0 */
        fact->flags &= ~FACT_EXITED;
    reader_emit(r, fact);
    if (explained)
        reader_evidence(r, &about, term, false);
}

void lsf_emit_signal(struct reader *r, struct job_id job, int64_t time, struct str signal, struct str user)
{
    bool kills = str_is(signal, "KILL") || str_is(signal, "DELETEJOB");
    if (!kills && !str_is(signal, "TERM") && !str_is(signal, "INT"))
        return;
    if (kills) /* a job may catch the other two and run on */
        reader_emit(r, &(struct fact){.kind = FACT_CANCEL, .job = job, .time = time});
    evidence_printf(r, &(struct fact){.job = job, .time = time},
                    "Signal <%.*s> requested by user or administrator <%.*s>", STR_ARG(kills ? STR("KILL") : signal),
                    STR_ARG(user));
}

void lsf_emit_host_lost(struct reader *r, struct job_id job, int64_t time)
{
    reader_evidence(r, &(struct fact){.job = job, .time = time}, STR("Unknown; unable to reach the execution host"),
                    false);
}
