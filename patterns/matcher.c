#include "patterns/matcher.h"

#include <pthread.h>

#include "core/output_rules.h"
#include "patterns/regex.h"

static const enum place places[] = {IN_TICKET, IN_DAEMON_LOG, IN_OUTPUT};
enum { PLACES = ARRAY_LEN(places), ANSWERS = 256 };

static size_t number_of(enum place place)
{
    size_t i = 0;
    while (i < PLACES - 1 && places[i] != place)
        i++;
    return i;
}

struct pattern {
    const struct rule *rule;
    struct regex regex;
    bool has_groups;
};

/* What a literal stands for. */
struct uses {
    VEC(uint32_t) patterns;
    bool mark;
};

struct compiled_rules {
    VEC(struct pattern) patterns;
    struct names keys; /* a literal behind a letter for its case, numbered as `uses` */
    VEC(struct uses) uses;
    struct prefilter *_Atomic prefilters[PLACES]; /* each has the literals of the rules that count there */
};

/* A line that was put to the patterns. Ranks, loops and jobs repeat their messages word for word. */
struct answer {
    struct buf line;
    enum place place;
    struct match match; /* its texts are in `line` */
};

struct matcher {
    struct ruleset *set;
    struct compiled_rules *compiled;
    struct str buffer;
    struct scanner scanners[PLACES], elsewhere[PLACES];
    struct scanner *in_buffer; /* the one that scanned it */
    size_t cursor;             /* into the buffer's hits */
    uint64_t *tried;           /* for each pattern, the last line that it was run on */
    uint64_t lines;
    VEC(struct match) rivals; /* in the line at hand */
    VEC(struct pattern *) put_off;
    struct answer answers[ANSWERS]; /* by hash */
};

static void add_literals(struct compiled_rules *c, struct str list, bool caseless, bool mark)
{
    struct buf key = {0};
    while (list.n) {
        key.n = 0;
        buf_add_char(&key, caseless ? 'i' : 'c');
        buf_add(&key, str_cut(&list, '\n'));
        struct uses *uses = NAMES_SLOT(&c->keys, c->uses, buf_str(&key));
        if (mark)
            uses->mark = true;
        else
            *VEC_ADD(uses->patterns) = (uint32_t)c->patterns.n - 1;
    }
    buf_release(&key);
}

static struct prefilter *make_prefilter(const struct compiled_rules *c, enum place place)
{
    VEC(struct literal) literals = {0};
    for (uint32_t id = 0; id < c->uses.n; id++) {
        struct str key = c->keys.all.at[id];
        bool counts = c->uses.at[id].mark && place != IN_DAEMON_LOG;
        VEC_EACH (pattern, c->uses.at[id].patterns)
            counts |= !(c->patterns.at[*pattern].rule->flags & place);
        if (counts)
            *VEC_ADD(literals) = (struct literal){str_from(key, 1), key.p[0] == 'i', id};
    }
    struct prefilter *prefilter = prefilter_new(literals.at, literals.n);
    free(literals.at);
    return prefilter;
}

static struct compiled_rules *compile(const struct ruleset *set)
{
    struct compiled_rules *c = xcalloc(1, sizeof *c);
    VEC_EACH (rule, set->rules) {
        for (size_t i = 0; i < (*rule)->patterns.n; i++) {
            const struct rule_text *source = &(*rule)->patterns.at[i];
            bool has_groups = strstr(source->text, "<job>") || strstr(source->text, "<node>");
            *VEC_ADD(c->patterns) = (struct pattern){*rule, {.source = source->text}, has_groups};
            add_literals(c, str_of(source->literals), source->caseless, false);
        }
    }
    add_literals(c, STR(OUTPUT_MARKERS), false, true);
    for (size_t i = 0; i < SCHEDULER_COUNT; i++)
        if (all_schedulers[i]->outputs)
            add_literals(c, str_of(all_schedulers[i]->outputs->markers), false, true);
    return c;
}

void compiled_rules_free(struct compiled_rules *compiled)
{
    if (!compiled)
        return;
    for (size_t i = 0; i < PLACES; i++)
        prefilter_free(compiled->prefilters[i]);
    VEC_EACH (pattern, compiled->patterns)
        regex_release(&pattern->regex);
    VEC_EACH (uses, compiled->uses)
        free(uses->patterns.at);
    free(compiled->patterns.at);
    free(compiled->uses.at);

    names_release(&compiled->keys);
    free(compiled);
}

/* Compiles the rules, and then what the place needs, on first need. */
static struct prefilter *prefilter_for(struct matcher *m, enum place place)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const size_t i = number_of(place);
    if (m->compiled && m->compiled->prefilters[i])
        return m->compiled->prefilters[i];
    pthread_mutex_lock(&lock);
    if (!m->set->compiled)
        m->set->compiled = compile(m->set);
    m->compiled = m->set->compiled;
    if (!m->compiled->prefilters[i])
        m->compiled->prefilters[i] = make_prefilter(m->compiled, place);
    pthread_mutex_unlock(&lock);
    if (!m->tried)
        m->tried = xcalloc(m->compiled->patterns.n, sizeof *m->tried);
    return m->compiled->prefilters[i];
}

struct matcher *matcher_new(struct ruleset *set, enum scan_method method)
{
    struct matcher *m = xcalloc(1, sizeof *m);
    m->set = set;
    m->in_buffer = m->scanners;

    for (size_t i = 0; i < PLACES; i++)
        m->scanners[i].method = m->elsewhere[i].method = method;
    return m;
}

void matcher_free(struct matcher *matcher)
{
    if (!matcher)
        return;
    for (size_t i = 0; i < PLACES; i++) {
        scanner_release(&matcher->scanners[i]);
        scanner_release(&matcher->elsewhere[i]);
    }
    for (size_t i = 0; i < ANSWERS; i++)
        buf_release(&matcher->answers[i].line);
    free(matcher->tried);
    free(matcher->rivals.at);
    free(matcher->put_off.at);
    free(matcher);
}

void matcher_scan_for(struct matcher *matcher, struct str buffer, enum place place)
{
    size_t i = number_of(place);
    matcher->buffer = buffer;
    matcher->in_buffer = &matcher->scanners[i];
    matcher->cursor = matcher->in_buffer->hits.n = 0;
    if (buffer.n)
        prefilter_scan(prefilter_for(matcher, place), matcher->in_buffer, buffer);
}

void matcher_scan(struct matcher *matcher, struct str buffer)
{
    matcher_scan_for(matcher, buffer, IN_TICKET);
}

struct hits {
    const struct hit *at;
    size_t n;
};

/* The buffer's hits from the first at or after `at`. */
static struct hits hits_from(struct matcher *m, const char *at)
{
    const struct hit *hits = m->in_buffer->hits.at;
    size_t offset = (size_t)(at - m->buffer.p), count = m->in_buffer->hits.n;
    while (m->cursor && hits[m->cursor - 1].start >= offset)
        m->cursor--;
    while (m->cursor < count && hits[m->cursor].start < offset)
        m->cursor++;
    return (struct hits){count ? hits + m->cursor : NULL, count - m->cursor};
}

static struct hits hits_in(struct matcher *m, struct str line, enum place place)
{
    uintptr_t offset = (uintptr_t)line.p - (uintptr_t)m->buffer.p;
    if (offset >= m->buffer.n) {
        struct scanner *scanner = &m->elsewhere[number_of(place)];
        prefilter_scan(prefilter_for(m, place), scanner, line);
        return (struct hits){scanner->hits.at, scanner->hits.n};
    }
    struct hits hits = hits_from(m, line.p);
    size_t inside = 0;
    while (hits.at && inside < hits.n && hits.at[inside].start < offset + line.n)
        inside++;
    return (struct hits){hits.at, inside};
}

#define LINE_ENDS "\n\r" /* and its NUL */

/* What follows the last end of a line in `text`; what precedes the first. */
static struct str last_line_of(struct str text)
{
    for (size_t i = 0; i < sizeof LINE_ENDS; i++) {
        const char *end = memrchr(text.p, LINE_ENDS[i], text.n);
        text = end ? str_from(text, (size_t)(end - text.p) + 1) : text;
    }
    return text;
}

static struct str first_line_of(struct str text)
{
    for (size_t i = 0; i < sizeof LINE_ENDS; i++)
        text = str_cut(&text, LINE_ENDS[i]);
    return text;
}

bool matcher_next_line(struct matcher *matcher, struct str *rest, struct str *line, bool *marked)
{
    struct hits ahead = rest->n ? hits_from(matcher, rest->p) : (struct hits){0};
    if (!ahead.n) {
        *rest = str_from(*rest, rest->n);
        return false;
    }
    const char *hit = matcher->buffer.p + ahead.at->start;
    const size_t back = MIN((size_t)ahead.at->start, (size_t)MATCH_LINE_LIMIT / 4);
    const struct str before = last_line_of((struct str){hit - back, back});
    const struct str after =
        first_line_of(str_head(str_from(*rest, (size_t)(hit - rest->p)), MATCH_LINE_LIMIT - before.n));
    const char *end = hit + after.n;
    *line = (struct str){hit - before.n, before.n + after.n};
    bool cut = line->n == MATCH_LINE_LIMIT; /* then a message at its end is seen whole in the next part */
    *rest = str_from(*rest, (size_t)(MAX(end, hit + 1) - rest->p) - (cut ? MATCH_LINE_LIMIT / 4 : 0));

    struct hits hits = hits_in(matcher, *line, IN_TICKET);
    *marked = false;
    for (size_t i = 0; i < hits.n; i++)
        *marked |= matcher->compiled->uses.at[hits.at[i].literal].mark;
    return true;
}

static bool is_general(const struct rule *rule)
{
    return rule->flags & RULE_GENERAL;
}

/* Whether `a` wins a line when `beats` does not settle it. */
static bool stands_above(const struct match *a, const struct match *b)
{
    if (is_general(a->rule) != is_general(b->rule))
        return is_general(b->rule);
    if (a->rule->tier == b->rule->tier && a->rule->site != b->rule->site)
        return a->rule->site;
    int order = rule_compare(a->rule, b->rule);
    if (order)
        return order > 0;
    if ((a->rule->role == ROLE_WARNING) != (b->rule->role == ROLE_WARNING)) /* a warning often quotes an error */
        return a->rule->role == ROLE_WARNING;
    return a->span.n != b->span.n ? a->span.n > b->span.n : strcmp(a->rule->id, b->rule->id) < 0;
}

bool match_beats(const struct match *a, const struct match *b)
{
    bool listed = rule_beats(a->rule, b->rule);
    return listed != rule_beats(b->rule, a->rule) ? listed : stands_above(a, b);
}

static bool run_pattern(struct pattern *pattern, struct str line, size_t from, struct match *match)
{
    struct found found;
    if (!regex_find(&pattern->regex, line, from, &found) || !found.group[0].n)
        return false;
    *match = (struct match){.rule = pattern->rule, .span = found.group[0]};
    if (pattern->has_groups) {
        match->job = regex_group(&pattern->regex, &found, "job");
        match->node = regex_group(&pattern->regex, &found, "node");
    }
    return true;
}

/* Walks the patterns whose literals a line holds, each once. */
struct candidates {
    struct hits hits;
    size_t hit, use;
};

static struct pattern *next_candidate(struct matcher *m, struct candidates *c, enum place place)
{
    for (; c->hit < c->hits.n; c->hit++, c->use = 0) {
        const struct uses *uses = &m->compiled->uses.at[c->hits.at[c->hit].literal];
        while (c->use < uses->patterns.n) {
            uint32_t number = uses->patterns.at[c->use++];
            struct pattern *pattern = &m->compiled->patterns.at[number];
            if (m->tried[number] != m->lines && !(pattern->rule->flags & place)) {
                m->tried[number] = m->lines;
                return pattern;
            }
        }
    }
    return NULL;
}

static bool is_beaten(const struct matcher *m, const struct match *match)
{
    VEC_EACH (rival, m->rivals)
        if (rule_beats(rival->rule, match->rule))
            return true;
    return false;
}

/* A general rule loses to any other, unless it names it under `beats`. So most of them need not be tried. */
static void find_rivals(struct matcher *m, struct str line, struct hits hits, enum place place)
{
    struct candidates candidates = {.hits = hits};
    struct match match;
    bool specific = false;
    m->lines++;
    m->rivals.n = m->put_off.n = 0;
    for (struct pattern *pattern; (pattern = next_candidate(m, &candidates, place));) {
        if (is_general(pattern->rule) && !pattern->rule->beats.n) {
            *VEC_ADD(m->put_off) = pattern;
        } else if (run_pattern(pattern, line, 0, &match)) {
            *VEC_ADD(m->rivals) = match;
            specific |= !is_general(pattern->rule);
        }
    }
    for (size_t i = 0; i < m->put_off.n && !specific; i++)
        if (run_pattern(m->put_off.at[i], line, 0, &match))
            *VEC_ADD(m->rivals) = match;
}

static struct match best_rival(const struct matcher *m)
{
    struct match best = {0};
    bool best_is_beaten = true;
    VEC_EACH (rival, m->rivals) {
        bool beaten = is_beaten(m, rival);
        if (!best.rule || (beaten != best_is_beaten ? best_is_beaten : stands_above(rival, &best))) {
            best = *rival;
            best_is_beaten = beaten;
        }
    }
    return best;
}

bool matcher_best(struct matcher *matcher, struct str line, enum place place, struct match *match)
{
    line = str_head(line, MATCH_LINE_LIMIT);
    struct hits hits = hits_in(matcher, line, place);
    if (!hits.n) {
        *match = (struct match){0};
        return false;
    }
    struct answer *answer = &matcher->answers[str_hash(line, 0) % ANSWERS];
    if (answer->place != place || !str_eq(buf_str(&answer->line), line)) {
        answer->place = place;
        answer->line.n = 0;
        buf_add(&answer->line, line);
        find_rivals(matcher, buf_str(&answer->line), hits, place);
        answer->match = best_rival(matcher);
    }
    *match = answer->match;
    struct str *parts[] = {&match->span, &match->job, &match->node};
    for (size_t i = 0; i < ARRAY_LEN(parts); i++)
        if (parts[i]->p)
            parts[i]->p = line.p + (parts[i]->p - answer->line.p);
    return match->rule != NULL;
}

void matcher_each(struct matcher *matcher, struct str line, enum place place,
                  void (*visit)(void *context, const struct match *match), void *context)
{
    line = str_head(line, MATCH_LINE_LIMIT);
    struct candidates candidates = {.hits = hits_in(matcher, line, place)};
    matcher->lines++;
    for (struct pattern *pattern; (pattern = next_candidate(matcher, &candidates, place));) {
        struct match match;
        for (size_t from = 0; run_pattern(pattern, line, from, &match);
             from = (size_t)(match.span.p - line.p) + match.span.n)
            visit(context, &match);
    }
}
