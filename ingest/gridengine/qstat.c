/* qstat.c - the tables of qstat: jobs, and with -f a row for each queue on a host, with its jobs under it. */
#include "ingest/gridengine/host_states.h"
#include "ingest/gridengine/row.h"
#include "ingest/words.h"

/* Values are cut to their columns with no sign of it, and a cut name would pass for another. */
enum { NAME_WIDTH = 10, USER_WIDTH = 12, INSTANCE_WIDTH = 30 };

struct qstat {
    size_t instance_width; /* SGE_LONG_QNAMES widens it */
    bool lacks_slots;      /* with -g t */
    struct buf instance;   /* with -f, the one that the next jobs run in */
    bool host_is_unheard;
    struct host_states hosts;
};

static bool has_headings(struct str line, struct str headings)
{
    for (struct str heading; (heading = str_word(&headings)).n;) {
        struct str word = str_word(&line);
        if (word.n != heading.n || strncasecmp(word.p, heading.p, word.n) != 0)
            return false;
    }
    return true;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    return has_headings(line, STR("job-ID prior name user state submit/start")) ||
           has_headings(line, STR("queuename qtype"));
}

static void read_header(struct qstat *q, struct str line)
{
    q->lacks_slots = str_has(line, " master ");
    q->instance.n = 0;
    str_seek(&line, " at "); /* the queue's column follows, unless it is the first */
    struct str heading = str_word(&line);
    q->instance_width = (size_t)(str_word(&line).p - heading.p) - 1;
}

static struct str unless_cut(struct str value, size_t width)
{
    return value.n == width ? (struct str){0} : value;
}

static struct sge_instance instance_of(const struct qstat *q, struct str name)
{
    struct sge_instance instance = sge_instance_of(name);
    if (name.n != MAX(q->instance_width, (size_t)INSTANCE_WIDTH))
        return instance;
    if (!str_seek(&name, "@"))
        instance.queue.n = 0;
    if (!str_has(name, ".")) /* a cut domain does no harm */
        instance.host.n = 0;
    return instance;
}

static bool read_job(struct reader *r, struct qstat *q, struct str line)
{
    struct sge_row row = {.number = str_number(str_word(&line), 0)};
    str_word(&line); /* the priority */
    row.name = unless_cut(str_word(&line), NAME_WIDTH);
    row.user = unless_cut(str_word(&line), USER_WIDTH);
    row.letters = str_word(&line);
    line = str_trim(line);
    if (row.number <= 0 || !clock_eat(&r->clock, &line, &row.time))
        return false;
    row.instance = instance_of(q, buf_str(&q->instance));
    row.host_is_unheard = q->instance.n && q->host_is_unheard;
    for (struct str word; (word = str_word(&line)).n;) {
        if (str_has(word, "@"))
            row.instance = instance_of(q, word);
        else if (!is_digit(word.p[0]))
            continue; /* MASTER, a job class, or a queue cut before its host */
        else if (!row.slots && !q->lacks_slots)
            row.slots = str_number(word, 0);
        else
            row.tasks = word;
    }
    if (q->instance.n) /* only those on this host */
        row.slots = 0;
    sge_emit_row(r, &row);
    return true;
}

static bool read_instance(struct qstat *q, struct str line)
{
    enum { NAME, TYPE, SLOTS, LOAD, ARCHITECTURE, LETTERS, COLUMNS };
    struct str words[COLUMNS];
    for (size_t i = 0; i < COLUMNS; i++)
        words[i] = str_word(&line);
    if (!words[ARCHITECTURE].n || !is_digit(words[SLOTS].p[0]) || !str_has(words[SLOTS], "/"))
        return false;
    q->instance.n = 0;
    buf_add(&q->instance, words[NAME]);
    q->host_is_unheard = sge_is_unheard(words[LETTERS]);
    host_states_add(&q->hosts, instance_of(q, words[NAME]), words[LETTERS]);
    return true;
}

static void read_line(struct reader *r, struct str line)
{
    struct qstat *q = r->state;
    line = str_trim(line);
    if (recognises(line, STR("")))
        read_header(q, line);
    else if (str_has(line, "- PENDING JOBS -") || str_has(line, "FINISHED JOBS"))
        q->instance.n = 0;
    else if (!read_job(r, q, line) && !read_instance(q, line))
        host_states_explain(&q->hosts, instance_of(q, buf_str(&q->instance)).host, line);
}

static void finish(struct reader *r)
{
    struct qstat *q = r->state;
    host_states_finish(&q->hosts, r);
    buf_release(&q->instance);
}

const struct format format_sge_qstat = {
    .name = "sge-qstat",
    .scheduler = SCHEDULER_GRIDENGINE,
    .recognises = recognises,
    .state_size = sizeof(struct qstat),
    .line = read_line,
    .finish = finish,
};
