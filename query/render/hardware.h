/* hardware.h - what `logq nodes --hardware` shows. With a filter by node, each device has its dossier. */
#ifndef LOGQ_RENDER_HARDWARE_H
#define LOGQ_RENDER_HARDWARE_H

#include "query/hardware.h"
#include "query/render/data.h"

void hardware_print(struct out *out, struct query *q, const struct hardware_list *list, size_t limit);
void hardware_data(struct out *out, enum data_format format, const struct query *q, const struct hardware_list *list,
                   size_t limit);

#endif
