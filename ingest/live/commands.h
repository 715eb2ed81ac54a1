/* commands.h - the read-only commands of a scheduler. Each has its own in ingest/NAME/live.c. */
#ifndef LOGQ_LIVE_COMMANDS_H
#define LOGQ_LIVE_COMMANDS_H

#include <stdio.h>

#include "core/clock.h"
#include "core/waiting.h"

struct live;

/* Copies a reply so that a reader finds only real jobs in it. Gives how many it had to leave out. */
typedef size_t sifter(struct str reply, const char *mark, FILE *out);

/* When a question about one job is put. */
enum occasion { ASK_ALWAYS, ASK_IF_RAN, ASK_IF_NOT_FOUND, ASK_IF_NOT_ENDED, ASK_IF_WAITING };

struct question {
    /* The program and its arguments, between blanks. These are filled in, here and in the settings:
     *   {since} {until}   a span, as 2026-06-09T14:53:22 in UTC. An ingest then asks only for what is new
     *   {since:FORMAT}    the same by strftime(), in the caller's zone
     *   {job} {number}    the id as logq writes it, with any server; and its leading number alone
     *   {jobs}            a word by itself: the latest of the ids that were listed. Without any, it is not asked
     *   {user} {columns}
     *   {mark}            nine random bytes, new for each command, for `sift`; empty without one
     *   {blank}           a blank inside an argument */
    const char *words;
    const char *title;  /* for messages, and the name under which its last answer is remembered */
    const char *format; /* the reader's name */
    sifter *sift;       /* for a reply that holds users' text */
    /* For {columns}: a list in which those that end in ? are left out unless the command `column_list` prints them. */
    const char *columns, *column_list;
    /* Phrases between |. A failure whose message has one is no failure, and what it printed is read; the message begins
     * "exited with status 153: ". A reply of one line that has one is empty, whatever the status. */
    const char *nothing;
    const char *too_long; /* a complaint with these words asks for a shorter span */
    int64_t rest;         /* a costly command is not run again before this has passed */
    bool lists_outages;   /* its replies have every outage of a node in their span */
    bool lists_all_jobs;  /* its reply has every job that waits or runs */
    bool lists_ids;       /* its reply is no reader's: it has an id a line, for the next question's {jobs} */
    /* Optional: whether this site can answer it. It may look at the greeting's reply, and leave a remark. */
    bool (*applies)(struct live *live);
    enum occasion occasion; /* judged by the replies to the questions before it */
};

struct live_commands {
    /* A quick command that succeeds only if the scheduler's server answers. Its reply is kept in `struct live`. */
    const char *greeting;
    /* Where schedulers share a program: words in the reply to `version`, or without one in that to the greeting. */
    const char *version, *says;
    const char *const *settings, *const *cleared; /* see struct process */
    /* In each list, the last has no `words`. */
    const struct question *questions;
    const struct question *of_job;  /* what any user may ask about {job}: its record, and the nodes if it waits */
    const struct question *of_user; /* the recent jobs of {user}, ended ones included */
    /* Optional. Appends a line with a shell pattern for each of its logs on this host; rotated copies are found too,
     * and a folder is read whole. False if it cannot tell, and the list of the last run is then used. */
    bool (*list_logs)(struct live *live, struct buf *patterns);
    /* Optional. Asks what more can be told of a waiting job. The texts are in `arena`. */
    void (*explain_wait)(const struct live *live, const struct waiting_job *job, struct arena *arena,
                         struct wait_causes *causes);
};

#define WORD_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#endif
