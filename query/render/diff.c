#include "query/render/diff.h"

#include <math.h>

#include "diagnose/problem.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

struct str empty_side_words(struct query *q, const struct diff *diff)
{
    bool before = diff->rates[SIDE_BEFORE].jobs;
    if (before && diff->rates[SIDE_AFTER].jobs)
        return STR("");
    return query_printf(
        q, "No job ended in the window %s %s, so there is nothing to compare. Check --at, or widen the window with %s.",
        before ? "after" : "before", time_words(diff->at, TIME_MINUTES).text, before ? "--until" : "--since");
}

static void print_side(struct out *out, struct query *q, const char *label, struct failure_rate rate, struct str when)
{
    out_wrap(out, BOLD, label, 8, "%s: %s of %s failed (%s)", when.p, count_words(rate.failed).text,
             amount_words(q, rate.jobs, "job").p, percent_words(rate.failed, rate.jobs).text);
}

static void rate_cells(struct grid *grid, struct failure_rate rate)
{
    double percent = 100 * failure_share(rate);
    grid_cell(grid, PLAIN, "%.*f%%", rate.failed ? (percent < 9.95) + (percent < 0.995) : 0, percent);
    grid_cell(grid, DIM, "(%s)", count_words(rate.failed).text);
}

/* "p.3fa91c07d2; 9 users, the site's fault, 06-09 09:14 to 06-09 14:02" */
static struct str change_note(struct query *q, const struct change *change)
{
    struct str who = amount_words(q, change->users, "user");
    if (change->users == 1)
        who = query_printf(q, "only %s", change->top_user.name.p);
    else if (change->top_user.count * 2 > change->rates[change->worse ? SIDE_AFTER : SIDE_BEFORE].failed)
        who = query_printf(q, "%s, mostly %s", who.p, change->top_user.name.p);
    who = change->users ? query_printf(q, "%s%s ", who.p, change->application.n ? ";" : ",") : STR("");
    if (change->application.n)
        return query_printf(q, "%smost often: %s", who.p, problem_words(q, change->signature, change->subject).p);
    size_t year = strlen("2026-");
    return query_printf(q, "%s: %s%s%s to %s", problem_id_of(change->signature, change->subject).text, who.p,
                        change->fault == FAULT_SITE ? "the site's fault, " : "",
                        time_words(change->first, TIME_MINUTES).text + year,
                        time_words(change->last, TIME_MINUTES).text + year);
}

static void print_changes(struct out *out, struct query *q, const struct diff *diff, bool worse, size_t limit)
{
    struct grid grid;
    size_t count = 0;
    VEC_EACH (change, diff->changes) {
        if (change->worse != worse || count++ >= limit)
            continue;
        if (count == 1)
            grid_start(&grid, "rlrlL", worse ? "BEFORE\t\tAFTER\t\tGOT WORSE" : "BEFORE\t\tAFTER\t\tGOT BETTER");
        rate_cells(&grid, change->rates[SIDE_BEFORE]);
        rate_cells(&grid, change->rates[SIDE_AFTER]);
        if (change->application.n)
            grid_cell(&grid, worse ? RED : GREEN, "jobs named %s", change->application.p);
        else
            grid_cell(&grid, worse ? RED : GREEN, "%s", problem_words(q, change->signature, change->subject).p);
        grid_note(&grid, change_note(q, change));
    }
    out_printf(out, "\n");
    if (count && limit)
        grid_print(&grid, out, 0);
    else if (!count)
        out_printf(out, "Nothing got %s by more than chance.\n", worse ? "worse" : "better");
    print_rest(out, count - MIN(count, limit), "change");
}

void diff_print(struct out *out, struct query *q, const struct diff *diff, size_t limit)
{
    struct str empty = empty_side_words(q, diff);
    if (empty.n) {
        out_wrap(out, PLAIN, "", 0, "%s", empty.p);
        print_freshness(out, q, true);
        return;
    }
    print_side(out, q, "Before", diff->rates[SIDE_BEFORE], between_words(q, diff->since, diff->at));
    print_side(out, q, "After", diff->rates[SIDE_AFTER], between_words(q, diff->at, diff->until));
    print_changes(out, q, diff, true, limit);
    print_changes(out, q, diff, false, limit);
    out_printf(out, "\n");
    if (!diff->has_names)
        out_printf(out, "No record gives the jobs' names, so applications were not compared.\n");
    else if (diff->changes.n)
        out_styled(out, DIM, "A problem's rate is of all jobs, and a name's is of the jobs with that name.\n");
    print_freshness(out, q, false);
}

struct listing {
    struct query *q;
    const struct diff *diff;
};

static void rate_data(struct data *d, const char *const keys[3], struct failure_rate rate)
{
    data_int(d, keys[0], (int64_t)rate.jobs);
    data_int(d, keys[1], (int64_t)rate.failed);
    data_share(d, keys[2], rate.jobs ? failure_share(rate) : NAN);
}

static void rates_data(struct data *d, const struct failure_rate rates[SIDES])
{
    rate_data(d, (const char *const[]){"jobs_before", "failed_before", "rate_before"}, rates[SIDE_BEFORE]);
    rate_data(d, (const char *const[]){"jobs_after", "failed_after", "rate_after"}, rates[SIDE_AFTER]);
}

static void change_fields(struct data *d, const void *context, size_t i)
{
    const struct listing *l = context;
    const struct change *change = i == ROW_FOR_HEADING ? &(struct change){0} : &l->diff->changes.at[i];
    data_text(d, "kind", change->application.n ? "application" : "problem");
    data_text(d, "direction", change->worse ? "worse" : "better");
    data_str(d, "name", change->application);
    problem_data(d, "problem", "problem_title", l->q->rules, change->signature, change->subject);
    data_str(d, "signature", change->signature);
    rates_data(d, change->rates);
    data_maybe_int(d, "users", change->users, (int64_t)change->users);
    data_text(d, "fault", fault_names[change->fault]);
    data_time(d, "first", change->first);
    data_time(d, "last", change->last);
}

void diff_data(struct out *out, enum data_format format, struct query *q, const struct diff *diff, size_t limit)
{
    struct data d = {.out = out, .format = format};
    if (format == AS_JSON) {
        data_open(&d, NULL, '{');
        data_time(&d, "since", diff->since);
        data_time(&d, "at", diff->at);
        data_time(&d, "until", diff->until);
        rates_data(&d, diff->rates);
    }
    data_rows(&d, "changes", MIN(limit, diff->changes.n), change_fields, &(struct listing){q, diff});
    if (format == AS_JSON)
        data_close(&d, '}');
}
