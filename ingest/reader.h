/* reader.h - what a format's reader is given, and how it hands over what it learns.
 *
 * A reader turns the lines of one file into facts. It knows nothing of the index, of compression or of threads.
 * Its text has no byte-order mark and no terminal escapes, and its lines no line end and no leading NULs. */
#ifndef LOGQ_READER_H
#define LOGQ_READER_H

#include "core/fact.h"
#include "diagnose/classify.h"

/* What is known of a file from outside. */
struct origin {
    struct str path;   /* for names of jobs and nodes; may hold an archive's member; without .gz and the like */
    int64_t mtime;     /* for standard input and commands, now */
    bool live;         /* a command's output, so `mtime` is truly when it was taken */
    struct str node;   /* --node */
    struct job_id job; /* --job, or the job whose output was fetched */
    struct str cluster;
    int64_t owner; /* the ordinary user who owns a file found by a walk, plus one; it is then job output */
    struct str owner_name;
    bool read_before; /* an earlier state of the file was */
};

struct reader;

enum format_trait {
    /* Given the file's head, each line stands alone, so a large file is read in pieces, at once and in any order.
     * `state` is then a cache and no more. */
    FORMAT_SPLITS = 1 << 0,
    /* It also only grows: a later run reads only the new lines, and a last line without its end waits. */
    FORMAT_APPENDS = FORMAT_SPLITS | 1 << 1,
    /* Most lines are put to the rules, so the buffer is scanned as a whole first. */
    FORMAT_SCANS = 1 << 2,
    /* Its facts' times come from seconds since 1970, though it may read local stamps too. */
    FORMAT_EPOCH = 1 << 3,
};

struct format {
    const char *name; /* for the summary, and the `source` of its facts */
    enum scheduler scheduler;
    unsigned traits;
    /* Whether this line, one of the file's first, shows the format. `rest` is what follows it of the file's start. */
    bool (*recognises)(struct str line, struct str rest);
    /* Optional: whether the file as a whole is one, where jobs print such lines too. */
    bool (*confirms)(const struct origin *origin, struct str head);
    /* For a format that is known and not read: why, and what to give in its place. It needs nothing that follows. */
    const char *unread;
    size_t state_size;
    /* Optional. `head` is the start of the file, also when the reader gets a later piece. */
    void (*begin)(struct reader *r, struct str head);
    /* Empty lines come too. */
    void (*line)(struct reader *r, struct str line);
    /* In place of `line`: a scanned buffer of whole lines. */
    void (*block)(struct reader *r, struct str block);
    /* Optional. Hands over what is pending and frees what `state` points to. */
    void (*finish)(struct reader *r);
};

enum { READER_PROBLEMS = 3 }; /* damaged records named for each file; the rest are counted */

struct reader {
    const struct format *format;
    const struct origin *origin;
    struct matcher *matcher;
    struct sink sink;
    /* Optional: asks for the file `path`, which this one names, to be read as output of `job`. */
    void (*follow)(struct reader *r, struct str path, struct job_id job);
    /* Optional: says that the file's rows name their cluster; `only` is the one that it is of, or empty for several. */
    void (*claim_cluster)(struct reader *r, struct str only);

    void *state;         /* the format's own, zeroed at the start */
    struct clock clock;  /* for the file's stamps */
    int64_t line_number; /* of the current line, from the start of the piece */
    int64_t offset;      /* of the current block */
    struct str node;     /* see reader_node_from_path() */
    struct str cluster;  /* of the current line, in a file of several; else empty */
    const char *source;  /* the `source` of facts and of how far the log reaches; the format's name unless the reader
                            changes it */

    size_t facts, damaged;
    struct {
        int64_t line_number;
        const char *why;
    } problems[READER_PROBLEMS];
    struct {
        int64_t after; /* which time a stamp is from the future */
        size_t count;
        int64_t time, line_number; /* of the first */
        int64_t last_line;
    } future;
    const char *refusal; /* a reader sets this when the file as a whole cannot be used: why, and what to do */

    struct mined_signature mined;
    struct buf text, name; /* for this module's own use */
    struct names span_names;
    VEC(struct log_span) spans;
    struct log_span *last_span;
};

/* Set `format`, `origin`, `matcher` and `sink`, and zero the rest. Then begin, feed buffers of whole lines, end. */
void reader_begin(struct reader *r, struct str head);
void reader_feed(struct reader *r, struct str block);
void reader_end(struct reader *r);

/* Hands over a fact. Fills in the scheduler and the cluster, gives a fact without a time the file's and marks it
 * undated, drops a list of nodes that is empty or malformed, and masks secrets in a name or in a node's reason. */
void reader_emit(struct reader *r, struct fact *fact);

/* Hands over the line `text` as evidence if a rule knows it, or mined if `is_error`. `about` gives `time`, and `job`,
 * `nodes` and `flags` as far as known; the rule's own groups override the first two. Returns the rule, or NULL. */
const struct rule *reader_evidence(struct reader *r, const struct fact *about, struct str text, bool is_error);
/* The same for a line that has been put to the rules already. */
void reader_found(struct reader *r, const struct fact *about, struct str text, const struct match *match,
                  bool is_error);
/* For a line of an output, which is mined if `match->rule` is NULL. */
void reader_matched(struct reader *r, const struct fact *about, struct str text, const struct match *match);

/* Says that each node of the hostlist entered `state` at `time`, or with FACT_SNAPSHOT was seen in it. */
void reader_node_state(struct reader *r, struct str nodes, int64_t time, enum node_state state, struct str reason,
                       int64_t flags);
/* The same for nodes that were seen in a state, if it is a known one. A node that is up has no reason. */
void reader_node_seen(struct reader *r, struct str nodes, int64_t time, enum node_state state, struct str reason);

/* Notes that the logs of `r->source` from `node` (empty: the cluster) reach `time`. Call it for every dated line. */
void reader_heard(struct reader *r, struct str node, int64_t time);

/* Counts the current line as a damaged record. `why` is a static text. */
void reader_damaged(struct reader *r, const char *why);

/* Sets `r->node` for a log that does not name its own node: from --node, from a name such as slurmd-cn01.log or
 * sbatchd.log.cn01, from a folder such as cn01/mom_logs, or this host for a file under /var. It may stay empty. */
void reader_node_from_path(struct reader *r);

#endif
