#include "query/blame/prior.h"

#include "patterns/template.h"

bool job_is_silent(const struct job *job)
{
    return !job->signature.n || (job->flags & JOB_VAGUE && !signature_is_mined(job->signature));
}

enum fault prior_fault(const struct ruleset *rules, const struct job *job)
{
    if (job->cause == CAUSE_NONE)
        return FAULT_NONE;
    /* An error that no rule knows is the program's own if the program printed it. */
    if (signature_is_mined(job->signature))
        return job->flags & JOB_OUTPUT_READ ? FAULT_USER : FAULT_UNKNOWN;
    const struct rule *rule = ruleset_find(rules, job->signature);
    if (!rule || job->cause == CAUSE_UNKNOWN)
        return FAULT_UNKNOWN;
    if (rule->owner == OWNER_ADMIN)
        return FAULT_SITE;
    /* A launcher that lost a rank, or a rank that lost its peer, does not know why. */
    bool fallout = rule->role == ROLE_CASCADE && (job->cause == CAUSE_LAUNCH || job->cause == CAUSE_INTERCONNECT);
    return fallout ? FAULT_UNKNOWN : FAULT_USER;
}

bool job_failed_running(const struct job *job)
{
    switch (job->cause) {
    case CAUSE_NONE:
    case CAUSE_CANCELLED:
    case CAUSE_PREEMPTED:
    case CAUSE_NODE_UNAVAILABLE:
    case CAUSE_BAD_REQUEST:
    case CAUSE_WAITING:
    case CAUSE_BENIGN:
        return false;
    default:
        return job_state_ended(job->state);
    }
}

uint64_t work_hash(struct str user, const struct job *job)
{
    uint64_t array = !job->name.n && job->id.form != JOB_PLAIN ? (uint64_t)job->id.number : 0;
    return str_hash(job->name, str_hash(user, array)) | 1;
}
