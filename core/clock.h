/* clock.h - times: read from logs and from people, and written for both.
 *
 * A time is an int64_t of milliseconds since 1970, UTC; 0 is "not known". Local time is TZ's. */
#ifndef LOGQ_CLOCK_H
#define LOGQ_CLOCK_H

#include "core/buf.h"

#define SECOND INT64_C(1000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
/* The end of the year 9999. No time is later. */
#define TIME_MAX (INT64_C(253402300799) * SECOND)

/* How far ahead a stamp may be, through a wrong zone or a clock that runs fast, before it is from the future. With
 * less, a log in the wrong zone would hide its newest drains. */
#define CLOCK_LEEWAY DAY

/* A zone's code is its offset from UTC in quarters of an hour, made positive. 0 is no zone. */
#define ZONE_STEP (15 * MINUTE)
enum { ZONE_OF_UTC = 60, ZONE_CODES = 128 };

static inline int64_t zone_code(int64_t offset)
{
    return MIN(MAX(offset / ZONE_STEP + ZONE_OF_UTC, 1), ZONE_CODES - 1);
}

static inline int64_t zone_offset(int64_t code)
{
    return (code - ZONE_OF_UTC) * ZONE_STEP;
}

/* What a stamp may leave out. */
struct clock {
    int64_t ceiling; /* a stamp without a year gets the last year that keeps it before this, give or take a day */
    int64_t last;    /* the previous stamp, which tells the two passes of an hour apart when clocks go back */
    int64_t zone;    /* the code of the zone in which it was read, unless it named its own */
    bool ambiguous;  /* the previous stamp was in such an hour */
    bool day_first;  /* 06/09 is the sixth of September */
    /* The last stamp's date as it was written, and its midnight if the clocks do not change around it. */
    char date[11];
    int64_t midnight;
};

/* Takes a stamp off the front of `s`. Knows
 *   2026-06-09T14:53[:22][.123][Z|+01:00|+0100]   with T, _ or a blank; also with slashes, or a comma for the point
 *   [Tue ]Jun  9 14:53[:22][.123][ 2026]          06/09[/2026] 14:53:22[.123]          09.06.2026 14:53[:22]
 *   9 Jun 2026 14:53[:22], 09-Jun-2026 14:53[:22] */
bool clock_eat(struct clock *clock, struct str *s, int64_t *time);
/* Seconds since 1970 as a time; 0 if they are out of range. */
int64_t time_of_epoch(int64_t seconds);
/* [days-]hours:minutes:seconds, minutes:seconds or seconds, in seconds; 0 for UNLIMITED and other words. */
int64_t duration_seconds(struct str s);

int64_t time_now(void);
/* Reads what people type: 7d, 36h, 90m, 2w (ago), now, today, yesterday, a date, or a date and time. */
bool time_parse_typed(struct str s, int64_t now, int64_t *time);
/* 7d, 36h, 90m, 30s, 2w or 1y as a length of time. 6M is ambiguous, and refused. */
bool span_parse(struct str s, int64_t *span);
/* Makes `name` the local zone. False if the system does not know it. Call it before any thread starts. */
bool timezone_set(const char *name);
/* Whether that was done, so that the zone is the user's word. */
bool timezone_is_given(void);
/* The code of the local zone at that time. */
int64_t timezone_code(int64_t time);
/* The local midnight at or before `time`. */
int64_t time_midnight(int64_t time);

enum time_style {
    TIME_DATE = 10,    /* 2026-06-09 */
    TIME_MINUTES = 16, /* 2026-06-09 14:53 */
    TIME_SECONDS = 19, /* 2026-06-09 14:53:22 */
    TIME_RFC3339 = 25, /* 2026-06-09T14:53:22+02:00 */
};

/* Short text returned by value, so that it can stand in a printf. */
struct words {
    char text[32];
};

struct words time_words(int64_t time, enum time_style style);
/* 40s, 12m, 5h, 3d. */
struct words span_words(int64_t span);

#endif
