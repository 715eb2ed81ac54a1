#include "query/render/advice.h"

#include <signal.h>

#include "core/hostlist.h"
#include "query/render/phrases.h"

struct advice advice_make(struct arena *arena, const struct particulars *known)
{
    static const char *const resubmit[RESUBMIT_COUNT] = {
        [RESUBMIT_AFTER_FIX] = "Resubmitting helps only after the fix.",
        [RESUBMIT_HELPS] = "Resubmitting is likely to help.",
        [RESUBMIT_NEEDLESS] = "There is no need to resubmit.",
    };
    const struct rule *rule = known->rule;
    if (!rule)
        return (struct advice){
            .meaning = STR("No rule knows this error, so its text is the best lead."),
            .fix = STR("Read the lines around it. If it recurs, `logq rules suggest` drafts a rule for it."),
        };
    return (struct advice){
        .meaning = fill_sentences(arena, rule->meaning, known),
        .confirm = fill_command(arena, rule->confirm, known),
        .fix = fill_sentences(arena, rule->fix, known),
        .who = rule->owner == OWNER_ADMIN ? "an admin" : "the user",
        .resubmit = resubmit[rule->resubmit],
    };
}

struct advice advice_of_rule(struct arena *arena, const struct rule *rule, struct str job, struct str node)
{
    return advice_make(arena, &(struct particulars){.rule = rule, .job = job, .node = node});
}

struct str exit_words(struct arena *arena, int exit_code, int signal)
{
    static const struct {
        int number;
        const char *words;
    } signals[] = {
        {SIGHUP, "SIGHUP): its terminal or session closed"},
        {SIGINT, "SIGINT): an interrupt, or LSF's first word of a kill"},
        {SIGILL, "SIGILL): an instruction that this CPU lacks"},
        {SIGABRT, "SIGABRT): the program gave up, as on a failed assertion"},
        {SIGBUS, "SIGBUS): a mapped file changed, or memory is faulty"},
        {SIGFPE, "SIGFPE): an arithmetic error"},
        {SIGKILL, "SIGKILL): killed from outside, often for memory"},
        {SIGUSR1, "SIGUSR1): often a warning of the time limit"},
        {SIGSEGV, "SIGSEGV): an invalid memory access"},
        {SIGUSR2, "SIGUSR2): LSF sends it at the run limit"},
        {SIGPIPE, "SIGPIPE): the reader of its output had gone"},
        {SIGTERM, "SIGTERM): asked to end, as by a cancel or a time limit"},
        {SIGXCPU, "SIGXCPU): the CPU time limit"},
        {SIGXFSZ, "SIGXFSZ): the file size limit"},
    };
    int number = signal ? signal : exit_code > 256 ? exit_code - 256 : exit_code - 128; /* PBS adds 256, a shell 128 */
    struct buf text = {0};
    if (!signal)
        buf_printf(&text, "exit code %d%s", exit_code,
                   exit_code == 127   ? ": a command was not found"
                   : exit_code == 126 ? ": a command could not be run"
                                      : "");
    size_t length = text.n;
    for (size_t i = 0; i < ARRAY_LEN(signals); i++)
        if (signals[i].number == number)
            buf_printf(&text, "%ssignal %d (%s", signal ? "" : " is ", number, signals[i].words);
    if (signal && text.n == length)
        buf_printf(&text, "%s %d", signal_noun(signal), signal);
    struct str result = str_copy(arena, buf_str(&text));
    buf_release(&text);
    return result;
}

static struct str own_figures(struct query *q, const struct job_detail *s)
{
    const struct job *job = &s->job;
    if (job->cause == CAUSE_OUT_OF_MEMORY && s->memory_limit) {
        bool killed = job->state == JOB_OUT_OF_MEMORY || rule_shows_kill(s->rule);
        return query_printf(q, killed ? "It was killed at its %s limit. " : "Its limit was %s. ",
                            size_words(s->memory_limit).text);
    }
    if (job->state == JOB_TIMEOUT && s->time_limit)
        return query_printf(q, "It was stopped at its %s limit. ", duration_words(s->time_limit).text);
    if (job->state == JOB_TIMEOUT && job->start)
        return query_printf(q, "It was stopped after %s. ", duration_words((job->end - job->start) / SECOND).text);
    return STR("");
}

static struct advice advice_for_stuck(struct query *q, struct particulars known, struct str node)
{
    known.node = node;
    return (struct advice){
        .meaning = query_printf(
            q, "The job still counts as running, but its node %s is down, so it will never end by itself.", node.p),
        .fix = fill_sentences(&q->arena,
                              "{if free_stuck}`{free_stuck}`, as an operator, frees the job without waiting for {node}."
                              "{else}Bring {node} back, or remove the job by force.{end}",
                              &known),
        .who = "an admin",
        .resubmit = "Resubmitting is likely to help.",
    };
}

void advice_for_scheduler(struct arena *arena, struct advice *advice, enum scheduler scheduler, struct str job)
{
    if (scheduler > SCHEDULER_SLURM && str_starts(advice->confirm, "sacct "))
        advice->confirm = fill_command(arena, "{record}", &(struct particulars){.scheduler = scheduler, .job = job});
}

struct particulars particulars_of_detail(struct query *q, const struct job_detail *detail, enum addressee reader)
{
    const struct job *job = &detail->job;
    int64_t nodes = MAX(hostlist_count(job->nodes), 1);
    return (struct particulars){
        .scheduler = job->scheduler,
        .reader = reader,
        .job = job_id_words(q, job->id, STR("")),
        .node = detail->root_node.n ? detail->root_node : job->nodes,
        .user = job->user,
        .partition = job->partition,
        .account = job->account,
        .qos = job->qos,
        .name = job->name,
        .workdir = detail->workdir,
        .output = detail->stderr_path.n ? detail->stderr_path : detail->stdout_path,
        .rule = detail->rule,
        .line = detail->root_text,
        .memory_limit = detail->memory_limit,
        .memory_used = detail->memory_used,
        .cpus = job->cpus / nodes,
        .time_limit = detail->time_limit,
        .elapsed = job->start && job->end ? (job->end - job->start) / SECOND : 0,
    };
}

struct advice advice_of_detail(struct query *q, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    struct particulars known = particulars_of_detail(q, detail, TO_ADMIN);
    if (detail->stuck_on.n)
        return advice_for_stuck(q, known, detail->stuck_on);
    if (!job->cause)
        return (struct advice){0};
    struct advice advice = advice_make(&q->arena, &known);
    advice_for_scheduler(&q->arena, &advice, job->scheduler, known.job);
    if (!detail->rule && job->signature.n)
        advice.fix = query_printf(q, "Read the lines around it. If it recurs, `logq rules suggest %s` drafts a rule.",
                                  job->signature.p);
    if (job->state == JOB_COMPLETED) {
        advice.resubmit = "The job itself ended well.";
        if (job->flags & JOB_REQUEUED)
            advice.fix = STR(
                "It was requeued, and a later attempt completed. Check only that the rerun did not overwrite results.");
    }
    advice.meaning = query_printf(q, "%s%s", own_figures(q, detail).p, advice.meaning.p);
    return advice;
}

void advice_print(struct out *out, const struct advice *advice)
{
    if (advice->meaning.n)
        out_wrap(out, BOLD, "Meaning", LABEL_WIDTH, "%.*s", STR_ARG(advice->meaning));
    if (advice->confirm.n) { /* on one line, to be pasted */
        out_styled(out, BOLD, "%-*s", LABEL_WIDTH, "Confirm");
        out_printf(out, "%.*s\n", STR_ARG(advice->confirm));
    }
    if (advice->fix.n)
        out_wrap(out, BOLD, "Fix", LABEL_WIDTH, "%.*s", STR_ARG(advice->fix));
    if (advice->who)
        out_wrap(out, BOLD, "Who", LABEL_WIDTH, "For %s to act on. %s", advice->who, advice->resubmit);
}

void advice_data(struct data *d, const char *key, const struct advice *advice)
{
    if (!advice->meaning.n) {
        data_text(d, key, NULL);
        return;
    }
    data_open(d, key, '{');
    data_str(d, "meaning", advice->meaning);
    data_str(d, "confirm", advice->confirm);
    data_str(d, "fix", advice->fix);
    data_text(d, "who", advice->who);
    data_text(d, "resubmit", advice->resubmit);
    data_close(d, '}');
}
