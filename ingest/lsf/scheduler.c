/* scheduler.c - LSF, as the rest of logq sees it. */
#include "core/suggestions.h"
#include "ingest/live/commands.h"
#include "ingest/reader.h"

extern const struct format format_lsb_acct, format_lsb_events, format_lsf_log, format_bjobs_long, format_bjobs,
    format_bhosts, format_bhist_summary, format_lsf_cluster_view;
extern const struct live_commands lsf_live;
extern const struct output_rules lsf_outputs;
extern const struct suggestions lsf_suggestions;

static const struct source_info sources[] = {
    {"lsb.events", LOG_OF_SCHEDULER, true},
    {"mbatchd", LOG_OF_SCHEDULER, false},
    {"lsb.acct", LOG_OF_ACCOUNTING, true},
    {"sbatchd", LOG_OF_NODE_DAEMON, false},
    {"lim", LOG_OF_NODE_DAEMON, false},
    {"res", LOG_OF_NODE_DAEMON, false},
    {0},
};

const struct scheduler_info scheduler_lsf = {
    .name = "LSF",
    .key = "lsf",
    .family = "LSF",
    .words = "lsf|bsub|bjobs|lsb_\\w+",
    .accounts = "lsfadmin,openlava,volclava",
    .programs = "bjobs,bhist,bacct,bhosts",
    .sources = sources,
    .formats = (const struct format *const[]){&format_lsb_acct, &format_lsb_events, &format_lsf_log, &format_bjobs_long,
                                              &format_bjobs, &format_bhosts, &format_bhist_summary,
                                              &format_lsf_cluster_view, NULL},
    .live = &lsf_live,
    .outputs = &lsf_outputs,
    .suggest = &lsf_suggestions,
};
