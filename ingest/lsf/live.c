/* live.c - the read-only commands that logq runs. */
#include "ingest/live/commands.h"

static const struct question lsf[] = {
    {.words = "bjobs -u all -a -l", .title = "bjobs", .format = "bjobs-long", .nothing = "job found"},
    {.words = "bhosts -l", .title = "bhosts", .format = "bhosts"},
    {0},
};

const struct live_commands lsf_live = {
    .greeting = "lsid",
    .settings = WORD_LIST("LC_ALL=C"),
    .cleared = WORD_LIST("LSB_BJOBS_", "LSB_BHOSTS_", "LSB_SHORT_HOSTLIST="),
    .questions = lsf,
};
