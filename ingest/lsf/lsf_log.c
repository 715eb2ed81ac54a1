/* lsf_log.c - the logs of mbatchd, sbatchd, lim and res: stamp, process, level, version, message. */
#include "ingest/reader.h"

enum { LEVEL_ERROR = 3 };

static bool eat_prefix(struct clock *clock, struct str *line, int64_t *time, int64_t *level)
{
    int64_t pid;
    if (!line->n || !is_alpha(line->p[0]) || !clock_eat(clock, line, time) || !str_eat(line, " ") ||
        !str_eat_number(line, &pid) || (str_eat(line, ":") && !str_eat_number(line, &pid)) || !str_eat(line, " ") ||
        !str_eat_number(line, level) || *level > 12 || !str_eat(line, " "))
        return false;
    struct str version = str_cut(line, ' ');
    return version.n && is_digit(version.p[0]) && line->n;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    int64_t time, level;
    line = str_trim(line);
    return eat_prefix(&clock, &line, &time, &level) && !is_digit(line.p[0]);
}

static void begin(struct reader *r, struct str head)
{
    static const char *const daemons[] = {"mbatchd", "mbschd", "sbatchd", "lim", "res", "pim"};
    enum { ON_THE_MASTER = 2 };
    (void)head;
    for (size_t i = 0; i < ARRAY_LEN(daemons); i++) {
        if (str_starts(str_basename(r->origin->path), daemons[i])) {
            r->source = daemons[i];
            if (i < ON_THE_MASTER) /* they speak for the cluster */
                return;
        }
    }
    reader_node_from_path(r);
}

/* Job <12>, or job 12[3]. */
static struct job_id job_in(struct str text)
{
    struct job_id job;
    for (struct str rest = text; str_seek(&rest, "ob ");) {
        bool whole_word = rest.p - text.p >= 4 && to_lower(rest.p[-4]) == 'j';
        str_eat(&rest, "<");
        if (whole_word && job_id_eat(&rest, &job))
            return job;
    }
    return (struct job_id){0};
}

static void read_line(struct reader *r, struct str line)
{
    int64_t time, level;
    struct match match;
    line = str_trim(line);
    if (!eat_prefix(&r->clock, &line, &time, &level))
        return; /* "Last message repeated", or the rest of a message */
    reader_heard(r, r->node, time);
    bool is_error = level <= LEVEL_ERROR;
    if (matcher_best(r->matcher, line, IN_DAEMON_LOG, &match) || is_error)
        reader_found(r, &(struct fact){.job = job_in(line), .time = time, .nodes = r->node}, line, &match, is_error);
}

const struct format format_lsf_log = {
    .name = "lsf-log",
    .scheduler = SCHEDULER_LSF,
    .traits = FORMAT_APPENDS | FORMAT_SCANS,
    .recognises = recognises,
    .begin = begin,
    .line = read_line,
};
