/* report_digest.c - the report's wording, which the text and the page share. */
#include "core/text.h"
#include "query/render/nodes.h"
#include "query/render/phrases.h"
#include "query/render/report.h"

enum { NAME_WIDTH = 60, TITLE_WIDTH = 140, DETAIL_WIDTH = 480 };

struct writer {
    struct query *q;
    struct digest *digest;
    const char *section;
    size_t limit;
};

static struct str brief(struct query *q, struct str text, size_t width)
{
    struct buf safe = {0};
    text_add_safe(&safe, text);
    struct str head = text_head(buf_str(&safe), width);
    struct str words = query_printf(q, "%.*s%s", STR_ARG(head), head.n < safe.n ? "…" : "");
    buf_release(&safe);
    return words;
}

static void add(struct writer *w, struct item item)
{
    item.section = w->section;
    item.title = brief(w->q, item.title, TITLE_WIDTH);
    item.detail = brief(w->q, item.detail, DETAIL_WIDTH);
    *VEC_ADD(w->digest->items) = item;
}

static void add_rest(struct writer *w, size_t left, const char *command)
{
    if (left)
        add(w, (struct item){.tone = DIM,
                             .detail = query_printf(w->q, "And %s more: %s", count_words(left).text, command)});
}

/* "3 jobs" */
static const char *counted(struct query *q, size_t count, const char *noun)
{
    return query_printf(q, "%s %s%s", count_words(count).text, noun, plural(count)).p;
}

static const char *typed_time(struct query *q, int64_t time)
{
    struct words words = time_words(time, TIME_MINUTES);
    words.text[TIME_DATE] = 'T';
    return query_printf(q, "%s", words.text).p;
}

/* People paste these commands, so a name that a shell would act on is left out. */
static const char *cluster_option(struct query *q, struct str cluster)
{
    bool plain = cluster.n <= NAME_WIDTH;
    for (size_t i = 0; i < cluster.n; i++)
        plain &= is_alnum(cluster.p[i]) || (i && cluster.p[i] && strchr("._-", cluster.p[i]));
    return plain && (q->clusters.n > 1 || q->filter.clusters.n)
               ? query_printf(q, " --cluster %s", cluster.n ? cluster.p : "-").p
               : "";
}

/* The other views look back a week unless they are told more. */
static const char *since_option(struct query *q)
{
    return query_first(q) < q->now - 7 * DAY ? query_printf(q, " --since %s", typed_time(q, query_first(q))).p : "";
}

static struct str in_cluster(struct query *q, struct str name, struct str cluster)
{
    name = brief(q, name, NAME_WIDTH);
    return q->clusters.n > 1 && cluster.n ? query_printf(q, "%s (%s)", name.p, cluster.p) : name;
}

static const char *nodes_words(struct query *q, struct str hostlist, size_t count)
{
    return hostlist.n <= NAME_WIDTH ? hostlist.p : counted(q, count, "node");
}

static void add_suspects(struct writer *w, const struct node_picks *suspects)
{
    struct query *q = w->q;
    size_t shown = MIN(w->limit, suspects->all.n);
    for (size_t i = 0; i < shown; i++) {
        const struct node_row *row = suspects->all.at[i];
        bool out = row->status.state > NODE_UP;
        add(w, (struct item){
                   .tone = RED,
                   .title = query_printf(q, "%s, %s", in_cluster(q, row->name, row->cluster).p,
                                         out ? node_state_names[row->status.state] : "still taking jobs"),
                   .tag = row->relapse ? STR("relapse") : STR("suspect"),
                   .detail =
                       query_printf(q, "%s %s node-hours lost.", node_why(q, row).p, hours_words(row->node_hours).text),
                   .action = node_drain_command(&q->arena, row),
                   .command = query_printf(q, "logq --node %s%s", row->name.p, cluster_option(q, row->cluster))});
    }
    add_rest(w, suspects->all.n - shown, "logq nodes");
}

static void add_stale_index(struct writer *w)
{
    struct query *q = w->q;
    add(w, (struct item){.tone = RED,
                         .title = q->reach.latest ? query_printf(q, "No log has arrived for %s",
                                                                 span_words(query_last(q) - q->reach.latest).text)
                                                  : STR("The index is empty"),
                         .tag = STR("no data"),
                         .detail = STR("This report cannot tell a quiet night from a bad one. Check that logq ingest "
                                       "runs, and that its sources are still written."),
                         .command = STR("logq doctor")});
}

/* "41 jobs of 8 users, on gpu004" */
static const char *extent_words(struct query *q, const struct signature_row *row)
{
    const char *nodes = row->nodes == 1 ? row->top_nodes[0].name.p : counted(q, row->nodes, "node");
    return query_printf(q, "%s%s%s%s%s", row->jobs ? counted(q, row->jobs, "job") : counted(q, row->lines, "log line"),
                        row->users ? " of " : "", row->users ? counted(q, row->users, "user") : "",
                        row->nodes ? ", on " : "", row->nodes ? nodes : "")
        .p;
}

static const char *change_words(struct query *q, const struct overview *o, const struct signature_row *row)
{
    if (row->trend == TREND_NEW)
        return query_printf(q, " First seen %s.", ago_words(row->first_seen, q->now).text).p;
    return row->jobs && o->ended_before ? query_printf(q, " That is %s of jobs, against %s in the two weeks before.",
                                                       percent_words(row->jobs, o->ended).text,
                                                       percent_words(row->jobs_before, o->ended_before).text)
                                              .p
                                        : "";
}

static void add_signatures(struct writer *w, const struct report *r, const struct signature_picks *picks)
{
    struct query *q = w->q;
    bool changes = picks == &r->changes;
    size_t shown = MIN(changes ? w->limit : w->limit / 2 + w->limit % 2, picks->all.n);
    for (size_t i = 0; i < shown; i++) {
        const struct signature_row *row = picks->all.at[i];
        add(w, (struct item){.tone = changes ? YELLOW : PLAIN,
                             .title = row->title,
                             .tag = str_of(changes ? trend_names[row->trend] : NULL),
                             .detail = query_printf(q, "%s.%s", extent_words(q, row),
                                                    changes ? change_words(q, &r->overview, row) : ""),
                             .command = query_printf(q, "logq --signature %s%s", row->id.p, since_option(q))});
    }
    add_rest(w, picks->all.n - shown, query_printf(q, "logq --since %s", typed_time(q, query_first(q))).p);
}

static void add_incidents(struct writer *w, const struct incidents *incidents)
{
    struct query *q = w->q;
    size_t shown = MIN(w->limit, incidents->all.n);
    for (size_t i = 0; i < shown; i++) {
        const struct trouble *incident = &incidents->all.at[incidents->all.n - 1 - i];
        const struct rule *rule = ruleset_find(q->rules, incident->signature);
        struct str title = rule                    ? str_of(rule->title)
                           : incident->signature.n ? incident->signature
                                                   : STR("Unexplained failures");
        const char *users = incident->users ? query_printf(q, " of %s", counted(q, incident->users, "user")).p : "";
        add(w, (struct item){.tone = YELLOW,
                             .title = in_cluster(q, title, incident->cluster),
                             .tag = str_of(counted(q, incident->node_count, "node")),
                             .detail = query_printf(q, "From %s, for %s. It hit %s%s, on %s.",
                                                    time_words(incident->start, TIME_MINUTES).text,
                                                    span_words(incident->end - incident->start).text,
                                                    counted(q, incident->jobs, "job"), users,
                                                    nodes_words(q, incident->nodes, incident->node_count)),
                             .command = query_printf(q, "logq --since %s --until %s%s", typed_time(q, incident->start),
                                                     typed_time(q, incident->end + MINUTE),
                                                     cluster_option(q, incident->cluster))});
    }
    add_rest(w, incidents->all.n - shown, query_printf(q, "logq nodes%s", since_option(q)).p);
}

/* Nodes that are out for one reason. */
struct outage {
    const struct node_row *latest, *earliest;
    VEC(struct str) nodes;
};

static void add_outage(struct writer *w, struct outage *outage)
{
    struct query *q = w->q;
    const struct node_row *row = outage->latest;
    struct str list = query_fold(q, outage->nodes.at, outage->nodes.n);
    struct words least = span_words(query_last(q) - row->status.since);
    struct words most = span_words(query_last(q) - outage->earliest->status.since);
    bool range = strcmp(least.text, most.text) != 0, several = outage->nodes.n > 1;
    const char *nodes = !several               ? query_printf(q, "--node %s", row->name.p).p
                        : list.n <= NAME_WIDTH ? query_printf(q, "nodes --node '%s'", list.p).p
                                               : "nodes --limit all";
    add(w, (struct item){.tone = row->status.since >= q->filter.since ? YELLOW : PLAIN,
                         .title = in_cluster(q, list, row->cluster),
                         .tag = str_of(node_state_names[row->status.state]),
                         .detail = query_printf(
                             q, "%s%s %s%s%s: %s", several ? counted(q, outage->nodes.n, "node") : "",
                             several ? ", for" : "For", least.text, range ? " to " : "", range ? most.text : "",
                             row->status.reason.n
                                 ? query_printf(q, "\"%s\"", brief(q, row->status.reason, TITLE_WIDTH).p).p
                                 : "no reason was given."),
                         .command = query_printf(q, "logq %s%s", nodes, cluster_option(q, row->cluster))});
}

static void add_out_of_service(struct writer *w, const struct node_picks *picks)
{
    struct names keys = {0};
    VEC(struct outage) outages = {0};
    VEC_EACH (each, picks->all) {
        const struct node_row *row = *each;
        struct str key =
            query_printf(w->q, "%d %s\n%.*s", row->status.state, row->cluster.p, STR_ARG(row->status.reason));
        struct outage *outage = NAMES_SLOT(&keys, outages, key);
        outage->latest = outage->latest ? outage->latest : row;
        outage->earliest = row;
        *VEC_ADD(outage->nodes) = row->name;
    }
    size_t left = 0;
    VEC_EACH (outage, outages) {
        if ((size_t)(outage - outages.at) < w->limit)
            add_outage(w, outage);
        else
            left += outage->nodes.n;
        free(outage->nodes.at);
    }
    add_rest(w, left, "logq nodes --limit all");
    free(outages.at);
    names_release(&keys);
}

static void add_node_hours(struct writer *w, const struct overview *o)
{
    struct query *q = w->q;
    const struct signature_row *worst = NULL;
    double hours[WHOSE_COUNT] = {0};
    VEC_EACH (row, o->rows) {
        hours[signature_whose(row)] += row->node_hours;
        worst = row->node_hours > (worst ? worst->node_hours : 0) ? row : worst;
    }
    if (!worst)
        return;
    const char *unexplained =
        hours[UNEXPLAINED] > 0 ? query_printf(q, ", %s unexplained", hours_words(hours[UNEXPLAINED]).text).p : "";
    struct str detail =
        query_printf(q, "%s to the site's failures, %s to users' own%s. The costliest: %s (%s).",
                     hours_words(hours[THE_SITES]).text, hours_words(hours[USERS_OWN]).text, unexplained,
                     brief(q, worst->title, NAME_WIDTH).p, hours_words(worst->node_hours).text);
    add(w, (struct item){.title = query_printf(q, "%s node-hours, in %s", hours_words(o->node_hours_lost).text,
                                               counted(q, o->failed, "failed job")),
                         .detail = detail,
                         .command = query_printf(q, "logq jobs --signature %s --since %s", worst->id.p,
                                                 typed_time(q, query_first(q)))});
}

static void add_silent_sources(struct writer *w, const struct report *r)
{
    struct query *q = w->q;
    size_t shown = 0;
    VEC_EACH (feed, r->sources.rows) {
        const struct silence *silence = &feed->silent;
        if (!silence->since || feed->ack.until || shown == w->limit)
            continue;
        shown++;
        struct str name = silence->node_count > 1
                              ? query_printf(q, "%s on %s", feed->source.p, counted(q, silence->node_count, "node"))
                          : silence->node_count ? query_printf(q, "%s on %s", feed->source.p, silence->nodes.p)
                                                : feed->source;
        const char *proof = !silence->jobs ? "and no other log of the cluster is newer"
                            : silence->node_count > 1
                                ? query_printf(q, "though jobs have since run on %s",
                                               nodes_words(q, silence->nodes, silence->node_count))
                                      .p
                                : query_printf(q, "though %s ran after that", counted(q, silence->jobs, "job")).p;
        add(w, (struct item){.tone = RED,
                             .title = in_cluster(q, name, feed->cluster),
                             .tag = STR("silent"),
                             .detail = query_printf(q, "Nothing since %s, %s.",
                                                    time_words(silence->since, TIME_MINUTES).text, proof),
                             .command = STR("logq doctor")});
    }
    add_rest(w, r->silent_sources - shown, "logq doctor");
}

static void add_acks(struct writer *w, const struct ack_list *acks)
{
    size_t shown = MIN(w->limit, acks->folded.n);
    for (size_t i = 0; i < shown; i++) {
        const struct ack_row *row = &acks->folded.at[i];
        add(w, (struct item){.tone = DIM,
                             .detail = query_printf(w->q, "%s until %s%s%s", brief(w->q, row->name, NAME_WIDTH).p,
                                                    time_words(row->ack.until, TIME_DATE).text,
                                                    row->ack.note.n ? ": " : "", row->ack.note.p)});
    }
    add_rest(w, acks->folded.n - shown, "logq ack");
}

static void tell(struct query *q, struct str *news, const char *words)
{
    *news = query_printf(q, "%.*s%s%s", STR_ARG(*news), news->n ? ", " : "", words);
}

static void tell_count(struct query *q, struct str *news, size_t count, const char *noun)
{
    if (count)
        tell(q, news, counted(q, count, noun));
}

static struct str news_of(struct query *q, const struct report *r)
{
    struct str news = {0};
    if (r->sources.stale)
        tell(q, &news,
             q->reach.latest ? query_printf(q, "no logs for %s", span_words(query_last(q) - q->reach.latest).text).p
                             : "the index is empty");
    tell_count(q, &news, r->suspects.all.n, "suspect node");
    tell_count(q, &news, r->new_signatures, "new failure");
    tell_count(q, &news, r->rising_signatures, "rising failure");
    tell_count(q, &news, r->incidents.all.n, "incident");
    if (r->newly_out)
        tell(q, &news, query_printf(q, "%s taken out", counted(q, r->newly_out, "node")).p);
    tell_count(q, &news, r->silent_sources, "silent source");
    if (!news.n)
        tell(q, &news, "nothing new");
    if (r->overview.ended)
        tell(q, &news,
             query_printf(q, "%s of jobs failed", percent_words(r->overview.failed, r->overview.ended).text).p);
    return news;
}

static struct str summary_of(struct query *q, const struct overview *o)
{
    if (!o->ended)
        return STR("No job is known to have ended.");
    const char *before = o->ended_before ? query_printf(q, ", against %s in the two weeks before",
                                                        percent_words(o->failed_before, o->ended_before).text)
                                               .p
                                         : "";
    return query_printf(q, "%s of %s failed: %s%s.", count_words(o->failed).text, counted(q, o->ended, "job"),
                        percent_words(o->failed, o->ended).text, before);
}

static struct writer begin(struct query *q, struct str name, size_t limit, struct digest *digest)
{
    *digest = (struct digest){.name = brief(q, name, NAME_WIDTH), .summary = STR(""), .footer = STR("")};
    if (q->reach.latest)
        digest->footer = query_printf(q, "Data up to %s.", time_words(q->reach.latest, TIME_MINUTES).text);
    return (struct writer){q, digest, "Act on", limit};
}

void digest_of_report(struct query *q, struct str name, const struct report *r, size_t limit, struct digest *digest)
{
    struct writer w = begin(q, name, limit, digest);
    digest->report = r;
    digest->news = news_of(q, r);
    digest->window = query_printf(q, "%s to %s", time_words(query_first(q), TIME_MINUTES).text,
                                  time_words(query_last(q), TIME_MINUTES).text);
    digest->summary = summary_of(q, &r->overview);
    if (r->sources.stale)
        add_stale_index(&w);
    add_suspects(&w, &r->suspects);
    w.section = "New or rising";
    add_signatures(&w, r, &r->changes);
    w.section = "Incidents";
    add_incidents(&w, &r->incidents);
    w.section = "Drained or down";
    add_out_of_service(&w, &r->out_of_service);
    digest->urgent = digest->items.n;
    w.section = "Top failures: the site's";
    add_signatures(&w, r, &r->top[THE_SITES]);
    w.section = "Top failures: users' own";
    add_signatures(&w, r, &r->top[USERS_OWN]);
    w.section = "Unexplained";
    add_signatures(&w, r, &r->top[UNEXPLAINED]);
    w.section = "Node-hours lost";
    add_node_hours(&w, &r->overview);
    w.section = "Silent sources";
    add_silent_sources(&w, r);
    w.section = "Known";
    add_acks(&w, &r->acks);
}

void digest_of_alerts(struct query *q, struct str name, const struct alerts *alerts, size_t limit,
                      struct digest *digest)
{
    struct writer w = begin(q, name, limit, digest);
    if (alerts->suspects.all.n == 1)
        tell(q, &digest->news, query_printf(q, "%s is a suspect node", alerts->suspects.all.at[0]->name.p).p);
    else
        tell_count(q, &digest->news, alerts->suspects.all.n, "new suspect node");
    tell_count(q, &digest->news, alerts->incidents.all.n, "incident");
    if (!digest->news.n)
        tell(q, &digest->news, "nothing new");
    digest->window = query_printf(q, "Alert of %s", time_words(q->now, TIME_MINUTES).text);
    add_suspects(&w, &alerts->suspects);
    w.section = "Incidents";
    add_incidents(&w, &alerts->incidents);
}

void digest_release(struct digest *digest)
{
    free(digest->items.at);
}
