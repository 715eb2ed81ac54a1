#include "ingest/formats.h"

#include <strings.h>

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

static const struct format *format_in_first(int lines, struct str head)
{
    for (int tried = 0; head.n && tried < lines;) {
        struct str line = str_line(&head);
        const struct format *format = format_of_line(line, head);
        if (format)
            return format;
        tried += str_trim(line).n && line.p[0] != '#';
    }
    return NULL;
}

const struct format *format_detect(struct str head)
{
    enum { LINES_TRIED = 12 };
    return format_in_first(LINES_TRIED, head);
}

static bool named_after_a_program(struct str path)
{
    const struct str name = str_basename(path);
    for (size_t i = 0; i < SCHEDULER_COUNT; i++) {
        for (struct str programs = str_of(all_schedulers[i]->programs); programs.n;) {
            struct str program = str_cut(&programs, ',');
            if (name.n >= program.n && strncasecmp(name.p, program.p, program.n) == 0)
                return true;
        }
    }
    return false;
}

static bool named_like_output(struct str path)
{
    static struct regex output = {.source = "(?i)^(?:.*\\d.*\\.(?:std)?(?:out|err|output|error)|"
                                            ".*\\.(?:(?:std)?err|[oe])|(?:std)?(?:out|err)[._-]\\d.*|slurm-\\d.*)$"};
    struct job_id job;
    return path_job(path, &job) || (regex_find(&output, str_basename(path), 0, NULL) && !named_after_a_program(path));
}

/* Jobs print the schedulers' tables too. In a file such as run.out, only a title may stand above one, and no traceback
 * beside it. */
static const struct format *format_of_text(struct str path, struct str head)
{
    if (!str_ends(path, ".out") || named_after_a_program(path))
        return format_detect(head);
    const struct format *format = format_in_first(2, head);
    return format && !str_has(head, "\nTraceback (most recent call last)") ? format : NULL;
}

bool origin_names_output(const struct origin *origin)
{
    return origin->job.number || named_like_output(origin->path);
}

const struct format *format_choose(const struct origin *origin, struct str head)
{
    if (origin->owner || origin_names_output(origin))
        return &format_job_output;
    const struct format *format = format_of_text(origin->path, head);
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
