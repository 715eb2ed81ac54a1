#include "query/render/triage.h"

#include "core/hostlist.h"
#include "query/render/fault.h"
#include "query/render/nodes.h"
#include "query/render/phrases.h"
#include "query/render/ticket_words.h"
#include "query/render/views.h"

enum { LINES_SHOWN = 4, NODES_SHOWN = 12, JOBS_SHOWN = 12, PROBLEMS_SHOWN = 3 };

/* Each of the lines as a paragraph behind `label`. */
static void print_each(struct out *out, const char *label, size_t indent, struct str lines)
{
    while (lines.n) {
        struct str line = str_line(&lines);
        out_wrap(out, PLAIN, label, indent, "%.*s", STR_ARG(line));
    }
}

static void print_line(struct out *out, struct query *q, const char *label, const struct triage_finding *finding)
{
    out_wrap(out, BOLD, label, LABEL_WIDTH, "%s%s%s", finding->text.p,
             finding->count > 1 ? query_printf(q, " (%s such lines)", count_words((size_t)finding->count).text).p : "",
             finding->part.n ? query_printf(q, " [in %s]", finding->part.p).p : "");
}

static void print_findings(struct out *out, struct query *q, const struct ticket *ticket)
{
    static const char *const labels[] = {"In ticket", "Agrees", "Also", "Fallout", "Warning"};
    size_t counts[ARRAY_LEN(labels)] = {0}, left = 0;
    VEC_EACH (finding, ticket->triage.findings) {
        if (finding->bearing == BEARING_DECISIVE && !ticket->adopted)
            continue;
        if (counts[finding->bearing]++ >= LINES_SHOWN) {
            left++;
            continue;
        }
        const struct rule *rule = finding->rule;
        print_line(out, q, finding_is_harmless(finding) ? "Harmless" : labels[finding->bearing], finding);
        if (rule && (finding->bearing == BEARING_APART || rule->role == ROLE_WARNING)) {
            struct particulars known = ticket_particulars(ticket, TO_ADMIN);
            known.rule = rule;
            known.line = finding->text;
            known.node = finding->node;
            out_wrap(out, PLAIN, "", LABEL_WIDTH + 2, "%s: %s", rule->title,
                     fill_sentences(&q->arena, rule->meaning, &known).p);
        }
    }
    if (left)
        out_styled(out, DIM, "... and %zu more kind%s of line; --json shows them\n", left, plural(left));
    VEC_EACH (name, ticket->triage.unread)
        out_wrap(out, YELLOW, "Not read", LABEL_WIDTH, "%s: it is no text, or is damaged",
                 name->n ? name->p : "an attachment");
}

static void print_ids(struct out *out, struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    struct buf jobs = {0};
    for (size_t i = 0; i < MIN(triage->jobs.n, (size_t)JOBS_SHOWN); i++) {
        const struct triage_job *job = &triage->jobs.at[i];
        buf_printf(&jobs, "%s%s", i ? ", " : "", job->text.p);
        if (job->state)
            buf_printf(&jobs, " (%s)", job_state_names[job->state]);
    }
    if (triage->jobs.n > JOBS_SHOWN)
        buf_printf(&jobs, " and %zu more", triage->jobs.n - JOBS_SHOWN);
    if (jobs.n)
        out_wrap(out, BOLD, triage->jobs.n > 1 ? "Jobs" : "Job", LABEL_WIDTH, "%s", buf_text(&jobs));
    buf_release(&jobs);

    struct str named = ticket_nodes(q, ticket, node_is_named);
    struct str closed = ticket_nodes(q, ticket, node_is_unavailable);
    struct str given = ticket_nodes(q, ticket, node_is_allocated);
    if (closed.n)
        out_wrap(out, BOLD, "Nodes", LABEL_WIDTH, "%ld unavailable: %s", hostlist_count(closed), closed.p);
    if (given.n)
        out_wrap(out, BOLD, closed.n ? "" : "Nodes", LABEL_WIDTH, "%ld allocated: %s", hostlist_count(given), given.p);
    if (named.n && !closed.n && !given.n)
        out_wrap(out, BOLD, "Nodes", LABEL_WIDTH, "%s", named.p);
    else if (!str_eq(named, closed) && !str_eq(named, given))
        out_wrap(out, BOLD, "", LABEL_WIDTH, "all that are named: %s", named.p);
    print_each(out, "", LABEL_WIDTH, ticket_pasted_states(q, ticket));
}

static void print_indexed_nodes(struct out *out, struct query *q, const struct ticket *ticket)
{
    size_t shown = 0, well = 0;
    VEC_EACH (row, ticket->nodes) {
        if (row->status.state <= NODE_UP && !row->suspect && ticket->nodes.n > 1) {
            well++;
        } else if (shown++ < NODES_SHOWN) {
            out_wrap(out, BOLD, "Node", LABEL_WIDTH, "%s: %s", row->name.p, node_state_words(q, &row->status).p);
            if (row->suspect)
                out_wrap(out, RED, "Suspect", LABEL_WIDTH, "%s", node_why(q, row).p);
        }
    }
    if (shown > NODES_SHOWN)
        out_wrap(out, PLAIN, "", LABEL_WIDTH, "and %zu more that are out of service or suspect", shown - NODES_SHOWN);
    if (well)
        out_wrap(out, BOLD, "Nodes", LABEL_WIDTH, "%zu %s neither suspect nor known to be out of service.", well,
                 well > 1 ? "are" : "is");
    struct str down = ticket_nodes(q, ticket, node_is_allocated_but_down);
    if (down.n)
        out_wrap(out, RED, "Down", LABEL_WIDTH,
                 "Of the allocated nodes: %s. A job that still holds one will never finish; delete it and resubmit.",
                 down.p);
}

static void print_seen(struct out *out, struct query *q, const struct ticket *ticket)
{
    const struct signature_row *row = &ticket->seen;
    size_t jobs = row->jobs + row->other_jobs;
    struct buf text = {0};
    if (jobs)
        buf_printf(&text, "in %s job%s of %zu user%s", count_words(jobs).text, plural(jobs), row->users,
                   plural(row->users));
    else
        buf_printf(&text, row->lines ? "in the daemons' logs, but in no job," : "in no job");
    buf_printf(&text, " in %s", window_words(q).p);
    for (size_t i = 0; jobs && i < MIN(row->nodes, (size_t)TOP_FEW) && row->top_nodes[i].count; i++)
        buf_printf(&text, "%s%.*s (%zu)", i ? ", " : ": on ", STR_ARG(row->top_nodes[i].name), row->top_nodes[i].count);
    if (jobs && row->nodes > TOP_FEW)
        buf_printf(&text, " and %zu more", row->nodes - TOP_FEW);
    out_wrap(out, BOLD, "Seen", LABEL_WIDTH, "%s %s", ticket_signature(ticket).p, buf_text(&text));
    buf_release(&text);
}

static void print_indexed_job(struct out *out, struct query *q, const struct job_detail *detail)
{
    struct job job = job_as_judged(&detail->job, &detail->fault);
    struct buf text = {0};
    if (detail->tasks.refs.n) {
        long long number = (long long)job_id_number(job.id);
        out_wrap(out, BOLD, "Job", LABEL_WIDTH, "%lld is an array of %zu; logq --job %lld groups them by cause", number,
                 detail->tasks.refs.n, number);
        return;
    }
    buf_add(&text, job_id_words(q, job.id, job.server));
    if (job.user.n)
        buf_printf(&text, " of %s", job.user.p);
    buf_printf(&text, ": %s %s", job_state_names[job.state], ago_words(job.time, q->now).text);
    if (job.nodes.n)
        buf_printf(&text, " on %s", job.nodes.p);
    if (job.cause)
        buf_printf(&text, "; %s (%.*s)", cause_names[job.cause], STR_ARG(job.signature));
    if (detail->stuck_on.n)
        buf_printf(&text, ". It is stuck: %s is down", detail->stuck_on.p);
    out_wrap(out, BOLD, "Job", LABEL_WIDTH, "%s", buf_text(&text));
    buf_release(&text);
}

static void print_index(struct out *out, struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    out_styled(out, BOLD, "\nIn the index\n");
    if (triage->sender.n && str_eq(ticket->user, triage->sender))
        out_wrap(out, BOLD, "User", LABEL_WIDTH, "%s, going by the sender's address%s.%s", triage->sender.p,
                 ticket->user_is_sure ? "" : ", which is of another domain; with --user, a reply quotes their job",
                 ticket->found_by_name ? " The job was found by its name." : "");
    VEC_EACH (detail, ticket->details)
        print_indexed_job(out, q, detail);
    if (triage->jobs.n && !ticket->details.n)
        out_wrap(out, BOLD, "Job", LABEL_WIDTH, "No job there fits the ticket's id%s.", plural(triage->jobs.n));
    print_indexed_nodes(out, q, ticket);
    if (ticket_signature(ticket).n)
        print_seen(out, q, ticket);
    if (ticket->seen.problem_count == 1 && !ticket->seen.problems->subject.n)
        return;
    for (size_t i = 0; i < MIN(ticket->seen.problem_count, (size_t)PROBLEMS_SHOWN); i++)
        out_wrap(out, BOLD, i ? "" : "Problems", LABEL_WIDTH, "%s",
                 problem_line(q, &ticket->seen.problems[i], out->width - LABEL_WIDTH).p);
}

static void print_fault(struct out *out, const struct job_fault *fault)
{
    struct buf reason = {0};
    fault_reason(&reason, fault);
    if (fault->fault)
        out_wrap(out, BOLD, "Fault", LABEL_WIDTH, "%s: %s", fault_names[fault->fault], buf_text(&reason));
    buf_release(&reason);
}

static void print_lead(struct out *out, struct query *q, const struct ticket *ticket)
{
    struct likeliest likeliest = ticket_likeliest(q, ticket, TO_ADMIN);
    if (!likeliest.source || likeliest.source->kind != ENTRY_LEAD)
        return;
    out_wrap(out, BOLD, "Likeliest", LABEL_WIDTH, "%s", likeliest.explanation.p);
    out_wrap(out, BOLD, "Test", LABEL_WIDTH, "%s", likeliest.test.p);
}

/* Moves what has gathered in `paragraph`, if anything, to `out`, after an empty line. */
static void print_paragraph(struct out *out, struct out *paragraph)
{
    if (paragraph->buf.n) {
        out_printf(out, "\n");
        buf_add(&out->buf, buf_str(&paragraph->buf));
    }
    paragraph->buf.n = 0;
}

void ticket_print(struct out *out, struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    struct advice advice = ticket_advice(q, ticket, TO_ADMIN);
    struct str signature = ticket_signature(ticket);
    out_wrap(out, BOLD, "Cause", LABEL_WIDTH, "%s: %s%s", cause_names[ticket_cause(ticket)], ticket_title(ticket),
             signature.n ? query_printf(q, " (%s)", signature.p).p : "");
    if (ticket->adopted && ticket->job->root_text.n)
        out_wrap(out, BOLD, "Evidence", LABEL_WIDTH, "%.*s [from the index, for job %s]",
                 STR_ARG(ticket->job->root_text), job_id_words(q, ticket->job->job.id, STR("")).p);
    else if (triage->decisive && !ticket->adopted)
        print_line(out, q, "Evidence", triage->decisive);
    if (ticket_doubt(ticket))
        out_wrap(out, YELLOW, "Unsure", LABEL_WIDTH, "Low confidence. %s", ticket_doubt_words(ticket));
    VEC_EACH (ending, triage->exits)
        out_wrap(out, BOLD, ending == triage->exits.at ? "Exit" : "", LABEL_WIDTH, "%s",
                 exit_words(&q->arena, (int)ending->code, (int)ending->signal).p);
    print_fault(out, &ticket->fault);
    known_issue_print(out, q, &ticket->known, TO_ADMIN);
    if (advice.fix.n || ticket_rule(ticket))
        advice_print(out, &advice);
    print_lead(out, q, ticket);
    if (triage->poster.runs_cluster)
        out_wrap(out, BOLD, "Poster", LABEL_WIDTH, "Seems to run the cluster, so a reply gives an admin's steps.");

    struct out paragraph = {.width = out->width, .colour = out->colour};
    print_findings(&paragraph, q, ticket);
    print_paragraph(out, &paragraph);
    print_ids(&paragraph, q, ticket);
    print_paragraph(out, &paragraph);
    out_release(&paragraph);
    if (ticket->indexed && (triage->jobs.n || ticket->user.n || ticket->nodes.n || signature.n))
        print_index(out, q, ticket);
    struct str asks = ticket_asks(q, ticket, TO_ADMIN);
    if (asks.n)
        out_styled(out, BOLD, "\nAsk the user for\n");
    print_each(out, "  -", 4, asks);
}
