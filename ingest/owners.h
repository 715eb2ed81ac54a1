/* owners.h - whether a file's owner is an ordinary user, whose files can be nothing but job output. */
#ifndef LOGQ_OWNERS_H
#define LOGQ_OWNERS_H

#include <pthread.h>
#include <sys/types.h>

#include "core/names.h"

struct owner_info {
    uid_t uid;
    bool ordinary;
    struct str name;
};

/* Any thread may use it. */
struct owners {
    struct str trusted; /* between commas */
    uid_t caller;
    pthread_mutex_t lock;
    struct names uids;
    VEC(struct owner_info) all;
    struct arena strings;
};

void owners_init(struct owners *owners, struct str trusted);
struct owner_info owners_find(struct owners *owners, uid_t uid);
void owners_release(struct owners *owners);

#endif
