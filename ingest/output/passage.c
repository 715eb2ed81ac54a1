#include "ingest/output/passage.h"

#include "diagnose/work.h"
#include "patterns/regex.h"
#include "patterns/secrets.h"
#include "patterns/stems.h"
#include "patterns/template.h"

struct str line_before(struct str *text)
{
    text->n -= str_ends(*text, "\n");
    const char *newline = text->n ? memrchr(text->p, '\n', text->n) : NULL;
    size_t start = newline ? (size_t)(newline - text->p) + 1 : 0;
    struct str line = str_from(*text, start);
    text->n = start;
    while (line.n && is_blank(line.p[line.n - 1]))
        line.n--;
    const char *overwritten = line.n ? memrchr(line.p, '\r', line.n) : NULL;
    return overwritten ? str_from(line, (size_t)(overwritten - line.p) + 1) : line;
}

size_t indent_after_prefix(struct str line)
{
    struct str rest = str_trim(line);
    int64_t rank;
    if (!rest.n)
        return SIZE_MAX;
    if (str_starts(rest, "[") ? str_seek(&rest, "]:") : str_eat_number(&rest, &rank) && str_eat(&rest, ":"))
        line = str_from(rest, 1);
    size_t indent = 0;
    for (size_t i = 0; i < line.n && is_blank(line.p[i]); i++)
        indent += line.p[i] == '\t' ? 8 : 1;
    return indent;
}

static bool means_trouble(struct str line, const char *word)
{
    static struct regex figure_or_name = {.source = "(?i)\\G(?:error[ :=]+-?\\d+\\.\\d|fault\\B)"};
    return !regex_find(&figure_or_name, line, (size_t)(word - line.p), NULL);
}

/* A traced command, a banner, an address, or a word of something that went wrong. */
static bool is_aftermath(struct str line)
{
    static const char *const words[] = {"error",    "fail",   "abort",     "signal",    "exit",  "kill",
                                        "terminat", "warn",   "traceback", "exception", "fault", "cancel",
                                        "cannot ",  "denied", "no such ",  "not found", NULL};
    static struct stems troubling = {.words = words};
    static struct regex address = {.source = "\\b(?:0x|0000)[0-9A-Fa-f]{6}"};
    return (line.p[0] && strchr("+#=*", line.p[0])) || stems_any(&troubling, line, means_trouble) ||
           regex_find(&address, line, 0, NULL);
}

int work_of(struct str line)
{
    size_t digits = 0;
    size_t letters = 0;
    line = str_head(line, 160);
    for (size_t i = 0; i < line.n; i++) {
        digits += is_digit(line.p[i]);
        letters += is_alpha(line.p[i]);
    }
    if (digits > 2 * letters && !str_has(line, "000000") && !str_has(line, "0x"))
        return WORK_OF_NUMBERS;
    if (!letters || indent_after_prefix(line) >= 2 || is_aftermath(line))
        return 0;
    bool in_columns = str_has(str_head(line, 32), ":  ") && !str_has(line, "%|"); /* as an epilogue sets its figures */
    return digits && !in_columns ? WORK_OF_NUMBERS : WORK_OF_WORDS;
}

bool announces_warning(struct str line)
{
    static struct regex heading = {.source = "Warning messages?:$|^\\d+: In .* :$|^(?:Warning in|In) .* :$|"
                                             "Exception ignored |Error in atexit|--- Logging error ---|"
                                             "\\wWarning: .* Details:$|fits failed with the following error:$"};
    static const char *const words[] = {"ignored", "atexit", "logging error", NULL};
    static struct stems telling = {.words = words};
    return (str_ends(line, ":") || stems_find(&telling, line)) && regex_find(&heading, line, 0, NULL);
}

bool calls_itself_warning(struct str before, struct str line)
{
    static const char *const words[] = {"warn",  ": w ",      "retrying", "falling back", "at some", "at least",
                                        "ignor", "-critical", NULL};
    static struct stems mild = {.words = words};
    static struct regex warning = {
        .source = "^.{0,80}?(?:\\bWARN(?:ING)?\\b|\\b[Ww]arning\\b|\\wWarning: |: W \\w+/)|-CRITICAL \\*\\*|"
                  "[Rr]etrying|[Ff]alling back|at some point|at least once|\\b[Ii]gnor(?:ed|ing)\\b"};
    static struct regex harmless = {
        .source = "^(?:\\d+: In |Error in try\\(|(?:[\\w/]*/)?(?:rm|rmdir|chmod|chgrp|chown|which): )"};
    return (stems_find(&mild, line) && regex_find(&warning, line, 0, NULL)) || regex_find(&harmless, line, 0, NULL) ||
           announces_warning(line_before(&before));
}

static size_t words_in(struct str line)
{
    size_t words = 0;
    size_t letters = 0;
    for (size_t i = 0; i < line.n; i++) {
        letters = is_alpha(line.p[i]) ? letters + 1 : 0;
        words += letters == 2;
    }
    return words;
}

bool wraps_into(struct str line, struct str next)
{
    enum { NARROWEST = 50, WIDEST = 160 };
    if (line.n < NARROWEST || line.n > WIDEST || !next.n || !is_alnum(next.p[0]) || next.p[0] != to_lower(next.p[0]))
        return false;
    char last = line.p[line.n - 1];
    return (is_alnum(last) || last == ',' || last == ')') && !str_ends(str_word(&next), ":") && words_in(line) > 6;
}

struct str text_under(struct str line, struct str after)
{
    enum { LINES_TRIED = 3, SHORT = 16 };
    line = str_trim(line);
    if (str_ends(line, " in user code:") && str_seek(&after, "Error: ")) /* Keras sets more frames between */
        return str_trim(str_line(&after));
    bool heading = str_ends(line, ":") || (line.n <= SHORT && (str_ends(line, "ERROR") || str_ends(line, "Error")));
    heading |= str_has(str_head(line, SHORT * 2), "Error using ") && !str_ends(line, ".") && words_in(line) < 8;
    bool thrown = str_ends(line, "'");
    for (int i = 0; (heading || thrown) && i < LINES_TRIED && after.n; i++) {
        struct str next = str_trim(str_line(&after));
        if (words_in(next))
            return (heading && !str_has(next, "Traceback (")) || str_starts(next, "what():") ? next : (struct str){0};
    }
    return (struct str){0};
}

/* A ruler is no row of a box, and nor is a table's, which has more bars. Pasted rows may differ in width. */
static bool is_box_row(struct str row, char frame)
{
    row = str_trim(row);
    return row.n > 2 && row.p[0] == frame && row.p[1] == ' ' &&
           memchr(row.p + 1, frame, row.n - 1) == row.p + row.n - 1;
}

static bool row_words_add(struct buf *out, struct str row)
{
    /* From the first word to the last. A banner's big letters are each drawn with one letter, so they make no word. */
    static struct regex words = {.source = "^(?=.*([A-Za-z])(?!\\1)[A-Za-z])(?:\\s*(?:[^\\w\\s]|_|O/)+(?=\\s))*+\\s*"
                                           "(.*[A-Za-z\\d][^\\s*|#]*)"};
    struct found found;
    if (!regex_find(&words, row, 0, &found))
        return false;
    for (struct str rest = found.group[2], word; (word = str_word(&rest)).n;)
        buf_printf(out, "%s%.*s", out->n ? " " : "", STR_ARG(word));
    return true;
}

bool box_words_add(struct buf *out, struct str before, struct str line, struct str after)
{
    enum { ROWS_TRIED = 12 };
    line = str_trim(line);
    if (!line.n || !strchr("*|#", line.p[0]) || !is_box_row(line, line.p[0]))
        return false;
    struct str above[ROWS_TRIED];
    size_t count = 0;
    while (count < ROWS_TRIED && is_box_row(above[count] = line_before(&before), line.p[0]))
        count++;
    bool has_more = false;
    while (count--)
        has_more |= row_words_add(out, above[count]);
    row_words_add(out, line);
    for (int i = 0; i < ROWS_TRIED; i++) {
        struct str row = str_line(&after);
        if (!is_box_row(row, line.p[0]))
            break;
        has_more |= row_words_add(out, row);
    }
    return has_more;
}

/* Whether it only says that the program stops, as each rank may. */
static bool is_farewell(struct str line)
{
    static struct regex farewell = {
        .source = "(?i)(?:^|[:.\\]]) *(?:aborting|exiting|stopping|terminating)(?: the \\w+| now)?\\W*$|MPI_Abort"};
    static const char *const words[] = {"abort", "exiting", "stopping", "terminating", NULL};
    static struct stems leaving = {.words = words};
    return stems_find(&leaving, line) && regex_find(&farewell, line, 0, NULL);
}

bool is_complaint(struct str line)
{
    static struct regex complaint = {
        .source = "(?i)\\b(?:must|should|invalid|illegal|missing|wrong|unknown|too (?:many|few|large|small)|"
                  "not (?:found|enough|divisible|exist|supported)|usage:)"};
    return (regex_find(&complaint, line, 0, NULL) || line_looks_like_error(line)) &&
           !calls_itself_warning(STR(""), line);
}

bool is_sentence(struct str line)
{
    size_t letters = 0;
    for (size_t i = 0; i < line.n; i++)
        letters += is_alpha(line.p[i]);
    return letters * 2 > line.n && !str_has(line, "=");
}

struct str last_words(struct str before, int lines, bool (*qualifies)(struct str line))
{
    before = text_end(before, 8192);
    for (int tried = 0; before.n && tried < lines;) {
        struct str line = str_trim(line_before(&before));
        if (words_in(line) < 2 || str_ends(line, ":") ||
            (is_farewell(line) && !line_looks_like_error(str_head(line, line.n / 2))))
            continue;
        if (qualifies(line))
            return line;
        tried++;
    }
    return (struct str){0};
}

static bool starts_with_error(struct str line)
{
    return str_eat(&line, "Error") && (str_starts(line, ":") || str_starts(line, " in ") || str_starts(line, " :"));
}

bool error_paragraph_add(struct buf *out, struct str before)
{
    enum { LINES_TRIED = 12, LINES_JOINED = 6 };
    static struct regex sequel = {.source = "^(?:Calls: |In addition: |Backtrace:|Warning|Run `|\\s*$)"};
    struct str above = before = text_end(before, 8192);
    for (int tried = 0; above.n && tried < LINES_TRIED;) {
        struct str line = line_before(&above);
        tried += indent_after_prefix(line) == 0;
        if (!starts_with_error(line))
            continue;
        struct str rest = str_from(before, (size_t)(line.p - before.p));
        for (int joined = 0; rest.n && joined < LINES_JOINED; joined++) {
            line = str_trim(str_line(&rest));
            if (regex_find(&sequel, line, 0, NULL))
                break;
            if (joined)
                buf_add_char(out, ' ');
            buf_add(out, line);
        }
        return true;
    }
    return false;
}

/* A line of a key in PEM has no name before it. */
static bool is_encoded(struct str line)
{
    for (size_t i = 0; i < line.n; i++)
        if (!is_alnum(line.p[i]) && line.p[i] != '+' && line.p[i] != '/' && line.p[i] != '=')
            return false;
    return line.n >= 32 && line.p[0] != '/' && line.p[0] != '=';
}

static bool has_letter_or_digit(struct str line)
{
    for (size_t i = 0; i < line.n; i++)
        if (is_alnum(line.p[i]) || line.p[i] & 0x80)
            return true;
    return false;
}

void last_lines_add(struct buf *out, struct str text)
{
    enum { LINES = 4, BYTES = 200 };
    struct str lines[LINES];
    size_t count = 0;
    size_t bytes = 0;
    while (text.n && count < LINES && bytes < BYTES) {
        lines[count] = str_trim(line_before(&text));
        if (has_letter_or_digit(lines[count]))
            bytes += lines[count++].n;
    }
    buf_space(out, MIN(bytes, LINES * EXCERPT_LIMIT) + LINES);
    for (struct str above = line_before(&text); count--; above = lines[count]) {
        excerpt_add(out, is_encoded(lines[count]) || secret_follows(above) ? STR("***") : lines[count], NULL);
        if (count)
            buf_add_char(out, '\n');
    }
}
