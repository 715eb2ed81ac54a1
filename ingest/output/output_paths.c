#include "ingest/output/output_paths.h"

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

const struct output_rules *output_rules_of(enum scheduler scheduler)
{
    static const struct output_rules none = {.default_streams = ""};
    return all_schedulers[scheduler]->outputs ? all_schedulers[scheduler]->outputs : &none;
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
    const struct output_rules *rules = output_rules_of(n->v->job.scheduler);
    struct str workdir = !n->v->workdir.n && rules->starts_at_home ? STR("~") : n->v->workdir;
    if (rules->paths_name_host && !str_starts(given, "/"))
        str_seek(&given, ":");
    given = add_home(n, given);
    if (!n->path.n && !str_starts(given, "/")) {
        buf_add(&n->path, add_home(n, workdir));
        buf_add_char(&n->path, n->path.n ? '/' : '?');
    }
    bool literal = rules->backslash_quotes && str_has(given, "\\");
    for (struct str rest = given; rest.n;) {
        if (literal ? str_eat(&rest, "\\") : rules->eat_pattern && rules->eat_pattern(n, &rest))
            continue;
        buf_add_char(&n->path, rest.p[0]);
        rest = str_from(rest, 1);
    }
    if (str_ends(buf_str(&n->path), "/") && rules->add_default_name)
        rules->add_default_name(n, stream);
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
    size_t count = 0;
    for (const char *stream = "oe"; *stream; stream++) {
        struct str given = *stream == 'o' ? v->stdout_path : v->stderr_path;
        if (!given.n && !strchr(output_rules_of(v->job.scheduler)->default_streams, *stream))
            continue;
        struct str path = output_path(v, *stream, user, home, arena);
        if (path.n && !str_is(path, "/dev/null") && !(count && str_eq(path, paths[0])))
            paths[count++] = path;
    }
    return count;
}

struct str output_default_name(const struct verdict *v, char stream, struct arena *arena)
{
    const struct output_rules *rules = output_rules_of(v->job.scheduler);
    struct naming n = {.v = v};
    if (rules->add_default_name)
        rules->add_default_name(&n, stream);
    struct str name = str_copy(arena, buf_str(&n.path));
    buf_release(&n.path);
    return name;
}

bool output_path_is_unique(const struct verdict *v, struct str path)
{
    return job_id_in_name(v, str_basename(path));
}
