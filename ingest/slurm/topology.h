/* topology.h - topology.conf: which nodes hang on which switch, or form a block. */
#ifndef LOGQ_TOPOLOGY_H
#define LOGQ_TOPOLOGY_H

#include "core/error.h"
#include "core/str.h"

/* Visits each switch or block that has nodes, with their hostlist. With `path` NULL it reads the file beside
 * slurm.conf, if there is one. Returns -1 with `err` naming the file and line. */
int topology_read(const char *path, void (*visit)(void *context, struct str name, struct str nodes), void *context,
                  struct error *err);

#endif
