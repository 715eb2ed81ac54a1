#include "query/troubles.h"

#include <stdatomic.h>

#include "core/hostlist.h"
#include "core/parallel.h"

enum { EXPORT_FORMAT = 1 };

/* ---- Working a week out ---- */

struct source {
    struct store *store;
    const struct ruleset *rules;
    struct str cluster;
};

/* The names of the uids that a week has met. */
struct user_names {
    struct source source;
    struct names uids;
    VEC(struct str) names;
};

static struct str name_user(void *context, struct str user)
{
    struct user_names *known = context;
    int64_t uid = is_digit(user.p[0]) ? str_number(user, -1) : -1;
    if (uid < 0)
        return user;
    size_t number = names_add(&known->uids, user);
    if (number == known->names.n)
        *VEC_ADD(known->names) = store_user_name(known->source.store, known->source.cluster, uid);
    return known->names.at[number].n ? known->names.at[number] : user;
}

static void take_job(void *table, const struct job *job)
{
    outcomes_add_job(table, job);
}

static void take_line(void *table, const struct fact *line)
{
    outcomes_add_line(table, line);
}

static void work_out(struct source source, int64_t number, struct buf *packed)
{
    struct outcomes table = week_table(number, source.rules);
    int64_t since = MAX(table.origin, 0);
    struct user_names known = {.source = source};
    table.name_user = name_user;
    table.context = &known;
    store_jobs(source.store, source.cluster, &(struct scan){.since = since, .until = table.until}, take_job, &table);
    store_lines(source.store, source.cluster, NULL, since, table.until, (struct sink){take_line, &table});
    week_judge(&table, packed);
    outcomes_release(&table);
    names_release(&known.uids);
    free(known.names.at);
}

static struct str stored_week(struct source source, int64_t number)
{
    return store_derived(source.store, source.cluster, number * WEEK / DAY);
}

/* The weeks that the index has anything in; none if `last` is less than `first`. */
struct weeks_held {
    int64_t first, last;
};

static struct weeks_held weeks_held(const struct store *store)
{
    const struct store_info *info = store_info(store);
    if (!info->reach.latest)
        return (struct weeks_held){.first = 1, .last = 0};
    return (struct weeks_held){MAX(info->reach.first, info->horizon) / WEEK, info->reach.latest / WEEK};
}

struct task {
    struct source source;
    int64_t number;
    struct buf packed;
};

struct tasks {
    VEC(struct task) all;
    atomic_size_t next;
};

static void *run_tasks(void *argument)
{
    struct tasks *tasks = argument;
    for (size_t i; (i = atomic_fetch_add(&tasks->next, 1)) < tasks->all.n;)
        work_out(tasks->all.at[i].source, tasks->all.at[i].number, &tasks->all.at[i].packed);
    return NULL;
}

void troubles_update(struct store *store, const struct ruleset *rules)
{
    enum { AT_ONCE = 4 }; /* each holds two weeks of jobs in memory */
    struct tasks tasks = {0};
    struct weeks_held held = weeks_held(store);
    VEC_EACH (cluster, store_info(store)->clusters.all) {
        struct source source = {.store = store, .rules = rules, .cluster = *cluster};
        for (int64_t number = held.first; number <= held.last; number++)
            if (!week_is_current(stored_week(source, number)))
                *VEC_ADD(tasks.all) = (struct task){.source = source, .number = number};
    }
    if (!tasks.all.n)
        return;
    parallel_run(run_tasks, &tasks, MIN(MIN(threads_available(), tasks.all.n), (size_t)AT_ONCE));
    VEC_EACH (task, tasks.all) {
        store_set_derived(store, task->source.cluster, task->number * WEEK / DAY, buf_str(&task->packed));
        buf_release(&task->packed);
    }
    store_save(store);
    free(tasks.all.at);
}

/* ---- The query's weeks ---- */

struct cluster_weeks {
    struct source source;
    struct weeks_held held;
    struct week **weeks; /* from the first that is held; NULL until it is needed */
    struct arena *arena;
};

struct cache {
    struct names clusters;
    VEC(struct cluster_weeks) of_cluster;
    struct arena arena;
    bool imported;
    VEC(struct trouble) published;
};

static void cache_free(void *data)
{
    struct cache *cache = data;
    VEC_EACH (c, cache->of_cluster) {
        for (int64_t number = c->held.first; number <= c->held.last; number++)
            if (c->weeks[number - c->held.first])
                week_release(c->weeks[number - c->held.first]);
        free(c->weeks);
    }
    free(cache->of_cluster.at);
    free(cache->published.at);
    names_release(&cache->clusters);
    arena_release(&cache->arena);
    free(cache);
}

static struct cache *cache_of(struct query *q)
{
    if (!q->faults.data)
        q->faults = (struct query_cache){.data = xcalloc(1, sizeof(struct cache)), .release = cache_free};
    return q->faults.data;
}

static struct cluster_weeks *weeks_of(struct query *q, struct str cluster)
{
    struct cache *cache = cache_of(q);
    if (cache->of_cluster.n == 1 && str_eq(cache->of_cluster.at->source.cluster, cluster))
        return cache->of_cluster.at;
    struct cluster_weeks *c = NAMES_SLOT(&cache->clusters, cache->of_cluster, cluster);
    if (!c->weeks) {
        c->source = (struct source){.store = q->store, .rules = q->rules, .cluster = str_copy(&cache->arena, cluster)};
        c->held = weeks_held(q->store);
        c->weeks = xcalloc((size_t)MAX(c->held.last - c->held.first + 1, 1), sizeof *c->weeks);
        c->arena = &cache->arena;
    }
    return c;
}

static struct week *week_at(struct cluster_weeks *c, int64_t number)
{
    static struct week empty;
    if (number < c->held.first || number > c->held.last)
        return &empty;
    struct week **week = &c->weeks[number - c->held.first];
    if (*week)
        return *week;
    *week = arena_alloc(c->arena, sizeof **week);
    if (!week_unpack(stored_week(c->source, number), c->source.cluster, c->arena, *week)) {
        struct buf packed = {0};
        work_out(c->source, number, &packed);
        week_unpack(buf_str(&packed), c->source.cluster, c->arena, *week);
        buf_release(&packed);
    }
    return *week;
}

/* ---- One trouble from the pieces that each week sees ---- */

static bool is_same(const struct trouble *a, const struct trouble *b)
{
    if (a->kind != b->kind || a->start > b->end || b->start > a->end || !str_eq(a->node, b->node))
        return false;
    if (a->kind == TROUBLE_FAILING_NODE || (a->kind == TROUBLE_INCIDENT && (!a->signature.n || !b->signature.n)))
        return true;
    return str_eq(a->signature, b->signature) && (!a->subject.n || !b->subject.n || str_eq(a->subject, b->subject));
}

static struct piece *same_in(struct week *week, const struct piece *piece)
{
    VEC_EACH (other, week->pieces)
        if (!other->whole && is_same(&other->trouble, &piece->trouble))
            return other;
    return NULL;
}

static void add_nodes(struct arena *arena, struct trouble *whole, struct str more)
{
    struct names nodes = {0};
    struct buf folded = {0};
    hostlist_each(whole->nodes, host_add_to_names, &nodes);
    hostlist_each(more, host_add_to_names, &nodes);
    hostlist_fold(&folded, nodes.all.at, nodes.all.n);
    whole->nodes = str_copy(arena, buf_str(&folded));
    whole->node_count = nodes.all.n;
    buf_release(&folded);
    names_release(&nodes);
}

/* `early` has the victims from before the days that `later` sees. */
static void extend(struct arena *arena, struct trouble *whole, const struct piece *early, const struct trouble *later)
{
    whole->jobs = MAX(whole->jobs, early->early_jobs + later->jobs);
    whole->node_hours = MAX(whole->node_hours, early->early_hours + later->node_hours);
    whole->users = MAX(whole->users, later->users);
    whole->start = MIN(whole->start, later->start);
    if (later->end > whole->end || later->jobs > whole->proof.failed)
        whole->proof = later->proof;
    if (later->end >= whole->end)
        whole->ongoing = later->ongoing;
    whole->end = MAX(whole->end, later->end);
    if (!whole->signature.n) {
        whole->cause = later->cause;
        whole->signature = later->signature;
        whole->subject = later->subject;
        whole->problem = later->problem;
        whole->vague = later->vague;
    }
    if (trouble_is_incident(whole))
        add_nodes(arena, whole, later->nodes);
}

/* All pieces of a trouble give the same whole, whichever is asked for first. */
static const struct trouble *whole_of(struct cluster_weeks *c, int64_t number, struct piece *asked)
{
    while (!asked->whole) {
        struct piece *piece = asked, sum = {0};
        int64_t at = number;
        for (struct piece *earlier; piece->trouble.start < at * WEEK && (earlier = same_in(week_at(c, at - 1), piece));
             at--)
            piece = earlier;
        struct trouble *whole = arena_alloc(c->arena, sizeof *whole);
        *whole = piece->trouble;
        piece->whole = whole;
        for (struct piece *later; piece->trouble.end >= at * WEEK && (later = same_in(week_at(c, at + 1), piece));
             at++) {
            sum.early_jobs += piece->early_jobs;
            sum.early_hours += piece->early_hours;
            extend(c->arena, whole, &sum, &later->trouble);
            later->whole = whole;
            piece = later;
        }
        int64_t quiet = store_info(c->source.store)->reach.latest - whole->end;
        int64_t usual_lull = MIN(MAX(whole->end - whole->start, MINUTE), 15 * MINUTE); /* between nodes' lines */
        whole->ongoing &= quiet < (whole->jobs ? DAY : usual_lull);
    }
    return asked->whole;
}

void troubles_between(struct query *q, struct str cluster, int64_t since, int64_t until, struct troubles *troubles)
{
    struct cluster_weeks *c = weeks_of(q, cluster);
    struct names seen = {0};
    for (int64_t number = MAX(since / WEEK - 1, c->held.first); number <= MIN(until / WEEK + 1, c->held.last);
         number++) {
        VEC_EACH (piece, week_at(c, number)->pieces) {
            if (piece->trouble.end < since || piece->trouble.start > until)
                continue;
            const struct trouble *whole = whole_of(c, number, piece);
            size_t known = seen.all.n;
            if (names_add(&seen, (struct str){(const char *)&whole, sizeof whole}) == known)
                *VEC_ADD(troubles->all) = whole;
        }
    }
    names_release(&seen);
}

/* ---- For those who cannot read the index ---- */

void troubles_export(struct query *q, int64_t since, struct buf *packed)
{
    struct troubles troubles = {0};
    VEC_EACH (cluster, q->clusters)
        troubles_between(q, *cluster, since, TIME_MAX, &troubles);
    pack_uint(packed, EXPORT_FORMAT);
    VEC_EACH (each, troubles.all) {
        struct trouble trouble = **each;
        if (!trouble.subject.n) /* so that it stands for all problems of the signature */
            trouble.problem = (struct problem_id){0};
        trouble.subject = STR("");
        pack_str(packed, trouble.cluster);
        trouble_pack(packed, &trouble);
    }
    free(troubles.all.at);
}

bool troubles_import(struct query *q, struct str packed)
{
    struct cache *cache = cache_of(q);
    struct unpack in = unpack_of(packed);
    cache->imported = true;
    in.bad = unpack_uint(&in) != EXPORT_FORMAT;
    while (unpack_more(&in)) {
        struct str cluster = str_copy(&cache->arena, unpack_str(&in));
        struct trouble trouble = trouble_unpack(&in, &cache->arena);
        trouble.cluster = cluster;
        if (!in.bad)
            *VEC_ADD(cache->published) = trouble;
    }
    return !in.bad;
}

static bool is_elsewhere(void *trouble, struct str node)
{
    return !hostlist_has(((const struct trouble *)trouble)->nodes, node);
}

/* The job was not weighed with the others, and may have failed after they were published. So it must look like them. */
static bool looks_like_victim(const struct trouble *trouble, const struct job *job)
{
    bool open = trouble->ongoing || trouble->kind == TROUBLE_FAILING_NODE;
    if (job->time < trouble->start || job->time > trouble->end + (open ? 6 * HOUR : MINUTE) ||
        (job->cluster.n && trouble->cluster.n && !str_eq(job->cluster, trouble->cluster)))
        return false;
    bool on_its_nodes = !hostlist_each(job->nodes, is_elsewhere, (void *)trouble);
    if (trouble->kind == TROUBLE_MASS_CANCEL)
        return job->cause == CAUSE_CANCELLED && job->cancelled_by.n && !str_eq(job->cancelled_by, job->user);
    if (!job_failed_running(job) || (trouble->node.n && !on_its_nodes))
        return false;
    if (trouble->proof.work)
        return trouble->proof.work == work_hash(job->user, job);
    if (str_eq(job->signature, trouble->signature) && !job_is_silent(job))
        return !trouble->problem.text[0] || trouble->node.n ||
               strcmp(trouble->problem.text, problem_id_of(job->signature, job->subject).text) == 0;
    /* The site may not have read the outputs that this job's reader has. */
    bool any_message = (trouble->vague || !trouble->signature.n) && !cause_is_limit(job->cause);
    if (trouble->kind == TROUBLE_FAILING_NODE || trouble->kind == TROUBLE_SLOW_NODE)
        return any_message || job_is_silent(job) || job->cause == trouble->cause;
    return trouble->kind == TROUBLE_INCIDENT && on_its_nodes && job->time <= trouble->end &&
           (any_message || (job_is_silent(job) && job->start < trouble->start));
}

struct testimony troubles_testify(struct query *q, const struct job *job)
{
    struct testimony testimony = {0};
    VEC_EACH (trouble, cache_of(q)->published)
        if (looks_like_victim(trouble, job))
            return (struct testimony){.trouble = trouble};
    if (cache_of(q)->imported || !q->store)
        return testimony;
    struct cluster_weeks *c = weeks_of(q, job->cluster);
    uint64_t key = job_key(job);
    /* Its own week speaks first. A neighbour that sees its day may know of a trouble that this one does not. */
    int64_t own = job->time / WEEK;
    int64_t numbers[] = {own, job->time % WEEK < WEEK_LOOKS_AHEAD ? own - 1 : own + 1};
    for (size_t i = 0; i < ARRAY_LEN(numbers); i++) {
        struct week *week = week_at(c, numbers[i]);
        const struct judgement *judgement = week_find(week, key);
        if (judgement && judgement->piece)
            return (struct testimony){.trouble = whole_of(c, numbers[i], &week->pieces.at[judgement->piece - 1])};
        if (judgement)
            testimony.pattern = judgement;
    }
    return testimony;
}
