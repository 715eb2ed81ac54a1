#include "query/report.h"

#include "core/hostlist.h"

enum { RECURRING = 3 }; /* jobs; a user's own mistake is no news below that */

enum whose signature_whose(const struct signature_row *row)
{
    if (!row->rule) /* no single user's job explains an error that a daemon logs, or that several users meet */
        return row->lines || row->users > 1 ? THE_SITES : USERS_OWN;
    return row->rule->owner == OWNER_ADMIN ? THE_SITES : row->cause == CAUSE_UNKNOWN ? UNEXPLAINED : USERS_OWN;
}

static bool is_known(void *q, struct str node)
{
    return query_ack(q, node).until;
}

static bool only_on_known_nodes(struct query *q, const struct signature_row *row)
{
    bool known = row->nodes && row->nodes <= TOP_FEW;
    for (size_t i = 0; known && i < row->nodes; i++)
        known = is_known(q, row->top_nodes[i].name);
    return known;
}

static void pick_signatures(struct query *q, struct report *r)
{
    VEC_EACH (row, r->overview.rows) {
        enum whose whose = signature_whose(row);
        if (row->ack.until || row->cause == CAUSE_CANCELLED ||
            (whose == THE_SITES ? only_on_known_nodes(q, row) : !row->jobs))
            continue;
        *VEC_ADD(r->top[whose].all) = row;
        if ((row->trend == TREND_NEW || row->trend == TREND_RISING) && (whose == THE_SITES || row->jobs >= RECURRING)) {
            *VEC_ADD(r->changes.all) = row;
            ++*(row->trend == TREND_NEW ? &r->new_signatures : &r->rising_signatures);
        }
    }
}

static int latest_out_first(const void *left, const void *right)
{
    const struct node_row *a = *(const struct node_row *const *)left, *b = *(const struct node_row *const *)right;
    return a->status.since != b->status.since ? COMPARE(b->status.since, a->status.since) : COMPARE(a, b);
}

static void pick_nodes(const struct query *q, struct report *r)
{
    VEC_EACH (row, r->nodes.rows) {
        bool out = row->status.state > NODE_UP;
        if (row->ack.until)
            continue;
        if (row->suspect)
            *VEC_ADD(r->suspects.all) = row;
        if (out)
            *VEC_ADD(r->out_of_service.all) = row;
        r->newly_out += out && row->status.since >= q->filter.since;
        /* A suspect that is still taking jobs is news every night. */
        r->has_news |= row->suspect && !out;
    }
    VEC_SORT(r->out_of_service.all, latest_out_first);
}

static void pick_incidents(struct query *q, const struct incidents *found, struct report *r)
{
    VEC_EACH (incident, found->all)
        if (incident->end >= q->filter.since && !query_ack(q, incident->signature).until &&
            !hostlist_each(incident->nodes, is_known, q))
            *VEC_ADD(r->incidents.all) = *incident;
}

void report_make(struct query *q, bool with_calendar, struct report *r)
{
    *r = (struct report){0};
    int64_t since = q->filter.since, week = MAX(query_last(q) - SUSPECT_SPAN, 0);
    q->filter.since = week;
    node_list_make(q, &r->nodes);
    q->filter.since = since;
    if (since < week) {
        struct node_list longer;
        node_list_make(q, &longer);
        pick_incidents(q, &longer.incidents, r);
        node_list_release(&longer);
    } else {
        pick_incidents(q, &r->nodes.incidents, r);
    }
    pick_nodes(q, r);
    overview_make(q, false, &r->overview);
    pick_signatures(q, r);
    log_source_list_make(q, &r->sources);
    VEC_EACH (feed, r->sources.rows)
        r->silent_sources += feed->silent.since && !feed->ack.until;
    ack_list_make(q, &r->acks);
    if (with_calendar)
        calendar_make(q, &r->nodes, &r->calendar);
    r->has_news |= r->changes.all.n || r->incidents.all.n || r->newly_out || r->silent_sources || r->sources.stale;
}

void report_release(struct report *r)
{
    overview_release(&r->overview);
    node_list_release(&r->nodes);
    log_source_list_release(&r->sources);
    ack_list_release(&r->acks);
    free(r->suspects.all.at);
    free(r->out_of_service.all.at);
    free(r->changes.all.at);
    for (int whose = 0; whose < WHOSE_COUNT; whose++)
        free(r->top[whose].all.at);
    free(r->incidents.all.at);
}
