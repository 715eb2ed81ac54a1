#include "query/fault.h"

#include "query/query.h"

const char *const fault_names[FAULT_COUNT] = {NULL, "site", "user", "unknown"};

struct job_fault fault_of(struct query *q, const struct job *job)
{
    struct job_fault result = {.cause = job->cause, .signature = job->signature, .subject = job->subject};
    if (job->cause == CAUSE_NONE)
        return result;
    const struct rule *rule = ruleset_find(q->rules, job->signature);
    if (!rule || job->cause == CAUSE_UNKNOWN) {
        result.fault = FAULT_UNKNOWN;
        result.basis = BASIS_NO_MESSAGE;
    } else {
        result.fault = rule->owner == OWNER_ADMIN ? FAULT_SITE : FAULT_USER;
        result.basis = BASIS_MESSAGE;
    }
    return result;
}

void fault_cache_free(struct fault_cache *cache)
{
    free(cache);
}
