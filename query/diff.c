#include "query/diff.h"

#include <math.h>

#include "query/sieve.h"

enum {
    FEWEST_FAILURES = 4, /* on both sides together; fewer prove nothing, and are not tested */
    SERIAL_DIGITS = 3,   /* so many digits in a name are a serial number or a date */
};
#define FALSE_ALARMS 0.01 /* the chance of any, over all tests */
#define LEAST_RATIO 1.5

struct job_counts {
    uint32_t of_side[SIDES];
};

struct comparison {
    struct query *q;
    struct diff *diff;
    struct filter asked, wider;
    struct sums totals[SIDES];
    struct grouping problems[SIDES], application_failures[SIDES];
    /* Nearly every job may have a name of its own, so of a name that never fails only this much is kept. */
    struct names applications;
    VEC(struct job_counts) application_jobs;
    struct sieve *problem_sieve, *application_sieve;
    struct buf key;
};

static struct str application_of(struct buf *key, struct str name)
{
    key->n = 0;
    for (size_t i = 0, end; i < name.n; i = end) {
        for (end = i + 1; end < name.n && is_digit(name.p[end]) == is_digit(name.p[i]);)
            end++;
        bool serial = is_digit(name.p[i]) && end - i >= SERIAL_DIGITS;
        buf_add(key, serial ? STR("*") : (struct str){name.p + i, end - i});
    }
    return buf_str(key);
}

static bool is_asked_for(struct comparison *c, const struct job *job)
{
    if (!filter_by_outcome(&c->asked))
        return true;
    c->q->filter = c->asked;
    bool passes = query_passes(c->q, job);
    c->q->filter = c->wider;
    return passes;
}

static void on_job(void *context, const struct job *job)
{
    struct comparison *c = context;
    if (!job_state_ended(job->state))
        return;
    enum side side = job->time < c->diff->at ? SIDE_BEFORE : SIDE_AFTER;
    struct counted counted = counted_quickly(job);
    counted.failed = counted.failed && is_asked_for(c, job);
    if (counted.failed)
        counted = counted_of(c->q, job);
    sums_add(&c->totals[side], &counted);
    if (job->name.n && !(job->flags & JOB_UNLINKED)) {
        struct str application = application_of(&c->key, job->name);
        NAMES_SLOT(&c->applications, c->application_jobs, application)->of_side[side]++;
        if (counted.failed && sieve_passes(c->application_sieve, application, STR("")))
            grouping_add_as(&c->application_failures[side], application, &counted);
    }
    const struct job_fault *judged = &counted.judged;
    if (counted.failed && judged->signature.n && sieve_passes(c->problem_sieve, judged->signature, judged->subject)) {
        c->key.n = 0;
        problem_key_add(&c->key, judged->signature, judged->subject);
        grouping_add_as(&c->problems[side], buf_str(&c->key), &counted);
    }
}

static double cell_term(double seen, double expected)
{
    seen += seen > expected ? -MIN(0.5, seen - expected) : MIN(0.5, expected - seen);
    return seen > 0 && expected > 0 ? seen * log(seen / expected) : 0;
}

/* Of so great a difference if both sides had one rate: a G-test with Yates's correction. Each job has a `weight`. */
static double chance_of(const struct failure_rate rates[SIDES], double weight)
{
    double pooled = (double)(rates[0].failed + rates[1].failed) / (double)(rates[0].jobs + rates[1].jobs), sum = 0;
    for (int side = 0; side < SIDES; side++) {
        double jobs = (double)rates[side].jobs * weight, failed = (double)rates[side].failed * weight;
        sum += cell_term(failed, jobs * pooled) + cell_term(jobs - failed, jobs * (1 - pooled));
    }
    return erfc(sqrt(MAX(sum, 0)));
}

struct candidate {
    struct change change;
    double chance;
};

struct candidates {
    VEC(struct candidate) all;
    size_t tests;
};

/* Tests each key that has a higher rate on `side`. */
static void test_side(struct comparison *c, bool of_applications, enum side side, struct candidates *found)
{
    const struct grouping *failures = of_applications ? c->application_failures : c->problems, *g = &failures[side];
    const struct ranking *users = grouping_rank(g, DETAIL_USERS, MOST_JOBS),
                         *problems = grouping_rank(g, DETAIL_PROBLEMS, MOST_JOBS);
    for (size_t i = 0; i < g->sums.n; i++) {
        struct str key = g->keys.all.at[i];
        struct change change = {.worse = side == SIDE_AFTER};
        size_t failed = 0, submissions = 0;
        for (int each = 0; each < SIDES; each++) {
            change.rates[each].failed = grouping_sums(&failures[each], key)->failed;
            change.rates[each].jobs = of_applications
                                          ? c->application_jobs.at[names_find(&c->applications, key)].of_side[each]
                                          : c->totals[each].ended;
            failed += change.rates[each].failed;
            submissions += grouping_timing(&failures[each], key)->failed_submissions;
        }
        double high = failure_share(change.rates[side]), low = failure_share(change.rates[!side]);
        if (failed < FEWEST_FAILURES || !change.rates[!side].jobs || high <= low)
            continue;
        found->tests++;
        /* An array's tasks fail together, so they are one piece of evidence. */
        double chance = chance_of(change.rates, (double)submissions / (double)failed);
        if (chance > FALSE_ALARMS || (high < LEAST_RATIO * low && 1 - low < LEAST_RATIO * (1 - high)))
            continue;
        key = str_copy(&c->q->arena, key);
        change.application = of_applications ? key : STR("");
        change.subject = of_applications && problems[i].distinct ? problems[i].top[0].name : key;
        change.signature = problem_key_cut_signature(&change.subject);
        change.users = users[i].distinct;
        change.top_user = users[i].distinct ? users[i].top[0] : (struct tally){0};
        change.fault = sums_main_fault(&g->sums.at[i]);
        change.first = g->timings.at[i].first;
        change.last = g->timings.at[i].last;
        *VEC_ADD(found->all) = (struct candidate){change, chance};
    }
}

static double jobs_concerned(const struct change *change)
{
    enum side side = change->worse ? SIDE_AFTER : SIDE_BEFORE;
    return (double)change->rates[side].failed - failure_share(change->rates[!side]) * (double)change->rates[side].jobs;
}

static int weightiest_first(const void *left, const void *right)
{
    const struct change *a = left, *b = right;
    if (a->worse != b->worse)
        return COMPARE(b->worse, a->worse);
    if ((a->users == 1) != (b->users == 1))
        return COMPARE(a->users == 1, b->users == 1);
    int order = COMPARE(jobs_concerned(b), jobs_concerned(a));
    if (!order)
        order = str_compare(a->application, b->application);
    if (!order)
        order = str_compare(a->signature, b->signature);
    return order ? order : str_compare(a->subject, b->subject);
}

/* Counts the jobs. The sieves are the caller's. */
static struct comparison comparison_make(struct query *q, struct diff *diff, struct sieve *problems,
                                         struct sieve *applications)
{
    struct comparison c = {.q = q,
                           .diff = diff,
                           .asked = q->filter,
                           .wider = q->filter,
                           .problem_sieve = problems,
                           .application_sieve = applications};
    c.wider.signature = c.wider.problem = STR("");
    c.wider.causes = c.wider.states = c.wider.faults = 0;
    for (int side = 0; side < SIDES; side++) {
        c.problems[side] = (struct grouping){.q = q, .details = 1 << DETAIL_USERS, .with_timings = true};
        c.application_failures[side] =
            (struct grouping){.q = q, .details = 1 << DETAIL_USERS | 1 << DETAIL_PROBLEMS, .with_timings = true};
    }
    q->filter = c.wider;
    query_jobs_to_count(q, q->filter.since, q->filter.until, on_job, &c);
    q->filter = c.asked;
    return c;
}

static void comparison_release(struct comparison *c)
{
    for (int side = 0; side < SIDES; side++) {
        grouping_release(&c->problems[side]);
        grouping_release(&c->application_failures[side]);
    }
    names_release(&c->applications);
    free(c->application_jobs.at);
    buf_release(&c->key);
}

void diff_make(struct query *q, int64_t at, struct diff *diff)
{
    *diff = (struct diff){.since = MIN(MAX(q->filter.since, q->reach.first), at),
                          .at = at,
                          .until = MAX(MIN(q->filter.until, q->reach.latest), at)};
    struct sieve problems = {0}, applications = {0};
    struct comparison c = comparison_make(q, diff, &problems, &applications);
    bool too_many_problems = sieve_tighten(&problems), too_many_applications = sieve_tighten(&applications);
    if (too_many_problems || too_many_applications) {
        comparison_release(&c);
        c = comparison_make(q, diff, &problems, &applications);
    }

    struct candidates found = {0};
    for (enum side side = 0; side < SIDES; side++) {
        diff->rates[side] = (struct failure_rate){c.totals[side].failed, c.totals[side].ended};
        test_side(&c, false, side, &found);
        test_side(&c, true, side, &found);
    }
    VEC_EACH (candidate, found.all)
        if (candidate->chance * (double)found.tests <= FALSE_ALARMS)
            *VEC_ADD(diff->changes) = candidate->change;
    VEC_SORT(diff->changes, weightiest_first);
    diff->has_names = c.applications.all.n > 0;
    comparison_release(&c);
    sieve_release(&problems);
    sieve_release(&applications);
    free(found.all.at);
}
