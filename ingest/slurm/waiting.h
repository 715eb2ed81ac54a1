/* waiting.h - asks Slurm for the nodes of a waiting job's partition, and for the limit that holds it back. */
#ifndef LOGQ_SLURM_WAITING_H
#define LOGQ_SLURM_WAITING_H

#include "core/waiting.h"

struct live;

/* See struct live_commands. */
void slurm_explain_wait(const struct live *live, const struct waiting_job *job, struct arena *arena,
                        struct wait_causes *causes);

#endif
