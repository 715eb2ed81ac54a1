/* phrases.h - the small wordings that all text views share. */
#ifndef LOGQ_PHRASES_H
#define LOGQ_PHRASES_H

#include "query/render/out.h"
#include "query/signatures.h"

#define WITHHELD_WORDS "(text withheld)"

/* 12,345 */
struct words count_words(size_t count);
#define FEWEST_HOURS 0.05 /* worth a mention */
/* 0.4, 1,250 */
struct words hours_words(double hours);
/* "s", unless the count is 1. */
const char *plural(size_t count);
/* 100M, 3.5G */
struct words size_words(int64_t kib);
/* 1:30:00, 2-00:00:00 */
struct words duration_words(int64_t seconds);
/* "5h ago"; a date for a time after `now`. */
struct words ago_words(int64_t time, int64_t now);
/* 4.1%, 35% */
struct words percent_words(size_t part, size_t whole);
struct words spark_words(const uint32_t bars[SPARK_BARS]);

/* "09:14" for today, "06-09 09:14" within half a year, else the date. */
struct words moment_words(int64_t time, int64_t now);
/* As a heading: "The site's fault", "Users' own". */
const char *fault_words(enum fault fault);
/* A dash for none; nothing if `shown` is false. */
void count_cell(struct grid *grid, size_t count, bool shown);

/* In the query's arena. */
/* "1 job", "1,250 jobs". */
struct str amount_words(struct query *q, size_t count, const char *noun);
/* "2026-06-01 00:00 to 2026-06-09 14:53"; only the dates if both are midnights. */
struct str between_words(struct query *q, int64_t since, int64_t until);
struct str job_id_words(struct query *q, struct job_id id, struct str server);
struct str problem_words(struct query *q, struct str signature, struct str subject);
/* "the last 7 days", "2026-06-01 00:00 to 2026-06-09 14:53", "the whole history". */
struct str window_words(struct query *q);

/* "N more; --limit ..." if any are left. */
void print_rest(struct out *out, size_t left, const char *what);
/* The last line of every text answer: how fresh the data is. For an `empty` answer, which dates the index does hold. */
void print_freshness(struct out *out, struct query *q, bool empty);
void print_ack(struct out *out, struct ack ack);

#endif
