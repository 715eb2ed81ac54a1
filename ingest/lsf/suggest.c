/* suggest.c - the commands of LSF that advice names. */
#include "core/suggestions.h"

const struct suggestions lsf_suggestions = {
    .record = "bhist -l {job}",
    .usage = "bacct -l {job}",
    .status = "bjobs -l {job}",
    .limits = "bqueues -l{if partition} {partition}{end}",
    .node_status = "bhosts -l {node}",
    .submit = "bsub < {script}",
    .rerun = "bsub -J '{name}[{tasks}]' < {script}",
    .interactive = "bsub -Is bash",
    .cancel = "bkill {job}",
    .release = "bresume {job}",
    .drain = "badmin hclose -C {reason} {node}",
    .resume = "badmin hopen {node}",
    .free_stuck = "bkill -r {job}",
    .directive = "#BSUB",
    .memory_option = "-M",
    .more_memory = "-M {memory_try}B",
    .time_option = "-W",
    .more_time = "-W {time_try}",
    .gpu_option = "-gpu num=1",
    .output_option = "-o",
    .requeue_option = "-r",
    .exclude = "-R 'select[hname!={node}]'",
    .submit_dir = "$LS_SUBCWD",
    .cpu_count = "$LSB_DJOB_NUMPROC",
};
