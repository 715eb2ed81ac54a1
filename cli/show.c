/* show.c - logq without a command: the overview, or one node, job or signature. */
#include "cli/app.h"
#include "cli/by.h"
#include "cli/job.h"
#include "query/render/views.h"

static int show_overview(struct app *app, struct query *q)
{
    struct overview overview;
    overview_make(q, app->format != AS_TEXT, &overview);
    int status = query_close(q, EXIT_DONE);
    size_t limit = row_limit(app, SIGNATURES_SHOWN);
    if (!status && app->format == AS_TEXT)
        overview_print(&app->out, q, &overview, limit);
    else if (!status)
        data_list(&app->out, app->format, "signatures", MIN(limit, overview.rows.n), signature_fields, &overview);
    overview_release(&overview);
    return status;
}

static int show_signature(struct app *app, struct query *q)
{
    enum { EXAMPLES = 3, PROBLEMS = 8 };
    struct overview overview;
    struct event_list examples;
    overview_make(q, true, &overview);
    event_examples(q, app->args.value[OPT_LIMIT] ? row_limit(app, EXAMPLES) : EXAMPLES, &examples);
    int status = query_close(q, EXIT_DONE);
    if (!status && app->format == AS_TEXT)
        signature_print(&app->out, q, &overview, &examples, row_limit(app, PROBLEMS));
    else if (!status)
        signature_json(&app->out, q, &overview, &examples);
    overview_release(&overview);
    free(examples.all.at);
    return status;
}

static int show_node(struct app *app, struct query *q)
{
    struct str node = q->filter_nodes.all.at[0], cluster;
    if (node_clusters(q, node, &cluster) != 1)
        return query_close(q, usage_error("several clusters have a node %s; add --cluster", node.p));
    q->clusters.at[0] = cluster;
    q->clusters.n = 1;
    struct node_list nodes;
    struct overview overview;
    struct job_list troubled;
    node_list_of(q, cluster, node, q->filter.since, q->filter.until, &nodes);
    overview_make(q, app->format != AS_TEXT, &overview);
    job_list_choose(q,
                    (struct job_choice){.limit = row_limit(app, SIGNATURES_SHOWN),
                                        .troubled_only = true,
                                        .whole_arrays = app->format == AS_TEXT},
                    &troubled);
    int status = query_close(q, EXIT_DONE);
    struct node_view view = {nodes.rows.at, &overview, &troubled};
    if (!status && app->format == AS_TEXT)
        node_view_print(&app->out, q, &view, row_limit(app, SIGNATURES_SHOWN));
    else if (!status)
        node_view_json(&app->out, &view, row_limit(app, 0));
    node_list_release(&nodes);
    overview_release(&overview);
    job_list_release(&troubled);
    return status;
}

static int run(struct app *app)
{
    const char *const *value = app->args.value;
    if ((value[OPT_JOB_OUTPUTS] || value[OPT_TIMEOUT]) && (!value[OPT_JOB] || value[OPT_BY]))
        return usage_error("--job-outputs and --timeout go with --job, or with `logq ingest`");
    if (value[OPT_BY])
        return show_breakdown(app);
    if (value[OPT_REPLY] && (!value[OPT_JOB] || app->format != AS_TEXT))
        return usage_error("--reply needs --job or --by user, and prints text");
    if (value[OPT_JOB])
        return run_job(app);
    struct query q;
    int status = query_open(app, DB_READ, "7d", &q);
    bool a_list = app->format == AS_CSV || app->format == AS_JSONL;
    if (status)
        status = query_close(&q, status);
    else if ((q.filter.signature.n || q.filter.problem.n) && !a_list)
        status = show_signature(app, &q);
    else if (q.filter_nodes.all.n == 1 && !a_list)
        status = show_node(app, &q);
    else
        status = show_overview(app, &q);
    query_release(&q);
    return status;
}

const struct command command_show = {
    .run = run,
    .options = TAKES_FILTERS | TAKES(BY) | TAKES(REPLY) | TAKES(JOB_OUTPUTS) | TAKES(TIMEOUT) | TAKES(JSON) |
               TAKES(JSONL) | TAKES(CSV),
    .usage = "logq [COMMAND] [OPTIONS]",
    .help = "Shows which failures recur across a cluster's jobs, and whose fault they are.\n"
            "\n"
            "  logq ingest /var/log/slurm /scratch/outputs   read logs into the index\n"
            "  logq                                          the week's failures\n"
            "  logq --node gpu004 --since 7d                 a node's drains and failures\n"
            "  logq --job 31409                              why a job failed\n"
            "  logq --signature nvidia.xid-79                a failure's meaning and fix\n"
            "  logq --problem p.3fa91c07d2                   who meets a problem, since when\n"
            "  logq --by user --since 30d                    who loses the most, and on what\n"
            "  logq --user alice --cause out-of-memory       filters combine\n",
};
