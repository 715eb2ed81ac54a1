/* check.c - runs the rules' examples and near misses. */
#include "patterns/literals.h"
#include "patterns/matcher.h"
#include "patterns/terms.h"

static bool matches(struct regex *regex, const struct rule_text *line)
{
    return regex_find(regex, str_of(line->text), 0, NULL);
}

static bool has_example(const struct ruleset *set, const struct rule *rule, const char *pattern)
{
    struct buf expanded = {0};
    if (rule->kind != ENTRY_RULE)
        terms_expand(&expanded, set, pattern);
    struct regex regex = {.source = expanded.n ? buf_text(&expanded) : pattern};
    bool found = false;
    for (size_t i = 0; i < rule->examples.n && !found; i++)
        found = matches(&regex, &rule->examples.at[i]);
    regex_release(&regex);
    buf_release(&expanded);
    return found;
}

/* Where the alternatives start: inside the group, if the pattern is one group and no more. */
static const char *first_alternative(const char *pattern)
{
    struct str rest = {pattern, strlen(pattern)};
    str_eat(&rest, "(?i)");
    const char *outside = rest.p;
    str_eat(&rest, "\\b");
    if (!str_eat(&rest, "(?:") && !str_eat(&rest, "(?i:") && (str_starts(rest, "(?") || !str_eat(&rest, "(")))
        return outside;
    const char *end = rest.p + alternative_length(rest.p);
    while (*end == '|')
        end += 1 + alternative_length(end + 1);
    return strcmp(end, ")") == 0 || strcmp(end, ")\\b") == 0 ? rest.p : outside;
}

/* Each alternative is tried in its place, with the others made to fail, so that options and groups keep their sense. */
static void check_alternatives(const struct ruleset *set, const struct rule *rule, const struct rule_text *pattern,
                               struct complaints *complaints)
{
    const char *first = first_alternative(pattern->text);
    for (const char *tried = first;; tried++) {
        struct buf alone = {0};
        const char *at = first;
        buf_add(&alone, (struct str){pattern->text, (size_t)(first - pattern->text)});
        for (;; at++) {
            int length = (int)alternative_length(at);
            buf_printf(&alone, "%s%s%.*s", at == first ? "" : "|", at == tried ? "" : "(?!)", length, at);
            at += length;
            if (*at != '|')
                break;
        }
        buf_add(&alone, str_of(at));
        int length = (int)alternative_length(tried);
        if (!has_example(set, rule, buf_text(&alone)))
            complain(complaints, rule->file, pattern->line, "%s: no example matches the alternative '%.*s'", rule->id,
                     length, tried);
        buf_release(&alone);
        tried += length;
        if (*tried != '|')
            return;
    }
}

static void check_patterns(const struct ruleset *set, const struct rule *rule, struct rule_texts patterns,
                           struct complaints *complaints)
{
    for (size_t i = 0; i < patterns.n; i++) {
        const struct rule_text *pattern = &patterns.at[i];
        struct str name;
        for (struct str rest = str_of(pattern->text); rule->kind != ENTRY_RULE && term_next_reference(&rest, &name);)
            if (!term_exists(set, name))
                complain(complaints, rule->file, pattern->line, "%s: there is no term '%.*s'", rule->id, STR_ARG(name));
        if (!has_example(set, rule, pattern->text))
            complain(complaints, rule->file, pattern->line, "%s: no example matches this pattern", rule->id);
        else if (!rule->site)
            check_alternatives(set, rule, pattern, complaints);
    }
}

static void check_near_misses(const struct rule *rule, const struct rule_text *pattern, struct complaints *complaints)
{
    struct regex regex = {.source = pattern->text};
    for (size_t i = 0; i < rule->near_misses.n; i++)
        if (matches(&regex, &rule->near_misses.at[i]))
            complain(complaints, rule->file, rule->near_misses.at[i].line,
                     "%s: the pattern on line %d matches this near miss", rule->id, pattern->line);
    regex_release(&regex);
}

/* A site may outrank a shipped rule, and a program's own message the words in which people name the same cause. */
static bool may_take_example(const struct rule *winner, const struct rule *rule)
{
    if (rule->site)
        return winner == rule;
    return winner == rule || winner->site || (rule->flags & RULE_TICKET && winner->cause == rule->cause);
}

static void check_example(struct matcher *matcher, const struct rule *rule, const struct rule_text *example,
                          struct complaints *complaints)
{
    struct match match;
    if (!matcher_best(matcher, str_of(example->text), rule->flags & RULE_TICKET ? IN_TICKET : IN_DAEMON_LOG, &match))
        complain(complaints, rule->file, example->line, "%s: this example does not match", rule->id);
    else if (!may_take_example(match.rule, rule))
        complain(complaints, rule->file, example->line,
                 "%s: this example goes to %s, of rank %d; to win it, list that under 'beats'", rule->id,
                 match.rule->id, match.rule->rank);
}

static void check_beats(const struct ruleset *set, const struct rule *rule, struct complaints *complaints)
{
    for (size_t i = 0; i < rule->beats.n; i++) {
        const struct rule_text *id = &rule->beats.at[i];
        const struct rule *other = ruleset_find(set, str_of(id->text));
        if (!other)
            complain(complaints, rule->file, id->line, "%s: there is no rule '%s' to beat", rule->id, id->text);
        else if (rule_beats(other, rule))
            complain(complaints, rule->file, id->line, "%s: it beats %s, which beats it", rule->id, id->text);
    }
}

static void check_term(struct ruleset *set, const struct rule *term, struct complaints *complaints)
{
    struct regex *whole = term_regex(set, term->id);
    struct regex *own = terms_regex_of(set, &term->patterns);
    struct error err;
    struct found found;
    if (regex_compile(whole, &err) < 0)
        complain(complaints, term->file, term->line, "%s: %s", term->id, err.text);
    for (size_t i = 0; i < term->examples.n; i++) {
        const struct rule_text *example = &term->examples.at[i];
        if (!regex_find(own, str_of(example->text), 0, &found))
            complain(complaints, term->file, example->line, "%s: this example does not match", term->id);
        else if (example->finds && *example->finds && !str_is(found.group[1], example->finds))
            complain(complaints, term->file, example->line, "%s: it finds '%.*s' in this example", term->id,
                     STR_ARG(found.group[1]));
    }
    for (size_t i = 0; i < term->near_misses.n; i++)
        if (matches(own, &term->near_misses.at[i]))
            complain(complaints, term->file, term->near_misses.at[i].line, "%s: it matches this near miss", term->id);
}

void ruleset_check(struct ruleset *set, struct complaints *complaints)
{
    struct matcher *matcher = matcher_new(set, SCAN_FASTEST);
    VEC_EACH (rule, set->rules) {
        check_beats(set, *rule, complaints);
        check_patterns(set, *rule, (*rule)->patterns, complaints);
        for (size_t i = 0; i < (*rule)->patterns.n; i++)
            check_near_misses(*rule, &(*rule)->patterns.at[i], complaints);
        for (size_t i = 0; i < (*rule)->examples.n; i++)
            check_example(matcher, *rule, &(*rule)->examples.at[i], complaints);
    }
    matcher_free(matcher);
    VEC_EACH (entry, set->prose) {
        check_patterns(set, *entry, (*entry)->patterns, complaints);
        check_patterns(set, *entry, (*entry)->works, complaints);
        check_patterns(set, *entry, (*entry)->fails, complaints);
        if ((*entry)->kind == ENTRY_TERM)
            check_term(set, *entry, complaints);
    }
}
