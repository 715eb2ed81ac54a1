#include "ingest/slurm/waiting.h"

#include <fnmatch.h>

#include "ingest/live/reply.h"

/* By the words in a reason such as QOSMaxCpuPerUserLimit. The first that fits counts. */
static const struct resource {
    const char *pattern;
    enum limit_unit unit;
    const char *tres; /* its name in a list of trackable resources */
    int64_t scale;
} resources[] = {
    {"*Grp[Cc][Pp][Uu]Minutes*", LIMIT_CPU_MINUTES, "cpu", 1},
    {"*GrpGRESMinutes*", LIMIT_GPU_MINUTES, "gres/gpu", 1},
    {"*GrpBillingMinutes*", LIMIT_BILLING_MINUTES, "billing", 1},
    {"*Minutes*", LIMIT_NONE, NULL, 0},
    {"*Submit*", LIMIT_NONE, NULL, 0},
    {"*PerNode*", LIMIT_NONE, NULL, 0},
    {"*Min[A-Z]*", LIMIT_NONE, NULL, 0},
    {"*MaxWall*", LIMIT_TIME, NULL, 60},
    {"*Jobs*", LIMIT_JOBS, NULL, 1},
    {"*Cpu*", LIMIT_CPUS, "cpu", 1},
    {"*GRES*", LIMIT_GPUS, "gres/gpu", 1},
    {"*Mem*", LIMIT_MEMORY, "mem", 1024},
    {"*Node*", LIMIT_NODES, "node", 1},
};

static const struct resource *resource_of(struct str reason)
{
    for (size_t i = 0; i < ARRAY_LEN(resources); i++)
        if (fnmatch(resources[i].pattern, reason.p, 0) == 0)
            return resources[i].unit ? &resources[i] : NULL;
    return NULL;
}

static enum limit_scope scope_of(struct str reason)
{
    if (str_has(reason, "Grp"))
        return LIMIT_ALL_JOBS;
    if (str_has(reason, "PerAccount"))
        return LIMIT_EACH_ACCOUNT;
    return str_has(reason, "PerJob") ? LIMIT_EACH_JOB : LIMIT_EACH_USER;
}

static const char *key_of(const struct resource *resource, enum limit_scope scope, bool of_qos)
{
    static const char *const of_tres[] = {[LIMIT_EACH_JOB] = "MaxTRESPJ=",
                                          [LIMIT_EACH_USER] = "MaxTRESPU=",
                                          [LIMIT_EACH_ACCOUNT] = "MaxTRESPA=",
                                          [LIMIT_ALL_JOBS] = "GrpTRES="};
    if (resource->unit >= LIMIT_CPU_MINUTES)
        return "GrpTRESMins=";
    if (resource->unit == LIMIT_TIME)
        return "MaxWallPJ=";
    if (resource->unit != LIMIT_JOBS)
        return of_tres[scope];
    if (scope == LIMIT_EACH_USER)
        return of_qos ? "MaxJobsPU=" : "MaxJobs=";
    return scope == LIMIT_EACH_ACCOUNT ? "MaxJobsPA=" : "GrpJobs=";
}

static struct str value_of(struct str record, const char *key)
{
    for (struct str word; (word = str_word(&record)).n;)
        if (str_eat(&word, key))
            return word;
    return STR("");
}

/* Reads 8, or 8(5) where 5 are in use, alone or from cpu=8(5),mem=N(100). N is no limit. */
static bool read_limit(struct str record, const char *key, const struct resource *resource, struct job_limit *limit)
{
    struct str value = value_of(record, key);
    while (resource->tres && value.n && !str_is(str_cut(&value, '='), resource->tres))
        str_cut(&value, ',');
    int64_t allowed, in_use = 0;
    if (!str_eat_number(&value, &allowed) || (str_eat(&value, "(") && !str_eat_number(&value, &in_use)) ||
        MAX(allowed, in_use) > INT64_MAX / resource->scale)
        return false;
    limit->unit = resource->unit;
    limit->allowed = allowed * resource->scale;
    limit->in_use = in_use * resource->scale;
    return true;
}

/* A name goes into a command only if it is one plain word. */
static bool is_plain(struct str name)
{
    for (size_t i = 0; i < name.n; i++)
        if (!is_alnum(name.p[i]) && (i == 0 || !strchr("._-@", name.p[i])))
            return false;
    return name.n > 0;
}

/* The reply, in the arena; empty if there is none. */
static __attribute__((format(printf, 3, 4))) struct str show(const struct live *live, struct arena *arena,
                                                             const char *format, ...)
{
    struct buf words = {0}, reply = {0};
    struct error ignored;
    va_list args;
    va_start(args, format);
    buf_add(&words, STR("scontrol --oneliner show "));
    buf_vprintf(&words, format, args);
    va_end(args);
    live_run(live, buf_text(&words), &reply, &ignored);
    struct str text = str_copy(arena, buf_str(&reply));
    buf_release(&words);
    buf_release(&reply);
    return text;
}

/* What stands between the braces of 2001={...}, ana(2001)={...} or geo={...}, after the heading. */
static struct str part_of(struct str record, const char *heading, struct str name, int64_t uid)
{
    if (!str_seek(&record, heading))
        return STR("");
    while (record.n) {
        struct str part = str_cut(&record, '}');
        struct str label = str_trim(str_cut(&part, '='));
        label = str_cut(&label, '(');
        if ((str_eq(label, name) || (uid >= 0 && str_number(label, -1) == uid)) && str_eat(&part, "{"))
            return part;
    }
    return STR("");
}

static void find_in_qos(const struct live *live, const struct waiting_job *job, struct str qos, struct arena *arena,
                        struct job_limit *limit)
{
    const struct resource *resource = resource_of(job->reason);
    if (!resource || !is_plain(qos))
        return;
    struct job_limit found = {.scope = scope_of(job->reason), .holder = "QOS", .name = qos};
    struct str record = show(live, arena, "assoc_mgr flags=qos qos=%.*s", STR_ARG(qos));
    if (found.scope == LIMIT_EACH_USER)
        record = part_of(record, "User Limits=", job->user, job->uid);
    else if (found.scope == LIMIT_EACH_ACCOUNT)
        record = part_of(record, "Account Limits=", job->account, -1);
    if (read_limit(record, key_of(resource, found.scope, true), resource, &found))
        *limit = found;
}

/* Of the account's limit and the user's within it, takes the one with less room. */
static void find_in_account(const struct live *live, const struct waiting_job *job, struct arena *arena,
                            struct job_limit *limit)
{
    const struct resource *resource = resource_of(job->reason);
    if (!resource || !is_plain(job->account) || !is_plain(job->user))
        return;
    enum limit_scope scope = scope_of(job->reason);
    struct str records = show(live, arena, "assoc_mgr flags=assoc users=%s accounts=%s", job->user.p, job->account.p);
    while (records.n) {
        struct str record = str_line(&records), partition = value_of(record, "Partition=");
        bool of_user = value_of(record, "UserName=").n > 0;
        struct job_limit found = {.scope = scope, .holder = "account", .name = job->account};
        if (of_user && scope == LIMIT_ALL_JOBS)
            found.scope = LIMIT_EACH_USER;
        bool applies = str_eq(value_of(record, "Account="), job->account) && (of_user || scope == LIMIT_ALL_JOBS) &&
                       (!partition.n || str_eq(partition, job->partition));
        if (applies && read_limit(record, key_of(resource, scope, false), resource, &found) &&
            (!limit->unit || found.allowed - found.in_use < limit->allowed - limit->in_use))
            *limit = found;
    }
}

static void find_in_partition(const struct waiting_job *job, struct str record, struct job_limit *limit)
{
    bool of_time = str_is(job->reason, "PartitionTimeLimit");
    int64_t allowed =
        of_time ? duration_seconds(value_of(record, "MaxTime=")) : str_number(value_of(record, "MaxNodes="), 0);
    if (!of_time && !allowed && str_is(job->reason, "PartitionNodeLimit"))
        allowed = str_number(value_of(record, "TotalNodes="), 0);
    if (allowed > 0 && (of_time || str_is(job->reason, "PartitionNodeLimit")))
        *limit = (struct job_limit){.unit = of_time ? LIMIT_TIME : LIMIT_NODES,
                                    .holder = "partition",
                                    .name = job->partition,
                                    .allowed = allowed};
}

void slurm_explain_wait(const struct live *live, const struct waiting_job *job, struct arena *arena,
                        struct wait_causes *causes)
{
    struct str partition = is_plain(job->partition) ? show(live, arena, "partition %s", job->partition.p) : STR("");
    causes->nodes = value_of(partition, "Nodes=");
    if (str_starts(job->reason, "Partition")) {
        find_in_partition(job, partition, &causes->limit);
    } else if (str_starts(job->reason, "Assoc")) {
        find_in_account(live, job, arena, &causes->limit);
    } else if (str_starts(job->reason, "QOS") || str_starts(job->reason, "Max")) {
        find_in_qos(live, job, value_of(partition, "QoS="), arena, &causes->limit); /* it overrides the job's */
        if (!causes->limit.unit)
            find_in_qos(live, job, job->qos, arena, &causes->limit);
    }
}
