/* job.c - logq --job: the view of one job. */
#include "cli/job.h"

#include "query/render/job_view.h"
#include "query/render/reply.h"
#include "query/render/views.h"

static void print_reply(struct app *app, struct query *q, const struct job_detail *detail)
{
    const struct letterhead letterhead = {app->config.greeting, app->config.signature};
    reply_greet(&app->out, q, &letterhead, detail->job.user);
    reply_on_job(&app->out, q, detail);
    reply_sign(&app->out, &letterhead);
}

int show_job(struct app *app, struct query *q)
{
    struct job_detail detail;
    enum job_detail_result result = job_detail_make(q, q->filter.job, &detail);
    struct job_view view = {.q = q, .detail = &detail};
    const char *id = app->args.value[OPT_JOB];
    int status = query_close(q, EXIT_DONE);
    if (!status && result == DETAIL_IN_SEVERAL_CLUSTERS)
        status = usage_error("several clusters have a job %s; add --cluster (`logq jobs --job %s` lists them)", id, id);
    else if (!status && result == DETAIL_NO_SUCH_JOB)
        status = !q->reach.latest
                     ? fail("no job %s: the index is empty", id)
                     : fail("no job %s; the index holds %s to %s", id, time_words(q->reach.first, TIME_MINUTES).text,
                            time_words(q->reach.latest, TIME_MINUTES).text);
    else if (!status && app->args.value[OPT_REPLY])
        print_reply(app, q, &detail);
    else if (!status && app->format == AS_TEXT)
        job_view_print(&app->out, &view);
    else if (!status && app->format == AS_JSON)
        job_view_json(&app->out, &view);
    else if (!status)
        data_list(&app->out, app->format, "events", detail.timeline.all.n, event_fields, &detail.timeline);
    job_detail_release(&detail);
    return status;
}
