/* arrays.h - the facts that an array's tasks get from other ids: from their raw ids, and from the array's own. */
#ifndef LOGQ_ARRAYS_H
#define LOGQ_ARRAYS_H

#include "index/block.h"
#include "index/results.h"

/* Sends what is known under a raw id on to the task that it stands for. */
void arrays_pass_on(struct block_reader *reader, const struct verdict *v);
/* Adds to `shared` what the verdict of an array's own id says of all its tasks. */
void arrays_gather_shared(struct run *shared, const struct verdict *v);
/* Stores those facts, and has the tasks diagnosed again. */
void arrays_store_shared(struct block_reader *reader, struct results *results, int64_t array, struct str shared);

#endif
