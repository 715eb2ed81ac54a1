#include "query/render/placeholders.h"

#include "core/hostlist.h"
#include "core/suggestions.h"
#include "patterns/particular.h"
#include "patterns/regex.h"
#include "query/render/phrases.h"

enum { NESTING_LIMIT = 8 };

/* What stands for a value that is unknown: in a command, and in a sentence. NULL leaves that out. */
static const struct value {
    const char *name, *in_command, *in_sentence;
} values[] = {
    {"job", "JOBID", "JOBID"},
    {"number", "JOBID", NULL},
    {"task", NULL, NULL},
    {"node", "NODE", "NODE"},
    {"username", "USER", "the user"},
    {"partition", "QUEUE", "the queue"},
    {"account", "ACCOUNT", "the account"},
    {"qos", "QOS", "the QOS"},
    {"name", "NAME", NULL},
    {"workdir", ".", "the working directory"},
    {"script", "SCRIPT", "the job script"},
    {"output", "OUTPUT", "the job's output"},
    {"reason", "REASON", NULL},
    {"tasks", "TASKS", NULL},
    {"module", "MODULE", "the module"},
    {"module_name", "MODULE", "the module"},
    {"frame", NULL, NULL},
    {"source_name", NULL, NULL},
    {"source_line", NULL, NULL},
    {"source", "SOURCE_FILE", "the source file"},
    {"library", "LIBRARY", "the library"},
    {"program", "PROGRAM", "the program"},
    {"path", "PATH", "the file"},
    {"full_path", "PATH", "the file"},
    {"output_dir", "DIRECTORY", "its directory"},
    {"dir", "DIRECTORY", "the directory"},
    {"symbol", "SYMBOL", "the symbol"},
    {"subject", NULL, NULL},
    {"memory_limit", NULL, NULL},
    {"memory_used", NULL, NULL},
    {"memory_try", NULL, NULL},
    {"cpu_memory_try", NULL, NULL},
    {"time_limit", NULL, NULL},
    {"elapsed", NULL, NULL},
    {"time_try", NULL, NULL},
};

struct filler {
    struct arena *arena;
    const struct particulars *known;
    struct buf out;
    size_t sentence; /* where the current one starts in `out` */
    size_t command;  /* the same, while `in_command` */
    bool is_command, in_command, users_part_only;
    bool at_full_stop;
    bool incomplete;    /* the sentence lacks a value */
    int stand_ins;      /* how many were used */
    struct str mistake; /* the first, for placeholders_check() */
};

static const struct value *value_named(struct str name)
{
    for (size_t i = 0; i < ARRAY_LEN(values); i++)
        if (str_is(name, values[i].name))
            return &values[i];
    return NULL;
}

/* NULL if no scheduler has a word of that name. */
static const char *const *suggestion_named(enum scheduler scheduler, struct str name)
{
    const struct suggestions *suggest = all_schedulers[scheduler]->suggest;
#define RETURN_IF_NAMED(member)                                                                                        \
    if (str_is(name, #member))                                                                                         \
        return &suggest->member;
    SUGGESTIONS(RETURN_IF_NAMED)
    return NULL;
}

static struct str words_copy(struct filler *f, struct words words)
{
    return str_copy(f->arena, str_of(words.text));
}

/* ---- The particulars of the decisive line ---- */

static bool has_group(const struct rule_text *pattern, struct str name)
{
    struct words opening;
    snprintf(opening.text, sizeof opening.text, "<%.*s>", STR_ARG(name));
    return strstr(pattern->text, opening.text) != NULL;
}

/* Whether a pattern of the rule has a group of that name. `text` gets what it took from the line. */
static bool group_of_line(struct filler *f, struct str name, struct str *text)
{
    const struct rule *rule = f->known->rule;
    bool exists = false;
    for (size_t i = 0; rule && i < rule->patterns.n && !text->n; i++) {
        if (!has_group(&rule->patterns.at[i], name))
            continue;
        exists = true;
        struct regex regex = {.source = rule->patterns.at[i].text};
        struct found found;
        if (f->known->line.n && regex_find(&regex, f->known->line, 0, &found))
            *text = str_trim(regex_group(&regex, &found, str_copy(f->arena, name).p));
        regex_release(&regex);
    }
    return exists;
}

/* For a rule without a group of that name, and for a line that its group did not take part in. */
static struct str particular_named(struct str line, struct str name)
{
    static const char *const names[] = {
        [PARTICULAR_LIBRARY] = "library", [PARTICULAR_PACKAGE] = "module", [PARTICULAR_MODULE] = "module",
        [PARTICULAR_PROGRAM] = "program", [PARTICULAR_SYMBOL] = "symbol",  [PARTICULAR_PATH] = "path",
    };
    for (size_t kind = PARTICULAR_NONE + 1; line.n && kind < ARRAY_LEN(names); kind++)
        if (str_is(name, names[kind]) && particular_of(line).kind == kind)
            return particular_of(line).name;
    return STR("");
}

/* Where a shell reports a crash, or the loader or a library speaks in the program's name. */
static struct str program_that_printed(struct str line)
{
    static struct regex named = {
        .source = "(?|\\d (?:Segmentation fault|Aborted|Bus error|Floating point exception|Illegal instruction)\\s*"
                  "(?:\\(core dumped\\))?\\s*([^\\s($][^\\s=]*)(?!\\S)|"
                  "([^\\s:]+): (?:error while loading shared|symbol lookup error|cannot execute|\\S+: version `)|"
                  "^([^\\s:]+): (?:\\S+:\\d+: .{1,200}Assertion|error: ))"};
    struct found found;
    return regex_find(&named, line, 0, &found) ? found.group[1] : STR("");
}

static struct str before(struct str text, char separator)
{
    return str_cut(&text, separator);
}

static struct str directory_of(struct str path)
{
    size_t length = path.n - str_basename(path).n;
    return str_head(path, length > 1 ? length - 1 : length);
}

static bool is_relative(struct str path)
{
    return path.n && path.p[0] != '/' && path.p[0] != '~';
}

static struct str from_workdir(struct filler *f, struct str path)
{
    if (!is_relative(path) || !f->known->workdir.n)
        return path;
    struct buf full = {0};
    str_eat(&path, "./");
    buf_printf(&full, "%.*s/%.*s", STR_ARG(f->known->workdir), STR_ARG(path));
    path = buf_move(f->arena, &full);
    return path;
}

/* ---- Values to try ---- */

/* Half as much again, rounded up to a figure that a person would write. */
static struct str more_memory(struct filler *f, int64_t kib)
{
    enum { STEP = 100 * 1024, GIB = 1024 * 1024 };
    if (kib <= 0 || kib > INT64_C(1) << 50)
        return STR("");
    int64_t wanted = kib + kib / 2;
    struct words size;
    if (wanted > INT64_C(9) * STEP)
        snprintf(size.text, sizeof size.text, "%lldG", (long long)((wanted + GIB - 1) / GIB));
    else
        snprintf(size.text, sizeof size.text, "%lldM", (long long)(wanted + STEP - 1) / STEP * 100);
    return words_copy(f, size);
}

/* Twice as long, as hours:minutes. */
static struct str more_time(struct filler *f, int64_t seconds)
{
    if (seconds <= 0 || seconds > INT32_MAX)
        return STR("");
    int64_t minutes = MAX(seconds / 60 * 2, 10);
    int64_t step = minutes > 120 ? 60 : 10;
    minutes = (minutes + step - 1) / step * step;
    struct words time;
    snprintf(time.text, sizeof time.text, "%lld:%02d", (long long)(minutes / 60), (int)(minutes % 60));
    return words_copy(f, time);
}

static struct str figure_of(struct filler *f, struct str name)
{
    const struct particulars *known = f->known;
    int64_t needed = known->memory_limit ? MAX(known->memory_limit, known->memory_used) : 0;
    if (str_is(name, "memory_limit") && known->memory_limit)
        return words_copy(f, size_words(known->memory_limit));
    if (str_is(name, "memory_used") && known->memory_used)
        return words_copy(f, size_words(known->memory_used));
    if (str_is(name, "time_limit") && known->time_limit)
        return words_copy(f, duration_words(known->time_limit));
    if (str_is(name, "elapsed") && known->elapsed)
        return words_copy(f, duration_words(known->elapsed));
    if (str_is(name, "memory_try"))
        return more_memory(f, needed);
    if (str_is(name, "cpu_memory_try") && known->cpus > 0)
        return more_memory(f, needed / known->cpus);
    if (str_is(name, "time_try"))
        return more_time(f, known->time_limit ? known->time_limit : known->elapsed);
    return STR("");
}

/* Empty if it is unknown. `exists` says whether the name means anything. */
static struct str value_of(struct filler *f, struct str name, bool *exists)
{
    const struct particulars *known = f->known;
    struct str text = {0};
    *exists = group_of_line(f, name, &text) || value_named(name);
    if (!text.n)
        text = particular_named(known->line, name);
    if (text.n)
        return text;
    if (str_is(name, "dir"))
        return directory_of(value_of(f, STR("path"), exists));
    if (str_is(name, "module_name"))
        return before(value_of(f, STR("module"), exists), '/');
    if (str_is(name, "program"))
        return program_that_printed(known->line);
    if (str_is(name, "full_path"))
        return from_workdir(f, value_of(f, STR("path"), exists));

    struct str source = str_starts(known->frame, "<") ? STR("") : before(known->frame, ':'); /* not <string> */
    struct str task = known->job;
    int64_t ignored;
    str_eat_number(&task, &ignored);
    const struct {
        const char *name;
        struct str text;
    } texts[] = {
        {"job", known->job},
        {"number", str_head(known->job, known->job.n - task.n)},
        {"task", str_head(str_from(task, 1), task.n - 1 - str_ends(task, "]"))},
        {"node", known->node.n && hostlist_count(known->node) == 1 ? known->node : STR("")},
        {"username", known->user},
        {"partition", known->partition},
        {"account", known->account},
        {"qos", known->qos},
        {"name", known->name},
        {"workdir", known->workdir},
        {"script", known->script},
        {"output", known->output},
        {"output_dir", directory_of(known->output)},
        {"frame", source},
        {"source", from_workdir(f, source)},
        {"source_name", source},
        {"source_line", before(str_from(known->frame, source.n + 1), ' ')},
        {"reason", known->reason},
        {"tasks", known->tasks},
    };
    for (size_t i = 0; i < ARRAY_LEN(texts); i++)
        if (str_is(name, texts[i].name))
            return texts[i].text;
    return figure_of(f, name);
}

/* ---- Keeping a log's text from acting in a shell ---- */

static bool consists_of(struct str word, const char *punctuation)
{
    for (size_t i = 0; i < word.n; i++)
        if (!is_alnum(word.p[i]) && (!word.p[i] || !strchr(punctuation, word.p[i])))
            return false;
    return true;
}

/* Quotes protect nothing inside other quotes, nor from the second shell behind ssh. */
static bool can_quote(const struct filler *f)
{
    struct str so_far = str_from(buf_str(&f->out), f->in_command ? f->command : f->sentence);
    char open = 0;
    for (size_t i = 0; f->in_command && i < so_far.n; i++) {
        if (so_far.p[i] == open)
            open = 0;
        else if (!open && (so_far.p[i] == '\'' || so_far.p[i] == '"'))
            open = so_far.p[i];
    }
    return !open && !str_has(so_far, "ssh ");
}

/* False if the word is not fit to be pasted, even in quotes. */
static bool add_word(struct filler *f, struct str word)
{
    if (!word.n || (word.p[0] == '-' && f->in_command))
        return false;
    bool quotable = can_quote(f);
    struct str plain = word;
    str_eat(&plain, "~"); /* a home folder */
    if (consists_of(plain, f->in_command && quotable ? "._-+,/:=@%" : "._-+,/:=@%[]")) {
        buf_add(&f->out, word);
        return true;
    }
    if (!quotable || !consists_of(word, "._-+,/:=@%[] ()<>{}*?~#$&|;^"))
        return false;
    buf_printf(&f->out, "'%.*s'", STR_ARG(word));
    return true;
}

/* ---- Conditions ---- */

static bool is_word_byte(char c)
{
    return is_alnum(c) || c == '_' || c == '-';
}

static bool has_word(struct str line, struct str word)
{
    for (size_t i = 0; i + word.n <= line.n; i++) {
        bool starts = i == 0 || !is_word_byte(line.p[i - 1]);
        bool ends = i + word.n == line.n || !is_word_byte(line.p[i + word.n]);
        if (starts && ends && memcmp(line.p + i, word.p, word.n) == 0)
            return true;
    }
    return false;
}

static bool is_comment(struct str line)
{
    for (size_t i = 0; i < SCHEDULER_COUNT; i++) {
        const char *directive = all_schedulers[i]->suggest->directive;
        if (directive && str_starts(line, directive))
            return false;
    }
    return str_starts(line, "#");
}

struct str script_line_with(struct str script, struct str words, size_t *number)
{
    for (*number = 1; script.n; ++*number) {
        struct str line = str_trim(str_line(&script));
        for (struct str rest = words, word; !is_comment(line) && (word = str_word(&rest)).n;)
            if (has_word(line, word))
                return line;
    }
    return STR("");
}

static bool script_has_any(const struct particulars *known, struct str words)
{
    size_t number;
    return script_line_with(known->script_text, words, &number).n > 0;
}

static void expand(struct filler *f, struct str text);

static void note_mistake(struct filler *f, struct str what)
{
    if (!f->mistake.n)
        f->mistake = what;
}

/* Whether the scheduler has that word, and every value in it is known. */
static bool suggestion_is_whole(const struct filler *f, const char *text)
{
    struct filler trial = {.arena = f->arena, .known = f->known, .is_command = true, .in_command = true};
    expand(&trial, str_of(text));
    buf_release(&trial.out);
    return text && !trial.incomplete && !trial.stand_ins;
}

static bool word_holds(struct filler *f, struct str word)
{
    const struct particulars *known = f->known;
    if (str_is(word, "admin") || str_is(word, "user"))
        return str_is(word, "admin") == (known->reader == TO_ADMIN);
    bool exists;
    if (str_is(word, "relative"))
        return is_relative(value_of(f, STR("path"), &exists));
    if (str_is(word, "last_lines"))
        return known->has_last_lines;
    if (str_is(word, "output_read"))
        return known->output_read;
    for (size_t i = 1; i < SCHEDULER_COUNT; i++)
        if (str_is(word, all_schedulers[i]->key))
            return known->scheduler == i;
    const char *const *suggestion = suggestion_named(known->scheduler, word);
    if (suggestion)
        return suggestion_is_whole(f, *suggestion);
    struct str value = value_of(f, word, &exists);
    if (!exists)
        note_mistake(f, word);
    return value.n > 0;
}

static bool holds(struct filler *f, struct str condition)
{
    if (str_eat(&condition, "not "))
        return !holds(f, condition);
    if (str_eat(&condition, "uses "))
        return script_has_any(f->known, condition);
    if (str_eat(&condition, "lacks "))
        return f->known->whole_script && !script_has_any(f->known, condition);
    bool any = false;
    for (struct str word; (word = str_word(&condition)).n;)
        any |= word_holds(f, word);
    return any;
}

/* ---- The text ---- */

static void end_sentence(struct filler *f)
{
    if (f->incomplete)
        f->out.n = f->sentence;
    f->incomplete = false;
    f->sentence = f->out.n;
}

static void add_character(struct filler *f, char c)
{
    if (is_blank(c) && f->at_full_stop)
        end_sentence(f);
    f->at_full_stop = !f->in_command && (c == '.' || c == '?');
    if (is_blank(c) && !f->in_command && (!f->out.n || is_blank(f->out.p[f->out.n - 1])))
        return;
    buf_add_char(&f->out, c);
    if (c == '`' && !f->is_command) {
        f->in_command = !f->in_command;
        f->command = f->out.n;
    }
}

/* False if the name is no placeholder. */
static bool add_placeholder(struct filler *f, struct str name)
{
    f->at_full_stop = false;
    const char *const *suggestion = suggestion_named(f->known->scheduler, name);
    if (suggestion) {
        struct filler inner = *f;
        inner.users_part_only = false;
        inner.incomplete |= !*suggestion;
        expand(&inner, str_of(*suggestion));
        inner.users_part_only = f->users_part_only;
        *f = inner;
        return true;
    }
    bool exists;
    struct str text = value_of(f, name, &exists);
    if (str_is(name, "frame")) {
        expand(f, STR("line {source_line} of {source_name}"));
        return true;
    }
    if (!exists || add_word(f, text))
        return exists;
    const struct value *value = value_named(name);
    const char *stand_in = NULL;
    if (value)
        stand_in = f->in_command ? value->in_command : value->in_sentence;
    bool starts_sentence = !str_trim(str_from(buf_str(&f->out), f->sentence)).n;
    buf_add(&f->out, str_of(stand_in));
    if (stand_in && starts_sentence && is_alpha(*stand_in))
        f->out.p[f->out.n - strlen(stand_in)] &= ~0x20;
    f->incomplete |= !stand_in;
    f->stand_ins++;
    return true;
}

/* Takes {name} or {if ...} off the front. A shell's ${name}, {a,b} and awk's programs are plain text. */
static bool eat_tag(struct str *text, char previous, struct str *tag)
{
    struct str rest = *text;
    if (previous == '$' || !str_eat(&rest, "{") || !str_has(rest, "}"))
        return false;
    *tag = str_cut(&rest, '}');
    if (!tag->n || !(str_starts(*tag, "if ") || (consists_of(*tag, "_") && tag->n < 24)))
        return false;
    *text = rest;
    return true;
}

struct branch {
    bool shown, for_users;
};

static void expand(struct filler *f, struct str text)
{
    struct branch branches[NESTING_LIMIT] = {{.shown = true}};
    struct str conditions[NESTING_LIMIT];
    size_t depth = 0;
    char previous = 0;
    while (text.n) {
        struct branch *branch = &branches[depth];
        bool shown = branch->shown && (branch->for_users || !f->users_part_only);
        struct str tag;
        if (!eat_tag(&text, previous, &tag)) {
            previous = text.p[0];
            text = str_from(text, 1);
            if (shown || (is_blank(previous) && f->at_full_stop))
                add_character(f, previous);
        } else if (depth + 1 < NESTING_LIMIT && str_eat(&tag, "if ")) {
            conditions[++depth] = tag;
            branch[1].shown = holds(f, tag) && branch->shown;
            branch[1].for_users = branch->for_users || str_is(tag, "user") || str_is(tag, "not admin");
        } else if (depth && str_is(tag, "else")) {
            branch->shown = !branch->shown && branch[-1].shown;
            branch->for_users = branch[-1].for_users || str_is(conditions[depth], "admin");
        } else if (depth && str_is(tag, "end")) {
            depth--;
        } else if (!shown) {
            word_holds(f, tag);
        } else if (!add_placeholder(f, tag)) {
            note_mistake(f, tag);
            buf_printf(&f->out, "{%.*s}", STR_ARG(tag));
        }
    }
    if (depth)
        note_mistake(f, STR("end"));
}

static struct str fill(struct filler *f, const char *text)
{
    expand(f, str_of(text));
    end_sentence(f);
    struct str filled = str_copy(f->arena, str_trim(buf_str(&f->out)));
    buf_release(&f->out);
    return filled;
}

struct str fill_sentences(struct arena *arena, const char *text, const struct particulars *known)
{
    return fill(&(struct filler){.arena = arena, .known = known}, text);
}

struct str fill_users_part(struct arena *arena, const char *text, const struct particulars *known)
{
    return fill(&(struct filler){.arena = arena, .known = known, .users_part_only = true}, text);
}

struct str fill_command(struct arena *arena, const char *text, const struct particulars *known)
{
    return fill(&(struct filler){.arena = arena, .known = known, .is_command = true, .in_command = true}, text);
}

void placeholders_check(const struct rule *rule, struct complaints *complaints)
{
    const char *texts[] = {rule->meaning, rule->confirm, rule->fix};
    struct arena arena = {0};
    for (size_t i = 0; i < ARRAY_LEN(texts); i++) {
        struct filler f = {.arena = &arena, .known = &(struct particulars){.rule = rule}};
        fill(&f, texts[i]);
        if (str_is(f.mistake, "end") || str_is(f.mistake, "else"))
            complain(complaints, rule->file, rule->line, "%s: {if}, {else} and {end} do not pair up", rule->id);
        else if (f.mistake.n)
            complain(complaints, rule->file, rule->line, "%s: '%.*s' is no placeholder, and no group of its patterns",
                     rule->id, STR_ARG(f.mistake));
    }
    arena_release(&arena);
}
