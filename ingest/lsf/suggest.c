/* suggest.c - the commands of LSF that advice names. */
#include "core/suggestions.h"

const struct suggestions lsf_suggestions = {
    .record = "bhist -l {job}",
    .status = "bjobs -l {job}",
    .drain = "badmin hclose -C '{reason}' {node}",
    .rerun = "bsub -J 'NAME[{tasks}]' < SCRIPT",
    .free_stuck = "`bkill -r {job}` removes the job without waiting for {node}.",
};
