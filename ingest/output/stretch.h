/* stretch.h - one job's part of an output, and how it is handed over. */
#ifndef LOGQ_OUTPUT_STRETCH_H
#define LOGQ_OUTPUT_STRETCH_H

#include "ingest/output/findings.h"

/* Zeroed is empty. */
struct stretch {
    struct job_id job;
    struct findings findings;
    int64_t stream; /* of the file */
    int64_t time;   /* the end that its report gives */
    int64_t end;    /* in the file */
    struct buf last_lines;

    /* What the scheduler wrote into it. */
    enum job_state state;
    int64_t ended;
    struct buf node;
};

/* A fact from the output in hand. Without a `time`, it has the file's. */
struct fact output_fact(const struct reader *r, struct job_id job, int64_t time);

/* Hands it over as output of its `job`. */
void stretch_emit(const struct stretch *stretch, struct reader *r);
/* Hands over a whole file that has no `job`: under what its name may stand for. A data file leaves nothing. */
void stretch_emit_guessed(const struct stretch *stretch, struct reader *r);
/* Takes the file off the list of unlinked outputs, where its name alone would put it. */
void stretch_emit_link(const struct stretch *stretch, struct reader *r);
/* Asks for the file's other stream to be read as output of `job` too. */
void follow_other_stream(struct reader *r, struct job_id job);

void stretch_release(struct stretch *stretch);

#endif
