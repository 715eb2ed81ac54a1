#include "query/blame/week.h"

#include "core/hostlist.h"
#include "query/blame/counters.h"

enum {
    METHOD = 5
}; /* raise it with any change to the searches or to the packed form: stored weeks are then made again */

enum { SLOW_USERS = 5 }; /* whose jobs must run out of time on a node before it is a suspect */

struct outcomes week_table(int64_t number, const struct ruleset *rules)
{
    return (struct outcomes){
        .rules = rules, .origin = number * WEEK - WEEK_LOOKS_BACK, .until = (number + 1) * WEEK + WEEK_LOOKS_AHEAD - 1};
}

/* Incidents come before nodes, so that no node is blamed for one; but a few bad nodes come before an incident. */
static void search(struct outcomes *t)
{
    find_storms(t);
    bool left_any = find_bursts(t, false);
    find_failing_nodes(t);
    size_t leads = t->leads.n;
    if (left_any)
        find_bursts(t, true);
    if (t->leads.n > leads)
        find_failing_nodes(t);
    find_faulty_nodes(t);
    settle_incidents(t);
}

struct describer {
    struct outcomes *table;
    struct outcome *const *first, *const *end; /* what the lead in hand explains */
    struct counters nodes, users, works, signatures, symptoms;
    struct buf hostlist;
};

static size_t count_users(struct describer *d, uint32_t symptom)
{
    for (struct outcome *const *job = d->first; job < d->end; job++)
        if ((*job)->kind != OUTCOME_LINE && (symptom == UINT32_MAX || (*job)->symptom == symptom) &&
            user_is_known(d->table, user_of(d->table, *job)))
            counters_add(&d->users, user_of(d->table, *job), 1);
    size_t count = d->users.used.n;
    counters_clear(&d->users);
    return count;
}

/* The symptom to name it by, or NULL. A tenth of the victims with one message outweigh the silent. */
static const struct symptom *telling_symptom(struct describer *d, bool silent)
{
    const struct outcomes *t = d->table;
    counters_clear(&d->signatures);
    counters_clear(&d->symptoms);
    for (struct outcome *const *job = d->first; job < d->end; job++) {
        const struct symptom *symptom = symptom_of(t, *job);
        if (symptom->silent == silent && !(silent && symptom->cause == CAUSE_UNKNOWN))
            counters_add(&d->signatures, symptom->signature, 1);
    }
    if (!d->signatures.used.n)
        return NULL;
    uint32_t signature = counters_top(&d->signatures);
    for (struct outcome *const *job = d->first; job < d->end; job++)
        if (symptom_of(t, *job)->signature == signature)
            counters_add(&d->symptoms, (*job)->symptom, 1);
    bool enough = d->signatures.of[signature] * 10 >= (double)(d->end - d->first) || d->signatures.of[signature] >= 10;
    return enough ? &t->symptoms.at[counters_top(&d->symptoms)] : NULL;
}

static void name_trouble(struct describer *d, const struct lead *lead, struct trouble *trouble)
{
    const struct outcomes *t = d->table;
    const struct symptom *symptom = &t->symptoms.at[lead->symptom];
    if (lead->kind != TROUBLE_FAULTY_NODE && !(symptom = telling_symptom(d, false)))
        symptom = telling_symptom(d, true);
    trouble->cause = symptom ? symptom->cause : CAUSE_UNKNOWN;
    if (!symptom)
        return;
    trouble->signature = t->signatures.all.at[symptom->signature];
    trouble->vague = symptom->silent;
    /* Other users will see the subject, so it must be no one user's own. */
    uint32_t number = (uint32_t)(symptom - t->symptoms.at);
    if (symptom->subject.n && lead->kind != TROUBLE_MASS_CANCEL &&
        d->symptoms.of[number] * 2 >= d->signatures.of[symptom->signature] && count_users(d, number) > 1)
        trouble->subject = symptom->subject;
    trouble->problem = problem_id_of(trouble->signature, trouble->subject);
}

static void list_nodes(struct describer *d, const struct lead *lead, struct trouble *trouble)
{
    const struct outcomes *t = d->table;
    if (!trouble_is_incident(trouble))
        counters_add(&d->nodes, lead->node, 1);
    for (struct outcome *const *job = d->first; trouble_is_incident(trouble) && job < d->end; job++)
        for (uint32_t i = 0; i < (*job)->node_count; i++)
            counters_add(&d->nodes, nodes_of(t, *job)[i], 1);
    VEC(struct str) names = {0};
    VEC_EACH (node, d->nodes.used)
        *VEC_ADD(names) = t->nodes.all.at[*node];
    d->hostlist.n = 0;
    hostlist_fold(&d->hostlist, names.at, names.n);
    trouble->nodes = buf_str(&d->hostlist);
    trouble->node_count = names.n;
    free(names.at);
    counters_clear(&d->nodes);
}

/* Whether work that it struck has been started since, and has succeeded. */
static bool has_recovered(struct describer *d, const struct lead *lead)
{
    const struct outcomes *t = d->table;
    size_t successes = 0;
    for (struct outcome *const *job = d->first; job < d->end; job++)
        if ((*job)->kind == OUTCOME_FAILURE)
            counters_add(&d->works, (*job)->work, 1);
    VEC_EACH (work, d->works.used)
        successes += t->works.at[*work].successes - successes_before(t, *work, lead->end);
    counters_clear(&d->works);
    return successes > 1;
}

/* Its texts hold until the next call. */
static struct piece describe(struct describer *d, const struct lead *lead)
{
    const struct outcomes *t = d->table;
    struct piece piece = {.trouble = {.kind = lead->kind,
                                      .start = t->origin + lead->start * SECOND,
                                      .end = t->origin + lead->end * SECOND,
                                      .users = count_users(d, UINT32_MAX),
                                      .proof = lead->proof}};
    struct trouble *trouble = &piece.trouble;
    trouble->proof.since = trouble->start;
    for (struct outcome *const *each = d->first; each < d->end; each++) {
        const struct outcome *job = *each;
        double hours = job->survived ? 0 : (job->end - job->start) / 3600.0 * job->width;
        bool early = job->end < WEEK / SECOND;
        if (job->kind == OUTCOME_LINE) {
            trouble->proof.faults++;
            continue;
        }
        trouble->jobs++;
        trouble->node_hours += hours;
        piece.early_jobs += early;
        piece.early_hours += early ? hours : 0;
    }
    trouble->ongoing = lead->kind == TROUBLE_INCIDENT && !has_recovered(d, lead);
    name_trouble(d, lead, trouble);
    if (lead->kind == TROUBLE_FAILING_NODE && trouble->cause == CAUSE_TIME_LIMIT && trouble->users < SLOW_USERS)
        trouble->kind = TROUBLE_SLOW_NODE;
    list_nodes(d, lead, trouble);
    return piece;
}

static void pack_real(struct buf *out, double value)
{
    pack_uint(out, (uint64_t)(MAX(value, 0) * 10000 + 0.5));
}

static double unpack_real(struct unpack *in)
{
    return (double)unpack_uint(in) / 10000;
}

static int64_t unpack_time(struct unpack *in)
{
    uint64_t seconds = unpack_uint(in);
    in->bad |= seconds > TIME_MAX / SECOND;
    return in->bad ? 0 : (int64_t)seconds * SECOND;
}

void trouble_pack(struct buf *out, const struct trouble *f)
{
    pack_uint(out, f->kind);
    pack_str(out, f->nodes);
    pack_uint(out, f->node_count);
    pack_uint(out, (uint64_t)(f->start / SECOND));
    pack_uint(out, (uint64_t)(f->end / SECOND));
    pack_uint(out, f->cause);
    pack_str(out, f->signature);
    pack_str(out, f->subject);
    pack_str(out, str_of(f->problem.text));
    pack_uint(out, f->vague);
    pack_uint(out, f->ongoing);
    pack_uint(out, f->jobs);
    pack_uint(out, f->users);
    pack_real(out, f->node_hours);
    pack_uint(out, (uint64_t)(f->proof.since / SECOND));
    pack_uint(out, f->proof.jobs);
    pack_uint(out, f->proof.failed);
    pack_uint(out, f->proof.completed);
    pack_uint(out, f->proof.faults);
    pack_real(out, f->proof.expected);
    pack_real(out, f->proof.surprise);
    pack_uint(out, f->proof.work);
}

static unsigned unpack_below(struct unpack *in, unsigned bound)
{
    uint64_t value = unpack_uint(in);
    in->bad |= value >= bound;
    return in->bad ? 0 : (unsigned)value;
}

struct trouble trouble_unpack(struct unpack *in, struct arena *arena)
{
    struct trouble f = {.kind = unpack_below(in, TROUBLE_KINDS)};
    f.nodes = str_copy(arena, unpack_str(in));
    f.node = trouble_is_incident(&f) ? STR("") : f.nodes;
    f.node_count = unpack_uint(in);
    f.start = unpack_time(in);
    f.end = unpack_time(in);
    f.cause = unpack_below(in, CAUSE_COUNT);
    f.signature = str_copy(arena, unpack_str(in));
    f.subject = str_copy(arena, unpack_str(in));
    struct str problem = str_head(unpack_str(in), sizeof f.problem.text - 1);
    memcpy(f.problem.text, problem.p, problem.n);
    f.vague = unpack_uint(in);
    f.ongoing = unpack_uint(in);
    f.jobs = unpack_uint(in);
    f.users = unpack_uint(in);
    f.node_hours = unpack_real(in);
    f.proof.since = unpack_time(in);
    f.proof.jobs = unpack_uint(in);
    f.proof.failed = unpack_uint(in);
    f.proof.completed = unpack_uint(in);
    f.proof.faults = unpack_uint(in);
    f.proof.expected = unpack_real(in);
    f.proof.surprise = unpack_real(in);
    f.proof.work = unpack_uint(in);
    return f;
}

static int by_lead(const void *left, const void *right)
{
    const struct outcome *a = *(struct outcome *const *)left, *b = *(struct outcome *const *)right;
    return a->lead != b->lead ? COMPARE(a->lead, b->lead) : COMPARE(a, b);
}

static int by_key(const void *left, const void *right)
{
    return COMPARE(((const struct judgement *)left)->key, ((const struct judgement *)right)->key);
}

static bool touches_week(int32_t start, int32_t end)
{
    return end >= WEEK_LOOKS_BACK / SECOND && start < (WEEK_LOOKS_BACK + WEEK) / SECOND;
}

/* Packs the troubles that touch the week, each behind a 1, and adds their victims to `week`. */
static void pack_pieces(struct outcomes *t, struct week *week, struct buf *packed)
{
    struct describer d = {.table = t,
                          .nodes = counters_make(t->nodes.all.n),
                          .users = counters_make(t->users.all.n),
                          .works = counters_make(t->works.n),
                          .signatures = counters_make(t->signatures.all.n),
                          .symptoms = counters_make(t->symptoms.n)};
    VEC(struct outcome *) explained = {0};
    VEC_EACH (outcome, t->all)
        if (outcome->lead)
            *VEC_ADD(explained) = outcome;
    VEC_SORT(explained, by_lead);
    uint32_t pieces = 0;
    for (size_t from = 0, to = 0; from < explained.n; from = to) {
        while (to < explained.n && explained.at[to]->lead == explained.at[from]->lead)
            to++;
        const struct lead *lead = &t->leads.at[explained.at[from]->lead - 1];
        if (!touches_week(lead->start, lead->end))
            continue;
        d.first = explained.at + from;
        d.end = explained.at + to;
        struct piece piece = describe(&d, lead);
        pack_uint(packed, 1);
        trouble_pack(packed, &piece.trouble);
        pack_uint(packed, piece.early_jobs);
        pack_real(packed, piece.early_hours);
        pieces++;
        for (size_t i = from; i < to; i++)
            if (explained.at[i]->kind != OUTCOME_LINE)
                *VEC_ADD(week->judgements) = (struct judgement){.key = explained.at[i]->key, .piece = pieces};
    }
    pack_uint(packed, 0);
    free(explained.at);
    buf_release(&d.hostlist);
    counters_release(&d.nodes);
    counters_release(&d.users);
    counters_release(&d.works);
    counters_release(&d.signatures);
    counters_release(&d.symptoms);
}

void week_judge(struct outcomes *t, struct buf *packed)
{
    struct week week = {0};
    struct patterns patterns = {0};
    outcomes_finish(t);
    search(t);
    pack_uint(packed, METHOD);
    pack_pieces(t, &week, packed);
    find_patterns(t, &patterns);
    VEC_EACH (pattern, patterns.all)
        if (touches_week(pattern->job->end, pattern->job->end))
            *VEC_ADD(week.judgements) = (struct judgement){.key = pattern->job->key,
                                                           .pattern = pattern->kind,
                                                           .failures = pattern->failures,
                                                           .nodes = pattern->nodes};
    VEC_SORT(week.judgements, by_key);
    uint64_t key = 0;
    VEC_EACH (judgement, week.judgements) {
        pack_uint(packed, judgement->key - key);
        pack_uint(packed, judgement->piece);
        if (!judgement->piece) {
            pack_uint(packed, judgement->pattern);
            pack_uint(packed, judgement->failures);
            pack_uint(packed, judgement->nodes);
        }
        key = judgement->key;
    }
    free(patterns.all.at);
    week_release(&week);
}

bool week_is_current(struct str packed)
{
    struct unpack in = unpack_of(packed);
    return unpack_uint(&in) == METHOD;
}

bool week_unpack(struct str packed, struct str cluster, struct arena *arena, struct week *week)
{
    struct unpack in = unpack_of(packed);
    *week = (struct week){0};
    in.bad = unpack_uint(&in) != METHOD;
    while (!in.bad && unpack_uint(&in)) {
        struct piece piece = {.trouble = trouble_unpack(&in, arena)};
        piece.trouble.cluster = cluster;
        piece.early_jobs = unpack_uint(&in);
        piece.early_hours = unpack_real(&in);
        *VEC_ADD(week->pieces) = piece;
    }
    for (uint64_t key = 0; unpack_more(&in);) {
        key += unpack_uint(&in);
        struct judgement judgement = {.key = key, .piece = unpack_below(&in, (unsigned)week->pieces.n + 1)};
        if (!judgement.piece) {
            judgement.pattern = unpack_below(&in, PATTERN_ALONE + 1);
            judgement.failures = (uint32_t)unpack_uint(&in);
            judgement.nodes = (uint32_t)unpack_uint(&in);
        }
        *VEC_ADD(week->judgements) = judgement;
    }
    if (in.bad)
        week_release(week);
    return !in.bad;
}

const struct judgement *week_find(const struct week *week, uint64_t key)
{
    if (!week->judgements.n)
        return NULL;
    return bsearch(&(struct judgement){.key = key}, week->judgements.at, week->judgements.n, sizeof(struct judgement),
                   by_key);
}

void week_release(struct week *week)
{
    free(week->pieces.at);
    free(week->judgements.at);
    *week = (struct week){0};
}
