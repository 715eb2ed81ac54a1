#include "core/hostlist.h"
#include "query/render/advice.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

static void print_heading(struct out *out, struct query *q, const struct job_detail *s)
{
    const struct job *job = &s->job;
    struct buf about = {0};
    const struct {
        const char *label;
        struct str value;
    } details[] = {{"", job->name},
                   {"user ", job->user},
                   {"account ", job->account},
                   {"partition ", job->partition},
                   {"cluster ", job->cluster},
                   {"on ", job->nodes}};
    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        if (details[i].value.n)
            buf_printf(&about, *details[i].label ? "%s%s%s" : "%s%s\"%s\"", about.n ? ", " : "", details[i].label,
                       details[i].value.p);
    if (s->raw_id && s->raw_id != job->id.number)
        buf_printf(&about, "%sraw id %lld", about.n ? ", " : "", (long long)s->raw_id);

    out_styled(out, BOLD, "Job %s  ", job_id_words(q, job->id, job->server).p);
    struct words state = {""};
    for (size_t i = 0; job_state_names[job->state][i]; i++)
        state.text[i] = (char)(job_state_names[job->state][i] & ~(is_alpha(job_state_names[job->state][i]) << 5));
    out_styled(out,
               s->stuck_on.n || job->state > JOB_COMPLETED ? RED
               : job->cause                                ? YELLOW
                                                           : GREEN,
               "%s",
               s->stuck_on.n ? "STUCK"
               : job->state  ? state.text
                             : "STATE UNKNOWN");
    if (job->end)
        out_printf(out, " %s", ago_words(job->end, q->now).text);
    if (job->start && job->end)
        out_printf(out, ", after %s", duration_words((job->end - job->start) / SECOND).text);
    else if (job->start || job->submit)
        out_printf(out, "; %s %s", job->start ? "started" : "submitted",
                   ago_words(job->start ? job->start : job->submit, q->now).text);
    if (s->attempts > 1)
        out_printf(out, ", on attempt %d", s->attempts);
    out_printf(out, "\n");
    if (about.n)
        out_wrap(out, PLAIN, "", 0, "%s", buf_text(&about));
    buf_release(&about);
}

static void print_verdict(struct out *out, struct query *q, const struct job_detail *s)
{
    const struct job *job = &s->job;
    struct advice advice = advice_of_detail(q, s);
    if (job->signature.n) {
        out_wrap(out, BOLD, "Cause", LABEL_WIDTH, "%s: %s (%s)", cause_names[job->cause],
                 s->rule ? s->rule->title : "an error that no rule knows", job->signature.p);
        if (s->root_text.n)
            out_wrap(out, BOLD, "Evidence", LABEL_WIDTH, "%s", s->root_text.p);
    } else if (!advice.meaning.n) {
        out_printf(out, job->state == JOB_COMPLETED && s->sources[SOURCE_OUTPUT] == SOURCE_READ
                            ? "Nothing went wrong.\n"
                            : "Nothing that was read shows a problem.\n");
    }
    if (job->state == JOB_FAILED && (job->exit_code || job->signal))
        out_wrap(out, BOLD, "Exit", LABEL_WIDTH, "%s", exit_words(&q->arena, job->exit_code, job->signal).p);
    VEC_EACH (node, s->nodes.rows)
        if (node->suspect)
            out_wrap(out, RED, "Suspect", LABEL_WIDTH, "%s: %s", node->name.p, node->why.p);
    advice_print(out, &advice);
}

static void print_timeline(struct out *out, struct query *q, const struct job_detail *s)
{
    enum { SHOWN = 40 };
    struct grid grid;
    struct words day = {""};
    bool one_node = hostlist_count(s->job.nodes) <= 1;
    size_t left = 0;
    out_styled(out, BOLD, "\nTimeline\n");
    grid_start(&grid, "rlLlW", NULL);
    VEC_EACH (event, s->timeline.all) {
        if (event - s->timeline.all.at >= SHOWN && event->signature.n && !event->root) {
            left++;
            continue;
        }
        struct words when = time_words(event->time, TIME_SECONDS);
        if (event->dated && strncmp(when.text, day.text, TIME_DATE) != 0) {
            day = time_words(event->time, TIME_DATE);
            for (int column = 0; column < 5; column++)
                grid_cell(&grid, DIM, "%s", column ? "" : day.text);
        }
        grid_cell(&grid, DIM, "%s", event->dated ? when.text + TIME_DATE + 1 : "");
        grid_cell(&grid, DIM, "%.*s", STR_ARG(event->source));
        grid_cell(&grid, PLAIN, "%s", one_node || !event->signature.n ? "" : event->node.p);
        grid_cell(&grid, RED, "%s", event->root ? ">" : "");
        grid_cell(&grid, event->root ? BOLD : PLAIN, "%s%s",
                  event->count > 1 ? query_printf(q, "(%lldx) ", (long long)event->count).p : "",
                  event->text.n ? event->text.p : event->signature.p);
    }
    grid_print(&grid, out, 0);
    if (left)
        out_styled(out, DIM, "... and %zu more lines; logq events --job %s shows them\n", left,
                   job_id_words(q, s->job.id, STR("")).p);
}

static void print_sources(struct out *out, const struct job_detail *s)
{
    struct buf text = {0};
    for (int state = SOURCE_READ; state >= SOURCE_NOT_READ; state--) {
        const char *separator = NULL;
        for (int kind = 0; kind < SOURCE_KINDS; kind++) {
            if ((int)s->sources[kind] != state)
                continue;
            if (!separator)
                buf_printf(&text, "%s%s: ", text.n ? "; " : "", source_state_names[state]);
            buf_printf(&text, "%s%s", separator ? separator : "", source_kind_names[kind]);
            separator = ", ";
        }
    }
    if (s->job.cause == CAUSE_UNKNOWN && s->sources[SOURCE_OUTPUT] == SOURCE_NOT_READ)
        buf_printf(&text, ". The cause may be in the output: `logq ingest --job-outputs` fetches it");
    out_printf(out, "\n");
    out_wrap(out, BOLD, "Sources", LABEL_WIDTH, "%s.", buf_text(&text));
    if (s->stdout_path.n && s->job.cause && (s->job.state != JOB_PENDING || s->job.flags & JOB_REQUEUED))
        out_wrap(out, BOLD, "Output", LABEL_WIDTH, "%s %s", s->stdout_path.p,
                 str_eq(s->stdout_path, s->stderr_path) ? "" : s->stderr_path.p);
    if (s->other_uses)
        out_wrap(out, BOLD, "Reused", LABEL_WIDTH, "%zu earlier job%s had this id; add --until DATE to see one.",
                 s->other_uses, plural(s->other_uses));
    buf_release(&text);
}

/* The tasks that ended badly. */
static struct str tasks_to_rerun(struct query *q, const struct job_list *tasks)
{
    VEC(int32_t) numbers = {0};
    for (size_t i = 0; i < tasks->refs.n; i++) {
        struct job task = job_list_at(tasks, i);
        if (task.state > JOB_COMPLETED && task.id.form != JOB_COMPONENT)
            *VEC_ADD(numbers) = task.id.task;
    }
    struct buf text = {0};
    tasks_fold(&text, numbers.at, numbers.n);
    struct str folded = str_copy(&q->arena, buf_str(&text));
    buf_release(&text);
    free(numbers.at);
    return folded;
}

static void print_array(struct out *out, struct query *q, const struct job_detail *s)
{
    const struct job *job = &s->job;
    const struct job *example = NULL;
    struct job_items items;
    struct grid grid;
    bool parts = job->id.form == JOB_COMPONENT;
    job_items_make(q, &s->tasks, SIZE_MAX, &items);
    out_styled(out, BOLD, "%s %lld", parts ? "Heterogeneous job" : "Array", (long long)job->id.number);
    out_printf(out, "  %s %s%s%s%s%s%s\n\n", count_words(s->tasks.refs.n).text, parts ? "component" : "task",
               plural(s->tasks.refs.n), job->name.n ? " of " : "", job->name.p, job->user.n ? ", user " : "",
               job->user.p);
    grid_start(&grid, "rllLL", "TASKS\tSTATE\tCAUSE\tSIGNATURE\tIDS");
    VEC_EACH (item, items.all) {
        grid_cell(&grid, PLAIN, "%s", count_words(item->count).text);
        grid_cell(&grid, item->job.state > JOB_COMPLETED ? RED : PLAIN, "%s",
                  item->stuck ? "stuck" : job_state_names[item->job.state]);
        grid_cell(&grid, PLAIN, "%s", item->job.cause ? cause_names[item->job.cause] : "");
        grid_cell(&grid, PLAIN, "%.*s", STR_ARG(item->job.signature));
        grid_cell(&grid, PLAIN, "%s", parts ? job_id_words(q, item->job.id, STR("")).p : item->tasks.p);
        example = example && (example->cause || !item->job.cause) ? example : &item->job;
    }
    grid_print(&grid, out, 0);
    struct str rerun = tasks_to_rerun(q, &s->tasks);
    out_printf(out, "\n");
    if (rerun.n)
        out_printf(out,
                   job->scheduler == SCHEDULER_SLURM    ? "Rerun: sbatch --array=%s SCRIPT\n"
                   : job->scheduler == SCHEDULER_LSF    ? "Rerun: bsub -J 'NAME[%s]' < SCRIPT\n"
                   : job->scheduler == SCHEDULER_TORQUE ? "Rerun: qsub -t %s SCRIPT\n"
                                                        : "Rerun the tasks %s\n",
                   rerun.p);
    if (example)
        out_printf(out, "Next: logq --job '%s'\n", job_id_words(q, example->id, STR("")).p);
    free(items.all.at);
}

void job_detail_print(struct out *out, struct query *q, const struct job_detail *detail)
{
    if (detail->tasks.refs.n) {
        print_array(out, q, detail);
    } else {
        print_heading(out, q, detail);
        out_printf(out, "\n");
        print_verdict(out, q, detail);
        if (detail->timeline.all.n)
            print_timeline(out, q, detail);
        print_sources(out, detail);
    }
    print_freshness(out, q, false);
}

void job_detail_json(struct out *out, struct query *q, const struct job_detail *detail)
{
    static const char *const keys[SOURCE_KINDS] = {"events", "records", "node_log", "output"};
    struct data d = {.out = out, .format = AS_JSON};
    struct advice advice = advice_of_detail(q, detail);
    data_open(&d, NULL, '{');
    data_open(&d, "job", '{');
    job_data(&d, &detail->job, detail->stuck_on.n > 0);
    data_maybe_int(&d, "attempts", detail->attempts, detail->attempts);
    data_maybe_int(&d, "time_limit_seconds", detail->time_limit, detail->time_limit);
    data_maybe_int(&d, "memory_limit_kib", detail->memory_limit, detail->memory_limit);
    data_maybe_int(&d, "memory_used_kib", detail->memory_used, detail->memory_used);
    data_str(&d, "workdir", detail->workdir);
    data_str(&d, "stdout", detail->stdout_path);
    data_str(&d, "stderr", detail->stderr_path);
    data_close(&d, '}');
    advice_data(&d, "advice", &advice);
    data_open(&d, "suspects", '[');
    VEC_EACH (node, detail->nodes.rows)
        if (node->suspect)
            data_str(&d, NULL, node->name);
    data_close(&d, ']');
    data_open(&d, "sources", '{');
    for (int kind = 0; kind < SOURCE_KINDS; kind++)
        data_text(&d, keys[kind], source_state_names[detail->sources[kind]]);
    data_close(&d, '}');
    if (detail->tasks.refs.n) {
        data_str(&d, "rerun", tasks_to_rerun(q, &detail->tasks));
        data_rows(&d, "tasks", detail->tasks.refs.n, job_fields, &detail->tasks);
    }
    data_rows(&d, "events", detail->timeline.all.n, event_fields, &detail->timeline);
    data_close(&d, '}');
}

void job_detail_reply(struct out *out, struct query *q, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    struct advice advice = advice_of_detail(q, detail);
    struct str when = job->end ? query_printf(q, " on %s", time_words(job->end, TIME_MINUTES).text) : STR("");
    out_printf(out, "Hello,\n\n");
    out_wrap(out, PLAIN, "", 0, "Your job %s %s %s%s. %s", job_id_words(q, job->id, job->server).p,
             job_state_ended(job->state) ? "ended as" : "is",
             job->state ? job_state_names[job->state] : "not in our scheduler's records", when.p,
             advice.meaning.n ? advice.meaning.p : "Nothing in our logs shows a problem with it.");
    /* A node's own line may name another user's process. */
    if (detail->root_text.n && !(detail->rule && detail->rule->flags & RULE_FAULT)) {
        out_printf(out, "\nThe line that shows it:\n\n");
        out_wrap(out, PLAIN, "", 4, "%s", detail->root_text.p);
    }
    bool ours = advice.who && strcmp(advice.who, "an admin") == 0;
    VEC_EACH (node, detail->nodes.rows) {
        if (node->suspect) {
            out_printf(out, "\n");
            out_wrap(out, PLAIN, "", 0,
                     "It ran on %s, which we suspect of being faulty, so the cause may not be in your job.",
                     node->name.p);
        }
    }
    if (ours || detail->rule) {
        out_printf(out, "\n");
        out_wrap(out, PLAIN, "", 0, "%s %s",
                 ours && job->state != JOB_COMPLETED && job->state != JOB_PENDING ? "This is for us to fix, not you."
                                                                                  : advice.fix.p,
                 advice.resubmit);
    }
    out_printf(out, "\nBest regards\n");
}
