/* details.c - whether the facts make a job, whose it is, where it ran, and its other details. */
#include "core/hostlist.h"
#include "diagnose/verdict.h"

static void take_details(struct verdict *v, const struct fact *fact)
{
    struct job *job = &v->job;
#define TAKE(to, type, name, traits)                                                                                   \
    if (FIELD_HIGHEST & (traits)) {                                                                                    \
        FIELD_IF_NUMBER_##type((to)->name = MAX((to)->name, fact->name);)                                              \
    } else if (FIELD_IS_SET_##type(fact->name) && fact->kind != FACT_STEP) {                                           \
        (to)->name = fact->name;                                                                                       \
    }
#define TAKE_DETAIL(type, name, tag, traits) TAKE(v, type, name, traits)
#define TAKE_LISTED(type, name, tag, traits, row_tag) TAKE(job, type, name, traits)
    FIELDS(FIELD_SKIP, TAKE_DETAIL, TAKE_LISTED)
    job->scheduler = fact->scheduler ? fact->scheduler : job->scheduler;
}

/* The better source overwrites the worse, and the later the earlier. */
static void gather_details(struct verdict *v, enum standing lowest)
{
    for (enum standing standing = lowest; standing <= FROM_SCHEDULER; standing++)
        VEC_EACH (fact, v->facts)
            if ((*fact)->kind <= FACT_ALIAS && standing_of(*fact) == standing)
                take_details(v, *fact);
}

/* A file of one ordinary user says nothing about a job that a scheduler knows to be another's. */
static void ignore_strangers(struct verdict *v)
{
    gather_details(v, FROM_UNDATED);
    size_t kept = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        bool stranger =
            fact->owner && (v->uid ? v->uid != fact->owner
                                   : v->job.user.n && fact->owner_name.n && !str_eq(v->job.user, fact->owner_name));
        if (!stranger)
            v->facts.at[kept++] = fact;
    }
    v->facts.n = kept;
}

/* An allocation, then the nodes that logged a launch, then what a report in the output claims. */
static int worth_of_nodes(const struct fact *fact)
{
    if (!fact->nodes.n || fact->kind > FACT_RECORD)
        return 0;
    return fact->flags & FACT_UNTRUSTED ? 1 : fact->kind == FACT_LAUNCH ? 2 : 3;
}

static void gather_nodes(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    int best = 0;
    bool differ = false;
    VEC_EACH (fact, v->facts) {
        int worth = worth_of_nodes(*fact);
        if (worth > best)
            best = worth, differ = false, v->job.nodes = (*fact)->nodes;
        else if (worth && worth == best)
            differ |= !str_eq(v->job.nodes, (*fact)->nodes);
    }
    if (!differ)
        return;
    struct names hosts = {0};
    VEC_EACH (fact, v->facts)
        if (worth_of_nodes(*fact) == best)
            hostlist_each((*fact)->nodes, host_add_to_names, &hosts);
    diagnoser->nodes.n = 0;
    hostlist_fold(&diagnoser->nodes, hosts.all.at, MIN(hosts.all.n, (size_t)HOSTLIST_LIMIT));
    v->job.nodes = buf_str(&diagnoser->nodes);
    names_release(&hosts);
}

static bool creates_job(const struct diagnoser *diagnoser, const struct fact *fact)
{
    if (fact->flags & FACT_GUESSED)
        return false;
    if (fact->kind == FACT_LINE) { /* daemons also complain of ids that never were */
        const struct rule *rule = ruleset_find(diagnoser->rules, fact->signature);
        return fact->stream ||
               (rule && rule->role != ROLE_WARNING && !(rule->flags & RULE_STOP && rule->cause == CAUSE_CANCELLED));
    }
    if (fact->kind == FACT_CANCEL)
        return !cancel_was_refused(&diagnoser->verdict, fact);
    return fact->kind != FACT_REFUSED && fact->kind != FACT_ARRAY && fact->kind != FACT_ALIAS;
}

/* Finds whether there is a job, under which id, and when it was last heard of. */
static void survey(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    int64_t last[FROM_SCHEDULER + 1] = {0};
    bool vouched = false, ran = false;
    job->id = v->facts.n ? v->facts.at[0]->job : job->id;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        v->exists = v->exists || creates_job(diagnoser, fact);
        v->is_array |= fact->kind == FACT_ARRAY;
        if (fact->kind == FACT_ALIAS && fact->job.form == JOB_PLAIN)
            v->alias = (struct job_id){fact->alias_number, (int32_t)fact->alias_task, fact->state};
        else if (fact->kind == FACT_ALIAS)
            v->raw_id = fact->alias_number;
        if (fact->kind == FACT_OUTPUT)
            job->flags |= fact->flags & (FACT_MISSING | FACT_DENIED) ? JOB_OUTPUT_TRIED : JOB_OUTPUT_READ;
        if (fact->kind <= FACT_RECORD && !(fact->flags & (FACT_GUESSED | FACT_UNTRUSTED))) {
            vouched = true;
            job->id = fact->job;
            ran |= fact->kind == FACT_START || (fact->kind == FACT_RECORD && fact->nodes.n);
        }
        int64_t submit = fact->kind == FACT_SUBMIT && !(fact->flags & FACT_UNDATED) ? fact->time : fact->submit;
        if (submit && (!job->submit || (submit < job->submit && !fact->owner)))
            job->submit = submit;
        if (fact->kind != FACT_ARRAY && fact->kind != FACT_REFUSED)
            last[fact->flags & FACT_UNDATED     ? FROM_OUTPUT
                 : fact->flags & FACT_UNTRUSTED ? FROM_UNDATED
                                                : FROM_SCHEDULER] = fact->time;
    }
    v->exists &= !v->alias.number && (!v->is_array || ran);
    job->time = last[FROM_SCHEDULER] ? last[FROM_SCHEDULER]
                : last[FROM_UNDATED] ? last[FROM_UNDATED]
                                     : last[FROM_OUTPUT];
    job->flags |= (last[FROM_SCHEDULER] || last[FROM_UNDATED] ? 0 : JOB_UNDATED) | (vouched ? 0 : JOB_UNTRUSTED);
}

void details_gather(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    enum standing lowest = FROM_SCHEDULER;
    const struct fact *owned = NULL;
    VEC_EACH (fact, v->facts) {
        lowest = (*fact)->kind <= FACT_ALIAS ? MIN(lowest, standing_of(*fact)) : lowest;
        owned = (*fact)->owner ? *fact : owned;
    }
    if (owned)
        ignore_strangers(v);
    survey(diagnoser);
    gather_details(v, lowest);
    gather_nodes(diagnoser);
    if (owned && !v->uid && !job->user.n && job->flags & JOB_UNTRUSTED)
        v->uid = owned->owner, job->user = owned->owner_name;
    if (!job->user.n && v->uid > 0) {
        diagnoser->user.n = 0;
        buf_add_number(&diagnoser->user, (uint64_t)v->uid - 1, 0);
        job->user = buf_str(&diagnoser->user);
    }
}
