#include <unistd.h>

#include "cli/app.h"
#include "cli/public_file.h"
#include "query/render/phrases.h"
#include "query/troubles.h"

struct status {
    size_t jobs, failed, nodes;
    struct store_info info;
    struct buf clusters;
};

static void count_job(void *context, const struct job *job)
{
    struct status *status = context;
    status->jobs++;
    status->failed += job->state > JOB_COMPLETED;
}

static void status_json(struct app *app, const struct query *q, const struct status *s)
{
    struct data d = {.out = &app->out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_text(&d, "path", app->index);
    data_int(&d, "format", s->info.format);
    data_int(&d, "bytes", s->info.file_size);
    data_int(&d, "jobs", (int64_t)s->jobs);
    data_int(&d, "failed", (int64_t)s->failed);
    data_int(&d, "nodes", (int64_t)s->nodes);
    data_open(&d, "clusters", '[');
    VEC_EACH (cluster, q->clusters)
        data_str(&d, NULL, *cluster);
    data_close(&d, ']');
    data_time(&d, "first", q->reach.first);
    data_time(&d, "latest", q->reach.latest);
    data_time(&d, "horizon", s->info.horizon);
    data_time(&d, "last_ingest", s->info.last_ingest);
    data_bool(&d, "rules_changed", s->info.stale);
    data_close(&d, '}');
}

static void status_text(struct app *app, const struct query *q, struct status *s)
{
    struct out *out = &app->out;
    VEC_EACH (cluster, q->clusters)
        buf_printf(&s->clusters, "%s%s", s->clusters.n ? ", " : "", cluster->n ? cluster->p : "-");
    out_wrap(out, BOLD, "Index", 10, "%s: %s, format %d", app->index, size_words(s->info.file_size / 1024).text,
             s->info.format);
    out_wrap(out, BOLD, "Holds", 10, "%s job%s on %s node%s; %s failed or were stopped", count_words(s->jobs).text,
             plural(s->jobs), count_words(s->nodes).text, plural(s->nodes), count_words(s->failed).text);
    if (q->reach.latest)
        out_wrap(out, BOLD, "From", 10, "%s to %s", time_words(q->reach.first, TIME_MINUTES).text,
                 time_words(q->reach.latest, TIME_MINUTES).text);
    if (s->clusters.n > 1)
        out_wrap(out, BOLD, "Clusters", 10, "%s", buf_text(&s->clusters));
    if (s->info.horizon)
        out_wrap(out, BOLD, "Pruned", 10, "before %s", time_words(s->info.horizon, TIME_MINUTES).text);
    if (s->info.last_ingest)
        out_wrap(out, BOLD, "Ingested", 10, "%s", ago_words(s->info.last_ingest, time_now()).text);
}

static int status(struct app *app)
{
    struct query q;
    struct status s = {0};
    int result = query_open(app, DB_READ, "all", &q);
    if (!result) {
        s.info = *store_info(q.store);
        VEC_EACH (cluster, q.clusters) {
            struct names nodes = {0};
            store_jobs(q.store, *cluster, &(struct scan){.until = TIME_MAX}, count_job, &s);
            store_node_names(q.store, *cluster, &nodes);
            s.nodes += nodes.all.n;
            names_release(&nodes);
        }
    }
    if (!(result = query_close(&q, result)))
        app->format == AS_JSON ? status_json(app, &q, &s) : status_text(app, &q, &s);
    buf_release(&s.clusters);
    query_release(&q);
    return result;
}

/* Closes the store, and if all went well says so. */
static int conclude(struct app *app, struct store *store, const char *key, int64_t count, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
static int conclude(struct app *app, struct store *store, const char *key, int64_t count, const char *format, ...)
{
    if (close_store(store) != EXIT_DONE)
        return EXIT_FAILED;
    struct buf text = {0};
    va_list args;
    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    struct data d = {.out = &app->out, .format = AS_JSON};
    if (app->format == AS_JSON) {
        data_open(&d, NULL, '{');
        data_str(&d, "done", buf_str(&text));
        if (key)
            data_int(&d, key, count);
        data_close(&d, '}');
    } else {
        out_wrap(&app->out, PLAIN, "", 0, "%s", buf_text(&text));
    }
    buf_release(&text);
    return EXIT_DONE;
}

/* After a change of the verdicts. A failure to publish has been reported, and the next ingest tries again. */
static void settle(struct app *app, struct store *store)
{
    struct str cluster = str_of(app->config.cluster);
    troubles_update(store, &app->rules);
    public_file_write(app, store, str_is(cluster, "-") ? STR("") : cluster);
}

static int verify(struct app *app)
{
    struct store *store = open_store(app, DB_READ);
    if (!store)
        return EXIT_FAILED;
    size_t records = store_verify(store);
    return conclude(app, store, "records", (int64_t)records, "The index is sound: %s records checked.",
                    count_words(records).text);
}

/* Asks only a person at a terminal. */
static bool is_confirmed(const struct app *app, const char *what)
{
    char answer[16] = "";
    if (app->args.value[OPT_YES])
        return true;
    if (!isatty(STDIN_FILENO)) {
        warn("this would drop %s; add --yes if you mean it", what);
        return false;
    }
    fprintf(stderr, "logq: this drops %s. Go on? [y/N] ", what);
    return fgets(answer, sizeof answer, stdin) && to_lower(answer[0]) == 'y';
}

static bool drops_most(const struct store_info *info, struct prune_plan plan, int64_t horizon)
{
    if (plan.jobs)
        return 2 * plan.dropped > plan.jobs;
    return info->reach.latest && horizon > (MAX(info->reach.first, info->horizon) + info->reach.latest) / 2;
}

static int prune_to(struct app *app, int64_t horizon, int64_t retention)
{
    struct store *store = open_store(app, DB_WRITE);
    if (!store)
        return EXIT_FAILED;
    struct words when = time_words(horizon, TIME_MINUTES);
    bool lowers = horizon < store_info(store)->horizon;
    struct prune_plan plan = store_plan_prune(store, horizon);
    struct error what;
    error_word(&what, "%s of the index's %s job%s, and all else from before %s", count_words(plan.dropped).text,
               count_words(plan.jobs).text, plural(plan.jobs), when.text);
    if (!lowers && drops_most(store_info(store), plan, horizon) && !is_confirmed(app, what.text)) {
        close_store(store);
        return EXIT_USAGE;
    }
    store_prune(store, horizon, retention);
    settle(app, store);
    if (lowers)
        return conclude(app, store, "dropped", 0,
                        "The index takes logs back to %s again. The next ingest reads those that still exist.",
                        when.text);
    return conclude(app, store, "dropped", (int64_t)plan.dropped, "Dropped %s. New data reuses the space.", what.text);
}

static int prune(struct app *app)
{
    int64_t now = time_now(), horizon;
    if (app->args.value[OPT_NOW] && time_option(app, OPT_NOW, now, &now) != EXIT_DONE)
        return EXIT_USAGE;
    if (app->args.value[OPT_OLDER_THAN] && time_option(app, OPT_OLDER_THAN, now, &horizon) != EXIT_DONE)
        return EXIT_USAGE;
    if (!app->args.value[OPT_OLDER_THAN] && !app->config.retention)
        return usage_error("say what to drop, as in `logq index prune --older-than 1y`");
    if (!app->args.value[OPT_OLDER_THAN])
        horizon = now - app->config.retention;
    if (horizon > time_now())
        return usage_error("--older-than is in the future, so the index would refuse new logs until then");
    return prune_to(app, horizon, app->args.value[OPT_OLDER_THAN] ? 0 : app->config.retention);
}

static int unprotect(struct app *app)
{
    struct store *store = open_store(app, DB_WRITE);
    if (!store)
        return EXIT_FAILED;
    const char *partitions = app->config.sensitive_partitions;
    const char *accounts = app->config.sensitive_accounts;
    store_unprotect(store);
    store_protect(store, str_of(partitions), str_of(accounts));
    store_rebuild(store);
    settle(app, store);
    return conclude(app, store, NULL, 0, "Only what the settings list is sensitive now. Partitions: %s. Accounts: %s.",
                    partitions ? partitions : "none", accounts ? accounts : "none");
}

static int forget(struct app *app)
{
    const char *user = app->args.value[OPT_USER];
    if (!user || strchr(user, ','))
        return usage_error("name one user, as in `logq index forget --user alice`");
    struct store *store = open_store(app, DB_WRITE);
    if (!store)
        return EXIT_FAILED;
    size_t jobs = store_forget(store, user);
    settle(app, store);
    return conclude(app, store, "jobs", (int64_t)jobs,
                    "Erased the lines, names and paths of %s job%s of %s. Their states and causes remain.",
                    count_words(jobs).text, plural(jobs), user);
}

static int backup(struct app *app)
{
    if (app->word_count != 2)
        return usage_error("name a new folder, as in `logq index backup /backup/logq-monday`");
    struct store *store = open_store(app, DB_READ);
    if (!store)
        return EXIT_FAILED;
    store_backup(store, app->words[1]);
    return conclude(app, store, NULL, 0, "Copied the index to %s, which is an index itself.", app->words[1]);
}

static int rebuild(struct app *app)
{
    struct store *store = open_store(app, DB_WRITE);
    if (!store)
        return EXIT_FAILED;
    store_rebuild(store);
    settle(app, store);
    return conclude(app, store, NULL, 0, "Classified the stored evidence again, and made every verdict anew.");
}

static int run(struct app *app)
{
    static const char *const names[] = {"status", "verify", "prune", "forget", "unprotect", "backup", "rebuild"};
    static int (*const runs[])(struct app *) = {status, verify, prune, forget, unprotect, backup, rebuild};
    int choice =
        choose_name(app, "subcommand", str_of(app->word_count ? app->words[0] : "status"), names, ARRAY_LEN(names));
    if (choice < 0)
        return EXIT_USAGE;
    if (app->word_count > 1 && runs[choice] != backup)
        return usage_error("'%s' does not go with `logq index %s`", app->words[1], names[choice]);
    if ((app->args.value[OPT_USER] && runs[choice] != forget) ||
        (app->args.value[OPT_OLDER_THAN] && runs[choice] != prune))
        return usage_error("--user goes with `forget` only, and --older-than with `prune`");
    return runs[choice](app);
}

const struct command command_index = {
    .name = "index",
    .run = run,
    .options = TAKES(USER) | TAKES(OLDER_THAN) | TAKES(NOW) | TAKES(YES) | TAKES(JSON),
    .takes_words = true,
    .usage = "logq index status|verify|prune|forget|unprotect|backup|rebuild",
    .summary = "look after the index",
    .help = "  logq index status                  where it is, and what it holds\n"
            "  logq index verify                  check every record\n"
            "  logq index prune --older-than 1y   drop old jobs, also if they are read again\n"
            "  logq index forget --user alice     erase a user's lines, job names and paths\n"
            "  logq index unprotect               end what the settings no longer call sensitive\n"
            "  logq index backup DIR              a compacted copy, also during an ingest\n"
            "  logq index rebuild                 apply changed rules to the stored evidence\n",
};
