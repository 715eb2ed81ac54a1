/* slurm_message.c - what Slurm's daemons say of jobs and nodes. Function names drift between versions, so a message is
 * known by the words next to its job id. */
#include "ingest/slurm/slurm.h"
#include "patterns/regex.h"

/* A message cut around the first job that it names. */
struct mention {
    struct str before, id, after;
    struct job_id job;
    int64_t raw;
};

static bool mention_at(struct str text, const char *id, struct mention *m)
{
    struct str rest = str_from(text, (size_t)(id - text.p));
    m->id = rest;
    m->raw = 0;
    if (!job_id_eat(&rest, &m->job))
        return false;
    if (str_eat(&rest, "_["))
        str_cut(&rest, ']');
    str_eat(&rest, "_*");
    if (str_eat(&rest, "(") && str_eat_number(&rest, &m->raw))
        str_eat(&rest, ")");
    for (str_eat(&rest, " ");
         str_starts(rest, "SLUID=") || str_starts(rest, "State=0x") || str_starts(rest, "NodeCnt=");)
        str_cut(&rest, ' ');
    m->after = rest;
    return true;
}

static bool find_job(struct str text, struct mention *m)
{
    static struct regex older = {
        .source = "(?:\\b(?:[Jj]ob(?:_id| [Ii][Dd]|id)?[ =]|JOB |STEP |StepId=)|\\b[Ss]tep (?=\\d+\\.\\w))(\\d)"};
    for (const char *at = text.p, *end = at + text.n; at < end && (at = memchr(at, 'J', (size_t)(end - at))); at++) {
        m->before = (struct str){text.p, (size_t)(at - text.p)};
        struct str rest = {at, (size_t)(end - at)};
        if (str_eat(&rest, "JobId=") || str_eat(&rest, "JobID="))
            return mention_at(text, rest.p, m);
    }
    struct found found;
    if (!regex_find(&older, text, 0, &found))
        return false;
    m->before = str_head(text, (size_t)(found.group[0].p - text.p));
    return mention_at(text, found.group[1].p, m);
}

struct request {
    struct reader *reader;
    struct fact fact;
    struct str text;
};

static void emit_request(void *context, struct job_id job)
{
    struct request *request = context;
    struct fact fact = request->fact;
    fact.job = job;
    slurm_emit(request->reader, &fact, 0);
    if (job.form != JOB_PLAIN && fact.kind == FACT_CANCEL)
        reader_evidence(request->reader, &(struct fact){.job = job, .time = fact.time}, request->text, false);
}

/* Makes `fact` an end, if the message is one. */
static bool read_end(struct mention *m, struct fact *fact)
{
    enum { NO_VALUE = 126 };
    struct str after = m->after;
    if (str_eat(&after, "WEXITSTATUS ") && str_eat_number(&after, &fact->exit_code)) {
        fact->state = fact->exit_code ? JOB_FAILED : JOB_COMPLETED;
        fact->flags = FACT_EXITED;
    } else if (str_eat(&after, "WTERMSIG ") && str_eat_number(&after, &fact->signal)) {
        bool interrupted = fact->signal == NO_VALUE;
        fact->state = interrupted ? JOB_CANCELLED : JOB_FAILED;
        fact->flags = interrupted ? 0 : FACT_EXITED;
        fact->signal *= !interrupted;
    } else if (str_starts(after, "OOM failure")) {
        fact->state = JOB_OUT_OF_MEMORY;
    } else if (str_starts(after, "cancelled by interactive") || str_starts(after, "cancelled from srun")) {
        fact->state = JOB_CANCELLED;
    } else if (str_ends(m->before, "limit exhausted for ") || str_ends(m->before, "time limit reached for ") ||
               str_starts(after, "exceeded deadline")) {
        fact->state = JOB_TIMEOUT;
    } else if (str_starts(after, "on failed node") || str_starts(after, "due to failure of node") ||
               str_starts(after, "due to node failure") || str_starts(after, "cancelled by node failure")) {
        fact->state = JOB_NODE_FAIL;
    } else if (str_ends(m->before, "preempted ") && !str_has(after, "suspended")) {
        fact->state = JOB_PREEMPTED;
    } else {
        return false;
    }
    fact->kind = FACT_END;
    return true;
}

/* Returns true if the message needs no more reading. */
static bool read_job_event(struct reader *r, int64_t time, struct str text, struct mention *m)
{
    if (str_starts(m->after, "done") || str_starts(text, "Recovered "))
        return true;
    struct fact fact = {.job = m->job, .time = time};
    struct str after = m->after;
    if (str_starts(after, "InitPrio=") || (str_starts(after, "usec=") && str_has(m->before, "submit_batch"))) {
        fact.kind = FACT_SUBMIT;
        reader_emit(r, &fact);
        return true;
    }
    if (str_ends(m->before, "Started ") && str_eat(&after, "in ")) {
        fact.partition = str_cut(&after, ' ');
        fact.nodes = str_eat(&after, "on ") ? str_word(&after) : fact.nodes;
    } else if (str_ends(m->before, "Allocate ") ||
               (str_starts(after, "NodeList=") && str_has(m->before, "allocate_"))) {
        if (!str_ends(m->before, "Allocate "))
            reader_emit(r, &(struct fact){.kind = FACT_SUBMIT, .job = m->job, .time = time});
        for (struct str word; (word = str_cut(&after, ' ')).n;) {
            if (str_eat(&word, "NodeList="))
                fact.nodes = word;
            else if (str_eat(&word, "Partition="))
                fact.partition = word;
        }
    }
    if (fact.nodes.n) {
        fact.kind = FACT_START;
        if (!str_is(fact.nodes, "(null)"))
            slurm_emit(r, &fact, m->raw);
        return true;
    }

    bool ended = read_end(m, &fact);
    if (ended)
        slurm_emit(r, &fact, m->raw);
    if (ended && fact.flags & FACT_EXITED)
        return true;
    struct request request = {r, {.job = m->job, .time = time}, text};
    if (str_ends(m->before, "Requeuing ") || str_ends(m->before, "requeue ") || str_ends(m->before, "requeue job ") ||
        (ended && str_starts(after, "has been requeued"))) {
        request.fact.kind = FACT_REQUEUE;
        slurm_emit(r, &request.fact, m->raw);
    } else if (str_ends(m->before, "REQUEST_KILL_JOB ") && str_starts(after, "uid ")) {
        request.fact.kind = FACT_CANCEL;
        bool tasks = m->job.form != JOB_PLAIN || str_has(m->id, "_[");
        return slurm_each_job(&m->id, emit_request, &request) && tasks;
    } else if ((str_has(m->before, "kill_job") && str_has(after, "returned")) ||
               str_has(m->before, "violation, REQUEST_KILL_JOB")) {
        request.fact.kind = FACT_REFUSED;
        slurm_each_job(&m->id, emit_request, &request);
        return true;
    }
    return false;
}

/* Gives the nodes that the message is about, if it is of a kind that names them. */
static struct str read_node_event(struct reader *r, int64_t time, struct str text)
{
    static struct {
        struct regex regex; /* the nodes, then the reason or the state */
        enum node_state state;
        const char *reason;
    } events[] = {
        {{.source = "\\bnode (\\S+) reason set to: ?(.*)"}, NODE_UNKNOWN, NULL},
        {{.source = "Nodes (\\S+) not responding, setting DOWN"}, NODE_DOWN, "Not responding"},
        {{.source = "[Nn]ode (\\S+) returned to service"}, NODE_UP, ""},
        {{.source = "Node (\\S+) (?:unexpectedly|silently failed and came back|silently) ?(?:rebooted)?"},
         NODE_DOWN,
         "Node unexpectedly rebooted"},
        {{.source = "Setting node (\\S+) state to (?:DRAIN|INVAL)(?: with reason:(.*))?"}, NODE_DRAINED, NULL},
        {{.source = "node (\\S+) not resumed by ResumeTimeout"}, NODE_DOWN, "ResumeTimeout reached"},
        {{.source = "Prolog (?:or job env setup )?failure on node ([^\\s,]+), draining"}, NODE_DRAINED, "Prolog error"},
        {{.source = "epilog error on ([^\\s,]+), draining"}, NODE_DRAINED, "Epilog error"},
        {{.source = "slurmd error running \\S+ on (?:node\\(s\\)=)?([^\\s:]+): (Kill task failed)"},
         NODE_UNKNOWN,
         NULL},
        {{.source = "Node (\\S+) has (low [\\w*]+ (?:size|count) .*)"}, NODE_UNKNOWN, NULL},
    };
    static struct regex state_set = {.source = "\\bnode (\\S+) state set to ([A-Z_+]+)"};
    struct found found;
    if (regex_find(&state_set, text, 0, &found) && !str_has(text, "reason set to")) {
        reader_node_state(r, found.group[1], time, slurm_node_state(found.group[2]), STR(""), 0);
        return found.group[1];
    }
    for (size_t i = 0; i < ARRAY_LEN(events); i++) {
        if (regex_find(&events[i].regex, text, 0, &found)) {
            struct str reason = events[i].reason ? str_of(events[i].reason) : found.group[2];
            reader_node_state(r, found.group[1], time, events[i].state, reason, 0);
            return found.group[1];
        }
    }
    return (struct str){0};
}

static bool read_launch(struct reader *r, int64_t time, struct str node, struct str text)
{
    struct job_id job;
    int64_t uid = -1;
    if (str_eat(&text, "Launching batch ")) {
        if (!(str_eat(&text, "job ") || str_eat(&text, "JobId=")) || !job_id_eat(&text, &job))
            return false;
        if (str_eat(&text, " for UID ") || str_seek(&text, " UID "))
            str_eat_number(&text, &uid);
    } else if (str_eat(&text, "launch task ")) {
        if (!str_eat(&text, "StepId="))
            str_seek(&text, "(StepId="); /* a component's raw id */
        int64_t step;
        if (!job_id_eat(&text, &job) || !str_eat(&text, ".") || !str_eat_number(&text, &step) || step > 0)
            return true; /* the first step tells enough */
        if (str_eat(&text, " request from ") || str_seek(&text, " request from ")) {
            str_eat(&text, "UID:");
            str_eat_number(&text, &uid);
        }
    } else {
        return false;
    }
    reader_emit(r, &(struct fact){.kind = FACT_LAUNCH,
                                  .job = job,
                                  .time = time,
                                  .nodes = node,
                                  .uid = uid + 1,
                                  .scheduler = SCHEDULER_SLURM});
    return true;
}

/* Most of a node's log. */
static bool is_routine(struct str text)
{
    return slurm_is_task_chatter(text) || str_starts(text, "done with ") || str_starts(text, "debug");
}

void slurm_message(struct reader *r, struct str text, enum slurm_daemon daemon, int64_t time, struct str node)
{
    struct mention mention;
    struct job_id job = {0};
    struct str step = daemon == SLURMD ? slurm_eat_step(&text) : (struct str){0};
    if (is_routine(text) || (daemon == SLURMD && !job_id_eat(&step, &job) && read_launch(r, time, node, text)))
        return;
    if (daemon == SLURMCTLD) {
        if (find_job(text, &mention)) {
            if (read_job_event(r, time, text, &mention))
                return;
            job = mention.job;
        }
        node = str_has(text, "ode") || str_has(text, "epilog") ? read_node_event(r, time, text) : (struct str){0};
    }

    struct match match;
    if (!matcher_best(r->matcher, text, IN_DAEMON_LOG, &match) && !str_starts(text, "error: ") &&
        !str_starts(text, "fatal: "))
        return;
    if (!job.number && daemon == SLURMD && find_job(text, &mention))
        job = mention.job;
    reader_matched(r, &(struct fact){.job = job, .time = time, .nodes = node}, text, &match);
}
