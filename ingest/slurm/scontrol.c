/* scontrol.c - scontrol show job and scontrol show node, on many lines a record or on one. */
#include "core/text.h"
#include "ingest/slurm/slurm.h"

enum { RECORD_LIMIT = 1 << 20 };

static bool starts_record(struct str line)
{
    return str_starts(line, "JobId=") || str_starts(line, "NodeName=");
}

static bool recognises(struct str line, struct str rest)
{
    line = str_trim(line);
    if (str_starts(line, "JobId="))
        return str_has(line, " JobName=") || str_has(line, " Name=");
    /* slurm.conf has such lines too, without a count of what is allocated. */
    return str_starts(line, "NodeName=") && (str_has(line, " CPUAlloc=") || str_has(str_head(rest, 300), "CPUAlloc="));
}

/* What follows `key` at the start of a word. A job's name comes first and is the user's to choose, so with `last` the
 * search is from the end. */
static struct str after_key(struct str record, const char *key, bool last)
{
    struct str found = {0};
    for (struct str rest = record; str_seek(&rest, key) && (last || !found.p);) {
        const char *start = rest.p - strlen(key);
        if (start == record.p || is_blank(start[-1]))
            found = rest;
    }
    return found;
}

static struct str value_of(struct str record, const char *key)
{
    struct str rest = after_key(record, key, false);
    struct str value = rest.n && !is_blank(rest.p[0]) ? str_word(&rest) : (struct str){0};
    return str_is(value, "(null)") ? (struct str){0} : value;
}

/* A value that may hold blanks: up to the line's end or the next Key=. */
static struct str text_of(struct str record, const char *key)
{
    struct str rest = after_key(record, key, false), line = str_line(&rest), words = line;
    str_cut(&words, ' ');
    for (struct str word; (word = str_word(&words)).n;)
        if (word.p[0] >= 'A' && word.p[0] <= 'Z' && str_has(word, "="))
            return str_trim(str_head(line, (size_t)(word.p - line.p)));
    return str_trim(line);
}

/* What follows a job's name, which is the user's to choose and may hold keys. */
static struct str after_name(struct str text)
{
    struct str rest = text, first_line = str_line(&rest);
    if (str_has(rest, "JobState="))
        return rest;
    struct str user = after_key(first_line, "UserId=", true);
    return str_from(text, user.p ? (size_t)(user.p - text.p) - strlen("UserId=") : text.n);
}

/* Appends the id as squeue writes it. `head` is what stands before the name. */
static void add_id(struct buf *id, struct str head, struct str raw)
{
    struct str task = value_of(head, "ArrayTaskId="), offset = value_of(head, "HetJobOffset=");
    if (task.n)
        buf_printf(id, str_number(task, -1) < 0 ? "%.*s_[%.*s]" : "%.*s_%.*s", STR_ARG(value_of(head, "ArrayJobId=")),
                   STR_ARG(task));
    else if (offset.n)
        buf_printf(id, "%.*s+%.*s", STR_ARG(value_of(head, "HetJobId=")), STR_ARG(offset));
    else
        buf_add(id, raw);
}

static void read_details(struct fact *record, struct str text)
{
    slurm_user(value_of(text, "UserId="), record);
    slurm_exit_code(value_of(text, "ExitCode="), record);
    record->account = value_of(text, "Account=");
    record->qos = value_of(text, "QOS=");
    record->dependency = value_of(text, "Dependency=");
    record->partition = value_of(text, "Partition=");
    record->nodes = value_of(text, "NodeList=");
    record->required_nodes = value_of(text, "ReqNodeList=");
    record->time_limit = duration_seconds(value_of(text, "TimeLimit="));
    record->cpus = str_number(value_of(text, "NumCPUs="), 0);
    slurm_resources(value_of(text, "ReqTRES="), record);
    slurm_resources(value_of(text, "TRES="), record);
    slurm_resources(value_of(text, "AllocTRES="), record);
    record->workdir = text_of(text, "WorkDir=");
    record->stdout_path = text_of(text, "StdOut=");
    record->stderr_path = text_of(text, "StdErr=");
    if (!str_is(value_of(text, "BatchFlag="), "0")) /* some versions add the script's arguments */
        record->script = value_of(text, "Command=");
    record->count = MAX(str_number(value_of(text, "Restarts="), 0), 0);
    if (record->count)
        record->flags |= FACT_RESTARTED;
}

static void read_job(struct reader *r, struct str text)
{
    struct str tail = after_name(text), state = value_of(tail, "JobState="), raw = value_of(text, "JobId=");
    if (slurm_is_revoked(state))
        return;
    struct slurm_row row = {.record.name = text_of(text, "JobName="),
                            .raw = str_number(raw, 0),
                            .reason = text_of(tail, "Reason="),
                            .is_current = slurm_is_current(r, state)};
    struct fact *record = &row.record;
    read_details(record, tail);
    struct str head = str_head(text, record->name.p ? (size_t)(record->name.p - text.p) : 0);
    record->unique_id = value_of(head, "SLUID=");
    if (!record->unique_id.n)
        record->unique_id = value_of(tail, "SLUID=");
    struct buf id = {0};
    add_id(&id, head, raw);
    if (!slurm_row_state(state, record) || !slurm_time(r, value_of(tail, "SubmitTime="), 0, &record->submit) ||
        !slurm_time(r, value_of(tail, "StartTime="), record->submit, &record->start) ||
        !slurm_time(r, value_of(tail, "EndTime="), record->start, &record->end) ||
        !slurm_emit_rows(r, buf_str(&id), &row))
        reader_damaged(r, "the job that ends here lacks an id, a state or its times");
    buf_release(&id);
}

static void read_node(struct reader *r, struct str text)
{
    static const char *const stamps[] = {"BootTime=", "SlurmdStartTime=", "LastBusyTime="};
    struct str name = value_of(text, "NodeName="), word = value_of(text, "State=");
    struct str rest = after_key(text, "Reason=", false), reason = str_line(&rest);
    if (!word.n) {
        reader_damaged(r, "the node that ends here has no State");
        return;
    }
    int64_t since = 0, seen = 0, time;
    const char *at = reason.n ? memrchr(reason.p, '@', reason.n) : NULL;
    const char *bracket = at ? memrchr(reason.p, '[', (size_t)(at - reason.p)) : NULL;
    struct str stamp = bracket ? str_from(reason, (size_t)(at - reason.p) + 1) : STR("");
    if (bracket && slurm_time(r, str_cut(&stamp, ']'), 0, &since))
        reason.n = (size_t)(bracket - reason.p);
    /* A saved file may be far older than its modification time; it is no older than the stamps in it. */
    for (size_t i = 0; i < ARRAY_LEN(stamps); i++)
        if (slurm_time(r, value_of(text, stamps[i]), 0, &time))
            seen = MAX(seen, MAX(time, since));
    enum node_state state = slurm_node_state(word);
    if (since && state != NODE_UP)
        slurm_emit_nodes(r, name, &(struct fact){.time = since, .state = state, .text = reason});
    struct fact sighting = {.time = r->origin->live ? 0 : seen, .flags = FACT_SNAPSHOT, .state = state};
    sighting.partition = value_of(text, "Partitions=");
    if (state != NODE_UP) {
        sighting.start = since;
        sighting.text = reason;
    }
    if (state != NODE_UNKNOWN)
        slurm_emit_nodes(r, name, &sighting);
}

static void read_record(struct reader *r)
{
    struct buf *record = r->state;
    if (str_starts(buf_str(record), "JobId="))
        read_job(r, buf_str(record));
    else if (record->n)
        read_node(r, buf_str(record));
    record->n = 0;
}

static void read_line(struct reader *r, struct str line)
{
    struct buf *record = r->state;
    line = str_trim(line);
    if (starts_record(line))
        read_record(r);
    if ((record->n || starts_record(line)) && line.n && record->n < RECORD_LIMIT) {
        buf_add(record, line);
        buf_add_char(record, '\n');
    }
}

static void finish(struct reader *r)
{
    read_record(r);
    buf_release(r->state);
}

const struct format format_scontrol = {
    .name = "scontrol",
    .scheduler = SCHEDULER_SLURM,
    .recognises = recognises,
    .state_size = sizeof(struct buf),
    .line = read_line,
    .finish = finish,
};
