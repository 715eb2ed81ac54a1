/* dmesg.c - dmesg in its time formats, /dev/kmsg, and ipmitool's event log. None of them names its node. */
#include "ingest/node/dmesg.h"

#include "patterns/regex.h"

/* [  812.123456], in microseconds and plus one. */
static bool eat_uptime(struct str *line, int64_t *uptime)
{
    struct str rest = *line;
    int64_t seconds;
    if (!str_eat(&rest, "["))
        return false;
    rest = str_trim(rest);
    if (!str_eat_number(&rest, &seconds) || seconds > 999999999 || !str_eat(&rest, ".") || rest.n < 7 ||
        rest.p[6] != ']')
        return false;
    *uptime = seconds * 1000000 + llabs(str_number(str_head(rest, 6), 0)) + 1;
    *line = str_from(rest, 8);
    return true;
}

void system_message(struct reader *r, const struct fact *about, struct str text, bool of_kernel)
{
    struct match match = {0};
    int64_t uptime;
    eat_uptime(&text, &uptime);
    classify_system_line(r->matcher, text, &match);
    reader_found(r, about, text, &match, of_kernel && line_looks_like_error(text));
}

/* 1a | 06/09/2026 | 14:53:22 | Power Supply PS2 | Failure detected | Asserted */
static bool eat_event_log_stamp(struct clock *clock, struct str *line, int64_t *time)
{
    static struct regex row = {.source = "^ *[0-9a-f]{1,4} \\| (\\d\\d/\\d\\d/)(\\d\\d)?(\\d\\d) \\| "
                                         "(\\d\\d:\\d\\d:\\d\\d(?: [AP]M)?)[^|]*\\| (.*)"};
    struct found found;
    if (!regex_find(&row, *line, 0, &found))
        return false;
    struct buf stamp = {0};
    buf_printf(&stamp, "%.*s%.*s%.*s %.*s", STR_ARG(found.group[1]),
               STR_ARG(found.group[2].n ? found.group[2] : STR("20")), STR_ARG(found.group[3]),
               STR_ARG(found.group[4]));
    struct str text = buf_str(&stamp);
    bool dated = clock_eat(clock, &text, time);
    buf_release(&stamp);
    *line = found.group[5];
    return dated;
}

static bool eat_prefix(struct clock *clock, struct str *line, struct fact *about)
{
    static struct regex decoded = {.source = "^\\w+ *:(?:emerg|alert|crit|err|warn|notice|info|debug) *: "};
    static struct regex raw = {.source = "^\\d+,\\d+,(\\d{1,15}),[^; ]+;"};
    struct found found;
    int64_t *time = &about->time;
    bool is_raw = regex_find(&raw, *line, 0, &found);
    bool known = is_raw || regex_find(&decoded, *line, 0, &found);
    about->uptime = is_raw ? str_number(found.group[1], 0) + 1 : 0;
    *line = str_from(*line, known ? found.group[0].n : 0);
    struct str rest = *line;
    bool with_weekday = rest.n > 5 && is_alpha(rest.p[1]) && is_alpha(rest.p[5]);
    bool iso = rest.n > 31 && rest.p[10] == 'T' && rest.p[19] == ',';
    if ((with_weekday && str_eat(&rest, "[") && clock_eat(clock, &rest, time) && str_eat(&rest, "] ")) ||
        (iso && clock_eat(clock, &rest, time) && str_eat(&rest, " "))) {
        *line = rest;
        about->flags |= FACT_DRIFTS;
        return true;
    }
    return eat_uptime(line, &about->uptime) || known || eat_event_log_stamp(clock, line, time);
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    return eat_prefix(&clock, &line, &(struct fact){0});
}

static void begin(struct reader *r, struct str head)
{
    (void)head;
    reader_node_from_path(r);
    if (!r->node.n)
        r->refusal = "it does not say which node it is from; give --node, or name it dmesg-NODE.log";
}

static void read_line(struct reader *r, struct str line)
{
    struct fact about = {.nodes = r->node};
    if (!eat_prefix(&r->clock, &line, &about))
        return;
    reader_heard(r, r->node, about.time);
    system_message(r, &about, line, about.uptime || about.flags & FACT_DRIFTS);
}

const struct format format_dmesg = {
    .name = "dmesg",
    .traits = FORMAT_SCANS,
    .recognises = recognises,
    .begin = begin,
    .line = read_line,
};
