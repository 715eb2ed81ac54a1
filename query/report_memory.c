#include "query/report_memory.h"

#include "query/alert_folding.h"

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

static void keep_news(const struct query *q, const struct report *report, struct history *kept, struct alerts *alerts)
{
    VEC_EACH (alert, alerts->all) {
        struct told news = told_of(q, alert);
        const struct told *old = recall(kept, &news);
        alert->told_until = old ? old->end : 0;
        alert->is_told = old;
        alert->is_due &= !old;
    }
    alerts_fold(report, alerts);
    size_t count = 0;
    VEC_EACH (alert, alerts->all) {
        if (alert->is_part_of_told)
            *VEC_ADD(kept->all) = told_of(q, alert);
        if (alert->is_due)
            alerts->all.at[count++] = *alert;
    }
    alerts->all.n = count;
}

void alerts_list(const struct report *report, struct alerts *alerts)
{
    VEC_EACH (unanswered, report->unanswered)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_UNANSWERED, .unanswered = unanswered, .is_due = true};
    /* A partition that is news no longer may still be the outage that an incident goes on telling of. */
    VEC_EACH (shortage, report->shortages)
        *VEC_ADD(alerts->all) =
            (struct alert){.kind = ALERT_SHORTAGE, .shortage = shortage, .is_due = shortage->is_news};
    VEC_EACH (row, report->suspects.all)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_SUSPECT, .suspect = *row, .is_due = true};
    VEC_EACH (incident, report->incidents.all)
        *VEC_ADD(alerts->all) = (struct alert){.kind = ALERT_INCIDENT, .incident = incident, .is_due = true};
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
