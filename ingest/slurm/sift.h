/* sift.h - tells what Slurm printed from what a user wrote into it.
 *
 * Slurm prints a job's name, account, comment and paths as they are, line breaks included, so a user can write whole
 * rows and records into a reply. Each command is therefore told, through its environment, which other users cannot
 * see, to end every time with a random mark. Each job has one time of submission, so each real job has one such mark.
 */
#ifndef LOGQ_SLURM_SIFT_H
#define LOGQ_SLURM_SIFT_H

#include "ingest/live/commands.h"

/* For a header and rows in which a time comes before any text of the user's. It leaves none out. */
sifter sift_rows;
/* For scontrol show job. */
sifter sift_jobs;

#endif
