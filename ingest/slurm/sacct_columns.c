#include "ingest/slurm/sacct_columns.h"

#include "ingest/slurm/slurm.h"
#include "patterns/regex.h"

/* The kinds from JOB_NAME on may hold a delimiter. */
enum kind {
    OTHER,
    STATE,
    EXIT,
    ID,
    TIME,
    NUMBER,
    RESOURCES,
    WORD,
    NODES,
    JOB_NAME,
    ACCOUNT,
    COMMAND,
    PATH,
    TEXT,
    CHOICE,
    KIND_COUNT
};

static struct {
    const char *headings;
    struct regex shape; /* of a value that is not empty */
} kinds[KIND_COUNT] = {
    [STATE] = {"state", {0}},
    [EXIT] = {"exitcode,derivedexitcode", {.source = "^\\d+:\\d+$"}},
    [ID] = {"jobid,jobidraw", {.source = "^\\d+(?:[_+.]\\S+)?$"}},
    [TIME] = {"submit,eligible,start,end", {.source = "^(?:\\d+[-/.]\\d.*:\\d.*|\\d{9,11}|Unknown|None)$"}},
    [NUMBER] =
        {"uid,gid,alloccpus,ncpus,nnodes,allocnodes,reqcpus,elapsed,elapsedraw,timelimit,cputime,totalcpu,reqmem,"
         "maxrss,priority,restarts",
         {.source = "^(?:\\d[\\d:.-]*[KMGTP]?[nc?]?|UNLIMITED|Partition_Limit|INVALID)$"}},
    [RESOURCES] = {"alloctres,reqtres", {.source = "^[a-z][\\w/:]*=\\d"}},
    [WORD] = {"user,group,partition,qos,cluster", {.source = "^[\\w.,@-]+$"}},
    [NODES] = {"nodelist", {.source = "^(?:None assigned|[A-Za-z][\\w.,\\[\\]-]*\\d[\\w.,\\[\\]-]*)$"}},
    [JOB_NAME] = {"jobname", {0}},
    [ACCOUNT] = {"account", {0}},
    [COMMAND] = {"submitline", {.source = "^\\S*(?:sbatch|srun|salloc|scrontab)"}},
    [PATH] = {"workdir", {.source = "^/"}},
    [TEXT] = {"comment,admincomment,systemcomment,extra,stdout,stderr,stdin,container,wckey,reservation,mcslabel", {0}},
    [CHOICE] = {"constraints,licenses",
                {.source = "^[\\[(]*[\\w.:=@*-]+[\\])*\\d]*(?:[|&,][\\[(]*[\\w.:=@*-]+[\\])*\\d]*)*$"}},
};

/* The points of a reading. A wrong shape outweighs any number of hints. */
enum { WRONG_SHAPE = -100, NO_DIGIT_IN_HOST = -3, SEEN_BEFORE = 8, CLEAR_LEAD = 3, IMPOSSIBLE = INT16_MIN };

void sacct_columns_name(struct sacct_columns *columns, const struct table *table)
{
    memset(columns->kinds, OTHER, sizeof columns->kinds);
    for (size_t column = 0; column < table->columns; column++) {
        char letters[24];
        struct str heading = table->cells[column];
        size_t n = 0;
        for (size_t i = 0; i < heading.n && n < sizeof letters; i++)
            if (is_alpha(heading.p[i]))
                letters[n++] = to_lower(heading.p[i]);
        for (int kind = STATE; kind < KIND_COUNT && n; kind++)
            if (str_listed(str_of(kinds[kind].headings), (struct str){letters, n}))
                columns->kinds[column] = (uint8_t)kind;
    }
}

static size_t bit_of(const struct sacct_columns *columns, size_t column, struct str value)
{
    return str_hash(value, column) % (sizeof columns->seen * 8);
}

static bool was_seen(const struct sacct_columns *columns, size_t column, struct str value)
{
    size_t bit = bit_of(columns, column, value);
    return columns->seen[bit / 64] >> bit % 64 & 1;
}

static bool recurs(enum kind kind)
{
    return kind == WORD || kind == ACCOUNT || kind == NODES || kind == CHOICE;
}

void sacct_columns_learn(struct sacct_columns *columns, const struct table *table)
{
    for (size_t column = 0; column < table->columns && table->cell_count == table->columns; column++) {
        if (recurs(columns->kinds[column])) {
            size_t bit = bit_of(columns, column, table->cells[column]);
            columns->seen[bit / 64] |= UINT64_C(1) << bit % 64;
        }
    }
}

/* A | is at home in a constraint, usual in a command line, rare in a name, and rarer in the rest. */
static int cost_of_delimiter(enum kind kind)
{
    static const int costs[KIND_COUNT] = {
        [CHOICE] = 0, [COMMAND] = 1, [JOB_NAME] = 2, [TEXT] = 3, [PATH] = 4, [ACCOUNT] = 5};
    return costs[kind];
}

static int points(const struct sacct_columns *columns, size_t column, struct str value)
{
    enum kind kind = columns->kinds[column];
    struct fact ignored = {0};
    value = str_trim(value);
    if (kind == STATE)
        return slurm_job_state(value, &ignored) ? 0 : WRONG_SHAPE;
    if (!value.n)
        return kind == ID ? WRONG_SHAPE : 0;
    if (recurs(kind) && was_seen(columns, column, value))
        return SEEN_BEFORE;
    if (!kinds[kind].shape.source || regex_find(&kinds[kind].shape, value, 0, NULL))
        return 0;
    return kind == NODES && regex_find(&kinds[WORD].shape, value, 0, NULL) ? NO_DIGIT_IN_HOST : WRONG_SHAPE;
}

bool sacct_columns_break_in_text(const struct sacct_columns *columns, const struct table *table)
{
    return table->layout == TABLE_DELIMITED && table->cell_count > 1 && table->cell_count < table->columns &&
           columns->kinds[table->cell_count - 1] >= JOB_NAME;
}

/* Rows of sacct -p under a header without its last delimiter. */
static bool only_ends_in_delimiter(const struct table *table, size_t used)
{
    return used + 1 == table->cell_count && !table->cells[used].n;
}

/* A cell in which a column may not begin. */
struct ban {
    size_t column, cell;
};

/* Gives the points of the best reading, or IMPOSSIBLE. */
static int best_reading(const struct sacct_columns *columns, const struct table *table, struct ban ban,
                        uint8_t *first_cell)
{
    /* best[e]: the points of the columns so far, if they hold e of the extra delimiters. */
    size_t surplus = table->cell_count - table->columns;
    int best[TABLE_CELLS] = {0};
    uint8_t before[TABLE_COLUMNS][TABLE_CELLS]; /* of those, how many the earlier columns hold */
    memset(before, 0, table->columns * sizeof *before);
    for (size_t extra = 1; extra <= surplus; extra++)
        best[extra] = IMPOSSIBLE;
    for (size_t column = 0; column < table->columns; column++) {
        enum kind kind = columns->kinds[column];
        for (size_t extra = surplus + 1; extra-- > 0;) {
            int most = IMPOSSIBLE;
            for (size_t earlier = kind >= JOB_NAME ? 0 : extra; earlier <= extra; earlier++) {
                if (best[earlier] == IMPOSSIBLE || (column == ban.column && column + earlier == ban.cell))
                    continue;
                struct str value = table_cells(table, column + earlier, column + extra + 1);
                int sum = best[earlier] + points(columns, column, value) - (earlier < extra) * cost_of_delimiter(kind);
                if (sum > most) {
                    most = sum;
                    before[column][extra] = (uint8_t)earlier;
                }
            }
            best[extra] = most;
        }
    }
    size_t extra = surplus;
    if (only_ends_in_delimiter(table, table->columns + surplus - 1) && best[surplus - 1] >= best[surplus])
        extra--;
    int total = best[extra];
    if (total == IMPOSSIBLE)
        return IMPOSSIBLE;
    for (size_t column = table->columns; column > 0; column--) {
        first_cell[column] = (uint8_t)(column + extra);
        extra = before[column - 1][extra];
    }
    first_cell[0] = 0;
    return total;
}

bool sacct_columns_align(const struct sacct_columns *columns, const struct table *table, size_t column,
                         uint8_t *first_cell, bool *in_doubt)
{
    if (table->cell_count < table->columns)
        return false;
    int best = best_reading(columns, table, (struct ban){.column = SIZE_MAX}, first_cell);
    if (best == IMPOSSIBLE)
        return false;
    if (column < table->columns) {
        uint8_t other[TABLE_COLUMNS + 1];
        struct ban chosen = {.column = column, .cell = first_cell[column]};
        *in_doubt = best - best_reading(columns, table, chosen, other) < CLEAR_LEAD &&
                    was_seen(columns, column, table->cells[other[column]]);
    }
    /* Of a longer row only the start was split, so its later columns cannot be found. */
    return table->cell_count < TABLE_CELLS || first_cell[table->columns - 1] < table->columns;
}
