#include "query/mass_outages.h"

#include "core/hostlist.h"
#include "query/blame/week.h"

#define AT_ONCE (15 * MINUTE)
#define NODE_DOWN_SIGNATURE "node.down"
enum { LEAST_NODES = 4 };

/* One node's time out of service. */
struct absence {
    struct str node;
    int64_t start, end; /* TIME_MAX if it is not back */
    bool down, explained;
};

struct absences {
    VEC(struct absence) all;
};

static int by_start(const void *left, const void *right)
{
    const struct absence *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start) : str_compare(a->node, b->node);
}

static void add_absences(struct absences *absences, const struct node_history *node)
{
    const struct node_change *history = node->status->history;
    for (size_t i = 0, back; i < node->status->changes; i = back + 1) {
        bool down = false;
        for (back = i; back < node->status->changes && history[back].state > NODE_UP; back++)
            down |= history[back].state == NODE_DOWN && history[back].time - history[i].time < AT_ONCE;
        bool is_back = back < node->status->changes;
        /* A return that only a later job shows has no time. */
        if (back > i && !history[i].only_seen && (is_back || node->status->state > NODE_UP))
            *VEC_ADD(absences->all) = (struct absence){.node = node->name,
                                                       .start = history[i].time,
                                                       .end = is_back ? history[back].time : TIME_MAX,
                                                       .down = down};
    }
}

static void last_until_back(struct query *q, struct absences *absences, struct trouble *incident)
{
    struct names nodes = {0};
    VEC(int64_t) ends = {0};
    bool of_nodes = cause_takes_nodes_out(incident->cause);
    int64_t slack = of_nodes ? AT_ONCE : 0;
    hostlist_each(incident->nodes, host_add_to_names, &nodes);
    VEC_EACH (absence, absences->all) {
        if (absence->start >= incident->start - slack && absence->start <= incident->end + slack &&
            names_find(&nodes, absence->node) != NAMES_NONE) {
            *VEC_ADD(ends) = absence->end;
            absence->explained = true;
        }
    }
    VEC_SORT(ends, by_int64);
    if (ends.n > 1 && (ends.n * 2 >= nodes.all.n || of_nodes)) {
        int64_t end = ends.at[(ends.n - 1) / 2];
        incident->ongoing = end == TIME_MAX;
        incident->end = MAX(incident->end, MIN(end, MIN(query_last(q), q->reach.latest)));
    }
    free(ends.at);
    names_release(&nodes);
}

static struct trouble incident_of(struct query *q, struct str cluster, const struct absence *from,
                                  const struct absence *to)
{
    VEC(struct str) names = {0};
    for (const struct absence *absence = from; absence < to; absence++)
        *VEC_ADD(names) = absence->node;
    struct trouble incident = {.kind = TROUBLE_INCIDENT,
                               .cluster = cluster,
                               .nodes = query_fold(q, names.at, names.n),
                               .start = from->start,
                               .end = to[-1].start,
                               .cause = CAUSE_NODE_FAILURE,
                               .signature = STR(NODE_DOWN_SIGNATURE),
                               .problem = problem_id_of(STR(NODE_DOWN_SIGNATURE), STR(""))};
    incident.node_count = (size_t)hostlist_count(incident.nodes);
    free(names.at);
    return incident;
}

static void add_mass_downs(struct query *q, struct str cluster, struct absences *absences, struct incidents *incidents)
{
    struct absences downs = {0};
    VEC_EACH (absence, absences->all)
        if (absence->down && !absence->explained)
            *VEC_ADD(downs.all) = *absence;
    double spans = (double)MAX(query_last(q) - query_first(q), WEEK) / AT_ONCE;
    for (size_t from = 0, to = 0; from < downs.all.n; from = to) {
        const struct absence *all = downs.all.at;
        for (to = from + 1; to < downs.all.n && all[to].start - all[to - 1].start < AT_ONCE / 3;)
            to++;
        double lasted = MAX((double)(all[to - 1].start - all[from].start) / AT_ONCE, 1);
        double usual = (double)(downs.all.n - (to - from) + 1) / spans * lasted;
        struct trouble incident = {0};
        if (to - from >= LEAST_NODES && storm_surprise(to - from, usual) > 0)
            incident = incident_of(q, cluster, all + from, all + to);
        if (incident.node_count >= LEAST_NODES) {
            last_until_back(q, absences, &incident);
            *VEC_ADD(incidents->all) = incident;
        }
    }
    free(downs.all.at);
}

void mass_outages_add(struct query *q, struct str cluster, const struct node_history *nodes, size_t count,
                      struct incidents *incidents, size_t first)
{
    struct absences absences = {0};
    for (size_t i = 0; i < count; i++)
        add_absences(&absences, &nodes[i]);
    VEC_SORT(absences.all, by_start);
    for (size_t i = first; absences.all.n && i < incidents->all.n; i++)
        if (incidents->all.at[i].kind == TROUBLE_INCIDENT)
            last_until_back(q, &absences, &incidents->all.at[i]);
    add_mass_downs(q, cluster, &absences, incidents);
    free(absences.all.at);
}
