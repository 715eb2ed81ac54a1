/* devices.h - what a node's line says about its hardware. */
#ifndef LOGQ_DEVICES_H
#define LOGQ_DEVICES_H

#include "core/buf.h"

/* Appends the device that the line names: a PCI address, a DIMM, an adapter, a disk, or a processor's bank. Nothing if
 * it names none. */
void device_of_line(struct buf *out, struct str line);
/* The same for a reason that an admin gave, where a kind of part is enough: "fan 3", "GPU". */
void device_of_reason(struct buf *out, struct str reason);
/* Appends the line without what would tell of a user: programs, process and user ids, paths and addresses. */
void add_impersonal(struct buf *out, struct str line);

#endif
