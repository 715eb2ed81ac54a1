/* slurm_events.c - sacctmgr show event: each spell that a node spent drained or down. */
#include "ingest/slurm/slurm.h"
#include "ingest/table.h"

enum field { NODE, START, END, STATE, REASON, FIELD_COUNT };
static const char *const names[FIELD_COUNT] = {"NodeName", "TimeStart,Start", "TimeEnd,End", "State", "Reason"};

static bool is_header(struct table *table, struct str line, struct str next)
{
    if (!table_mentions(line, "nodename"))
        return false;
    table_header(table, line, next, names, FIELD_COUNT);
    return table_has(table, NODE) && table_has(table, START) && table_has(table, STATE);
}

static bool recognises(struct str line, struct str rest)
{
    struct table table;
    return is_header(&table, line, str_line(&rest));
}

struct events {
    struct table table;
    bool has_cluster_row; /* so the list was not cut down to some nodes */
    int64_t first_end, latest;
};

static void begin(struct reader *r, struct str head)
{
    struct table *table = &((struct events *)r->state)->table;
    struct date_order order = {0};
    struct str fields[FIELD_COUNT];
    if (!table_find_header(table, head, is_header))
        return;
    while (head.n) {
        if (table_split(table, str_line(&head)) && table_fields(table, REASON, fields)) {
            slurm_note_date(&order, fields[START]);
            slurm_note_date(&order, fields[END]);
        }
    }
    slurm_settle_dates(r, order);
}

/* Each spell is an outage, in a state that logq does not know too, unless the node only saved power or is yet to come.
 */
static enum node_state outage_state(struct str word)
{
    enum node_state state = slurm_node_state(word);
    if (state != NODE_UP)
        return state;
    bool rests = !word.n || str_starts_nocase(word, "idle") || str_starts_nocase(word, "pow") || str_has(word, "~") ||
                 str_has(word, "%");
    return rests ? NODE_UNKNOWN : NODE_DRAINED;
}

static void read_line(struct reader *r, struct str line)
{
    struct events *events = r->state;
    struct str fields[FIELD_COUNT];
    int64_t start, end;
    if (!table_split(&events->table, line))
        return;
    if (!table_fields(&events->table, REASON, fields)) {
        if (events->table.garbled)
            reader_damaged(r, "the row has a NUL or a tab inside a value");
        return;
    }
    if (!fields[START].n || !is_digit(fields[START].p[0]))
        return;
    if (!slurm_time(r, fields[START], 0, &start) || !slurm_time(r, fields[END], start, &end) || !start) {
        reader_damaged(r, "a time is not understood; write it as 2026-04-03T14:53:22");
        return;
    }
    events->has_cluster_row |= !fields[NODE].n;
    events->latest = MAX(events->latest, MAX(start, end));
    if (end && (!events->first_end || end < events->first_end))
        events->first_end = end;
    enum node_state state = outage_state(fields[STATE]);
    if (state == NODE_UNKNOWN || !fields[NODE].n)
        return;
    slurm_emit_nodes(r, fields[NODE], &(struct fact){.time = start, .state = state, .text = fields[REASON]});
    if (end) /* a spell that begins in the same second outranks this */
        slurm_emit_nodes(r, fields[NODE], &(struct fact){.time = end, .state = NODE_UP, .flags = FACT_SNAPSHOT});
}

/* A saved list does not say which span was asked for. It has every spell that reaches into that span, which therefore
 * began before the first of them ended. */
static void finish(struct reader *r)
{
    const struct events *events = r->state;
    struct fact span = {
        .kind = FACT_LOG_SPAN, .start = events->first_end, .time = events->latest, .source = str_of(r->source)};
    if (!r->origin->live && events->has_cluster_row && span.start && table_has(&events->table, END))
        reader_emit(r, &span);
}

const struct format format_slurm_events = {
    .name = "sacctmgr",
    .scheduler = SCHEDULER_SLURM,
    .recognises = recognises,
    .state_size = sizeof(struct events),
    .begin = begin,
    .line = read_line,
    .finish = finish,
};
