/* squeue.c - squeue's table: what is running, and why the rest waits. */
#include "ingest/slurm/slurm.h"
#include "ingest/table.h"

enum field {
    ID,
    STATE,
    WHERE,
    NODES,
    REASON,
    NAME,
    USER,
    PARTITION,
    ACCOUNT,
    QOS,
    CPUS,
    DEPENDENCY,
    SUBMIT,
    START,
    END,
    FIELD_COUNT
};
static const char *const names[FIELD_COUNT] = {
    [ID] = "JOBID",
    [STATE] = "ST,STATE",
    [WHERE] = "NODELIST(REASON)",
    [NODES] = "NODELIST",
    [REASON] = "REASON",
    [NAME] = "NAME",
    [USER] = "USER",
    [PARTITION] = "PARTITION",
    [ACCOUNT] = "ACCOUNT",
    [QOS] = "QOS",
    [CPUS] = "CPUS",
    [DEPENDENCY] = "DEPENDENCY",
    [SUBMIT] = "SUBMIT_TIME",
    [START] = "START_TIME",
    [END] = "END_TIME",
};

static bool is_header(struct table *table, struct str line, struct str next)
{
    if (!table_mentions(line, "jobid"))
        return false;
    table_header(table, line, next, names, FIELD_COUNT);
    return table_has(table, ID) && table_has(table, STATE) &&
           (table_has(table, WHERE) || table_has(table, NAME) || str_has(line, " ST "));
}

static bool recognises(struct str line, struct str rest)
{
    struct table table;
    return is_header(&table, line, str_line(&rest));
}

static void begin(struct reader *r, struct str head)
{
    table_find_header(r->state, head, is_header);
}

/* The default columns cut their values without a sign, and a cut name would pass for another. */
static struct str unless_cut(const struct table *table, struct str value, size_t width)
{
    return table->layout == TABLE_WORDS && value.n == width ? (struct str){0} : value;
}

static struct str unless_null(struct str value)
{
    return str_is(value, "(null)") ? (struct str){0} : value;
}

static void read_line(struct reader *r, struct str line)
{
    struct table *table = r->state;
    struct str fields[FIELD_COUNT], reason = {0};
    line = str_trim(line);
    if (table->layout == TABLE_WORDS && str_ends(line, ")")) { /* the reason may hold blanks: leave one word of it */
        for (struct str rest = line; str_seek(&rest, " (");)
            reason = rest;
        line.n -= reason.n;
    }
    if (!table_split(table, line) || !is_digit(line.p[line.p[0] == '"' && line.n > 1]))
        return;
    struct slurm_row row = {0};
    struct fact *record = &row.record;
    if (!table_fields(table, NAME, fields) || !slurm_row_state(fields[STATE], record)) {
        reader_damaged(r, "the row does not fit the header, or has no known state");
        return;
    }
    if (slurm_is_revoked(fields[STATE]))
        return;
    if (!str_eat(&fields[WHERE], "("))
        record->nodes = fields[WHERE].n ? fields[WHERE] : fields[NODES];
    else if (!reason.n)
        reason = fields[WHERE];
    reason.n -= str_ends(reason, ")");
    row.reason = reason.n ? reason : fields[REASON];
    row.is_current = slurm_is_current(r, fields[STATE]);
    record->name = unless_cut(table, fields[NAME], 8);
    record->user = unless_cut(table, fields[USER], 8);
    record->partition = unless_cut(table, fields[PARTITION], 9);
    record->account = unless_null(fields[ACCOUNT]);
    record->qos = unless_null(fields[QOS]);
    record->dependency = unless_null(fields[DEPENDENCY]);
    record->cpus = str_number(fields[CPUS], 0);
    slurm_time(r, fields[SUBMIT], 0, &record->submit);
    slurm_time(r, fields[START], record->submit, &record->start);
    if (job_state_ended(record->state))
        slurm_time(r, fields[END], record->start, &record->end);
    if (!slurm_emit_rows(r, fields[ID], &row))
        reader_damaged(r, "the row has no job id");
}

const struct format format_squeue = {
    .name = "squeue",
    .scheduler = SCHEDULER_SLURM,
    .recognises = recognises,
    .state_size = sizeof(struct table),
    .begin = begin,
    .line = read_line,
};
