#include "cli/inquiry.h"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/summary.h"
#include "core/hostlist.h"
#include "ingest/live/commands.h"
#include "ingest/live/fetch.h"
#include "query/troubles.h"

#define USUAL_TIMEOUT (20 * SECOND)

static void add_fact(void *inquiry, const struct fact *fact)
{
    ingest_fact(((struct inquiry *)inquiry)->ingest, fact);
}

int inquiry_open(struct inquiry *inquiry, struct app *app, struct str cluster)
{
    const char *timeout = app->args.value[OPT_TIMEOUT];
    *inquiry = (struct inquiry){
        .options = {.rules = &app->rules, .cluster = cluster, .now = time_now(), .problem = print_problem},
        .lookup = {.live = {.timeout = USUAL_TIMEOUT, .wanted = app->config.scheduler},
                   .rules = &app->rules,
                   .sink = {add_fact, inquiry},
                   .cluster = cluster,
                   .now = time_now()},
    };
    int64_t *limit = &inquiry->lookup.live.timeout;
    if (timeout && (!span_parse(str_of(timeout), limit) || *limit <= 0 || *limit > DAY))
        return usage_error("--timeout: write 30s or 5m, up to 1d");
    struct error err;
    inquiry->options.store = store_open("", DB_MEMORY, &app->rules, NULL, &err);
    if (!inquiry->options.store)
        return fail("%s", err.text);
    inquiry->ingest = ingest_new(&inquiry->options);
    return EXIT_DONE;
}

static void forget_answers(struct inquiry *inquiry)
{
    job_detail_release(&inquiry->detail);
    query_release(&inquiry->q);
    inquiry->detail = (struct job_detail){0};
    inquiry->q = (struct query){0};
}

void inquiry_release(struct inquiry *inquiry)
{
    struct error ignored;
    forget_answers(inquiry);
    if (inquiry->ingest)
        ingest_free(inquiry->ingest);
    store_close(inquiry->options.store, &ignored);
    live_release(&inquiry->lookup.live);
}

static void take_stock(struct inquiry *inquiry)
{
    forget_answers(inquiry);
    ingest_commit(inquiry->ingest);
    inquiry->q = (struct query){.store = inquiry->options.store,
                                .rules = inquiry->options.rules,
                                .now = inquiry->options.now,
                                .filter = {.until = TIME_MAX}};
    query_begin(&inquiry->q);
    troubles_import(&inquiry->q, STR("")); /* one user's few jobs show no pattern */
}

/* ---- From the site's index ---- */

struct copying {
    struct inquiry *inquiry;
    struct store *from;
    const struct job *job;
};

static void copy_fact(void *context, const struct fact *fact)
{
    const struct copying *copying = context;
    struct fact copy = *fact;
    copy.cluster = copying->job->cluster;
    add_fact(copying->inquiry, &copy);
}

static void copy_verdict(void *copying, const struct verdict *v)
{
    VEC_EACH (fact, v->facts)
        copy_fact(copying, *fact);
}

static void copy_node_facts(void *copying, struct str node, const struct fact *facts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct fact fact = facts[i];
        fact.nodes = node;
        copy_fact(copying, &fact);
    }
}

static bool copy_node(void *context, struct str node)
{
    const struct copying *copying = context;
    const struct job *job = copying->job;
    if (job->end)
        store_lines(copying->from, job->cluster, &node, job->end - FAULT_BEFORE, job->end + FAULT_AFTER,
                    (struct sink){copy_fact, context});
    else
        store_nodes(copying->from, job->cluster, &node, copy_node_facts, context);
    return true;
}

static void copy_job(struct inquiry *inquiry, struct query *site, const struct job *job)
{
    struct copying copying = {inquiry, site->store, job};
    query_verdict(site, job, copy_verdict, &copying);
    if (job->state != JOB_COMPLETED)
        hostlist_each(job->nodes, copy_node, &copying);
}

void inquiry_copy(struct inquiry *inquiry, struct query *site, const struct job_detail *detail)
{
    copy_job(inquiry, site, &detail->job);
    for (size_t i = 0; i < detail->tasks.refs.n; i++) {
        struct job task = job_list_at(&detail->tasks, i);
        copy_job(inquiry, site, &task);
    }
    for (size_t i = 0; i < detail->obstacles.dependency_count; i++)
        if (detail->obstacles.dependencies[i].found)
            copy_job(inquiry, site, &detail->obstacles.dependencies[i].job);
}

/* ---- From the scheduler ---- */

int inquiry_ask(struct inquiry *inquiry, struct job_id id, struct str server, struct error *err)
{
    return lookup_job(&inquiry->lookup, id, server, err);
}

struct latest {
    struct query *q;
    struct job job;
};

static void keep_latest(void *context, const struct job *job)
{
    struct latest *latest = context;
    int order = COMPARE(job_ended_badly(job), job_ended_badly(&latest->job));
    if (order > 0 || (order == 0 && job->time >= latest->job.time))
        latest->job = job_copy(&latest->q->arena, job);
}

int inquiry_find_latest(struct inquiry *inquiry, struct str user, struct job *job, struct error *err)
{
    int found = lookup_user(&inquiry->lookup, user, err);
    if (found <= 0)
        return found;
    take_stock(inquiry);
    struct latest latest = {.q = &inquiry->q};
    inquiry->q.filter.users = user;
    query_jobs(&inquiry->q, 0, TIME_MAX, true, keep_latest, &latest);
    *job = latest.job;
    return job->id.number != 0;
}

bool inquiry_conclude(struct inquiry *inquiry, struct job_id id)
{
    take_stock(inquiry);
    return job_detail_make(&inquiry->q, id, &inquiry->detail) == DETAIL_FOUND;
}

/* Then only the user's other jobs can tell whose text is in it. */
static bool output_changed_after_end(const struct job_detail *detail)
{
    const struct str paths[] = {detail->stdout_path, detail->stderr_path};
    struct words number;
    snprintf(number.text, sizeof number.text, "%lld", (long long)job_id_number(detail->job.id));
    struct stat about;
    for (size_t i = 0; i < ARRAY_LEN(paths) && detail->job.end; i++)
        if (paths[i].n && !str_has(str_basename(paths[i]), number.text) && stat(paths[i].p, &about) == 0 &&
            about.st_mtime * SECOND > detail->job.end)
            return true;
    return false;
}

/* A list of a user's jobs lacks their paths, so the latest that started after this one are asked about in full. */
static void ask_about_later_jobs(struct inquiry *inquiry, struct job job)
{
    enum { ASKED_MOST = 4 };
    struct error ignored; /* the output's time then decides alone */
    struct job_list list;
    lookup_user(&inquiry->lookup, job.user, &ignored);
    take_stock(inquiry);
    inquiry->q.filter.users = job.user;
    job_list_make(&inquiry->q, false, &list);
    /* A rerun of the same script is the likeliest to have written there. */
    for (size_t pass = 0, asked = 0; pass < 2; pass++) {
        for (size_t i = 0; i < list.refs.n && asked < ASKED_MOST; i++) {
            struct job later = job_list_at(&list, i);
            if (later.start < job.start || later.id.number == job.id.number || str_eq(later.name, job.name) != !pass)
                continue;
            lookup_job(&inquiry->lookup, later.id, later.server, &ignored);
            asked++;
        }
    }
    job_list_release(&list);
}

static void ask_about_related_jobs(struct inquiry *inquiry)
{
    const struct job_detail *detail = &inquiry->detail;
    struct error ignored; /* the answer only lacks their part */
    for (size_t i = 0; i < detail->obstacles.dependency_count; i++)
        lookup_job(&inquiry->lookup, detail->obstacles.dependencies[i].id, detail->job.server, &ignored);
    if (detail->job.user.n && output_changed_after_end(detail)) {
        struct arena strings = {0}; /* the detail does not outlive the next stock-taking */
        ask_about_later_jobs(inquiry, job_copy(&strings, &detail->job));
        arena_release(&strings);
    }
}

static void ask_why_it_waits(struct inquiry *inquiry, struct job_detail *detail)
{
    const struct live *live = &inquiry->lookup.live;
    const struct job *job = &detail->job;
    if (job->state != JOB_PENDING || !live->scheduler || !live->scheduler->explain_wait)
        return;
    const struct waiting_job waiting = {.reason = detail->waits_for,
                                        .user = job->user,
                                        .partition = job->partition,
                                        .qos = job->qos,
                                        .account = job->account,
                                        .uid = detail->uid - 1};
    struct wait_causes causes = {0};
    live->scheduler->explain_wait(live, &waiting, &inquiry->q.arena, &causes);
    job_detail_add_causes(&inquiry->q, detail, &causes);
}

void inquiry_look_closer(struct inquiry *inquiry, struct job_id id)
{
    inquiry->options.job = inquiry->detail.tasks.refs.n ? id : inquiry->detail.job.id;
    if (inquiry->lookup.live.scheduler)
        ask_about_related_jobs(inquiry);
    ingest_commit(inquiry->ingest);
    struct live fetching = {
        .options = &inquiry->options, .timeout = inquiry->lookup.live.timeout, .ingest = inquiry->ingest};
    live_fetch_outputs(&fetching);
    VEC_EACH (remark, fetching.remarks.all)
        warn("%s", remark->p);
    live_release(&fetching);
    inquiry_conclude(inquiry, id);
    ask_why_it_waits(inquiry, inquiry->detail.example ? inquiry->detail.example : &inquiry->detail);
}

/* ---- The script ---- */

static struct str fetch_script(struct query *q, const struct job_detail *detail, struct str path)
{
    const struct passwd *entry = detail->uid ? getpwuid((uid_t)(detail->uid - 1)) : getpwnam(detail->job.user.p);
    if (!entry || (geteuid() != 0 && entry->pw_uid != geteuid()))
        return STR("");
    const struct account owner = {entry->pw_uid, entry->pw_gid, str_copy(&q->arena, str_of(entry->pw_name)), {0}};
    struct fetcher fetcher = {0};
    struct fetched_file file;
    struct buf bytes = {0};
    bool read = fetcher_request(&fetcher, &owner, &(struct fetch_request){.path = path}, 1) == 0 &&
                fetcher_next(&fetcher, SECOND, &file, &bytes) == 0;
    fetcher_stop(&fetcher);
    /* The scheduler ran its own copy, so a later edit says nothing of this job. */
    bool is_same = read && !file.problem && !file.head && file.mtime <= detail->job.submit + SECOND;
    struct str text = str_copy(&q->arena, is_same && !memchr(buf_text(&bytes), 0, bytes.n) ? buf_str(&bytes) : STR(""));
    buf_release(&bytes);
    return text;
}

void script_read(struct query *q, struct job_detail *detail)
{
    struct str path = detail->script;
    if (detail->example)
        script_read(q, detail->example);
    if (path.n && !str_starts(path, "/"))
        path = query_printf(q, "%s/%s", detail->workdir.p, path.p);
    bool has_folder = str_starts(detail->script, "/") || str_starts(detail->workdir, "/");
    if (path.n && has_folder && detail->job.cause && detail->job.user.n)
        detail->script_text = fetch_script(q, detail, path);
}
