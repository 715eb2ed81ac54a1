/* report_json.c - the report as one document, with every row. */
#include "query/render/nodes.h"
#include "query/render/report_items.h"
#include "query/render/views.h"

static void picked_node_fields(struct data *d, const void *picks, size_t i)
{
    node_data(d, ((const struct node_picks *)picks)->all.at[i]);
}

static void picked_signature_fields(struct data *d, const void *picks, size_t i)
{
    signature_data(d, ((const struct signature_picks *)picks)->all.at[i]);
}

static void signatures_data(struct data *d, const char *key, const struct signature_picks *picks)
{
    data_rows(d, key, picks->all.n, picked_signature_fields, picks);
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

static void source_fields(struct data *d, const void *log_source_list, size_t i)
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

/* Scripts know the signatures' list; the problems have one of their own. */
static void changes_data(struct data *d, const char *key, const struct report *r, bool problems)
{
    struct signature_picks picks = {0};
    VEC_EACH (row, r->changes.all)
        if (is_problem_id((*row)->id) == problems)
            *VEC_ADD(picks.all) = *row;
    signatures_data(d, key, &picks);
    free(picks.all.at);
}

static void site_data(struct data *d, const struct report *r)
{
    struct signature_picks picks = {0};
    VEC_EACH (row, r->top[FAULT_SITE].all)
        *VEC_ADD(picks.all) = *row;
    VEC_EACH (row, r->logged.all)
        *VEC_ADD(picks.all) = *row;
    signatures_data(d, "site_signatures", &picks);
    free(picks.all.at);
}

static void report_data(struct data *d, struct query *q, const struct report *r)
{
    const struct sums *sums = &r->overview.sums;
    data_time(d, "since", query_first(q));
    data_time(d, "until", query_last(q));
    data_time(d, "latest", q->reach.latest);
    data_bool(d, "stale", r->sources.stale);
    data_int(d, "jobs", sums->ended);
    data_int(d, "failed", sums->failed);
    data_number(d, "node_hours_lost", sums->lost_hours);
    data_open(d, "node_hours_lost_by", '{');
    for (int fault = FAULT_SITE; fault < FAULT_COUNT; fault++)
        data_number(d, fault_names[fault], sums->lost_by[fault]);
    data_close(d, '}');
    data_str(d, "spike_user", r->spike.user);
    data_maybe_int(d, "spike_failed", r->spike.user.n, (int64_t)r->spike.failed);
    changes_data(d, "new_or_rising", r, false);
    changes_data(d, "new_or_rising_problems", r, true);
    data_rows(d, "slow", r->slow.all.n, picked_node_fields, &r->slow);
    data_rows(d, "cleared", r->cleared.all.n, picked_node_fields, &r->cleared);
    data_rows(d, "out_of_service", r->out_of_service.all.n, picked_node_fields, &r->out_of_service);
    site_data(d, r);
    signatures_data(d, "user_signatures", &r->top[FAULT_USER]);
    signatures_data(d, "unexplained", &r->top[FAULT_UNKNOWN]);
    data_rows(d, "sources", r->sources.rows.n, source_fields, &r->sources);
    data_rows(d, "acks", r->acks.rows.n, ack_fields, &r->acks);
    data_rows(d, "days", CALENDAR_DAYS, day_fields, &r->calendar);
}

/* For each kind of alert, its name and that of a list of them. */
static const struct {
    const char *one, *list;
} alert_keys[ALERT_KINDS] = {
    [ALERT_INCIDENT] = {"incident", "incidents"},
    [ALERT_SUSPECT] = {"suspect", "suspects"},
    [ALERT_SHORTAGE] = {"partition", "partitions"},
    [ALERT_UNANSWERED] = {"scheduler", "schedulers"},
};

static void alert_data(struct data *d, const char *key, struct query *q, const struct alert *alert)
{
    data_open(d, key, '{');
    if (alert->kind == ALERT_INCIDENT) {
        incident_data(d, q, alert->incident);
    } else if (alert->kind == ALERT_SUSPECT) {
        node_data(d, alert->suspect);
    } else if (alert->kind == ALERT_SHORTAGE) {
        data_str(d, "name", alert->shortage->partition);
        data_str(d, "cluster", alert->shortage->cluster);
        data_int(d, "nodes", (int64_t)alert->shortage->node_count);
        data_hosts(d, "out_of_service", alert->shortage->out);
        data_time(d, "since", alert->shortage->since);
    } else {
        data_str(d, "cluster", alert->unanswered->cluster);
        data_time(d, "since", alert->unanswered->since);
    }
    data_close(d, '}');
}

void report_json(struct out *out, struct query *q, const struct digest *digest, const struct report *report,
                 const struct alerts *alerts)
{
    struct alerts all = {0};
    struct data d = {.out = out, .format = AS_JSON};
    if (!alerts)
        alerts_list(report, &all);
    data_open(&d, NULL, '{');
    data_str(&d, "subject", query_printf(q, "%s: %s", digest->name.p, digest->news.p));
    data_bool(&d, "news", alerts ? alerts->all.n > 0 : report->has_news);
    for (enum alert_kind kind = 0; kind < ALERT_KINDS; kind++) {
        data_open(&d, alert_keys[kind].list, '[');
        VEC_EACH (alert, (alerts ? alerts : &all)->all)
            if (alert->kind == kind && alert->is_due)
                alert_data(&d, NULL, q, alert);
        data_close(&d, ']');
    }
    if (!alerts)
        report_data(&d, q, report);
    data_close(&d, '}');
    alerts_release(&all);
}

void alert_json(struct out *out, struct query *q, struct str name, const struct alert *alert)
{
    struct item item = alert_item(q, alert);
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    data_text(&d, "kind", alert_keys[alert->kind].one);
    data_str(&d, "site", name);
    data_time(&d, "time", q->now);
    data_str(&d, "title", item.title);
    data_str(&d, "text", item.detail);
    data_str(&d, "command", item.command);
    alert_data(&d, alert_keys[alert->kind].one, q, alert);
    data_close(&d, '}');
}
