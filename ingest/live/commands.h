/* commands.h - the read-only commands of each scheduler. A new one is a row in commands.c. */
#ifndef LOGQ_LIVE_COMMANDS_H
#define LOGQ_LIVE_COMMANDS_H

#include "core/clock.h"
#include "ingest/slurm/nonce.h"

struct question {
    /* The program and its arguments, between blanks. A word may end in {since} or {until}, and the command is then
     * asked only for what is new; or in {columns}. */
    const char *words;
    const char *title;  /* for messages, and the name under which its last answer is remembered */
    const char *format; /* the reader's name */
    sifter *sift;       /* for a reply that holds users' text; it fills in the {mark} of a setting */
    /* For {columns}: those that all versions have, and those to add if the command `column_list` prints them. */
    const char *columns, *newer_columns, *column_list;
    bool needs_accounting;
    const char *nothing; /* a failure with these words only means that there is nothing to tell */
    int64_t rest;        /* a costly command is not run again before this has passed */
};

struct scheduler_commands {
    const char *name;
    const char *greeting;                         /* a command whose presence shows the scheduler */
    const char *says;                             /* and a word of its reply, where two schedulers share the command */
    const char *const *settings, *const *cleared; /* see struct process */
    const struct question *questions;             /* the last has no `words` */
};

/* In the order in which they are tried: Slurm has wrappers with the others' names. The last has no `name`. */
extern const struct scheduler_commands scheduler_commands[];

#endif
