#include "query/jobs.h"

#include "core/hostlist.h"
#include "ingest/live/live.h"
#include "query/node_status.h"

struct listing {
    struct query *q;
    struct job_list *list;
    struct job_choice choice;
};

static bool is_task(const struct job *job)
{
    return job->id.form == JOB_TASK || job->id.form == JOB_ELEMENT;
}

/* A scheduler that is asked either lists the job or ends it. */
static bool is_unheard(const struct query *q, const struct job *job)
{
    int64_t lately = q->reach.latest - UNHEARD_AFTER;
    return (job->state == JOB_PENDING || job->state == JOB_RUNNING) && job->time < lately &&
           live_last_answer(q->store, job->cluster) < lately;
}

/* A packed entry is its cluster's place, its two marks, its row, and if it has a cause the bytes of its fault. */
static void on_job(void *context, const struct job *job)
{
    static const struct job none;
    struct listing *l = context;
    bool stuck = job_stuck_on(l->q, job).n > 0;
    if (l->choice.troubled_only && !stuck && (!job->cause || job->cause == CAUSE_WAITING))
        return;
    bool unheard = is_unheard(l->q, job);
    l->list->unheard += unheard;
    struct buf *out = spool_add(&l->list->refs, job->time, l->choice.whole_arrays && is_task(job));
    if (!out)
        return;
    size_t cluster = 0;
    while (!str_eq(l->q->clusters.at[cluster], job->cluster))
        cluster++;
    pack_uint(out, cluster);
    pack_uint(out, stuck);
    pack_uint(out, unheard);
    job_pack(out, job, &none);
    if (job->cause) {
        struct job_fault fault = fault_of(l->q, job);
        pack_str(out, (struct str){(const char *)&fault, sizeof fault});
    }
}

void job_list_choose(struct query *q, struct job_choice choice, struct job_list *list)
{
    *list = (struct job_list){.q = q, .refs = {.limit = choice.limit}};
    query_jobs(q, q->filter.since, q->filter.until, true, on_job, &(struct listing){q, list, choice});
    spool_finish(&list->refs);
}

void job_list_make(struct query *q, bool troubled_only, struct job_list *list)
{
    job_list_choose(q, (struct job_choice){.limit = SIZE_MAX, .troubled_only = troubled_only}, list);
}

void job_list_release(struct job_list *list)
{
    spool_release(&list->refs);
}

struct listed_job job_list_entry(const struct job_list *list, size_t i)
{
    struct unpack in = spool_row(&list->refs, list->refs.n - 1 - i);
    struct listed_job entry = {.job = {.cluster = list->q->clusters.at[unpack_uint(&in)]}};
    entry.stuck = unpack_uint(&in);
    entry.unheard = unpack_uint(&in);
    job_unpack(&in, &entry.job);
    if (entry.job.cause)
        memcpy(&entry.fault, unpack_str(&in).p, sizeof entry.fault);
    if (!entry.fault.inherited) { /* they pointed into the store */
        entry.fault.signature = entry.job.signature;
        entry.fault.subject = entry.job.subject;
    }
    return entry;
}

struct job job_list_at(const struct job_list *list, size_t i)
{
    return job_list_entry(list, i).job;
}

struct job job_as_judged(const struct job *job, const struct job_fault *fault)
{
    struct job judged = *job;
    if (fault->inherited) {
        judged.cause = fault->cause;
        judged.signature = fault->signature;
        judged.subject = fault->subject;
    }
    return judged;
}

void tasks_fold(struct buf *out, int32_t *tasks, size_t count)
{
    if (count > 1)
        qsort(tasks, count, sizeof *tasks, by_int32);
    for (size_t i = 0, last; i < count; i = last + 1) {
        for (last = i; last + 1 < count && tasks[last + 1] <= tasks[last] + 1;)
            last++;
        buf_printf(out, tasks[last] > tasks[i] ? "%s%d-%d" : "%s%d", i ? "," : "", tasks[i], tasks[last]);
    }
}

struct members {
    VEC(int32_t) tasks;
    struct names nodes;
};

static void finish_item(struct query *q, struct job_item *item, struct members *members)
{
    struct buf text = {0};
    tasks_fold(&text, members->tasks.at, members->tasks.n);
    item->tasks = buf_move(&q->arena, &text);
    item->nodes = query_fold(q, members->nodes.all.at, members->nodes.all.n);
    free(members->tasks.at);
    names_release(&members->nodes);
}

void job_items_make(struct query *q, const struct job_list *list, size_t limit, struct job_items *items)
{
    struct names keys = {0};
    VEC(struct members) members = {0};
    *items = (struct job_items){.jobs_left = list->refs.total};
    for (size_t i = 0; i < list->refs.n; i++) {
        struct listed_job entry = job_list_entry(list, i);
        struct job job = job_as_judged(&entry.job, &entry.fault);
        bool task = is_task(&job);
        const int64_t traits[] = {task ? job.id.number : -1 - (int64_t)i,
                                  (int64_t)(intptr_t)job.cluster.p,
                                  job.state,
                                  job.cause,
                                  entry.fault.fault,
                                  entry.stuck,
                                  entry.unheard};
        struct str key = {(const char *)traits, sizeof traits};
        if (items->all.n >= limit && (!task || names_find(&keys, key) == NAMES_NONE))
            continue;
        items->jobs_left--;
        struct members *of_item = NAMES_SLOT(&keys, members, key);
        if (items->all.n < members.n)
            *VEC_ADD(items->all) = (struct job_item){
                .job = job, .fault = entry.fault.fault, .stuck = entry.stuck, .unheard = entry.unheard};
        items->all.at[of_item - members.at].count++;
        if (task)
            *VEC_ADD(of_item->tasks) = job.id.task;
        hostlist_each(job.nodes, host_add_to_names, &of_item->nodes);
    }
    for (size_t i = 0; i < members.n; i++)
        finish_item(q, &items->all.at[i], &members.at[i]);
    free(members.at);
    names_release(&keys);
}
