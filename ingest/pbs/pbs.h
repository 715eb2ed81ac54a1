/* pbs.h - what the readers of PBS Pro's, OpenPBS's and Torque's formats share. */
#ifndef LOGQ_PBS_H
#define LOGQ_PBS_H

#include "ingest/hosts.h"
#include "ingest/reader.h"

/* A job's attributes, as accounting, the server's log and qstat -f give them. */
struct pbs_job {
    struct fact fact; /* its `scheduler` is set once an attribute gives the product away */
    struct str exec_host;
    bool has_status;
    int64_t status, walltime, cput, cput_limit;
};

/* Reads 12.server or 12[3].server into the fact's `job` and `server`. False for anything else, 12[] included: an array
 * itself does not run. */
bool pbs_job_id(struct str text, struct fact *fact);
/* Takes one attribute, if it is of use. Times are left to the caller unless they are seconds since 1970. */
void pbs_set(struct pbs_job *job, struct str key, struct str value);
/* Takes each of key=value key="a value". */
void pbs_set_all(struct pbs_job *job, struct str pairs);

/* Hands over the job's fact. With an exit status, that gives the state and, where it names a cause, evidence.
 * `hosts` is only room to work in. */
void pbs_emit(struct reader *r, struct pbs_job *job, struct hosts *hosts);

/* Reads the text of an accounting record of the type Q, S, E, R, D or A. `about` gives the job, its server, the line's
 * time and the product as far as known. False if the record is damaged. */
bool pbs_record(struct reader *r, const struct fact *about, char type, struct str text, struct hosts *hosts);

/* What a file's first accounting records show of the rest. */
struct pbs_survey {
    enum scheduler product;
    int64_t skew; /* to add to a line's stamp when the server's zone is not the reader's */
};
struct pbs_survey pbs_survey(struct clock clock, struct str head);

/* Reads a message of the server, a MOM or the scheduler. `about` is as above; its `nodes` is the MOM's node, or the one
 * that the server speaks of. */
void pbs_message(struct reader *r, const struct fact *about, struct str text, bool is_error, struct hosts *hosts);

/* The state that qstat gives as a letter. JOB_UNKNOWN for a job that has ended, since the letter does not say how. */
enum job_state pbs_job_state(struct str letter);
/* Splits "key = value", as qstat -f and pbsnodes -a print it. */
bool pbs_attribute(struct str line, struct str *key, struct str *value);
/* The state of a node that pbsnodes calls down,offline or the like; NODE_UNKNOWN if a word is not a state. */
enum node_state pbs_node_state(struct str states);

#endif
