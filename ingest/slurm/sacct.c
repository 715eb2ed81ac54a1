/* sacct.c - sacct's rows, with any columns in any order. */
#include "core/text.h"
#include "ingest/slurm/slurm.h"
#include "ingest/table.h"

enum field {
    ID,
    RAW,
    STATE,
    NAME,
    EXIT,
    USER,
    UID,
    ACCOUNT,
    PARTITION,
    CLUSTER,
    SUBMIT,
    START,
    END,
    ELAPSED,
    LIMIT,
    NODES,
    REQ_MEM,
    TRES,
    MAX_RSS,
    REASON,
    WORKDIR,
    STDOUT,
    STDERR,
    RESTARTS,
    COMMENT,
    CONSTRAINTS,
    SUBMIT_LINE,
    FIELD_COUNT
};
static const char *const names[FIELD_COUNT] = {
    "JobID",     "JobIDRaw",  "State",    "JobName",   "ExitCode",    "User",      "UID",
    "Account",   "Partition", "Cluster",  "Submit",    "Start",       "End",       "Elapsed,ElapsedRaw",
    "Timelimit", "NodeList",  "ReqMem",   "AllocTRES", "MaxRSS",      "Reason",    "WorkDir",
    "StdOut",    "StdErr",    "Restarts", "Comment",   "Constraints", "SubmitLine"};

/* The column sets that are known without a header: sacct's default, and Open XDMoD's with and without the QOS. */
static const char *const usual_headers[] = {
    "JobID|JobName|Partition|Account|AllocCPUS|State|ExitCode",
    "JobID|JobIDRaw|Cluster|Partition|QOS|Account|Group|GID|User|UID|Submit|Eligible|Start|End|Elapsed|ExitCode|State|"
    "NNodes|NCPUS|ReqCPUS|ReqMem|ReqTRES|AllocTRES|Timelimit|NodeList|JobName",
    "JobID|JobIDRaw|Cluster|Partition|Account|Group|GID|User|UID|Submit|Eligible|Start|End|Elapsed|ExitCode|State|"
    "NNodes|NCPUS|ReqCPUS|ReqMem|ReqTRES|AllocTRES|Timelimit|NodeList|JobName",
};

struct sacct {
    struct table table;
    bool several_clusters;
    bool started; /* past any title */
};

static bool is_header(struct table *table, struct str line, struct str next)
{
    return table_header(table, line, next, names, FIELD_COUNT) >= 2 &&
           (table_has(table, ID) || table_has(table, RAW)) && !str_has(line, "REASON)") && !str_has(line, "STAT ") &&
           !str_has(line, " ST ");
}

static bool is_bare_row(struct str line)
{
    struct job_id job;
    struct fact ignored = {0};
    if (!job_id_eat(&line, &job) || !str_has(line, "|"))
        return false;
    while (line.n) {
        struct str cell = str_cut(&line, '|');
        if (cell.n > 3 && slurm_job_state(cell, &ignored))
            return true;
    }
    return false;
}

static bool recognises(struct str line, struct str rest)
{
    struct table table;
    return is_bare_row(line) || (is_header(&table, line, str_line(&rest)) &&
                                 (table_has(&table, STATE) || table_has(&table, NAME) || table_has(&table, EXIT)));
}

/* Finds the reading of the split row in which the state is one; a delimiter may stand inside any free text. */
static bool read_fields(const struct table *table, struct str *fields, struct fact *record)
{
    static const enum field free_texts[] = {NAME, SUBMIT_LINE, CONSTRAINTS, COMMENT, WORKDIR};
    for (size_t i = 0; i < ARRAY_LEN(free_texts); i++)
        if (table_fields(table, free_texts[i], fields) && slurm_job_state(fields[STATE], record))
            return true;
    return false;
}

/* What only several rows can tell: whether they are of one cluster, and what 03/04 means. */
static void survey(struct reader *r, struct sacct *s, struct str rows)
{
    struct str fields[FIELD_COUNT], cluster = {0};
    struct date_order order = {0};
    while (rows.n) {
        struct fact ignored = {0};
        if (!table_split(&s->table, str_line(&rows)) || !read_fields(&s->table, fields, &ignored))
            continue;
        s->several_clusters |= cluster.n && fields[CLUSTER].n && !str_eq(cluster, fields[CLUSTER]);
        cluster = fields[CLUSTER].n ? fields[CLUSTER] : cluster;
        for (int field = SUBMIT; field <= END; field++)
            slurm_note_date(&order, fields[field]);
    }
    slurm_settle_dates(r, order);
}

static void begin(struct reader *r, struct str head)
{
    struct sacct *s = r->state;
    s->started = r->offset > 0;
    for (struct str rest = head; rest.n;) {
        struct str rows = rest, line = str_line(&rest), peek = rest, fields[FIELD_COUNT];
        struct fact ignored = {0};
        if (is_header(&s->table, line, str_line(&peek))) {
            if (!table_has(&s->table, STATE))
                r->refusal = "it has no State column; add State to sacct's --format";
            survey(r, s, rest);
            return;
        }
        if (!is_bare_row(line))
            continue;
        for (size_t i = 0; i < ARRAY_LEN(usual_headers); i++) {
            table_header(&s->table, str_of(usual_headers[i]), STR(""), names, FIELD_COUNT);
            if (table_split(&s->table, line) && read_fields(&s->table, fields, &ignored) &&
                str_has(fields[EXIT], ":") && (i || s->table.cell_count <= s->table.columns + 1)) {
                survey(r, s, rows);
                return;
            }
        }
        break;
    }
    r->refusal = "it has sacct's rows but no header to name the columns; run sacct without --noheader";
}

static void read_step(struct reader *r, struct fact *step, struct str *fields)
{
    struct str id = fields[ID];
    step->memory_used = size_kib(fields[MAX_RSS], 1);
    if (step->state == JOB_COMPLETED || !job_state_ended(step->state) || !job_id_eat(&id, &step->job) ||
        str_starts(id, ".ex"))
        return;
    reader_emit(r, &(struct fact){.kind = FACT_STEP,
                                  .job = step->job,
                                  .time = MAX(step->start, step->end),
                                  .cluster = step->cluster,
                                  .flags = step->flags,
                                  .state = step->state,
                                  .exit_code = step->exit_code,
                                  .signal = step->signal,
                                  .memory_used = step->memory_used,
                                  .name = str_starts(id, ".ba") ? STR("batch") : str_from(id, 1)});
}

static void read_job(struct reader *r, const struct sacct *s, struct fact *record, struct str *fields)
{
    bool in_partition = fields[PARTITION].n > 0;
    if (s->table.layout == TABLE_FIXED) /* a value that was cut to fit would pass for another */
        for (int field = RAW; field < FIELD_COUNT; field++)
            fields[field].n *= field == NAME || !str_ends(fields[field], "+");
    record->name = fields[NAME], record->user = fields[USER], record->account = fields[ACCOUNT];
    record->partition = fields[PARTITION], record->nodes = fields[NODES], record->workdir = fields[WORKDIR];
    record->stdout_path = fields[STDOUT], record->stderr_path = fields[STDERR];
    record->uid = str_number(fields[UID], -1) + 1;
    record->time_limit = duration_seconds(fields[LIMIT]);
    record->memory_limit = slurm_tres_memory(fields[TRES]);
    if (!record->memory_limit && !str_ends(fields[REQ_MEM], "c"))
        record->memory_limit = size_kib(fields[REQ_MEM], 1 << 20);
    if (str_number(fields[RESTARTS], 0) > 0)
        record->flags |= FACT_RESTARTED;
    if (!record->submit && !record->start && !record->end)
        record->offset = r->offset + r->line_number; /* of one job's rows, the last is its last attempt */
    bool cut = str_ends(fields[ID], "+") && !str_has(fields[ID], "[");
    if (cut && (str_listed(STR("batch,extern,interactive"), fields[NAME]) ||
                (table_has(&s->table, PARTITION) && !in_partition)))
        return; /* a step, whose dot was cut off; its job has a row of its own */
    if (cut)
        reader_damaged(r, "the job id is cut short; use sacct --parsable2, or JobID%30");
    else if (!slurm_emit_records(r, fields[ID], record, str_number(fields[RAW], 0), fields[REASON]))
        reader_damaged(r, "the row has no job id");
    reader_heard(r, STR(""), job_state_ended(record->state) ? record->end : record->submit);
}

static void read_line(struct reader *r, struct str line)
{
    struct sacct *s = r->state;
    struct str fields[FIELD_COUNT];
    struct fact record = {0};
    if (!table_split(&s->table, line))
        return;
    if (!read_fields(&s->table, fields, &record)) {
        struct table other; /* dumps that were appended to one file repeat the header */
        bool header = is_header(&other, line, STR(""));
        if (header && !r->origin->live && other.layout == TABLE_DELIMITED && table_has(&other, STATE))
            s->table = other;
        else if (!header && s->started)
            reader_damaged(r, "the row does not fit the header, or has no known state");
        s->started |= header;
        return;
    }
    s->started = true;
    if (!table_has(&s->table, ID))
        fields[ID] = fields[RAW];
    if (s->several_clusters)
        record.cluster = r->cluster = fields[CLUSTER];
    slurm_exit_code(fields[EXIT], &record);
    int64_t elapsed = duration_seconds(fields[ELAPSED]) * SECOND;
    if (!slurm_time(r, fields[SUBMIT], 0, &record.submit) ||
        !slurm_time(r, fields[START], record.submit, &record.start) ||
        !slurm_time(r, fields[END], record.start + MAX(elapsed - MINUTE, 0), &record.end)) {
        reader_damaged(r, "a time is not understood; write it as 2026-04-03T14:53:22");
        return;
    }
    if (!table_has(&s->table, END) && record.start && record.start + elapsed < TIME_MAX)
        record.end = record.start + elapsed;
    if (memchr(fields[ID].n ? fields[ID].p : "", '.', fields[ID].n) && !str_has(fields[ID], "["))
        read_step(r, &record, fields);
    else
        read_job(r, s, &record, fields);
}

const struct format format_sacct = {
    .name = "sacct",
    .scheduler = SCHEDULER_SLURM,
    .traits = FORMAT_SPLITS,
    .recognises = recognises,
    .state_size = sizeof(struct sacct),
    .begin = begin,
    .line = read_line,
};
