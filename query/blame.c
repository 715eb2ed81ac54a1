#include "query/blame.h"

#include <math.h>

#define USER_WEIGHT 3.0  /* one user's jobs on a node weigh at most as many */
#define FALSE_ALARM 5e-5 /* for each spell tried, shared among the nodes */
#define LEAST_RATE 0.01  /* no work is expected to be safer than this */
#define ODDS 5.0         /* real jobs fail in runs, so a lesser excess can look surprising too */
enum { HOURS_MAX = 4096 };

/* Failures over weight. */
struct rate {
    double failed, weight;
};

/* One user's, or one hour's, jobs on the node in hand. */
struct share {
    uint32_t jobs, failed;
    double expected;
};

struct trial {
    struct outcome_table *table;
    struct node_score *nodes;
    struct rate overall, *users, *hours; /* over all nodes, each of which weighs little */
    struct share *user_shares, *hour_shares, *spell_shares;
    int64_t first, hour;
    double threshold;
};

static size_t hour_of(const struct trial *t, const struct outcome *job)
{
    return (size_t)(MAX(job->end - t->first, 0) / t->hour);
}

static const struct outcome *job_at(const struct trial *t, const struct node_score *node, size_t i)
{
    const struct outcome *job = &t->table->outcomes.at[node->jobs[i]];
    return job->set_aside ? NULL : job;
}

static struct rate weighed(struct share share, double most)
{
    double weight = MIN((double)share.jobs, most);
    return (struct rate){share.failed ? weight * share.failed / share.jobs : 0, weight};
}

static void count_shares(struct trial *t, const struct node_score *node)
{
    for (size_t i = 0; i < node->job_count; i++) {
        const struct outcome *job = job_at(t, node, i);
        if (job) {
            struct share *user = &t->user_shares[job->user], *hour = &t->hour_shares[hour_of(t, job)];
            user->jobs++, user->failed += job->counts;
            hour->jobs++, hour->failed += job->counts;
        }
    }
}

static void add_rate(struct rate *sum, struct rate rate)
{
    sum->failed += rate.failed, sum->weight += rate.weight;
}

/* With `into_rates`, adds the node's shares to the rates as it clears them. */
static void clear_shares(struct trial *t, const struct node_score *node, bool into_rates)
{
    for (size_t i = 0; i < node->job_count; i++) {
        const struct outcome *job = &t->table->outcomes.at[node->jobs[i]];
        size_t hour = hour_of(t, job);
        if (into_rates) {
            struct rate of_user = weighed(t->user_shares[job->user], USER_WEIGHT);
            add_rate(&t->users[job->user], of_user);
            add_rate(&t->overall, of_user);
            add_rate(&t->hours[hour], weighed(t->hour_shares[hour], 1));
        }
        t->user_shares[job->user] = t->spell_shares[job->user] = t->hour_shares[hour] = (struct share){0};
    }
}

static void measure_rates(struct trial *t)
{
    t->overall = (struct rate){0};
    memset(t->users, 0, t->table->users.all.n * sizeof *t->users);
    memset(t->hours, 0, (HOURS_MAX + 1) * sizeof *t->hours);
    for (const struct node_score *node = t->nodes; node < t->nodes + t->table->nodes.n; node++) {
        count_shares(t, node);
        clear_shares(t, node, true);
    }
}

/* The rate on the other nodes, drawn towards `prior` where they have seen little. */
static double elsewhere(struct rate all, struct rate here, double prior)
{
    enum { PRIOR_WEIGHT = 3 };
    return (MAX(all.failed - here.failed, 0) + PRIOR_WEIGHT * prior) /
           (MAX(all.weight - here.weight, 0) + PRIOR_WEIGHT);
}

/* Chernoff's bound on the chance that jobs which fail at `expected` do so at `observed` or more. */
static double surprise_of(struct rate observed, double expected)
{
    double q = MIN(observed.failed / observed.weight, 1), p = MIN(expected / observed.weight, 0.99);
    if (q * (1 - p) < ODDS * p * (1 - q) || q * 100 < SPELL_PERCENT)
        return 0;
    return observed.weight * (q * log(q / p) + (q < 1 ? (1 - q) * log((1 - q) / (1 - p)) : 0));
}

/* The node's latest jobs, growing backwards in time. */
struct spell {
    struct track_record plain;
    struct rate observed;
    double expected;
    size_t witnesses; /* users with a failure, and failures that a daemon proves */
};

static void extend(struct spell *spell, struct share *user, const struct outcome *job, double expected)
{
    spell->plain.jobs++, spell->plain.failed += job->counts, spell->plain.expected += expected;
    if (job->proven) { /* that is no user's word, so it has its full weight */
        add_rate(&spell->observed, (struct rate){1, 1});
        spell->expected += expected;
        spell->witnesses++;
        return;
    }
    double before = user->jobs > USER_WEIGHT ? USER_WEIGHT / user->jobs : 1,
           after = user->jobs >= USER_WEIGHT ? USER_WEIGHT / (user->jobs + 1) : 1;
    spell->witnesses += job->counts && !user->failed;
    add_rate(&spell->observed,
             (struct rate){after * (user->failed + job->counts) - before * user->failed, user->jobs < USER_WEIGHT});
    spell->expected += after * (user->expected + expected) - before * user->expected;
    user->jobs++, user->failed += job->counts, user->expected += expected;
}

/* Tries each failure as the start of the trouble, so that a node that went bad an hour ago stands out too. */
static void score(struct trial *t, struct node_score *node)
{
    struct spell spell = {0};
    struct rate own = {0};
    count_shares(t, node);
    for (size_t i = 0; i < node->job_count; i++) { /* each of a user's jobs carries its part of the user's weight */
        const struct outcome *job = job_at(t, node, i);
        double part = job ? MIN(USER_WEIGHT / t->user_shares[job->user].jobs, 1) : 0;
        add_rate(&own, (struct rate){job && job->counts ? part : 0, part});
    }
    double usual = elsewhere(t->overall, own, LEAST_RATE);
    node->surprise = 0;
    for (size_t i = node->job_count; i-- > 0;) {
        const struct outcome *job = job_at(t, node, i);
        if (!job)
            continue;
        size_t hour = hour_of(t, job);
        double of_user = elsewhere(t->users[job->user], weighed(t->user_shares[job->user], USER_WEIGHT), usual);
        double of_hour = elsewhere(t->hours[hour], weighed(t->hour_shares[hour], 1), usual);
        /* An hour counts only if it was clearly bad everywhere. */
        extend(&spell, &t->spell_shares[job->user], job,
               MAX(of_hour > 3 * usual ? MAX(of_user, of_hour) : of_user, LEAST_RATE));
        if (!job->counts || spell.witnesses < 2 || spell.plain.failed < SPELL_FAILURES ||
            spell.plain.failed * 100 < spell.plain.jobs * SPELL_PERCENT)
            continue;
        double surprise = surprise_of(spell.observed, spell.expected);
        if (surprise > node->surprise)
            node->surprise = surprise, node->spell = spell.plain, node->spell_length = node->job_count - i;
    }
    node->window = spell.plain;
    clear_shares(t, node, false);
}

static void convict(struct trial *t, struct node_score *node)
{
    struct outcome_table *c = t->table;
    size_t *signatures = xcalloc(c->signatures.all.n, sizeof *signatures);
    node->guilty = true;
    for (size_t i = node->job_count - node->spell_length; i < node->job_count; i++) {
        struct outcome *job = &c->outcomes.at[node->jobs[i]];
        if (job->counts && !job->set_aside) {
            node->since = node->since ? MIN(node->since, job->end) : job->end;
            node->users += t->spell_shares[job->user].failed++ == 0 && outcome_table_knows_user(c, job->user);
            node->node_hours += (double)(job->end - job->start) / HOUR * job->node_count;
            signatures[job->signature]++;
        }
        job->set_aside = true;
    }
    for (uint32_t i = 1; i < c->signatures.all.n; i++) /* a tenth of the victims with one message outweigh the silent */
        if (signatures[i] * 20 > node->spell.failed &&
            (!node->signature || signatures[i] > signatures[node->signature]))
            node->signature = i;
    clear_shares(t, node, false);
    free(signatures);
}

/* Convicts the worst node, which takes its jobs away from its neighbours, and so on. Returns whether any. */
static bool run_round(struct trial *t)
{
    struct node_score *end = t->nodes + t->table->nodes.n;
    measure_rates(t);
    for (struct node_score *node = t->nodes; node < end; node++)
        if (!node->guilty)
            score(t, node);
    for (bool any = false;;) {
        struct node_score *worst = NULL;
        for (struct node_score *node = t->nodes; node < end; node++)
            if (!node->guilty && node->surprise > (worst ? worst->surprise : t->threshold))
                worst = node;
        if (!worst)
            return any;
        double before = worst->surprise;
        score(t, worst);
        if (worst->surprise >= before)
            convict(t, worst), any = true;
    }
}

static void list_jobs_by_node(const struct outcome_table *c, struct blame *blame)
{
    size_t *next = xcalloc(c->nodes.n, sizeof *next), total = 0;
    blame->jobs = xcalloc(c->placements.n, sizeof *blame->jobs);
    VEC_EACH (node, c->placements)
        blame->nodes[*node].job_count++;
    for (size_t i = 0; i < c->nodes.n; total += blame->nodes[i++].job_count)
        blame->nodes[i].jobs = blame->jobs + total, next[i] = total;
    VEC_EACH (job, c->outcomes)
        for (size_t i = 0; i < job->node_count; i++)
            blame->jobs[next[c->placements.at[job->first_node + i]]++] = (uint32_t)(job - c->outcomes.at);
    free(next);
}

void blame_assign(struct outcome_table *table, struct blame *blame)
{
    enum { ROUNDS = 4 }; /* each starts from rates that the last one's culprits no longer inflate */
    size_t users = table->users.all.n;
    blame->nodes = xcalloc(table->nodes.n, sizeof *blame->nodes);
    list_jobs_by_node(table, blame);
    struct trial t = {table,
                      blame->nodes,
                      {0, 0},
                      xcalloc(users, sizeof *t.users),
                      xcalloc(HOURS_MAX + 1, sizeof *t.hours),
                      xcalloc(users, sizeof *t.user_shares),
                      xcalloc(HOURS_MAX + 1, sizeof *t.hour_shares),
                      xcalloc(users, sizeof *t.spell_shares),
                      TIME_MAX,
                      HOUR,
                      log((double)MAX(table->nodes.n, 1) / FALSE_ALARM)};
    int64_t last = 0;
    VEC_EACH (job, table->outcomes)
        t.first = MIN(t.first, job->end), last = MAX(last, job->end);
    t.hour = MAX(HOUR, (last - t.first) / HOURS_MAX + 1);
    for (int round = 0; round < ROUNDS && run_round(&t); round++)
        ;
    free(t.users);
    free(t.hours);
    free(t.user_shares);
    free(t.hour_shares);
    free(t.spell_shares);
}

void blame_release(struct blame *blame)
{
    free(blame->nodes);
    free(blame->jobs);
}
