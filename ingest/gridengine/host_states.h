/* host_states.h - Grid Engine gives a state to each queue on a host. This makes one state for the host. */
#ifndef LOGQ_GRIDENGINE_HOST_STATES_H
#define LOGQ_GRIDENGINE_HOST_STATES_H

#include "ingest/gridengine/gridengine.h"

/* Gathers a listing. Zeroed is empty. */
struct host_states {
    struct names hosts;
    VEC(struct host_state) states;
    struct arena reasons;
};

/* `letters` are such as au, d or E; none is healthy. */
void host_states_add(struct host_states *all, struct sge_instance instance, struct str letters);
/* Gives the reason why a queue of the host is in error. */
void host_states_explain(struct host_states *all, struct str host, struct str reason);
/* Hands the hosts' states over, and releases all. */
void host_states_finish(struct host_states *all, struct reader *r);

/* Says that one queue changed to these letters at `time`, and takes that for its host. */
void sge_emit_queue_change(struct reader *r, struct sge_instance instance, struct str letters, int64_t time);

static inline bool sge_is_unheard(struct str letters)
{
    return str_has(letters, "u");
}

#endif
