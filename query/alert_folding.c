#include "query/alert_folding.h"

#include "core/hostlist.h"

struct outage {
    struct alert *alert;
    struct str cluster;
    struct names nodes;
    int64_t since, until; /* when a node that went out of service did so as part of it */
};

struct outages {
    VEC(struct outage) all;
};

static void add_outage(struct outages *outages, struct alert *alert)
{
    struct outage outage = {.alert = alert, .until = TIME_MAX};
    if (alert->kind == ALERT_INCIDENT) {
        const struct trouble *incident = alert->incident;
        outage.cluster = incident->cluster;
        outage.since = incident->start - SAME_INCIDENT;
        outage.until = (cause_takes_nodes_out(incident->cause) ? incident->end : incident->start) + SAME_INCIDENT;
        hostlist_each(incident->nodes, host_add_to_names, &outage.nodes);
    } else if (alert->kind == ALERT_SHORTAGE) {
        outage.cluster = alert->shortage->cluster;
        outage.until = alert->is_told ? alert->told_until + SAME_INCIDENT : TIME_MAX;
        hostlist_each(alert->shortage->out, host_add_to_names, &outage.nodes);
    } else {
        return;
    }
    *VEC_ADD(outages->all) = outage;
}

/* Whether most of the part's nodes went out of service in the whole. */
static bool is_part_of(const struct report *report, const struct outage *part, const struct outage *whole)
{
    if (!str_eq(part->cluster, whole->cluster) ||
        (part->alert->kind == ALERT_INCIDENT && whole->alert->kind == ALERT_INCIDENT))
        return false;
    size_t shared = 0;
    VEC_EACH (node, part->nodes.all) {
        if (names_find(&whole->nodes, *node) == NAMES_NONE)
            continue;
        const struct node_row *row = node_list_find(&report->nodes, part->cluster, *node);
        shared += row && row->status.state > NODE_UP && row->status.since >= MAX(part->since, whole->since) &&
                  row->status.since <= MIN(part->until, whole->until);
    }
    return shared * 2 > part->nodes.all.n;
}

/* An incident that names a problem says more than a partition, and that says more than "nodes went down". */
static int detail_of(const struct alert *alert)
{
    if (alert->kind == ALERT_SHORTAGE)
        return 1;
    return alert->incident->cause == CAUSE_NODE_FAILURE ? 0 : 2;
}

static int told_then_widest_first(const void *left, const void *right)
{
    const struct outage *a = left, *b = right;
    if (a->alert->is_told != b->alert->is_told)
        return COMPARE(b->alert->is_told, a->alert->is_told);
    if (a->nodes.all.n != b->nodes.all.n)
        return COMPARE(b->nodes.all.n, a->nodes.all.n);
    if (detail_of(a->alert) != detail_of(b->alert))
        return COMPARE(detail_of(b->alert), detail_of(a->alert));
    return COMPARE(a->alert, b->alert);
}

void alerts_fold(const struct report *report, struct alerts *alerts)
{
    struct outages outages = {0};
    VEC_EACH (alert, alerts->all)
        add_outage(&outages, alert);
    VEC_SORT(outages.all, told_then_widest_first);
    VEC_EACH (part, outages.all) {
        for (const struct outage *whole = outages.all.at; whole < part && part->alert->is_due; whole++) {
            if (!(whole->alert->is_told || whole->alert->is_due) || !is_part_of(report, part, whole))
                continue;
            part->alert->is_due = false;
            part->alert->is_part_of_told = whole->alert->is_told;
        }
    }
    VEC_EACH (outage, outages.all)
        names_release(&outage->nodes);
    free(outages.all.at);
}
