/* messages.c - the logs of the qmaster and the execds, all called `messages`: time|thread|host|level|text. */
#include "core/hostlist.h"
#include "ingest/gridengine/host_states.h"
#include "ingest/words.h"

static const char qmaster[] = "qmaster";
static const char execd[] = "execd";

struct message {
    int64_t time;
    struct str thread, host, text;
    char level;
};

struct messages {
    bool of_qmaster;
};

static bool parse(struct clock *clock, struct str line, struct message *m)
{
    line = str_trim(line);
    if (!line.n || !is_digit(line.p[0]) || !clock_eat(clock, &line, &m->time) || !str_eat(&line, "|"))
        return false;
    m->thread = str_trim(str_cut(&line, '|'));
    m->host = str_cut(&line, '|');
    if (str_number(m->host, -1) >= 0) /* Open Cluster Scheduler numbers its threads */
        m->host = str_cut(&line, '|');
    m->host = host_short(m->host);
    struct str level = str_cut(&line, '|');
    m->level = level.n == 1 ? level.p[0] : '\0';
    m->text = line;
    return m->level && strchr("IWECPN", m->level) && m->host.n && is_alnum(m->host.p[0]);
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct message m;
    return parse(&(struct clock){0}, line, &m);
}

/* An execd has only the thread `main`, which older versions call `execd`. */
static bool only_qmaster_writes(const struct message *m)
{
    return !str_is(m->thread, "main") && !str_is(m->thread, "execd");
}

static void begin(struct reader *r, struct str head)
{
    struct messages *state = r->state;
    struct clock clock = {0};
    state->of_qmaster =
        str_has(r->origin->path, "qmaster/messages") || str_starts(str_basename(r->origin->path), "qmaster");
    for (struct message m; head.n && !state->of_qmaster;)
        if (parse(&clock, str_line(&head), &m))
            state->of_qmaster = only_qmaster_writes(&m) || str_starts(m.text, "read job database");
}

/* The job of a line. A plain job is written 18.1, like the first task of an array. */
struct subject {
    struct job_id job;
    bool may_be_task;
};

static bool eat_subject(struct str *text, struct subject *subject)
{
    int64_t number, task = 0;
    if (!str_eat_number(text, &number))
        return false;
    struct str rest = *text;
    if (str_eat(&rest, ".") && str_eat_number(&rest, &task))
        *text = rest;
    *subject = (struct subject){.job = job_id_of(number, task == 1 ? 0 : task), .may_be_task = task == 1};
    return subject->job.number != 0;
}

/* What a user typed stands between quotes, and names no job. */
static struct subject subject_in(struct str text)
{
    struct subject subject = {0};
    struct str own_words = str_cut(&text, '"');
    for (struct str words = own_words, word; (word = str_word(&words)).n;) {
        struct str rest = str_trim(words);
        if ((str_is(word, "job") || str_is(word, "task")) && eat_subject(&rest, &subject))
            break;
    }
    if (subject.may_be_task && str_has(own_words, "job-array task "))
        return (struct subject){.job = job_id_of(subject.job.number, 1)};
    return subject;
}

/* Of the two readings, only the job that exists keeps the fact: a guess creates none, and an array's id is none. */
static struct fact as_first_task(const struct fact *fact)
{
    struct fact guess = *fact;
    guess.job = job_id_of(fact->job.number, 1);
    guess.flags |= FACT_GUESSED;
    return guess;
}

static void emit(struct reader *r, struct subject subject, struct fact fact)
{
    fact.job = subject.job;
    struct fact guess = as_first_task(&fact);
    reader_emit(r, &fact);
    if (subject.may_be_task)
        reader_emit(r, &guess);
}

/* job 12.1 failed on host n1 WHAT because: WHY. Gives the host. */
static struct str read_failure(struct reader *r, const struct message *m, struct subject subject, struct str text)
{
    struct fact end = {.kind = FACT_END, .time = m->time, .nodes = host_short(str_word(&text))};
    text = str_trim(text);
    bool was_killed = str_starts(text, "assumedly after job") || str_starts(text, "qmaster enforced");
    if (str_starts(text, "before writing exit_status")) {
        end.state = JOB_NODE_FAIL;
    } else if (was_killed && str_seek(&text, " died through signal ") && str_seek(&text, "(") &&
               str_eat_number(&text, &end.signal)) {
        end.state = JOB_FAILED;
        end.flags = FACT_EXITED;
    } else {
        end.kind = FACT_LAUNCH;
    }
    emit(r, subject, end);
    return end.nodes;
}

/* USER has deleted job 12, and the like. */
static void read_request(struct reader *r, const struct message *m, struct subject subject)
{
    struct str text = m->text;
    struct fact fact = {.kind = FACT_CANCEL, .time = m->time, .cancelled_by = str_word(&text)};
    if (str_eat(&text, " changed state of \"")) {
        struct sge_instance instance = sge_instance_of(str_cut(&text, '"'));
        if (str_is(text, " (disabled)"))
            sge_emit_queue_change(r, instance, STR("d"), m->time);
        else if (str_is(text, " (enabled)") || str_is(text, " (no error)"))
            sge_emit_queue_change(r, instance, STR(""), m->time);
        return;
    }
    if (str_starts(text, " forced the deletion of job")) {
        fact.kind = FACT_END;
        fact.state = JOB_CANCELLED;
    } else if (!str_starts(text, " has deleted job") && !str_starts(text, " has registered the job")) {
        return;
    }
    if (subject.job.number && !str_has(text, " tasks ")) /* such a list is not the whole job */
        emit(r, subject, fact);
}

/* Gives the node that the line is about, if any. */
static struct str read_qmaster_event(struct reader *r, const struct message *m, struct subject subject)
{
    struct str text = m->text;
    if (str_eat(&text, "job ")) {
        if (eat_subject(&text, &subject) && str_eat(&text, " failed on host "))
            return read_failure(r, m, subject, text);
    } else if (str_starts(text, "rescheduling job ") && subject.job.number) {
        emit(r, subject, (struct fact){.kind = FACT_REQUEUE, .time = m->time});
    } else {
        read_request(r, m, subject);
    }
    return (struct str){0};
}

static void emit_line(struct reader *r, const struct message *m, const struct fact *about, const struct match *match)
{
    bool is_error = m->level == 'E' || m->level == 'C';
    /* qmod -rj leaves the same words, but a timer acts only on a host that has gone silent. */
    if (str_is(m->thread, "timer") && str_ends(m->text, "manual/auto rescheduling"))
        evidence_stated(r, about, "sge.rerun-from-lost-host", "%.*s", STR_ARG(m->text));
    else if (match->rule || is_error)
        reader_found(r, about, m->text, match, is_error);
}

/* The execd repeats the shepherd's words with no job, and the qmaster has them with the job. */
static bool is_repeat(struct clock clock, struct str text)
{
    int64_t time;
    return str_starts(text, "shepherd exited with exit status ") ||
           (text.n && is_digit(text.p[0]) && clock_eat(&clock, &text, &time) && str_starts(text, " ["));
}

static void read_line(struct reader *r, struct str line)
{
    const struct messages *state = r->state;
    struct message m;
    struct match match;
    if (!parse(&r->clock, line, &m))
        return; /* the rest of a message */
    bool of_qmaster = state->of_qmaster || only_qmaster_writes(&m);
    struct str node = of_qmaster ? STR("") : m.host;
    r->source = of_qmaster ? qmaster : execd;
    reader_heard(r, node, m.time);
    struct subject subject = subject_in(m.text);
    if (of_qmaster)
        node = read_qmaster_event(r, &m, subject);
    else if (is_repeat(r->clock, m.text))
        return;
    matcher_best(r->matcher, m.text, IN_DAEMON_LOG, &match);
    struct fact about = {.job = subject.job, .time = m.time, .nodes = node};
    struct fact guess = as_first_task(&about);
    emit_line(r, &m, &about, &match);
    if (subject.may_be_task)
        emit_line(r, &m, &guess, &match);
}

const struct format format_sge_messages = {
    .name = "sge-messages",
    .scheduler = SCHEDULER_GRIDENGINE,
    .traits = FORMAT_APPENDS | FORMAT_SCANS,
    .recognises = recognises,
    .state_size = sizeof(struct messages),
    .begin = begin,
    .line = read_line,
};
