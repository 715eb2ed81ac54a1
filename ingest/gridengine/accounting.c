/* accounting.c - the accounting file: 45 or more fields between colons, or one JSON object a line. */
#include "core/split.h"
#include "ingest/gridengine/record.h"

enum field {
    QUEUE = 0,
    HOST = 1,
    OWNER = 3,
    NAME = 4,
    NUMBER = 5,
    ACCOUNT = 6,
    SUBMIT = 8,
    START = 9,
    END = 10,
    FAILED = 11,
    EXIT_STATUS = 12,
    WALL_CLOCK = 13,
    PROJECT = 31,
    SLOTS = 34,
    TASK = 35,
    CPU = 36,
    CATEGORY = 39,
    IO_WAIT = 40,
    SLAVE_TASK = 41,
    MAXVMEM = 42, /* the last that all versions have */
    DELETED_BY = 46,
    WORKDIR = 50,
    MOST_FIELDS = 64
};

/* The whole part of a decimal number, or -1. */
static inline int64_t whole(struct str field)
{
    int64_t value;
    return str_eat_number(&field, &value) && (!field.n || field.p[0] == '.') ? value : -1;
}

static bool has_fraction(struct str field)
{
    int64_t value;
    return str_eat_number(&field, &value) && str_starts(field, ".");
}

bool sge_record_parse(struct str line, struct sge_record *record)
{
    struct str fields[MOST_FIELDS];
    size_t count = split_fields(line, ':', fields, MOST_FIELDS);
    /* The request may hold colons. The field after it has a decimal point. */
    size_t extra = 0;
    while (MAXVMEM + extra < count && !has_fraction(fields[IO_WAIT + extra]))
        extra++;
    if (MAXVMEM + extra >= count)
        return false;
    const struct str *later = fields + extra;
    int64_t submit = whole(fields[SUBMIT]);
    int64_t start = whole(fields[START]);
    int64_t end = whole(fields[END]);
    *record = (struct sge_record){
        .job = job_id_of(whole(fields[NUMBER]), whole(fields[TASK])),
        .queue = fields[QUEUE],
        .host = fields[HOST],
        .user = fields[OWNER],
        .name = fields[NAME],
        .account = fields[ACCOUNT],
        .project = fields[PROJECT],
        .category = {fields[CATEGORY].p, (size_t)(later[IO_WAIT].p - fields[CATEGORY].p) - 1},
        .submit = sge_time(submit),
        .start = sge_time(start),
        .end = sge_time(end),
        .failed = whole(fields[FAILED]),
        .exit_status = whole(fields[EXIT_STATUS]),
        .slots = whole(fields[SLOTS]),
        .wall_clock = whole(fields[WALL_CLOCK]),
        .cpu_time = whole(fields[CPU]),
        .memory = whole(later[MAXVMEM]) / 1024,
        .slave = sge_value(later[SLAVE_TASK]).n > 0,
    };
    if (WORKDIR + extra < count) {
        record->deleted_by = later[DELETED_BY];
        record->workdir = later[WORKDIR];
    }
    return record->job.number && submit >= 0 && start >= 0 && end >= 0 && record->failed >= 0;
}

/* `key` has its quotes and its colon, which no string can hold unescaped. Escapes stay in the value. */
static struct str json_value(struct str line, const char *key)
{
    if (!str_seek(&line, key))
        return (struct str){0};
    line = str_trim(line);
    bool quoted = str_eat(&line, "\"");
    size_t end = 0;
    while (end < line.n && (quoted ? line.p[end] != '"' : line.p[end] != ',' && line.p[end] != '}'))
        end += line.p[end] == '\\' ? 2 : 1;
    return str_head(line, end);
}

bool sge_record_parse_json(struct str line, struct sge_record *record)
{
#define TEXT(key) json_value(line, "\"" key "\":")
    *record = (struct sge_record){
        .job = job_id_of(whole(TEXT("job_number")), whole(TEXT("task_number"))),
        .queue = TEXT("qname"),
        .host = TEXT("hostname"),
        .user = TEXT("owner"),
        .name = TEXT("job_name"),
        .account = TEXT("account"),
        .project = TEXT("project"),
        .category = TEXT("category"),
        .deleted_by = TEXT("deleted_by"),
        .submit = sge_time(whole(TEXT("submission_time"))),
        .start = sge_time(whole(TEXT("start_time"))),
        .end = sge_time(whole(TEXT("end_time"))),
        .failed = whole(TEXT("failed")),
        .exit_status = whole(TEXT("exit_status")),
        .slots = whole(TEXT("slots")),
        .wall_clock = whole(TEXT("ru_wallclock")),
        .cpu_time = whole(TEXT("cpu")),
        .memory = whole(TEXT("maxvmem")) / 1024,
        .slave = sge_value(TEXT("pe_taskid")).n > 0,
    };
#undef TEXT
    return record->job.number && record->failed >= 0 && record->host.n && str_ends(str_trim(line), "}");
}

static bool parse(struct str line, struct sge_record *record)
{
    return str_starts(line, "{") ? sge_record_parse_json(line, record) : sge_record_parse(line, record);
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct sge_record record;
    return parse(str_trim(line), &record);
}

static void read_line(struct reader *r, struct str line)
{
    struct sge_record record;
    line = str_trim(line);
    if (!line.n || line.p[0] == '#')
        return;
    if (!parse(line, &record)) {
        if (str_seek(&line, ":") && str_has(line, ":")) /* anything else is prose around the records */
            reader_damaged(r, "the record is cut short, or its fields are out of place");
        return;
    }
    /* The clock's last stamp is kept from one run to the next. */
    sge_emit_record(r, &record, &r->clock.last);
    if (record.end)
        reader_heard(r, STR(""), record.end);
}

const struct format format_sge_accounting = {
    .name = "sge-accounting",
    .scheduler = SCHEDULER_GRIDENGINE,
    .traits = FORMAT_APPENDS,
    .recognises = recognises,
    .line = read_line,
};
