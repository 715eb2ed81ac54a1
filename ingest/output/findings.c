#include "ingest/output/findings.h"

#include "diagnose/work.h"
#include "ingest/output/passage.h"
#include "patterns/secrets.h"
#include "patterns/template.h"

enum {
    NEAR = 16 * 1024, /* bytes */
    MINED_LINES = 2,
    LINES_TRIED = 6,
};

struct finding {
    const struct rule *rule; /* NULL: mined */
    struct buf texts;        /* the line, its subject and its frame */
    size_t line_length, subject_length;
    size_t span, node, node_length; /* places in the line */
    int64_t flags, offset, count, work;
};

static struct finding *find(struct findings *findings, const struct rule *rule)
{
    VEC_EACH (finding, findings->all)
        if (rule && finding->rule == rule)
            return finding;
    struct finding *finding = VEC_ADD(findings->all);
    *finding = (struct finding){.rule = rule};
    return finding;
}

/* What a repeat does besides being counted. */
enum repeat { ONLY_COUNTS, MOVES_PLACE, REPLACES };

/* Within one failure the first repeat is the informative one. But the last traceback decides, and so does the last of
 * the lines that differ from one another or that scripts survive. */
static enum repeat repeat_of(const struct finding *finding, int64_t flags, int64_t offset)
{
    if (!finding->count)
        return REPLACES;
    if (finding->rule->flags & RULE_STOP)
        return ONLY_COUNTS;
    if (finding->rule->role == ROLE_WARNING)
        return MOVES_PLACE;
    if ((flags ^ finding->flags) & FACT_WARNED)
        return flags & FACT_WARNED ? ONLY_COUNTS : REPLACES;
    if (flags & FACT_TRACEBACK || offset - finding->offset > NEAR)
        return REPLACES;
    bool last_counts = finding->rule->flags & (RULE_GENERAL | RULE_SURVIVABLE) && !(finding->flags & FACT_TRACEBACK);
    return last_counts ? REPLACES : MOVES_PLACE;
}

static size_t place_in(struct str line, struct str part)
{
    return part.n ? (size_t)(part.p - line.p) : 0;
}

void findings_add(struct findings *findings, const struct message *message, int64_t offset)
{
    struct finding *finding = find(findings, message->match.rule);
    enum repeat repeat = repeat_of(finding, message->flags, offset);
    finding->count++;
    if (repeat == ONLY_COUNTS)
        return;
    finding->offset = offset;
    finding->work = 0;
    if (repeat == MOVES_PLACE)
        return;
    finding->texts.n = 0;
    buf_add(&finding->texts, message->text);
    buf_add(&finding->texts, message->subject);
    buf_add(&finding->texts, buf_str(&message->frame));
    finding->line_length = message->text.n;
    finding->subject_length = message->subject.n;
    finding->span = place_in(message->text, message->match.span);
    finding->node = place_in(message->text, message->match.node);
    finding->node_length = message->match.node.n;
    finding->flags = message->flags;
}

static struct str subject_of(const struct finding *finding)
{
    return str_head(str_from(buf_str(&finding->texts), finding->line_length), finding->subject_length);
}

static bool awaits_work(const struct finding *finding)
{
    return finding->work < WORK_MOST && (!finding->rule || finding->rule->role != ROLE_WARNING);
}

void findings_count_work(struct findings *findings, struct str text, int64_t end)
{
    int64_t start = end - (int64_t)text.n;
    int64_t first = end;
    VEC_EACH (finding, findings->all)
        if (awaits_work(finding))
            first = MIN(first, finding->offset);
    for (int total = 0; text.n && total < WORK_MOST;) {
        struct str line = line_before(&text);
        int64_t offset = start + (int64_t)text.n;
        if (offset <= first)
            break;
        int work = work_of(line);
        total += work;
        for (size_t i = 0; work && i < findings->all.n; i++) {
            struct finding *finding = &findings->all.at[i];
            if (finding->offset < offset && awaits_work(finding))
                finding->work = MIN(finding->work + work, WORK_MOST);
        }
    }
}

/* As a part of a message, or as a program's last words. */
static bool is_kept(const struct findings *findings, struct str line)
{
    VEC_EACH (finding, findings->all)
        if (finding->rule && memmem(finding->texts.p, finding->texts.n, line.p, line.n))
            return true;
    return false;
}

void findings_mine(struct findings *findings, struct matcher *matcher, struct str tail, int64_t end)
{
    struct str rest = tail;
    for (int tried = 0, mined = 0; rest.n && tried < LINES_TRIED && mined < MINED_LINES;) {
        struct str line = str_trim(line_before(&rest));
        tried += line.n > 0;
        struct match known;
        if (!line_looks_like_error(line) || matcher_best(matcher, line, IN_OUTPUT, &known) || is_kept(findings, line))
            continue;
        struct message message = {.text = line, .flags = line_looks_fatal(line) ? 0 : FACT_WARNED};
        findings_add(findings, &message, end - (tail.p + tail.n - line.p));
        struct findings last = {.all = {.at = &findings->all.at[findings->all.n - 1], .n = 1}};
        findings_count_work(&last, tail, end);
        mined++;
    }
}

void findings_move(struct findings *to, struct findings *from)
{
    if (!to->all.at) {
        *to = *from;
        *from = (struct findings){0};
        return;
    }
    VEC_EACH (later, from->all) {
        struct finding *finding = find(to, later->rule);
        struct finding earlier = *finding;
        enum repeat repeat = repeat_of(finding, later->flags, later->offset);
        if (repeat == REPLACES) {
            *finding = *later;
            later->texts = earlier.texts;
        } else if (repeat == MOVES_PLACE) {
            finding->offset = later->offset;
            finding->work = later->work;
        }
        finding->count = earlier.count + later->count;
    }
    findings_release(from);
}

static bool counts(const struct finding *finding, int64_t end)
{
    return !finding->rule || !(finding->rule->flags & RULE_GENERAL) || finding->flags & FACT_TRACEBACK ||
           end - finding->offset <= NEAR;
}

static struct fact fact_of(const struct finding *finding, const struct fact *about)
{
    struct fact fact = *about;
    fact.flags |= finding->flags;
    fact.offset = finding->offset;
    fact.count = finding->count;
    fact.work = finding->work;
    return fact;
}

static bool is_programs_own(const struct rule *rule)
{
    return rule->cause == CAUSE_APP_CRASH || rule->cause == CAUSE_ENVIRONMENT || rule->cause == CAUSE_GPU_MEMORY ||
           (rule->cause == CAUSE_OUT_OF_MEMORY && rule->tier < TIER_LIMIT);
}

struct showing findings_show(const struct findings *findings, int64_t end)
{
    struct showing shows = {.finality = NOT_FINAL};
    VEC_EACH (finding, findings->all) {
        if (!counts(finding, end) || (finding->rule && finding->rule->role == ROLE_WARNING))
            continue;
        struct fact fact = fact_of(finding, &(struct fact){.size = end});
        enum finality finality = finality_of(&fact, finding->rule);
        shows.error = true;
        shows.finality = MAX(shows.finality, finality);
        if (finding->flags & FACT_TRACEBACK)
            shows.program_failed |= finality != NOT_FINAL;
        else if (finding->rule && finality == FINAL)
            shows.program_failed |= is_programs_own(finding->rule);
    }
    return shows;
}

void findings_emit(const struct findings *findings, struct reader *r, const struct fact *about, int64_t end)
{
    struct buf masked = {0};
    VEC_EACH (finding, findings->all) {
        if (!counts(finding, end))
            continue;
        struct fact fact = fact_of(finding, about);
        struct str line = str_head(buf_str(&finding->texts), finding->line_length);
        masked.n = 0;
        excerpt_add(&masked, subject_of(finding), NULL);
        size_t subject_length = masked.n;
        excerpt_add(&masked, str_from(buf_str(&finding->texts), line.n + finding->subject_length), NULL);
        fact.subject = str_head(buf_str(&masked), subject_length);
        fact.frame = str_from(buf_str(&masked), subject_length);
        struct match match = {.rule = finding->rule,
                              .span = str_from(line, finding->span),
                              .node = str_head(str_from(line, finding->node), finding->node_length)};
        reader_matched(r, &fact, line, &match);
    }
    buf_release(&masked);
}

void findings_release(struct findings *findings)
{
    VEC_EACH (finding, findings->all)
        buf_release(&finding->texts);
    free(findings->all.at);
    *findings = (struct findings){0};
}
