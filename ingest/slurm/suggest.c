/* suggest.c - the commands of Slurm that advice names. */
#include "core/suggestions.h"

const struct suggestions slurm_suggestions = {
    .record = "sacct -j {job} -o JobID,State%20,ExitCode,Elapsed,NodeList",
    .usage = "sacct -j {job} -o JobID,State,Elapsed,Timelimit,MaxRSS,ReqMem",
    .status = "scontrol show job {job}",
    .limits = "sinfo -o '%P %l %D %c %m %G'",
    .node_status = "scontrol show node {node}",
    .submit = "sbatch {script}",
    .rerun = "sbatch --array={tasks} {script}",
    .interactive = "srun --pty bash",
    .cancel = "scancel {job}",
    .release = "scontrol release {job}",
    .drain = "scontrol update NodeName={node} State=DRAIN Reason={reason}",
    .resume = "scontrol update NodeName={node} State=RESUME",
    .free_stuck = "scontrol update NodeName={node} State=DOWN Reason=stuck",
    .directive = "#SBATCH",
    .memory_option = "{if uses --mem-per-cpu}--mem-per-cpu{else}--mem{end}",
    .more_memory = "{if uses --mem-per-cpu}--mem-per-cpu={cpu_memory_try}{else}--mem={memory_try}{end}",
    .time_option = "--time",
    .more_time = "--time={time_try}:00",
    .gpu_option = "--gres=gpu:1",
    .output_option = "--output",
    .requeue_option = "--requeue",
    .exclude = "--exclude={node}",
    .submit_dir = "$SLURM_SUBMIT_DIR",
    .cpu_count = "$SLURM_CPUS_PER_TASK",
};
