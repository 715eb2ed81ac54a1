/* qstat_job.c - qstat -j as text: `key: value` lines for each job. It gives no state and no host. */
#include "ingest/gridengine/details.h"
#include "ingest/words.h"

struct listing {
    struct sge_details details;
    struct sge_job *job;
    bool in_reasons;
    /* A job's variables are printed with their line ends, and can imitate another job. No job ends among them. */
    bool in_variables;
};

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    line = str_trim(line);
    return str_eat(&line, "job_number:") && str_number(str_trim(line), 0) > 0;
}

/* `usage 3`, `error reason 3`: gives the task. */
static bool is_task_key(struct str key, const char *name, int64_t *task)
{
    *task = str_eat(&key, name) ? str_number(str_trim(key), 0) : 0;
    return *task > 0;
}

static void read_field(struct reader *r, struct listing *l, struct str key, struct str value)
{
    struct sge_job *job = l->job;
    int64_t task;
    l->in_reasons = str_is(key, "scheduling info");
    if (l->in_reasons)
        sge_details_add_reason(&l->details, job, value);
    else if (str_is(key, "submission_time"))
        job->submit = date_at(&r->clock, value, 0) / SECOND * SECOND;
    else if (str_is(key, "execution_time"))
        job->not_before = date_at(&r->clock, value, 0);
    else if (str_is(key, "merge"))
        job->merges_streams = str_is(value, "y");
    else if (str_is(key, "job-array tasks"))
        job->is_array = true;
    else if (str_is(key, "parallel environment") && str_seek(&value, "range: "))
        str_eat_number(&value, &job->slots);
    else if (is_task_key(key, "usage", &task))
        job->is_running = true;
    else if (is_task_key(key, "error reason", &task))
        sge_details_add_error(&l->details, job, task, value);
    else
        sge_details_set(&l->details, job, key, value);
}

static void read_line(struct reader *r, struct str line)
{
    struct listing *l = r->state;
    struct str text = str_trim(line);
    struct str value = text;
    struct str key = str_cut(&value, ':');
    value = str_trim(value);
    if (recognises(line, STR("")) && !l->in_variables) {
        l->job = sge_details_job(&l->details, value);
        l->in_reasons = false;
    } else if (l->in_reasons) {
        if (!str_starts(text, "=="))
            sge_details_add_reason(&l->details, l->job, text);
    } else if (l->job) {
        if (str_listed(STR("env_list,script_file,binding,scheduling info"), key))
            l->in_variables = str_is(key, "env_list");
        read_field(r, l, key, value);
    }
}

static void finish(struct reader *r)
{
    struct listing *l = r->state;
    sge_details_finish(&l->details, r);
}

const struct format format_sge_qstat_job = {
    .name = "sge-qstat-job",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .state_size = sizeof(struct listing),
    .line = read_line,
    .finish = finish,
};
