#include "query/render/out.h"

#include <stdarg.h>

#include "core/text.h"

enum { COLUMNS_MAX = 16, GAP = 2, NARROWEST_CUT = 10 };

struct cell {
    size_t at, size, width;
    enum style style;
};

struct aside {
    size_t at, size, indent;
    enum style style;
    size_t cells_before;
};

int out_flush(struct out *out)
{
    if (!out->file)
        return 0;
    if (out->buf.n)
        fwrite(out->buf.p, 1, out->buf.n, out->file);
    out->buf.n = 0;
    return fflush(out->file) != 0 || ferror(out->file) ? -1 : 0;
}

void out_spill(struct out *out)
{
    if (out->buf.n > 60000)
        out_flush(out);
}

void out_release(struct out *out)
{
    buf_release(&out->buf);
    buf_release(&out->scratch);
}

static struct str formatted(struct buf *scratch, const char *format, va_list args)
{
    scratch->n = 0;
    buf_vprintf(scratch, format, args);
    return buf_str(scratch);
}

static void put(struct out *out, enum style style, struct str text)
{
    static const char *const codes[] = {"", "\033[1m", "\033[2m", "\033[1;31m", "\033[33m", "\033[32m"};
    bool coloured = out->colour && style != PLAIN && text.n;
    if (coloured)
        buf_add(&out->buf, str_of(codes[style]));
    while (text.n) {
        size_t before = text.n;
        struct str line = str_cut(&text, '\n');
        text_add_safe(&out->buf, line);
        if (line.n < before)
            buf_add_char(&out->buf, '\n');
    }
    if (coloured)
        buf_add(&out->buf, STR("\033[0m"));
    out_spill(out);
}

static void pad(struct out *out, size_t count)
{
    memset(buf_space(&out->buf, count), ' ', count);
    out->buf.n += count;
}

void out_printf(struct out *out, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    put(out, PLAIN, formatted(&out->scratch, format, args));
    va_end(args);
}

void out_styled(struct out *out, enum style style, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    put(out, style, formatted(&out->scratch, format, args));
    va_end(args);
}

/* The next word; a `command` that fits in `room` is one, so that it can be pasted. */
static struct str next_unbroken(struct str *text, size_t room)
{
    struct str word = str_word(text), longer = word;
    if (text_width(word) > MAX(room, text_length(word)) && room > 1) { /* Chinese and Japanese break anywhere */
        struct str head = text_fit(word, room);
        *text = (struct str){head.p + head.n, text->n + word.n - head.n};
        return head;
    }
    const char *opening = word.n ? memchr(word.p, '`', MIN(word.n, (size_t)2)) : NULL;
    if (!opening)
        return word;
    for (struct str rest = *text, next = word; next.n && text_width(longer) <= room; next = str_word(&rest)) {
        longer.n = (size_t)(next.p + next.n - word.p);
        if (memchr(opening + 1, '`', (size_t)(longer.p + longer.n - opening - 1)) && text_width(longer) <= room &&
            !memchr(longer.p, '\n', longer.n)) {
            *text = rest;
            return longer;
        }
    }
    return word;
}

/* Continues a line at `column`, and begins further ones at `indent`. */
static void put_wrapped(struct out *out, enum style style, struct str text, size_t column, size_t indent)
{
    bool line_start = true;
    for (struct str word; (word = next_unbroken(&text, out->width - MIN(indent, out->width))).n; line_start = false) {
        size_t width = text_width(word);
        if (!line_start && column + 1 + width > out->width) {
            buf_add_char(&out->buf, '\n');
            column = 0;
            line_start = true;
        }
        size_t blanks = line_start && column <= indent ? indent - column : 1;
        pad(out, blanks);
        put(out, style, word);
        column += blanks + width;
    }
}

void out_wrap(struct out *out, enum style label_style, const char *label, size_t indent, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    struct str text = formatted(&out->scratch, format, args);
    va_end(args);
    put(out, label_style, str_of(label));
    size_t column = text_width(str_of(label));
    if (column && column == indent)
        pad(out, 1);
    put_wrapped(out, PLAIN, text, column, indent);
    buf_add_char(&out->buf, '\n');
}

void grid_start(struct grid *grid, const char *alignment, const char *headings)
{
    *grid = (struct grid){.alignment = alignment, .has_headings = headings != NULL};
    struct str rest = str_of(headings);
    for (size_t i = 0; headings && alignment[i]; i++) {
        struct str heading = str_cut(&rest, '\t');
        grid_cell(grid, DIM, "%.*s", STR_ARG(heading));
    }
}

void grid_cell(struct grid *grid, enum style style, const char *format, ...)
{
    struct buf raw = {0};
    va_list args;
    va_start(args, format);
    size_t at = grid->text.n;
    text_add_safe(&grid->text, formatted(&raw, format, args));
    va_end(args);
    buf_release(&raw);
    *VEC_ADD(grid->cells) = (struct cell){at, grid->text.n - at, text_width(str_from(buf_str(&grid->text), at)), style};
}

void grid_aside(struct grid *grid, enum style style, size_t indent, struct str text)
{
    size_t at = grid->text.n;
    text_add_safe(&grid->text, text);
    *VEC_ADD(grid->asides) = (struct aside){
        .at = at, .size = grid->text.n - at, .indent = indent, .style = style, .cells_before = grid->cells.n};
}

void grid_note(struct grid *grid, struct str note)
{
    grid_aside(grid, DIM, NOTE_INDENT, note);
}

static void fit_columns(const struct grid *grid, size_t room, size_t *widths)
{
    size_t columns = strlen(grid->alignment), total = 0;
    for (size_t i = grid->has_headings ? columns : 0; i < grid->cells.n; i++)
        widths[i % columns] = MAX(widths[i % columns], grid->cells.at[i].width);
    for (size_t i = 0; i < columns; i++) {
        if (widths[i] && grid->has_headings)
            widths[i] = MAX(widths[i], grid->cells.at[i].width);
        total += widths[i] ? widths[i] + GAP : 0;
    }
    for (size_t i = 0; i < columns && total > room + GAP; i++) {
        if (to_lower(grid->alignment[i]) == 'o' && widths[i]) {
            total -= widths[i] + GAP;
            widths[i] = 0;
        }
    }
    for (; total > room + GAP; total--) {
        size_t widest = columns;
        for (size_t i = 0; i < columns; i++)
            if (strchr("LW", grid->alignment[i]) && widths[i] > (widest < columns ? widths[widest] : NARROWEST_CUT))
                widest = i;
        if (widest == columns)
            return;
        widths[widest]--;
    }
}

static struct str text_at(const struct grid *grid, size_t at, size_t size)
{
    return str_head(str_from(buf_str(&grid->text), at), size);
}

static void print_row(const struct grid *grid, struct out *out, const struct cell *cells, const size_t *widths,
                      size_t indent)
{
    size_t blanks = indent, start = indent;
    for (size_t column = 0; grid->alignment[column]; column++) {
        const struct cell *cell = &cells[column];
        size_t width = widths[column], spare = width - MIN(width, cell->width);
        if (!width)
            continue;
        struct str text = text_at(grid, cell->at, cell->size);
        bool right = strchr("ro", grid->alignment[column]), too_wide = cell->width > width;
        blanks += right ? spare : 0;
        if (text.n) {
            pad(out, blanks);
            blanks = 0;
        }
        if (too_wide && grid->alignment[column] == 'W') {
            put_wrapped(out, cell->style, text, start, start);
        } else {
            text = too_wide ? text_fit(text, width - 1) : text;
            blanks += too_wide ? width - 1 - text_width(text) : 0; /* half a character's room */
            put(out, cell->style, text);
            put(out, cell->style, too_wide ? STR("…") : STR(""));
        }
        blanks += (right ? 0 : spare) + GAP;
        start += width + GAP;
    }
    buf_add_char(&out->buf, '\n');
}

void grid_print(struct grid *grid, struct out *out, size_t indent)
{
    size_t columns = strlen(grid->alignment), widths[COLUMNS_MAX] = {0}, asides = 0;
    fit_columns(grid, out->width - indent, widths);
    for (size_t i = 0; i <= grid->cells.n; i += columns) {
        for (; asides < grid->asides.n && grid->asides.at[asides].cells_before <= i; asides++) {
            const struct aside *aside = &grid->asides.at[asides];
            put_wrapped(out, aside->style, text_at(grid, aside->at, aside->size), 0, aside->indent);
            buf_add_char(&out->buf, '\n');
        }
        if (i + columns <= grid->cells.n)
            print_row(grid, out, &grid->cells.at[i], widths, indent);
    }
    free(grid->cells.at);
    free(grid->asides.at);
    buf_release(&grid->text);
    *grid = (struct grid){0};
}
