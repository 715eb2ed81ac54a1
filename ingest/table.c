#include "ingest/table.h"

#include "core/split.h"
#include "core/text.h"

static bool only(struct str line, const char *characters)
{
    for (size_t i = 0; i < line.n; i++)
        if (!line.p[i] || !strchr(characters, line.p[i]))
            return false;
    return true;
}

static void add_cell(struct table *t, struct str cell)
{
    if (t->cell_count < TABLE_CELLS)
        t->cells[t->cell_count++] = cell;
    else
        t->cells[TABLE_CELLS - 1].n = (size_t)(cell.p + cell.n - t->cells[TABLE_CELLS - 1].p);
}

/* A cell that a spreadsheet quoted: its length with the quotes, or 0. Doubled quotes inside stay doubled. */
static size_t quoted_length(struct str s, const char *delimiter)
{
    for (size_t i = 1; i < s.n; i++) {
        if (s.p[i] != '"')
            continue;
        struct str after = str_from(s, i + 1);
        if (!after.n || str_starts(after, delimiter))
            return i + 1;
        if (after.p[0] != '"')
            return 0;
        i++;
    }
    return 0;
}

static void split_delimited(struct table *t, struct str line)
{
    char first = t->delimiter[0];
    if (!t->delimiter[1] && !memchr(line.p, '"', line.n)) {
        t->cell_count = split_fields(line, first, t->cells, TABLE_CELLS);
        return;
    }
    size_t width = strlen(t->delimiter);
    for (;;) {
        size_t quoted = line.n && line.p[0] == '"' ? quoted_length(line, t->delimiter) : 0, end = quoted;
        while (end < line.n && (line.p[end] != first || (width > 1 && !str_starts(str_from(line, end), t->delimiter))))
            end++;
        add_cell(t, quoted ? (struct str){line.p + 1, quoted - 2} : str_head(line, end));
        if (end == line.n)
            return;
        line = str_from(line, end + width);
    }
}

/* Slurm pads by bytes; an editor may have padded by characters, which the blank between columns gives away. */
static void split_fixed(struct table *t, struct str line)
{
    bool by_bytes = true;
    for (size_t i = 0; i + 1 < t->columns; i++)
        by_bytes &= t->bounds[i].end >= line.n || line.p[t->bounds[i].end] == ' ';
    for (size_t i = 0; i < t->columns; i++) {
        size_t start = t->bounds[i].start, end = i + 1 < t->columns ? t->bounds[i].end : line.n;
        if (!by_bytes) {
            start = text_head(line, start).n;
            end = text_head(line, end).n;
        }
        add_cell(t, str_from(str_head(line, end), start));
    }
}

bool table_split(struct table *table, struct str line)
{
    table->cell_count = 0;
    bool is_text = line.n && (is_digit(line.p[0]) || !only(line, "-= \t|,;\""));
    if (!is_text || line.p[0] == '#' || str_starts(line, "```"))
        return false;
    table->garbled = memchr(line.p, 0, line.n) || (table->delimiter[0] != '\t' && memchr(line.p, '\t', line.n));
    if (table->layout == TABLE_DELIMITED)
        split_delimited(table, line);
    else if (table->layout == TABLE_FIXED)
        split_fixed(table, line);
    else
        for (struct str word; (word = str_word(&line)).n;)
            add_cell(table, word);
    for (size_t i = 0; i < table->padding && table->cell_count > table->columns; i++)
        table->cell_count -= !table->cells[table->cell_count - 1].n;
    return true;
}

static void choose_layout(struct table *t, struct str line, struct str next)
{
    struct str rest = str_trim(line);
    while (rest.n &&
           (is_alnum(rest.p[0]) || strchr("\"_()", rest.p[0]) || (rest.p[0] == ' ' && rest.n > 1 && rest.p[1] != ' ')))
        rest = str_from(rest, 1);
    size_t width = 0;
    while (width < rest.n && width + 1 < sizeof t->delimiter && !is_alnum(rest.p[width]) &&
           !strchr("\" ", rest.p[width]))
        width++;
    if (str_has(next, "--") && only(next, "- ")) {
        t->layout = TABLE_FIXED;
        const char *start = next.p;
        for (struct str dashes; t->columns < TABLE_COLUMNS && (dashes = str_word(&next)).n; t->columns++) {
            t->bounds[t->columns].start = (uint16_t)(dashes.p - start);
            t->bounds[t->columns].end = (uint16_t)(dashes.p - start + dashes.n);
        }
    } else if (width && rest.p[0] != '/' && rest.p[0] != ':') {
        t->layout = TABLE_DELIMITED;
        memcpy(t->delimiter, rest.p, width);
    } else {
        t->layout = TABLE_WORDS;
    }
}

static bool names_column(struct str names, struct str heading)
{
    while (names.n) {
        struct str name = str_cut(&names, ',');
        size_t i = 0, j = 0;
        for (; j < heading.n; j++) {
            if (i < name.n && to_lower(heading.p[j]) == to_lower(name.p[i]))
                i++;
            else if (!is_blank(heading.p[j]) && heading.p[j] != '_')
                break;
        }
        if (i == name.n && j == heading.n)
            return true;
    }
    return false;
}

bool table_mentions(struct str line, const char *heading)
{
    for (size_t start = 0; start < line.n; start++) {
        if ((line.p[start] | 0x20) != heading[0])
            continue;
        const char *wanted = heading + 1;
        for (size_t i = start + 1; *wanted && i < line.n; i++) {
            if (to_lower(line.p[i]) == *wanted)
                wanted++;
            else if (!is_blank(line.p[i]) && line.p[i] != '_')
                break;
        }
        if (!*wanted)
            return true;
    }
    return false;
}

size_t table_header(struct table *table, struct str line, struct str next, const char *const *names, size_t count)
{
    table->columns = table->padding = 0;
    table->fields = count;
    memset(table->delimiter, 0, sizeof table->delimiter);
    choose_layout(table, line, next);
    table_split(table, line);
    while (table->cell_count && !str_trim(table->cells[table->cell_count - 1]).n && table->layout != TABLE_FIXED) {
        table->cell_count--;
        table->padding++;
    }
    table->columns = MIN(table->cell_count, (size_t)TABLE_COLUMNS);
    table->present = 0;
    for (size_t field = 0; field < count; field++) {
        table->column_of[field] = -1;
        for (size_t column = 0; column < table->columns && !table_has(table, field); column++)
            if (names_column(str_of(names[field]), table->cells[column]))
                table->column_of[field] = (int)column;
        table->present |= (uint64_t)table_has(table, field) << field;
    }
    return (size_t)__builtin_popcountll(table->present);
}

struct str table_cells(const struct table *table, size_t first, size_t end)
{
    struct str from = table->cells[first], last = table->cells[end - 1];
    return (struct str){from.p, (size_t)(last.p + last.n - from.p)};
}

static inline struct str trimmed(struct str cell)
{
    return cell.n && (cell.p[0] <= ' ' || cell.p[cell.n - 1] <= ' ') ? str_trim(cell) : cell;
}

static bool is_legible(const struct table *table, uint64_t free_texts, const struct str *fields)
{
    struct str row = table_cells(table, 0, table->cell_count);
    if (row.n && memchr(row.p, 0, row.n))
        return false;
    for (size_t field = 0; field < table->fields; field++)
        if (!(free_texts >> field & 1) && str_has(fields[field], "\t"))
            return false;
    return true;
}

bool table_fields_at(const struct table *table, const uint8_t *first_cell, uint64_t free_texts, struct str *fields)
{
    memset(fields, 0, table->fields * sizeof *fields);
    for (uint64_t left = table->present; left; left &= left - 1) {
        int field = __builtin_ctzll(left), column = table->column_of[field];
        fields[field] =
            trimmed(first_cell ? table_cells(table, first_cell[column], first_cell[column + 1]) : table->cells[column]);
    }
    return !table->garbled || is_legible(table, free_texts, fields);
}

bool table_fields(const struct table *table, size_t free_text, struct str *fields)
{
    size_t count = table->cell_count;
    while (!table_has(table, free_text) && count > table->columns && !table->cells[count - 1].n)
        count--;
    if (count < table->columns || (count > table->columns && !table_has(table, free_text)))
        return false;
    uint8_t first_cell[TABLE_COLUMNS + 1];
    size_t surplus = count - table->columns;
    for (size_t column = 0; surplus && column <= table->columns; column++)
        first_cell[column] = (uint8_t)(column + ((int)column > table->column_of[free_text] ? surplus : 0));
    return table_fields_at(table, surplus ? first_cell : NULL, UINT64_C(1) << free_text, fields);
}

bool table_find_header(struct table *table, struct str head, bool (*is_header)(struct table *, struct str, struct str))
{
    while (head.n) {
        struct str line = str_line(&head), peek = head;
        if (is_header(table, line, str_line(&peek)))
            return true;
    }
    table->layout = TABLE_NONE;
    return false;
}
