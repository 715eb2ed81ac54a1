#include "query/triage/pasted.h"

#include "diagnose/verdict.h"
#include "ingest/formats.h"
#include "patterns/secrets.h"
#include "query/triage/ids.h"
#include "query/triage/lines.h"
#include "query/triage/prose.h"

struct paste {
    struct stretch *stretch;
    struct str clean, output, line; /* the text, and the command's output and its line that are being read */
    unsigned states_seen;
};

static struct str row_of(struct str table, struct job_id job)
{
    while (table.n) {
        struct str row = str_trim(str_line(&table)), rest = row;
        int64_t number;
        if (str_eat_number(&rest, &number) && number == job.number)
            return row;
    }
    return (struct str){0};
}

static void add_record(struct paste *paste, const struct fact *fact)
{
    const char *signature = fact->state == JOB_PENDING
                                ? "ticket.pending"
                                : signature_of_exit(fact->state == JOB_FAILED ? JOB_UNKNOWN : fact->state, 0, 0, false);
    struct triage *triage = paste->stretch->triage;
    struct triage_job *job = ids_job(triage, fact->job, fact->server);
    if (job && fact->kind == FACT_RECORD)
        job->state = (enum job_state)fact->state;
    ids_add_allocated(triage, fact->nodes);
    if (fact->flags & FACT_EXITED)
        ids_add_exit(triage, fact->exit_code, fact->signal);
    if (fact->kind != FACT_RECORD || !signature || paste->states_seen & 1U << fact->state)
        return;
    paste->states_seen |= 1U << fact->state;
    struct str row = row_of(paste->output, fact->job); /* a record of many lines has its state where the rules see it */
    if (row.n)
        scan_add_by_id(paste->stretch, str_of(signature), row, row.p - paste->clean.p);
}

static void add_node_state(struct paste *paste, const struct fact *fact)
{
    struct triage *triage = paste->stretch->triage;
    struct triage_node *node = ids_node(triage, fact->nodes);
    if (!node)
        return;
    if (fact->state)
        node->state = (enum node_state)fact->state;
    if (fact->state == NODE_DRAINED && paste->line.n)
        scan_add_by_id(paste->stretch, STR("node.drained"), paste->line, paste->line.p - paste->clean.p);
    if (fact->text.n) {
        struct buf reason = {0};
        excerpt_add(&reason, fact->text, NULL);
        if (!str_eq(node->reason, buf_str(&reason)))
            node->since = fact->flags & FACT_UNDATED ? 0 : fact->time;
        node->reason = buf_move(&triage->arena, &reason);
    }
}

static void add_fact(void *context, const struct fact *fact)
{
    struct paste *paste = context;
    struct triage *triage = paste->stretch->triage;
    if (ids_spent(triage, 1))
        return;
    if (fact->scheduler)
        triage->scheduler = (enum scheduler)fact->scheduler;
    if (fact->kind == FACT_NODE)
        add_node_state(paste, fact);
    else if (fact->kind <= FACT_STEP)
        add_record(paste, fact);
    else if (fact->kind == FACT_LINE && paste->line.n)
        scan_add_by_id(paste->stretch, fact->signature, fact->text, paste->line.p - paste->clean.p);
}

/* A log's lines stand alone, and the rules and the patterns for ids read them wherever they are. */
static const struct format *command_format(struct str line, struct str rest)
{
    const struct format *format = format_of_line(line, rest);
    return format && (format->traits & FORMAT_APPENDS) != FORMAT_APPENDS && format->scheduler && format->line ? format
                                                                                                              : NULL;
}

/* Takes the output that starts `rest` off it. */
static struct str cut_output(struct ruleset *rules, struct str *rest, const struct format *format)
{
    struct str output = *rest;
    str_line(rest);
    for (struct str ahead = *rest; ahead.n; *rest = ahead) {
        struct str line = str_line(&ahead);
        const struct format *other = command_format(line, ahead);
        if ((other && other != format) || str_is(line, LINE_FENCE) || str_starts(line, LINE_PROMPT) ||
            (line.n && !is_blank(line.p[0]) && prose_is_own(rules, line) && !str_ends(line, ":")))
            break;
    }
    return str_head(output, output.n - rest->n);
}

void pasted_read(struct stretch *stretch, struct str clean)
{
    struct paste paste = {.stretch = stretch, .clean = clean};
    const struct origin origin = {.mtime = time_now()};
    for (struct str rest = clean; rest.n && !ids_spent(stretch->triage, 0);) {
        struct str ahead = rest, line = str_line(&ahead);
        const struct format *format = command_format(line, ahead);
        if (!format) {
            rest = ahead;
            continue;
        }
        struct str output = cut_output(stretch->triage->rules, &rest, format);
        struct reader reader = {
            .format = format, .origin = &origin, .matcher = stretch->matcher, .sink = {add_fact, &paste}};
        paste.output = output;
        paste.states_seen = 0;
        reader_begin(&reader, output);
        while (output.n && !ids_spent(stretch->triage, 0)) {
            struct str from = output;
            paste.line = str_line(&output);
            reader_feed(&reader, str_head(from, from.n - output.n));
        }
        paste.line.n = 0;
        reader_end(&reader);
    }
}
