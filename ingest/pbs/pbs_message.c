/* pbs_message.c - what the messages of PBS's daemons say, whether a log or tracejob carries them. */
#include "core/hostlist.h"
#include "ingest/echo.h"
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"
#include "patterns/regex.h"

/* The value in "job name = sim, queue = long". */
static struct str listed_value(struct str text, const char *key)
{
    return str_seek(&text, key) ? str_cut(&text, ',') : (struct str){0};
}

bool pbs_deletion(struct reader *r, const struct fact *about, struct str text)
{
    struct fact fact = {.kind = FACT_END, .job = about->job, .time = about->time};
    fact.scheduler = about->scheduler;
    fact.server = about->server;
    if (str_eat(&text, "Job deleted at request of ") || str_eat(&text, "Job to be deleted at request of ")) {
        struct str who = str_word(&text);
        fact.kind = FACT_CANCEL;
        fact.cancelled_by = str_cut(&who, '@');
    } else if (str_starts(text, "Job deleted, execution node")) {
        fact.state = JOB_NODE_FAIL;
    } else if (str_starts(text, "Job deleted") ||
               (str_starts(text, "purging job ") && str_ends(text, "without checking MOM"))) {
        fact.state = JOB_CANCELLED;
    } else {
        return false;
    }
    reader_emit(r, &fact);
    return true;
}

void pbs_deletion_failed(struct reader *r, const struct fact *about)
{
    evidence_stated(r, &(struct fact){.job = about->job, .time = about->time}, "pbs.mom-unreachable",
                    "qdel failed: Server could not connect to MOM");
}

/* Returns true if the message has said all that it can. */
static bool read_job_event(struct reader *r, const struct fact *about, struct str text, struct pbs_room *room)
{
    struct pbs_job job = {.fact = *about};
    struct fact *fact = &job.fact;
    if (str_starts(text, "Exit_status=")) {
        fact->kind = FACT_END;
        pbs_set_all(&job, text);
        if (job.has_status)
            pbs_emit(r, &job, room);
    } else if (str_starts(text, "Job Queued at request")) { /* the stamp is only near the time of submission */
        fact->kind = FACT_RECORD;
        fact->state = JOB_PENDING;
        pbs_set(&job, STR("Job_Owner"), listed_value(text, ", owner = "));
        fact->name = listed_value(text, ", job name = ");
        fact->partition = listed_value(text, ", queue = ");
        reader_emit(r, fact);
    } else if (str_starts(text, "Job Run at request")) {
        fact->kind = FACT_START;
        job.exec_host = str_word_after(text, " on exec_vnode ");
        pbs_emit(r, &job, room);
    } else if (str_starts(text, "Started, pid") || str_starts(text, "JOIN JOB as") || str_starts(text, "JOIN_JOB as") ||
               (str_starts(text, "job ") && str_has(text, " started, pid"))) {
        fact->kind = FACT_LAUNCH;
        reader_emit(r, fact);
    } else if (str_is(text, "Delete failed 15070")) {
        pbs_deletion_failed(r, about);
    } else if (str_starts(text, "Job requeued") || str_starts(text, "Job Rerun") ||
               str_starts_nocase(text, "Unable to run job") /* "Job Run" is logged before the MOM has answered */) {
        fact->kind = FACT_REQUEUE;
        reader_emit(r, fact);
        return false;
    } else {
        pbs_deletion(r, about, text);
        return false;
    }
    return true;
}

static void read_node_attribute(struct reader *r, const struct fact *about, struct str text)
{
    struct str name = str_word(&text), sign = str_word(&text);
    enum node_state state = pbs_node_state(str_trim(text));
    if ((str_is(name, "comment") || str_is(name, "note")) && str_trim(text).n)
        reader_node_state(r, about->nodes, about->time, NODE_UNKNOWN, text, 0);
    else if (str_is(name, "state") && state)
        reader_node_state(r, about->nodes, about->time, str_starts(sign, "-") ? NODE_UP : state, STR(""), 0);
}

static void read_node_event(struct reader *r, const struct fact *about, struct str text)
{
    struct str rest = text;
    if (about->nodes.n && about->nodes.p != r->node.p) {
        if (str_eat(&rest, "attributes set: "))
            read_node_attribute(r, about, rest);
        else if (str_starts(text, "node down") || str_starts(text, "node up"))
            reader_node_state(r, about->nodes, about->time, text.p[5] == 'u' ? NODE_UP : NODE_DOWN,
                              text.p[5] == 'u' ? STR("") : text, 0);
        else if (str_has(text, "offlined by hook"))
            reader_node_state(r, about->nodes, about->time, NODE_DRAINED, text, 0);
    }
    /* Torque names the node in the text. */
    rest = text;
    if (str_starts(rest, "LOG_"))
        str_seek(&rest, ", ");
    if (!str_eat(&rest, "node ") && !str_eat(&rest, "Node "))
        return;
    struct str node = str_word(&rest);
    if (hostlist_count(node) != 1)
        return;
    if (str_starts(rest, " marked down") || str_has(rest, "marking node down"))
        reader_node_state(r, node, about->time, NODE_DOWN, rest, 0);
    else if (str_starts(rest, " marked free"))
        reader_node_seen(r, node, about->time, NODE_UP, STR(""));
}

/* The server repeats a request at the end of these. */
struct str pbs_without_request(struct str text)
{
    struct str rest = text;
    if (str_starts(text, "Reject reply code=") && str_seek(&rest, " MSG="))
        return str_head(text, text.n - rest.n - strlen(" MSG="));
    return str_starts(text, "could not locate requested resources") ? str_cut(&rest, '\'') : text;
}

/* A path runs to the system's error text, or to the daemon's own last words. */
struct str pbs_echo_in(struct str text)
{
#define SYSTEM_ERROR ": [A-Z][a-z][\\w /-]*"
    static struct regex echo = {
        .source = "(?|^(?:Can Never Run: |Not Running: )?Insufficient amount of (?:\\w+ )?resource:? \\S+ \\((.*) != "
                  "|Unable to copy file \\S+ (?:to|from) (.*?)(?:" SYSTEM_ERROR "#012\\*\\*\\* end error output.*)?$"
                  "|\\bcommand:? '?/\\S+ -\\w+ \\S+ (.*)(?:' failed with| status=\\d+, try=)"
                  "|(?:^/?[\\w/]*cp: |\\bchdir to )(.*?)(?:" SYSTEM_ERROR ")?$)"};
#undef SYSTEM_ERROR
    struct found found;
    bool may_echo = str_has(text, "/") || str_has(text, "resource");
    return may_echo && regex_find(&echo, text, 0, &found) ? found.group[1] : (struct str){0};
}

void pbs_message(struct reader *r, const struct fact *about, struct str text, bool is_error, struct pbs_room *room)
{
    text = pbs_without_request(text);
    if (!about->job.number)
        read_node_event(r, about, text);
    else if (read_job_event(r, about, text, room))
        return;
    const struct fact line = {.job = about->job, .time = about->time, .nodes = about->nodes};
    evidence_around_echo(r, &line, text, pbs_echo_in(text), is_error);
}
