/* ticket_reply.c - a draft answer to the person who wrote a ticket. */
#include "query/render/phrases.h"
#include "query/render/ticket_words.h"
#include "query/render/triage.h"

enum { HARMLESS_SHOWN = 3, FAILURES_LISTED = 5 };

struct draft {
    struct out *out;
    struct query *q;
    const struct ticket *ticket;
    const struct poster *poster;
    enum cause cause;
    const struct rule *rule;
    bool sure;
    bool lacks_nodes; /* see waits_for_listed_nodes() */
    enum addressee to;
    struct advice advice;
};

static struct str filled(const struct draft *draft, const char *text)
{
    struct particulars known = ticket_particulars(draft->ticket, draft->to);
    return fill_sentences(&draft->q->arena, text, &known);
}

static struct str joined(const struct draft *draft, struct str first, struct str second)
{
    return sentences_join(&draft->q->arena, first, second);
}

static bool is_waiting(const struct draft *draft)
{
    return draft->cause == CAUSE_WAITING || draft->cause == CAUSE_NODE_UNAVAILABLE;
}

static bool is_stuck(const struct draft *draft)
{
    bool wants_it_gone = draft->poster->cannot_delete || draft->poster->asks_to_delete;
    if (draft->cause == CAUSE_UNKILLABLE)
        return wants_it_gone || (draft->rule && draft->rule->flags & RULE_TICKET);
    return draft->cause == CAUSE_NODE_FAILURE && wants_it_gone;
}

/* The job has not started, and a listing shows nodes that are out of service. */
static bool waits_for_listed_nodes(const struct draft *draft)
{
    bool of_nodes = draft->cause == CAUSE_NODE_FAILURE || draft->cause == CAUSE_NODE_UNAVAILABLE;
    if (!of_nodes || !draft->rule || draft->ticket->job || is_stuck(draft) ||
        (draft->rule->flags & (RULE_TICKET | RULE_PENDING)) != RULE_TICKET)
        return false;
    VEC_EACH (finding, draft->ticket->triage.findings)
        if (finding->rule && finding->rule->cause == CAUSE_WAITING && finding->rule->flags & RULE_PENDING)
            return true;
    return false;
}

static enum fault fault_of_draft(const struct draft *draft)
{
    if (draft->ticket->fault.fault)
        return draft->ticket->fault.fault;
    if (!draft->rule || draft->cause == CAUSE_UNKNOWN || draft->rule->role == ROLE_CASCADE)
        return FAULT_UNKNOWN;
    return draft->rule->owner == OWNER_ADMIN ? FAULT_SITE : FAULT_USER;
}

static const char *whether_it_matters(const struct draft *draft)
{
    if (draft->cause == CAUSE_BENIGN)
        return draft->sure ? "You can ignore this." : "As far as we can tell, you can ignore this.";
    if (draft->lacks_nodes)
        return "This is not normal, but your job is not the reason.";
    if (is_waiting(draft))
        return "This is normal, and nothing is wrong with your job.";
    if (draft->rule && draft->rule->role == ROLE_WARNING)
        return "This does not stop a job.";
    return draft->sure ? "This should not be ignored." : NULL;
}

static const char *whose_fault_it_is(const struct draft *draft)
{
    enum fault fault = fault_of_draft(draft);
    if (fault == FAULT_UNKNOWN || draft->cause == CAUSE_BENIGN || is_waiting(draft))
        return NULL;
    if (fault == FAULT_SITE)
        return draft->sure ? "The cause is in the cluster, not in your job."
                           : "It points to the cluster, not to your job.";
    return draft->sure ? "The cause is in the job, not in the cluster." : "It points to the job, not to the cluster.";
}

static const char *whether_it_is_memory(const struct draft *draft)
{
    const struct rule *lead = draft->ticket->triage.lead;
    if (draft->cause == CAUSE_OUT_OF_MEMORY)
        return "You are right to suspect memory.";
    if (draft->cause == CAUSE_UNKNOWN || draft->cause == CAUSE_GPU_MEMORY ||
        (lead && lead->cause == CAUSE_OUT_OF_MEMORY))
        return NULL;
    return "Nothing here points to a lack of memory.";
}

/* The answer to the question that was asked comes first. */
static struct str direct_answer(const struct draft *draft)
{
    const struct poster *poster = draft->poster;
    struct str answer = STR("");
    if (poster->asks_if_it_matters || poster->went_well)
        answer = str_of(whether_it_matters(draft));
    if (poster->asks_whose_fault)
        answer = joined(draft, answer, str_of(whose_fault_it_is(draft)));
    if (poster->asks_if_memory)
        answer = joined(draft, answer, str_of(whether_it_is_memory(draft)));
    if (poster->asks_to_delete && is_waiting(draft) && draft->rule && draft->rule->resubmit == RESUBMIT_NEEDLESS)
        answer = joined(draft, answer, STR("Leave the job in the queue: a new one would only start later."));
    if (poster->asks_when && draft->cause == CAUSE_WAITING)
        answer = joined(draft, answer, STR("When it starts depends on the jobs ahead of it."));
    if (poster->asks_when && draft->cause == CAUSE_NODE_UNAVAILABLE)
        answer = joined(draft, answer, STR("The job starts once enough of its nodes are back in service."));
    return answer;
}

static struct str what_staff_will_do(const struct draft *draft)
{
    const struct ticket *ticket = draft->ticket;
    struct particulars known = ticket_particulars(ticket, TO_USER);
    if (draft->cause == CAUSE_WAITING && !draft->sure && ticket->triage.jobs.n && !ticket->details.n)
        return filled(draft, "We will look up what job {job} waits for, and tell you if it can never start.");
    if (ticket->job && ticket->job->stuck_on.n)
        return reply_promise(draft->q, &known, &ticket->fault, true);
    if (is_stuck(draft))
        return joined(draft, reply_promise(draft->q, &known, &ticket->fault, true),
                      STR("Only staff can do that, and you need not wait for it to submit the job again."));
    return ticket->known.answer.n ? STR("") : reply_promise(draft->q, &known, &ticket->fault, false);
}

/* The decisive finding, unless the index answers, or it is noise beside a failure that is not shown. */
static const struct triage_finding *root_of_draft(const struct draft *draft)
{
    const struct triage_finding *root = draft->ticket->triage.decisive;
    bool is_noise = root && root->rule && root->rule->cause == CAUSE_BENIGN && draft->cause != CAUSE_BENIGN;
    return draft->ticket->adopted || is_noise ? NULL : root;
}

static const char *how_sure(const struct draft *draft)
{
    enum doubt doubt = ticket_doubt(draft->ticket);
    if (draft->sure || draft->ticket->fault.fault == FAULT_SITE || draft->cause == CAUSE_BENIGN || is_waiting(draft))
        return NULL;
    if (!root_of_draft(draft) && !draft->ticket->adopted)
        return "Your message shows no error yet that names a cause.";
    if (doubt == DOUBT_POSTERS_WORD)
        return "We have only your description to go by.";
    if (doubt == DOUBT_GENERAL || doubt == DOUBT_GUESSED)
        return draft->cause == CAUSE_APP_CRASH ? NULL : "We cannot be sure yet, but here is what it looks like.";
    return "We cannot be sure of the cause yet.";
}

static void write_explanation(const struct draft *draft)
{
    const struct ticket *ticket = draft->ticket;
    const struct triage_finding *root = root_of_draft(draft);
    struct str opening = joined(draft, direct_answer(draft), str_of(how_sure(draft)));
    if (!opening.n && !draft->advice.meaning.n && draft->rule)
        opening = query_printf(draft->q, "%s.", draft->rule->title);
    if (ticket->found_by_name && ticket->job)
        opening = query_printf(draft->q, "We take this to be about your job %s. %s",
                               job_id_words(draft->q, ticket->details.at->job.id, STR("")).p, opening.p);
    reply_paragraph(draft->out, joined(draft, str_trim(opening), draft->advice.meaning));
    /* A node's log and the queue's rows name other users, and the poster's own sentence is no news. */
    bool is_quotable = root && (!root->rule || root->rule->kind == ENTRY_GUESS ||
                                (root->printed && !(root->rule->flags & (RULE_DAEMON | RULE_PENDING | RULE_TICKET))));
    if (is_quotable)
        reply_quote(draft->out, "The line that we went by:", root->text);
}

static void write_lines_to_ignore(const struct draft *draft)
{
    struct buf harmless = {0};
    size_t count = 0;
    const struct triage_finding *fallout = NULL;
    VEC_EACH (finding, draft->ticket->triage.findings) {
        if (!finding->rule || finding->rule->flags & (RULE_DAEMON | RULE_TICKET))
            continue;
        bool is_noise = finding->rule->cause == CAUSE_BENIGN && finding != root_of_draft(draft);
        if ((finding_is_harmless(finding) || is_noise) && count++ < HARMLESS_SHOWN)
            buf_printf(&harmless, "%s\n", finding->text.p);
        if (!fallout && finding->bearing == BEARING_FALLOUT && finding->rule->role == ROLE_CASCADE &&
            finding->first > draft->ticket->triage.decisive->first)
            fallout = finding;
    }
    reply_quote(draft->out, "These lines look alarming, but you can ignore them:", buf_str(&harmless));
    if (fallout && draft->sure)
        reply_quote(draft->out, "Lines like this one only follow from that failure:", fallout->text);
    buf_release(&harmless);
}

/* An error that was printed together with the root, and says less. */
static bool is_lesser_line(const struct triage_finding *finding, const struct triage_finding *root)
{
    return root->rule && finding->paste == root->paste && finding->rule->tier < root->rule->tier &&
           !(finding->rule->flags & (RULE_PENDING | RULE_SURVIVABLE));
}

/* The poster asks about what they pasted, so another error, or another reason to wait, is explained too. */
static void write_other_finding(const struct draft *draft)
{
    const struct triage_finding *root = draft->ticket->triage.decisive;
    VEC_EACH (finding, draft->ticket->triage.findings) {
        const struct rule *rule = finding->rule;
        if (finding->bearing != BEARING_APART || finding->bygone || !rule || str_eq(finding->text, root->text) ||
            is_lesser_line(finding, root) || rule->flags & (RULE_DAEMON | RULE_GENERAL | RULE_TICKET))
            continue;
        if (rule->cause == CAUSE_WAITING && draft->lacks_nodes)
            continue;
        struct particulars known = ticket_particulars(draft->ticket, draft->to);
        known.rule = rule;
        known.line = finding->text;
        struct str meaning = fill_sentences(&draft->q->arena, rule->meaning, &known);
        if (rule->flags & RULE_PENDING && finding->words.n) {
            reply_paragraph(draft->out,
                            query_printf(draft->q, "\"%s\" is a different matter. %s", finding->words.p, meaning.p));
        } else {
            reply_quote(draft->out, "You also quote this line:", finding->text);
            reply_paragraph(draft->out, meaning);
        }
        return;
    }
}

static void write_nodes(const struct draft *draft)
{
    struct query *q = draft->q;
    const struct ticket *ticket = draft->ticket;
    struct str unavailable = ticket_nodes(q, ticket, node_is_unavailable);
    struct str down = ticket_nodes(q, ticket, node_is_allocated_but_down);
    if (unavailable.n) {
        reply_paragraph(draft->out, query_printf(q, "These nodes are unavailable: %s.", unavailable.p));
        reply_list(draft->out, ticket_pasted_states(q, ticket));
    }
    if (down.n)
        reply_paragraph(draft->out, query_printf(q, "Of your job's nodes, these are down: %s.", down.p));
    if (unavailable.n || ticket->fault.spell || cause_is_users_own(draft->cause))
        return;
    VEC_EACH (row, ticket->nodes)
        if (row->suspect)
            reply_paragraph(
                draft->out,
                query_printf(q, "We suspect %s of being faulty, so the cause may not be in your job.", row->name.p));
}

static void write_admins_steps(const struct draft *draft, struct advice advice)
{
    struct str command = advice.confirm;
    if (!str_has(command, "\n") && str_eat(&command, "ssh NODE ")) {
        if (str_ends(command, "'") && str_eat(&command, "'"))
            command.n--;
        reply_quote(draft->out, "To confirm it, run this on that machine:", command);
    } else {
        reply_quote(draft->out, "To confirm it:", command);
    }
    if (is_stuck(draft) && !str_has(advice.fix, filled(draft, "{free_stuck}").p))
        advice.fix =
            joined(draft, advice.fix, filled(draft, "{if free_stuck}`{free_stuck}` removes the job by force.{end}"));
    reply_paragraph(draft->out, advice.fix);
}

/* A lead that rests on nothing is no help to one who tells of no failure, or who has an output to send. */
static bool is_worth_telling(const struct draft *draft, const struct rule *lead)
{
    const struct ticket *ticket = draft->ticket;
    if (!lead || lead->kind != ENTRY_LEAD || ticket->known.answer.n)
        return false;
    bool has_failed = draft->poster->went_wrong || ticket->triage.decisive;
    return lead->patterns.n || lead->works.n || lead->fails.n ||
           (has_failed && !(ticket_lacks(ticket) & 1U << LACKS_ATTACHMENT));
}

static void write_steps(const struct draft *draft)
{
    const struct ticket *ticket = draft->ticket;
    struct advice advice = draft->advice;
    struct likeliest likeliest = ticket_likeliest(draft->q, ticket, draft->to);
    bool has_lead = is_worth_telling(draft, likeliest.source);
    bool is_judged = ticket->fault.fault == FAULT_SITE;
    if (!draft->sure && !is_judged) {
        advice.blame = STR("");
        advice.resubmit = NULL;
    }
    if ((has_lead && fault_of_draft(draft) == FAULT_UNKNOWN) || draft->cause == CAUSE_BENIGN) {
        advice.fix = advice.confirm = STR("");
        advice.resubmit = NULL;
    }
    if (draft->to == TO_ADMIN) {
        write_admins_steps(draft, advice);
    } else {
        if (is_stuck(draft) && !(ticket->job && ticket->job->stuck_on.n)) {
            advice.fix = STR("");
            advice.resubmit = NULL;
        }
        if (is_waiting(draft) && draft->rule && draft->rule->resubmit == RESUBMIT_NEEDLESS && advice.fix.n)
            advice.resubmit = NULL;
        if (!is_judged && draft->rule && draft->rule->resubmit == RESUBMIT_HELPS && str_has(advice.fix, " again"))
            advice.resubmit = NULL;
        if (draft->poster->asks_whose_fault && !is_judged)
            advice.blame = STR("");
        advice.blame = joined(draft, advice.blame, what_staff_will_do(draft));
        reply_advice(draft->out, draft->q, &advice, &ticket->known);
    }
    if (has_lead) {
        reply_paragraph(draft->out, likeliest.explanation);
        if (!draft->sure)
            reply_paragraph(draft->out, joined(draft, STR("One test would settle it."), likeliest.test));
    }
}

static void write_failures(const struct draft *draft, const struct job_list *failures)
{
    struct buf lines = {0};
    for (size_t i = 0; i < MIN(failures->refs.n, (size_t)FAILURES_LISTED); i++) {
        struct job job = job_list_at(failures, i);
        const struct rule *rule = ruleset_find(draft->q->rules, job.signature);
        buf_printf(&lines, "%s, %s: %s\n", job_id_words(draft->q, job.id, job.server).p,
                   time_words(job.time, TIME_MINUTES).text, rule ? rule->title : "the cause is not known");
    }
    if (lines.n)
        reply_paragraph(draft->out, STR("Our logs show these recent failures of your jobs:"));
    reply_list(draft->out, buf_str(&lines));
    buf_release(&lines);
}

/* Only to its owner does a reply tell a job's story from the index. */
static bool tells_job(const struct ticket *ticket)
{
    const struct job_detail *job = ticket->job;
    return job && ticket->user_is_sure && str_eq(job->job.user, ticket->user) &&
           (ticket->adopted || str_eq(job->job.signature, ticket_signature(ticket)));
}

/* Staff cannot look into a fault of the site without knowing where to look. */
static bool lacks_place(const struct draft *draft)
{
    const struct ticket *ticket = draft->ticket;
    return draft->to == TO_USER && !ticket->fault.fault && !ticket->known.answer.n && !ticket->triage.jobs.n &&
           !ticket->triage.nodes.n && what_staff_will_do(draft).n;
}

void ticket_reply(struct out *out, struct query *q, const struct ticket *ticket, const struct job_list *failures,
                  const struct letterhead *letterhead)
{
    const struct poster *poster = &ticket->triage.poster;
    struct draft draft = {
        .out = out,
        .q = q,
        .ticket = ticket,
        .poster = poster,
        .cause = ticket_cause(ticket),
        .rule = ticket_rule(ticket),
        .sure = !ticket_doubt(ticket),
        /* Whoever writes about a job of this site's index is its user, whatever else they run. */
        .to = poster->runs_cluster && !ticket->job && !ticket->fault.fault ? TO_ADMIN : TO_USER,
    };
    draft.advice = ticket_advice(q, ticket, draft.to);
    if (!draft.rule && draft.to == TO_ADMIN)
        draft.advice = (struct advice){0};
    draft.lacks_nodes = waits_for_listed_nodes(&draft);
    if (draft.rule && draft.lacks_nodes) {
        draft.advice.meaning = query_printf(q,
                                            "%s. The job has not started, and waits until enough working nodes are "
                                            "free.",
                                            draft.rule->title);
        draft.advice.resubmit = "The job keeps its place in the queue, so there is no need to resubmit.";
    }
    reply_greet(out, q, letterhead, ticket->user_is_sure ? ticket->user : STR(""));
    if (tells_job(ticket)) {
        reply_paragraph(out, direct_answer(&draft));
        reply_on_job(out, q, ticket->job);
    } else {
        write_explanation(&draft);
        write_nodes(&draft);
        write_steps(&draft);
        write_other_finding(&draft);
    }
    write_lines_to_ignore(&draft);
    struct str asks = ticket_asks(q, ticket, draft.to);
    if (asks.n) {
        if (ticket->user_is_sure && !ticket->details.n)
            write_failures(&draft, failures);
        bool has_step = fault_of_draft(&draft) == FAULT_USER && !is_waiting(&draft);
        reply_paragraph(out, has_step ? STR("If that does not solve it, please send us:") : STR("Please send us:"));
        reply_list(out, asks);
    } else if (lacks_place(&draft) && is_waiting(&draft)) {
        reply_paragraph(out, STR("If you send us the job's id, we can tell which nodes it waits for."));
    } else if (lacks_place(&draft)) {
        reply_paragraph(
            out, STR("So that we can find it, please tell us when this happened, and the job's id if there was one."));
    }
    reply_sign(out, letterhead);
}
