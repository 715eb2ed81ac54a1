#include "patterns/template.h"

#include <stdio.h>

#include "patterns/regex.h"
#include "patterns/stems.h"

enum {
    DIGIT = 1,
    HEX = 2,    /* a to f */
    LETTER = 4, /* any other of ASCII: some scripts set no blank between a number and a sentence */
    UNDERSCORE = 8,
    WORD = DIGIT | HEX | LETTER | UNDERSCORE,
    JOINS = 16, /* may stand inside a word */
    BLANK = 32,
    ENDS_PATH = 64,
    OPENS = 128, /* may start a path, a quotation or a number */
};

/* clang-format off */
static const unsigned char classes[256] = {
    ['0' ... '9'] = DIGIT, ['a' ... 'f'] = HEX, ['A' ... 'F'] = HEX, ['_'] = UNDERSCORE,
    ['g' ... 'z'] = LETTER, ['G' ... 'Z'] = LETTER,
    [' '] = BLANK | ENDS_PATH, ['\t' ... '\r'] = BLANK | ENDS_PATH,
    ['.'] = JOINS | OPENS, ['-'] = JOINS | OPENS, ['/'] = JOINS | OPENS, ['~'] = JOINS | OPENS, ['+'] = JOINS | OPENS,
    ['@'] = JOINS, [':'] = JOINS | ENDS_PATH,
    ['"'] = OPENS | ENDS_PATH, ['\''] = OPENS | ENDS_PATH, ['`'] = OPENS | ENDS_PATH,
    [','] = ENDS_PATH, [';'] = ENDS_PATH, ['('] = ENDS_PATH, [')'] = ENDS_PATH,
    ['['] = ENDS_PATH, [']'] = ENDS_PATH, ['<'] = ENDS_PATH, ['>'] = ENDS_PATH,
};
/* clang-format on */

/* The class of the byte at `i`. Past the end there are blanks. */
static inline unsigned class_at(struct str s, size_t i)
{
    return classes[i < s.n ? (unsigned char)s.p[i] : ' '];
}

/* Where the run of bytes with any of the classes `wanted` ends; the same for the bytes with none of them. */
static inline size_t skip(struct str s, size_t i, unsigned wanted)
{
    while (i < s.n && class_at(s, i) & wanted)
        i++;
    return i;
}

static inline size_t skip_to(struct str s, size_t i, unsigned wanted)
{
    while (i < s.n && !(class_at(s, i) & wanted))
        i++;
    return i;
}

/* The start of a text, and what stands for it: nothing if it stands for itself. */
struct piece {
    size_t length;
    struct str mask;
};

static bool is_calendar_name(struct str s)
{
    static const char names[] = "JanFebMarAprMayJunJulAugSepOctNovDecMonTueWedThuFriSatSun";
    if (s.n < 4 || s.p[0] > 'W' || s.p[0] < 'A' || is_alnum(s.p[3]))
        return false;
    for (const char *name = names; *name; name += 3)
        if (memcmp(name, s.p, 3) == 0)
            return true;
    return false;
}

/* After a time of day: Z, +02:00, +0200, PM, UTC or CEST. */
static size_t skip_zone(struct str s, size_t i)
{
    size_t at = i + (i < s.n && s.p[i] == ' '), end = skip(s, at, WORD);
    struct str name = str_from(str_head(s, end), at);
    if (at < s.n && (s.p[at] == '+' || s.p[at] == '-')) {
        end = skip(s, at + 1, DIGIT);
        if (end == at + 3 && end < s.n && s.p[end] == ':')
            return skip(s, end + 1, DIGIT);
        return end == at + 5 ? end : i;
    }
    static const char zones[] = "Z,AM,PM,UTC,GMT,BST,WET,CET,CEST,EET,EEST,MSK,IST,SGT,HKT,JST,KST,AEST,AEDT,NZST,NZDT,"
                                "BRT,EST,EDT,CST,CDT,MST,MDT,PST,PDT";
    bool capitals = name.n && name.n <= 4 && name.p[name.n - 1] >= 'K' && name.p[name.n - 1] <= 'Z';
    return capitals && str_listed(STR(zones), name) ? end : i;
}

/* The length of a time of day with any date before it, or 0. Only the shape counts: unlike clock_eat(), this needs
 * no zone or year, and takes the parts of a date in any order. */
static size_t stamp_length(struct str s)
{
    enum { DATE_PARTS = 5 };
    bool named = false;
    size_t i = 0;
    for (int part = 0; part <= DATE_PARTS; part++) {
        size_t end = skip(s, i, DIGIT);
        if (end > i && end <= i + 2 && end < s.n && s.p[end] == ':' && skip(s, end + 1, DIGIT) == end + 3) {
            while (end < s.n && (s.p[end] == ':' || s.p[end] == '.' || s.p[end] == ',') && class_at(s, end + 1) & DIGIT)
                end = skip(s, end + 1, DIGIT);
            end = skip_zone(s, end);
            bool year =
                named && skip(s, end + 1, DIGIT) == end + 5 && s.p[end] == ' ' && !(class_at(s, end + 5) & WORD);
            return year ? end + 5 : end;
        }
        if (end == i) {
            if (!is_calendar_name(str_from(s, i)))
                return 0;
            named = true;
            end += 3;
        }
        for (i = end; i < s.n && i < end + 2 && s.p[i] && strchr(" -/.,:T_", s.p[i]); i++)
            if (s.p[i] == 'T' && !(class_at(s, i + 1) & DIGIT))
                break;
        if (i == end)
            return 0;
    }
    return 0;
}

static bool is_level(struct str word)
{
    static const char *const levels[] = {"trace",   "debug", "info",  "notice",  "warn",
                                         "warning", "error", "fatal", "critical"};
    for (size_t i = 0; i < ARRAY_LEN(levels); i++)
        if (to_lower(word.p[0]) == levels[i][0] && str_is_nocase(word, levels[i]))
            return true;
    return false;
}

/* Takes a leading stamp off `line`, and syslog's host and process id. Gives the name of syslog's program, if any. */
static struct str eat_header(struct str *line)
{
    struct str s = *line, none = {0};
    int64_t number;
    if (str_eat(&s, "<") && (!str_eat_number(&s, &number) || !str_eat(&s, ">")))
        return none;
    bool rfc5424 = s.n < line->n && str_eat(&s, "1 "), bracket = str_eat(&s, "[");
    struct str stamp = str_head(s, stamp_length(s));
    s = str_from(s, stamp.n);
    if (!stamp.n || (bracket ? !str_eat(&s, "]") : !(class_at(s, 0) & BLANK)) || !s.n)
        return none;
    *line = s = str_trim(s);
    if (bracket)
        return none;

    struct str host = str_cut(&s, ' '), tag = str_cut(&s, ' ');
    if (rfc5424) {
        str_cut(&s, ' ');
        str_cut(&s, ' ');
        str_eat(&s, "- ");
    } else {
        /* "disk full: ..." has the same shape, so the stamp or the tag must be syslog's as well. */
        bool usual = is_alpha(stamp.p[0]) || (stamp.n > 19 && stamp.p[10] == 'T' && stamp.p[stamp.n - 1] != 'Z');
        if (!str_ends(tag, ":") || !(usual || str_ends(tag, "]:") || str_is(tag, "kernel:")) ||
            !(class_at(host, 0) & WORD) || !is_alnum(host.p[host.n - 1]) || is_level(host))
            return none;
        tag.n--;
    }
    *line = str_trim(s);
    return str_cut(&tag, '[');
}

/* Whether the colon at `i` is inside a time, an address or a host and port, and not before a value or a sentence. */
static bool colon_joins(struct str s, size_t i, size_t part, bool dotted, unsigned seen)
{
    size_t next = skip(s, i + 1, DIGIT | HEX) - (i + 1);
    if (!next || class_at(s, i + 1 + next) & LETTER)
        return false;
    if (is_digit(s.p[i + 1]) && (dotted || seen & DIGIT))
        return true;
    return !(seen & LETTER) && (seen & DIGIT ? next <= 4 : next == 2 && part == 2);
}

/* Where the [002-004,008] of a hostlist ends, or 0. A lone number in brackets is more often a process id. */
static size_t skip_ranges(struct str s, size_t i)
{
    i += s.p[i] == '-';
    if (i == s.n || s.p[i] != '[')
        return 0;
    for (size_t numbers = 1; class_at(s, i + 1) & DIGIT; numbers++) {
        i = skip(s, i + 1, DIGIT);
        if (i == s.n || (s.p[i] != '-' && s.p[i] != ','))
            return numbers > 1 && i < s.n && s.p[i] == ']' ? i + 1 : 0;
    }
    return 0;
}

/* A word runs on over the marks that join: an address, a version, a host name or a UUID is one word. */
static struct piece word_at(struct str s)
{
    unsigned seen = 0, class;
    size_t i = 0, dots = 0, slashes = 0;
    for (;;) {
        size_t start = i;
        for (; (class = class_at(s, i)) & WORD; i++)
            seen |= class;
        if (!(class & JOINS))
            break;
        char mark = s.p[i];
        if (mark == ':' && str_starts(str_from(s, i), "://")) {
            while (!(class_at(s, i) & BLANK) && !strchr("\"'<>)]", s.p[i]))
                i++;
            return (struct piece){i, STR("<url>")};
        }
        size_t next = i + 1 + (mark == '~' && i + 1 < s.n && s.p[i + 1] == '~');
        if (mark == ':' ? !colon_joins(s, i, i - start, dots, seen) : !(class_at(s, next) & WORD))
            break;
        seen |= mark == ':' ? DIGIT : 0;
        dots += mark == '.';
        slashes += mark == '/';
        i = next;
    }
    size_t ranges = class & BLANK ? 0 : skip_ranges(s, i);
    if (ranges)
        return (struct piece){ranges, STR("<id>")};
    if (seen & DIGIT) {
        if (i > 2 && s.p[0] == '0' && s.p[1] == 'x')
            return (struct piece){i, STR("<hex>")};
        /* Bare hex cannot be told from a number that happens to have no letter. */
        return (struct piece){i, seen & LETTER || (seen & HEX && i < 4) ? STR("<id>") : STR("<n>")};
    }
    if (seen == HEX && i >= 8)
        return (struct piece){i, STR("<n>")};
    if (slashes > 1 || (slashes && dots))
        return (struct piece){i, STR("<path>")};
    size_t stamp = i == 3 && is_calendar_name(s) ? stamp_length(s) : 0;
    return stamp ? (struct piece){stamp, STR("<time>")} : (struct piece){.length = i};
}

/* One quoted word is a value, unless it is a JSON key. Several words are more often a message. */
static struct piece quotation_at(struct str s)
{
    enum { LONGEST = 256 };
    char close = s.p[0] == '`' ? '\'' : s.p[0];
    for (size_t i = 1; i < MIN(s.n, (size_t)LONGEST) && !is_blank(s.p[i]); i++) {
        if (s.p[i] != close && s.p[i] != s.p[0])
            continue;
        if (class_at(s, i + 1) & WORD)
            break;
        bool key = close == '"' && i + 1 < s.n && s.p[i + 1] == ':' && skip(s, 1, WORD & ~DIGIT) == i;
        return key ? (struct piece){.length = i + 1} : (struct piece){i + 1, STR("<str>")};
    }
    return (struct piece){.length = 1};
}

/* At a mark that follows no word. */
static struct piece opening_at(struct str s)
{
    char c = s.p[0];
    if (c == '"' || c == '\'' || c == '`')
        return quotation_at(s);
    if ((c == '-' || c == '+') && class_at(s, 1) & DIGIT) {
        struct piece number = word_at(str_from(s, 1));
        number.length++;
        return number;
    }
    if (c == '/' ? class_at(s, 1) & ENDS_PATH : !str_starts(s, "./") && !str_starts(s, "../") && !str_starts(s, "~/"))
        return (struct piece){.length = 1};
    return (struct piece){skip_to(s, 1, ENDS_PATH), STR("<path>")};
}

static void add_masked(struct buf *out, struct str s)
{
    enum { GROWTH = 3 }; /* 7 becomes <n>, and /a becomes <path> */
    char *to = buf_space(out, s.n * GROWTH);
    for (unsigned before = BLANK; s.n;) {
        unsigned class = class_at(s, 0);
        size_t length = 1;
        if (class & WORD || (class & OPENS && !(before & WORD))) {
            struct piece piece = class & WORD ? word_at(s) : opening_at(s);
            struct str put = piece.mask.n ? piece.mask : (struct str){s.p, piece.length};
            to = mempcpy(to, put.p, put.n);
            length = piece.length;
            class = class_at(s, length - 1);
        } else if (!(class & before & BLANK)) {
            *to++ = class & BLANK ? ' ' : s.p[0];
        }
        before = class;
        s = (struct str){s.p + length, s.n - length};
    }
    out->n = (size_t)(to - out->p);
}

void template_of(struct buf *out, struct str line)
{
    line = str_trim(line);
    struct str program = eat_header(&line);
    if (program.n) {
        add_masked(out, program);
        buf_add(out, line.n ? STR(": ") : STR(":"));
    }
    add_masked(out, line);
}

struct mined_id mined_id_of(struct str template)
{
    struct mined_id id;
    snprintf(id.text, sizeof id.text, "m.%08x", (unsigned)str_hash(template, 0));
    return id;
}

static const char *const alarming_words[] = {"error",    "fatal",  "fail",   "panic", "abort",
                                             "critical", "cannot", "unable", "could", NULL};
static struct stems alarming = {.words = alarming_words};

/* `word` is where one of the alarming words starts. Only its own surroundings are tried. */
static bool tells_of_error(struct str line, const char *word)
{
    static struct regex error = {
        .source = "\\G.??[\\W_]*?(?:\\b(?:ERROR|FATAL|FAILED|PANIC|ABORT(?:ED|ING)?|CRITICAL)\\b|"
                  "^\\W*(?:Error|Fatal|Failed|Abort|Cannot)\\b|(?:^|[:\\]] +)(?:[Ee]rror|[Ff]atal|panic) ?[:!]|"
                  "[A-Za-z] failed[.!]?$|"
                  "\\b(?:[Ff]atal error|[Ff]ailed (?:to|with)|[Uu]nable to|[Cc]ould not|cannot|aborting)\\b)"};
    while (word > line.p && !is_alnum(*--word))
        continue;
    return regex_find(&error, line, (size_t)(word - line.p), NULL);
}

bool line_looks_like_error(struct str line)
{
    static struct regex harmless = {
        .source = "(?i)\\bwarn(?:ing)?\\b|\\b(?:0|no) (?:error|fail)|\\berror *[:=] *-?\\d+(?:\\.\\d+|e-\\d+)+\\s|"
                  "\\b(?:errors?|failed) *[:=] *[-+]?[\\d.]+(?:e[-+]?\\d+)?\\s*(?:$|,)"};
    return stems_any(&alarming, line, tells_of_error) && !regex_find(&harmless, line, 0, NULL);
}

bool line_looks_fatal(struct str line)
{
    /* The label of a daemon that shares the output, such as "stepd: error:", says nothing of the job's program. */
    static struct regex fatal = {
        .source =
            "^(?!\\S*stepd\\S*: )(?:\\W*|.{0,100}?[:\\]] +|.{0,40}? [-|] )"
            "(?:ERROR|Error|error|FATAL|Fatal|fatal|CRITICAL|PANIC|panic)(?: ?[:!\\]]| [-|] | \\(\\w+\\):)|"
            "^(?:\\S+ ){0,3}\\S*[A-Za-z] failed[.!]?$|\\b(?:FATAL|[Ff]atal error|ABORT(?:ED|ING)|[Aa]borting)\\b"};
    return stems_find(&alarming, line) && regex_find(&fatal, line, 0, NULL);
}
