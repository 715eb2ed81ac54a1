/* store.h - the index: facts by job and node, and the verdicts and postings that are derived from them.
 *
 * A failure is sticky: after one, reads find nothing and writes do nothing, and store_close() reports it. So a caller
 * shows no result before it has closed the store. What a visitor is given lives for that call only. */
#ifndef LOGQ_STORE_H
#define LOGQ_STORE_H

#include "diagnose/verdict.h"
#include "index/batch.h"
#include "index/db.h"
#include "index/privacy.h"
#include "index/row.h"

/* `rules` must outlive the store. See db_open() for the rest. */
struct store *store_open(const char *dir, enum db_mode mode, struct ruleset *rules, void (*waiting)(const char *dir),
                         struct error *err);
/* Returns -1 with `err` filled if anything failed since it was opened. Accepts NULL. */
int store_close(struct store *store, struct error *err);

/* A file that was changed this long before the horizon, or a fact of no job, can be of no job that is kept. */
#define LATE_GRACE (30 * DAY)

/* A job that is not known to have ended may still run, and outlives the horizon by a year. */
static inline bool job_is_pruned(const struct job *job, int64_t horizon)
{
    return job->time + (job->state == JOB_PENDING || job->state == JOB_RUNNING ? 365 * DAY : 0) < horizon;
}

struct store_info {
    struct reach reach;
    int64_t horizon;         /* what is older is pruned */
    int64_t horizon_lowered; /* how often; files must then be read again */
    int format;
    int64_t last_ingest;
    int64_t file_size;
    bool stale;            /* the verdicts were made under other rules */
    struct names clusters; /* the unnamed cluster is the empty string */
};

const struct store_info *store_info(const struct store *store);

/* Reading. `cluster` is one of the info's. */

/* Which jobs to look at. The scan may visit more. */
struct scan {
    int64_t since, until;
    struct str nodes;     /* a hostlist: only jobs on one of these */
    struct str signature; /* only jobs that have it; or a problem's id */
    int64_t open_since;   /* if not 0, also the pending and running jobs that were last heard of since then */
};

/* In the order of their ids. */
void store_jobs(struct store *store, struct str cluster, const struct scan *scan,
                void (*visit)(void *context, const struct job *job), void *context);
/* The rows around an id, whenever they ran; for a plain id also those of all its tasks or components. */
void store_rows_of(struct store *store, struct str cluster, struct job_id job,
                   void (*visit)(void *context, const struct job *job), void *context);
/* Each use of the id, oldest first, in full. Jobs in the order of their ids are quickest. */
void store_verdicts(struct store *store, struct str cluster, struct job_id job,
                    void (*visit)(void *context, const struct verdict *verdict), void *context);
/* The lines that name no job: of one node, or with NULL of all nodes and of the cluster as a whole. */
void store_lines(struct store *store, struct str cluster, const struct str *node, int64_t since, int64_t until,
                 struct sink sink);
/* The FACT_NODE and FACT_LOG_SPAN facts, in order of time, of one node, or with NULL of each. The cluster's own feeds
 * are under the empty name. */
void store_nodes(struct store *store, struct str cluster, const struct str *node,
                 void (*visit)(void *context, struct str node, const struct fact *facts, size_t count), void *context);
/* Adds the nodes that have run a job, or the signatures that a job has had. */
void store_node_names(struct store *store, struct str cluster, struct names *names);
void store_signature_names(struct store *store, struct str cluster, struct names *names);
bool store_knows_node(struct store *store, struct str cluster, struct str node);
/* When a signature or a problem was first seen, in a job or in a line of no job; or 0. */
int64_t store_first_seen(struct store *store, struct str cluster, struct str signature);
/* The name that some record gave this uid, or the empty view. It holds until the next write. */
struct str store_user_name(struct store *store, struct str cluster, int64_t uid);

/* The code of the zone that the cluster's local stamps were found to be in, against how they were read; or 0. */
int64_t store_learnt_zone(const struct store *store, struct str cluster, int64_t time);

/* What a query has worked out for a day (a time over DAY). The index deletes it when the jobs or lines of the days
 * around it change. An empty value is none. */
struct str store_derived(struct store *store, struct str cluster, int64_t day);
void store_set_derived(struct store *store, struct str cluster, int64_t day, struct str value);

/* Notes: small values by name, for acknowledgements, the report's memory and the like. */
struct str store_note(struct store *store, struct str name);
int64_t store_note_number(struct store *store, struct str name);
/* Visits those whose name starts with `prefix`, giving the rest of the name. */
void store_notes(struct store *store, struct str prefix,
                 void (*visit)(void *context, struct str name, struct str value), void *context);
/* An empty value, or 0, deletes. These are saved by the next store_save(). */
void store_set_note(struct store *store, struct str name, struct str value);
void store_set_note_number(struct store *store, struct str name, int64_t value);

/* What ingest remembers of a folder under a folder that was named; with `root` 0, of a named file. Both are hashes. */
struct bookmark_place {
    uint64_t root, folder;
};
/* `snapshot` is one of store_db(). */
struct str store_bookmarks(struct db *snapshot, struct bookmark_place place);
void store_set_bookmarks(struct store *store, struct bookmark_place place, struct str value);
/* Deletes those under the root whose place is not in `met`: their folders are gone. */
void store_sweep_bookmarks(struct store *store, uint64_t root, const struct names *met);

/* Writing. */

/* An unnamed file beside the index, or -1. */
int store_scratch_file(struct store *store);
/* For batch_init(). */
struct db *store_db(struct store *store);

struct commit_counts {
    size_t jobs, failed;    /* that got a fact; of those, the ones that ended badly */
    size_t unlinked;        /* of those, the ones that are only an output */
    int64_t earliest;       /* the time of the first of them, or 0 */
    size_t unknown_dropped; /* lines past the limit of different unknown messages */
    size_t forgotten;       /* jobs of forgotten users that were met */
};

/* Merges the batches, whose facts it uses up, and makes the verdicts that they affect again; all verdicts if the rules
 * or the privacy settings have changed. A large commit is several transactions, each of which leaves a valid index,
 * and doing it again after a crash gives the same result. The last one waits for store_save(), so that the caller can
 * add what it has read. With `other_rules`, the batches' lines are classified again first. `counts` may be NULL. */
void store_commit(struct store *store, struct batch *batches, size_t count, bool other_rules,
                  struct commit_counts *counts);
void store_save(struct store *store);

/* Adds comma-separated partitions and accounts to those whose evidence keeps its signature but not its text. */
void store_protect(struct store *store, struct str partitions, struct str accounts);
/* Empties both lists. Nothing else takes a name off them. */
void store_unprotect(struct store *store);
const struct privacy *store_privacy(const struct store *store);

enum retention_result {
    RETENTION_KEPT,
    RETENTION_IS_SHORTER,   /* than the index has had, so only store_prune() applies it */
    RETENTION_DOUBTS_CLOCK, /* which has jumped, so nothing is dropped for a month */
};
/* Moves the horizon, either way, to keep `retention` (0: as it is). */
enum retention_result store_apply_retention(struct store *store, int64_t retention, int64_t now);

/* Upkeep. These save their work. */

/* Makes all verdicts and postings again. */
void store_rebuild(struct store *store);
struct prune_plan {
    size_t jobs, dropped;
};
struct prune_plan store_plan_prune(struct store *store, int64_t horizon);
/* Drops what is older than `horizon`, now and whenever it arrives again; it may be earlier than before. `retention`
 * is the setting that it follows from, or 0. */
void store_prune(struct store *store, int64_t horizon, int64_t retention);
/* Erases the texts, names and paths of the user's jobs so far, now and whenever they arrive again, and leaves no
 * copy in the file. `user` is a name or a uid. Returns how many jobs are the user's.  */
size_t store_forget(struct store *store, const char *user);
/* Checks every checksum and decodes every record. Gives the number of records. */
size_t store_verify(struct store *store);
void store_backup(struct store *store, const char *dir);

#endif
