/* own_work.c - what shows that a failure is not the site's, whatever its message suggests. */
#include "query/blame/counters.h"
#include "query/blame/searches.h"

enum {
    LEAST_FAILURES = 3,
    LEAST_OTHERS = 3, /* other users' jobs that completed on the same nodes */
    NEARBY = 3600     /* seconds */
};

struct search {
    const struct outcomes *table;
    struct patterns *patterns;
    struct counters nodes;
    bool *has_company; /* by outcome: another user met its signature at about that time */
};

/* Only the job itself tells of these, and a job can bring them about. */
static bool can_be_own(const struct outcomes *t, const struct outcome *job)
{
    switch (symptom_of(t, job)->cause) {
    case CAUSE_NODE_FAILURE:
    case CAUSE_NODE_CONFIG:
    case CAUSE_HARDWARE:
    case CAUSE_AUTH:
    case CAUSE_DAEMON_COMMS:
    case CAUSE_PROLOG_EPILOG:
    case CAUSE_UNKILLABLE:
        return false;
    default:
        return !job->proven && !job->lead;
    }
}

static void note_company(struct search *s)
{
    const struct outcomes *t = s->table;
    /* For each signature, its latest failure, and the latest of any other user than that one's. */
    struct latest {
        const struct outcome *any, *other;
    } *latest = xcalloc(t->signatures.all.n, sizeof *latest);
    for (int backwards = 0; backwards < 2; backwards++) {
        memset(latest, 0, t->signatures.all.n * sizeof *latest);
        for (size_t i = 0; i < t->failures.n; i++) {
            const struct outcome *job = t->failures.at[backwards ? t->failures.n - 1 - i : i].job;
            struct latest *seen = &latest[symptom_of(t, job)->signature];
            if (seen->any && user_of(t, seen->any) != user_of(t, job))
                seen->other = seen->any;
            seen->any = job;
            s->has_company[job - t->all.at] |= seen->other && abs(seen->other->end - job->end) <= NEARBY;
        }
    }
    free(latest);
}

static size_t count_others(const struct search *s, const struct outcome *first, const struct outcome *last)
{
    const struct outcomes *t = s->table;
    size_t count = 0;
    VEC_EACH (node, s->nodes.used) {
        uint32_t from = list_count_before(t, t->of_node, *node, first->start - NEARBY);
        for (uint32_t i = from; i < list_length(t->of_node, *node) && count < LEAST_OTHERS; i++) {
            const struct outcome *run = list_item(t, t->of_node, *node, i);
            if (run->start > last->end + NEARBY)
                break;
            count += run->kind == OUTCOME_SUCCESS && run->end >= first->start && user_of(t, run) != user_of(t, first);
        }
    }
    return count;
}

/* `last` ends a streak: runs of one work that all failed with one symptom. */
static bool try_streak(struct search *s, const struct outcome *last)
{
    const struct outcomes *t = s->table;
    uint32_t from = last->rank - last->repeats, company = 0, failures = 0;
    for (uint32_t rank = from; rank <= last->rank; rank++) {
        const struct outcome *job = list_item(t, t->of_work, last->work, rank);
        if (!can_be_own(t, job))
            continue;
        failures++;
        company += s->has_company[job - t->all.at];
        if (job->node_count)
            counters_add(&s->nodes, nodes_of(t, job)[0], 1);
    }
    enum fault prior = symptom_of(t, last)->prior;
    uint32_t nodes = (uint32_t)s->nodes.used.n;
    /* On one node, it may be that node, unless the work has never succeeded anywhere. */
    bool broken = failures >= LEAST_FAILURES && (nodes > 1 || !t->works.at[last->work].successes) &&
                  (prior != FAULT_SITE || company * 2 < failures) &&
                  count_others(s, list_item(t, t->of_work, last->work, from), last) >= LEAST_OTHERS;
    counters_clear(&s->nodes);
    for (uint32_t rank = from; broken && rank <= last->rank; rank++) {
        const struct outcome *job = list_item(t, t->of_work, last->work, rank);
        if (can_be_own(t, job))
            *VEC_ADD(s->patterns->all) = (struct pattern){job, PATTERN_BROKEN_WORK, failures, nodes};
    }
    return broken;
}

static bool ends_streak(const struct outcomes *t, const struct outcome *job)
{
    return job->rank + 1 == list_length(t->of_work, job->work) ||
           !list_item(t, t->of_work, job->work, job->rank + 1)->repeats;
}

/* A disk that is full is full for everyone. */
static void note_if_alone(struct search *s, const struct outcome *job)
{
    const struct symptom *symptom = symptom_of(s->table, job);
    if (symptom->cause == CAUSE_DISK_FULL && symptom->prior == FAULT_SITE && can_be_own(s->table, job) &&
        !s->has_company[job - s->table->all.at])
        *VEC_ADD(s->patterns->all) = (struct pattern){.job = job, .kind = PATTERN_ALONE};
}

void find_patterns(const struct outcomes *t, struct patterns *patterns)
{
    struct search s = {.table = t,
                       .patterns = patterns,
                       .nodes = counters_make(t->nodes.all.n),
                       .has_company = xcalloc(t->all.n, sizeof(bool))};
    note_company(&s);
    VEC_EACH (failure, t->failures) {
        const struct outcome *last = failure->job;
        if (!user_is_known(t, user_of(t, last)) || !ends_streak(t, last) ||
            (last->repeats + 1 >= LEAST_FAILURES && try_streak(&s, last)))
            continue;
        for (uint32_t rank = last->rank - last->repeats; rank <= last->rank; rank++)
            note_if_alone(&s, list_item(t, t->of_work, last->work, rank));
    }
    free(s.has_company);
    counters_release(&s.nodes);
}
