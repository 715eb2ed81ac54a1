/* output.c - the outputs of Slurm's jobs. */
#include "core/hostlist.h"
#include "ingest/output/output_paths.h"
#include "patterns/regex.h"

/* %a outside an array. scontrol also shows it for a task that has not yet been split from its array. */
#define NO_TASK "4294967294"

static bool job_of_name(struct str name, struct job_id *job)
{
    int64_t step; /* %J */
    if (!str_eat(&name, "slurm-") || !job_id_eat(&name, job) || !str_eat(&name, "."))
        return false;
    if (str_eat_number(&name, &step) && !str_eat(&name, "."))
        return false;
    return str_is(name, "out") || str_is(name, "err");
}

static enum job_state state_of_banner(struct str reason)
{
    if (str_has(reason, "TIME LIMIT"))
        return JOB_TIMEOUT;
    if (str_has(reason, "PREEMPTION"))
        return JOB_PREEMPTED;
    if (str_has(reason, "NODE FAILURE"))
        return JOB_NODE_FAIL;
    return str_has(reason, "REQUEUE") ? JOB_UNKNOWN : JOB_CANCELLED;
}

static bool read_marker(struct str line, struct clock *clock, struct fact *said)
{
    static struct regex marker = {.source =
                                      "(?|\\*\\*\\* (?:JOB|STEP) (\\d+)(\\S*)(?: ON (\\S+))?(?: CANCELLED AT (.*))?"
                                      "| in (?:StepId=|step )(\\d+)\\.|/job(\\d+)/slurm_script: )"};
    struct found found;
    if (!regex_find(&marker, line, 0, &found) || !job_id_eat(&found.group[1], &said->job))
        return false;
    struct str rest = found.group[4];
    bool of_step = found.group[2].n;
    if (!clock_eat(clock, &rest, &said->end))
        return true;
    said->state = state_of_banner(rest);
    if (of_step && said->state == JOB_CANCELLED) /* the script may go on */
        said->state = JOB_UNKNOWN;
    said->nodes = host_short(found.group[3]);
    return true;
}

static bool add_first_host(void *path, struct str host)
{
    buf_add(path, host);
    return false;
}

/* The patterns of sbatch(1), as they are for a batch script. False if `letter` is none of them. */
static bool add_value(struct naming *n, char letter, size_t width)
{
    const struct job *job = &n->v->job;
    bool is_task = job->id.form == JOB_TASK;
    int64_t raw = n->v->raw_id ? n->v->raw_id : job->id.number + (job->id.form == JOB_COMPONENT ? job->id.task : 0);
    uint64_t task = (uint64_t)(is_task ? job->id.task : str_number(STR(NO_TASK), 0));
    switch (letter) {
    case 'j':
    case 'J':
    case 'A':
        buf_add_number(&n->path, (uint64_t)(letter == 'A' && is_task ? job->id.number : raw), width);
        return true;
    case 'a':
    case 'b':
        buf_add_number(&n->path, letter == 'b' ? task % 10 : task, width);
        return true;
    case 'n':
    case 't':
        buf_add_number(&n->path, 0, width);
        return true;
    case 'r':
        buf_add_number(&n->path, (uint64_t)MAX(n->v->attempts - 1, 0), width);
        return true;
    case 'N':
        hostlist_each(job->nodes, add_first_host, &n->path);
        return true;
    default:
        return false;
    }
}

static bool eat_pattern(struct naming *n, struct str *rest)
{
    enum { WIDEST = 10 };
    const struct job *job = &n->v->job;
    if (job->id.form == JOB_TASK && naming_eat_number(n, rest, NO_TASK, job->id.task))
        return true;
    struct str after = *rest;
    int64_t width = 0;
    if (!str_eat(&after, "%"))
        return false;
    str_eat_number(&after, &width);
    if (after.n && add_value(n, after.p[0], (size_t)MIN(width, WIDEST)))
        after = str_from(after, 1);
    else if (!naming_eat_text(n, &after, "s", STR("batch")) && !naming_eat_text(n, &after, "u", n->user) &&
             !naming_eat_text(n, &after, "x", job->name) && !naming_eat_text(n, &after, "S", n->v->unique_id) &&
             !naming_eat_text(n, &after, "%", STR("%")))
        return false;
    *rest = after;
    return true;
}

static void add_default_name(struct naming *n, char stream)
{
    (void)stream;
    buf_add(&n->path, STR("slurm-"));
    add_value(n, 'A', 0);
    if (n->v->job.id.form == JOB_TASK)
        buf_printf(&n->path, "_%d", n->v->job.id.task);
    buf_add(&n->path, STR(".out"));
}

const struct output_rules slurm_outputs = {
    .job_of_name = job_of_name,
    .markers = "*** JOB \n*** STEP \n in StepId=\n event(s) in step \n/slurm_script: \n",
    .read_marker = read_marker,
    .eat_pattern = eat_pattern,
    .add_default_name = add_default_name,
    .default_streams = "o",
    .backslash_quotes = true,
};
