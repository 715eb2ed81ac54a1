/* evidence.c - a job's lines, what its exit implies, and its nodes' faults; and which of them is the root cause. */
#include <signal.h>
#include <stdio.h>

#include "core/hostlist.h"
#include "diagnose/verdict.h"
#include "patterns/template.h"

static struct evidence *add_line(struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    struct verdict *v = &diagnoser->verdict;
    bool dated = !(line->flags & FACT_UNDATED);
    VEC_EACH (known, v->evidence) {
        /* A line comes twice from a copied output, or from a daemon's file and from syslog. */
        bool same_time = !dated || !known->dated || llabs(known->time - line->time) <= SECOND;
        if (same_time && !known->clue.stream == !line->stream && str_eq(known->signature, line->signature) &&
            str_eq(known->text, line->text) && str_eq(known->node, line->nodes)) {
            known->count = MAX(known->count, line->count);
            return known;
        }
    }
    struct evidence *e = VEC_ADD(v->evidence);
    *e = (struct evidence){.time = dated ? line->time : v->job.time,
                           .node = line->nodes,
                           .signature = line->signature,
                           .text = line->text,
                           .source = line->source,
                           .count = MAX(line->count, 1),
                           .dated = dated,
                           .clue = {rule, line->stream, line->offset, false},
                           .proves_step = rule && rule->flags & RULE_STEP};
    return e;
}

static void gather_lines(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    const struct fact *reason = NULL;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind != FACT_LINE)
            continue;
        const struct rule *rule = ruleset_find(diagnoser->rules, fact->signature);
        bool went_wrong = job_state_ended(v->job.state) && v->job.state != JOB_COMPLETED;
        if (rule && rule->flags & RULE_PENDING) { /* Only the latest reason holds. LSF gives one for each kind of host
                                                     at once; the mildest is why the job waits. */
            if (!reason || fact->time > reason->time ||
                rule->rank < ruleset_find(diagnoser->rules, reason->signature)->rank)
                reason = fact;
        } else if (rule ? !(rule->flags & RULE_GENERAL) || went_wrong || v->job.state == JOB_UNKNOWN
                        : !fact->stream || went_wrong) {
            if (rule || !ruleset_mutes(diagnoser->rules, fact->signature))
                add_line(diagnoser, fact, rule);
        }
    }
    if (reason && v->job.state == JOB_PENDING)
        add_line(diagnoser, reason, ruleset_find(diagnoser->rules, reason->signature));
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
    switch (signal ? signal : code > 128 && code < 160 ? code - 128 : 0) {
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
    case NO_OUTPUT_FILE:
        return "job.output-unopened";
    case SLURM_OOM:
        return "job.out-of-memory";
    case SIGKILL:
    case SIGTERM:
        return step ? NULL : "job.killed";
    default:
        if (state != JOB_FAILED)
            return NULL;
        return code == 126 || code == 127 ? "job.command-not-found" : step ? "job.step-failed" : "job.failed";
    }
}

static void infer(struct diagnoser *diagnoser, const char *subject, const struct fact *ending, bool step)
{
    const char *id =
        signature_of_exit(ending->state, ending->exit_code, ending->signal, step && ending->kind == FACT_STEP);
    if (!id)
        return;
    VEC_EACH (known, diagnoser->verdict.evidence)
        if (known->inferred && str_is(known->signature, id)) {
            known->proves_step |= step;
            return;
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
    if (job_state_ended(job->state) && job->state != JOB_COMPLETED)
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

struct fault_search {
    struct diagnoser *diagnoser;
    int64_t since, until;
    size_t found;
};

static void add_fault(void *context, const struct fact *line)
{
    enum { FAULTS_KEPT = 16 };
    struct fault_search *search = context;
    struct diagnoser *diagnoser = search->diagnoser;
    const struct rule *rule = ruleset_find(diagnoser->rules, line->signature);
    if (!rule || !(rule->flags & RULE_FAULT) || line->flags & FACT_UNDATED || search->found >= FAULTS_KEPT)
        return;
    VEC_EACH (known, diagnoser->verdict.evidence)
        if (known->clue.node_fault && known->clue.rule == rule && str_eq(known->node, line->nodes))
            return;
    *VEC_ADD(diagnoser->verdict.evidence) = (struct evidence){.time = line->time,
                                                              .node = str_copy(&diagnoser->strings, line->nodes),
                                                              .signature = str_of(rule->id),
                                                              .text = str_copy(&diagnoser->strings, line->text),
                                                              .source = str_copy(&diagnoser->strings, line->source),
                                                              .count = 1,
                                                              .clue = {rule, .node_fault = true},
                                                              .dated = true};
    search->found++;
}

static bool search_node(void *context, struct str node)
{
    struct fault_search *search = context;
    search->diagnoser->node_lines(search->diagnoser->context, node, search->since, search->until,
                                  (struct sink){add_fault, search});
    return true;
}

static void gather_faults(struct diagnoser *diagnoser)
{
    const struct job *job = &diagnoser->verdict.job;
    if ((job->state != JOB_FAILED && job->state != JOB_NODE_FAIL) || !job->end)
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

static bool can_be_root(const struct verdict *v, const struct evidence *e, bool last_attempt_only)
{
    enum job_state state = v->job.state;
    enum cause cause = cause_of(e);
    bool stops = e->clue.rule && e->clue.rule->flags & RULE_STOP;
    if (!e->clue.rule && (!job_state_ended(state) || state == JOB_COMPLETED))
        return false;
    /* Slurm logs a cancel that it refuses, or that comes too late, like any other. */
    if (stops && cause == CAUSE_CANCELLED && state != JOB_CANCELLED && state != JOB_UNKNOWN &&
        (all_schedulers[v->job.scheduler]->logs_vain_cancels || state != JOB_FAILED))
        return false;
    /* A user's file cannot overrule how the scheduler says that it ended the job. */
    if (stops && e->clue.stream && state > JOB_FAILED &&
        cause != (state == JOB_TIMEOUT     ? CAUSE_TIME_LIMIT
                  : state == JOB_PREEMPTED ? CAUSE_PREEMPTED
                                           : CAUSE_CANCELLED))
        return false;
    if (e->dated && e->time < v->last_start - SECOND &&
        (cause == CAUSE_BAD_REQUEST || cause == CAUSE_NODE_UNAVAILABLE || cause == CAUSE_WAITING))
        return false; /* it did get to run */
    if (!last_attempt_only)
        return true;
    return e->dated ? e->time >= v->last_start - SECOND : (cause != CAUSE_PREEMPTED && cause != CAUSE_NODE_FAILURE);
}

static long pick_root(struct diagnoser *diagnoser, bool last_attempt_only)
{
    const struct verdict *v = &diagnoser->verdict;
    diagnoser->clues.n = diagnoser->clue_places.n = 0;
    VEC_EACH (e, v->evidence) {
        if (can_be_root(v, e, last_attempt_only)) {
            *VEC_ADD(diagnoser->clues) = e->clue;
            *VEC_ADD(diagnoser->clue_places) = (size_t)(e - v->evidence.at);
        }
    }
    long root = root_of(diagnoser->clues.at, diagnoser->clues.n);
    return root < 0 ? -1 : (long)diagnoser->clue_places.at[root];
}

static long choose_root(struct diagnoser *diagnoser)
{
    const struct verdict *v = &diagnoser->verdict;
    bool suffered = v->job.state == JOB_UNKNOWN || v->job.state > JOB_COMPLETED;
    VEC_EACH (e, v->evidence) {
        if (e->clue.rule && e->clue.rule->flags & RULE_PENDING && !(v->job.flags & JOB_REQUEUED))
            return e->clue.rule->muted ? -1 : e - v->evidence.at;
        suffered |= e->proves_step || (v->job.state == JOB_PENDING && e->clue.rule);
    }
    if (!suffered)
        return -1;
    long root = v->job.flags & JOB_REQUEUED && v->job.state > JOB_COMPLETED ? pick_root(diagnoser, true) : -1;
    return root >= 0 && cause_of(&v->evidence.at[root]) != CAUSE_UNKNOWN ? root : pick_root(diagnoser, false);
}

static void adopt_root(struct verdict *v)
{
    const struct evidence *root = &v->evidence.at[v->root];
    const struct rule *rule = root->clue.rule;
    struct job *job = &v->job;
    job->cause = cause_of(root);
    job->signature = root->signature;
    if (!rule_says_how(rule))
        job->flags |= JOB_VAGUE;
    bool of_node =
        job->cause == CAUSE_NODE_FAILURE || job->cause == CAUSE_PROLOG_EPILOG || job->cause == CAUSE_UNKILLABLE;
    /* The banner of a lost node stands in the log of the job's first node, which is innocent. */
    bool names_it = job->cause != CAUSE_NODE_FAILURE || str_has(root->text, "on failed node") ||
                    str_has(root->text, "failure of node");
    if ((root->clue.node_fault || (of_node && names_it && root->dated)) && hostlist_has(job->nodes, root->node))
        job->culprit = root->node;
    /* PBS has no state for this, only an exit by SIGTERM and a line in a log. */
    if (job->state == JOB_FAILED && all_schedulers[job->scheduler]->lacks_timeout_state &&
        job->cause == CAUSE_TIME_LIMIT && !root->clue.stream && rule->flags & RULE_STOP)
        job->state = JOB_TIMEOUT;
}

void evidence_weigh(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    gather_lines(diagnoser);
    gather_endings(diagnoser);
    gather_faults(diagnoser);
    if (!v->evidence.n)
        return;
    VEC_SORT(v->evidence, by_happening);
    v->root = choose_root(diagnoser);
    if (v->root >= 0)
        adopt_root(v);
    else if (v->job.state > JOB_COMPLETED)
        v->job.cause = CAUSE_UNKNOWN;

    struct buf *others = &diagnoser->others;
    others->n = 0;
    VEC_EACH (e, v->evidence) {
        bool stray = !e->clue.rule && e->clue.stream; /* an output's unknown line matters only as the root */
        if (e->inferred || stray || str_eq(e->signature, v->job.signature) || str_listed(buf_str(others), e->signature))
            continue;
        if (others->n)
            buf_add_char(others, ',');
        buf_add(others, e->signature);
    }
    v->job.others = buf_str(others);
}
