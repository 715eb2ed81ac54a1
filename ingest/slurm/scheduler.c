/* scheduler.c - Slurm, as the rest of logq sees it. */
#include "core/suggestions.h"
#include "ingest/live/commands.h"
#include "ingest/slurm/slurm.h"
#include "ingest/slurm/topology.h"

extern const struct format format_slurm_log, format_jobcomp, format_scontrol, format_sacct, format_slurm_events,
    format_squeue, format_sinfo;
extern const struct live_commands slurm_live;
extern const struct output_rules slurm_outputs;
extern const struct suggestions slurm_suggestions;

static const struct source_info sources[] = {
    {"slurmctld", LOG_OF_SCHEDULER, true},
    {"slurmd", LOG_OF_NODE_DAEMON, true},
    {"sacct", LOG_OF_ACCOUNTING, true},
    {"jobcomp", LOG_OF_ACCOUNTING, true},
    {0},
};

const struct scheduler_info scheduler_slurm = {
    .name = "Slurm",
    .key = "slurm",
    .family = "Slurm",
    .words = "s(?:lurm\\w*|run|batch|acct|queue|alloc)",
    .accounts = "slurm",
    .programs = "slurmd,slurmctld,slurmdbd,sacct,squeue,sinfo,scontrol",
    .logs_vain_cancels = true,
    .has_cancel_state = true,
    .nodes_log_launches = true,
    .own_codes = (const struct own_code[]){{53, "job.output-unopened"}, {125, "job.out-of-memory"}, {0}},
    .read_syslog = slurm_read_syslog,
    .read_topology = topology_read,
    .sources = sources,
    .formats = (const struct format *const[]){&format_slurm_log, &format_jobcomp, &format_scontrol, &format_sacct,
                                              &format_slurm_events, &format_squeue, &format_sinfo, NULL},
    .live = &slurm_live,
    .outputs = &slurm_outputs,
    .suggest = &slurm_suggestions,
};
