#include "query/render/phrases.h"

#include <math.h>

#include "diagnose/problem.h"

struct words count_words(size_t count)
{
    struct words out = {""};
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%zu", count), at = 0;
    for (int i = 0; i < length; i++) {
        if (i && (length - i) % 3 == 0)
            out.text[at++] = ',';
        out.text[at++] = digits[i];
    }
    return out;
}

struct words hours_words(double hours)
{
    struct words out = count_words((size_t)lround(hours));
    if (hours < 9.95)
        snprintf(out.text, sizeof out.text, "%.1f", hours);
    return out;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

struct words size_words(int64_t kib)
{
    struct words out;
    double size = (double)kib;
    const char *unit = "KMGTP";
    /* 4000M was asked for as such, and should read as such. */
    for (; unit[1] && (size >= 10240 || (size >= 1024 && (*unit == 'K' || fmod(size, 512) == 0))); unit++)
        size /= 1024;
    snprintf(out.text, sizeof out.text, size < 100 && size != (double)(int64_t)size ? "%.1f%c" : "%.0f%c", size, *unit);
    return out;
}

struct words duration_words(int64_t seconds)
{
    struct words out;
    int days = (int)MIN(MAX(seconds, 0) / 86400, 99999), rest = (int)(MAX(seconds, 0) % 86400);
    if (days)
        snprintf(out.text, sizeof out.text, "%d-%02d:%02d:%02d", days, rest / 3600, rest / 60 % 60, rest % 60);
    else
        snprintf(out.text, sizeof out.text, "%d:%02d:%02d", rest / 3600, rest / 60 % 60, rest % 60);
    return out;
}

struct words ago_words(int64_t time, int64_t now)
{
    if (time > now + MINUTE)
        return time_words(time, TIME_DATE);
    struct words out;
    snprintf(out.text, sizeof out.text, "%.20s ago", span_words(now - time).text);
    return out;
}

struct words percent_words(size_t part, size_t whole)
{
    struct words out;
    double percent = whole ? 100.0 * (double)part / (double)whole : 0;
    snprintf(out.text, sizeof out.text, percent < 9.95 && part ? "%.1f%%" : "%.0f%%", percent);
    return out;
}

struct words spark_words(const uint32_t bars[SPARK_BARS])
{
    struct words out = {""};
    uint64_t most = 1;
    for (size_t i = 0; i < SPARK_BARS; i++)
        most = MAX(most, bars[i]);
    for (size_t i = 0; i < SPARK_BARS; i++) {
        memcpy(out.text + 3 * i, "▁", 3); /* the eight bars differ in their last byte; only zero gets the lowest */
        out.text[3 * i + 2] = (char)(out.text[3 * i + 2] + (bars[i] * UINT64_C(7) + most - 1) / most);
    }
    return out;
}

struct words moment_words(int64_t time, int64_t now)
{
    if (time > now || time < now - 180 * DAY)
        return time_words(time, TIME_DATE);
    struct words out;
    size_t left_out = time >= time_midnight(now) ? strlen("2026-06-09 ") : strlen("2026-");
    snprintf(out.text, sizeof out.text, "%s", time_words(time, TIME_MINUTES).text + left_out);
    return out;
}

const char *fault_words(enum fault fault)
{
    static const char *const words[FAULT_COUNT] = {
        [FAULT_SITE] = "The site's fault", [FAULT_USER] = "Users' own", [FAULT_UNKNOWN] = "Not clear whose"};
    return words[fault];
}

void count_cell(struct grid *grid, size_t count, bool shown)
{
    if (count && shown)
        grid_cell(grid, PLAIN, "%s", count_words(count).text);
    else
        grid_cell(grid, DIM, "%s", shown ? "-" : "");
}

struct str amount_words(struct query *q, size_t count, const char *noun)
{
    return query_printf(q, "%s %s%s", count_words(count).text, noun, plural(count));
}

struct str between_words(struct query *q, int64_t since, int64_t until)
{
    enum time_style style = since == time_midnight(since) && until == time_midnight(until) ? TIME_DATE : TIME_MINUTES;
    return query_printf(q, "%s to %s", time_words(since, style).text, time_words(until, style).text);
}

struct str job_id_words(struct query *q, struct job_id id, struct str server)
{
    struct buf text = {0};
    job_id_format(&text, id, server);
    return buf_move(&q->arena, &text);
}

struct str problem_words(struct query *q, struct str signature, struct str subject)
{
    struct buf text = {0};
    problem_title(&text, ruleset_find(q->rules, signature), signature, subject);
    return buf_move(&q->arena, &text);
}

struct str window_words(struct query *q)
{
    const struct filter *f = &q->filter;
    int64_t span = q->now - f->since;
    if (!f->since)
        return f->until == TIME_MAX ? STR("the whole history")
                                    : query_printf(q, "the time up to %s", time_words(f->until, TIME_MINUTES).text);
    if (f->until == q->now && span % HOUR == 0)
        return span % DAY == 0 && span > DAY
                   ? query_printf(q, "the last %lld days", (long long)(span / DAY))
                   : query_printf(q, "the last %lld hour%s", (long long)(span / HOUR), plural((size_t)(span / HOUR)));
    return between_words(q, f->since, query_last(q));
}

void print_rest(struct out *out, size_t left, const char *what)
{
    if (left)
        out_styled(out, DIM, "... and %s more %s%s; --limit all shows them\n", count_words(left).text, what,
                   plural(left));
}

void print_freshness(struct out *out, struct query *q, bool empty)
{
    struct reach reach = q->reach;
    bool outside = reach.latest < q->filter.since || reach.first > q->filter.until;
    if (!reach.latest)
        out_printf(out, "The index is empty; `logq ingest /var/log/slurm` fills it.\n");
    else if (q->saw_later && !empty)
        out_styled(out, DIM, "Data up to %s; later jobs are dated by their outputs' files.\n",
                   time_words(reach.latest, TIME_MINUTES).text);
    else if (empty || outside)
        out_wrap(out, PLAIN, "", 0, "The index holds %s to %s.%s", time_words(reach.first, TIME_MINUTES).text,
                 time_words(reach.latest, TIME_MINUTES).text, outside ? " Try --since all, or --now latest." : "");
    else if (reach.latest < q->now - MINUTE)
        out_styled(out, reach.latest < q->now - DAY ? YELLOW : DIM, "Data up to %s, %s.\n",
                   time_words(reach.latest, TIME_MINUTES).text, ago_words(reach.latest, q->now).text);
    else
        out_styled(out, DIM, "Data up to %s.\n", time_words(reach.latest, TIME_MINUTES).text);
}

void print_ack(struct out *out, struct ack ack)
{
    if (ack.until)
        out_wrap(out, GREEN, "Known:", 7, "%.*s%s(until %s)", STR_ARG(ack.note), ack.note.n ? " " : "",
                 time_words(ack.until, TIME_MINUTES).text);
}
