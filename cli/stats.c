#include "query/render/stats.h"
#include "cli/publish.h"
#include "query/render/phrases.h"
#include "query/render/stats_html.h"

/* The cluster's name and the filters, so that a page that is passed on says what it is about. */
static struct str scope_of(const struct app *app, struct query *q)
{
    struct str scope = q->clusters.n == 1 && q->clusters.at[0].n ? q->clusters.at[0] : str_of(app->config.cluster);
    if (q->clusters.n > 1)
        scope = STR("");
    for (int i = 0; i < OPT_SINCE; i++)
        if (app->args.value[i] && (i != OPT_CLUSTER || !scope.n))
            scope = query_printf(q, "%.*s%s%s %s", STR_ARG(scope), scope.n ? ", " : "", option_infos[i].name,
                                 app->args.value[i]);
    return scope;
}

static int write_page(struct app *app, struct query *q, const struct stats *stats)
{
    if (!stats->period.until)
        return fail("nothing is known of %s, so there is no page; `logq index status` shows what the index holds",
                    window_words(q).p);
    struct buf page = {0};
    stats_html(&page, q, scope_of(app, q), stats);
    int status = publish(app, app->args.value[OPT_HTML], buf_str(&page), FOR_GROUP);
    buf_release(&page);
    return status;
}

static int run(struct app *app)
{
    const char *page = app->args.value[OPT_HTML];
    if (page && app->format != AS_TEXT)
        return usage_error("choose one of --html, --json, --jsonl and --csv");
    struct query q;
    struct stats stats = {0};
    int status = query_open(app, DB_READ, "30d", &q);
    if (!status)
        stats_make(&q, &stats);
    status = query_close(&q, status);
    if (!status && page)
        status = write_page(app, &q, &stats);
    else if (!status && app->format == AS_TEXT)
        stats_print(&app->out, &q, &stats);
    else if (!status)
        stats_data(&app->out, app->format, &q, &stats);
    stats_release(&stats);
    query_release(&q);
    return status;
}

const struct command command_stats = {
    .name = "stats",
    .run = run,
    .options = (TAKES_FILTERS & ~TAKES(LIMIT)) | TAKES(HTML) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq stats [FILTERS]",
    .summary = "availability, failures and lost time of a period",
    .help = "Gives a period's availability, outages, MTBF and MTTR, the share of node-hours\n"
            "that gave a result, and the hours lost by whose fault, beside the period before.\n"
            "The period is the last 30 days unless you give another.\n"
            "\n"
            "  logq stats --since 2026-05-01 --until 2026-06-01\n"
            "  logq stats --since 13w --partition gpu --html review.html\n",
};
