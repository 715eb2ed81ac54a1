#include "ingest/slurm/slurm.h"

#include "core/text.h"

enum { TASK_LIST_LIMIT = 100000 };

const char *const slurm_daemon_names[3] = {"slurmctld", "slurmd", "slurmdbd"};

bool slurm_job_state(struct str word, struct fact *record)
{
    static const struct {
        const char *name, *code;
        enum job_state state;
        int64_t flags;
    } states[] = {
        {"COMPLETED", "CD", JOB_COMPLETED, 0},
        {"FAILED", "F", JOB_FAILED, 0},
        {"CANCELLED", "CA", JOB_CANCELLED, 0},
        {"TIMEOUT", "TO", JOB_TIMEOUT, 0},
        {"RUNNING", "R", JOB_RUNNING, 0},
        {"PENDING", "PD", JOB_PENDING, 0},
        {"OUT_OF_MEMORY", "OOM", JOB_OUT_OF_MEMORY, 0},
        {"NODE_FAIL", "NF", JOB_NODE_FAIL, 0},
        {"PREEMPTED", "PR", JOB_PREEMPTED, 0},
        {"BOOT_FAIL", "BF", JOB_NODE_FAIL, 0},
        {"DEADLINE", "DL", JOB_TIMEOUT, 0},
        {"REQUEUED", "RQ", JOB_PENDING, FACT_REQUEUED},
        {"REQUEUE_HOLD", "RH", JOB_PENDING, FACT_REQUEUED},
        {"REQUEUE_FED", "RF", JOB_PENDING, FACT_REQUEUED},
        {"SPECIAL_EXIT", "SE", JOB_PENDING, FACT_REQUEUED},
        {"RESV_DEL_HOLD", "RD", JOB_PENDING, 0},
        {"REVOKED", "RV", JOB_CANCELLED, 0},
        {"SUSPENDED", "S", JOB_RUNNING, 0},
        {"RESIZING", "RS", JOB_RUNNING, 0},
        {"COMPLETING", "CG", JOB_RUNNING, 0},
        {"CONFIGURING", "CF", JOB_RUNNING, 0},
        {"STOPPED", "ST", JOB_RUNNING, 0},
        {"SIGNALING", "SI", JOB_RUNNING, 0},
        {"STAGE_OUT", "SO", JOB_RUNNING, 0},
    };
    word = str_word(&word);
    bool cut = str_ends(word, "+") && word.n > 4;
    char stem[16] = "";
    if (cut)
        memcpy(stem, word.p, MIN(word.n - 1, sizeof stem - 1));
    for (size_t i = 0; i < ARRAY_LEN(states); i++) {
        if (cut ? str_starts_nocase(str_of(states[i].name), stem)
                : str_is_nocase(word, word.n > 3 ? states[i].name : states[i].code)) {
            record->state = states[i].state;
            record->flags |= states[i].flags;
            return true;
        }
    }
    return false;
}

enum node_state slurm_node_state(struct str word)
{
    enum node_state state = NODE_UP;
    for (struct str rest = word; rest.n;) {
        struct str part = str_cut(&rest, '+');
        if (str_starts_nocase(part, "down") || str_starts_nocase(part, "not_respond"))
            return NODE_DOWN;
        if (str_starts_nocase(part, "dr") || str_starts_nocase(part, "fail") || str_starts_nocase(part, "inval") ||
            str_starts_nocase(part, "maint"))
            state = NODE_DRAINED;
        if (str_starts_nocase(part, "unk") || str_starts_nocase(part, "fut"))
            return NODE_UNKNOWN;
    }
    return state == NODE_UP && str_has(word, "*") ? NODE_DOWN : state;
}

void slurm_exit_code(struct str text, struct fact *record)
{
    if (!str_eat_number(&text, &record->exit_code))
        return;
    record->flags |= FACT_EXITED;
    if (str_eat(&text, ":"))
        str_eat_number(&text, &record->signal);
}

int64_t slurm_tres_memory(struct str tres)
{
    while (tres.n) {
        struct str item = str_cut(&tres, ',');
        if (str_eat(&item, "mem="))
            return size_kib(item, 1 << 20);
    }
    return 0;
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

void slurm_emit_record(struct reader *r, struct fact *record, int64_t raw, struct str reason)
{
    bool waiting = record->state == JOB_PENDING && !(record->flags & FACT_REQUEUED);
    if (waiting)
        record->start = 0, record->nodes = (struct str){0};
    if (waiting || record->state == JOB_RUNNING)
        record->end = record->exit_code = record->signal = 0, record->flags &= ~FACT_EXITED;
    record->kind = FACT_RECORD;
    record->time = fact_latest(record);
    slurm_emit(r, record, raw);
    if (record->state != JOB_PENDING || !reason.n || str_is(reason, "None"))
        return;

    struct buf line = {0};
    buf_add(&line, STR("Reason="));
    bool in_hosts = false;
    for (size_t i = 0; i < reason.n; i++) {
        in_hosts |= reason.p[i] == ':';
        buf_add_char(&line, reason.p[i] == '_' && !in_hosts ? ' ' : reason.p[i]);
    }
    reader_evidence(r, &(struct fact){.job = record->job, .cluster = record->cluster}, buf_str(&line), false);
    buf_release(&line);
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

struct records {
    struct reader *reader;
    const struct fact *record;
    int64_t raw;
    struct str reason;
};

static void emit_one(void *context, struct job_id job)
{
    const struct records *records = context;
    struct fact record = *records->record;
    record.job = job;
    slurm_emit_record(records->reader, &record, records->raw, records->reason);
}

bool slurm_emit_records(struct reader *r, struct str ids, const struct fact *record, int64_t raw, struct str reason)
{
    struct records records = {r, record, str_has(ids, "[") ? 0 : raw, reason};
    return slurm_each_job(&ids, emit_one, &records);
}
