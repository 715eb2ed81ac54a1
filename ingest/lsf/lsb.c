/* lsb.c - lsb.acct, lsb.events and lsb.stream: "TYPE" "version" time, then fields by position. Every version appends
 * fields, so a record is read only as far as the last one that is needed. */
#include "core/hostlist.h"
#include "ingest/lsf/lsf.h"

enum status { PENDING = 1, EXITED = 32, DONE = 64, POST_DONE = 128, POST_FAILED = 256, HOST_LOST = 65536 };
enum { USAGE_FIELDS = 19 };

/* Buffers, kept from record to record. */
struct lsb {
    struct hosts hosts;
    struct buf name, workdir, stdout_path, stderr_path;
};

/* A place in a record. A field that is missing, or of the wrong type, sets `bad`, so a reader checks once. */
struct cursor {
    const char *at, *end;
    bool bad;
};

static inline bool at_string(struct cursor *c)
{
    while (c->at < c->end && (*c->at == ' ' || *c->at == '\t'))
        c->at++;
    return c->at < c->end && *c->at == '"';
}

/* A quote inside stays doubled. */
static inline struct str string(struct cursor *c)
{
    if (at_string(c)) {
        const char *start = c->at + 1;
        for (const char *p = start; p < c->end; p += 2) {
            if (*p != '"' && !(p = memchr(p, '"', (size_t)(c->end - p))))
                break;
            if (p + 1 == c->end || p[1] != '"') {
                c->at = p + 1;
                return (struct str){start, (size_t)(p - start)};
            }
        }
    }
    c->bad = true;
    return (struct str){0};
}

/* A fraction is dropped. */
static inline int64_t number(struct cursor *c)
{
    at_string(c);
    const char *p = c->at;
    bool negative = p < c->end && *p == '-';
    const char *digits = p += negative;
    uint64_t sum = 0;
    for (; p < c->end && is_digit(*p); p++)
        sum = sum * 10 + (uint64_t)(*p - '0');
    if (p == digits || p - digits > 18) {
        c->bad = true;
        return 0;
    }
    while (p<c->end && * p> ' ')
        p++;
    c->at = p;
    return negative ? -(int64_t)sum : (int64_t)sum;
}

static inline void skip(struct cursor *c, int64_t fields)
{
    for (; fields > 0 && !c->bad; fields--) {
        if (at_string(c)) {
            string(c);
            continue;
        }
        const char *p = c->at;
        while (p < c->end && (unsigned char)*p > ' ')
            p++;
        c->bad = p == c->at;
        c->at = p;
    }
}

static struct str host_list(struct cursor *c, struct hosts *hosts)
{
    hosts_clear(hosts);
    struct str previous = {0};
    for (int64_t count = number(c); count > 0 && !c->bad; count--) {
        struct str host = string(c);
        if (!str_eq(host, previous))
            hosts_add(hosts, previous = host);
    }
    return buf_str(&hosts->list);
}

static struct str term_of(int64_t exit_info)
{
    static const char *const terms[] = {"",
                                        "TERM_PREEMPT",
                                        "TERM_WINDOW",
                                        "TERM_LOAD",
                                        "TERM_OTHER",
                                        "TERM_RUNLIMIT",
                                        "TERM_DEADLINE",
                                        "TERM_PROCESSLIMIT",
                                        "TERM_FORCE_OWNER",
                                        "TERM_FORCE_ADMIN",
                                        "TERM_REQUEUE_OWNER",
                                        "TERM_REQUEUE_ADMIN",
                                        "TERM_CPULIMIT",
                                        "TERM_CHKPNT",
                                        "TERM_OWNER",
                                        "TERM_ADMIN",
                                        "TERM_MEMLIMIT",
                                        "TERM_EXTERNAL_SIGNAL",
                                        "TERM_RMS",
                                        "TERM_ZOMBIE",
                                        "TERM_SWAP",
                                        "TERM_THREADLIMIT",
                                        "TERM_SLURM",
                                        "TERM_BUCKET_KILL",
                                        "TERM_CTRL_PID",
                                        "TERM_CWD_NOTEXIST",
                                        "TERM_REMOVE_HUNG_JOB",
                                        "TERM_ORPHAN_SYSTEM",
                                        "TERM_PRE_EXEC_FAIL",
                                        "TERM_DATA",
                                        "TERM_MC_RECALL",
                                        "TERM_RC_RECLAIM",
                                        "TERM_CSM_ALLOC",
                                        "TERM_KUBE",
                                        "TERM_RC"};
    return str_of((uint64_t)exit_info < ARRAY_LEN(terms) ? terms[exit_info] : "");
}

static enum job_state end_state(int64_t status)
{
    return status <= 0 ? JOB_UNKNOWN : status & EXITED ? JOB_FAILED : status & DONE ? JOB_COMPLETED : JOB_UNKNOWN;
}

static struct str unquoted(struct buf *out, struct str text)
{
    if (!text.n || !memchr(text.p, '"', text.n))
        return text;
    out->n = 0;
    for (size_t i = 0; i < text.n; i += 1 + (text.p[i] == '"'))
        buf_add_char(out, text.p[i]);
    return buf_str(out);
}

/* Fills in %J, and %I unless the fact is about a whole array. */
static struct str output_path(struct buf *out, struct str path, const struct fact *fact)
{
    if (str_is(path, "/dev/null"))
        return (struct str){0};
    if (!path.n || !memchr(path.p, '%', path.n))
        return path;
    for (out->n = 0; path.n;) {
        if (str_eat(&path, "%J")) {
            buf_add_number(out, (uint64_t)fact->job.number, 0);
        } else if (fact->kind != FACT_ARRAY && str_eat(&path, "%I")) {
            buf_add_number(out, (uint64_t)fact->job.task, 0);
        } else {
            buf_add_char(out, path.p[0]);
            path = str_from(path, 1);
        }
    }
    return buf_str(out);
}

/* LSF leaves the home folder off a working folder that is inside it; only JOB_NEW says where home is. */
static void complete_details(struct lsb *lsb, struct fact *fact, struct str home)
{
    fact->name = unquoted(&lsb->name, fact->name);
    fact->stdout_path = output_path(&lsb->stdout_path, fact->stdout_path, fact);
    fact->stderr_path = output_path(&lsb->stderr_path, fact->stderr_path, fact);
    if (str_starts(fact->workdir, "/"))
        return;
    lsb->workdir.n = 0;
    buf_add(&lsb->workdir, home.n ? home : STR("~"));
    if (fact->workdir.n)
        buf_add_char(&lsb->workdir, '/');
    buf_add(&lsb->workdir, fact->workdir);
    fact->workdir = buf_str(&lsb->workdir);
}

static bool emit_finish(struct reader *r, struct fact *record, int64_t status, int64_t exit_info)
{
    record->state = end_state(status);
    if (!record->job.number || !record->state || !record->end)
        return false;
    struct str term = term_of(exit_info);
    if (str_starts(term, "TERM_REQUEUE"))
        record->state = JOB_PENDING, record->flags |= FACT_REQUEUED;
    complete_details(r->state, record, STR(""));
    lsf_emit_outcome(r, record, term);
    return true;
}

/* Each reader of a record starts after the time, and returns false if the record is damaged. */

static bool read_finish(struct reader *r, struct cursor *c, int64_t time)
{
    struct lsb *lsb = r->state;
    struct fact record = {.kind = FACT_RECORD, .end = time};
    int64_t id = number(c), exit_info = 0;
    record.uid = number(c) + 1;
    skip(c, 2); /* options, numProcessors */
    record.submit = time_of_epoch(number(c));
    skip(c, 2); /* beginTime, termTime */
    record.start = time_of_epoch(number(c));
    record.user = string(c);
    record.partition = string(c);
    skip(c, 4); /* resReq, dependCond, preExecCmd, fromHost */
    record.workdir = string(c);
    skip(c, 1); /* inFile */
    record.stdout_path = string(c);
    record.stderr_path = string(c);
    skip(c, 1);         /* jobFile */
    skip(c, number(c)); /* the hosts that were asked for */
    record.nodes = host_list(c, &lsb->hosts);
    int64_t status = number(c);
    skip(c, 1); /* hostFactor */
    record.name = string(c);
    skip(c, 1 + USAGE_FIELDS + 1); /* command, usage, mailUser */
    record.account = string(c);
    fact_set_wait_status(&record, number(c));
    skip(c, 2);                 /* maxNumProcessors, loginShell */
    bool is_lsf = at_string(c); /* OpenLava has no timeEvent, and no exitInfo */
    skip(c, is_lsf);
    record.job = lsf_job_id(id, number(c));
    int64_t memory = number(c);
    record.memory_used = MAX(memory, 0);
    if (is_lsf && status & EXITED) {
        skip(c, 7); /* maxRSwap, inFileSpool, commandSpool, rsvId, sla, exceptMask, additionalInfo */
        exit_info = number(c);
    }
    return !c->bad && emit_finish(r, &record, status, exit_info);
}

/* lsb.stream's twin of JOB_FINISH, in pairs of "key" "value". */
static bool read_finish2(struct reader *r, struct cursor *c, int64_t time)
{
    struct lsb *lsb = r->state;
    struct fact record = {.kind = FACT_RECORD, .end = time};
    int64_t id = number(c), index = 0, status = 0, exit_info = 0;
    hosts_clear(&lsb->hosts);
    for (int64_t pairs = number(c); pairs > 0 && !c->bad; pairs--) {
        struct str key = string(c), value = string(c);
        int64_t amount = str_number(value, 0);
        if (str_is(key, "userId"))
            record.uid = amount + 1;
        else if (str_is(key, "userName"))
            record.user = value;
        else if (str_is(key, "jStatus"))
            status = amount;
        else if (str_is(key, "submitTime"))
            record.submit = time_of_epoch(amount);
        else if (str_is(key, "startTime"))
            record.start = time_of_epoch(amount);
        else if (str_is(key, "queue"))
            record.partition = value;
        else if (str_is(key, "cwd"))
            record.workdir = value;
        else if (str_is(key, "outFile"))
            record.stdout_path = value;
        else if (str_is(key, "errFile"))
            record.stderr_path = value;
        else if (str_is(key, "jobName"))
            record.name = value;
        else if (str_is(key, "projectName"))
            record.account = value;
        else if (str_is(key, "exitStatus"))
            fact_set_wait_status(&record, amount);
        else if (str_is(key, "exitInfo"))
            exit_info = amount;
        else if (str_is(key, "maxMem"))
            record.memory_used = MAX(amount, 0);
        else if (str_is(key, "idx") || str_is(key, "jobIdx") || str_is(key, "jobIndex"))
            index = amount;
        else if (str_is(key, "execHosts"))
            for (struct str host; (host = str_word(&value)).n;)
                hosts_add(&lsb->hosts, host);
    }
    record.job = lsf_job_id(id, index);
    record.nodes = buf_str(&lsb->hosts.list);
    return !c->bad && emit_finish(r, &record, status, exit_info);
}

/* name[1-100], or name[1,3]%2. */
static bool names_array(struct str name)
{
    return str_seek(&name, "[") && name.n && is_digit(name.p[0]) && str_has(name, "]");
}

static bool read_new(struct reader *r, struct cursor *c, int64_t time)
{
    enum { LIMITS = 11, MEMORY_LIMIT = 5, RUN_LIMIT = 9 };
    (void)time; /* the record is written again each time that lsb.events is switched */
    struct fact fact = {.job = lsf_job_id(number(c), 0)};
    fact.uid = number(c) + 1;
    skip(c, 2); /* options, numProcessors */
    fact.time = time_of_epoch(number(c));
    skip(c, 5); /* beginTime, termTime, sigValue, chkpntPeriod, restartPid */
    fact.user = string(c);
    int64_t limits[LIMITS];
    for (size_t i = 0; i < LIMITS; i++)
        limits[i] = number(c);
    fact.memory_limit = MAX(limits[MEMORY_LIMIT], 0);
    fact.time_limit = MIN(MAX(limits[RUN_LIMIT], 0), INT32_MAX);
    skip(c, 3); /* hostSpec, hostFactor, umask */
    fact.partition = string(c);
    skip(c, 2); /* resReq, fromHost */
    fact.workdir = string(c);
    skip(c, 2); /* chkpntDir, inFile */
    fact.stdout_path = string(c);
    fact.stderr_path = string(c);
    struct str home = string(c);
    skip(c, 1);         /* jobFile */
    skip(c, number(c)); /* the hosts that were asked for */
    skip(c, 2);         /* dependCond, preExecCmd */
    fact.name = string(c);
    if (c->bad || !fact.job.number || !fact.time)
        return false;
    fact.kind = names_array(fact.name) ? FACT_ARRAY : FACT_SUBMIT;
    complete_details(r->state, &fact, home);
    reader_emit(r, &fact);
    return true;
}

static bool read_start(struct reader *r, struct cursor *c, int64_t time)
{
    struct lsb *lsb = r->state;
    int64_t id = number(c);
    skip(c, 4); /* jStatus, pid, pgid, hostFactor */
    struct fact fact = {.kind = FACT_START, .time = time, .nodes = host_list(c, &lsb->hosts)};
    skip(c, 3);            /* queuePreCmd, queuePostCmd, jFlags */
    skip(c, at_string(c)); /* userGroup, which OpenLava puts later */
    fact.job = lsf_job_id(id, number(c));
    if (c->bad || !fact.job.number)
        return false;
    reader_emit(r, &fact);
    return true;
}

/* An array's elements have no JOB_NEW of their own, so this is what says whose they are. */
static bool read_execute(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    struct fact fact = {.kind = FACT_LAUNCH, .time = time, .uid = number(c) + 1};
    skip(c, 1); /* pgid */
    fact.workdir = string(c);
    skip(c, 1); /* home */
    fact.user = string(c);
    skip(c, 1); /* pid */
    fact.job = lsf_job_id(id, number(c));
    if (!c->bad && fact.job.form == JOB_ELEMENT)
        reader_emit(r, &fact);
    return !c->bad;
}

static bool read_status(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c), status = number(c);
    if (status == (DONE | POST_DONE)) /* it follows a plain DONE */
        return true;
    skip(c, 3); /* reason, subreasons, cpuTime */
    int64_t end = time_of_epoch(number(c));
    skip(c, number(c) ? USAGE_FIELDS : 0);
    int64_t wait_status = number(c);
    struct fact fact = {.job = lsf_job_id(id, number(c)), .time = time, .state = end_state(status)};
    if (c->bad || !fact.job.number)
        return false;
    if (status & HOST_LOST) {
        lsf_emit_host_lost(r, fact.job, time);
    } else if (status & POST_FAILED) {
        reader_evidence(r, &(struct fact){.job = fact.job, .time = time}, STR("Post job process failed"), false);
    } else if (fact.state) {
        fact.kind = FACT_END;
        fact.time = end ? end : time;
        fact_set_wait_status(&fact, wait_status);
        lsf_emit_outcome(r, &fact, term_of(number(c))); /* OpenLava's record has ended, which gives 0 */
    } else if (status == PENDING) {                     /* it may never have run, so this is no requeue */
        fact.kind = FACT_RECORD;
        fact.state = JOB_PENDING;
        reader_emit(r, &fact);
    }
    return true;
}

static bool read_signal(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    skip(c, 2); /* userId, runCount */
    struct str signal = string(c);
    struct job_id job = lsf_job_id(id, number(c));
    if (c->bad || !job.number)
        return false;
    lsf_emit_signal(r, job, time, signal, string(c));
    return true;
}

static bool read_requeue(struct reader *r, struct cursor *c, int64_t time)
{
    int64_t id = number(c);
    struct job_id job = lsf_job_id(id, number(c));
    if (c->bad || !job.number)
        return false;
    reader_emit(r, &(struct fact){.kind = FACT_REQUEUE, .job = job, .time = time});
    return true;
}

static bool read_host_control(struct reader *r, struct cursor *c, int64_t time)
{
    enum { OPEN = 1, CLOSE = 2 };
    struct lsb *lsb = r->state;
    int64_t operation = number(c);
    struct str host = host_short(string(c));
    if (c->bad)
        return false;
    skip(c, 2); /* userId, userName */
    struct str comment = unquoted(&lsb->name, string(c));
    if (operation == OPEN)
        reader_node_state(r, host, time, NODE_UP, STR(""), 0);
    else if (operation == CLOSE)
        reader_node_state(r, host, time, NODE_DRAINED, comment.n ? comment : STR("Closed by LSF administrator"), 0);
    return true;
}

static bool eat_prefix(struct cursor *c, struct str *type, int64_t *time)
{
    *type = string(c);
    struct str version = string(c);
    *time = time_of_epoch(number(c));
    return !c->bad && type->n && version.n && is_digit(version.p[0]) && *time;
}

static void read_line(struct reader *r, struct str line)
{
    static const struct {
        struct str type;
        bool (*read)(struct reader *r, struct cursor *c, int64_t time);
    } readers[] = {
#define TYPE(name) {name, sizeof(name) - 1}
        {TYPE("JOB_FINISH"), read_finish}, {TYPE("JOB_STATUS"), read_status},   {TYPE("JOB_NEW"), read_new},
        {TYPE("JOB_START"), read_start},   {TYPE("JOB_EXECUTE"), read_execute}, {TYPE("JOB_FINISH2"), read_finish2},
        {TYPE("JOB_SIGNAL"), read_signal}, {TYPE("JOB_REQUEUE"), read_requeue}, {TYPE("HOST_CTRL"), read_host_control},
    };
    struct str type;
    int64_t time;
    line = str_trim(line);
    if (!line.n || line.p[0] == '#')
        return;
    struct cursor c = {line.p, line.p + line.n, false};
    if (!eat_prefix(&c, &type, &time)) {
        if (line.p[0] == '"' || str_has(line, "\"\" ")) /* anything else is prose around the records */
            reader_damaged(r, "the record does not start with a type, a version and a time");
        return;
    }
    reader_heard(r, STR(""), time);
    for (size_t i = 0; i < ARRAY_LEN(readers); i++)
        if (str_eq(type, readers[i].type) && !readers[i].read(r, &c, time))
            reader_damaged(r, "the record is cut short, or its fields are out of place");
}

static void finish(struct reader *r)
{
    struct lsb *lsb = r->state;
    hosts_release(&lsb->hosts);
    buf_release(&lsb->name);
    buf_release(&lsb->workdir);
    buf_release(&lsb->stdout_path);
    buf_release(&lsb->stderr_path);
}

/* The record's type, or the empty view if the line is no record. */
static struct str type_of(struct str line)
{
    struct cursor c = {line.p, line.p + line.n, false};
    struct str type;
    int64_t time;
    if (!eat_prefix(&c, &type, &time) || time < 10000 * DAY || !str_has(type, "_"))
        return (struct str){0};
    for (size_t i = 0; i < type.n; i++)
        if (type.p[i] >= 'a' || (!is_alnum(type.p[i]) && type.p[i] != '_'))
            return (struct str){0};
    return type;
}

static bool recognises_accounting(struct str line, struct str rest)
{
    (void)rest;
    return str_listed(STR("JOB_FINISH,JOB_RESIZE,EVENT_ADRSV_FINISH"), type_of(line));
}

static bool recognises_events(struct str line, struct str rest)
{
    (void)rest;
    return type_of(line).n || str_starts(line, "#LSF_JOBID_INDEX_FILE"); /* its lists of ids pass as prose */
}

const struct format format_lsb_acct = {
    .name = "lsb.acct",
    .scheduler = SCHEDULER_LSF,
    .traits = FORMAT_APPENDS,
    .recognises = recognises_accounting,
    .state_size = sizeof(struct lsb),
    .line = read_line,
    .finish = finish,
};

const struct format format_lsb_events = {
    .name = "lsb.events",
    .scheduler = SCHEDULER_LSF,
    .traits = FORMAT_APPENDS,
    .recognises = recognises_events,
    .state_size = sizeof(struct lsb),
    .line = read_line,
    .finish = finish,
};
