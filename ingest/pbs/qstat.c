/* qstat.c - the tables of qstat and of qstat -a. With -n, a job's hosts follow its row, or end it. */
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { PLAIN_COLUMNS = 6, WIDE_COLUMNS = 11, COMMENT_INDENT = 3 };

struct qstat {
    size_t widths[WIDE_COLUMNS]; /* from the rule of dashes */
    struct pbs_job job;          /* waits for the lines under it */
    size_t row_indent;
    struct buf row, exec_host;
    struct pbs_room room;
};

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    if (!str_is_nocase(str_word(&line), "Job") || !str_is_nocase(str_word(&line), "id"))
        return false;
    return str_has(line, " S ") && str_has(line, "Queue") && (str_has(line, "Time Use") || str_has(line, "SessID"));
}

/* A value as wide as its column may have been cut, and would then pass for another. */
static struct str unless_cut(const struct qstat *q, const struct str *cells, size_t column)
{
    struct str cell = cells[column];
    return cell.n == q->widths[column] || str_ends(cell, "*") || str_starts(cell, "...") ? (struct str){0} : cell;
}

static void emit_row(struct reader *r, struct qstat *q)
{
    q->job.exec_host = buf_str(&q->exec_host);
    if (q->job.fact.job.number)
        pbs_emit(r, &q->job, &q->room);
    q->job = (struct pbs_job){0};
    q->exec_host.n = 0;
}

static void read_row(struct qstat *q, struct str row)
{
    struct str cells[WIDE_COLUMNS + 2] = {0};
    struct fact fact = {.kind = FACT_RECORD, .scheduler = SCHEDULER_PBS};
    size_t count = 0;
    while (count < ARRAY_LEN(cells) && (cells[count] = str_word(&row)).n)
        count++;
    bool wide = count == WIDE_COLUMNS || count == WIDE_COLUMNS + 1;
    if (str_starts(cells[0], "---"))
        for (size_t i = 0; i < MIN(count, (size_t)WIDE_COLUMNS); i++)
            q->widths[i] = cells[i].n;
    if ((!wide && count != PLAIN_COLUMNS) || !pbs_job_id(cells[0], &fact))
        return;
    struct str letter = cells[wide ? 9 : 4];
    if (letter.n != 1 || letter.p[0] < 'A' || letter.p[0] > 'Z')
        return;
    fact.state = pbs_job_state(letter);
    fact.server.n = 0; /* qstat shortens it */
    fact.user = unless_cut(q, cells, wide ? 1 : 2);
    fact.name = unless_cut(q, cells, wide ? 3 : 1);
    fact.partition = wide ? unless_cut(q, cells, 2) : cells[5];
    struct str limit = cells[8];
    if (str_is(letter, "C") || (wide && str_seek(&limit, ":") && str_has(limit, ":"))) /* PBS Pro gives no seconds */
        fact.scheduler = SCHEDULER_TORQUE;
    q->job.fact = fact;
    if (count > WIDE_COLUMNS)
        buf_add(&q->exec_host, cells[WIDE_COLUMNS]);
}

static void read_line(struct reader *r, struct str line)
{
    struct qstat *q = r->state;
    struct str text = str_trim(line);
    struct job_id job = q->job.fact.job;
    if (!text.n)
        return;
    if (job.number && indent_of(line) && !str_has(text, " ")) {
        buf_add(&q->exec_host, text);
    } else if (job.number && indent_of(line) && !is_digit(text.p[0])) { /* the comment of -s */
        if (q->job.fact.state == JOB_PENDING && indent_of(line) == q->row_indent + COMMENT_INDENT)
            reader_evidence(r, &(struct fact){.job = job}, text, false);
    } else {
        emit_row(r, q);
        q->row.n = 0;
        q->row_indent = indent_of(line);
        buf_add(&q->row, text);
        read_row(q, buf_str(&q->row));
    }
}

static void finish(struct reader *r)
{
    struct qstat *q = r->state;
    emit_row(r, q);
    buf_release(&q->row);
    buf_release(&q->exec_host);
    pbs_room_release(&q->room);
}

const struct format format_qstat = {
    .name = "qstat",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct qstat),
    .line = read_line,
    .finish = finish,
};
