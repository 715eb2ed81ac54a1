#include "cli/app.h"
#include "patterns/suggest.h"
#include "patterns/template.h"
#include "query/render/phrases.h"
#include "query/render/placeholders.h"
#include "query/signatures.h"
#include "query/triage/leads.h"

struct listing {
    VEC(const struct rule *) rules;
};

static void rule_fields(struct data *d, const void *listing, size_t i)
{
    const struct rule *rule = i == ROW_FOR_HEADING ? &(struct rule){0} : ((const struct listing *)listing)->rules.at[i];
    data_text(d, "id", rule->id);
    data_text(d, "title", rule->title);
    data_text(d, "cause", cause_names[rule->cause]);
    data_text(d, "role", role_names[rule->role]);
    data_int(d, "rank", rule->rank);
    data_text(d, "owner", owner_names[rule->owner]);
    data_text(d, "resubmit", resubmit_names[rule->resubmit]);
    data_bool(d, "muted", rule->muted);
    data_text(d, "file", rule->file);
    data_int(d, "line", rule->line);
    data_text(d, "meaning", rule->meaning);
    data_text(d, "confirm", rule->confirm);
    data_text(d, "fix", rule->fix);
    data_text(d, "tier", tier_names[rule->tier]);
}

static int list(struct app *app)
{
    uint32_t wanted = 0;
    if (read_choices(app, OPT_CAUSE, cause_names, CAUSE_COUNT, &wanted) != EXIT_DONE)
        return EXIT_USAGE;
    struct listing listing = {0};
    size_t *order = names_sorted(&app->rules.ids);
    for (size_t i = 0; i < app->rules.rules.n; i++) {
        const struct rule *rule = app->rules.rules.at[order[i]];
        if (!wanted || wanted >> rule->cause & 1)
            *VEC_ADD(listing.rules) = rule;
    }
    struct grid grid;
    if (app->format == AS_TEXT) {
        grid_start(&grid, "llL", "SIGNATURE\tCAUSE\tTITLE");
        VEC_EACH (rule, listing.rules) {
            grid_cell(&grid, PLAIN, "%s", (*rule)->id);
            grid_cell(&grid, PLAIN, "%s", cause_names[(*rule)->cause]);
            grid_cell(&grid, (*rule)->muted ? DIM : PLAIN, "%s%s", (*rule)->muted ? "(muted) " : "", (*rule)->title);
        }
        grid_print(&grid, &app->out, 0);
    } else {
        data_list(&app->out, app->format, "rules", listing.rules.n, rule_fields, &listing);
    }
    free(order);
    free(listing.rules.at);
    return EXIT_DONE;
}

static int check(struct app *app)
{
    struct complaints complaints = {.add = warn_of_mistake, .count = app->rule_mistakes};
    for (size_t i = 1; i < app->word_count; i++)
        ruleset_load(&app->rules, app->words[i], true, &complaints);
    ruleset_check(&app->rules, &complaints);
    VEC_EACH (rule, app->rules.rules)
        placeholders_check(*rule, &complaints);
    leads_check(&app->rules, &complaints);
    VEC_EACH (entry, app->rules.prose) {
        struct rule texts = **entry;
        if (texts.kind == ENTRY_LEAD)
            texts.fix = texts.test;
        placeholders_check(&texts, &complaints);
    }
    size_t rules = app->rules.rules.n, examples = 0, mistakes = (size_t)complaints.count;
    VEC_EACH (rule, app->rules.rules)
        examples += (*rule)->examples.n + (*rule)->near_misses.n;
    struct data d = {.out = &app->out, .format = AS_JSON};
    if (app->format == AS_TEXT) {
        out_printf(&app->out, "%zu rules, %zu examples and near misses, %zu mistake%s.\n", rules, examples, mistakes,
                   plural(mistakes));
    } else {
        data_open(&d, NULL, '{');
        data_int(&d, "rules", (int64_t)rules);
        data_int(&d, "examples", (int64_t)examples);
        data_int(&d, "mistakes", (int64_t)mistakes);
        data_close(&d, '}');
    }
    return mistakes ? EXIT_FAILED : EXIT_DONE;
}

static int suggest(struct app *app)
{
    if (app->word_count != 2 || !signature_is_mined(str_of(app->words[1])))
        return usage_error("name a mined signature, as in `logq rules suggest m.3fa91c07`");
    struct query q;
    struct overview overview = {0};
    struct buf rule = {0};
    app->args.value[OPT_SIGNATURE] = app->words[1];
    int status = query_open(app, DB_READ, "all", &q);
    if (!status)
        overview_make(&q, true, &overview);
    status = query_close(&q, status);
    if (!status && (!overview.rows.n || !overview.rows.at[0].example.n))
        status = fail("the index has no line of %s", app->words[1]);
    if (!status)
        rule_suggest(&rule, str_of(app->words[1]), overview.rows.at[0].example);
    struct data d = {.out = &app->out, .format = AS_JSON};
    if (!status && app->format == AS_JSON) {
        data_open(&d, NULL, '{');
        data_open(&d, "lines", '[');
        for (struct str rest = buf_str(&rule); rest.n;)
            data_str(&d, NULL, str_line(&rest));
        data_close(&d, ']');
        data_close(&d, '}');
    } else {
        out_printf(&app->out, "%s", buf_text(&rule));
    }
    buf_release(&rule);
    overview_release(&overview);
    query_release(&q);
    return status;
}

static int run(struct app *app)
{
    static const char *const names[] = {"list", "check", "suggest"};
    static int (*const runs[])(struct app *) = {list, check, suggest};
    int choice =
        choose_name(app, "subcommand", str_of(app->word_count ? app->words[0] : "list"), names, ARRAY_LEN(names));
    if (choice >= 0 && runs[choice] != list && (app->args.value[OPT_CAUSE] || app->format == AS_CSV))
        return usage_error("--cause and --csv go with `logq rules list` only");
    return choice < 0 ? EXIT_USAGE : runs[choice](app);
}

const struct command command_rules = {
    .name = "rules",
    .run = run,
    .options = TAKES(CAUSE) | TAKES(JSON) | TAKES(CSV),
    .takes_words = true,
    .usage = "logq rules list | check [PATH...] | suggest ID",
    .summary = "list, check and draft signatures",
    .help = "Files in /etc/logq/rules.d and in --rules DIR add rules, or replace or mute one.\n"
            "\n"
            "  logq rules list --cause gpu-fault\n"
            "  logq rules suggest m.3fa91c07 > /etc/logq/rules.d/site.yaml\n"
            "  logq rules check\n",
};
