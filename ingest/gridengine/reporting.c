/* reporting.c - the reporting file: time, type, and fields between colons. It alone dates a qdel and a queue's state.
 */
#include "core/hostlist.h"
#include "core/split.h"
#include "ingest/gridengine/host_states.h"
#include "ingest/gridengine/record.h"
#include "ingest/words.h"

struct reporting {
    struct names new_hosts;
    int64_t installed; /* until when their state u is no outage */
};

static bool eat_prefix(struct str *line, int64_t *time, struct str *type)
{
    if (!str_eat_number(line, time) || !str_eat(line, ":"))
        return false;
    *time = sge_time(*time);
    *type = str_cut(line, ':');
    return *time > 10000 * DAY && line->n;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    int64_t time;
    struct str type;
    return eat_prefix(&line, &time, &type) &&
           str_listed(STR("new_job,job_log,acct,queue,queue_consumable,host,host_consumable,sharelog"), type);
}

static bool parse_queue(struct str line, struct sge_instance *instance, struct str *letters)
{
    enum { QUEUE, HOST, TIME, LETTERS, FIELD_COUNT };
    struct str fields[FIELD_COUNT];
    if (split_fields(line, ':', fields, FIELD_COUNT) < FIELD_COUNT)
        return false;
    *instance = (struct sge_instance){.queue = fields[QUEUE], .host = host_short(fields[HOST])};
    *letters = str_trim(fields[LETTERS]);
    return true;
}

/* A new queue is in the state u until its execd first reports. That shows in the first minute of a cluster's file. */
static void begin(struct reader *r, struct str head)
{
    struct reporting *state = r->state;
    while (head.n) {
        struct str line = str_line(&head);
        struct str type, letters;
        struct sge_instance instance;
        int64_t time;
        if (!eat_prefix(&line, &time, &type))
            continue;
        if (!state->installed)
            state->installed = time + MINUTE;
        if (time > state->installed)
            return;
        if (str_is(type, "queue") && parse_queue(line, &instance, &letters) && !sge_is_unheard(letters))
            names_add(&state->new_hosts, instance.host);
    }
}

static bool read_queue(struct reader *r, struct str line, int64_t time)
{
    const struct reporting *state = r->state;
    struct sge_instance instance;
    struct str letters;
    if (!parse_queue(line, &instance, &letters))
        return false;
    bool is_new = time <= state->installed && names_find(&state->new_hosts, instance.host) != NAMES_NONE;
    if (is_new && sge_is_unheard(letters))
        return true;
    sge_emit_queue_change(r, instance, letters, time);
    if (sge_is_unheard(letters))
        evidence_stated(r, &(struct fact){.time = time, .nodes = instance.host}, "sge.host-silent",
                        "the host's queues went into the state u");
    return true;
}

static bool read_new_job(struct reader *r, struct str line, int64_t time)
{
    enum { NUMBER = 1, NAME = 4, OWNER = 5, FIELD_COUNT = 7 };
    struct str fields[FIELD_COUNT];
    if (split_fields(line, ':', fields, FIELD_COUNT) < FIELD_COUNT)
        return false;
    struct fact fact = {.kind = FACT_SUBMIT,
                        .job = job_id_of(str_number(fields[NUMBER], 0), 0),
                        .time = time,
                        .name = fields[NAME],
                        .user = fields[OWNER]};
    if (fact.job.number)
        reader_emit(r, &fact);
    return fact.job.number != 0;
}

/* Every job ends with `deleted` by a daemon. Only one by a person is a qdel. */
static void read_deletion(struct reader *r, struct fact *fact, struct str actor, struct str message)
{
    if (str_is(message, "job deleted by forced deletion request")) {
        fact->kind = FACT_END;
        fact->state = JOB_CANCELLED;
        reader_emit(r, fact);
    } else if (str_is(message, "job deleted") && !str_listed(STR("scheduler,master,execution daemon"), actor)) {
        fact->kind = FACT_CANCEL;
        fact->cancelled_by = actor;
        reader_emit(r, fact);
        evidence_stated(r, &(struct fact){.job = fact->job, .time = fact->time}, "sge.qdel", "job deleted by %.*s",
                        STR_ARG(actor));
    }
}

static bool read_job_log(struct reader *r, struct str line, int64_t time)
{
    enum { EVENT = 1, NUMBER, TASK, SLAVE_TASK, ACTOR = 6, NAME = 11, OWNER, MESSAGE = 17, FIELD_COUNT };
    struct str fields[FIELD_COUNT];
    if (split_fields(line, ':', fields, FIELD_COUNT) < FIELD_COUNT)
        return false;
    struct fact fact = {.job = job_id_of(str_number(fields[NUMBER], 0), str_number(fields[TASK], 0)),
                        .time = time,
                        .name = fields[NAME],
                        .user = fields[OWNER]};
    struct str event = fields[EVENT];
    struct str message = str_trim(fields[MESSAGE]);
    if (!fact.job.number || sge_value(fields[SLAVE_TASK]).n)
        return fact.job.number != 0;
    if (str_is(event, "sent")) {
        fact.kind = FACT_START;
        reader_emit(r, &fact);
    } else if (str_is(event, "restart") && str_is(fields[ACTOR], "master")) {
        fact.kind = FACT_REQUEUE;
        reader_emit(r, &fact);
    } else if (str_is(event, "deleted")) {
        read_deletion(r, &fact, fields[ACTOR], message);
    }
    return true;
}

static bool read_accounting(struct reader *r, struct str line, int64_t time)
{
    struct sge_record record;
    if (!sge_record_parse(line, &record))
        return false;
    sge_emit_record(r, &record, &time);
    return true;
}

static void read_line(struct reader *r, struct str line)
{
    static const struct {
        const char *type;
        bool (*read)(struct reader *r, struct str line, int64_t time);
    } readers[] = {
        {"job_log", read_job_log}, {"acct", read_accounting}, {"new_job", read_new_job}, {"queue", read_queue}};
    int64_t time;
    struct str type;
    line = str_trim(line);
    if (!eat_prefix(&line, &time, &type))
        return;
    reader_heard(r, STR(""), time);
    for (size_t i = 0; i < ARRAY_LEN(readers); i++)
        if (str_is(type, readers[i].type) && !readers[i].read(r, line, time))
            reader_damaged(r, "the record is cut short, or its fields are out of place");
}

static void finish(struct reader *r)
{
    struct reporting *state = r->state;
    names_release(&state->new_hosts);
}

const struct format format_sge_reporting = {
    .name = "sge-reporting",
    .scheduler = SCHEDULER_GRIDENGINE,
    .traits = FORMAT_APPENDS,
    .recognises = recognises,
    .state_size = sizeof(struct reporting),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
