/* row.h - a job as qstat lists it, in a table or in XML. */
#ifndef LOGQ_GRIDENGINE_ROW_H
#define LOGQ_GRIDENGINE_ROW_H

#include "ingest/gridengine/gridengine.h"

struct sge_row {
    int64_t number, slots;
    int64_t time; /* of the start, or of the submission while it waits */
    struct str name, user;
    struct str letters; /* r, qw, Eqw */
    struct str tasks;   /* 3, or 5-9:2 */
    struct sge_instance instance;
    bool host_is_unheard;
};

void sge_emit_row(struct reader *r, const struct sge_row *row);

#endif
