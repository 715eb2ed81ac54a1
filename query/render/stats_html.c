#include "query/render/stats_html.h"

#include <math.h>
#include <time.h>

#include "query/render/html.h"
#include "query/render/phrases.h"
#include "query/render/stats.h"

enum { WEEKS_WITH_VALUES = 8, DATES_SHOWN = 5 }; /* what fits a phone */

static const char style[] =
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:#e9edf2;color:#1c2430;font:15px/1.4 system-ui,Helvetica,Arial,sans-serif}\n"
    "header,main{max-width:980px;margin:0 auto;padding:20px;overflow-wrap:anywhere}\n"
    "header{background:#1c2430;color:#b4c0d0}\n"
    "main{background:#fff}\n"
    "h1{margin:6px 0 0;color:#fff;font-size:22px;line-height:1.3}\n"
    "h2{margin:0 0 8px;color:#5d6878;font-size:12px;letter-spacing:1px;text-transform:uppercase}\n"
    ".tiles,.panels{display:grid;gap:10px;grid-template-columns:repeat(auto-fit,minmax(140px,1fr))}\n"
    ".panels{gap:28px;margin-top:28px;grid-template-columns:repeat(auto-fit,minmax(270px,1fr))}\n"
    ".tiles div{padding:12px;border-radius:6px;background:#f3f5f8;font-size:13px}\n"
    ".tiles b{display:block;font-size:24px}\n"
    "small,footer{color:#5d6878;font-size:12px}\n"
    ".better{color:#1d7044}.worse{color:#c0362c}\n"
    ".bars,.dates{display:flex;column-gap:min(6px,.4%)}\n"
    ".bars{height:140px;padding-top:18px;border-bottom:1px solid #b4c0d0}\n"
    ".bars div{display:flex;flex:1;min-width:0;flex-direction:column;justify-content:flex-end;align-items:center}\n"
    ".bars i{flex:none;width:100%;max-width:56px}\n"
    ".bars small,.dates small{white-space:nowrap;font-size:11px}\n"
    ".dates small{display:flex;flex:1;min-width:0;justify-content:center}\n"
    ".site{background:#c0362c}.user{background:#4a78b5}.unknown{background:#b4c0d0}.plain{background:#5d6878}\n"
    ".key i{display:inline-block;width:9px;height:9px;margin:0 4px 0 10px}.key i:first-child{margin-left:0}\n"
    "table{width:100%;border-collapse:collapse;font-size:14px}\n"
    "th{color:#5d6878;font-size:12px;font-weight:normal}\n"
    "td,th{padding:5px 0;border-bottom:1px solid #e2e6ec;text-align:left;vertical-align:top}\n"
    "td+td,th+th{padding-left:12px;text-align:right;white-space:nowrap}\n"
    "footer{margin-top:24px}footer p{margin:4px 0}\n"
    "@media print{body{background:#fff;zoom:.8}*{print-color-adjust:exact}}\n";

static void put_headline(struct buf *out, const struct span_stats *period)
{
    buf_printf(out, "<h1>");
    if (!period->lack[FIGURE_AVAILABILITY])
        buf_printf(out, "Nodes were in service %s of the time. ", figure_words(period, FIGURE_AVAILABILITY).text);
    if (!period->lack[FIGURE_RESULT_SHARE])
        buf_printf(out, "Of the node-hours used, %s gave a result.", figure_words(period, FIGURE_RESULT_SHARE).text);
    else if (period->sums.ended)
        buf_printf(out, "%s job%s failed.", count_words(period->sums.failed).text, plural(period->sums.failed));
    else
        buf_printf(out, "No job ended in this period.");
    buf_printf(out, "</h1>\n");
}

static void put_tiles(struct buf *out, const struct stats *stats)
{
    static const struct tile {
        const char *label;
        enum figure figure;
        bool more_is_better;
    } tiles[] = {
        {"availability", FIGURE_AVAILABILITY, true},
        {"node outages", FIGURE_OUTAGES, false},
        {"between a node's outages (MTBF)", FIGURE_MTBF, true},
        {"to return to service (MTTR)", FIGURE_MTTR, false},
        {"of node-hours gave a result", FIGURE_RESULT_SHARE, true},
        {"node-hours lost by the site's fault", FIGURE_LOST_SITE, false},
    };
    buf_printf(out, "<div class=\"tiles\">\n");
    for (const struct tile *tile = tiles; tile < tiles + ARRAY_LEN(tiles); tile++) {
        struct words now = figure_words(&stats->period, tile->figure),
                     before = figure_words(&stats->before, tile->figure);
        double change = stats->period.value[tile->figure] - stats->before.value[tile->figure];
        buf_printf(out, "<div><b>%s</b>%s<br>", now.text, tile->label);
        if (!isnan(change) && !stats->before_is_short && strcmp(now.text, before.text) != 0)
            buf_printf(out, "<small class=\"%s\">%s from %s</small>",
                       (change > 0) == tile->more_is_better ? "better" : "worse", change > 0 ? "up" : "down",
                       before.text);
        else if (!stats->before.lack[tile->figure])
            buf_printf(out, "<small>before: %s</small>", before.text);
        buf_printf(out, "</div>\n");
    }
    buf_printf(out, "</div>\n");
}

/* Bars of up to three figures, one on top of the other. */
struct chart {
    const char *title;
    size_t part_count;
    struct {
        enum figure figure;
        const char *colour, *label;
    } parts[3];
};

/* Availability is drawn as the time out of service, as its own bars would all look full. */
static double part_value(const struct span_stats *week, enum figure figure)
{
    if (week->lack[figure])
        return 0;
    return figure == FIGURE_AVAILABILITY ? 1 - week->value[figure] : week->value[figure];
}

static double bar_value(const struct chart *chart, const struct span_stats *week)
{
    double sum = 0;
    for (size_t i = 0; i < chart->part_count; i++)
        sum += part_value(week, chart->parts[i].figure);
    return sum;
}

static struct words bar_words(const struct chart *chart, const struct span_stats *week)
{
    struct words out = {"&ndash;"};
    enum figure figure = chart->parts[0].figure;
    double value = bar_value(chart, week);
    if (week->lack[figure])
        return out;
    if (figure_infos[figure].unit == UNIT_AMOUNT)
        return hours_words(value);
    snprintf(out.text, sizeof out.text, "%.*f%%", (value < 0.1) + (value < 0.01), 100 * value);
    return out;
}

static struct words day_words(int64_t time)
{
    struct words out = {""};
    struct tm local;
    if (localtime_r(&(time_t){time / SECOND}, &local))
        strftime(out.text, sizeof out.text, "%e %b", &local);
    return out;
}

static void put_chart(struct buf *out, const struct chart *chart, const struct stats *stats)
{
    if (stats->period.lack[chart->parts[0].figure])
        return;
    const struct span_stats *highest = stats->weeks.at;
    VEC_EACH (week, stats->weeks)
        highest = bar_value(chart, week) > bar_value(chart, highest) ? week : highest;
    double most = bar_value(chart, highest);
    buf_printf(out, "<section><h2>%s, by week</h2><div class=\"bars\">\n", chart->title);
    VEC_EACH (week, stats->weeks) {
        struct words value = bar_words(chart, week);
        buf_printf(out, "<div title=\"From %s: %s\"><small>%s</small>", day_words(week->since).text, value.text,
                   stats->weeks.n <= WEEKS_WITH_VALUES || week == highest ? value.text : "");
        for (size_t i = chart->part_count; i-- && most > 0;)
            buf_printf(out, "<i class=\"%s\" style=\"height:%.1f%%\"></i>", chart->parts[i].colour,
                       100 * part_value(week, chart->parts[i].figure) / most);
        buf_printf(out, "</div>\n");
    }
    buf_printf(out, "</div><div class=\"dates\">");
    size_t step = stats->weeks.n <= DATES_SHOWN + 1 ? 1 : (stats->weeks.n + DATES_SHOWN - 1) / DATES_SHOWN;
    for (size_t i = 0; i < stats->weeks.n; i++)
        buf_printf(out, "<small>%s</small>", i % step == step / 2 ? day_words(stats->weeks.at[i].since).text : "");
    buf_printf(out, "</div><small class=\"key\">");
    for (size_t i = 0; i < chart->part_count && chart->parts[i].label; i++)
        buf_printf(out, "<i class=\"%s\"></i>%s", chart->parts[i].colour, chart->parts[i].label);
    buf_printf(out, "</small></section>\n");
}

static void put_charts(struct buf *out, const struct stats *stats)
{
    static const struct chart charts[] = {
        {"Node-hours lost",
         3,
         {{FIGURE_LOST_SITE, "site", "the site's fault"},
          {FIGURE_LOST_USER, "user", "users' own"},
          {FIGURE_LOST_UNKNOWN, "unknown", "not clear"}}},
        {"Time out of service", 1, {{FIGURE_AVAILABILITY, "plain", NULL}}},
        {"Jobs that failed", 1, {{FIGURE_FAILED_SHARE, "plain", NULL}}},
    };
    buf_printf(out, "<div class=\"panels\">\n");
    for (size_t i = 0; i < ARRAY_LEN(charts); i++)
        put_chart(out, &charts[i], stats);
    buf_printf(out, "</div>\n");
}

static void put_figures(struct buf *out, const struct stats *stats)
{
    bool before = stats->before.until;
    buf_printf(out, "<section><h2>Jobs and hours</h2><table><tr><th><th>This period%s\n", before ? "<th>Before" : "");
    for (enum figure figure = 0; figure <= FIGURE_NODES; figure++)
        buf_printf(out, "<tr><td>%s<td>%s%s%s\n", figure_infos[figure].label, figure_words(&stats->period, figure).text,
                   before ? "<td>" : "", before ? figure_words(&stats->before, figure).text : "");
    buf_printf(out, "</table></section>\n");
}

static void put_problems(struct buf *out, struct query *q, const struct stats *stats)
{
    if (!stats->problems.n)
        return;
    buf_printf(out, "<section><h2>Costliest problems</h2><table><tr><th><th>Jobs<th>Node-hours\n");
    VEC_EACH (problem, stats->problems) {
        html_put(out, "<tr><td>", problem_words(q, problem->signature, problem->subject), "");
        buf_printf(out, "<br><small>%s</small><td>%s<td>%s\n", fault_words(sums_main_fault(&problem->sums)),
                   count_words(problem->sums.failed).text,
                   stats->period.lack[FIGURE_NODE_HOURS] ? "-" : hours_words(problem->sums.lost_hours).text);
    }
    buf_printf(out, "</table></section>\n");
}

static void put_nodes(struct buf *out, const struct stats *stats)
{
    if (!stats->nodes.n)
        return;
    buf_printf(out, "<section><h2>Longest out of service</h2><table><tr><th><th>Outages<th>Hours\n");
    VEC_EACH (node, stats->nodes) {
        html_put(out, "<tr><td>", node->name, "");
        html_put(out, "<br><small>", node->reason, "</small>");
        buf_printf(out, "<td>%s<td>%s\n", count_words(node->outages).text, hours_words(node->hours).text);
    }
    buf_printf(out, "</table></section>\n");
}

static void put_footer(struct buf *out, struct query *q, const struct stats *stats)
{
    buf_printf(out, "<footer>\n");
    if (stats->before.until)
        html_put(out, "<p>The period before is ", between_words(q, stats->before.since, stats->before.until),
                 ".</p>\n");
    for (struct str caveats = stats_caveats(q, stats); caveats.n;)
        html_put(out, "<p>", str_line(&caveats), "</p>\n");
    buf_printf(out, "<p>An outage is one node's spell drained or down, planned or not. A job counts in the week in "
                    "which it ended, and a cancel is no failure. The first and the last week may be parts of one.</p>\n"
                    "<p>logq " LOGQ_VERSION "</p></footer>\n");
}

void stats_html(struct buf *out, struct query *q, struct str scope, const struct stats *stats)
{
    const struct span_stats *period = &stats->period;
    struct str when = between_words(q, period->since, period->until);
    buf_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>Cluster review, %s</title>\n<style>\n%s</style></head>\n<body><header>",
        when.p, style);
    html_put(out, "<b>", scope, "</b> &middot; ");
    buf_add(out, when);
    put_headline(out, period);
    buf_printf(out, "</header><main>\n");
    put_tiles(out, stats);
    put_charts(out, stats);
    buf_printf(out, "<div class=\"panels\">\n");
    put_figures(out, stats);
    put_problems(out, q, stats);
    put_nodes(out, stats);
    buf_printf(out, "</div>\n");
    put_footer(out, q, stats);
    buf_printf(out, "</main></body></html>\n");
}
