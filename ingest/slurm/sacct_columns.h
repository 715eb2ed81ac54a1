/* sacct_columns.h - which columns of a row hold its extra delimiters.
 *
 * sacct escapes nothing, and a name, a constraint, a comment, a command line or a path may each hold a |. The reading
 * that is taken is the one in which the most columns hold what they should. */
#ifndef LOGQ_SACCT_COLUMNS_H
#define LOGQ_SACCT_COLUMNS_H

#include "ingest/table.h"

struct sacct_columns {
    uint8_t kinds[TABLE_COLUMNS];
    uint64_t seen[256]; /* a Bloom filter of the names that rows without a doubt had in each column */
};

/* Call it right after table_header(). */
void sacct_columns_name(struct sacct_columns *columns, const struct table *table);
/* Remembers the users, partitions and the like of the last row, if it has no extra delimiter. */
void sacct_columns_learn(struct sacct_columns *columns, const struct table *table);
/* Whether the last row stops early, in a column whose text may have line breaks. */
bool sacct_columns_break_in_text(const struct sacct_columns *columns, const struct table *table);
/* Fills `first_cell` for table_fields_at(). False if the last row has too few cells, or no column can take the rest.
 * Sets `in_doubt` if a reading that is nearly as good has another known name in `column`, which may be SIZE_MAX. */
bool sacct_columns_align(const struct sacct_columns *columns, const struct table *table, size_t column,
                         uint8_t *first_cell, bool *in_doubt);

#endif
