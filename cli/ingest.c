#include <errno.h>
#include <unistd.h>

#include "cli/app.h"
#include "cli/public_file.h"
#include "cli/publish.h"
#include "cli/summary.h"
#include "core/hostlist.h"
#include "core/parallel.h"
#include "index/keys.h"
#include "query/troubles.h"

static int read_options(struct app *app, struct ingest_options *options)
{
    const char *const *value = app->args.value;
    *options = (struct ingest_options){.index_dir = app->index,
                                       .rules = &app->rules,
                                       .node = str_of(value[OPT_NODE]),
                                       .now = time_now(),
                                       .cluster = str_of(value[OPT_CLUSTER] ? value[OPT_CLUSTER] : app->config.cluster),
                                       .trusted = str_of(app->config.trusted_users),
                                       .problem = print_problem};
    if (value[OPT_TIMEZONE] && !timezone_set(value[OPT_TIMEZONE]))
        return usage_error("--timezone: this system knows no zone '%s'; write it as Europe/Zurich",
                           value[OPT_TIMEZONE]);
    if (value[OPT_NOW] && time_option(app, OPT_NOW, options->now, &options->now) != EXIT_DONE)
        return EXIT_USAGE;
    if (options->node.n && hostlist_count(options->node) != 1)
        return usage_error("--node: give the one node that these logs are from");
    if (str_is(options->cluster, "-"))
        options->cluster = STR("");
    if (options->cluster.n && (hostlist_count(options->cluster) != 1 || options->cluster.n > CLUSTER_NAME_LIMIT ||
                               str_has(options->cluster, "[")))
        return usage_error("a cluster's name has up to %d letters, digits, dots, dashes and underscores",
                           CLUSTER_NAME_LIMIT);
    if (value[OPT_JOB] && !job_id_parse(str_of(value[OPT_JOB]), &options->job, NULL))
        return usage_error("--job: '%s' is no job id; write 31409, 40_6 or 123[4]", value[OPT_JOB]);
    struct str shard = str_of(value[OPT_SHARD]);
    struct shard *s = &options->shard;
    if (shard.n &&
        (!str_eat_number(&shard, &s->number) || !str_eat(&shard, "/") || !str_eat_number(&shard, &s->count) ||
         shard.n || s->number < 1 || s->number > s->count || s->count > SHARDS_MAX))
        return usage_error("--shard: write K/N, with K from 1 to N, and N up to %d", SHARDS_MAX);
    int64_t threads = str_number(str_of(value[OPT_THREADS]), 0);
    options->threads_given = value[OPT_THREADS] != NULL;
    if (options->threads_given && (threads < 1 || threads > THREADS_MAX))
        return usage_error("--threads: write a number from 1 to %d", THREADS_MAX);
    threads_choose((size_t)threads);
    if (isatty(STDERR_FILENO) && !value[OPT_QUIET])
        options->progress = print_progress;
    return EXIT_DONE;
}

static void read_sources(struct app *app, struct ingest *ingest)
{
    for (size_t i = 0; i < app->word_count; i++)
        ingest_path(ingest, app->words[i]);
    for (size_t i = 0; !app->word_count && i < app->config.sources.n; i++)
        ingest_pattern(ingest, app->config.sources.at[i]);
}

/* A file gets its name only when it is whole, and is its owner's alone. */
/* Nothing is read until the bundle has a place to go. */
static int emit(struct app *app, struct ingest *ingest, const char *path)
{
    struct error err;
    if (strcmp(path, "-") == 0) {
        read_sources(app, ingest);
        return ingest_emit(ingest, stdout, &err) < 0 ? fail("%s", err.text) : EXIT_DONE;
    }
    struct draft draft;
    int result = draft_open(&draft, path, FOR_OWNER, &err);
    if (result == 0) {
        read_sources(app, ingest);
        result = draft_publish(&draft, ingest_emit(ingest, draft.file, &err), &err);
    }
    buf_release(&draft.name);
    return result < 0 ? fail("%s", err.text) : EXIT_DONE;
}

/* Only the second of an ingest's two calls speaks. */
static void apply_retention(const struct app *app, const struct ingest_options *options, bool speaks)
{
    enum retention_result result = store_apply_retention(options->store, app->config.retention, options->now);
    if (speaks && result == RETENTION_IS_SHORTER)
        warn("`retention` is shorter than the index has kept so far, so nothing was dropped; `logq index prune` "
             "applies it");
    else if (speaks && result == RETENTION_DOUBTS_CLOCK)
        warn("the clock has jumped by over a month, so `retention` rests; if the clock is right, run `logq index "
             "prune`");
}

/* What to gather besides the paths and the configured sources. */
struct plan {
    bool logs, live, outputs;
    bool insists; /* on a scheduler */
};

static struct plan make_plan(const struct app *app)
{
    const char *const *value = app->args.value;
    const struct config *config = &app->config;
    bool by_config = !app->word_count && !value[OPT_EMIT], discovers = by_config && !config->sources.n;
    bool bare = discovers && !value[OPT_LIVE] && !value[OPT_JOB_OUTPUTS];
    bool insists = value[OPT_LIVE] || (by_config && config->live == CHOICE_YES) ||
                   (bare && config->scheduler && config->live != CHOICE_NO);
    return (struct plan){.logs = bare || (discovers && insists),
                         .live = insists || (bare && config->live != CHOICE_NO),
                         .outputs = value[OPT_JOB_OUTPUTS] || (by_config && config->job_outputs == CHOICE_YES) ||
                                    (bare && config->job_outputs != CHOICE_NO),
                         .insists = insists};
}

static int prepare(struct app *app, struct plan plan, struct live *live)
{
    const char *const *value = app->args.value;
    const char *bundle = value[OPT_EMIT];
    if (value[OPT_TIMEOUT] &&
        (!span_parse(str_of(value[OPT_TIMEOUT]), &live->timeout) || live->timeout <= 0 || live->timeout > DAY))
        return usage_error("--timeout: write 30s or 5m, up to 1d");
    if (bundle && (plan.live || plan.outputs))
        return usage_error("--live and --job-outputs need the index, so they do not go with --emit");
    if (bundle && strcmp(bundle, "-") == 0 && (isatty(STDOUT_FILENO) || app->format != AS_TEXT))
        return usage_error("--emit - writes a binary bundle; send it to a file or a pipe, without --json");
    bool found = (plan.logs || plan.live) && live_find_scheduler(live);
    if (found || app->word_count || app->config.sources.n || (plan.outputs && !plan.logs))
        return EXIT_DONE;
    if (plan.insists)
        return fail("there is no scheduler to ask: %s", live->no_answer.text);
    return usage_error("%s%sname the logs to read, as in `logq ingest /var/log/slurm`, or list them under `sources` in "
                       "/etc/logq/logq.yaml",
                       plan.logs ? live->no_answer.text : "", plan.logs ? ", so " : "");
}

/* Gives the jobs of the first commit: the outputs are of jobs that are counted already. */
static struct commit_counts gather_and_commit(struct plan plan, struct live *live)
{
    if (live->scheduler)
        live_report_greeting(live);
    else if (plan.insists)
        ingest_failure(live->ingest, STR("there is no scheduler to ask"), live->no_answer.text);
    if (live->scheduler && plan.live)
        live_ask(live);
    ingest_commit(live->ingest);
    struct commit_counts counts = ingest_summary(live->ingest)->jobs;
    if (plan.outputs) {
        live_fetch_outputs(live);
        ingest_commit(live->ingest);
    }
    return counts;
}

/* Brings what follows from the new facts up to date, and closes the index. */
static int settle(struct app *app, const struct ingest_options *options, bool has_news)
{
    apply_retention(app, options, true);
    troubles_update(options->store, options->rules);
    store_save(options->store);
    int published = public_file_refresh(app, options->store, options->cluster, has_news);
    int closed = close_store(options->store);
    return closed ? closed : published;
}

static int ingest_all(struct app *app, struct plan plan, struct live *live, int64_t started)
{
    const char *bundle = app->args.value[OPT_EMIT];
    struct ingest *ingest = live->ingest = ingest_new(live->options);
    if (live->scheduler && plan.logs)
        live_read_logs(live);
    if (!bundle)
        read_sources(app, ingest);
    struct commit_counts jobs = bundle ? (struct commit_counts){0} : gather_and_commit(plan, live);
    int status = bundle ? emit(app, ingest, bundle) : settle(app, live->options, ingest_summary(ingest)->has_news);
    clear_progress();
    warn_of_costly_patterns();
    struct ingest_summary summary = *ingest_summary(ingest);
    summary.jobs = jobs;
    if (!status && !app->args.value[OPT_QUIET])
        print_summary(app, &summary, live, time_now() - started);
    ingest_free(ingest);
    return summary.failures || summary.damaged ? EXIT_FAILED : status;
}

static int run(struct app *app)
{
    int64_t started = time_now();
    struct ingest_options options;
    struct live live = {.options = &options, .timeout = LIVE_TIMEOUT, .wanted = app->config.scheduler};
    struct plan plan = make_plan(app);
    int status = read_options(app, &options);
    if (!status)
        status = prepare(app, plan, &live);
    if (!status && !app->args.value[OPT_EMIT] && !(options.store = open_store(app, DB_CREATE)))
        status = EXIT_FAILED;
    struct privacy privacy = {0};
    options.privacy = &privacy;
    privacy_list_add(&privacy.partitions, str_of(app->config.sensitive_partitions));
    privacy_list_add(&privacy.accounts, str_of(app->config.sensitive_accounts));
    if (options.store) {
        store_protect(options.store, buf_str(&privacy.partitions), buf_str(&privacy.accounts));
        apply_retention(app, &options, false);
    }
    if (!app->args.value[OPT_NOW]) /* the scheduler, or another writer, may have kept us waiting */
        options.now = time_now();
    if (!status)
        status = ingest_all(app, plan, &live, started);
    live_release(&live);
    privacy_release(&privacy);
    return status;
}

const struct command command_ingest = {
    .name = "ingest",
    .run = run,
    .options = TAKES(NODE) | TAKES(JOB) | TAKES(CLUSTER) | TAKES(NOW) | TAKES(TIMEZONE) | TAKES(EMIT) | TAKES(SHARD) |
               TAKES(LIVE) | TAKES(JOB_OUTPUTS) | TAKES(TIMEOUT) | TAKES(THREADS) | TAKES(QUIET) | TAKES(JSON),
    .takes_words = true,
    .usage = "logq ingest [PATH... | -]",
    .summary = "read logs, accounting files and job outputs into the index",
    .help = "Reads files, folders and archives, and knows each file's format by its content.\n"
            "A second run reads only what is new, and no line counts twice. Without a path,\n"
            "it reads the configured sources. With none of those either, it asks the scheduler\n"
            "where its logs are, and does --live and --job-outputs too. Outputs are read with\n"
            "their owners' rights. --node, --job and --cluster say whose the files are.\n"
            "\n"
            "  logq ingest\n"
            "  logq ingest /var/log/slurm /scratch/outputs\n"
            "  sacct -aDP -S now-7days -o ALL | logq ingest -\n"
            "  ssh cn04 dmesg -T | logq ingest --node cn04 -\n",
};
