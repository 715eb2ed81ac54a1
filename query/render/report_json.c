/* report_json.c - the report as one document, with every row. */
#include "query/render/nodes.h"
#include "query/render/report.h"
#include "query/render/views.h"

/* Some rows of a list, for the function that writes the fields of that list's rows. */
struct selection {
    const struct report *report;
    const struct node_picks *nodes;
    const struct signature_picks *signatures;
};

static void picked_fields(struct data *d, const void *selection, size_t i)
{
    const struct selection *s = selection;
    const struct report *r = s->report;
    if (s->nodes)
        node_fields(d, &r->nodes, (size_t)(s->nodes->all.at[i] - r->nodes.rows.at));
    else
        signature_fields(d, &r->overview, (size_t)(s->signatures->all.at[i] - r->overview.rows.at));
}

static void nodes_data(struct data *d, const char *key, const struct report *r, const struct node_picks *picks)
{
    data_rows(d, key, picks->all.n, picked_fields, &(struct selection){r, .nodes = picks});
}

static void signatures_data(struct data *d, const char *key, const struct report *r,
                            const struct signature_picks *picks)
{
    data_rows(d, key, picks->all.n, picked_fields, &(struct selection){r, .signatures = picks});
}

void ack_fields(struct data *d, const void *ack_list, size_t i)
{
    const struct ack_row *row =
        i == ROW_FOR_HEADING ? &(struct ack_row){0} : &((const struct ack_list *)ack_list)->rows.at[i];
    data_str(d, "name", row->name);
    data_time(d, "until", row->ack.until);
    data_str(d, "note", row->ack.note);
    data_str(d, "answer", row->answer);
}

static void feed_fields(struct data *d, const void *log_source_list, size_t i)
{
    const struct log_source *row = &((const struct log_source_list *)log_source_list)->rows.at[i];
    data_str(d, "source", row->source);
    data_str(d, "cluster", row->cluster);
    data_time(d, "last", row->last);
    data_bool(d, "silent", row->silent.since);
    data_time(d, "silent_since", row->silent.since);
    data_hosts(d, "silent_nodes", row->silent.nodes);
}

static void day_fields(struct data *d, const void *calendar, size_t i)
{
    const struct day *day = &((const struct calendar *)calendar)->days[i];
    data_text(d, "date", time_words(day->start, TIME_DATE).text);
    data_int(d, "jobs", (int64_t)day->ended);
    data_int(d, "failed", (int64_t)day->failed);
}

static void report_data(struct data *d, struct query *q, const struct report *r)
{
    data_time(d, "since", query_first(q));
    data_time(d, "until", query_last(q));
    data_time(d, "latest", q->reach.latest);
    data_bool(d, "stale", r->sources.stale);
    data_int(d, "jobs", (int64_t)r->overview.ended);
    data_int(d, "failed", (int64_t)r->overview.failed);
    data_number(d, "node_hours_lost", r->overview.node_hours_lost);
    signatures_data(d, "new_or_rising", r, &r->changes);
    nodes_data(d, "out_of_service", r, &r->out_of_service);
    signatures_data(d, "site_signatures", r, &r->top[THE_SITES]);
    signatures_data(d, "user_signatures", r, &r->top[USERS_OWN]);
    signatures_data(d, "unexplained", r, &r->top[UNEXPLAINED]);
    data_rows(d, "sources", r->sources.rows.n, feed_fields, &r->sources);
    data_rows(d, "acks", r->acks.rows.n, ack_fields, &r->acks);
    data_rows(d, "days", CALENDAR_DAYS, day_fields, &r->calendar);
}

void report_json(struct out *out, struct query *q, const struct digest *digest, const struct report *report,
                 const struct alerts *alerts)
{
    const struct incidents *incidents = alerts ? &alerts->incidents : &report->incidents;
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_str(&d, "subject", query_printf(q, "%s: %s", digest->name.p, digest->news.p));
    data_bool(&d, "news", alerts ? digest->items.n > 0 : report->has_news);
    nodes_data(&d, "suspects", report, alerts ? &alerts->suspects : &report->suspects);
    incidents_data(&d, q, incidents);
    if (!alerts)
        report_data(&d, q, report);
    data_close(&d, '}');
}
