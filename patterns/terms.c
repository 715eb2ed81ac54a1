#include "patterns/terms.h"

#include <assert.h>
#include <strings.h>

enum { NESTING_LIMIT = 8, EXPANSION_LIMIT = 1 << 20 };

#define EACH_LINE "(?m)"
#define NOTHING "(?!)"

static bool is_term(const struct rule *entry, struct str name)
{
    return entry->kind == ENTRY_TERM && name.n && entry->id[0] == name.p[0] && str_is(name, entry->id);
}

bool term_exists(const struct ruleset *set, struct str name)
{
    VEC_EACH (entry, set->prose)
        if (is_term(*entry, name))
            return true;
    return false;
}

bool term_next_reference(struct str *pattern, struct str *name)
{
    if (!str_seek(pattern, "%{"))
        return false;
    *name = str_cut(pattern, '}');
    return true;
}

static void add_pattern(struct buf *out, const struct ruleset *set, struct str pattern, int depth);

static void add_alternative(struct buf *out, const struct ruleset *set, const char *pattern, int depth)
{
    buf_add(out, str_ends(buf_str(out), "(?|") ? STR("(?:") : STR("|(?:"));
    add_pattern(out, set, str_of(pattern), depth);
    buf_add_char(out, ')');
}

/* Whether one of the first `count` entries gives the term this pattern, as when a site has copied a shipped file. */
static bool is_repeat(const struct ruleset *set, size_t count, struct str name, const char *pattern)
{
    for (size_t i = 0; i < count; i++) {
        const struct rule *entry = set->prose.at[i];
        for (size_t k = 0; is_term(entry, name) && k < entry->patterns.n; k++)
            if (strcmp(entry->patterns.at[k].text, pattern) == 0)
                return true;
    }
    return false;
}

static void close_choice(struct buf *out)
{
    buf_add(out, str_ends(buf_str(out), "(?|") ? STR(NOTHING ")") : STR(")"));
}

static bool has_nocase(struct str text, struct str literal)
{
    for (size_t i = 0; i + literal.n <= text.n; i++)
        if (to_lower(text.p[i]) == to_lower(literal.p[0]) && strncasecmp(text.p + i, literal.p, literal.n) == 0)
            return true;
    return false;
}

static bool may_match(const struct rule_text *pattern, struct str text)
{
    struct str literals = str_of(pattern->literals);
    if (!literals.n)
        return true;
    while (literals.n) {
        struct str literal = str_cut(&literals, '\n');
        if (pattern->caseless ? has_nocase(text, literal) : memmem(text.p, text.n, literal.p, literal.n) != NULL)
            return true;
    }
    return false;
}

/* With `text`, only the patterns that may match in it. A term that holds itself ends at the limits. */
static void add_term(struct buf *out, const struct ruleset *set, struct str name, const struct str *text, int depth)
{
    buf_add(out, STR("(?|"));
    for (size_t i = set->prose.n; i > 0 && depth < NESTING_LIMIT && out->n < EXPANSION_LIMIT; i--) {
        const struct rule *entry = set->prose.at[i - 1];
        for (size_t k = 0; is_term(entry, name) && k < entry->patterns.n; k++) {
            const struct rule_text *pattern = &entry->patterns.at[k];
            if ((!text || may_match(pattern, *text)) && !(entry->site && is_repeat(set, i - 1, name, pattern->text)))
                add_alternative(out, set, pattern->text, depth + 1);
        }
    }
    close_choice(out);
}

static void add_pattern(struct buf *out, const struct ruleset *set, struct str pattern, int depth)
{
    struct str name;
    for (struct str rest = pattern; term_next_reference(&rest, &name); pattern = rest) {
        buf_add(out, str_head(pattern, (size_t)(name.p - pattern.p) - strlen("%{")));
        add_term(out, set, name, NULL, depth);
    }
    buf_add(out, pattern);
}

void terms_expand(struct buf *out, const struct ruleset *set, const char *pattern)
{
    buf_add(out, STR(EACH_LINE));
    add_pattern(out, set, str_of(pattern), 0);
}

static struct regex *keep(struct ruleset *set, struct buf *source)
{
    struct regex *regex = arena_alloc(&set->arena, sizeof *regex);
    *regex = (struct regex){.source = buf_move(&set->arena, source).p};
    return regex;
}

static struct regex *expand_term(struct ruleset *set, const char *name, const struct str *text)
{
    assert(term_exists(set, str_of(name)));
    struct buf source = {0};
    buf_add(&source, STR(EACH_LINE));
    add_term(&source, set, str_of(name), text, 0);
    return keep(set, &source);
}

struct regex *term_regex(struct ruleset *set, const char *name)
{
    struct regex **regex = NAMES_SLOT(&set->expanded_keys, set->expanded, str_of(name));
    if (!*regex)
        *regex = expand_term(set, name, NULL);
    return *regex;
}

struct regex *term_regex_for(struct ruleset *set, const char *name, struct str text)
{
    enum { WORTH_NARROWING = 8192 };
    struct str key = {name, strlen(name) + 1}; /* with its NUL, to differ from the whole term's */
    if (!text.n || text.n > WORTH_NARROWING || names_find(&set->expanded_keys, key) != NAMES_NONE)
        return term_regex(set, name);
    struct regex **regex = NAMES_SLOT(&set->expanded_keys, set->expanded, key);
    *regex = expand_term(set, name, &text);
    return *regex;
}

struct regex *terms_regex_of(struct ruleset *set, const struct rule_texts *patterns)
{
    uintptr_t address = (uintptr_t)patterns->at;
    struct str key = {(const char *)&address, sizeof address};
    struct regex **regex = NAMES_SLOT(&set->expanded_keys, set->expanded, key);
    if (!*regex) {
        struct buf source = {0};
        buf_add(&source, STR(EACH_LINE "(?|"));
        for (size_t i = 0; i < patterns->n; i++)
            add_alternative(&source, set, patterns->at[i].text, 0);
        close_choice(&source);
        *regex = keep(set, &source);
    }
    return *regex;
}

void terms_release(struct ruleset *set)
{
    VEC_EACH (regex, set->expanded)
        regex_release(*regex);
    free(set->expanded.at);
    names_release(&set->expanded_keys);
}
