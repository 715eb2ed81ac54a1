#include "diagnose/verdict.h"

static size_t use_at(const struct diagnoser *diagnoser, int64_t time)
{
    size_t low = 0, high = diagnoser->boundaries.n;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (time >= diagnoser->boundaries.at[middle])
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool anchors(const struct fact *fact)
{
    return !(fact->flags & (FACT_UNDATED | FACT_GUESSED)) && fact->kind != FACT_ARRAY;
}

static int by_use(const void *left, const void *right)
{
    const struct placed_fact *a = left, *b = right;
    return a->use != b->use ? COMPARE(a->use, b->use) : COMPARE(a->fact, b->fact);
}

/* A fact without a clock of its own joins the use of the id that is nearest in time, however far. */
static void place_facts(struct diagnoser *diagnoser, const struct fact *facts, size_t count)
{
    const struct fact *end = facts + count, *before = NULL, *after = facts;
    diagnoser->placed.n = 0;
    for (const struct fact *fact = facts; fact < end; fact++) {
        while (after < end && (after < fact || !anchors(after)))
            after++;
        before = after == fact ? fact : before;
        int64_t time = fact->time;
        if (fact->flags & FACT_UNDATED && after < end && (!before || after->time - time < time - before->time))
            time = after->time;
        else if (fact->flags & FACT_UNDATED && before)
            time = before->time;
        *VEC_ADD(diagnoser->placed) = (struct placed_fact){use_at(diagnoser, time), fact};
    }
    VEC_SORT(diagnoser->placed, by_use);
}

void diagnose_job(struct diagnoser *diagnoser, const struct fact *facts, size_t count,
                  void (*visit)(void *context, const struct verdict *verdict), void *context)
{
    static const struct verdict empty = {.root = -1};
    struct verdict *v = &diagnoser->verdict;
    id_reuse_find(diagnoser, facts, count);
    if (diagnoser->boundaries.n)
        place_facts(diagnoser, facts, count);
    for (size_t use = 0, next = 0; use <= diagnoser->boundaries.n; use++) {
        __auto_type fact_list = v->facts;
        __auto_type evidence_list = v->evidence;
        *v = empty;
        v->facts = fact_list, v->evidence = evidence_list;
        v->facts.n = v->evidence.n = 0;
        for (; next < count && (!diagnoser->boundaries.n || diagnoser->placed.at[next].use == use); next++)
            *VEC_ADD(v->facts) = diagnoser->boundaries.n ? diagnoser->placed.at[next].fact : &facts[next];
        if (!v->facts.n)
            continue;
        details_gather(diagnoser);
        lifecycle_trace(diagnoser);
        if (v->exists)
            evidence_weigh(diagnoser);
        visit(context, v);
        if (diagnoser->strings.blocks)
            arena_release(&diagnoser->strings);
    }
}

void diagnoser_release(struct diagnoser *diagnoser)
{
    free(diagnoser->verdict.facts.at);
    free(diagnoser->verdict.evidence.at);
    free(diagnoser->boundaries.at);
    free(diagnoser->placed.at);
    free(diagnoser->clues.at);
    free(diagnoser->clue_places.at);
    buf_release(&diagnoser->nodes);
    buf_release(&diagnoser->others);
    buf_release(&diagnoser->user);
}
