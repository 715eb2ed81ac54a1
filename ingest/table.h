/* table.h - rows under a header, as commands print them and spreadsheets save them: with any delimiter, in fixed
 * columns over a rule of dashes, or as words between blanks. */
#ifndef LOGQ_TABLE_H
#define LOGQ_TABLE_H

#include "core/str.h"

enum { TABLE_COLUMNS = 200, TABLE_CELLS = TABLE_COLUMNS + 32, TABLE_FIELDS = 48 };

/* The caller names the fields that it wants; the header says which columns hold them. */
struct table {
    enum { TABLE_NONE, TABLE_DELIMITED, TABLE_FIXED, TABLE_WORDS } layout;
    char delimiter[8];
    size_t columns, fields;
    size_t padding;              /* empty cells that end the header, as with sacct -p, and so each row */
    int column_of[TABLE_FIELDS]; /* -1: not there */
    uint64_t present;            /* a bit for each field that is there */
    struct {
        uint16_t start, end;
    } bounds[TABLE_COLUMNS];
    struct str cells[TABLE_CELLS]; /* of the last row; the last one takes the rest of a longer row */
    size_t cell_count;
    bool garbled; /* the row has a NUL, or a tab that is no delimiter */
};

/* Reads a header; `next` is the line after it. Each of `names` is a list such as "State,ST", matched without regard to
 * case and blanks. Returns how many fields were found. */
size_t table_header(struct table *table, struct str line, struct str next, const char *const *names, size_t count);

/* Whether the line has this heading, given in lower case, anywhere. It rules most lines out far sooner. */
bool table_mentions(struct str line, const char *heading);

/* Tries `is_header`, which calls table_header(), on each line of `head` and the line after it, until it says yes. */
bool table_find_header(struct table *table, struct str head, bool (*is_header)(struct table *, struct str, struct str));

/* Splits a row. False for an empty one, a rule of dashes, a comment, or Markdown's fence. */
bool table_split(struct table *table, struct str line);
/* Fills `fields` from the last row, trimmed; a field without a column is empty. Cells beyond the header's count are
 * taken to be delimiters inside the field `free_text`. False if the row has too few cells, has too many and the
 * table has no such field, or has a NUL anywhere or a tab inside another field. */
bool table_fields(const struct table *table, size_t free_text, struct str *fields);

/* The same for a caller that has found out which columns hold the extra delimiters. Column i runs from the cell
 * `first_cell[i]` up to `first_cell[i + 1]`; NULL if each has one cell. `free_texts` has a bit for each field in which
 * a tab may stand. */
bool table_fields_at(const struct table *table, const uint8_t *first_cell, uint64_t free_texts, struct str *fields);
/* The cells from `first` up to `end`, with the delimiters between them. */
struct str table_cells(const struct table *table, size_t first, size_t end);

static inline bool table_has(const struct table *table, size_t field)
{
    return table->column_of[field] >= 0;
}

#endif
