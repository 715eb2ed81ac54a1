/* live.c - the read-only commands that logq runs. */
#include "ingest/live/commands.h"

#define PBS_JOBS .words = "qstat -f -t", .title = "qstat", .format = "qstat-full"
#define PBS_NODES .words = "pbsnodes -a", .title = "pbsnodes", .format = "pbsnodes", .nothing = "no node list"

static const struct question pbs[] = {
    {PBS_JOBS},
    {.words = "qstat -f -t -H",
     .title = "qstat -H",
     .format = "qstat-full",
     .nothing = "not configured to maintain job history",
     .rest = HOUR},
    {PBS_NODES},
    {0},
};

/* Its qstat lists finished jobs among the others. */
static const struct question torque[] = {{PBS_JOBS}, {PBS_NODES}, {0}};

const struct live_commands pbs_live = {
    .greeting = "qstat --version", .says = "pbs_version", .settings = WORD_LIST("LC_ALL=C"), .questions = pbs};

const struct live_commands torque_live = {
    .greeting = "qstat --version", .settings = WORD_LIST("LC_ALL=C"), .questions = torque};
