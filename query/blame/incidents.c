/* incidents.c - one outage shows in several ways, and most of its victims leave no word. */
#include "query/blame/counters.h"
#include "query/blame/searches.h"

static bool is_incident(const struct lead *lead)
{
    return lead->kind == TROUBLE_INCIDENT && !lead->joined;
}

/* How far apart two things may be and still be "at the same time". */
static int32_t slack_of(const struct outcomes *t)
{
    return MIN(t->length / 200, 300);
}

/* A short outage in the middle of a long one is another outage. */
static bool is_one_outage(const struct outcomes *t, const struct lead *a, const struct lead *b)
{
    const struct symptom *x = &t->symptoms.at[a->symptom], *y = &t->symptoms.at[b->symptom];
    int32_t longer = MAX(a->end - a->start, b->end - b->start), shorter = MIN(a->end - a->start, b->end - b->start);
    int32_t gap = MAX(a->start, b->start) - MIN(a->end, b->end);
    if (x->signature == y->signature && str_eq(x->subject, y->subject))
        return gap <= slack_of(t) + longer / 2;
    if (gap > slack_of(t))
        return false;
    return x->cause == y->cause || shorter >= longer / 4 || abs(a->start - b->start) <= slack_of(t) + longer / 10;
}

static void join(struct outcomes *t, struct lead *kept, struct lead *other)
{
    kept->start = MIN(kept->start, other->start);
    kept->end = MAX(kept->end, other->end);
    kept->proof.surprise += other->proof.surprise;
    kept->proof.completed = MAX(kept->proof.completed, other->proof.completed);
    if (t->symptoms.at[kept->symptom].silent)
        kept->symptom = other->symptom;
    other->joined = (uint32_t)(kept - t->leads.at) + 1;
}

static bool join_some(struct outcomes *t)
{
    bool any = false;
    VEC_EACH (kept, t->leads) {
        for (struct lead *other = kept + 1; is_incident(kept) && other < t->leads.at + t->leads.n; other++) {
            if (is_incident(other) && is_one_outage(t, kept, other)) {
                join(t, kept, other);
                any = true;
            }
        }
    }
    return any;
}

static void follow_joins(const struct outcomes *t, struct outcome *outcome)
{
    while (outcome->lead && t->leads.at[outcome->lead - 1].joined)
        outcome->lead = t->leads.at[outcome->lead - 1].joined;
}

static const struct failure *first_failure_from(const struct outcomes *t, int32_t time)
{
    size_t low = 0, high = t->failures.n;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (t->failures.at[middle].job->end < time)
            low = middle + 1;
        else
            high = middle;
    }
    return t->failures.at + low;
}

static bool is_candidate(const struct outcomes *t, const struct lead *lead, const struct outcome *job)
{
    const struct symptom *own = symptom_of(t, job), *of_incident = &t->symptoms.at[lead->symptom];
    if (job->lead || failed_anyway(t, job, lead->start))
        return false;
    if (own->silent)
        return might_have_succeeded(t, job, lead->start);
    return own->prior == FAULT_SITE && own->cause == of_incident->cause;
}

/* Jobs fail in silence at all times, so an incident takes only those of a symptom that was far more common in it. */
static void take_silent_victims(struct outcomes *t, struct lead *lead, const double *usual, struct counters *counts)
{
    const struct failure *first = first_failure_from(t, lead->start - slack_of(t) / 5);
    const struct failure *end = first_failure_from(t, lead->end + slack_of(t) / 5 + 1);
    if (first == end)
        return;
    for (const struct failure *f = first; f < end; f++)
        if (is_candidate(t, lead, f->job))
            counters_add(counts, f->job->symptom, repeat_weight(f->job->repeats));
    double jobs = end[-1].clock - first->clock + 1;
    for (const struct failure *f = first; f < end; f++) {
        double here = counts->of[f->job->symptom];
        double expected = (usual[f->job->symptom] - here) * jobs / (t->successes + 1.0);
        if (here >= 4 * expected && is_candidate(t, lead, f->job))
            f->job->lead = (uint32_t)(lead - t->leads.at) + 1;
    }
    counters_clear(counts);
}

void settle_incidents(struct outcomes *t)
{
    while (join_some(t))
        continue;
    double *usual = xcalloc(t->symptoms.n, sizeof *usual);
    struct counters counts = counters_make(t->symptoms.n);
    VEC_EACH (line, t->lines)
        follow_joins(t, *line);
    VEC_EACH (failure, t->failures) {
        follow_joins(t, failure->job);
        usual[failure->job->symptom] += failure->job->lead ? 0 : repeat_weight(failure->job->repeats);
    }
    VEC_EACH (lead, t->leads)
        if (is_incident(lead) && t->failures.n)
            take_silent_victims(t, lead, usual, &counts);
    counters_release(&counts);
    free(usual);
}
