/* job_json.c - the document of `--job` and `why`. */
#include "query/render/job_advice.h"
#include "query/render/job_view.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

static void job_with_details(struct data *d, const struct job_view *view)
{
    const struct job_detail *detail = view->detail;
    data_open(d, "job", '{');
    listed_job_data(d, view->q->rules,
                    &(struct listed_job){.job = detail->job, .fault = detail->fault, .stuck = detail->stuck_on.n > 0});
    data_maybe_int(d, "attempts", detail->attempts, detail->attempts);
    data_maybe_int(d, "time_limit_seconds", detail->time_limit, detail->time_limit);
    data_maybe_int(d, "memory_limit_kib", detail->memory_limit, detail->memory_limit);
    data_maybe_int(d, "memory_used_kib", detail->memory_used, detail->memory_used);
    data_str(d, "workdir", detail->workdir);
    data_str(d, "script", detail->script);
    data_str(d, "stdout", detail->stdout_path);
    data_str(d, "stderr", detail->stderr_path);
    data_str(d, "frame", detail->root_frame);
    data_open(d, "last_lines", '[');
    for (struct str lines = detail->last_lines; lines.n;)
        data_str(d, NULL, str_line(&lines));
    data_close(d, ']');
    data_close(d, '}');
}

static void absent_nodes_fields(struct data *d, const void *obstacles, size_t i)
{
    const struct absent_nodes *absent = &((const struct obstacles *)obstacles)->nodes.at[i];
    data_hosts(d, "nodes", absent->nodes);
    data_text(d, "state", node_state_names[absent->state]);
    data_str(d, "reason", absent->reason);
    data_time(d, "since", absent->since);
}

static void dependency_fields(struct data *d, const void *context, size_t i)
{
    static const char *const conditions[] = {
        [AFTER_END] = "end", [AFTER_START] = "start", [AFTER_SUCCESS] = "success", [AFTER_FAILURE] = "failure"};
    const struct job_view *view = context;
    const struct dependency *dependency = &view->detail->obstacles.dependencies[i];
    bool shown = dependency_is_shown(view->detail, dependency, view->reader);
    data_str(d, "id", job_id_words(view->q, dependency->id, STR("")));
    data_text(d, "after", conditions[dependency->condition]);
    data_text(d, "state", shown ? job_state_names[dependency->job.state] : NULL);
    data_bool(d, "broken", dependency->broken);
}

static void limit_data(struct data *d, const struct job_detail *detail)
{
    static const char *const units[] = {
        [LIMIT_CPUS] = "cpus",
        [LIMIT_GPUS] = "gpus",
        [LIMIT_NODES] = "nodes",
        [LIMIT_MEMORY] = "memory_kib",
        [LIMIT_JOBS] = "jobs",
        [LIMIT_TIME] = "seconds",
        [LIMIT_CPU_MINUTES] = "cpu_minutes",
        [LIMIT_GPU_MINUTES] = "gpu_minutes",
        [LIMIT_BILLING_MINUTES] = "billing_minutes",
    };
    const struct job_limit *limit = &detail->obstacles.limit;
    if (!limit->unit) {
        data_text(d, "limit", NULL);
        return;
    }
    int64_t asked = job_asks_for(detail, limit->unit);
    data_open(d, "limit", '{');
    data_text(d, "holder", limit->holder);
    data_str(d, "name", limit->name);
    data_text(d, "unit", units[limit->unit]);
    data_int(d, "allowed", limit->allowed);
    data_int(d, "in_use", limit->in_use);
    data_maybe_int(d, "asked", asked, asked);
    data_close(d, '}');
}

static void waiting_data(struct data *d, const struct job_view *view)
{
    const struct job_detail *detail = view->detail;
    if (detail->job.state != JOB_PENDING) {
        data_text(d, "waiting", NULL);
        return;
    }
    data_open(d, "waiting", '{');
    data_str(d, "reason", detail->waits_for);
    data_time(d, "expected_start", detail->expected_start);
    limit_data(d, detail);
    data_rows(d, "nodes", detail->obstacles.nodes.n, absent_nodes_fields, &detail->obstacles);
    data_close(d, '}');
}

void job_view_json(struct out *out, const struct job_view *view)
{
    static const char *const source_keys[SOURCE_KINDS] = {"events", "records", "node_log", "output"};
    const struct job_detail *detail = view->detail;
    struct data d = {.out = out, .format = AS_JSON};
    struct advice advice = job_advice(view->q, detail, view->reader);
    advice.fix = sentences_join(&view->q->arena, advice.blame, advice.fix);
    data_open(&d, NULL, '{');
    job_with_details(&d, view);
    advice_data(&d, "advice", &advice);
    known_issue_data(&d, "known", &detail->known, view->reader);
    waiting_data(&d, view);
    data_rows(&d, "dependencies", detail->obstacles.dependency_count, dependency_fields, view);
    data_hosts(&d, "suspects", detail->fault.spell ? detail->fault.spell->node : STR(""));
    data_open(&d, "sources", '{');
    for (int kind = 0; kind < SOURCE_KINDS; kind++)
        data_text(&d, source_keys[kind], source_state_names[detail->sources[kind]]);
    data_close(&d, '}');
    if (detail->tasks.refs.n) {
        data_str(&d, "rerun", array_failed_tasks(view->q, detail));
        data_rows(&d, "tasks", detail->tasks.refs.n, job_fields, &detail->tasks);
    }
    data_rows(&d, "events", detail->timeline.all.n, event_fields, &detail->timeline);
    data_close(&d, '}');
}
