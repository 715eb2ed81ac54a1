#include "cli/app.h"
#include "query/render/views.h"

static int run(struct app *app)
{
    struct query q;
    struct job_list list = {0};
    struct job_choice choice = {.limit = row_limit(app, 20), .whole_arrays = app->format == AS_TEXT};
    int status = query_open(app, DB_READ, app->args.value[OPT_LIKE] ? "all" : "7d", &q);
    if (!status)
        job_list_choose(&q, choice, &list);
    status = query_close(&q, status);
    if (!status && app->format == AS_TEXT)
        job_list_print(&app->out, &q, &list, choice.limit);
    else if (!status)
        data_list(&app->out, app->format, "jobs", list.refs.n, job_fields, &list);
    job_list_release(&list);
    query_release(&q);
    return status;
}

const struct command command_jobs = {
    .name = "jobs",
    .run = run,
    .options = TAKES_FILTERS | TAKES(LIKE) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq jobs [FILTERS]",
    .summary = "one row a job, newest first",
    .help = "Lists jobs with their root causes, newest first. In text, an array's tasks that\n"
            "ended alike share a row.\n"
            "\n"
            "  logq jobs --user alice --state failed\n"
            "  logq jobs --fault site --since 24h\n"
            "  logq jobs --like 31409\n"
            "  logq jobs --cause gpu-fault --since 30d --csv > jobs.csv\n",
};
