/* reply.h - runs one of a scheduler's commands, and gives its reply. */
#ifndef LOGQ_LIVE_REPLY_H
#define LOGQ_LIVE_REPLY_H

#include "core/process.h"
#include "ingest/live/commands.h"
#include "ingest/live/live.h"

/* What a question is about. */
struct topic {
    struct str jobs; /* ids between blanks */
    int64_t since, until;
    struct str job, user;
};

/* Runs a command whose reply is short. `text` is empty unless it succeeds. */
enum process_result live_run(const struct live *live, const char *words, struct buf *text, struct error *err);

/* Puts the question, and gives a file that holds the sifted reply, which may be empty. The caller closes it.
 * -1 on failure, with `err` on one line and without the question's title. */
int live_reply(struct live *live, const struct question *q, const struct topic *topic, struct error *err);

/* Puts a reply through the question's format. Set the reader's `origin`, `matcher` and `sink`. Returns -1 with `err`
 * filled unless it was read whole. */
int live_read_text(struct reader *reader, const struct question *q, struct str text, struct error *err);

#endif
