/* report_metrics.c - the report for node_exporter's textfile collector. */
#include "core/text.h"
#include "query/render/report.h"

static void describe(struct buf *out, const char *name, const char *help)
{
    buf_printf(out, "# HELP logq_%s %s\n# TYPE logq_%s gauge\n", name, help, name);
}

static void gauge(struct buf *out, const char *name, const char *help, double value)
{
    describe(out, name, help);
    buf_printf(out, "logq_%s %.0f\n", name, value);
}

/* Begins a sample with its first label. */
static void begin_labelled(struct buf *out, const char *name, const char *label, struct str value)
{
    struct buf safe = {0};
    text_add_safe(&safe, value);
    buf_printf(out, "logq_%s{%s=\"", name, label);
    for (size_t i = 0; i < safe.n; i++)
        buf_printf(out, "%s%c", safe.p[i] == '"' || safe.p[i] == '\\' ? "\\" : "", safe.p[i]);
    buf_add_char(out, '"');
    buf_release(&safe);
}

/* The label is not "cluster", which many a Prometheus sets on its targets. */
static void begin_sample(struct buf *out, const char *name, struct str cluster)
{
    begin_labelled(out, name, "hpc_cluster", cluster);
    buf_add_char(out, ',');
}

static void partition_metrics(struct buf *out, const struct grouping *partitions)
{
    describe(out, "partition_jobs_ended", "Jobs that ended in the window, by partition.");
    for (size_t i = 0; i < partitions->sums.n; i++) {
        begin_labelled(out, "partition_jobs_ended", "partition", partitions->keys.all.at[i]);
        buf_printf(out, "} %u\n", partitions->sums.at[i].ended);
    }
    for (int of_time = 0; of_time < 2; of_time++) {
        const char *name = of_time ? "partition_lost_node_seconds" : "partition_jobs_failed";
        describe(out, name,
                 of_time ? "Node time that failed jobs used, by partition and by whose fault it was."
                         : "Jobs that ended badly, by partition and by whose fault it was.");
        for (size_t i = 0; i < partitions->sums.n; i++) {
            const struct sums *sums = &partitions->sums.at[i];
            for (int fault = FAULT_SITE; fault < FAULT_COUNT; fault++) {
                begin_labelled(out, name, "partition", partitions->keys.all.at[i]);
                buf_printf(out, ",fault=\"%s\"} %.0f\n", fault_names[fault],
                           of_time ? sums->lost_by[fault] * HOUR / SECOND : sums->failed_by[fault]);
            }
        }
    }
}

static void node_metrics(struct buf *out, const struct report *r)
{
    size_t in_state[NODE_STATE_COUNT] = {0};
    gauge(out, "suspect_nodes", "Suspect nodes that are not acknowledged.", (double)r->suspects.all.n);
    describe(out, "node_suspect", "1 for each node that fails work which succeeds elsewhere, or logs faults.");
    VEC_EACH (row, r->nodes.rows) {
        in_state[row->status.state]++;
        if (row->suspect) {
            begin_sample(out, "node_suspect", row->cluster);
            buf_printf(out, "node=\"%s\",acknowledged=\"%s\"} 1\n", row->name.p, row->ack.until ? "true" : "false");
        }
    }
    describe(out, "nodes_out_of_service", "Nodes that are drained or down.");
    for (int state = NODE_DRAINED; state <= NODE_DOWN; state++)
        buf_printf(out, "logq_nodes_out_of_service{state=\"%s\"} %zu\n", node_state_names[state], in_state[state]);
}

/* By cause and not by signature: the list is closed, so each series is always there. */
static void cause_metrics(struct buf *out, const struct overview *o)
{
    size_t jobs[CAUSE_COUNT] = {0};
    VEC_EACH (row, o->rows)
        jobs[row->cause] += row->jobs;
    describe(out, "jobs_by_cause", "Jobs of the window, by the root cause of their trouble.");
    for (int cause = CAUSE_NONE + 1; cause < CAUSE_COUNT; cause++)
        if (cause != CAUSE_WAITING && cause != CAUSE_BENIGN && cause != CAUSE_UNKNOWN)
            buf_printf(out, "logq_jobs_by_cause{cause=\"%s\"} %zu\n", cause_names[cause], jobs[cause]);
}

static void source_metrics(struct buf *out, const struct log_source_list *sources)
{
    describe(out, "source_last_timestamp_seconds", "The newest line of each kind of log.");
    VEC_EACH (row, sources->rows) {
        begin_sample(out, "source_last_timestamp_seconds", row->cluster);
        buf_printf(out, "source=\"%s\"} %lld\n", row->source.p, (long long)(row->last / SECOND));
    }
    describe(out, "source_silent", "1 if the log has stopped, on any node, though jobs ran.");
    VEC_EACH (row, sources->rows) {
        begin_sample(out, "source_silent", row->cluster);
        buf_printf(out, "source=\"%s\"} %d\n", row->source.p, row->silent.since && !row->ack.until);
    }
}

void report_metrics(struct buf *out, const struct query *q, const struct report *r)
{
    const struct overview *o = &r->overview;
    gauge(out, "report_timestamp_seconds", "The end of the window.", (double)query_last(q) / SECOND);
    gauge(out, "report_window_seconds", "The length of the window.", (double)(query_last(q) - query_first(q)) / SECOND);
    gauge(out, "latest_event_timestamp_seconds", "The newest event in the index.", (double)q->reach.latest / SECOND);
    gauge(out, "jobs_ended", "Jobs that ended in the window.", (double)o->sums.ended);
    gauge(out, "jobs_failed", "Of those, the ones that ended badly.", (double)o->sums.failed);
    gauge(out, "lost_node_seconds", "Node time that the failed jobs used.", o->sums.lost_hours * HOUR / SECOND);
    gauge(out, "new_signatures", "Failures that were not seen before the window.", (double)r->new_signatures);
    gauge(out, "rising_signatures", "Failures that hit more jobs than in the two weeks before.",
          (double)r->rising_signatures);
    gauge(out, "incidents", "Times in the window that many users' jobs or many nodes failed at once.",
          (double)r->incidents.all.n);
    gauge(out, "unanswered_schedulers", "Schedulers that do not answer the ingest.", (double)r->unanswered.n);
    partition_metrics(out, &r->by_partition);
    cause_metrics(out, o);
    node_metrics(out, r);
    source_metrics(out, &r->sources);
}
