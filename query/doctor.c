#include "query/doctor.h"

#include <sys/stat.h>

#include "core/hostlist.h"
#include "ingest/live/live.h"
#include "query/clocks.h"
#include "query/log_sources.h"
#include "query/render/phrases.h"

/* Nodes are away, and users delete their files, so less than all is still well. */
enum { NODES_PERCENT = 95, OUTPUTS_PERCENT = 90, USERS_PERCENT = 95, NODES_NAMED = 120 };

#define NODE_DAEMONS STR("slurmd,pbs_mom,sbatchd,lim,res")
#define SYSTEM_LOGS STR("syslog,dmesg")
#define SCHEDULER_LOGS STR("slurmctld,lsb.events,mbatchd,pbs_server")
#define ACCOUNTING STR("sacct,jobcomp,lsb.acct,pbs-acct")

struct exam {
    struct query *q;
    struct checkups *list;
    struct str cluster;

    struct names nodes; /* that ran a job in the window, or sent a log */
    struct names with_daemon_log, with_system_log;
    enum scheduler scheduler;
    size_t jobs, named, failed, read, tried;
};

static struct checkup *add(struct exam *e, const char *check, struct str text, const char *remedy)
{
    struct checkup *checkup = VEC_ADD(e->list->all);
    *checkup = (struct checkup){.check = check, .cluster = e->cluster, .text = text, .remedy = str_of(remedy)};
    return checkup;
}

static struct checkup *add_share(struct exam *e, const char *check, size_t part, size_t whole, struct str text,
                                 const char *remedy)
{
    struct checkup *checkup = add(e, check, text, remedy);
    checkup->part = part, checkup->whole = whole;
    return checkup;
}

/* A long hostlist is cut after a name. */
static struct str some_of(struct query *q, struct str nodes)
{
    struct str shown = str_head(nodes, NODES_NAMED);
    while (shown.n < nodes.n && shown.n > NODES_NAMED / 2 && shown.p[shown.n - 1] != ',')
        shown.n--;
    return query_printf(q, "%.*s%s", STR_ARG(shown), shown.n < nodes.n ? "..." : "");
}

static void count_job(void *context, const struct job *job)
{
    struct exam *e = context;
    if (job->time < e->q->filter.since || job->time > e->q->filter.until)
        return;
    struct str user = query_user(e->q, e->cluster, job->user);
    e->jobs++;
    e->named += user.n && str_number(user, -1) < 0;
    e->scheduler = job->scheduler ? job->scheduler : e->scheduler;
    if (!(job->flags & JOB_UNTRUSTED))
        hostlist_each(job->nodes, host_add_to_names, &e->nodes);
    if (job->state > JOB_COMPLETED && job->nodes.n) {
        e->failed++;
        e->read += (job->flags & JOB_OUTPUT_READ) != 0;
        e->tried += (job->flags & (JOB_OUTPUT_READ | JOB_OUTPUT_TRIED)) == JOB_OUTPUT_TRIED;
    }
}

static void note_sources(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct exam *e = context;
    for (const struct fact *fact = facts; fact < facts + count && node.n; fact++) {
        if (fact->kind == FACT_LOG_SPAN && str_listed(NODE_DAEMONS, fact->source))
            names_add(&e->with_daemon_log, node), names_add(&e->nodes, node);
        else if (fact->kind == FACT_LOG_SPAN && str_listed(SYSTEM_LOGS, fact->source))
            names_add(&e->with_system_log, node);
    }
}

static void check_node_logs(struct exam *e, const char *check, const char *what, const struct names *have,
                            const char *remedy)
{
    VEC(struct str) lacking = {0};
    VEC_EACH (node, e->nodes.all)
        if (names_find(have, *node) == NAMES_NONE)
            *VEC_ADD(lacking) = *node;
    struct str folded = query_fold(e->q, lacking.at, lacking.n);
    size_t all = e->nodes.all.n, part = all - lacking.n;
    bool some = part && part < all;
    struct str text =
        query_printf(e->q, "%s logs from %s of %s node%s%s%s", what, count_words(part).text, count_words(all).text,
                     plural(all), some ? "; none from " : "", some ? some_of(e->q, folded).p : "");
    add_share(e, check, part, all, text, part * 100 < all * NODES_PERCENT ? remedy : NULL)->nodes = folded;
    free(lacking.at);
}

static void check_nodes(struct exam *e)
{
    static const char *const daemons[SCHEDULER_COUNT] = {"node daemons'", "slurmd", "sbatchd", "pbs_mom", "pbs_mom"};
    if (!e->nodes.all.n)
        return;
    check_node_logs(e, "daemon-logs", daemons[e->scheduler], &e->with_daemon_log,
                    "They tell of memory kills and failed launches. Forward them by syslog, or copy them here with the "
                    "node in each name, and list them under `sources`.");
    check_node_logs(e, "system-logs", "system", &e->with_system_log,
                    "Only they tell of GPU, memory and file system faults. List the central syslog under `sources`, or "
                    "run `ssh NODE dmesg -T | logq ingest --node NODE -`.");
}

static void check_outputs(struct exam *e)
{
    if (!e->failed)
        return;
    size_t unasked = e->failed - e->read - e->tried;
    struct str rest = e->read == e->failed ? STR("")
                                           : query_printf(e->q, "; %s missing or denied, %s never looked for",
                                                          count_words(e->tried).text, count_words(unasked).text);
    add_share(e, "outputs", e->read, e->failed,
              query_printf(e->q, "outputs for %s of %s failed job%s%s", percent_words(e->read, e->failed).text,
                           count_words(e->failed).text, plural(e->failed), rest.p),
              e->read * 100 >= e->failed * OUTPUTS_PERCENT ? NULL
              : unasked >= e->tried
                  ? "Many causes are only there. Run `logq ingest --live --job-outputs` as root every five minutes, "
                    "while the scheduler still knows the paths."
                  : "Mount the users' file systems on this host, and let it look up their groups. `logq --job ID` "
                    "shows the path that was tried.");
}

static void check_users(struct exam *e)
{
    add_share(e, "users", e->named, e->jobs,
              query_printf(e->q, "users' names for %s of %s job%s", percent_words(e->named, e->jobs).text,
                           count_words(e->jobs).text, plural(e->jobs)),
              e->named * 100 >= e->jobs * USERS_PERCENT
                  ? NULL
                  : "Blame compares each user's jobs across nodes. Add accounting records, which name them: "
                    "`logq ingest --live`.");
}

static void check_source(struct exam *e, const struct log_source_list *sources, const char *check, const char *what,
                         struct str kinds, const char *remedy)
{
    const struct log_source *newest = NULL;
    VEC_EACH (row, sources->rows)
        if (str_eq(row->cluster, e->cluster) && str_listed(kinds, row->source) && (!newest || row->last > newest->last))
            newest = row;
    if (newest)
        add(e, check,
            query_printf(e->q, "%s (%s) up to %s", what, newest->source.p, time_words(newest->last, TIME_MINUTES).text),
            NULL);
    else
        add(e, check, query_printf(e->q, "no %s", what), remedy);
}

static void check_live(struct exam *e)
{
    int64_t last = live_last_answer(e->q->store, e->cluster);
    add(e, "live",
        last ? query_printf(e->q, "the scheduler last answered %s", ago_words(last, e->q->now).text)
             : STR("the scheduler has never been asked"),
        last > e->q->now - HOUR
            ? NULL
            : "Why a job waits, and where its output goes, is in no log. Run `logq ingest --live` every five minutes.");
}

static void add_silence(struct exam *e, const struct log_source *row, const struct silence *silence)
{
    if (!silence->since || row->ack.until)
        return;
    struct str jobs = !silence->jobs ? STR("")
                                     : query_printf(e->q, ", though %s job%s ran", count_words(silence->jobs).text,
                                                    plural(silence->jobs));
    struct str text =
        query_printf(e->q, "%s has been silent%s%s since %s%s", row->source.p, silence->nodes.n ? " on " : "",
                     some_of(e->q, silence->nodes).p, time_words(silence->since, TIME_MINUTES).text, jobs.p);
    add(e, "silence", text,
        "See that the log is still written and forwarded, and that a pattern under `sources` still matches it.")
        ->nodes = silence->nodes;
}

static void check_silence(struct exam *e, const struct log_source_list *sources)
{
    size_t before = e->list->all.n, count = 0;
    VEC_EACH (row, sources->rows) {
        if (!str_eq(row->cluster, e->cluster))
            continue;
        count++;
        add_silence(e, row, &row->silent);
        add_silence(e, row, &row->lapsed);
    }
    if (count && e->list->all.n == before && !sources->stale)
        add(e, "silence", STR("no source has gone silent"), NULL);
}

static void add_skew(struct exam *e, const struct skew *skew)
{
    int64_t size = llabs(skew->offset);
    struct str who = skew->nodes.n ? query_printf(e->q, "the logs of %s", some_of(e->q, skew->nodes).p)
                                   : STR("the accounting records");
    struct checkup *checkup = add(
        e, "clocks",
        query_printf(e->q, "%s are %s %s the scheduler", who.p, duration_words(size / SECOND).text,
                     skew->offset > 0 ? "ahead of" : "behind"),
        size % ZONE_STEP == 0 ? "That is a time zone: faults will miss the jobs that they killed. Ingest into a new "
                                "index, each source with its own --timezone, or give all hosts one zone."
                              : "Faults may miss the jobs that they killed. Set the clock right; `chronyc tracking` "
                                "on that host shows its state.");
    checkup->nodes = skew->nodes, checkup->offset = skew->offset;
}

static void check_clocks(struct exam *e)
{
    struct clock_survey survey;
    clocks_survey(e->q, e->cluster, &survey);
    VEC_EACH (skew, survey.skews)
        add_skew(e, skew);
    if (!survey.skews.n && survey.jobs)
        add(e, "clocks",
            query_printf(e->q, "no clock is off, by the starts of %s job%s", count_words(survey.jobs).text,
                         plural(survey.jobs)),
            NULL);
    free(survey.skews.at);
}

static void examine_cluster(struct query *q, struct str cluster, const struct log_source_list *sources,
                            struct checkups *list)
{
    struct exam e = {.q = q, .list = list, .cluster = cluster};
    store_jobs(q->store, cluster, &(struct scan){.since = q->filter.since, .until = q->filter.until}, count_job, &e);
    store_nodes(q->store, cluster, NULL, note_sources, &e);
    check_source(&e, sources, "scheduler-log", "scheduler's log", SCHEDULER_LOGS,
                 "It tells of requeues, drains and lost nodes. List slurmctld.log, lsb.events or server_logs under "
                 "`sources`.");
    check_source(&e, sources, "accounting", "accounting", ACCOUNTING,
                 "It names each job's user, limits and folder. Use `logq ingest --live` with slurmdbd, or list Slurm's "
                 "jobcomp file, lsb.acct or PBS's accounting folder under `sources`.");
    check_live(&e);
    check_nodes(&e);
    if (e.jobs) {
        check_outputs(&e);
        check_users(&e);
        check_clocks(&e);
    } else {
        add(&e, "jobs", query_printf(q, "no jobs in %s", window_words(q).p),
            "Run `logq ingest`. For old logs, add --now latest.");
    }
    check_silence(&e, sources);
    names_release(&e.nodes);
    names_release(&e.with_daemon_log);
    names_release(&e.with_system_log);
}

/* The folder guards the files; whoever can write to it can replace them. */
static void check_rights(struct exam *e, const char *index)
{
    struct stat folder, data;
    if (stat(index, &folder) != 0 || stat(query_printf(e->q, "%s/data.mdb", index).p, &data) != 0)
        return;
    bool group_enters = folder.st_mode & S_IXGRP, all_enter = folder.st_mode & S_IXOTH;
    mode_t rights = (folder.st_mode & (S_IWGRP | S_IWOTH)) | (group_enters ? data.st_mode & S_IRWXG : 0) |
                    (all_enter ? data.st_mode & S_IRWXO : 0);
    const char *who = rights & S_IWOTH   ? "every user can change"
                      : rights & S_IROTH ? "every user can read"
                      : rights & S_IWGRP ? "its group can change"
                      : rights & S_IRGRP ? "only its owner and its group can read"
                                         : "only its owner can read";
    add(e, "rights", query_printf(e->q, "%s the index in %s", who, index),
        rights & (S_IWOTH | S_IROTH | S_IWGRP)
            ? query_printf(e->q, "It holds lines of all users' outputs. Run `chmod -R g-w,o-rwx %s`.", index).p
            : NULL);
}

void doctor_examine(struct query *q, const char *index, struct checkups *list)
{
    struct exam whole = {.q = q, .list = list};
    struct log_source_list sources;
    *list = (struct checkups){0};
    log_source_list_make(q, &sources);
    if (sources.stale)
        add(&whole, "freshness",
            q->reach.latest ? query_printf(q, "the newest event was %s", ago_words(q->reach.latest, q->now).text)
                            : STR("the index is empty"),
            "Run `logq ingest`, and see that a timer repeats it.");
    check_rights(&whole, index);
    VEC_EACH (cluster, q->clusters)
        examine_cluster(q, *cluster, &sources, list);
    log_source_list_release(&sources);
}
