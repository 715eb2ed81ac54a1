/* ending.h - what a job's outputs show of how its run ended. docs/outputs.md states the method. */
#ifndef LOGQ_ENDING_H
#define LOGQ_ENDING_H

#include "diagnose/verdict.h"

/* Whether a line of an output ended the run, by what follows it in its own file. `rule` is NULL for a mined line. */
enum finality {
    NOT_FINAL,
    FINAL_IF_ALONE, /* unless the job's other output shows that it went on */
    FINAL,
};
enum finality finality_of(const struct fact *line, const struct rule *rule);

/* Gives a job the state, end and node that its scheduler wrote into its output, where no better source has. */
void ending_adopt(struct verdict *v);
/* Whether the outputs show a failure in a job whose state is unknown or completed. */
bool ending_shows_failure(const struct diagnoser *diagnoser);

/* What became of an error in a run that did fail. */
enum sequel {
    SEQUEL_NONE,
    SEQUEL_LONG,     /* so much followed that any later error is the likelier cause */
    SEQUEL_OUTLIVED, /* it is no cause */
};
enum sequel sequel_of(const struct diagnoser *diagnoser, const struct fact *line, const struct rule *rule);

/* Fills in `last_lines`, and the state of a job of which only a failed output is known. The root is chosen. */
void ending_conclude(struct verdict *v, bool shows_failure);

#endif
