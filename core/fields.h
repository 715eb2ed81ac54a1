/* fields.h - the one table of what a fact can say. The members of struct fact, of a job's row and of its details are
 * made from it, and so is the code that packs, copies and erases them. A new field is one row. */
#ifndef LOGQ_FIELDS_H
#define LOGQ_FIELDS_H

#include "core/str.h"

/* A row is its type, name, tag and traits. Its first word says how far the field travels:
 *
 *   FACT    it stays in its fact
 *   DETAIL  the best source's value goes into the job's details, which a query of one job sees
 *   LISTED  it goes into the job's row, which every query sees; the last column is its tag there
 *
 * Tags are stored, so none is ever changed or given out again. Texts have one series of tags, and numbers and times
 * another. diagnose/job.h takes some tags of the row for what it derives. Zero and the empty text mean "not said". */
#define FIELDS(FACT, DETAIL, LISTED)                                                                                   \
    FACT(NUMBER, flags, 0, 0)     /* enum fact_flag */                                                                 \
    FACT(NUMBER, scheduler, 1, 0) /* enum scheduler */                                                                 \
    FACT(NUMBER, state, 2, 0)     /* enum job_state, or enum node_state */                                             \
    FACT(NUMBER, exit_code, 3, 0)                                                                                      \
    FACT(NUMBER, signal, 4, 0)                                                                                         \
    DETAIL(NUMBER, uid, 5, 0) /* the job's user, plus one */                                                           \
    FACT(TIME, submit, 6, 0)                                                                                           \
    FACT(TIME, start, 7, 0)                                                                                            \
    FACT(TIME, end, 8, 0)                                                                                              \
    DETAIL(NUMBER, time_limit, 9, 0)               /* seconds */                                                       \
    DETAIL(NUMBER, memory_limit, 10, 0)            /* KiB */                                                           \
    DETAIL(NUMBER, memory_used, 11, FIELD_HIGHEST) /* KiB */                                                           \
    FACT(NUMBER, alias_number, 12, 0) /* on other kinds than FACT_ALIAS, the raw id that the fact came by */           \
    FACT(NUMBER, alias_task, 13, 0)                                                                                    \
    FACT(NUMBER, stream, 14, 0) /* which output file, by name and first line */                                        \
    FACT(NUMBER, size, 15, 0)   /* of that output when it was read */                                                  \
    FACT(NUMBER, offset, 16, 0) /* of the line's last repeat in it; for a row, its place in the file */                \
    FACT(NUMBER, count, 17, 0)  /* of the repeats */                                                                   \
    FACT(NUMBER, owner, 18, 0)  /* the ordinary user who owns the output, plus one */                                  \
    LISTED(NUMBER, cpus, 19, 0, 0)                                                                                     \
    LISTED(NUMBER, gpus, 20, 0, 1)                                                                                     \
    DETAIL(TIME, expected_start, 21, 0) /* of a job that waits */                                                      \
    FACT(NUMBER, zone, 22, 0)           /* of times that were read from local stamps: see zone_code() */               \
    FACT(NUMBER, uptime, 23, 0)         /* microseconds, for a kernel's line that has no other time */                 \
    FACT(NUMBER, given_job, 24, 0)      /* where a rule's groups moved a line: the reader's job number, plus one */    \
    FACT(NUMBER, family, 25, 0)         /* an output and its other stream, by folder and name */                       \
    FACT(NUMBER, work, 26, 0)           /* lines of ordinary output after the line; for FACT_OUTPUT, in all */         \
    LISTED(NUMBER, pinned, 27, 0, 2)    /* 1 if it has `required_nodes` */                                             \
    FACT(TEXT, nodes, 0, 0)             /* a hostlist */                                                               \
    LISTED(TEXT, partition, 1, 0, 2)                                                                                   \
    LISTED(TEXT, user, 2, 0, 1) /* in a row, a name or else the uid */                                                 \
    LISTED(TEXT, account, 3, 0, 3)                                                                                     \
    LISTED(TEXT, name, 4, FIELD_PERSONAL, 4)                                                                           \
    LISTED(TEXT, server, 5, 0, 5) /* the PBS server that ends the job's id */                                          \
    DETAIL(TEXT, workdir, 6, FIELD_PERSONAL)                                                                           \
    DETAIL(TEXT, stdout_path, 7, FIELD_PERSONAL)                                                                       \
    DETAIL(TEXT, stderr_path, 8, FIELD_PERSONAL)                                                                       \
    FACT(TEXT, signature, 9, 0)                                                                                        \
    FACT(TEXT, text, 10, FIELD_QUOTED)                                                                                 \
    FACT(TEXT, source, 11, 0) /* the kind of log, such as "slurmd" */                                                  \
    FACT(TEXT, owner_name, 12, 0)                                                                                      \
    LISTED(TEXT, qos, 13, 0, 9)                                                                                        \
    DETAIL(TEXT, dependency, 14, 0)           /* as Slurm writes it: afterok:12:13,afterany:14 */                      \
    LISTED(TEXT, cancelled_by, 15, 0, 10)     /* a name, or else the uid */                                            \
    FACT(TEXT, subject, 16, FIELD_QUOTED)     /* what a line is about, where its `text` does not tell */               \
    FACT(TEXT, frame, 17, FIELD_QUOTED)       /* of the traceback that a line ends: the last in the user's code */     \
    DETAIL(TEXT, script, 18, FIELD_PERSONAL)  /* the path of the batch script */                                       \
    DETAIL(TEXT, waits_for, 19, FIELD_QUOTED) /* the scheduler's reason, with its particulars */                       \
    FACT(TEXT, file, 20, FIELD_PERSONAL)      /* the name of an output */                                              \
    DETAIL(TEXT, required_nodes, 21, 0)       /* a hostlist that the request names */                                  \
    FACT(TEXT, other_ids, 22, 0)   /* between commas: the other jobs that this output's name might stand for */        \
    DETAIL(TEXT, unique_id, 24, 0) /* Slurm's SLUID, which names the job's cgroup */                                   \
    FACT(TEXT, given_nodes, 23, 0) /* with `given_job`, the reader's nodes */

enum field_trait {
    FIELD_HIGHEST = 1 << 0,  /* the highest value counts, a step's too, and not the best source's */
    FIELD_QUOTED = 1 << 1,   /* words from a log: a sensitive job and a forgotten user keep none */
    FIELD_PERSONAL = 1 << 2, /* chosen by the user: a forgotten user keeps none */
};

/* For code that is made from the table. */
#define FIELD_TYPE_NUMBER int64_t
#define FIELD_TYPE_TIME int64_t
#define FIELD_TYPE_TEXT struct str
#define FIELD_MEMBER(type, name, ...) FIELD_TYPE_##type name;
#define FIELD_SKIP(...)
#define FIELD_IS_SET_NUMBER(value) ((value) != 0)
#define FIELD_IS_SET_TIME(value) ((value) != 0)
#define FIELD_IS_SET_TEXT(value) ((value).n != 0)
/* Most fields are empty, and a branch past them is a fifth of the instructions that the compiler would choose. */
#define FIELD_IS_RARELY_SET(type, value) __builtin_expect_with_probability(FIELD_IS_SET_##type(value), 0, 0.99)
#define FIELD_IF_NUMBER_NUMBER(...) __VA_ARGS__
#define FIELD_IF_NUMBER_TIME(...) __VA_ARGS__
#define FIELD_IF_NUMBER_TEXT(...)
#define FIELD_IF_TEXT_NUMBER(...)
#define FIELD_IF_TEXT_TIME(...)
#define FIELD_IF_TEXT_TEXT(...) __VA_ARGS__

#endif
