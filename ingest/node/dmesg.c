/* dmesg.c - dmesg in its time formats, /dev/kmsg, and ipmitool's event log. None of them names its node. */
#include "ingest/node/dmesg.h"

#include "patterns/regex.h"

/* [  812.123456] */
static bool eat_uptime(struct str *line)
{
    struct str rest = *line;
    int64_t number;
    if (!str_eat(&rest, "["))
        return false;
    rest = str_trim(rest);
    if (!str_eat_number(&rest, &number) || number > 999999999 || !str_eat(&rest, ".") || rest.n < 7 || rest.p[6] != ']')
        return false;
    *line = str_from(rest, 8);
    return true;
}

void kernel_message(struct reader *r, int64_t time, struct str node, struct str text)
{
    struct match match;
    eat_uptime(&text);
    if (!matcher_best(r->matcher, text, IN_DAEMON_LOG, &match))
        return;
    /* What is a job's own error in its output says nothing here: the kernel's lines are full of such words. */
    if (!(match.rule->flags & RULE_GENERAL) &&
        (match.rule->flags & (RULE_DAEMON | RULE_FAULT) || !cause_is_users_own(match.rule->cause)))
        reader_matched(r, &(struct fact){.time = time, .nodes = node}, text, &match);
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

static bool eat_prefix(struct clock *clock, struct str *line, int64_t *time)
{
    static struct regex decoded = {.source = "^\\w+ *:(?:emerg|alert|crit|err|warn|notice|info|debug) *: "};
    static struct regex raw = {.source = "^\\d+,\\d+,\\d+,[^; ]+;"};
    struct found found;
    *time = 0;
    bool known = regex_find(&decoded, *line, 0, &found) || regex_find(&raw, *line, 0, &found);
    *line = str_from(*line, known ? found.group[0].n : 0);
    struct str rest = *line;
    bool with_weekday = rest.n > 5 && is_alpha(rest.p[1]) && is_alpha(rest.p[5]);
    bool iso = rest.n > 31 && rest.p[10] == 'T' && rest.p[19] == ',';
    if ((with_weekday && str_eat(&rest, "[") && clock_eat(clock, &rest, time) && str_eat(&rest, "] ")) ||
        (iso && clock_eat(clock, &rest, time) && str_eat(&rest, " "))) {
        *line = rest;
        return true;
    }
    return eat_uptime(line) || known || eat_event_log_stamp(clock, line, time);
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    int64_t time;
    return eat_prefix(&clock, &line, &time);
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
    int64_t time;
    if (!eat_prefix(&r->clock, &line, &time))
        return;
    reader_heard(r, r->node, time);
    kernel_message(r, time, r->node, line);
}

const struct format format_dmesg = {
    .name = "dmesg",
    .traits = FORMAT_SCANS,
    .recognises = recognises,
    .begin = begin,
    .line = read_line,
};
