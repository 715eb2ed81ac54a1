/* live.c - the read-only commands that logq runs, and where the daemons keep their logs. */
#include "ingest/live/commands.h"
#include "ingest/settings_file.h"

#define JOBS .format = "qstat-full"
#define ALL_JOBS JOBS, .words = "qstat -f -t", .title = "qstat", .lists_all_jobs = true
#define IDS .title = "qselect", .lists_ids = true
#define NODES .words = "pbsnodes -a", .title = "pbsnodes", .format = "pbsnodes", .nothing = "no node list"
#define NO_HISTORY "not configured to maintain job history"
#define NO_JOB "Unknown Job Id|Job has finished|illegally formed job identifier"

/* -x adds the finished jobs. -H would too, but it turns -f off. */
static const struct question pbs_questions[] = {
    {ALL_JOBS},
    {JOBS, .words = "qstat -x -f -t", .title = "qstat -x", .nothing = NO_HISTORY, .rest = HOUR},
    {NODES},
    {0},
};

static const struct question pbs_job[] = {
    {JOBS, .words = "qstat -x -f {job}", .title = "qstat -x", .nothing = NO_HISTORY "|" NO_JOB},
    {JOBS, .words = "qstat -f {job}", .title = "qstat", .nothing = NO_JOB, .occasion = ASK_IF_NOT_FOUND},
    {JOBS, .words = "qstat -x -f -t {number}[]", .title = "qstat -x", .nothing = NO_HISTORY "|" NO_JOB,
     .occasion = ASK_IF_NOT_FOUND},
    {NODES, .occasion = ASK_IF_NOT_ENDED},
    {0},
};

/* qstat's -u would turn -f off too, and only -f tells how a job ended. */
static const struct question pbs_user[] = {
    {IDS, .words = "qselect -x -u {user}", .nothing = NO_HISTORY},
    {JOBS, .words = "qstat -x -f -t {jobs}", .title = "qstat -x", .nothing = NO_JOB},
    {IDS, .words = "qselect -u {user}", .occasion = ASK_IF_NOT_FOUND},
    {JOBS, .words = "qstat -f -t {jobs}", .title = "qstat", .nothing = NO_JOB, .occasion = ASK_IF_NOT_FOUND},
    {0},
};

/* Torque lists finished jobs among the others, for as long as keep_completed says. */
static const struct question torque_questions[] = {{ALL_JOBS}, {NODES}, {0}};

static const struct question torque_job[] = {
    {JOBS, .words = "qstat -f {job}", .title = "qstat", .nothing = NO_JOB},
    {JOBS, .words = "qstat -f -t {number}[]", .title = "qstat", .nothing = NO_JOB, .occasion = ASK_IF_NOT_FOUND},
    {NODES, .occasion = ASK_IF_NOT_ENDED},
    {.words = "checkjob {number}",
     .title = "checkjob",
     .format = "checkjob",
     .nothing = "checkjob' failed|cannot locate job|cannot be run",
     .occasion = ASK_IF_WAITING},
    {0},
};

static const struct question torque_user[] = {
    {IDS, .words = "qselect -u {user}"},
    {JOBS, .words = "qstat -f -t {jobs}", .title = "qstat", .nothing = NO_JOB},
    {0},
};

/* Each folder has a file a day, named by its date. */
static void add_daily_logs(struct buf *patterns, struct str home, const char *folders)
{
    for (struct str rest = str_of(folders); rest.n;) {
        struct str folder = str_word(&rest);
        buf_printf(patterns, "%.*s/%.*s/[0-9]*\n", STR_ARG(home), STR_ARG(folder));
    }
}

/* The environment overrides pbs.conf, as it does for the daemons. */
static struct str pbs_setting(struct str conf, const char *name)
{
    struct str value = str_of(getenv(name));
    return value.n ? value : settings_file_value(conf, name);
}

static bool list_pbs_logs(struct live *live, struct buf *patterns)
{
    (void)live;
    struct buf conf = {0};
    settings_file_read(&conf, "", variable_or("PBS_CONF_FILE", "/etc/pbs.conf"));
    struct str home = pbs_setting(buf_str(&conf), "PBS_HOME"), mom_home = pbs_setting(buf_str(&conf), "PBS_MOM_HOME");
    if (home.n) {
        add_daily_logs(patterns, home, "server_priv/accounting server_logs sched_logs comm_logs");
        add_daily_logs(patterns, mom_home.n ? mom_home : home, "mom_logs");
    }
    buf_release(&conf);
    return home.n;
}

/* These folders are chosen when the programs are built, so the usual ones are tried unless a variable names one. */
static bool list_torque_logs(struct live *live, struct buf *patterns)
{
    (void)live;
    for (struct str rest = str_of(variable_or("PBS_HOME", "/var/spool/torque:/var/lib/torque")); rest.n;)
        add_daily_logs(patterns, str_cut(&rest, ':'), "server_priv/accounting server_logs sched_logs mom_logs");
    for (struct str rest = str_of(variable_or("MAUIHOMEDIR", "/var/spool/maui:/usr/local/maui")); rest.n;) {
        struct str home = str_cut(&rest, ':');
        buf_printf(patterns, "%.*s/log/maui.log\n", STR_ARG(home));
    }
    buf_printf(patterns, "%.*s/log/moab.log\n", STR_ARG(str_of(variable_or("MOABHOMEDIR", "/opt/moab"))));
    return true;
}

const struct live_commands pbs_live = {
    .greeting = "qstat -B",
    .version = "qstat --version",
    .says = "pbs_version",
    .settings = WORD_LIST("LC_ALL=C"),
    .questions = pbs_questions,
    .of_job = pbs_job,
    .of_user = pbs_user,
    .list_logs = list_pbs_logs,
};

const struct live_commands torque_live = {
    .greeting = "qstat -B",
    .settings = WORD_LIST("LC_ALL=C"),
    .questions = torque_questions,
    .of_job = torque_job,
    .of_user = torque_user,
    .list_logs = list_torque_logs,
};
