/* stats.h - a period's figures as text and as data. */
#ifndef LOGQ_RENDER_STATS_H
#define LOGQ_RENDER_STATS_H

#include "query/render/data.h"
#include "query/stats.h"

void stats_print(struct out *out, struct query *q, const struct stats *stats);
/* JSON is one document; the other formats have a row for the period, the one before, and each week. */
void stats_data(struct out *out, enum data_format format, struct query *q, const struct stats *stats);

/* What the page shares with the text. */

enum figure_unit { UNIT_COUNT, UNIT_SHARE, UNIT_FINE_SHARE, UNIT_AMOUNT, UNIT_TIME };

struct figure_info {
    const char *key, *label;
    enum figure_unit unit;
};
extern const struct figure_info figure_infos[FIGURE_COUNT];

/* 1,250; 16%; 99.52%; 31 h; or a dash. */
struct words figure_words(const struct span_stats *span, enum figure figure);
/* What a reader must know to read the figures right, a sentence a line. */
struct str stats_caveats(struct query *q, const struct stats *stats);

#endif
