#include "query/render/job_advice.h"

#include "core/hostlist.h"
#include "patterns/particular.h"
#include "patterns/secrets.h"
#include "query/render/phrases.h"

/* ---- Particulars ---- */

static struct str line_for(const struct job_detail *detail, enum addressee to)
{
    enum cause cause = detail->job.cause;
    if (detail->root_origin == ROOT_IS_INFERRED)
        return STR("");
    if (to == TO_ADMIN || detail->root_origin == ROOT_IN_OUTPUT)
        return detail->root_text;
    /* A daemon names other jobs and people when it cancels, preempts or queues one, and a site's script prints
     * anything. */
    bool only_of_the_job = detail->root_origin == ROOT_IN_DAEMON_LOG && detail->rule &&
                           detail->rule->owner == OWNER_USER && !(detail->rule->flags & RULE_PENDING) &&
                           cause != CAUSE_CANCELLED && cause != CAUSE_PREEMPTED;
    return only_of_the_job ? detail->root_text : STR("");
}

struct str job_quotable_line(const struct job_detail *detail, enum addressee to)
{
    struct str line = line_for(detail, to);
    return line.n && str_has(detail->last_lines, line.p) ? STR("") : line;
}

static int64_t elapsed_of(const struct job_detail *detail)
{
    int64_t start = detail->last_start ? detail->last_start : detail->job.start;
    return start && detail->job.end > start ? (detail->job.end - start) / SECOND : 0;
}

/* Some schedulers record a path from the owner's home, which is not the home of staff. */
static struct str from_owners_home(struct query *q, const struct job *job, struct str path)
{
    bool has_name = job->user.n && !is_digit(job->user.p[0]);
    if (has_name && (str_is(path, "~") || str_starts(path, "~/")))
        return query_printf(q, "~%s%s", job->user.p, path.p + 1);
    return path;
}

struct particulars job_particulars(struct query *q, const struct job_detail *detail, enum addressee to)
{
    const struct job *job = &detail->job;
    bool nameless = job->flags & JOB_GUESSED;
    int64_t nodes = detail->attempts > 1 ? 1 : MAX(hostlist_count(job->nodes), 1);
    return (struct particulars){
        .scheduler = job->scheduler,
        .reader = to,
        .job = nameless ? STR("") : job_id_words(q, job->id, STR("")),
        .node = detail->root_node.n ? detail->root_node : job->nodes,
        .user = job->user,
        .partition = job->partition,
        .account = job->account,
        .qos = job->qos,
        .name = job->name,
        .workdir = from_owners_home(q, job, detail->workdir),
        .script = from_owners_home(q, job, detail->script),
        .output = from_owners_home(q, job, detail->stderr_path.n ? detail->stderr_path : detail->stdout_path),
        .rule = detail->fault.inherited ? ruleset_find(q->rules, detail->fault.signature) : detail->rule,
        .line = detail->fault.inherited ? STR("") : line_for(detail, to),
        .frame = detail->root_frame,
        .has_last_lines = detail->last_lines.n > 0,
        .bad_node_is_out = detail->bad_node_is_out,
        .output_read = job_output_was_read(detail),
        .script_text = detail->script_text,
        .whole_script = detail->script_text.n > 0,
        .memory_limit = detail->memory_limit,
        .memory_used = detail->memory_used,
        .cpus = job->cpus / nodes,
        .time_limit = detail->time_limit,
        .elapsed = elapsed_of(detail),
    };
}

struct str job_script_line(struct query *q, const struct job_detail *detail, enum addressee to)
{
    struct particulars known = job_particulars(q, detail, to);
    struct str word = particular_of(known.line).name;
    if (detail->job.cause == CAUSE_OUT_OF_MEMORY || detail->job.cause == CAUSE_TIME_LIMIT) {
        const char *option = detail->job.cause == CAUSE_TIME_LIMIT ? "{time_option}" : "{memory_option}";
        for (struct str words = fill_command(&q->arena, option, &known); words.n;)
            word = str_word(&words);
    }
    size_t number;
    struct str line = script_line_with(detail->script_text, word, &number);
    if (!line.n || str_has(word, " ") || detail->fault.fault != FAULT_USER)
        return STR("");
    struct buf masked = {0};
    excerpt_add(&masked, line, NULL);
    struct str words =
        query_printf(q, "line %zu of %.*s: %s", number, STR_ARG(str_basename(detail->script)), buf_text(&masked));
    buf_release(&masked);
    return words;
}

/* ---- A job that was cancelled, or whose dependency failed ---- */

static struct str look_at_dependency(struct query *q, const struct job_detail *detail,
                                     const struct dependency *dependency, enum addressee to)
{
    if (!dependency_is_shown(detail, dependency, to) || dependency->job.state == JOB_COMPLETED)
        return STR("");
    struct particulars other = {.reader = to, .job = job_id_words(q, dependency->job.id, STR(""))};
    return fill_sentences(&q->arena, "`logq {if admin}--job{else}why{end} {job}` shows what went wrong there.", &other);
}

static bool is_root(struct str user)
{
    return str_is(user, "root") || str_is(user, "0");
}

static struct str canceller_sentence(struct query *q, struct str by)
{
    if (is_root(by))
        return STR("It was cancelled by root, that is by an admin or by the scheduler itself.");
    return query_printf(q, "It was cancelled by %s%s.", is_digit(by.p[0]) ? "uid " : "", by.p);
}

static void tell_of_cancel(struct query *q, const struct job_detail *detail, const struct particulars *known,
                           struct advice *advice)
{
    const struct job *job = &detail->job;
    const struct dependency *broken = obstacles_broken_dependency(&detail->obstacles);
    bool is_victim = detail->fault.incident || detail->fault.spell;
    bool by_owner = job->cancelled_by.n &&
                    (str_eq(job->cancelled_by, job->user) || str_number(job->cancelled_by, -2) + 1 == detail->uid);
    if (broken && !by_owner) {
        bool by_person = job->cancelled_by.n && !is_root(job->cancelled_by);
        struct str removal = by_person ? canceller_sentence(q, job->cancelled_by) : STR("So the scheduler removed it.");
        advice->meaning = sentences_join(&q->arena, dependency_sentence(q, detail, broken, known->reader), removal);
        advice->fix = broken->condition == AFTER_FAILURE
                          ? STR("Nothing needs mending: it was meant to run only after a failure.")
                          : sentences_join(&q->arena, STR("Mend the earlier job, then submit both again."),
                                           look_at_dependency(q, detail, broken, known->reader));
        advice->resubmit = NULL;
    } else if (by_owner && !is_victim) {
        advice->meaning =
            fill_sentences(&q->arena, "It was cancelled from {if admin}its owner's{else}your own{end} account.", known);
        advice->fix =
            STR("If that was not meant, look for a script or a workflow manager that cancels jobs, as many do "
                "after another job has failed.");
        advice->resubmit = NULL;
    } else if (job->cancelled_by.n) {
        advice->meaning = canceller_sentence(q, job->cancelled_by);
        if (!is_victim)
            advice->fix = fill_sentences(&q->arena,
                                         "{if admin}Find out why, and tell its owner.{else}The logs do not say why. If "
                                         "you have not been told, please ask us before you submit it again.{end}",
                                         known);
    }
}

/* ---- The whole ---- */

static struct advice advice_for_stuck(struct query *q, struct particulars known, struct str node)
{
    known.node = node;
    return (struct advice){
        .meaning = query_printf(
            q, "The job still counts as running, but its node %s is down, so it will never end by itself.", node.p),
        .blame = known.reader == TO_USER ? STR("This was not your fault.") : STR(""),
        .fix = fill_sentences(&q->arena,
                              "{if user}Only staff can remove it. You need not wait for that: submit it again."
                              "{else}{if free_stuck}`{free_stuck}`, as an operator, frees the job without waiting for "
                              "{node}.{else}Bring {node} back, or remove the job by force.{end}{end}",
                              &known),
        .who = "an admin",
        .resubmit = known.reader == TO_ADMIN ? "Resubmitting is likely to help." : NULL,
    };
}

static const char *own_figures(const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    if (job->cause == CAUSE_OUT_OF_MEMORY && (job->state == JOB_OUT_OF_MEMORY || rule_shows_kill(detail->rule)))
        return "It was killed at its {memory_limit} limit.";
    if (job->cause == CAUSE_OUT_OF_MEMORY)
        return detail->memory_used > detail->memory_limit / 2 ? "It had used {memory_used} of its {memory_limit} limit."
                                                              : "Its limit was {memory_limit}.";
    int64_t elapsed = elapsed_of(detail);
    bool met_another_limit = elapsed && elapsed * 10 < detail->time_limit * 9; /* such as that on CPU time */
    if (job->state == JOB_TIMEOUT && !met_another_limit)
        return "{if time_limit}It was stopped at its {time_limit} limit.{else}{if admin}It was stopped after "
               "{elapsed}.{end}{end}";
    return "";
}

static void tell_of_exit_0(struct query *q, const struct job_detail *detail, struct advice *advice)
{
    const struct job *job = &detail->job;
    if (job->flags & JOB_HID_FAILURE) {
        advice->meaning = sentences_join(
            &q->arena, advice->meaning,
            STR("The scheduler counts the job as completed only because the script's last command succeeded."));
        if (detail->fault.fault != FAULT_SITE)
            advice->fix =
                sentences_join(&q->arena, advice->fix,
                               STR("With `set -e` before the script's first command, such an error fails the job."));
    } else if (job->flags & JOB_REQUEUED) {
        advice->meaning = sentences_join(&q->arena, STR("An earlier attempt was cut short."), advice->meaning);
        advice->blame = STR("");
        advice->fix =
            STR("It was requeued, and a later attempt completed. Check only that the rerun did not overwrite results.");
        advice->resubmit = "There is no need to resubmit.";
    } else {
        advice->meaning = sentences_join(&q->arena, STR("Not all went well, though."), advice->meaning);
        if (advice->blame.n) /* such advice takes the job for lost */
            advice->fix = STR("");
        advice->resubmit = "The job counts as completed all the same, so check that its results are whole.";
        if (job->cause == CAUSE_PROLOG_EPILOG && detail->fault.fault == FAULT_SITE)
            advice->resubmit = "There is no need to resubmit.";
    }
}

struct advice job_advice(struct query *q, const struct job_detail *detail, enum addressee to)
{
    const struct job *job = &detail->job;
    struct particulars known = job_particulars(q, detail, to);
    if (detail->stuck_on.n)
        return advice_for_stuck(q, known, detail->stuck_on);
    if (!job->cause)
        return (struct advice){0};

    struct advice advice = advice_by_fault(&q->arena, &known, &detail->fault);
    if (!known.rule && job->signature.n && to == TO_ADMIN && detail->fault.fault != FAULT_SITE)
        advice.fix = query_printf(q, "Read the lines around it. If it recurs, `logq rules suggest %s` drafts a rule.",
                                  job->signature.p);
    if (str_eq(advice.confirm, fill_command(&q->arena, "logq --job {job}", &known)))
        advice.confirm = STR(""); /* that is this very answer */
    if (job->cause == CAUSE_CANCELLED)
        tell_of_cancel(q, detail, &known, &advice);
    if (to == TO_USER && job->state == JOB_CANCELLED && job->cause == CAUSE_NODE_FAILURE) {
        /* A rule may speak of a job that cannot be removed, but this one is gone. */
        advice.meaning = STR("Its node had stopped answering, so it could not go on.");
        advice.fix = advice.is_way_round ? advice.fix : STR("Submit the job again.");
    }
    const struct dependency *broken = obstacles_broken_dependency(&detail->obstacles);
    if (job->state == JOB_PENDING && broken)
        advice.fix = sentences_join(&q->arena, advice.fix, look_at_dependency(q, detail, broken, to));
    bool never_ran =
        job->state == JOB_PENDING || (job->state == JOB_CANCELLED && !job->nodes.n) || job_was_refused(job);
    if (to == TO_USER && never_ran && known.rule && known.rule->resubmit == RESUBMIT_AFTER_FIX)
        advice.resubmit = NULL; /* it cannot fail again */
    if (job->state == JOB_COMPLETED)
        tell_of_exit_0(q, detail, &advice);
    if (advice.meaning.n)
        advice.meaning =
            sentences_join(&q->arena, fill_sentences(&q->arena, own_figures(detail), &known), advice.meaning);
    if (to == TO_USER && detail->known.answer.n && !advice.is_way_round) { /* the site knows better than any rule */
        advice.fix = STR("");
        advice.resubmit = NULL;
    }
    return advice;
}

struct str job_state_clause(struct query *q, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    if (detail->stuck_on.n)
        return STR("is stuck");
    if (job->state == JOB_UNKNOWN)
        return job->cause ? STR("failed, as its output shows") : STR("is not in our scheduler's records");
    struct buf text = {0};
    if (job->flags & JOB_HID_FAILURE)
        buf_add(&text, STR("stopped with an error"));
    else if (job_was_refused(job))
        buf_add(&text, STR("was refused"));
    else
        buf_add(&text, str_of(job_state_verb(job->state)));
    if (job->end && job->state != JOB_NODE_FAIL && detail->attempts <= 1 && hostlist_count(job->nodes) == 1)
        buf_printf(&text, " on %s", job->nodes.p);
    if (job->end)
        buf_printf(&text, " at %s", time_words(job->end, TIME_MINUTES).text);
    if (job->end && elapsed_of(detail))
        buf_printf(&text, ", after %s", duration_words(elapsed_of(detail)).text);
    return buf_move(&q->arena, &text);
}
