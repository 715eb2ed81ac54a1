/* suggest.c - the commands of PBS and Torque that advice names. */
#include "core/suggestions.h"

#define OF_BOTH                                                                                                        \
    .status = "qstat -f {job}", .limits = "qstat -Qf{if partition} {partition}{end}",                                  \
    .node_status = "pbsnodes {node}", .submit = "qsub {script}", .interactive = "qsub -I", .cancel = "qdel {job}",     \
    .release = "qrls {job}", .directive = "#PBS", .memory_option = "-l mem", .time_option = "-l walltime",             \
    .more_time = "-l walltime={time_try}:00", .output_option = "-o", .requeue_option = "-r y",                         \
    .submit_dir = "$PBS_O_WORKDIR"

const struct suggestions pbs_suggestions = {
    OF_BOTH,
    .record = "qstat -xf {job}",
    .usage = "qstat -xf {job}",
    .drain = "pbsnodes -o -C {reason} {node}",
    .resume = "pbsnodes -r {node}",
    .free_stuck = "qdel -W force {job}",
    .more_memory = "{if lacks select}-l {end}mem={memory_try}B",
    .gpu_option = "-l select=1:ngpus=1",
    .cpu_count = "$NCPUS",
};

const struct suggestions torque_suggestions = {
    OF_BOTH,
    .record = "tracejob -n 7 {job}",
    .usage = "tracejob -n 7 {job}",
    .rerun = "qsub -t {tasks} {script}",
    .drain = "pbsnodes -o -N {reason} {node}",
    .resume = "pbsnodes -c {node}",
    .free_stuck = "qdel -p {job}",
    .more_memory = "-l mem={memory_try}B",
    .gpu_option = "-l nodes=1:gpus=1",
    .cpu_count = "$PBS_NUM_PPN",
};
