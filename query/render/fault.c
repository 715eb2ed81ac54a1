#include "query/render/fault.h"

#include "query/render/phrases.h"

static void add_amount(struct buf *out, size_t count, const char *noun)
{
    buf_printf(out, "%s %s%s", count_words(count).text, noun, plural(count));
}

static void add_victims(struct buf *out, const struct trouble *trouble)
{
    add_amount(out, trouble->jobs, "job");
    if (trouble->users) {
        buf_add(out, STR(" of "));
        add_amount(out, trouble->users, "user");
    }
}

static void add_failing_node(struct buf *out, const struct trouble *trouble)
{
    const struct proof *proof = &trouble->proof;
    if (proof->completed) {
        buf_add(out, STR("the same work completed "));
        add_amount(out, proof->completed, "time");
        buf_add(out, STR(" on other nodes, and failed "));
    } else {
        buf_add(out, STR("jobs failed "));
    }
    if (proof->failed < proof->jobs)
        buf_printf(out, "%s of ", count_words(proof->failed).text);
    else
        buf_add(out, STR("all "));
    add_amount(out, proof->jobs, "time");
    buf_printf(out, " on %s", trouble->node.p);
    if (proof->work)
        buf_add(out, STR(" (this rests on one user's jobs)"));
}

static void add_incident(struct buf *out, const struct trouble *trouble)
{
    add_victims(out, trouble);
    buf_add(out, STR(" failed in one incident"));
    if (trouble->node_count) {
        buf_add(out, STR(" on "));
        add_amount(out, trouble->node_count, "node");
    }
    buf_printf(out, " from %s", time_words(trouble->start, TIME_MINUTES).text);
    if (trouble->proof.completed) {
        buf_add(out, STR(", and the same work had completed "));
        add_amount(out, trouble->proof.completed, "time");
        buf_add(out, STR(" before"));
    }
}

void trouble_reason(struct buf *out, const struct trouble *trouble)
{
    switch (trouble->kind) {
    case TROUBLE_FAILING_NODE:
        add_failing_node(out, trouble);
        break;
    case TROUBLE_SLOW_NODE:
        add_failing_node(out, trouble);
        buf_add(out, STR(", which may be hung or only slower"));
        break;
    case TROUBLE_FAULTY_NODE:
        buf_printf(out, "%s logged ", trouble->node.p);
        add_amount(out, trouble->proof.faults, "fault");
        buf_printf(out, " of its own (%s)", trouble->signature.p);
        break;
    case TROUBLE_MASS_CANCEL:
        buf_add(out, STR("an admin cancelled "));
        add_victims(out, trouble);
        buf_printf(out, " at %s", time_words(trouble->start, TIME_MINUTES).text);
        break;
    default:
        add_incident(out, trouble);
    }
}

static const char *message_reason(const struct job_fault *fault)
{
    if (fault->fault == FAULT_SITE)
        return "only staff can mend this kind of failure";
    switch (fault->cause) {
    case CAUSE_CANCELLED:
        return "it was ended on request";
    case CAUSE_PREEMPTED:
        return "it ran where jobs may be preempted";
    case CAUSE_WAITING:
    case CAUSE_BAD_REQUEST:
        return "it follows from what the job asked for";
    case CAUSE_TIME_LIMIT:
    case CAUSE_OUT_OF_MEMORY:
    case CAUSE_GPU_MEMORY:
        return "the job needed more than it had, and no other jobs point to a node or the site";
    default:
        return "the error is the job's own, and no other jobs point to a node or the site";
    }
}

void fault_reason(struct buf *out, const struct job_fault *fault)
{
    switch (fault->basis) {
    case BASIS_NONE:
        break;
    case BASIS_MESSAGE:
        buf_add(out, str_of(message_reason(fault)));
        break;
    case BASIS_NO_MESSAGE:
        buf_add(out, STR("nothing that was read says why, and other jobs show no pattern"));
        break;
    case BASIS_TROUBLE:
        trouble_reason(out, fault->incident ? fault->incident : fault->spell);
        break;
    case BASIS_SLOW_NODE:
        trouble_reason(out, fault->slow);
        break;
    case BASIS_BROKEN_WORK:
        buf_printf(out, "the same work failed in this way %s times running, on ", count_words(fault->failures).text);
        add_amount(out, fault->nodes, "node");
        buf_add(out, STR(", while other users' jobs completed there"));
        break;
    case BASIS_ALONE:
        buf_add(out, STR("no other user ran out of space then, so the job may have filled the disk itself"));
        break;
    case BASIS_OTHERS_CANCEL:
        buf_add(out, STR("someone other than its user cancelled it, and the logs do not say why"));
        break;
    }
}
