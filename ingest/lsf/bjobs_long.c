/* bjobs_long.c - bjobs -l, bhist -l and bacct -l: a heading and dated sentences for each job, cut at 79 columns. */
#include "core/text.h"
#include "ingest/lsf/lsf.h"
#include "ingest/words.h"

enum { WIDTH = 79, INDENT = 21, INDENT_WITH_YEARS = 26, SENTENCE_LIMIT = 1 << 20 };

struct listing {
    struct buf sentence; /* the lines joined so far */
    bool in_brackets;    /* it stops inside <...> */
    size_t margin;       /* by which the whole listing was indented */
    struct buf limits;   /* the line before, if it named limits */
    bool in_reasons;
    struct buf reasons, dependency;

    struct fact record;
    enum job_state status; /* as the heading gives it; bhist gives none */
    struct str term;
    bool host_was_lost; /* in this attempt */
    bool has_post_exec; /* the listing is one that tells truly of it; volclava says that every job's failed */
    struct hosts hosts;
    struct arena strings;
};

/* A blank that fell at the end of a line is often lost, so these two take the blanks of `words` as optional. */
static bool eat_words(struct str *s, const char *words)
{
    struct str rest = *s;
    for (; *words; words++) {
        if (*words == ' ')
            rest = str_trim(rest);
        else if (rest.n && rest.p[0] == *words)
            rest = str_from(rest, 1);
        else
            return false;
    }
    *s = rest;
    return true;
}

static bool seek_words(struct str *s, const char *words)
{
    for (struct str rest = *s; rest.n; rest = str_from(rest, 1)) {
        if (rest.p[0] == words[0] && eat_words(&rest, words)) {
            *s = rest;
            return true;
        }
    }
    return false;
}

/* Sets `field` to what stands in the brackets that `key` opens, if the sentence has it. */
static void take(struct listing *l, struct str sentence, const char *key, struct str *field)
{
    if (seek_words(&sentence, key))
        *field = str_copy(&l->strings, str_cut(&sentence, '>'));
}

static bool eat_heading(struct str *line, struct job_id *job)
{
    struct str rest = *line;
    if (!str_eat(&rest, "Job <") || !job_id_eat(&rest, job) || !eat_words(&rest, ">, "))
        return false;
    *line = rest;
    return str_starts(rest, "Job Name") || str_starts(rest, "User <");
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct job_id job;
    line = str_trim(line);
    return eat_heading(&line, &job);
}

static void emit_attempt(struct reader *r, struct listing *l)
{
    struct fact record = l->record;
    record.nodes = buf_str(&l->hosts.list);
    record.waits_for = record.state == JOB_PENDING ? buf_str(&l->reasons) : STR("");
    l->reasons.n = 0;
    l->host_was_lost = false;
    lsf_emit_outcome(r, &record, l->term);
    hosts_clear(&l->hosts);
    l->term = (struct str){0};
    l->record.start = l->record.end = l->record.exit_code = l->record.signal = l->record.flags = 0;
    l->record.state = JOB_PENDING;
}

static void end_job(struct reader *r, struct listing *l)
{
    if (l->status && !job_state_ended(l->record.state))
        l->record.state = l->status;
    if (l->record.job.number)
        emit_attempt(r, l);
    arena_release(&l->strings);
    l->record = (struct fact){0};
    l->status = JOB_UNKNOWN;
    l->has_post_exec = false;
}

static void read_heading(struct reader *r, struct listing *l, struct job_id job, struct str text)
{
    struct str status = {0};
    end_job(r, l);
    l->record = (struct fact){.kind = FACT_RECORD, .job = job};
    if (eat_words(&text, "Job Name <")) {
        struct str name = text;
        name.n =
            seek_words(&text, ">, User <") ? (size_t)((const char *)memrchr(name.p, '>', name.n - text.n) - name.p) : 0;
        l->record.name = str_copy(&l->strings, name);
    } else {
        eat_words(&text, "User <");
    }
    l->record.user = str_copy(&l->strings, str_cut(&text, '>'));
    struct str command = text;
    if (seek_words(&command, "Command <")) {
        text.n -= command.n;
        l->record.script = str_copy(&l->strings, lsf_script(str_cut(&command, '>')));
    }
    take(l, text, "Service Class <", &l->record.qos);
    take(l, text, "Project <", &l->record.account);
    take(l, text, "Queue <", &l->record.partition);
    take(l, text, "Status <", &status);
    l->status = lsf_job_state(status);
    if (lsf_host_is_lost(status))
        lsf_emit_host_lost(r, job, 0);
}

static void read_end(struct listing *l, struct str text, int64_t time, enum job_state state)
{
    struct fact *record = &l->record;
    record->state = state;
    record->end = record->end ? record->end : time;
    if ((eat_words(&text, " with exit code ") && str_eat_number(&text, &record->exit_code)) ||
        (eat_words(&text, " by signal ") && str_eat_number(&text, &record->signal)))
        record->flags |= FACT_EXITED;
    if (state == JOB_FAILED && l->host_was_lost && seek_words(&text, "CPU time used is unknown"))
        record->state = JOB_NODE_FAIL;
    if (str_seek(&text, "TERM_")) {
        size_t length = 0;
        while (length < text.n && (is_alpha(text.p[length]) || text.p[length] == '_'))
            length++;
        l->term = str_copy(&l->strings, (struct str){text.p - strlen("TERM_"), length + strlen("TERM_")});
    }
}

static void read_submission(struct listing *l, struct str text, int64_t time)
{
    struct fact *record = &l->record;
    struct str condition = {0}, request = {0}, begin = {0};
    record->submit = time;
    record->state = JOB_PENDING;
    take(l, text, "to Queue <", &record->partition);
    take(l, text, "CWD <", &record->workdir);
    take(l, text, "Output File <", &record->stdout_path);
    take(l, text, "Error File <", &record->stderr_path);
    take(l, text, "Dependency Condition <", &condition);
    take(l, text, "Specified Start Time <", &begin);
    record->dependency = lsf_dependency(&l->dependency, condition);
    record->expected_start = date_at(&(struct clock){.ceiling = time + 300 * DAY}, begin, time);
    record->gpus = lsf_gpus(text);
    request = text;
    if (seek_words(&request, "Requested GPU <") && str_seek(&request, "num="))
        str_eat_number(&request, &record->gpus);
    record->cpus = 1;
    for (int64_t count; text.n; str_cut(&text, ','))
        if (eat_words(&text, " ") && str_eat_number(&text, &count) &&
            (eat_words(&text, " Processors") || eat_words(&text, " Task")))
            record->cpus = lsf_count(count);
}

/* Where the folder is missing on the host, the job is run in /tmp without a word. */
static void read_workdir(struct reader *r, struct listing *l, struct str text, int64_t time)
{
    struct str asked = l->record.workdir;
    take(l, text, "Execution CWD <", &l->record.workdir);
    if (asked.n && str_is(l->record.workdir, "/tmp") && !str_is(asked, "/tmp"))
        evidence_stated(r, &(struct fact){.job = l->record.job, .time = time}, "lsf.ran-in-tmp",
                        "Execution CWD </tmp>, in place of <%.*s>", STR_ARG(asked));
}

/* The start of an attempt, or its return to pending, ends the one before. */
static void end_attempt(struct reader *r, struct listing *l, int64_t time)
{
    struct fact *record = &l->record;
    if (!record->start)
        return;
    record->flags |= FACT_REQUEUED;
    record->end = record->end ? record->end : time;
    record->state = job_state_ended(record->state) ? record->state : JOB_PENDING;
    emit_attempt(r, l);
}

static bool read_ending(struct reader *r, struct listing *l, struct str text, int64_t time)
{
    static const struct {
        const char *words;
        enum job_state state;
    } endings[] = {{"Done successfully", JOB_COMPLETED},
                   {"Completed <done>", JOB_COMPLETED},
                   {"Exited; job will be requeued", JOB_NODE_FAIL},
                   {"Exited", JOB_FAILED},
                   {"Completed <exit>", JOB_FAILED},
                   {"Execution host unavailable", JOB_NODE_FAIL},
                   {"Termination request issued; but unable", JOB_CANCELLED}};
    for (size_t i = 0; i < ARRAY_LEN(endings); i++) {
        if (eat_words(&text, endings[i].words)) {
            read_end(l, text, time, endings[i].state);
            if (endings[i].state > JOB_FAILED)
                evidence_stated(r, &(struct fact){.job = l->record.job, .time = time}, "lsf.host-given-up", "%s%.*s",
                                endings[i].words, STR_ARG(text));
            return true;
        }
    }
    return false;
}

static void read_event(struct reader *r, struct listing *l, struct str text, int64_t time)
{
    struct fact *record = &l->record;
    const struct fact about = {.job = record->job, .time = time};
    struct str user = {0};
    if (str_starts(text, "[")) /* an element's index */
        str_cut(&text, ']');
    text = str_trim(text);
    struct str hosts = text;
    hosts = str_from(text, str_cut(&hosts, '<').n);
    l->has_post_exec |= str_has(text, "Task(s)") || str_has(text, "RES_REQ") || str_has(text, "Post-execute");
    read_workdir(r, l, text, time);
    if (str_starts_nocase(text, "started") || str_starts_nocase(text, "dispatched")) {
        end_attempt(r, l, time);
        record->start = time;
        record->state = JOB_RUNNING;
        lsf_add_hosts(&l->hosts, hosts);
    } else if (eat_words(&text, "The pre-exec command is started")) {
        lsf_add_hosts(&l->hosts, hosts);
    } else if (eat_words(&text, "Submitted from")) {
        read_submission(l, text, time);
    } else if (eat_words(&text, "Signal <")) {
        take(l, text, "administrator <", &user);
        lsf_emit_signal(r, record->job, time, str_cut(&text, '>'), user);
    } else if (eat_words(&text, "Unknown; unable")) {
        l->host_was_lost = true;
        lsf_emit_host_lost(r, record->job, time);
    } else if (str_starts(text, "Pending")) {
        end_attempt(r, l, time);
        reader_evidence(r, &about, text, false);
    } else if (!read_ending(r, l, text, time) &&
               (str_starts(text, "Suspended") || (str_starts(text, "Post job") && l->has_post_exec))) {
        reader_evidence(r, &about, text, false);
    }
}

/* Under headings such as RUNLIMIT stand values such as "720.0 min of hostA" and "4 G". */
static void read_limits(struct fact *record, struct str headings, struct str values)
{
    for (struct str heading; (heading = str_word(&headings)).n;) {
        struct str value = str_trim(values), amount = str_word(&values);
        int64_t minutes;
        str_word(&values);
        if (eat_words(&values, " of "))
            str_word(&values);
        if (str_is(heading, "MEMLIMIT"))
            record->memory_limit = size_kib(value, 1024);
        else if (str_is(heading, "RUNLIMIT") && str_eat_number(&amount, &minutes) && minutes < INT32_MAX)
            record->time_limit = minutes * 60;
    }
}

static bool eat_date(struct clock *clock, struct str *text, int64_t *time)
{
    return text->n && is_alpha(text->p[0]) && clock_eat(clock, text, time) && str_eat(text, ":");
}

static void read_sentence(struct reader *r, struct listing *l)
{
    struct str text = str_trim(buf_str(&l->sentence)), rest = text, limits = buf_str(&l->limits);
    struct job_id job;
    int64_t time;
    l->sentence.n = 0;
    l->in_brackets = false;
    if (!text.n)
        return;
    l->limits.n = 0;
    if (eat_heading(&rest, &job)) {
        l->in_reasons = false;
        read_heading(r, l, job, rest);
    } else if (!l->record.job.number) {
        return;
    } else if (eat_date(&r->clock, &rest, &time)) {
        l->in_reasons = false;
        read_event(r, l, str_trim(rest), time);
    } else if (str_ends(text, ":")) {
        l->in_reasons = str_ends(text, "REASONS:") || str_ends(text, "REASON:");
    } else if (l->in_reasons && str_ends(text, ";")) {
        lsf_emit_reason(r, l->record.job, text, &l->reasons);
    } else if (limits.n) {
        read_limits(&l->record, limits, text);
    } else if (str_ends(text, "LIMIT")) {
        buf_add(&l->limits, text);
    } else if (str_eat(&text, "MAX MEM: ")) {
        l->record.memory_used = size_kib(text, 1 << 20);
    }
}

static void read_line(struct reader *r, struct str line)
{
    struct listing *l = r->state;
    struct str text = str_trim(line), dated = text;
    struct clock clock = r->clock;
    size_t indent = indent_of(line);
    int64_t time;
    bool heading = recognises(line, STR(""));
    if (!text.n)
        return;
    /* A mail program may have taken the indent away, but an open bracket still shows that the sentence goes on. */
    bool indented = indent >= l->margin + INDENT;
    if (heading || eat_date(&clock, &dated, &time) || (!indented && !l->in_brackets))
        read_sentence(r, l);
    else if (indented && indent != l->margin + INDENT && indent != l->margin + INDENT_WITH_YEARS)
        buf_add_char(&l->sentence, ' ');
    if (heading)
        l->margin = indent;
    if (l->sentence.n < SENTENCE_LIMIT) /* blanks at the end of any other line are padding from a terminal */
        buf_add(&l->sentence, line.n == l->margin + WIDTH ? str_from(line, (size_t)(text.p - line.p)) : text);
    for (size_t i = 0; i < text.n; i++)
        l->in_brackets = text.p[i] == '<' || (l->in_brackets && text.p[i] != '>');
}

static void finish(struct reader *r)
{
    struct listing *l = r->state;
    read_sentence(r, l);
    end_job(r, l);
    buf_release(&l->sentence);
    buf_release(&l->limits);
    buf_release(&l->reasons);
    buf_release(&l->dependency);
    hosts_release(&l->hosts);
}

const struct format format_bjobs_long = {
    .name = "bjobs-long",
    .scheduler = SCHEDULER_LSF,
    .recognises = recognises,
    .state_size = sizeof(struct listing),
    .line = read_line,
    .finish = finish,
};
