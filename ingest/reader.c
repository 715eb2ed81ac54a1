#include "ingest/reader.h"

#include "core/hostlist.h"
#include "core/split.h"
#include "ingest/paths.h"
#include "patterns/secrets.h"
#include "patterns/template.h"

enum { NAME_LIMIT = 100, FREE_TEXT_LIMIT = 1024, MINED_WITHIN = 2048 /* bytes of an output's end */ };

struct log_span {
    const char *source;
    struct str node, cluster;
    int64_t first, last;
};

void reader_begin(struct reader *r, struct str head)
{
    r->state = r->format->state_size ? xcalloc(1, r->format->state_size) : NULL;
    r->source = r->format->name;
    r->clock.ceiling = r->origin->mtime;
    r->future.after = time_now() + CLOCK_LEEWAY;
    if (r->format->begin)
        r->format->begin(r, head);
}

static void feed_line(struct reader *r, struct str line)
{
    while (line.n && line.p[line.n - 1] == '\r')
        line.n--;
    if (line.n && !line.p[0]) /* copytruncate, or a crash, leaves a hole */
        line = str_from(line, (size_t)((const char *)memrchr(line.p, 0, line.n) - line.p) + 1);
    r->line_number++;
    r->format->line(r, line);
}

static void feed_lines(struct reader *r, struct str block)
{
    enum { AT_ONCE = 256 };
    uint32_t ends[AT_ONCE + SPLIT_SLACK];
    for (size_t count = AT_ONCE; count == AT_ONCE && !r->refusal;) {
        count = split_find(block, '\n', '\n', ends, AT_ONCE);
        size_t start = 0;
        for (size_t i = 0; i < count && !r->refusal; i++) {
            feed_line(r, (struct str){block.p + start, ends[i] - start});
            start = ends[i] + 1;
        }
        block = str_from(block, start);
    }
    if (block.n && !r->refusal)
        feed_line(r, block);
}

void reader_feed(struct reader *r, struct str block)
{
    size_t size = block.n;
    if (r->format->traits & FORMAT_SCANS)
        matcher_scan_for(r->matcher, block, r->format->block ? IN_OUTPUT : IN_DAEMON_LOG);
    if (r->format->block) {
        r->format->block(r, block);
    } else {
        feed_lines(r, block);
    }
    matcher_scan(r->matcher, (struct str){0});
    r->offset += (int64_t)size;
}

void reader_end(struct reader *r)
{
    if (r->format->finish)
        r->format->finish(r);
    VEC_EACH (span, r->spans) {
        struct fact fact = {.kind = FACT_LOG_SPAN,
                            .time = span->first,
                            .cluster = span->cluster,
                            .nodes = span->node,
                            .source = str_of(span->source)};
        reader_emit(r, &fact);
        fact.time = span->last;
        reader_emit(r, &fact);
    }
    free(r->state);
    free(r->spans.at);
    names_release(&r->span_names);
    buf_release(&r->text);
    buf_release(&r->mined.template);
    buf_release(&r->name);
}

static void note_future(struct reader *r, int64_t time)
{
    if (r->future.count && r->future.last_line == r->line_number)
        return;
    r->future.last_line = r->line_number;
    if (!r->future.count++) {
        r->future.time = time;
        r->future.line_number = r->line_number;
    }
}

static bool may_name_a_secret(struct str text)
{
    for (size_t i = 0; i < text.n; i++)
        if (text.p[i] == ' ' || text.p[i] == '=' || text.p[i] == ':')
            return true;
    return false;
}

void reader_emit(struct reader *r, struct fact *fact)
{
    if (!fact->scheduler && fact->kind < FACT_ALIAS)
        fact->scheduler = r->format->scheduler;
    if (!fact->cluster.n)
        fact->cluster = r->origin->cluster;
    if (fact->time <= 0 || fact->time > TIME_MAX) {
        fact->time = MAX(r->origin->mtime, 1);
        fact->flags |= r->origin->live ? 0 : FACT_UNDATED;
    } else if (r->clock.zone && !(fact->flags & FACT_UNDATED) && !(r->format->traits & FORMAT_EPOCH) &&
               !r->origin->live) {
        fact->zone = r->clock.zone;
        fact->flags |= timezone_is_given() ? FACT_ZONE_GIVEN : 0;
    }
    if (fact->time > r->future.after && !(fact->flags & (FACT_UNDATED | FACT_UNTRUSTED)) && !r->origin->live)
        note_future(r, fact->time);
    if (fact->nodes.n && fact->nodes.p != r->node.p) {
        long count = hostlist_count(fact->nodes);
        if (count < 0)
            reader_damaged(r, "the list of nodes is malformed or too long");
        if (count <= 0)
            fact->nodes = (struct str){0};
    }
    fact->pinned = fact->required_nodes.n > 0;
    /* LSF names a job after its command line, and an admin's reason is free text. */
    struct str *free_text = fact->kind == FACT_NODE ? &fact->text : &fact->name, given = *free_text;
    if (given.n > NAME_LIMIT || may_name_a_secret(given)) {
        r->name.n = 0;
        excerpt_add(&r->name, str_head(given, FREE_TEXT_LIMIT), NULL);
        *free_text = fact->kind == FACT_NODE ? buf_str(&r->name) : str_head(buf_str(&r->name), NAME_LIMIT);
    }
    r->facts++;
    r->sink.add(r->sink.context, fact);
    *free_text = given;
}

/* Sends a copy of a fact to each node of a list. */
struct each_node {
    struct reader *reader;
    struct fact fact;
};

static bool emit_for_node(void *context, struct str node)
{
    struct each_node *each = context;
    struct fact fact = each->fact;
    fact.nodes = node;
    reader_emit(each->reader, &fact);
    return true;
}

void reader_matched(struct reader *r, const struct fact *about, struct str text, const struct match *match)
{
    struct each_node each = {r, *about};
    struct fact *fact = &each.fact;
    r->text.n = 0;
    excerpt_add(&r->text, text, match->span.p);
    fact->kind = FACT_LINE;
    fact->text = buf_str(&r->text);
    fact->source = str_of(r->source);
    if (fact->stream && match->rule && (fact->size - fact->offset > MINED_WITHIN || !line_looks_like_error(text)))
        fact->flags |= FACT_BY_RULE;
    classify_as(fact, match, &r->mined);
    if (fact->job.number || !fact->nodes.n)
        reader_emit(r, fact);
    else
        hostlist_each(fact->nodes, emit_for_node, &each);
}

void reader_found(struct reader *r, const struct fact *about, struct str text, const struct match *match, bool is_error)
{
    if (!match->rule && !is_error)
        return;
    struct fact line = *about;
    line.flags |= is_error ? 0 : FACT_BY_RULE;
    reader_matched(r, &line, text, match);
}

const struct rule *reader_evidence(struct reader *r, const struct fact *about, struct str text, bool is_error)
{
    struct match match;
    matcher_best(r->matcher, text, IN_DAEMON_LOG, &match);
    reader_found(r, about, text, &match, is_error);
    return match.rule;
}

void reader_node_state(struct reader *r, struct str nodes, int64_t time, enum node_state state, struct str reason,
                       int64_t flags)
{
    struct each_node each = {r,
                             {.kind = FACT_NODE,
                              .time = time,
                              .flags = flags,
                              .scheduler = r->format->scheduler,
                              .state = state,
                              .text = str_trim(reason)}};
    if (hostlist_count(nodes) < 0)
        reader_damaged(r, "the list of nodes is malformed or too long");
    else
        hostlist_each(nodes, emit_for_node, &each);
}

void reader_node_seen(struct reader *r, struct str nodes, int64_t time, enum node_state state, struct str reason)
{
    if (state != NODE_UNKNOWN)
        reader_node_state(r, nodes, time, state, state == NODE_UP ? STR("") : reason, FACT_SNAPSHOT);
}

/* NULL past the limit. */
static __attribute__((noinline)) struct log_span *find_span(struct reader *r, struct str node, int64_t time)
{
    if (r->spans.n >= HOSTLIST_LIMIT)
        return NULL;
    r->name.n = 0;
    buf_add(&r->name, node);
    buf_add(&r->name, r->cluster);
    buf_add_char(&r->name, 0);
    buf_add(&r->name, str_of(r->source));
    struct log_span *span = NAMES_SLOT(&r->span_names, r->spans, buf_str(&r->name));
    struct str key = r->span_names.all.at[span - r->spans.at];
    if (!span->source)
        *span = (struct log_span){.source = r->source,
                                  .node = str_head(key, node.n),
                                  .cluster = str_head(str_from(key, node.n), r->cluster.n),
                                  .first = time,
                                  .last = time};
    r->last_span = span;
    return span;
}

void reader_heard(struct reader *r, struct str node, int64_t time)
{
    if (time > r->future.after) {
        note_future(r, time);
        return;
    }
    if (time <= 0)
        return;
    struct log_span *span = r->last_span;
    if (!span || span->source != r->source || !str_eq(span->node, node) || !str_eq(span->cluster, r->cluster))
        span = find_span(r, node, time);
    if (!span)
        return;
    if (time > span->last)
        span->last = time;
    else if (time < span->first)
        span->first = time;
}

void reader_damaged(struct reader *r, const char *why)
{
    if (r->damaged < READER_PROBLEMS) {
        r->problems[r->damaged].line_number = r->line_number;
        r->problems[r->damaged].why = why;
    }
    r->damaged++;
}

void reader_node_from_path(struct reader *r)
{
    struct str node = host_short(r->origin->node.n ? r->origin->node : path_node(r->origin->path));
    r->node = hostlist_count(node) == 1 ? node : (struct str){0};
}
