/* maui_log.c - maui.log and moab.log: a stamp, then a message with its level, or the trace of a call. */
#include "ingest/pbs/pbs.h"

struct entry {
    int64_t time;
    struct str level, text; /* a trace has no level */
    bool typical;           /* no other program's log would have this line */
};

static bool parse(struct clock *clock, struct str line, struct entry *e)
{
    enum { STAMP_WIDTH = 14, LEVEL_WIDTH = 10 };
    line = str_trim(line);
    struct str rest = line;
    if (!clock_eat(clock, &rest, &e->time))
        return false;
    if (str_eat(&rest, "\t")) { /* Moab from 7.2: thread, level, source line, code, message */
        str_cut(&rest, '\t');
        e->level = str_cut(&rest, '\t');
        struct str place = str_cut(&rest, '\t');
        e->typical = str_starts(place, "M") && str_has(place, ".c:");
        while (str_seek(&rest, "\t"))
            ;
        e->text = rest;
        return true;
    }
    bool yearless = line.n - rest.n == STAMP_WIDTH && line.p[2] == '/';
    e->text = rest = str_trim(rest);
    e->level = str_cut(&rest, ':');
    if (str_listed(STR("INFO,WARNING,ALERT,ERROR"), e->level)) {
        e->typical = yearless && e->text.n - str_trim(rest).n == LEVEL_WIDTH;
    } else {
        e->level.n = 0;
        e->typical = yearless && e->text.n > 2 && e->text.p[0] == 'M' && e->text.p[1] < 'a' && str_ends(e->text, ")") &&
                     !str_has(e->text, " ");
    }
    return true;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    struct entry e;
    return parse(&clock, line, &e) && e.typical;
}

static struct job_id job_in(struct str text)
{
    struct fact fact = {0};
    if (str_seek(&text, "job ")) {
        struct str id = str_word(&text);
        str_eat(&id, "'");
        pbs_job_id(str_cut(&id, '\''), &fact);
    }
    return fact.job;
}

/* node 'n1' changed states from Idle to Down. */
static void read_node_change(struct reader *r, int64_t time, struct str text)
{
    if (!str_seek(&text, "node '"))
        return;
    struct str node = str_cut(&text, '\'');
    if (!str_eat(&text, " changed states from "))
        return;
    enum node_state before = maui_node_state(str_word(&text)), after = maui_node_state(str_word_after(text, " to "));
    if (after && before != after)
        reader_node_state(r, node, time, after, STR(""), 0);
}

static void read_line(struct reader *r, struct str line)
{
    struct entry e;
    struct match match;
    if (!parse(&r->clock, line, &e))
        return;
    reader_heard(r, STR(""), e.time);
    if (!e.level.n) { /* only the trace of these calls tells that the scheduler ended a job, and why */
        struct str call = e.text;
        struct fact about = {.time = e.time};
        if ((str_eat(&call, "MRMJobRequeue(") || str_eat(&call, "MRMJobCancel(")) &&
            pbs_job_id(str_cut(&call, ','), &about))
            reader_evidence(r, &about, e.text, false);
        return;
    }
    read_node_change(r, e.time, e.text);
    if (matcher_best(r->matcher, e.text, IN_DAEMON_LOG, &match) || str_is(e.level, "ERROR"))
        reader_found(r, &(struct fact){.job = job_in(e.text), .time = e.time}, e.text, &match,
                     str_is(e.level, "ERROR"));
}

const struct format format_maui_log = {
    .name = "maui",
    .scheduler = SCHEDULER_TORQUE,
    .traits = FORMAT_APPENDS | FORMAT_SCANS,
    .recognises = recognises,
    .line = read_line,
};
