/* maui_tables.c - the tables of Maui's showq and diagnose -j, -n and -q, and its workload trace. */
#include "core/hostlist.h"
#include "ingest/pbs/pbs.h"

enum table { NO_TABLE, SHOWQ, DIAGNOSE_JOBS, DIAGNOSE_NODES, DIAGNOSE_BLOCKED };
enum { USER_WIDTH = 8 };

enum job_state maui_job_state(struct str word)
{
    if (str_listed(STR("Running,Starting,Suspended,Canceling"), word))
        return JOB_RUNNING;
    if (str_listed(STR("Idle,Deferred,Hold,BatchHold,SystemHold,UserHold,NotQueued,Staging,Blocked"), word))
        return JOB_PENDING;
    return str_is(word, "Removed") ? JOB_CANCELLED : JOB_UNKNOWN;
}

enum node_state maui_node_state(struct str word)
{
    if (str_is(word, "Down"))
        return NODE_DOWN;
    if (str_starts(word, "Drain"))
        return NODE_DRAINED;
    return str_listed(STR("Idle,Running,Busy,Reserved"), word) ? NODE_UP : NODE_UNKNOWN;
}

static bool has_columns(struct str line, const char *columns)
{
    for (struct str rest = str_of(columns); rest.n;)
        if (!str_eq(str_word(&line), str_word(&rest)))
            return false;
    return true;
}

static enum table table_of(struct str header)
{
    if (has_columns(header, "JOBNAME USERNAME STATE PROC"))
        return SHOWQ;
    if (has_columns(header, "Name State Par Proc QOS WCLimit"))
        return DIAGNOSE_JOBS;
    if (has_columns(header, "Name State Procs Memory Disk Swap"))
        return DIAGNOSE_NODES;
    return has_columns(header, "Diagnosing blocked jobs (policylevel") ? DIAGNOSE_BLOCKED : NO_TABLE;
}

static bool recognises(struct str line, struct str rest)
{
    (void)rest;
    return table_of(line) != NO_TABLE;
}

/* The times in these tables are Maui's own, or relative to a moment that they do not give. */
static void read_job(struct reader *r, enum table table, struct str line)
{
    struct str cells[9] = {0};
    for (size_t i = 0; i < ARRAY_LEN(cells); i++)
        cells[i] = str_word(&line);
    struct fact fact = {.kind = FACT_RECORD, .state = maui_job_state(cells[table == SHOWQ ? 2 : 1])};
    if (!fact.state || !pbs_job_id(str_cut(&cells[0], '*'), &fact)) /* a star marks a backfilled job */
        return;
    struct str user = cells[table == SHOWQ ? 1 : 8];
    if (user.n != USER_WIDTH)
        fact.user = user;
    fact.cpus = MAX(MIN(str_number(cells[3], 0), INT32_MAX), 0);
    reader_emit(r, &fact);
}

static void read_node(struct reader *r, struct str line)
{
    struct str name = str_word(&line), word = str_word(&line);
    enum node_state state = maui_node_state(word);
    if (state && hostlist_count(name) == 1 && pbs_name_is_whole(r, name, MAUI_NAME_WIDTH))
        reader_node_seen(r, name, 0, state, word);
}

static void read_blocked(struct reader *r, struct str line)
{
    struct fact fact = {.kind = FACT_RECORD, .state = JOB_PENDING};
    struct str rest = line;
    if (!str_is(str_word(&rest), "job") || !pbs_job_id(str_word(&rest), &fact))
        return;
    reader_emit(r, &fact);
    reader_evidence(r, &(struct fact){.job = fact.job}, line, false);
}

static void read_line(struct reader *r, struct str line)
{
    enum table *table = r->state, next = table_of(line);
    if (next)
        *table = next;
    else if (*table == DIAGNOSE_NODES)
        read_node(r, line);
    else if (*table == DIAGNOSE_BLOCKED)
        read_blocked(r, line);
    else if (*table)
        read_job(r, *table, line);
}

const struct format format_maui_tables = {
    .name = "maui-table",
    .scheduler = SCHEDULER_TORQUE,
    .recognises = recognises,
    .state_size = sizeof(enum table),
    .line = read_line,
};

static bool recognises_trace(struct str line, struct str rest)
{
    return str_starts(line, "VERSION ") && str_has(str_head(rest, 200), "NRQ TRQ UserName");
}

const struct format format_maui_trace = {
    .name = "maui-trace",
    .scheduler = SCHEDULER_TORQUE,
    .recognises = recognises_trace,
    .unread = "Maui's workload trace does not say how a job ended; give server_priv/accounting in its place",
};
