#include "ingest/formats.h"

#include "ingest/paths.h"
#include "patterns/regex.h"

const struct format *format_of_line(struct str line, struct str rest)
{
    /* The formats of no scheduler have the loosest shapes, so they come last. */
    for (size_t i = SCHEDULER_COUNT; i-- > 0 && line.n;)
        for (const struct format *const *format = all_schedulers[i]->formats; *format; format++)
            if ((*format)->recognises(line, rest))
                return *format;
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
                  "bacct|bhosts|dmesg|journal|qacct|qhost|showq)"
                  "(?:.*\\d.*\\.(?:std)?(?:out|err|output|error)|.*\\.(?:(?:std)?err|[oe])|(?:std)?(?:out|err)[._-]\\d."
                  "*|slurm-"
                  "\\d.*)$"};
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
    if (format && format->confirms && !format->confirms(origin, head))
        format = NULL;
    return format ? format : &format_job_output;
}

const struct format *format_named(struct str name)
{
    for (size_t i = 0; i < SCHEDULER_COUNT; i++)
        for (const struct format *const *format = all_schedulers[i]->formats; *format; format++)
            if (str_is(name, (*format)->name))
                return *format;
    return str_is(name, format_job_output.name) ? &format_job_output : NULL;
}
