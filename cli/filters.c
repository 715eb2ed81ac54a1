/* filters.c - from the options to a query. */
#include "cli/app.h"
#include "core/hostlist.h"
#include "diagnose/problem.h"
#include "patterns/template.h"
#include "query/jobs.h"
#include "query/nodes.h"

int read_choices(struct app *app, enum option option, const char *const *names, int count, uint32_t *bits)
{
    for (struct str list = str_of(app->args.value[option]); list.n;) {
        int choice = choose_name(app, option_infos[option].name, str_cut(&list, ','), names, count);
        if (choice < 0)
            return EXIT_USAGE;
        *bits |= 1u << choice;
    }
    return EXIT_DONE;
}

static int read_job_id(const struct app *app, enum option option, struct job_id *id)
{
    const char *typed = app->args.value[option];
    if (!typed || job_id_parse(str_of(typed), id, NULL))
        return EXIT_DONE;
    return usage_error("--%s: '%s' is no job id; write 31409, 40_6, 42+1, 123[4] or 31409.server",
                       option_infos[option].name, typed);
}

static int read_filters(struct app *app, struct filter *f)
{
    const char *const *value = app->args.value;
    *f = (struct filter){.nodes = str_of(value[OPT_NODE]),
                         .users = str_of(value[OPT_USER]),
                         .accounts = str_of(value[OPT_ACCOUNT]),
                         .partitions = str_of(value[OPT_PARTITION]),
                         .qos = str_of(value[OPT_QOS]),
                         .problem = str_of(value[OPT_PROBLEM]),
                         .clusters = str_of(value[OPT_CLUSTER]),
                         .name = str_of(value[OPT_NAME]),
                         .signature = str_of(value[OPT_SIGNATURE])};
    if (f->nodes.n && hostlist_count(f->nodes) <= 0)
        return usage_error("--node: '%s' is no node or list such as gpu[002-004,008], or has over %d nodes",
                           value[OPT_NODE], HOSTLIST_LIMIT);
    if (f->problem.n && !is_problem_id(f->problem))
        return usage_error("--problem: '%s' is no problem's id, such as p.3fa91c07d2; `logq --signature ID` and `logq "
                           "--job ID` give them",
                           value[OPT_PROBLEM]);
    if (f->problem.n && value[OPT_LIKE])
        return usage_error("choose one of --problem and --like");
    if (read_job_id(app, OPT_JOB, &f->job) || read_choices(app, OPT_CAUSE, cause_names, CAUSE_COUNT, &f->causes) ||
        read_choices(app, OPT_FAULT, fault_names, FAULT_COUNT, &f->faults))
        return EXIT_USAGE;
    return read_choices(app, OPT_STATE, job_state_names, JOB_STATE_COUNT, &f->states);
}

static int read_window(const struct app *app, const char *default_since, struct reach reach, struct query *q)
{
    const char *const *value = app->args.value;
    struct filter *f = &q->filter;
    int64_t latest = reach.latest ? reach.latest : reach.latest_undated;
    q->now = time_now();
    if (value[OPT_NOW] && strcmp(value[OPT_NOW], "latest") == 0) {
        /* A file's time may be that of a copy, so it must not move the logs out of the window. */
        q->now = latest ? latest : q->now;
        f->undated_until = value[OPT_UNTIL] ? 0 : reach.latest_undated;
    } else if (value[OPT_NOW] && time_option(app, OPT_NOW, q->now, &q->now) != EXIT_DONE) {
        return EXIT_USAGE;
    }

    const char *since = value[OPT_SINCE] ? value[OPT_SINCE] : f->job.number ? "all" : default_since;
    bool all = strcmp(since, "all") == 0;
    f->since = 0;
    f->until = all ? TIME_MAX : q->now;
    if (value[OPT_UNTIL] && time_option(app, OPT_UNTIL, q->now, &f->until) != EXIT_DONE)
        return EXIT_USAGE;
    if (!all && !value[OPT_SINCE]) /* the usual length, up to the given end */
        time_parse_typed(str_of(since), f->until, &f->since);
    else if (!all && time_option(app, OPT_SINCE, q->now, &f->since) != EXIT_DONE)
        return EXIT_USAGE;
    return f->since > f->until ? usage_error("--since is after %s", value[OPT_UNTIL] ? "--until" : "now") : EXIT_DONE;
}

static int check_clusters(struct app *app, const struct query *q)
{
    const struct names *known = &store_info(q->store)->clusters;
    for (struct str list = q->filter.clusters; list.n;) {
        struct str name = str_cut(&list, ',');
        if (names_find(known, str_is(name, "-") ? STR("") : name) == NAMES_NONE)
            return fail("the index has no cluster '%.*s'%s", STR_ARG(name),
                        did_you_mean(app, name, known->all.at, known->all.n));
    }
    return EXIT_DONE;
}

/* A list may well hold nodes that never logged anything, but not only such. */
static int check_nodes(struct app *app, struct query *q)
{
    struct str cluster;
    VEC_EACH (node, q->filter_nodes.all)
        if (node_clusters(q, *node, &cluster))
            return EXIT_DONE;
    if (!q->filter_nodes.all.n)
        return EXIT_DONE;
    struct names known = {0};
    node_names(q, &known);
    int status = fail("the index has no node %s%s", app->args.value[OPT_NODE],
                      did_you_mean(app, q->filter_nodes.all.at[0], known.all.at, known.all.n));
    names_release(&known);
    return status;
}

static int check_signature(struct app *app, const struct query *q)
{
    struct str id = q->filter.signature;
    if (!id.n || ruleset_find(q->rules, id) || (signature_is_mined(id) && id.n == sizeof(struct mined_id) - 1))
        return EXIT_DONE;
    struct names known = {0};
    VEC_EACH (cluster, q->clusters)
        store_signature_names(q->store, *cluster, &known);
    bool stored = names_find(&known, id) != NAMES_NONE;
    VEC_EACH (name, q->rules->ids.all)
        names_add(&known, *name);
    int status =
        stored ? EXIT_DONE : fail("there is no signature %s%s", id.p, did_you_mean(app, id, known.all.at, known.all.n));
    names_release(&known);
    return status;
}

/* Turns --like into a filter on that job's problem; for an array, on that of its latest task with one. */
static int read_like(struct app *app, struct query *q)
{
    const struct filter asked = q->filter;
    struct job_id id;
    if (read_job_id(app, OPT_LIKE, &id))
        return EXIT_USAGE;
    struct job_list list;
    q->filter = (struct filter){.until = TIME_MAX, .job = id};
    job_list_make(q, false, &list);
    q->filter = asked;
    bool several_clusters = false;
    for (size_t i = list.refs.n; i--;) {
        struct listed_job entry = job_list_entry(&list, i);
        several_clusters |= !str_eq(entry.job.cluster, job_list_at(&list, 0).cluster);
        if (entry.job.cause)
            q->filter.problem = query_printf(q, "%s", problem_id_of(entry.fault.signature, entry.fault.subject).text);
    }
    size_t found = list.refs.n;
    job_list_release(&list);
    const char *typed = app->args.value[OPT_LIKE];
    if (!found)
        return fail("--like: the index has no job %s", typed);
    if (several_clusters)
        return usage_error("several clusters have a job %s; add --cluster", typed);
    return q->filter.problem.n ? EXIT_DONE : fail("--like: job %s has no problem; see `logq --job %s`", typed, typed);
}

static enum scheduler scheduler_keyed(const char *key)
{
    for (enum scheduler i = SCHEDULER_UNKNOWN + 1; key && i < SCHEDULER_COUNT; i++)
        if (str_is_nocase(str_of(key), all_schedulers[i]->key))
            return i;
    return SCHEDULER_UNKNOWN;
}

int query_open(struct app *app, enum db_mode mode, const char *default_since, struct query *q)
{
    *q = (struct query){
        .rules = &app->rules, .racks = &app->config.racks, .scheduler = scheduler_keyed(app->config.scheduler)};
    int status = read_filters(app, &q->filter);
    /* A mistake in the options is reported as such, whether or not there is an index. */
    if (status || (status = read_window(app, default_since, (struct reach){.latest = TIME_MAX - DAY}, q)))
        return status;
    if (!(q->store = open_store(app, mode)))
        return EXIT_FAILED;
    const struct store_info *info = store_info(q->store);
    if (info->stale)
        warn("the rules have changed since the last ingest; `logq index rebuild` applies them");
    if ((status = read_window(app, default_since, info->reach, q)))
        return status;
    query_begin(q);
    if (check_clusters(app, q) || check_nodes(app, q) || check_signature(app, q))
        return EXIT_FAILED;
    return app->args.value[OPT_LIKE] ? read_like(app, q) : EXIT_DONE;
}

int query_close(struct query *q, int status)
{
    int closed = close_store(q->store);
    q->store = NULL;
    return closed ? closed : status;
}
