#include "query/triage/prose.h"

#include "query/triage/lines.h"

enum {
    TURN_WITHIN = 1000, /* bytes from the words that dismiss an error to those that bring in the next */
    SHORTEST_CLAUSE = 4,
};

bool prose_is_own(struct ruleset *rules, struct str line)
{
    return term_in(rules, "own-line", line);
}

bool prose_ends_paste(struct ruleset *rules, struct str line)
{
    return str_is(line, LINE_FENCE) || str_starts(line, LINE_PROMPT) || prose_is_own(rules, line);
}

static bool ends_sentence(struct str line)
{
    return !line.n || strchr(".:?!,", line.p[line.n - 1]);
}

static bool is_posters(struct prose_walk *walk, struct str line)
{
    if (str_is(line, LINE_FENCE)) {
        walk->fenced = !walk->fenced;
        return false;
    }
    if (term_in(walk->rules, "ruler", line)) {
        walk->ruled = !walk->ruled;
        return false;
    }
    if (walk->fenced || str_starts(line, LINE_PROMPT))
        return false;
    if (prose_is_own(walk->rules, line)) {
        walk->ruled = false;
        return true;
    }
    if (walk->ruled || term_in(walk->rules, "message-start", line))
        return false;
    return term_in(walk->rules, "sentence-line", line) ||
           (walk->in_sentence && term_in(walk->rules, "sentence-rest", line));
}

struct prose_walk prose_walk_of(struct ruleset *rules, struct str clean)
{
    struct str first = str_line(&clean);
    bool has_title = str_trim(clean).n && (!str_trim(str_line(&clean)).n || !term_in(rules, "error-label", first));
    return (struct prose_walk){.rules = rules, .has_title = has_title};
}

bool prose_step(struct prose_walk *walk, struct str line)
{
    struct found label;
    if (!walk->fenced && regex_find(term_regex(walk->rules, "own-label"), line, 0, &label))
        line = str_from(line, label.group[0].n);
    bool own = is_posters(walk, line) || (walk->has_title && term_in(walk->rules, "title-line", line));
    walk->has_title = false;
    walk->in_sentence = own && line.n >= WRAPPED_LINE && !ends_sentence(str_trim(line));
    return own;
}

void prose_gather(struct buf *out, struct ruleset *rules, struct str clean)
{
    struct prose_walk walk = prose_walk_of(rules, clean);
    while (clean.n) {
        struct str line = str_line(&clean);
        bool goes_on = walk.in_sentence || str_ends(buf_str(out), ",\n");
        if (!prose_step(&walk, line))
            continue;
        if (goes_on && out->n && !term_in(rules, "list-item", line))
            out->p[out->n - 1] = ' ';
        buf_add(out, str_trim(line));
        buf_add_char(out, '\n');
    }
}

struct str prose_cut(struct ruleset *rules, const char *term, struct str *rest)
{
    struct found found;
    struct str piece = *rest;
    if (!regex_find(term_regex(rules, term), piece, 1, &found)) {
        rest->n = 0;
        return piece;
    }
    size_t length = (size_t)(found.group[0].p - piece.p);
    *rest = str_from(piece, length + found.group[0].n);
    return str_head(piece, length);
}

/* What precedes `at` on its line. */
static struct str line_before(struct str clean, size_t at)
{
    struct str line = lines_around(clean, at, at);
    return str_head(line, (size_t)(clean.p + at - line.p));
}

bool prose_only_mentions(struct ruleset *rules, struct str clean, size_t at)
{
    struct str before = line_before(clean, at);
    before = str_from(before, before.n - MIN(before.n, (size_t)SENTENCE_LIMIT));
    if (before.n < SHORTEST_CLAUSE)
        return false;
    if (term_in(rules, "in-command", before))
        return true;
    return !term_in(rules, "message-start", str_trim(before)) &&
           (term_in(rules, "denial", before) || term_in(rules, "supposition", before));
}

bool prose_only_asks(struct ruleset *rules, struct str clean, size_t start, size_t end)
{
    struct str before = line_before(clean, start);
    return term_in(rules, "question-rest", str_head(str_from(clean, end), SENTENCE_LIMIT)) &&
           !term_in(rules, "asks-why", str_from(before, before.n - MIN(before.n, (size_t)SENTENCE_LIMIT)));
}

bool prose_in_aside(struct ruleset *rules, struct str clean, size_t at)
{
    return term_in(rules, "aside", str_head(line_before(clean, at), SENTENCE_LIMIT));
}

bool prose_in_warning(struct ruleset *rules, struct str clean, size_t at)
{
    struct str before = line_before(clean, at);
    if (before.n > SENTENCE_LIMIT)
        return false;
    if (term_in(rules, "warning-label", before))
        return true;
    if (before.p == clean.p || !term_in(rules, "wrapped-rest", lines_around(clean, at, at)))
        return false;
    struct str above = line_before(clean, (size_t)(before.p - clean.p) - 1);
    return above.n >= WRAPPED_LINE && !ends_sentence(str_trim(above)) && term_in(rules, "warning-label", above);
}

bool prose_praises(struct ruleset *rules, struct str prose)
{
    struct regex *praise = term_regex_for(rules, "went-well", prose);
    struct found found;
    for (size_t at = 0; regex_next(praise, prose, &at, &found);) {
        struct str before = line_before(prose, (size_t)(found.group[0].p - prose.p));
        if (!term_in(rules, "other-setting", str_from(before, before.n - MIN(before.n, (size_t)SENTENCE_LIMIT))))
            return true;
    }
    return false;
}

size_t prose_turn(struct ruleset *rules, struct str clean)
{
    struct found found;
    struct regex *mended = term_regex_for(rules, "mended", clean);
    struct regex *outlived = term_regex_for(rules, "outlived", clean);
    size_t turn = 0;
    for (size_t at = 0; regex_next(mended, clean, &at, &found);)
        turn = (size_t)(found.group[0].p - clean.p);
    /* What was mended has been shown already. What was outlived may come after the words that say so. */
    for (size_t at = turn; regex_next(outlived, clean, &at, &found);)
        if (regex_find(term_regex(rules, "onward"), str_head(clean, at + TURN_WITHIN), at, &found))
            turn = (size_t)(found.group[0].p - clean.p);
    return turn;
}
