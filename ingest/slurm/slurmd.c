/* slurmd.c - what slurmd and slurmstepd say of the jobs on their node. */
#include "ingest/slurm/message.h"
#include "patterns/regex.h"

static bool read_launch(struct reader *r, int64_t time, struct str node, struct str text)
{
    struct job_id job;
    struct str sluid = {0};
    int64_t uid = -1;
    if (str_eat(&text, "Launching batch ")) {
        if (!(str_eat(&text, "job ") || str_eat(&text, "JobId=")) || !job_id_eat(&text, &job))
            return false;
        if (str_eat(&text, " SLUID="))
            sluid = str_word(&text);
        if (str_eat(&text, " for UID ") || str_seek(&text, " UID "))
            str_eat_number(&text, &uid);
    } else if (str_eat(&text, "launch task ")) {
        if (!str_eat(&text, "StepId="))
            str_seek(&text, "(StepId="); /* a component's raw id */
        int64_t step;
        if (!job_id_eat(&text, &job) || !str_eat(&text, ".") || !str_eat_number(&text, &step) || step > 0)
            return true; /* the first step tells enough */
        if (str_eat(&text, " request from ") || str_seek(&text, " request from ")) {
            str_eat(&text, "UID:");
            str_eat_number(&text, &uid);
        }
    } else {
        return false;
    }
    struct fact launch = {.kind = FACT_LAUNCH,
                          .job = job,
                          .time = time,
                          .nodes = node,
                          .uid = uid + 1,
                          .unique_id = sluid,
                          .scheduler = SCHEDULER_SLURM};
    reader_emit(r, &launch);
    return true;
}

/* A path or a name of the user's choice. It runs to the system's error text, which ends the message. */
static struct str echo_in(struct str text)
{
    static struct regex echo = {
        .source = "^(?:\\w+: )*?(?:Could not open std\\w+ file |execve\\(\\): (?:bad interpreter\\()?|"
                  "couldn't chdir to `|Unable to create TMPDIR \\[|TMPDIR \\[|Could not run user task_\\w+ \\[|"
                  "Could not run task_\\w+ \\[|Can't open `|Removing stalled file_bcast .*? file `)"
                  "(.*?)(?:\\W?: [A-Z][^:]*(?:: going to /tmp instead)?|\\] is not writeable)?$"};
    struct found found;
    return regex_find(&echo, text, 0, &found) ? found.group[1] : (struct str){0};
}

bool slurmd_message(struct reader *r, struct str text, int64_t time, struct str node)
{
    struct str step = slurm_eat_step(&text);
    if (slurmd_is_chatter(text) || str_starts(text, "debug"))
        return false;
    struct job_id job = {0};
    if (!job_id_eat(&step, &job) && read_launch(r, time, node, text))
        return false;
    struct str echo = echo_in(text);
    if (!job.number)
        job = slurm_job_before(text, echo);
    slurm_evidence(r, &(struct fact){.job = job, .time = time, .nodes = node}, text, echo);
    return echo.p != NULL;
}
