/* job.c - logq --job: the view of one job. */
#include "cli/job.h"

#include "query/render/views.h"

int show_job(struct app *app, struct query *q)
{
    struct job_detail detail;
    enum job_detail_result result = job_detail_make(q, q->filter.job, &detail);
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
        job_detail_reply(&app->out, q, &detail);
    else if (!status && app->format == AS_TEXT)
        job_detail_print(&app->out, q, &detail);
    else if (!status && app->format == AS_JSON)
        job_detail_json(&app->out, q, &detail);
    else if (!status)
        data_list(&app->out, app->format, "events", detail.timeline.all.n, event_fields, &detail.timeline);
    job_detail_release(&detail);
    return status;
}
