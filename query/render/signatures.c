/* signatures.c - one signature or problem in full, and their rows as data. */
#include "query/render/advice.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

/* Scripts rely on the order of these columns. */
static void row_data(struct data *d, const struct signature_row *row)
{
    data_str(d, "id", row->id);
    data_str(d, "title", row->title);
    data_text(d, "cause", cause_names[row->cause]);
    data_bool(d, "mined", !row->rule);
    data_text(d, "owner", row->rule ? owner_names[row->rule->owner] : NULL);
    data_int(d, "jobs", (int64_t)row->jobs);
    data_int(d, "nodes", (int64_t)row->nodes);
    data_int(d, "users", (int64_t)row->users);
    data_int(d, "lines", (int64_t)row->lines);
    data_number(d, "node_hours", row->node_hours);
    data_time(d, "first_seen", row->first_seen);
    data_time(d, "last_seen", row->last_seen);
    data_text(d, "trend", trend_names[row->trend]);
    data_str(d, "example", row->example);
    data_int(d, "failed", (int64_t)row->failed);
    data_int(d, "site_failed", (int64_t)row->failed_by[FAULT_SITE]);
    data_int(d, "user_failed", (int64_t)row->failed_by[FAULT_USER]);
    data_int(d, "unlinked", (int64_t)row->unlinked);
}

static void problem_row_data(struct data *d, const struct signature_row *problem)
{
    row_data(d, problem);
    data_str(d, "signature", problem->signature);
}

void signature_data(struct data *d, const struct signature_row *row)
{
    row_data(d, row);
    data_open(d, "problems", '[');
    for (size_t i = 0; i < row->problem_count; i++) {
        if (d->format == AS_CSV) {
            data_str(d, NULL, row->problems[i].id);
            continue;
        }
        data_open(d, NULL, '{');
        problem_row_data(d, &row->problems[i]);
        data_close(d, '}');
    }
    data_close(d, ']');
}

void signature_fields(struct data *d, const void *overview, size_t i)
{
    signature_data(d, i == ROW_FOR_HEADING ? &(struct signature_row){0}
                                           : &((const struct overview *)overview)->rows.at[i]);
}

/* The row that the filter names; one without jobs if the window has none. */
static struct signature_row row_asked_for(struct query *q, const struct overview *overview)
{
    const struct signature_row *first = overview->rows.n ? overview->rows.at : NULL;
    if (q->filter.problem.n)
        return first && first->problem_count ? first->problems[0]
                                             : (struct signature_row){.id = q->filter.problem, .cause = CAUSE_UNKNOWN};
    if (first)
        return *first;
    const struct rule *rule = ruleset_find(q->rules, q->filter.signature);
    struct str id = str_copy(&q->arena, q->filter.signature);
    return (struct signature_row){.id = id,
                                  .signature = id,
                                  .title = str_of(rule ? rule->title : ""),
                                  .rule = rule,
                                  .cause = rule ? rule->cause : CAUSE_UNKNOWN};
}

struct particulars particulars_of_row(struct query *q, const struct signature_row *row)
{
    return (struct particulars){
        .rule = row->rule,
        .scheduler = row->latest.scheduler ? row->latest.scheduler : q->scheduler,
        .job = row->latest.id.number ? job_id_words(q, row->latest.id, STR("")) : STR(""),
        .node = row->nodes ? row->top_nodes[0].name : STR(""),
        /* One job's particulars would mislead where they differ. */
        .line = row->all_problems <= 1 ? row->example : STR(""),
    };
}

/* Where most of its jobs are victims, the fix is the site's and not the rule's. */
static struct advice advice_of_row(struct query *q, const struct signature_row *row)
{
    struct particulars known = particulars_of_row(q, row);
    if (row->trouble && row->rule && row->failed_by[FAULT_SITE] * 2 > row->failed) {
        struct job_fault victim = {.fault = FAULT_SITE,
                                   .basis = BASIS_TROUBLE,
                                   .cause = row->cause,
                                   .signature = row->signature,
                                   .subject = row->subject};
        if (trouble_is_incident(row->trouble))
            victim.incident = row->trouble;
        else
            victim.spell = row->trouble;
        return advice_by_fault(&q->arena, &known, &victim);
    }
    struct advice advice = advice_make(&q->arena, &known);
    if (!row->rule)
        advice.fix = query_printf(q, "`logq rules suggest %.*s` drafts a rule that gives it a cause and advice.",
                                  STR_ARG(row->signature));
    return advice;
}

static void print_top(struct out *out, const char *label, const struct tally *top, size_t count)
{
    struct buf text = {0};
    for (size_t i = 0; i < MIN(count, (size_t)TOP_FEW); i++) {
        buf_printf(&text, "%s%s", i ? ", " : "", top[i].name.p);
        if (top[i].count)
            buf_printf(&text, " (%s)", count_words(top[i].count).text);
    }
    if (count > TOP_FEW)
        buf_printf(&text, " and %s more", count_words(count - TOP_FEW).text);
    if (count)
        out_wrap(out, BOLD, label, LABEL_WIDTH, "%s", buf_text(&text));
    buf_release(&text);
}

static void print_faults(struct out *out, const struct signature_row *row)
{
    static const char *const whose[FAULT_COUNT] = {
        [FAULT_SITE] = "the site's", [FAULT_USER] = "the user's own", [FAULT_UNKNOWN] = "not clear"};
    struct buf text = {0};
    for (int fault = FAULT_SITE; fault < FAULT_COUNT; fault++) {
        if (!row->failed_by[fault])
            continue;
        buf_printf(&text, "%s%s", text.n ? "; " : "", whose[fault]);
        if (row->failed_by[fault] < row->failed)
            buf_printf(&text, " in %s job%s", count_words(row->failed_by[fault]).text, plural(row->failed_by[fault]));
    }
    if (text.n)
        out_wrap(out, BOLD, "Fault", LABEL_WIDTH, "%s", buf_text(&text));
    buf_release(&text);
}

static void print_jobs(struct out *out, struct query *q, const struct signature_row *row)
{
    struct buf more = {0};
    if (row->unlinked)
        buf_printf(&more, " (%s)", amount_words(q, row->unlinked, "unlinked output").p);
    if (row->node_hours >= FEWEST_HOURS)
        buf_printf(&more, ", losing %s node-hours", hours_words(row->node_hours).text);
    if (row->other_jobs)
        buf_printf(&more, "; seen in %s more", count_words(row->other_jobs).text);
    if (row->harmless)
        buf_printf(&more, "; at least half of them completed");
    if (row->jobs || row->other_jobs)
        out_wrap(out, BOLD, "Jobs", LABEL_WIDTH, "%s %s in %s%s", row->rule ? "the cause of" : "in",
                 amount_words(q, row->jobs, "job").p, window_words(q).p, buf_text(&more));
    else if (row->lines)
        out_wrap(out, BOLD, "Jobs", LABEL_WIDTH, "none in %s; %s kept from the logs", window_words(q).p,
                 amount_words(q, row->lines, "line").p);
    else
        out_wrap(out, BOLD, "Jobs", LABEL_WIDTH, "none in %s", window_words(q).p);
    buf_release(&more);
}

static const char *role_words(const struct rule *rule)
{
    if (!rule)
        return "; mined from the logs";
    if (rule->role == ROLE_CASCADE)
        return "; usually the fallout of something else";
    return rule->role == ROLE_WARNING ? "; a warning that kills no job" : "";
}

static void print_summary(struct out *out, struct query *q, const struct signature_row *row)
{
    out_wrap(out, BOLD, row->id.p, MIN(row->id.n + 2, (size_t)24), "%.*s", STR_ARG(row->title));
    out_wrap(out, BOLD, "Cause", LABEL_WIDTH, "%s%s%s%s", cause_names[row->cause],
             q->filter.problem.n ? query_printf(q, " (%s)", row->signature.p).p : "", role_words(row->rule),
             ruleset_mutes(q->rules, row->signature) ? "; muted" : "");
    print_jobs(out, q, row);
    if (!row->last_seen)
        return;
    print_faults(out, row);
    out_wrap(out, BOLD, "Trend", LABEL_WIDTH, "%s %s; first seen %s, last %s", spark_words(row->spark).text,
             q->reach.latest - q->reach.first < DAY ? "too early to tell" : trend_names[row->trend],
             time_words(row->first_seen, TIME_MINUTES).text, ago_words(row->last_seen, q->now).text);
    print_top(out, "Nodes", row->top_nodes, row->nodes);
    print_top(out, "Users", row->top_users, row->users);
    print_ack(out, row->ack);
}

static void print_problems(struct out *out, const struct signature_row *row, size_t limit)
{
    if (!row->problem_count || (row->problem_count == 1 && !row->problems[0].subject.n))
        return;
    struct grid grid;
    size_t shown = MIN(limit, row->problem_count);
    out_printf(out, "\n");
    grid_start(&grid, "lrrrlW", "PROBLEM\tJOBS\tSITE'S\tUSERS\t\t");
    for (const struct signature_row *problem = row->problems; problem < row->problems + shown; problem++) {
        grid_cell(&grid, PLAIN, "%s", problem->id.p);
        count_cell(&grid, problem->jobs, true);
        count_cell(&grid, problem->failed_by[FAULT_SITE], row->failed_by[FAULT_SITE] > 0);
        count_cell(&grid, problem->users, row->users > 0);
        grid_cell(&grid, problem->trend == TREND_NEW ? RED : YELLOW, "%s", trend_mark(problem));
        grid_cell(&grid, PLAIN, "%s", problem->title.p);
    }
    grid_print(&grid, out, 0);
    print_rest(out, row->problem_count - shown, "problem");
}

void signature_print(struct out *out, struct query *q, const struct overview *overview,
                     const struct event_list *examples, size_t limit)
{
    struct signature_row row = row_asked_for(q, overview);
    if (!row.signature.n) {
        out_wrap(out, PLAIN, "", 0, "No job had the problem %s in %s; try --since all.", row.id.p, window_words(q).p);
        print_freshness(out, q, true);
        return;
    }
    print_summary(out, q, &row);
    print_problems(out, &row, limit);
    out_printf(out, "\n");
    struct advice advice = advice_of_row(q, &row);
    advice_print(out, &advice);
    if (examples->all.n) {
        out_styled(out, BOLD, "\nLatest examples\n");
        event_lines_print(out, q, examples);
    }
    out_printf(out, "\n");
    if (row.last_seen)
        out_printf(out, "Next: logq %s --%s %s\n", row.jobs ? "jobs" : "events",
                   q->filter.problem.n ? "problem" : "signature", row.id.p);
    print_freshness(out, q, !row.last_seen);
}

static void top_data(struct data *d, const char *key, const struct tally *top, size_t count)
{
    data_open(d, key, '[');
    for (size_t i = 0; i < MIN(count, (size_t)TOP_FEW); i++) {
        data_open(d, NULL, '{');
        data_str(d, "name", top[i].name);
        data_int(d, "jobs", (int64_t)top[i].count);
        data_close(d, '}');
    }
    data_close(d, ']');
}

void signature_json(struct out *out, struct query *q, const struct overview *overview,
                    const struct event_list *examples)
{
    struct signature_row row = row_asked_for(q, overview);
    struct advice advice = row.signature.n ? advice_of_row(q, &row) : (struct advice){0};
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_open(&d, q->filter.problem.n ? "problem" : "signature", '{');
    if (q->filter.problem.n)
        problem_row_data(&d, &row);
    else
        signature_data(&d, &row);
    data_int(&d, "other_jobs", (int64_t)row.other_jobs);
    advice_data(&d, "advice", &advice);
    top_data(&d, "top_nodes", row.top_nodes, row.nodes);
    top_data(&d, "top_users", row.top_users, row.users);
    data_close(&d, '}');
    data_rows(&d, "signatures", overview->rows.n, signature_fields, overview);
    data_rows(&d, "examples", examples->all.n, event_fields, examples);
    data_close(&d, '}');
}
