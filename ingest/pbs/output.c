/* output.c - the outputs of PBS's and Torque's jobs, which differ only in the sign before an array's index. */
#include "ingest/output/output_paths.h"
#include "patterns/regex.h"

#define JOB_ID "(\\d+(?:-\\d+|\\[\\d+\\])?)\\."

static bool find_job(struct regex *regex, struct str text, struct job_id *job)
{
    struct found found;
    return regex_find(regex, text, 0, &found) && job_id_parse(found.group[1], job, NULL);
}

/* 12.server.OU is the name in the node's spool, and of a file that could not be delivered. */
static bool job_of_spooled_name(struct str name, struct job_id *job)
{
    static struct regex spooled = {.source = "^" JOB_ID};
    return (str_ends(name, "OU") || str_ends(name, "ER")) && find_job(&spooled, name, job);
}

static bool job_of_pbs_name(struct str name, struct job_id *job)
{
    return job_of_numbered_name(name, '.', job) || job_of_spooled_name(name, job);
}

static bool job_of_torque_name(struct str name, struct job_id *job)
{
    return job_of_numbered_name(name, '-', job) || job_of_spooled_name(name, job);
}

static bool read_marker(struct str line, struct clock *clock, struct fact *said)
{
    (void)clock;
    static struct regex script = {.source = "/mom_priv/jobs/" JOB_ID};
    return find_job(&script, line, &said->job);
}

static bool eat_pattern(struct naming *n, struct str *rest)
{
    const struct job *job = &n->v->job;
    if (str_eat(rest, "$PBS_JOBID")) {
        job_id_format(&n->path, job->id, job->server);
        return true;
    }
    return naming_eat_text(n, rest, "$PBS_JOBNAME", job->name) ||
           naming_eat_number(n, rest, "^array_index^", job->id.task);
}

static void add_pbs_name(struct naming *n, char stream)
{
    naming_add_numbered(n, stream, '.');
}

static void add_torque_name(struct naming *n, char stream)
{
    naming_add_numbered(n, stream, '-');
}

#define IN_COMMON                                                                                                      \
    .markers = "/mom_priv/jobs/\n", .read_marker = read_marker, .eat_pattern = eat_pattern, .default_streams = "oe",   \
    .paths_name_host = true

const struct output_rules pbs_outputs = {IN_COMMON, .job_of_name = job_of_pbs_name, .add_default_name = add_pbs_name};
const struct output_rules torque_outputs = {IN_COMMON, .job_of_name = job_of_torque_name,
                                            .add_default_name = add_torque_name};
