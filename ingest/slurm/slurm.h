/* slurm.h - what the readers of Slurm's logs, records and commands share. */
#ifndef LOGQ_SLURM_H
#define LOGQ_SLURM_H

#include "ingest/reader.h"

enum slurm_daemon { SLURMCTLD, SLURMD, SLURMDBD };
extern const char *const slurm_daemon_names[3];

/* Reads one message of a daemon. `node` is the host of a slurmd. True if it repeats what a user typed. */
bool slurm_message(struct reader *r, struct str text, enum slurm_daemon daemon, int64_t time, struct str node);
/* See struct scheduler_info. */
bool slurm_read_syslog(struct reader *r, struct str program, struct str host, int64_t time, struct str text);

/* Sets `state`, and FACT_REQUEUED, from COMPLETED, CANCELLED by 0, OUT_OF_ME+, PD and the like. False if it is none. */
bool slurm_job_state(struct str word, struct fact *record);
/* The same in a row that is known to be one. A word in capitals, which a later Slurm may add, gives JOB_UNKNOWN. */
bool slurm_row_state(struct str word, struct fact *record);
/* A federation's copy of a job that another cluster ran. */
bool slurm_is_revoked(struct str state);
/* From IDLE+DRAIN, drng, down* and the like. */
enum node_state slurm_node_state(struct str word);
/* Sets `cancelled_by` from a uid. `user` and `uid` must be set, as far as they are known. */
void slurm_cancelled_by(struct str uid, struct fact *record);
/* Sets the exit fields from 1:0 or 0:11. */
void slurm_exit_code(struct str text, struct fact *record);
/* Sets `cpus`, `gpus` and `memory_limit` from cpu=1,mem=500M,gres/gpu=2, or from the gpu:a100:2 of older versions. */
void slurm_resources(struct str tres, struct fact *record);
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
/* Hands over a FACT_NODE for each of the nodes, with the reader's `source`. */
void slurm_emit_nodes(struct reader *r, struct str nodes, const struct fact *change);

/* Calls `visit` with each job of 12, 12_3, 12+1, 12_* or 12_[1-3,7%2], which it takes off the front of `s`. */
bool slurm_each_job(struct str *s, void (*visit)(void *context, struct job_id job), void *context);

/* A job as a command or the accounting shows it. */
struct slurm_row {
    struct fact record;
    int64_t raw;       /* 0: not known */
    struct str reason; /* why it waits */
    bool is_current;   /* the controller says that it is in this state now */
};

/* Hands over the FACT_RECORD of `record.job`: dates it, drops the times that are only plans, and adds why it waits. */
void slurm_emit_row(struct reader *r, struct slurm_row *row);
/* The same once for each job of such a list. False if `ids` is none. */
bool slurm_emit_rows(struct reader *r, struct str ids, struct slurm_row *row);
/* For `is_current`: whether the reply is live, and the job not yet on its way out. */
bool slurm_is_current(const struct reader *r, struct str state);

#endif
