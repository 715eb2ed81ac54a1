/* details.c - whether the facts make a job, whose it is, where it ran, and its other details. */
#include "core/hostlist.h"
#include "core/output_rules.h"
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
    job->scheduler = fact->scheduler ? fact->scheduler : job->scheduler;
    if (!fact->lacks_details) {
        FIELDS(FIELD_SKIP, TAKE_DETAIL, TAKE_LISTED)
    }
}

/* The better source overwrites the worse, and the later the earlier. */
static void gather_details(struct verdict *v, enum standing lowest)
{
    for (enum standing standing = lowest; standing <= FROM_SCHEDULER; standing++)
        VEC_EACH (fact, v->facts)
            if ((*fact)->kind <= FACT_ALIAS && standing_of(*fact) == standing)
                take_details(v, *fact);
}

/* An allocation, then the nodes that logged a launch, then what a report in the output claims. */
static int worth_of_nodes(const struct fact *fact)
{
    if (!fact->nodes.n || fact->kind > FACT_RECORD)
        return 0;
    if (fact->flags & FACT_UNTRUSTED)
        return 1;
    return fact->kind == FACT_LAUNCH ? 2 : 3;
}

static void gather_nodes(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    int best = 0;
    bool differ = false;
    VEC_EACH (fact, v->facts) {
        int worth = worth_of_nodes(*fact);
        if (worth > best) {
            best = worth;
            differ = false;
            v->job.nodes = (*fact)->nodes;
        } else if (worth && worth == best) {
            differ |= !str_eq(v->job.nodes, (*fact)->nodes);
        }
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

bool fact_creates_job(const struct diagnoser *diagnoser, const struct fact *fact)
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

/* Of the job's outputs: whether any was read, and whether that settles it. */
static unsigned output_flags(const struct verdict *v)
{
    unsigned flags = 0;
    bool settled = false;
    bool read_early = false;
    bool named = false;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (fact->kind != FACT_OUTPUT)
            continue;
        flags |= fact->flags & (FACT_MISSING | FACT_DENIED) ? JOB_OUTPUT_TRIED : JOB_OUTPUT_READ;
        named |= fact->stream && !(fact->flags & FACT_GUESSED);
        read_early |= !fact->stream && fact->flags & FACT_SNAPSHOT;
        settled |= !fact->stream && !(fact->flags & FACT_SNAPSHOT);
    }
    return flags && !settled && (read_early || !named) ? flags | JOB_OUTPUT_UNSURE : flags;
}

/* Finds whether there is a job, under which id, and when it was last heard of. */
static void survey(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    struct job *job = &v->job;
    int64_t last_dated = 0;
    int64_t last_claimed = 0; /* by an output */
    int64_t last_undated = 0;
    bool vouched = false;
    bool ran = false;
    bool has_output = false;
    job->id = v->facts.n ? v->facts.at[0]->job : job->id;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        v->exists = v->exists || fact_creates_job(diagnoser, fact);
        v->is_array |= fact->kind == FACT_ARRAY;
        if (fact->kind == FACT_ALIAS && fact->job.form == JOB_PLAIN)
            v->alias = (struct job_id){fact->alias_number, (int32_t)fact->alias_task, fact->state};
        else if (fact->kind == FACT_ALIAS)
            v->raw_id = fact->alias_number;
        has_output |= fact->kind == FACT_OUTPUT;
        if (fact->kind <= FACT_RECORD && !(fact->flags & (FACT_GUESSED | FACT_UNTRUSTED))) {
            vouched = true;
            job->id = fact->job;
            ran |= fact->kind == FACT_START || (fact->kind == FACT_RECORD && fact->nodes.n);
        }
        int64_t submit = fact->kind == FACT_SUBMIT && !(fact->flags & FACT_UNDATED) ? fact->time : fact->submit;
        if (submit && (!job->submit || (submit < job->submit && !fact->owner)))
            job->submit = submit;
        if (fact->kind == FACT_ARRAY || fact->kind == FACT_REFUSED)
            continue;
        if (fact->flags & FACT_UNDATED)
            last_undated = fact->time;
        else if (fact->flags & FACT_UNTRUSTED)
            last_claimed = fact->time;
        else
            last_dated = fact->time;
    }
    v->exists &= !v->alias.number && (!v->is_array || ran);
    job->time = last_dated ? last_dated : last_claimed;
    if (!job->time) {
        job->time = last_undated;
        job->flags |= JOB_UNDATED;
    }
    job->flags |= (vouched ? 0 : JOB_UNTRUSTED) | (has_output ? output_flags(v) : 0);
}

static bool has_number(struct str name, int64_t wanted)
{
    for (int64_t number; name.n;) {
        if (!str_eat_number(&name, &number))
            name = str_from(name, 1);
        else if (number == wanted)
            return true;
    }
    return false;
}

bool job_id_in_name(const struct verdict *v, struct str name)
{
    struct job_id id = v->job.id;
    if (v->raw_id && v->raw_id != id.number && has_number(name, v->raw_id))
        return true;
    return has_number(name, job_id_number(id)) &&
           (id.form == JOB_PLAIN || (id.task != id.number && has_number(name, id.task)));
}

/* The stem of its output's name, unless that tells no more than the job's id or name does. */
static struct str stem_of_output(const struct verdict *v)
{
    struct str name = str_basename(v->stderr_path.n ? v->stderr_path : v->stdout_path);
    if (!name.n)
        return name;
    struct str stem = output_stem(name);
    if (str_has(name, "%") || str_has(name, "$") || str_eq(stem, v->job.name) || job_id_in_name(v, name))
        return STR("");
    return stem;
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
    survey(diagnoser);
    gather_details(v, lowest);
    gather_nodes(diagnoser);
    if (owned && !v->uid && !job->user.n && job->flags & JOB_UNTRUSTED) {
        v->uid = owned->owner;
        job->user = owned->owner_name;
    }
    const struct output_rules *outputs = all_schedulers[job->scheduler]->outputs;
    if (v->workdir.n || v->stdout_path.n || v->stderr_path.n || (outputs && outputs->starts_at_home))
        job->flags |= JOB_OUTPUT_PLACED;
    job->output_stem = stem_of_output(v);
    if (!job->user.n && v->uid > 0) {
        diagnoser->user.n = 0;
        buf_add_number(&diagnoser->user, (uint64_t)v->uid - 1, 0);
        job->user = buf_str(&diagnoser->user);
    }
}
