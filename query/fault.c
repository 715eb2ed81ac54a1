#include "query/fault.h"

#include "query/troubles.h"

const char *const fault_names[FAULT_COUNT] = {NULL, "site", "user", "unknown"};

static void take_trouble(struct job_fault *result, const struct job *job, const struct trouble *trouble)
{
    result->fault = FAULT_SITE;
    result->basis = BASIS_TROUBLE;
    *(trouble_is_incident(trouble) ? &result->incident : &result->spell) = trouble;
    bool tells_more = trouble->signature.n && (!trouble->vague || job->cause == CAUSE_UNKNOWN);
    if (tells_more && job_is_silent(job) && trouble->kind != TROUBLE_MASS_CANCEL &&
        !str_eq(job->signature, trouble->signature)) {
        result->cause = trouble->cause;
        result->signature = trouble->signature;
        result->subject = trouble->subject;
        result->inherited = true;
    }
}

/* A uid that has no name may be the user's own. */
static bool is_others_cancel(struct query *q, const struct job *job)
{
    if (!job->cancelled_by.n || !job->user.n)
        return false;
    struct str who = q->store ? query_user(q, job->cluster, job->cancelled_by) : job->cancelled_by;
    struct str user = q->store ? query_user(q, job->cluster, job->user) : job->user;
    if (str_is(who, "root"))
        return !str_is(user, "root") && !str_is(user, "0");
    return !str_eq(who, user) && is_digit(who.p[0]) == is_digit(user.p[0]);
}

struct job_fault fault_of(struct query *q, const struct job *job)
{
    struct job_fault result = {.cause = job->cause, .signature = job->signature, .subject = job->subject};
    if (job->cause == CAUSE_NONE)
        return result;
    struct testimony testimony = troubles_testify(q, job);
    if (testimony.trouble && testimony.trouble->kind == TROUBLE_SLOW_NODE) {
        result.fault = FAULT_UNKNOWN;
        result.basis = BASIS_SLOW_NODE;
        result.slow = testimony.trouble;
        return result;
    }
    if (testimony.trouble) {
        take_trouble(&result, job, testimony.trouble);
        return result;
    }
    result.fault = prior_fault(q->rules, job);
    result.basis = result.fault == FAULT_UNKNOWN ? BASIS_NO_MESSAGE : BASIS_MESSAGE;
    if (testimony.pattern && testimony.pattern->pattern == PATTERN_BROKEN_WORK) {
        result.fault = FAULT_USER;
        result.basis = BASIS_BROKEN_WORK;
        result.failures = testimony.pattern->failures;
        result.nodes = testimony.pattern->nodes;
    } else if (testimony.pattern) {
        result.fault = FAULT_UNKNOWN;
        result.basis = BASIS_ALONE;
    } else if (job->cause == CAUSE_CANCELLED && result.fault == FAULT_USER && is_others_cancel(q, job)) {
        result.fault = FAULT_UNKNOWN;
        result.basis = BASIS_OTHERS_CANCEL;
    }
    return result;
}

bool fault_lends(struct query *q, struct str cluster, int64_t since, int64_t until, struct str id)
{
    struct troubles troubles = {0};
    bool lends = false;
    troubles_between(q, cluster, since, until, &troubles);
    VEC_EACH (trouble, troubles.all)
        lends |= (*trouble)->jobs && (str_eq((*trouble)->signature, id) || str_is(id, (*trouble)->problem.text));
    free(troubles.all.at);
    return lends;
}
