/* suggestions.h - a scheduler's commands, options and variables, for advice. Each has its own in ingest/NAME/suggest.c.
 * A member's name is its placeholder in rules, and its text may hold placeholders too: see docs/advice.md. */
#ifndef LOGQ_SUGGESTIONS_H
#define LOGQ_SUGGESTIONS_H

#define SUGGESTIONS(X)                                                                                                 \
    X(record)         /* shows how {job} ended */                                                                      \
    X(usage)          /* shows the memory and time that {job} asked for and used */                                    \
    X(status)         /* shows {job} while it waits or runs */                                                         \
    X(limits)         /* shows the limits of the queues */                                                             \
    X(node_status)    /* shows the state of {node}, and why */                                                         \
    X(submit)         /* submits {script} */                                                                           \
    X(rerun)          /* submits an array's {tasks} again */                                                           \
    X(interactive)    /* opens a shell on a compute node */                                                            \
    X(cancel)         /* removes {job} */                                                                              \
    X(release)        /* lifts a hold on {job} */                                                                      \
    X(drain)          /* takes {node} out of service, for {reason} */                                                  \
    X(resume)         /* returns {node} to service */                                                                  \
    X(free_stuck)     /* ends {job}, whose {node} is dead */                                                           \
    X(directive)      /* starts a line of options in a script */                                                       \
    X(memory_option)  /* its name alone */                                                                             \
    X(more_memory)    /* the same, with a value to try */                                                              \
    X(time_option)    /* its name alone */                                                                             \
    X(more_time)      /* the same, with a value to try */                                                              \
    X(gpu_option)     /* asks for one GPU */                                                                           \
    X(output_option)  /* its name alone */                                                                             \
    X(requeue_option) /* lets the job run again after a preemption or a node's failure */                              \
    X(exclude)        /* keeps a job off {node} */                                                                     \
    X(submit_dir)     /* the variable with the folder that the job was submitted from */                               \
    X(cpu_count)      /* the variable with the job's cores */

/* A member is NULL where the scheduler has no such thing. */
#define SUGGESTION_MEMBER(name) const char *name;
struct suggestions {
    SUGGESTIONS(SUGGESTION_MEMBER)
};

#endif
