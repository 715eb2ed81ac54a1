/* commands.h - the read-only commands of a scheduler. Each has its own in ingest/NAME/live.c. */
#ifndef LOGQ_LIVE_COMMANDS_H
#define LOGQ_LIVE_COMMANDS_H

#include <stdio.h>

#include "core/clock.h"

/* Copies a reply without its marks, so that a reader finds only real jobs in it. Gives how many it had to leave out. */
typedef size_t sifter(struct str reply, const char *mark, FILE *out);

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

struct live;

struct live_commands {
    const char *greeting;                         /* a command whose presence shows the scheduler */
    const char *says;                             /* and a word of its reply, where two schedulers share the command */
    const char *const *settings, *const *cleared; /* see struct process */
    /* In each list, the last has no `words`. */
    const struct question *questions;
    const struct question *of_job;  /* what any user may ask about {job}: its record, and the nodes if it waits */
    const struct question *of_user; /* the recent jobs of {user}, ended ones included */
    /* Optional. Appends a line with a shell pattern for each of its logs on this host. False if it cannot tell. */
    bool (*list_logs)(struct live *live, struct buf *patterns);
};

#define WORD_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#endif
