/* output.c - the outputs of Grid Engine's jobs. The scheduler writes nothing into them, not even at a limit. */
#include "core/hostlist.h"
#include "ingest/output/output_paths.h"
#include "patterns/regex.h"

static bool job_of_name(struct str name, struct job_id *job)
{
    return job_of_numbered_name(name, '.', job);
}

/* The shell names the script, which lies in the node's spool. */
static bool read_marker(struct str line, struct clock *clock, struct fact *said)
{
    (void)clock;
    static struct regex script = {.source = "/([^/\\s]+)/job_scripts/(\\d+): "};
    struct found found;
    if (!regex_find(&script, line, 0, &found) || !job_id_eat(&found.group[2], &said->job))
        return false;
    said->nodes = host_short(found.group[1]);
    return true;
}

static bool eat_pattern(struct naming *n, struct str *rest)
{
    const struct job *job = &n->v->job;
    if (job->id.form == JOB_PLAIN && naming_eat_text(n, rest, "$TASK_ID", STR("undefined")))
        return true;
    return naming_eat_number(n, rest, "$TASK_ID", job->id.task) ||
           naming_eat_number(n, rest, "$JOB_ID", job->id.number) || naming_eat_text(n, rest, "$JOB_NAME", job->name) ||
           naming_eat_text(n, rest, "$USER", n->user);
}

static void add_default_name(struct naming *n, char stream)
{
    naming_add_numbered(n, stream, '.');
}

const struct output_rules gridengine_outputs = {
    .job_of_name = job_of_name,
    .markers = "/job_scripts/\n",
    .read_marker = read_marker,
    .eat_pattern = eat_pattern,
    .add_default_name = add_default_name,
    .default_streams = "oe",
    .paths_name_host = true,
    .starts_at_home = true,
    .appends = true,
};
