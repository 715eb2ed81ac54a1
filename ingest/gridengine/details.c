#include "ingest/gridengine/details.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>

#include "core/hostlist.h"
#include "ingest/words.h"

struct sge_error {
    size_t job; /* its place in the listing */
    int64_t task;
    struct str text;
};

struct sge_job *sge_details_job(struct sge_details *all, struct str number)
{
    struct sge_job *job = NAMES_SLOT(&all->numbers, all->jobs, number);
    job->number = job_id_of(str_number(number, 0), 0).number;
    return job;
}

void sge_details_set(struct sge_details *all, struct sge_job *job, struct str key, struct str value)
{
    const struct {
        const char *key;
        struct str *field;
    } fields[] = {{"owner", &job->user},
                  {"job_name", &job->name},
                  {"project", &job->project},
                  {"script_file", &job->script},
                  {"sge_o_home", &job->home},
                  {"cwd", &job->workdir},
                  {"stdout_path_list", &job->stdout_path},
                  {"stderr_path_list", &job->stderr_path},
                  {"hard_queue_list", &job->queues},
                  {"jid_predecessor_list", &job->predecessors}};
    for (size_t i = 0; i < ARRAY_LEN(fields); i++)
        if (str_is(key, fields[i].key) && !fields[i].field->n)
            *fields[i].field = str_copy(&all->strings, value);
    if (str_is(key, "uid") && !job->uid)
        job->uid = str_number(value, -1) + 1;
    else if (str_is(key, "hard resource_list") || str_is(key, "hard_resource_list"))
        sge_request_add_list(&job->request, str_copy(&all->strings, value));
}

/* Such a line is about a queue that the job did not ask for, or about none. */
static bool only_shows_choice(struct str text)
{
    return str_has(text, "is not contained in its hard queue list") || str_has(text, "offers only qf:hostname=") ||
           str_has(text, "offers only qf:qname=") || str_has(text, "is not in PE list") ||
           str_starts(text, "All queues dropped");
}

/* Such a line is about a host or a queue that will never do, which matters only if no other may. */
static bool rules_out(struct str text)
{
    static const char *const phrases[] = {
        "offers only hf:",      "offers only qf:",       "offers only hl:mem_total=", "offers only hl:num_proc=",
        "offers only hl:arch=", "has no permission for", "sec. is too long"};
    for (size_t i = 0; i < ARRAY_LEN(phrases); i++)
        if (str_has(text, phrases[i]))
            return true;
    return false;
}

void sge_details_add_reason(struct sge_details *all, struct sge_job *job, struct str text)
{
    if (str_eat(&text, "queue instance \"")) {
        struct str instance = str_cut(&text, '"');
        bool is_out = str_ends(text, "disabled") || str_ends(text, "not available");
        names_add(is_out ? &all->unavailable : &all->full, instance);
    } else if (job && str_is(text, "Job is in error state")) {
        job->is_in_error = true;
    } else if (job && text.n && !str_starts(text, "(Collecting")) {
        job->fits_nowhere = true;
        if (!only_shows_choice(text) && (!job->reason.n || (rules_out(job->reason) && !rules_out(text))))
            job->reason = str_copy(&all->strings, text);
    } else if (str_starts(text, "All queues dropped")) {
        all->has_no_queue = true;
    }
}

void sge_details_add_error(struct sge_details *all, struct sge_job *job, int64_t task, struct str text)
{
    job->is_in_error = true;
    *VEC_ADD(all->errors) =
        (struct sge_error){.job = (size_t)(job - all->jobs.at), .task = task, .text = str_copy(&all->strings, text)};
}

static void emit_error(struct reader *r, const struct sge_job *job, const struct sge_error *error)
{
    struct fact about = {.job = job_id_of(job->number, job->is_array ? error->task : 0),
                         .time = date_at(&r->clock, error->text, job->submit)};
    struct str text = error->text;
    if (about.time)
        str_seek(&text, "]: "); /* the shepherd's user and process */
    if (about.job.number)
        reader_evidence(r, &about, text, true);
}

/* A pattern may be a|b, and a host group, which starts with @, is taken to hold every host. */
static bool matches(struct str patterns, struct str name)
{
    char pattern[HOST_NAME_LIMIT], text[HOST_NAME_LIMIT];
    snprintf(text, sizeof text, "%.*s", STR_ARG(name));
    do {
        struct str next = str_cut(&patterns, '|');
        snprintf(pattern, sizeof pattern, "%.*s", STR_ARG(next));
        if (!pattern[0] || pattern[0] == '@' || fnmatch(pattern, text, 0) == 0)
            return true;
    } while (patterns.n);
    return false;
}

static bool asks_for(const struct sge_job *job, struct sge_instance instance)
{
    struct str queues = job->queues;
    if (!matches(host_short(job->request.hosts), instance.host))
        return false;
    do {
        struct str host = str_cut(&queues, ',');
        struct str queue = str_cut(&host, '@');
        if (matches(queue, instance.queue) && matches(host_short(host), instance.host))
            return true;
    } while (queues.n);
    return false;
}

static struct str first_asked_for(const struct sge_job *job, const struct names *instances)
{
    VEC_EACH (instance, instances->all)
        if (asks_for(job, sge_instance_of(*instance)))
            return *instance;
    return (struct str){0};
}

/* The first of each kind among the queue instances that a job asks for. */
struct obstacle {
    struct str full, unavailable;
};

/* Many jobs make the same request, so each answer is kept. */
struct obstacles {
    struct names requests;
    VEC(struct obstacle) answers;
    struct buf key;
};

static struct obstacle obstacle_of(const struct sge_details *all, struct obstacles *known, const struct sge_job *job)
{
    size_t count = known->answers.n;
    known->key.n = 0;
    buf_printf(&known->key, "%.*s %.*s", STR_ARG(job->queues), STR_ARG(job->request.hosts));
    struct obstacle *answer = NAMES_SLOT(&known->requests, known->answers, buf_str(&known->key));
    if (known->answers.n > count) {
        answer->full = first_asked_for(job, &all->full);
        answer->unavailable = first_asked_for(job, &all->unavailable);
    }
    return *answer;
}

/* The queues that are out of use are listed under every job. They are its reason only if it asks for no others. */
static void emit_reason(struct reader *r, const struct sge_details *all, struct obstacles *known,
                        const struct sge_job *job, struct buf *reason)
{
    const struct fact about = {.job.number = job->number};
    if (!job->fits_nowhere && !all->has_no_queue)
        return;
    struct obstacle obstacle = obstacle_of(all, known, job);
    if (job->reason.n && !(obstacle.full.n && rules_out(job->reason))) { /* a full queue was not tried */
        buf_add(reason, job->reason);
        if (!reader_evidence(r, &about, job->reason, false))
            evidence_stated(r, &about, "sge.pending", "%.*s", STR_ARG(job->reason));
    } else if (obstacle.full.n) {
        buf_printf(reason, "%.*s is full, and no other queue can take it now", STR_ARG(obstacle.full));
        evidence_stated(r, &about, "sge.pending", "%s", buf_text(reason));
    } else if (obstacle.unavailable.n) {
        buf_printf(reason, "it needs %.*s, which is disabled or not available", STR_ARG(obstacle.unavailable));
        evidence_stated(r, &about, "sge.pending-unavailable", "%s", buf_text(reason));
    }
}

/* The text form starts with two fields for hosts: NONE:NONE:path. */
static struct str output_path(struct buf *out, const struct sge_job *job, struct str path)
{
    if (str_eat(&path, "NONE:"))
        str_eat(&path, "NONE:");
    if (job->home.n && str_eat(&path, "$HOME"))
        buf_add(out, job->home);
    buf_add(out, path);
    return buf_str(out);
}

static void emit_job(struct reader *r, const struct sge_details *all, struct obstacles *known,
                     const struct sge_job *job)
{
    struct buf out = {0}, err = {0}, dependency = {0}, reason = {0};
    struct fact fact = {.kind = FACT_RECORD,
                        .job.number = job->number,
                        .state = job->is_running ? JOB_RUNNING : JOB_PENDING,
                        .time = job->submit,
                        .submit = job->submit,
                        .expected_start = job->not_before,
                        .uid = job->uid,
                        .user = job->user,
                        .name = job->name,
                        .account = job->project,
                        .script = str_is(job->script, "STDIN") ? STR("") : job->script,
                        .workdir = job->workdir.n ? job->workdir : job->home,
                        .stdout_path = output_path(&out, job, job->stdout_path),
                        .cpus = job->slots ? job->slots : 1};
    fact.stderr_path = job->merges_streams ? fact.stdout_path : output_path(&err, job, job->stderr_path);
    sge_request_apply(&job->request, &fact);
    for (struct str rest = job->predecessors; rest.n;)
        buf_printf(&dependency, "%s:%" PRId64, dependency.n ? "" : "afterany", str_number(str_cut(&rest, ','), 0));
    fact.dependency = buf_str(&dependency);
    if (job->is_array && (job->is_running || job->is_in_error))
        fact.kind = FACT_ARRAY;
    else if (!job->is_running && !job->is_in_error)
        emit_reason(r, all, known, job, &reason);
    fact.waits_for = buf_str(&reason);
    reader_emit(r, &fact);
    buf_release(&out);
    buf_release(&err);
    buf_release(&dependency);
    buf_release(&reason);
}

void sge_details_finish(struct sge_details *all, struct reader *r)
{
    struct obstacles known = {0};
    VEC_EACH (job, all->jobs)
        if (job->number && job->user.n)
            emit_job(r, all, &known, job);
    VEC_EACH (error, all->errors)
        emit_error(r, &all->jobs.at[error->job], error);
    free(all->errors.at);
    names_release(&known.requests);
    free(known.answers.at);
    buf_release(&known.key);
    names_release(&all->numbers);
    names_release(&all->full);
    names_release(&all->unavailable);
    arena_release(&all->strings);
    free(all->jobs.at);
    *all = (struct sge_details){0};
}
