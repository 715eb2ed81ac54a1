/* echo.h - a daemon's message may repeat what a user typed, and no rule may count for that part. */
#ifndef LOGQ_ECHO_H
#define LOGQ_ECHO_H

#include "ingest/reader.h"

/* As reader_evidence(). `echo` is the user's part of `text`, or empty. */
void evidence_around_echo(struct reader *r, const struct fact *about, struct str text, struct str echo, bool is_error);

#endif
