#include "query/render/advice.h"

#include <signal.h>

#include "core/hostlist.h"
#include "query/render/phrases.h"

/* People paste these commands, so nothing from a log may bring a character that a shell would act on. */
static bool fits_a_command(struct str word)
{
    for (size_t i = 0; i < word.n; i++)
        if (!is_alnum(word.p[i]) && (i == 0 || !strchr("._-+,[]", word.p[i]) || !word.p[i]))
            return false;
    return word.n > 0 && word.n < 100;
}

static struct str fill(struct arena *arena, const char *text, struct str job, struct str node)
{
    struct buf filled = {0};
    for (struct str rest = str_of(text); rest.n;) {
        if (str_eat(&rest, "{job}")) {
            buf_add(&filled, fits_a_command(job) ? job : STR("JOBID"));
        } else if (str_eat(&rest, "{node}")) {
            buf_add(&filled, fits_a_command(node) && hostlist_count(node) == 1 ? node : STR("NODE"));
        } else {
            buf_add_char(&filled, rest.p[0]);
            rest = str_from(rest, 1);
        }
    }
    struct str result = str_copy(arena, buf_str(&filled));
    buf_release(&filled);
    return result;
}

struct advice advice_of_rule(struct arena *arena, const struct rule *rule, struct str job, struct str node)
{
    static const char *const resubmit[RESUBMIT_COUNT] = {
        "Resubmitting helps only after the fix.", "Resubmitting is likely to help.", "There is no need to resubmit."};
    if (!rule)
        return (struct advice){
            STR("No rule knows this error, so its text is the best lead."),
            {0},
            STR("Read the lines around it. If it recurs, `logq rules suggest` drafts a rule for it."),
            NULL,
            NULL};
    return (struct advice){fill(arena, rule->meaning, job, node), fill(arena, rule->confirm, job, node),
                           fill(arena, rule->fix, job, node), rule->owner == OWNER_ADMIN ? "an admin" : "the user",
                           resubmit[rule->resubmit]};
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

static struct advice advice_for_stuck(struct query *q, const struct job_detail *s, struct str id)
{
    static const char *const cures[SCHEDULER_COUNT] = {
        [SCHEDULER_UNKNOWN] = "Bring {node} back, or remove the job by force.",
        [SCHEDULER_SLURM] = "`scontrol update NodeName={node} State=DOWN Reason=stuck` ends or requeues its jobs.",
        [SCHEDULER_LSF] = "`bkill -r {job}` removes the job without waiting for {node}.",
        [SCHEDULER_PBS] = "`qdel -W force {job}`, as an operator, removes the job without waiting for {node}.",
        [SCHEDULER_TORQUE] = "`qdel -p {job}`, as an operator, purges the job without waiting for {node}.",
    };
    return (struct advice){
        query_printf(q, "The job still counts as running, but its node %s is down, so it will never end by itself.",
                     s->stuck_on.p),
        {0},
        fill(&q->arena, cures[s->job.scheduler], id, s->stuck_on),
        "an admin",
        "Resubmitting is likely to help."};
}

void advice_for_scheduler(struct arena *arena, struct advice *advice, enum scheduler scheduler, struct str job)
{
    static const struct {
        const char *slurms, *others[SCHEDULER_COUNT];
    } commands[] = {
        {"sacct ",
         {[SCHEDULER_LSF] = "bhist -l {job}",
          [SCHEDULER_PBS] = "qstat -xf {job}",
          [SCHEDULER_TORQUE] = "tracejob -n 7 {job}"}},
        {"squeue -j ",
         {[SCHEDULER_LSF] = "bjobs -l {job}",
          [SCHEDULER_PBS] = "qstat -f {job}",
          [SCHEDULER_TORQUE] = "qstat -f {job}"}},
    };
    for (size_t i = 0; i < ARRAY_LEN(commands); i++)
        if (commands[i].others[scheduler] && str_starts(advice->confirm, commands[i].slurms))
            advice->confirm = fill(arena, commands[i].others[scheduler], job, STR(""));
}

struct advice advice_of_detail(struct query *q, const struct job_detail *detail)
{
    const struct job *job = &detail->job;
    struct str id = job_id_words(q, job->id, STR(""));
    if (detail->stuck_on.n)
        return advice_for_stuck(q, detail, id);
    if (!job->cause)
        return (struct advice){0};
    struct advice advice =
        advice_of_rule(&q->arena, detail->rule, id, detail->root_node.n ? detail->root_node : job->nodes);
    advice_for_scheduler(&q->arena, &advice, job->scheduler, id);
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
