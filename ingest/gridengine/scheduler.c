/* scheduler.c - Grid Engine, as the rest of logq sees it. */
#include "core/suggestions.h"
#include "ingest/live/commands.h"
#include "ingest/reader.h"

extern const struct suggestions gridengine_suggestions;

static const struct source_info sources[] = {
    {0},
};

const struct scheduler_info scheduler_gridengine = {
    .name = "Grid Engine",
    .key = "gridengine",
    .family = "Grid Engine",
    .words = "sge\\w*|uge|grid ?engine|qacct|qhost|qconf|qmod|qrsh|qmaster|execd|eqw",
    .lacks_timeout_state = true,
    .sources = sources,
    .formats = (const struct format *const[]){NULL},
    .suggest = &gridengine_suggestions,
};
