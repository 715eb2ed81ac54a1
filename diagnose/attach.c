/* attach.c - which outputs are a job's. One joins only if its owner and its time fit; the others are loose, and each
 * family of those is diagnosed by itself. */
#include "diagnose/verdict.h"

/* How much older than its job a file may seem. A log's zone may be wrong by so much, and no id comes round so soon. */
#define NAMED_SLACK (15 * HOUR)
#define GUESSED_SLACK (10 * MINUTE)
#define OLDEST_COPY (365 * DAY) /* of a file whose number may well be a count */
#define LONGEST_JOB (30 * DAY)
#define LINK_SLACK (10 * MINUTE)
enum { COUNTS = 100 };          /* up to here */
enum { UNMISTAKABLE = 100000 }; /* no two files have so large a number in their names by chance */
enum { UNLISTED = -1 };         /* in place of a family */

static bool is_from_file(const struct fact *fact)
{
    return fact->flags & FACT_UNTRUSTED;
}

static bool is_link(const struct fact *fact)
{
    return fact->flags & FACT_LINKED;
}

/* What the scheduler's sources say of the job, and who else claims it. */
struct claims {
    bool known;
    bool passed_on; /* it is a raw id: its task will decide */
    int64_t uid;
    struct str user;
    int64_t earliest; /* that one of its files can have been written */
    int64_t last_heard;
    int64_t named_owner; /* of the files that name it; -1 if they have several */
};

static int64_t earliest_of(const struct fact *fact)
{
    if (fact->submit && !(fact->flags & FACT_RESTARTED))
        return fact->submit;
    if (fact->kind == FACT_SUBMIT || fact->kind == FACT_START)
        return fact->flags & FACT_UNDATED ? 0 : fact->time;
    return fact->flags & FACT_RESTARTED ? 0 : fact->start;
}

static struct claims claims_of(const struct diagnoser *diagnoser)
{
    struct claims claims = {0};
    int64_t first_heard = 0;
    VEC_EACH (at, diagnoser->verdict.facts) {
        const struct fact *fact = *at;
        if (is_from_file(fact)) {
            if (fact->owner && !(fact->flags & FACT_GUESSED) && fact->owner != claims.named_owner)
                claims.named_owner = claims.named_owner ? -1 : fact->owner;
            continue;
        }
        claims.known = claims.known || fact_creates_job(diagnoser, fact);
        claims.passed_on |= fact->kind == FACT_ALIAS && fact->job.form == JOB_PLAIN;
        claims.uid = fact->uid && fact->kind != FACT_STEP ? fact->uid : claims.uid;
        claims.user = fact->user.n && fact->kind != FACT_STEP ? fact->user : claims.user;
        int64_t earliest = earliest_of(fact);
        if (earliest && (!claims.earliest || earliest < claims.earliest))
            claims.earliest = earliest;
        if (!(fact->flags & FACT_UNDATED)) {
            first_heard = first_heard ? first_heard : fact->time;
            claims.last_heard = fact->time;
        }
    }
    if (!claims.earliest)
        claims.earliest = first_heard - LONGEST_JOB;
    return claims;
}

static bool can_tell_owner(const struct claims *claims, const struct fact *fact)
{
    return claims->uid || (claims->user.n && fact->owner_name.n);
}

static bool is_strangers(const struct claims *claims, const struct fact *fact)
{
    if (!fact->owner || !can_tell_owner(claims, fact))
        return false;
    return claims->uid ? claims->uid != fact->owner : !str_eq(claims->user, fact->owner_name);
}

static bool fits(const struct claims *claims, const struct fact *fact)
{
    int64_t slack = fact->flags & FACT_GUESSED ? GUESSED_SLACK : NAMED_SLACK;
    if (is_link(fact) || fact->time < claims->earliest - slack || is_strangers(claims, fact))
        return false;
    if (fact->flags & FACT_GUESSED && fact->job.number < COUNTS && claims->last_heard &&
        fact->time > claims->last_heard + OLDEST_COPY)
        return false;
    /* If nothing says whose the job is, a number in a name is too little, and so is the word of one user among two. */
    return !fact->owner || can_tell_owner(claims, fact) || fact->owner == claims->named_owner;
}

bool attach_accepts(const struct verdict *v, const struct fact *of_output)
{
    return fits(&(struct claims){.uid = v->uid, .user = v->job.user}, of_output);
}

/* Whether the file has since been read as the output of a job with another id. */
static bool was_linked(const struct diagnoser *diagnoser, const struct fact *fact)
{
    VEC_EACH (at, diagnoser->links) {
        const struct fact *link = *at;
        if (link->family == fact->family && fact->time <= link->time + LINK_SLACK &&
            (link->stream == fact->stream || fact->time >= link->time - LINK_SLACK))
            return true;
    }
    return false;
}

static int by_family(const void *left, const void *right)
{
    const struct loose_fact *a = left;
    const struct loose_fact *b = right;
    if (a->owner != b->owner)
        return COMPARE(a->owner, b->owner);
    return a->family != b->family ? COMPARE(a->family, b->family) : COMPARE(a->fact, b->fact);
}

static void group_loose(struct diagnoser *diagnoser, const struct claims *claims)
{
    int64_t owner = 0; /* of all that have one; -1 if they differ */
    bool named = false;
    VEC_EACH (loose, diagnoser->loose) {
        if (loose->fact->owner && loose->fact->owner != owner)
            owner = owner ? -1 : loose->fact->owner;
        named |= !(loose->fact->flags & FACT_GUESSED);
    }
    VEC_EACH (loose, diagnoser->loose) {
        const struct fact *fact = loose->fact;
        int64_t number = fact->job.number;
        bool one_job = (named && !claims->known) || (number >= UNMISTAKABLE && number < JOB_NUMBER_OF_FILES);
        /* A file that was named on the command line has no owner. */
        loose->owner = !fact->owner && owner > 0 ? owner : fact->owner;
        loose->family = one_job ? 0 : fact->family;
        /* To name another user's job is a forgery or a copy. A number in a name may be chance. */
        if (fact->flags & FACT_GUESSED ? is_link(fact) || was_linked(diagnoser, fact) : is_strangers(claims, fact))
            loose->family = UNLISTED;
    }
    VEC_SORT(diagnoser->loose, by_family);
}

void attach_outputs(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    diagnoser->loose.n = diagnoser->links.n = diagnoser->next_loose = 0;
    bool any = false;
    VEC_EACH (fact, v->facts)
        any |= is_from_file(*fact);
    if (!any)
        return;
    struct claims claims = claims_of(diagnoser);
    size_t kept = 0;
    VEC_EACH (at, v->facts) {
        const struct fact *fact = *at;
        if (is_link(fact))
            *VEC_ADD(diagnoser->links) = fact;
        if (!is_from_file(fact) || (claims.passed_on && !is_link(fact)) || (claims.known && fits(&claims, fact)))
            v->facts.at[kept++] = fact;
        else
            *VEC_ADD(diagnoser->loose) = (struct loose_fact){.fact = fact};
    }
    v->facts.n = kept;
    group_loose(diagnoser, &claims);
}

/* A file that starts differently than when it was last read has been written anew, by another run. */
static bool starts_new_run(const struct verdict *v, const struct fact *fact)
{
    for (size_t i = 0; fact->kind == FACT_OUTPUT && fact->file.n && i < v->facts.n; i++)
        if (v->facts.at[i]->stream != fact->stream && str_eq(v->facts.at[i]->file, fact->file))
            return true;
    return false;
}

bool attach_next_loose(struct diagnoser *diagnoser)
{
    struct verdict *v = &diagnoser->verdict;
    const struct loose_fact *first = &diagnoser->loose.at[diagnoser->next_loose];
    for (; diagnoser->next_loose < diagnoser->loose.n; diagnoser->next_loose++) {
        const struct loose_fact *next = &diagnoser->loose.at[diagnoser->next_loose];
        if (next->owner != first->owner || next->family != first->family ||
            (first->family > 0 && starts_new_run(v, next->fact)))
            break;
        *VEC_ADD(v->facts) = next->fact;
    }
    return first->family != UNLISTED;
}
