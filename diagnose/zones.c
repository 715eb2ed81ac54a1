#include "diagnose/zones.h"

#define JITTER (2 * SECOND)
#define FARTHEST (14 * HOUR)        /* beyond it, the id was used again */
#define REQUEUE_TAKES (10 * MINUTE) /* a record of a later attempt may be submitted so long after the earlier's end */
enum { TRIES = 4 };

struct job_facts {
    const struct fact *at, *end;
};

static enum dating dating_of(const struct fact *fact)
{
    if (!fact->zone)
        return BY_EPOCH;
    return fact->kind == FACT_RECORD || fact->kind == FACT_STEP ? BY_RECORD_STAMP : BY_LOG_STAMP;
}

static int64_t submit_of(const struct fact *fact)
{
    if (fact->kind > FACT_RECORD || fact->flags & (FACT_UNDATED | FACT_RESTARTED | FACT_GUESSED))
        return 0;
    return fact->kind == FACT_SUBMIT ? fact->time : fact->submit;
}

static bool follows_an_attempt(struct job_facts facts, int64_t submit)
{
    for (const struct fact *fact = facts.at; fact < facts.end; fact++)
        if ((fact->kind == FACT_REQUEUE || fact->kind == FACT_END) && submit >= fact->time - JITTER &&
            submit <= fact->time + REQUEUE_TAKES)
            return true;
    return false;
}

/* Whether two stamps are one moment in two zones, or in one. Some commands leave the seconds out. */
static bool is_same_moment(int64_t sure, int64_t local, int64_t *shift)
{
    int64_t gap = sure - local;
    *shift = (gap + (gap < 0 ? -ZONE_STEP : ZONE_STEP) / 2) / ZONE_STEP * ZONE_STEP;
    int64_t rest = gap - *shift;
    return llabs(*shift) <= FARTHEST && rest >= -JITTER && rest <= (local % MINUTE ? JITTER : MINUTE);
}

/* Finds the submission of `local` among the facts of a surer dating. */
static bool find_shift(struct job_facts facts, const struct fact *local, enum dating sure, int64_t *shift)
{
    const struct fact *nearest = NULL;
    for (const struct fact *fact = facts.at; fact < facts.end; fact++) {
        int64_t candidate;
        if (dating_of(fact) != sure || !submit_of(fact) || fact->flags & FACT_UNTRUSTED ||
            !is_same_moment(submit_of(fact), submit_of(local), &candidate) ||
            (nearest && llabs(candidate) >= llabs(*shift)))
            continue;
        nearest = fact;
        *shift = candidate;
    }
    if (!nearest || !*shift)
        return nearest != NULL;
    return !follows_an_attempt(facts, MAX(submit_of(nearest), submit_of(local)));
}

static const struct fact *compare_dating(struct job_facts facts, enum dating dating, enum dating sure, int64_t *shift)
{
    int tries = 0;
    for (const struct fact *fact = facts.at; fact < facts.end && tries < TRIES; fact++) {
        if (dating_of(fact) != dating || !submit_of(fact))
            continue;
        if (find_shift(facts, fact, sure, shift))
            return fact;
        tries++;
    }
    *shift = 0;
    return NULL;
}

/* When the clocks go back, a log that begins within the repeated hour is taken to begin in its first pass. A job's
 * lines from there then seem to come before its submission, which an earlier log has in the second pass. */
static bool is_in_wrong_pass(const struct fact *fact, const struct fact *submit)
{
    return fact->zone > submit->zone && fact->time < submit->time &&
           fact->time + (fact->zone - submit->zone) * ZONE_STEP >= submit->time &&
           fact->zone - submit->zone <= HOUR / ZONE_STEP;
}

bool zones_compare(const struct fact *facts, size_t count, struct zone_shifts *shifts)
{
    struct job_facts all = {facts, facts + count};
    const struct fact *first[DATINGS] = {0};
    *shifts = (struct zone_shifts){0};
    for (const struct fact *fact = facts; fact < all.end; fact++)
        if (submit_of(fact) && !first[dating_of(fact)])
            first[dating_of(fact)] = fact;

    enum dating sure = first[BY_EPOCH] ? BY_EPOCH : BY_LOG_STAMP;
    for (enum dating dating = BY_RECORD_STAMP; dating > sure && first[sure]; dating--) {
        const struct fact *local = first[dating] ? compare_dating(all, dating, sure, &shifts->by[dating]) : NULL;
        if (local && sure == BY_EPOCH && !(local->flags & FACT_UNTRUSTED)) {
            shifts->witness = local;
            shifts->true_zone = local->zone - shifts->by[dating] / ZONE_STEP;
        }
    }
    if (!first[BY_LOG_STAMP]) /* the daemons' lines were most likely read as the records were */
        shifts->by[BY_LOG_STAMP] = shifts->by[BY_RECORD_STAMP];
    else if (is_in_wrong_pass(facts, first[BY_LOG_STAMP]))
        shifts->second_pass = first[BY_LOG_STAMP];
    return shifts->by[BY_LOG_STAMP] || shifts->by[BY_RECORD_STAMP] || shifts->second_pass;
}

void zones_shift(struct fact *fact, const struct zone_shifts *shifts)
{
    int64_t shift = fact->flags & FACT_UNDATED ? 0 : shifts->by[dating_of(fact)];
    if (shifts->second_pass && is_in_wrong_pass(fact, shifts->second_pass))
        shift += (fact->zone - shifts->second_pass->zone) * ZONE_STEP;
    fact_rezone(fact, fact->zone - shift / ZONE_STEP);
    fact->shifted = shift;
}
