/* censor.h - takes from a job's facts what the horizon and the privacy settings forbid, in every copy.
 *
 * A job's texts can lie under other ids too: a task's under its raw id, and an output's under each id that its name
 * might stand for. A FACT_WITHHELD goes there, and stays in place of a pruned job, to meet what is read later. */
#ifndef LOGQ_CENSOR_H
#define LOGQ_CENSOR_H

#include "index/block.h"

/* Zeroed but for `reader`, it serves a whole commit. */
struct censor {
    struct block_reader *reader;
    bool erased_stored; /* a text that was in the index's file */
    size_t forgotten;   /* jobs of forgotten users that were met */

    struct entry *entries; /* of the id in hand */
    VEC(unsigned char) fates;
    bool changed;
};

/* Censors the id whose facts the loader has unpacked from `entries`. Returns whether they must be unpacked again. */
bool censor_id(struct censor *censor, struct entry *entries);
/* Tells the other ids that hold copies of this job's outputs whose those are. `traits` are the texts to erase there. */
void censor_claim_outputs(struct block_reader *reader, const struct verdict *v, unsigned traits);
void censor_release(struct censor *censor);

#endif
