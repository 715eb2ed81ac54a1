/* evidence.c - a job's lines, what its exit implies, and its nodes' faults; and which of them is the root cause. */
#include <signal.h>
#include <stdio.h>

#include "core/hostlist.h"
#include "diagnose/ending.h"
#include "diagnose/problem.h"
#include "patterns/particular.h"

/* A line comes twice from a copied output, or from a daemon's file and from syslog. */
static struct evidence *find_twin(struct verdict *v, const struct evidence *e)
{
    enum { SEARCHED = 256 };
    for (size_t i = v->evidence.n; i-- > 0 && v->evidence.n - i <= SEARCHED;) {
        struct evidence *known = &v->evidence.at[i];
        bool same_time = !e->dated || !known->dated || llabs(known->time - e->time) <= SECOND;
        if (same_time && !known->clue.stream == !e->clue.stream && str_eq(known->signature, e->signature) &&
            str_eq(known->text, e->text) && str_eq(known->node, e->node))
            return known;
    }
    return NULL;
}

static void add_line(struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    struct verdict *v = &diagnoser->verdict;
    bool dated = !(line->flags & FACT_UNDATED);
    bool last_words = line->stream && line->subject.n && !line->frame.n;
    enum sequel sequel = sequel_of(diagnoser, line, rule);
    struct evidence e = {
        .time = dated ? line->time : v->job.time,
        .node = line->nodes,
        .signature = line->signature,
        .text = last_words ? line->subject : line->text,
        .source = line->source,
        .frame = line->frame,
        .source_line = line->frame.n ? line->subject : STR(""),
        .count = MAX(line->count, 1),
        .clue = {.rule = rule, .stream = line->stream, .offset = line->offset, .long_before = sequel != SEQUEL_NONE},
        .dated = dated,
        .proves_step = rule && rule->flags & RULE_STEP,
        .last_words = last_words,
        .outlived = sequel == SEQUEL_OUTLIVED && !(rule && rule->flags & RULE_STEP)};
    struct evidence *twin = find_twin(v, &e);
    if (!twin) {
        *VEC_ADD(v->evidence) = e;
        return;
    }
    twin->count = MAX(twin->count, e.count);
    twin->outlived &= e.outlived;
}

/* Lists the facts that the others are compared with. */
static void index_outputs(struct diagnoser *diagnoser)
{
    enum { KEPT = 64 };
    const struct verdict *v = &diagnoser->verdict;
    diagnoser->readings.n = diagnoser->tracebacks.n = 0;
    for (size_t i = v->job.flags & JOB_OUTPUT_READ ? v->facts.n : 0; i-- > 0;) {
        const struct fact *fact = v->facts.at[i];
        if (fact->kind == FACT_OUTPUT && fact->stream && diagnoser->readings.n < KEPT)
            *VEC_ADD(diagnoser->readings) = fact;
        else if (fact->flags & FACT_TRACEBACK && diagnoser->tracebacks.n < KEPT)
            *VEC_ADD(diagnoser->tracebacks) = fact;
    }
}

/* A broad pattern or an unknown line in an output means something only if the job went wrong. */
static bool is_evidence(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule,
                        bool failed)
{
    if (rule)
        return !(rule->flags & RULE_GENERAL) || failed || diagnoser->verdict.job.state == JOB_UNKNOWN;
    return (!line->stream || failed) && !ruleset_mutes(diagnoser->rules, line->signature);
}

static void gather_lines(struct diagnoser *diagnoser, bool failed)
{
    struct verdict *v = &diagnoser->verdict;
    const struct fact *reason = NULL;
    const struct rule *reasons_rule = NULL;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind != FACT_LINE)
            continue;
        const struct rule *rule = ruleset_find(diagnoser->rules, fact->signature);
        if (!rule || !(rule->flags & RULE_PENDING)) {
            if (is_evidence(diagnoser, fact, rule, failed))
                add_line(diagnoser, fact, rule);
        } else if (!reason || fact->time > reason->time || rule->rank < reasons_rule->rank) {
            /* Only the latest reason holds. LSF gives one for each kind of host at once; the mildest is the one. */
            reason = fact;
            reasons_rule = rule;
        }
    }
    if (reason && v->job.state == JOB_PENDING)
        add_line(diagnoser, reason, reasons_rule);
}

const char *signature_of_exit(enum job_state state, int64_t code, int64_t signal, bool step)
{
    static const char *const of_state[JOB_STATE_COUNT] = {[JOB_TIMEOUT] = "job.timeout",
                                                          [JOB_OUT_OF_MEMORY] = "job.out-of-memory",
                                                          [JOB_CANCELLED] = "job.cancelled",
                                                          [JOB_PREEMPTED] = "job.preempted",
                                                          [JOB_NODE_FAIL] = "job.node-fail"};
    if (of_state[state] && !(step && state == JOB_CANCELLED))
        return of_state[state];
    const char *own = signature_of_own_code(SCHEDULER_UNKNOWN, signal);
    if (own)
        return own;
    if (!signal && code > 128 && code < 160)
        signal = code - 128;
    switch (signal) {
    case SIGSEGV:
    case SIGABRT:
    case SIGBUS:
    case SIGFPE:
    case SIGILL:
        return "job.crashed";
    case SIGXCPU:
        return "job.cpu-limit";
    case SIGXFSZ:
        return "job.file-size-limit";
    case SIGKILL:
    case SIGTERM:
        return step ? NULL : "job.killed";
    default:
        if (state != JOB_FAILED)
            return NULL;
        if (code == 126 || code == 127)
            return "job.command-not-found";
        return step ? "job.step-failed" : "job.failed";
    }
}

static void infer(struct diagnoser *diagnoser, const char *subject, const struct fact *ending, bool step)
{
    bool anothers_code = signature_of_own_code(SCHEDULER_UNKNOWN, ending->signal) &&
                         !signature_of_own_code(diagnoser->verdict.job.scheduler, ending->signal);
    const char *id = signature_of_exit(ending->state, ending->exit_code, anothers_code ? 0 : ending->signal,
                                       step && ending->kind == FACT_STEP);
    if (!id)
        return;
    for (size_t i = diagnoser->first_inferred; i < diagnoser->verdict.evidence.n; i++) {
        struct evidence *known = &diagnoser->verdict.evidence.at[i];
        if (str_is(known->signature, id)) {
            known->proves_step |= step;
            return;
        }
    }
    char text[120];
    snprintf(text, sizeof text, "%s%.*s ended as %s%s", subject,
             STR_ARG(str_head(ending->kind == FACT_STEP ? ending->name : STR(""), 24)), job_state_names[ending->state],
             exit_clause((int)ending->exit_code, (int)ending->signal).text);
    bool dated = !(ending->flags & FACT_UNDATED);
    *VEC_ADD(diagnoser->verdict.evidence) =
        (struct evidence){.time = dated ? ending->time : diagnoser->verdict.job.time,
                          .signature = str_of(id),
                          .text = str_copy(&diagnoser->strings, str_of(text)),
                          .source = STR("scheduler"),
                          .count = 1,
                          .clue = {.rule = ruleset_find(diagnoser->rules, str_of(id))},
                          .dated = dated,
                          .inferred = true,
                          .proves_step = step};
}

static void gather_endings(struct diagnoser *diagnoser)
{
    const struct verdict *v = &diagnoser->verdict;
    const struct job *job = &v->job;
    diagnoser->first_inferred = v->evidence.n;
    if (job->state > JOB_COMPLETED && !v->ended_by_output)
        infer(
            diagnoser, "the job",
            &(struct fact){.time = job->time, .state = job->state, .exit_code = job->exit_code, .signal = job->signal},
            false);
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        bool lost = fact->state == JOB_NODE_FAIL || fact->state == JOB_PREEMPTED;
        /* The batch step's exit is the job's own, unless memory killed it. */
        if (fact->kind == FACT_STEP && (!str_is(fact->name, "batch") || fact->state == JOB_OUT_OF_MEMORY))
            infer(diagnoser, "step ", fact, true);
        else if ((fact->kind == FACT_END || fact->kind == FACT_RECORD) && lost && !fact->owner)
            infer(diagnoser, "an attempt", fact, true);
    }
}

enum { FAULTS_KEPT = 16 };

struct fault_search {
    struct diagnoser *diagnoser;
    int64_t since, until;
    size_t found;
};

static void add_fault(void *context, const struct fact *line)
{
    struct fault_search *search = context;
    struct diagnoser *diagnoser = search->diagnoser;
    const struct rule *rule = ruleset_find(diagnoser->rules, line->signature);
    /* A kernel may know the job by another id than its number, which no reader can tie to it. */
    struct str unique_id = diagnoser->verdict.unique_id;
    bool own = unique_id.n && line->text.n && memmem(line->text.p, line->text.n, unique_id.p, unique_id.n);
    if (!rule || !(own || rule->flags & RULE_FAULT) || line->flags & FACT_UNDATED || search->found >= FAULTS_KEPT)
        return;
    VEC_EACH (known, diagnoser->verdict.evidence)
        if (known->clue.node_fault == !own && known->clue.rule == rule && str_eq(known->node, line->nodes))
            return;
    *VEC_ADD(diagnoser->verdict.evidence) = (struct evidence){.time = line->time,
                                                              .node = str_copy(&diagnoser->strings, line->nodes),
                                                              .signature = str_of(rule->id),
                                                              .text = str_copy(&diagnoser->strings, line->text),
                                                              .source = str_copy(&diagnoser->strings, line->source),
                                                              .count = 1,
                                                              .clue = {rule, .node_fault = !own},
                                                              .dated = true};
    search->found++;
}

static bool search_node(void *context, struct str node)
{
    struct fault_search *search = context;
    search->diagnoser->node_lines(search->diagnoser->context, node, search->since, search->until,
                                  (struct sink){add_fault, search});
    return search->found < FAULTS_KEPT;
}

static void gather_faults(struct diagnoser *diagnoser)
{
    const struct job *job = &diagnoser->verdict.job;
    if (!diagnoser->node_lines || (job->state != JOB_FAILED && job->state != JOB_NODE_FAIL) || !job->end)
        return;
    /* A job dies soon after the fault, but a scheduler takes minutes to give up on a node. */
    int64_t before = job->state == JOB_NODE_FAIL ? FAULT_BEFORE : FAULT_BEFORE / 3;
    struct fault_search search = {diagnoser, MAX(job->end - before, job->start),
                                  job->end + (job->state == JOB_NODE_FAIL ? FAULT_AFTER : FAULT_AFTER / 4), 0};
    hostlist_each(job->nodes, search_node, &search);
}

static int by_happening(const void *left, const void *right)
{
    const struct evidence *a = left, *b = right;
    const int64_t x[] = {a->time / SECOND, a->inferred, a->clue.stream != 0, a->clue.stream ? a->clue.stream : a->time,
                         a->clue.offset};
    const int64_t y[] = {b->time / SECOND, b->inferred, b->clue.stream != 0, b->clue.stream ? b->clue.stream : b->time,
                         b->clue.offset};
    for (size_t i = 0; i < ARRAY_LEN(x); i++)
        if (x[i] != y[i])
            return COMPARE(x[i], y[i]);
    int order = str_compare(a->signature, b->signature);
    order = order ? order : str_compare(a->node, b->node);
    return order ? order : str_compare(a->text, b->text);
}

static enum cause cause_of(const struct evidence *e)
{
    return e->clue.rule ? e->clue.rule->cause : CAUSE_UNKNOWN;
}

static enum cause cause_of_stop(enum job_state state)
{
    if (state == JOB_TIMEOUT)
        return CAUSE_TIME_LIMIT;
    return state == JOB_PREEMPTED ? CAUSE_PREEMPTED : CAUSE_CANCELLED;
}

/* Among which lines the root is sought. */
struct scope {
    bool failed;
    bool last_attempt_only;
};

static bool can_be_root(const struct verdict *v, const struct evidence *e, struct scope scope)
{
    enum job_state state = v->job.state;
    enum cause cause = cause_of(e);
    bool stops = e->clue.rule && e->clue.rule->flags & RULE_STOP;
    if (e->outlived || (!e->clue.rule && !scope.failed))
        return false;
    /* Slurm logs a cancel that it refuses, or that comes too late, like any other. */
    if (stops && cause == CAUSE_CANCELLED && state != JOB_CANCELLED && state != JOB_UNKNOWN &&
        (all_schedulers[v->job.scheduler]->logs_vain_cancels || state != JOB_FAILED))
        return false;
    /* A user's file cannot overrule how the scheduler says that it ended the job. */
    if (stops && e->clue.stream && state > JOB_FAILED && cause != cause_of_stop(state))
        return false;
    if (e->dated && e->time < v->last_start - SECOND &&
        (cause == CAUSE_BAD_REQUEST || cause == CAUSE_NODE_UNAVAILABLE || cause == CAUSE_WAITING))
        return false; /* it did get to run */
    if (!scope.last_attempt_only)
        return true;
    return e->dated ? e->time >= v->last_start - SECOND : (cause != CAUSE_PREEMPTED && cause != CAUSE_NODE_FAILURE);
}

/* Of a daemon's lines with one rule the first would win, so the others need not be compared. */
static bool repeats_clue(const struct diagnoser *diagnoser, const struct clue *clue)
{
    VEC_EACH (known, diagnoser->clues)
        if (!clue->stream && !known->stream && known->rule == clue->rule && known->node_fault == clue->node_fault)
            return true;
    return false;
}

static long pick_root(struct diagnoser *diagnoser, struct scope scope)
{
    enum { OUTPUT_CLUES = 200 }; /* more than a few files can have: these are many runs under one id */
    const struct verdict *v = &diagnoser->verdict;
    size_t of_outputs = 0;
    VEC_EACH (e, v->evidence)
        of_outputs += e->clue.stream != 0;
    diagnoser->clues.n = diagnoser->clue_places.n = 0;
    VEC_EACH (e, v->evidence) {
        bool surplus = e->clue.stream && of_outputs-- > OUTPUT_CLUES;
        if (!surplus && can_be_root(v, e, scope) && !repeats_clue(diagnoser, &e->clue)) {
            *VEC_ADD(diagnoser->clues) = e->clue;
            *VEC_ADD(diagnoser->clue_places) = (size_t)(e - v->evidence.at);
        }
    }
    long root = root_of(diagnoser->clues.at, diagnoser->clues.n);
    return root < 0 ? -1 : (long)diagnoser->clue_places.at[root];
}

static long choose_root(struct diagnoser *diagnoser, bool failed)
{
    const struct verdict *v = &diagnoser->verdict;
    enum job_state state = v->job.state;
    bool suffered = failed;
    VEC_EACH (e, v->evidence) {
        if (e->clue.rule && e->clue.rule->flags & RULE_PENDING && !(v->job.flags & JOB_REQUEUED))
            return e->clue.rule->muted ? -1 : e - v->evidence.at;
        suffered |= e->proves_step || (state == JOB_PENDING && e->clue.rule) ||
                    (state == JOB_UNKNOWN && e->clue.rule && e->clue.rule->role != ROLE_WARNING && !e->clue.stream);
    }
    if (!suffered)
        return -1;
    if (v->job.flags & JOB_REQUEUED && state > JOB_COMPLETED) {
        long root = pick_root(diagnoser, (struct scope){.failed = true, .last_attempt_only = true});
        if (root >= 0 && cause_of(&v->evidence.at[root]) != CAUSE_UNKNOWN)
            return root;
    }
    return pick_root(diagnoser, (struct scope){.failed = failed});
}

/* Whether the root's node is the one at fault. When a node is lost, the innocent ones log it; the scheduler names it.
 */
static bool blames_its_node(const struct evidence *root)
{
    enum cause cause = cause_of(root);
    if (root->clue.node_fault)
        return true;
    const struct source_info *source = cause == CAUSE_NODE_FAILURE ? source_find(root->source) : NULL;
    if (source)
        return root->dated && source->role == LOG_OF_SCHEDULER;
    return root->dated && (cause == CAUSE_PROLOG_EPILOG || cause == CAUSE_UNKILLABLE);
}

/* Some programs say that something is missing in one line, and what it is in the next. */
static const struct evidence *line_with_subject(const struct verdict *v, const struct evidence *root)
{
    enum { NEARBY = 400 }; /* bytes */
    if (cause_of(root) != CAUSE_ENVIRONMENT || !root->clue.stream || root->frame.n)
        return root;
    for (const struct evidence *e = root; e < v->evidence.at + v->evidence.n; e++)
        if (e->clue.stream == root->clue.stream && e->clue.offset - root->clue.offset <= NEARBY &&
            cause_of(e) == CAUSE_ENVIRONMENT && particular_of(e->text).kind)
            return e;
    return root;
}

static void adopt_root(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    const struct evidence *root = &v->evidence.at[v->root];
    const struct rule *rule = root->clue.rule;
    struct job *job = &v->job;
    job->cause = cause_of(root);
    job->signature = root->signature;
    diagnoser->subject.n = 0;
    problem_subject(&diagnoser->subject, line_with_subject(v, root), job->user);
    job->subject = buf_str(&diagnoser->subject);
    if (!rule_says_how(rule))
        job->flags |= JOB_VAGUE;
    if (blames_its_node(root) && hostlist_has(job->nodes, root->node))
        job->culprit = root->node;
    /* Such a scheduler has only an exit by a signal, and a line in a log. */
    if (job->state != JOB_FAILED || !all_schedulers[job->scheduler]->lacks_timeout_state || !rule || root->clue.stream)
        return;
    if (job->cause == CAUSE_TIME_LIMIT && rule->flags & RULE_STOP)
        job->state = JOB_TIMEOUT;
    else if (job->cause == CAUSE_OUT_OF_MEMORY && rule->tier == TIER_LIMIT && !root->clue.node_fault)
        job->state = JOB_OUT_OF_MEMORY;
}

static void list_others(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct buf *others = &diagnoser->others;
    others->n = 0;
    VEC_EACH (e, v->evidence) {
        bool unknown = !e->clue.rule && e->clue.stream; /* an output's unknown line matters only as the root */
        if (e->inferred || unknown || str_eq(e->signature, v->job.signature) ||
            str_listed(buf_str(others), e->signature))
            continue;
        if (others->n)
            buf_add_char(others, ',');
        buf_add(others, e->signature);
    }
    v->job.others = buf_str(others);
}

void evidence_weigh(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    index_outputs(diagnoser);
    if (diagnoser->readings.n)
        ending_adopt(v);
    bool shows_failure = ending_shows_failure(diagnoser);
    bool failed = shows_failure || v->job.state > JOB_COMPLETED;
    gather_lines(diagnoser, failed);
    gather_endings(diagnoser);
    gather_faults(diagnoser);
    if (!v->evidence.n && !failed)
        return;
    VEC_SORT(v->evidence, by_happening);
    v->root = choose_root(diagnoser, failed);
    if (v->root >= 0)
        adopt_root(diagnoser);
    else if (v->job.state > JOB_COMPLETED)
        v->job.cause = CAUSE_UNKNOWN;
    if (!v->job.cause && (v->job.state == JOB_UNKNOWN || v->job.state == JOB_COMPLETED))
        VEC_EACH (e, v->evidence)
            e->outlived = e->clue.stream && e->clue.rule && e->clue.rule->role != ROLE_WARNING;
    ending_conclude(v, shows_failure);
    list_others(diagnoser);
}
