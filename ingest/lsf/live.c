/* live.c - the read-only commands that logq runs, and where the logs are. */
#include "ingest/live/live.h"
#include "ingest/live/commands.h"
#include "ingest/settings_file.h"

/* "No job found", "No matching job found", "Job <12> is not found". */
#define NO_JOB "job found|is not found"
#define HOSTS .words = "bhosts -l", .title = "bhosts", .format = "bhosts"

static const struct question questions[] = {
    {.words = "bjobs -u all -a -l",
     .title = "bjobs",
     .format = "bjobs-long",
     .nothing = NO_JOB,
     .lists_all_jobs = true},
    {HOSTS},
    {0},
};

/* mbatchd forgets a job about an hour after its end. bhist then has to read the logs of events. */
static const struct question of_job[] = {
    {.words = "bjobs -l {job}", .title = "bjobs", .format = "bjobs-long", .nothing = NO_JOB},
    {.words = "bhist -n 0 -l {job}",
     .title = "bhist",
     .format = "bjobs-long",
     .nothing = NO_JOB,
     .occasion = ASK_IF_NOT_FOUND},
    {HOSTS, .occasion = ASK_IF_WAITING},
    {0},
};

static const struct question of_user[] = {
    {.words = "bjobs -u {user} -a -l", .title = "bjobs", .format = "bjobs-long", .nothing = NO_JOB},
    {.words = "bhist -u {user} -e -l", .title = "bhist", .format = "bjobs-long", .nothing = NO_JOB},
    {0},
};

static bool list_logs(struct live *live, struct buf *patterns)
{
    struct buf conf = {0};
    settings_file_read(&conf, variable_or("LSF_ENVDIR", "/etc"), "lsf.conf");
    struct str shared = settings_file_value(buf_str(&conf), "LSB_SHAREDIR");
    struct str logs = settings_file_value(buf_str(&conf), "LSF_LOGDIR");
    struct str cluster = str_word_after(buf_str(&live->greeting), "My cluster name is ");
    /* OpenLava has no folder for the cluster. */
    if (shared.n)
        buf_printf(patterns, "%.*s/{%.*s/,}logdir/lsb.{acct,events}\n", STR_ARG(shared),
                   STR_ARG(cluster.n ? cluster : STR("*")));
    if (logs.n)
        buf_printf(patterns, "%.*s/{mbatchd,mbschd,sbatchd,lim,res}.log.*\n", STR_ARG(logs));
    buf_release(&conf);
    return patterns->n > 0;
}

const struct live_commands lsf_live = {
    .greeting = "lsid",
    .settings = WORD_LIST("LC_ALL=C"),
    .cleared = WORD_LIST("LSB_BJOBS_", "LSB_BHOSTS_", "LSB_BHIST_", "LSB_SHORT_HOSTLIST="),
    .questions = questions,
    .of_job = of_job,
    .of_user = of_user,
    .list_logs = list_logs,
};
