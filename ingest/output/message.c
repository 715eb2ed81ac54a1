#include "ingest/output/message.h"

#include "core/fact.h"
#include "diagnose/problem.h"
#include "ingest/output/passage.h"
#include "ingest/output/traceback.h"
#include "patterns/regex.h"
#include "patterns/template.h"

enum { LOOKED_AT = 32 * 1024 }; /* bytes on either side of a line: a long traceback */

/* Takes `first` and `second` as one message if a rule knows them so, and they are `surely` one or it spans both. */
static bool join(struct message *m, struct matcher *matcher, struct str first, struct str second, bool surely)
{
    struct match match;
    m->joined.n = 0;
    buf_add(&m->joined, str_trim(first));
    size_t seam = m->joined.n;
    buf_add_char(&m->joined, ' ');
    buf_add(&m->joined, second);
    if (!matcher_best(matcher, buf_str(&m->joined), IN_OUTPUT, &match))
        return false;
    size_t start = (size_t)(match.span.p - m->joined.p);
    bool reaches_second = start + match.span.n > seam;
    if (!surely && !(start < seam && reaches_second))
        return false;
    m->text = buf_str(&m->joined);
    m->match = match;
    if (reaches_second)
        m->end = MAX(m->end, second.p + second.n);
    return true;
}

static void join_neighbours(struct message *m, struct matcher *matcher, struct str before, struct str after)
{
    struct str line = m->text;
    struct str under = text_under(line, after);
    struct str next = str_line(&after);
    if (under.n) {
        join(m, matcher, line, under, true);
    } else if (!wraps_into(line, next) || !join(m, matcher, line, next, m->match.rule && str_ends(next, "."))) {
        struct str previous = line_before(&before);
        if (wraps_into(previous, line))
            join(m, matcher, previous, line, false);
    }
}

static void describe_traceback(struct message *m, struct str before, struct str after)
{
    struct traceback frame = traceback_above(before);
    buf_printf(&m->frame, "%.*s:%.*s", STR_ARG(str_basename(frame.file)), STR_ARG(frame.line));
    if (frame.function.n)
        buf_printf(&m->frame, " in %.*s", STR_ARG(frame.function));
    m->subject = frame.source;
    m->flags = frame.ignored ? FACT_WARNED : FACT_TRACEBACK;
    if (frame.caught && !frame.ignored)
        m->flags |= FACT_CAUGHT;
    if (traceback_is_wrapped(after))
        m->flags |= FACT_WRAPPED;
}

/* An exception that no rule knows is known by the heading above it. One that is known tells by itself whether the run
 * failed, and its heading only warns of it. */
static void read_heading(struct message *m, struct matcher *matcher, struct str block, struct str after)
{
    struct str exception = traceback_exception(m->text, after);
    struct match known;
    if (exception.n && matcher_best(matcher, exception, IN_OUTPUT, &known)) {
        m->flags = known.rule->role == ROLE_WARNING ? 0 : FACT_WARNED;
        return;
    }
    if (!exception.n || text_under(exception, after).n ||
        !join(m, matcher, STR(TRACEBACK_HEADING ":"), exception, true))
        return;
    struct str before = str_head(block, (size_t)(exception.p - block.p));
    while (before.n && before.p[before.n - 1] != '\n')
        before.n--;
    describe_traceback(m, text_end(before, LOOKED_AT), str_from(block, (size_t)(exception.p - block.p)));
}

/* Java prints the innermost frame first, under the exception. */
static void describe_java_frame(struct message *m, struct str after)
{
    static struct regex frame = {
        .source = "\\A(?:\\tat (?:java|javax|jdk|sun|scala)\\..*\\n)*+\\tat \\S*?([\\w$<>]+)\\((\\w+\\.\\w+:\\d+)\\)"};
    struct found found;
    if (str_starts(after, "\tat ") && regex_find(&frame, after, 0, &found))
        buf_printf(&m->frame, "%.*s in %.*s", STR_ARG(found.group[2]), STR_ARG(found.group[1]));
}

/* A line that only says that the program died is better told by the error that the program printed before it. */
static struct str words_before_death(struct message *m, struct matcher *matcher, struct str before)
{
    enum { NEARBY = 8 }; /* lines */
    const struct rule *rule = m->match.rule;
    if (rule->flags & RULE_REASON_ABOVE) {
        struct str error = last_words(before, NEARBY, line_looks_like_error);
        return error.n ? error : last_words(before, NEARBY, is_sentence);
    }
    if (!only_tells_death(rule, m->text))
        return (struct str){0};
    m->words.n = 0;
    if (str_starts(m->text, "Execution halted") && error_paragraph_add(&m->words, before))
        return buf_str(&m->words);
    struct str words = last_words(before, NEARBY, line_looks_fatal);
    if (!words.n)
        words = last_words(before, 1, is_complaint);
    struct match known;
    return words.n && matcher_best(matcher, words, IN_OUTPUT, &known) ? (struct str){0} : words;
}

bool message_read(struct message *m, struct matcher *matcher, struct str block, struct str line)
{
    size_t start = (size_t)(line.p - block.p);
    struct str before = text_end(str_head(block, start), LOOKED_AT);
    struct str after = str_head(str_from(block, start + line.n), LOOKED_AT);
    str_eat(&after, "\r");
    str_eat(&after, "\n");
    m->text = line;
    m->end = line.p + line.n;
    m->flags = 0;
    m->subject.n = m->frame.n = m->words.n = 0;
    if (matcher_best(matcher, line, IN_OUTPUT, &m->match) && m->match.rule->role == ROLE_WARNING)
        return true;

    bool heading = m->match.rule && str_has(line, TRACEBACK_HEADING);
    if (heading)
        read_heading(m, matcher, block, after);
    else
        join_neighbours(m, matcher, before, after);
    if (!m->match.rule || m->flags)
        return m->match.rule != NULL;

    enum traceback_place place = heading ? OUTSIDE_TRACEBACK : traceback_place_of(before, line);
    bool of_scheduler = m->match.rule->flags & (RULE_STOP | RULE_STEP);
    if (of_scheduler || place == OUTSIDE_TRACEBACK) {
        if (!of_scheduler && calls_itself_warning(before, line))
            m->flags = FACT_WARNED;
        else if (!of_scheduler && box_words_add(&m->words, before, line, after))
            m->subject = buf_str(&m->words);
        else if (!heading)
            m->subject = words_before_death(m, matcher, before);
        if (!m->flags && !m->subject.n)
            describe_java_frame(m, after);
        return true;
    }
    if (place == AT_EXCEPTION)
        describe_traceback(m, before, after);
    return place == AT_EXCEPTION;
}

void message_release(struct message *message)
{
    buf_release(&message->frame);
    buf_release(&message->joined);
    buf_release(&message->words);
}
