/* lookup.h - asks the scheduler about one job or one user, with the caller's rights and no index. */
#ifndef LOGQ_LIVE_LOOKUP_H
#define LOGQ_LIVE_LOOKUP_H

#include "ingest/live/live.h"

/* Set these, and in `live` only `timeout` and `wanted`. Then call live_find_scheduler() once, and live_release() last.
 */
struct lookup {
    struct live live;
    struct ruleset *rules;
    struct sink sink; /* it gets all that the replies tell, of other jobs and of nodes too */
    struct str cluster;
    int64_t now;
};

/* Both give 1 if a reply had such a job, and 0 if the scheduler knows none. If none had and a command failed, they give
 * -1, and `err` names the command. `server` may be empty. */
int lookup_job(struct lookup *lookup, struct job_id job, struct str server, struct error *err);
/* The jobs of the last LIVE_WINDOW, as far as the scheduler remembers them. */
int lookup_user(struct lookup *lookup, struct str user, struct error *err);

#endif
