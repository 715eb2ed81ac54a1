#include "index/censor.h"

#define ID_LASTS (30 * DAY) /* a raw id that is met so much later stands for another task */

/* What becomes of a fact: these, and the traits of the texts that it loses. */
enum fate { TRAITS = FIELD_QUOTED | FIELD_PERSONAL, LISTED = 1 << 4, DROPPED = 1 << 5, VOUCHED = 1 << 6 };

static void withhold(struct block_reader *r, struct job_id job, int64_t time, int64_t stream, unsigned traits)
{
    struct fact fact = {.kind = FACT_WITHHELD,
                        .job = job,
                        .time = time,
                        .cluster = r->loader.cluster,
                        .flags = FACT_UNDATED,
                        .stream = stream,
                        .count = traits};
    if (r->loader.later)
        batch_add(r->loader.later, &fact);
}

static bool is_vouched(const struct verdict *v)
{
    return !(v->job.flags & (JOB_UNTRUSTED | JOB_UNLINKED));
}

void censor_claim_outputs(struct block_reader *reader, const struct verdict *v, unsigned traits)
{
    for (size_t i = 0; i < v->facts.n && (traits || is_vouched(v)); i++) {
        const struct fact *fact = v->facts.at[i];
        struct job_id other;
        for (struct str ids = fact->other_ids; ids.n && fact->stream;)
            if (job_id_parse(str_cut(&ids, ','), &other, NULL) && job_id_compare(other, v->job.id) != 0)
                withhold(reader, other, fact->time, fact->stream, traits);
    }
}

/* What was said of the id as a whole: by a job that is pruned since, or by the task that this raw id stands for. */
static unsigned traits_withheld(const struct censor *c, const struct verdict *v)
{
    unsigned traits = 0;
    VEC_EACH (fact, c->reader->loader.set.facts)
        if (fact->kind == FACT_WITHHELD && !fact->stream &&
            (!is_vouched(v) || llabs(fact->time - v->job.time) <= (v->alias.number ? ID_LASTS : DAY)))
            traits |= fact->count & TRAITS;
    return traits;
}

static void decide(void *context, const struct verdict *v)
{
    struct censor *c = context;
    struct block_reader *r = c->reader;
    const struct policy *policy = r->loader.policy;
    bool pruned = job_is_pruned(&v->job, policy->horizon - (v->is_array ? LATE_GRACE : 0));
    unsigned own_traits = privacy_withholds(&policy->privacy, v);
    c->forgotten += own_traits & FIELD_PERSONAL && v->exists;
    if (own_traits) {
        censor_claim_outputs(r, v, own_traits);
        if (v->raw_id)
            withhold(r, (struct job_id){.number = v->raw_id}, v->job.time, 0, own_traits);
    }
    unsigned fate = own_traits | traits_withheld(c, v) | LISTED;
    fate |= (pruned ? DROPPED : 0) | (is_vouched(v) ? VOUCHED : 0);
    struct fact *last = NULL;
    VEC_EACH (listed, v->facts) {
        struct fact *own = block_own_fact(r, *listed);
        if (own) {
            c->fates.at[own - r->loader.set.facts.at] |= fate;
            last = own;
        }
    }
    if (pruned && own_traits && last) { /* in the same transaction as the prune */
        *last = (struct fact){
            .kind = FACT_WITHHELD, .job = last->job, .time = last->time, .flags = FACT_UNDATED, .count = own_traits};
        size_t place = (size_t)(last - r->loader.set.facts.at);
        factset_repack(&r->loader.set, &c->entries[place], last);
        c->changed = true;
    }
}

/* A copy of an output that another job has claimed goes, unless a scheduler's job has it here too. */
static unsigned fate_of_copy(const struct censor *c, const struct fact *copy, unsigned fate)
{
    VEC_EACH (claim, c->reader->loader.set.facts)
        if (claim->kind == FACT_WITHHELD && claim->stream == copy->stream && copy->time <= claim->time)
            fate |= (claim->count & TRAITS) | (fate & VOUCHED ? 0 : DROPPED);
    return fate;
}

static void carry_out(struct censor *c, size_t place, unsigned fate)
{
    struct loader *loader = &c->reader->loader;
    struct fact *fact = &loader->set.facts.at[place];
    struct entry *entry = &c->entries[place];
    if (fact->kind == FACT_WITHHELD && (fact->count || fact->time + LATE_GRACE >= loader->policy->horizon))
        return;
    if (!(fate & LISTED) && fact->time + LATE_GRACE < loader->policy->horizon)
        fate |= DROPPED;
    if (fact->stream)
        fate = fate_of_copy(c, fact, fate);
    unsigned traits = (fate & TRAITS) | privacy_withholds_fact(&loader->policy->privacy, fact);
    if (fact->kind == FACT_STEP) /* its name is its number */
        traits &= ~FIELD_PERSONAL;
    bool erased = traits && fact_erase(fact, traits);
    c->erased_stored |= erased && entry->stored;
    c->changed |= erased || fate & DROPPED;
    if (fate & DROPPED)
        entry->size = 0;
    else if (erased)
        factset_repack(&loader->set, entry, fact);
}

static bool may_apply(const struct block_reader *r)
{
    const struct policy *policy = r->loader.policy;
    const struct privacy *privacy = &policy->privacy;
    bool any_privacy = privacy->partitions.n || privacy->accounts.n || privacy->forgotten.n;
    VEC_EACH (fact, r->loader.set.facts)
        if (fact->kind == FACT_WITHHELD || fact->time < policy->horizon ||
            (any_privacy && privacy_may_apply(privacy, fact)))
            return true;
    VEC_EACH (fact, r->of_array)
        if (privacy_may_apply(privacy, fact))
            return true;
    return false;
}

bool censor_id(struct censor *censor, struct entry *entries)
{
    if (!may_apply(censor->reader))
        return false;
    size_t count = censor->reader->loader.set.facts.n;
    censor->entries = entries;
    censor->changed = false;
    for (censor->fates.n = 0; censor->fates.n < count;)
        *VEC_ADD(censor->fates) = 0;
    block_diagnose(censor->reader, decide, censor);

    /* A line that no verdict lists may belong to any of them. */
    unsigned of_any = 0;
    VEC_EACH (fate, censor->fates)
        of_any |= *fate & TRAITS;
    for (size_t i = 0; i < count; i++)
        carry_out(censor, i, censor->fates.at[i] & LISTED ? censor->fates.at[i] : of_any);
    return censor->changed;
}

void censor_release(struct censor *censor)
{
    free(censor->fates.at);
}
