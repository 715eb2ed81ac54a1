/* subject.c - what sets one problem apart from the others of its signature. Indexes hold ids made from this: a change
 * here gives old problems new ids. */
#include "core/text.h"
#include "diagnose/problem.h"
#include "patterns/particular.h"
#include "patterns/regex.h"

enum { SUBJECT_WIDTH = 110, FEW_WORDS = 8 };

static bool is_name_byte(char c)
{
    return is_alnum(c) || c & 0x80;
}

/* Adds a star, unless only punctuation has come since the last: a list of numbers is one. */
static void add_star(struct buf *out, size_t start)
{
    size_t at = out->n;
    while (at > start && !is_name_byte(out->p[at - 1]) && !strchr("*'\"", out->p[at - 1]))
        at--;
    if (at > start && out->p[at - 1] == '*')
        out->n = at;
    else
        buf_add_char(out, '*');
}

/* As Python's tempfile names them. */
static bool is_temporary(struct str word)
{
    return word.n == sizeof "tmpxxxxxxxx" - 1 && str_starts(word, "tmp");
}

/* Adds `text` with single blanks, and a star for the user's name and for each word with a digit. */
static void add_starred(struct buf *out, struct str text, struct str user)
{
    size_t start = out->n;
    while (text.n) {
        size_t length = 0;
        bool digit = false;
        for (; length < text.n && is_name_byte(text.p[length]); length++)
            digit |= is_digit(text.p[length]);
        if (digit && str_ends(buf_str(out), " -")) /* a number's sign */
            out->n--;
        if (digit || (length && str_eq(str_head(text, length), user)) || is_temporary(str_head(text, length)))
            add_star(out, start);
        else if (str_starts(text, ",)")) /* a tuple of one */
            length = 1;
        else if (length || !is_blank(text.p[0]) || !str_ends(buf_str(out), " "))
            buf_add(out, str_head(text, MAX(length, (size_t)1)));
        text = str_from(text, MAX(length, (size_t)1));
    }
}

/* The last part of a path; and its folder too if the name is only a number and an ending. */
static void add_path(struct buf *out, struct str path, struct str user)
{
    while (path.n > 1 && str_ends(path, "/"))
        path.n--;
    struct str name = str_basename(path);
    struct str folder = str_basename(str_head(path, path.n - MIN(name.n + 1, path.n)));
    const char *dot = name.n ? memrchr(name.p, '.', name.n) : NULL;
    struct str ending =
        dot && dot + 1 < name.p + name.n && is_alpha(dot[1]) ? str_from(name, (size_t)(dot - name.p)) : STR("");
    size_t start = out->n;
    add_starred(out, str_head(name, name.n - ending.n), user);
    if (out->n == start + 1 && out->p[start] == '*' && folder.n) {
        out->n = start;
        add_starred(out, folder, user);
        buf_add(out, STR("/*"));
    }
    buf_add(out, ending);
}

/* The names in a program's source are kept as they are; elsewhere only what varies from run to run is left out. */
static void add_message(struct buf *out, struct str text, struct str user)
{
    static struct regex special = {
        .source =
            "(?:name|attribute|argument|variable|object|function|option|column):? (?:['\"`]|\xe2\x80\x98)[A-Za-z_-]"
            "[\\w.-]*\\K()|(?<![\\w.~/*-])((?:[\\w.~*+-]*/){2,}[^\\s'\"`:,;()]*|[\\w.~-]*/[\\w*+-]+\\.[\\w.]*\\w)"
            "|\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) [A-Z][a-z][a-z] +\\d"};
    static struct regex name = {.source = "[\\w.-]*$"};
    size_t done = 0;
    struct found found;
    for (size_t at = 0; regex_next(&special, text, &at, &found); done = at) {
        struct str before = str_from(str_head(text, (size_t)(found.group[0].p - text.p)), done);
        struct found kept = {0};
        if (!found.group[0].n)
            regex_find(&name, before, 0, &kept);
        add_starred(out, str_head(before, before.n - kept.group[0].n), user);
        buf_add(out, kept.group[0]);
        if (found.group[2].n)
            add_path(out, found.group[2], user);
    }
    add_starred(out, str_from(text, done), user);
}

/* Without stamps, ranks, hosts, the script's name and line, closing advice and the data that was refused; and from the
 * exception's name on if it has one. */
static struct str message_of(struct str line)
{
    static struct regex exception = {.source = "(?<![\\w.])(?:[a-z_]\\w*\\.)*\\K[A-Z]\\w*(?:Error|Exception)(?::|$)"};
    static struct regex lead = {
        .source = "^(?:Traceback \\(most recent call last\\): |terminate called after throwing an instance of |"
                  "\\S+: line \\d+: |\\[[^\\]]*\\]:? *|\\S*\\d\\S*(?: +|$)|"
                  "(?:srun|slurmstepd)\\S*: (?:error: )?|[^\\w\\s'\"\\[]+ +|\\{\\W?)*+"};
    static struct regex advice = {
        .source = "\\. (?:Set|Please|Try|Use|Check|Make sure|Did you mean|See|You|If|Consider) | \\(choose from |"
                  "(?:with base \\d+|string to float)\\K: |unrecognized arguments: -[\\w-]+\\K[ =]"};
    struct found found;
    if (regex_find(&advice, line, 0, &found))
        line = str_head(line, (size_t)(found.group[0].p - line.p));
    if (regex_find(&exception, line, 0, &found))
        return str_from(line, (size_t)(found.group[0].p - line.p));
    return regex_find(&lead, line, 0, &found) ? str_from(line, found.group[0].n) : line;
}

/* Whether it could come from any place in any program: it is short, and quotes nothing of the user's. */
static bool says_nothing(struct str message)
{
    static struct regex builtin = {.source =
                                       "'(?:NoneType|str|int|float|list|tuple|dict|bool|type|function|method|module|"
                                       "builtin_function_or_method|__\\w+__|\\W*)'"};
    size_t quotes = 0;
    size_t blanks = 0;
    for (size_t i = 0; i < message.n; i++) {
        quotes += message.p[i] == '\'' || message.p[i] == '"';
        blanks += message.p[i] == ' ';
    }
    struct found found;
    for (size_t at = 0; regex_next(&builtin, message, &at, &found);)
        quotes -= 2;
    return quotes < 2 && blanks <= FEW_WORDS;
}

/* The source line tells the place best: it stays when lines are added above it, and when the script is copied. */
static void add_place(struct buf *out, const struct evidence *root, struct str user)
{
    struct str source = root->source_line;
    struct str comment = source;
    if (str_seek(&comment, " # "))
        source = str_trim(str_head(source, source.n - comment.n - strlen("# ")));
    if (source.n && !str_starts(source, "raise ")) {
        buf_add(out, STR(", at "));
        add_message(out, source, user);
        return;
    }
    struct str frame = root->frame;
    buf_add(out, STR(", in "));
    add_path(out, str_cut(&frame, ':'), user);
    if (str_seek(&frame, " in "))
        buf_printf(out, " (%.*s)", STR_ARG(frame));
}

/* A name that one script lacks is mended in that script. run2.py is a copy that someone made and edits by itself, while
 * task_17.py is made by a program. */
static void add_script(struct buf *out, struct str frame, struct str user)
{
    static struct regex numbered = {.source = "\\d\\d|(?<![A-Za-z])\\d|^tmp"};
    struct str file = str_cut(&frame, ':');
    buf_add(out, STR(", in "));
    if (regex_find(&numbered, file, 0, NULL) || (user.n && memmem(file.p, file.n, user.p, user.n)))
        add_path(out, file, user);
    else
        buf_add(out, file);
}

static bool add_particular(struct buf *out, struct str line, struct str user)
{
    static const char *const kinds[] = {[PARTICULAR_LIBRARY] = "",
                                        [PARTICULAR_PACKAGE] = "Package ",
                                        [PARTICULAR_MODULE] = "Module ",
                                        [PARTICULAR_PROGRAM] = "Command ",
                                        [PARTICULAR_SYMBOL] = "Symbol "};
    struct particular particular = particular_of(line);
    struct str name = particular.name;
    if (particular.kind == PARTICULAR_NONE)
        return false;
    if (particular.kind == PARTICULAR_PATH) {
        add_path(out, name, user);
        return true;
    }
    if (particular.kind == PARTICULAR_LIBRARY || particular.kind == PARTICULAR_PROGRAM)
        name = str_basename(name);
    /* Python 2 sets no quotes, and names the whole import, not the part that is missing. */
    if (particular.kind == PARTICULAR_PACKAGE && name.p[-1] == ' ' && str_has(line, "No module named"))
        name = str_cut(&name, '.');
    /* solver_256 and solver_512 come from one build. */
    static struct regex size = {.source = "(?<=[_-])\\d[\\d_-]*$"};
    struct found found = {0};
    if (particular.kind == PARTICULAR_PROGRAM && regex_find(&size, name, 0, &found))
        name.n -= found.group[0].n;
    buf_printf(out, "%s%.*s%s is missing", kinds[particular.kind], STR_ARG(name), found.group[0].n ? "*" : "");
    return true;
}

bool only_tells_death(const struct rule *rule, struct str line)
{
    enum { ROOM_FOR_A_REASON = 100 };
    static struct regex death = {.source = "(?i:segmentation|abort|signal|bus error|illegal instr|floating.point ex|"
                                           "\\bexit|killed|terminat|halted|core dump|traceback)|\\bSIG[A-Z]|STOP"};
    static struct regex of_signal = {.source = "(?i)segmentation|signal|core dump|\\d aborted"};
    if (rule->cause != CAUSE_APP_CRASH || (rule->tier > TIER_CRASH && rule->role != ROLE_CASCADE))
        return false;
    return regex_find(&death, line, 0, NULL) &&
           (rule->role == ROLE_CASCADE || line.n < ROOM_FOR_A_REASON || regex_find(&of_signal, line, 0, NULL));
}

/* The shell names the command that died of a signal. */
static bool add_dead_program(struct buf *out, struct str line)
{
    static struct regex program = {
        .source = "\\d (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating point exception) *"
                  "(?:\\(core dumped\\) +)?+(?:(?:\\w+=\\S*|time|srun|mpirun|mpiexec|python[\\d.]*|-\\S+|\\d+) "
                  "+)*([^\\s$\"']+)"};
    struct found found;
    if (!regex_find(&program, line, 0, &found))
        return false;
    add_path(out, found.group[1], STR(""));
    return true;
}

static void add_shortened(struct buf *out, struct str text)
{
    struct str head = text_head(text, SUBJECT_WIDTH);
    const char *blank = head.n < text.n ? memrchr(head.p, ' ', head.n) : NULL;
    buf_add(out, str_trim(blank ? str_head(head, (size_t)(blank - head.p)) : head));
    if (head.n < text.n)
        buf_add(out, STR(" ..."));
}

void problem_subject(struct buf *out, const struct evidence *root, struct str user)
{
    const struct rule *rule = root->clue.rule;
    bool is_set_up = rule && rule->cause == CAUSE_ENVIRONMENT;
    /* Kills at one limit are one problem, and so are the victims of one kind of fault. */
    if (root->inferred || (rule && !is_set_up && rule->cause != CAUSE_APP_CRASH))
        return;
    if (is_set_up && add_particular(out, root->text, user))
        return;
    if (is_set_up && rule->role == ROLE_CASCADE) /* it names nothing that its title does not */
        return;
    if (rule && !root->frame.n && !root->last_words &&
        (add_dead_program(out, root->text) || only_tells_death(rule, root->text)))
        return;
    struct buf message = {0};
    add_message(&message, message_of(root->text), user);
    bool is_syntax = str_starts(buf_str(&message), "SyntaxError") || str_starts(buf_str(&message), "IndentationError");
    /* What the user's own code raises with words of its own is told by them. */
    bool own_words = str_starts(root->source_line, "raise ") && str_has(buf_str(&message), ": ");
    if (root->frame.n && !is_set_up && (is_syntax || (!own_words && says_nothing(buf_str(&message)))))
        add_place(&message, root, user);
    else if (root->frame.n && str_starts(buf_str(&message), "NameError"))
        add_script(&message, root->frame, user);
    add_shortened(out, buf_str(&message));
    buf_release(&message);
}
