/* gridengine.h - what the readers of Grid Engine's formats share. Its own abbreviation, sge, starts their names. */
#ifndef LOGQ_GRIDENGINE_H
#define LOGQ_GRIDENGINE_H

#include "ingest/reader.h"

/* Seconds, milliseconds (Univa) or microseconds (Open Cluster Scheduler) since 1970, told apart by their size. */
int64_t sge_time(int64_t stamp);
/* A value, or the empty view for NONE. */
struct str sge_value(struct str value);

/* What a job asked for with -l. Times are seconds, and sizes KiB for each slot; 0 is no limit. */
struct sge_request {
    int64_t run_time, cpu_time, memory, gpus;
    struct str hosts; /* a pattern */
};

/* Of a hard and a soft limit, the lower counts. */
void sge_request_add(struct sge_request *request, struct str name, struct str value);
/* Adds the items of h_rt=60,h_vmem=2G. */
void sge_request_add_list(struct sge_request *request, struct str list);
/* Fills in the limits and GPUs of a fact whose `cpus` are set. */
void sge_request_apply(const struct sge_request *request, struct fact *fact);

/* all.q@n1.example.org has the queue all.q and the host n1. Without a valid host name, `host` is empty. */
struct sge_instance {
    struct str queue, host;
};
struct sge_instance sge_instance_of(struct str name);

#endif
