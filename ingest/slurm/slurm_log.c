/* slurm_log.c - slurmctld.log, slurmd.log and slurmdbd.log: [stamp] message. */
#include "ingest/paths.h"
#include "ingest/slurm/message.h"
#include "patterns/regex.h"

/* Slurm copies line breaks from a request into its log, so the lines after an echo may be a user's. They are held back
 * until the echo must have ended: a name has at most 1024 bytes, and a path 4096. */
enum { NAME_ECHO = 1300, PATH_ECHO = 4400 };
#define DISORDER 10 /* milliseconds by which threads may log out of order */
#define ONE_REQUEST 100

enum { STAMP = sizeof "[2026-06-01T18:55:04.706]" }; /* the usual one, with its blank */

struct log {
    enum slurm_daemon daemon;
    char unread_stamp[STAMP]; /* of chatter, if that is the last line so far */
    bool holding;
    int64_t echo_time;
    struct job_id echo_job; /* of slurmstepd's prefix */
    struct buf held;
};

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
    if (str_has(str_basename(origin->path), "slurm") && !str_ends(origin->path, ".out") &&
        !str_ends(origin->path, ".err"))
        return true;
    if (regex_find(&controller_words, head, 0, NULL) || regex_find(&node_words, head, 0, NULL))
        return true;
    if (str_has(head, "] error: *** ") || str_has(head, "] error: Detected "))
        return false;
    return origin->node.n || str_has(head, "slurm") || str_has(head, "JobId=") ||
           (str_has(head, "] error: ") && !path_guesses(origin->path).count);
}

static void begin(struct reader *r, struct str head)
{
    struct log *log = r->state;
    struct str name = str_basename(r->origin->path);
    enum { TO_CONFIRM_A_NAME = 2048 }; /* bytes */
    struct str sample = str_starts(name, "slurmd") ? str_head(head, TO_CONFIRM_A_NAME) : head;
    if (str_has(name, "slurmctld") || regex_find(&controller_words, sample, 0, NULL))
        log->daemon = SLURMCTLD;
    else if (str_has(name, "slurmdbd") || str_has(sample, "] slurmdbd version"))
        log->daemon = SLURMDBD;
    else if (regex_find(&node_words, head, 0, NULL) || str_has(name, "slurmd") || r->origin->node.n)
        log->daemon = SLURMD;
    r->source = slurm_daemon_names[log->daemon];
    if (log->daemon == SLURMD)
        reader_node_from_path(r);
}

/* Three quarters of a node's lines, and a fifth of the controller's, say nothing. Behind the usual stamp, they are
 * known without reading it. */
static bool is_chatter(enum slurm_daemon daemon, struct str line)
{
    if (line.n < STAMP || line.p[STAMP - 2] != ']')
        return false;
    struct str text = str_from(line, STAMP);
    if (daemon == SLURMCTLD)
        return str_ends(text, " done") && str_starts(text, "_job_complete: ");
    slurm_eat_step(&text);
    return slurmd_is_chatter(text);
}

static struct job_id job_of_step(struct str text)
{
    struct job_id job = {0};
    struct str step = slurm_eat_step(&text);
    job_id_eat(&step, &job);
    return job;
}

static inline void read_message(struct reader *r, struct log *log, struct str line)
{
    int64_t time;
    size_t prefix = prefix_length(&r->clock, line, &time);
    if (!prefix) {
        if (line.n > 1 && line.p[0] == '[' && is_digit(line.p[1])) /* other lines continue a message */
            reader_damaged(r, "the time stamp is malformed");
        return;
    }
    struct str text = {line.p + prefix, line.n - prefix};
    log->unread_stamp[0] = '\0';
    reader_heard(r, r->node, time);
    if (slurm_message(r, text, log->daemon, time, r->node) && time) {
        log->holding = true;
        log->echo_time = time;
        log->echo_job = job_of_step(text);
    }
}

/* The message of a held line, and its time or 0. `clock` is a copy of the reader's. */
static struct str peek(struct clock *clock, struct str line, int64_t *time)
{
    size_t prefix = prefix_length(clock, line, time);
    if (!prefix)
        *time = 0;
    return str_from(line, prefix);
}

/* The daemon's own last word on a request that it has echoed. */
static bool closes_echo(const struct log *log, struct str text)
{
    static struct regex refusal = {
        .source = "^(?:sched: )?_slurm_rpc_(?:(?:submit_batch|allocate|job_will_run)\\w*: (?!JobI[dD]=)|update_job)"};
    if (log->daemon == SLURMCTLD)
        return regex_find(&refusal, text, 0, NULL);
    return log->echo_job.number && job_of_step(text).number == log->echo_job.number;
}

/* A user can imitate the closing line as well, but the true one comes after all that they wrote. */
struct closing {
    const char *at; /* NULL if there is none */
    int64_t time;
};

static struct closing last_closing(const struct reader *r, const struct log *log)
{
    struct closing closing = {0};
    struct clock clock = r->clock;
    for (struct str rest = buf_str(&log->held); rest.n;) {
        struct str line = str_line(&rest);
        int64_t time;
        if (closes_echo(log, peek(&clock, line, &time)) && time >= log->echo_time)
            closing = (struct closing){line.p, time};
    }
    return closing;
}

/* A true line between the echo and its closing is stamped between them, and a user can only guess the millisecond.
 * Other threads do log there, but a node's change of state in just that instant is no accident. */
static bool is_imitation(const struct reader *r, const struct log *log, struct closing closing, struct str line)
{
    struct clock clock = r->clock;
    int64_t time;
    struct str text = peek(&clock, line, &time);
    return time < log->echo_time - DISORDER || time > closing.time + DISORDER ||
           (log->daemon == SLURMCTLD && closing.time - log->echo_time <= ONE_REQUEST && slurmctld_changes_node(text));
}

/* Reads the held lines, up to and with the next echo. */
static void release_held(struct reader *r, struct log *log)
{
    struct closing closing = last_closing(r, log);
    const struct fact about = {.time = log->echo_time, .nodes = r->node};
    struct str rest = buf_str(&log->held);
    bool imitated = false;
    for (log->holding = false; rest.n && !log->holding;) {
        struct str line = str_line(&rest);
        if (closing.at && line.p < closing.at && is_imitation(r, log, closing, line))
            imitated |= str_starts(line, "[");
        else
            read_message(r, log, line);
    }
    if (imitated)
        reader_evidence(r, &about, STR("a user's request has line breaks, and imitates lines of this log"), false);
    if (rest.n)
        memmove(log->held.p, rest.p, rest.n);
    log->held.n = rest.n;
}

static void read_line(struct reader *r, struct str line)
{
    struct log *log = r->state;
    if (!log->holding) {
        if (r->clock.last && is_chatter(log->daemon, line)) /* the first stamp tells where the log begins */
            memcpy(log->unread_stamp, line.p, STAMP);
        else
            read_message(r, log, line);
        return;
    }
    buf_add(&log->held, line);
    buf_add_char(&log->held, '\n');
    while (log->held.n > (log->daemon == SLURMD ? PATH_ECHO : NAME_ECHO))
        release_held(r, log);
}

static void finish(struct reader *r)
{
    struct log *log = r->state;
    while (log->held.n)
        release_held(r, log);
    buf_release(&log->held);
    int64_t end;
    if (prefix_length(&r->clock, (struct str){log->unread_stamp, STAMP}, &end))
        reader_heard(r, r->node, end);
}

const struct format format_slurm_log = {
    .name = "slurm-log",
    .scheduler = SCHEDULER_SLURM,
    .traits = FORMAT_APPENDS, /* most lines are known by their first words, and never reach the rules */
    .recognises = recognises,
    .confirms = is_a_daemons,
    .state_size = sizeof(struct log),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
