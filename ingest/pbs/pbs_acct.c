/* pbs_acct.c - PBS's and Torque's accounting: stamp;type;id;text. */
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

struct accounting {
    struct pbs_survey survey;
    struct pbs_room room;
};

/* A D record names who asked, and an A record may be empty; otherwise both hold the server's sentence. */
static void read_removal(struct reader *r, struct fact *fact, char type, struct str text)
{
    const struct fact line = {.job = fact->job, .time = fact->time};
    if (str_eat(&text, "requestor=")) {
        struct str who = str_cut(&text, ' ');
        evidence_stated(r, &line, "pbs.deleted", "Job %sdeleted at request of %.*s",
                        fact->scheduler == SCHEDULER_PBS ? "to be " : "", STR_ARG(who));
        fact->kind = FACT_CANCEL;
        fact->cancelled_by = str_cut(&who, '@');
        reader_emit(r, fact);
        return;
    }
    if (!pbs_deletion(r, fact, text)) {
        fact->kind = type == 'D' ? FACT_CANCEL : FACT_END;
        fact->state = type == 'D' ? JOB_UNKNOWN : JOB_FAILED;
        reader_emit(r, fact);
    }
    if ((str_has(text, "=") || !reader_evidence(r, &line, text, false)) && type == 'A')
        evidence_stated(r, &line, "pbs.aborted", "Aborted by PBS Server");
}

static void forget_run(struct pbs_job *job)
{
    job->fact.start = job->fact.end = 0;
    job->has_status = false;
    job->exec_host.n = 0;
}

bool pbs_record(struct reader *r, struct pbs_job *job, char type, struct str text, struct pbs_room *room)
{
    struct fact *fact = &job->fact;
    if (type == 'D' || type == 'A') {
        read_removal(r, fact, type, text);
        return true;
    }
    pbs_set_all(job, text);
    fact->kind = FACT_RECORD;
    if (type == 'Q') {
        fact->kind = fact->submit ? FACT_SUBMIT : FACT_RECORD;
        fact->state = fact->submit ? JOB_UNKNOWN : JOB_PENDING;
        forget_run(job);
    } else if (type == 'S') {
        fact->state = JOB_RUNNING;
        fact->start = fact->start ? fact->start : fact->time;
        fact->end = 0;
        job->has_status = false;
    } else if (type == 'R' && !job->has_status) {
        fact->kind = FACT_REQUEUE;
        fact->submit = 0;
        forget_run(job);
    } else {
        if (!job->has_status && (fact->start || !fact->end))
            return false;
        fact->state = JOB_CANCELLED; /* unless it has a status: it never ran */
        fact->end = fact->end ? fact->end : fact->time;
        fact->flags |= type == 'R' ? FACT_REQUEUED : 0;
    }
    pbs_emit(r, job, room);
    return true;
}

struct pbs_survey pbs_survey(struct clock clock, struct str head)
{
    enum { ENOUGH = 15 };
    const int64_t step = 15 * MINUTE; /* zones differ by multiples of this */
    struct pbs_survey survey = {0};
    for (int lead = 0; head.n && lead < ENOUGH;) {
        struct str line = str_trim(str_line(&head));
        struct pbs_job job = {0};
        int64_t stamp;
        if (!clock_eat(&clock, &line, &stamp))
            continue;
        pbs_set_all(&job, line);
        if (job.fact.scheduler == SCHEDULER_PBS || str_has(line, " exec_vnode "))
            survey.product = SCHEDULER_PBS;
        else if (job.exec_host.n && !survey.product)
            survey.product = SCHEDULER_TORQUE;
        int64_t epoch = fact_latest(&job.fact);
        int64_t skew = (epoch - stamp + 2 * DAY + step / 2) / step * step - 2 * DAY;
        if (!epoch || llabs(skew) > 26 * HOUR || llabs(epoch - stamp - skew) > MINUTE)
            continue;
        survey.skew = lead ? survey.skew : skew; /* a majority vote: a record can be written late */
        lead += skew == survey.skew ? 1 : -1;
    }
    return survey;
}

static bool eat_prefix(struct clock *clock, struct str *line, int64_t *time, char *type)
{
    if (!clock_eat(clock, line, time) || line->n < 4 || line->p[0] != ';' || !is_alpha(line->p[1]) || line->p[2] != ';')
        return false;
    *type = line->p[1];
    *line = str_from(*line, 3);
    return true;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    struct clock clock = {0};
    struct job_id job;
    int64_t time;
    char type;
    line = str_trim(line);
    return eat_prefix(&clock, &line, &time, &type) && str_has(line, ";") &&
           (str_starts(line, "license;") ||
            (job_id_parse(str_cut(&line, ';'), &job, NULL) && (type == 'R' || type == 'A' || str_has(line, "="))));
}

static void begin(struct reader *r, struct str head)
{
    struct accounting *a = r->state;
    a->survey = pbs_survey(r->clock, head);
}

static void read_line(struct reader *r, struct str line)
{
    struct accounting *a = r->state;
    struct pbs_job job = {.fact.scheduler = a->survey.product};
    struct fact *about = &job.fact;
    char type;
    struct str rest = str_trim(line);
    if (!eat_prefix(&r->clock, &rest, &about->time, &type)) {
        /* Anything else is prose around the records. */
        if (!str_starts(line, "#") && ((line.n && is_digit(line.p[0]) && str_has(line, ";")) || str_has(line, "time=")))
            reader_damaged(r, "the record does not start with a time, as 06/09/2026 14:53:22, and a type");
        return;
    }
    about->time += a->survey.skew;
    reader_heard(r, STR(""), about->time);
    if (!strchr("QSERDA", type))
        return;
    struct str id = str_cut(&rest, ';');
    if (!pbs_job_id(id, about)) {
        if (!id.n || !is_digit(id.p[0]) || !str_has(id, "[")) /* else it is an array, or a range of its tasks */
            reader_damaged(r, "the record has no job id");
    } else if (!pbs_record(r, &job, type, rest, &a->room)) {
        reader_damaged(r, "the record of a job's end has no Exit_status");
    }
}

static void finish(struct reader *r)
{
    struct accounting *a = r->state;
    pbs_room_release(&a->room);
}

const struct format format_pbs_acct = {
    .name = "pbs-acct",
    .scheduler = SCHEDULER_PBS,
    .traits = FORMAT_APPENDS | FORMAT_EPOCH,
    .recognises = recognises,
    .state_size = sizeof(struct accounting),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
