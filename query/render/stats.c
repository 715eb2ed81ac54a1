#include "query/render/stats.h"

#include <math.h>

#include "query/render/phrases.h"
#include "query/render/views.h"

const struct figure_info figure_infos[FIGURE_COUNT] = {
    [FIGURE_JOBS] = {"jobs", "Jobs that ended", UNIT_COUNT},
    [FIGURE_FAILED] = {"failed", "Failed", UNIT_COUNT},
    [FIGURE_CANCELLED] = {"cancelled", "Cancelled", UNIT_COUNT},
    [FIGURE_FAILED_SHARE] = {"failed_share", "Share of jobs that failed", UNIT_SHARE},
    [FIGURE_NODE_HOURS] = {"node_hours", "Node-hours used", UNIT_AMOUNT},
    [FIGURE_RESULT_SHARE] = {"result_share", "Share that gave a result", UNIT_SHARE},
    [FIGURE_LOST_SITE] = {"node_hours_lost_site", "Lost by the site's fault", UNIT_AMOUNT},
    [FIGURE_LOST_USER] = {"node_hours_lost_user", "Lost by users' own", UNIT_AMOUNT},
    [FIGURE_LOST_UNKNOWN] = {"node_hours_lost_unknown", "Lost, not clear by whose", UNIT_AMOUNT},
    [FIGURE_GPU_HOURS_LOST] = {"gpu_hours_lost", "GPU-hours lost", UNIT_AMOUNT},
    [FIGURE_NODES] = {"nodes", "Nodes", UNIT_COUNT},
    [FIGURE_AVAILABILITY] = {"availability", "Availability", UNIT_FINE_SHARE},
    [FIGURE_OUTAGES] = {"outages", "Outages", UNIT_COUNT},
    [FIGURE_MTBF] = {"mtbf_hours", "MTBF of a node", UNIT_TIME},
    [FIGURE_MTTR] = {"mttr_hours", "MTTR", UNIT_TIME},
};

static const char *const lack_words[LACK_COUNT] = {
    [LACK_PERIOD] = "the index holds nothing of that time",
    [LACK_JOBS] = "no job is on record as having ended",
    [LACK_RECORDS] = "many jobs are known only by an output that shows a failure; ingest accounting records",
    [LACK_RUN_TIMES] = "no record gives a job's start and end; ingest accounting records",
    [LACK_GPUS] = "no record gives a job any GPUs; accounting records would",
    [LACK_OTHER_JOBS] = "the filter keeps only jobs that ended in a certain way",
    [LACK_STATES] =
        "nothing that was read tells of drains then; ingest the scheduler's log, or run `logq ingest --live`",
    [LACK_NODES] = "no record names a node of these jobs",
    [LACK_OUTAGES] = "there was no outage",
};

struct words figure_words(const struct span_stats *span, enum figure figure)
{
    enum { MOST_HOURS_SHOWN = 72 };
    struct words out = {"-"};
    double value = span->value[figure];
    if (span->lack[figure])
        return out;
    switch (figure_infos[figure].unit) {
    case UNIT_COUNT:
        return count_words((size_t)value);
    case UNIT_AMOUNT:
        return hours_words(value);
    case UNIT_SHARE: /* nearly all is never rounded to all */
        snprintf(out.text, sizeof out.text, "%.1f%%", value < 1 ? MIN(100 * value, 99.9) : 100);
        break;
    case UNIT_FINE_SHARE:
        snprintf(out.text, sizeof out.text, "%.2f%%", value < 1 ? MIN(100 * value, 99.99) : 100);
        break;
    case UNIT_TIME:
        if (value > MOST_HOURS_SHOWN)
            snprintf(out.text, sizeof out.text, "%.20s days", hours_words(value / 24).text);
        else if (value >= 1)
            snprintf(out.text, sizeof out.text, "%.20s h", hours_words(value).text);
        else
            snprintf(out.text, sizeof out.text, "%.0f min", ceil(value * 60));
    }
    return out;
}

static void add_lacks(struct buf *text, const struct span_stats *span)
{
    for (enum lack lack = LACK_PERIOD; lack < LACK_COUNT; lack++) {
        size_t named = 0;
        for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
            if (span->lack[figure] == lack)
                buf_printf(text, "%s\"%s\"", named++ ? ", " : "No figure for ", figure_infos[figure].label);
        if (named)
            buf_printf(text, ": %s.\n", lack_words[lack]);
    }
}

struct str stats_caveats(struct query *q, const struct stats *stats)
{
    struct buf text = {0};
    add_lacks(&text, &stats->period);
    if (stats->period.told_since > stats->period.since)
        buf_printf(&text, "Availability and MTBF count from %s, as nothing tells of earlier drains.\n",
                   time_words(stats->period.told_since, TIME_DATE).text);
    if (stats->before.until && stats->before_is_short)
        buf_printf(&text, "The index holds only a part of the period before, so compare shares and not counts.\n");
    else if (!stats->before.until && q->filter.since)
        buf_printf(&text, "The index holds nothing of the period before.\n");
    return buf_move(&q->arena, &text);
}

static void print_figures(struct out *out, const struct stats *stats)
{
    struct grid grid;
    grid_start(&grid, "lrr", "\tTHIS PERIOD\tBEFORE");
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        bool leads = figure == FIGURE_JOBS || figure == FIGURE_NODE_HOURS || figure == FIGURE_GPU_HOURS_LOST ||
                     figure == FIGURE_NODES;
        grid_cell(&grid, leads ? BOLD : PLAIN, "%s%s", leads ? "" : "  ", figure_infos[figure].label);
        grid_cell(&grid, PLAIN, "%s", figure_words(&stats->period, figure).text);
        grid_cell(&grid, DIM, "%s", stats->before.until ? figure_words(&stats->before, figure).text : "");
    }
    grid_print(&grid, out, 0);
}

static void print_problems(struct out *out, struct query *q, const struct stats *stats)
{
    struct grid grid;
    if (!stats->problems.n)
        return;
    grid_start(&grid, "rrlL", "NODE-H\tJOBS\tFAULT\tCOSTLIEST PROBLEMS");
    VEC_EACH (problem, stats->problems) {
        grid_cell(&grid, PLAIN, "%s",
                  stats->period.sums.node_hours > 0 ? hours_words(problem->sums.lost_hours).text : "");
        count_cell(&grid, problem->sums.failed, true);
        grid_cell(&grid, PLAIN, "%s", fault_names[sums_main_fault(&problem->sums)]);
        grid_cell(&grid, PLAIN, "%s", problem_words(q, problem->signature, problem->subject).p);
    }
    out_printf(out, "\n");
    grid_print(&grid, out, 0);
}

static void print_nodes(struct out *out, const struct stats *stats)
{
    struct grid grid;
    if (!stats->nodes.n)
        return;
    grid_start(&grid, "rrlL", "HOURS OUT\tOUTAGES\tNODE\tREASON");
    VEC_EACH (node, stats->nodes) {
        grid_cell(&grid, PLAIN, "%s", hours_words(node->hours).text);
        count_cell(&grid, node->outages, true);
        grid_cell(&grid, PLAIN, "%s", node->name.p);
        grid_cell(&grid, PLAIN, "%s", node->reason.p);
    }
    out_printf(out, "\n");
    grid_print(&grid, out, 0);
}

void stats_print(struct out *out, struct query *q, const struct stats *stats)
{
    const struct span_stats *period = &stats->period, *before = &stats->before;
    if (!period->until) {
        out_wrap(out, PLAIN, "", 0, "Nothing is known of %s.", window_words(q).p);
        print_freshness(out, q, true);
        return;
    }
    out_wrap(out, BOLD, "Period", 8, "%s", between_words(q, period->since, period->until).p);
    if (before->until)
        out_wrap(out, BOLD, "Before", 8, "%s", between_words(q, before->since, before->until).p);
    out_printf(out, "\n");
    print_figures(out, stats);
    print_problems(out, q, stats);
    print_nodes(out, stats);
    out_printf(out, "\n");
    for (struct str caveats = stats_caveats(q, stats); caveats.n;) {
        struct str caveat = str_line(&caveats);
        out_wrap(out, PLAIN, "", 0, "%.*s", STR_ARG(caveat));
    }
    print_freshness(out, q, !period->sums.ended);
}

static void figure_data(struct data *d, const char *key, const struct span_stats *span, enum figure figure)
{
    enum figure_unit unit = figure_infos[figure].unit;
    if (unit == UNIT_COUNT)
        data_maybe_int(d, key, !span->lack[figure], span->lack[figure] ? 0 : (int64_t)span->value[figure]);
    else if (unit == UNIT_SHARE || unit == UNIT_FINE_SHARE)
        data_share(d, key, span->value[figure]);
    else
        data_number(d, key, span->value[figure]);
}

static bool is_loss(enum figure figure)
{
    return figure >= FIGURE_LOST_SITE && figure <= FIGURE_LOST_UNKNOWN;
}

static void span_json(struct data *d, const struct span_stats *span)
{
    data_time(d, "since", span->since);
    data_time(d, "until", span->until);
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (!is_loss(figure))
            figure_data(d, figure_infos[figure].key, span, figure);
    data_open(d, "node_hours_lost", '{');
    figure_data(d, fault_names[FAULT_SITE], span, FIGURE_LOST_SITE);
    figure_data(d, fault_names[FAULT_USER], span, FIGURE_LOST_USER);
    figure_data(d, fault_names[FAULT_UNKNOWN], span, FIGURE_LOST_UNKNOWN);
    data_close(d, '}');
    data_open(d, "null_reasons", '{');
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (span->lack[figure] && (!is_loss(figure) || figure == FIGURE_LOST_SITE))
            data_text(d, is_loss(figure) ? "node_hours_lost" : figure_infos[figure].key,
                      lack_words[span->lack[figure]]);
    data_close(d, '}');
}

static void week_fields(struct data *d, const void *stats, size_t i)
{
    span_json(d, &((const struct stats *)stats)->weeks.at[i]);
}

static void stats_json(struct out *out, struct query *q, const struct stats *stats)
{
    struct data d = {.out = out, .format = AS_JSON};
    data_open(&d, NULL, '{');
    span_json(&d, &stats->period);
    data_open(&d, "before", '{');
    span_json(&d, &stats->before);
    data_close(&d, '}');
    data_rows(&d, "weeks", stats->weeks.n, week_fields, stats);
    data_open(&d, "top_problems", '[');
    VEC_EACH (problem, stats->problems) {
        data_open(&d, NULL, '{');
        problem_data(&d, "id", "title", q->rules, problem->signature, problem->subject);
        data_text(&d, "fault", fault_names[sums_main_fault(&problem->sums)]);
        data_int(&d, "failed", problem->sums.failed);
        data_number(&d, "node_hours_lost", stats->period.lack[FIGURE_NODE_HOURS] ? NAN : problem->sums.lost_hours);
        data_close(&d, '}');
    }
    data_close(&d, ']');
    data_open(&d, "top_nodes", '[');
    VEC_EACH (node, stats->nodes) {
        data_open(&d, NULL, '{');
        data_str(&d, "name", node->name);
        data_int(&d, "outages", (int64_t)node->outages);
        data_number(&d, "hours_out", node->hours);
        data_str(&d, "reason", node->reason);
        data_close(&d, '}');
    }
    data_close(&d, ']');
    data_close(&d, '}');
}

enum { ROW_OF_PERIOD, ROW_OF_BEFORE, ROW_OF_FIRST_WEEK };

static void flat_fields(struct data *d, const void *context, size_t i)
{
    const struct stats *stats = context;
    const struct span_stats *span = &stats->period;
    const char *kind = "period";
    if (i == ROW_OF_BEFORE) {
        span = &stats->before;
        kind = "before";
    } else if (i >= ROW_OF_FIRST_WEEK && i != ROW_FOR_HEADING) {
        span = &stats->weeks.at[i - ROW_OF_FIRST_WEEK];
        kind = "week";
    }
    data_text(d, "span", kind);
    data_time(d, "since", span->since);
    data_time(d, "until", span->until);
    struct buf reasons = {0};
    unsigned told = 1u << LACK_NOTHING;
    for (enum figure figure = 0; figure < FIGURE_COUNT; figure++) {
        figure_data(d, figure_infos[figure].key, span, figure);
        if (!(told >> span->lack[figure] & 1))
            buf_printf(&reasons, "%s%s", reasons.n ? ". " : "", lack_words[span->lack[figure]]);
        told |= 1u << span->lack[figure];
    }
    data_str(d, "null_reasons", buf_str(&reasons));
    buf_release(&reasons);
}

void stats_data(struct out *out, enum data_format format, struct query *q, const struct stats *stats)
{
    if (format == AS_JSON)
        stats_json(out, q, stats);
    else
        data_list(out, format, NULL, ROW_OF_FIRST_WEEK + stats->weeks.n, flat_fields, stats);
}
