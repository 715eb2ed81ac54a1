/* live.c - the read-only commands that logq runs, and where the logs are. All listings are asked for as XML: the tables
 * cut names, and in the text of qstat -j a job's variables can imitate another job. */
#include "ingest/live/live.h"
#include "ingest/live/commands.h"
#include "ingest/settings_file.h"

#define NO_RECORD "not found|No such file or directory"
#define QUEUES .words = "qstat -xml -f -explain E -u *", .title = "qstat", .format = "sge-xml"

static const struct question questions[] = {
    {QUEUES, .lists_all_jobs = true},
    {.words = "qstat -xml -j *", .title = "qstat -j", .format = "sge-xml", .rest = 4 * MINUTE},
    {0},
};

/* qacct reads the whole accounting file, so it is asked only for a job that has left the queue. */
static const struct question of_job[] = {
    {.words = "qstat -xml -j {number}", .title = "qstat -j", .format = "sge-xml"},
    {.words = "qacct -j {number}",
     .title = "qacct",
     .format = "qacct",
     .nothing = NO_RECORD,
     .occasion = ASK_IF_NOT_FOUND},
    {QUEUES, .occasion = ASK_IF_NOT_ENDED},
    {0},
};

static const struct question of_user[] = {
    {.words = "qstat -xml -u {user}", .title = "qstat", .format = "sge-xml"},
    {.words = "qacct -o {user} -b {since:%Y%m%d%H%M} -j", .title = "qacct", .format = "qacct", .nothing = NO_RECORD},
    {0},
};

static bool list_logs(struct live *live, struct buf *patterns)
{
    struct buf common = {0}, bootstrap = {0};
    /* Only Debian's commands work without SGE_ROOT. */
    buf_printf(&common, "%s/%s/common", variable_or("SGE_ROOT", "/var/lib/gridengine"),
               variable_or("SGE_CELL", "default"));
    bool found = settings_file_read(&bootstrap, buf_text(&common), "bootstrap");
    struct str qmaster = settings_file_value(buf_str(&bootstrap), "qmaster_spool_dir");
    struct str execds = settings_file_value(buf_str(&live->greeting), "execd_spool_dir");
    if (found)
        buf_printf(patterns, "%s/{accounting,accounting.jsonl,reporting}\n", buf_text(&common));
    if (qmaster.n)
        buf_printf(patterns, "%.*s/messages\n", STR_ARG(qmaster));
    if (execds.n)
        buf_printf(patterns, "%.*s/*/messages\n", STR_ARG(execds));
    buf_release(&common);
    buf_release(&bootstrap);
    return found;
}

const struct live_commands gridengine_live = {
    .greeting = "qconf -sconf",
    .version = "qconf -help", /* PBS has a qstat too, so this must tell when neither server answers */
    .says = "[-sconf",
    .settings = WORD_LIST("LC_ALL=C", "SGE_SINGLE_LINE=1"),
    .questions = questions,
    .of_job = of_job,
    .of_user = of_user,
    .list_logs = list_logs,
};
