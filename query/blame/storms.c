/* storms.c - one fault that many nodes log at once, and one person's cancels of many users' jobs. */
#include <math.h>

#include "query/blame/counters.h"
#include "query/blame/searches.h"

#define SURPRISE 13.0 /* a storm is what the usual rate gives once in e^13 spans */

struct storm_kind {
    enum trouble_kind trouble;
    size_t least;  /* nodes, or users */
    int32_t span;  /* "at once" */
    int32_t quiet; /* after this long, a node or user that is struck again is struck anew */
};

static const struct storm_kind of_lines = {.trouble = TROUBLE_INCIDENT, .least = 4, .span = 900, .quiet = 6 * 3600};
static const struct storm_kind of_cancels = {.trouble = TROUBLE_MASS_CANCEL, .least = 3, .span = 300, .quiet = 300};

/* A node or a user is struck, from `start` until `end`. */
struct onset {
    int32_t start, end;
    uint32_t lead;
};

struct search {
    struct outcomes *table;
    const struct storm_kind *kind;
    VEC(struct onset) onsets;
    struct counters latest; /* each node's or user's onset, plus one */
};

static int by_symptom_and_time(const void *left, const void *right)
{
    const struct outcome *a = *(struct outcome *const *)left, *b = *(struct outcome *const *)right;
    if (a->symptom != b->symptom)
        return COMPARE(a->symptom, b->symptom);
    return a->end != b->end ? COMPARE(a->end, b->end) : COMPARE(a, b);
}

/* Gives the number of the onset that the outcome belongs to. */
static uint32_t note_onset(struct search *s, const struct outcome *struck)
{
    uint32_t who = struck->kind == OUTCOME_LINE ? nodes_of(s->table, struck)[0] : user_of(s->table, struck);
    size_t latest = (size_t)s->latest.of[who];
    if (!latest || latest > s->onsets.n || struck->end - s->onsets.at[latest - 1].end > s->kind->quiet) {
        *VEC_ADD(s->onsets) = (struct onset){.start = struck->end};
        counters_add(&s->latest, who, (double)(s->onsets.n - latest));
        latest = s->onsets.n;
    }
    s->onsets.at[latest - 1].end = struck->end;
    return (uint32_t)latest - 1;
}

/* It lasts until half of those that it struck are quiet. */
static void add_storm(struct search *s, struct onset *from, struct onset *to, struct lead lead)
{
    VEC(int32_t) ends = {0};
    for (const struct onset *onset = from; onset < to; onset++)
        *VEC_ADD(ends) = onset->end;
    VEC_SORT(ends, by_int32);
    lead.kind = s->kind->trouble;
    lead.start = from->start;
    lead.end = MAX(to[-1].start, ends.n ? ends.at[(ends.n - 1) / 2] : 0);
    uint32_t number = outcomes_add_lead(s->table, lead);
    for (struct onset *onset = from; onset < to; onset++)
        onset->lead = number;
    free(ends.at);
}

double storm_surprise(size_t count, double usual)
{
    double n = (double)count, surprise = n * log(n / usual) - n + usual;
    return n >= 3 * usual && surprise >= SURPRISE ? surprise : 0;
}

static void search_onsets(struct search *s, uint32_t symptom)
{
    int32_t span = s->kind->span;
    double spans = MAX(s->table->length, 86400.0) / span;
    struct onset *end = s->onsets.at + s->onsets.n;
    for (struct onset *from = s->onsets.at, *to = from; from < end;) {
        while (to < end && to->start < from->start + span)
            to++;
        size_t count = (size_t)(to - from);
        double usual = (double)(s->onsets.n - count + 1) / spans;
        double surprise = count < s->kind->least ? 0 : storm_surprise(count, usual);
        if (surprise == 0) {
            from++;
            continue;
        }
        while (to < end && to->start - to[-1].start < MIN(span / 4.0 / usual, span))
            to++;
        add_storm(s, from, to, (struct lead){.symptom = symptom, .proof.surprise = surprise});
        from = to;
    }
}

static void search_all(struct outcomes *table, const struct storm_kind *kind, struct outcome *const *all, size_t count)
{
    struct search s = {.table = table, .kind = kind, .latest = counters_make(table->nodes.all.n + table->users.all.n)};
    VEC(struct outcome *) sorted = {0};
    uint32_t *onset_of = xcalloc(count, sizeof *onset_of);
    for (size_t i = 0; i < count; i++)
        *VEC_ADD(sorted) = all[i];
    VEC_SORT(sorted, by_symptom_and_time);
    for (size_t from = 0, to = 0; from < sorted.n; from = to) {
        uint32_t symptom = sorted.at[from]->symptom;
        for (; to < sorted.n && sorted.at[to]->symptom == symptom; to++)
            onset_of[to] = note_onset(&s, sorted.at[to]);
        search_onsets(&s, symptom);
        for (size_t i = from; i < to; i++)
            sorted.at[i]->lead = s.onsets.at[onset_of[i]].lead;
        s.onsets.n = 0;
        counters_clear(&s.latest);
    }
    free(onset_of);
    free(sorted.at);
    free(s.onsets.at);
    counters_release(&s.latest);
}

void find_storms(struct outcomes *table)
{
    search_all(table, &of_lines, table->lines.at, table->lines.n);
    search_all(table, &of_cancels, table->cancels.at, table->cancels.n);
}
