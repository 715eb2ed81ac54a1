#include "ingest/formats.h"

#include "ingest/paths.h"
#include "ingest/slurm/slurm.h"
#include "patterns/regex.h"

/* One row a format, each defined under formats/. The first that knows a line has the file. */
#define FORMATS(X)                                                                                                     \
    X(lsb_acct)                                                                                                        \
    X(lsb_events)                                                                                                      \
    X(pbs_acct)                                                                                                        \
    X(pbs_log)                                                                                                         \
    X(lsf_log)                                                                                                         \
    X(maui_log)                                                                                                        \
    X(bjobs_long)                                                                                                      \
    X(bjobs)                                                                                                           \
    X(bhosts)                                                                                                          \
    X(qstat_full)                                                                                                      \
    X(qstat)                                                                                                           \
    X(tracejob)                                                                                                        \
    X(checkjob)                                                                                                        \
    X(pbsnodes)                                                                                                        \
    X(slurm_log)                                                                                                       \
    X(jobcomp)                                                                                                         \
    X(scontrol)                                                                                                        \
    X(sacct)                                                                                                           \
    X(slurm_events)                                                                                                    \
    X(squeue)                                                                                                          \
    X(sinfo)                                                                                                           \
    X(dmesg)                                                                                                           \
    X(syslog)

#define DECLARE(name) extern const struct format format_##name;
#define ADDRESS(name) &format_##name,
FORMATS(DECLARE)
static const struct format *const formats[] = {FORMATS(ADDRESS)};

const struct format *format_of_line(struct str line, struct str rest)
{
    for (size_t i = 0; i < ARRAY_LEN(formats) && line.n; i++)
        if (formats[i]->recognises(line, rest))
            return formats[i];
    return NULL;
}

const struct format *format_detect(struct str head)
{
    enum { LINES_TRIED = 12 };
    for (int tried = 0; head.n && tried < LINES_TRIED;) {
        struct str line = str_line(&head);
        const struct format *format = format_of_line(line, head);
        if (format)
            return format;
        tried += str_trim(line).n && line.p[0] != '#';
    }
    return NULL;
}

static bool named_like_output(struct str path)
{
    static struct regex output = {
        .source = "(?i)^(?!slurm(?:ctl|db)?d|sacct|squeue|sinfo|scontrol|qstat|pbsnodes|tracejob|checkjob|bjobs|bhist|"
                  "bacct|bhosts|dmesg|journal)"
                  "(?:.*\\d.*\\.(?:std)?(?:out|err|output|error)|(?:std)?(?:out|err)[._-]\\d.*|slurm-\\d.*)$"};
    struct job_id job;
    return path_job(path, &job) || regex_find(&output, str_basename(path), 0, NULL);
}

bool origin_names_output(const struct origin *origin)
{
    return origin->job.number || named_like_output(origin->path);
}

const struct format *format_choose(const struct origin *origin, struct str head)
{
    if (origin->owner || origin_names_output(origin))
        return &format_job_output;
    const struct format *format = format_detect(head);
    if (format == &format_slurm_log && !slurm_log_is_a_daemons(origin, head))
        format = NULL;
    return format ? format : &format_job_output;
}

const struct format *format_named(struct str name)
{
    for (size_t i = 0; i < ARRAY_LEN(formats); i++)
        if (str_is(name, formats[i]->name))
            return formats[i];
    return str_is(name, format_job_output.name) ? &format_job_output : NULL;
}
