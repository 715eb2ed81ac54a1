/* suggest.c - the commands of Grid Engine that advice names. */
#include "core/suggestions.h"

const struct suggestions gridengine_suggestions = {
    .record = "qacct -j {number}{if task} -t {task}{end}",
    .usage = "qacct -j {number}{if task} -t {task}{end}",
    .status = "qstat -j {number}",
    .limits = "qconf -sq {partition}",
    .node_status = "qstat -f -explain aAcE -q '*@{node}'",
    .submit = "qsub {script}",
    .interactive = "qrsh",
    .cancel = "qdel {number}{if task} -t {task}{end}",
    .release = "qrls {number}",
    .drain = "qmod -d '*@{node}'",
    .resume = "qmod -e '*@{node}'",
    .free_stuck = "qdel -f {number}{if task} -t {task}{end}",
    .directive = "#$",
    .memory_option = "-l h_vmem",
    .more_memory = "-l h_vmem={cpu_memory_try}",
    .time_option = "-l h_rt",
    .more_time = "-l h_rt={time_try}:00",
    .output_option = "-o",
    .requeue_option = "-r y",
    .exclude = "-l 'h=!{node}'",
    .submit_dir = "$SGE_O_WORKDIR",
    .cpu_count = "$NSLOTS",
};
