/* lsf.h - what the readers of LSF's and OpenLava's formats share. */
#ifndef LOGQ_LSF_H
#define LOGQ_LSF_H

#include "ingest/hosts.h"
#include "ingest/reader.h"

/* The state of a job that exited for the reason TERM_RUNLIMIT or the like, which starts `term`. */
enum job_state lsf_state_of_term(struct str term);
/* The state that bjobs calls RUN, EXIT and so on; JOB_UNKNOWN for any other word. */
enum job_state lsf_job_state(struct str word);
/* Whether that word says that the job's host does not answer. */
bool lsf_host_is_lost(struct str word);

/* Adds the hosts of <4*n1> <n2>. */
void lsf_add_hosts(struct hosts *hosts, struct str text);

/* A count of slots; 0 if it is out of range. */
int64_t lsf_count(int64_t slots);
/* The GPUs of a resource requirement. */
int64_t lsf_gpus(struct str request);
/* done(12) && ended(13) as afterok:12,afterany:13. Terms that name no job by its id are left out. */
struct str lsf_dependency(struct buf *out, struct str condition);
/* The script of a command that only runs one by its path; else empty. */
struct str lsf_script(struct str command);

/* For an end with no usage: gives the state of a job that its host knew nothing of when it came back. */
void lsf_note_no_usage(struct fact *end);
/* Hands over a FACT_RECORD, or a FACT_END, and as evidence `term` (may be empty), which refines a failed state. */
void lsf_emit_outcome(struct reader *r, struct fact *fact, struct str term);
/* Says that `user` sent `signal`, such as KILL, with bkill. Signals that do not end a job are passed over. */
void lsf_emit_signal(struct reader *r, struct job_id job, int64_t time, struct str signal, struct str user);
/* Hands over a line of the reasons why a job waits, and adds it to `all`. */
void lsf_emit_reason(struct reader *r, struct job_id job, struct str line, struct buf *all);
/* Says that the job's host stopped answering. `time` 0: not known. */
void lsf_emit_host_lost(struct reader *r, struct job_id job, int64_t time);

#endif
