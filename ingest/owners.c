#include "ingest/owners.h"

#include <pwd.h>
#include <stdio.h>
#include <unistd.h>

#include "core/scheduler.h"

enum { FIRST_ORDINARY_UID = 1000 };

void owners_init(struct owners *owners, struct str trusted)
{
    *owners = (struct owners){.trusted = trusted, .caller = geteuid(), .lock = PTHREAD_MUTEX_INITIALIZER};
}

static bool is_trusted(const struct owners *owners, const struct owner_info *owner)
{
    char number[24];
    snprintf(number, sizeof number, "%u", (unsigned)owner->uid);
    bool trusted = str_listed(owners->trusted, str_of(number));
    for (size_t i = 0; i < SCHEDULER_COUNT && owner->name.n; i++)
        trusted |= str_listed(str_of(all_schedulers[i]->accounts), owner->name);
    return trusted || (owner->name.n && str_listed(owners->trusted, owner->name));
}

struct owner_info owners_find(struct owners *owners, uid_t uid)
{
    if (uid < FIRST_ORDINARY_UID || uid == owners->caller)
        return (struct owner_info){.uid = uid};
    pthread_mutex_lock(&owners->lock);
    struct owner_info *owner = NAMES_SLOT(&owners->uids, owners->all, ((struct str){(const char *)&uid, sizeof uid}));
    if (!owner->uid) {
        const struct passwd *account = getpwuid(uid);
        owner->uid = uid;
        owner->name = str_copy(&owners->strings, str_of(account ? account->pw_name : NULL));
        owner->ordinary = !is_trusted(owners, owner);
    }
    struct owner_info copy = *owner;
    pthread_mutex_unlock(&owners->lock);
    return copy;
}

void owners_release(struct owners *owners)
{
    names_release(&owners->uids);
    free(owners->all.at);
    arena_release(&owners->strings);
}
