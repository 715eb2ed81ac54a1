/* live.c - the read-only commands that logq runs, and what `scontrol show config` says of the logs. */
#include "ingest/live/notes.h"
#include "ingest/slurm/sift.h"
#include "ingest/slurm/waiting.h"

/* With a NULL `p` if the key is not there; empty if it is not set. */
static struct str setting(const struct live *live, const char *key)
{
    for (struct str config = buf_str(&live->greeting); config.n;) {
        struct str value = str_line(&config);
        if (str_is(str_trim(str_cut(&value, '=')), key))
            return str_is(str_trim(value), "(null)") ? STR("") : str_trim(value);
    }
    return (struct str){0};
}

static bool lacks_accounting(const struct live *live)
{
    struct str type = setting(live, "AccountingStorageType");
    return type.p && !str_has(type, "slurmdbd");
}

static bool has_accounting(struct live *live)
{
    if (lacks_accounting(live))
        live_remark(live, "this cluster has no slurmdbd, so sacct and sacctmgr are not asked");
    return !lacks_accounting(live);
}

/* Appends a line with the path as a shell pattern, in which %n and %h stand for any node. */
static void add_pattern(struct buf *patterns, struct str path)
{
    if (!str_starts(path, "/"))
        return;
    while (path.n) {
        if (str_eat(&path, "%n") || str_eat(&path, "%h")) {
            buf_add_char(patterns, '*');
            continue;
        }
        if (strchr("*?[{\\", path.p[0]))
            buf_add_char(patterns, '\\');
        buf_add_char(patterns, path.p[0]);
        path = str_from(path, 1);
    }
    buf_add_char(patterns, '\n');
}

static bool list_logs(struct live *live, struct buf *patterns)
{
    struct str controller = setting(live, "SlurmctldLogFile");
    if (!controller.p)
        return false;
    if (!controller.n)
        live_remark(live, "slurmctld has no log file; list the syslog files that it writes to under `sources`");
    add_pattern(patterns, controller);
    add_pattern(patterns, setting(live, "SlurmdLogFile"));
    /* A job's name can add records to this file, so it is read only where sacct cannot tell the same. */
    if (lacks_accounting(live) && str_has(setting(live, "JobCompType"), "filetxt"))
        add_pattern(patterns, setting(live, "JobCompLoc"));
    return true;
}

/* What a user may choose can hold the delimiter, so it comes last; the name, which most often does, at the very end. */
#define SACCT(options, more)                                                                                           \
    .words = "sacct --local --duplicates --parsable2 " options " --format={columns}", .title = "sacct",                \
    .format = "sacct", .sift = sift_rows, .applies = has_accounting, .column_list = "sacct --helpformat",              \
    .columns = "JobID,JobIDRaw,SLUID?,State,ExitCode,User,UID,Partition,Submit,Start,End,Timelimit,NodeList,ReqMem,"   \
               "MaxRSS,AllocCPUS?,Restarts?," more "Account?,WorkDir?,StdOut?,StdErr?,JobName",                        \
    .nothing = "accounting storage is disabled", .too_long = "Too wide of a date range"
/* For these, sacct asks the database twice more, which triples the time that it takes for one job. */
#define SLOW_COLUMNS "ReqTRES?,AllocTRES?,QOS?,"
#define SHOW_JOB(job)                                                                                                  \
    .words = "scontrol --local --all show job " job, .title = "scontrol show job", .format = "scontrol",               \
    .sift = sift_jobs, .nothing = "Invalid job id specified|No jobs in the system"
#define SHOW_NODE .words = "scontrol --local --all show node", .title = "scontrol show node", .format = "scontrol"
#define SQUEUE(options)                                                                                                \
    .words = "squeue --local --all " options " --format=%i|%T|%r|%N|%u|%P|%C|%V|%S|%e|%q|%j", .title = "squeue",       \
    .format = "squeue", .sift = sift_rows

static const struct question questions[] = {
    {SACCT("--allusers --starttime={since} --endtime={until}", SLOW_COLUMNS)},
    {SHOW_JOB("")},
    {SHOW_NODE},
    {SQUEUE(""), .lists_all_jobs = true},
    {.words =
         "sacctmgr --parsable2 show event Start={since} End={until} Format=NodeName,TimeStart,TimeEnd,State,Reason",
     .title = "sacctmgr show event",
     .format = "sacctmgr",
     .lists_outages = true,
     .applies = has_accounting,
     .nothing = "not running a supported accounting_storage"},
    {0},
};

/* The controller knows a job until MinJobAge after its end; the database learns of the end seconds later. */
static const struct question of_job[] = {
    {SHOW_JOB("{job}")},
    {SACCT("--jobs={job}", ""), .occasion = ASK_IF_RAN},
    {SACCT("--jobs={job}", SLOW_COLUMNS), .occasion = ASK_IF_NOT_FOUND},
    {SHOW_NODE, .occasion = ASK_IF_WAITING},
    {0},
};

static const struct question of_user[] = {
    {SQUEUE("--states=all --user={user}")},
    {SACCT("--allocations --user={user} --starttime={since}", "")},
    {0},
};

const struct live_commands slurm_live = {
    .greeting = "scontrol show config",
    /* We ask in UTC, where no hour comes twice. Replies are in seconds, as sacct cuts a zone's offset off. */
    .settings = WORD_LIST("LC_ALL=C", "TZ=UTC0", "SLURM_TIME_FORMAT=%s{mark}", "SLURM_BITSTR_LEN=0"),
    .cleared =
        WORD_LIST("SACCT_", "SACCTMGR_", "SQUEUE_", "SCONTROL_", "SLURM_CLUSTERS=", "SLURM_JSON=", "SLURM_YAML="),
    .questions = questions,
    .of_job = of_job,
    .of_user = of_user,
    .list_logs = list_logs,
    .explain_wait = slurm_explain_wait,
};
