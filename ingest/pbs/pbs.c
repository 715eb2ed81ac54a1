#include "ingest/pbs/pbs.h"

#include "core/text.h"
#include "ingest/words.h"

bool pbs_job_id(struct str text, struct fact *fact)
{
    struct job_id job;
    struct str server;
    if (!job_id_parse(text, &job, &server) || (job.form != JOB_PLAIN && job.form != JOB_ELEMENT))
        return false;
    if (job.form == JOB_PLAIN && memchr(text.p, '[', text.n - server.n))
        return false;
    fact->job = job;
    fact->server = str_cut(&server, '@');
    return true;
}

static void set_resource(struct pbs_job *job, struct str name, struct str value, bool used)
{
    if (str_is(name, "walltime"))
        *(used ? &job->walltime : &job->fact.time_limit) = duration_seconds(value);
    else if (str_is(name, "cput"))
        *(used ? &job->cput : &job->cput_limit) = duration_seconds(value);
    else if (str_is(name, "mem"))
        *(used ? &job->fact.memory_used : &job->fact.memory_limit) = size_kib(value, 1);
}

/* Flattened, so that each comparison is with a constant: accounting spends most of its time here. */
__attribute__((flatten)) void pbs_set(struct pbs_job *job, struct str key, struct str value)
{
    struct fact *fact = &job->fact;
    if (str_eat(&key, "Resource_List."))
        set_resource(job, key, value, false);
    else if (str_eat(&key, "resources_used."))
        set_resource(job, key, value, true);
    else if (str_is(key, "user"))
        fact->user = value;
    else if (str_is(key, "jobname") || str_is(key, "Job_Name"))
        fact->name = value;
    else if (str_is(key, "queue"))
        fact->partition = value;
    else if (str_is(key, "account") || str_is(key, "Account_Name"))
        fact->account = value;
    else if (str_is(key, "ctime"))
        fact->submit = time_of_epoch(str_number(value, 0));
    else if (str_is(key, "start"))
        fact->start = time_of_epoch(str_number(value, 0));
    else if (str_is(key, "end"))
        fact->end = time_of_epoch(str_number(value, 0));
    else if (str_is(key, "exec_host"))
        job->exec_host = value;
    else if (str_is(key, "Exit_status") || str_is(key, "exit_status"))
        job->has_status = (job->status = str_number(value, INT64_MIN)) != INT64_MIN;
    else if (str_is(key, "exec_vnode") || str_is(key, "run_count") || str_is(key, "project"))
        fact->scheduler = SCHEDULER_PBS;
    else if (str_is(key, "owner"))
        fact->scheduler = SCHEDULER_TORQUE;
    else if (str_is(key, "Job_Owner"))
        fact->user = str_cut(&value, '@');
}

void pbs_set_all(struct pbs_job *job, struct str pairs)
{
    while (pairs.n) {
        struct str value = str_cut(&pairs, ' '), key = str_cut(&value, '=');
        if (value.n && (value.p[0] == '"' || value.p[0] == '\'')) {
            char quote = value.p[0];
            pairs = (struct str){value.p + 1, (size_t)(pairs.p + pairs.n - value.p) - 1};
            value = str_cut(&pairs, quote);
        }
        pbs_set(job, key, value);
    }
}

/* n1/0+n1/1+n2/0-3, n1/0*8, or (n1[0]:ncpus=8)+(n2:ncpus=8). */
static void add_hosts(struct hosts *hosts, struct str text)
{
    for (struct str previous = STR(""); text.n;) {
        struct str slot = str_cut(&text, '+');
        size_t length = 0;
        str_eat(&slot, "(");
        while (length < slot.n && slot.p[length] != '/' && slot.p[length] != ':' && slot.p[length] != '[' &&
               slot.p[length] != ')')
            length++;
        if (!str_eq(str_head(slot, length), previous))
            hosts_add(hosts, previous = str_head(slot, length));
    }
}

/* The products give the same negative codes different meanings. */
static enum job_state state_of_status(int64_t status, bool pro)
{
    switch (status) {
    case 0:
        return JOB_COMPLETED;
    case -4:
    case -5:
    case -6:
    case -14:
    case -20:
        return JOB_NODE_FAIL;
    case -10:
        return pro ? JOB_FAILED : JOB_OUT_OF_MEMORY;
    case -11:
        return pro ? JOB_FAILED : JOB_TIMEOUT;
    case -12:
        return pro ? JOB_PREEMPTED : JOB_TIMEOUT;
    case -26:
    case -27:
        return JOB_OUT_OF_MEMORY;
    case -28:
    case -29:
        return JOB_TIMEOUT;
    default:
        return JOB_FAILED;
    }
}

static void read_status(struct reader *r, struct pbs_job *job)
{
    enum { SIGNALLED = 256, SIGNALLED_OLD = 10000, TORQUE_ANY_LIMIT = -10 };
    struct fact *fact = &job->fact, about = {.job = fact->job, .time = fact->time};
    int64_t status = job->status;
    bool pro = fact->scheduler == SCHEDULER_PBS;
    fact->flags |= FACT_EXITED;
    fact->state = state_of_status(status, pro);
    if (status > SIGNALLED)
        fact->signal = (status - (status > SIGNALLED_OLD ? SIGNALLED_OLD : SIGNALLED)) % 128;
    else
        fact->exit_code = status;
    if (!status)
        return;

    /* Up to 4.1.5, Torque's code for the memory limit stood for every limit. */
    bool any_limit = status == TORQUE_ANY_LIMIT && !pro;
    bool overran = fact->time_limit && job->walltime >= fact->time_limit;
    bool overused = job->cput_limit && job->cput >= job->cput_limit;
    if ((overran || overused) && (status > 0 || any_limit || fact->state == JOB_TIMEOUT)) {
        fact->state = status > 0 ? JOB_FAILED : JOB_TIMEOUT;
        evidence_printf(r, &about, "%s %lld exceeded limit %lld", overran ? "walltime" : "cput",
                        (long long)(overran ? job->walltime : job->cput),
                        (long long)(overran ? fact->time_limit : job->cput_limit));
    } else if (any_limit && fact->kind == FACT_END) { /* the server's log does not give the limits */
        fact->state = JOB_FAILED;
        evidence_printf(r, &about, "Job exceeded some resource limit (Torque's exit status -10)");
    } else if (status < 0) {
        evidence_printf(r, &about, "%s Exit_status=%lld", pro ? "PBS Pro" : "Torque", (long long)status);
    }
}

void pbs_emit(struct reader *r, struct pbs_job *job, struct hosts *hosts)
{
    struct fact *fact = &job->fact;
    int64_t latest = fact_latest(fact);
    fact->time = latest ? latest : fact->time;
    if (!fact->scheduler && (job->exec_host.n || job->has_status)) /* PBS Pro would have given exec_vnode */
        fact->scheduler = SCHEDULER_TORQUE;
    if (job->exec_host.n) {
        hosts_clear(hosts);
        add_hosts(hosts, job->exec_host);
        fact->nodes = buf_str(&hosts->list);
    }
    if (job->has_status)
        read_status(r, job);
    if (fact->flags & FACT_REQUEUED && fact->state != JOB_NODE_FAIL && fact->state != JOB_PREEMPTED)
        fact->state = JOB_PENDING;
    reader_emit(r, fact);
}

bool pbs_record(struct reader *r, const struct fact *about, char type, struct str text, struct hosts *hosts)
{
    struct pbs_job job = {.fact = *about};
    struct fact *fact = &job.fact;
    if (type == 'D' || type == 'A') {
        struct fact line = {.job = about->job, .time = about->time};
        fact->kind = type == 'D' ? FACT_CANCEL : FACT_END;
        if (type == 'A')
            fact->state = str_has(text, "deleted") ? JOB_CANCELLED : JOB_FAILED;
        reader_emit(r, fact);
        if (str_eat(&text, "requestor="))
            evidence_printf(r, &line, "Job deleted at request of %.*s",
                            STR_ARG(str_cut(&(struct str){text.p, text.n}, ' ')));
        else if (!str_has(text, "="))
            reader_evidence(r, &line, text.n ? text : STR("Aborted by PBS Server"), false);
        return true;
    }
    pbs_set_all(&job, text);
    fact->kind = FACT_RECORD;
    if (type == 'Q') {
        fact->kind = fact->submit ? FACT_SUBMIT : FACT_RECORD;
        fact->state = fact->submit ? JOB_UNKNOWN : JOB_PENDING;
        fact->start = fact->end = 0, job.has_status = false, job.exec_host.n = 0;
    } else if (type == 'S') {
        fact->state = JOB_RUNNING;
        fact->start = fact->start ? fact->start : about->time;
        fact->end = 0, job.has_status = false;
    } else if (type == 'R' && !job.has_status) {
        job = (struct pbs_job){.fact = *about};
        fact->kind = FACT_REQUEUE;
    } else {
        if (!job.has_status && (fact->start || !fact->end))
            return false;
        fact->state = JOB_CANCELLED; /* unless it has a status: it never ran */
        fact->end = fact->end ? fact->end : about->time;
        fact->flags |= type == 'R' ? FACT_REQUEUED : 0;
    }
    pbs_emit(r, &job, hosts);
    return true;
}

struct pbs_survey pbs_survey(struct clock clock, struct str head)
{
    enum { ENOUGH = 15 };
    const int64_t step = 15 * MINUTE; /* zones differ by multiples of this */
    struct pbs_survey survey = {0};
    for (int lead = 0; head.n && lead < ENOUGH;) {
        struct str line = str_trim(str_line(&head));
        struct pbs_job job = {0};
        int64_t stamp;
        if (!clock_eat(&clock, &line, &stamp))
            continue;
        pbs_set_all(&job, line);
        if (job.fact.scheduler == SCHEDULER_PBS || str_has(line, " exec_vnode "))
            survey.product = SCHEDULER_PBS;
        else if (job.exec_host.n && !survey.product)
            survey.product = SCHEDULER_TORQUE;
        int64_t epoch = fact_latest(&job.fact);
        int64_t skew = (epoch - stamp + 2 * DAY + step / 2) / step * step - 2 * DAY;
        if (!epoch || llabs(skew) > 26 * HOUR || llabs(epoch - stamp - skew) > MINUTE)
            continue;
        survey.skew = lead ? survey.skew : skew; /* a majority vote: a record can be written late */
        lead += skew == survey.skew ? 1 : -1;
    }
    return survey;
}

enum job_state pbs_job_state(struct str letter)
{
    return str_listed(STR("Q,H,W,T"), letter)   ? JOB_PENDING
           : str_listed(STR("R,E,S,U"), letter) ? JOB_RUNNING
                                                : JOB_UNKNOWN;
}

bool pbs_attribute(struct str line, struct str *key, struct str *value)
{
    *key = str_word(&line);
    bool found = str_is(str_word(&line), "=");
    *value = str_trim(line);
    return found;
}

enum node_state pbs_node_state(struct str states)
{
    enum node_state worst = NODE_UNKNOWN;
    while (states.n) {
        struct str word = str_trim(str_cut(&states, ','));
        enum node_state state =
            str_listed(STR("down,state-unknown,unknown,unresolvable,stale,Stale"), word) ? NODE_DOWN
            : str_listed(STR("offline,maintenance,offline_by_mom"), word)                ? NODE_DRAINED
            : str_listed(STR("free,job-exclusive,job-busy,job-sharing,busy,reserve,resv-exclusive,time-shared,"
                             "provisioning,wait-provisioning,sleep,initializing,MOM-list-not-sent,<various>"),
                         word)
                ? NODE_UP
                : NODE_UNKNOWN;
        if (!state)
            return NODE_UNKNOWN;
        worst = MAX(worst, state);
    }
    return worst;
}
