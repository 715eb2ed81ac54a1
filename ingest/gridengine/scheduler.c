/* scheduler.c - Grid Engine, as the rest of logq sees it. */
#include "core/suggestions.h"
#include "ingest/live/commands.h"
#include "ingest/reader.h"

extern const struct format format_sge_accounting, format_sge_reporting, format_sge_messages, format_qacct,
    format_sge_qstat, format_sge_qstat_job, format_qhost, format_sge_xml, format_sge_qstat_summary;
extern const struct live_commands gridengine_live;
extern const struct output_rules gridengine_outputs;
extern const struct suggestions gridengine_suggestions;

static const struct source_info sources[] = {
    {"qmaster", LOG_OF_SCHEDULER, false},
    {"sge-reporting", LOG_OF_SCHEDULER, true},
    {"sge-accounting", LOG_OF_ACCOUNTING, true},
    {"execd", LOG_OF_NODE_DAEMON, false},
    {0},
};

const struct scheduler_info scheduler_gridengine = {
    .name = "Grid Engine",
    .key = "gridengine",
    .family = "Grid Engine",
    .words = "sge\\w*|uge|grid ?engine|qacct|qhost|qconf|qmod|qrsh|qmaster|execd|eqw",
    .lacks_timeout_state = true,
    .accounts = "sgeadmin,sge,ugeadmin",
    .programs = "qstat,qacct,qhost",
    .sources = sources,
    .formats = (const struct format *const[]){&format_sge_accounting, &format_sge_reporting, &format_sge_messages,
                                              &format_qacct, &format_sge_qstat, &format_sge_qstat_job, &format_qhost,
                                              &format_sge_xml, &format_sge_qstat_summary, NULL},
    .live = &gridengine_live,
    .outputs = &gridengine_outputs,
    .suggest = &gridengine_suggestions,
};
