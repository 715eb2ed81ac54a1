/* bjobs.c - the table of bjobs, also with -w, -W and -p. Further hosts and pending reasons stand under a job's row. */
#include "ingest/lsf/lsf.h"
#include "ingest/words.h"

/* Without -w, values are cut to these widths with no sign of it, and a cut name would pass for another. */
enum { USER_WIDTH = 7, QUEUE_WIDTH = 10, HOST_WIDTH = 11 };

struct bjobs {
    struct fact record; /* waits for the lines under it */
    struct hosts hosts;
    struct buf row, reasons;
    bool wide;
};

static bool recognises(struct str line, struct str rest)
{
    static const char *const headings[] = {"JOBID", "USER", "STAT", "QUEUE", "FROM_HOST"};
    (void)rest;
    for (size_t i = 0; i < ARRAY_LEN(headings); i++)
        if (!str_is_nocase(str_word(&line), headings[i]))
            return false;
    return true;
}

static bool eat_id(struct str *row, struct job_id *job)
{
    struct str id = str_word(row);
    return job_id_eat(&id, job) && !id.n;
}

/* One value over its column's width shows that none was cut. */
static void begin(struct reader *r, struct str head)
{
    static const size_t widths[] = {USER_WIDTH, SIZE_MAX, QUEUE_WIDTH, HOST_WIDTH, HOST_WIDTH};
    struct bjobs *b = r->state;
    b->wide = r->origin->live;
    while (head.n) {
        struct str row = str_line(&head), peek = row;
        struct job_id job;
        str_word(&peek); /* the id */
        str_word(&peek); /* the user */
        if (eat_id(&row, &job) && lsf_job_state(str_word(&peek)))
            for (size_t i = 0; i < ARRAY_LEN(widths); i++)
                b->wide |= str_word(&row).n > widths[i];
    }
}

static struct str unless_cut(const struct bjobs *b, struct str value, size_t width)
{
    return !b->wide && value.n == width ? (struct str){0} : value;
}

static void add_hosts(struct bjobs *b, struct str word)
{
    if (!str_has(word, ".")) /* a cut domain does no harm */
        word = unless_cut(b, word, HOST_WIDTH);
    while (word.n)
        hosts_add(&b->hosts, str_cut(&word, ':'));
}

/* A name may hold blanks, and ends where the time of submission begins. */
static struct str name_in(struct str rest)
{
    struct clock clock = {0};
    rest = str_trim(rest);
    for (struct str tail = rest; str_word(&tail).n;)
        if (date_at(&clock, str_trim(tail), 0))
            return str_head(rest, rest.n - tail.n);
    return str_word(&rest);
}

static void emit_row(struct reader *r, struct bjobs *b)
{
    b->record.nodes = buf_str(&b->hosts.list);
    b->record.waits_for = buf_str(&b->reasons);
    b->reasons.n = 0;
    if (b->record.job.number)
        lsf_emit_outcome(r, &b->record, STR(""));
    b->record = (struct fact){0};
    hosts_clear(&b->hosts);
}

/* One that a later version adds is a word in capitals too. */
static bool is_status(struct str word)
{
    for (size_t i = 0; i < word.n; i++)
        if (word.p[i] < 'A' || word.p[i] > 'Z')
            return false;
    return word.n >= 3;
}

static void read_row(struct reader *r, struct bjobs *b, struct str row)
{
    struct fact record = {.kind = FACT_RECORD};
    if (!eat_id(&row, &record.job))
        return;
    record.user = unless_cut(b, str_word(&row), USER_WIDTH);
    struct str status = str_word(&row);
    record.state = lsf_job_state(status);
    record.partition = unless_cut(b, str_word(&row), QUEUE_WIDTH);
    if (!is_status(status) || !str_word(&row).n)
        return;
    /* EXEC_HOST is blank, or a dash, for a job that has not run. */
    struct str after_host = row, host = str_word(&after_host);
    if (str_is(host, "-") || (record.state != JOB_PENDING && indent_of(row) <= HOST_WIDTH)) {
        add_hosts(b, host);
        row = after_host;
    }
    struct str name = name_in(row);
    const char *bracket = str_ends(name, "]") ? memrchr(name.p, '[', name.n) : NULL;
    int64_t index = bracket ? str_number((struct str){bracket + 1, (size_t)(name.p + name.n - bracket) - 2}, 0) : 0;
    if (index > 0)
        record.job = job_id_of(record.job.number, index);
    record.name = str_starts(name, "*") ? (struct str){0} : name;
    b->record = record;
    if (lsf_host_is_lost(status) && record.job.number)
        lsf_emit_host_lost(r, record.job, 0);
}

static void read_line(struct reader *r, struct str line)
{
    enum { HOST_COLUMN = 40 };
    struct bjobs *b = r->state;
    struct str text = str_trim(line);
    if (!text.n)
        return;
    if (b->record.job.number && str_ends(text, ";")) {
        lsf_emit_reason(r, b->record.job, text, &b->reasons);
    } else if (b->record.job.number && indent_of(line) >= HOST_COLUMN && !str_has(text, " ")) {
        add_hosts(b, text);
    } else {
        emit_row(r, b);
        b->row.n = 0;
        buf_add(&b->row, text);
        read_row(r, b, buf_str(&b->row));
    }
}

static void finish(struct reader *r)
{
    struct bjobs *b = r->state;
    emit_row(r, b);
    buf_release(&b->row);
    buf_release(&b->reasons);
    hosts_release(&b->hosts);
}

const struct format format_bjobs = {
    .name = "bjobs",
    .scheduler = SCHEDULER_LSF,
    .recognises = recognises,
    .state_size = sizeof(struct bjobs),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
