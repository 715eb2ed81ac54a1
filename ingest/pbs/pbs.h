/* pbs.h - what the readers of PBS Pro's, OpenPBS's and Torque's formats share. */
#ifndef LOGQ_PBS_H
#define LOGQ_PBS_H

#include "ingest/hosts.h"
#include "ingest/reader.h"

/* A job's attributes, as accounting, the server's log and qstat -f give them. */
struct pbs_job {
    struct fact fact;                      /* its `scheduler` is set once an attribute gives the product away */
    struct str exec_host, request, depend; /* as written; `request` is the value of select or nodes */
    bool has_status;
    int64_t status, walltime, cput, cput_limit;
};

/* Room for the texts that are made from a job's attributes. Zeroed is empty. */
struct pbs_room {
    struct hosts hosts, required;
    struct buf dependency, script;
};
void pbs_room_release(struct pbs_room *room);

/* pbs_job.c */

/* Reads 12.server or 12[3].server into the fact's `job` and `server`. False for anything else, 12[] included: an array
 * itself does not run. */
bool pbs_job_id(struct str text, struct fact *fact);
/* Takes one attribute, if it is of use. Times are left to the caller unless they are seconds since 1970. */
void pbs_set(struct pbs_job *job, struct str key, struct str value);
/* Takes each of key=value key="a value". */
void pbs_set_all(struct pbs_job *job, struct str pairs);
/* Hands over the job's fact. */
void pbs_emit(struct reader *r, struct pbs_job *job, struct pbs_room *room);

/* pbs_status.c */

/* Gives the fact the state and exit that the job's status means, and hands over evidence where that names a cause. */
void pbs_read_status(struct reader *r, struct pbs_job *job);

/* pbs_acct.c */

/* Reads the text of an accounting record of the type Q, S, E, R, D or A. `job` is zeroed but for the job, its server,
 * the line's time and the product as far as known. False if the record is damaged. */
bool pbs_record(struct reader *r, struct pbs_job *job, char type, struct str text, struct pbs_room *room);

/* What a file's first accounting records show of the rest. */
struct pbs_survey {
    enum scheduler product;
    int64_t skew; /* to add to a line's stamp when the server's zone is not the reader's */
};
struct pbs_survey pbs_survey(struct clock clock, struct str head);

/* pbs_log.c */

/* See `read_syslog` in core/scheduler.h. Torque logs the errors of a job's start and end only there. */
bool pbs_syslog(struct reader *r, struct str program, struct str host, int64_t time, struct str text);

/* pbs_message.c */

/* Reads a message of the server, a MOM or the scheduler. `about` gives the job, its server, the time and the product;
 * its `nodes` is the MOM's node, or the one that the server speaks of. */
void pbs_message(struct reader *r, const struct fact *about, struct str text, bool is_error, struct pbs_room *room);
/* Hands over the end or the request that a sentence on a deletion tells of. False if `text` is none. */
bool pbs_deletion(struct reader *r, const struct fact *about, struct str text);
/* Hands over that the server could not pass a deletion to the job's node. */
void pbs_deletion_failed(struct reader *r, const struct fact *about);

/* qstat_full.c and pbsnodes.c. A block is a name, then a "key = value" line for each attribute. `taken` is when the
 * command ran, or 0. */

void pbs_read_job(struct reader *r, struct str block, struct pbs_room *room);
void pbs_read_node(struct reader *r, struct str block, int64_t taken);
/* A value in seconds since 1970, or as a date; 0 if it is neither. */
int64_t pbs_time(struct reader *r, struct str value);
/* Splits "key = value". */
bool pbs_attribute(struct str line, struct str *key, struct str *value);
/* The state that qstat gives as a letter. JOB_UNKNOWN for a job that has ended, since the letter does not say how. */
enum job_state pbs_job_state(struct str letter);
/* The state of a node that pbsnodes calls down,offline or the like; NODE_UNKNOWN if a word is not a state. */
enum node_state pbs_node_state(struct str states);
/* Whether a table with a column of `width` shows all of the node's short name. If not, it reports the row. */
bool pbs_name_is_whole(struct reader *r, struct str name, size_t width);

/* maui_tables.c */

enum { MAUI_NAME_WIDTH = 20 };
enum job_state maui_job_state(struct str word);
enum node_state maui_node_state(struct str word);
/* A daemon's message without what it repeats of a request; and the path or value in it that a user chose, if any. */
struct str pbs_without_request(struct str text);
struct str pbs_echo_in(struct str text);

#endif
