/* overview.c - the table of signatures: first what staff must mend, last what nobody can act on. */
#include "core/text.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

enum {
    SITE_FAILURES_SHOWN = 8, /* these hold at the usual limit */
    FAILURES_SHOWN = 5,      /* of each other fault */
    LOGGED_SHOWN = 3,
    NEWS_SHOWN = 2, /* new or rising ones beyond those */
    PROBLEMS_SHOWN = 3,
    FEW_NODES = 3, /* are named */
    ROOM_FOR_TITLES = 110,
};

struct row_choice {
    VEC(const struct signature_row *) all;
    size_t left;
};

struct table {
    struct out *out;
    struct query *q;
    bool usual;       /* no limit was given */
    bool everything;  /* cancels and unexplained exits get rows too */
    size_t rows_left; /* of a given limit */
    struct row_choice failures[FAULT_COUNT], logged;
    size_t unexplained;            /* failed jobs that have no row */
    struct tally most_unexplained; /* the user with most of them under one signature */
};

static bool is_news(const struct signature_row *row)
{
    return (row->trend == TREND_NEW || row->trend == TREND_RISING) && !row->ack.until;
}

static bool is_recurring_news(const struct signature_row *row)
{
    return is_news(row) && row->jobs >= RECURRING_JOBS;
}

static bool is_staffs(const struct signature_row *row)
{
    return row->fault ? row->fault == FAULT_SITE : !row->rule || row->rule->owner == OWNER_ADMIN;
}

static bool has_news(const struct signature_row *row)
{
    bool news = is_staffs(row) ? is_news(row) : is_recurring_news(row);
    for (size_t i = 0; i < row->problem_count; i++)
        news |= is_recurring_news(&row->problems[i]);
    return news;
}

static void offer(struct table *t, struct row_choice *choice, const struct signature_row *row, size_t usual)
{
    bool shown = t->rows_left > 0;
    if (t->usual)
        shown = choice->all.n < usual || (choice->all.n < usual + NEWS_SHOWN && has_news(row));
    if (shown) {
        *VEC_ADD(choice->all) = row;
        t->rows_left--;
    } else {
        choice->left++;
    }
}

static int urgency(const struct signature_row *row)
{
    if (!is_staffs(row) || row->harmless || row->ack.until)
        return row->harmless && is_news(row);
    return 1 + is_news(row) + 2 * (row->rule && row->rule->flags & RULE_FAULT);
}

static int most_urgent_first(const void *left, const void *right)
{
    const struct signature_row *a = *(const struct signature_row *const *)left;
    const struct signature_row *b = *(const struct signature_row *const *)right;
    return urgency(a) != urgency(b) ? COMPARE(urgency(b), urgency(a)) : COMPARE(a, b);
}

static void note_unexplained(struct table *t, const struct signature_row *row)
{
    t->unexplained += row->failed;
    if (row->users > 1 && row->top_users[0].count > t->most_unexplained.count)
        t->most_unexplained = row->top_users[0];
}

static void choose_rows(struct table *t, const struct overview *overview)
{
    for (enum fault fault = FAULT_SITE; fault < FAULT_COUNT; fault++) {
        VEC_EACH (row, overview->failures) {
            if (row->fault != fault)
                continue;
            if (fault != FAULT_SITE && signature_explains_nothing(row) && !t->everything)
                note_unexplained(t, row);
            else
                offer(t, &t->failures[fault], row, fault == FAULT_SITE ? SITE_FAILURES_SHOWN : FAILURES_SHOWN);
        }
    }
    VEC(const struct signature_row *) logged = {0};
    VEC_EACH (row, overview->rows) {
        t->unexplained += row->harmless ? row->failed : 0;
        if ((!row->failed || row->harmless) && (row->cause != CAUSE_CANCELLED || t->everything))
            *VEC_ADD(logged) = row;
    }
    VEC_SORT(logged, most_urgent_first);
    VEC_EACH (row, logged)
        offer(t, &t->logged, *row, t->everything ? SIGNATURES_SHOWN : LOGGED_SHOWN);
    free(logged.at);
}

/* Which counts any of the rows has, so that no column is all dashes. */
struct columns {
    bool lines, jobs, nodes, users;
};

static void note_columns(const struct table *t, const struct row_choice *choice, struct columns *columns)
{
    VEC_EACH (row, choice->all) {
        columns->lines |= (*row)->lines > 0;
        columns->jobs |= (*row)->jobs > 0;
        columns->nodes |= (*row)->nodes > 0 && t->q->filter_nodes.all.n != 1;
        columns->users |= (*row)->users > 0;
    }
}

const char *trend_mark(const struct signature_row *row)
{
    static const char *const marks[] = {
        [TREND_STEADY] = "", [TREND_NEW] = "NEW", [TREND_RISING] = "up", [TREND_FALLING] = ""};
    return row->ack.until ? "ack" : marks[row->trend];
}

/* ": 40 jobs, 9 users, since 09:14" */
static struct str extent_words(struct query *q, const struct signature_row *problem)
{
    struct str users = problem->users > 1 ? amount_words(q, problem->users, "user") : STR("");
    if (problem->users == 1)
        users = problem->top_users[0].name;
    struct str change = STR("");
    if (problem->trend == TREND_NEW && problem->jobs > 1)
        change = query_printf(q, ", since %s", moment_words(problem->first_seen, q->now).text);
    else if (problem->trend == TREND_RISING)
        change = STR(", rising");
    return query_printf(q, ": %s%s%s%s", amount_words(q, problem->jobs, "job").p, users.n ? ", " : "", users.p,
                        change.p);
}

struct str problem_line(struct query *q, const struct signature_row *problem, size_t width)
{
    enum { NARROWEST_TITLE = 24 };
    struct str extent = extent_words(q, problem), title = problem->title;
    size_t room = MAX(width - MIN(width, text_width(extent)), (size_t)NARROWEST_TITLE);
    if (text_width(title) > room && problem->subject.n && str_ends(title, problem->subject.p))
        title = problem->subject; /* the part that tells it from the others */
    bool cut = text_width(title) > room;
    return query_printf(q, "%.*s%s%s", STR_ARG(cut ? text_fit(title, room - 1) : title), cut ? "…" : "", extent.p);
}

/* The first is always shown. Another must be a fair part of the row, or be news to several users. */
static bool deserves_line(const struct signature_row *row, const struct signature_row *problem)
{
    enum { PARTS = 5, SEVERAL_USERS = 4 };
    if (problem == row->problems)
        return true;
    if (problem->jobs > 1 && problem->jobs * PARTS >= row->jobs)
        return true;
    return is_recurring_news(problem) && problem->users >= SEVERAL_USERS;
}

static void add_problem_notes(const struct table *t, struct grid *grid, const struct signature_row *row)
{
    size_t shown = 0;
    for (size_t i = 0; i < row->problem_count && shown < PROBLEMS_SHOWN && !row->harmless; i++) {
        const struct signature_row *problem = &row->problems[i];
        if (!problem->subject.n || !deserves_line(row, problem))
            continue;
        struct str lead = STR("");
        if (problem->jobs == 1 && row->all_problems > 1)
            lead = query_printf(t->q, "%s; one is ", amount_words(t->q, row->all_problems, "problem").p);
        struct str line = problem_line(t->q, problem, t->out->width - NOTE_INDENT - lead.n);
        grid_aside(grid, is_recurring_news(problem) ? YELLOW : DIM, NOTE_INDENT,
                   query_printf(t->q, "%s%s", lead.p, line.p));
        shown++;
    }
    if (!shown && !row->rule) /* a mined id says nothing by itself */
        grid_note(grid, row->example.n ? text_fit(row->title, 140) : STR(WITHHELD_WORDS));
}

static bool is_on_few_nodes(const struct query *q, const struct signature_row *row)
{
    return is_staffs(row) && row->nodes && row->nodes <= FEW_NODES && q->filter_nodes.all.n != 1;
}

static struct str few_nodes_words(struct query *q, const struct signature_row *row)
{
    struct str nodes[FEW_NODES];
    for (size_t i = 0; i < row->nodes; i++)
        nodes[i] = row->top_nodes[i].name;
    return query_printf(q, "on %s", query_fold(q, nodes, row->nodes).p);
}

static void add_rows(const struct table *t, struct grid *grid, const struct row_choice *choice, struct columns columns)
{
    VEC_EACH (chosen, choice->all) {
        const struct signature_row *row = *chosen;
        count_cell(grid, row->lines, columns.lines);
        count_cell(grid, row->jobs, columns.jobs);
        count_cell(grid, row->nodes, columns.nodes);
        count_cell(grid, row->users, columns.users);
        grid_cell(grid, PLAIN, "%s", span_words(t->q->now - row->last_seen).text);
        grid_cell(grid, PLAIN, "%s", spark_words(row->spark).text);
        grid_cell(grid, row->trend == TREND_NEW ? RED : YELLOW, "%s", trend_mark(row));
        grid_cell(grid, PLAIN, "%s", cause_names[row->cause]);
        grid_cell(grid, PLAIN, "%s", row->id.p);
        grid_cell(grid, DIM, "%s", t->out->width >= ROOM_FOR_TITLES && row->rule ? row->title.p : "");
        if (is_on_few_nodes(t->q, row) && (row->fault || (row->rule && row->rule->flags & RULE_FAULT)))
            grid_note(grid, few_nodes_words(t->q, row));
        add_problem_notes(t, grid, row);
    }
}

/* Only a wide terminal has titles, and those are cut before anything is left out. */
static void start_table(const struct table *t, struct grid *grid)
{
    grid_start(grid, t->out->width >= ROOM_FOR_TITLES ? "rrrrrllllL" : "rrrroOllll",
               "LINES\tJOBS\tNODES\tUSERS\tLAST\tTREND\t\tCAUSE\tSIGNATURE\t");
}

static void print_failures(const struct table *t, const struct sums *sums)
{
    struct grid grid;
    struct columns columns = {0};
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        note_columns(t, &t->failures[fault], &columns);
    if (!columns.jobs)
        return;
    start_table(t, &grid);
    for (enum fault fault = FAULT_SITE; fault < FAULT_COUNT; fault++) {
        if (!t->failures[fault].all.n)
            continue;
        struct str title = str_of(fault_words(fault));
        if (fault != FAULT_UNKNOWN && t->q->filter_nodes.all.n != 1) {
            title = query_printf(t->q, "%s: %s", title.p, amount_words(t->q, sums->failed_by[fault], "job").p);
            if (sums->lost_by[fault] >= FEWEST_HOURS)
                title = query_printf(t->q, "%s, %s node-hours", title.p, hours_words(sums->lost_by[fault]).text);
        }
        grid_aside(&grid, fault == FAULT_SITE ? RED : BOLD, 0, title);
        add_rows(t, &grid, &t->failures[fault], columns);
    }
    grid_print(&grid, t->out, 0);
}

static void print_logged(const struct table *t, bool after_failures)
{
    struct grid grid;
    struct columns columns = {0};
    if (!t->logged.all.n)
        return;
    note_columns(t, &t->logged, &columns);
    out_styled(t->out, BOLD, "%s%s: %s\n", after_failures ? "\n" : "",
               t->everything ? "Not counted as failures" : "Only logged",
               amount_words(t->q, t->logged.all.n + t->logged.left, "signature").p);
    start_table(t, &grid);
    add_rows(t, &grid, &t->logged, columns);
    grid_print(&grid, t->out, 0);
    print_rest(t->out, t->logged.left, "signature");
}

static void print_footer(const struct table *t, const struct sums *sums, bool after_rows)
{
    struct query *q = t->q;
    size_t cancelled = t->everything ? 0 : sums->cancelled;
    if (after_rows && (t->unexplained || cancelled || sums->unlinked))
        out_printf(t->out, "\n");
    struct str whose = STR("");
    if (t->most_unexplained.count * 2 > t->unexplained)
        whose = query_printf(q, ", most of them %s's", t->most_unexplained.name.p);
    if (t->unexplained)
        out_wrap(t->out, PLAIN, "", 0, "%s failed unexplained%s; `logq doctor` says what is missing.",
                 amount_words(q, t->unexplained, "job").p, whose.p);
    if (cancelled)
        out_wrap(t->out, PLAIN, "", 0, "%s %s cancelled, which is no failure.", amount_words(q, cancelled, "job").p,
                 cancelled == 1 ? "was" : "were");
    if (sums->unlinked)
        out_wrap(t->out, PLAIN, "", 0, "%s counted as %s; ingest the scheduler's records to link %s.",
                 amount_words(q, sums->unlinked, "unlinked output").p, sums->unlinked == 1 ? "a job" : "jobs",
                 sums->unlinked == 1 ? "it" : "them");
}

void signature_table_print(struct out *out, struct query *q, const struct overview *overview, size_t limit)
{
    struct table t = {
        .out = out,
        .q = q,
        .usual = limit == SIGNATURES_SHOWN,
        .everything = limit == SIZE_MAX || filter_by_outcome(&q->filter),
        .rows_left = limit,
    };
    choose_rows(&t, overview);
    size_t failures = 0, left = 0;
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        failures += t.failures[fault].all.n;
        left += t.failures[fault].left;
    }
    print_failures(&t, &overview->sums);
    print_rest(out, left + (t.logged.all.n ? 0 : t.logged.left), "signature");
    print_logged(&t, failures);
    print_footer(&t, &overview->sums, failures || t.logged.all.n);
    for (int fault = 0; fault < FAULT_COUNT; fault++)
        free(t.failures[fault].all.at);
    free(t.logged.all.at);
}

void print_outcome(struct out *out, struct query *q, const struct sums *sums)
{
    struct str window = window_words(q), lost = STR("");
    if (sums->lost_hours >= FEWEST_HOURS)
        lost = query_printf(q, ", losing %s node-hours", hours_words(sums->lost_hours).text);
    if (filter_by_outcome(&q->filter))
        out_wrap(out, PLAIN, "", 0, "%s in %s%s.", amount_words(q, sums->jobs, "matching job").p, window.p, lost.p);
    else if (!sums->ended)
        out_wrap(out, PLAIN, "", 0, "No job ended in %s.", window.p);
    else if (!sums_give_shares(sums))
        out_wrap(out, PLAIN, "", 0, "%s failed in %s%s.", amount_words(q, sums->failed, "job").p, window.p, lost.p);
    else
        out_wrap(out, PLAIN, "", 0, "%s of %s failed (%s) in %s%s.", count_words(sums->failed).text,
                 amount_words(q, sums->ended, "job").p, percent_words(sums->failed, sums->ended).text, window.p,
                 lost.p);
}

/* The row to look at first. */
static const struct signature_row *most_useful(const struct overview *overview)
{
    VEC_EACH (row, overview->failures)
        if (row->fault == FAULT_SITE)
            return row;
    VEC_EACH (row, overview->failures)
        if (!signature_explains_nothing(row))
            return row;
    return overview->failures.n ? overview->failures.at : overview->rows.at;
}

void overview_print(struct out *out, struct query *q, const struct overview *overview, size_t limit)
{
    print_outcome(out, q, &overview->sums);
    if (overview->rows.n) {
        const struct signature_row *next = most_useful(overview);
        out_printf(out, "\n");
        signature_table_print(out, q, overview, limit);
        if (next->fault == FAULT_SITE && is_on_few_nodes(q, next))
            out_printf(out, "\nNext: logq --node %s, or logq nodes\n", next->top_nodes[0].name.p);
        else if (next->problem_count && next->problems[0].subject.n && next->problems[0].jobs * 2 > next->jobs)
            out_printf(out, "\nNext: logq --problem %s, or logq nodes\n", next->problems[0].id.p);
        else
            out_printf(out, "\nNext: logq --signature %s, or logq nodes\n", next->id.p);
    }
    print_freshness(out, q, !overview->rows.n);
}
