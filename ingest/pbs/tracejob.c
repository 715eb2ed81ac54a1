/* tracejob.c - one job's lines from all of PBS's logs. A letter names the log, and long text wraps between words. */
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { WRAP_INDENT = 12, TEXT_LIMIT = 1 << 20 };

struct trace {
    struct pbs_survey survey;
    struct buf id, text;
    int64_t time;
    char log;   /* of `text`; 0 when no line waits */
    bool rerun; /* the job was requeued, and the record of that attempt is yet to come */
    struct pbs_room room;
};

static bool eat_prefix(struct clock *clock, struct str *line, int64_t *time, char *log)
{
    struct str rest = *line;
    if (!clock_eat(clock, &rest, time))
        return false;
    struct str letter = str_word(&rest);
    if (!str_listed(STR("S,M,L,A"), letter))
        return false;
    *log = letter.p[0];
    *line = str_trim(rest);
    return true;
}

static bool eat_heading(struct str *line)
{
    struct job_id job;
    return str_eat(line, "Job: ") && job_id_parse(*line, &job, NULL);
}

static bool recognises(struct str line, struct str rest)
{
    struct clock clock = {0};
    int64_t time;
    char log;
    line = str_trim(line);
    if (!eat_heading(&line))
        return false;
    line = next_filled_line(rest);
    return eat_prefix(&clock, &line, &time, &log);
}

static void begin(struct reader *r, struct str head)
{
    struct trace *t = r->state;
    t->survey = pbs_survey(r->clock, head);
}

/* tracejob drops an accounting record's type. */
static char type_of(struct str text)
{
    if (str_starts(text, "requestor="))
        return 'D';
    if (str_has(text, "Exit_status="))
        return 'E';
    if (str_has(text, " start="))
        return 'S';
    return str_has(text, "queue=") ? 'Q' : 0;
}

static void read_entry(struct reader *r, struct trace *t)
{
    struct pbs_job job = {.fact = {.time = t->time + t->survey.skew, .scheduler = t->survey.product}};
    struct str text = buf_str(&t->text);
    if (t->log && pbs_job_id(buf_str(&t->id), &job.fact)) {
        char type = type_of(text);
        if (type == 'E' && t->rerun && t->survey.product == SCHEDULER_PBS) /* its R record looks the same */
            type = 'R';
        if (t->log != 'A')
            pbs_message(r, &job.fact, text, false, &t->room);
        else if (type)
            pbs_record(r, &job, type, text, &t->room);
        if (str_starts(text, "Job requeued") || str_starts(text, "Job Rerun") ||
            str_starts(text, "job not started, Retry"))
            t->rerun = true;
        else if (t->log == 'A' && type == 'R')
            t->rerun = false;
    }
    t->text.n = 0;
    t->log = 0;
}

static void read_line(struct reader *r, struct str line)
{
    struct trace *t = r->state;
    struct str text = str_trim(line);
    int64_t time;
    char log;
    if (eat_prefix(&r->clock, &text, &time, &log)) {
        read_entry(r, t);
        t->time = time;
        t->log = log;
        buf_add(&t->text, text);
    } else if (t->log && indent_of(line) >= WRAP_INDENT && t->text.n < TEXT_LIMIT) {
        buf_add_char(&t->text, ' ');
        buf_add(&t->text, text);
    } else if (text.n) {
        read_entry(r, t);
        if (eat_heading(&text)) {
            t->id.n = 0;
            t->rerun = false;
            buf_add(&t->id, text);
        }
    }
}

static void finish(struct reader *r)
{
    struct trace *t = r->state;
    read_entry(r, t);
    buf_release(&t->id);
    buf_release(&t->text);
    pbs_room_release(&t->room);
}

const struct format format_tracejob = {
    .name = "tracejob",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct trace),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
