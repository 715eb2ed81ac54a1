/* qacct.c - qacct -j: a rule of equals signs, then a key and a value on each line, for every record. */
#include "core/text.h"
#include "ingest/gridengine/record.h"
#include "ingest/words.h"

struct qacct {
    struct sge_record record;
    int64_t number, task, last_end;
    bool has_status, is_parallel, marks_slaves;
    struct arena strings;
    /* Son of Grid Engine does not mark a slave task's record, so those of parallel jobs wait for the end. */
    VEC(struct sge_record) parallel;
};

static bool recognises(struct str line, struct str rest)
{
    return str_is(str_word(&line), "qname") && str_starts(next_filled_line(rest), "hostname");
}

static void end_record(struct reader *r, struct qacct *q)
{
    q->record.job = job_id_of(q->number, q->task);
    if (q->record.job.number && !q->has_status)
        reader_damaged(r, "the record is cut short");
    else if (q->record.job.number && q->is_parallel && !q->marks_slaves && q->record.end)
        *VEC_ADD(q->parallel) = q->record;
    else if (q->record.job.number)
        sge_emit_record(r, &q->record, &q->last_end);
    if (!q->parallel.n)
        arena_release(&q->strings);
    q->record = (struct sge_record){.wall_clock = -1};
    q->number = q->task = 0;
    q->has_status = q->is_parallel = false;
}

static struct str *text_field(struct sge_record *record, struct str key)
{
    const struct {
        const char *key;
        struct str *field;
    } fields[] = {{"qname", &record->queue},       {"hostname", &record->host},         {"owner", &record->user},
                  {"jobname", &record->name},      {"account", &record->account},       {"project", &record->project},
                  {"category", &record->category}, {"deleted_by", &record->deleted_by}, {"cwd", &record->workdir}};
    for (size_t i = 0; i < ARRAY_LEN(fields); i++)
        if (str_is(key, fields[i].key))
            return fields[i].field;
    return NULL;
}

static int64_t *number_field(struct qacct *q, struct str key)
{
    const struct {
        const char *key;
        int64_t *field;
    } fields[] = {{"jobnumber", &q->number},
                  {"taskid", &q->task},
                  {"slots", &q->record.slots},
                  {"failed", &q->record.failed},
                  {"exit_status", &q->record.exit_status},
                  {"ru_wallclock", &q->record.wall_clock},
                  {"cpu", &q->record.cpu_time}};
    for (size_t i = 0; i < ARRAY_LEN(fields); i++)
        if (str_is(key, fields[i].key))
            return fields[i].field;
    return NULL;
}

/* No time is -/-, or the first day of 1970. */
static int64_t time_in(struct reader *r, struct str value, int64_t after)
{
    int64_t time = date_at(&r->clock, value, after);
    return time > DAY ? time / SECOND * SECOND : 0;
}

static void read_line(struct reader *r, struct str line)
{
    struct qacct *q = r->state;
    struct sge_record *record = &q->record;
    struct str key = str_word(&line);
    struct str value = str_trim(line);
    struct str *text = text_field(record, key);
    int64_t *number = number_field(q, key);
    if (str_is(key, "qname"))
        end_record(r, q);
    q->has_status |= str_is(key, "exit_status");
    if (text) {
        *text = str_copy(&q->strings, value);
    } else if (number) {
        str_eat_number(&value, number);
    } else if (str_is(key, "qsub_time")) {
        record->submit = time_in(r, value, 0);
    } else if (str_is(key, "start_time")) {
        record->start = time_in(r, value, record->submit);
    } else if (str_is(key, "end_time")) {
        record->end = time_in(r, value, record->start);
    } else if (str_is(key, "maxvmem")) {
        record->memory = size_kib(value, 1);
    } else if (str_is(key, "granted_pe")) {
        q->is_parallel = sge_value(value).n > 0;
    } else if (str_is(key, "pe_taskid")) {
        q->marks_slaves = true;
        record->slave = sge_value(value).n > 0;
    }
}

/* A job's own record follows those of its slave tasks, which ended after it had started. */
static void emit_parallel(struct reader *r, struct qacct *q)
{
    struct names jobs = {0};
    VEC(int64_t) starts = {0};
    struct buf id = {0};
    for (size_t i = q->parallel.n; i-- > 0;) {
        struct sge_record *record = &q->parallel.at[i];
        id.n = 0;
        job_id_format(&id, record->job, STR(""));
        int64_t *start = NAMES_SLOT(&jobs, starts, buf_str(&id));
        record->slave = *start && record->end >= *start;
        if (!record->slave)
            *start = record->start;
        sge_emit_record(r, record, &q->last_end);
    }
    buf_release(&id);
    free(starts.at);
    names_release(&jobs);
}

static void finish(struct reader *r)
{
    struct qacct *q = r->state;
    end_record(r, q);
    emit_parallel(r, q);
    free(q->parallel.at);
    arena_release(&q->strings);
}

const struct format format_qacct = {
    .name = "qacct",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .state_size = sizeof(struct qacct),
    .line = read_line,
    .finish = finish,
};
