#include "query/obstacles.h"

#include "core/hostlist.h"
#include "query/node_status.h"

static enum condition condition_named(struct str name)
{
    if (str_is(name, "afterok") || str_is(name, "aftercorr"))
        return AFTER_SUCCESS;
    if (str_is(name, "afternotok"))
        return AFTER_FAILURE;
    return str_is(name, "after") ? AFTER_START : AFTER_END;
}

static void dependencies_parse(const struct job *job, struct str list, struct obstacles *obstacles)
{
    obstacles->any_is_enough = str_has(list, "?");
    for (struct str alternatives = list; alternatives.n;) {
        for (struct str clauses = str_cut(&alternatives, '?'); clauses.n;) {
            struct str ids = str_cut(&clauses, ',');
            struct str name = str_cut(&ids, ':');
            while (ids.n && obstacles->dependency_count < DEPENDENCIES_MAX) {
                struct str word = str_cut(&ids, ':');
                struct dependency dependency = {.condition = condition_named(name),
                                                .broken = str_ends(word, "(failed)")};
                if (!job_id_eat(&word, &dependency.id))
                    continue;
                if (dependency.id.form == JOB_COMPONENT) /* 12+30 is job 12, and 30 minutes more */
                    dependency.id = (struct job_id){.number = dependency.id.number};
                if (str_is(name, "aftercorr")) /* the task with this job's own index */
                    dependency.id = (struct job_id){dependency.id.number, job->id.task, job->id.form};
                obstacles->dependencies[obstacles->dependency_count++] = dependency;
            }
        }
    }
}

struct dependency_search {
    struct query *q;
    const struct job *dependent;
    struct dependency *dependency;
};

/* Of an array's tasks, one that failed tells most, and then one that has not ended. */
static int weight_of(const struct job *job)
{
    if (job->state == JOB_COMPLETED)
        return 0;
    return job_state_ended(job->state) ? 2 : 1;
}

static void consider_job(void *context, const struct job *job)
{
    struct dependency_search *search = context;
    struct dependency *dependency = search->dependency;
    struct job_id id = dependency->id;
    bool meant = id.form == JOB_PLAIN ? job->id.number == id.number : job_id_compare(job->id, id) == 0;
    int64_t submit = search->dependent->submit;
    bool is_later_use = submit && job->submit > submit + DAY;
    if (!meant || is_later_use || job->flags & JOB_STRAY)
        return;
    bool same_id = job_id_compare(job->id, dependency->job.id) == 0;
    if (dependency->found &&
        (same_id ? job->time < dependency->job.time : weight_of(job) <= weight_of(&dependency->job)))
        return;
    dependency->found = true;
    dependency->job = job_copy(&search->q->arena, job);
    dependency->job.user = query_user(search->q, job->cluster, dependency->job.user);
}

static void find_dependency(struct query *q, const struct job *job, struct dependency *dependency)
{
    store_rows_of(q->store, job->cluster, dependency->id, consider_job,
                  &(struct dependency_search){q, job, dependency});
    enum job_state state = dependency->job.state;
    if (dependency->condition == AFTER_SUCCESS && state > JOB_COMPLETED)
        dependency->broken = true;
    if (dependency->condition == AFTER_FAILURE && state == JOB_COMPLETED)
        dependency->broken = true;
}

struct absent_node {
    struct str name;
    struct node_status status;
};

struct node_search {
    struct query *q;
    struct str cluster;
    VEC(struct absent_node) absent;
};

static void consider_node(void *context, struct str node, const struct fact *facts, size_t count)
{
    struct node_search *search = context;
    struct node_status status = node_status_between(search->q, search->cluster, facts, count, TIME_MAX,
                                                    search->q->filter.until, &search->q->arena);
    if (node.n && status.state > NODE_UP)
        *VEC_ADD(search->absent) = (struct absent_node){str_copy(&search->q->arena, node), status};
}

static int by_reason(const void *left, const void *right)
{
    const struct node_status *a = &((const struct absent_node *)left)->status;
    const struct node_status *b = &((const struct absent_node *)right)->status;
    return a->state != b->state ? COMPARE(a->state, b->state) : str_compare(a->reason, b->reason);
}

/* Keeps those that the text names. Unless `strictly`, it keeps all if the text names none of them. */
static bool keep_named(struct node_search *search, struct str text, bool strictly)
{
    struct names named = {0};
    for (struct str word; (word = str_word(&text)).n;) {
        while (str_seek(&word, ":") || str_seek(&word, "@"))
            continue; /* UnavailableNodes:cn[03-04], all.q@cn03 */
        word.n -= str_ends(word, ",");
        hostlist_each(word, host_add_to_names, &named);
    }
    size_t kept = 0;
    VEC_EACH (node, search->absent)
        if (names_find(&named, node->name) != NAMES_NONE)
            search->absent.at[kept++] = *node;
    if (kept || strictly)
        search->absent.n = kept;
    names_release(&named);
    return kept > 0;
}

static void find_absent_nodes(struct query *q, const struct job *job, const struct wants *wants,
                              struct obstacles *obstacles)
{
    struct node_search search = {.q = q, .cluster = job->cluster};
    VEC(struct str) names = {0};
    store_nodes(q->store, job->cluster, NULL, consider_node, &search);
    obstacles->nodes_are_named = keep_named(&search, wants->nodes, wants->nodes.n > 0);
    obstacles->nodes_are_named |= keep_named(&search, wants->reason, false);
    VEC_SORT(search.absent, by_reason);
    int64_t since = 0;
    VEC_EACH (node, search.absent) {
        *VEC_ADD(names) = node->name;
        if (!since || (node->status.since && node->status.since < since))
            since = node->status.since;
        if (node + 1 < search.absent.at + search.absent.n && by_reason(node, node + 1) == 0)
            continue;
        *VEC_ADD(obstacles->nodes) = (struct absent_nodes){.nodes = query_fold(q, names.at, names.n),
                                                           .state = node->status.state,
                                                           .reason = node->status.reason,
                                                           .since = since};
        names.n = 0;
        since = 0;
    }
    free(names.at);
    free(search.absent.at);
}

void obstacles_find(struct query *q, const struct job *job, const struct wants *wants, struct obstacles *obstacles)
{

    if (job->state != JOB_PENDING && job->nodes.n)
        return;
    dependencies_parse(job, wants->dependency, obstacles);
    for (size_t i = 0; i < obstacles->dependency_count; i++)
        find_dependency(q, job, &obstacles->dependencies[i]);
    if (job->state == JOB_PENDING && (job->cause == CAUSE_NODE_UNAVAILABLE || wants->needs_all))
        find_absent_nodes(q, job, wants, obstacles);
}

const struct dependency *obstacles_broken_dependency(const struct obstacles *obstacles)
{
    const struct dependency *first = NULL;
    for (size_t i = 0; i < obstacles->dependency_count; i++) {
        const struct dependency *dependency = &obstacles->dependencies[i];
        if (!dependency->broken && obstacles->any_is_enough)
            return NULL;
        if (dependency->broken && !first)
            first = dependency;
    }
    return first;
}
