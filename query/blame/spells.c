#include "query/blame/spells.h"

#include <math.h>

#define LEAST_RATE 0.005 /* no work is expected to be safer than this */
#define ODDS 4.0         /* real jobs fail in runs, so a lesser excess can look surprising too */
#define USER_SHARE 0.55  /* of the evidence that is needed, the most that one of several users can give */
#define LEAST_WEIGHT 0.2 /* and of each streak, only the failures that weigh more count */

/* A job of a run that might hold a spell. */
struct step {
    const struct outcome *job;
    uint32_t place;
    double weight, evidence, expected;
};

struct streak {
    uint32_t visit, successes_before, repeats;
    uint32_t first, last; /* the work's strikes */
};

static uint32_t signature_of(const struct trial *t, const struct outcome *job)
{
    return symptom_of(t->table, job)->signature;
}

/* A failure that is explained does not count against the node, but it must not make the others look dense. */
static bool is_passed(const struct outcome *job)
{
    return job->kind == OUTCOME_SUCCESS || job->lead;
}

static bool is_alike(const struct trial *t, struct theory theory, const struct outcome *failure)
{
    const struct symptom *symptom = symptom_of(t->table, failure);
    return (!theory.cause || symptom->cause == theory.cause) &&
           (!theory.signature || symptom->signature + 1 == theory.signature);
}

/* A work's failures with no success of it between them are one streak, and little more evidence than one failure. */
static void gather_strikes(struct trial *t, uint32_t node)
{
    const struct outcomes *table = t->table;
    int32_t last_proven = INT32_MIN;
    t->node = node;
    t->visit++;
    t->strikes.all.n = 0;
    counters_clear(&t->own_symptoms);
    const uint32_t *listed = table->of_node.at + table->of_node.starts[node];
    uint32_t count = list_length(table->of_node, node);
    for (uint32_t i = 0; i < count; i++) /* they lie all over the table */
        if (listed[i] & LISTED_FAILURE)
            __builtin_prefetch(list_item(table, table->of_node, node, i));
    for (uint32_t i = 0; i < count; i++) {
        struct outcome *job = listed[i] & LISTED_FAILURE ? list_item(table, table->of_node, node, i) : NULL;
        if (!job || job->lead)
            continue;
        struct streak *streak = &t->streaks[job->work];
        bool repeats = streak->visit == t->visit && streak->successes_before == job->successes_before;
        uint32_t number = (uint32_t)t->strikes.all.n;
        if (streak->visit == t->visit)
            t->strikes.all.at[streak->last].next_of_work = number;
        *streak = (struct streak){.visit = t->visit,
                                  .successes_before = job->successes_before,
                                  .repeats = repeats ? streak->repeats + 1 : 0,
                                  .first = streak->visit == t->visit ? streak->first : number,
                                  .last = number};
        double weight = repeat_weight(streak->repeats);
        if (job->proven) { /* one crash is one event, however many jobs it took */
            weight = job->start >= last_proven ? 1 : 0.1;
            last_proven = MAX(last_proven, job->end);
        }
        counters_add(&t->own_symptoms, job->symptom, repeat_weight(job->repeats));
        *VEC_ADD(t->strikes.all) = (struct strike){.job = job,
                                                   .place = i,
                                                   .successes_before = i - number,
                                                   .weight = weight,
                                                   .usual_weight = repeat_weight(job->repeats)};
    }
    t->node_successes = count - (uint32_t)t->strikes.all.n;
}

/* The work's runs that passed on the node between two of its strikes, by way of the shorter list. */
static uint32_t passed_between(const struct trial *t, const struct strike *from, const struct strike *to)
{
    const struct outcomes *table = t->table;
    uint32_t work = to->job->work, count = 0;
    if (to->job->rank - from->job->rank < to->place - from->place) {
        for (uint32_t rank = from->job->rank + 1; rank < to->job->rank; rank++) {
            const struct outcome *run = list_item(table, table->of_work, work, rank);
            count += is_passed(run) && outcome_is_on(table, run, t->node);
        }
        return count;
    }
    for (uint32_t place = from->place + 1; place < to->place; place++) {
        const struct outcome *run = list_item(table, table->of_node, t->node, place);
        count += is_passed(run) && run->work == work;
    }
    return count;
}

/* Other nodes may simply be larger or faster; and a user can fail on purpose where they choose to run. */
static void choose_strikes_of_work(struct trial *t, uint32_t work)
{
    const struct strike *strike = &t->strikes.all.at[t->streaks[work].first];
    for (uint32_t successes = 0;;) {
        if (!strike->job->pinned && !cause_is_limit(symptom_of(t->table, strike->job)->cause)) {
            struct strike *chosen = VEC_ADD(t->chosen.all);
            *chosen = *strike;
            chosen->successes_before = successes;
        }
        if (!strike->next_of_work)
            return;
        const struct strike *next = &t->strikes.all.at[strike->next_of_work];
        successes += passed_between(t, strike, next);
        strike = next;
    }
}

static void choose_strikes(struct trial *t, struct theory theory)
{
    t->chosen.all.n = 0;
    if (theory.work) {
        choose_strikes_of_work(t, theory.work - 1);
        return;
    }
    VEC_EACH (strike, t->strikes.all)
        if (is_alike(t, theory, strike->job))
            *VEC_ADD(t->chosen.all) = *strike;
}

static double failures_elsewhere(const struct trial *t, struct theory theory)
{
    double failures = theory.cause ? t->unexplained.of_cause[theory.cause] : t->unexplained.all;
    if (theory.signature)
        failures = t->unexplained.of_signature[theory.signature - 1];
    VEC_EACH (strike, t->chosen.all)
        failures -= strike->usual_weight;
    return MAX(failures, 0);
}

/* How often any job fails so on the other nodes. */
static double usual_rate(const struct trial *t)
{
    double failures = t->alike_elsewhere + 0.5;
    return failures / (failures + MAX((double)t->table->successes - t->node_successes, 0) + 10);
}

/* How often jobs failed so on the other nodes among the `nearest` failures before and after. Two other bad nodes do not
 * raise it. An incident of the same cause does, as the strike may be one more of its victims. */
static double rate_meanwhile(struct trial *t, struct theory theory, const struct outcome *strike, size_t nearest)
{
    enum { SLACK = 6 }; /* runs that are added to a count so small */
    const struct outcomes *table = t->table;
    size_t place = (size_t)(failure_from(table, strike->end) - table->failures.at);
    const struct failure *from = table->failures.at + place - MIN(place, nearest);
    const struct failure *to = table->failures.at + MIN(place + nearest + 1, table->failures.n);
    double runs = to[-1].clock - from->clock + 1;
    for (const struct failure *f = from; f < to; f++) {
        const struct outcome *job = f->job;
        bool same_outage = job->lead && table->leads.at[job->lead - 1].kind == TROUBLE_INCIDENT &&
                           symptom_of(table, job)->cause == symptom_of(table, strike)->cause;
        if ((job->lead && !same_outage) || !job->node_count || outcome_is_on(table, job, t->node))
            runs--;
        else if (same_outage || is_alike(t, theory, job))
            counters_add(&t->nodes, nodes_of(table, job)[0], f->weight);
    }
    double failures = counters_capped(&t->nodes, 3, 0);
    counters_clear(&t->nodes);
    return failures / (runs + SLACK);
}

/* Another bad node must not speak for all the others, so its failures count only as far as its successes match them. */
static void count_run(struct trial *t, struct theory theory, const struct outcome *run, struct runs *runs)
{
    uint32_t node = nodes_of(t->table, run)[0];
    if (run->kind == OUTCOME_SUCCESS) {
        runs->completed++;
        counters_add(&t->nodes, node, -1);
    } else if (is_alike(t, theory, run) && t->nodes.of[node] < 2) {
        runs->failed++;
        counters_add(&t->nodes, node, 1);
    }
}

struct runs runs_elsewhere(struct trial *t, struct theory theory, const struct outcome *job, int32_t earlier)
{
    enum { ENOUGH = 24, FARTHEST = 4096 };
    const struct outcomes *table = t->table;
    int64_t count = list_length(table->of_work, job->work), farthest = MAX(job->rank, count - job->rank);
    struct runs runs = {0};
    for (int64_t step = 2; step / 2 <= MIN(farthest, FARTHEST) && runs.failed + runs.completed < ENOUGH; step++) {
        int64_t rank = job->rank + (step % 2 ? step / 2 : -step / 2);
        if (rank < 0 || rank >= count)
            continue;
        const struct outcome *run = list_item(table, table->of_work, job->work, (size_t)rank);
        if (!run->lead && run->node_count && (run->start < earlier || !outcome_is_on(table, run, t->node)))
            count_run(t, theory, run, &runs);
    }
    counters_clear(&t->nodes);
    return runs;
}

/* 1 for work that says nothing about the node. */
static double chance_to_fail(struct trial *t, struct theory theory, const struct outcome *job, int32_t since,
                             double usual)
{
    enum { PRIOR_RUNS = 4 };
    if (job->proven)
        return MAX(usual / 3, LEAST_RATE);
    if (!t->table->works.at[job->work].successes)
        return 1;
    struct runs runs = runs_elsewhere(t, theory, job, theory.work ? INT32_MIN : since);
    if (runs.completed < (theory.work ? 3 : 1))
        return 1;
    double chance = (runs.failed + PRIOR_RUNS * usual) / (runs.failed + runs.completed + PRIOR_RUNS);
    if (chance >= 0.5) /* too high already to count */
        return chance;
    double meanwhile = fmax(rate_meanwhile(t, theory, job, 4), rate_meanwhile(t, theory, job, 8));
    return MAX(MAX(chance, meanwhile), MAX(usual / 3, LEAST_RATE));
}

/* A bad node fails different users in the same words, and users' own mistakes each have their own. Gives how much
 * likelier the job's words are on a bad node, after the failures that `t->symptoms` has counted. */
static double echo_of(struct trial *t, struct theory theory, const struct outcome *job, double earlier)
{
    enum { WAYS = 3, SLACK = 4, MOST = 8 }; /* a bad node is expected to fail in a few ways */
    const struct symptom *symptom = symptom_of(t->table, job);
    uint32_t user = user_of(t->table, job), *last_user = &t->last_users[job->symptom];
    double same = t->symptoms.of[job->symptom];
    bool is_own_repeat = same > 0 && *last_user == user;
    *last_user = user;
    if (symptom->silent || symptom->prior == FAULT_SITE || is_own_repeat || theory.work)
        return 1;
    double elsewhere = MAX(t->unexplained.of_symptom[job->symptom] - t->own_symptoms.of[job->symptom], 0);
    double usual = (elsewhere + 1) / (t->alike_elsewhere + SLACK);
    double echo = (same / usual + WAYS) / (earlier + WAYS);
    return symptom->subject.n || echo > 1 ? MIN(MAX(echo, 0.5), MOST) : 1;
}

/* Weighs the node's jobs from one strike to another, for a node that fails a `share` of them. */
static void weigh_steps(struct trial *t, struct theory theory, const struct strike *first, const struct strike *last,
                        double share, double usual)
{
    double success = log((1 - share) / (1 - MIN(usual, share / 2)));
    double earlier = 0;
    const struct strike *strike = first;
    t->steps.n = 0;
    for (uint32_t place = first->place; place <= last->place; place++) {
        const struct outcome *job = list_item(t->table, t->table->of_node, t->node, place);
        if (place == strike->place) {
            /* The rest of a streak has the chance of its first. */
            if (strike->weight == 1 || !t->works.is_used[job->work]) {
                counters_add(&t->works, job->work, 0);
                t->works.of[job->work] = chance_to_fail(t, theory, job, first->job->start, usual);
            }
            double chance = t->works.of[job->work];
            double odds = MAX(share / chance * echo_of(t, theory, job, earlier), 1.1);
            counters_add(&t->symptoms, job->symptom, strike->weight);
            earlier += strike->weight;
            if (chance < MIN(share, 0.5))
                *VEC_ADD(t->steps) = (struct step){.job = job,
                                                   .place = place,
                                                   .weight = strike->weight,
                                                   .evidence = strike->weight * log(odds),
                                                   .expected = chance};
            strike++;
        } else if (is_passed(job) && is_of_work(theory, job)) {
            *VEC_ADD(t->steps) = (struct step){.job = job, .place = place, .evidence = success, .expected = usual};
        }
    }
    counters_clear(&t->works);
    counters_clear(&t->symptoms);
}

/* One user's work must have failed and succeeded by turns, or it may be the work that changed. */
static double evidence_of_one_work(const struct trial *t, const struct step *first, const struct step *last,
                                   const struct proof *proof)
{
    size_t turns = 0;
    uint32_t successes = UINT32_MAX;
    double sum = 0;
    for (const struct step *step = first; step <= last; step++) {
        sum += step->evidence;
        if (step->evidence > 0 && step->job->successes_before != successes) {
            successes = step->job->successes_before;
            turns++;
        }
    }
    bool enough = turns >= 4 || (turns >= 2 && proof->failed >= 20);
    return enough && proof->failed * 5 >= proof->jobs * 3 && sum >= t->threshold ? sum : 0;
}

static double evidence_of_users(struct trial *t, const struct step *first, const struct step *last)
{
    double proven = 0, sum = 0, most = USER_SHARE * t->threshold;
    for (const struct step *step = first; step <= last; step++) {
        sum += step->evidence;
        if (step->job->proven)
            proven += step->evidence;
        else if (step->weight > LEAST_WEIGHT || step->evidence < 0)
            counters_add(&t->users, user_of(t->table, step->job), step->evidence);
    }
    double capped = proven;
    VEC_EACH (user, t->users.used) {
        /* Runs of ids that stand in for users may all be one user's. */
        double evidence = t->users.of[*user] * (user_is_known(t->table, *user) ? 1 : 0.5);
        capped += MAX(MIN(evidence, most), -most);
    }
    counters_clear(&t->users);
    return capped >= t->threshold ? MAX(sum, capped) : 0;
}

static struct spell best_of_steps(struct trial *t, struct theory theory)
{
    struct spell spell = {.theory = theory};
    const struct step *first = NULL, *last = NULL, *from = t->steps.at;
    double sum = 0, best = 0;
    VEC_EACH (step, t->steps) {
        if (sum <= 0) {
            sum = 0;
            from = step;
        }
        sum += step->evidence;
        if (sum > best) {
            best = sum;
            first = from;
            last = step;
        }
    }
    if (!first)
        return spell;
    struct proof *proof = &spell.proof;
    for (const struct step *step = first; step <= last; step++) {
        proof->jobs++;
        proof->failed += step->evidence > 0;
        proof->expected += step->expected;
    }
    double failed = (double)proof->failed, jobs = (double)proof->jobs;
    if (proof->failed < LEAST_FAILURES || failed * (jobs - proof->expected) < ODDS * proof->expected * (jobs - failed))
        return spell;
    spell.first = first->place;
    spell.last = last->place;
    proof->surprise = theory.work ? evidence_of_one_work(t, first, last, proof) : evidence_of_users(t, first, last);
    return spell;
}

static void try_run(struct trial *t, struct theory theory, const struct strike *first, const struct strike *last,
                    double usual, struct spell *best)
{
    if (last - first + 1 < LEAST_FAILURES)
        return;
    double failures = 0, successes = last->successes_before - first->successes_before;
    for (const struct strike *strike = first; strike <= last; strike++)
        failures += strike->weight;
    double share = MIN(failures / (failures + successes), 0.95);
    double at_most = failures * log(share / MAX(usual / 3, LEAST_RATE)) + successes * log(1 - share);
    t->is_clear[t->node] &= at_most < 0.5 * t->threshold;
    if (at_most < 0.8 * t->threshold)
        return;
    weigh_steps(t, theory, first, last, share, usual);
    struct spell spell = best_of_steps(t, theory);
    if (spell.proof.surprise > best->proof.surprise)
        *best = spell;
}

/* Tries the runs in which failures are dense, and again those in which they are nearly all there is. */
static void try_theory(struct trial *t, struct theory theory, struct spell *best)
{
    choose_strikes(t, theory);
    t->alike_elsewhere = failures_elsewhere(t, theory);
    double usual = usual_rate(t), costs[] = {MIN(MAX(2 * usual, 0.12), 0.6), 1};
    for (size_t i = 0; i < ARRAY_LEN(costs); i++) {
        const struct strike *first = t->chosen.all.at, *last = first;
        double sum = 0, peak = 0;
        VEC_EACH (strike, t->chosen.all) {
            if (strike != first)
                sum -= costs[i] * (strike->successes_before - strike[-1].successes_before);
            if (sum < 0) {
                try_run(t, theory, first, last, usual, best);
                first = strike;
                sum = peak = 0;
            }
            sum += strike->weight;
            if (sum > peak) {
                peak = sum;
                last = strike;
            }
        }
        if (t->chosen.all.n)
            try_run(t, theory, first, last, usual, best);
    }
}

struct spell worst_spell(struct trial *t, uint32_t node)
{
    struct spell best = {0};
    if (t->is_clear[node])
        return best;
    t->is_clear[node] = true;
    gather_strikes(t, node);
    if (t->strikes.all.n < LEAST_FAILURES)
        return best;
    VEC(struct theory) theories = {0};
    double of_cause[CAUSE_COUNT] = {0};
    bool is_tried[CAUSE_COUNT] = {0};
    *VEC_ADD(theories) = (struct theory){0};
    VEC_EACH (strike, t->strikes.all) {
        const struct outcome *job = strike->job;
        const struct work *work = &t->table->works.at[job->work];
        if (counters_add(&t->signatures, signature_of(t, job), 1) == LEAST_FAILURES)
            *VEC_ADD(theories) = (struct theory){.signature = signature_of(t, job) + 1};
        enum cause cause = symptom_of(t->table, job)->cause;
        if (++of_cause[cause] >= LEAST_FAILURES && of_cause[cause] > t->signatures.of[signature_of(t, job)] &&
            !is_tried[cause]) {
            *VEC_ADD(theories) = (struct theory){.cause = cause};
            is_tried[cause] = true;
        }
        if (work->hash && work->successes && counters_add(&t->works, job->work, 1) == LEAST_FAILURES)
            *VEC_ADD(theories) = (struct theory){.work = job->work + 1};
    }
    counters_clear(&t->signatures);
    counters_clear(&t->works);
    VEC_EACH (theory, theories)
        try_theory(t, *theory, &best);
    free(theories.at);
    return best;
}

struct trial trial_make(struct outcomes *table)
{
    return (struct trial){.table = table,
                          .threshold = outcomes_threshold(table),
                          .streaks = xcalloc(table->works.n, sizeof(struct streak)),
                          .is_clear = xcalloc(table->nodes.all.n, sizeof(bool)),
                          .last_users = xcalloc(table->symptoms.n, sizeof(uint32_t)),
                          .own_symptoms = counters_make(table->symptoms.n),
                          .signatures = counters_make(table->signatures.all.n),
                          .works = counters_make(table->works.n),
                          .users = counters_make(table->users.all.n),
                          .nodes = counters_make(table->nodes.all.n),
                          .symptoms = counters_make(table->symptoms.n)};
}

void trial_release(struct trial *t)
{
    free(t->streaks);
    free(t->is_clear);
    free(t->last_users);
    counters_release(&t->own_symptoms);
    free(t->strikes.all.at);
    free(t->chosen.all.at);
    free(t->steps.at);
    counters_release(&t->signatures);
    counters_release(&t->works);
    counters_release(&t->users);
    counters_release(&t->nodes);
    counters_release(&t->symptoms);
}
