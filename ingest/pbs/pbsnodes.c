/* pbsnodes.c - pbsnodes -a, a block of attributes for each node; -l, a row for each unusable one; and -aS, a table. */
#include "core/hostlist.h"
#include "ingest/pbs/pbs.h"
#include "ingest/words.h"

enum { BLOCK_LIMIT = 1 << 20, NAME_WIDTH = 20 };

struct listing {
    struct buf block;
    size_t table_width; /* of the names in the table of -aS */
};

static enum node_state state_of_word(struct str word)
{
    if (str_listed(STR("down,state-unknown,unknown,unresolvable,stale,Stale"), word))
        return NODE_DOWN;
    if (str_listed(STR("offline,maintenance,offline_by_mom"), word))
        return NODE_DRAINED;
    return str_listed(STR("free,job-exclusive,job-busy,job-sharing,busy,reserve,resv-exclusive,time-shared,"
                          "provisioning,wait-provisioning,sleep,initializing,MOM-list-not-sent,<various>"),
                      word)
               ? NODE_UP
               : NODE_UNKNOWN;
}

enum node_state pbs_node_state(struct str states)
{
    enum node_state worst = NODE_UNKNOWN;
    while (states.n) {
        enum node_state state = state_of_word(str_trim(str_cut(&states, ',')));
        if (!state)
            return NODE_UNKNOWN;
        worst = MAX(worst, state);
    }
    return worst;
}

bool pbs_name_is_whole(struct reader *r, struct str name, size_t width)
{
    if ((name.n != width && !str_ends(name, "*")) || (str_has(name, ".") && is_alpha(name.p[0])))
        return true;
    reader_damaged(r,
                   "a node's name fills its column and may be cut short, so it is left out; pbsnodes -a has it whole");
    return false;
}

static bool is_name(struct str word)
{
    return word.n && is_alnum(word.p[0]) && !str_has(word, " ") && hostlist_count(word) == 1;
}

/* A row has no header, and prose can say "cn12 down" too: it must be padded as pbsnodes does, or be bare. */
static enum node_state eat_row(struct str *line, struct str *node, struct str *states)
{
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
    bool aligned = padded && (numbered || str_is(*states, "offline"));
    bool bare = numbered && state != NODE_UP && (gap > 1 || (!line->n && state == NODE_DRAINED));
    return jargon || aligned || bare ? state : NODE_UNKNOWN;
}

static bool is_table_header(struct str line)
{
    return str_is(str_word(&line), "vnode") && str_is(str_word(&line), "state") &&
           str_listed(STR("njobs,OS"), str_word(&line));
}

static bool recognises(struct str line, struct str rest)
{
    struct str key, value, node, states;
    if (is_table_header(line) || eat_row(&line, &node, &states))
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
        if (pbs_job_id(fact.scheduler == SCHEDULER_PBS ? first : second, &fact) && job_id_compare(fact.job, last)) {
            last = fact.job;
            reader_emit(r, &fact);
        }
    }
}

void pbs_read_node(struct reader *r, struct str block, int64_t taken)
{
    struct str rest = block, node = str_line(&rest), key, value;

    struct str states = {0}, note = {0}, message = {0}, jobs = {0};
    int64_t seen = 0, since = 0;
    bool is_part = str_has(str_line(&block), "["); /* a vnode, such as one socket of its host */
    while (rest.n) {
        pbs_attribute(str_line(&rest), &key, &value);
        if (str_is(key, "state")) {
            states = value;
        } else if (str_is(key, "note") || str_is(key, "comment")) {
            note = value;
        } else if (str_is(key, "jobs")) {
            jobs = value;
        } else if (str_is(key, "last_state_change_time")) {
            seen = since = pbs_time(r, value);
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
    if (!state || is_part)
        return;
    seen = taken ? taken : seen;
    struct str reason = note.n ? note : message;
    reason = reason.n ? reason : states;
    if (since && state != NODE_UP)
        reader_node_state(r, node, since, state, reason, 0);
    /* A saved file may be far older than its modification time; it is no older than the stamps in it. */
    reader_node_seen(r, node, r->origin->live ? 0 : seen, state, reason);
    if (state == NODE_DOWN) /* these jobs are stuck */
        emit_jobs(r, host_short(node), seen, jobs);
}

static void read_block(struct reader *r, struct buf *block)
{
    pbs_read_node(r, buf_str(block), 0);
    block->n = 0;
}

static void read_table_row(struct reader *r, struct listing *l, struct str line)
{
    struct str node = str_word(&line), states = str_word(&line), first = states;
    if (str_starts(node, "---")) {
        l->table_width = node.n;
        return;
    }
    enum node_state state = pbs_node_state(states);
    if (!state) /* the list was cut */
        state = pbs_node_state(str_cut(&first, ','));
    if (state && !str_has(node, "[") && pbs_name_is_whole(r, node, l->table_width))
        reader_node_seen(r, node, 0, state, states);
}

static void read_line(struct reader *r, struct str line)
{
    struct listing *l = r->state;
    struct str key, value, node, states;
    line = str_trim(line);
    if (is_table_header(line)) {
        l->table_width = SIZE_MAX;
    } else if (pbs_attribute(line, &key, &value)) {
        if (l->block.n && l->block.n < BLOCK_LIMIT) {
            buf_add_char(&l->block, '\n');
            buf_add(&l->block, line);
        }
    } else if (is_name(line)) {
        read_block(r, &l->block);
        buf_add(&l->block, line);
    } else if (l->table_width) {
        read_table_row(r, l, line);
    } else {
        enum node_state state = eat_row(&line, &node, &states);
        if (state && !str_has(node, "[") && pbs_name_is_whole(r, node, NAME_WIDTH))
            reader_node_seen(r, node, 0, state, line.n ? line : states);
    }
}

static void finish(struct reader *r)
{
    struct listing *l = r->state;
    read_block(r, &l->block);
    buf_release(&l->block);
}

const struct format format_pbsnodes = {
    .name = "pbsnodes",
    .scheduler = SCHEDULER_PBS,
    .recognises = recognises,
    .state_size = sizeof(struct listing),
    .line = read_line,
    .finish = finish,
};
