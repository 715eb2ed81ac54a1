/* options.h - the command line. Options may stand before or after the command and its words. */
#ifndef LOGQ_OPTIONS_H
#define LOGQ_OPTIONS_H

#include "core/error.h"
#include "core/str.h"

/* The constant, the name, the value's name (NULL for a switch), whether repeats make a list, and the help. */
#define OPTIONS(X)                                                                                                     \
    X(NODE, "node", "HOSTLIST", true, "a node, or a list such as gpu[002-004]")                                        \
    X(JOB, "job", "ID", false, "a job: 31409, 40_6, 123[4], 31409.server")                                             \
    X(USER, "user", "NAME", true, "a user's name or uid")                                                              \
    X(ACCOUNT, "account", "NAME", true, "an account or project")                                                       \
    X(NAME, "name", "PATTERN", false, "the job's name; * and ? match")                                                 \
    X(PARTITION, "partition", "NAME", true, "a partition or queue")                                                    \
    X(CLUSTER, "cluster", "NAME", true, "a cluster; - is the one without a name")                                      \
    X(CAUSE, "cause", "CAUSE", true, "out-of-memory, gpu-fault, disk-full, ...")                                       \
    X(SIGNATURE, "signature", "ID", false, "a signature, such as nvidia.xid-79")                                       \
    X(PROBLEM, "problem", "ID", false, "a problem, such as p.3fa91c07d2")                                              \
    X(FAULT, "fault", "WHOSE", true, "site, user or unknown")                                                          \
    X(QOS, "qos", "NAME", true, "a quality of service")                                                                \
    X(STATE, "state", "STATE", true, "failed, timeout, running, ...")                                                  \
    X(SINCE, "since", "TIME", false, "7d, 36h, yesterday, 2026-06-09T14:53 or all")                                    \
    X(UNTIL, "until", "TIME", false, "the same")                                                                       \
    X(NOW, "now", "TIME", false, "moves the present; latest is the newest event")                                      \
    X(LIMIT, "limit", "N", false, "the most rows to show, or all")                                                     \
    X(GREP, "grep", "REGEX", false, "only lines that match")                                                           \
    X(LIKE, "like", "JOB", false, "only jobs with that job's problem")                                                 \
    X(BY, "by", "KEY", false, "failures by user, account, node, rack, week, ...")                                      \
    X(AT, "at", "TIME", false, "when the change was made")                                                             \
    X(HARDWARE, "hardware", NULL, false, "devices' faults, drains and downtime")                                       \
    X(EXCLUDE_LIST, "exclude-list", NULL, false, "the suspects as a hostlist, for sbatch --exclude")                   \
    X(REPLY, "reply", NULL, false, "a draft answer to the user")                                                       \
    X(TIMEZONE, "timezone", "ZONE", false, "of stamps without one, such as Europe/Zurich")                             \
    X(LIVE, "live", NULL, false, "also ask the scheduler")                                                             \
    X(JOB_OUTPUTS, "job-outputs", NULL, false, "also fetch jobs' outputs, failed jobs first")                          \
    X(TIMEOUT, "timeout", "SPAN", false, "for each of the scheduler's commands; 60s")                                  \
    X(EMIT, "emit", "FILE", false, "write a bundle and no index; - is standard output")                                \
    X(SHARD, "shard", "K/N", false, "take share K (from 1) of N of the files")                                         \
    X(THREADS, "threads", "N", false, "in place of one for each core")                                                 \
    X(QUIET, "quiet", NULL, false, "print only problems")                                                              \
    X(MAIL, "mail", "ADDRESS", true, "send it to this address")                                                        \
    X(SEND, "send", NULL, false, "send it to the configured recipients")                                               \
    X(SENDMAIL, "sendmail", "PROGRAM", false, "in place of /usr/sbin/sendmail")                                        \
    X(HTML, "html", "FILE", false, "write it as one web page")                                                         \
    X(PROMETHEUS, "prometheus", "FILE", false, "write metrics for node_exporter's textfile collector")                 \
    X(ONLY_IF_NEWS, "only-if-news", NULL, false, "send nothing on a quiet night")                                      \
    X(ALERT, "alert", NULL, false, "only what is new and urgent, each once")                                           \
    X(EXEC, "exec", "PROGRAM", false, "hand each alert to it, as JSON on its standard input")                          \
    X(ANSWER, "answer", "TEXT", false, "what users who meet it are told")                                              \
    X(NOTE, "note", "TEXT", false, "such as a ticket's number")                                                        \
    X(OLDER_THAN, "older-than", "TIME", false, "180d, 2y or a date")                                                   \
    X(YES, "yes", NULL, false, "do not ask first")                                                                     \
    X(JSON, "json", NULL, false, "one JSON document")                                                                  \
    X(JSONL, "jsonl", NULL, false, "one JSON object a line")                                                           \
    X(CSV, "csv", NULL, false, "comma-separated values")                                                               \
    X(INDEX, "index", "DIR", false, "the index's folder")                                                              \
    X(CONFIG, "config", "FILE", false, "in place of /etc/logq/logq.yaml")                                              \
    X(RULES, "rules", "DIR", false, "more rules")                                                                      \
    X(HELP, "help", NULL, false, "this help")                                                                          \
    X(VERSION, "version", NULL, false, "logq's version")

#define OPTION_CONSTANT(constant, name, value, list, help) OPT_##constant,
enum option { OPTIONS(OPTION_CONSTANT) OPTION_COUNT };

/* Sets of options. */
#define TAKES(constant) (UINT64_C(1) << OPT_##constant)
#define TAKES_FILTERS (TAKES(GREP) - 1)
#define TAKES_ALWAYS (TAKES(INDEX) | TAKES(CONFIG) | TAKES(RULES) | TAKES(HELP) | TAKES(VERSION))

struct option_info {
    const char *name, *value, *help;
    bool list;
};
extern const struct option_info option_infos[OPTION_COUNT];

struct args {
    const char *value[OPTION_COUNT]; /* NULL if not given; "" for a switch */
    VEC(const char *) words;         /* the command first, if there is one */
    struct arena strings;
};

/* Returns -1 with `err` filled. Release `args` either way. */
int args_parse(struct args *args, int argc, char **argv, struct error *err);
void args_release(struct args *args);

#endif
