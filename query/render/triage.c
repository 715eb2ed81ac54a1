#include "query/render/triage.h"

#include "query/render/advice.h"
#include "query/render/phrases.h"
#include "query/render/views.h"

enum { LINES_SHOWN = 4, NODES_SHOWN = 12, JOBS_SHOWN = 12 };

static const char *const bearing_names[] = {"decisive", "agrees", "apart", "fallout", "warning"};

static struct str first_job(const struct triage *triage)
{
    return triage->jobs.n ? triage->jobs.at->text : STR("");
}

static struct advice advice_of(struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    const struct triage_finding *root = triage->decisive;
    if (ticket->adopted)
        return advice_of_detail(q, ticket->adopted);
    if (!root || (!root->rule && triage->cause == CAUSE_BENIGN))
        return (struct advice){.meaning = str_of(triage->doubt), .fix = STR("")};
    struct str node = root->node.n ? root->node : triage->nodes.n == 1 ? triage->nodes.at->name : STR("");
    struct particulars known = {
        .scheduler = triage->scheduler, .rule = root->rule, .line = root->text, .job = first_job(triage), .node = node};
    struct advice advice = advice_make(&q->arena, &known);
    advice_for_scheduler(&q->arena, &advice, triage->scheduler, first_job(triage));
    return advice;
}

static const char *title_of(const struct ticket *ticket)
{
    return ticket_rule(ticket)          ? ticket_rule(ticket)->title
           : ticket_signature(ticket).n ? "an error that no rule knows"
                                        : "the text shows no known message";
}

static struct str ask_words(struct query *q, const struct ticket *ticket, const char *ask)
{
    return advice_of_rule(&q->arena, &(struct rule){.meaning = ask}, first_job(&ticket->triage), STR("")).meaning;
}

static bool needs_asking(const struct ticket *ticket)
{
    return !ticket_is_sure(ticket) && !ticket->adopted;
}

enum node_choice { ALL_NODES, UNAVAILABLE_NODES, ALLOCATED_NODES };

/* Folded into a hostlist. */
static struct str nodes_words(struct query *q, const struct triage *triage, enum node_choice choice, size_t *count)
{
    struct str *names = xcalloc(triage->nodes.n + 1, sizeof *names);
    *count = 0;
    VEC_EACH (node, triage->nodes)
        if (choice == ALL_NODES || (choice == UNAVAILABLE_NODES ? node->unavailable : node->allocated))
            names[(*count)++] = node->name;
    struct str words = query_fold(q, names, *count);
    free(names);
    return words;
}

/* drained since 2026-06-09 14:53: "reason" */
static struct str pasted_state_words(struct query *q, const struct triage_node *node)
{
    return query_printf(q, "%s%s%s%s%.*s%s", node->state == NODE_DOWN ? "down" : "drained",
                        node->since ? " since " : "", node->since ? time_words(node->since, TIME_MINUTES).text : "",
                        node->reason.n ? ": \"" : "", STR_ARG(node->reason), node->reason.n ? "\"" : "");
}

static void print_pasted_states(struct out *out, struct query *q, const struct triage *triage, size_t indent)
{
    size_t count = 0;
    VEC_EACH (node, triage->nodes)
        if (node->state > NODE_UP && count++ < NODES_SHOWN)
            out_wrap(out, PLAIN, "", indent, "%s: %s", node->name.p, pasted_state_words(q, node).p);
    if (count > NODES_SHOWN)
        out_wrap(out, PLAIN, "", indent, "and %zu more that are out of service", count - NODES_SHOWN);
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
        bool harmless = rule && finding->bearing == BEARING_WARNING && rule->cause == CAUSE_BENIGN;
        print_line(out, q, harmless ? "Harmless" : labels[finding->bearing], finding);
        if (rule && (finding->bearing == BEARING_APART || finding->bearing == BEARING_WARNING))
            out_wrap(out, PLAIN, "", LABEL_WIDTH + 2, "%s: %s", rule->title,
                     advice_of_rule(&q->arena, rule, first_job(&ticket->triage), finding->node).meaning.p);
    }
    if (left)
        out_styled(out, DIM, "... and %zu more kind%s of line; --json shows them\n", left, plural(left));
    VEC_EACH (name, ticket->triage.unread)
        out_wrap(out, YELLOW, "Not read", LABEL_WIDTH, "%s: it is no text, or is damaged",
                 name->n ? name->p : "an attachment");
}

static void print_ids(struct out *out, struct query *q, const struct triage *triage)
{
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

    size_t all, unavailable, allocated;
    struct str named = nodes_words(q, triage, ALL_NODES, &all),
               closed = nodes_words(q, triage, UNAVAILABLE_NODES, &unavailable),
               given = nodes_words(q, triage, ALLOCATED_NODES, &allocated);
    if (unavailable)
        out_wrap(out, BOLD, "Nodes", LABEL_WIDTH, "%zu unavailable: %s", unavailable, closed.p);
    if (allocated)
        out_wrap(out, BOLD, unavailable ? "" : "Nodes", LABEL_WIDTH, "%zu allocated: %s", allocated, given.p);
    if (all > MAX(unavailable, allocated))
        out_wrap(out, BOLD, unavailable || allocated ? "" : "Nodes", LABEL_WIDTH, "%s%s",
                 unavailable || allocated ? "all that are named: " : "", named.p);
    print_pasted_states(out, q, triage, LABEL_WIDTH);
}

static bool is_allocated(const struct triage *triage, struct str name)
{
    VEC_EACH (node, triage->nodes)
        if (node->allocated && str_eq(node->name, name))
            return true;
    return false;
}

/* The hostlist of the allocated nodes that the index has as down. */
static struct str allocated_but_down(struct query *q, const struct ticket *ticket)
{
    struct triage down = {0};
    VEC_EACH (row, ticket->nodes)
        if (row->status.state == NODE_DOWN && is_allocated(&ticket->triage, row->name))
            *VEC_ADD(down.nodes) = (struct triage_node){.name = row->name};
    size_t count;
    struct str words = nodes_words(q, &down, ALL_NODES, &count);
    free(down.nodes.at);
    return words;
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
                out_wrap(out, RED, "Suspect", LABEL_WIDTH, "%s", row->why.p);
        }
    }
    if (shown > NODES_SHOWN)
        out_wrap(out, PLAIN, "", LABEL_WIDTH, "and %zu more that are out of service or suspect", shown - NODES_SHOWN);
    if (well)
        out_wrap(out, BOLD, "Nodes", LABEL_WIDTH, "%zu %s neither suspect nor known to be out of service.", well,
                 well > 1 ? "are" : "is");
    struct str down = allocated_but_down(q, ticket);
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

static void print_index(struct out *out, struct query *q, const struct ticket *ticket)
{
    out_styled(out, BOLD, "\nIn the index\n");
    VEC_EACH (detail, ticket->details) {
        const struct job *job = &detail->job;
        if (detail->tasks.refs.n) {
            out_wrap(out, BOLD, "Job", LABEL_WIDTH, "%lld is an array of %zu; logq --job %lld groups them by cause",
                     (long long)job->id.number, detail->tasks.refs.n, (long long)job->id.number);
            continue;
        }
        out_wrap(out, BOLD, "Job", LABEL_WIDTH, "%s%s%s: %s %s%s%s%s%s", job_id_words(q, job->id, job->server).p,
                 job->user.n ? " of " : "", job->user.p, job_state_names[job->state], ago_words(job->time, q->now).text,
                 job->nodes.n ? " on " : "", job->nodes.p,
                 job->cause ? query_printf(q, "; %s (%s)", cause_names[job->cause], job->signature.p).p : "",
                 detail->stuck_on.n ? query_printf(q, ". It is stuck: %s is down", detail->stuck_on.p).p : "");
    }
    if (ticket->triage.jobs.n && !ticket->details.n)
        out_wrap(out, BOLD, "Job", LABEL_WIDTH, "No job there fits the ticket's id%s.", plural(ticket->triage.jobs.n));
    print_indexed_nodes(out, q, ticket);
    if (ticket_signature(ticket).n)
        print_seen(out, q, ticket);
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
    struct advice advice = advice_of(q, ticket);
    struct str signature = ticket_signature(ticket);
    out_wrap(out, BOLD, "Cause", LABEL_WIDTH, "%s: %s%s", cause_names[ticket_cause(ticket)], title_of(ticket),
             signature.n ? query_printf(q, " (%s)", signature.p).p : "");
    if (ticket->adopted)
        out_wrap(out, BOLD, "Evidence", LABEL_WIDTH, "%.*s [from the index, for job %s]",
                 STR_ARG(ticket->adopted->root_text), job_id_words(q, ticket->adopted->job.id, STR("")).p);
    else if (triage->decisive)
        print_line(out, q, "Evidence", triage->decisive);
    if (!ticket_is_sure(ticket))
        out_wrap(out, YELLOW, "Unsure", LABEL_WIDTH, "Low confidence. %s", triage->doubt);
    VEC_EACH (ending, triage->exits)
        out_wrap(out, BOLD, ending == triage->exits.at ? "Exit" : "", LABEL_WIDTH, "%s",
                 exit_words(&q->arena, (int)ending->code, (int)ending->signal).p);
    if (advice.fix.n)
        advice_print(out, &advice);

    struct out paragraph = {.width = out->width, .colour = out->colour};
    print_findings(&paragraph, q, ticket);
    print_paragraph(out, &paragraph);
    print_ids(&paragraph, q, triage);
    print_paragraph(out, &paragraph);
    out_release(&paragraph);
    if (ticket->indexed && (triage->jobs.n || ticket->nodes.n || signature.n))
        print_index(out, q, ticket);
    if (needs_asking(ticket)) {
        out_styled(out, BOLD, "\nAsk the user for\n");
        VEC_EACH (ask, triage->asks)
            out_wrap(out, PLAIN, "  -", 4, "%s", ask_words(q, ticket, *ask).p);
    }
}

static void reply_on_nodes(struct out *out, struct query *q, const struct ticket *ticket)
{
    size_t count;
    struct str unavailable = nodes_words(q, &ticket->triage, UNAVAILABLE_NODES, &count),
               down = allocated_but_down(q, ticket);
    struct out paragraph = {.width = out->width};
    if (count) {
        out_wrap(&paragraph, PLAIN, "", 0, "These nodes are unavailable: %s.", unavailable.p);
        print_pasted_states(&paragraph, q, &ticket->triage, 4);
    }
    if (down.n)
        out_wrap(&paragraph, PLAIN, "", 0, "Of your job's nodes, these are down: %s.", down.p);
    VEC_EACH (row, ticket->nodes)
        if (row->suspect && !count && !cause_is_users_own(ticket_cause(ticket)))
            out_wrap(&paragraph, PLAIN, "", 0, "We suspect %s of being faulty, so the cause may not be in your job.",
                     row->name.p);
    print_paragraph(out, &paragraph);
    out_release(&paragraph);
}

static void reply_on_failures(struct out *out, struct query *q, const struct job_list *failures)
{
    enum { LISTED = 5 };
    if (failures->refs.n)
        out_printf(out, "\nOur logs show these recent failures of your jobs:\n\n");
    for (size_t i = 0; i < MIN(failures->refs.n, (size_t)LISTED); i++) {
        struct job job = job_list_at(failures, i);
        const struct rule *rule = ruleset_find(q->rules, job.signature);
        out_wrap(out, PLAIN, "  -", 4, "%s, %s: %s", job_id_words(q, job.id, job.server).p,
                 time_words(job.time, TIME_MINUTES).text, rule ? rule->title : "the cause is not known");
    }
}

void ticket_reply(struct out *out, struct query *q, const struct ticket *ticket, const struct job_list *failures)
{
    const struct triage *triage = &ticket->triage;
    const struct rule *rule = ticket_rule(ticket);
    struct advice advice = advice_of(q, ticket);
    bool sure = ticket_is_sure(ticket);
    out_printf(out, "Hello,\n\n");
    if (rule)
        out_wrap(out, PLAIN, "", 0, "%s%s", sure ? "" : "We cannot be sure of the cause yet. ", advice.meaning.p);
    else
        out_wrap(out, PLAIN, "", 0, "Your message does not show us what went wrong yet.");
    /* A node's log and the queue's rows name other users. */
    if (triage->decisive && !ticket->adopted && !(rule && rule->flags & (RULE_DAEMON | RULE_PENDING | RULE_TICKET))) {
        out_printf(out, "\nThe line that we went by:\n\n");
        out_wrap(out, PLAIN, "", 4, "%s", triage->decisive->text.p);
    }
    VEC_EACH (finding, triage->findings) {
        if (finding->bearing == BEARING_WARNING && finding->rule && finding->rule->cause == CAUSE_BENIGN &&
            !(finding->rule->flags & RULE_DAEMON)) {
            out_printf(out, "\nLines like this one are harmless:\n\n");
            out_wrap(out, PLAIN, "", 4, "%s", finding->text.p);
            break;
        }
    }
    reply_on_nodes(out, q, ticket);
    if (rule && !needs_asking(ticket)) {
        bool ours = rule->owner == OWNER_ADMIN && rule->cause != CAUSE_BENIGN && !(rule->flags & RULE_PENDING);
        out_printf(out, "\n");
        out_wrap(out, PLAIN, "", 0, "%s %s", ours ? "This is for us to fix, not you." : advice.fix.p, advice.resubmit);
    }
    if (needs_asking(ticket)) {
        reply_on_failures(out, q, failures);
        out_printf(out, "\nPlease send us:\n\n");
        VEC_EACH (ask, triage->asks)
            out_wrap(out, PLAIN, "  -", 4, "%s", ask_words(q, ticket, *ask).p);
    }
    out_printf(out, "\nBest regards\n");
}

static void finding_fields(struct data *d, const void *context, size_t i)
{
    const struct triage_finding *finding = &((const struct triage *)context)->findings.at[i];
    data_str(d, "signature", finding->signature);
    data_text(d, "title", finding->rule ? finding->rule->title : NULL);
    data_text(d, "cause", cause_names[finding->rule ? finding->rule->cause : CAUSE_UNKNOWN]);
    data_text(d, "role", role_names[triage_role(finding)]);
    data_text(d, "bearing", bearing_names[finding->bearing]);
    data_str(d, "text", finding->text);
    data_int(d, "count", finding->count);
    data_str(d, "attachment", finding->part);
}

static void named_node_fields(struct data *d, const void *context, size_t i)
{
    const struct triage_node *node = &((const struct triage *)context)->nodes.at[i];
    data_str(d, "name", node->name);
    data_text(d, "state", node->state ? node_state_names[node->state] : NULL);
    data_str(d, "reason", node->reason);
    data_time(d, "since", node->since);
    data_bool(d, "unavailable", node->unavailable);
    data_bool(d, "allocated", node->allocated);
}

static void job_detail_fields(struct data *d, const void *context, size_t i)
{
    const struct job_detail *detail = &((const struct ticket *)context)->details.at[i];
    job_data(d, &detail->job, detail->stuck_on.n > 0);
}

static void index_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    const struct signature_row *seen = &ticket->seen;
    data_open(d, "index", '{');
    data_rows(d, "jobs", ticket->details.n, job_detail_fields, ticket);
    data_rows(d, "nodes", ticket->nodes.n, node_fields,
              &(struct node_list){.rows = {ticket->nodes.at, ticket->nodes.n, 0}});
    data_hosts(d, "allocated_down", allocated_but_down(q, ticket));
    data_open(d, "seen", '{');
    data_int(d, "jobs", (int64_t)(seen->jobs + seen->other_jobs));
    data_int(d, "users", (int64_t)seen->users);
    data_int(d, "nodes", (int64_t)seen->nodes);
    data_time(d, "last_seen", seen->last_seen);
    data_close(d, '}');
    data_close(d, '}');
}

void ticket_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    struct advice advice = advice_of(q, ticket);
    data_str(d, "file", ticket->path);
    data_text(d, "cause", cause_names[ticket_cause(ticket)]);
    data_str(d, "signature", ticket_signature(ticket));
    data_text(d, "confidence", ticket_is_sure(ticket) ? "high" : "low");
    data_text(d, "doubt", ticket_is_sure(ticket) ? NULL : triage->doubt);
    data_text(d, "basis", ticket->adopted ? "index" : "text");
    advice_data(d, "advice", &advice);
    data_rows(d, "findings", triage->findings.n, finding_fields, triage);
    data_open(d, "jobs", '[');
    VEC_EACH (job, triage->jobs)
        data_str(d, NULL, job->text);
    data_close(d, ']');
    data_open(d, "nodes", '[');
    VEC_EACH (node, triage->nodes)
        data_str(d, NULL, node->name);
    data_close(d, ']');
    data_rows(d, "node_states", triage->nodes.n, named_node_fields, triage);
    data_open(d, "exits", '[');
    VEC_EACH (ending, triage->exits)
        data_str(d, NULL, exit_words(&q->arena, (int)ending->code, (int)ending->signal));
    data_close(d, ']');
    data_open(d, "ask", '[');
    for (size_t i = 0; needs_asking(ticket) && i < triage->asks.n; i++)
        data_str(d, NULL, ask_words(q, ticket, triage->asks.at[i]));
    data_close(d, ']');
    data_open(d, "unread", '[');
    VEC_EACH (name, triage->unread)
        data_str(d, NULL, *name);
    data_close(d, ']');
    if (ticket->indexed)
        index_data(d, q, ticket);
    else
        data_text(d, "index", NULL);
}

struct group {
    enum cause cause;
    size_t tickets;
};

static int by_size(const void *left, const void *right)
{
    const struct group *a = left, *b = right;
    return a->tickets != b->tickets ? COMPARE(b->tickets, a->tickets) : COMPARE(a->cause, b->cause);
}

/* Gives how many causes have a ticket. */
static size_t group_by_cause(const struct ticket *tickets, size_t count, struct group groups[CAUSE_COUNT])
{
    size_t used = 0;
    for (int cause = 0; cause < CAUSE_COUNT; cause++)
        groups[cause] = (struct group){(enum cause)cause, 0};
    for (size_t i = 0; i < count; i++)
        used += !groups[ticket_cause(&tickets[i])].tickets++;
    qsort(groups, CAUSE_COUNT, sizeof *groups, by_size);
    return used;
}

void ticket_groups_print(struct out *out, struct query *q, const struct ticket *tickets, size_t count)
{
    struct group groups[CAUSE_COUNT];
    size_t causes = group_by_cause(tickets, count, groups);
    for (const struct group *group = groups; group < groups + causes; group++) {
        struct grid grid;
        out_styled(out, BOLD, "%s", cause_names[group->cause]);
        out_printf(out, ": %zu ticket%s\n", group->tickets, plural(group->tickets));
        grid_start(&grid, "lLL", NULL);
        for (const struct ticket *ticket = tickets; ticket < tickets + count; ticket++) {
            size_t nodes;
            if (ticket_cause(ticket) != group->cause)
                continue;
            grid_cell(&grid, PLAIN, "%.*s", STR_ARG(ticket->path));
            grid_cell(&grid, PLAIN, "%s%s", ticket_is_sure(ticket) ? "" : "(unsure) ", title_of(ticket));
            grid_cell(&grid, DIM, "%s", nodes_words(q, &ticket->triage, ALL_NODES, &nodes).p);
        }
        grid_print(&grid, out, 2);
        out_printf(out, "\n");
    }
    out_printf(out, "Next: logq triage FILE\n");
}

void ticket_groups_data(struct data *d, const struct ticket *tickets, size_t count)
{
    struct group groups[CAUSE_COUNT];
    size_t causes = group_by_cause(tickets, count, groups);
    data_open(d, "groups", '[');
    for (const struct group *group = groups; group < groups + causes; group++) {
        data_open(d, NULL, '{');
        data_text(d, "cause", cause_names[group->cause]);
        data_open(d, "files", '[');
        for (const struct ticket *ticket = tickets; ticket < tickets + count; ticket++)
            if (ticket_cause(ticket) == group->cause)
                data_str(d, NULL, ticket->path);
        data_close(d, ']');
        data_close(d, '}');
    }
    data_close(d, ']');
}
