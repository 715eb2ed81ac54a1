#include "cli/by.h"

#include "query/render/breakdown.h"

enum { GROUPS_SHOWN = 15, PERIODS_SHOWN = 31, NOTES_DRAFTED = 3 };

static int check_racks(struct app *app)
{
    struct error err;
    int known = racks_load(&app->config.racks, &err);
    if (known < 0)
        return fail("%s", err.text);
    if (known)
        return EXIT_DONE;
    return fail("nothing says which rack a node is in; set `topology` (the path of topology.conf), `racks` or "
                "`rack_pattern` in the configuration, as `man logq.yaml` shows");
}

static void print(struct app *app, struct query *q, const struct breakdown *breakdown,
                  const struct user_reviews *reviews)
{
    enum group_key by = breakdown->groups.by;
    bool as_table = app->format == AS_TEXT && !app->args.value[OPT_REPLY];
    if (!as_table && breakdown_lacks_key(breakdown))
        warn("%s", lacking_key_words(q, by).p);
    if (as_table)
        breakdown_print(&app->out, breakdown, row_limit(app, group_key_is_time(by) ? PERIODS_SHOWN : GROUPS_SHOWN));
    else if (app->format == AS_TEXT)
        user_notes_print(&app->out, q, &(struct letterhead){app->config.greeting, app->config.signature}, reviews);
    else
        breakdown_data(&app->out, app->format, breakdown, row_limit(app, 0));
}

static const char *usual_window(enum group_key by)
{
    if (by == BY_MONTH)
        return "1y";
    return by == BY_WEEK ? "13w" : "7d";
}

int show_breakdown(struct app *app)
{
    int by = choose_name(app, "key", str_of(app->args.value[OPT_BY]), group_key_names, GROUP_KEY_COUNT);
    bool reply = app->args.value[OPT_REPLY];
    if (by < 0)
        return EXIT_USAGE;
    if (reply && (by != BY_USER || app->format != AS_TEXT))
        return usage_error("--reply drafts notes to users: it needs --by user, and prints text");
    if (by == BY_RACK && check_racks(app))
        return EXIT_FAILED;
    struct query q;
    struct breakdown breakdown = {0};
    struct user_reviews reviews = {0};
    int status = query_open(app, DB_READ, usual_window(by), &q);
    if (!status && !breakdown_make(&q, by, &breakdown))
        status = fail("these jobs have over %d different %ss; shorten the window, or add a filter such as --user",
                      MOST_GROUPS, group_key_names[by]);
    if (!status && reply)
        user_reviews_make(&breakdown, row_limit(app, NOTES_DRAFTED), &reviews);
    status = query_close(&q, status);
    if (!status)
        print(app, &q, &breakdown, &reviews);
    user_reviews_release(&reviews);
    breakdown_release(&breakdown);
    query_release(&q);
    return status;
}
