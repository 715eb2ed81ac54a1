/* diff.h - what changed at some moment, as text and as data. */
#ifndef LOGQ_RENDER_DIFF_H
#define LOGQ_RENDER_DIFF_H

#include "query/diff.h"
#include "query/render/data.h"

/* `limit` holds for what got worse and for what got better, each. */
void diff_print(struct out *out, struct query *q, const struct diff *diff, size_t limit);
void diff_data(struct out *out, enum data_format format, struct query *q, const struct diff *diff, size_t limit);
/* What to do if a side has no job; else empty. */
struct str empty_side_words(struct query *q, const struct diff *diff);

#endif
