#include "query/render/doctor.h"

#include "query/clocks.h"
#include "query/render/phrases.h"

enum { INDENT = 5, NODES_NAMED = 120 };

/* A long hostlist is cut after a name. */
static struct str some_of(struct query *q, struct str nodes)
{
    struct str shown = str_head(nodes, NODES_NAMED);
    while (shown.n < nodes.n && shown.n > NODES_NAMED / 2 && shown.p[shown.n - 1] != ',')
        shown.n--;
    return query_printf(q, "%.*s%s", STR_ARG(shown), shown.n < nodes.n ? "..." : "");
}

/* NULL if the scheduler is not known, or has none. */
static const char *source_in_role(enum scheduler scheduler, enum source_role role)
{
    const struct source_info *source = all_schedulers[scheduler]->sources;
    while (source && source->name && source->role != role)
        source++;
    return source ? source->name : NULL;
}

static struct str freshness_text(struct query *q, const struct checkup *c)
{
    return c->time ? query_printf(q, "the newest event was %s", ago_words(c->time, q->now).text)
                   : STR("the index is empty");
}

static struct str rights_text(struct query *q, const struct checkup *c)
{
    static const char *const who[] = {
        [ONLY_OWNER_READS] = "only its owner can read", [GROUP_READS] = "only its owner and its group can read",
        [GROUP_CHANGES] = "its group can change",       [ALL_READ] = "every user can read",
        [ALL_CHANGE] = "every user can change",
    };
    return query_printf(q, "%s the index in %s", who[c->exposure], c->name.p);
}

static struct str racks_text(struct query *q, const struct checkup *c)
{
    return query_printf(q, "the racks cannot be read: %s", c->name.p);
}

static struct str source_text(struct query *q, const struct checkup *c)
{
    const char *what = c->check == CHECK_ACCOUNTING ? "accounting" : "scheduler's log";
    if (!c->ok)
        return query_printf(q, "no %s", what);
    return query_printf(q, "%s (%s) up to %s", what, c->name.p, time_words(c->time, TIME_MINUTES).text);
}

static struct str live_text(struct query *q, const struct checkup *c)
{
    if (!c->time)
        return STR("the scheduler has never been asked");
    return query_printf(q, "the scheduler last answered %s", ago_words(c->time, q->now).text);
}

static struct str node_logs_text(struct query *q, const struct checkup *c)
{
    const char *what = c->check == CHECK_SYSTEM_LOGS ? "system" : source_in_role(c->scheduler, LOG_OF_NODE_DAEMON);
    bool some = c->part && c->part < c->whole;
    return query_printf(q, "%s logs from %s of %s%s%s", what ? what : "node daemons'", count_words(c->part).text,
                        amount_words(q, c->whole, "node").p, some ? "; none from " : "",
                        some ? some_of(q, c->nodes).p : "");
}

static size_t never_looked_for(const struct checkup *c)
{
    return c->whole - c->part - c->jobs;
}

static struct str outputs_text(struct query *q, const struct checkup *c)
{
    struct str rest = STR("");
    if (c->jobs)
        rest = query_printf(q, "; %s missing or denied", count_words(c->jobs).text);
    if (never_looked_for(c))
        rest = query_printf(q, "%s; %s never looked for", rest.p, count_words(never_looked_for(c)).text);
    return query_printf(q, "outputs for %s of %s%s", percent_words(c->part, c->whole).text,
                        amount_words(q, c->whole, "failed job").p, rest.p);
}

static struct str users_text(struct query *q, const struct checkup *c)
{
    return query_printf(q, "users' names for %s of %s", percent_words(c->part, c->whole).text,
                        amount_words(q, c->whole, "job").p);
}

static struct str clocks_text(struct query *q, const struct checkup *c)
{
    if (c->ok)
        return query_printf(q, "no clock is off, by the starts of %s", amount_words(q, c->jobs, "job").p);
    struct str who =
        c->nodes.n ? query_printf(q, "the %s of %s", c->name.p, some_of(q, c->nodes).p) : STR("the accounting records");
    return query_printf(q, "%s are %s %s the scheduler", who.p, duration_words(llabs(c->offset) / SECOND).text,
                        c->offset > 0 ? "ahead of" : "behind");
}

static struct str zone_text(struct query *q, const struct checkup *c)
{
    int minutes = (int)(llabs(c->offset) / MINUTE);
    return query_printf(q, "local stamps are in UTC%c%02d:%02d, as sources with seconds since 1970 show",
                        c->offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

static struct str jobs_text(struct query *q, const struct checkup *c)
{
    (void)c;
    return query_printf(q, "no jobs in %s", window_words(q).p);
}

static struct str silence_text(struct query *q, const struct checkup *c)
{
    if (c->ok)
        return STR("no source has gone silent");
    struct str jobs = c->jobs ? query_printf(q, ", though %s ran", amount_words(q, c->jobs, "job").p) : STR("");
    return query_printf(q, "%s has been silent%s%s since %s%s", c->name.p, c->nodes.n ? " on " : "",
                        some_of(q, c->nodes).p, time_words(c->time, TIME_MINUTES).text, jobs.p);
}

static const struct wording {
    const char *name; /* scripts may rely on it */
    struct str (*text)(struct query *q, const struct checkup *c);
    const char *remedy;
} wordings[CHECK_COUNT] = {
    [CHECK_FRESHNESS] = {"freshness", freshness_text, "Run `logq ingest`, and see that a timer repeats it."},
    [CHECK_RIGHTS] = {"rights", rights_text, "It holds lines of all users' outputs."},
    [CHECK_RACKS] = {"racks", racks_text, "Mend the file, or name another under `topology`."},
    [CHECK_SCHEDULER_LOG] = {"scheduler-log", source_text, "It tells of requeues, drains and lost nodes."},
    [CHECK_ACCOUNTING] = {"accounting", source_text,
                          "It names each job's user, limits and folder. Run `logq ingest --live`, or list the "
                          "accounting files under `sources`."},
    [CHECK_LIVE] =
        {"live", live_text,
         "Why a job waits, and where its output goes, is in no log. Run `logq ingest --live` every five minutes."},
    [CHECK_DAEMON_LOGS] = {"daemon-logs", node_logs_text,
                           "They tell of memory kills and failed launches. Forward them by syslog, or copy them here "
                           "with the node in each name, and list them under `sources`."},
    [CHECK_SYSTEM_LOGS] = {"system-logs", node_logs_text,
                           "Only they tell of GPU, memory and file system faults. List the central syslog under "
                           "`sources`, or run `ssh NODE dmesg -T | logq ingest --node NODE -`."},
    [CHECK_OUTPUTS] = {"outputs", outputs_text,
                       "Many causes are only there. Run `logq ingest --live --job-outputs` as root every five minutes, "
                       "while the scheduler still knows the paths."},
    [CHECK_USERS] = {"users", users_text,
                     "Blame compares each user's jobs across nodes. Add accounting records, which name them: `logq "
                     "ingest --live`."},
    [CHECK_CLOCKS] = {"clocks", clocks_text,
                      "Faults may miss the jobs that they killed. Set the clock right; `chronyc tracking` on that host "
                      "shows its state."},
    [CHECK_ZONE] = {"timezone", zone_text,
                    "logq corrects them where it can tell. Set `timezone` in the configuration."},
    [CHECK_JOBS] = {"jobs", jobs_text, "Run `logq ingest`. For old logs, add --now latest."},
    [CHECK_SILENCE] =
        {"silence", silence_text,
         "See that the log is still written and forwarded, and that a pattern under `sources` still matches it."},
};

static struct str remedy_of(struct query *q, const struct checkup *c)
{
    const char *usual = wordings[c->check].remedy;
    if (c->ok)
        return STR("");
    if (c->check == CHECK_RIGHTS)
        return query_printf(q, "%s Run `chmod -R g-w,o-rwx %s`.", usual, c->name.p);
    if (c->check == CHECK_SCHEDULER_LOG) {
        const char *source = source_in_role(c->scheduler, LOG_OF_SCHEDULER);
        return query_printf(q, "%s List the %s log under `sources`.", usual, source ? source : "scheduler's");
    }
    if (c->check == CHECK_OUTPUTS && never_looked_for(c) < c->jobs)
        return STR("Mount the users' file systems on this host, and let it look up their groups. `logq --job ID` shows "
                   "the path that was tried.");
    if (c->check == CHECK_CLOCKS && c->offset % ZONE_STEP == 0)
        return STR("That is a time zone, so faults may miss the jobs that they killed. Set `timezone`, or ingest the "
                   "one that was misread again with its own --timezone; the new reading replaces the old.");
    return str_of(usual);
}

void checkup_fields(struct data *d, const void *checkups, size_t i)
{
    const struct checkups *list = checkups;
    struct checkup c = i == ROW_FOR_HEADING ? (struct checkup){0} : list->all.at[i];
    data_text(d, "check", wordings[c.check].name);
    data_str(d, "cluster", c.cluster);
    data_bool(d, "ok", c.ok);
    data_str(d, "text", wordings[c.check].text(list->q, &c));
    data_str(d, "remedy", remedy_of(list->q, &c));
    data_maybe_int(d, "have", c.whole, (int64_t)c.part);
    data_maybe_int(d, "of", c.whole, (int64_t)c.whole);
    data_hosts(d, "nodes", c.nodes);
    data_maybe_int(d, "offset_seconds", c.offset, c.offset / SECOND);
}

void checkups_print(struct out *out, struct query *q, const struct checkups *list)
{
    struct str cluster = {0};
    size_t to_fix = 0;
    VEC_EACH (c, list->all) {
        if (!str_eq(c->cluster, cluster))
            out_styled(out, BOLD, "\nCluster %.*s\n", STR_ARG(c->cluster.n ? c->cluster : STR("-")));
        cluster = c->cluster;
        out_wrap(out, c->ok ? GREEN : YELLOW, c->ok ? "ok" : "FIX", INDENT, "%s", wordings[c->check].text(q, c).p);
        if (!c->ok)
            out_wrap(out, PLAIN, "", INDENT, "%s", remedy_of(q, c).p);
        to_fix += !c->ok;
    }
    out_printf(out, "\n%s to fix, judged over %s.\n", to_fix ? count_words(to_fix).text : "Nothing", window_words(q).p);
    print_freshness(out, q, false);
}
