#include "query/breakdown.h"

static void on_job(void *context, const struct job *job)
{
    struct breakdown *b = context;
    if (!job_state_ended(job->state) || b->groups.sums.n > MOST_GROUPS)
        return;
    struct counted counted = counted_of(b->groups.q, job);
    sums_add(&b->total, &counted);
    grouping_add(&b->groups, &counted);
}

bool breakdown_make(struct query *q, enum group_key by, struct breakdown *b)
{
    *b = (struct breakdown){
        .groups = {
            .q = q, .by = by, .details = 1 << DETAIL_SIGNATURES | 1 << DETAIL_PROBLEMS, .details_of_failed = true}};
    if (by == BY_USER)
        query_jobs(q, q->filter.since, q->filter.until, false, on_job, b);
    else
        query_jobs_to_count(q, q->filter.since, q->filter.until, on_job, b);
    if (b->groups.sums.n > MOST_GROUPS)
        return false;
    b->signatures = grouping_rank(&b->groups, DETAIL_SIGNATURES, MOST_JOBS);
    b->problems = grouping_rank(&b->groups, DETAIL_PROBLEMS, MOST_HOURS);
    b->order = group_key_is_time(by) ? names_sorted(&b->groups.keys) : grouping_costliest(&b->groups, true);
    return true;
}

void breakdown_release(struct breakdown *b)
{
    grouping_release(&b->groups);
    free(b->order);
}

bool breakdown_lacks_key(const struct breakdown *b)
{
    const struct grouping *g = &b->groups;
    return g->keys.all.n == 1 && !g->keys.all.at[0].n && g->by != BY_CAUSE && g->by != BY_FAULT;
}

void user_reviews_make(const struct breakdown *by_user, size_t count, struct user_reviews *reviews)
{
    const struct grouping *g = &by_user->groups;
    struct query *q = g->q;
    const struct str asked = q->filter.users;
    size_t *order = grouping_costliest(g, false);
    *reviews = (struct user_reviews){0};
    for (size_t i = 0; i < g->sums.n && reviews->all.n < count; i++) {
        const struct sums *sums = &g->sums.at[order[i]];
        q->filter.users = g->keys.all.at[order[i]];
        if (!q->filter.users.n || sums->failed == sums->failed_by[FAULT_SITE])
            continue;
        struct user_review *review = VEC_ADD(reviews->all);
        review->user = q->filter.users;
        overview_make(q, true, &review->overview);
    }
    q->filter.users = asked;
    free(order);
}

void user_reviews_release(struct user_reviews *reviews)
{
    VEC_EACH (review, reviews->all)
        overview_release(&review->overview);
    free(reviews->all.at);
}
