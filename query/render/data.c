#include "query/render/data.h"

#include <math.h>

#include "core/clock.h"
#include "core/hostlist.h"
#include "core/text.h"

/* Writes what precedes a value. False if the value itself is not wanted. */
static bool begin_value(struct data *d, const char *key)
{
    struct buf *buf = &d->out->buf;
    if (d->format == AS_CSV && d->in_cell && d->heading)
        return false;
    if (d->needs_comma)
        buf_add_char(buf, d->in_cell ? ' ' : ',');
    d->needs_comma = true;
    if (d->format == AS_CSV) {
        buf_add(buf, d->heading ? str_of(key) : STR(""));
        return !d->heading;
    }
    if (key) {
        buf_add_char(buf, '"');
        buf_add(buf, str_of(key));
        buf_add(buf, STR("\":"));
    }
    return true;
}

void data_open(struct data *d, const char *key, char bracket)
{
    begin_value(d, key);
    if (d->format != AS_CSV)
        buf_add_char(&d->out->buf, bracket);
    d->in_cell = d->format == AS_CSV;
    d->needs_comma = false;
    d->depth++;
}

void data_close(struct data *d, char bracket)
{
    if (d->format != AS_CSV)
        buf_add_char(&d->out->buf, bracket);
    d->in_cell = false;
    d->needs_comma = true;
    if (--d->depth == 0 && d->format != AS_CSV) {
        buf_add_char(&d->out->buf, '\n');
        d->needs_comma = false;
    }
    out_spill(d->out);
}

static void put_bare(struct data *d, const char *key, struct str value)
{
    if (begin_value(d, key))
        buf_add(&d->out->buf, value.n || d->format == AS_CSV ? value : STR("null"));
}

/* After text_add_safe() there are no control characters, so quotes and backslashes are all that need escaping. */
static void put_quoted(struct buf *buf, struct str safe, bool csv)
{
    /* A spreadsheet would run these as a formula, also behind blanks. */
    struct str start = str_trim(safe);
    bool formula = csv && start.n && strchr("=+-@", start.p[0]);
    bool quoted =
        !csv || formula || memchr(safe.p, ',', safe.n) || memchr(safe.p, '"', safe.n) || memchr(safe.p, ';', safe.n);
    char *at = buf_space(buf, 2 * safe.n + 3);
    if (quoted)
        *at++ = '"';
    if (formula)
        *at++ = '\'';
    for (size_t i = 0; i < safe.n; i++) {
        if (safe.p[i] == '"' || (safe.p[i] == '\\' && !csv))
            *at++ = csv ? '"' : '\\';
        *at++ = safe.p[i];
    }
    if (quoted)
        *at++ = '"';
    buf->n = (size_t)(at - buf->p);
}

void data_str(struct data *d, const char *key, struct str value)
{
    if (!value.n) {
        put_bare(d, key, value);
    } else if (begin_value(d, key)) {
        d->out->scratch.n = 0;
        text_add_safe(&d->out->scratch, value);
        put_quoted(&d->out->buf, buf_str(&d->out->scratch), d->format == AS_CSV);
    }
}

void data_text(struct data *d, const char *key, const char *value)
{
    data_str(d, key, str_of(value));
}

void data_int(struct data *d, const char *key, int64_t value)
{
    if (!begin_value(d, key))
        return;
    if (value < 0)
        buf_add_char(&d->out->buf, '-');
    buf_add_number(&d->out->buf, value < 0 ? -(uint64_t)value : (uint64_t)value, 0);
}

void data_maybe_int(struct data *d, const char *key, bool known, int64_t value)
{
    if (known)
        data_int(d, key, value);
    else
        put_bare(d, key, STR(""));
}

static void put_decimal(struct data *d, const char *key, double value, int places)
{
    if (isnan(value))
        put_bare(d, key, STR(""));
    else if (begin_value(d, key))
        buf_printf(&d->out->buf, "%.*f", places, value);
}

void data_number(struct data *d, const char *key, double value)
{
    put_decimal(d, key, value, 2);
}

void data_share(struct data *d, const char *key, double value)
{
    put_decimal(d, key, value, 6);
}

void data_bool(struct data *d, const char *key, bool value)
{
    put_bare(d, key, value ? STR("true") : STR("false"));
}

void data_time(struct data *d, const char *key, int64_t time)
{
    data_text(d, key, time ? time_words(time, TIME_RFC3339).text : NULL);
}

static bool put_host(void *d, struct str host)
{
    data_str(d, NULL, host);
    return true;
}

void data_hosts(struct data *d, const char *key, struct str hostlist)
{
    data_open(d, key, '[');
    hostlist_each(hostlist, put_host, d);
    data_close(d, ']');
}

void data_rows(struct data *d, const char *key, size_t count,
               void (*fields)(struct data *d, const void *context, size_t i), const void *context)
{
    struct buf *buf = &d->out->buf;
    if (d->format == AS_JSON)
        data_open(d, key, '[');
    for (size_t i = d->format == AS_CSV ? ROW_FOR_HEADING : 0; i < count || i == ROW_FOR_HEADING; i++) {
        if (d->format == AS_CSV) {
            d->heading = i == ROW_FOR_HEADING;
            d->needs_comma = false;
            fields(d, context, i);
            buf_add_char(buf, '\n');
            out_spill(d->out);
            continue;
        }
        if (d->format == AS_JSON) /* a row a line, for grep and for diff */
            buf_add(buf, i ? STR(",\n") : STR("\n"));
        d->needs_comma = false;
        data_open(d, NULL, '{');
        fields(d, context, i);
        data_close(d, '}');
    }
    if (d->format == AS_JSON)
        data_close(d, ']');
}

void data_list(struct out *out, enum data_format format, const char *key, size_t count,
               void (*fields)(struct data *d, const void *context, size_t i), const void *context)
{
    struct data d = {.out = out, .format = format};
    if (format == AS_JSON)
        data_open(&d, NULL, '{');
    data_rows(&d, key, count, fields, context);
    if (format == AS_JSON)
        data_close(&d, '}');
}
