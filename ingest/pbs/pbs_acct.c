/* pbs_acct.c - PBS's and Torque's accounting: stamp;type;id;text. */
#include "ingest/pbs/pbs.h"

struct accounting {
    struct pbs_survey survey;
    struct hosts hosts;
};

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
    struct fact about = {.scheduler = a->survey.product};
    char type;
    struct str rest = str_trim(line);
    if (!eat_prefix(&r->clock, &rest, &about.time, &type)) {
        /* Anything else is prose around the records. */
        if (!str_starts(line, "#") && ((line.n && is_digit(line.p[0]) && str_has(line, ";")) || str_has(line, "time=")))
            reader_damaged(r, "the record does not start with a time, as 06/09/2026 14:53:22, and a type");
        return;
    }
    about.time += a->survey.skew;
    reader_heard(r, STR(""), about.time);
    if (!strchr("QSERDA", type))
        return;
    struct str id = str_cut(&rest, ';');
    if (!pbs_job_id(id, &about)) {
        if (!job_id_eat(&id, &about.job) || !str_starts(id, "["))
            reader_damaged(r, "the record has no job id");
    } else if (!pbs_record(r, &about, type, rest, &a->hosts)) {
        reader_damaged(r, "the record of a job's end has no Exit_status");
    }
}

static void finish(struct reader *r)
{
    struct accounting *a = r->state;
    hosts_release(&a->hosts);
}

const struct format format_pbs_acct = {
    .name = "pbs-acct",
    .scheduler = SCHEDULER_PBS,
    .traits = FORMAT_APPENDS,
    .recognises = recognises,
    .state_size = sizeof(struct accounting),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
