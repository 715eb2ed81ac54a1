/* lsb.c - lsb.acct, lsb.events and lsb.stream: "TYPE" "version" time, then fields by position. Every version appends
 * fields, so a record is read only as far as the last one that is needed. */
#include "ingest/lsf/lsb.h"

struct prefix {
    struct str type, version;
    int64_t time;
};

static bool eat_prefix(struct cursor *c, struct prefix *prefix)
{
    prefix->type = string(c);
    prefix->version = string(c);
    prefix->time = time_of_epoch(number(c));
    return !c->bad && prefix->type.n && prefix->version.n && is_digit(prefix->version.p[0]) && prefix->time;
}

static void read_line(struct reader *r, struct str line)
{
    struct lsb *lsb = r->state;
    struct prefix prefix;
    line = str_trim(line);
    if (!line.n || line.p[0] == '#')
        return;
    struct cursor c = cursor_of(line);
    if (!eat_prefix(&c, &prefix)) {
        if (line.p[0] == '"' || str_has(line, "\"\" ")) /* anything else is prose around the records */
            reader_damaged(r, "the record does not start with a type, a version and a time");
        return;
    }
    reader_heard(r, STR(""), prefix.time);
    lsb->is_lava = !memchr(prefix.version.p, '.', prefix.version.n);
    record_reader *read = str_is(prefix.type, "JOB_FINISH") ? lsb_read_finish : lsb_event_reader(prefix.type);
    if (read && !read(r, &c, prefix.time))
        reader_damaged(r, "the record is cut short, or its fields are out of place");
}

static void finish(struct reader *r)
{
    struct lsb *lsb = r->state;
    hosts_release(&lsb->hosts);
    buf_release(&lsb->name);
    buf_release(&lsb->dependency);
    buf_release(&lsb->workdir);
    buf_release(&lsb->stdout_path);
    buf_release(&lsb->stderr_path);
}

/* The record's type, or the empty view if the line is no record. */
static struct str type_of(struct str line)
{
    struct cursor c = cursor_of(line);
    struct prefix prefix;
    if (!eat_prefix(&c, &prefix) || prefix.time < 10000 * DAY || !str_has(prefix.type, "_"))
        return (struct str){0};
    struct str type = prefix.type;
    for (size_t i = 0; i < type.n; i++)
        if (type.p[i] >= 'a' || (!is_alnum(type.p[i]) && type.p[i] != '_'))
            return (struct str){0};
    return type;
}

static bool recognises_accounting(struct str line, struct str rest)
{
    (void)rest;
    return str_listed(STR("JOB_FINISH,JOB_RESIZE,EVENT_ADRSV_FINISH"), type_of(line));
}

static bool recognises_events(struct str line, struct str rest)
{
    (void)rest;
    return type_of(line).n || str_starts(line, "#LSF_JOBID_INDEX_FILE"); /* its lists of ids pass as prose */
}

const struct format format_lsb_acct = {
    .name = "lsb.acct",
    .scheduler = SCHEDULER_LSF,
    .traits = FORMAT_APPENDS,
    .recognises = recognises_accounting,
    .state_size = sizeof(struct lsb),
    .line = read_line,
    .finish = finish,
};

const struct format format_lsb_events = {
    .name = "lsb.events",
    .scheduler = SCHEDULER_LSF,
    .traits = FORMAT_APPENDS,
    .recognises = recognises_events,
    .state_size = sizeof(struct lsb),
    .line = read_line,
    .finish = finish,
};
