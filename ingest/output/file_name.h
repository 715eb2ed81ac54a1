/* file_name.h - what a file's name says of it as a job's output. */
#ifndef LOGQ_OUTPUT_FILE_NAME_H
#define LOGQ_OUTPUT_FILE_NAME_H

#include "core/jobid.h"

enum name_kind {
    NAME_OF_DATA,   /* a table, a script or a page, which may quote errors but is no output */
    NAME_OF_TEXT,   /* it may be anything */
    NAME_OF_OUTPUT, /* run.err, out.12.txt, fit.log */
};
enum name_kind name_kind_of(struct str path);

/* A number that is the same for a standard output and its standard error: run.out and run.err in one folder. */
int64_t family_of(struct str path);
/* Appends the name of the other of the two. False if the name shows no stream. */
bool other_stream_name(struct buf *out, struct str path);

/* The id under which a file without a job's number is listed. */
struct job_id stand_in_id(int64_t family);

#endif
