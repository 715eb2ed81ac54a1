/* scheduler.c - PBS and Torque, as the rest of logq sees them. */
#include "core/suggestions.h"
#include "ingest/live/commands.h"
#include "ingest/pbs/pbs.h"

extern const struct format format_pbs_acct, format_pbs_log, format_maui_log, format_qstat_full, format_qstat,
    format_tracejob, format_checkjob, format_pbsnodes, format_pbs_json, format_torque_xml, format_maui_tables,
    format_maui_trace;
extern const struct live_commands pbs_live;
extern const struct output_rules pbs_outputs, torque_outputs;
extern const struct suggestions pbs_suggestions;

static const struct source_info sources[] = {
    {"pbs_server", LOG_OF_SCHEDULER, true}, {"pbs-acct", LOG_OF_ACCOUNTING, true},
    {"pbs_mom", LOG_OF_NODE_DAEMON, true},  {"pbs_sched", LOG_OF_SCHEDULER_AID, true},
    {"maui", LOG_OF_SCHEDULER_AID, true},   {0},
};

const struct scheduler_info scheduler_pbs = {
    .name = "PBS",
    .key = "pbs",
    .family = "PBS",
    .words = "(?:open)?pbs\\w*|qsub|qstat|qdel|tracejob",
    .lacks_timeout_state = true,
    .sources = sources,
    .formats = (const struct format *const[]){&format_pbs_acct, &format_pbs_log, &format_maui_log, &format_qstat_full,
                                              &format_qstat, &format_tracejob, &format_checkjob, &format_pbsnodes,
                                              &format_pbs_json, &format_torque_xml, &format_maui_tables,
                                              &format_maui_trace, NULL},
    .accounts = "pbsadmin,pbsdata",
    .programs = "qstat,pbsnodes,tracejob",
    .live = &pbs_live,
    .outputs = &pbs_outputs,
    .read_syslog = pbs_syslog,
    .suggest = &pbs_suggestions,
};

extern const struct live_commands torque_live;
extern const struct suggestions torque_suggestions;

const struct scheduler_info scheduler_torque = {
    .name = "Torque",
    .key = "torque",
    .family = "PBS",
    .words = "torque|maui|moab|checkjob|trqauthd|mom",
    .lacks_timeout_state = true,
    .sources = sources,
    .formats = (const struct format *const[]){NULL},
    .accounts = "maui,moab",
    .programs = "qstat,pbsnodes,tracejob,checkjob,showq",
    .live = &torque_live,
    .outputs = &torque_outputs,
    .unnamed_prologue = "pbs.prologue",
    .unnamed_epilogue = "pbs.epilogue",
    .suggest = &torque_suggestions,
};
