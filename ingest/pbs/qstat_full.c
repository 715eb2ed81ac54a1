/* qstat_full.c - qstat -f: "Job Id:", then key = value lines. A long value is cut anywhere and goes on after a tab. */
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { RECORD_LIMIT = 1 << 20 };

struct listing {
    struct buf record; /* the id, then a line for each attribute */
    size_t key_indent;
    bool in_value;
    struct pbs_room room;
};

bool pbs_attribute(struct str line, struct str *key, struct str *value)
{
    *key = str_word(&line);
    bool found = str_is(str_word(&line), "=");
    *value = str_trim(line);
    return found;
}

enum job_state pbs_job_state(struct str letter)
{
    if (str_listed(STR("Q,H,W,T"), letter))
        return JOB_PENDING;
    return str_listed(STR("R,E,S,U"), letter) ? JOB_RUNNING : JOB_UNKNOWN;
}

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

int64_t pbs_time(struct reader *r, struct str value)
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

/* What qstat -f adds to the attributes of accounting. */
struct listed_job {
    struct pbs_job job;
    struct str letter, comment, holds, arguments;
    int64_t changed;
    bool tried; /* it has been started before */
};

static struct str workdir_in(struct str variables)
{
    if (!str_eat(&variables, "PBS_O_WORKDIR=") && !str_seek(&variables, ",PBS_O_WORKDIR="))
        return (struct str){0};
    return str_cut(&variables, ',');
}

static void set_attribute(struct reader *r, struct listed_job *l, struct str key, struct str value)
{
    struct fact *fact = &l->job.fact;
    l->tried |= str_is(key, "run_count") || str_is(key, "start_count");
    if (str_is(key, "job_state"))
        l->letter = value;
    else if (str_is(key, "comment") || str_is(key, "sched_hint"))
        l->comment = value;
    else if (str_is(key, "Hold_Types"))
        l->holds = value;
    else if (str_is(key, "Submit_arguments") || str_is(key, "submit_args"))
        l->arguments = value;
    else if (str_is(key, "ctime"))
        fact->submit = pbs_time(r, value);
    else if (str_is(key, "stime") || str_is(key, "start_time"))
        fact->start = pbs_time(r, value);
    else if (str_is(key, "obittime") || str_is(key, "comp_time"))
        fact->end = pbs_time(r, value);
    else if (str_is(key, "estimated.start_time") || str_is(key, "Execution_Time"))
        fact->expected_start = MAX(fact->expected_start, pbs_time(r, value));
    else if (str_is(key, "mtime"))
        l->changed = pbs_time(r, value);
    else if (str_is(key, "Output_Path"))
        fact->stdout_path = without_host(value);
    else if (str_is(key, "Error_Path"))
        fact->stderr_path = without_host(value);
    else if (str_is(key, "Variable_List"))
        fact->workdir = workdir_in(value);
    else if (str_is(key, "Variable_List.PBS_O_WORKDIR"))
        fact->workdir = value;
    else
        pbs_set(&l->job, key, value);
}

/* qsub's last argument, unless it is an option's value or part of a command. */
static struct str script_path(const struct listed_job *l, struct buf *path)
{
    struct str rest = l->arguments, before = {0}, last = {0}, workdir = l->job.fact.workdir;
    for (struct str word; (word = str_word(&rest)).n; last = word) {
        if (str_is(word, "--") || word.p[0] == '<')
            return (struct str){0};
        before = last;
    }
    bool is_value = before.n == 2 && before.p[0] == '-' && !strchr("hVXzf", before.p[1]);
    if (!last.n || last.p[0] == '-' || is_value || str_has(last, "=") || (last.p[0] != '/' && !workdir.n))
        return (struct str){0};
    if (last.p[0] == '/')
        return last;
    str_eat(&last, "./");
    path->n = 0;
    buf_printf(path, "%.*s/%.*s", STR_ARG(workdir), STR_ARG(last));
    return buf_str(path);
}

/* Only PBS Pro's scheduler says why a job waits, and not if it is held. */
static void read_wait(struct reader *r, struct listed_job *l)
{
    struct fact *fact = &l->job.fact;
    const struct fact about = {.job = fact->job, .time = l->changed};
    struct str reason = l->comment;
    bool explained = reader_evidence(r, &about, l->comment, false);
    if (str_is(l->letter, "H") && (!explained || str_starts(reason, "Not Running: "))) {
        bool depends = str_is(l->holds, "s") && str_has(l->job.depend, "after");
        reason = depends ? STR("a dependency") : STR("a hold");
        if (depends)
            evidence_stated(r, &about, "pbs.dependency", "depend = %.*s", STR_ARG(l->job.depend));
        else
            evidence_stated(r, &about, "pbs.held", "job_state = H, Hold_Types = %.*s", STR_ARG(l->holds));
    } else if (!explained && !l->tried) {
        evidence_stated(r, &about, "pbs.pending", "job_state = %.*s", STR_ARG(l->letter));
    }
    str_eat(&reason, "Not Running: ");
    fact->waits_for = reason;
    fact->start = 0;
    l->job.exec_host.n = 0;
}

void pbs_read_job(struct reader *r, struct str block, struct pbs_room *room)
{
    struct listed_job l = {.job.fact.kind = FACT_RECORD};
    struct pbs_job *job = &l.job;
    struct fact *fact = &job->fact;
    if (!pbs_job_id(str_line(&block), fact))
        return;
    for (struct str key, value; block.n;)
        if (pbs_attribute(str_line(&block), &key, &value))
            set_attribute(r, &l, key, value);
    bool finished = str_listed(STR("C,F,X"), l.letter);
    fact->state = pbs_job_state(l.letter);
    fact->script = script_path(&l, &room->script);
    job->has_status &= finished || str_is(l.letter, "E") || !l.letter.n; /* else it is an earlier attempt's */
    if (finished && !fact->start && (!job->has_status || (job->status > 0 && !job->exec_host.n)))
        fact->state = JOB_CANCELLED;
    job->has_status &= fact->state != JOB_CANCELLED;
    if (fact->state == JOB_PENDING && fact->start && fact->end) /* the server's log has no line for this */
        reader_emit(
            r, &(struct fact){.kind = FACT_REQUEUE, .job = fact->job, .time = fact->end, .scheduler = fact->scheduler});
    if (!finished && !job->has_status)
        fact->end = 0;
    else if (!fact->end)
        fact->end = l.changed;
    if (fact->state == JOB_PENDING) {
        read_wait(r, &l);
        pbs_emit(r, job, room);
        return;
    }
    fact->expected_start = 0;
    struct str who = str_word_after(l.comment, " and terminated by ");
    if (finished && who.n) {
        fact->cancelled_by = str_cut(&who, '@');
        reader_emit(
            r, &(struct fact){.kind = FACT_CANCEL, .job = fact->job, .time = fact->end, .scheduler = fact->scheduler});
    }
    pbs_emit(r, job, room);
    reader_evidence(r, &(struct fact){.job = fact->job, .time = fact->end}, l.comment, false);
}

static void read_job(struct reader *r, struct listing *l)
{
    pbs_read_job(r, buf_str(&l->record), &l->room);
    l->record.n = 0;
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
    pbs_room_release(&l->room);
}

const struct format format_qstat_full = {
    .name = "qstat-full",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct listing),
    .line = read_line,
    .finish = finish,
};
