/* live.h - evidence that ingest gathers by itself: the scheduler's logs, its commands' replies, and jobs' outputs. */
#ifndef LOGQ_LIVE_H
#define LOGQ_LIVE_H

#include "ingest/ingest.h"

#define LIVE_WINDOW (7 * DAY) /* how far back accounting is asked for, and outputs are fetched */
#define LIVE_TIMEOUT MINUTE

/* What became of a job's output. Of a job's two files, the later one in this list counts. */
enum fetched { FETCH_MISSING, FETCH_SHARED, FETCH_DENIED, FETCH_READ, FETCH_PUT_OFF, FETCH_COUNT };

/* Set the first three and zero the rest. Set `ingest` before any step but the first. */
struct live {
    const struct ingest_options *options; /* with a store; NULL in a lookup */
    int64_t timeout;                      /* for one command */
    const char *wanted;                   /* the `key` of the scheduler to ask; NULL for whichever answers */
    struct ingest *ingest;

    const struct live_commands *scheduler;
    enum scheduler kind;
    const char *name;
    struct buf greeting;         /* its reply to the first command */
    struct error no_answer;      /* if it gave none; or why no scheduler was found */
    struct buf known_columns;    /* the reply to a question's `column_list` */
    struct names logs;           /* the patterns that found files */
    struct names asked;          /* the commands that answered */
    struct names remarks;        /* what a site should know, though nothing failed */
    size_t outputs[FETCH_COUNT]; /* jobs */
};

/* The steps, in their order. Failures go to ingest_failure(). */

/* Of the schedulers whose commands are on PATH, takes the first that answers, or else the first. False if none is. */
bool live_find_scheduler(struct live *live);
/* Reports it if the scheduler that was found did not answer. The other steps are still worth taking. */
void live_report_greeting(struct live *live);
/* Reads the logs that the scheduler's configuration names, with their rotated copies. */
void live_read_logs(struct live *live);
/* Runs the scheduler's read-only commands and reads their replies. */
void live_ask(struct live *live);
/* Reads the outputs of the committed jobs that went wrong. No other thread may be running. Needs no scheduler. */
void live_fetch_outputs(struct live *live);
void live_release(struct live *live);

/* When the scheduler last answered, or 0. */
int64_t live_last_answer(struct store *store, struct str cluster);
/* The first of the runs in a row, up to the last, in which its server did not answer; 0 if it did in the last. */
int64_t live_unanswered_since(struct store *store, struct str cluster);

#endif
