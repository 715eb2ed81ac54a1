/* dmesg.h - a node's own messages, from whichever carrier. */
#ifndef LOGQ_DMESG_H
#define LOGQ_DMESG_H

#include "ingest/reader.h"

/* Hands over a message of the kernel or a health check if a rule knows it. `time` 0: not known. */
void kernel_message(struct reader *r, int64_t time, struct str node, struct str text);

#endif
