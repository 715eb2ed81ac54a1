/* sinfo.c - sinfo -R, which gives reasons with their dates, and plain sinfo, which gives states. */
#include "ingest/slurm/slurm.h"
#include "ingest/table.h"

enum field { NODES, REASON, STAMP, STATE, FIELD_COUNT };
static const char *const names[FIELD_COUNT] = {"NODELIST,HOSTNAMES", "REASON", "TIMESTAMP", "STATE"};

static bool is_header(struct table *table, struct str line, struct str next)
{
    if (!table_mentions(line, "nodelist") && !table_mentions(line, "hostnames"))
        return false;
    table_header(table, line, next, names, FIELD_COUNT);
    return table_has(table, NODES) && (table_has(table, STAMP) || table_has(table, STATE));
}

static bool recognises(struct str line, struct str rest)
{
    struct table table;
    return is_header(&table, line, str_line(&rest));
}

struct sinfo {
    struct table table;
    bool past_header;
};

static void begin(struct reader *r, struct str head)
{
    struct sinfo *sinfo = r->state;
    table_find_header(&sinfo->table, head, is_header);
}

static void read_line(struct reader *r, struct str line)
{
    struct sinfo *sinfo = r->state;
    struct str fields[FIELD_COUNT];
    struct table other;
    bool header = is_header(&other, line, STR(""));
    sinfo->past_header |= header;
    if (header || !sinfo->past_header || !table_split(&sinfo->table, line))
        return;
    if (!table_fields(&sinfo->table, REASON, fields)) {
        /* Without -R, a partition that has no nodes has a short row. */
        if (table_has(&sinfo->table, STAMP) && str_has(line, ":"))
            reader_damaged(r, "the row does not fit the header");
        return;
    }
    int64_t since;
    if (!slurm_time(r, fields[STAMP], 0, &since)) {
        reader_damaged(r, "a time is not understood; write it as 2026-04-03T14:53:22");
        return;
    }
    bool dead = str_starts(fields[REASON], "Not responding") || str_starts(fields[REASON], "Node unexpectedly re") ||
                str_starts(fields[REASON], "ResumeTimeout");
    enum node_state guess = dead ? NODE_DOWN : NODE_DRAINED;
    enum node_state state = fields[STATE].n ? slurm_node_state(fields[STATE]) : guess;
    reader_node_seen(r, fields[NODES], since, state, fields[REASON]);
}

const struct format format_sinfo = {
    .name = "sinfo",
    .scheduler = SCHEDULER_SLURM,
    .recognises = recognises,
    .state_size = sizeof(struct sinfo),
    .begin = begin,
    .line = read_line,
};
