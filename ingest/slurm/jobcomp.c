/* jobcomp.c - jobcomp/filetxt: a line of Key=Value for each finished attempt. Nothing is quoted, so a name or a folder
 * ends where the key that must follow it begins. */
#include "ingest/slurm/slurm.h"

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    return str_eat(&line, "JobId=") && str_cut(&line, ' ').n && str_starts(line, "UserId=") &&
           str_has(line, " JobState=");
}

/* The text up to the last `key`, which is left in `s`. The last, so that a name cannot forge the fields after it. */
static struct str free_text(struct str *s, const char *key)
{
    size_t end = s->n;
    for (struct str rest = *s; str_seek(&rest, key);)
        end = s->n - rest.n - strlen(key);
    struct str text = str_head(*s, end);
    *s = str_from(*s, end);
    return text;
}

static struct str take_value(struct str *line, struct str key)
{
    if (str_is(key, "Name"))
        return free_text(line, " JobState=");
    if (str_is(key, "WorkDir"))
        return free_text(line, " ReservationName=");
    return str_cut(line, ' ');
}

static void read_line(struct reader *r, struct str line)
{
    struct slurm_row row = {0};
    struct fact *record = &row.record;
    struct str state = {0}, submit = {0}, start = {0}, end = {0};
    int64_t raw = 0, array = 0, whole = 0, part = -1;
    if (!str_trim(line).n)
        return;
    while (line.n) {
        str_eat(&line, " ");
        struct str key = str_cut(&line, '=');
        struct str value = take_value(&line, key);
        if (str_is(key, "JobId"))
            raw = str_number(value, 0);
        else if (str_is(key, "UserId"))
            slurm_user(value, record);
        else if (str_is(key, "Name"))
            record->name = value;
        else if (str_is(key, "JobState"))
            state = value;
        else if (str_is(key, "Partition"))
            record->partition = value;
        else if (str_is(key, "TimeLimit"))
            record->time_limit = str_number(str_head(value, 9), 0) * 60;
        else if (str_is(key, "StartTime"))
            start = value;
        else if (str_is(key, "EndTime"))
            end = value;
        else if (str_is(key, "SubmitTime"))
            submit = value;
        else if (str_is(key, "NodeList"))
            record->nodes = value;
        else if (str_is(key, "WorkDir"))
            record->workdir = str_trim(value);
        else if (str_is(key, "Tres") || str_is(key, "Gres"))
            slurm_resources(value, record);
        else if (str_is(key, "ProcCnt"))
            record->cpus = str_number(value, 0);
        else if (str_is(key, "QOS"))
            record->qos = value;
        else if (str_is(key, "Account"))
            record->account = value;
        else if (str_is(key, "ArrayJobId"))
            array = str_number(value, 0);
        else if (str_is(key, "HetJobId") || str_is(key, "PackJobId"))
            whole = str_number(value, 0);
        else if (str_is(key, "ArrayTaskId") || str_is(key, "HetJobOffset") || str_is(key, "PackJobOffset"))
            part = str_number(value, -1);
        else if (str_is(key, "ExitCode"))
            slurm_exit_code(value, record);
    }
    if (raw <= 0 || raw > JOB_NUMBER_MAX || !slurm_row_state(state, record) ||
        !slurm_time(r, submit, 0, &record->submit) || !slurm_time(r, start, record->submit, &record->start) ||
        !slurm_time(r, end, record->start, &record->end) || !end.n) {
        reader_damaged(r, "the record lacks a job id, a state or its times");
        return;
    }
    enum job_form form = array ? JOB_TASK : JOB_COMPONENT;
    whole = array ? array : whole;
    bool is_part = whole > 0 && whole <= JOB_NUMBER_MAX && part >= 0 && part <= JOB_TASK_MAX;
    record->job = is_part ? (struct job_id){whole, (int32_t)part, form} : (struct job_id){.number = raw};
    if (record->state == JOB_PENDING) /* only an attempt that ends is logged */
        record->flags |= FACT_REQUEUED;
    row.raw = raw;
    if (!slurm_is_revoked(state))
        slurm_emit_row(r, &row);
    reader_heard(r, STR(""), record->end);
}

const struct format format_jobcomp = {
    .name = "jobcomp",
    .scheduler = SCHEDULER_SLURM,
    .traits = FORMAT_APPENDS,
    .recognises = recognises,
    .line = read_line,
};
