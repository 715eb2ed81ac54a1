#include "cli/app.h"
#include "cli/public_file.h"
#include "core/hostlist.h"
#include "core/text.h"
#include "diagnose/problem.h"
#include "query/acks.h"
#include "query/render/phrases.h"
#include "query/render/report.h"

enum { NOTE_LIMIT = 200, ANSWER_LIMIT = 2000 };

static int list_acks(struct app *app, struct query *q)
{
    struct ack_list list;
    ack_list_make(q, &list);
    int status = query_close(q, EXIT_DONE);
    if (!status && app->format != AS_TEXT) {
        data_list(&app->out, app->format, "acks", list.rows.n, ack_fields, &list);
    } else if (!status && !list.rows.n) {
        out_printf(&app->out, "Nothing is acknowledged.\n");
    } else if (!status) {
        struct grid grid;
        grid_start(&grid, "lll", "KNOWN\tUNTIL\tNOTE");
        VEC_EACH (row, list.folded) {
            grid_cell(&grid, PLAIN, "%s", row->name.p);
            grid_cell(&grid, PLAIN, "%s", time_words(row->ack.until, TIME_MINUTES).text);
            grid_cell(&grid, PLAIN, "%s", row->ack.note.p);
            if (row->answer.n)
                grid_note(&grid, row->answer);
        }
        grid_print(&grid, &app->out, 0);
    }
    ack_list_release(&list);
    return status;
}

static bool problem_is_in_index(struct query *q, struct str problem)
{
    VEC_EACH (cluster, q->clusters)
        if (store_first_seen(q->store, *cluster, problem))
            return true;
    return false;
}

/* A word is one name, or a hostlist. */
static int choose_names(struct app *app, struct query *q, struct names *chosen)
{
    struct names known = {0};
    int status = EXIT_DONE;
    ack_names(q, &known);
    for (size_t i = 0; i < app->word_count && !status; i++) {
        struct str word = str_of(app->words[i]);
        size_t first = chosen->all.n;
        if (names_find(&known, word) != NAMES_NONE || hostlist_count(word) <= 0)
            names_add(chosen, word);
        else
            hostlist_each(word, host_add_to_names, chosen);
        for (size_t j = first; j < chosen->all.n && !status; j++) {
            struct str name = chosen->all.at[j], typed = hostlist_count(word) > 1 ? name : word;
            if (names_find(&known, name) != NAMES_NONE || (is_problem_id(name) && problem_is_in_index(q, name)))
                continue;
            if (is_problem_id(name))
                status = fail("the index has no problem %s; `logq --job ID` shows a job's", name.p);
            else
                status = fail("the index has no node, signature or source '%.*s'%s", STR_ARG(typed),
                              did_you_mean(app, typed, known.all.at, known.all.n));
        }
    }
    names_release(&known);
    return status;
}

/* Unlike in a window, 7d lies ahead. "now" gives 0. */
static int read_end(struct app *app, int64_t now, int64_t *until)
{
    struct str typed = str_of(app->args.value[OPT_UNTIL]);
    int64_t span;
    *until = 0;
    if (span_parse(typed, &span))
        *until = now + MIN(span, TIME_MAX - now);
    else if (!str_is_nocase(typed, "now"))
        return time_option(app, OPT_UNTIL, now, until);
    return EXIT_DONE;
}

static int set_acks(struct app *app, struct query *q)
{
    const char *note = app->args.value[OPT_NOTE], *answer = app->args.value[OPT_ANSWER];
    struct names chosen = {0};
    int64_t until;
    int published = EXIT_DONE;
    int status = read_end(app, q->now, &until);
    if (!status)
        status = choose_names(app, q, &chosen);
    if (!status) {
        VEC_EACH (name, chosen.all) {
            struct ack ack = {until, note ? str_of(note) : query_ack(q, *name).note};
            ack_set(q, (struct ack_row){*name, ack, answer ? str_trim(str_of(answer)) : ack_answer(q, *name)});
        }
        store_save(q->store);
        published = public_file_write(app, q->store, str_of(app->config.cluster));
    }
    names_release(&chosen);
    status = query_close(q, status);
    if (status)
        return status;
    for (size_t i = 0; i < app->word_count; i++)
        out_printf(&app->out, "%s is %s%s.\n", app->words[i], until ? "acknowledged until " : "no longer acknowledged",
                   until ? time_words(until, TIME_MINUTES).text : "");
    if (until && until <= q->now)
        warn("%s has passed, so today's reports do not change", time_words(until, TIME_MINUTES).text);
    return published;
}

static int run(struct app *app)
{
    const char **value = app->args.value, *until = value[OPT_UNTIL];
    if (!app->word_count && (until || value[OPT_NOTE] || value[OPT_ANSWER]))
        return usage_error("name the node, problem or signature: logq ack gpu004 --until 7d");
    if (app->word_count && !until)
        return usage_error("say for how long: --until 7d, --until 2026-06-20, or --until now to end it");
    if (app->word_count && app->format != AS_TEXT)
        return usage_error("--json, --jsonl and --csv go with the list, `logq ack` alone");
    if (text_length(str_of(value[OPT_NOTE])) > NOTE_LIMIT)
        return usage_error("--note: at most %d characters, so that it fits a line of the report", NOTE_LIMIT);
    if (text_length(str_of(value[OPT_ANSWER])) > ANSWER_LIMIT)
        return usage_error("--answer: at most %d characters; link to a page for more", ANSWER_LIMIT);

    struct query q;
    value[OPT_UNTIL] = NULL; /* it is not the end of a window */
    int status = query_open(app, app->word_count ? DB_WRITE : DB_READ, "7d", &q);
    value[OPT_UNTIL] = until;
    if (status)
        status = query_close(&q, status);
    else if (app->word_count)
        status = set_acks(app, &q);
    else
        status = list_acks(app, &q);
    query_release(&q);
    return status;
}

const struct command command_ack = {
    .name = "ack",
    .run = run,
    .options = TAKES(UNTIL) | TAKES(NOTE) | TAKES(ANSWER) | TAKES(NOW) | TAKES(JSON) | TAKES(JSONL) | TAKES(CSV),
    .takes_words = true,
    .usage = "logq ack [NAME... --until TIME [--note TEXT] [--answer TEXT]]",
    .summary = "mark a fault as known, and say what its users are told",
    .help = "Moves a known fault or a maintenance to one quiet line of the report, and stops\n"
            "its alerts, until a date or for a time such as 7d. A name is a node, a problem, a\n"
            "signature or a source. Users who meet it are told the --answer, and of the note\n"
            "only a ticket's number. Alone, it lists what is acknowledged.\n"
            "\n"
            "  logq ack gpu004 --until 2026-06-20 --note RT#1298\n"
            "  logq ack p.3fa91c07d2 --until 2d --answer 'Load fabric/1.22 for now.'\n"
            "  logq ack 'cn[001-032]' --until 3d --note 'rack maintenance'\n"
            "  logq ack gpu004 --until now\n",
};
