/* breakdown.h - `logq --by` as text, as data, and as notes to users. */
#ifndef LOGQ_RENDER_BREAKDOWN_H
#define LOGQ_RENDER_BREAKDOWN_H

#include "query/breakdown.h"
#include "query/render/data.h"
#include "query/render/reply.h"

/* Of periods, a limit keeps the latest. */
void breakdown_print(struct out *out, const struct breakdown *breakdown, size_t limit);
void breakdown_data(struct out *out, enum data_format format, const struct breakdown *breakdown, size_t limit);
/* What to do when breakdown_lacks_key(). */
struct str lacking_key_words(struct query *q, enum group_key by);
/* Each note holds nothing about other users. */
void user_notes_print(struct out *out, struct query *q, const struct letterhead *letterhead,
                      const struct user_reviews *reviews);

#endif
