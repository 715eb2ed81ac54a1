#include "query/triage/clean.h"

#include "query/triage/lines.h"
#include "query/triage/prose.h"

enum { HANGING_INDENT = 21 }; /* bjobs -l and bhist -l go on in this column, in the middle of a word */

static void add_entity(struct buf *out, struct str name)
{
    static const struct {
        const char *names;
        char c;
    } entities[] = {{"lt,#60", '<'},   {"gt,#62", '>'},         {"amp,#38", '&'},
                    {"quot,#34", '"'}, {"nbsp,#160,#xa0", ' '}, {"apos,#39,#039,#x27", '\''}};
    for (size_t i = 0; i < ARRAY_LEN(entities); i++) {
        if (str_listed(str_of(entities[i].names), name)) {
            buf_add_char(out, entities[i].c);
            return;
        }
    }
    int64_t code = name.p[0] == '#' ? str_number(str_from(name, 1), 0) : 0;
    if (code >= ' ' && code <= '~')
        buf_add_char(out, (char)code);
    else
        buf_printf(out, "&%.*s;", STR_ARG(name));
}

/* Replaces what an editor, a forum or a mail program put in. */
static void remove_markup(struct buf *out, struct str text)
{
    enum { ENTITY = 1, BREAK, FENCE, BLANK, QUOTE, APOSTROPHE };
    static struct regex markup = {
        .source =
            "&(#?\\w{2,5});"
            "|(<br ?/?>|</(?:p|div|li|tr)>|\\r\\n?|\\x00+)"
            "|(```(?:[a-z+-]{1,12}(?=\\r?\\n))?|(?<![^\\n])~~~(?=[a-z]*\\r?\\n)[a-z]*|</?pre\\b[^<>]{0,400}>|"
            "\\{(?:code|noformat)(?::\\w+)?\\}|\\[/?code\\])"
            "|(\\xc2\\xa0|\\xe2\\x80\\xaf)|(\\xe2\\x80[\\x9c\\x9d])|(\\xe2\\x80[\\x98\\x99])"
            "|</?(?:p|div|span|b|i|u|a|em|strong|code|tt|font|li|ul|blockquote|details|summary|html|body)"
            "(?: [a-z-]+=[^<>]{0,400})?>"
            "|(?<!\\*)\\*\\*(?=[^\\s*])|(?<=[^\\s*])\\*\\*(?!\\*)|\\\\(?=[_*\\[\\]])|\\xe2\\x80\\x8b|\\xef\\xbb\\xbf"};
    static const char *const replacements[] = {
        [BREAK] = "\n", [FENCE] = ("\n" LINE_FENCE "\n"), [BLANK] = " ", [QUOTE] = "\"", [APOSTROPHE] = "'"};
    size_t at = 0;
    for (struct found found; regex_find(&markup, text, at, &found);) {
        size_t start = (size_t)(found.group[0].p - text.p);
        buf_add(out, str_from(str_head(text, start), at));
        if (found.group[ENTITY].n)
            add_entity(out, found.group[ENTITY]);
        for (size_t i = BREAK; i <= APOSTROPHE; i++)
            if (found.group[i].n)
                buf_add(out, str_of(replacements[i]));
        at = start + found.group[0].n;
    }
    buf_add(out, str_from(text, at));
}

static void unquote(struct str *line)
{
    bool quoted = false;
    while (str_eat(line, ">") || str_eat(line, " >") || str_eat(line, "  >"))
        quoted = true;
    if (quoted)
        str_eat(line, " ");
}

/* A mail that was run together on one line keeps its quoting between the words. */
static void add_without_inner_quoting(struct buf *out, struct str line)
{
    size_t marks = 0;
    for (struct str rest = line; str_seek(&rest, " > ");)
        marks++;
    for (size_t i = 0; marks >= 3 && i < line.n; i++)
        if (line.p[i] == '>' && i && line.p[i - 1] == ' ' && (i + 1 == line.n || line.p[i + 1] == ' '))
            i++;
        else
            buf_add_char(out, line.p[i]);
    if (marks < 3)
        buf_add(out, line);
}

static bool eat_prompt(struct ruleset *rules, struct str *line, struct buf *hosts)
{
    struct found found;
    if (!regex_find(term_regex(rules, "prompt"), *line, 0, &found))
        return false;
    buf_printf(hosts, "%.*s\n", STR_ARG(found.group[1]));
    *line = str_from(*line, found.group[0].n);
    return true;
}

/* The line without a directive or a comment, unless a message follows on the same line. */
static struct str without_comment(struct ruleset *rules, struct str line)
{
    struct found found;
    return regex_find(term_regex(rules, "comment"), line, 0, &found)
               ? str_head(line, (size_t)(found.group[0].p - line.p))
               : line;
}

static bool is_hanging_wrap(struct str line, size_t previous_length)
{
    size_t indent = 0;
    while (indent < line.n && line.p[indent] == ' ')
        indent++;
    return previous_length >= WRAPPED_LINE && indent < line.n &&
           (indent == HANGING_INDENT || indent == HANGING_INDENT + 1);
}

/* Passes a script that a report repeats, if its end is there. */
static void skip_echoed_script(struct str *text)
{
    struct str rest = *text;
    if (str_seek(&rest, "--------------------")) {
        str_line(&rest);
        *text = rest;
    }
}

/* Passes what the poster says should have happened. A pasted block is kept. */
static bool skip_expectation(struct ruleset *rules, struct str line, struct str *rest)
{
    struct found found;
    if (!str_has(line, "xpect") || !regex_find(term_regex(rules, "expectation"), line, 0, &found))
        return false;
    struct str ahead = str_trim(*rest);
    if (!found.group[1].n && term_in(rules, "sentence-line", str_line(&ahead)))
        *rest = ahead;
    return true;
}

void ticket_clean(struct buf *out, struct buf *prompt_hosts, struct ruleset *rules, struct str text)
{
    struct buf plain = {0};
    remove_markup(&plain, text);
    bool in_script = false;
    size_t previous_length = 0;
    for (struct str rest = buf_str(&plain); rest.n;) {
        struct str line = str_line(&rest);
        unquote(&line);
        bool typed = eat_prompt(rules, &line, prompt_hosts);
        bool wrapped = !typed && is_hanging_wrap(line, previous_length);
        previous_length = line.n;
        if (term_in(rules, "script-echo", line)) {
            skip_echoed_script(&rest);
            continue;
        }
        if (skip_expectation(rules, line, &rest))
            continue;
        if (term_in(rules, "directive", line))
            in_script = true;
        else if (typed || (!str_has(line, "#") && prose_ends_paste(rules, line)) || str_is(line, "#"))
            in_script = false;
        if (in_script && line.n < SENTENCE_LIMIT)
            line = without_comment(rules, line);
        if (wrapped && out->n) {
            out->n--;
            line = str_from(line, HANGING_INDENT);
        } else if (typed) {
            buf_add(out, STR(LINE_PROMPT));
        }
        add_without_inner_quoting(out, line);
        buf_add_char(out, '\n');
    }
    buf_release(&plain);
}

static void put(struct ticket_reading *reading, char c, size_t origin)
{
    buf_add_char(&reading->text, c);
    *VEC_ADD(reading->origins) = (uint32_t)origin;
}

/* Appends a piece of `clean`; with `squeeze`, a run of blanks becomes one. */
static void put_piece(struct ticket_reading *reading, struct str clean, struct str piece, bool squeeze)
{
    for (size_t i = 0; i < piece.n; i++) {
        char c = piece.p[i];
        if (squeeze && is_blank(c))
            c = ' ';
        if (!squeeze || c != ' ' || !i || !is_blank(piece.p[i - 1]))
            put(reading, c, (size_t)(piece.p - clean.p) + i);
    }
}

static void read_paragraphs(struct ticket_reading *reading, struct str clean, bool glue)
{
    struct str previous = {0};
    size_t gap = 0;
    for (struct str rest = clean; rest.n;) {
        struct str line = str_trim(str_line(&rest));
        if (!line.n) {
            gap++;
            continue;
        }
        /* Some forums put an empty line after every line. */
        bool full = previous.n >= WRAPPED_LINE;
        bool follows = !gap || (gap == 1 && full && line.p[0] >= 'a');
        size_t origin = (size_t)(line.p - clean.p);
        if (!follows || (glue ? !full : term_in(reading->rules, "message-start", line)) ||
            str_starts(previous, LINE_PROMPT))
            put(reading, '\n', origin);
        else if (!glue)
            put(reading, ' ', origin);
        put_piece(reading, clean, line, true);
        previous = line;
        gap = 0;
    }
}

static void read_quotes(struct ticket_reading *reading, struct str clean)
{
    static struct regex quoted = {.source = "(?<![^\\s(])(?|`([^`]{4,400})`|\"([^\"]{4,400})\"|'([^'\\n]{4,400})')"};
    struct found found;
    for (size_t at = 0; regex_next(&quoted, clean, &at, &found);) {
        size_t start = (size_t)(found.group[0].p - clean.p);
        struct str line = lines_around(clean, start, start);
        /* In a program's line, a quotation is a name or source code. */
        if (clean.p[start] != '`' && str_trim(line).p != found.group[0].p && !prose_is_own(reading->rules, line))
            continue;
        put_piece(reading, clean, found.group[1], false);
        put(reading, '\n', at - 1);
    }
}

void ticket_read(struct ticket_reading *reading, struct str clean, enum reading_kind kind)
{
    reading->text.n = reading->origins.n = 0;
    if (kind == READ_LINES)
        put_piece(reading, clean, clean, false);
    else if (kind == READ_QUOTES)
        read_quotes(reading, clean);
    else
        read_paragraphs(reading, clean, kind == READ_GLUED);
}

void ticket_reading_release(struct ticket_reading *reading)
{
    buf_release(&reading->text);
    free(reading->origins.at);
}
