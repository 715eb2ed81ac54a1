#include "ingest/gridengine/row.h"

#include "ingest/words.h"

static bool has_any(struct str letters, const char *wanted)
{
    for (; *wanted; wanted++)
        if (letters.n && memchr(letters.p, *wanted, letters.n))
            return true;
    return false;
}

static enum job_state state_of(struct str letters)
{
    if (has_any(letters, "qwE"))
        return JOB_PENDING;
    return has_any(letters, "rtsST") ? JOB_RUNNING : JOB_UNKNOWN;
}

static void emit_job(struct reader *r, const struct sge_row *row, struct job_id job)
{
    struct fact record = {.kind = FACT_RECORD,
                          .job = job,
                          .time = row->time,
                          .state = state_of(row->letters),
                          .flags = has_any(row->letters, "R") ? FACT_RESTARTED : 0,
                          .name = row->name,
                          .user = row->user,
                          .cpus = MAX(row->slots, 0)};
    if (!job.number)
        return;
    if (record.state == JOB_RUNNING) {
        record.start = row->time;
        record.partition = row->instance.queue;
        record.nodes = row->instance.host;
    } else {
        record.submit = row->time;
    }
    reader_emit(r, &record);
    const struct fact about = {.job = job, .nodes = record.nodes};
    if (has_any(row->letters, "E"))
        evidence_stated(r, &about, "sge.error-state", "state %.*s", STR_ARG(row->letters));
    else if (record.state == JOB_PENDING && has_any(row->letters, "h"))
        evidence_stated(r, &about, "sge.pending-hold", "state %.*s", STR_ARG(row->letters));
    else if (record.state == JOB_RUNNING && row->host_is_unheard)
        evidence_stated(r, &about, "sge.host-unheard", "state %.*s, on a host in state u", STR_ARG(row->letters));
}

/* Tasks that have begun are jobs of their own. Those that only wait go by the array's id, until one has begun. */
void sge_emit_row(struct reader *r, const struct sge_row *row)
{
    enum { TASKS_LIMIT = 1000 }; /* in one row; accounting has the rest of those that failed */
    if (!row->tasks.n || (state_of(row->letters) == JOB_PENDING && !has_any(row->letters, "ER"))) {
        emit_job(r, row, job_id_of(row->number, 0));
        return;
    }
    int emitted = 0;
    for (struct str ranges = row->tasks; ranges.n;) {
        struct str range = str_cut(&ranges, ',');
        int64_t task, last, step;
        if (!str_eat_number(&range, &task))
            continue;
        if (!str_eat(&range, "-") || !str_eat_number(&range, &last))
            last = task;
        if (!str_eat(&range, ":") || !str_eat_number(&range, &step) || !step)
            step = 1;
        for (; task <= last && emitted < TASKS_LIMIT; task += step, emitted++)
            emit_job(r, row, job_id_of(row->number, task));
    }
}
