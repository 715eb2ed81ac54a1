#include "patterns/terms.h"

#include <assert.h>

enum { NESTING_LIMIT = 8, EXPANSION_LIMIT = 1 << 20 };

#define EACH_LINE "(?m)"
#define NOTHING "(?!)"

static bool is_term(const struct rule *entry, struct str name)
{
    return entry->kind == ENTRY_TERM && str_is(name, entry->id);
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

static void add_alternatives(struct buf *out, const struct ruleset *set, const struct rule_texts *patterns, int depth)
{
    for (size_t i = 0; i < patterns->n; i++) {
        buf_add(out, str_ends(buf_str(out), "(?|") ? STR("(?:") : STR("|(?:"));
        add_pattern(out, set, str_of(patterns->at[i].text), depth);
        buf_add_char(out, ')');
    }
}

static void close_choice(struct buf *out)
{
    buf_add(out, str_ends(buf_str(out), "(?|") ? STR(NOTHING ")") : STR(")"));
}

/* A term that holds itself ends at the limits. */
static void add_term(struct buf *out, const struct ruleset *set, struct str name, int depth)
{
    buf_add(out, STR("(?|"));
    for (size_t i = set->prose.n; i > 0 && depth < NESTING_LIMIT && out->n < EXPANSION_LIMIT; i--)
        if (is_term(set->prose.at[i - 1], name))
            add_alternatives(out, set, &set->prose.at[i - 1]->patterns, depth + 1);
    close_choice(out);
}

static void add_pattern(struct buf *out, const struct ruleset *set, struct str pattern, int depth)
{
    struct str name;
    for (struct str rest = pattern; term_next_reference(&rest, &name); pattern = rest) {
        buf_add(out, str_head(pattern, (size_t)(name.p - pattern.p) - strlen("%{")));
        add_term(out, set, name, depth);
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

struct regex *term_regex(struct ruleset *set, const char *name)
{
    struct regex **regex = NAMES_SLOT(&set->expanded_keys, set->expanded, str_of(name));
    if (!*regex) {
        assert(term_exists(set, str_of(name)));
        struct buf source = {0};
        buf_add(&source, STR(EACH_LINE));
        add_term(&source, set, str_of(name), 0);
        *regex = keep(set, &source);
    }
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
        add_alternatives(&source, set, patterns, 0);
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
