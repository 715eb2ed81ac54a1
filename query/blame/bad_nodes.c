/* bad_nodes.c - convicts the nodes that fail work which succeeds elsewhere, and picks out their victims. */
#include "query/blame/searches.h"
#include "query/blame/spells.h"

static bool is_in(const struct spell *spell, const struct strike *strike)
{
    return strike->place >= spell->first && strike->place <= spell->last && is_of_work(spell->theory, strike->job);
}

/* Users go on making their own mistakes on a bad node. A victim fails in a way that is out of the ordinary there, and
 * that its work does not fail in elsewhere. */
static bool is_victim(struct trial *t, const struct spell *spell, const struct outcome *job, enum cause cause)
{
    const struct symptom *symptom = symptom_of(t->table, job);
    if (job->proven)
        return true;
    struct runs runs = runs_elsewhere(t, (struct theory){.signature = symptom->signature + 1}, job, INT32_MIN);
    if (runs.failed > 0 && runs.failed * 2 >= runs.completed && symptom->prior != FAULT_SITE)
        return false;
    double here = t->symptoms.of[job->symptom], of_signature = t->signatures.of[symptom->signature];
    double usual = MAX(t->unexplained.of_symptom[job->symptom] - here, 0) / MAX(t->table->successes, 1U);
    bool unusual = here >= 3 * usual * (double)spell->proof.jobs;
    if (symptom->silent || symptom->prior == FAULT_SITE)
        return unusual || here * 4 >= (double)spell->proof.failed;
    if (runs.completed == 0 && !t->table->works.at[job->work].successes && job->repeats + 1 >= here)
        return false;
    return (of_signature >= 2 && of_signature * 6 >= (double)spell->proof.failed) ||
           (unusual && (here >= 3 || symptom->cause == cause));
}

/* The cause of most of the spell's failures, if they show it in several ways; a lost mount has many messages. */
static enum cause varied_cause(struct trial *t, const struct spell *spell)
{
    double of_cause[CAUSE_COUNT] = {0}, all = 0;
    enum cause top = CAUSE_NONE;
    VEC_EACH (strike, t->strikes.all) {
        if (!is_in(spell, strike))
            continue;
        const struct symptom *symptom = symptom_of(t->table, strike->job);
        counters_add(&t->symptoms, strike->job->symptom, 1);
        counters_add(&t->signatures, symptom->signature, 1);
        all++;
        if (++of_cause[symptom->cause] > of_cause[top])
            top = symptom->cause;
    }
    bool one_way = t->signatures.of[counters_top(&t->signatures)] > 0.7 * all;
    return one_way && top != CAUSE_ENVIRONMENT ? CAUSE_NONE : top;
}

static size_t count_completed_elsewhere(struct trial *t, const struct lead *lead)
{
    const struct outcomes *table = t->table;
    size_t near = 0, all = 0;
    VEC_EACH (work, t->works.used) {
        for (uint32_t i = 0; i < list_length(table->of_work, *work); i++) {
            const struct outcome *run = list_item(table, table->of_work, *work, i);
            if (run->kind == OUTCOME_SUCCESS && !outcome_is_on(table, run, t->node)) {
                all++;
                near += run->end >= lead->start && run->start <= lead->end;
            }
        }
    }
    return near >= LEAST_FAILURES ? near : all;
}

/* Takes in the failures of the same cause next to its edges, which are victims though they prove little. */
static void widen(const struct trial *t, struct spell *spell)
{
    enum { SUCCESSES_BETWEEN = 1 };
    const struct strike *all = t->strikes.all.at;
    for (int64_t step = -1; all && !spell->theory.work && step <= 1; step += 2) {
        uint32_t *edge = step < 0 ? &spell->first : &spell->last;
        int64_t at = 0;
        while (all[at].place != *edge)
            at++;
        const struct symptom *own = symptom_of(t->table, all[at].job);
        for (int64_t i = at + step; i >= 0 && i < (int64_t)t->strikes.all.n; i += step) {
            if (llabs((int64_t)all[i].successes_before - all[at].successes_before) > SUCCESSES_BETWEEN)
                break;
            if (symptom_of(t->table, all[i].job)->cause == own->cause) {
                at = i;
                *edge = all[i].place;
            }
        }
    }
}

/* The node's strikes must be gathered. Returns false if the spell has no victim. */
static bool convict(struct trial *t, const struct spell *spell)
{
    struct outcomes *table = t->table;
    struct lead lead = {.kind = TROUBLE_FAILING_NODE, .start = INT32_MAX, .node = t->node, .proof = spell->proof};
    enum cause cause = varied_cause(t, spell);
    const struct strike *first = NULL, *last = NULL;
    size_t victims = 0;
    VEC_EACH (strike, t->strikes.all) {
        struct outcome *job = strike->job;
        if (!is_in(spell, strike) || !is_victim(t, spell, job, cause))
            continue;
        job->lead = (uint32_t)table->leads.n + 1;
        lead.start = MIN(lead.start, job->end);
        lead.end = MAX(lead.end, job->end);
        counters_add(&t->works, job->work, 1);
        first = first ? first : strike;
        last = strike;
        victims++;
    }
    if (victims) {
        bool one_work = spell->theory.work;
        size_t successes =
            one_work ? spell->proof.jobs - spell->proof.failed : last->successes_before - first->successes_before;
        lead.proof.failed = victims;
        lead.proof.jobs = victims + successes;
        lead.proof.expected *= (double)lead.proof.jobs / (double)spell->proof.jobs;
        lead.proof.completed = count_completed_elsewhere(t, &lead);
        lead.proof.work = one_work ? table->works.at[spell->theory.work - 1].hash : 0;
        outcomes_add_lead(table, lead);
    }
    counters_clear(&t->works);
    counters_clear(&t->symptoms);
    counters_clear(&t->signatures);
    return victims;
}

/* Convicts the worst node, which takes its jobs away from its neighbours, and so on. Returns whether any. */
static bool run_round(struct trial *t)
{
    uint32_t count = (uint32_t)t->table->nodes.all.n;
    struct counters suspects = counters_make(count);
    bool any = false;
    t->unexplained = unexplained_make(t->table);
    for (uint32_t node = 0; node < count; node++) {
        double surprise = worst_spell(t, node).proof.surprise;
        if (surprise > 0)
            counters_add(&suspects, node, surprise);
    }
    for (uint32_t node; suspects.used.n && suspects.of[node = counters_top(&suspects)] > 0;) {
        struct spell spell = worst_spell(t, node);
        if (spell.proof.surprise < suspects.of[node]) {
            suspects.of[node] = spell.proof.surprise;
            continue;
        }
        widen(t, &spell);
        if (convict(t, &spell))
            any = true;
        else
            suspects.of[node] = 0;
    }
    counters_release(&suspects);
    unexplained_release(&t->unexplained);
    return any;
}

void find_failing_nodes(struct outcomes *table)
{
    enum { ROUNDS = 2 }; /* the second starts from rates that the first one's culprits no longer inflate */
    struct trial t = trial_make(table);
    for (int round = 0; round < ROUNDS; round++)
        if (!run_round(&t))
            break;
    trial_release(&t);
}
