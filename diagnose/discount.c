/* discount.c - a daemon's log echoes what users type, and its records do not. Where a record covers a time and
 * disagrees with the log, the record wins. */
#include "diagnose/lifecycle.h"

/* At the edges of a run, the log and the record speak of the same event. */
#define EDGE (10 * SECOND)

/* Whether it shows that the job ran from `start` to `time` without a break. */
static bool covers_run(const struct fact *fact)
{
    return fact->kind == FACT_RECORD && standing_of(fact) == FROM_SCHEDULER && fact->start &&
           fact->time - fact->start > 2 * EDGE && (fact->state == JOB_RUNNING || job_state_ended(fact->state));
}

static bool contradicts(const struct fact *record, const struct fact *event)
{
    if (standing_of(event) != FROM_SCHEDULER || event->time <= record->start + EDGE ||
        event->time >= record->time - EDGE)
        return false;
    if (event->kind == FACT_END) /* a record may be written late, once the output is copied */
        return event->state != record->state &&
               !(event->state == JOB_FAILED && record->flags & FACT_EXITED && event->exit_code == record->exit_code &&
                 event->signal == record->signal);
    return event->kind == FACT_START || event->kind == FACT_REQUEUE;
}

static bool is_schedulers_line(const struct fact *fact)
{
    if (fact->kind != FACT_LINE || fact->stream)
        return false;
    const struct source_info *source = source_find(fact->source);
    return source && source->role == LOG_OF_SCHEDULER;
}

/* Empties the places of the contradicted events of one moment, and of the lines that they were read from. */
static bool discount_moment(const struct fact *record, const struct fact **facts, size_t count)
{
    bool any = false;
    for (size_t i = 0; i < count; i++)
        any |= contradicts(record, facts[i]);
    for (size_t i = 0; i < count && any; i++)
        if (contradicts(record, facts[i]) || is_schedulers_line(facts[i]))
            facts[i] = NULL;
    return any;
}

void lifecycle_discount(struct verdict *v)
{
    const struct fact **facts = v->facts.at;
    const struct fact *record = NULL; /* of those from here on, the one that began first */
    bool any = false;
    for (size_t to = v->facts.n, from; to; to = from) {
        for (from = to; from && facts[from - 1]->time == facts[to - 1]->time; from--)
            if (covers_run(facts[from - 1]) && (!record || facts[from - 1]->start < record->start))
                record = facts[from - 1];
        if (record)
            any |= discount_moment(record, facts + from, to - from);
    }
    if (!any)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < v->facts.n; i++)
        if (facts[i])
            facts[kept++] = facts[i];
    v->facts.n = kept;
}
