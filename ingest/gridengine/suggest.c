/* suggest.c - the commands of Grid Engine that advice names. */
#include "core/suggestions.h"

const struct suggestions gridengine_suggestions = {
    .record = "qacct -j {job}",
    .status = "qstat -j {job}",
    .drain = "qmod -d '*@{node}'",
    .free_stuck = "`qdel -f {job}`, as an operator, removes the job without waiting for {node}.",
};
