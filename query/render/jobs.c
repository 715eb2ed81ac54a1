#include "core/text.h"
#include "diagnose/problem.h"
#include "query/render/fault.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

static void id_data(struct data *d, const char *key, struct job_id id, struct str server)
{
    char text[1200];
    struct buf buf = {text, 0, sizeof text}; /* never grows: a server's name is cut at 1,024 bytes */
    if (id.number)
        job_id_format(&buf, id, str_head(server, 1024));
    data_str(d, key, buf_str(&buf));
}

/* Scripts rely on the order of these columns. */
static void outcome_data(struct data *d, const struct job *job, bool stuck)
{
    id_data(d, "id", job->id, job->server);
    data_text(d, "state", job_state_names[job->state]);
    data_text(d, "cause", cause_names[job->cause]);
    data_str(d, "signature", job->signature);
    data_hosts(d, "nodes", job->nodes);
    data_str(d, "user", job->user);
    data_str(d, "account", job->account);
    data_str(d, "partition", job->partition);
    data_str(d, "name", job->name);
    data_str(d, "cluster", job->cluster);
    data_time(d, "submit", job->submit);
    data_time(d, "start", job->start);
    data_time(d, "end", job->end);
    data_maybe_int(d, "exit_code", job->flags & JOB_EXITED,
                   job->exit_code || !job->signal ? job->exit_code : 128 + job->signal);
    data_maybe_int(d, "signal", job->signal, job->signal);
    data_bool(d, "stuck", stuck);
}

void problem_data(struct data *d, const char *id_key, const char *title_key, const struct ruleset *rules,
                  struct str signature, struct str subject)
{
    struct buf title = {0};
    if (signature.n)
        problem_title(&title, ruleset_find(rules, signature), signature, subject);
    data_text(d, id_key, signature.n ? problem_id_of(signature, subject).text : NULL);
    data_str(d, title_key, buf_str(&title));
    buf_release(&title);
}

static void fault_data(struct data *d, const struct job_fault *fault)
{
    struct buf reason = {0};
    fault_reason(&reason, fault);
    data_text(d, "fault", fault_names[fault->fault]);
    data_str(d, "fault_reason", buf_str(&reason));
    buf_release(&reason);
}

/* Every listed field of core/fields.h becomes a column, but for those that are written above or are only for logq. */
static void listed_fields_data(struct data *d, const struct job *job)
{
    static const char left_out[] = ",user,account,partition,name,server,pinned,";
#define DATA_TEXT(name) data_str(d, #name, job->name);
#define DATA_TIME(name) data_time(d, #name, job->name);
#define DATA_NUMBER(name) data_maybe_int(d, #name, job->name, job->name);
#define DATA_LISTED(type, name, ...)                                                                                   \
    if (!strstr(left_out, "," #name ","))                                                                              \
    DATA_##type(name)
    FIELDS(FIELD_SKIP, FIELD_SKIP, DATA_LISTED)
}

void listed_job_data(struct data *d, const struct ruleset *rules, const struct listed_job *entry)
{
    struct job job = job_as_judged(&entry->job, &entry->fault);
    outcome_data(d, &job, entry->stuck);
    problem_data(d, "problem", "problem_title", rules, job.cause ? job.signature : STR(""), job.subject);
    fault_data(d, &entry->fault);
    data_bool(d, "unlinked", job.flags & JOB_UNLINKED);
    data_time(d, "unheard_since", entry->unheard ? job.time : 0);
    listed_fields_data(d, &job);
}

void job_fields(struct data *d, const void *job_list, size_t i)
{
    const struct job_list *list = job_list;
    struct listed_job entry = i == ROW_FOR_HEADING ? (struct listed_job){0} : job_list_entry(list, i);
    listed_job_data(d, list->q->rules, &entry);
}

static struct str item_id_words(struct query *q, const struct job_item *item)
{
    enum { WIDEST_TASKS = 10 };
    const struct job *job = &item->job;
    if (item->count == 1)
        return job_id_words(q, job->id, STR(""));
    struct str tasks =
        text_width(item->tasks) <= WIDEST_TASKS ? item->tasks : query_printf(q, "%zu tasks", item->count);
    return query_printf(q, "%lld%s%s]", (long long)job_id_number(job->id), job->id.form == JOB_TASK ? "_[" : "[",
                        tasks.p);
}

static bool shows_fault(const struct job_item *item)
{
    return item->fault == FAULT_SITE || (item->fault == FAULT_USER && job_ended_badly(&item->job));
}

static void add_item_cells(struct grid *grid, struct query *q, const struct job_item *item, bool with_names)
{
    const struct job *job = &item->job;
    bool unlinked = job->flags & JOB_UNLINKED,
         only_the_node = q->filter_nodes.all.n == 1 && query_passes_node(q, item->nodes);
    int64_t time = job->state == JOB_PENDING && job->submit ? job->submit : job->time;
    grid_cell(grid, PLAIN, "%s%s", item_id_words(q, item).p, unlinked ? "?" : "");
    grid_cell(grid, PLAIN, "%.*s", STR_ARG(q->clusters.n > 1 ? job->cluster : STR("")));
    grid_cell(grid, PLAIN, "%s", ago_words(time, q->now).text);
    grid_cell(grid, PLAIN, "%.*s", STR_ARG(job->user));
    grid_cell(grid, item->stuck || job->state > JOB_COMPLETED ? RED : PLAIN, "%s%s",
              item->stuck ? "stuck" : job_state_names[job->state], item->unheard ? "?" : "");
    grid_cell(grid, PLAIN, "%s", job->cause ? cause_names[job->cause] : "");
    grid_cell(grid, item->fault == FAULT_SITE ? YELLOW : PLAIN, "%s",
              shows_fault(item) ? fault_names[item->fault] : "");
    grid_cell(grid, PLAIN, "%s", only_the_node ? "" : item->nodes.p);
    grid_cell(grid, PLAIN, "%.*s", STR_ARG(with_names || unlinked ? job->name : STR("")));
}

void job_table_print(struct out *out, struct query *q, const struct job_list *list, size_t limit)
{
    enum { ROOM_FOR_NAMES = 100 };
    struct job_items items;
    struct grid grid;
    bool any_stuck = false, any_unlinked = false;
    job_items_make(q, list, limit, &items);
    grid_start(&grid, "lLrLlllLL", "JOB\tCLUSTER\tWHEN\tUSER\tSTATE\tCAUSE\tFAULT\tNODES\tNAME");
    VEC_EACH (item, items.all) {
        add_item_cells(&grid, q, item, out->width >= ROOM_FOR_NAMES || q->filter_nodes.all.n == 1);
        any_stuck |= item->stuck;
        any_unlinked |= (item->job.flags & JOB_UNLINKED) != 0;
    }
    grid_print(&grid, out, 0);
    print_rest(out, items.jobs_left, "job");
    if (any_stuck)
        out_printf(out, "A stuck job runs on a node that is down; logq --job ID says how to clear it.\n");
    if (any_unlinked)
        out_printf(out, "? marks an unlinked output: it shows a failure, but its job has no record.\n");
    if (list->unheard)
        out_wrap(out, PLAIN, "", 0,
                 "Nothing has been heard of %s (running?, pending?) for over %d days, so an end may not have been "
                 "logged. `logq ingest --live` finds out.",
                 amount_words(q, list->unheard, "job").p, (int)(UNHEARD_AFTER / DAY));
    free(items.all.at);
}

void job_list_print(struct out *out, struct query *q, const struct job_list *list, size_t limit)
{
    if (q->filter.problem.n && list->refs.n) {
        struct job_fault fault = job_list_entry(list, 0).fault;
        out_wrap(out, BOLD, q->filter.problem.p, q->filter.problem.n + 2, "%s",
                 problem_words(q, fault.signature, fault.subject).p);
    }
    if (list->refs.total)
        job_table_print(out, q, list, limit);
    else
        out_printf(out, "No such job in %s.\n", window_words(q).p);
    print_freshness(out, q, !list->refs.total);
}

static void event_data(struct data *d, const struct event *event)
{
    data_time(d, "time", event->time);
    data_str(d, "node", event->node);
    id_data(d, "job", event->job, event->server);
    data_str(d, "cluster", event->cluster);
    data_str(d, "signature", event->signature);
    data_bool(d, "root", event->root);
    data_int(d, "count", event->count);
    data_str(d, "source", event->source);
    data_str(d, "text", event->text);
    data_bool(d, "outlived", event->outlived);
}

void event_fields(struct data *d, const void *event_list, size_t i)
{
    event_data(d, i == ROW_FOR_HEADING ? &(struct event){0} : &((const struct event_list *)event_list)->all.at[i]);
}

void found_event_fields(struct data *d, const void *spool, size_t i)
{
    struct event event = i == ROW_FOR_HEADING ? (struct event){0} : events_at(spool, i);
    event_data(d, &event);
}

static void print_event(struct out *out, const struct query *q, const struct event *event)
{
    out_styled(out, DIM, "%s", time_words(event->time, TIME_SECONDS).text);
    if (event->node.n)
        out_printf(out, "  %.*s", STR_ARG(text_fit(event->node, 20)));
    if (event->job.number) {
        struct buf id = {0};
        job_id_format(&id, event->job, STR(""));
        out_printf(out, "  job %s", buf_text(&id));
        buf_release(&id);
    }
    if (!q->filter.signature.n)
        out_styled(out, BOLD, "  %.*s", STR_ARG(event->signature));
    out_printf(out, "\n");
    out_wrap(out, PLAIN, "", 4, "%.*s", STR_ARG(event->text.n ? event->text : STR(WITHHELD_WORDS)));
}

void event_lines_print(struct out *out, struct query *q, const struct event_list *list)
{
    VEC_EACH (event, list->all)
        print_event(out, q, event);
}

void found_events_print(struct out *out, struct query *q, const struct spool *found)
{
    if (!found->total)
        out_printf(out, "No such line in %s.\n", window_words(q).p);
    for (size_t i = 0; i < found->n; i++) {
        struct event event = events_at(found, i);
        print_event(out, q, &event);
    }
    print_rest(out, found->total - found->n, "earlier line");
    print_freshness(out, q, !found->total);
}
