/* syslog.c - syslog and journalctl: lines that name their host and their program. */
#include "core/hostlist.h"
#include "ingest/node/dmesg.h"

struct entry {
    int64_t time;
    struct str host, program, text;
};

/* RFC 5424, after the host: app procid msgid structured-data message. */
static void eat_structured(struct str line, struct entry *e)
{
    e->program = str_cut(&line, ' ');
    str_cut(&line, ' ');
    str_cut(&line, ' ');
    if (!str_eat(&line, "- "))
        str_seek(&line, "] ");
    str_eat(&line, "\xef\xbb\xbf");
    e->text = line;
}

static bool parse(struct clock *clock, struct str line, struct entry *e)
{
    int64_t priority;
    if (str_eat(&line, "<") && (!str_eat_number(&line, &priority) || !str_eat(&line, ">")))
        return false;
    bool structured = str_eat(&line, "1 ");
    if (!clock_eat(clock, &line, &e->time) || !str_eat(&line, " "))
        return false;
    e->host = str_cut(&line, ' ');
    if (!e->host.n || !is_alnum(e->host.p[0]) || !is_alnum(e->host.p[e->host.n - 1]) || e->host.n > HOST_NAME_LIMIT)
        return false;
    e->host = host_short(e->host);
    if (structured) {
        eat_structured(line, e);
        return true;
    }
    struct str tag = str_cut(&line, ' ');
    if (!str_ends(tag, ":"))
        return false;
    tag.n--;
    e->program = str_basename(str_cut(&tag, '['));
    e->text = line;
    return true;
}

static bool recognises(struct str line, struct str rest)
{
    static const char *const levels[] = {"info", "warn", "warning", "error", "debug", "trace", "notice", "critical"};
    (void)rest;
    struct clock clock = {0};
    struct entry entry;
    /* A program's own log has its level where syslog has the host. */
    return parse(&clock, line, &entry) && name_index(levels, ARRAY_LEN(levels), entry.host) < 0 &&
           hostlist_count(entry.host) == 1;
}

static void read_line(struct reader *r, struct str line)
{
    struct entry e;
    if (!parse(&r->clock, line, &e))
        return; /* -- Boot --, "last message repeated", or the rest of a message */
    if (str_eat(&e.text, "message repeated ") && str_seek(&e.text, "[ ") && str_ends(e.text, "]"))
        e.text.n--;
    for (size_t i = 0; i < SCHEDULER_COUNT; i++)
        if (all_schedulers[i]->read_syslog && all_schedulers[i]->read_syslog(r, e.program, e.host, e.time, e.text))
            return;
    r->source = r->format->name;
    if (str_is(e.host, "localhost"))
        e.host = r->node;
    reader_heard(r, e.host, e.time);
    system_message(r, &(struct fact){.time = e.time, .nodes = e.host}, e.text, str_is(e.program, "kernel"));
}

static void begin(struct reader *r, struct str head)
{
    (void)head;
    reader_node_from_path(r);
}

const struct format format_syslog = {
    .name = "syslog",
    .traits = FORMAT_APPENDS | FORMAT_SCANS,
    .recognises = recognises,
    .begin = begin,
    .line = read_line,
};
