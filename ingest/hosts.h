/* hosts.h - gathers a job's nodes from a list that names a host once for each of its slots. */
#ifndef LOGQ_HOSTS_H
#define LOGQ_HOSTS_H

#include "core/buf.h"
#include "core/names.h"

/* Zeroed is empty. */
struct hosts {
    struct buf list;   /* short names between commas, without repeats */
    size_t last;       /* where the last name starts */
    struct names seen; /* the same names, once the list is too long to search */
};

/* Adds the host of `n1`, `n1.domain` or `16*n1`. What is no host name is left out. */
void hosts_add(struct hosts *hosts, struct str name);
void hosts_release(struct hosts *hosts);

static inline void hosts_clear(struct hosts *hosts)
{
    if (hosts->seen.all.n)
        names_release(&hosts->seen);
    hosts->list.n = hosts->last = 0;
}

#endif
