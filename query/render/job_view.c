#include "query/render/job_view.h"

#include <ctype.h>

#include "core/hostlist.h"
#include "diagnose/problem.h"
#include "query/render/fault.h"
#include "query/render/job_advice.h"
#include "query/render/phrases.h"

enum { RUNS_KEPT_A_DAY = 128 }; /* of more, the index drops the middle ones */

static void print_lines(struct out *out, const char *label, struct str lines)
{
    for (; lines.n; label = "") {
        struct str line = str_line(&lines);
        out_wrap(out, BOLD, label, LABEL_WIDTH, "%.*s", STR_ARG(line));
    }
}

/* ---- Heading ---- */

static void print_state(struct out *out, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    struct words state;
    snprintf(state.text, sizeof state.text, "%s", job->state ? job_state_names[job->state] : "state unknown");
    for (char *c = state.text; *c; c++)
        *c = (char)toupper(*c);
    if (detail->stuck_on.n)
        out_styled(out, RED, "STUCK");
    else if (job->flags & JOB_HID_FAILURE)
        out_styled(out, RED, "FAILED");
    else if (job->state > JOB_COMPLETED)
        out_styled(out, RED, "%s", state.text);
    else
        out_styled(out, job->cause ? YELLOW : GREEN, "%s", state.text);
}

static void print_about(struct out *out, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    const struct {
        const char *label;
        struct str value;
    } details[] = {
        {"user", job->user},       {"account", job->account}, {"partition", job->partition},
        {"cluster", job->cluster}, {"on", job->nodes},
    };
    struct buf about = {0};
    if (job->name.n)
        buf_printf(&about, "\"%s\"", job->name.p);
    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        if (details[i].value.n)
            buf_printf(&about, "%s%s %s", about.n ? ", " : "", details[i].label, details[i].value.p);
    if (detail->raw_id && detail->raw_id != job->id.number)
        buf_printf(&about, "%sraw id %lld", about.n ? ", " : "", (long long)detail->raw_id);
    if (about.n)
        out_wrap(out, PLAIN, "", 0, "%s", buf_text(&about));
    buf_release(&about);
}

static void print_heading(struct out *out, struct query *q, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    out_styled(out, BOLD, "Job %s  ", job_id_words(q, job->id, job->server).p);
    print_state(out, detail);
    if (job->end)
        out_printf(out, " %s", ago_words(job->end, q->now).text);
    if (job->start && job->end)
        out_printf(out, ", after %s", duration_words((job->end - job->start) / SECOND).text);
    else if (job->start && job->state != JOB_PENDING)
        out_printf(out, "; started %s", ago_words(job->start, q->now).text);
    else if (job->submit)
        out_printf(out, "; submitted %s", ago_words(job->submit, q->now).text);
    if (job->flags & JOB_HID_FAILURE)
        out_printf(out, ", though it exited with 0");
    if (detail->attempts > 1)
        out_printf(out, ", on attempt %s%s", count_words((size_t)detail->attempts).text,
                   detail->attempts >= RUNS_KEPT_A_DAY ? " or later" : "");
    out_printf(out, "\n");
    print_about(out, detail);
    out_printf(out, "\n");
}

/* ---- Verdict ---- */

static void print_all_clear(struct out *out, const struct job_detail *detail)
{
    if (detail->job.flags & JOB_REQUEUED)
        out_wrap(out, PLAIN, "", 0,
                 "It was requeued, so an earlier attempt did not finish. Nothing that was read shows a problem since.");
    else if (detail->job.state == JOB_COMPLETED && job_output_was_read(detail))
        out_printf(out, "Nothing went wrong.\n");
    else if (detail->job.state == JOB_COMPLETED)
        out_printf(out, "Nothing that was read shows a problem, but its output was not read%s.\n",
                   detail->sources[SOURCE_OUTPUT] == SOURCE_READ ? " to the end" : "");
    else
        out_printf(out, "Nothing that was read shows a problem.\n");
}

static void print_cause(struct out *out, const struct job_view *view, const struct job_detail *detail)
{
    const struct job_fault *fault = &detail->fault;
    const struct rule *rule = ruleset_find(view->q->rules, fault->signature);
    if (!fault->signature.n)
        return;
    out_wrap(out, BOLD, "Cause", LABEL_WIDTH, "%s: %s (%.*s)", cause_names[fault->cause],
             rule ? rule->title : "an error that no rule knows", STR_ARG(fault->signature));
    if (fault->subject.n && view->reader == TO_ADMIN) {
        struct buf title = {0};
        problem_title(&title, rule, fault->signature, fault->subject);
        out_wrap(out, BOLD, "Problem", LABEL_WIDTH, "%s (%s)", buf_text(&title),
                 problem_id_of(fault->signature, fault->subject).text);
        buf_release(&title);
    }
}

static void print_evidence(struct out *out, const struct job_view *view, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    print_lines(out, "Evidence", job_quotable_line(detail, view->reader));
    print_lines(out, "In", detail->root_frame);
    print_lines(out, "Ends with", detail->last_lines);
    print_lines(out, "Script", job_script_line(view->q, detail, view->reader));
    if (job->state == JOB_FAILED && (job->exit_code || job->signal) && !job_was_refused(job))
        print_lines(out, "Exit", exit_words(&view->q->arena, job->exit_code, job->signal));
    if (job->state == JOB_CANCELLED && job->cause != CAUSE_CANCELLED && job->cancelled_by.n)
        out_wrap(out, BOLD, "Cancelled", LABEL_WIDTH, "by %s", job->cancelled_by.p);
    print_lines(out, "Waiting", job_waiting_lines(view->q, detail, view->reader));
}

static void print_fault(struct out *out, const struct job_detail *detail)
{
    const struct job_fault *fault = &detail->fault;
    if (!fault->fault || (!job_state_ended(detail->job.state) && detail->job.state != JOB_UNKNOWN))
        return;
    struct buf reason = {0};
    fault_reason(&reason, fault);
    out_wrap(out, fault->fault == FAULT_SITE ? RED : BOLD, "Fault", LABEL_WIDTH, "%s: %s", fault_names[fault->fault],
             buf_text(&reason));
    buf_release(&reason);
}

/* A user needs no word on who must act, but must hear it if nobody may know of the fault yet. */
static void turn_to_user(const struct job_view *view, const struct job_detail *detail, struct advice *advice)
{
    const struct job_fault *fault = &detail->fault;
    bool site_knows = detail->known.name.n || fault->incident || fault->spell;
    advice->fix = sentences_join(&view->q->arena, advice->fix, str_of(advice->resubmit));
    if (advice->blame.n && !site_knows)
        advice->fix = sentences_join(&view->q->arena, advice->fix,
                                     STR("Staff may not know of it yet, so please send them this answer."));
    advice->who = advice->resubmit = NULL;
}

static void print_verdict(struct out *out, const struct job_view *view, const struct job_detail *detail)
{
    struct advice advice = job_advice(view->q, detail, view->reader);
    if (!detail->job.cause && !detail->stuck_on.n && !job_waiting_lines(view->q, detail, view->reader).n)
        print_all_clear(out, detail);
    print_cause(out, view, detail);
    print_evidence(out, view, detail);
    if (view->reader == TO_ADMIN)
        print_fault(out, detail);
    else
        turn_to_user(view, detail, &advice);
    print_lines(out, "Fault", advice.blame);
    known_issue_print(out, view->q, &detail->known, view->reader);
    advice_print(out, &advice);
}

/* ---- Timeline ---- */

static void add_note_row(struct grid *grid, const char *first, const char *last)
{
    grid_cell(grid, DIM, "%s", first);
    for (int column = 1; column < 4; column++)
        grid_cell(grid, DIM, "%s", "");
    grid_cell(grid, DIM, "%s", last);
}

static void add_event_row(struct grid *grid, const struct event *event, bool with_node)
{
    struct words repeats = {""};
    if (event->count > 1)
        snprintf(repeats.text, sizeof repeats.text, "(%lldx) ", (long long)event->count);
    grid_cell(grid, DIM, "%s", event->dated ? time_words(event->time, TIME_SECONDS).text + TIME_DATE + 1 : "");
    grid_cell(grid, DIM, "%.*s", STR_ARG(event->source));
    grid_cell(grid, PLAIN, "%s", with_node && event->signature.n ? event->node.p : "");
    grid_cell(grid, RED, "%s", event->root ? ">" : "");
    grid_cell(grid, event->root ? BOLD : PLAIN, "%s%s%s", repeats.text,
              event->text.n ? event->text.p : event->signature.p,
              event->outlived && !event->root ? " (the run went on)" : "");
}

/* Of a long one: its start, its end, and the root cause with its neighbours. */
static bool is_shown(const struct event_list *timeline, size_t i)
{
    enum { FIRST = 12, LAST = 24 };
    const struct event *event = &timeline->all.at[i];
    if (timeline->all.n <= FIRST + LAST + 4 || i < FIRST || i >= timeline->all.n - LAST)
        return true;
    return event[-1].root || event->root || event[1].root;
}

static void print_timeline(struct out *out, struct query *q, const struct job_detail *detail)
{
    struct grid grid;
    struct words day = {""};
    size_t passed = 0;
    bool cut = false;
    if (!detail->timeline.all.n)
        return;
    out_styled(out, BOLD, "\nTimeline\n");
    grid_start(&grid, "rlLlW", NULL);
    for (size_t i = 0; i < detail->timeline.all.n; i++) {
        const struct event *event = &detail->timeline.all.at[i];
        if (!is_shown(&detail->timeline, i)) {
            passed++;
            continue;
        }
        if (passed)
            add_note_row(&grid, "", query_printf(q, "... %s more line%s", count_words(passed).text, plural(passed)).p);
        cut |= passed > 0;
        passed = 0;
        struct words date = time_words(event->time, TIME_DATE);
        if (event->dated && strcmp(date.text, day.text) != 0) {
            day = date;
            add_note_row(&grid, day.text, "");
        }
        add_event_row(&grid, event, hostlist_count(detail->job.nodes) > 1);
    }
    grid_print(&grid, out, 0);
    if (cut)
        out_styled(out, DIM, "--jsonl shows all its lines\n");
}

/* ---- What was read ---- */

static void print_sources(struct out *out, const struct job_view *view, const struct job_detail *detail)
{
    struct buf text = {0};
    for (int state = SOURCE_READ; state >= SOURCE_NOT_READ; state--) {
        bool first = true;
        for (int kind = 0; kind < SOURCE_KINDS; kind++) {
            if ((int)detail->sources[kind] != state)
                continue;
            if (first)
                buf_printf(&text, "%s%s: ", text.n ? "; " : "", source_state_names[state]);
            buf_printf(&text, "%s%s", first ? "" : ", ", source_kind_names[kind]);
            first = false;
        }
    }
    const struct job *job = &detail->job;
    bool may_hide_cause = job->cause == CAUSE_UNKNOWN || (job->state == JOB_COMPLETED && !job->cause);
    if (may_hide_cause && (detail->sources[SOURCE_OUTPUT] == SOURCE_NOT_READ || job->flags & JOB_OUTPUT_UNSURE) &&
        !view->asked)
        buf_printf(&text, ". Add --job-outputs to read the output now");
    out_wrap(out, BOLD, "Sources", LABEL_WIDTH, "%s.", buf_text(&text));
    buf_release(&text);
    if (job->flags & JOB_UNLINKED)
        out_wrap(out, YELLOW, "Unlinked", LABEL_WIDTH,
                 "No scheduler's record is tied to this output%s. Ingest the scheduler's records to link it.",
                 job->flags & JOB_GUESSED ? ", and its id comes from the file's name" : "");
    if (detail->other_uses)
        out_wrap(out, BOLD, "Reused", LABEL_WIDTH, "%zu earlier job%s had this id; add --until DATE to see one.",
                 detail->other_uses, plural(detail->other_uses));
}

static void print_output(struct out *out, const struct job_view *view, const struct job_detail *detail)
{
    static const char *const remarks[] = {
        [SOURCE_NOT_READ] = " (not read)",
        [SOURCE_MISSING] = " (missing, or another job has written to it since)",
        [SOURCE_DENIED] = " (it could not be read)",
        [SOURCE_READ] = "",
    };
    const struct job *job = &detail->job;
    if (!job->nodes.n && !job->start)
        return;
    if (!detail->stdout_path.n && view->reader == TO_USER && detail->sources[SOURCE_OUTPUT] != SOURCE_READ)
        out_wrap(out, BOLD, "Output", LABEL_WIDTH,
                 "The scheduler does not say where it went. `logq triage FILE` explains it.");
    if (!detail->stdout_path.n || (!job->cause && view->reader == TO_ADMIN))
        return;
    bool has_stderr = detail->stderr_path.n && !str_eq(detail->stdout_path, detail->stderr_path);
    out_wrap(out, BOLD, "Output", LABEL_WIDTH, "%s %s%s", detail->stdout_path.p,
             has_stderr ? detail->stderr_path.p : "",
             view->reader == TO_USER ? remarks[detail->sources[SOURCE_OUTPUT]] : "");
}

static void print_origin(struct out *out, const struct job_view *view)
{
    const struct job_detail *detail = view->detail->example ? view->detail->example : view->detail;
    if (!view->asked)
        print_freshness(out, view->q, false);
    else if (view->site_unheard && job_ended_badly(&detail->job))
        out_styled(out, DIM, "From %s just now, and from this job alone: nothing is known of others.\n", view->asked);
    else
        out_styled(out, DIM, "From %s just now.\n", view->asked);
}

/* ---- Arrays ---- */

struct str array_failed_tasks(struct query *q, const struct job_detail *array)
{
    VEC(int32_t) numbers = {0};
    for (size_t i = 0; i < array->tasks.refs.n; i++) {
        struct job task = job_list_at(&array->tasks, i);
        bool failed = task.state > JOB_COMPLETED || task.flags & JOB_HID_FAILURE;
        if (failed && task.id.form != JOB_COMPONENT && !(task.flags & JOB_STRAY))
            *VEC_ADD(numbers) = task.id.task;
    }
    struct buf text = {0};
    tasks_fold(&text, numbers.at, numbers.n);
    struct str folded = buf_move(&q->arena, &text);
    free(numbers.at);
    return folded;
}

struct str array_rerun_command(struct query *q, const struct job_detail *array)
{
    struct particulars known = job_particulars(q, array, TO_USER);
    known.tasks = array_failed_tasks(q, array);
    known.name = str_cut(&known.name, '['); /* some schedulers keep the tasks in the name */
    return known.tasks.n ? fill_command(&q->arena, "{rerun}", &known) : STR("");
}

static void print_array(struct out *out, struct query *q, const struct job_detail *array)
{
    const struct job *job = &array->job;
    bool of_parts = job->id.form == JOB_COMPONENT;
    size_t count = array->tasks.refs.n;
    out_styled(out, BOLD, "%s %lld", of_parts ? "Heterogeneous job" : "Array", (long long)job_id_number(job->id));
    out_printf(out, "  %s %s%s", count_words(count).text, of_parts ? "component" : "task", plural(count));
    if (job->name.n)
        out_printf(out, " of %s", job->name.p);
    if (job->user.n)
        out_printf(out, ", user %s", job->user.p);
    out_printf(out, "\n\n");

    struct job_items items;
    struct grid grid;
    job_items_make(q, &array->tasks, SIZE_MAX, &items);
    grid_start(&grid, "rllLL", "TASKS\tSTATE\tCAUSE\tSIGNATURE\tIDS");
    VEC_EACH (item, items.all) {
        grid_cell(&grid, PLAIN, "%s", count_words(item->count).text);
        grid_cell(&grid, item->job.state > JOB_COMPLETED ? RED : PLAIN, "%s",
                  item->stuck ? "stuck" : job_state_names[item->job.state]);
        grid_cell(&grid, PLAIN, "%s", item->job.cause ? cause_names[item->job.cause] : "");
        grid_cell(&grid, PLAIN, "%.*s", STR_ARG(item->job.signature));
        grid_cell(&grid, PLAIN, "%s", of_parts ? job_id_words(q, item->job.id, STR("")).p : item->tasks.p);
    }
    grid_print(&grid, out, 0);
    free(items.all.at);

    struct str command = array_rerun_command(q, array), failed = array_failed_tasks(q, array);
    if (command.n)
        out_printf(out, "\nRerun: %s\n", command.p);
    else if (failed.n)
        out_printf(out, "\nRerun the tasks %s\n", failed.p);
    out_printf(out, "\n");
}

void job_view_print(struct out *out, const struct job_view *view)
{
    const struct job_detail *detail = view->detail;
    if (detail->tasks.refs.n) {
        print_array(out, view->q, detail);
        detail = detail->example;
    }
    if (detail) {
        print_heading(out, view->q, detail);
        print_verdict(out, view, detail);
        if (detail == view->detail && view->reader == TO_ADMIN) {
            print_timeline(out, view->q, detail);
            out_printf(out, "\n");
            print_sources(out, view, detail);
        }
        print_output(out, view, detail);
    }
    print_origin(out, view);
}
