/* live.c - the read-only commands that logq runs. */
#include "ingest/live/commands.h"
#include "ingest/slurm/nonce.h"

/* What a user may choose can hold the delimiter, so it comes last; the name, which most often does, at the very end. */
static const struct question slurm[] = {
    {.words = "sacct --allusers --duplicates --parsable2 --starttime={since} --endtime={until} --format={columns}",
     .title = "sacct",
     .format = "sacct",
     .sift = sift_rows,
     .columns = "JobID,JobIDRaw,State,ExitCode,User,UID,Partition,Submit,Start,End,Timelimit,NodeList,ReqMem,"
                "MaxRSS,JobName",
     .newer_columns = "AllocTRES,Restarts,Account,WorkDir,StdOut,StdErr",
     .column_list = "sacct --helpformat",
     .needs_accounting = true,
     .nothing = "accounting storage is disabled"},
    {.words = "scontrol --all show job", .title = "scontrol show job", .format = "scontrol", .sift = sift_jobs},
    {.words = "scontrol --all show node", .title = "scontrol show node", .format = "scontrol"},
    {.words = "squeue --all --format=%i|%T|%r|%N|%u|%P|%V|%S|%j",
     .title = "squeue",
     .format = "squeue",
     .sift = sift_rows},
    {.words =
         "sacctmgr --parsable2 show event Start={since} End={until} Format=NodeName,TimeStart,TimeEnd,State,Reason",
     .title = "sacctmgr show event",
     .format = "sacctmgr",
     .needs_accounting = true,
     .nothing = "not running a supported accounting_storage"},
    {0},
};

const struct live_commands slurm_live = {
    .greeting = "scontrol show config",
    /* We ask in UTC, where no hour comes twice. Replies are in seconds, as sacct cuts a zone's offset off. */
    .settings = WORD_LIST("LC_ALL=C", "TZ=UTC0", "SLURM_TIME_FORMAT=%s{mark}", "SLURM_BITSTR_LEN=0"),
    .cleared =
        WORD_LIST("SACCT_", "SACCTMGR_", "SQUEUE_", "SCONTROL_", "SLURM_CLUSTERS=", "SLURM_JSON=", "SLURM_YAML="),
    .questions = slurm,
};
