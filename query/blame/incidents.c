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
    enum { LONG = 6 * 3600 };
    const struct symptom *x = &t->symptoms.at[a->symptom], *y = &t->symptoms.at[b->symptom];
    int32_t longer = MAX(a->end - a->start, b->end - b->start), shorter = MIN(a->end - a->start, b->end - b->start);
    int32_t gap = MAX(a->start, b->start) - MIN(a->end, b->end);
    if (x->signature == y->signature && str_eq(x->subject, y->subject))
        return gap <= slack_of(t) + longer / 2;
    if (gap > slack_of(t))
        return false;
    bool named_within_silence = (a->end - a->start == longer ? x : y)->silent && longer <= LONG;
    return x->cause == y->cause || named_within_silence || shorter >= longer / 4 ||
           abs(a->start - b->start) <= slack_of(t) + longer / 10;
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

struct settling {
    struct outcomes *table;
    struct unexplained unexplained;
    struct counters symptoms, signatures, users;
};

/* It could have died of the incident without saying so, or in other words: a lost mount has many messages. */
static bool is_candidate(const struct outcomes *t, const struct lead *lead, const struct outcome *job)
{
    const struct symptom *own = symptom_of(t, job), *of_incident = &t->symptoms.at[lead->symptom];
    if (job->lead || failed_anyway(t, job, lead->start))
        return false;
    if (own->silent)
        return might_have_succeeded(t, job, lead->start);
    return own->cause == of_incident->cause &&
           (own->prior == FAULT_SITE || successes_before(t, job->work, lead->start));
}

/* Jobs fail at all times, so an incident takes only those of a kind that was far more common in it. Those with a
 * message of their own must also be several users'. */
static void take_other_victims(struct settling *s, struct lead *lead)
{
    enum { SEVERAL = 3, EXCESS = 4 };
    struct outcomes *t = s->table;
    const struct failure *first = failure_from(t, lead->start - slack_of(t) / 5);
    const struct failure *end = failure_from(t, lead->end + slack_of(t) / 5 + 1);
    if (first == end)
        return;
    for (const struct failure *f = first; f < end; f++) {
        const struct symptom *symptom = symptom_of(t, f->job);
        if (!is_candidate(t, lead, f->job))
            continue;
        counters_add(&s->symptoms, f->job->symptom, repeat_weight(f->job->repeats));
        counters_add(&s->signatures, symptom->signature, repeat_weight(f->job->repeats));
        if (!symptom->silent)
            counters_add(&s->users, user_of(t, f->job), 1);
    }
    double inside = end[-1].clock - first->clock + 1, share = inside / (t->runs - inside + 1), usual_users = 0;
    VEC_EACH (signature, s->signatures.used)
        usual_users += (s->unexplained.of_signature[*signature] - s->signatures.of[*signature]) * share;
    bool several = (double)s->users.used.n >= MAX(SEVERAL, 2 * usual_users);
    for (const struct failure *f = first; f < end; f++) {
        const struct symptom *symptom = symptom_of(t, f->job);
        double here = symptom->silent ? s->symptoms.of[f->job->symptom] : s->signatures.of[symptom->signature];
        double all = symptom->silent ? s->unexplained.of_symptom[f->job->symptom]
                                     : s->unexplained.of_signature[symptom->signature];
        if (here >= EXCESS * (all - here) * share && (several || symptom->silent || symptom->prior == FAULT_SITE) &&
            is_candidate(t, lead, f->job))
            f->job->lead = (uint32_t)(lead - t->leads.at) + 1;
    }
    counters_clear(&s->symptoms);
    counters_clear(&s->signatures);
    counters_clear(&s->users);
}

/* A job may outlive its node's fault by minutes. One that the site's own message ended so is a victim all the same. */
static void take_late_victims(struct outcomes *t, struct lead *lead)
{
    enum { LATE = 900 };
    const struct symptom *of_incident = &t->symptoms.at[lead->symptom];
    const struct failure *end = failure_from(t, lead->end + LATE + 1);
    for (const struct failure *f = failure_from(t, lead->start); of_incident->prior == FAULT_SITE && f < end; f++) {
        if (!f->job->lead && f->job->start <= lead->end && symptom_of(t, f->job)->signature == of_incident->signature) {
            f->job->lead = (uint32_t)(lead - t->leads.at) + 1;
            lead->end = MAX(lead->end, f->job->end);
        }
    }
}

void settle_incidents(struct outcomes *t)
{
    while (join_some(t))
        continue;
    VEC_EACH (line, t->lines)
        follow_joins(t, *line);
    VEC_EACH (failure, t->failures)
        follow_joins(t, failure->job);
    struct settling s = {.table = t,
                         .unexplained = unexplained_make(t),
                         .symptoms = counters_make(t->symptoms.n),
                         .signatures = counters_make(t->signatures.all.n),
                         .users = counters_make(t->users.all.n)};
    VEC_EACH (lead, t->leads) {
        if (is_incident(lead) && t->failures.n) {
            take_late_victims(t, lead);
            take_other_victims(&s, lead);
        }
    }
    counters_release(&s.symptoms);
    counters_release(&s.signatures);
    counters_release(&s.users);
    unexplained_release(&s.unexplained);
}
