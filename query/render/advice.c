#include "query/render/advice.h"

#include <signal.h>

#include "diagnose/problem.h"
#include "query/render/fault.h"

#include "query/render/phrases.h"

static const char *const resubmit_words[RESUBMIT_COUNT] = {
    [RESUBMIT_AFTER_FIX] = "Resubmitting helps only after the fix.",
    [RESUBMIT_HELPS] = "Resubmitting is likely to help.",
    [RESUBMIT_NEEDLESS] = "There is no need to resubmit.",
};

static const char *resubmit_for_user(const struct rule *rule)
{
    if (rule->resubmit == RESUBMIT_NEEDLESS)
        return resubmit_words[RESUBMIT_NEEDLESS];
    if (rule->flags & RULE_PENDING || rule->cause == CAUSE_CANCELLED)
        return NULL;
    if (rule->resubmit == RESUBMIT_HELPS)
        return "A second run is likely to work.";
    return rule->owner == OWNER_ADMIN ? "Until we have mended this, it may fail in the same way again."
                                      : "Unchanged, it will most likely fail in the same way again.";
}

struct str sentences_join(struct arena *arena, struct str first, struct str second)
{
    struct buf text = {0};
    buf_printf(&text, "%.*s%s%.*s", STR_ARG(first), first.n && second.n ? " " : "", STR_ARG(second));
    return buf_move(arena, &text);
}

/* ---- By the rule alone ---- */

static struct advice advice_without_rule(struct arena *arena, const struct particulars *known)
{
    return (struct advice){
        .meaning = fill_sentences(arena,
                                  "{if admin}No rule knows this error, so its text is the best lead."
                                  "{else}We have no ready answer for this error, so its text is the best lead.{end}",
                                  known),
        .fix = fill_sentences(arena,
                              "{if admin}Read the lines around it. If it recurs, `logq rules suggest` drafts a rule "
                              "for it.{else}Read the lines before it in {output}, and look the message up in the "
                              "program's manual. If that does not explain it, send us the job script.{end}",
                              known),
    };
}

/* A user has no index, and no shell on a node on which no job of theirs runs. */
static bool user_can_run(struct str command)
{
    return !str_has(command, "ssh ") && !str_starts(command, "logq ") && !str_has(command, "sudo ");
}

static struct advice advice_of_own_rule(struct arena *arena, const struct particulars *known)
{
    const struct rule *rule = known->rule;
    if (!rule)
        return advice_without_rule(arena, known);
    struct advice advice = {
        .meaning = fill_sentences(arena, rule->meaning, known),
        .confirm = fill_command(arena, rule->confirm, known),
        .fix = fill_sentences(arena, rule->fix, known),
        .who = rule->owner == OWNER_ADMIN ? "an admin" : "the user",
        .resubmit = resubmit_words[rule->resubmit],
    };
    if (known->reader == TO_ADMIN)
        return advice;
    advice.resubmit = resubmit_for_user(rule);
    if (rule->owner == OWNER_ADMIN)
        advice.fix = fill_users_part(arena, rule->fix, known);
    if (rule->owner == OWNER_ADMIN || !user_can_run(advice.confirm))
        advice.confirm = STR("");
    return advice;
}

/* ---- By whose fault it is ---- */

static struct str reason_sentence(struct arena *arena, const char *opening, const struct job_fault *fault)
{
    struct buf text = {0};
    buf_add(&text, str_of(opening));
    fault_reason(&text, fault);
    buf_add_char(&text, '.');
    return buf_move(arena, &text);
}

static void turn_to_bad_node(struct arena *arena, struct particulars known, const struct job_fault *fault,
                             struct advice *advice)
{
    known.node = fault->spell->node;
    known.reason = STR("suspect");
    advice->is_way_round = true;
    const char *step = "{if admin}Take {node} out of service if it still takes jobs{if drain}: `{drain}`{end}. "
                       "`logq --node {node}` shows its record."
                       "{else}Please submit the job again as it is. Until we have mended {node}, `{exclude}` keeps it "
                       "off that node.{end}";
    if (known.bad_node_is_out)
        step = "{if admin}{node} is out of service. `logq --node {node}` shows its record."
               "{else}We have taken {node} out of service, so please submit the job again as it is.{end}";
    advice->fix = sentences_join(arena, fill_sentences(arena, step, &known), advice->fix);
    advice->resubmit = known.reader == TO_ADMIN ? "Resubmitting helps if the job runs on another node." : NULL;
}

static struct str step_in_incident(struct arena *arena, enum addressee to, const struct job_fault *fault)
{
    const struct trouble *incident = fault->incident;
    struct buf step = {0};
    if (incident->kind == TROUBLE_MASS_CANCEL) {
        buf_add(&step, to == TO_ADMIN ? STR("Tell the users why their jobs were cancelled.")
                                      : STR("Please submit the job again as it is."));
    } else if (to == TO_ADMIN) {
        buf_printf(&step, "Find what changed at %s.", time_words(incident->start, TIME_MINUTES).text);
        if (fault->signature.n)
            buf_printf(&step, " `logq --problem %s` shows who else meets it.",
                       problem_id_of(fault->signature, fault->subject).text);
    } else if (incident->ongoing) {
        buf_add(&step, STR("Your job needs no change. It will most likely fail again until we have mended this, so "
                           "please wait a while before you submit it again."));
    } else {
        buf_printf(&step, "We have seen no such failure since %s, so please submit the job again as it is.",
                   time_words(incident->end, TIME_MINUTES).text);
    }
    return buf_move(arena, &step);
}

static void turn_to_incident(struct arena *arena, enum addressee to, const struct job_fault *fault,
                             struct advice *advice)
{
    bool goes_on = fault->incident->ongoing && fault->incident->kind != TROUBLE_MASS_CANCEL;
    advice->fix = sentences_join(arena, step_in_incident(arena, to, fault), advice->fix);
    if (to == TO_USER)
        advice->resubmit = NULL;
    else
        advice->resubmit = goes_on ? "Resubmitting helps only after the site's fix." : resubmit_words[RESUBMIT_HELPS];
}

static void turn_to_victim(struct arena *arena, const struct particulars *known, const struct job_fault *fault,
                           struct advice *advice)
{
    bool to_user = known->reader == TO_USER;
    bool blames_user = !known->rule || known->rule->owner == OWNER_USER;
    /* What such a rule says would send a victim to change a sound job. */
    if (blames_user || to_user)
        advice->fix = STR("");
    if (blames_user && to_user)
        advice->meaning = advice->confirm = STR("");
    if (to_user)
        advice->blame = reason_sentence(arena, "This was not your fault: ", fault);
    if (fault->spell)
        turn_to_bad_node(arena, *known, fault, advice);
    else
        turn_to_incident(arena, known->reader, fault, advice);
}

static void tell_user_of_sites_part(const struct rule *rule, struct advice *advice)
{
    if (!(rule->flags & RULE_PENDING) && rule->cause != CAUSE_BENIGN)
        advice->blame = STR("This is for us to fix, not you.");
}

/* Whatever the rule says, other users' jobs do not meet it. */
static void turn_to_broken_work(struct arena *arena, const struct particulars *known, const struct job_fault *fault,
                                struct advice *advice)
{
    bool rule_agrees = known->rule && known->rule->owner == OWNER_USER && fault->cause != CAUSE_UNKNOWN;
    if (rule_agrees)
        return;
    if (known->reader == TO_USER) {
        struct str reason = reason_sentence(arena, "The cause seems to lie in the job: ", fault);
        advice->fix = sentences_join(arena, reason, advice->fix);
    } else if (known->rule && known->rule->owner == OWNER_ADMIN) {
        advice->fix =
            STR("Other users' jobs do not meet this, so look for the cause in what this job runs and asks for.");
    }
    advice->resubmit = known->reader == TO_ADMIN ? resubmit_words[RESUBMIT_AFTER_FIX] : NULL;
}

static void turn_to_slow_node(struct arena *arena, struct particulars known, const struct job_fault *fault,
                              struct advice *advice)
{
    known.node = fault->slow->node;
    const char *step = "{if admin}First check whether {node} is hung or slow: `logq --node {node}`."
                       "{else}The same work ended in time on other nodes, so {node} may be slow. First try again with "
                       "`{exclude}`.{end}";
    advice->fix = sentences_join(arena, fill_sentences(arena, step, &known), advice->fix);
}

struct advice advice_by_fault(struct arena *arena, const struct particulars *known, const struct job_fault *fault)
{
    const struct rule *rule = known->rule;
    struct advice advice = advice_of_own_rule(arena, known);
    if (fault->spell || fault->incident)
        turn_to_victim(arena, known, fault, &advice);
    else if (fault->fault == FAULT_SITE && rule && known->reader == TO_USER)
        tell_user_of_sites_part(rule, &advice);
    else if (fault->basis == BASIS_BROKEN_WORK)
        turn_to_broken_work(arena, known, fault, &advice);
    else if (fault->basis == BASIS_SLOW_NODE)
        turn_to_slow_node(arena, *known, fault, &advice);

    static const char *const actors[FAULT_COUNT] = {[FAULT_SITE] = "an admin", [FAULT_USER] = "the user"};
    advice.who = actors[fault->fault];
    if (fault->fault == FAULT_UNKNOWN && fault->basis != BASIS_OTHERS_CANCEL)
        advice.resubmit = known->reader == TO_ADMIN ? "Resubmitting shows whether it recurs." : NULL;
    return advice;
}

struct advice advice_make(struct arena *arena, const struct particulars *known)
{
    struct advice advice = advice_of_own_rule(arena, known);
    if (known->rule && known->rule->owner == OWNER_ADMIN && known->reader == TO_USER)
        tell_user_of_sites_part(known->rule, &advice);
    return advice;
}

/* ---- Words ---- */

static const char *signal_meaning(int number)
{
    static const struct {
        int number;
        const char *words;
    } signals[] = {
        {SIGHUP, "(SIGHUP): its terminal or session closed"},
        {SIGINT, "(SIGINT): an interrupt, with which some schedulers begin a kill"},
        {SIGILL, "(SIGILL): an instruction that this CPU lacks"},
        {SIGABRT, "(SIGABRT): the program gave up, as on a failed assertion"},
        {SIGBUS, "(SIGBUS): a mapped file changed, or memory is faulty"},
        {SIGFPE, "(SIGFPE): an arithmetic error"},
        {SIGKILL, "(SIGKILL): killed from outside, often for memory"},
        {SIGUSR1, "(SIGUSR1): often a warning of the time limit"},
        {SIGSEGV, "(SIGSEGV): an invalid memory access"},
        {SIGUSR2, "(SIGUSR2): some schedulers send it at the time limit"},
        {SIGPIPE, "(SIGPIPE): the reader of its output had gone"},
        {SIGTERM, "(SIGTERM): asked to end, as by a cancel or a time limit"},
        {SIGXCPU, "(SIGXCPU): the CPU time limit"},
        {SIGXFSZ, "(SIGXFSZ): the file size limit"},
    };
    for (size_t i = 0; i < ARRAY_LEN(signals); i++)
        if (signals[i].number == number)
            return signals[i].words;
    return NULL;
}

struct str exit_words(struct arena *arena, int exit_code, int signal)
{
    struct buf text = {0};
    int implied = exit_code > 256 ? exit_code - 256 : exit_code - 128; /* a shell adds 128, and some schedulers 256 */
    if (signal && signal_meaning(signal))
        buf_printf(&text, "signal %d %s", signal, signal_meaning(signal));
    else if (signal)
        buf_printf(&text, "%s %d", signal_noun(signal), signal);
    else if (signal_meaning(implied))
        buf_printf(&text, "exit code %d is signal %d %s", exit_code, implied, signal_meaning(implied));
    else if (exit_code == 127)
        buf_add(&text, STR("exit code 127: a command was not found"));
    else if (exit_code == 126)
        buf_add(&text, STR("exit code 126: a command could not be run"));
    else
        buf_printf(&text, "exit code %d", exit_code);
    return buf_move(arena, &text);
}

static bool is_told(const struct known_issue *issue, enum addressee to)
{
    return to == TO_ADMIN ? issue->name.n > 0 : known_issue_is_public(issue);
}

struct str known_issue_words(struct arena *arena, const struct known_issue *issue, enum addressee to, int64_t now)
{
    if (!is_told(issue, to))
        return STR("");
    struct buf text = {0};
    buf_add(&text, to == TO_ADMIN ? issue->note : issue->ticket);
    if (issue->jobs) {
        struct words since = time_words(issue->since, TIME_MINUTES);
        bool today = time_midnight(issue->since) == time_midnight(now);
        buf_printf(&text, "%s%s job%s since %s", text.n ? ", " : "", count_words(issue->jobs).text, plural(issue->jobs),
                   since.text + (today ? TIME_DATE + 1 : 0));
    }
    if (!text.n)
        buf_printf(&text, "until %s", time_words(issue->until, TIME_MINUTES).text);
    return buf_move(arena, &text);
}

void known_issue_print(struct out *out, struct query *q, const struct known_issue *issue, enum addressee to)
{
    if (!is_told(issue, to))
        return;
    out_wrap(out, GREEN, "Known:", LABEL_WIDTH, "%s", known_issue_words(&q->arena, issue, to, q->now).p);
    if (issue->answer.n)
        out_wrap(out, GREEN, "Answer", LABEL_WIDTH, "%.*s", STR_ARG(issue->answer));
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
    const char *resubmit = advice->resubmit ? advice->resubmit : "";
    if (advice->who)
        out_wrap(out, BOLD, "Who", LABEL_WIDTH, "For %s to act on. %s", advice->who, resubmit);
    else if (*resubmit)
        out_wrap(out, BOLD, "Next", LABEL_WIDTH, "%s", resubmit);
}

void advice_data(struct data *d, const char *key, const struct advice *advice)
{
    if (!advice->meaning.n && !advice->fix.n) {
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

void known_issue_data(struct data *d, const char *key, const struct known_issue *issue, enum addressee to)
{
    if (!is_told(issue, to)) {
        data_text(d, key, NULL);
        return;
    }
    data_open(d, key, '{');
    data_str(d, "name", issue->name);
    data_str(d, "note", to == TO_ADMIN ? issue->note : issue->ticket);
    data_str(d, "answer", issue->answer);
    data_time(d, "until", issue->until);
    data_int(d, "jobs", (int64_t)issue->jobs);
    data_time(d, "since", issue->since);
    data_close(d, '}');
}
