/* qstat_full.c - qstat -f: "Job Id:", then key = value lines. A long value is cut anywhere and goes on after a tab. */
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { RECORD_LIMIT = 1 << 20 };

struct listing {
    struct buf record; /* the id, then a line for each attribute */
    size_t key_indent;
    bool in_value;
    struct hosts hosts;
};

static bool eat_heading(struct str *line)
{
    struct job_id job;
    *line = str_trim(*line);
    if (!str_starts_nocase(*line, "Job Id:"))
        return false;
    *line = str_trim(str_from(*line, strlen("Job Id:")));
    return job_id_parse(*line, &job, NULL);
}

static bool recognises(struct str line, struct str rest)
{
    struct str key, value;
    return eat_heading(&line) && pbs_attribute(next_filled_line(rest), &key, &value);
}

static int64_t time_in(struct reader *r, struct str value)
{
    int64_t time = time_of_epoch(str_number(value, 0));
    return time ? time : date_at(&r->clock, value, 0);
}

static struct str without_host(struct str path)
{
    if (!str_starts(path, "/"))
        str_seek(&path, ":");
    return path;
}

static void read_job(struct reader *r, struct listing *l)
{
    struct pbs_job job = {.fact.kind = FACT_RECORD};
    struct fact *fact = &job.fact;
    struct str rest = buf_str(&l->record), key, value, letter = {0}, comment = {0};
    int64_t changed = 0;
    l->record.n = 0;
    if (!pbs_job_id(str_line(&rest), fact))
        return;
    while (rest.n) {
        pbs_attribute(str_line(&rest), &key, &value);
        if (str_is(key, "job_state"))
            letter = value;
        else if (str_is(key, "comment") || str_is(key, "sched_hint"))
            comment = value;
        else if (str_is(key, "ctime"))
            fact->submit = time_in(r, value);
        else if (str_is(key, "stime") || str_is(key, "start_time"))
            fact->start = time_in(r, value);
        else if (str_is(key, "obittime") || str_is(key, "comp_time"))
            fact->end = time_in(r, value);
        else if (str_is(key, "mtime"))
            changed = time_in(r, value);
        else if (str_is(key, "Output_Path"))
            fact->stdout_path = without_host(value);
        else if (str_is(key, "Error_Path"))
            fact->stderr_path = without_host(value);
        else if (str_is(key, "Variable_List") && str_seek(&value, "PBS_O_WORKDIR="))
            fact->workdir = str_cut(&value, ',');
        else
            pbs_set(&job, key, value);
    }
    bool finished = str_listed(STR("C,F,X"), letter);
    fact->state = pbs_job_state(letter);
    job.has_status &= finished || str_is(letter, "E") || !letter.n; /* else it is an earlier attempt's */
    if (finished && !job.has_status && !fact->start)
        fact->state = JOB_CANCELLED;
    if (fact->state == JOB_PENDING)
        fact->start = 0, job.exec_host.n = 0;
    fact->end = !finished && !job.has_status ? 0 : fact->end ? fact->end : changed;
    pbs_emit(r, &job, &l->hosts);
    reader_evidence(r, &(struct fact){.job = fact->job, .time = fact->end}, comment, false);
}

static void read_line(struct reader *r, struct str line)
{
    struct listing *l = r->state;
    struct str text = str_trim(line), id = text, key, value;
    if (text.n) /* a terminal pads lines with blanks */
        line.n = (size_t)(text.p + text.n - line.p);
    if (eat_heading(&id)) {
        read_job(r, l);
        buf_add(&l->record, id);
        l->in_value = false;
    } else if (!text.n || !l->record.n || l->record.n > RECORD_LIMIT) {
        return;
    } else if (l->in_value && indent_of(line) > l->key_indent) {
        /* A blank after the tab is part of the value. */
        buf_add(&l->record, line.p[0] == '\t' ? str_from(line, 1) : str_from(line, (size_t)(text.p - line.p)));
    } else if ((l->in_value = pbs_attribute(line, &key, &value))) {
        l->key_indent = indent_of(line);
        buf_add_char(&l->record, '\n');
        buf_add(&l->record, line);
    }
}

static void finish(struct reader *r)
{
    struct listing *l = r->state;
    read_job(r, l);
    buf_release(&l->record);
    hosts_release(&l->hosts);
}

const struct format format_qstat_full = {
    .name = "qstat-full",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct listing),
    .line = read_line,
    .finish = finish,
};
