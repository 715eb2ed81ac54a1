/* slurmctld.c - what the controller says of jobs and nodes. It also logs what it refuses, as the user typed it, so an
 * event is known only by the start of its message. */
#include "ingest/slurm/message.h"
#include "patterns/regex.h"

struct message {
    struct reader *reader;
    int64_t time;
    struct str text;
    struct mention job;
};

/* Each reads a message whose opening is followed by a job, and says whether that was all that it had to tell. */
typedef bool job_event(struct message *m);

static void emit(const struct message *m, enum fact_kind kind, enum job_state state)
{
    struct fact fact = {.kind = kind, .job = m->job.job, .time = m->time, .state = state};
    slurm_emit(m->reader, &fact, kind == FACT_SUBMIT ? 0 : m->job.raw);
}

/* The line itself is then the evidence. */
static bool end_as(const struct message *m, enum job_state state)
{
    emit(m, FACT_END, state);
    return false;
}

static bool nothing(struct message *m)
{
    (void)m;
    return true;
}

static bool submitted(struct message *m)
{
    if (!str_starts(m->job.after, "InitPrio=") && !str_starts(m->job.after, "usec="))
        return false;
    emit(m, FACT_SUBMIT, JOB_UNKNOWN);
    return true;
}

static bool start_on(const struct message *m, struct str nodes, struct str partition, int64_t cpus)
{
    struct fact start = {
        .kind = FACT_START, .job = m->job.job, .time = m->time, .nodes = nodes, .partition = partition, .cpus = cpus};
    if (nodes.n && !str_is(nodes, "(null)"))
        slurm_emit(m->reader, &start, m->job.raw);
    return nodes.n > 0;
}

static bool allocated(struct message *m)
{
    struct str nodes = {0}, partition = {0};
    int64_t cpus = 0;
    for (struct str rest = m->job.after; rest.n;) {
        if (str_eat(&rest, "NodeList="))
            nodes = str_cut(&rest, ' ');
        else if (str_eat(&rest, "Partition="))
            partition = str_cut(&rest, ' ');
        else if (!str_eat(&rest, "#CPUs=") || !str_eat_number(&rest, &cpus) || !str_eat(&rest, " "))
            str_cut(&rest, ' ');
    }
    return start_on(m, nodes, partition, cpus);
}

/* For srun and salloc, one line is the submission and, if it has nodes, the start. */
static bool requested(struct message *m)
{
    if (!str_starts(m->job.after, "NodeList="))
        return false;
    emit(m, FACT_SUBMIT, JOB_UNKNOWN);
    return allocated(m);
}

static bool backfilled(struct message *m)
{
    struct str rest = m->job.after;
    if (!str_eat(&rest, "in "))
        return false;
    struct str partition = str_cut(&rest, ' ');
    return str_eat(&rest, "on ") && start_on(m, str_cut(&rest, ' '), partition, 0);
}

static bool completed(struct message *m)
{
    enum { NO_VALUE = 126 };
    struct str rest = m->job.after;
    int64_t number;
    if (str_starts(rest, "done"))
        return true;
    bool exited = str_eat(&rest, "WEXITSTATUS ");
    if ((exited || str_eat(&rest, "WTERMSIG ")) && str_eat_number(&rest, &number)) {
        if (!exited && number == NO_VALUE)
            return end_as(m, JOB_CANCELLED);
        struct fact end = {.kind = FACT_END,
                           .job = m->job.job,
                           .time = m->time,
                           .flags = FACT_EXITED,
                           .state = exited && !number ? JOB_COMPLETED : JOB_FAILED,
                           .exit_code = exited ? number : 0,
                           .signal = exited ? 0 : number};
        slurm_emit(m->reader, &end, m->job.raw);
        return true;
    }
    if (str_starts(rest, "OOM failure"))
        return end_as(m, JOB_OUT_OF_MEMORY);
    if (str_starts(rest, "cancelled by interactive") || str_starts(rest, "cancelled from srun"))
        return end_as(m, JOB_CANCELLED);
    return str_starts(rest, "cancelled by node failure") && end_as(m, JOB_NODE_FAIL);
}

static bool timed_out(struct message *m)
{
    return end_as(m, JOB_TIMEOUT);
}

static bool cancelled(struct message *m)
{
    return end_as(m, JOB_CANCELLED);
}

static bool aborted(struct message *m)
{
    return !str_starts(m->job.after, "StepId=") && end_as(m, JOB_FAILED);
}

static bool killed(struct message *m)
{
    return str_starts(m->job.after, "on ") && end_as(m, JOB_NODE_FAIL);
}

static bool requeued(struct message *m)
{
    if (str_starts(m->job.after, "due to failure of node") || str_starts(m->job.after, "due to node failure"))
        end_as(m, JOB_NODE_FAIL);
    emit(m, FACT_REQUEUE, JOB_UNKNOWN);
    return false;
}

static bool preempted(struct message *m)
{
    if (str_has(m->job.after, "suspended"))
        return false;
    end_as(m, JOB_PREEMPTED);
    return str_starts(m->job.after, "has been requeued") && requeued(m);
}

/* A message that opens with the job itself. */
static bool passed_limit(struct message *m)
{
    static struct regex limit = {.source = "^(?:timed out, the job is at or exceeds |"
                                           "(?:with time_\\w+ \\d+ )?exceeded deadline )"};
    return regex_find(&limit, m->job.after, 0, NULL) && end_as(m, JOB_TIMEOUT);
}

struct request {
    const struct message *message;
    struct fact fact;
};

static void emit_request(void *context, struct job_id job)
{
    const struct request *request = context;
    const struct message *m = request->message;
    struct fact fact = request->fact;
    fact.job = job;
    slurm_emit(m->reader, &fact, 0);
    if (fact.kind == FACT_CANCEL)
        reader_evidence(m->reader, &(struct fact){.job = job, .time = m->time}, m->text, false);
}

static bool asked_to_cancel(struct message *m)
{
    struct str rest = m->job.after;
    if (!str_eat(&rest, "uid "))
        return false;
    struct request request = {m, {.kind = FACT_CANCEL, .time = m->time}};
    slurm_cancelled_by(str_cut(&rest, ' '), &request.fact);
    return slurm_each_job(&m->job.ids, emit_request, &request);
}

static bool refused_to_cancel(struct message *m)
{
    struct request request = {m, {.kind = FACT_REFUSED, .time = m->time}};
    return slurm_each_job(&m->job.ids, emit_request, &request);
}

/* The names of functions drift between versions, so these are tried behind each tag of a message in turn. The most
 * frequent come first, with the tags that they have today. */
static const struct opening {
    struct str words;
    job_event *read;
} openings[] = {
#define OPENING(words, read)                                                                                           \
    {                                                                                                                  \
        {words, sizeof(words) - 1}, read                                                                               \
    }
    OPENING("_job_complete: ", completed),
    OPENING("_slurm_rpc_submit_batch_job: ", submitted),
    OPENING("sched: Allocate ", allocated),
    OPENING("sched/backfill: _start_job: Started ", backfilled),
    OPENING("_slurm_rpc_kill_job: REQUEST_KILL_JOB ", asked_to_cancel),
    OPENING("Time limit exhausted for ", timed_out),
    OPENING("_slurm_rpc_allocate_resources ", requested),
    OPENING("Recovered ", nothing),
    OPENING("job_complete: ", completed),
    OPENING("_slurm_rpc_submit_batch_job ", submitted),
    OPENING("_slurm_rpc_submit_batch_het_job: ", submitted),
    OPENING("_slurm_rpc_submit_batch_pack_job: ", submitted),
    OPENING("Allocate ", allocated),
    OPENING("Started ", backfilled),
    OPENING("REQUEST_KILL_JOB ", asked_to_cancel),
    OPENING("Security violation, REQUEST_KILL_JOB RPC for ", refused_to_cancel),
    OPENING("inactivity time limit reached for ", timed_out),
    OPENING("Inactivity time limit reached for ", timed_out),
    OPENING("Reservation ended for ", timed_out),
    OPENING("Job dependency can't be satisfied, cancelling ", cancelled),
    OPENING("Killing ", killed),
    OPENING("Killing non-startable batch ", aborted),
    OPENING("Killing interactive ", aborted),
    OPENING("Aborting ", aborted),
    OPENING("Requeuing ", requeued),
    OPENING("requeue ", requeued),
    OPENING("requeue job ", requeued),
    OPENING("preempted ", preempted),
#undef OPENING
};

/* Its first eight bytes rule out nearly every opening. */
static inline bool opens_with(struct str text, struct str words)
{
    enum { WORD = 8 };
    return text.n > words.n && memcmp(text.p, words.p, WORD) == 0 &&
           memcmp(text.p + words.n - WORD, words.p + words.n - WORD, WORD) == 0 &&
           (words.n <= 2 * WORD || memcmp(text.p + WORD, words.p + WORD, words.n - 2 * WORD) == 0);
}

/* Finds the opening, and leaves `body` behind the last tag if there is none. */
static job_event *find_job_event(struct str *body, struct mention *job)
{
    static struct regex refusal = {.source = "^job_str_signal\\S* (?:uid=\\d+ )?((?:JobI[dD]=|job )\\S+) .*?returned"};
    do {
        for (const struct opening *o = openings; o < openings + ARRAY_LEN(openings); o++)
            if (opens_with(*body, o->words) && slurm_job_at(str_from(*body, o->words.n), job))
                return o->read;
    } while (slurm_eat_tag(body));
    struct found found;
    if (str_starts(*body, "job_str_signal") && regex_find(&refusal, *body, 0, &found))
        return slurm_job_at(found.group[1], job) ? refused_to_cancel : NULL;
    return slurm_job_at(*body, job) ? passed_limit : NULL;
}

struct node_event {
    struct str nodes, reason;
    enum node_state state;
};

static bool find_node_event(struct str body, struct node_event *event)
{
#define JOB "JobI[dD]=\\S+ (?:SLUID=\\S+ )?"
    static struct {
        struct regex regex; /* the nodes, then the reason */
        enum node_state state;
        const char *reason;
    } events[] = {
        {{.source = "^node (\\S+) reason set to: ?(.*)"}, NODE_UNKNOWN, NULL},
        {{.source = "^Nodes (\\S+) not responding, setting DOWN"}, NODE_DOWN, "Not responding"},
        {{.source = "^[Nn]ode (\\S+) returned to service"}, NODE_UP, ""},
        {{.source = "^Node (\\S+) (?:unexpectedly|silently)"}, NODE_DOWN, "Node unexpectedly rebooted"},
        {{.source = "^Setting node (\\S+) state to (?:DRAIN|INVAL)(?: with reason:(.*))?"}, NODE_DRAINED, NULL},
        {{.source = "^node (\\S+) not resumed by ResumeTimeout"}, NODE_DOWN, "ResumeTimeout reached"},
        {{.source = "^Prolog (?:or job env setup )?failure on node ([^\\s,]+), draining"},
         NODE_DRAINED,
         "Prolog error"},
        {{.source = "^(?:" JOB ")?epilog error on ([^\\s,]+), draining"}, NODE_DRAINED, "Epilog error"},
        {{.source = "^slurmd error running " JOB "on (?:[Nn]ode(?:\\(s\\))?=)?([^\\s:]+): (Kill task failed)"},
         NODE_UNKNOWN,
         NULL},
        {{.source = "^Node (\\S+) has (low [\\w*]+ (?:size|count) .*)"}, NODE_UNKNOWN, NULL},
    };
#undef JOB
    static struct regex state_set = {.source = "^node (\\S+) state set to ([A-Z_+*~#%]+)"};
    struct found found;
    if (!str_has(body, "ode") && !str_has(body, "epilog"))
        return false;
    if (regex_find(&state_set, body, 0, &found)) {
        *event = (struct node_event){.nodes = found.group[1], .state = slurm_node_state(found.group[2])};
        return true;
    }
    for (size_t i = 0; i < ARRAY_LEN(events); i++) {
        if (regex_find(&events[i].regex, body, 0, &found)) {
            event->nodes = found.group[1];
            event->reason = events[i].reason ? str_of(events[i].reason) : found.group[2];
            event->state = events[i].state;
            return true;
        }
    }
    return false;
}

bool slurmctld_changes_node(struct str text)
{
    struct node_event event;
    while (slurm_eat_tag(&text))
        continue;
    return find_node_event(text, &event);
}

/* What a message that refuses or changes a request repeats of it. */
static struct str request_in(struct str text)
{
#define ASKED_FOR                                                                                                      \
    "(?i:partition|account|qos|feature|constraint|gres(?! data| record| configuration)|tres|licen[sc]e|reservation|"   \
    "wckey|dependenc|node (?=spec|name)|range|mcs|array|burst|network|prefer|hostlist|cluster)\\w*"
    static struct regex echo = {
        .source = "(?|(?:\\b(?:[Ii]nvalid|[Uu]nknown|[Bb]ad|[Nn]o such) (?:\\w+ ){0,2}?" ASKED_FOR
                  "(?: or partition for user| name| list| job)?(?: specifi\\w+)?:? ?"
                  "|\\b" ASKED_FOR " (?:name |list )?(?:not found|not permitted|(?:is|are) invalid|not valid):? ?"
                  "|\\b[Ii]nvalid [\\w -]{1,40}[:(=] ?|\\bsetting \\w+ to |lookup failure for (?:node )?|lua: "
                  "|hostlist_create error on |NodeName list from )(.*)"
                  "|(?<!\\w)['\"`](.*)['\"`])"};
#undef ASKED_FOR
    struct found found;
    return !str_starts(text, "fatal: ") && regex_find(&echo, text, 0, &found) ? found.group[1] : (struct str){0};
}

/* In any other message, what follows the opening words is detail, and may be a user's too. A rule that does not match
 * from the start may read it only in an error, whose detail is the system's reason, and only if it blames no node. */
static struct str detail_in(struct reader *r, struct str text, struct str body)
{
    static struct regex detail = {.source = "(?:: |\\()(.*)"};
    struct found found;
    struct match match;
    if (!regex_find(&detail, body, 0, &found) || !matcher_best(r->matcher, text, IN_DAEMON_LOG, &match) ||
        match.span.p <= body.p)
        return (struct str){0};
    bool blames = match.node.n || match.job.n || match.rule->flags & RULE_FAULT;
    return slurm_is_error(text) && !blames ? (struct str){0} : found.group[1];
}

bool slurmctld_message(struct reader *r, struct str text, int64_t time)
{
    if (str_starts(text, "debug"))
        return false;
    struct message m = {.reader = r, .time = time, .text = text};
    struct str body = text;
    job_event *read = find_job_event(&body, &m.job);
    if (read && read(&m))
        return false;

    struct fact about = {.time = time};
    struct node_event node;
    struct str request = {0}, echo = {0};
    if (find_node_event(body, &node)) {
        slurm_emit_nodes(r, node.nodes, &(struct fact){.time = time, .state = node.state, .text = node.reason});
        about.nodes = node.nodes;
    } else if (!read || read == passed_limit) {
        request = request_in(text);
        echo = detail_in(r, text, body);
        if (!echo.p || (request.p && request.p < echo.p))
            echo = request;
    }
    about.job = read ? m.job.job : slurm_job_before(text, echo);
    slurm_evidence(r, &about, text, echo);
    return request.p != NULL;
}
