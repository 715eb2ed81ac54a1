#include "query/calendar.h"

#include "core/hostlist.h"
#include "query/groups.h"

static bool is_worse(const struct node_row *a, const struct node_row *b)
{
    if (a->suspect != b->suspect)
        return a->suspect;
    return (double)a->record.failed - a->record.expected > (double)b->record.failed - b->record.expected;
}

static void choose_nodes(const struct node_list *list, struct calendar *c)
{
    VEC_EACH (row, list->rows) {
        if ((double)row->record.failed <= row->record.expected)
            continue;
        size_t at = c->node_count;
        for (; at && is_worse(row, c->nodes[at - 1].node); at--)
            if (at < CALENDAR_NODES)
                c->nodes[at] = c->nodes[at - 1];
        if (at < CALENDAR_NODES)
            c->nodes[at].node = row;
        c->node_count = MIN(c->node_count + 1, (size_t)CALENDAR_NODES);
    }
}

struct counting {
    const struct calendar *calendar;
    struct grouping all, on_node[CALENDAR_NODES];
};

static void on_job(void *context, const struct job *job)
{
    struct counting *c = context;
    struct counted counted = counted_of(c->all.q, job);
    grouping_add(&c->all, &counted);
    for (size_t i = 0; counted.failed && i < c->calendar->node_count; i++) {
        const struct node_row *node = c->calendar->nodes[i].node;
        if (str_eq(node->cluster, job->cluster) && hostlist_has(job->culprit.n ? job->culprit : job->nodes, node->name))
            grouping_add(&c->on_node[i], &counted);
    }
}

static const struct sums *sums_of(const struct grouping *by_day, const struct day *day)
{
    return grouping_sums(by_day, str_of(period_at(BY_DAY, day->start).name.text));
}

static size_t blameless(const struct sums *sums)
{
    return sums->failed - sums->failed_by[FAULT_USER];
}

void calendar_make(struct query *q, const struct node_list *nodes, struct calendar *calendar)
{
    *calendar = (struct calendar){0};
    int64_t time = query_last(q);
    for (size_t day = CALENDAR_DAYS; day--;) {
        time = time_midnight(MAX(time - 1, 0));
        calendar->days[day].start = time;
    }
    choose_nodes(nodes, calendar);
    struct counting c = {.calendar = calendar, .all = {.q = q, .by = BY_DAY}};
    for (size_t i = 0; i < calendar->node_count; i++)
        c.on_node[i] = c.all;
    query_jobs_to_count(q, MAX(time, 0), query_last(q), on_job, &c);
    for (size_t i = 0; i < CALENDAR_DAYS; i++) {
        struct day *day = &calendar->days[i];
        const struct sums *sums = sums_of(&c.all, day);
        *day = (struct day){
            .start = day->start, .ended = sums->ended, .failed = sums->failed, .blameless = blameless(sums)};
        for (size_t node = 0; node < calendar->node_count; node++)
            calendar->nodes[node].failed[i] = blameless(sums_of(&c.on_node[node], day));
    }
    grouping_release(&c.all);
    for (size_t i = 0; i < calendar->node_count; i++)
        grouping_release(&c.on_node[i]);
}
