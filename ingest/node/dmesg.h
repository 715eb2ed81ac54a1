/* dmesg.h - a node's own messages, from whichever carrier. */
#ifndef LOGQ_DMESG_H
#define LOGQ_DMESG_H

#include "ingest/reader.h"

/* Hands over a message from a node's syslog or its kernel's ring if a rule knows it, or if it is an error of the
 * kernel's. `about` gives the node and the time. */
void system_message(struct reader *r, const struct fact *about, struct str text, bool of_kernel);

#endif
