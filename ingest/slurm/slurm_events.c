/* slurm_events.c - sacctmgr show event: each spell that a node spent drained or down. */
#include "ingest/slurm/slurm.h"
#include "ingest/table.h"

enum field { NODE, START, END, STATE, REASON, FIELD_COUNT };
static const char *const names[FIELD_COUNT] = {"NodeName", "TimeStart,Start", "TimeEnd,End", "State", "Reason"};

static bool is_header(struct table *table, struct str line, struct str next)
{
    table_header(table, line, next, names, FIELD_COUNT);
    return table_has(table, NODE) && table_has(table, START) && table_has(table, STATE);
}

static bool recognises(struct str line, struct str rest)
{
    struct table table;
    return is_header(&table, line, str_line(&rest));
}

static void begin(struct reader *r, struct str head)
{
    struct date_order order = {0};
    struct str fields[FIELD_COUNT];
    if (!table_find_header(r->state, head, is_header))
        return;
    while (head.n) {
        if (table_split(r->state, str_line(&head)) && table_fields(r->state, REASON, fields)) {
            slurm_note_date(&order, fields[START]);
            slurm_note_date(&order, fields[END]);
        }
    }
    slurm_settle_dates(r, order);
}

static void read_line(struct reader *r, struct str line)
{
    struct str fields[FIELD_COUNT];
    int64_t start, end;
    if (!table_split(r->state, line) || !table_fields(r->state, REASON, fields) || !fields[NODE].n ||
        !fields[START].n || !is_digit(fields[START].p[0]))
        return;
    if (!slurm_time(r, fields[START], 0, &start) || !slurm_time(r, fields[END], start, &end) || !start) {
        reader_damaged(r, "a time is not understood; write it as 2026-04-03T14:53:22");
        return;
    }
    enum node_state state = slurm_node_state(fields[STATE]);
    if (state == NODE_UP || state == NODE_UNKNOWN) /* a cloud node that powered down */
        return;
    reader_node_state(r, fields[NODE], start, state, fields[REASON], 0);
    if (end) /* a spell that begins in the same second outranks this */
        reader_node_seen(r, fields[NODE], end, NODE_UP, STR(""));
}

const struct format format_slurm_events = {
    .name = "sacctmgr",
    .scheduler = SCHEDULER_SLURM,
    .recognises = recognises,
    .state_size = sizeof(struct table),
    .begin = begin,
    .line = read_line,
};
