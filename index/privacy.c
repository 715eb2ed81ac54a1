#include "index/privacy.h"

#include <strings.h>

static bool same_name(struct str a, struct str b)
{
    return a.n == b.n && a.n && strncasecmp(a.p, b.p, a.n) == 0;
}

/* A job that waits may name several partitions. */
static bool lists_any(const struct buf *list, struct str names)
{
    while (list->n && names.n) {
        struct str name = str_cut(&names, ',');
        for (struct str rest = buf_str(list); rest.n;)
            if (same_name(str_cut(&rest, ','), name))
                return true;
    }
    return false;
}

bool privacy_list_add(struct buf *list, struct str more)
{
    size_t before = list->n;
    while (more.n) {
        struct str name = str_cut(&more, ',');
        if (name.n && !lists_any(list, name))
            buf_printf(list, "%s%.*s", list->n ? "," : "", STR_ARG(name));
    }
    return list->n > before;
}

void privacy_release(struct privacy *privacy)
{
    buf_release(&privacy->partitions);
    buf_release(&privacy->accounts);
    free(privacy->forgotten.at);
    arena_release(&privacy->strings);
    *privacy = (struct privacy){0};
}

/* `uid` is the uid plus one. */
static bool is_forgotten(const struct privacy *privacy, struct str name, int64_t uid, int64_t time)
{
    VEC_EACH (forgotten, privacy->forgotten)
        if (time <= forgotten->until &&
            (same_name(forgotten->user, name) || (uid && str_number(forgotten->user, -1) == uid - 1)))
            return true;
    return false;
}

static bool is_sensitive(const struct privacy *privacy, struct str partition, struct str account)
{
    return lists_any(&privacy->partitions, partition) || lists_any(&privacy->accounts, account);
}

bool privacy_may_apply(const struct privacy *privacy, const struct fact *fact)
{
    return is_sensitive(privacy, fact->partition, fact->account) || is_forgotten(privacy, fact->user, fact->uid, 0) ||
           is_forgotten(privacy, fact->owner_name, fact->owner, 0);
}

unsigned privacy_withholds(const struct privacy *privacy, const struct verdict *v)
{
    const struct job *job = &v->job;
    if (is_forgotten(privacy, job->user, v->uid, job->submit ? MIN(job->submit, job->time) : job->time))
        return FIELD_QUOTED | FIELD_PERSONAL;
    VEC_EACH (fact, v->facts) /* a job may have been moved out of the partition since */
        if (is_sensitive(privacy, (*fact)->partition, (*fact)->account))
            return FIELD_QUOTED;
    return 0;
}

unsigned privacy_withholds_fact(const struct privacy *privacy, const struct fact *fact)
{
    return is_forgotten(privacy, fact->owner_name, fact->owner, fact->time) ? FIELD_QUOTED | FIELD_PERSONAL : 0;
}

bool privacy_is_undecided(const struct privacy *privacy, const struct verdict *v)
{
    VEC_EACH (fact, v->facts)
        if ((*fact)->kind == FACT_RECORD && !((*fact)->flags & FACT_UNTRUSTED))
            return false;
    return (privacy->partitions.n && !v->job.partition.n) || (privacy->accounts.n && !v->job.account.n);
}
