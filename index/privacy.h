/* privacy.h - whose texts the index must not keep. */
#ifndef LOGQ_PRIVACY_H
#define LOGQ_PRIVACY_H

#include "diagnose/verdict.h"

struct forgotten {
    struct str user; /* a name or a uid */
    int64_t until;
};

/* Zeroed keeps all. Names are compared without regard to case, as the schedulers do not agree on it. */
struct privacy {
    struct buf partitions, accounts; /* the sensitive ones, between commas */
    VEC(struct forgotten) forgotten;
    struct arena strings;
};

/* Adds the names of `more` that `list` lacks. Returns whether there were any. */
bool privacy_list_add(struct buf *list, struct str more);
void privacy_release(struct privacy *privacy);

/* Whether a job with this fact may have something to withhold. */
bool privacy_may_apply(const struct privacy *privacy, const struct fact *fact);
/* The traits of the texts that the job must lose (enum field_trait), or 0. */
unsigned privacy_withholds(const struct privacy *privacy, const struct verdict *v);
/* The same for a fact by itself, by whom it names and who owns its file. */
unsigned privacy_withholds_fact(const struct privacy *privacy, const struct fact *fact);
/* Whether the job may yet turn out to be a sensitive one, as nothing has told its partition or account. */
bool privacy_is_undecided(const struct privacy *privacy, const struct verdict *v);

#endif
