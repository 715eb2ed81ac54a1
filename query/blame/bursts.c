/* bursts.c - failures of several users on several nodes, far over their usual rate.
 *
 * Time is counted in other jobs that ended, so the same test serves ten minutes and two weeks, and a quiet night does
 * not end an outage. */
#include <math.h>

#include "query/blame/counters.h"
#include "query/blame/searches.h"

enum { LEAST_FAILURES = 4 };
#define LEAST_SURPRISE 10.0 /* no table's threshold is lower */
#define SHARED (-1.0)       /* in place of the one user who met a symptom */

/* What the failures of a burst have in common. */
enum likeness { SAME_SYMPTOM, SAME_SIGNATURE, SAME_CAUSE, ANY_FAILURE, LIKENESSES };

/* A run of alike failures. */
struct burst {
    const struct failure *first, *last;
    bool confined; /* to a few nodes */
    double surprise;
    double usual; /* the share of jobs that fail so outside it */
};

struct search {
    struct outcomes *table;
    bool confined_too, left_any;
    double threshold;
    enum likeness likeness;
    const struct failure *begin, *end; /* the alike failures in hand */
    double *weight_before;             /* for each of them, and for `end` */
    double others;                     /* the table's other runs */
    double in_incidents; /* an incident takes the ordinary failures of its time too, so that time tells no usual rate */
    struct unexplained unexplained;
    VEC(struct burst) bursts;
    struct counters users, witnesses, nodes, hits, works, symptoms, inside;
};

static double weight_of(const struct search *s, const struct failure *first, const struct failure *last)
{
    return s->weight_before[last + 1 - s->begin] - s->weight_before[first - s->begin];
}

/* How many jobs that are not alike ended between two that are. */
static double others_between(const struct failure *first, const struct failure *last)
{
    return (double)(last->clock - first->clock) - (double)(last - first);
}

/* Some alike failures, among other jobs. */
struct sample {
    double failures, others;
};

static double share_of(struct sample sample)
{
    return sample.failures / (sample.failures + sample.others);
}

/* The logarithm of the chance of the sample, at its own share of failures. */
static double fit_of(struct sample sample)
{
    return (sample.failures > 0 ? sample.failures * log(share_of(sample)) : 0) +
           (sample.others > 0 ? sample.others * log1p(-share_of(sample)) : 0);
}

/* How much better two rates fit than one. */
static double surprise_of(struct sample inside, struct sample outside)
{
    double usual = share_of(outside);
    if (!(inside.failures > 0) || share_of(inside) <= MIN(3 * usual, (1 + usual) / 2))
        return 0;
    /* An upper bound that takes one logarithm spares most runs the other five. */
    if (usual > 0 && inside.failures * log(share_of(inside) / usual) < LEAST_SURPRISE)
        return 0;
    return fit_of(inside) + fit_of(outside) -
           fit_of((struct sample){inside.failures + outside.failures, inside.others + outside.others});
}

/* How far a failure speaks against the site, from 0 to 1. A beginner's does not: the work must have a past. */
static double credit_of(const struct outcomes *t, const struct outcome *job, int32_t start, int32_t end)
{
    enum { LONG_AGO = 6 * 3600, MOMENT = 60 };
    const struct symptom *symptom = symptom_of(t, job);
    if (symptom->prior == FAULT_SITE)
        return 1;
    if (failed_anyway(t, job, start))
        return 0;
    /* Jobs that had long been running do not die together by chance, except at their limits. */
    if (job->start < start - 4 * MAX(end - start, MOMENT) && !cause_is_limit(symptom->cause))
        return 1;
    int32_t past = MIN(MIN(2 * (end - start), LONG_AGO), (start - t->first_end) / 2);
    const struct outcome *last = run_before(t, job->work, MIN(start, job->start));
    uint32_t successes = successes_before(t, job->work, MIN(start, job->start));
    if (!successes || successes * 2 < last->rank + 1 || list_item(t, t->of_work, job->work, 0)->start > start - past)
        return 0;
    return successes > 1 ? 1 : 0.5;
}

/* Notes for each symptom its one user, plus one, or that several share it. */
static void note_sharing(struct search *s, const struct burst *burst)
{
    counters_clear(&s->symptoms);
    for (const struct failure *f = burst->first; f <= burst->last; f++) {
        double user = user_of(s->table, f->job) + 1.0, known = s->symptoms.of[f->job->symptom];
        counters_add(&s->symptoms, f->job->symptom, 0);
        s->symptoms.of[f->job->symptom] = known == 0 || known == user ? user : SHARED;
    }
}

/* Users who each miss a file of their own in the same minute have nothing in common. */
static bool is_common(const struct search *s, const struct outcome *job)
{
    const struct symptom *symptom = symptom_of(s->table, job);
    return symptom->prior == FAULT_SITE || symptom->silent || s->symptoms.of[job->symptom] == SHARED;
}

/* Of the burst's failures that have a message, the share whose message several users have. */
static double shared_part(const struct search *s, const struct burst *burst)
{
    double shared = 0, all = 0;
    for (const struct failure *f = burst->first; f <= burst->last; f++) {
        if (!symptom_of(s->table, f->job)->silent) {
            all += f->weight;
            shared += s->symptoms.of[f->job->symptom] == SHARED ? f->weight : 0;
        }
    }
    return shared / MAX(all, 1);
}

/* Of the job's nodes, the one that most of the burst's failures touch. */
static uint32_t likeliest_node(const struct search *s, const struct outcome *job)
{
    const uint32_t *nodes = nodes_of(s->table, job);
    uint32_t best = nodes[0];
    for (uint32_t i = 1; i < job->node_count; i++)
        if (s->hits.of[nodes[i]] > s->hits.of[best])
            best = nodes[i];
    return best;
}

static bool is_confined(const struct search *s, const struct burst *burst)
{
    enum { FEW_NODES = 6, OFTEN = 4 };
    const struct outcomes *t = s->table;
    size_t nodes = 0;
    double failures = 0, all = (double)(burst->last - burst->first + 1);
    double often = s->hits.used.n ? MAX(OFTEN, s->hits.of[counters_top(&s->hits)] / 3) : OFTEN;
    VEC_EACH (node, s->nodes.used) {
        nodes += s->hits.of[*node] >= often;
        failures += s->hits.of[*node] >= often ? s->hits.of[*node] : 0;
    }
    if (nodes > FEW_NODES || nodes * 2 > t->nodes.all.n || failures < 0.7 * all)
        return false;
    /* They may have most of the failures only because they had most of the jobs. */
    double runs_there = 0, runs = burst->last->clock - burst->first->clock + 1;
    VEC_EACH (node, s->nodes.used)
        if (s->hits.of[*node] >= often)
            runs_there += list_count_before(t, t->of_node, *node, burst->last->job->start + 1) -
                          (double)list_count_before(t, t->of_node, *node, burst->first->job->start);
    runs_there = MAX(runs_there, failures);
    return failures >= all || failures * MAX(runs - runs_there, all - failures) >= 2 * (all - failures) * runs_there;
}

/* The failures that speak against the site, with no one user or node counting for much. */
static double count_witnesses(struct search *s, struct burst *burst)
{
    const struct outcomes *t = s->table;
    int32_t start = burst->first->job->end, end = burst->last->job->end;
    double nowhere = 0; /* of jobs whose nodes are not known */
    bool all_site = true;
    /* Users who fail in the very same words bear each other out, so the third need not match the first two. */
    const struct symptom *words = symptom_of(t, burst->first->job);
    bool same_words = s->likeness == SAME_SYMPTOM && !words->silent && words->prior != FAULT_SITE;
    note_sharing(s, burst);
    double shared = s->likeness == ANY_FAILURE ? 0 : shared_part(s, burst);
    for (const struct failure *f = burst->first; f <= burst->last; f++)
        for (uint32_t i = 0; i < f->job->node_count; i++)
            counters_add(&s->hits, nodes_of(t, f->job)[i], 1);
    for (const struct failure *f = burst->first; f <= burst->last; f++) {
        const struct outcome *job = f->job;
        double weight = f->weight * credit_of(t, job, start, end);
        if (!is_common(s, job)) /* unless it goes on for all of them, or the others have much in common */
            weight *= MAX(job->repeats ? 0.6 : 0, shared);
        counters_add(&s->users, user_of(t, job), 1);
        if (weight == 0)
            continue;
        all_site &= symptom_of(t, job)->prior == FAULT_SITE;
        counters_add(&s->witnesses, user_of(t, job), weight);
        if (job->node_count)
            counters_add(&s->nodes, likeliest_node(s, job), same_words ? 1 : MAX(weight, 0.5));
        else
            nowhere += weight;
    }
    size_t least_nodes = t->nodes.all.n > 4 ? 3 : 2;
    double count = MIN(counters_capped(&s->witnesses, all_site ? 2 : 3, same_words ? 1 : 0),
                       counters_capped(&s->nodes, least_nodes, 1) + nowhere);
    burst->confined = is_confined(s, burst);
    if (s->witnesses.used.n * 5 < s->users.used.n * 2)
        count = 0;
    counters_clear(&s->users);
    counters_clear(&s->witnesses);
    counters_clear(&s->nodes);
    counters_clear(&s->hits);
    return count;
}

static void try_burst(struct search *s, const struct failure *first, const struct failure *last)
{
    if (last - first + 1 < LEAST_FAILURES)
        return;
    struct sample inside = {weight_of(s, first, last), others_between(first, last)};
    struct sample outside = {MAX(weight_of(s, s->begin, s->end - 1) - inside.failures, 0),
                             MAX(s->others - inside.others - s->in_incidents, s->others / 10) + 10};
    if (surprise_of(inside, outside) < s->threshold)
        return;
    struct burst burst = {
        .first = first, .last = last, .usual = (outside.failures + 1) / (outside.failures + outside.others)};
    inside.failures = count_witnesses(s, &burst);
    burst.surprise = surprise_of(inside, outside);
    if (burst.surprise < s->threshold)
        return;
    if (burst.confined && !s->confined_too)
        s->left_any = true;
    else
        *VEC_ADD(s->bursts) = burst;
}

/* Tries the runs that fit `factor` times the average rate better than the average. */
static void try_factor(struct search *s, double factor)
{
    double rate = weight_of(s, s->begin, s->end - 1) / (s->others + 1);
    double cost = (factor - 1) * rate / log(factor), sum = 0, peak = 0;
    const struct failure *first = s->begin, *last = first;
    for (const struct failure *f = s->begin; f < s->end; f++) {
        if (f != first)
            sum -= cost * others_between(f - 1, f);
        if (sum < 0) {
            try_burst(s, first, last);
            first = f;
            sum = peak = 0;
        }
        sum += weight_of(s, f, f);
        if (sum > peak) {
            peak = sum;
            last = f;
        }
    }
    try_burst(s, first, last);
}

/* The same work fails with the same words, and has not succeeded since. */
static bool goes_on(const struct search *s, const struct burst *burst, const struct outcome *job)
{
    const struct outcomes *t = s->table;
    return s->likeness == SAME_SYMPTOM && !symptom_of(t, job)->silent && job->repeats &&
           !failed_anyway(t, job, burst->first->job->end) &&
           list_item(t, t->of_work, job->work, job->rank - job->repeats)->end <= burst->last->job->end;
}

/* The evidence lies in each work's first failures; the outage lasts as long as such failures come at its pace. */
static void widen(const struct search *s, struct burst *burst)
{
    double turns = 1;
    for (const struct failure *f = burst->first; f < burst->last; f++)
        turns += f->job->work != f[1].job->work;
    double gap = MIN(2 + 8 * others_between(burst->first, burst->last) / turns, 0.1 / burst->usual);
    while (burst->first > s->begin && !burst->first[-1].job->lead &&
           others_between(burst->first - 1, burst->first) <= gap)
        burst->first--;
    while (burst->last + 1 < s->end && !burst->last[1].job->lead &&
           (others_between(burst->last, burst->last + 1) <= gap || goes_on(s, burst, burst->last[1].job)))
        burst->last++;
}

/* Where such failures happen at all times, the odd one that stands apart by the clock is no part of the outage. */
static void trim(const struct search *s, struct burst *burst)
{
    enum { STRAYS = 3, APART = 8 };
    if (burst->usual * s->others < 2 * STRAYS)
        return;
    for (ptrdiff_t strays = MIN(STRAYS, (burst->last - burst->first) / 4); strays > 0; strays--) {
        const struct failure *first = burst->first + strays, *last = burst->last - strays;
        double gap = APART * (last->job->end - first->job->end + 1.0) / (double)MAX(last - first, 1);
        if (first->job->end - first[-1].job->end > gap)
            burst->first = first;
        if (last[1].job->end - last->job->end > gap)
            burst->last = last;
    }
}

/* Its symptom is hardly more common in the burst than at other times. */
static bool is_ordinary(const struct search *s, const struct burst *burst, const struct outcome *job)
{
    double inside = burst->last->clock - burst->first->clock + 1, here = s->inside.of[job->symptom];
    return here < 3 * (s->unexplained.of_symptom[job->symptom] - here) * inside / (s->table->runs - inside + 1);
}

static bool is_victim(const struct search *s, const struct burst *burst, const struct outcome *job)
{
    const struct outcomes *t = s->table;
    int32_t start = burst->first->job->end, end = burst->last->job->end;
    if (failed_anyway(t, job, start) || (s->likeness != SAME_SYMPTOM && is_ordinary(s, burst, job)))
        return false;
    if (symptom_of(t, job)->silent)
        return might_have_succeeded(t, job, start);
    if (is_common(s, job))
        return true;
    bool repeated = job->repeats || (job->rank + 1 < list_length(t->of_work, job->work) &&
                                     list_item(t, t->of_work, job->work, job->rank + 1)->repeats);
    return repeated && credit_of(t, job, start, end) > 0;
}

static void accept(struct search *s, struct burst burst)
{
    struct outcomes *t = s->table;
    for (const struct failure *f = burst.first; f <= burst.last; f++)
        if (f->job->lead)
            return;
    widen(s, &burst);
    trim(s, &burst);
    note_sharing(s, &burst);
    for (const struct failure *f = burst.first; f <= burst.last; f++)
        counters_add(&s->inside, f->job->symptom, f->weight);
    struct lead lead = {.kind = TROUBLE_INCIDENT, .start = INT32_MAX, .proof.surprise = burst.surprise};
    for (const struct failure *f = burst.first; f <= burst.last; f++) {
        if (!is_victim(s, &burst, f->job))
            continue;
        f->job->lead = (uint32_t)t->leads.n + 1;
        lead.start = MIN(lead.start, f->job->end);
        lead.end = f->job->end;
        counters_add(&s->works, f->job->work, 1);
    }
    counters_clear(&s->symptoms);
    for (const struct failure *f = burst.first; f <= burst.last; f++)
        if (f->job->lead)
            counters_add(&s->symptoms, f->job->symptom, 1);
    VEC_EACH (work, s->works.used)
        lead.proof.completed += successes_before(t, *work, lead.start);
    if (s->symptoms.used.n) {
        lead.symptom = counters_top(&s->symptoms);
        outcomes_add_lead(t, lead);
    }
    counters_clear(&s->works);
    counters_clear(&s->inside);
}

static int most_surprising_first(const void *left, const void *right)
{
    const struct burst *a = left, *b = right;
    if (a->surprise != b->surprise)
        return COMPARE(b->surprise, a->surprise);
    return COMPARE(a->first, b->first);
}

static size_t group_by(enum likeness likeness, const struct outcomes *t, const struct outcome *job)
{
    switch (likeness) {
    case SAME_SYMPTOM:
        return job->symptom;
    case SAME_SIGNATURE:
        return symptom_of(t, job)->signature;
    case SAME_CAUSE:
        /* Each program words a new trouble in its own way. */
        return symptom_of(t, job)->unheard && !symptom_of(t, job)->silent ? CAUSE_COUNT : symptom_of(t, job)->cause;
    default:
        return 0;
    }
}

static bool differs(const struct search *s, const struct outcome *a, const struct outcome *b)
{
    return group_by(s->likeness - 1, s->table, a) != group_by(s->likeness - 1, s->table, b);
}

static void search_alike(struct search *s, const struct failure *begin, const struct failure *end)
{
    static const double factors[] = {1.2, 3, 10, 50, 400};
    s->begin = begin;
    s->end = end;
    s->others = (double)s->table->runs - (double)(end - begin);
    s->bursts.n = 0;
    /* A group that the last likeness made too has been searched. */
    const struct failure *other = begin;
    while (s->likeness != SAME_SYMPTOM && other < end && !differs(s, begin->job, other->job))
        other++;
    if (other == end)
        return;
    for (const struct failure *f = begin; f < end; f++)
        s->weight_before[f + 1 - begin] = s->weight_before[f - begin] + f->weight;
    for (size_t i = 0; i < ARRAY_LEN(factors); i++)
        try_factor(s, factors[i]);
    VEC_SORT(s->bursts, most_surprising_first);
    VEC_EACH (burst, s->bursts)
        accept(s, *burst);
}

/* Failures of one group are alike. Those of the last, `groups`, are left out. */
static size_t group_of(const struct search *s, const struct outcome *job, size_t groups)
{
    const struct symptom *symptom = symptom_of(s->table, job);
    if (job->lead || (s->likeness == ANY_FAILURE && cause_is_limit(symptom->cause)) ||
        (s->likeness <= SAME_SIGNATURE && symptom->harmless))
        return groups;
    return group_by(s->likeness, s->table, job);
}

static double runs_in_incidents(const struct outcomes *t)
{
    double runs = 0;
    VEC_EACH (lead, t->leads) {
        const struct failure *from = failure_from(t, lead->start), *to = failure_from(t, lead->end + 1);
        if (lead->kind == TROUBLE_INCIDENT && from < to)
            runs += to[-1].clock - from->clock;
    }
    return runs;
}

static void search_groups(struct search *s)
{
    const struct outcomes *t = s->table;
    size_t groups = t->symptoms.n + CAUSE_COUNT; /* there are no more signatures than symptoms */
    size_t *next = xcalloc(groups + 2, sizeof *next);
    struct failure *grouped = xcalloc(t->failures.n, sizeof *grouped);
    s->in_incidents = runs_in_incidents(t);
    uint32_t *group = xcalloc(t->failures.n, sizeof *group);
    for (size_t i = 0; i < t->failures.n; i++) {
        group[i] = (uint32_t)group_of(s, t->failures.at[i].job, groups);
        next[group[i] + 1]++;
    }
    for (size_t i = 1; i <= groups; i++)
        next[i] += next[i - 1];
    for (size_t i = 0; i < t->failures.n; i++)
        grouped[next[group[i]]++] = t->failures.at[i];
    for (size_t i = 0, from = 0; i < groups; from = next[i++])
        if (next[i] >= from + LEAST_FAILURES)
            search_alike(s, grouped + from, grouped + next[i]);
    free(group);
    free(grouped);
    free(next);
}

bool find_bursts(struct outcomes *table, bool confined_too)
{
    struct search s = {.table = table,
                       .confined_too = confined_too,
                       .threshold = outcomes_threshold(table),
                       .unexplained = unexplained_make(table),
                       .weight_before = xcalloc(table->failures.n + 1, sizeof(double)),
                       .users = counters_make(table->users.all.n),
                       .witnesses = counters_make(table->users.all.n),
                       .nodes = counters_make(table->nodes.all.n),
                       .hits = counters_make(table->nodes.all.n),
                       .works = counters_make(table->works.n),
                       .symptoms = counters_make(table->symptoms.n),
                       .inside = counters_make(table->symptoms.n)};
    for (s.likeness = SAME_SYMPTOM; s.likeness < LIKENESSES; s.likeness++)
        search_groups(&s);
    unexplained_release(&s.unexplained);
    free(s.weight_before);
    free(s.bursts.at);
    counters_release(&s.users);
    counters_release(&s.witnesses);
    counters_release(&s.nodes);
    counters_release(&s.hits);
    counters_release(&s.works);
    counters_release(&s.symptoms);
    counters_release(&s.inside);
    return s.left_any;
}
