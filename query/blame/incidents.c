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
    other->joined = number_of_lead(t, kept);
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

/* The failures of an incident's time. */
struct period {
    const struct failure *first, *end;
    double share;   /* its runs, for each of the table's others */
    bool several;   /* more users have a message in it than is usual */
    bool many_lone; /* and far more have one that no other job has */
    bool is_steady; /* its victims' works failed in the same words each time */
};

/* It could have died of the incident without saying so, or in other words: a lost mount has many messages. */
static bool is_candidate(const struct outcomes *t, const struct lead *lead, const struct period *period,
                         const struct outcome *job)
{
    const struct symptom *own = symptom_of(t, job);
    if (job->lead || failed_anyway(t, job, period->first->job->end))
        return false;
    if (own->silent)
        return might_have_succeeded(t, job, lead->start);
    return own->cause == t->symptoms.at[lead->symptom].cause &&
           (own->prior == FAULT_SITE || successes_before(t, job->work, lead->start));
}

enum company { NO_COMPANY, OTHER_FATE, SAME_FATE };

/* How the job's work fared in its runs just before and after, if they fell within the incident. */
static enum company company_of(const struct outcomes *t, const struct lead *lead, const struct outcome *job)
{
    enum company company = NO_COMPANY;
    for (int64_t rank = (int64_t)job->rank - 1; rank <= job->rank + 1; rank += 2) {
        if (rank < 0 || rank >= list_length(t->of_work, job->work))
            continue;
        const struct outcome *run = list_item(t, t->of_work, job->work, (size_t)rank);
        if (run->start >= lead->start && run->end <= lead->end)
            company =
                MAX(company, run->kind == OUTCOME_FAILURE && run->symptom == job->symptom ? SAME_FATE : OTHER_FATE);
    }
    return company;
}

static bool is_steady(const struct outcomes *t, const struct lead *lead, const struct period *period)
{
    size_t count[SAME_FATE + 1] = {0};
    for (const struct failure *f = period->first; f < period->end; f++)
        if (f->job->lead == number_of_lead(t, lead))
            count[company_of(t, lead, f->job)]++;
    return count[SAME_FATE] > 3 * count[OTHER_FATE];
}

static bool is_excess(const struct period *period, double here, double all)
{
    enum { EXCESS = 4 };
    return here >= EXCESS * (all - here) * period->share;
}

static void count_candidates(struct settling *s, const struct lead *lead, struct period *period)
{
    enum { SEVERAL = 3 };
    const struct outcomes *t = s->table;
    double inside = period->end[-1].clock - period->first->clock + 1, usual_users = 0, lone = 0, told = 0;
    period->share = inside / (t->runs - inside + 1);
    for (const struct failure *f = period->first; f < period->end; f++) {
        const struct symptom *symptom = symptom_of(t, f->job);
        if (!is_candidate(t, lead, period, f->job))
            continue;
        counters_add(&s->symptoms, f->job->symptom, f->weight);
        counters_add(&s->signatures, symptom->signature, f->weight);
        if (!symptom->silent) {
            counters_add(&s->users, user_of(t, f->job), 1);
            told += f->weight;
        }
    }
    VEC_EACH (signature, s->signatures.used)
        usual_users += (s->unexplained.of_signature[*signature] - s->signatures.of[*signature]) * period->share;
    VEC_EACH (symptom, s->symptoms.used)
        lone += s->symptoms.of[*symptom] <= 1 && !t->symptoms.at[*symptom].silent;
    double elsewhere = s->unexplained.of_cause[t->symptoms.at[lead->symptom].cause] - told;
    period->is_steady = is_steady(t, lead, period);
    period->several = (double)s->users.used.n >= MAX(SEVERAL, 2 * usual_users);
    period->many_lone = lone >= MAX(2, 3 * elsewhere * period->share);
}

/* Jobs fail at all times, so an incident takes only those of a kind that was far more common in it. A message must also
 * be one that is hardly seen at other times, or several users must have messages of its kind. */
static bool is_other_victim(const struct settling *s, const struct lead *lead, const struct period *period,
                            const struct outcome *job)
{
    const struct symptom *symptom = symptom_of(s->table, job);
    double here = s->symptoms.of[job->symptom], all = s->unexplained.of_symptom[job->symptom];
    if (symptom->silent)
        return is_excess(period, here, all);
    double alike = s->signatures.of[symptom->signature];
    bool common_kind = is_excess(period, alike, s->unexplained.of_signature[symptom->signature]);
    if (symptom->prior == FAULT_SITE)
        return common_kind;
    if (period->is_steady && here <= 2 && company_of(s->table, lead, job) == OTHER_FATE)
        return false;
    if (here > 1)
        return (period->several && common_kind) ||
               (s->users.used.n > 1 && here * 2 > all && is_excess(period, here, all));
    return period->several && common_kind && period->many_lone;
}

/* An outage begins before its first known victim and ends after its last, by about the time between two victims. */
static int32_t margin_of(const struct outcomes *t, const struct lead *lead)
{
    const struct failure *end = failure_from(t, lead->end + 1);
    int32_t victims = 0;
    for (const struct failure *f = failure_from(t, lead->start); f < end; f++)
        victims += f->job->lead == number_of_lead(t, lead);
    return MAX(slack_of(t) / 5, MIN(2 * (lead->end - lead->start) / MAX(victims, 1) + 1, MIN(t->length / 50, 60)));
}

static void take_other_victims(struct settling *s, struct lead *lead)
{
    struct outcomes *t = s->table;
    int32_t margin = margin_of(t, lead);
    struct period period = {.first = failure_from(t, lead->start - margin),
                            .end = failure_from(t, lead->end + margin + 1)};
    if (period.first == period.end)
        return;
    count_candidates(s, lead, &period);
    for (const struct failure *f = period.first; f < period.end; f++)
        if (is_candidate(t, lead, &period, f->job) && is_other_victim(s, lead, &period, f->job))
            f->job->lead = number_of_lead(t, lead);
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
            f->job->lead = number_of_lead(t, lead);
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
