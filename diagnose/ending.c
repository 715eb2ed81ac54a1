#include "diagnose/ending.h"

#include "diagnose/lifecycle.h"
#include "diagnose/work.h"
#include "patterns/regex.h"

#define WRITTEN_LATER (10 * MINUTE) /* than the file with the error: more than a copy or an epilogue takes */
enum {
    FAR = 64 * 1024,    /* bytes from the end */
    OWN_HELP = 800,     /* bytes that a tool prints with its error */
    LAST_WORDS = 256,   /* bytes that a script prints around its work */
    FULL_OUTPUT = 2048, /* bytes: more than a prologue and an epilogue print */
};

static bool is_far(const struct fact *line)
{
    return line->size - line->offset > FAR;
}

/* Whether the line shows that a process died, and is no mere complaint. */
static bool is_death(const struct fact *line, const struct rule *rule)
{
    if (line->flags & FACT_TRACEBACK)
        return true;
    return rule->cause == CAUSE_APP_CRASH && !(rule->flags & (RULE_GENERAL | RULE_SURVIVABLE)) &&
           (rule->tier == TIER_CRASH || rule->tier == TIER_DIED || rule->tier == TIER_MINOR);
}

enum finality finality_of(const struct fact *line, const struct rule *rule)
{
    if (rule && (rule->role == ROLE_WARNING || rule->muted))
        return NOT_FINAL;
    if (rule && (rule->flags & RULE_STOP || rule->tier >= TIER_LIMIT))
        return FINAL;
    if (line->flags & FACT_WARNED || is_far(line))
        return NOT_FINAL;
    if (rule && rule->flags & RULE_SURVIVABLE && rule->role == ROLE_CASCADE && rule->tier <= TIER_FALLOUT)
        return NOT_FINAL;
    if (!rule)
        return line->work <= WORK_NONE ? FINAL_IF_ALONE : NOT_FINAL;
    if (rule->flags & RULE_SET_UP &&
        (line->offset > FULL_OUTPUT || line->size - line->offset > OWN_HELP || line->work >= WORK_NONE))
        return NOT_FINAL;
    if (is_death(line, rule) && line->work >= WORK_A_RUN)
        return NOT_FINAL;
    if (is_death(line, rule))
        return line->flags & FACT_CAUGHT ? FINAL_IF_ALONE : FINAL;
    if (rule->flags & (RULE_SURVIVABLE | RULE_GENERAL) || rule->tier <= TIER_FALLOUT ||
        rule->cause == CAUSE_BAD_REQUEST)
        return line->work < WORK_SOME ? FINAL_IF_ALONE : NOT_FINAL;
    /* A program's buffered output may come after its complaint, but not after its launcher's. */
    int64_t most = rule->role == ROLE_CASCADE ? WORK_A_RUN : WORK_MOST;
    return line->work < most ? FINAL : NOT_FINAL;
}

static bool is_reading(const struct fact *fact)
{
    return fact->kind == FACT_OUTPUT && fact->stream;
}

/* What the job's other files show. */
struct elsewhere {
    bool written_later;
    bool succeeded; /* a full output ends by saying so */
    int64_t size;   /* of the largest that was not finished well before */
};

static bool tells_success(struct str last_lines)
{
    static struct regex success = {
        .source = "(?i)\\b(?:complete|finishe|ende|terminate)d (?:success|normal)|\\bnormal termination|"
                  "\\bsuccessfully (?:complete|finishe)d"};
    static struct regex doubt = {.source = "(?i)error|fail|\\bnot\\b"};
    return regex_find(&success, last_lines, 0, NULL) && !regex_find(&doubt, last_lines, 0, NULL);
}

static struct elsewhere elsewhere_of(const struct diagnoser *diagnoser, const struct fact *line)
{
    struct elsewhere elsewhere = {0};
    VEC_EACH (at, diagnoser->readings) {
        const struct fact *other = *at;
        if (other->stream == line->stream || other->time < line->time - MINUTE || other->size == line->size)
            continue;
        elsewhere.size = MAX(elsewhere.size, other->size);
        elsewhere.succeeded |= other->size >= FULL_OUTPUT && tells_success(other->text);
        /* After the job's end, a file's time is that of a copy. */
        int64_t end = diagnoser->verdict.job.end;
        bool by_job = !end || other->time <= end + WRITTEN_LATER;
        elsewhere.written_later |= by_job && other->size >= FULL_OUTPUT && other->time > line->time + WRITTEN_LATER;
    }
    return elsewhere;
}

static bool ended_run(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    enum finality finality = finality_of(line, rule);
    if (finality == NOT_FINAL)
        return false;
    if (rule && (rule->flags & RULE_STOP || rule->tier >= TIER_LIMIT))
        return true;
    struct elsewhere elsewhere = elsewhere_of(diagnoser, line);
    /* A script may claim success whatever happened, so the claim only settles what was in doubt. */
    if (elsewhere.written_later || (elsewhere.succeeded && finality == FINAL_IF_ALONE))
        return false;
    if (rule && rule->flags & RULE_SET_UP)
        return !elsewhere.size;
    return !rule || !(rule->flags & RULE_SURVIVABLE) || elsewhere.size < FULL_OUTPUT;
}

/* It takes more to doubt an exit code of 0: a death, or a known error with nothing but the script's last words after.
 */
static bool belies_success(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    const struct verdict *v = &diagnoser->verdict;
    if (!rule || (v->attempts > 1 && line->time < v->last_start))
        return false;
    if (is_death(line, rule))
        return line->work < WORK_MUCH;
    if (rule->role != ROLE_ROOT || rule->flags & (RULE_GENERAL | RULE_SET_UP | RULE_STOP | RULE_STEP) ||
        rule->tier >= TIER_LIMIT)
        return false;
    return line->work <= WORK_NONE && line->size - line->offset <= OWN_HELP &&
           elsewhere_of(diagnoser, line).size < (rule->flags & RULE_SURVIVABLE ? LAST_WORDS : FULL_OUTPUT);
}

bool ending_shows_failure(const struct diagnoser *diagnoser)
{
    const struct verdict *v = &diagnoser->verdict;
    bool completed = v->job.state == JOB_COMPLETED;
    if (!diagnoser->readings.n || (!completed && v->job.state != JOB_UNKNOWN))
        return false;
    VEC_EACH (at, v->facts) {
        const struct fact *line = *at;
        if (line->kind != FACT_LINE || !line->stream)
            continue;
        const struct rule *rule = ruleset_find(diagnoser->rules, line->signature);
        if (!rule && ruleset_mutes(diagnoser->rules, line->signature))
            continue;
        if (completed && !belies_success(diagnoser, line, rule))
            continue;
        if (ended_run(diagnoser, line, rule))
            return true;
    }
    return false;
}

/* Whether a later traceback decides in its place. One that follows at once may be another rank's, or a wrapper's, and
 * then says less than a full disk or a failing device does. */
static bool is_superseded(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    bool of_program = rule->cause == CAUSE_APP_CRASH || rule->cause == CAUSE_ENVIRONMENT;
    VEC_EACH (at, diagnoser->tracebacks) {
        const struct fact *later = *at;
        if (later->stream != line->stream || later->offset <= line->offset)
            continue;
        const struct rule *its = ruleset_find(diagnoser->rules, later->signature);
        bool at_once = line->work - later->work < WORK_SOME;
        bool follows_from_it = line->flags & FACT_WRAPPED || !of_program || !its || its->role == ROLE_CASCADE;
        if (!at_once || !follows_from_it)
            return true;
    }
    return false;
}

enum sequel sequel_of(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule)
{
    if (!line->stream || !rule || rule->role == ROLE_WARNING || rule->flags & RULE_STOP || rule->tier >= TIER_LIMIT)
        return SEQUEL_NONE;
    if (rule->flags & RULE_SURVIVABLE && rule->tier <= TIER_MINOR) {
        struct elsewhere elsewhere = elsewhere_of(diagnoser, line);
        bool ran_elsewhere = elsewhere.written_later || (rule->flags & RULE_SET_UP && elsewhere.size >= FULL_OUTPUT);
        return line->work >= WORK_MUCH || ran_elsewhere ? SEQUEL_OUTLIVED : SEQUEL_NONE;
    }
    if (line->flags & FACT_WARNED && line->frame.n && rule->tier < TIER_DECISIVE)
        return SEQUEL_OUTLIVED; /* Python printed the traceback and went on */
    if (line->flags & FACT_TRACEBACK && is_superseded(diagnoser, line, rule))
        return SEQUEL_OUTLIVED;
    /* A step that never started cannot have raised a later exception. */
    if (rule->flags & RULE_STEP && rule->cause == CAUSE_ENVIRONMENT && is_superseded(diagnoser, line, rule))
        return SEQUEL_LONG;
    if (line->work < WORK_MOST)
        return SEQUEL_NONE;
    bool of_traceback = line->flags & FACT_TRACEBACK || (rule->flags & RULE_VAGUE && !(rule->flags & RULE_STEP));
    return rule->tier < TIER_DECISIVE && (of_traceback || is_far(line)) ? SEQUEL_OUTLIVED : SEQUEL_LONG;
}

void ending_adopt(struct verdict *v)
{
    struct job *job = &v->job;
    const struct fact *ending = NULL;
    VEC_EACH (at, v->facts) {
        if (!is_reading(*at))
            continue;
        if (!job->nodes.n)
            job->nodes = (*at)->nodes;
        if ((*at)->state && (!ending || (*at)->end > ending->end))
            ending = *at;
    }
    if (!ending)
        return;
    bool is_news = job->state == JOB_RUNNING && !(job->flags & JOB_UNDATED) && ending->end >= job->time;
    if (job->state != JOB_UNKNOWN && !is_news)
        return;
    job->state = ending->state;
    job->time = job->end = ending->end / SECOND * SECOND;
    job->flags &= ~(unsigned)JOB_UNDATED;
    v->ended_by_output = true;
}

static enum job_state state_of_root(const struct rule *rule)
{
    if (!rule || !(rule->flags & RULE_STOP || rule->tier >= TIER_LIMIT))
        return JOB_FAILED;
    switch (rule->cause) {
    case CAUSE_TIME_LIMIT:
        return JOB_TIMEOUT;
    case CAUSE_OUT_OF_MEMORY:
        return JOB_OUT_OF_MEMORY;
    case CAUSE_CANCELLED:
        return JOB_CANCELLED;
    case CAUSE_PREEMPTED:
        return JOB_PREEMPTED;
    default:
        return JOB_FAILED;
    }
}

/* The file with the root comes first, then the one that was written last. Of two that end
 * together the smaller is the likelier to be standard error. */
static bool tells_more(const struct verdict *v, const struct fact *reading, const struct fact *than)
{
    int64_t stream = v->root >= 0 ? v->evidence.at[v->root].clue.stream : 0;
    if (reading->stream == stream || than->stream == stream)
        return reading->stream == stream;
    if (llabs(reading->time - than->time) > MINUTE)
        return reading->time > than->time;
    return reading->size < than->size;
}

void ending_conclude(struct verdict *v, bool shows_failure)
{
    struct job *job = &v->job;
    const struct rule *rule = v->root >= 0 ? v->evidence.at[v->root].clue.rule : NULL;
    if (shows_failure && job->cause && job->state == JOB_COMPLETED)
        job->flags |= JOB_HID_FAILURE;
    else if (shows_failure && job->cause && job->flags & JOB_UNTRUSTED)
        job->state = state_of_root(rule);
    bool explained = rule && !(rule->flags & RULE_VAGUE) && rule->cause != CAUSE_UNKNOWN &&
                     !(v->evidence.at[v->root].inferred && job->state == JOB_FAILED);
    if (!job->cause || explained)
        return;
    const struct fact *best = NULL;
    VEC_EACH (at, v->facts)
        if (is_reading(*at) && (*at)->text.n && (!best || tells_more(v, *at, best)))
            best = *at;
    v->last_lines = best ? best->text : STR("");
}
