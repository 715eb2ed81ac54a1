/* lsb.h - what the readers of the records of lsb.acct, lsb.events and lsb.stream share. */
#ifndef LOGQ_LSB_H
#define LOGQ_LSB_H

#include "ingest/lsf/cursor.h"
#include "ingest/lsf/lsf.h"

/* The bits of a job's status. */
enum { PENDING = 1, EXITED = 32, DONE = 64, POST_DONE = 128, POST_FAILED = 256, HOST_LOST = 65536 };

/* The reader's state. The buffers are kept from record to record. */
struct lsb {
    bool is_lava; /* the current record is of OpenLava or its kin, which give no reason for an end */
    struct hosts hosts;
    struct buf name, workdir, stdout_path, stderr_path, dependency;
};

/* Reads a record from after its time. False if it is damaged. */
typedef bool record_reader(struct reader *r, struct cursor *c, int64_t time);

record_reader lsb_read_finish, lsb_read_finish2;
/* The reader of an event of this type; NULL if it tells nothing. */
record_reader *lsb_event_reader(struct str type);

/* Reads a count and as many hosts. */
struct str lsb_host_list(struct cursor *c, struct hosts *hosts);
/* TERM_RUNLIMIT and the like, for an exitInfo; empty if there is none. */
struct str lsb_term_of(int64_t exit_info);
/* JOB_UNKNOWN for a status that is no end. */
enum job_state lsb_end_state(int64_t status);
/* A string with its doubled quotes made single. */
struct str lsb_unquoted(struct buf *out, struct str text);
/* Turns the name, paths, `dependency` and `script` (the command) of a record into those of a fact. */
void lsb_complete_details(struct lsb *lsb, struct fact *fact, struct str home);

#endif
