/* sacct.c - sacct's rows, with any columns in any order. */
#include <stdio.h>

#include "core/text.h"
#include "ingest/slurm/sacct_columns.h"
#include "ingest/slurm/slurm.h"

enum field {
    ID,
    RAW,
    SLUID,
    STATE,
    NAME,
    EXIT,
    USER,
    UID,
    ACCOUNT,
    PARTITION,
    QOS,
    CLUSTER,
    SUBMIT,
    START,
    END,
    ELAPSED,
    LIMIT,
    NODES,
    CPUS,
    REQ_MEM,
    REQ_TRES,
    TRES,
    GRES,
    MAX_RSS,
    REASON,
    WORKDIR,
    STDOUT,
    STDERR,
    RESTARTS,
    FIELD_COUNT
};
static const char *const names[FIELD_COUNT] = {
    [ID] = "JobID",
    [RAW] = "JobIDRaw",
    [SLUID] = "SLUID",
    [STATE] = "State",
    [NAME] = "JobName",
    [EXIT] = "ExitCode",
    [USER] = "User",
    [UID] = "UID",
    [ACCOUNT] = "Account",
    [PARTITION] = "Partition",
    [QOS] = "QOS",
    [CLUSTER] = "Cluster",
    [SUBMIT] = "Submit",
    [START] = "Start",
    [END] = "End",
    [ELAPSED] = "Elapsed,ElapsedRaw",
    [LIMIT] = "Timelimit",
    [NODES] = "NodeList",
    [CPUS] = "AllocCPUS,NCPUS",
    [REQ_MEM] = "ReqMem",
    [REQ_TRES] = "ReqTRES",
    [TRES] = "AllocTRES",
    [GRES] = "AllocGRES",
    [MAX_RSS] = "MaxRSS",
    [REASON] = "Reason",
    [WORKDIR] = "WorkDir",
    [STDOUT] = "StdOut",
    [STDERR] = "StdErr",
    [RESTARTS] = "Restarts",
};
static const uint64_t free_texts = 1 << NAME | 1 << WORKDIR | 1 << STDOUT | 1 << STDERR;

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
    struct sacct_columns columns;
    /* The one cluster that the first rows are of; empty if they name none, or several. */
    char own_cluster[64];
    bool several_clusters, claimed;
    bool started;      /* past any title */
    struct buf broken; /* a row that a line break in a text has cut short */
    int64_t broken_at;
};

static bool is_header(struct table *table, struct str line, struct str next)
{
    return table_mentions(line, "jobid") && table_header(table, line, next, names, FIELD_COUNT) >= 2 &&
           (table_has(table, ID) || table_has(table, RAW)) && !str_has(line, "REASON)") && !str_has(line, "STAT ") &&
           !str_has(line, " ST ");
}

static bool is_bare_row(struct str line)
{
    struct job_id job;
    struct fact ignored = {0};
    if (!job_id_eat(&line, &job) || !str_has(line, "|"))
        return false;
    if (str_has(str_trim(str_cut(&line, '|')), " ")) /* the number was the year of a log's stamp */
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

static bool has_id(const struct str *fields)
{
    struct str id = fields[ID].n ? fields[ID] : fields[RAW];
    return id.n && is_digit(id.p[0]);
}

/* Reads the last row's fields and state. */
static bool read_fields(struct sacct *s, struct str *fields, struct fact *record)
{
    uint8_t first_cell[TABLE_COLUMNS + 1];
    bool plain = s->table.cell_count == s->table.columns;
    bool doubts_user = false;
    size_t user = table_has(&s->table, USER) ? (size_t)s->table.column_of[USER] : SIZE_MAX;
    if (!plain && !sacct_columns_align(&s->columns, &s->table, user, first_cell, &doubts_user))
        return false;
    if (!table_fields_at(&s->table, plain ? NULL : first_cell, free_texts, fields))
        return false;
    if (doubts_user) /* a guess would show one user's job to another */
        fields[USER] = (struct str){0};
    return slurm_job_state(fields[STATE], record) || (has_id(fields) && slurm_row_state(fields[STATE], record));
}

/* What only several rows can tell: whether they are of one cluster, what 03/04 means, and what a column holds. */
static void survey(struct reader *r, struct sacct *s, struct str rows)
{
    struct str fields[FIELD_COUNT], cluster = {0};
    struct date_order order = {0};
    while (rows.n) {
        struct fact ignored = {0};
        if (!table_split(&s->table, str_line(&rows)) || !read_fields(s, fields, &ignored))
            continue;
        sacct_columns_learn(&s->columns, &s->table);
        s->several_clusters |= cluster.n && fields[CLUSTER].n && !str_eq(cluster, fields[CLUSTER]);
        cluster = fields[CLUSTER].n ? fields[CLUSTER] : cluster;
        for (int field = SUBMIT; field <= END; field++)
            slurm_note_date(&order, fields[field]);
    }
    if (!s->several_clusters)
        snprintf(s->own_cluster, sizeof s->own_cluster, "%.*s", STR_ARG(cluster));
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
            sacct_columns_name(&s->columns, &s->table);
            survey(r, s, rest);
            return;
        }
        if (!is_bare_row(line))
            continue;
        for (size_t i = 0; i < ARRAY_LEN(usual_headers); i++) {
            table_header(&s->table, str_of(usual_headers[i]), STR(""), names, FIELD_COUNT);
            sacct_columns_name(&s->columns, &s->table);
            s->table.padding = str_ends(line, "|") && i == 0;
            if (table_split(&s->table, line) && read_fields(s, fields, &ignored) && str_has(fields[EXIT], ":") &&
                (i || s->table.cell_count <= s->table.columns + 1)) {
                survey(r, s, rows);
                return;
            }
        }
        break;
    }
    r->refusal = "it has sacct's rows but no header to name the columns; run sacct without --noheader";
}

/* 12.batch, but not 12_[1-3,5... */
static bool is_step(struct str id)
{
    for (size_t i = 0; i < id.n && id.p[i] != '['; i++)
        if (id.p[i] == '.')
            return true;
    return false;
}

static void read_step(struct reader *r, const struct fact *row, const struct str *fields)
{
    struct str id = fields[ID];
    struct job_id job;
    if (!job_id_eat(&id, &job) || str_starts(id, ".ex"))
        return;
    reader_emit(r, &(struct fact){.kind = FACT_STEP,
                                  .job = job,
                                  .time = MAX(row->start, row->end),
                                  .cluster = row->cluster,
                                  .flags = row->flags,
                                  .state = row->state,
                                  .exit_code = row->exit_code,
                                  .signal = row->signal,
                                  .memory_used = size_kib(fields[MAX_RSS], 1),
                                  .name = str_starts(id, ".ba") ? STR("batch") : str_from(id, 1)});
}

static void read_details(struct fact *record, const struct str *fields)
{
    record->unique_id = fields[SLUID];
    record->name = fields[NAME];
    record->user = fields[USER];
    record->uid = str_number(fields[UID], -1) + 1;
    record->account = fields[ACCOUNT];
    record->partition = fields[PARTITION];
    record->qos = fields[QOS];
    record->nodes = fields[NODES];
    record->workdir = fields[WORKDIR];
    record->stdout_path = fields[STDOUT];
    record->stderr_path = fields[STDERR];
    record->time_limit = duration_seconds(fields[LIMIT]);
    record->cpus = str_number(fields[CPUS], 0);
    slurm_resources(fields[TRES].n ? fields[TRES] : fields[REQ_TRES], record);
    if (!record->gpus)
        slurm_resources(fields[GRES], record);
    if (!record->memory_limit && !str_ends(fields[REQ_MEM], "c"))
        record->memory_limit = size_kib(fields[REQ_MEM], 1 << 20);
    record->count = MAX(str_number(fields[RESTARTS], 0), 0);
    if (record->count)
        record->flags |= FACT_RESTARTED;
    struct str state = fields[STATE];
    if (record->state == JOB_CANCELLED && str_seek(&state, " by "))
        slurm_cancelled_by(state, record);
}

static void read_job(struct reader *r, const struct sacct *s, struct slurm_row *row, struct str *fields)
{
    struct fact *record = &row->record;
    bool in_partition = fields[PARTITION].n > 0;
    if (s->table.layout == TABLE_FIXED) /* a value that was cut to fit would pass for another */
        for (int field = RAW; field < FIELD_COUNT; field++)
            fields[field].n *= field == NAME || !str_ends(fields[field], "+");
    read_details(record, fields);
    row->raw = str_number(fields[RAW], 0);
    row->reason = fields[REASON];
    if (!record->submit && !record->start && !record->end)
        record->offset = r->offset + r->line_number; /* of one job's rows, the last is its last attempt */
    bool cut = str_ends(fields[ID], "+") && !str_has(fields[ID], "[");
    if (cut && (str_listed(STR("batch,extern,interactive"), fields[NAME]) ||
                (table_has(&s->table, PARTITION) && !in_partition)))
        return; /* a step, whose dot was cut off; its job has a row of its own */
    if (cut)
        reader_damaged(r, "the job id is cut short; use sacct --parsable2, or JobID%30");
    else if (!slurm_emit_rows(r, fields[ID], row))
        reader_damaged(r, "the row has no job id");
    reader_heard(r, STR(""), job_state_ended(record->state) ? record->end : record->submit);
}

/* Dumps that were appended to one file repeat the header. */
static void read_misfit(struct reader *r, struct sacct *s, struct str line)
{
    struct table other;
    bool header = is_header(&other, line, STR(""));
    if (header && !r->origin->live && other.layout == TABLE_DELIMITED && table_has(&other, STATE)) {
        s->table = other;
        sacct_columns_name(&s->columns, &s->table);
    } else if (!header && s->started) {
        reader_damaged(r, s->table.garbled ? "the row has a NUL or a tab inside a value"
                                           : "the row does not fit the header, or has no known state");
    }
    s->started |= header;
}

/* A row keeps its cluster's name, unless the dump began with that cluster alone and the caller has named it, or cannot
 * take a claim. */
static struct str cluster_of(struct reader *r, struct sacct *s, struct str name)
{
    if (!name.n)
        return name;
    if (!s->several_clusters && !s->own_cluster[0])
        snprintf(s->own_cluster, sizeof s->own_cluster, "%.*s", STR_ARG(name));
    if (r->claim_cluster && !s->claimed)
        r->claim_cluster(r, str_of(s->own_cluster));
    s->claimed = true;
    if (s->several_clusters)
        return name;
    if (str_is(name, s->own_cluster))
        return r->claim_cluster && !r->origin->cluster.n ? name : r->origin->cluster;
    if (str_eq(name, r->origin->cluster))
        r->refusal = "its first rows are of another cluster than the one that was named; read it without --cluster";
    return name;
}

static bool read_times(struct reader *r, const struct sacct *s, const struct str *fields, struct fact *record)
{
    int64_t elapsed = duration_seconds(fields[ELAPSED]) * SECOND;
    if (!slurm_time(r, fields[SUBMIT], 0, &record->submit) ||
        !slurm_time(r, fields[START], record->submit, &record->start) ||
        !slurm_time(r, fields[END], record->start + MAX(elapsed - MINUTE, 0), &record->end))
        return false;
    if (!table_has(&s->table, END) && record->start && record->start + elapsed < TIME_MAX)
        record->end = record->start + elapsed;
    return true;
}

/* Half of a dump's rows. */
static bool is_completed_step(const struct table *table)
{
    if (table->cell_count != table->columns || !table_has(table, ID) || !table_has(table, STATE))
        return false;
    return str_is(table->cells[table->column_of[STATE]], "COMPLETED") && is_step(table->cells[table->column_of[ID]]);
}

/* Reads the row that has been split. */
static void read_row(struct reader *r, struct sacct *s, struct str line)
{
    struct str fields[FIELD_COUNT];
    struct slurm_row row = {0};
    struct fact *record = &row.record;
    if (!read_fields(s, fields, record)) {
        read_misfit(r, s, line);
        return;
    }
    s->started = true;
    if (!table_has(&s->table, ID))
        fields[ID] = fields[RAW];
    bool step = is_step(fields[ID]);
    if (step ? record->state <= JOB_COMPLETED : record->state == JOB_UNKNOWN && slurm_is_revoked(fields[STATE]))
        return;
    record->cluster = r->cluster = cluster_of(r, s, fields[CLUSTER]);
    slurm_exit_code(fields[EXIT], record);
    if (!read_times(r, s, fields, record))
        reader_damaged(r, "a time is not understood; write it as 2026-04-03T14:53:22");
    else if (step)
        read_step(r, record, fields);
    else
        read_job(r, s, &row, fields);
}

static void give_up_broken(struct reader *r, struct sacct *s)
{
    int64_t line_number = r->line_number;
    r->line_number = s->broken_at;
    reader_damaged(r, "the row has fewer columns than the header");
    r->line_number = line_number;
    s->broken.n = 0;
}

static bool is_whole_row(struct sacct *s, struct str line)
{
    struct str fields[FIELD_COUNT];
    return table_split(&s->table, line) && read_fields(s, fields, &(struct fact){0});
}

/* sbatch --wrap with a script of several lines is the usual cause. */
static void continue_broken(struct reader *r, struct sacct *s, struct str line)
{
    buf_add_char(&s->broken, ' ');
    buf_add(&s->broken, line);
    if (is_whole_row(s, buf_str(&s->broken))) {
        read_row(r, s, buf_str(&s->broken));
        s->broken.n = 0;
    }
}

static void read_line(struct reader *r, struct str line)
{
    enum { ROW_LIMIT = 64 * 1024 };
    struct sacct *s = r->state;
    if (s->broken.n && (s->broken.n > ROW_LIMIT || is_whole_row(s, line)))
        give_up_broken(r, s);
    if (s->broken.n) {
        continue_broken(r, s, line);
    } else if (!table_split(&s->table, line) || is_completed_step(&s->table)) {
        return;
    } else if (s->started && sacct_columns_break_in_text(&s->columns, &s->table)) {
        buf_add(&s->broken, line);
        s->broken_at = r->line_number;
    } else {
        read_row(r, s, line);
    }
}

static void finish(struct reader *r)
{
    struct sacct *s = r->state;
    if (s->broken.n)
        give_up_broken(r, s);
    buf_release(&s->broken);
}

const struct format format_sacct = {
    .name = "sacct",
    .scheduler = SCHEDULER_SLURM,
    .traits = FORMAT_SPLITS,
    .recognises = recognises,
    .state_size = sizeof(struct sacct),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
