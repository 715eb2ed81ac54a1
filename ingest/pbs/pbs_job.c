/* pbs_job.c - from a job's attributes to its fact. */
#include "core/split.h"
#include "core/text.h"
#include "ingest/pbs/pbs.h"

void pbs_room_release(struct pbs_room *room)
{
    hosts_release(&room->hosts);
    hosts_release(&room->required);
    buf_release(&room->dependency);
    buf_release(&room->script);
}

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

static int64_t count_of(struct str value)
{
    enum { MOST = 1 << 30 };
    int64_t count;
    return str_eat_number(&value, &count) && count <= MOST ? count : 0;
}

static void set_request(struct pbs_job *job, struct str name, struct str value)
{
    if (str_is(name, "walltime"))
        job->fact.time_limit = duration_seconds(value);
    else if (str_is(name, "cput"))
        job->cput_limit = duration_seconds(value);
    else if (str_is(name, "mem"))
        job->fact.memory_limit = size_kib(value, 1);
    else if (str_is(name, "ncpus") || str_is(name, "procs"))
        job->fact.cpus = count_of(value);
    else if (str_is(name, "ngpus"))
        job->fact.gpus = count_of(value);
    else if (str_is(name, "qos"))
        job->fact.qos = value;
    else if (str_is(name, "select") || str_is(name, "nodes"))
        job->request = value;
}

static void set_use(struct pbs_job *job, struct str name, struct str value)
{
    if (str_is(name, "walltime"))
        job->walltime = duration_seconds(value);
    else if (str_is(name, "cput"))
        job->cput = duration_seconds(value);
    else if (str_is(name, "mem"))
        job->fact.memory_used = size_kib(value, 1);
}

/* Flattened, so that each comparison is with a constant: accounting spends most of its time here. */
__attribute__((flatten)) void pbs_set(struct pbs_job *job, struct str key, struct str value)
{
    struct fact *fact = &job->fact;
    if (str_eat(&key, "Resource_List.")) {
        set_request(job, key, value);
    } else if (str_eat(&key, "resources_used.")) {
        set_use(job, key, value);
    } else if (str_is(key, "user")) { /* it comes first, and a job's name may imitate it */
        fact->user = fact->user.n ? fact->user : value;
    } else if (str_is(key, "jobname") || str_is(key, "Job_Name")) {
        fact->name = value;
    } else if (str_is(key, "queue")) {
        fact->partition = value;
    } else if (str_is(key, "account") || str_is(key, "Account_Name")) {
        fact->account = value;
    } else if (str_is(key, "ctime")) {
        fact->submit = time_of_epoch(str_number(value, 0));
    } else if (str_is(key, "start")) {
        fact->start = time_of_epoch(str_number(value, 0));
    } else if (str_is(key, "end")) {
        fact->end = time_of_epoch(str_number(value, 0));
    } else if (str_is(key, "exec_host")) {
        job->exec_host = value;
    } else if (str_is(key, "depend")) {
        job->depend = value;
    } else if (str_is(key, "Exit_status") || str_is(key, "exit_status")) {
        job->status = str_number(value, INT64_MIN);
        job->has_status = job->status != INT64_MIN;
    } else if (str_is(key, "exec_vnode") || str_is(key, "run_count") || str_is(key, "project")) {
        fact->scheduler = SCHEDULER_PBS;
    } else if (str_is(key, "owner") || str_is(key, "fault_tolerant")) {
        fact->scheduler = SCHEDULER_TORQUE;
    } else if (str_is(key, "Job_Owner")) {
        fact->user = str_cut(&value, '@');
    }
}

/* Moves `pairs` past a value in quotes, which may hold blanks. A quote that is never closed is part of the value. */
static struct str unquoted(struct str value, struct str *pairs)
{
    struct str rest = {value.p + 1, (size_t)(pairs->p + pairs->n - value.p) - 1};
    if (!memchr(rest.p, value.p[0], rest.n))
        return value;
    *pairs = rest;
    return str_cut(pairs, value.p[0]);
}

static bool is_quoted(struct str value)
{
    return value.n && (value.p[0] == '"' || value.p[0] == '\'');
}

/* Takes the pairs that one search for separators shows to be whole and unquoted, and gives the rest. */
__attribute__((flatten)) static struct str set_plain_pairs(struct pbs_job *job, struct str pairs)
{
    enum { MOST = 128 };
    uint32_t places[MOST + SPLIT_SLACK];
    size_t count = split_find(pairs, ' ', '=', places, MOST), from = 0, first = 0;
    for (size_t i = 0; i < count; i++) {
        if (pairs.p[places[i]] == '=')
            continue;
        if (i > first) {
            struct str value = {pairs.p + places[first] + 1, places[i] - places[first] - 1};
            if (is_quoted(value))
                break;
            pbs_set(job, (struct str){pairs.p + from, places[first] - from}, value);
        }
        from = places[i] + 1;
        first = i + 1;
    }
    return str_from(pairs, from);
}

void pbs_set_all(struct pbs_job *job, struct str pairs)
{
    while ((pairs = set_plain_pairs(job, pairs)).n) {
        struct str value = str_cut(&pairs, ' '), key = str_cut(&value, '=');
        pbs_set(job, key, is_quoted(value) ? unquoted(value, &pairs) : value);
    }
}

/* The processors of 3, 0-3,8 or 0*4. */
static int64_t slots_in(struct str text)
{
    int64_t count = 0, first, last;
    while (str_eat_number(&text, &first)) {
        if (str_eat(&text, "*"))
            return count_of(text);
        if (!str_eat(&text, "-") || !str_eat_number(&text, &last) || last < first || last - first > INT32_MAX)
            last = first;
        count += last - first + 1;
        str_eat(&text, ",");
    }
    return count;
}

/* n1/0+n1/1+n2/0-3, n1/0*8, or (n1[0]:ncpus=8)+(n2:ncpus=8). Gives the processors of the first two. */
static int64_t add_hosts(struct hosts *hosts, struct str text)
{
    int64_t cpus = 0;
    for (struct str previous = STR(""); text.n;) {
        struct str slot = str_cut(&text, '+');
        size_t length = 0;
        str_eat(&slot, "(");
        while (length < slot.n && slot.p[length] != '/' && slot.p[length] != ':' && slot.p[length] != '[' &&
               slot.p[length] != ')')
            length++;
        struct str host = str_head(slot, length), rest = str_from(slot, length);
        if (!str_eq(host, previous))
            hosts_add(hosts, host);
        previous = host;
        if (str_eat(&rest, "/"))
            cpus += slots_in(rest);
    }
    return cpus;
}

/* Torque's 2:ppn=8:gpus=1+n7:ppn=4, or PBS Pro's 2:ncpus=8+1:host=n7, which has its totals elsewhere. */
static void read_request(struct pbs_job *job, struct hosts *required)
{
    enum { MOST = 1 << 30 };
    struct fact *fact = &job->fact;
    int64_t cpus = 0, gpus = 0;
    hosts_clear(required);
    for (struct str request = job->request; request.n;) {
        struct str chunk = str_cut(&request, '+'), first = str_cut(&chunk, ':');
        int64_t count = MAX(count_of(first), 1), each = 1;
        if (first.n && is_alpha(first.p[0]) && !str_has(first, "="))
            hosts_add(required, first);
        for (struct str item = first; item.n; item = str_cut(&chunk, ':')) {
            if (str_eat(&item, "ppn="))
                each = count_of(item);
            else if (str_eat(&item, "gpus="))
                gpus = MIN(gpus + count * count_of(item), MOST);
            else if (str_eat(&item, "host=") || str_eat(&item, "vnode="))
                hosts_add(required, str_cut(&item, '['));
        }
        cpus = MIN(cpus + count * each, MOST);
    }
    if (!fact->cpus && fact->scheduler == SCHEDULER_TORQUE)
        fact->cpus = cpus;
    fact->gpus = fact->gpus ? fact->gpus : gpus;
    if (!job->exec_host.n)
        fact->required_nodes = buf_str(&required->list);
}

/* afterok:12.server@server:13.server,beforeok:14.server becomes afterok:12:13. */
static void add_dependency(struct buf *out, struct str depend)
{
    while (depend.n) {
        struct str item = str_cut(&depend, ','), type = str_cut(&item, ':');
        if (!str_starts(type, "after"))
            continue;
        if (str_ends(type, "array"))
            type.n -= strlen("array");
        if (out->n)
            buf_add_char(out, ',');
        buf_add(out, type);
        for (struct job_id id; item.n;) {
            struct str text = str_cut(&item, ':');
            if (job_id_parse(str_cut(&text, '@'), &id, NULL)) {
                buf_add_char(out, ':');
                job_id_format(out, id, STR(""));
            }
        }
    }
}

void pbs_emit(struct reader *r, struct pbs_job *job, struct pbs_room *room)
{
    struct fact *fact = &job->fact;
    int64_t latest = fact_latest(fact);
    fact->time = latest ? latest : fact->time;
    if (!fact->scheduler && (job->exec_host.n || job->has_status)) /* PBS Pro would have given exec_vnode */
        fact->scheduler = SCHEDULER_TORQUE;
    if (job->exec_host.n) {
        hosts_clear(&room->hosts);
        int64_t cpus = add_hosts(&room->hosts, job->exec_host);
        fact->cpus = MAX(fact->cpus, cpus);
        fact->nodes = buf_str(&room->hosts.list);
    }
    if (job->request.n &&
        (!job->exec_host.n || (fact->scheduler == SCHEDULER_TORQUE && str_has(job->request, "gpus="))))
        read_request(job, &room->required);
    if (job->depend.n) {
        room->dependency.n = 0;
        add_dependency(&room->dependency, job->depend);
        fact->dependency = buf_str(&room->dependency);
    }
    if (job->has_status)
        pbs_read_status(r, job);
    if (fact->flags & FACT_REQUEUED && fact->state != JOB_NODE_FAIL && fact->state != JOB_PREEMPTED)
        fact->state = JOB_PENDING;
    reader_emit(r, fact);
}
