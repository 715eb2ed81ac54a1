#include "query/triage/scan.h"

#include "core/hostlist.h"
#include "ingest/output/passage.h"
#include "patterns/secrets.h"
#include "patterns/template.h"
#include "query/triage/clean.h"
#include "query/triage/ids.h"
#include "query/triage/lines.h"
#include "query/triage/prose.h"

enum {
    SHOWN_WHOLE = 200,    /* of a longer line, only the message is shown */
    SHOWN_AROUND = 120,   /* and at most this much on either side of the match */
    GENERAL_WRAPPED = 60, /* a general pattern that matches more of joined lines has strayed into another message */
    ID_LINES = 2000,      /* lines of bulk text that are searched for ids */
    ID_REPEATS = 500,     /* of one rule */
    BETTER_WITHIN = 8,    /* of a rule's first lines, the best is shown */
    NARROW_WRAP = 48,     /* help texts are wrapped by hand, some of them this early */
    MINED_LIMIT = 2,
    GUESS_LIMIT = 100,
    FRAGMENT_LIMIT = 8,
};

/* A match, by its place in the text. */
struct spot {
    struct match match;
    size_t start, end;
    enum reading_kind kind;
    bool beaten;
    bool unfenced; /* the text has code blocks, and this is outside them */
};

struct spots {
    VEC(struct spot) all;
    struct str text;
    const struct ticket_reading *reading; /* NULL: the matches point into `text` */
    enum reading_kind kind;
    struct stretch *stretch;
};

static void add_spot(void *context, const struct match *match)
{
    struct spots *spots = context;
    const struct ticket_reading *reading = spots->reading;
    struct ruleset *rules = spots->stretch->triage->rules;
    size_t start = (size_t)(match->span.p - (reading ? reading->text.p : spots->text.p));
    size_t end = start + match->span.n;
    struct spot spot = {.match = *match, .start = start, .end = end, .kind = spots->kind};
    if (reading) {
        bool joined = spots->kind == READ_JOINED || spots->kind == READ_GLUED;
        spot.start = reading->origins.at[start];
        spot.end = reading->origins.at[end - 1] + 1;
        if ((joined && match->rule->flags & RULE_GENERAL && match->span.n > GENERAL_WRAPPED) ||
            (spots->kind == READ_GLUED && triage_is_last_resort(match->rule)) || /* it looks ahead, into other lines */
            prose_only_mentions(rules, spots->text, spot.start) ||
            (triage_is_last_resort(match->rule) && prose_in_aside(rules, spots->text, spot.start)) ||
            (triage_is_last_resort(match->rule) && match->rule->flags & RULE_TICKET &&
             prose_only_asks(rules, spots->text, spot.start, spot.end)))
            return;
        /* The reading is about to be reused. */
        spot.match.job = str_copy(&spots->stretch->triage->arena, spots->kind == READ_GLUED ? STR("") : match->job);
        spot.match.node = str_copy(&spots->stretch->triage->arena, spots->kind == READ_GLUED ? STR("") : match->node);
    }
    *VEC_ADD(spots->all) = spot;
}

static int by_start(const void *left, const void *right)
{
    const struct spot *a = left, *b = right;
    return a->start != b->start ? COMPARE(a->start, b->start) : COMPARE(a->kind, b->kind);
}

static bool beats(const struct spot *a, const struct spot *b)
{
    return a->match.rule == b->match.rule ? a->kind <= b->kind : match_beats(&a->match, &b->match);
}

static bool is_warning(const struct spot *spot)
{
    return spot->match.rule->role == ROLE_WARNING || spot->match.rule->muted;
}

/* Whether `other` is the tail of the warning's own message, as in "cannot load x: No such file or directory". */
static bool continues_warning(const struct spots *spots, const struct spot *warning, const struct spot *other)
{
    return is_warning(warning) && !is_warning(other) && other->start >= warning->end &&
           other->start - warning->end <= SHOWN_WHOLE && match_beats(&warning->match, &other->match) &&
           !term_in(spots->stretch->triage->rules, "next-message",
                    str_from(str_head(spots->text, other->end), warning->end));
}

/* Whether `other` is a last resort that caught a word in the warning's own line. */
static bool shares_warning_line(struct str text, const struct spot *warning, const struct spot *other)
{
    return is_warning(warning) && triage_is_last_resort(other->match.rule) &&
           match_beats(&warning->match, &other->match) &&
           lines_around(text, warning->start, warning->start).p == lines_around(text, other->start, other->start).p;
}

/* As in a job's output, a general rule loses a program's line to any other. */
static bool takes_line(struct str text, const struct spot *winner, const struct spot *general)
{
    if (!(general->match.rule->flags & RULE_GENERAL) || winner->match.rule->flags & (RULE_GENERAL | RULE_TICKET) ||
        is_warning(winner))
        return false;
    struct str line = lines_around(text, winner->start, winner->start);
    return line.n <= SHOWN_WHOLE && line.p == lines_around(text, general->start, general->start).p &&
           match_beats(&winner->match, &general->match);
}

/* Of the matches that overlap, only the winner stands. */
static void settle(struct spots *spots)
{
    VEC_SORT(spots->all, by_start);
    VEC_EACH (a, spots->all) {
        for (struct spot *b = a + 1; b < spots->all.at + spots->all.n && b->start <= a->end + SHOWN_WHOLE; b++) {
            if (b->start < a->end)
                (beats(a, b) ? b : a)->beaten = true;
            else if (continues_warning(spots, a, b) || shares_warning_line(spots->text, a, b) ||
                     takes_line(spots->text, a, b))
                b->beaten = true;
            else if (shares_warning_line(spots->text, b, a) || takes_line(spots->text, b, a))
                a->beaten = true;
        }
    }
}

/* The part of `lines` that belongs to the message at `span`. */
static struct str message_of(struct ruleset *rules, struct str lines, struct str span)
{
    if (lines.n <= SHOWN_WHOLE + span.n / 2)
        return lines;
    size_t at = (size_t)(span.p - lines.p), after = at + span.n;
    size_t start = at - MIN(at, (size_t)SHOWN_AROUND), end = MIN(lines.n, after + SHOWN_AROUND);
    /* A cut must not part a secret from the name that gives it away. */
    bool cut = false;
    struct found found;
    for (size_t from = start;
         regex_next(term_regex(rules, "seam"), str_head(lines, MIN(lines.n, end + 16)), &from, &found);) {
        if (from <= at) {
            start = from;
            cut = true;
        } else if (from >= after) {
            end = MIN(end, from);
        }
    }
    return str_from(str_head(lines, end), cut ? start : 0);
}

static struct str shown(struct triage *triage, struct str line, const char *focus)
{
    struct buf text = {0}, squeezed = {0};
    excerpt_add(&text, line, focus);
    for (struct str rest = buf_str(&text), word; (word = str_word(&rest)).n;)
        buf_printf(&squeezed, "%s%.*s", squeezed.n ? " " : "", STR_ARG(word));
    struct str copy = str_copy(&triage->arena, buf_str(&squeezed));
    buf_release(&text);
    buf_release(&squeezed);
    return copy;
}

static struct triage_finding *finding_of(struct triage *triage, const struct rule *rule)
{
    VEC_EACH (finding, triage->findings)
        if (finding->rule == rule)
            return finding;
    return NULL;
}

static struct triage_finding *add_finding(struct stretch *s, const struct rule *rule, struct str line,
                                          const char *focus)
{
    struct triage_finding *finding = VEC_ADD(s->triage->findings);
    *finding = (struct triage_finding){.rule = rule,
                                       .signature = str_of(rule ? rule->id : NULL),
                                       .text = shown(s->triage, line, focus),
                                       .part = s->part,
                                       .stream = s->stream,
                                       .first = s->findings++,
                                       .paste = s->paste};
    return finding;
}

/* A message as it was printed is better to show than a title or a sentence that quotes a part of it. */
static bool is_verbatim(struct ruleset *rules, struct str message)
{
    return str_has(message, ":") && !prose_is_own(rules, message);
}

static bool is_printed(struct ruleset *rules, const struct spot *spot, struct str lines)
{
    if (spot->kind == READ_QUOTES || spot->match.rule->kind == ENTRY_GUESS)
        return true;
    return spot->unfenced ? is_verbatim(rules, lines) : !prose_is_own(rules, lines);
}

/* With the next line, if the message was wrapped there. */
static struct str with_its_end(struct ruleset *rules, struct str text, struct str lines)
{
    size_t start = (size_t)(lines.p - text.p);
    struct str rest = str_from(text, start + lines.n + 1);
    struct str next = str_trim(str_line(&rest));
    if (!next.n || lines.n + next.n > SHOWN_WHOLE)
        return lines;
    struct str both = {lines.p, (size_t)(next.p + next.n - lines.p)};
    if (str_ends(str_trim(lines), ":") && term_in(rules, "reason-indented", both) && !prose_is_own(rules, lines))
        return both;
    if (lines.n < NARROW_WRAP || !term_in(rules, "wrapped-rest", next) || !term_in(rules, "unfinished-line", lines) ||
        prose_is_own(rules, lines))
        return lines;
    return str_seek(&next, ". ") ? str_head(both, (size_t)(next.p - both.p) - 1) : both;
}

/* A message in a box is shown by its words. */
static void unbox(struct triage *triage, struct triage_finding *finding, struct str text, struct str line)
{
    size_t start = (size_t)(line.p - text.p);
    struct buf words = {0};
    if (box_words_add(&words, str_head(text, start), line, str_from(text, start + line.n + 1)))
        finding->text = shown(triage, buf_str(&words), NULL);
    buf_release(&words);
}

/* The id that ingest gives a line that no rule knows. */
static struct str mined_signature(struct triage *triage, struct str line)
{
    struct buf template = {0};
    template_of(&template, line);
    struct str signature = str_copy(&triage->arena, str_of(mined_id_of(buf_str(&template)).text));
    buf_release(&template);
    return signature;
}

static bool is_in_title(const struct stretch *s, struct str text, size_t at)
{
    struct str title = str_line(&text);
    return !s->offset && at < title.n && str_starts(text, "\n");
}

static bool has_poor_text(const struct stretch *s, struct str text, const struct triage_finding *finding)
{
    return !is_verbatim(s->triage->rules, finding->text) ||
           (finding->stream == s->stream && is_in_title(s, text, (size_t)finding->offset));
}

/* Gives the number of lines that the rule has now. */
static int64_t record(struct stretch *s, struct str text, const struct spot *spot, int64_t offset)
{
    struct ruleset *rules = s->triage->rules;
    const struct rule *rule = spot->match.rule;
    struct triage_finding *finding = finding_of(s->triage, rule);
    struct str span = str_from(str_head(text, spot->end), spot->start);
    span = str_trim(span).n ? str_trim(span) : span;
    size_t start = (size_t)(span.p - text.p);
    struct str lines = lines_around(text, start, start + span.n);
    int64_t line_offset = offset + (lines.p - text.p);
    if (finding && finding->stream == s->stream && finding->offset >= line_offset && lines.n <= SHOWN_WHOLE)
        return finding->count; /* a second match in the same line */
    if (!finding) {
        struct str whole = rule->kind == ENTRY_RULE ? with_its_end(rules, text, lines) : lines;
        finding = add_finding(s, rule, message_of(rules, whole, span), span.p);
        unbox(s->triage, finding, text, lines);
        finding->words = shown(s->triage, span, NULL);
        finding->warned = true;
        if (rule->kind == ENTRY_GUESS)
            finding->signature = mined_signature(s->triage, finding->text);
    } else if (finding->count < BETTER_WITHIN && rule->kind == ENTRY_RULE && has_poor_text(s, text, finding) &&
               is_verbatim(rules, message_of(rules, lines, span))) {
        finding->text = shown(s->triage, message_of(rules, lines, span), span.p);
        finding->part = s->part;
    }
    bool is_headline =
        is_in_title(s, text, spot->start) && rule->flags & RULE_GENERAL && term_in(rules, "title-line", lines);
    finding->printed = finding->printed || (!is_headline && is_printed(rules, spot, lines));
    finding->warned = finding->warned && prose_in_warning(rules, text, start);
    if (!finding->node.n && hostlist_count(spot->match.node) == 1)
        finding->node = shown(s->triage, host_short(spot->match.node), NULL);
    if (!finding->count++ || !(rule->flags & RULE_STOP)) {
        finding->stream = s->stream;
        finding->offset = offset + (int64_t)spot->start;
    }
    return finding->count;
}

static void find_spots(struct spots *spots, struct str text)
{
    struct stretch *s = spots->stretch;
    struct str line;
    matcher_scan(s->matcher, text);
    for (bool marked; matcher_next_line(s->matcher, &text, &line, &marked);)
        matcher_each(s->matcher, line, s->last ? IN_TICKET : (enum place)RULE_GENERAL, add_spot, spots);
    matcher_scan(s->matcher, (struct str){0});
}

static bool near_a_match(const struct spots *spots, size_t start, size_t end)
{
    VEC_EACH (spot, spots->all) {
        size_t reach = is_warning(spot) ? SHOWN_WHOLE : 0; /* a warning's next lines often say "failed" */
        if (spot->start <= end + reach && spot->end + reach >= start)
            return true;
    }
    return false;
}

/* A person who pastes a line thinks that it matters. Without one, a program's own error may have been outlived. */
static const struct rule *guess_of(const struct triage *triage, struct str line)
{
    VEC_EACH (entry, triage->rules->prose) {
        const struct rule *guess = *entry;
        if (guess->kind == ENTRY_GUESS && (triage->prose.n || guess->cause != CAUSE_APP_CRASH) &&
            regex_find(terms_regex_of(triage->rules, &guess->patterns), line, 0, NULL))
            return guess;
    }
    return NULL;
}

/* How much the rules have made of a line. */
enum coverage { UNCOVERED, ONLY_GAVE_UP, COVERED };

static enum coverage coverage_of(const struct spots *spots, struct str line)
{
    struct ruleset *rules = spots->stretch->triage->rules;
    size_t start = (size_t)(line.p - spots->text.p);
    bool may_go_on = term_in(rules, "wrapped-rest", line) || term_in(rules, "sentence-line", line);
    enum coverage coverage = UNCOVERED;
    VEC_EACH (spot, spots->all) {
        size_t reach = is_warning(spot) && may_go_on ? SHOWN_WHOLE : 0;
        if (!spot->beaten && spot->start <= start + line.n && spot->end + reach >= start)
            coverage = MAX(coverage, triage_only_gave_up(spot->match.rule) ? ONLY_GAVE_UP : COVERED);
    }
    return coverage;
}

/* The poster's word that a line is an error stands in for the program's own label. */
static const struct rule *guess_of_named(const struct triage *triage, struct str line)
{
    struct buf labelled = {0};
    buf_printf(&labelled, "Error: %.*s", STR_ARG(line));
    const struct rule *guess = guess_of(triage, buf_str(&labelled));
    buf_release(&labelled);
    return guess;
}

static void guess_line(struct spots *guesses, const struct spots *spots, struct str line, bool named)
{
    const struct triage *triage = spots->stretch->triage;
    struct ruleset *rules = triage->rules;
    if (!line.n || line.n > MATCH_LINE_LIMIT || !(named || term_in(rules, "trouble", line)) ||
        term_in(rules, "no-message", line))
        return;
    size_t start = (size_t)(line.p - spots->text.p);
    size_t end = start + line.n;
    enum coverage coverage = coverage_of(spots, line);
    if (coverage == COVERED || prose_only_mentions(rules, spots->text, start) ||
        prose_in_warning(rules, spots->text, end))
        return;
    const struct rule *guess = guess_of(triage, line);
    if (!guess && named)
        guess = guess_of_named(triage, line);
    if (guess && (!coverage || triage_guesses_network(guess)))
        *VEC_ADD(guesses->all) = (struct spot){.match = {.rule = guess}, .start = start, .end = end};
}

/* Adds a spot for each printed line that no rule knows, but that a guess fits. */
static void find_guesses(struct spots *spots)
{
    struct ruleset *rules = spots->stretch->triage->rules;
    struct prose_walk walk = prose_walk_of(rules, spots->text);
    struct spots guesses = {0};
    struct str sentence = {0};
    for (struct str rest = spots->text; rest.n && guesses.all.n < GUESS_LIMIT;) {
        struct str line = str_line(&rest);
        struct found found;
        if (!prose_step(&walk, line)) {
            bool named = sentence.n && term_in(rules, "failure", line) && term_in(rules, "brings-in-error", sentence);
            guess_line(&guesses, spots, line, named);
            continue;
        }
        sentence = line;
        if (regex_find(term_regex(rules, "named-error"), line, 0, &found) && !prose_is_own(rules, found.group[1]))
            guess_line(&guesses, spots, found.group[1], true);
        else if (regex_find(term_regex(rules, "quoted-message"), line, 0, &found))
            guess_line(&guesses, spots, found.group[1], false);
    }
    VEC_EACH (guess, guesses.all)
        *VEC_ADD(spots->all) = *guess;
    VEC_SORT(spots->all, by_start);
    free(guesses.all.at);
}

/* Adds the last error lines that neither a rule nor a guess knows. */
static void mine(struct stretch *s, const struct spots *spots)
{
    struct ruleset *rules = s->triage->rules;
    struct str text = spots->text;
    for (size_t end = text.n, mined = 0; end > 1 && mined < MINED_LIMIT;) {
        struct str line = lines_around(text, end - 1, end - 1);
        end = (size_t)(line.p - text.p);
        if (!line_looks_like_error(line) || !term_in(rules, "error-line", line) || prose_ends_paste(rules, line) ||
            near_a_match(spots, end, end + line.n) || prose_only_mentions(rules, text, end + line.n - 1))
            continue;
        struct triage_finding *finding = add_finding(s, NULL, line, NULL);
        finding->signature = mined_signature(s->triage, finding->text);
        finding->offset = s->offset + (int64_t)end;
        finding->count = 1;
        mined++;
        for (struct triage_finding *earlier = s->triage->findings.at; earlier < finding; earlier++) {
            if (str_eq(earlier->signature, finding->signature)) {
                earlier->count++;
                s->triage->findings.n--;
                break;
            }
        }
    }
}

/* Among others that work, it is no news. */
static bool is_one_empty_partition(struct ruleset *rules, const struct spot *spot, struct str clean)
{
    return !strcmp(spot->match.rule->id, "ticket.no-nodes") && term_in(rules, "usable-nodes", clean);
}

void scan_ticket(struct stretch *stretch, struct str clean)
{
    struct ruleset *rules = stretch->triage->rules;
    struct ticket_reading reading = {.rules = rules};
    struct spots spots = {.text = clean, .reading = &reading, .stretch = stretch};
    for (; spots.kind < READ_KINDS; spots.kind++) {
        ticket_read(&reading, clean, spots.kind);
        find_spots(&spots, buf_str(&reading.text));
    }
    settle(&spots);
    if (stretch->last)
        find_guesses(&spots);
    struct str unread = clean;
    size_t turn = prose_turn(rules, clean);
    bool unfenced = str_has(clean, LINE_FENCE);
    VEC_EACH (spot, spots.all) {
        while (unread.n && unread.p <= clean.p + spot->start) {
            struct str line = str_line(&unread);
            stretch->paste += prose_ends_paste(rules, line);
            unfenced ^= str_is(line, LINE_FENCE);
        }
        spot->unfenced = unfenced;
        ids_add_job(stretch->triage, spot->match.job);
        ids_add_nodes(stretch->triage, spot->match.node);
        if (spot->beaten || spot->match.rule->muted || is_one_empty_partition(rules, spot, clean))
            continue;
        record(stretch, clean, spot, stretch->offset);
        finding_of(stretch->triage, spot->match.rule)->bygone = spot->start < turn;
    }
    if (stretch->last)
        mine(stretch, &spots);
    ticket_reading_release(&reading);
    free(spots.all.at);
}

void scan_bulk(struct stretch *stretch, struct str block)
{
    struct spots spots = {.stretch = stretch};
    struct str rest = block;
    matcher_scan(stretch->matcher, block);
    for (bool marked; matcher_next_line(stretch->matcher, &rest, &spots.text, &marked);) {
        spots.all.n = 0;
        matcher_each(stretch->matcher, spots.text, (enum place)(RULE_GENERAL | RULE_TICKET), add_spot, &spots);
        settle(&spots);
        bool fresh = false;
        VEC_EACH (spot, spots.all)
            if (!spot->beaten && !spot->match.rule->muted)
                fresh |= record(stretch, spots.text, spot, stretch->offset + (spots.text.p - block.p)) <= ID_REPEATS;
        if (fresh && stretch->id_lines++ < ID_LINES)
            ids_in_messages(stretch->triage, spots.text);
    }
    matcher_scan(stretch->matcher, (struct str){0});
    free(spots.all.at);
}

static void add_loose(struct stretch *stretch, const struct rule *rule, struct str statement)
{
    struct triage_finding *finding = add_finding(stretch, rule, statement, NULL);
    finding->count = 1;
    finding->loose = true;
    finding->part = STR("");
}

static int examples_with(const struct rule *rule, const char *words)
{
    int count = 0;
    for (size_t i = 0; i < rule->examples.n; i++)
        count += strcasestr(rule->examples.at[i].text, words) != NULL;
    return count;
}

/* The rule with the most examples that hold these words, if its cause has two thirds of all that do. */
static const struct rule *rule_of_fragment(struct triage *triage, struct str fragment)
{
    const char *words = str_copy(&triage->arena, fragment).p;
    const struct rule *best = NULL;
    int by_cause[CAUSE_COUNT] = {0};
    int most = 0;
    int total = 0;
    VEC_EACH (at, triage->rules->rules) {
        const struct rule *rule = *at;
        int count = rule->muted || rule->flags & RULE_TICKET ? 0 : examples_with(rule, words);
        by_cause[rule->cause] += count;
        total += count;
        if (count > most) {
            best = rule;
            most = count;
        }
    }
    return best && 3 * by_cause[best->cause] >= 2 * total ? best : NULL;
}

/* People quote only the words of a message that struck them. */
static void match_fragments(struct stretch *stretch)
{
    struct triage *triage = stretch->triage;
    struct str prose = buf_str(&triage->prose);
    struct found found;
    size_t at = 0;
    for (int i = 0; i < FRAGMENT_LIMIT && regex_next(term_regex(triage->rules, "quoted-words"), prose, &at, &found);
         i++) {
        if (prose_only_mentions(triage->rules, prose, (size_t)(found.group[1].p - prose.p)))
            continue;
        const struct rule *rule = rule_of_fragment(triage, found.group[1]);
        if (rule && !finding_of(triage, rule))
            add_loose(stretch, rule, found.group[1]);
    }
}

static void match_statement(struct stretch *stretch, struct str statement)
{
    struct ruleset *rules = stretch->triage->rules;
    VEC_EACH (entry, rules->prose) {
        const struct rule *rule = (*entry)->kind == ENTRY_TERM ? ruleset_find(rules, str_of((*entry)->id)) : NULL;
        struct found found;
        if (rule && !rule->muted && !finding_of(stretch->triage, rule) &&
            regex_find(term_regex(rules, rule->id), statement, 0, &found) &&
            !prose_only_mentions(rules, statement, (size_t)(found.group[0].p - statement.p)))
            add_loose(stretch, rule, statement);
    }
}

/* Whether a program's own message names a cause, beside which the poster's looser words count for nothing. */
static bool has_clear_message(const struct triage *triage)
{
    VEC_EACH (finding, triage->findings) {
        const struct rule *rule = finding->rule;
        if (rule && rule->role == ROLE_ROOT && rule->tier >= TIER_CRASH && finding->printed &&
            !(rule->flags & (RULE_GENERAL | RULE_PENDING)) && rule->cause != CAUSE_UNKNOWN)
            return true;
    }
    return false;
}

void scan_statements(struct stretch *stretch)
{
    struct ruleset *rules = stretch->triage->rules;
    if (has_clear_message(stretch->triage))
        return;
    match_fragments(stretch);
    for (struct str rest = buf_str(&stretch->triage->prose); rest.n;) {
        struct str statement = str_head(str_trim(prose_cut(rules, "statement-end", &rest)), 2 * (size_t)SENTENCE_LIMIT);
        if (!term_in(rules, "hedged", statement))
            match_statement(stretch, statement);
    }
}

void scan_take_verdict(struct stretch *stretch, const struct verdict *verdict)
{
    struct triage *triage = stretch->triage;
    triage->findings.n = 0;
    triage->subject = str_copy(&triage->arena, verdict->job.subject);
    VEC_EACH (evidence, verdict->evidence) {
        const struct rule *rule = evidence->clue.rule;
        if (rule && rule->muted)
            continue;
        struct triage_finding *finding = add_finding(stretch, rule, evidence->text, NULL);
        finding->signature = str_copy(&triage->arena, evidence->signature);
        finding->node = shown(triage, evidence->node, NULL);
        finding->offset = evidence->clue.offset;
        finding->count = MAX(evidence->count, 1);
        finding->printed = true;
        finding->warned = evidence->outlived && verdict->root >= 0;
        finding->bearing = evidence - verdict->evidence.at == verdict->root ? BEARING_DECISIVE : BEARING_APART;
        ids_in_messages(triage, evidence->text);
    }
}

void scan_add_by_id(struct stretch *stretch, struct str id, struct str line, int64_t offset)
{
    const struct rule *rule = ruleset_find(stretch->triage->rules, id);
    if (!rule || rule->muted || finding_of(stretch->triage, rule))
        return;
    struct triage_finding *finding = add_finding(stretch, rule, line, NULL);
    finding->offset = stretch->offset + offset;
    finding->count = 1;
    finding->paste = ++stretch->paste;
}
