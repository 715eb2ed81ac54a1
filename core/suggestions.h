/* suggestions.h - a scheduler's commands, for advice. Each has its own in ingest/NAME/suggest.c. */
#ifndef LOGQ_SUGGESTIONS_H
#define LOGQ_SUGGESTIONS_H

/* {job}, {node}, {reason} and {tasks} are filled in. NULL where the scheduler has no such command. */
struct suggestions {
    const char *record;     /* shows how {job} ended */
    const char *status;     /* shows {job} while it waits or runs */
    const char *drain;      /* takes {node} out of service, for {reason} */
    const char *rerun;      /* submits an array's {tasks} again */
    const char *free_stuck; /* a sentence: how to end {job}, whose {node} is dead */
};

#endif
