/* process.h - runs another program, with no shell, and never waits for it longer than was agreed. */
#ifndef LOGQ_PROCESS_H
#define LOGQ_PROCESS_H

#include <sys/types.h>

#include "core/clock.h"
#include "core/error.h"

/* The lists end in NULL. All but `argv` and `timeout` may be left zero. */
struct process {
    const char *const *argv;     /* a name without a slash is looked for on PATH */
    const char *const *settings; /* NAME=value, in place of any such variable of ours */
    const char *const *cleared;  /* our variables whose names start with one of these are left out */
    struct str input;            /* all of its standard input */
    int output;                  /* the descriptor for its standard output; 0 discards it */
    int64_t timeout;             /* after which it is killed, with all that it started */
};

enum process_result { PROCESS_DONE, PROCESS_MISSING, PROCESS_FAILED, PROCESS_TIMED_OUT };

/* Runs it in a process group of its own. Unless it exits with 0, `err` says what happened, with the start of its
 * standard error but without its name: "exited with status 1: no such user". Else it has just that start. */
enum process_result process_run(const struct process *process, struct error *err);

/* Kills a child and the group that it leads. One that is stuck in the kernel, as on a hung mount, is left behind. */
void process_kill(pid_t child);

/* Milliseconds on a clock that is never set, for deadlines. */
int64_t process_clock(void);

#endif
