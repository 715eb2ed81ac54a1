/* suggest.c - the commands of Slurm that advice names. */
#include "core/suggestions.h"

const struct suggestions slurm_suggestions = {
    .record = "sacct -j {job} -o JobID,State,ExitCode,MaxRSS,NodeList",
    .status = "squeue -j {job}",
    .drain = "scontrol update NodeName={node} State=DRAIN Reason='{reason}'",
    .rerun = "sbatch --array={tasks} SCRIPT",
    .free_stuck = "`scontrol update NodeName={node} State=DOWN Reason=stuck` ends or requeues its jobs.",
};
