#include "query/render/report_items.h"

#include "core/text.h"
#include "query/render/nodes.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

struct str brief_words(struct query *q, struct str text, size_t width)
{
    struct buf safe = {0};
    text_add_safe(&safe, text);
    struct str head = text_fit(buf_str(&safe), width);
    struct str words = query_printf(q, "%.*s%s", STR_ARG(head), head.n < safe.n ? "…" : "");
    buf_release(&safe);
    return words;
}

struct str name_in_cluster(struct query *q, struct str name, struct str cluster)
{
    name = brief_words(q, name, q->clusters.n > 1 ? NAME_WIDTH : TITLE_WIDTH);
    return q->clusters.n > 1 && cluster.n ? query_printf(q, "%s (%s)", name.p, cluster.p) : name;
}

struct str nodes_words(struct query *q, struct str hostlist, size_t count)
{
    return hostlist.n <= NAME_WIDTH ? hostlist : amount_words(q, count, "node");
}

/* People paste these commands, so a value that a shell would act on is left out. */
static const char *option_words(struct query *q, const char *option, struct str value)
{
    bool plain = value.n && value.n <= NAME_WIDTH;
    for (size_t i = 0; i < value.n; i++)
        plain &= is_alnum(value.p[i]) || (i && value.p[i] && strchr("._-,", value.p[i]));
    return plain ? query_printf(q, " --%s %.*s", option, STR_ARG(value)).p : "";
}

const char *cluster_option(struct query *q, struct str cluster)
{
    if (q->clusters.n <= 1 && !q->filter.clusters.n)
        return "";
    return cluster.n ? option_words(q, "cluster", cluster) : " --cluster -";
}

const char *typed_time(struct query *q, int64_t time)
{
    struct words words = time_words(time, TIME_MINUTES);
    words.text[TIME_DATE] = 'T';
    return query_printf(q, "%s", words.text).p;
}

const char *group_options(struct query *q)
{
    const char *partitions = option_words(q, "partition", q->filter.partitions);
    return query_printf(q, "%s%s", partitions, option_words(q, "account", q->filter.accounts)).p;
}

const char *window_options(struct query *q)
{
    if (query_first(q) >= q->now - 7 * DAY)
        return group_options(q);
    return query_printf(q, " --since %s%s", typed_time(q, query_first(q)), group_options(q)).p;
}

/* " of 8 users", or nothing. */
static const char *of_users(struct query *q, size_t users)
{
    return users ? query_printf(q, " of %s", amount_words(q, users, "user").p).p : "";
}

struct str reason_words(struct query *q, struct str reason)
{
    return reason.n ? query_printf(q, "\"%s\"", brief_words(q, reason, TITLE_WIDTH).p) : STR("no reason was given.");
}

struct item suspect_item(struct query *q, const struct node_row *row)
{
    struct str state = row->status.state > NODE_UP ? node_state_words(q, &row->status) : STR("still taking jobs");
    struct str tag = row->relapse ? STR("relapse") : STR("suspect");
    if (row->cleared && row->status.state <= NODE_UP)
        state = STR("back at work");
    return (struct item){
        .tone = row->cleared ? PLAIN : RED,
        .title = query_printf(q, "%s, %s", name_in_cluster(q, row->name, row->cluster).p, state.p),
        .tag = row->cleared ? STR("cleared") : tag,
        .detail = query_printf(q, "%s%s", node_why(q, row).p, node_loss_words(q, row).p),
        .action = node_drain_command(&q->arena, row),
        .command = query_printf(q, "logq --node %s%s", row->name.p, cluster_option(q, row->cluster)),
    };
}

struct item slow_node_item(struct query *q, const struct node_row *row)
{
    return (struct item){
        .tone = YELLOW,
        .title = name_in_cluster(q, row->name, row->cluster),
        .tag = STR("slow"),
        .detail = node_slowness(q, row),
        .command = query_printf(q, "logq --node %s%s", row->name.p, cluster_option(q, row->cluster)),
    };
}

static struct str incident_command(struct query *q, const struct trouble *incident)
{
    const char *view = "events";
    if (incident->jobs && incident->subject.n)
        view = query_printf(q, "jobs --problem %s%s", incident->problem.text, group_options(q)).p;
    else if (incident->jobs)
        view = query_printf(q, "jobs --fault site%s", group_options(q)).p;
    return query_printf(q, "logq %s --since %s --until %s%s", view, typed_time(q, incident->start),
                        typed_time(q, incident->end + MINUTE), cluster_option(q, incident->cluster));
}

struct item incident_item(struct query *q, const struct trouble *incident)
{
    struct buf detail = {0};
    struct str rack = incident_rack(q, incident);
    buf_printf(&detail, "From %s, for %s. It hit ", time_words(incident->start, TIME_MINUTES).text,
               incident_length(q, incident).p);
    if (incident->jobs)
        buf_printf(&detail, "%s%s%s", amount_words(q, incident->jobs, "job").p, of_users(q, incident->users),
                   incident->node_count ? ", on " : "");
    buf_printf(&detail, "%s.", incident->node_count ? nodes_words(q, incident->nodes, incident->node_count).p : "");
    if (rack.n)
        buf_printf(&detail, " All of these nodes are in %.*s.", STR_ARG(rack));
    if (incident->node_hours >= FEWEST_HOURS)
        buf_printf(&detail, " %s node-hours lost.", hours_words(incident->node_hours).text);
    return (struct item){
        .tone = incident->ongoing ? RED : YELLOW,
        .title = name_in_cluster(q, incident_title(q, incident), incident->cluster),
        .tag = incident->ongoing ? STR("ongoing") : STR(""),
        .detail = buf_move(&q->arena, &detail),
        .command = incident_command(q, incident),
    };
}

static struct str shortage_headline(struct query *q, const struct shortage *shortage)
{
    const char *part = "";
    if (shortage->partition.n)
        part = query_printf(q, " of %s", brief_words(q, shortage->partition, NAME_WIDTH).p).p;
    return query_printf(q, "%s of %s%s are out of service", count_words(shortage->out_count).text,
                        amount_words(q, shortage->node_count, "node").p, part);
}

struct item shortage_item(struct query *q, const struct shortage *shortage)
{
    return (struct item){
        .tone = RED,
        .title = name_in_cluster(q, shortage_headline(q, shortage), shortage->cluster),
        .detail = query_printf(q, "%s. The last went at %s: %s", nodes_words(q, shortage->out, shortage->out_count).p,
                               time_words(shortage->since, TIME_MINUTES).text, reason_words(q, shortage->reason).p),
        .command = query_printf(q, "logq nodes%s%s", option_words(q, "partition", shortage->partition),
                                cluster_option(q, shortage->cluster)),
    };
}

struct item unanswered_item(struct query *q, const struct unanswered *unanswered)
{
    return (struct item){
        .tone = RED,
        .title = name_in_cluster(q, STR("The scheduler does not answer"), unanswered->cluster),
        .detail = query_printf(q, "logq ingest has had no answer from it since %s.",
                               time_words(unanswered->since, TIME_MINUTES).text),
        .command = STR("logq doctor"),
    };
}

struct item stale_index_item(struct query *q)
{
    struct str title = STR("The index is empty");
    if (q->reach.latest)
        title = query_printf(q, "No log has arrived for %s", span_words(query_last(q) - q->reach.latest).text);
    return (struct item){
        .tone = RED,
        .title = title,
        .tag = STR("no data"),
        .detail = STR("This report cannot tell a quiet night from a bad one. Check that logq ingest runs, and that its "
                      "sources are still written."),
        .command = STR("logq doctor"),
    };
}

struct item silent_source_item(struct query *q, const struct log_source *source)
{
    const struct silence *silence = &source->silent;
    struct str name = source->source, proof = STR("and no other log of the cluster is newer");
    if (silence->node_count > 1) {
        name = query_printf(q, "%s on %s", name.p, amount_words(q, silence->node_count, "node").p);
        proof =
            query_printf(q, "though jobs have since run on %s", nodes_words(q, silence->nodes, silence->node_count).p);
    } else if (silence->jobs) {
        name = silence->node_count ? query_printf(q, "%s on %s", name.p, silence->nodes.p) : name;
        proof = query_printf(q, "though %s ran after that", amount_words(q, silence->jobs, "job").p);
    }
    return (struct item){
        .tone = RED,
        .title = name_in_cluster(q, name, source->cluster),
        .tag = STR("silent"),
        .detail = query_printf(q, "Nothing since %s, %s.", time_words(silence->since, TIME_MINUTES).text, proof.p),
        .command = STR("logq doctor"),
    };
}

struct item signature_item(struct query *q, const struct signature_row *row)
{
    struct str amount = row->jobs ? amount_words(q, row->jobs, "job") : amount_words(q, row->lines, "log line");
    struct str nodes = STR("");
    if (row->nodes)
        nodes = query_printf(q, ", on %s",
                             row->nodes == 1 ? row->top_nodes[0].name.p : amount_words(q, row->nodes, "node").p);
    const char *fault = row->fault ? query_printf(q, " --fault %s", fault_names[row->fault]).p : "";
    return (struct item){
        .title = row->title,
        .detail = query_printf(q, "%s%s%s.", amount.p, of_users(q, row->users), nodes.p),
        .command = query_printf(q, "logq --%s %s%s%s", is_problem_id(row->id) ? "problem" : "signature", row->id.p,
                                fault, window_options(q)),
    };
}

struct item change_item(struct query *q, const struct overview *o, const struct signature_row *row)
{
    struct item item = signature_item(q, row);
    item.tone = YELLOW;
    item.tag = str_of(trend_names[row->trend]);
    if (row->trend == TREND_NEW)
        item.detail = query_printf(q, "%s First seen %s.", item.detail.p, ago_words(row->first_seen, q->now).text);
    else if (row->jobs && o->ended_before)
        item.detail = query_printf(q, "%s That is %s of jobs, against %s in the two weeks before.", item.detail.p,
                                   percent_words(row->jobs, o->sums.ended).text,
                                   percent_words(row->jobs_before, o->ended_before).text);
    return item;
}

struct item alert_item(struct query *q, const struct alert *alert)
{
    switch (alert->kind) {
    case ALERT_SUSPECT:
        return suspect_item(q, alert->suspect);
    case ALERT_SHORTAGE:
        return shortage_item(q, alert->shortage);
    case ALERT_UNANSWERED:
        return unanswered_item(q, alert->unanswered);
    default:
        return incident_item(q, alert->incident);
    }
}

struct str alert_headline(struct query *q, const struct alert *alert)
{
    switch (alert->kind) {
    case ALERT_SUSPECT:
        return query_printf(q, "%s is a suspect node", alert->suspect->name.p);
    case ALERT_SHORTAGE:
        return shortage_headline(q, alert->shortage);
    case ALERT_UNANSWERED:
        return STR("the scheduler does not answer");
    default:
        return query_printf(q, "1 incident (%s)", brief_words(q, incident_title(q, alert->incident), NAME_WIDTH).p);
    }
}
