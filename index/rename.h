/* rename.h - moves a batch's facts from one cluster to another. */
#ifndef LOGQ_RENAME_H
#define LOGQ_RENAME_H

#include "index/batch.h"

/* They join any that `to` has already. No fact may be added to the batch afterwards. */
void batch_rename_cluster(struct batch *batch, struct str from, struct str to);

#endif
