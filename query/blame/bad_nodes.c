/* bad_nodes.c - convicts the nodes that fail work which succeeds elsewhere, and picks out their victims. */
#include "query/blame/searches.h"
#include "query/blame/spells.h"

#define PASSED (-1.0) /* in place of a symptom */

static bool is_in(const struct spell *spell, const struct strike *strike)
{
    return strike->place >= spell->first && strike->place <= spell->last && is_of_work(spell->theory, strike->job);
}

/* How a spell's jobs failed, beside the counts in the trial's `symptoms` and `signatures`. */
struct manner {
    enum cause cause; /* of most failures, if they show it in several ways; a lost mount has many messages */
    bool many_lone;   /* more failures of that cause have a message of their own than users' mistakes explain */
    bool is_steady;   /* the same work meets the same fate each time */
};

/* The failures that the spell's jobs would have had on other nodes, where there were `elsewhere`. */
static double expected_in(const struct trial *t, const struct spell *spell, double elsewhere)
{
    return MAX(elsewhere, 0) / MAX(t->table->successes, 1U) * (double)spell->proof.jobs;
}

static bool is_excess(const struct trial *t, const struct spell *spell, double here, double all)
{
    return here >= 3 * expected_in(t, spell, all - here);
}

static bool is_typical(const struct trial *t, const struct spell *spell, const struct outcome *job)
{
    double count = t->signatures.of[symptom_of(t->table, job)->signature];
    return count >= 2 && count * 6 >= (double)spell->proof.failed;
}

/* Users go on making their own mistakes on a bad node. A victim fails in a way that is out of the ordinary there, and
 * that its work does not fail in elsewhere. */
static bool is_victim(struct trial *t, const struct spell *spell, const struct outcome *job, struct manner manner)
{
    const struct symptom *symptom = symptom_of(t->table, job);
    if (job->proven)
        return true;
    struct runs runs = runs_elsewhere(t, (struct theory){.signature = symptom->signature + 1}, job, INT32_MIN);
    if (runs.failed > 0 && runs.failed * 2 >= runs.completed && symptom->prior != FAULT_SITE)
        return false;
    double here = t->symptoms.of[job->symptom], of_signature = t->signatures.of[symptom->signature];
    bool unusual = is_excess(t, spell, here, t->unexplained.of_symptom[job->symptom]);
    if (symptom->silent || symptom->prior == FAULT_SITE)
        return unusual || here * 4 >= (double)spell->proof.failed;
    if (runs.completed == 0 && !t->table->works.at[job->work].successes && job->repeats + 1 >= here)
        return false;
    if (here > 1)
        return is_typical(t, spell, job) || (unusual && (here >= 3 || symptom->cause == manner.cause));
    /* A message that no other job there has is the user's, if we know what the node does to that work. */
    if (manner.is_steady && t->works.of[job->work] != 0)
        return false;
    if (is_typical(t, spell, job))
        return is_excess(t, spell, of_signature, t->unexplained.of_signature[symptom->signature]) || manner.many_lone;
    return unusual && symptom->cause == manner.cause && manner.many_lone;
}

/* Notes in `works` what the node does to each work: it passes it, or fails it with a symptom that recurs. Returns
 * whether it nearly always does the same to the same work. */
static bool note_fates(struct trial *t, const struct spell *spell)
{
    size_t same = 0, different = 0;
    for (uint32_t place = spell->first; place <= spell->last; place++) {
        const struct outcome *job = list_item(t->table, t->table->of_node, t->node, place);
        bool passed = job->kind == OUTCOME_SUCCESS;
        if (!passed && (job->lead || t->symptoms.of[job->symptom] < 2))
            continue;
        double fate = passed ? PASSED : job->symptom + 1.0, known = t->works.of[job->work];
        same += known == fate && !passed;
        different += known != 0 && known != fate;
        counters_add(&t->works, job->work, fate - known);
    }
    return same > different * 4;
}

static struct manner manner_of(struct trial *t, const struct spell *spell)
{
    double of_cause[CAUSE_COUNT] = {0}, all = 0, lone = 0;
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
    VEC_EACH (symptom, t->symptoms.used)
        lone += t->symptoms.of[*symptom] == 1 && t->table->symptoms.at[*symptom].cause == top;
    bool one_way = t->signatures.of[counters_top(&t->signatures)] > 0.7 * all;
    double usual = expected_in(t, spell, t->unexplained.of_cause[top] - of_cause[top]);
    return (struct manner){.cause = one_way && top != CAUSE_ENVIRONMENT ? CAUSE_NONE : top,
                           /* Two crashes in different words have nothing in common. */
                           .many_lone = lone >= MAX(2, usual) && top != CAUSE_APP_CRASH,
                           .is_steady = note_fates(t, spell)};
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

/* The node's strikes must be gathered. Returns false if the spell has too few victims. */
static bool convict(struct trial *t, const struct spell *spell)
{
    enum { LEAST_VICTIMS = 3 };
    struct outcomes *table = t->table;
    struct lead lead = {.kind = TROUBLE_FAILING_NODE, .start = INT32_MAX, .node = t->node, .proof = spell->proof};
    struct manner manner = manner_of(t, spell);
    t->chosen.all.n = 0;
    VEC_EACH (strike, t->strikes.all)
        if (is_in(spell, strike) && is_victim(t, spell, strike->job, manner))
            *VEC_ADD(t->chosen.all) = *strike;
    counters_clear(&t->works);
    size_t victims = t->chosen.all.n;
    if (victims < LEAST_VICTIMS)
        victims = t->chosen.all.n = 0;
    VEC_EACH (strike, t->chosen.all) {
        struct outcome *job = strike->job;
        job->lead = (uint32_t)table->leads.n + 1;
        lead.start = MIN(lead.start, job->end);
        lead.end = MAX(lead.end, job->end);
        counters_add(&t->works, job->work, 1);
    }
    if (victims) {
        const struct strike *first = t->chosen.all.at, *last = first + victims - 1;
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
