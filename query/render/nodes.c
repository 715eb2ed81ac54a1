#include "query/render/nodes.h"

#include "query/racks.h"
#include "query/render/fault.h"
#include "query/render/phrases.h"
#include "query/render/placeholders.h"
#include "query/render/views.h"

static void add_spell(struct buf *out, const struct trouble *spell)
{
    const struct proof *proof = &spell->proof;
    buf_printf(out, "%s of ", count_words(proof->failed).text);
    buf_printf(out, "%s %s failed since %s", count_words(proof->jobs).text,
               proof->work ? "runs of one user's work" : "jobs", time_words(proof->since, TIME_MINUTES).text);
    if (spell->users && !proof->work)
        buf_printf(out, ", from %zu user%s", spell->users, plural(spell->users));
    if (proof->completed)
        buf_printf(out, "; the same work completed %s time%s on other nodes", count_words(proof->completed).text,
                   plural(proof->completed));
    buf_add(out, proof->work ? STR(". This rests on that one user. ") : STR(". "));
}

static void add_why(struct buf *out, const struct node_row *row)
{
    const struct trouble *faults = row->faults;
    if (!row->spell && !faults)
        return;
    if (row->spell)
        add_spell(out, row->spell);
    if (faults) {
        buf_printf(out, "It logged %s fault%s (%s), the last at %s.", count_words(faults->proof.faults).text,
                   plural(faults->proof.faults), faults->signature.p, time_words(faults->end, TIME_MINUTES).text);
        if (!row->spell && faults->jobs)
            buf_printf(out, " %s job%s died of it.", count_words(faults->jobs).text, plural(faults->jobs));
        else if (!row->spell && row->suspect)
            buf_add(out, STR(" No job has died of it yet."));
    }
    if (row->signature.n && (!faults || !str_eq(faults->signature, row->signature)))
        buf_printf(out, "%sTop signature: %s.", faults ? " " : "", row->signature.p);
    else if (!faults)
        buf_add(out, STR("Nothing that was read says why."));
    if (row->cleared)
        buf_printf(out, " It has run clean since %s.", time_words(row->clean_since, TIME_MINUTES).text);
    else if (row->relapse)
        buf_printf(out, " A relapse: it failed again %s after its return to service.",
                   span_words(row->failed_again - row->relapse).text);
}

struct str node_why(struct query *q, const struct node_row *row)
{
    struct buf text = {0};
    add_why(&text, row);
    return buf_move(&q->arena, &text);
}

struct str node_slowness(struct query *q, const struct node_row *row)
{
    struct buf text = {0};
    buf_add(&text, STR("Jobs run out of time: "));
    trouble_reason(&text, row->slow);
    buf_add_char(&text, '.');
    return buf_move(&q->arena, &text);
}

struct str node_drain_command(struct arena *arena, const struct node_row *row)
{
    if (!row->suspect || row->status.state > NODE_UP)
        return STR("");
    struct buf reason = {0};
    if (row->spell)
        buf_printf(&reason, "logq: %zu of %zu %s failed", row->spell->proof.failed, row->spell->proof.jobs,
                   row->spell->proof.work ? "runs of one job" : "jobs");
    else
        buf_printf(&reason, "logq: %s", row->signature.p);
    struct particulars known = {.scheduler = row->scheduler, .node = row->name, .reason = buf_str(&reason)};
    struct str command = fill_command(arena, "{drain}", &known);
    buf_release(&reason);
    return command;
}

void node_data(struct data *d, const struct node_row *row)
{
    struct buf why = {0};
    struct arena arena = {0};
    add_why(&why, row);
    data_str(d, "name", row->name);
    data_str(d, "cluster", row->cluster);
    data_text(d, "state", row->status.state ? node_state_names[row->status.state] : NULL);
    data_str(d, "reason", row->status.reason);
    data_time(d, "since", row->status.since);
    data_bool(d, "suspect", row->suspect);
    data_bool(d, "relapse", row->suspect && row->relapse);
    data_bool(d, "cleared", row->cleared);
    data_str(d, "why", buf_str(&why));
    data_int(d, "jobs", (int64_t)row->record.jobs);
    data_int(d, "failed", (int64_t)row->record.failed);
    if (row->record.expected >= 0)
        data_number(d, "expected", row->record.expected);
    else
        data_text(d, "expected", NULL);
    data_str(d, "signature", row->signature);
    data_number(d, "node_hours", row->node_hours);
    data_str(d, "drain", node_drain_command(&arena, row));
    data_time(d, "ack_until", row->ack.until);
    data_str(d, "ack_note", row->ack.note);
    data_bool(d, "one_user", row->spell && row->spell->proof.work && !row->faults);
    data_bool(d, "slow", row->slow);
    buf_release(&why);
    arena_release(&arena);
}

void node_fields(struct data *d, const void *node_list, size_t i)
{
    node_data(d, i == ROW_FOR_HEADING ? &(struct node_row){0} : &((const struct node_list *)node_list)->rows.at[i]);
}

struct str incident_title(struct query *q, const struct trouble *incident)
{
    if (incident->kind == TROUBLE_MASS_CANCEL)
        return STR("Mass cancel by an admin");
    return incident->signature.n ? problem_words(q, incident->signature, incident->subject)
                                 : STR("Unexplained failures");
}

struct str incident_length(struct query *q, const struct trouble *incident)
{
    return query_printf(q, "%s%s", span_words(MAX(incident->end - incident->start, SECOND)).text,
                        incident->ongoing ? " so far" : "");
}

struct str incident_rack(struct query *q, const struct trouble *incident)
{
    return incident->node_count > 1 ? rack_of_all(q->racks, incident->nodes) : STR("");
}

void incident_data(struct data *d, struct query *q, const struct trouble *incident)
{
    data_str(d, "signature", incident->signature);
    data_str(d, "cluster", incident->cluster);
    data_time(d, "start", incident->start);
    data_time(d, "end", incident->end);
    data_int(d, "jobs", (int64_t)incident->jobs);
    data_int(d, "users", (int64_t)incident->users);
    data_hosts(d, "nodes", incident->nodes);
    data_str(d, "title", incident_title(q, incident));
    data_text(d, "cause", cause_names[incident->cause]);
    data_str(d, "problem", str_of(incident->problem.text));
    data_bool(d, "ongoing", incident->ongoing);
    data_number(d, "node_hours", incident->node_hours);
    data_str(d, "rack", incident_rack(q, incident));
}

void incidents_data(struct data *d, struct query *q, const struct incidents *incidents)
{
    data_open(d, "incidents", '[');
    VEC_EACH (incident, incidents->all) {
        data_open(d, NULL, '{');
        incident_data(d, q, incident);
        data_close(d, '}');
    }
    data_close(d, ']');
}

struct str node_state_words(struct query *q, const struct node_status *status)
{
    struct words span = span_words(q->now - status->since);
    if (status->state == NODE_UNKNOWN)
        return STR("state not known");
    if (status->state == NODE_UP)
        return status->since ? query_printf(q, "in service for %s", span.text) : STR("in service");
    const char *state = status->state == NODE_DOWN ? "DOWN" : "DRAINED";
    if (!status->reason.n)
        return query_printf(q, "%s for %s", state, span.text);
    return query_printf(q, "%s for %s: \"%.*s\"", state, span.text, STR_ARG(status->reason));
}

struct str node_loss_words(struct query *q, const struct node_row *row)
{
    return row->node_hours < FEWEST_HOURS ? STR("")
                                          : query_printf(q, " %s node-hours lost.", hours_words(row->node_hours).text);
}

static void print_suspicion(struct out *out, struct query *q, const struct node_row *row)
{
    struct str drain = node_drain_command(&q->arena, row);
    if (row->suspect || row->cleared)
        out_wrap(out, row->suspect ? RED : GREEN, row->suspect ? "Suspect:" : "Cleared:", 9, "%s%s", node_why(q, row).p,
                 node_loss_words(q, row).p);
    if (row->slow)
        out_wrap(out, YELLOW, "Slow:", 9, "%s", node_slowness(q, row).p);
    if (drain.n)
        out_printf(out, "%s\n", drain.p);
    print_ack(out, row->ack);
}

static void print_name(struct out *out, struct query *q, const struct node_row *row)
{
    struct str name =
        q->clusters.n > 1 && row->cluster.n ? query_printf(q, "%s (%s)", row->name.p, row->cluster.p) : row->name;
    out_wrap(out, BOLD, name.p, name.n + 2, "%s", node_state_words(q, &row->status).p);
}

static void print_incidents(struct out *out, struct query *q, const struct incidents *incidents)
{
    struct grid grid;
    if (!incidents->all.n)
        return;
    grid_start(&grid, "lrrrrrW", "INCIDENT\tFOR\tJOBS\tNODES\tUSERS\tHOURS\tPROBLEM");
    VEC_EACH (incident, incidents->all) {
        struct str rack = incident_rack(q, incident);
        grid_cell(&grid, PLAIN, "%s", time_words(incident->start, TIME_MINUTES).text);
        grid_cell(&grid, incident->ongoing ? RED : PLAIN, "%s", incident_length(q, incident).p);
        count_cell(&grid, incident->jobs, true);
        count_cell(&grid, incident->node_count, true);
        count_cell(&grid, incident->users, true);
        grid_cell(&grid, PLAIN, "%s", hours_words(incident->node_hours).text);
        grid_cell(&grid, PLAIN, "%s%s%.*s", incident_title(q, incident).p, rack.n ? "; only in " : "", STR_ARG(rack));
    }
    grid_print(&grid, out, 0);
    out_printf(out, "\n");
}

static const char *standing_word(const struct node_row *row)
{
    if (row->suspect)
        return row->relapse ? "relapse" : "suspect";
    if (row->cleared)
        return "cleared";
    return row->slow ? "slow" : "";
}

static enum style standing_style(const struct node_row *row)
{
    if (row->suspect)
        return RED;
    return row->cleared ? GREEN : YELLOW;
}

static void add_node_cells(struct grid *grid, struct query *q, const struct node_row *row)
{
    grid_cell(grid, PLAIN, "%s", row->name.p);
    grid_cell(grid, PLAIN, "%s", q->clusters.n > 1 ? row->cluster.p : "");
    grid_cell(grid, PLAIN, "%s", count_words(row->record.jobs).text);
    grid_cell(grid, PLAIN, "%s", count_words(row->record.failed).text);
    grid_cell(grid, PLAIN, "%.1f", row->record.expected);
    grid_cell(grid, standing_style(row), "%s", standing_word(row));
    if (row->status.state > NODE_UP)
        grid_cell(grid, YELLOW, "%s", node_state_words(q, &row->status).p);
    else
        grid_cell(grid, PLAIN, "%s", row->status.state ? "up" : "-");
}

void node_list_print(struct out *out, struct query *q, const struct node_list *list, size_t limit)
{
    size_t suspects = 0, out_of_service = 0, shown = MIN(limit, list->rows.n);
    VEC_EACH (row, list->rows) {
        suspects += row->suspect;
        out_of_service += row->status.state > NODE_UP;
    }
    out_wrap(out, PLAIN, "", 0, "%s node%s in %s: %s, %s drained or down.", count_words(list->rows.n).text,
             plural(list->rows.n), window_words(q).p, amount_words(q, suspects, "suspect").p,
             count_words(out_of_service).text);
    out_printf(out, "\n");
    for (const struct node_row *row = list->rows.at; row && row < list->rows.at + shown; row++) {
        if (row->suspect || row->cleared || row->slow) {
            print_name(out, q, row);
            print_suspicion(out, q, row);
            out_printf(out, "\n");
        }
    }
    print_incidents(out, q, &list->incidents);

    struct grid grid;
    grid_start(&grid, "llrrrlL", shown ? "NODE\tCLUSTER\tJOBS\tFAILED\tEXPECTED\t\tSTATE" : NULL);
    for (size_t i = 0; i < shown; i++)
        add_node_cells(&grid, q, &list->rows.at[i]);
    grid_print(&grid, out, 0);
    print_rest(out, list->rows.n - shown, "node");
    if (shown)
        out_styled(out, DIM, "FAILED leaves out users' own mistakes. EXPECTED is for the same work elsewhere.\n");
    if (suspects)
        out_printf(out, "\nNext: logq --node %s\n", list->rows.at[0].name.p);
    print_freshness(out, q, !list->rows.n);
}

static void print_history(struct out *out, struct query *q, const struct node_status *status)
{
    size_t first = 0;
    while (first + 1 < status->changes && status->history[first + 1].time <= q->filter.since)
        first++;
    /* The change that the window began under matters only if it took the node out. */
    first += first < status->changes && status->history[first].time < q->filter.since &&
             status->history[first].state == NODE_UP;
    if (first == status->changes)
        return;
    struct grid grid;
    out_printf(out, "\n");
    grid_start(&grid, "llrL", "HISTORY\tSTATE\tFOR\tREASON");
    for (const struct node_change *change = status->history + first, *end = status->history + status->changes;
         change < end; change++) {
        grid_cell(&grid, PLAIN, "%s", time_words(change->time, TIME_MINUTES).text);
        grid_cell(&grid, change->state == NODE_UP ? GREEN : YELLOW, "%s",
                  change->state == NODE_UP ? "returned" : node_state_names[change->state]);
        grid_cell(&grid, PLAIN, "%s", span_words((change + 1 < end ? change[1].time : q->now) - change->time).text);
        grid_cell(&grid, PLAIN, "%.*s", STR_ARG(change->reason));
    }
    grid_print(&grid, out, 0);
}

static void print_acquittal(struct out *out, struct query *q, const struct sums *sums)
{
    static const char *const whose[FAULT_COUNT] = {
        [FAULT_SITE] = "by the site's fault", [FAULT_USER] = "by users' own mistakes", [FAULT_UNKNOWN] = "unexplained"};
    if (!sums->failed) {
        out_wrap(out, PLAIN, "", 0, "Not a suspect. %s ended in %s, and none failed.",
                 amount_words(q, sums->ended, "job").p, window_words(q).p);
        return;
    }
    struct str parts = STR("");
    for (int fault = FAULT_SITE; fault < FAULT_COUNT; fault++)
        if (sums->failed_by[fault])
            parts = query_printf(q, "%s%s%s %s", parts.p, parts.n ? ", " : "", count_words(sums->failed_by[fault]).text,
                                 whose[fault]);
    out_wrap(out, PLAIN, "", 0, "Not a suspect. %s of %s failed in %s: %s.", count_words(sums->failed).text,
             amount_words(q, sums->ended, "job").p, window_words(q).p, parts.p);
}

void node_view_print(struct out *out, struct query *q, const struct node_view *view, size_t limit)
{
    enum { JOBS_SHOWN = 5 };
    const struct node_row *row = view->node;
    const struct overview *overview = view->overview;
    print_name(out, q, row);
    print_suspicion(out, q, row);
    if (!row->suspect && !row->cleared)
        print_acquittal(out, q, &overview->sums);
    print_history(out, q, &row->status);
    if (overview->rows.n) {
        out_printf(out, "\n");
        signature_table_print(out, q, overview, limit);
    }
    if (view->troubled->refs.n) {
        out_printf(out, "\n");
        job_table_print(out, q, view->troubled, limit == SIGNATURES_SHOWN ? JOBS_SHOWN : limit);
    }
    out_printf(out, "\n");
    if (overview->rows.n)
        out_printf(out, "Next: logq --signature %s --node %s\n",
                   row->signature.n ? row->signature.p : overview->rows.at[0].id.p, row->name.p);
    print_freshness(out, q, !overview->rows.n && !overview->sums.jobs);
}

static void change_fields(struct data *d, const void *status, size_t i)
{
    const struct node_change *change = &((const struct node_status *)status)->history[i];
    data_time(d, "time", change->time);
    data_text(d, "state", node_state_names[change->state]);
    data_str(d, "reason", change->reason);
}

void node_view_json(struct out *out, const struct node_view *view, size_t limit)
{
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_open(&d, "node", '{');
    node_data(&d, view->node);
    data_rows(&d, "history", view->node->status.changes, change_fields, &view->node->status);
    data_close(&d, '}');
    data_rows(&d, "signatures", MIN(limit, view->overview->rows.n), signature_fields, view->overview);
    data_rows(&d, "jobs", MIN(limit, view->troubled->refs.n), job_fields, view->troubled);
    data_close(&d, '}');
}
