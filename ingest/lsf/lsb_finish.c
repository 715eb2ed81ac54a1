/* lsb_finish.c - JOB_FINISH and JOB_FINISH2: the record of an attempt that has ended. */
#include "ingest/lsf/lsb.h"

static bool emit_finish(struct reader *r, struct fact *record, int64_t status, int64_t exit_info)
{
    enum job_state state = lsb_end_state(status);
    if (!record->job.number || !state || !record->end)
        return false;
    record->state = record->state && state == JOB_FAILED ? record->state : state;
    struct str term = lsb_term_of(exit_info);
    if (str_starts(term, "TERM_REQUEUE")) {
        record->state = JOB_PENDING;
        record->flags |= FACT_REQUEUED;
    }
    lsb_complete_details(r->state, record, STR(""));
    lsf_emit_outcome(r, record, term);
    return true;
}

bool lsb_read_finish(struct reader *r, struct cursor *start, int64_t time)
{
    struct cursor place = *start; /* a copy that no call sees stays in registers */
    struct cursor *c = &place;
    struct lsb *lsb = r->state;
    struct fact record = {.kind = FACT_RECORD, .end = time};
    int64_t id = number(c), exit_info = 0;
    record.uid = number(c) + 1;
    skip(c, 1); /* options */
    record.cpus = lsf_count(number(c));
    record.submit = time_of_epoch(number(c));
    skip(c, 2); /* beginTime, termTime */
    record.start = time_of_epoch(number(c));
    record.user = string(c);
    record.partition = string(c);
    record.gpus = lsf_gpus(string(c));
    record.dependency = string(c);
    skip(c, 2); /* preExecCmd, fromHost */
    record.workdir = string(c);
    skip(c, 1); /* inFile */
    record.stdout_path = string(c);
    record.stderr_path = string(c);
    skip(c, 1);         /* jobFile */
    skip(c, number(c)); /* the hosts that were asked for */
    *start = place;
    record.nodes = lsb_host_list(start, &lsb->hosts);
    place = *start;
    int64_t status = number(c);
    skip(c, 1); /* hostFactor */
    record.name = string(c);
    record.script = string(c);
    bool has_usage = number(c) >= 0; /* -1: the host never reported any */
    skip_numbers(c);
    skip(c, 1); /* mailUser */
    record.account = string(c);
    fact_set_wait_status(&record, number(c));
    skip(c, 2);                 /* maxNumProcessors, loginShell */
    bool is_lsf = at_string(c); /* OpenLava has no timeEvent, and no exitInfo */
    skip(c, is_lsf);
    record.job = job_id_of(id, number(c));
    int64_t memory = number(c);
    record.memory_used = MAX(memory, 0);
    if (is_lsf) {
        skip(c, 4);             /* maxRSwap, inFileSpool, commandSpool, rsvId */
        record.qos = string(c); /* the service class */
        skip(c, 2);             /* exceptMask, additionalInfo */
        exit_info = number(c);
    } else if (!record.start) { /* only bkill ends a job that waits */
        record.state = JOB_CANCELLED;
    } else if (!has_usage) {
        lsf_note_no_usage(&record);
    }
    return !c->bad && emit_finish(r, &record, status, exit_info);
}

/* lsb.stream's twin of JOB_FINISH, in pairs of "key" "value". */
bool lsb_read_finish2(struct reader *r, struct cursor *c, int64_t time)
{
    struct lsb *lsb = r->state;
    struct fact record = {.kind = FACT_RECORD, .end = time};
    int64_t id = number(c), index = 0, status = 0, exit_info = 0;
    hosts_clear(&lsb->hosts);
    for (int64_t pairs = number(c); pairs > 0 && !c->bad; pairs--) {
        struct str key = string(c), value = string(c);
        int64_t amount = str_number(value, 0);
        if (str_is(key, "userId"))
            record.uid = amount + 1;
        else if (str_is(key, "userName"))
            record.user = value;
        else if (str_is(key, "jStatus"))
            status = amount;
        else if (str_is(key, "submitTime"))
            record.submit = time_of_epoch(amount);
        else if (str_is(key, "startTime"))
            record.start = time_of_epoch(amount);
        else if (str_is(key, "numProcessors"))
            record.cpus = lsf_count(amount);
        else if (str_is(key, "resReq"))
            record.gpus = lsf_gpus(value);
        else if (str_is(key, "sla"))
            record.qos = value;
        else if (str_is(key, "queue"))
            record.partition = value;
        else if (str_is(key, "cwd"))
            record.workdir = value;
        else if (str_is(key, "outFile"))
            record.stdout_path = value;
        else if (str_is(key, "errFile"))
            record.stderr_path = value;
        else if (str_is(key, "jobName"))
            record.name = value;
        else if (str_is(key, "projectName"))
            record.account = value;
        else if (str_is(key, "exitStatus"))
            fact_set_wait_status(&record, amount);
        else if (str_is(key, "exitInfo"))
            exit_info = amount;
        else if (str_is(key, "maxMem"))
            record.memory_used = MAX(amount, 0);
        else if (str_is(key, "idx") || str_is(key, "jobIdx") || str_is(key, "jobIndex"))
            index = amount;
        else if (str_is(key, "execHosts"))
            for (struct str host; (host = str_word(&value)).n;)
                hosts_add(&lsb->hosts, host);
    }
    record.job = job_id_of(id, index);
    record.nodes = buf_str(&lsb->hosts.list);
    return !c->bad && emit_finish(r, &record, status, exit_info);
}
