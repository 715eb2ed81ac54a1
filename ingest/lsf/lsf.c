#include "ingest/lsf/lsf.h"

#include <signal.h>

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
    static const struct {
        const char *words;
        enum job_state state;
    } states[] = {{"DONE", JOB_COMPLETED},
                  {"EXIT", JOB_FAILED},
                  {"ZOMBI", JOB_NODE_FAIL},
                  {"PEND,PSUSP,WAIT,PROV", JOB_PENDING},
                  {"RUN,USUSP,SSUSP,UNKWN", JOB_RUNNING}};
    for (size_t i = 0; i < ARRAY_LEN(states); i++)
        if (str_listed(str_of(states[i].words), word))
            return states[i].state;
    return JOB_UNKNOWN;
}

void lsf_add_hosts(struct hosts *hosts, struct str text)
{
    for (text = str_trim(text); str_eat(&text, "<"); text = str_trim(text))
        hosts_add(hosts, str_cut(&text, '>'));
}

int64_t lsf_count(int64_t slots)
{
    return slots > 0 && slots <= INT32_MAX ? slots : 0;
}

int64_t lsf_gpus(struct str request)
{
    int64_t count;
    /* ngpus_physical=2, and before LSF 10 ngpus_excl_p=2 and the like */
    while (request.n && str_seek(&request, "ngpus")) {
        while (request.n && (is_alpha(request.p[0]) || request.p[0] == '_'))
            request = str_from(request, 1);
        if (str_eat(&request, "=") && str_eat_number(&request, &count))
            return lsf_count(count);
    }
    return 0;
}

struct str lsf_dependency(struct buf *out, struct str condition)
{
    static const struct {
        const char *opening, *type;
    } types[] = {{"done(", "afterok"},   {"post_done(", "afterok"}, {"exit(", "afternotok"},
                 {"ended(", "afterany"}, {"started(", "after"},     {"", "afterok"}};
    char joint = condition.n && str_has(condition, "||") ? '?' : ',';
    for (out->n = 0; condition.n;) {
        struct str term = str_trim(str_cut(&condition, joint == '?' ? '|' : '&'));
        struct job_id job;
        size_t i = 0;
        while (str_eat(&term, "("))
            term = str_trim(term);
        while (!str_eat(&term, types[i].opening))
            i++;
        if (!job_id_eat(&term, &job))
            continue;
        if (out->n)
            buf_add_char(out, joint);
        buf_printf(out, "%s:", types[i].type);
        job.form = job.form == JOB_ELEMENT ? JOB_TASK : job.form;
        job_id_format(out, job, STR(""));
    }
    return buf_str(out);
}

struct str lsf_script(struct str command)
{
    if (!command.n || (command.p[0] != '/' && command.p[0] != '.') || memchr(command.p, ';', command.n))
        return (struct str){0};
    return str_word(&command);
}

void lsf_note_no_usage(struct fact *end)
{
    enum { LOST = 255 };
    if (end->exit_code == LOST)
        end->state = JOB_NODE_FAIL;
}

/* OpenLava and its kin give no reason, but only a limit sends these signals. */
static void read_limit_from_signal(struct reader *r, struct fact *fact, const struct fact *about)
{
    int64_t signal = fact->signal ? fact->signal : fact->exit_code - 128;
    if (signal == SIGUSR2)
        evidence_stated(r, about, "lsf.term-runlimit", "the job died of SIGUSR2, which is sent at the run limit");
    else if (signal == SIGXCPU)
        evidence_stated(r, about, "lsf.term-cpulimit", "the job died of SIGXCPU, which is sent at the CPU limit");
    else
        return;
    fact->state = JOB_TIMEOUT;
}

void lsf_emit_outcome(struct reader *r, struct fact *fact, struct str term)
{
    if (fact->kind == FACT_RECORD)
        fact->time = fact_latest(fact);
    const struct fact about = {.job = fact->job, .time = fact->time};
    bool explained = term.n && fact->state != JOB_COMPLETED;
    if (explained && fact->state == JOB_FAILED)
        fact->state = lsf_state_of_term(term);
    else if (fact->state == JOB_FAILED)
        read_limit_from_signal(r, fact, &about);
    if (explained && str_ends(term, "_OWNER") && fact->state == JOB_CANCELLED)
        fact->cancelled_by = fact->user;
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
    const struct fact about = {.job = job, .time = time};
    bool kills = str_is(signal, "KILL") || str_is(signal, "DELETEJOB");
    if (kills) /* a job may catch the other signals and run on */
        reader_emit(r, &(struct fact){.kind = FACT_CANCEL, .job = job, .time = time, .cancelled_by = user});
    if (kills || str_is(signal, "TERM") || str_is(signal, "INT"))
        evidence_stated(r, &about, "lsf.bkill", "%.*s ran bkill, with the signal %.*s", STR_ARG(user),
                        STR_ARG(kills ? STR("KILL") : signal));
    else if (str_starts(signal, "REQUEUE"))
        evidence_stated(r, &about, "lsf.term-requeue", "%.*s ran brequeue", STR_ARG(user));
}

void lsf_emit_reason(struct reader *r, struct job_id job, struct str line, struct buf *all)
{
    reader_evidence(r, &(struct fact){.job = job}, line, false);
    buf_printf(all, "%s%.*s", all->n ? "; " : "", STR_ARG(str_head(line, line.n - str_ends(line, ";"))));
}

void lsf_emit_host_lost(struct reader *r, struct job_id job, int64_t time)
{
    evidence_stated(r, &(struct fact){.job = job, .time = time}, "lsf.host-unknown",
                    "the job's status is unknown, as its host does not answer");
}
