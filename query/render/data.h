/* data.h - results for programs. One description of a row serves JSON, JSON Lines and CSV.
 *
 * A `key` is NULL inside a list. An empty string, and a time of 0, are null. */
#ifndef LOGQ_DATA_H
#define LOGQ_DATA_H

#include "query/render/out.h"

enum data_format { AS_TEXT, AS_JSON, AS_JSONL, AS_CSV };

/* Set the first two fields and zero the rest. */
struct data {
    struct out *out;
    enum data_format format;
    int depth;
    bool needs_comma, heading, in_cell;
};

/* `bracket` is { or [, and } or ]. In a CSV row, a list is one cell with blanks between its items. */
void data_open(struct data *d, const char *key, char bracket);
void data_close(struct data *d, char bracket);

void data_str(struct data *d, const char *key, struct str value);
void data_text(struct data *d, const char *key, const char *value); /* NULL is null */
void data_int(struct data *d, const char *key, int64_t value);
/* Null unless `known`. */
void data_maybe_int(struct data *d, const char *key, bool known, int64_t value);
void data_number(struct data *d, const char *key, double value);
/* A part of one, to six places. Both give null for NAN. */
void data_share(struct data *d, const char *key, double value);
void data_bool(struct data *d, const char *key, bool value);
void data_time(struct data *d, const char *key, int64_t time);
/* A hostlist, as a list of names. */
void data_hosts(struct data *d, const char *key, struct str hostlist);

/* The list `key` of an open JSON object, or all of a JSON Lines or CSV file. `fields` writes the fields of row `i`.
 * For CSV's heading it is first called with ROW_FOR_HEADING, and must then write a blank row. */
#define ROW_FOR_HEADING SIZE_MAX
void data_rows(struct data *d, const char *key, size_t count,
               void (*fields)(struct data *d, const void *context, size_t i), const void *context);
/* A whole document that is one such list. */
void data_list(struct out *out, enum data_format format, const char *key, size_t count,
               void (*fields)(struct data *d, const void *context, size_t i), const void *context);

#endif
