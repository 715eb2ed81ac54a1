/* adopted_lines.c - what a scheduler logs about a node alone, though it befell one job: the crash under an attempt that
 * vanished, the dead node that never carried out a cancel, a prologue or epilogue that failed, and the drain of a
 * node that a waiting job asks for. */
#include "core/hostlist.h"
#include "diagnose/lifecycle.h"

#define LONGEST_WAIT (7 * DAY)        /* for a dead node to come back */
#define LONGEST_PROLOGUE (5 * MINUTE) /* Torque's default limit */
#define CLOCKS_DIFFER (5 * SECOND)    /* a node's and the server's */
enum { ATTEMPTS_SEARCHED = 8, NODES_SEARCHED = 4096 };

struct attempt {
    int64_t start, until;
    struct str nodes; /* the first ran the script */
};

struct search {
    struct diagnoser *diagnoser;
    int64_t since, until;
    const char *signature; /* NULL: any line that shows the node dead */
    size_t nodes_left;
    struct fact *found; /* a copy of the latest */
};

static bool is_wanted(const struct search *search, const struct fact *line)
{
    if (search->signature)
        return str_is(line->signature, search->signature);
    const struct rule *rule = ruleset_find(search->diagnoser->rules, line->signature);
    return rule && rule->cause == CAUSE_NODE_FAILURE && rule->flags & RULE_FAULT;
}

static void consider_line(void *context, const struct fact *line)
{
    struct search *search = context;
    if (line->flags & FACT_UNDATED || (search->found && line->time <= search->found->time) || !is_wanted(search, line))
        return;
    if (!search->found)
        search->found = arena_alloc(&search->diagnoser->strings, sizeof *line);
    *search->found = fact_copy(&search->diagnoser->strings, line);
}

static bool search_node(void *context, struct str node)
{
    struct search *search = context;
    search->diagnoser->node_lines(search->diagnoser->context, node, search->since, search->until,
                                  (struct sink){consider_line, search});
    return --search->nodes_left > 0;
}

static void add_fact(struct diagnoser *diagnoser, const struct fact *fact)
{
    struct verdict *v = &diagnoser->verdict;
    struct fact *copy = arena_alloc(&diagnoser->strings, sizeof *copy);
    *copy = *fact;
    copy->job = v->job.id;
    size_t place = lifecycle_place_of(v, copy->time), later = v->facts.n - place;
    (void)VEC_ADD(v->facts);
    memmove((void *)(v->facts.at + place + 1), (void *)(v->facts.at + place), later * sizeof *v->facts.at);
    v->facts.at[place] = copy;
}

static bool adopt_line(struct search search, struct str nodes)
{
    hostlist_each(nodes, search_node, &search);
    if (search.found)
        add_fact(search.diagnoser, search.found);
    return search.found;
}

static bool adopt_crash(struct diagnoser *diagnoser, struct attempt attempt)
{
    return adopt_line((struct search){.diagnoser = diagnoser,
                                      .since = MAX(attempt.start, attempt.until - LONGEST_WAIT),
                                      .until = attempt.until,
                                      .nodes_left = NODES_SEARCHED},
                      attempt.nodes);
}

static void adopt_script(struct diagnoser *diagnoser, const char *signature, struct attempt span)
{
    if (signature)
        adopt_line((struct search){.diagnoser = diagnoser,
                                   .since = span.start,
                                   .until = span.until,
                                   .signature = signature,
                                   .nodes_left = 1},
                   span.nodes);
}

/* Whether the scheduler's latest reason says no more than that the job must wait. */
static bool only_waits(const struct diagnoser *diagnoser)
{
    const struct verdict *v = &diagnoser->verdict;
    for (size_t i = v->facts.n; i-- > 0;) {
        const struct rule *rule = ruleset_find(diagnoser->rules, v->facts.at[i]->signature);
        if (rule && rule->flags & RULE_PENDING)
            return rule->cause == CAUSE_WAITING;
    }
    return true;
}

static bool check_required_node(void *context, struct str node)
{
    struct diagnoser *diagnoser = context;
    const struct verdict *v = &diagnoser->verdict;
    struct fact status;
    if (!diagnoser->node_status(diagnoser->context, node, &status) || status.state <= NODE_UP)
        return true;
    struct buf text = {0};
    buf_printf(&text, "it asks for %.*s, which is %s%s%.*s", STR_ARG(node), node_state_names[status.state],
               status.text.n ? ": " : "", STR_ARG(status.text));
    add_fact(diagnoser, &(struct fact){.kind = FACT_LINE,
                                       .time = v->facts.at[v->facts.n - 1]->time + 1, /* the latest reason holds */
                                       .flags = FACT_UNDATED | FACT_STATED,
                                       .nodes = str_copy(&diagnoser->strings, node),
                                       .signature = STR("job.node-out-of-service"),
                                       .text = str_copy(&diagnoser->strings, buf_str(&text)),
                                       .source = STR("scheduler")});
    buf_release(&text);
    return false;
}

/* The attempts that a job's facts show. */
struct attempts {
    struct attempt last;                        /* `until` is when it was first known to be over, or 0 */
    struct attempt vanished[ATTEMPTS_SEARCHED]; /* the latest that no word ended before the next began */
    size_t vanished_count;
};

static void note_start(struct attempts *all, int64_t start, struct str nodes)
{
    struct attempt *last = &all->last;
    if (last->start && start - last->start <= STAMP_JITTER) {
        last->nodes = last->nodes.n ? last->nodes : nodes;
        return;
    }
    if (last->start && !last->until) {
        last->until = start;
        all->vanished[all->vanished_count++ % ATTEMPTS_SEARCHED] = *last;
    }
    *last = (struct attempt){.start = start, .nodes = nodes};
}

static void find_attempts(const struct verdict *v, struct attempts *all)
{
    int64_t last_stop = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind > FACT_RECORD || standing_of(fact) != FROM_SCHEDULER)
            continue;
        bool record = fact->kind == FACT_RECORD;
        if (fact->kind == FACT_START || (record && fact->start && fact->nodes.n))
            note_start(all, record ? fact->start : fact->time, fact->nodes);
        if (fact->kind == FACT_LAUNCH && !all->last.nodes.n) /* Torque's server names no node at a start */
            all->last.nodes = fact->nodes;
        if (fact->kind != FACT_END && fact->kind != FACT_REQUEUE &&
            !(record && (job_state_ended(fact->state) || fact->flags & FACT_REQUEUED)))
            continue;
        /* A stop in the second of the next start may be listed after it. */
        struct attempt *before = &all->vanished[(all->vanished_count - 1) % ATTEMPTS_SEARCHED];
        bool of_earlier = fact->kind == FACT_REQUEUE || fact->flags & FACT_REQUEUED;
        if (of_earlier && all->vanished_count && before->until == fact->time && last_stop != fact->time)
            all->vanished_count--;
        else if (!all->last.until)
            all->last.until = fact->time;
        last_stop = fact->time;
    }
}

void lifecycle_adopt_lines(struct diagnoser *diagnoser, int64_t ignored_cancel)
{
    const struct verdict *v = &diagnoser->verdict;
    const char *prologue = all_schedulers[v->job.scheduler]->unnamed_prologue;
    const char *epilogue = all_schedulers[v->job.scheduler]->unnamed_epilogue;
    if (v->job.state == JOB_PENDING && v->required_nodes.n && diagnoser->node_status && only_waits(diagnoser))
        hostlist_each(v->required_nodes, check_required_node, diagnoser);
    if (!diagnoser->node_lines || (v->attempts < 2 && !ignored_cancel && !epilogue))
        return;
    struct attempts all = {0};
    find_attempts(v, &all);
    for (size_t i = 0; i < MIN(all.vanished_count, (size_t)ATTEMPTS_SEARCHED); i++) {
        struct attempt attempt = all.vanished[i];
        if (adopt_crash(diagnoser, attempt))
            continue;
        attempt.until = MIN(attempt.until, attempt.start + LONGEST_PROLOGUE);
        adopt_script(diagnoser, prologue, attempt);
    }
    struct attempt last = all.last;
    if (ignored_cancel) {
        last.until = ignored_cancel + FAULT_BEFORE; /* a scheduler takes minutes to give up on a node */
        adopt_crash(diagnoser, last);
    } else if (last.until && job_state_ended(v->job.state)) {
        bool never_ran = v->job.state == JOB_FAILED && v->job.exit_code < 0;
        /* A job that never ran says itself that something failed, so its line may be further off. */
        last.start = never_ran ? MAX(last.start, last.until - LONGEST_PROLOGUE) - CLOCKS_DIFFER
                               : MAX(last.start, last.until - STAMP_JITTER);
        last.until += never_ran ? CLOCKS_DIFFER : SECOND;
        adopt_script(diagnoser, never_ran ? prologue : epilogue, last);
    }
}
