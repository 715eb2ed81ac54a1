#include "query/render/reply.h"

#include "query/render/job_advice.h"
#include "query/render/job_view.h"
#include "query/render/phrases.h"

void reply_greet(struct out *out, struct query *q, const struct letterhead *letterhead, struct str user)
{
    struct particulars known = {.reader = TO_USER, .user = str_number(user, -1) < 0 ? user : STR("")};
    const char *greeting = letterhead->greeting;
    if (!greeting || (!known.user.n && strstr(greeting, "{username}") && !strstr(greeting, "{if ")))
        greeting = "Hello,";
    out_printf(out, "%s\n", fill_sentences(&q->arena, greeting, &known).p);
}

void reply_paragraph(struct out *out, struct str text)
{
    if (!text.n)
        return;
    out_printf(out, "\n");
    out_wrap(out, PLAIN, "", 0, "%.*s", STR_ARG(text));
}

void reply_quote(struct out *out, const char *introduction, struct str lines)
{
    if (lines.n)
        out_printf(out, "\n%s\n\n", introduction);
    while (lines.n) {
        struct str line = str_line(&lines);
        out_wrap(out, PLAIN, "", 4, "%.*s", STR_ARG(line));
    }
}

void reply_list(struct out *out, struct str lines)
{
    if (lines.n)
        out_printf(out, "\n");
    while (lines.n) {
        struct str line = str_line(&lines);
        out_wrap(out, PLAIN, "  -", 4, "%.*s", STR_ARG(line));
    }
}

struct str reply_promise(struct query *q, const struct particulars *known, const struct job_fault *fault, bool stuck)
{
    static const char *const steps[CAUSE_COUNT] = {
        [CAUSE_RESOURCE_LIMIT] = "We will check the limits that jobs get on {if node}{node}{else}the nodes{end}.",
        [CAUSE_NODE_FAILURE] =
            "We will look at {if node}{node}{else}the node{end}, and bring it back or keep jobs off it.",
        [CAUSE_NODE_UNAVAILABLE] = "We will bring the nodes back into service as soon as we can.",
        [CAUSE_NODE_CONFIG] = "We will check the configuration of {if node}{node}{else}that machine{end}.",
        [CAUSE_HARDWARE] = "We will take {if node}{node}{else}the node{end} out of service and have it checked.",
        [CAUSE_GPU_FAULT] =
            "We will check the GPUs of {if node}{node}{else}that node{end}, and keep jobs off a faulty one.",
        [CAUSE_INTERCONNECT] = "We will check the network links of the nodes that your job used.",
        [CAUSE_DISK_FULL] = "We will free space on that file system.",
        [CAUSE_FILESYSTEM] = "We will check the file system and its mount on {if node}{node}{else}the nodes{end}.",
        [CAUSE_AUTH] = "We will check the clocks, keys and accounts of the machines involved.",
        [CAUSE_DAEMON_COMMS] =
            "We will read the scheduler's logs for that time, and check its daemons and their network.",
        [CAUSE_UNKILLABLE] =
            "We will look at {if node}{node}{else}the node{end}, and reboot it if the processes do not end.",
        [CAUSE_PROLOG_EPILOG] = "We will mend the site's script that failed.",
    };
    const struct rule *rule = known->rule;
    const char *step = NULL;
    if (stuck)
        step = "We will purge {if job}job {job}{else}the job{end}, and look at {if node}{node}{else}its node{end}.";
    else if (rule && rule->owner == OWNER_ADMIN && fault->fault != FAULT_USER && !fault->incident && !fault->spell)
        step = steps[rule->cause];
    return fill_sentences(&q->arena, step, known);
}

void reply_advice(struct out *out, struct query *q, const struct advice *advice, const struct known_issue *issue)
{
    struct str known = known_issue_words(&q->arena, issue, TO_USER, q->now);
    struct str steps = sentences_join(&q->arena, advice->fix, str_of(advice->resubmit));
    if (!known.n) {
        reply_paragraph(out, sentences_join(&q->arena, advice->blame, steps));
        return;
    }
    reply_paragraph(out, advice->blame);
    reply_paragraph(out, sentences_join(&q->arena, query_printf(q, "Known: %s.", known.p), issue->answer));
    if (!issue->answer.n || advice->is_way_round)
        reply_paragraph(out, steps);
}

void reply_sign(struct out *out, const struct letterhead *letterhead)
{
    struct str signature = str_trim(str_of(letterhead->signature ? letterhead->signature : "Best regards"));
    out_printf(out, "\n%.*s\n", STR_ARG(signature));
}

/* ---- On a job ---- */

static struct str all_clear(struct query *q, const struct job_detail *detail)
{
    struct particulars known = job_particulars(q, detail, TO_USER);
    const char *text = "Nothing in our logs shows a problem with it.";
    if (detail->job.flags & JOB_REQUEUED && detail->job.state != JOB_PENDING)
        text = "It was requeued, so an earlier attempt did not finish. Our logs show no problem since.";
    else if (detail->job.state == JOB_PENDING)
        text = "{if status}`{status}` shows what it waits for.{end}";
    else if (detail->job.state == JOB_COMPLETED && known.output_read)
        text = "Neither our logs nor its output show a problem. If its results are not what you expected, please tell "
               "us what is missing.";
    else if (detail->job.state == JOB_COMPLETED)
        text = "Our logs show no problem, but we have not read its output. If its results are not what you expected, "
               "look at the end of {output}: a program can fail while the script goes on.";
    return fill_sentences(&q->arena, text, &known);
}

static void reply_on_one(struct out *out, struct query *q, const struct job_detail *detail, const char *noun)
{
    const struct job *job = &detail->job;
    struct advice advice = job_advice(q, detail, TO_USER);
    struct str name = job->name.n ? query_printf(q, " (%s)", job->name.p) : STR("");
    struct str id =
        job->flags & JOB_GUESSED ? STR("") : query_printf(q, " %s", job_id_words(q, job->id, job->server).p);
    struct str opening = query_printf(q, "%s%s%s %s.", noun, id.p, name.p, job_state_clause(q, detail).p);
    bool is_clear = !job->cause && !detail->stuck_on.n;
    reply_paragraph(out, sentences_join(&q->arena, opening, is_clear ? all_clear(q, detail) : advice.meaning));
    reply_list(out, job_waiting_lines(q, detail, TO_USER));

    struct str line = job_quotable_line(detail, TO_USER);
    if (line.n && detail->root_frame.n)
        line = query_printf(q, "%s\nat %s", line.p, detail->root_frame.p);
    if (job->cause != CAUSE_CANCELLED && job->state != JOB_TIMEOUT) /* the state says as much */
        reply_quote(out, "The line that shows it:", line);
    reply_quote(out, "Its output ends with:", detail->last_lines);
    reply_quote(out, "In your script:", job_script_line(q, detail, TO_USER));
    if (detail->stuck_on.n || (detail->fault.fault == FAULT_SITE && !detail->known.answer.n)) {
        struct particulars known = job_particulars(q, detail, TO_USER);
        known.node = detail->stuck_on.n ? detail->stuck_on : known.node;
        struct str promise = reply_promise(q, &known, &detail->fault, detail->stuck_on.n > 0);
        advice.blame = sentences_join(&q->arena, advice.blame, promise);
    }
    reply_advice(out, q, &advice, &detail->known);
}

void reply_on_job(struct out *out, struct query *q, const struct job_detail *detail)
{
    if (!detail->tasks.refs.n) {
        reply_on_one(out, q, detail, "Your job");
        return;
    }
    bool of_parts = detail->job.id.form == JOB_COMPONENT;
    struct job_items items;
    struct buf lines = {0};
    job_items_make(q, &detail->tasks, SIZE_MAX, &items);
    VEC_EACH (item, items.all) {
        const struct rule *rule = ruleset_find(q->rules, item->job.signature);
        struct str which = of_parts ? job_id_words(q, item->job.id, STR("")) : item->tasks;
        buf_printf(&lines, "%s: %s%s%s\n", which.p, job_state_names[item->job.state], rule ? ". " : "",
                   rule ? rule->title : "");
    }
    reply_paragraph(out, query_printf(q, "These are the %s of your job %lld:", of_parts ? "components" : "tasks",
                                      (long long)job_id_number(detail->job.id)));
    reply_list(out, buf_str(&lines));
    if (detail->example)
        reply_on_one(out, q, detail->example, of_parts ? "Component" : "Task");
    reply_quote(out, "To run only the tasks that did not complete:", array_rerun_command(q, detail));
    buf_release(&lines);
    free(items.all.at);
}
