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

    struct fact record;
    enum job_state status; /* as the heading gives it; bhist gives none */
    struct str term;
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
    if (seek_words(&command, "Command <"))
        text.n -= command.n;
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
    if (str_seek(&text, "TERM_")) {
        size_t length = 0;
        while (length < text.n && (is_alpha(text.p[length]) || text.p[length] == '_'))
            length++;
        l->term = str_copy(&l->strings, (struct str){text.p - strlen("TERM_"), length + strlen("TERM_")});
    }
}

static void read_event(struct reader *r, struct listing *l, struct str text, int64_t time)
{
    struct fact *record = &l->record;
    struct str user = {0};
    if (str_starts(text, "[")) /* an element's index */
        str_cut(&text, ']');
    text = str_trim(text);
    bool starts = str_starts_nocase(text, "started") || str_starts_nocase(text, "dispatched");
    if (record->start && (starts || str_starts(text, "Pending"))) {
        record->flags |= FACT_REQUEUED;
        record->end = record->end ? record->end : time;
        record->state = job_state_ended(record->state) ? record->state : JOB_PENDING;
        emit_attempt(r, l);
    }
    take(l, text, "Execution CWD <", &record->workdir);
    if (starts) {
        record->start = time;
        record->state = JOB_RUNNING;
        lsf_add_hosts(&l->hosts, str_from(text, str_cut(&(struct str){text.p, text.n}, '<').n));
    } else if (eat_words(&text, "Submitted from")) {
        record->submit = time;
        record->state = JOB_PENDING;
        take(l, text, "to Queue <", &record->partition);
        take(l, text, "CWD <", &record->workdir);
        take(l, text, "Output File <", &record->stdout_path);
        take(l, text, "Error File <", &record->stderr_path);
    } else if (eat_words(&text, "Done successfully") || eat_words(&text, "Completed <done>")) {
        read_end(l, text, time, JOB_COMPLETED);
    } else if (eat_words(&text, "Exited") || eat_words(&text, "Completed <exit>")) {
        read_end(l, text, time, JOB_FAILED);
    } else if (eat_words(&text, "Signal <")) {
        take(l, text, "administrator <", &user);
        lsf_emit_signal(r, record->job, time, str_cut(&text, '>'), user);
    } else if (eat_words(&text, "Unknown; unable")) {
        lsf_emit_host_lost(r, record->job, time);
    } else if (str_starts(text, "Pending") || str_starts(text, "Suspended") || str_starts(text, "Post job")) {
        reader_evidence(r, &(struct fact){.job = record->job, .time = time}, text, false);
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
        reader_evidence(r, &(struct fact){.job = l->record.job}, text, false);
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
