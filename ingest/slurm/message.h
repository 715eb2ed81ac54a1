/* message.h - the messages of Slurm's daemons, from their own logs or from syslog. */
#ifndef LOGQ_SLURM_MESSAGE_H
#define LOGQ_SLURM_MESSAGE_H

#include "ingest/slurm/slurm.h"

/* The controller's. True if the message repeats what a user typed. */
bool slurmctld_message(struct reader *r, struct str text, int64_t time);
/* The same for slurmd and slurmstepd on `node`. */
bool slurmd_message(struct reader *r, struct str text, int64_t time, struct str node);
/* Whether the controller's message would change a node's state. */
bool slurmctld_changes_node(struct str text);

/* Hands over a message that is no routine event, if a rule knows it or it is an error. `echo` is the part of `text`
 * that a user may have typed, with a NULL `p` if there is none; nothing in it chooses the rule, the job or the node. */
void slurm_evidence(struct reader *r, const struct fact *about, struct str text, struct str echo);

/* A job's id in a message, and the words after it. */
struct mention {
    struct job_id job;
    int64_t raw;    /* of a task or a component, if it is given */
    struct str ids; /* from the id on, for slurm_each_job() */
    struct str after;
};

/* Reads JobId=12, JobID=12_3(15), job 12 or job_id 12 at the start of `text`. */
bool slurm_job_at(struct str text, struct mention *m);
/* The first job that `text` names before its `echo`; its number is 0 if there is none. */
struct job_id slurm_job_before(struct str text, struct str echo);
bool slurm_is_error(struct str text);

/* Takes a level, a plugin's or a function's name, with its colon, off the front of `text`. A site's Lua script logs
 * what it likes, so its name stays. */
bool slurm_eat_tag(struct str *text);

/* Takes slurmstepd's [12.batch] off the front of a message, and gives what stood between the brackets. */
static inline struct str slurm_eat_step(struct str *text)
{
    if (text->n < 2 || text->p[0] != '[' || !is_digit(text->p[1]))
        return (struct str){0};
    size_t end = 2;
    while (end < text->n && text->p[end] != ']')
        end++;
    struct str step = {text->p + 1, end - 1};
    *text = str_from(*text, end + 2);
    return step;
}

/* Of a message without that. */
static inline bool slurmd_is_chatter(struct str text)
{
    return str_starts(text, "task/affinity: ") || str_starts(text, "task/cgroup: _memcg_init") ||
           str_starts(text, "done with ");
}

#endif
