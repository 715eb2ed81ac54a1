/* slurm_log.c - slurmctld.log, slurmd.log and slurmdbd.log: [stamp] message. */
#include "ingest/paths.h"
#include "ingest/slurm/slurm.h"
#include "patterns/regex.h"

/* thread_id adds a process, a name and an address to its stamp, and does not pad its microseconds. */
static size_t thread_prefix_length(struct str line, int64_t *time)
{
    struct str prefix = str_cut(&line, ']'), stamp = prefix;
    int64_t microseconds;
    if (str_seek(&stamp, ".") && str_eat_number(&stamp, &microseconds))
        *time = *time / SECOND * SECOND + microseconds / 1000 % 1000;
    return prefix.n;
}

/* The length of the bracketed prefix, in any LogTimeFormat, or 0. `clock` has no wall time and gives the time 0. */
static inline size_t prefix_length(struct clock *clock, struct str line, int64_t *time)
{
    if (line.n < 3 || line.p[0] != '[')
        return 0;
    struct str rest = {line.p + 1, line.n - 1};
    int64_t ticks;
    *time = 0;
    if (!clock_eat(clock, &rest, time) && !str_eat_number(&rest, &ticks))
        return 0;
    size_t length = line.n - rest.n;
    if (*time && rest.n && rest.p[0] == ' ')
        length = thread_prefix_length(line, time);
    if (length == line.n || line.p[length] != ']')
        return 0;
    return length + 1 + (length + 1 < line.n && line.p[length + 1] == ' ');
}

static struct regex controller_words = {.source = "\\] (?:_slurm_rpc_|sched(?:/backfill)?: |backfill: |_?job_complete: "
                                                  "|update_node: |drain_nodes: |slurmctld version|"
                                                  "Time limit exhausted|Recovered |error: Nodes? )"};
static struct regex node_words = {
    .source =
        "\\] (?:\\[\\d+(?:\\.\\w+)?(?: stepmgr)?\\] |Launching batch |launch task |slurmd version|task/affinity)"};

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    int64_t time;
    if (!prefix_length(&clock, line, &time))
        return false;
    bool by_words = regex_find(&controller_words, line, 0, NULL) || regex_find(&node_words, line, 0, NULL);
    bool with_weekday = is_alpha(line.p[1]) && is_alpha(line.p[5]); /* dmesg -T */
    return by_words || (time && !with_weekday);
}

/* Programs, and slurmstepd from 25.05, print lines behind [stamps] too. */
static bool is_a_daemons(const struct origin *origin, struct str head)
{
    struct job_id guesses[PATH_GUESSES];
    if (str_has(str_basename(origin->path), "slurm") && !str_ends(origin->path, ".out") &&
        !str_ends(origin->path, ".err"))
        return true;
    if (regex_find(&controller_words, head, 0, NULL) || regex_find(&node_words, head, 0, NULL))
        return true;
    if (str_has(head, "] error: *** ") || str_has(head, "] error: Detected "))
        return false;
    return origin->node.n || str_has(head, "slurm") || str_has(head, "JobId=") ||
           (str_has(head, "] error: ") && !path_guess_jobs(origin->path, guesses));
}

static void begin(struct reader *r, struct str head)
{
    enum slurm_daemon *daemon = r->state;
    struct str name = str_basename(r->origin->path);
    if (regex_find(&controller_words, head, 0, NULL) || str_has(name, "slurmctld"))
        *daemon = SLURMCTLD;
    else if (str_has(name, "slurmdbd") || str_has(head, "] slurmdbd version"))
        *daemon = SLURMDBD;
    else if (regex_find(&node_words, head, 0, NULL) || str_has(name, "slurmd") || r->origin->node.n)
        *daemon = SLURMD;
    r->source = slurm_daemon_names[*daemon];
    if (*daemon == SLURMD)
        reader_node_from_path(r);
}

/* Over half of a node's lines. Behind the usual stamp, they are known without reading it. */
static bool is_task_chatter(struct str line)
{
    enum { STAMP = sizeof "[2026-06-01T18:55:04.706]" };
    if (line.n < STAMP || line.p[STAMP - 2] != ']')
        return false;
    struct str text = str_from(line, STAMP);
    slurm_eat_step(&text);
    return slurm_is_task_chatter(text);
}

static void read_line(struct reader *r, struct str line)
{
    const enum slurm_daemon *daemon = r->state;
    int64_t time;
    if (*daemon == SLURMD && is_task_chatter(line))
        return;
    size_t prefix = prefix_length(&r->clock, line, &time);
    if (prefix) {
        reader_heard(r, r->node, time);
        slurm_message(r, (struct str){line.p + prefix, line.n - prefix}, *daemon, time, r->node);
    } else if (line.n > 1 && line.p[0] == '[' && is_digit(line.p[1])) { /* other lines continue a message */
        reader_damaged(r, "the time stamp is malformed");
    }
}

const struct format format_slurm_log = {
    .name = "slurm-log",
    .scheduler = SCHEDULER_SLURM,
    .traits = FORMAT_APPENDS, /* most lines are known by their first words, and never reach the rules */
    .recognises = recognises,
    .confirms = is_a_daemons,
    .state_size = sizeof(enum slurm_daemon),
    .begin = begin,
    .line = read_line,
};
