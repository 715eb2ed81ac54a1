/* id_reuse.c - ids wrap round, and start again when a scheduler loses its state. This finds where one job ends and the
 * next with its id begins, and tells that from a requeue, which keeps the job. */
#include "diagnose/verdict.h"

#define JITTER (2 * SECOND)         /* records have whole seconds, and logs are a little out of order */
#define REQUEUE_TAKES (10 * MINUTE) /* Slurm dates a requeued job's submission again when its nodes are clean */
#define SILENCE (90 * DAY)          /* after which an id is another job's */

/* What is known of the id's current use. */
struct use {
    int64_t last, submit, logged_submit, end;
    bool started, may_rerun;
    const struct fact *alias;
};

static bool submit_is_new(const struct use *use, const struct fact *fact, int64_t submit)
{
    if (fact->flags & FACT_RESTARTED || llabs(submit - use->submit) <= JITTER)
        return false;
    if (fact->kind == FACT_SUBMIT && use->logged_submit)
        return submit - use->logged_submit > (use->end ? JITTER : MINUTE);
    if (use->end)
        return submit > use->end + (use->may_rerun ? REQUEUE_TAKES : JITTER);
    return submit - use->last > (use->alias ? HOUR : 7 * DAY);
}

/* When the new use began, if `fact` is of one; else 0. */
static int64_t new_use(const struct use *use, const struct fact *fact)
{
    int64_t submit = fact->kind == FACT_SUBMIT ? fact->time : fact->submit,
            begin = fact->start ? fact->start : fact->time;
    if (!use->last)
        return 0;
    if (submit && submit_is_new(use, fact, submit))
        return submit;
    if (fact->kind == FACT_ALIAS && use->alias && fact->job.form == JOB_PLAIN &&
        (fact->alias_number != use->alias->alias_number || fact->alias_task != use->alias->alias_task))
        return begin;
    bool runs = fact->kind == FACT_START || fact->kind == FACT_LAUNCH || fact->kind == FACT_ALIAS ||
                (fact->kind == FACT_RECORD && !submit);
    if (runs && use->end && !use->may_rerun && begin - use->end > DAY)
        return begin;
    /* A job may wait, or run, for any time. But one whose end was never read does not start again so much later. */
    bool is_over = use->end || (use->started && runs);
    return !submit && is_over && begin - use->last > SILENCE ? begin : 0;
}

static void advance(struct use *use, const struct fact *fact)
{
    use->last = fact->time;
    use->started |= fact->kind == FACT_START || fact->kind == FACT_LAUNCH || fact->start;
    if (fact->kind == FACT_SUBMIT)
        use->logged_submit = fact->time;
    if (!use->submit)
        use->submit = fact->kind == FACT_SUBMIT ? fact->time : fact->submit;
    if (fact->kind == FACT_ALIAS)
        use->alias = fact;
    bool ends = fact->kind == FACT_END || (fact->kind == FACT_CANCEL && !use->end) ||
                (fact->kind == FACT_RECORD && (job_state_ended(fact->state) || fact->flags & FACT_REQUEUED));
    if (ends) {
        use->end = fact->time;
        use->may_rerun = fact->state == JOB_NODE_FAIL || fact->state == JOB_PREEMPTED || fact->flags & FACT_REQUEUED;
    } else if (fact->kind == FACT_REQUEUE || (fact->kind == FACT_START && fact->time > use->end + JITTER) ||
               fact->kind == FACT_REFUSED) {
        use->end = 0;
    }
}

void id_reuse_find(struct diagnoser *diagnoser, const struct fact *facts, size_t count)
{
    diagnoser->boundaries.n = 0;
    /* A report in a job's output counts only where no scheduler has spoken. */
    bool vouched = false;
    for (size_t i = 0; i < count && !vouched; i++)
        vouched = facts[i].kind <= FACT_RECORD && !(facts[i].flags & FACT_UNTRUSTED);
    struct use use = {0};
    for (const struct fact *fact = facts; fact < facts + count; fact++) {
        bool counts = fact->kind <= FACT_RECORD || fact->kind == FACT_ALIAS;
        if (!counts || fact->flags & FACT_UNDATED || (vouched && fact->flags & FACT_UNTRUSTED))
            continue;
        int64_t begin = new_use(&use, fact),
                previous = diagnoser->boundaries.n ? diagnoser->boundaries.at[diagnoser->boundaries.n - 1] : 0;
        if (begin && begin - JITTER > previous) {
            /* A node's clock may be behind, so the gap's last minutes go to the new job. */
            int64_t gap = MAX(begin - use.last, 0);
            *VEC_ADD(diagnoser->boundaries) = MAX(begin - MAX(MIN(gap / 2, 5 * MINUTE), SECOND), previous + 1);
            use = (struct use){0};
        }
        advance(&use, fact);
    }
}
