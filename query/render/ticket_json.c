/* ticket_json.c - a ticket's answer as data. */
#include "query/render/ticket_words.h"
#include "query/render/triage.h"
#include "query/render/views.h"

static const char *const bearing_names[] = {"decisive", "agrees", "apart", "fallout", "warning"};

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

static void likeliest_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    struct likeliest likeliest = ticket_likeliest(q, ticket, TO_ADMIN);
    if (!likeliest.source) {
        data_text(d, "likeliest", NULL);
        return;
    }
    data_open(d, "likeliest", '{');
    data_text(d, "id", likeliest.source->id);
    data_text(d, "cause", cause_names[likeliest.source->cause]);
    data_str(d, "explanation", likeliest.explanation);
    data_str(d, "test", likeliest.test);
    data_close(d, '}');
}

static void problem_fields(struct data *d, const void *context, size_t i)
{
    const struct signature_row *problem = &((const struct signature_row *)context)->problems[i];
    data_str(d, "problem", problem->id);
    data_str(d, "title", problem->title);
    data_int(d, "jobs", (int64_t)problem->jobs);
    data_int(d, "users", (int64_t)problem->users);
    data_time(d, "since", problem->since);
}

static void jobs_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    data_open(d, "jobs", '[');
    VEC_EACH (detail, ticket->details) {
        struct listed_job entry = {.job = detail->job, .fault = detail->fault, .stuck = detail->stuck_on.n > 0};
        data_open(d, NULL, '{');
        listed_job_data(d, q->rules, &entry);
        data_close(d, '}');
    }
    data_close(d, ']');
}

static void index_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    const struct signature_row *seen = &ticket->seen;
    data_open(d, "index", '{');
    jobs_data(d, q, ticket);
    data_rows(d, "nodes", ticket->nodes.n, node_fields,
              &(struct node_list){.rows = {ticket->nodes.at, ticket->nodes.n, 0}});
    data_hosts(d, "allocated_down", ticket_nodes(q, ticket, node_is_allocated_but_down));
    data_open(d, "seen", '{');
    data_int(d, "jobs", (int64_t)(seen->jobs + seen->other_jobs));
    data_int(d, "users", (int64_t)seen->users);
    data_int(d, "nodes", (int64_t)seen->nodes);
    data_time(d, "last_seen", seen->last_seen);
    data_rows(d, "problems", MIN(seen->problem_count, (size_t)TOP_FEW), problem_fields, seen);
    data_close(d, '}');
    data_close(d, '}');
}

void ticket_data(struct data *d, struct query *q, const struct ticket *ticket)
{
    const struct triage *triage = &ticket->triage;
    struct advice advice = ticket_advice(q, ticket, TO_ADMIN);
    data_str(d, "file", ticket->path);
    data_text(d, "cause", cause_names[ticket_cause(ticket)]);
    data_str(d, "signature", ticket_signature(ticket));
    data_text(d, "confidence", ticket_doubt(ticket) ? "low" : "high");
    data_text(d, "doubt", ticket_doubt_words(ticket));
    data_text(d, "basis", ticket->adopted ? "index" : "text");
    advice_data(d, "advice", &advice);
    likeliest_data(d, q, ticket);
    data_text(d, "fault", fault_names[ticket->fault.fault]);
    known_issue_data(d, "known", &ticket->known, TO_ADMIN);
    data_str(d, "user", ticket->user);
    data_bool(d, "poster_is_admin", triage->poster.runs_cluster);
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
    for (struct str asks = ticket_asks(q, ticket, TO_ADMIN); asks.n;)
        data_str(d, NULL, str_line(&asks));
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
