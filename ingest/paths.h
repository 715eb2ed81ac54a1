/* paths.h - what a file's path says of its job or its node. */
#ifndef LOGQ_PATHS_H
#define LOGQ_PATHS_H

#include "core/jobid.h"

/* The node of a daemon's log; empty if the path names none. It points into `path` or to static text. */
struct str path_node(struct str path);

/* The job of an output with a scheduler's default name: slurm-40_6.out, run.sh.o123, 123.server.OU. */
bool path_job(struct str path, struct job_id *job);

/* The jobs that any other name might stand for, such as fit.9.err. */
enum { PATH_GUESSES = 5 };
struct guesses {
    struct job_id at[PATH_GUESSES];
    size_t count;
    bool first_is_likely; /* enough to list the file under it, with no record of that job */
};
struct guesses path_guesses(struct str path);

/* Without a last .gz, .zst, .xz or .bz2. */
struct str path_uncompressed(struct str path);

#endif
