/* checkjob.c - Maui's and Moab's account of a job: its state, its nodes, and why it does not start. */
#include "core/hostlist.h"
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

struct check {
    struct pbs_job job;
    struct hosts hosts;
    struct pbs_room room;
    struct arena strings;
    long listed;                /* hosts in the ranges so far, repeats included */
    bool in_nodes, in_required; /* under the heading of either list of hosts */
};

/* "checking job 12" in Maui; "job 12" in Moab. Either may go on with (RM job '12.server'). */
static bool is_heading(struct str line, struct fact *fact)
{
    str_eat(&line, "checking ");
    return str_eat(&line, "job ") && pbs_job_id(str_word(&line), fact) && (!line.n || str_starts(line, " (RM job"));
}

static bool recognises(struct str line, struct str rest)
{
    struct fact fact;
    line = str_trim(line);
    if (str_is(line, "Allocated Nodes:")) /* people often paste this part alone */
        return str_has(next_filled_line(rest), "[");
    if (str_is(line, "ERROR:    'checkjob' failed"))
        return true;
    if (!is_heading(line, &fact))
        return false;
    struct str next = next_filled_line(rest);
    return line.p[0] == 'c' || str_starts(next, "AName:") || str_starts(next, "State:");
}

static bool add_host(void *hosts, struct str host)
{
    hosts_add(hosts, host);
    return true;
}

/* [n1:2][n2:2], with the count of tasks after the colon, or Moab's n[01-04]*8:m07*4. */
static bool read_nodes(struct reader *r, struct check *c, struct str line)
{
    if (str_starts(line, "[")) {
        while (str_eat(&line, "[")) {
            struct str item = str_cut(&line, ']'), name = str_cut(&item, ':');
            if (str_number(item, -1) >= 0 && pbs_name_is_whole(r, name, MAUI_NAME_WIDTH))
                hosts_add(c->in_required ? &c->room.required : &c->hosts, name);
            line = str_trim(line);
        }
        return true;
    }
    if (c->in_required || str_has(line, " ") || !str_has(line, "*"))
        return false;
    while (line.n) {
        struct str item = str_cut(&line, ':'), list = str_cut(&item, '*');
        long count = hostlist_count(list);
        if (count < 0 || count > HOSTLIST_LIMIT - c->listed) {
            reader_damaged(r, "the list of nodes is malformed or too long");
            break;
        }
        c->listed += count;
        hostlist_each(list, add_host, &c->hosts);
    }
    return true;
}

/* [days:]hours:minutes:seconds. */
static int64_t limit_seconds(struct str text)
{
    struct str rest = text, days = str_cut(&rest, ':'), peek = rest;
    str_cut(&peek, ':');
    return str_has(peek, ":") ? duration_seconds(days) * (DAY / SECOND) + duration_seconds(rest)
                              : duration_seconds(text);
}

static bool explains(struct str line)
{
    static const char *const starts[] = {"job is deferred", "job cannot run", "cannot select job", "Holds:", "Message",
                                         "BLOCK MSG:",      "NOTE:"};
    for (size_t i = 0; i < ARRAY_LEN(starts); i++)
        if (str_starts(line, starts[i]))
            return true;
    return false;
}

/* WARNING:  allocated node n1 is in state Down */
static void read_warning(struct reader *r, struct job_id job, struct str line)
{
    struct str node = str_word_after(line, "allocated node "), word = str_word_after(line, " is in state ");
    enum node_state state = maui_node_state(word);
    if (state <= NODE_UP || !pbs_name_is_whole(r, node, MAUI_NAME_WIDTH))
        return;
    reader_node_seen(r, node, 0, state, word);
    reader_evidence(r, &(struct fact){.job = job}, line, false);
}

static void end_job(struct reader *r, struct check *c)
{
    struct fact *fact = &c->job.fact;
    if (fact->state == JOB_PENDING) /* its StartTime is a plan, or an attempt that failed */
        fact->start = 0;
    fact->kind = FACT_RECORD;
    fact->nodes = buf_str(&c->hosts.list);
    if (fact->state == JOB_PENDING)
        fact->required_nodes = buf_str(&c->room.required.list);
    else
        fact->waits_for.n = 0;
    if (fact->job.number || c->hosts.list.n)
        pbs_emit(r, &c->job, &c->room);
    hosts_clear(&c->room.required);
    c->job = (struct pbs_job){0};
    hosts_clear(&c->hosts);
    c->listed = 0;
    arena_release(&c->strings);
}

static void read_line(struct reader *r, struct str line)
{
    struct check *c = r->state;
    struct fact *fact = &c->job.fact, heading;
    line = str_trim(line);
    if (!line.n || ((c->in_nodes || c->in_required) && read_nodes(r, c, line)))
        return;
    c->in_required = str_is(line, "HostList:");
    c->in_nodes = str_is(line, "Allocated Nodes:");
    if (is_heading(line, &heading)) {
        end_job(r, c);
        fact->job = heading.job;
    } else if (str_eat(&line, "State:")) {
        fact->state = maui_job_state(str_word(&line));
    } else if (str_eat(&line, "AName:")) {
        fact->name = str_copy(&c->strings, str_trim(line));
    } else if (str_eat(&line, "Creds:")) {
        fact->user = str_copy(&c->strings, str_word_after(line, " user:"));
        fact->account = str_copy(&c->strings, str_word_after(line, " account:"));
        fact->partition = str_copy(&c->strings, str_word_after(line, " class:"));
        fact->qos = str_copy(&c->strings, str_word_after(line, " qos:"));
    } else if (str_eat(&line, "Total Tasks:")) {
        pbs_set(&c->job, STR("Resource_List.procs"), str_word(&line));
    } else if (str_eat(&line, "Reservation '") && str_seek(&line, "' (")) { /* it begins so long after now */
        if (r->origin->live && fact->state == JOB_PENDING && line.n && is_digit(line.p[0]))
            fact->expected_start = r->origin->mtime + MIN(limit_seconds(str_word(&line)), 365 * DAY / SECOND) * SECOND;
    } else if (str_eat(&line, "WallTime:")) {
        c->job.walltime = limit_seconds(str_word(&line));
        fact->time_limit = limit_seconds(str_word_after(line, " of "));
    } else if (str_eat(&line, "SubmitTime:")) {
        fact->submit = date_at(&r->clock, str_trim(line), 0);
    } else if (str_eat(&line, "StartTime:")) {
        fact->start = date_at(&r->clock, str_trim(line), fact->submit);
    } else if (str_eat(&line, "Completion Code:")) {
        pbs_set(&c->job, STR("Exit_status"), str_word(&line));
        fact->end = str_seek(&line, "Time:") ? date_at(&r->clock, str_trim(line), 0) : 0;
    } else if (str_starts(line, "WARNING:  allocated node ")) {
        read_warning(r, fact->job, line);
    } else if (fact->job.number && explains(line)) {
        if (reader_evidence(r, &(struct fact){.job = fact->job}, line, false) && !fact->waits_for.n)
            fact->waits_for = str_copy(&c->strings, line);
    }
}

static void finish(struct reader *r)
{
    struct check *c = r->state;
    end_job(r, c);
    hosts_release(&c->hosts);
    pbs_room_release(&c->room);
}

const struct format format_checkjob = {
    .name = "checkjob",
    .scheduler = SCHEDULER_TORQUE,
    .recognises = recognises,
    .state_size = sizeof(struct check),
    .line = read_line,
    .finish = finish,
};
