#include "query/render/diff.h"
#include "cli/app.h"

#define USUAL_SIDE (7 * DAY)
enum { CHANGES_SHOWN = 8 };

/* The window is a week on each side, unless it is given. */
static int read_moment(const struct app *app, struct query *q, int64_t *at)
{
    const char *const *value = app->args.value;
    struct filter *f = &q->filter;
    if (time_option(app, OPT_AT, q->now, at))
        return EXIT_USAGE;
    if (*at > q->now)
        return usage_error("--at: %s is in the future", time_words(*at, TIME_MINUTES).text);
    if (!value[OPT_SINCE])
        f->since = MAX(*at - USUAL_SIDE, 1);
    if (!value[OPT_UNTIL] && f->until != TIME_MAX)
        f->until = MIN(*at + USUAL_SIDE, q->now);
    if (*at <= f->since || *at > f->until)
        return usage_error("--at must lie between --since and --until");
    return EXIT_DONE;
}

static int run(struct app *app)
{
    if (!app->args.value[OPT_AT])
        return usage_error("say when the change was made, as in `logq diff --at 2026-06-09T08:00`");
    struct query q;
    struct diff diff = {0};
    int64_t at = 0;
    int status = query_open(app, DB_READ, "7d", &q);
    if (!status)
        status = read_moment(app, &q, &at);
    if (!status)
        diff_make(&q, at, &diff);
    status = query_close(&q, status);
    if (!status && app->format == AS_TEXT) {
        diff_print(&app->out, &q, &diff, row_limit(app, CHANGES_SHOWN));
    } else if (!status) {
        struct str empty = empty_side_words(&q, &diff);
        if (empty.n)
            warn("%s", empty.p);
        diff_data(&app->out, app->format, &q, &diff, row_limit(app, 0));
    }
    free(diff.changes.at);
    query_release(&q);
    return status;
}

const struct command command_diff = {
    .name = "diff",
    .run = run,
    .options = TAKES_FILTERS | TAKES(AT) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .usage = "logq diff --at TIME [FILTERS]",
    .summary = "what changed at a maintenance",
    .help = "Lists the problems and applications whose failure rate changed by more than\n"
            "chance, with the rates before and after. It compares a week on each side, unless\n"
            "--since and --until say otherwise.\n"
            "\n"
            "  logq diff --at 2026-06-09T08:00\n"
            "  logq diff --at 3d --partition gpu --since 30d\n",
};
