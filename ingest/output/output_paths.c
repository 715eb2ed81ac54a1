#include "ingest/output/output_paths.h"

#include "core/hostlist.h"

/* Slurm's %a outside an array. scontrol also shows it for a task that has not yet been split from its array. */
#define NO_TASK "4294967294"

bool naming_eat_text(struct naming *n, struct str *rest, const char *pattern, struct str value)
{
    if (!str_eat(rest, pattern))
        return false;
    buf_add(&n->path, value);
    return true;
}

bool naming_eat_number(struct naming *n, struct str *rest, const char *pattern, int64_t value)
{
    if (!str_eat(rest, pattern))
        return false;
    buf_add_number(&n->path, (uint64_t)value, 0);
    return true;
}

void naming_add_numbered(struct naming *n, char stream, char separator)
{
    const struct job *job = &n->v->job;
    buf_printf(&n->path, "%.*s.%c%lld", STR_ARG(job->name), stream, (long long)job_id_number(job->id));
    if (job->id.form != JOB_PLAIN)
        buf_printf(&n->path, "%c%d", separator, job->id.task);
}

static size_t before_digits(struct str name, size_t end)
{
    while (end && is_digit(name.p[end - 1]))
        end--;
    return end;
}

bool job_of_numbered_name(struct str name, char separator, struct job_id *job)
{
    size_t end = name.n;
    size_t start = before_digits(name, end);
    int64_t task = -1;
    if (start && name.p[start - 1] == separator) {
        task = str_number(str_from(name, start), JOB_TASK_MAX + 1);
        end = start - 1;
        start = before_digits(name, end);
    }
    struct str before = str_head(name, start);
    if (!(str_ends(before, ".o") || str_ends(before, ".e")) || task > JOB_TASK_MAX ||
        !job_id_parse(str_from(str_head(name, end), start), job, NULL))
        return false;
    if (task >= 0)
        *job = (struct job_id){job->number, (int32_t)task, JOB_ELEMENT};
    return true;
}

static bool add_first_host(void *path, struct str host)
{
    buf_add(path, host);
    return false;
}

/* The patterns of sbatch(1), as they are for a batch script. False if `letter` is none of them. */
static bool add_slurm_value(struct naming *n, char letter, size_t width)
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
    case 'N':
        hostlist_each(job->nodes, add_first_host, &n->path);
        return true;
    case 's':
    case 'u':
    case 'x':
    case '%':
        buf_add(&n->path, letter == 's'   ? STR("batch")
                          : letter == 'u' ? n->user
                          : letter == 'x' ? job->name
                                          : STR("%"));
        return true;
    default:
        return false;
    }
}

/* Takes a pattern off the front of `rest` and adds its value. */
static bool eat_pattern(struct naming *n, struct str *rest)
{
    enum { WIDEST = 10 };
    const struct job *job = &n->v->job;
    struct str after = *rest;
    int64_t width = 0;
    const char *task = job->scheduler == SCHEDULER_SLURM ? NO_TASK
                       : job->scheduler == SCHEDULER_LSF ? "%I"
                                                         : "^array_index^";
    if ((job->id.form == JOB_TASK || job->scheduler != SCHEDULER_SLURM) && str_eat(&after, task)) {
        buf_add_number(&n->path, (uint64_t)job->id.task, 0);
    } else if (job->scheduler == SCHEDULER_SLURM && str_eat(&after, "%")) {
        str_eat_number(&after, &width);
        if (!after.n || !add_slurm_value(n, after.p[0], (size_t)MIN(width, WIDEST)))
            return false;
        after = str_from(after, 1);
    } else if (job->scheduler == SCHEDULER_LSF && str_eat(&after, "%J")) {
        buf_add_number(&n->path, (uint64_t)job->id.number, 0);
    } else if (job->scheduler >= SCHEDULER_PBS && str_eat(&after, "$PBS_JOBID")) {
        job_id_format(&n->path, job->id, job->server);
    } else if (job->scheduler >= SCHEDULER_PBS && str_eat(&after, "$PBS_JOBNAME")) {
        buf_add(&n->path, job->name);
    } else {
        return false;
    }
    *rest = after;
    return true;
}

/* `stream` is o or e. */
static void add_default_name(struct naming *n, char stream)
{
    const struct job *job = &n->v->job;
    long long number = job->id.number;
    if (job->scheduler == SCHEDULER_SLURM) {
        buf_add(&n->path, STR("slurm-"));
        add_slurm_value(n, 'A', 0);
        buf_printf(&n->path, job->id.form == JOB_TASK ? "_%d.out" : ".out", job->id.task);
    } else if (job->scheduler == SCHEDULER_LSF) {
        buf_printf(&n->path, "%lld.%s", number, stream == 'o' ? "out" : "err");
    } else {
        buf_printf(&n->path, "%.*s.%c%lld", STR_ARG(job->name), stream, number);
        if (job->id.form != JOB_PLAIN)
            buf_printf(&n->path, "%c%d", job->scheduler == SCHEDULER_TORQUE ? '-' : '.', job->id.task);
    }
}

/* Gives the path without the home folder, if it starts in that. */
static struct str add_home(struct naming *n, struct str path)
{
    if (str_eat(&path, "~") || str_eat(&path, "$HOME"))
        buf_add(&n->path, n->home.n ? n->home : STR("~"));
    return path;
}

/* Leaves a relative path if the folder is not known. */
static void resolve(struct naming *n, struct str given, char stream)
{
    enum scheduler scheduler = n->v->job.scheduler;
    n->path.n = 0;
    if (scheduler >= SCHEDULER_PBS && !str_starts(given, "/"))
        str_seek(&given, ":");
    given = add_home(n, given);
    if (!n->path.n && !str_starts(given, "/")) {
        buf_add(&n->path, add_home(n, n->v->workdir));
        buf_add_char(&n->path, n->path.n ? '/' : '?');
    }
    bool literal = scheduler == SCHEDULER_SLURM && str_has(given, "\\");
    for (struct str rest = given; rest.n;) {
        if (literal ? str_eat(&rest, "\\") : eat_pattern(n, &rest))
            continue;
        buf_add_char(&n->path, rest.p[0]);
        rest = str_from(rest, 1);
    }
    if (str_ends(buf_str(&n->path), "/"))
        add_default_name(n, stream);
}

struct str output_path(const struct verdict *v, char stream, struct str user, struct str home, struct arena *arena)
{
    struct naming n = {.v = v, .user = user, .home = home};
    resolve(&n, stream == 'o' ? v->stdout_path : v->stderr_path, stream);
    struct str path = str_copy(arena, str_starts(buf_str(&n.path), "/") ? buf_str(&n.path) : STR(""));
    buf_release(&n.path);
    return path;
}

size_t output_paths(const struct verdict *v, struct str user, struct str home, struct arena *arena,
                    struct str paths[OUTPUT_PATHS])
{
    enum scheduler scheduler = v->job.scheduler;
    size_t count = 0;
    for (const char *stream = "oe"; *stream && scheduler; stream++) {
        struct str given = *stream == 'o' ? v->stdout_path : v->stderr_path;
        /* Unless it is told otherwise, Slurm writes errors to the output, and LSF mails both. */
        if (!given.n && (scheduler == SCHEDULER_LSF || (scheduler == SCHEDULER_SLURM && *stream == 'e')))
            continue;
        struct str path = output_path(v, *stream, user, home, arena);
        if (path.n && !str_is(path, "/dev/null") && !(count && str_eq(path, paths[0])))
            paths[count++] = path;
    }
    return count;
}

static bool has_number(struct str name, int64_t wanted)
{
    for (int64_t number; name.n;) {
        if (!str_eat_number(&name, &number))
            name = str_from(name, 1);
        else if (number == wanted)
            return true;
    }
    return false;
}

bool output_path_is_unique(const struct verdict *v, struct str path)
{
    struct str name = str_basename(path);
    struct job_id id = v->job.id;
    if (v->raw_id && v->raw_id != id.number && has_number(name, v->raw_id))
        return true;
    return has_number(name, id.number) && (id.form == JOB_PLAIN || (id.task != id.number && has_number(name, id.task)));
}
