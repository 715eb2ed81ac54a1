#include "query/render/ticket_words.h"

#include "query/render/job_advice.h"
#include "query/render/phrases.h"

enum { STATES_SHOWN = 12 };

struct particulars ticket_particulars(const struct ticket *ticket, enum addressee to)
{
    const struct triage *triage = &ticket->triage;
    const struct triage_finding *root = ticket->adopted ? NULL : triage->decisive;
    struct particulars known = {
        .scheduler = triage->scheduler,
        .reader = to,
        .rule = ticket_rule(ticket),
        .script_text = buf_str(&triage->text),
        .bad_node_is_out = ticket->job && ticket->job->bad_node_is_out,
        .output_read = root != NULL,
    };
    if (!known.scheduler && ticket->details.n)
        known.scheduler = ticket->details.at->job.scheduler;
    if (triage->jobs.n)
        known.job = triage->jobs.at->text;
    if (triage->nodes.n == 1)
        known.node = triage->nodes.at->name;
    if (root) {
        known.line = root->text;
        known.node = root->node.n ? root->node : known.node;
    }
    return known;
}

struct advice ticket_advice(struct query *q, const struct ticket *ticket, enum addressee to)
{
    struct particulars known = ticket_particulars(ticket, to);
    const struct job_detail *job = ticket->job;
    bool has_same_line = job && str_eq(job->job.signature, ticket_signature(ticket));
    if (job && (job->stuck_on.n || (to == TO_ADMIN && (ticket->adopted || has_same_line))))
        return job_advice(q, job, to);
    if (ticket->fault.fault && ticket->fault.fault != FAULT_UNKNOWN)
        return advice_by_fault(&q->arena, &known, &ticket->fault);
    bool only_noise = known.rule && known.rule->cause == CAUSE_BENIGN && ticket_cause(ticket) != CAUSE_BENIGN;
    if (only_noise || (!known.rule && (!ticket->triage.decisive || ticket->triage.poster.went_well)))
        return (struct advice){.meaning = to == TO_ADMIN ? str_of(ticket_doubt_words(ticket)) : STR("")};
    return advice_make(&q->arena, &known);
}

const char *ticket_title(const struct ticket *ticket)
{
    if (ticket->adopted && ticket->job->stuck_on.n)
        return "The job is stuck on a node that is down";
    if (ticket_rule(ticket))
        return ticket_rule(ticket)->title;
    return ticket_signature(ticket).n ? "an error that no rule knows" : "the text shows no known message";
}

const char *ticket_doubt_words(const struct ticket *ticket)
{
    static const char *const words[DOUBT_COUNT] = {
        [DOUBT_NO_MESSAGE] = "The text holds no message that names a cause.",
        [DOUBT_RAN_ON] = "The run went on after each of its errors. If the job failed, one of them may still be why.",
        [DOUBT_UNKNOWN_ERROR] = "No rule knows this error.",
        [DOUBT_GUESSED] = "No rule knows this error. The cause is a guess from who printed it, and from its words.",
        [DOUBT_ONLY_WARNINGS] = "The text holds only warnings. If a job failed, its cause is not in here.",
        [DOUBT_ONLY_FALLOUT] = "The text shows only what followed from a failure, not the failure itself.",
        [DOUBT_OUTLIVED] = "The poster says that the work came out right, so the job may have outlived this error.",
        [DOUBT_GENERAL] = "Only a general pattern matches this line.",
        [DOUBT_POSTERS_WORD] = "Only the poster's own words say so. The text holds no message that shows it.",
        [DOUBT_RIVAL] = "Another error, of another cause, is about as likely.",
        [DOUBT_WENT_WELL] = "No rule knows these messages, but the poster says that the work came out right.",
    };
    return words[ticket_doubt(ticket)];
}

struct likeliest ticket_likeliest(struct query *q, const struct ticket *ticket, enum addressee to)
{
    struct particulars known = ticket_particulars(ticket, to);
    const struct rule *lead = ticket->triage.lead;
    if (ticket->adopted || ticket->fault.incident || ticket->fault.spell)
        return (struct likeliest){0};
    if (lead)
        return (struct likeliest){
            .source = lead,
            .explanation = fill_sentences(&q->arena, lead->meaning, &known),
            .test = fill_sentences(&q->arena, lead->test, &known),
        };
    if (!known.rule || !ticket_doubt(ticket))
        return (struct likeliest){0};
    struct advice advice = advice_make(&q->arena, &known);
    return (struct likeliest){
        .source = known.rule,
        .explanation = advice.meaning,
        .test = advice.confirm.n ? advice.confirm : advice.fix,
    };
}

struct str ticket_asks(struct query *q, const struct ticket *ticket, enum addressee to)
{
    static const char *const words[LACK_COUNT] = {
        [LACKS_JOB_ID] = "The job's id, and when it ran",
        [LACKS_ATTACHMENT] = "The attachment, which did not come with the message",
        [LACKS_OUTPUT] = "The last 50 lines of the job's output and error files, as text",
        [LACKS_EARLIER_LINES] = "The 50 lines that come before these in the job's output and error files",
        [LACKS_MESSAGE] = "The exact command, and all that it or the daemon printed",
        [LACKS_SCRIPT] = "The script that was submitted",
        [LACKS_RECORD] = "{if record}The output of: {record}{else}The scheduler's record of how the job ended{end}",
        [LACKS_STATUS] =
            "{if status}The output of: {status}{else}The reason that the scheduler gives for the wait{end}",
        [LACKS_HOW_OFTEN] = "Whether it fails every time, and what changed since it last worked",
    };
    struct particulars known = ticket_particulars(ticket, to);
    unsigned lacks = ticket_lacks(ticket);
    if (lacks & 1U << LACKS_JOB_ID || to == TO_USER) /* with the id, staff can look these up */
        lacks &= ~(1U << LACKS_RECORD | 1U << LACKS_STATUS);
    struct buf lines = {0};
    for (size_t i = 0; i < LACK_COUNT; i++)
        if (lacks >> i & 1)
            buf_printf(&lines, "%s\n", fill_command(&q->arena, words[i], &known).p);
    return buf_move(&q->arena, &lines);
}

bool finding_is_harmless(const struct triage_finding *finding)
{
    return finding->rule && finding->bearing == BEARING_WARNING &&
           (finding->rule->cause == CAUSE_BENIGN || (finding->warned && finding->rule->role != ROLE_WARNING));
}

struct str ticket_pasted_states(struct query *q, const struct ticket *ticket)
{
    struct buf lines = {0};
    size_t count = 0;
    VEC_EACH (node, ticket->triage.nodes) {
        if (node->state <= NODE_UP || count++ >= STATES_SHOWN)
            continue;
        buf_printf(&lines, "%s: %s", node->name.p, node->state == NODE_DOWN ? "down" : "drained");
        if (node->since)
            buf_printf(&lines, " since %s", time_words(node->since, TIME_MINUTES).text);
        if (node->reason.n)
            buf_printf(&lines, ": \"%s\"", node->reason.p);
        buf_add_char(&lines, '\n');
    }
    if (count > STATES_SHOWN)
        buf_printf(&lines, "and %zu more that are out of service\n", count - STATES_SHOWN);
    return buf_move(&q->arena, &lines);
}
