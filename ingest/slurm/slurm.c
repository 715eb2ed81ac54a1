#include "ingest/slurm/slurm.h"

#include <strings.h>

#include "core/hostlist.h"
#include "core/text.h"

enum { TASK_LIST_LIMIT = 100000 };

#define STATE(name, code, state, flags)                                                                                \
    {                                                                                                                  \
        {name, sizeof(name) - 1}, code, state, flags                                                                   \
    }
static const struct known_state {
    struct str name;
    const char *code;
    enum job_state state;
    int64_t flags;
} states[] = {
    STATE("COMPLETED", "CD", JOB_COMPLETED, 0),
    STATE("FAILED", "F", JOB_FAILED, 0),
    STATE("CANCELLED", "CA", JOB_CANCELLED, 0),
    STATE("TIMEOUT", "TO", JOB_TIMEOUT, 0),
    STATE("RUNNING", "R", JOB_RUNNING, 0),
    STATE("PENDING", "PD", JOB_PENDING, 0),
    STATE("OUT_OF_MEMORY", "OOM", JOB_OUT_OF_MEMORY, 0),
    STATE("NODE_FAIL", "NF", JOB_NODE_FAIL, 0),
    STATE("PREEMPTED", "PR", JOB_PREEMPTED, 0),
    STATE("BOOT_FAIL", "BF", JOB_NODE_FAIL, 0),
    STATE("DEADLINE", "DL", JOB_TIMEOUT, 0),
    STATE("REQUEUED", "RQ", JOB_PENDING, FACT_REQUEUED),
    STATE("REQUEUE_HOLD", "RH", JOB_PENDING, FACT_REQUEUED),
    STATE("REQUEUE_FED", "RF", JOB_PENDING, FACT_REQUEUED),
    STATE("SPECIAL_EXIT", "SE", JOB_PENDING, FACT_REQUEUED),
    STATE("EXPEDITING", "EX", JOB_PENDING, FACT_REQUEUED),
    STATE("RESV_DEL_HOLD", "RD", JOB_PENDING, 0),
    STATE("REVOKED", "RV", JOB_UNKNOWN, 0),
    STATE("SUSPENDED", "S", JOB_RUNNING, 0),
    STATE("RESIZING", "RS", JOB_RUNNING, 0),
    STATE("COMPLETING", "CG", JOB_RUNNING, 0),
    STATE("CONFIGURING", "CF", JOB_RUNNING, 0),
    STATE("STOPPED", "ST", JOB_RUNNING, 0),
    STATE("SIGNALING", "SI", JOB_RUNNING, 0),
    STATE("STAGE_OUT", "SO", JOB_RUNNING, 0),
};
#undef STATE

static const struct known_state *find_state(struct str text)
{
    enum { CODE_LIMIT = 3 };
    for (size_t i = 0; i < ARRAY_LEN(states); i++)
        if (str_eq(text, states[i].name))
            return &states[i];
    struct str word = str_word(&text);
    bool cut = str_ends(word, "+") && word.n > CODE_LIMIT + 1;
    word.n -= cut;
    for (size_t i = 0; i < ARRAY_LEN(states); i++) {
        struct str name = word.n > CODE_LIMIT ? states[i].name : str_of(states[i].code);
        if (word.n && (cut ? word.n <= name.n : word.n == name.n) && strncasecmp(word.p, name.p, word.n) == 0)
            return &states[i];
    }
    return NULL;
}

bool slurm_job_state(struct str word, struct fact *record)
{
    const struct known_state *known = find_state(word);
    if (known) {
        record->state = known->state;
        record->flags |= known->flags;
    }
    return known != NULL;
}

bool slurm_row_state(struct str word, struct fact *record)
{
    if (slurm_job_state(word, record))
        return true;
    word.n -= str_ends(word, "+");
    for (size_t i = 0; i < word.n; i++)
        if ((word.p[i] < 'A' || word.p[i] > 'Z') && word.p[i] != '_')
            return false;
    record->state = JOB_UNKNOWN;
    return word.n > 1;
}

bool slurm_is_revoked(struct str state)
{
    return str_is_nocase(state, "REVOKED") || str_is(state, "RV");
}

bool slurm_is_current(const struct reader *r, struct str state)
{
    return r->origin->live && !str_is(state, "COMPLETING") && !str_is(state, "STAGE_OUT");
}

enum node_state slurm_node_state(struct str word)
{
    enum node_state state = NODE_UP;
    bool silent = str_has(word, "*");
    bool saves_power = str_has(word, "#") || str_has(word, "~") || str_has(word, "%");
    for (struct str rest = word; rest.n;) {
        struct str part = str_cut(&rest, '+');
        if (str_starts_nocase(part, "down"))
            return NODE_DOWN;
        if (str_starts_nocase(part, "fut"))
            return NODE_UNKNOWN;
        if (str_starts_nocase(part, "unk"))
            state = NODE_UNKNOWN;
        if (str_starts_nocase(part, "dr") || str_starts_nocase(part, "fail") || str_starts_nocase(part, "inval") ||
            str_starts_nocase(part, "maint"))
            state = NODE_DRAINED;
        silent |= str_starts_nocase(part, "not_respond");
        saves_power |= str_starts_nocase(part, "pow");
    }
    /* A node that is powered up or down as planned does not respond either. */
    bool is_lost = state == NODE_UP || (state == NODE_DRAINED && !str_has(word, "*"));
    return silent && !saves_power && is_lost ? NODE_DOWN : state;
}

void slurm_cancelled_by(struct str uid, struct fact *record)
{
    int64_t number = str_number(uid, -1);
    if (number == 0)
        record->cancelled_by = STR("root");
    else if (number > 0)
        record->cancelled_by = record->user.n && record->uid == number + 1 ? record->user : uid;
}

void slurm_exit_code(struct str text, struct fact *record)
{
    if (!str_eat_number(&text, &record->exit_code))
        return;
    record->flags |= FACT_EXITED;
    if (str_eat(&text, ":"))
        str_eat_number(&text, &record->signal);
}

void slurm_resources(struct str tres, struct fact *record)
{
    int64_t typed = 0; /* gres/gpu:a100=2, which a site may count in place of gres/gpu, or beside it */
    while (tres.n) {
        struct str item = str_cut(&tres, ',');
        if (str_eat(&item, "cpu=")) {
            record->cpus = str_number(item, 0);
        } else if (str_eat(&item, "mem=")) {
            record->memory_limit = size_kib(item, 1 << 20);
        } else if (str_eat(&item, "gres/gpu=")) {
            record->gpus = str_number(item, 0);
        } else if (str_starts(item, "gres/gpu:") || str_starts(item, "gpu:")) {
            size_t count = item.n;
            while (count && is_digit(item.p[count - 1]))
                count--;
            typed += str_number(str_head(str_from(item, count), 9), 0);
        }
    }
    if (!record->gpus)
        record->gpus = typed;
}

void slurm_user(struct str text, struct fact *record)
{
    record->user = str_cut(&text, '(');
    if (str_eat_number(&text, &record->uid))
        record->uid++;
    if (str_is(record->user, "nobody") || str_is(record->user, "unknown")) /* the name service did not answer */
        record->user = (struct str){0};
}

bool slurm_time(struct reader *r, struct str text, int64_t after, int64_t *time)
{
    *time = 0;
    r->clock.last = after + MINUTE;
    if (text.n >= 9 && text.n <= 11 && (*time = time_of_epoch(str_number(text, 0))))
        return true;
    return clock_eat(&r->clock, &text, time) || !text.n || str_is_nocase(text, "Unknown") ||
           str_is_nocase(text, "None") || str_is_nocase(text, "N/A");
}

void slurm_note_date(struct date_order *order, struct str text)
{
    int64_t first, second;
    if (!str_eat_number(&text, &first) || first > 31 || !str_eat(&text, "/") || !str_eat_number(&text, &second))
        return;
    order->matters |= first != second;
    order->day_first |= first > 12;
    order->month_first |= second > 12;
}

void slurm_settle_dates(struct reader *r, struct date_order order)
{
    r->clock.day_first = order.day_first;
    if (order.matters && order.day_first == order.month_first)
        r->refusal =
            "its dates, such as 03/04/2026, may have the day or the month first; save them as 2026-04-03T14:53:22";
}

void slurm_emit(struct reader *r, struct fact *fact, int64_t raw)
{
    reader_emit(r, fact);
    if (fact->job.form == JOB_PLAIN || raw <= 0 || raw > JOB_NUMBER_MAX)
        return;
    struct fact link = {.kind = FACT_ALIAS,
                        .job = {.number = raw},
                        .time = fact->start ? fact->start : fact->time,
                        .cluster = fact->cluster,
                        .flags = fact->flags & FACT_UNDATED,
                        .state = fact->job.form,
                        .alias_number = fact->job.number,
                        .alias_task = fact->job.task};
    /* The raw id's evidence is subject to the same privacy settings as the task's. */
    link.user = fact->user, link.account = fact->account, link.partition = fact->partition;
    reader_emit(r, &link);
}

struct node_change {
    struct reader *reader;
    const struct fact *fact;
};

static bool emit_for_node(void *context, struct str node)
{
    const struct node_change *change = context;
    struct fact fact = *change->fact;
    fact.kind = FACT_NODE;
    fact.scheduler = SCHEDULER_SLURM;
    fact.source = str_of(change->reader->source);
    fact.nodes = node;
    fact.text = str_trim(fact.text);
    reader_emit(change->reader, &fact);
    return true;
}

void slurm_emit_nodes(struct reader *r, struct str nodes, const struct fact *change)
{
    if (hostlist_count(nodes) < 0)
        reader_damaged(r, "the list of nodes is malformed or too long");
    else
        hostlist_each(nodes, emit_for_node, &(struct node_change){r, change});
}

/* What changes from run to run stands apart from the record, which is then stored only once. */
static void emit_sighting(struct reader *r, const struct fact *record, struct str waits_for, int64_t expected_start)
{
    struct fact sighting = {.kind = FACT_RECORD,
                            .job = record->job,
                            .time = MAX(r->origin->mtime, record->time),
                            .cluster = record->cluster,
                            .flags = record->flags | FACT_SNAPSHOT,
                            .state = record->state,
                            .submit = record->submit,
                            .start = record->start,
                            .nodes = record->nodes,
                            .waits_for = waits_for,
                            .expected_start = expected_start};
    reader_emit(r, &sighting);
}

/* Appends Reason= and the reason. scontrol writes its blanks as underscores, which a list of hosts may have too. */
static void add_reason(struct buf *line, struct str reason)
{
    bool has_blanks = str_has(reason, " "), in_hosts = false;
    buf_add(line, STR("Reason="));
    for (size_t i = 0; i < reason.n; i++) {
        in_hosts |= reason.p[i] == ':';
        buf_add_char(line, reason.p[i] == '_' && !in_hosts && !has_blanks ? ' ' : reason.p[i]);
    }
}

/* The controller gives a job that it fails by itself the status 1, which it prints as 0:1 or 1:0. No process had it. */
static bool was_never_run(const struct fact *record)
{
    if (record->state != JOB_FAILED || hostlist_count(record->nodes) != 0)
        return false;
    return record->nodes.n || (record->signal == 1 && record->start == record->end);
}

void slurm_emit_row(struct reader *r, struct slurm_row *row)
{
    struct fact *record = &row->record;
    bool waiting = record->state == JOB_PENDING && !(record->flags & FACT_REQUEUED);
    int64_t expected_start = waiting ? record->start : 0;
    if (waiting) {
        record->start = 0;
        record->nodes = (struct str){0};
    }
    /* In a state that logq does not know, the controller's end may be a plan too. */
    bool goes_on =
        waiting || record->state == JOB_RUNNING || (record->state == JOB_UNKNOWN && record->end > r->origin->mtime);
    if (goes_on)
        record->end = 0;
    if (goes_on || was_never_run(record)) {
        record->exit_code = record->signal = 0;
        record->flags &= ~FACT_EXITED;
    }
    struct buf line = {0};
    if (record->state == JOB_PENDING && row->reason.n && !str_is(row->reason, "None"))
        add_reason(&line, row->reason);
    struct str waits_for = str_from(buf_str(&line), strlen("Reason="));
    bool sighted = row->is_current && (waiting || record->state == JOB_RUNNING);
    if (!sighted) {
        record->waits_for = waits_for;
        record->expected_start = expected_start;
    }
    record->kind = FACT_RECORD;
    record->time = fact_latest(record);
    slurm_emit(r, record, row->raw);
    if (sighted)
        emit_sighting(r, record, waits_for, expected_start);
    if (line.n) {
        reader_evidence(r, &(struct fact){.job = record->job, .cluster = record->cluster}, buf_str(&line), false);
        buf_release(&line);
    }
}

bool slurm_each_job(struct str *s, void (*visit)(void *context, struct job_id job), void *context)
{
    struct job_id job;
    if (!job_id_eat(s, &job))
        return false;
    if (job.form != JOB_PLAIN || !str_eat(s, "_[")) {
        str_eat(s, "_*");
        visit(context, job);
        return true;
    }
    long left = TASK_LIST_LIMIT;
    for (int64_t task; str_eat_number(s, &task);) {
        int64_t last = task, step = 1;
        /* A list that a column's width has cut ends in half a number. */
        if ((str_eat(s, "-") && !str_eat_number(s, &last)) || !s->n || str_starts(*s, "+") || str_starts(*s, "."))
            break;
        if (str_eat(s, ":"))
            str_eat_number(s, &step);
        for (; task <= MIN(last, JOB_TASK_MAX) && left > 0; task += MAX(step, 1), left--)
            visit(context, (struct job_id){job.number, (int32_t)task, JOB_TASK});
        if (!str_eat(s, ","))
            break;
    }
    str_cut(s, ']');
    return true;
}

struct rows {
    struct reader *reader;
    const struct slurm_row *row;
};

static void emit_task(void *context, struct job_id job)
{
    const struct rows *rows = context;
    struct slurm_row row = *rows->row;
    row.record.job = job;
    row.raw = 0;
    slurm_emit_row(rows->reader, &row);
}

bool slurm_emit_rows(struct reader *r, struct str ids, struct slurm_row *row)
{
    struct str rest = ids;
    if (!job_id_eat(&rest, &row->record.job))
        return false;
    if (str_starts(rest, "_["))
        return slurm_each_job(&ids, emit_task, &(struct rows){r, row});
    slurm_emit_row(r, row);
    return true;
}
