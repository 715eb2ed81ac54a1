/* lsf_report.c - the report that LSF writes into a job's output. */
#include "core/text.h"
#include "ingest/lsf/lsf.h"
#include "ingest/output/report.h"
#include "ingest/words.h"

enum { LONGEST_REPORT = 20000 }; /* lines; each host has one */

static bool is_subject(struct str line, struct job_id *job)
{
    return str_seek(&line, "Subject: Job ") && job_id_eat(&line, job) && str_starts(line, ": <");
}

static bool is_sender(struct str line)
{
    return str_has(line, "Sender: LSF System") || str_has(line, "Sender: OpenLava");
}

static bool starts(struct str line)
{
    struct job_id job;
    return is_sender(line) || is_subject(line, &job) || str_has(line, "> was submitted from host <") ||
           str_starts(line, "# LSBATCH: User input");
}

static struct str bracketed_after(struct job_report *report, struct str line, const char *key)
{
    return str_seek(&line, key) ? str_copy(&report->strings, str_cut(&line, '>')) : (struct str){0};
}

static void read_heading(struct job_report *report, struct clock *clock, struct str line)
{
    struct fact *record = &report->record;
    struct str rest = line;
    if (str_seek(&rest, "> was submitted from host <")) {
        record->user = bracketed_after(report, rest, "by user <");
        record->submit = str_seek(&rest, "> at ") ? date_at(clock, rest, 0) : 0;
    } else if (str_eat(&rest, "Job was executed on host(s) ")) {
        lsf_add_hosts(&report->nodes, rest);
        record->partition = bracketed_after(report, rest, "in queue <");
        report->in_hosts = true;
    } else if (str_has(line, "> was used as the ")) {
        report->in_hosts = false;
        record->workdir = bracketed_after(report, line, "<");
    } else if (report->in_hosts) {
        lsf_add_hosts(&report->nodes, line);
    } else if (str_eat(&rest, "Started at ")) {
        record->start = date_at(clock, rest, record->submit);
    } else if (str_eat(&rest, "Terminated at ") ||
               (!record->end && (str_eat(&rest, "Results reported at ") || str_eat(&rest, "Results reported on ")))) {
        record->end = date_at(clock, rest, record->start);
    }
}

static void read_outcome(struct job_report *report, struct str line)
{
    struct fact *record = &report->record;
    line = str_trim(line);
    if (str_starts(line, "TERM_")) {
        report->outcome = str_copy(&report->strings, line);
        record->state = lsf_state_of_term(line);
    } else if (str_starts(line, "Successfully completed")) {
        record->state = JOB_COMPLETED;
        record->flags |= FACT_EXITED;
        report->has_outcome = true;
    } else if (str_eat(&line, "Exited")) {
        if ((str_eat(&line, " with exit code ") && str_eat_number(&line, &record->exit_code)) ||
            (str_eat(&line, " with signal termination: ") && str_eat_number(&line, &record->signal)))
            record->flags |= FACT_EXITED;
        record->state = report->outcome.n ? record->state : JOB_FAILED;
        report->has_outcome = true;
    } else if (str_eat(&line, "Max Memory :")) {
        record->memory_used = size_kib(str_trim(line), 1024);
    } else if (str_eat(&line, "Total Requested Memory :")) {
        record->memory_limit = size_kib(str_trim(line), 1024);
    }
}

static bool is_rule(struct str line)
{
    return str_starts(line, "------------------------------------------------------------");
}

static enum report_step read_line(struct job_report *report, struct clock *clock, struct str line)
{
    struct fact *record = &report->record;
    struct job_id job;
    bool subject = is_subject(line, &job), script = str_starts(line, "# LSBATCH: User input");
    if (++report->lines > LONGEST_REPORT || (report->lines > 1 && is_sender(line)) || (subject && record->job.number) ||
        (script && report->has_outcome))
        return REPORT_BROKE_OFF;
    if (subject) {
        record->job = job;
        record->scheduler = SCHEDULER_LSF;
        str_seek(&line, ": <");
        if (str_ends(line, " Done"))
            record->state = JOB_COMPLETED;
        else if (str_ends(line, " Exited"))
            record->state = JOB_FAILED;
        struct str name = line;
        name.n = str_seek(&line, "> in cluster <") ? name.n - line.n - strlen("> in cluster <") : str_cut(&line, '>').n;
        record->name = str_copy(&report->strings, name);
    } else if (script || report->in_script) {
        report->in_script = !is_rule(line);
        report->past_script = true;
    } else if (str_starts(line, "The output (if any) ")) {
        return str_has(line, "follows") ? REPORT_OUTPUT_FOLLOWS : REPORT_OUTPUT_ABOVE;
    } else if (!report->has_outcome || line.p != str_trim(line).p) {
        if (!report->past_script)
            read_heading(report, clock, line);
        read_outcome(report, line);
    }
    record->nodes = buf_str(&report->nodes.list);
    return REPORT_GOES_ON;
}

static struct str stderr_path(struct str line)
{
    return str_eat(&line, "Read file <") && str_has(line, "> for stderr") ? str_cut(&line, '>') : (struct str){0};
}

static bool is_in(struct str text, struct job_id job)
{
    for (int64_t number; str_seek(&text, "Subject: Job ");)
        if (str_eat_number(&text, &number) && number == job.number)
            return true;
    return false;
}

const struct report_reader lsf_report = {
    .postscript = "\nPS:\n", .starts = starts, .read_line = read_line, .stderr_path = stderr_path, .is_in = is_in};
