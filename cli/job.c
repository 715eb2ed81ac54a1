/* job.c - logq --job: one job from the index, or from the scheduler where the index lags behind. */
#include "cli/job.h"

#include <unistd.h>

#include "cli/inquiry.h"
#include "query/render/reply.h"
#include "query/render/views.h"
#include "query/troubles.h"

int print_job(struct app *app, const struct job_view *view)
{
    const struct job_detail *detail = view->detail;
    const struct letterhead letterhead = {app->config.greeting, app->config.signature};
    bool id_is_guess = detail->job.flags & JOB_GUESSED && detail->job.id.number < JOB_NUMBER_OF_FILES;
    if (app->args.value[OPT_REPLY] && id_is_guess)
        return fail("only a file's name ties this output to a job, so it may be another user's, and no reply is "
                    "drafted; `logq triage FILE --reply` drafts one from the file");
    if (app->args.value[OPT_REPLY]) {
        reply_greet(&app->out, view->q, &letterhead, detail->job.user);
        reply_on_job(&app->out, view->q, detail);
        reply_sign(&app->out, &letterhead);
    } else if (app->format == AS_TEXT) {
        job_view_print(&app->out, view);
    } else if (app->format == AS_JSON) {
        job_view_json(&app->out, view);
    } else {
        data_list(&app->out, app->format, "events", detail->timeline.all.n, event_fields, &detail->timeline);
    }
    return EXIT_DONE;
}

struct job_search {
    struct app *app;
    struct job_id id;
    struct str server;
    struct query site; /* of the index */
    bool has_index;
    enum job_detail_result result;
    struct job_detail indexed;
    struct str sensitive_partitions, sensitive_accounts; /* the index's */
    bool asks;                                           /* the scheduler */
    struct inquiry inquiry;
    struct query judge; /* of the index again, which is not kept open while the scheduler is asked */
};

/* The scheduler tells of the present, and of this host's cluster. */
static bool may_ask(const struct app *app)
{
    const char *const *value = app->args.value;
    bool other_cluster = value[OPT_CLUSTER] && !str_is(str_of(app->config.cluster), value[OPT_CLUSTER]);
    return app->config.live != CHOICE_NO && !value[OPT_NOW] && !value[OPT_UNTIL] && !other_cluster;
}

static int open_inquiry(struct job_search *s, struct str cluster)
{
    const struct config *config = &s->app->config;
    int status = inquiry_open(&s->inquiry, s->app, cluster);
    if (status)
        return status;
    store_protect(s->inquiry.options.store, str_of(config->sensitive_partitions), str_of(config->sensitive_accounts));
    store_protect(s->inquiry.options.store, s->sensitive_partitions, s->sensitive_accounts);
    return EXIT_DONE;
}

static bool index_may_lag(const struct job_search *s)
{
    const struct job *job = &s->indexed.job;
    bool is_ours =
        str_eq(job->cluster, str_of(s->app->config.cluster)) && live_last_answer(s->site.store, job->cluster);
    bool lacks_paths = s->app->args.value[OPT_JOB_OUTPUTS] && !s->indexed.workdir.n;
    return is_ours && (!job_state_ended(job->state) || job->flags & JOB_UNLINKED || lacks_paths);
}

/* Opens the inquiry too, if the index cannot give the whole answer. */
static int search_index(struct job_search *s)
{
    struct app *app = s->app;
    int status = query_open(app, DB_READ, "7d", &s->site);
    if (status)
        return query_close(&s->site, status);
    const struct privacy *privacy = store_privacy(s->site.store);
    s->sensitive_partitions = str_copy(&s->site.arena, buf_str(&privacy->partitions));
    s->sensitive_accounts = str_copy(&s->site.arena, buf_str(&privacy->accounts));
    s->result = job_detail_make(&s->site, s->id, &s->indexed);
    if (s->result == DETAIL_FOUND) {
        s->id = s->indexed.tasks.refs.n ? s->id : s->indexed.job.id; /* it may have been a raw id */
        s->asks = s->asks && index_may_lag(s);
        if (s->asks || app->args.value[OPT_JOB_OUTPUTS])
            status = open_inquiry(s, s->indexed.job.cluster);
        if (!status && s->inquiry.ingest)
            inquiry_copy(&s->inquiry, &s->site, &s->indexed);
    }
    return query_close(&s->site, status);
}

/* A job that the index has not weighed with the others is held against their troubles, as `logq why` does it. */
static int judge_by_index(struct job_search *s, struct job_detail *detail)
{
    int status = query_open(s->app, DB_READ, "7d", &s->judge);
    bool weighed = s->result == DETAIL_FOUND && job_state_ended(s->indexed.job.state);
    if (!status && !weighed) {
        struct buf troubles = {0};
        troubles_export(&s->judge, detail->job.time - DAY, &troubles);
        troubles_import(&s->inquiry.q, buf_str(&troubles));
        buf_release(&troubles);
    }
    for (; detail && !status; detail = detail->example)
        job_detail_judge(weighed ? &s->judge : &s->inquiry.q, &s->judge, detail);
    return query_close(&s->judge, status);
}

static bool ask_scheduler(struct job_search *s)
{
    struct live *live = &s->inquiry.lookup.live;
    if (!s->asks || !live_find_scheduler(live))
        return false;
    struct error err = live->no_answer;
    int found = err.text[0] ? -1 : inquiry_ask(&s->inquiry, s->id, s->server, &err);
    if (found < 0)
        warn("%s could not be asked: %.*s", live->name, (int)strcspn(err.text, "\n"), err.text);
    else if (!found && s->result != DETAIL_FOUND)
        warn("%s knows no job %s", live->name, s->app->args.value[OPT_JOB]);
    return found > 0;
}

static int print_from_inquiry(struct job_search *s, bool asked)
{
    struct inquiry *inquiry = &s->inquiry;
    inquiry_look_closer(inquiry, s->id);
    int status = s->has_index ? judge_by_index(s, &inquiry->detail) : EXIT_DONE;
    if (status)
        return status;
    if (!asked)
        inquiry->q.reach = s->site.reach;
    script_read(&inquiry->q, &inquiry->detail);
    return print_job(s->app, &(struct job_view){.q = &inquiry->q,
                                                .detail = &inquiry->detail,
                                                .asked = asked ? inquiry->lookup.live.name : NULL,
                                                .site_unheard = !s->has_index});
}

static int say_not_found(struct job_search *s)
{
    const char *id = s->app->args.value[OPT_JOB];
    const struct reach *reach = &s->site.reach;
    if (!s->has_index)
        return query_close(&s->site, query_open(s->app, DB_READ, "7d", &s->site)); /* which says why there is none */
    if (!reach->latest)
        return fail("no job %s: the index is empty", id);
    return fail("no job %s; the index holds %s to %s", id, time_words(reach->first, TIME_MINUTES).text,
                time_words(reach->latest, TIME_MINUTES).text);
}

static int answer(struct job_search *s)
{
    const char *id = s->app->args.value[OPT_JOB];
    int status = s->has_index ? search_index(s) : EXIT_DONE;
    if (!status && s->result == DETAIL_IN_SEVERAL_CLUSTERS)
        return usage_error("several clusters have a job %s; add --cluster (`logq jobs --job %s` lists them)", id, id);
    if (!status && s->result == DETAIL_NO_SUCH_JOB && s->asks)
        status = open_inquiry(s, str_of(s->app->config.cluster));
    if (status)
        return status;

    bool asked = ask_scheduler(s);
    if (s->inquiry.ingest && (asked || s->app->args.value[OPT_JOB_OUTPUTS]) && inquiry_conclude(&s->inquiry, s->id))
        return print_from_inquiry(s, asked);
    if (s->result != DETAIL_FOUND)
        return say_not_found(s);
    script_read(&s->site, &s->indexed);
    return print_job(s->app, &(struct job_view){.q = &s->site, .detail = &s->indexed});
}

int run_job(struct app *app)
{
    struct job_search s = {.app = app, .result = DETAIL_NO_SUCH_JOB, .asks = may_ask(app)};
    /* Opening the index reports a malformed id. */
    s.has_index = !job_id_parse(str_of(app->args.value[OPT_JOB]), &s.id, &s.server) ||
                  (db_exists(app->index) && access(app->index, R_OK | X_OK) == 0);
    s.asks &= s.id.number < JOB_NUMBER_OF_FILES;
    int status = answer(&s);
    inquiry_release(&s.inquiry);
    job_detail_release(&s.indexed);
    query_release(&s.judge);
    query_release(&s.site);
    return status;
}
