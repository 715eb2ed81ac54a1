#include "ingest/output/findings.h"

#include "patterns/template.h"

enum {
    GENERAL_WITHIN = 16 * 1024, /* bytes from the end */
    MINED_LINES = 2,
    LINES_TRIED = 6,
};

struct finding {
    const struct rule *rule; /* NULL: mined */
    struct buf line;
    size_t span, node, node_length; /* places in the line */
    int64_t offset, count;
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

/* The first repeat is the informative one, except of a general rule, whose lines differ and whose last one counts. */
static bool keeps_later_text(const struct finding *finding)
{
    return !finding->count || finding->rule->flags & RULE_GENERAL;
}

static void count_repeats(struct finding *finding, int64_t offset, int64_t count)
{
    if (!finding->count || !(finding->rule->flags & RULE_STOP))
        finding->offset = offset;
    finding->count += count;
}

void findings_add(struct findings *findings, struct str line, const struct match *match, int64_t offset)
{
    struct finding *finding = find(findings, match->rule);
    if (keeps_later_text(finding)) {
        finding->line.n = 0;
        buf_add(&finding->line, line);
        finding->span = match->span.n ? (size_t)(match->span.p - line.p) : 0;
        finding->node = match->node.n ? (size_t)(match->node.p - line.p) : 0;
        finding->node_length = match->node.n;
    }
    count_repeats(finding, offset, 1);
}

void findings_mine(struct findings *findings, struct matcher *matcher, struct str tail, int64_t end)
{
    struct str rest = tail;
    for (int tried = 0, mined = 0; rest.n && tried < LINES_TRIED && mined < MINED_LINES;) {
        const char *newline = memrchr(rest.p, '\n', rest.n);
        struct str line = str_trim(newline ? str_from(rest, (size_t)(newline - rest.p) + 1) : rest);
        const char *overwritten = line.n ? memrchr(line.p, '\r', line.n) : NULL;
        line = overwritten ? str_from(line, (size_t)(overwritten - line.p) + 1) : line;
        rest.n = newline ? (size_t)(newline - rest.p) : 0;
        tried += line.n > 0;
        struct match match = {0};
        if (line.n && line_looks_like_error(line) && !matcher_best(matcher, line, IN_OUTPUT, &match)) {
            findings_add(findings, line, &match, end - (tail.p + tail.n - line.p));
            mined++;
        }
    }
}

void findings_move(struct findings *to, struct findings *from)
{
    VEC_EACH (later, from->all) {
        struct finding *finding = find(to, later->rule), before = *finding;
        if (keeps_later_text(finding)) {
            *finding = *later;
            finding->offset = before.offset, finding->count = before.count;
            later->line = before.line;
        }
        count_repeats(finding, later->offset, later->count);
    }
    findings_release(from);
}

void findings_emit(const struct findings *findings, struct reader *r, const struct fact *about, int64_t end)
{
    VEC_EACH (finding, findings->all) {
        if (finding->rule && finding->rule->flags & RULE_GENERAL && end - finding->offset > GENERAL_WITHIN)
            continue;
        struct fact fact = *about;
        fact.offset = finding->offset;
        fact.count = finding->count;
        struct str line = buf_str(&finding->line);
        struct match match = {finding->rule, str_from(line, finding->span),
                              .node = str_head(str_from(line, finding->node), finding->node_length)};
        reader_matched(r, &fact, line, &match);
    }
}

void findings_release(struct findings *findings)
{
    VEC_EACH (finding, findings->all)
        buf_release(&finding->line);
    free(findings->all.at);
    *findings = (struct findings){0};
}
