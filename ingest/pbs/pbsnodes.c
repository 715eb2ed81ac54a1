/* pbsnodes.c - pbsnodes -a, a block of attributes for each node, and pbsnodes -l, a row for each unusable one. */
#include "core/hostlist.h"
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { BLOCK_LIMIT = 1 << 20 };

static bool is_name(struct str word)
{
    return word.n && is_alnum(word.p[0]) && !str_has(word, " ") && hostlist_count(word) == 1;
}

/* A row has no header, and prose can say "cn12 down" too: it must be padded as pbsnodes does, or be bare. */
static enum node_state eat_row(struct str *line, struct str *node, struct str *states)
{
    enum { NAME_WIDTH = 20 };
    struct str rest = *line;
    *node = str_word(&rest);
    *states = str_word(&rest);
    enum node_state state = pbs_node_state(*states);
    if (!state || !is_name(*node) || str_is(*states, "unknown"))
        return NODE_UNKNOWN;
    size_t gap = (size_t)(states->p - node->p) - node->n;
    bool numbered = false, padded = node->n + gap == MAX(node->n, (size_t)NAME_WIDTH) + 1;
    for (size_t i = 0; i < node->n; i++)
        numbered |= is_digit(node->p[i]);
    bool jargon = str_has(*states, ",") || str_has(*states, "-");
    *line = str_trim(rest);
    return jargon || (padded && (numbered || str_is(*states, "offline"))) ||
                   (numbered && state != NODE_UP && (gap > 1 || (!line->n && state == NODE_DRAINED)))
               ? state
               : NODE_UNKNOWN;
}

static bool recognises(struct str line, struct str rest)
{
    struct str key, value, node, states;
    if (eat_row(&line, &node, &states))
        return true;
    return is_name(str_trim(line)) && pbs_attribute(next_filled_line(rest), &key, &value) &&
           (str_is(key, "Mom") || (str_is(key, "state") && pbs_node_state(value)));
}

/* Torque lists 0/12.server, 1/12.server or 0-3,5/12.server; PBS Pro 12.server/0. */
static void emit_jobs(struct reader *r, struct str node, int64_t time, struct str jobs)
{
    struct job_id last = {0};
    while (jobs.n) {
        struct str second = str_trim(str_cut(&jobs, ',')), first = str_cut(&second, '/');
        struct fact fact = {.kind = FACT_LAUNCH, .time = time, .nodes = node};
        fact.scheduler = str_has(first, ".") ? SCHEDULER_PBS : SCHEDULER_TORQUE;
        if (second.n && pbs_job_id(fact.scheduler == SCHEDULER_PBS ? first : second, &fact) &&
            job_id_compare(fact.job, last)) {
            last = fact.job;
            reader_emit(r, &fact);
        }
    }
}

static void read_block(struct reader *r, struct buf *block)
{
    struct str rest = buf_str(block), node = str_line(&rest), key, value;
    struct str states = {0}, note = {0}, message = {0}, jobs = {0};
    int64_t seen = 0, since = 0;
    block->n = 0;
    while (rest.n) {
        pbs_attribute(str_line(&rest), &key, &value);
        if (str_is(key, "state")) {
            states = value;
        } else if (str_is(key, "note") || str_is(key, "comment")) {
            note = value;
        } else if (str_is(key, "jobs")) {
            jobs = value;
        } else if (str_is(key, "last_state_change_time")) {
            seen = since = date_at(&r->clock, value, 0);
        } else if (str_is(key, "status")) { /* the MOM's last report; the state in it is not the node's */
            for (struct str item; (item = str_cut(&value, ',')).n;) {
                if (str_eat(&item, "rectime="))
                    seen = time_of_epoch(str_number(item, 0));
                else if (str_eat(&item, "message="))
                    message = item;
            }
        }
    }
    enum node_state state = pbs_node_state(states);
    if (!state)
        return;
    struct str reason = note.n ? note : message.n ? message : states;
    if (since && state != NODE_UP)
        reader_node_state(r, node, since, state, reason, 0);
    /* A saved file may be far older than its modification time; it is no older than the stamps in it. */
    reader_node_seen(r, node, r->origin->live ? 0 : seen, state, reason);
    if (state == NODE_DOWN) /* these jobs are stuck */
        emit_jobs(r, host_short(node), seen, jobs);
}

static void read_line(struct reader *r, struct str line)
{
    struct buf *block = r->state;
    struct str key, value, node, states;
    enum node_state state;
    line = str_trim(line);
    if (pbs_attribute(line, &key, &value)) {
        if (block->n && block->n < BLOCK_LIMIT) {
            buf_add_char(block, '\n');
            buf_add(block, line);
        }
    } else if (is_name(line)) {
        read_block(r, block);
        buf_add(block, line);
    } else if ((state = eat_row(&line, &node, &states))) {
        reader_node_seen(r, node, 0, state, line.n ? line : states);
    }
}

static void finish(struct reader *r)
{
    read_block(r, r->state);
    buf_release(r->state);
}

const struct format format_pbsnodes = {
    .name = "pbsnodes",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct buf),
    .line = read_line,
    .finish = finish,
};
