/* diagnose_output.h - the verdict on one output, by the reader and the diagnosis of an ingest, without an index. */
#ifndef LOGQ_DIAGNOSE_OUTPUT_H
#define LOGQ_DIAGNOSE_OUTPUT_H

#include "diagnose/verdict.h"
#include "patterns/matcher.h"

struct output_diagnosis *output_diagnosis_begin(struct matcher *matcher, const struct ruleset *rules);
/* `lines` are whole, and have no terminal escapes. */
void output_diagnosis_feed(struct output_diagnosis *diagnosis, struct str lines);
/* Visits the verdict on the last job in the text, unless that is nothing but a broken report, and frees `diagnosis`.
 * A `root` of -1 means that the run shows no failure. */
void output_diagnosis_end(struct output_diagnosis *diagnosis,
                          void (*visit)(void *context, const struct verdict *verdict), void *context);

#endif
