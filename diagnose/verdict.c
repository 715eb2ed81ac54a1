#include "diagnose/verdict.h"

#include "diagnose/lifecycle.h"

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

static void start_verdict(struct diagnoser *diagnoser)
{
    static const struct verdict empty = {.root = -1};
    struct verdict *v = &diagnoser->verdict;
    __auto_type facts = v->facts;
    __auto_type evidence = v->evidence;
    *v = empty;
    v->facts = facts;
    v->evidence = evidence;
    v->facts.n = v->evidence.n = 0;
    arena_clear(&diagnoser->strings);
}

/* The name of the file with the root, or else of any. */
static struct str file_name_of(const struct verdict *v)
{
    int64_t stream = v->root >= 0 ? v->evidence.at[v->root].clue.stream : 0;
    struct str name = {0};
    VEC_EACH (fact, v->facts)
        if ((*fact)->file.n && (!name.n || (*fact)->stream == stream))
            name = (*fact)->file;
    return name;
}

/* Outputs of which no scheduler's source knows. `stray`: the id is another job's. */
static void diagnose_loose(struct diagnoser *diagnoser, bool may_be_listed, bool stray)
{
    struct verdict *v = &diagnoser->verdict;
    details_gather(diagnoser);
    v->exists &= may_be_listed;
    bool named = v->exists;
    bool reported = false;
    VEC_EACH (fact, v->facts) {
        v->exists |= may_be_listed && (*fact)->flags & FACT_UNLINKED;
        reported |= (*fact)->kind == FACT_RECORD;
    }
    lifecycle_trace(diagnoser);
    if (!v->exists)
        return;
    evidence_weigh(diagnoser);
    if (named && reported && !stray)
        return;
    if (!v->job.cause) {
        v->exists = named && !stray;
        return;
    }
    v->job.flags |= JOB_UNLINKED | (named ? 0 : JOB_GUESSED) | (stray ? JOB_STRAY : 0);
    v->job.name = file_name_of(v);
}

void diagnose_job(struct diagnoser *diagnoser, const struct fact *facts, size_t count,
                  void (*visit)(void *context, const struct verdict *verdict), void *context)
{
    struct verdict *v = &diagnoser->verdict;
    id_reuse_find(diagnoser, facts, count);
    bool reused = diagnoser->boundaries.n;
    if (reused)
        place_facts(diagnoser, facts, count);
    for (size_t use = 0, next = 0; use <= diagnoser->boundaries.n; use++) {
        start_verdict(diagnoser);
        for (; next < count && (!reused || diagnoser->placed.at[next].use == use); next++)
            *VEC_ADD(v->facts) = reused ? diagnoser->placed.at[next].fact : &facts[next];
        lifecycle_discount(v);
        attach_outputs(diagnoser);
        if (v->facts.n) {
            details_gather(diagnoser);
            lifecycle_trace(diagnoser);
            if (v->exists)
                evidence_weigh(diagnoser);
            visit(context, v);
        }
        bool taken = v->exists || v->is_array;
        while (diagnoser->next_loose < diagnoser->loose.n) {
            start_verdict(diagnoser);
            diagnose_loose(diagnoser, attach_next_loose(diagnoser), taken);
            visit(context, v);
        }
    }
}

void diagnoser_release(struct diagnoser *diagnoser)
{
    free(diagnoser->verdict.facts.at);
    free(diagnoser->verdict.evidence.at);
    free(diagnoser->boundaries.at);
    free(diagnoser->placed.at);
    free(diagnoser->loose.at);
    free(diagnoser->links.at);
    free(diagnoser->readings.at);
    free(diagnoser->tracebacks.at);
    free(diagnoser->clues.at);
    free(diagnoser->clue_places.at);
    buf_release(&diagnoser->nodes);
    buf_release(&diagnoser->others);
    buf_release(&diagnoser->user);
    buf_release(&diagnoser->subject);
    arena_release(&diagnoser->strings);
}
