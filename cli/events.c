#include "cli/app.h"
#include "query/render/views.h"

static int run(struct app *app)
{
    struct regex grep = {.source = app->args.value[OPT_GREP]};
    struct error err;
    if (grep.source && regex_compile(&grep, &err) < 0)
        return usage_error("--grep: %s", err.text);
    struct query q;
    struct spool found = {0};
    int status = query_open(app, DB_READ, "7d", &q);
    if (!status)
        events_find(&q, grep.source ? &grep : NULL, row_limit(app, 20), &found);
    status = query_close(&q, status);
    if (!status && app->format == AS_TEXT)
        found_events_print(&app->out, &q, &found);
    else if (!status)
        data_list(&app->out, app->format, "events", found.n, found_event_fields, &found);
    warn_of_costly_patterns();
    spool_release(&found);
    query_release(&q);
    regex_release(&grep);
    return status;
}

const struct command command_events = {
    .name = "events",
    .run = run,
    .options = TAKES_FILTERS | TAKES(GREP) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq events [FILTERS]",
    .summary = "the stored lines of evidence",
    .help = "Lists the log lines that the index has kept, oldest first. A limit keeps the\n"
            "latest.\n"
            "\n"
            "  logq events --node gpu004 --since 36h\n"
            "  logq events --grep 'Xid.*: (48|79)' --since all --jsonl\n",
};
