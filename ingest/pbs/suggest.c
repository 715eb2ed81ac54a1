/* suggest.c - the commands of PBS and Torque that advice names. */
#include "core/suggestions.h"

const struct suggestions pbs_suggestions = {
    .record = "qstat -xf {job}",
    .status = "qstat -f {job}",
    .drain = "pbsnodes -o -C '{reason}' {node}",
    .free_stuck = "`qdel -W force {job}`, as an operator, removes the job without waiting for {node}.",
};

const struct suggestions torque_suggestions = {
    .record = "tracejob -n 7 {job}",
    .status = "qstat -f {job}",
    .drain = "pbsnodes -o -N '{reason}' {node}",
    .rerun = "qsub -t {tasks} SCRIPT",
    .free_stuck = "`qdel -p {job}`, as an operator, purges the job without waiting for {node}.",
};
