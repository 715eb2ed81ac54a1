#include "query/render/waiting.h"

#include "core/hostlist.h"
#include "query/render/phrases.h"

bool dependency_is_shown(const struct job_detail *detail, const struct dependency *dependency, enum addressee to)
{
    return dependency->found &&
           (to == TO_ADMIN || (detail->job.user.n && str_eq(dependency->job.user, detail->job.user)));
}

const char *job_state_verb(enum job_state state)
{
    static const char *const words[JOB_STATE_COUNT] = {
        [JOB_UNKNOWN] = "is in no known state",
        [JOB_PENDING] = "is still waiting",
        [JOB_RUNNING] = "is running",
        [JOB_COMPLETED] = "completed",
        [JOB_FAILED] = "failed",
        [JOB_TIMEOUT] = "ran out of time",
        [JOB_OUT_OF_MEMORY] = "ran out of memory",
        [JOB_CANCELLED] = "was cancelled",
        [JOB_PREEMPTED] = "was preempted",
        [JOB_NODE_FAIL] = "lost one of its nodes",
    };
    return words[state];
}

struct str dependency_sentence(struct query *q, const struct job_detail *detail, const struct dependency *dependency,
                               enum addressee to)
{
    static const char *const conditions[] = {
        [AFTER_END] = "ended", [AFTER_START] = "started", [AFTER_SUCCESS] = "succeeded", [AFTER_FAILURE] = "failed"};
    const struct job *other = &dependency->job;
    const char *id = job_id_words(q, dependency->id, STR("")).p, *condition = conditions[dependency->condition];
    struct buf text = {0};
    if (detail->job.state != JOB_PENDING)
        buf_printf(&text, "It was to start only after job %s had %s", id, condition);
    else
        buf_printf(&text, "It may start %s job %s has %s", detail->obstacles.any_is_enough ? "once" : "only after", id,
                   condition);
    if (dependency_is_shown(detail, dependency, to)) {
        buf_add(&text, dependency->broken ? STR(", but ") : STR(", and "));
        if (job_id_compare(other->id, dependency->id) == 0)
            buf_add(&text, STR("that job"));
        else
            buf_printf(&text, "its task %s", job_id_words(q, other->id, STR("")).p);
        buf_printf(&text, " %s", job_state_verb(other->state));
        if (other->end)
            buf_printf(&text, " at %s", time_words(other->end, TIME_MINUTES).text);
        if (other->state == JOB_FAILED)
            buf_add(&text, str_of(exit_clause(other->exit_code, other->signal).text));
    } else if (dependency->broken) {
        buf_add(&text, STR(", which can no longer happen"));
    }
    struct str sentence = query_printf(q, "%s.", buf_text(&text));
    buf_release(&text);
    return sentence;
}

static void add_absent_nodes(struct buf *lines, const struct obstacles *obstacles, int64_t now)
{
    enum { SHOWN = 6 };
    for (size_t i = 0; i < MIN(obstacles->nodes.n, (size_t)SHOWN); i++) {
        const struct absent_nodes *absent = &obstacles->nodes.at[i];
        bool one = hostlist_count(absent->nodes) == 1;
        buf_printf(lines, "%s %s been %s", absent->nodes.p, one ? "has" : "have", node_state_names[absent->state]);
        if (absent->since && absent->since < now - 2 * SECOND) /* else that is only when it was seen */
            buf_printf(lines, " since %s", time_words(absent->since, TIME_MINUTES).text);
        if (absent->reason.n)
            buf_printf(lines, ": \"%.*s\"", STR_ARG(absent->reason));
        buf_add(lines, STR(".\n"));
    }
    if (obstacles->nodes.n > SHOWN)
        buf_printf(lines, "More nodes are out of service, for %zu other reasons.\n", obstacles->nodes.n - SHOWN);
    if (obstacles->nodes.n > 1 && !obstacles->nodes_are_named)
        buf_add(lines, STR("The job may need only some of these nodes.\n"));
}

static struct str limit_words(struct query *q, enum limit_unit unit, int64_t amount)
{
    static const char *const nouns[] = {
        [LIMIT_CPUS] = "CPU",
        [LIMIT_GPUS] = "GPU",
        [LIMIT_NODES] = "node",
        [LIMIT_JOBS] = "running job",
        [LIMIT_CPU_MINUTES] = "CPU minute",
        [LIMIT_GPU_MINUTES] = "GPU minute",
        [LIMIT_BILLING_MINUTES] = "billing minute",
    };
    if (unit == LIMIT_TIME)
        return query_printf(q, "%s", duration_words(amount).text);
    if (unit == LIMIT_MEMORY)
        return query_printf(q, "%s of memory", size_words(amount).text);
    return amount_words(q, (size_t)amount, nouns[unit]);
}

int64_t job_asks_for(const struct job_detail *detail, enum limit_unit unit)
{
    int64_t minutes = MIN(detail->time_limit / 60, INT32_MAX);
    switch (unit) {
    case LIMIT_CPUS:
        return detail->job.cpus;
    case LIMIT_GPUS:
        return detail->job.gpus;
    case LIMIT_MEMORY:
        return detail->memory_limit;
    case LIMIT_TIME:
        return detail->time_limit;
    case LIMIT_CPU_MINUTES:
        return MIN(detail->job.cpus, INT32_MAX) * minutes;
    case LIMIT_GPU_MINUTES:
        return MIN(detail->job.gpus, INT32_MAX) * minutes;
    default:
        return 0;
    }
}

static void add_limit(struct buf *lines, struct query *q, const struct job_detail *detail)
{
    static const char *const scopes[] = {[LIMIT_EACH_JOB] = "for each job",
                                         [LIMIT_EACH_USER] = "for each user",
                                         [LIMIT_EACH_ACCOUNT] = "for each account",
                                         [LIMIT_ALL_JOBS] = "for all its jobs together"};
    const struct job_limit *limit = &detail->obstacles.limit;
    if (!limit->unit)
        return;
    int64_t asked = job_asks_for(detail, limit->unit), excess = asked - (limit->allowed - limit->in_use);
    buf_printf(lines, "The %s %.*s allows %s %s", limit->holder, STR_ARG(limit->name),
               limit_words(q, limit->unit, limit->allowed).p, scopes[limit->scope]);
    if (limit->in_use)
        buf_printf(lines, ", with %s taken", limit_words(q, limit->unit, limit->in_use).p);
    if (asked && limit->unit == LIMIT_MEMORY)
        buf_printf(lines, ". The job asks for %s on each node", size_words(asked).text);
    else if (asked && excess > 0)
        buf_printf(lines, ". The job asks for %s, which is %s over", limit_words(q, limit->unit, asked).p,
                   limit_words(q, limit->unit, excess).p);
    buf_add(lines, STR(".\n"));
    if (asked > limit->allowed && limit->scope != LIMIT_EACH_JOB)
        buf_add(lines, STR("That is more than the whole limit, so waiting will not help.\n"));
}

struct str job_waiting_lines(struct query *q, const struct job_detail *detail, enum addressee to)
{
    if (detail->job.state != JOB_PENDING)
        return STR("");
    struct buf lines = {0};
    if (detail->waits_for.n)
        buf_printf(&lines, "The scheduler's reason is \"%s\".\n", detail->waits_for.p);
    if (detail->required_nodes.n)
        buf_printf(&lines, "It asks for %s by name.\n", detail->required_nodes.p);
    add_limit(&lines, q, detail);
    add_absent_nodes(&lines, &detail->obstacles, q->now);
    for (size_t i = 0; i < detail->obstacles.dependency_count; i++)
        buf_printf(&lines, "%s\n", dependency_sentence(q, detail, &detail->obstacles.dependencies[i], to).p);
    if (detail->expected_start > q->now - MINUTE && !obstacles_broken_dependency(&detail->obstacles))
        buf_printf(&lines, "The scheduler expects it to start at %s; that estimate may change.\n",
                   time_words(detail->expected_start, TIME_MINUTES).text);
    return buf_move(&q->arena, &lines);
}
