/* slurm.h - what the readers of Slurm's logs, records and commands share. */
#ifndef LOGQ_SLURM_H
#define LOGQ_SLURM_H

#include "ingest/reader.h"

enum slurm_daemon { SLURMCTLD, SLURMD, SLURMDBD };
extern const char *const slurm_daemon_names[3];

/* Reads one message of a daemon, from its own log or from syslog. `node` is the host of a slurmd. */
void slurm_message(struct reader *r, struct str text, enum slurm_daemon daemon, int64_t time, struct str node);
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

static inline bool slurm_is_task_chatter(struct str text)
{
    return str_starts(text, "task/affinity: ") || str_starts(text, "task/cgroup: _memcg_init");
}

/* Sets `state`, and FACT_REQUEUED, from COMPLETED, CANCELLED by 0, OUT_OF_ME+, PD and the like. False if it is none. */
bool slurm_job_state(struct str word, struct fact *record);
/* From IDLE+DRAIN, drng, down* and the like. */
enum node_state slurm_node_state(struct str word);
/* Sets the exit fields from 1:0 or 0:11. */
void slurm_exit_code(struct str text, struct fact *record);
/* The memory in cpu=1,mem=500M, in KiB. */
int64_t slurm_tres_memory(struct str tres);
/* Sets `user` and `uid` from bob(2002). */
void slurm_user(struct str text, struct fact *record);
/* Reads a stamp, or seconds since 1970, that is not before `after`. Unknown and None give 0. False if it is no time. */
bool slurm_time(struct reader *r, struct str text, int64_t after, int64_t *time);

/* A spreadsheet saves dates as 03/04/2026. Note each date of the file's head; then settling sets the reader's clock, or
 * refuses the file if none showed which number is the day. */
struct date_order {
    bool matters, day_first, month_first;
};
void slurm_note_date(struct date_order *order, struct str text);
void slurm_settle_dates(struct reader *r, struct date_order order);

/* Hands over a fact about an array task or a component, and that `raw` (0: not known) is its raw id. */
void slurm_emit(struct reader *r, struct fact *fact, int64_t raw);
/* The same for a FACT_RECORD: dates it, drops the times that are only plans, and adds why a pending job waits. */
void slurm_emit_record(struct reader *r, struct fact *record, int64_t raw, struct str reason);

/* Calls `visit` with each job of 12, 12_3, 12+1, 12_* or 12_[1-3,7%2], which it takes off the front of `s`. */
bool slurm_each_job(struct str *s, void (*visit)(void *context, struct job_id job), void *context);
/* Hands over the record once for each job of such a list. False if `ids` is none. */
bool slurm_emit_records(struct reader *r, struct str ids, const struct fact *record, int64_t raw, struct str reason);

#endif
