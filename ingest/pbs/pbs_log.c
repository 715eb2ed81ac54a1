/* pbs_log.c - the logs of PBS's and Torque's server, MOMs and scheduler: stamp;event;daemon;class;object;message. */
#include "core/hostlist.h"
#include "ingest/echo.h"
#include "ingest/pbs/pbs.h"

struct entry {
    int64_t time;
    enum scheduler product;
    struct str event, daemon, class, object, text;
};

/* When Torque cannot pass a deletion to the job's node, it logs it as done. Between the two lines on the job stands a
 * refusal that names none, from the same thread. Either line is enough, so a log can be cut anywhere. */
struct deletion {
    uint64_t thread;
    int64_t time;
    struct job_id job; /* none while a refusal waits for the line after it */
};

struct log {
    struct pbs_room room;
    struct deletion deletions[16]; /* the latest, one for each thread */
    size_t deletion_count;
};

static bool parse(struct clock *clock, struct str line, struct entry *e)
{
    line = str_trim(line);
    if (!clock_eat(clock, &line, &e->time) || !str_eat(&line, ";"))
        return false;
    e->event = str_cut(&line, ';');
    struct str daemon = str_cut(&line, ';');
    e->daemon = str_trim(daemon);
    /* Torque pads the daemon's name, or adds a thread to it. */
    bool torque = str_starts(daemon, " ") || str_starts(daemon, "PBS_Server") || str_starts(daemon, "pbs_mom.");
    e->product = torque ? SCHEDULER_TORQUE : SCHEDULER_PBS;
    e->class = str_cut(&line, ';');
    bool complete = line.n;
    e->object = str_cut(&line, ';');
    e->text = line;
    return complete && e->event.n && e->event.n <= 5 && is_digit(e->event.p[0]);
}

static const char server[] = "pbs_server", mom[] = "pbs_mom", scheduler[] = "pbs_sched", comm[] = "pbs_comm";

static const char *source_of(struct str daemon)
{
    if (str_starts_nocase(daemon, "PBS_Server") || str_starts(daemon, "Server@"))
        return server;
    if (str_starts(daemon, "pbs_mom"))
        return mom;
    if (str_starts(daemon, "pbs_sched"))
        return scheduler;
    return str_starts(daemon, "Comm@") || str_starts(daemon, "trqauthd") ? comm : NULL;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    struct entry e;
    return parse(&clock, line, &e) && source_of(e.daemon);
}

static void begin(struct reader *r, struct str head)
{
    (void)head;
    reader_node_from_path(r);
}

/* Torque often has a function's name for the object, and the id in the text. */
static void find_job(struct str text, struct fact *about)
{
    if (!str_has(text, "job "))
        return;
    text = pbs_without_request(text);
    struct str echo = pbs_echo_in(text);
    if (echo.p)
        text.n = (size_t)(echo.p - text.p);
    while (str_seek(&text, "job ")) {
        struct str peek = text, id = str_word(&peek);
        while (id.n && !is_alnum(id.p[id.n - 1]))
            id.n--;
        if (str_has(id, ".") && pbs_job_id(id, about))
            return;
    }
}

/* Torque logs routine under the event class for errors too. */
static bool is_error(const struct entry *e)
{
    return str_starts(e->text, "LOG_ERROR::") || str_starts(e->text, "LOG_ALERT::") ||
           str_starts(e->text, "LOG_CRITICAL::") || (str_is(e->event, "0001") && str_has(e->text, ") in "));
}

static struct deletion *deletion_of(struct log *log, const struct entry *e)
{
    uint64_t thread = str_hash(e->daemon, 0);
    for (size_t i = 0; i < ARRAY_LEN(log->deletions); i++)
        if (log->deletions[i].thread == thread)
            return &log->deletions[i];
    struct deletion *unused = &log->deletions[log->deletion_count++ % ARRAY_LEN(log->deletions)];
    *unused = (struct deletion){.thread = thread};
    return unused;
}

static void follow_deletion(struct reader *r, const struct entry *e, struct job_id job)
{
    bool begins = job.number && str_starts(e->text, "Job deleted at request of ");
    bool ends = job.number && str_starts(e->text, "Job sent signal ") && str_ends(e->text, " on delete");
    bool refused = str_starts(e->text, "Reject reply code=") &&
                   str_has(pbs_without_request(e->text), "(Server could not connect to MOM") &&
                   str_has(e->text, "type=DeleteJob");
    if (!begins && !ends && !refused)
        return;
    struct deletion *last = deletion_of(r->state, e);
    bool recent = last->time && e->time - last->time <= MINUTE; /* the attempt to connect may have timed out */
    if (refused && recent && last->job.number) {
        pbs_deletion_failed(r, &(struct fact){.job = last->job, .time = e->time});
        last->time = 0;
        return;
    }
    if (ends && recent && !last->job.number)
        pbs_deletion_failed(r, &(struct fact){.job = job, .time = last->time});
    last->job = job;
    last->time = ends ? 0 : e->time;
}

static void read_line(struct reader *r, struct str line)
{
    struct entry e;
    if (!parse(&r->clock, line, &e)) {
        if (line.n > 2 && is_digit(line.p[0]) && line.p[2] == '/') /* other lines continue a message */
            reader_damaged(r, "the line lacks a time, as 06/09/2026 14:53:22, or one of its six fields");
        return;
    }
    const char *source = source_of(e.daemon);
    r->source = source ? source : r->source;
    struct fact about = {.time = e.time, .scheduler = e.product, .nodes = r->source == mom ? r->node : STR("")};
    reader_heard(r, about.nodes, e.time);
    if (str_is_nocase(e.class, "node")) {
        struct str node = host_short(str_cut(&e.object, '['));
        bool is_function = about.scheduler == SCHEDULER_TORQUE && str_has(node, "_");
        if (source == server && !is_function && hostlist_count(node) == 1)
            about.nodes = node;
    } else if (!e.object.n || !is_digit(e.object.p[0])) {
        find_job(e.text, &about);
    } else if (!pbs_job_id(e.object, &about) && str_has(e.object, "[")) {
        return;
    }
    if (e.product == SCHEDULER_TORQUE && source == server)
        follow_deletion(r, &e, about.job);
    struct log *log = r->state;
    pbs_message(r, &about, e.text, is_error(&e), &log->room);
}

bool pbs_syslog(struct reader *r, struct str program, struct str host, int64_t time, struct str text)
{
    const char *source = str_starts_nocase(program, "pbs_") ? source_of(program) : NULL;
    if (!source)
        return false;
    r->source = r->format->name; /* syslog gets only some of a daemon's lines, so it is no sign of that daemon's log */
    reader_heard(r, host, time);
    r->source = source;
    struct fact about = {.time = time, .nodes = source == mom ? host : STR("")};
    find_job(text, &about);
    evidence_around_echo(r, &about, text, pbs_echo_in(text), is_error(&(struct entry){.text = text}));
    return true;
}

static void finish(struct reader *r)
{
    struct log *log = r->state;
    pbs_room_release(&log->room);
}

const struct format format_pbs_log = {
    .name = "pbs-log",
    .scheduler = SCHEDULER_PBS,
    .traits = FORMAT_APPENDS | FORMAT_SCANS,
    .recognises = recognises,
    .state_size = sizeof(struct log),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
