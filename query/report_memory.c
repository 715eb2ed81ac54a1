#include "query/report_memory.h"

#include "core/hostlist.h"

#define SAME_INCIDENT (15 * MINUTE) /* its edges move as more logs arrive */

/* Something that an alert told of. For a node or a partition, both times are how far the logs reached then. */
struct told {
    enum alert_kind kind;
    struct str cluster, name;
    int64_t start, end;
};

struct history {
    VEC(struct told) all;
};

static struct str note_name(struct query *q, const char *kind, struct str audience)
{
    const struct filter *f = &q->filter;
    uint64_t hash = str_hash(audience, str_hash(f->clusters, 0));
    if (f->partitions.n || f->accounts.n)
        hash = str_hash(f->accounts, str_hash(f->partitions, hash));
    return query_printf(q, "%s:%016llx", kind, (unsigned long long)hash);
}

/* What happened after the last ingest has not been told, though the clock is past it. */
static int64_t told_until(const struct query *q)
{
    return MIN(q->filter.until, q->reach.latest);
}

struct memo report_resume(struct query *q, struct str audience)
{
    struct str name = note_name(q, "report", audience);
    int64_t last = store_note_number(q->store, name);
    if (last > q->reach.latest) /* it followed a stamp that is no longer believed */
        last = 0;
    if (last && last <= q->filter.until)
        q->filter.since = MIN(last + 1, q->filter.until);
    if (told_until(q) <= last)
        return (struct memo){0};
    return (struct memo){name, query_printf(q, "%lld", (long long)told_until(q))};
}

static void history_unpack(struct str packed, struct history *history)
{
    for (struct unpack in = unpack_of(packed); unpack_more(&in);) {
        uint64_t kind = unpack_uint(&in);
        struct told told = {.kind = kind % ALERT_KINDS};
        told.cluster = unpack_str(&in);
        told.name = unpack_str(&in);
        told.start = unpack_int(&in);
        told.end = unpack_int(&in);
        if (!in.bad && kind < ALERT_KINDS)
            *VEC_ADD(history->all) = told;
    }
}

static void told_pack(struct buf *out, const struct told *told)
{
    pack_uint(out, told->kind);
    pack_str(out, told->cluster);
    pack_str(out, told->name);
    pack_int(out, told->start);
    pack_int(out, told->end);
}

static struct told told_of(const struct query *q, const struct alert *alert)
{
    struct told told = {.kind = alert->kind, .start = told_until(q), .end = told_until(q)};
    switch (alert->kind) {
    case ALERT_SUSPECT:
        told.cluster = alert->suspect->cluster;
        told.name = alert->suspect->name;
        break;
    case ALERT_SHORTAGE:
        told.cluster = alert->shortage->cluster;
        told.name = alert->shortage->partition;
        break;
    case ALERT_UNANSWERED:
        told.cluster = alert->unanswered->cluster;
        told.start = told.end = alert->unanswered->since;
        break;
    default:
        told.cluster = alert->incident->cluster;
        told.name = alert->incident->signature;
        told.start = alert->incident->start;
        told.end = alert->incident->end;
    }
    return told;
}

static bool failed_anew(const struct node_row *row, int64_t told)
{
    for (size_t i = 0; i < row->status.changes; i++) {
        const struct node_change *change = &row->status.history[i];
        if (change->state == NODE_UP && change->time > told && change->time <= row->since)
            return true;
    }
    return row->relapse && row->failed_again > told;
}

static bool suspicion_holds(const struct query *q, const struct report *report, const struct told *told)
{
    const struct node_row *row = node_list_find(&report->nodes, told->cluster, told->name);
    if (row && row->suspect)
        return !failed_anew(row, told->end);
    /* A node at the edge of suspicion must not alert each time that it crosses it. */
    return !(row && row->cleared) && told->end >= told_until(q) - DAY;
}

static bool still_holds(const struct query *q, const struct report *report, const struct told *told)
{
    switch (told->kind) {
    case ALERT_SUSPECT:
        return suspicion_holds(q, report, told);
    case ALERT_SHORTAGE:
        VEC_EACH (shortage, report->shortages)
            if (str_eq(shortage->cluster, told->cluster) && str_eq(shortage->partition, told->name))
                return true;
        return false;
    case ALERT_UNANSWERED:
        VEC_EACH (unanswered, report->unanswered)
            if (str_eq(unanswered->cluster, told->cluster) && unanswered->since == told->start)
                return true;
        return false;
    default:
        return told->end >= q->filter.until - SUSPECT_SPAN;
    }
}

/* An incident may get its name, or a better one, from a log that comes later. */
static bool is_same(const struct told *old, const struct told *news)
{
    if (old->kind != news->kind || !str_eq(old->cluster, news->cluster))
        return false;
    if (old->kind != ALERT_INCIDENT)
        return str_eq(old->name, news->name);
    if (str_eq(old->name, news->name))
        return old->start <= news->end + SAME_INCIDENT && news->start <= old->end + SAME_INCIDENT;
    bool overlap = old->start <= news->end && news->start <= old->end;
    return overlap && (!old->name.n || !news->name.n || llabs(old->start - news->start) <= SAME_INCIDENT / 3);
}

/* The memory of it, or NULL. */
static const struct told *recall(struct history *history, const struct told *news)
{
    VEC_EACH (old, history->all) {
        if (!is_same(old, news))
            continue;
        if (old->kind == ALERT_INCIDENT && news->end > old->end + DAY) /* a long one must not be forgotten */
            old->end = news->end;
        return old;
    }
    return NULL;
}

/* ---- One outage shows as an incident, and in each partition that its nodes belong to ---- */

struct outage {
    struct alert *alert;
    struct str cluster;
    struct names nodes;
    int64_t since, until; /* when a node that went out of service did so as part of it */
    bool is_told;
};

struct outages {
    VEC(struct outage) all;
};

static void add_outage(struct outages *outages, struct alert *alert, const struct told *old)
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
        outage.until = old ? old->end + SAME_INCIDENT : TIME_MAX;
        hostlist_each(alert->shortage->out, host_add_to_names, &outage.nodes);
    } else {
        return;
    }
    outage.is_told = old;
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
    if (a->is_told != b->is_told)
        return COMPARE(b->is_told, a->is_told);
    if (a->nodes.all.n != b->nodes.all.n)
        return COMPARE(b->nodes.all.n, a->nodes.all.n);
    if (detail_of(a->alert) != detail_of(b->alert))
        return COMPARE(detail_of(b->alert), detail_of(a->alert));
    return COMPARE(a->alert, b->alert);
}

/* Marks the news that another alert tells of. It is remembered once that one has been. */
static void fold_outages(const struct query *q, const struct report *report, struct outages *outages,
                         struct history *kept)
{
    VEC_SORT(outages->all, told_then_widest_first);
    VEC_EACH (part, outages->all) {
        for (const struct outage *whole = outages->all.at; whole < part && part->alert->is_due; whole++) {
            if (!(whole->is_told || whole->alert->is_due) || !is_part_of(report, part, whole))
                continue;
            part->alert->is_due = false;
            if (whole->is_told)
                *VEC_ADD(kept->all) = told_of(q, part->alert);
        }
    }
}

static void keep_news(const struct query *q, const struct report *report, struct history *kept, struct alerts *alerts)
{
    struct outages outages = {0};
    VEC_EACH (alert, alerts->all) {
        struct told news = told_of(q, alert);
        const struct told *old = recall(kept, &news);
        alert->is_due = !old && (alert->kind != ALERT_SHORTAGE || alert->shortage->is_news);
        add_outage(&outages, alert, old);
    }
    fold_outages(q, report, &outages, kept);
    VEC_EACH (outage, outages.all)
        names_release(&outage->nodes);
    free(outages.all.at);
    size_t count = 0;
    VEC_EACH (alert, alerts->all)
        if (alert->is_due)
            alerts->all.at[count++] = *alert;
    alerts->all.n = count;
}

void alerts_list(const struct report *report, struct alerts *alerts)
{
    VEC_EACH (unanswered, report->unanswered)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_UNANSWERED, .unanswered = unanswered};
    VEC_EACH (shortage, report->shortages)
        if (shortage->is_news)
            *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_SHORTAGE, .shortage = shortage};
    VEC_EACH (row, report->suspects.all)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_SUSPECT, .suspect = *row};
    VEC_EACH (incident, report->incidents.all)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_INCIDENT, .incident = incident};
}

void alerts_make(struct query *q, const struct report *report, struct str audience, struct alerts *alerts)
{
    struct history all = {0}, kept = {0};
    *alerts = (struct alerts){.note_name = note_name(q, "alerts", audience)};
    alerts->note_before = str_copy(&q->arena, store_note(q->store, alerts->note_name));
    history_unpack(alerts->note_before, &all);
    VEC_EACH (told, all.all)
        if (still_holds(q, report, told))
            *VEC_ADD(kept.all) = *told;

    alerts_list(report, alerts);
    /* A partition that is news no longer may still be the outage that an incident goes on telling of. */
    VEC_EACH (shortage, report->shortages)
        if (!shortage->is_news)
            *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_SHORTAGE, .shortage = shortage};
    keep_news(q, report, &kept, alerts);

    struct buf packed = {0};
    VEC_EACH (told, kept.all)
        told_pack(&packed, told);
    alerts->still_told = str_copy(&q->arena, buf_str(&packed));
    buf_release(&packed);
    free(all.all.at);
    free(kept.all.at);
}

struct memo alerts_memo(struct query *q, const struct alerts *alerts)
{
    struct buf after = {0};
    struct memo memo = {0};
    buf_add(&after, alerts->still_told);
    VEC_EACH (alert, alerts->all) {
        struct told told = told_of(q, alert);
        if (alert->delivered)
            told_pack(&after, &told);
    }
    if (!str_eq(alerts->note_before, buf_str(&after)))
        memo = (struct memo){alerts->note_name, str_copy(&q->arena, buf_str(&after))};
    buf_release(&after);
    return memo;
}

void alerts_release(struct alerts *alerts)
{
    free(alerts->all.at);
}
