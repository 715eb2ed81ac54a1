/* report_digest.c - the report's sections and headline, which the text and the page share. Nothing is listed twice:
 * what an earlier section tells, a later one leaves out. */
#include "query/render/phrases.h"
#include "query/render/report_items.h"
#include "query/render/views.h"

struct writer {
    struct query *q;
    const struct report *report;
    struct digest *digest;
    const char *section;
    size_t limit;
    struct names told; /* signatures and problems */
    size_t new_failures, rising_failures;
};

static void add(struct writer *w, struct item item)
{
    item.section = w->section;
    item.title = brief_words(w->q, item.title, TITLE_WIDTH);
    item.detail = brief_words(w->q, item.detail, DETAIL_WIDTH);
    *VEC_ADD(w->digest->items) = item;
}

static void add_rest(struct writer *w, size_t left, const char *command)
{
    if (left)
        add(w, (struct item){.tone = DIM,
                             .detail = query_printf(w->q, "And %s more: %s", count_words(left).text, command)});
}

static void add_nodes(struct writer *w, const struct node_picks *picks,
                      struct item (*item_of)(struct query *q, const struct node_row *row))
{
    size_t shown = MIN(w->limit, picks->all.n);
    for (size_t i = 0; i < shown; i++)
        add(w, item_of(w->q, picks->all.at[i]));
    add_rest(w, picks->all.n - shown, "logq nodes");
}

static void add_urgent(struct writer *w)
{
    const struct report *r = w->report;
    if (r->sources.stale)
        add(w, stale_index_item(w->q));
    VEC_EACH (unanswered, r->unanswered)
        add(w, unanswered_item(w->q, unanswered));
    size_t shown = 0;
    VEC_EACH (shortage, r->shortages) {
        if (shortage->is_news && shown++ < w->limit) {
            struct item item = shortage_item(w->q, shortage);
            item.detail = STR("They are listed under Drained or down.");
            add(w, item);
        }
    }
    add_nodes(w, &r->suspects, suspect_item);
    add_nodes(w, &r->slow, slow_node_item);
}

static bool was_told(const struct writer *w, const struct signature_row *row)
{
    return names_find(&w->told, row->id) != NAMES_NONE || report_names(w->report, row) ||
           (row->fault && report_covers(w->report, row));
}

/* Without the signature's title, which stands above it. */
static struct str problem_under(struct query *q, const struct signature_row *row, const struct signature_row *problem)
{
    struct signature_row shorter = *problem;
    str_eat(&shorter.title, query_printf(q, "%.*s: ", STR_ARG(row->title)).p);
    return brief_words(q, problem_line(q, &shorter, TITLE_WIDTH), 2 * TITLE_WIDTH);
}

/* Puts the row's top problems under its item. Returns false if other items tell of all of its jobs. */
static bool add_problems(struct writer *w, const struct signature_row *row, struct item *item)
{
    size_t lines = 0, told = 0;
    for (size_t i = 0; i < row->problem_count; i++) {
        const struct signature_row *problem = &row->problems[i];
        if (was_told(w, problem) || problem->ack.until)
            told += problem->jobs;
        else if (problem->subject.n && lines < ITEM_PROBLEMS)
            item->problems[lines++] = problem_under(w->q, row, problem);
    }
    if (lines == 1 && row->all_problems == 1) {
        item->title = row->problems[0].title;
        item->problems[0] = (struct str){0};
    }
    return !row->jobs || told < row->jobs;
}

static void add_signatures(struct writer *w, const struct signature_picks *picks)
{
    struct query *q = w->q;
    bool changes = picks == &w->report->changes;
    size_t limit = changes ? w->limit : w->limit / 2 + w->limit % 2, count = 0;
    VEC_EACH (each, picks->all) {
        const struct signature_row *row = *each;
        if (was_told(w, row))
            continue;
        if (count < limit) {
            struct item item = changes ? change_item(q, &w->report->overview, row) : signature_item(q, row);
            if (!add_problems(w, row, &item))
                continue;
            add(w, item);
            if (changes)
                names_add(&w->told, row->id);
        }
        count++;
        w->new_failures += changes && row->trend == TREND_NEW;
        w->rising_failures += changes && row->trend == TREND_RISING;
    }
    add_rest(w, count - MIN(count, limit),
             query_printf(q, "logq --since %s%s", typed_time(q, query_first(q)), group_options(q)).p);
}

static void add_incidents(struct writer *w, const struct incidents *incidents)
{
    size_t shown = MIN(w->limit, incidents->all.n);
    for (size_t i = 0; i < shown; i++)
        add(w, incident_item(w->q, &incidents->all.at[incidents->all.n - 1 - i]));
    add_rest(w, incidents->all.n - shown, query_printf(w->q, "logq nodes%s", window_options(w->q)).p);
}

/* Nodes that are out for one reason. */
struct absent_nodes {
    const struct node_row *latest, *earliest;
    VEC(struct str) nodes;
};

static void add_absent_nodes(struct writer *w, struct absent_nodes *absent)
{
    struct query *q = w->q;
    const struct node_row *row = absent->latest;
    struct str list = query_fold(q, absent->nodes.at, absent->nodes.n);
    struct words least = span_words(query_last(q) - row->status.since);
    struct words most = span_words(query_last(q) - absent->earliest->status.since);
    struct str span = query_printf(q, "%s", least.text);
    if (strcmp(least.text, most.text) != 0)
        span = query_printf(q, "%s to %s", least.text, most.text);
    struct str lead = STR("For"), command = query_printf(q, "--node %s", row->name.p);
    if (absent->nodes.n > 1) {
        lead = query_printf(q, "%s, for", amount_words(q, absent->nodes.n, "node").p);
        command = list.n <= NAME_WIDTH ? query_printf(q, "nodes --node '%s'", list.p) : STR("nodes --limit all");
    }
    add(w, (struct item){.tone = row->status.since >= q->filter.since ? YELLOW : PLAIN,
                         .title = name_in_cluster(q, brief_words(q, list, NAME_WIDTH), row->cluster),
                         .tag = str_of(node_state_names[row->status.state]),
                         .detail = query_printf(q, "%s %s: %s", lead.p, span.p, reason_words(q, row->status.reason).p),
                         .command = query_printf(q, "logq %s%s", command.p, cluster_option(q, row->cluster))});
}

static void add_out_of_service(struct writer *w, const struct node_picks *picks)
{
    struct names keys = {0};
    struct buf key = {0};
    VEC(struct absent_nodes) groups = {0};
    VEC_EACH (each, picks->all) {
        const struct node_row *row = *each;
        if (row->suspect)
            continue;
        key.n = 0;
        buf_printf(&key, "%d %s\n%.*s", row->status.state, row->cluster.p, STR_ARG(row->status.reason));
        struct absent_nodes *group = NAMES_SLOT(&keys, groups, buf_str(&key));
        group->latest = group->latest ? group->latest : row;
        group->earliest = row;
        *VEC_ADD(group->nodes) = row->name;
    }
    size_t left = 0;
    VEC_EACH (group, groups) {
        if ((size_t)(group - groups.at) < w->limit)
            add_absent_nodes(w, group);
        else
            left += group->nodes.n;
        free(group->nodes.at);
    }
    add_rest(w, left, "logq nodes --limit all");
    free(groups.at);
    buf_release(&key);
    names_release(&keys);
}

static void add_node_hours(struct writer *w, const struct overview *o)
{
    struct query *q = w->q;
    const struct sums *sums = &o->sums;
    if (sums->lost_hours < FEWEST_HOURS)
        return;
    const char *unexplained = "";
    if (sums->lost_by[FAULT_UNKNOWN] > 0)
        unexplained = query_printf(q, ", %s unexplained", hours_words(sums->lost_by[FAULT_UNKNOWN]).text).p;
    add(w, (struct item){.title = query_printf(q, "%s node-hours, in %s", hours_words(sums->lost_hours).text,
                                               amount_words(q, sums->failed, "failed job").p),
                         .detail = query_printf(q, "%s by the site's fault, %s by users' own%s.",
                                                hours_words(sums->lost_by[FAULT_SITE]).text,
                                                hours_words(sums->lost_by[FAULT_USER]).text, unexplained),
                         .command = query_printf(q, "logq --by cause --since %s%s", typed_time(q, query_first(q)),
                                                 group_options(q))});
}

static void add_silent_sources(struct writer *w)
{
    size_t shown = 0;
    VEC_EACH (source, w->report->sources.rows) {
        if (source->silent.since && !source->ack.until && shown < w->limit) {
            add(w, silent_source_item(w->q, source));
            shown++;
        }
    }
    add_rest(w, w->report->silent_sources - shown, "logq doctor");
}

static void add_acks(struct writer *w, const struct ack_list *acks)
{
    size_t shown = MIN(w->limit, acks->folded.n);
    for (size_t i = 0; i < shown; i++) {
        const struct ack_row *row = &acks->folded.at[i];
        add(w, (struct item){.tone = DIM,
                             .detail = query_printf(w->q, "%s until %s%s%s", brief_words(w->q, row->name, NAME_WIDTH).p,
                                                    time_words(row->ack.until, TIME_DATE).text,
                                                    row->ack.note.n ? ": " : "", row->ack.note.p)});
    }
    add_rest(w, acks->folded.n - shown, "logq ack");
}

static void tell(struct writer *w, struct str words)
{
    struct str *news = &w->digest->news;
    *news = query_printf(w->q, "%.*s%s%.*s", STR_ARG(*news), news->n ? ", " : "", STR_ARG(words));
}

static void tell_count(struct writer *w, size_t count, const char *noun)
{
    if (count)
        tell(w, amount_words(w->q, count, noun));
}

static void tell_news(struct writer *w)
{
    struct query *q = w->q;
    const struct report *r = w->report;
    const struct sums *sums = &r->overview.sums;
    if (r->sources.stale && q->reach.latest)
        tell(w, query_printf(q, "no logs for %s", span_words(query_last(q) - q->reach.latest).text));
    else if (r->sources.stale)
        tell(w, STR("the index is empty"));
    if (r->unanswered.n)
        tell(w, alert_headline(q, &(struct alert){.kind = ALERT_UNANSWERED}));
    tell_count(w, r->suspects.all.n, "suspect node");
    tell_count(w, r->slow.all.n, "slow node");
    tell_count(w, r->cleared.all.n, "cleared node");
    tell_count(w, w->new_failures, "new failure");
    tell_count(w, w->rising_failures, "rising failure");
    tell_count(w, r->incidents.all.n, "incident");
    if (r->newly_out)
        tell(w, query_printf(q, "%s taken out", amount_words(q, r->newly_out, "node").p));
    tell_count(w, r->silent_sources, "silent source");
    if (!w->digest->news.n)
        tell(w, STR("nothing new"));
    if (sums->ended)
        tell(w, query_printf(q, "%s of jobs failed", percent_words(sums->failed, sums->ended).text));
}

static struct str summary_of(struct query *q, const struct report *r)
{
    const struct overview *o = &r->overview;
    const struct spike *spike = &r->spike;
    if (!o->sums.ended)
        return STR("No job is known to have ended.");
    const char *before = "", *one_user = "";
    if (o->ended_before)
        before = query_printf(q, ", against %s in the two weeks before",
                              percent_words(o->failed_before, o->ended_before).text)
                     .p;
    if (spike->user.n)
        one_user = query_printf(q, " One user, %s, accounts for %s of them; of the others' jobs, %s failed.",
                                brief_words(q, spike->user, NAME_WIDTH).p, count_words(spike->failed).text,
                                percent_words(o->sums.failed - spike->failed, o->sums.ended - spike->ended).text)
                       .p;
    if (!o->sums.failed)
        return query_printf(q, "%s ended, and none failed.", amount_words(q, o->sums.ended, "job").p);
    return query_printf(q, "%s of %s failed: %s%s.%s", count_words(o->sums.failed).text,
                        amount_words(q, o->sums.ended, "job").p, percent_words(o->sums.failed, o->sums.ended).text,
                        before, one_user);
}

static struct writer begin(struct query *q, struct str name, size_t limit, struct digest *digest)
{
    *digest = (struct digest){.name = brief_words(q, name, NAME_WIDTH), .summary = STR(""), .footer = STR("")};
    if (q->reach.latest)
        digest->footer = query_printf(q, "Data up to %s.", time_words(q->reach.latest, TIME_MINUTES).text);
    return (struct writer){.q = q, .digest = digest, .section = "Act on", .limit = limit};
}

void digest_of_report(struct query *q, struct str name, const struct report *r, size_t limit, struct digest *digest)
{
    struct writer w = begin(q, name, limit, digest);
    digest->report = w.report = r;
    digest->window = query_printf(q, "%s to %s", time_words(query_first(q), TIME_MINUTES).text,
                                  time_words(query_last(q), TIME_MINUTES).text);
    digest->summary = summary_of(q, r);
    add_urgent(&w);
    w.section = "Incidents";
    add_incidents(&w, &r->incidents);
    w.section = "Bad for a while";
    add_nodes(&w, &r->cleared, suspect_item);
    w.section = "New or rising";
    add_signatures(&w, &r->changes);
    w.section = "Drained or down";
    add_out_of_service(&w, &r->out_of_service);
    digest->urgent = digest->items.n;
    w.section = "Top failures: the site's";
    add_signatures(&w, &r->top[FAULT_SITE]);
    w.section = "Top failures: users' own";
    add_signatures(&w, &r->top[FAULT_USER]);
    w.section = "Unexplained";
    add_signatures(&w, &r->top[FAULT_UNKNOWN]);
    w.section = "Only logged";
    add_signatures(&w, &r->logged);
    w.section = "Node-hours lost";
    add_node_hours(&w, &r->overview);
    w.section = "Silent sources";
    add_silent_sources(&w);
    w.section = "Known";
    add_acks(&w, &r->acks);
    tell_news(&w);
    names_release(&w.told);
}

static void add_alerts(struct writer *w, const struct alerts *alerts, enum alert_kind kind, const char *noun)
{
    const struct alert *first = NULL;
    size_t count = 0;
    VEC_EACH (alert, alerts->all) {
        if (alert->kind != kind)
            continue;
        first = first ? first : alert;
        if (count++ < w->limit)
            add(w, alert_item(w->q, alert));
    }
    add_rest(w, count - MIN(count, w->limit), "logq nodes");
    if (count == 1)
        tell(w, alert_headline(w->q, first));
    else
        tell_count(w, count, noun);
}

void digest_of_alerts(struct query *q, struct str name, const struct alerts *alerts, size_t limit,
                      struct digest *digest)
{
    struct writer w = begin(q, name, limit, digest);
    digest->window = query_printf(q, "Alert of %s", time_words(q->now, TIME_MINUTES).text);
    add_alerts(&w, alerts, ALERT_UNANSWERED, "silent scheduler");
    add_alerts(&w, alerts, ALERT_SHORTAGE, "depleted partition");
    add_alerts(&w, alerts, ALERT_SUSPECT, "new suspect node");
    w.section = "Incidents";
    add_alerts(&w, alerts, ALERT_INCIDENT, "incident");
    if (!digest->news.n)
        tell(&w, STR("nothing new"));
}

void digest_release(struct digest *digest)
{
    free(digest->items.at);
}
