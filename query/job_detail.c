#include "query/job_detail.h"

#include "core/hostlist.h"
#include "ingest/output/output_paths.h"
#include "query/node_status.h"
#include "query/timeline.h"

const char *const source_kind_names[SOURCE_KINDS] = {"scheduler events", "job records", "node log", "output"};
const char *const source_state_names[4] = {"not read", "missing", "denied", "read"};

/* ---- From a verdict ---- */

static enum source_state state_of_output(const struct fact *fact)
{
    if (fact->flags & FACT_DENIED)
        return SOURCE_DENIED;
    return fact->flags & FACT_MISSING ? SOURCE_MISSING : SOURCE_READ;
}

static bool is_from_node(const struct fact *fact)
{
    if (fact->kind == FACT_LAUNCH)
        return all_schedulers[fact->scheduler]->nodes_log_launches;
    const struct source_info *source = fact->kind == FACT_LINE ? source_find(fact->source) : NULL;
    return source && source->role == LOG_OF_NODE_DAEMON;
}

static void note_source(enum source_state *sources, const struct fact *fact)
{
    if (fact->kind == FACT_OUTPUT)
        sources[SOURCE_OUTPUT] = MAX(sources[SOURCE_OUTPUT], state_of_output(fact));
    else if (fact->flags & FACT_UNTRUSTED)
        return;
    else if (fact->kind == FACT_RECORD)
        sources[SOURCE_ACCOUNTING] = SOURCE_READ;
    else if (is_from_node(fact))
        sources[SOURCE_NODE] = SOURCE_READ;
    else if (fact->kind < FACT_RECORD)
        sources[SOURCE_SCHEDULER] = SOURCE_READ;
}

/* A recorded path as one can open it, if enough is known for that. */
static struct str filled_in(struct query *q, const struct verdict *v, char stream, struct str recorded)
{
    struct str path = recorded.n && v->job.user.n ? output_path(v, stream, v->job.user, STR(""), &q->arena) : STR("");
    return path.n ? path : str_copy(&q->arena, recorded);
}

static enum root_origin origin_of(const struct evidence *root)
{
    if (root->inferred)
        return ROOT_IS_INFERRED;
    if (root->clue.stream)
        return ROOT_IN_OUTPUT;
    return root->clue.node_fault ? ROOT_IN_NODE_LOG : ROOT_IN_DAEMON_LOG;
}

struct taking {
    struct query *q;
    struct job_detail *detail;
};

static void take_verdict(void *context, const struct verdict *v)
{
    struct query *q = ((struct taking *)context)->q;
    struct job_detail *detail = ((struct taking *)context)->detail;
    if (v->job.flags & JOB_STRAY || detail->timeline.all.at)
        return;
#define COPY_DETAIL(type, name, ...)                                                                                   \
    FIELD_IF_NUMBER_##type(detail->name = v->name;) FIELD_IF_TEXT_##type(detail->name = str_copy(&q->arena, v->name);)
    FIELDS(FIELD_SKIP, COPY_DETAIL, FIELD_SKIP)
    detail->stdout_path = filled_in(q, v, 'o', v->stdout_path);
    detail->stderr_path = filled_in(q, v, 'e', v->stderr_path);
    detail->raw_id = v->raw_id;
    detail->attempts = v->attempts;
    detail->last_start = v->last_start;
    bool ended_well = v->job.state == JOB_COMPLETED && !(v->job.flags & JOB_HID_FAILURE);
    detail->last_lines = str_copy(&q->arena, ended_well ? STR("") : v->last_lines);
    VEC_EACH (fact, v->facts)
        note_source(detail->sources, *fact);
    timeline_make(q, &detail->job, v, &detail->timeline);
    if (v->root < 0)
        return;
    const struct evidence *root = &v->evidence.at[v->root];
    struct event event = event_of_evidence(q, &detail->job, root);
    detail->rule = root->clue.rule;
    detail->root_origin = origin_of(root);
    detail->root_text = event.text;
    detail->root_frame = str_copy(&q->arena, root->frame);
    detail->root_node = detail->job.culprit.n ? detail->job.culprit : event.node;
}

/* ---- Which job an id means ---- */

static void list_jobs(struct query *q, struct job_id id, struct job_list *list)
{
    struct filter asked = q->filter;
    q->filter.job = id;
    job_list_make(q, false, list);
    q->filter = asked;
}

/* Zeroed if there is none. */
static struct job latest_of(const struct job_list *list)
{
    for (size_t i = 0; i < list->refs.n; i++)
        if (!(job_list_at(list, i).flags & JOB_STRAY))
            return job_list_at(list, i);
    return (struct job){0};
}

/* The latest task or component that had a number as its raw id. */
struct alias {
    const struct filter *filter;
    struct job_id id;
    int64_t time;
};

static void note_alias(void *context, const struct verdict *v)
{
    struct alias *alias = context;
    if (v->alias.number && v->job.time >= MAX(alias->time, alias->filter->since) &&
        v->job.time <= alias->filter->until) {
        alias->id = v->alias;
        alias->time = v->job.time;
    }
}

/* Chooses the latest job of the list that has the id, or failing that any. */
static enum job_detail_result choose(struct query *q, const struct job_list *list, struct job_id id,
                                     struct job_detail *detail)
{
    struct job chosen = latest_of(list);
    size_t uses = 0;
    for (size_t i = 0; i < list->refs.n; i++) {
        struct job job = job_list_at(list, i);
        if (job.flags & JOB_STRAY)
            continue;
        if (!str_eq(job.cluster, chosen.cluster))
            return DETAIL_IN_SEVERAL_CLUSTERS;
        if (job_id_compare(job.id, id) == 0 && !uses++)
            chosen = job;
    }
    if (!chosen.id.number)
        return DETAIL_NO_SUCH_JOB;
    detail->job = job_copy(&q->arena, &chosen);
    detail->other_uses = uses - (uses > 0);
    return DETAIL_FOUND;
}

static enum job_detail_result find_job(struct query *q, struct job_id id, struct job_detail *detail)
{
    struct job_list list;
    struct alias alias = {.filter = &q->filter};
    list_jobs(q, id, &list);
    VEC_EACH (cluster, q->clusters)
        if (id.form == JOB_PLAIN)
            store_verdicts(q->store, *cluster, id, note_alias, &alias);
    struct job latest = latest_of(&list);
    if (id.form == JOB_PLAIN && latest.id.form != JOB_PLAIN) {
        detail->tasks = list;
        return choose(q, &detail->tasks, alias.id.number ? alias.id : latest.id, detail);
    }
    if (alias.id.number && alias.time > latest.time) {
        id = alias.id;
        job_list_release(&list);
        list_jobs(q, id, &list);
    }
    enum job_detail_result result = choose(q, &list, id, detail);
    job_list_release(&list);
    return result;
}

/* ---- The whole ---- */

static struct str nodes_at_fault(struct query *q, const struct job_detail *detail)
{
    if (detail->fault.spell)
        return detail->fault.spell->node;
    if (detail->stuck_on.n)
        return detail->stuck_on;
    if (detail->fault.fault == FAULT_SITE && job_state_ended(detail->job.state))
        return detail->job.culprit.n ? detail->job.culprit : detail->job.nodes;
    struct buf nodes = {0};
    for (size_t i = 0; i < detail->obstacles.nodes.n && detail->obstacles.nodes_are_named; i++)
        buf_printf(&nodes, "%s%s", i ? "," : "", detail->obstacles.nodes.at[i].nodes.p);
    struct str waited_for = str_copy(&q->arena, buf_str(&nodes));
    buf_release(&nodes);
    return waited_for;
}

struct failure_names job_detail_names(struct query *q, const struct job_detail *detail)
{
    const struct trouble *trouble = detail->fault.incident ? detail->fault.incident : detail->fault.spell;
    return (struct failure_names){.shared_problem =
                                      trouble && trouble->signature.n ? str_of(trouble->problem.text) : STR(""),
                                  .signature = detail->fault.signature,
                                  .subject = detail->fault.subject,
                                  .nodes = nodes_at_fault(q, detail)};
}

void job_detail_judge(struct query *faults, struct query *issues, struct job_detail *detail)
{
    detail->fault = fault_of(faults, &detail->job);
    struct failure_names names = job_detail_names(issues, detail);
    detail->known = known_issue_of(issues, &names);
}

void job_detail_add_causes(struct query *q, struct job_detail *detail, const struct wait_causes *causes)
{
    const struct wants wants = {.dependency = detail->dependency,
                                .reason = detail->waits_for,
                                .nodes = detail->required_nodes.n ? detail->required_nodes : causes->nodes,
                                .needs_all = detail->required_nodes.n > 0};
    free(detail->obstacles.nodes.at);
    detail->obstacles = (struct obstacles){0};
    obstacles_find(q, &detail->job, &wants, &detail->obstacles);
    detail->obstacles.limit = causes->limit;
}

static void fill_in(struct query *q, struct job_detail *detail)
{
    struct job *job = &detail->job;
    job->cancelled_by = query_user(q, job->cluster, job->cancelled_by);
    query_verdict(q, job, take_verdict, &(struct taking){q, detail});
    detail->stuck_on = job_stuck_on(q, job);
    job_detail_add_causes(q, detail, &(struct wait_causes){0});
    job_detail_judge(q, q, detail);
    if (detail->fault.spell)
        detail->bad_node_is_out = node_status_find(q, job->cluster, detail->fault.spell->node).state > NODE_UP;
}

/* How much a task has to tell. */
static int interest_of(const struct job *task)
{
    if (!task->cause || task->flags & JOB_STRAY)
        return 0;
    if (task->cause == CAUSE_CANCELLED || !job_state_ended(task->state))
        return 1;
    return task->flags & JOB_OUTPUT_READ ? 3 : 2;
}

static void add_example(struct query *q, struct job_detail *array)
{
    struct job best = {0};
    for (size_t i = 0; i < array->tasks.refs.n; i++) {
        struct job task = job_list_at(&array->tasks, i);
        if (interest_of(&task) > interest_of(&best))
            best = task;
    }
    if (!best.cause)
        return;
    array->example = xcalloc(1, sizeof *array->example);
    array->example->job = job_copy(&q->arena, &best);
    fill_in(q, array->example);
}

enum job_detail_result job_detail_make(struct query *q, struct job_id id, struct job_detail *detail)
{
    *detail = (struct job_detail){0};
    enum job_detail_result result = find_job(q, id, detail);
    if (result == DETAIL_FOUND) {
        fill_in(q, detail);
        add_example(q, detail);
    }
    return result;
}

void job_detail_release(struct job_detail *detail)
{
    if (detail->example)
        job_detail_release(detail->example);
    free(detail->example);
    free(detail->timeline.all.at);
    free(detail->obstacles.nodes.at);
    job_list_release(&detail->tasks);
}
