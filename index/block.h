/* block.h - the verdicts of one block of jobs: it brings each id's facts, its array's, and its nodes' to diagnose/. */
#ifndef LOGQ_BLOCK_H
#define LOGQ_BLOCK_H

#include "diagnose/zones.h"
#include "index/loader.h"

/* Set `loader` as its header says, and zero the rest. It serves one thread. */
struct block_reader {
    struct loader loader;
    uint64_t block;
    struct zone_shifts shifts; /* of the id that was last diagnosed */

    struct diagnoser diagnoser;
    struct factset side;       /* of other keys */
    VEC(struct fact) of_array; /* what holds for all tasks of the block's array */
    VEC(struct fact) arranged; /* an id's facts with those, where they cannot be diagnosed as they are stored */
    VEC(struct placed) places; /* beside `arranged` */
    bool is_arranged;
    int64_t day; /* whose lines were last asked for */
    bool day_has_lines;
};

/* After loader_load() of a KEY_FACTS key. */
void block_begin(struct block_reader *reader);
/* Visits the verdicts of the id whose facts the loader has unpacked. */
void block_diagnose(struct block_reader *reader, void (*visit)(void *context, const struct verdict *verdict),
                    void *context);
/* The loader's own fact for one that a verdict lists; NULL for one of the whole array, or of a node. */
struct fact *block_own_fact(struct block_reader *reader, const struct fact *listed);
void block_release(struct block_reader *reader);

#endif
