/* report_html.c - the report as a page. Gmail and Outlook drop SVG, images in the page, flex and grid, so all of it,
 * the charts too, is tables with inline styles. */
#include <math.h>
#include <time.h>

#include "query/render/html.h"
#include "query/render/phrases.h"
#include "query/render/report.h"

#define INK "#1c2430"
#define GREY "#5d6878"
#define RULE "#e2e6ec"
#define WASH "#f3f5f8"
#define ALARM "#c0362c"
#define CALM "#b4c0d0"
#define SANS "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;"
#define TABLE "<table role=\"presentation\" width=\"100%%\" cellpadding=\"0\" cellspacing=\"0\" "
#define FIXED "style=\"table-layout:fixed;"
#define SMALL "font-size:11px;line-height:18px;color:" GREY
#define CODE "<div style=\"font-family:Menlo,Consolas,monospace;font-size:12px;"
#define CAPTION "<div style=\"margin-top:4px;" SMALL "\">"
#define SWATCH(colour) "<span style=\"color:" colour "\">&#9632;</span>&nbsp;"

enum { BAR_HEIGHT = 80, HEAT_DAYS = 7 };

static const struct colours {
    const char *strong, *pale, *edge;
} tones[GREEN + 1] = {
    [PLAIN] = {GREY, WASH, RULE}, [RED] = {ALARM, "#fdeceb", ALARM}, [YELLOW] = {"#8a5a00", "#fdf3d8", "#e8b03a"}};

static void put_heading(struct buf *out, const char *text)
{
    html_put(out,
             "<h2 style=\"margin:28px 0 10px;font-size:12px;letter-spacing:1px;text-transform:uppercase;color:" GREY
             "\">",
             str_of(text), "</h2>\n");
}

static void put_item(struct buf *out, const struct item *item)
{
    if (item->tone == DIM) {
        html_put(out, "<p style=\"margin:0 0 4px;font-size:13px;color:" GREY "\">", item->detail, "</p>\n");
        return;
    }
    const struct colours *tone = &tones[item->tone];
    buf_printf(out, TABLE FIXED "margin-bottom:12px\"><tr><td style=\"border-left:3px solid %s;padding-left:12px\">",
               tone->edge);
    html_put(out, "<b>", item->title, "</b>");
    if (item->tag.n)
        buf_printf(out,
                   " <span style=\"padding:2px "
                   "7px;border-radius:9px;font-size:12px;white-space:nowrap;color:%s;background:%s\">%s</span>",
                   tone->strong, tone->pale, item->tag.p);
    html_put(out, "<div style=\"font-size:14px\">", item->detail, "</div>");
    for (size_t i = 0; i < ITEM_PROBLEMS; i++)
        html_put(out, "<div style=\"font-size:13px;padding-left:10px;text-indent:-10px;color:" GREY "\">&ndash; ",
                 item->problems[i], "</div>");
    html_put(out, CODE "margin:6px 0;padding:6px 8px;border-radius:4px;background:" WASH "\">", item->action, "</div>");
    html_put(out, CODE "color:#28599c\">", item->command, "</div>");
    buf_printf(out, "</td></tr></table>\n");
}

static void put_figure(struct buf *out, const char *figure, const char *label, bool alarming)
{
    buf_printf(
        out,
        "<td align=\"center\" valign=\"top\" style=\"padding:12px 2px\"><div style=\"font-size:24px;line-height:28px;"
        "font-weight:bold;color:%s\">%s</div><div style=\"font-size:12px;line-height:15px;color:" GREY
        "\">%s</div></td>",
        alarming ? ALARM : INK, figure, label);
}

static void put_figures(struct buf *out, const struct report *r)
{
    const struct sums *sums = &r->overview.sums;
    buf_printf(out, TABLE "bgcolor=\"" WASH "\" " FIXED "margin-top:16px;border-radius:6px\"><tr>");
    put_figure(out, count_words(r->suspects.all.n).text, r->suspects.all.n == 1 ? "suspect node" : "suspect nodes",
               r->suspects.all.n);
    put_figure(out, count_words(r->out_of_service.all.n).text, "drained or down", false);
    put_figure(out, percent_words(sums->failed, sums->ended).text, "of jobs failed", false);
    put_figure(out, hours_words(sums->lost_hours).text, "node-hours lost", false);
    buf_printf(out, "</tr></table>\n");
}

static void put_day_label(struct buf *out, const struct day *day, const char *format)
{
    char label[16] = "";
    struct tm local;
    if (localtime_r(&(time_t){day->start / SECOND}, &local))
        strftime(label, sizeof label, format, &local);
    buf_printf(out, "<td align=\"center\" style=\"" SMALL "\">%s</td>", label);
}

static double share(size_t count, const struct day *day)
{
    return day->ended ? (double)count / (double)day->ended : 0;
}

static void put_bar(struct buf *out, double size, const char *colour)
{
    if (size > 0)
        buf_printf(out, "<tr><td height=\"%.0f\" bgcolor=\"%s\"></td></tr>", ceil(size * BAR_HEIGHT), colour);
}

static void put_trend(struct buf *out, const struct calendar *c)
{
    const struct day *end = c->days + CALENDAR_DAYS;
    double most = 0;
    for (const struct day *day = c->days; day < end; day++)
        most = MAX(most, share(day->failed, day));
    if (most <= 0)
        return;
    put_heading(out, "Percent of jobs that failed, 14 days");
    buf_printf(out, TABLE FIXED "\"><tr>\n");
    for (const struct day *day = c->days; day < end; day++) {
        struct words percent = {"&ndash;"};
        if (day->ended)
            snprintf(percent.text, sizeof percent.text, most < 0.095 ? "%.1f" : "%.0f", 100 * share(day->failed, day));
        buf_printf(out,
                   "<td valign=\"bottom\" title=\"%zu of %zu jobs\" style=\"padding:0 2px;border-bottom:1px solid " CALM
                   "\">" TABLE "><tr><td align=\"center\" style=\"white-space:nowrap;" SMALL "\">%s</td></tr>",
                   day->failed, day->ended, percent.text);
        put_bar(out, share(day->failed - day->blameless, day) / most, CALM);
        put_bar(out, share(day->blameless, day) / most, ALARM);
        buf_printf(out, "</table></td>\n");
    }
    buf_printf(out, "</tr><tr>");
    for (const struct day *day = c->days; day < end; day++)
        put_day_label(out, day, "%e");
    buf_printf(out, "</tr></table>\n" CAPTION SWATCH(ALARM) "the site's fault, or unexplained &nbsp; ");
    buf_printf(out, SWATCH(CALM) "users' own</div>\n");
}

/* Only suspects are red: one user's broken array can put hundreds of failures on a healthy node. */
static void put_heat_cell(struct buf *out, size_t failed, bool suspect)
{
    static const size_t steps[] = {1, 3, 7, 14};
    static const char *const shades[2][ARRAY_LEN(steps) + 1] = {{WASH, "#e6ebf1", "#d5dde8", "#c4cedc", CALM},
                                                                {WASH, "#fde7e3", "#f8c0b6", "#ee8f80", ALARM}};
    size_t shade = 0;
    while (shade < ARRAY_LEN(steps) && failed >= steps[shade])
        shade++;
    buf_printf(out, "<td align=\"center\" bgcolor=\"%s\" style=\"border:1px solid #fff%s\">%s</td>",
               shades[suspect][shade], suspect && shade == ARRAY_LEN(steps) ? ";color:#fff" : "",
               failed ? count_words(failed).text : "");
}

static void put_heat_map(struct buf *out, const struct calendar *c)
{
    enum { FIRST = CALENDAR_DAYS - HEAT_DAYS };
    if (!c->node_count)
        return;
    put_heading(out, "Worst nodes, 7 days");
    buf_printf(out, TABLE FIXED "font-size:12px;line-height:22px\"><tr><td width=\"22%%\"></td>");
    for (size_t day = FIRST; day < CALENDAR_DAYS; day++)
        put_day_label(out, &c->days[day], "%a");
    for (const struct node_days *row = c->nodes; row < c->nodes + c->node_count; row++) {
        buf_printf(out, "</tr>\n<tr>");
        html_put(out, row->node->suspect ? "<td style=\"font-weight:bold;color:" ALARM "\">" : "<td>", row->node->name,
                 "</td>");
        for (size_t day = FIRST; day < CALENDAR_DAYS; day++)
            put_heat_cell(out, row->failed[day], row->node->suspect);
    }
    buf_printf(out, "</tr></table>\n" CAPTION
                    "Jobs that failed by the site's fault, or unexplained. Suspects are red.</div>\n");
}

static void put_items(struct buf *out, const struct digest *digest, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const struct item *item = &digest->items.at[i];
        if (i == first || item->section != item[-1].section)
            put_heading(out, item->section);
        put_item(out, item);
    }
}

void digest_html(struct buf *out, const struct digest *digest)
{
    buf_printf(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    html_put(out, "<title>", digest->name, ": ");
    html_put(out, "", digest->news, "</title></head>\n");
    buf_printf(out, "<body style=\"margin:0;background:#e9edf2\">\n" TABLE "align=\"center\" bgcolor=\"#ffffff\" " FIXED
                    "max-width:680px;margin:0 auto\"><tr><td bgcolor=\"" INK
                    "\" style=\"padding:20px;color:#fff;word-wrap:break-word;" SANS "\">\n");
    html_put(out, "<div style=\"font-size:13px;line-height:20px;color:" CALM "\"><b style=\"color:#fff\">",
             digest->name, "</b> &middot; ");
    html_put(out, "", digest->window, "</div>\n");
    html_put(out, "<h1 style=\"margin:6px 0 0;font-size:20px;line-height:27px\">", digest->news, "</h1>\n");
    buf_printf(
        out,
        "</td></tr><tr><td style=\"padding:0 20px 20px;font-size:15px;line-height:21px;word-wrap:break-word;color:" INK
        ";" SANS "\">\n");
    if (digest->report && digest->report->overview.sums.ended)
        put_figures(out, digest->report);
    html_put(out, "<p style=\"margin:12px 0 0;font-size:14px;color:" GREY "\">", digest->summary, "</p>\n");
    put_items(out, digest, 0, digest->urgent);
    if (digest->report) {
        put_trend(out, &digest->report->calendar);
        put_heat_map(out, &digest->report->calendar);
    }
    put_items(out, digest, digest->urgent, digest->items.n);
    html_put(out,
             "<p style=\"margin:24px 0 0;padding-top:10px;border-top:1px solid " RULE ";" SMALL "\">logq " LOGQ_VERSION
             " &middot; ",
             digest->footer, "</p>\n");
    buf_printf(out, "</td></tr></table></body></html>\n");
}
