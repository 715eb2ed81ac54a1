#include "core/clock.h"

#include <endian.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

struct stamp {
    int year, month, day, hour, minute, second, milli; /* year 0: not given */
    bool zoned;
    int64_t offset;
};

static int zone_changes; /* outdates the threads' caches */

static int64_t days_since_1970(int year, int month, int day)
{
    year -= month <= 2;
    int of_year = (153 * (month + (month > 2 ? -3 : 9)) + 2) / 5 + day - 1;
    return (int64_t)year * 365 + year / 4 - year / 100 + year / 400 + of_year - 719468;
}

static int days_in_month(int year, int month)
{
    if (month == 2)
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    return 30 + ((month + month / 8) & 1);
}

static int64_t offset_at(int64_t time)
{
    time_t seconds = time / SECOND;
    struct tm local;
    return localtime_r(&seconds, &local) ? local.tm_gmtoff * SECOND : 0;
}

/* The zone's offsets a day before and a day after `day`. They differ only around a change of the clocks. */
struct offsets {
    int64_t day, before, after;
    int zone;
};

static const struct offsets *offsets_around(int64_t day)
{
    static _Thread_local struct offsets cache[128];
    struct offsets *slot = &cache[(uint64_t)day % ARRAY_LEN(cache)];
    if (slot->day != day || slot->zone != zone_changes + 1)
        *slot = (struct offsets){day, offset_at((day - 1) * DAY), offset_at((day + 2) * DAY), zone_changes + 1};
    return slot;
}

static int64_t local_offset(int64_t time)
{
    const struct offsets *zone = offsets_around(time / DAY);
    return zone->before == zone->after ? zone->before : offset_at(time);
}

static int64_t from_local(struct clock *clock, int64_t wall)
{
    const struct offsets *zone = offsets_around(wall / DAY);
    int64_t first = wall - zone->before, second = wall - zone->after;
    if (first == second || offset_at(second) != zone->after)
        return first;
    if (offset_at(first) != zone->before)
        return second;
    clock->ambiguous = true;
    return first < clock->last - MINUTE ? second : first; /* threads log a little out of order */
}

static int64_t wall_time(const struct stamp *t)
{
    return days_since_1970(t->year, t->month, t->day) * DAY + t->hour * HOUR + t->minute * MINUTE + t->second * SECOND +
           t->milli;
}

static bool resolve(struct clock *clock, struct stamp *t, int64_t *time)
{
    if (t->month < 1 || t->month > 12 || t->day < 1 || t->day > 31 || t->hour > 23 || t->minute > 59 || t->second > 60)
        return false;
    if (!t->year) {
        int64_t ceiling = (clock->ceiling ? clock->ceiling : time_now()) + DAY;
        t->year = 1971 + (int)(ceiling / DAY * 400 / 146097);
        while (t->year > 1970 && (wall_time(t) > ceiling || t->day > days_in_month(t->year, t->month)))
            t->year--;
    }
    if (t->year < 1970 || t->year > 9998 || t->day > days_in_month(t->year, t->month))
        return false;
    clock->ambiguous = false;
    int64_t utc = t->zoned ? wall_time(t) - t->offset : from_local(clock, wall_time(t));
    clock->zone = t->zoned ? 0 : zone_code(wall_time(t) - utc);
    *time = clock->last = MAX(utc, 1);
    return true;
}

static inline bool eat_digits(struct str *s, size_t least, size_t most, int *value)
{
    size_t i = 0;
    int sum = 0;
    for (; i < most && i < s->n && is_digit(s->p[i]); i++)
        sum = sum * 10 + (s->p[i] - '0');
    if (i < least)
        return false;
    *value = sum;
    s->p += i, s->n -= i;
    return true;
}

static inline bool eat_either(struct str *s, char one, char other)
{
    if (!s->n || (s->p[0] != one && s->p[0] != other))
        return false;
    s->p++, s->n--;
    return true;
}

static void eat_blanks(struct str *s)
{
    while (str_eat(s, " "))
        ;
}

static int eat_name(struct str *s, const char *names)
{
    for (size_t i = 0; s->n >= 3 && names[i]; i += 3)
        if (to_lower(s->p[0]) == names[i] && to_lower(s->p[1]) == names[i + 1] && to_lower(s->p[2]) == names[i + 2]) {
            *s = str_from(*s, 3);
            return (int)i / 3 + 1;
        }
    return 0;
}

static bool eat_month(struct str *s, struct stamp *t)
{
    t->month = eat_name(s, "janfebmaraprmayjunjulaugsepoctnovdec");
    return t->month != 0;
}

static bool eat_time_of_day(struct str *s, struct stamp *t)
{
    if (!eat_digits(s, 1, 2, &t->hour) || !str_eat(s, ":") || !eat_digits(s, 2, 2, &t->minute))
        return false;
    if (s->n > 1 && s->p[0] == ':' && is_digit(s->p[1])) {
        *s = str_from(*s, 1);
        if (!eat_digits(s, 2, 2, &t->second))
            return false;
        if (s->n > 1 && is_digit(s->p[1]) && eat_either(s, '.', ','))
            for (int scale = 100; s->n && is_digit(s->p[0]); scale /= 10, s->p++, s->n--)
                t->milli += (s->p[0] - '0') * scale;
    }
    bool afternoon = str_starts(*s, " PM");
    if ((afternoon || str_starts(*s, " AM")) && (s->n == 3 || !is_alnum(s->p[3]))) {
        t->hour = t->hour % 12 + (afternoon ? 12 : 0);
        *s = str_from(*s, 3);
    }
    return true;
}

static void eat_zone(struct str *s, struct stamp *t)
{
    struct str rest = *s;
    int hours, minutes = 0;
    if (str_eat(s, "Z")) {
        t->zoned = true;
    } else if (eat_either(&rest, '+', '-') && eat_digits(&rest, 2, 2, &hours) && hours < 15) {
        str_eat(&rest, ":");
        eat_digits(&rest, 2, 2, &minutes);
        t->zoned = true;
        t->offset = (hours * HOUR + minutes * MINUTE) * (s->p[0] == '-' ? -1 : 1);
        *s = rest;
    }
}

static bool eat_year_first(struct str *s, struct stamp *t)
{
    return eat_digits(s, 4, 4, &t->year) && t->year && eat_either(s, '-', '/') && eat_digits(s, 1, 2, &t->month) &&
           eat_either(s, '-', '/') && eat_digits(s, 1, 2, &t->day);
}

static bool eat_numeric(struct str *s, struct stamp *t, bool day_first)
{
    if (s->n > 4 && is_digit(s->p[1]) && is_digit(s->p[2]) && is_digit(s->p[3]))
        return eat_year_first(s, t) && (eat_either(s, 'T', ' ') || str_eat(s, "_"));
    if (!eat_digits(s, 1, 2, &t->day))
        return false;
    if (str_eat(s, "/")) {
        t->month = t->day;
        return eat_digits(s, 1, 2, day_first ? &t->month : &t->day) &&
               (!str_eat(s, "/") || eat_digits(s, 4, 4, &t->year)) && str_eat(s, " ");
    }
    bool month = str_eat(s, ".") ? eat_digits(s, 1, 2, &t->month) && str_eat(s, ".")
                                 : eat_either(s, ' ', '-') && eat_month(s, t) && eat_either(s, ' ', '-');
    return month && eat_digits(s, 4, 4, &t->year) && str_eat(s, " ");
}

static bool eat_month_first(struct str *s, struct stamp *t)
{
    if (eat_name(s, "montuewedthufrisatsun"))
        eat_blanks(s);
    if (!eat_month(s, t))
        return false;
    eat_blanks(s);
    if (!eat_digits(s, 1, 2, &t->day) || !str_eat(s, " ") || !eat_time_of_day(s, t))
        return false;
    /* LSF's logs have a process id after the year; OpenLava's have one in its place, after a fraction. */
    bool fraction = s->p[-3] != ':' || t->milli;
    struct str rest = *s;
    int year;
    if (!fraction && str_eat(&rest, " ") && eat_digits(&rest, 4, 4, &year) && year >= 1970 && year < 2200 &&
        (!rest.n || !is_alnum(rest.p[0]))) {
        t->year = year;
        *s = rest;
    }
    return true;
}

/* Nearly every stamp of a log has the date of the one before, HH:MM:SS, perhaps milliseconds, and no zone. */
static inline bool eat_same_day(struct clock *clock, struct str *s, int64_t *time)
{
    enum { DATE = sizeof clock->date, PLAIN = DATE + 8 };
    uint64_t text;
    if (!clock->midnight || s->n < PLAIN || memcmp(s->p, clock->date, DATE) != 0)
        return false;
    memcpy(&text, s->p + DATE, sizeof text);
    text = le64toh(text) ^ UINT64_C(0x30303a30303a3030);                               /* "00:00:00" */
    if ((text | (text + UINT64_C(0x767a7f767a7f767d))) & UINT64_C(0x8080808080808080)) /* a byte over "29:59:59" */
        return false;
    text = text * 10 + (text >> 8);
    int64_t hour = text & 0xff,
            of_day = hour * HOUR + (int64_t)(text >> 24 & 0xff) * MINUTE + (int64_t)(text >> 48 & 0xff) * SECOND;
    const char *at = s->p + PLAIN;
    size_t length = PLAIN;
    if (s->n >= PLAIN + 4 && at[0] == '.' && is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]))
        of_day += (at[1] - '0') * 100 + (at[2] - '0') * 10 + (at[3] - '0'), length += 4;
    if (hour > 23 || (length < s->n && s->p[length] != ']' && s->p[length] != ';'))
        return false;
    *time = clock->last = clock->midnight + of_day;
    s->p += length, s->n -= length;
    return true;
}

static void remember_day(struct clock *clock, struct str text, const struct stamp *t)
{
    int64_t day = wall_time(t) / DAY;
    const struct offsets *zone = offsets_around(day);
    bool ten_digit_date = text.n > sizeof clock->date && is_digit(text.p[9]) && !is_digit(text.p[10]) &&
                          (text.p[4] == '-' || text.p[5] == '/');
    clock->midnight =
        ten_digit_date && !t->zoned && zone->before == zone->after && day > 1 ? day * DAY - zone->before : 0;
    if (clock->midnight)
        memcpy(clock->date, text.p, sizeof clock->date);
}

static __attribute__((noinline)) bool eat_any(struct clock *clock, struct str *s, int64_t *time)
{
    struct str rest = *s;
    struct stamp t = {0};
    if (rest.n && is_digit(rest.p[0])) {
        if (!eat_numeric(&rest, &t, clock->day_first) || !eat_time_of_day(&rest, &t))
            return false;
        eat_zone(&rest, &t);
    } else if (!eat_month_first(&rest, &t)) {
        return false;
    }
    if (!resolve(clock, &t, time))
        return false;
    remember_day(clock, *s, &t);
    *s = rest;
    return true;
}

bool clock_eat(struct clock *clock, struct str *s, int64_t *time)
{
    return eat_same_day(clock, s, time) || eat_any(clock, s, time);
}

int64_t time_of_epoch(int64_t seconds)
{
    return seconds > 0 && seconds < TIME_MAX / SECOND ? seconds * SECOND : 0;
}

int64_t duration_seconds(struct str s)
{
    int64_t days = 0, sum = 0, part;
    for (int parts = 0; parts < 4 && str_eat_number(&s, &part) && part <= INT32_MAX; parts++) {
        if (parts == 0 && str_eat(&s, "-")) {
            days = part;
            continue;
        }
        sum = sum * 60 + part;
        if (!str_eat(&s, ":"))
            break;
    }
    return days * 86400 + sum;
}

int64_t time_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000000;
}

bool span_parse(struct str s, int64_t *span)
{
    static const char units[] = "smhdwy";
    static const int64_t lengths[] = {SECOND, MINUTE, HOUR, DAY, 7 * DAY, 365 * DAY};
    int64_t count;
    if (!str_eat_number(&s, &count) || s.n != 1 || count > 100000000)
        return false;
    if (s.p[0] == 'M') /* months to some, and minutes to others */
        return false;
    const char *unit = memchr(units, to_lower(s.p[0]), sizeof units - 1);
    if (unit)
        *span = MIN(count * lengths[unit - units], TIME_MAX);
    return unit != NULL;
}

int64_t time_midnight(int64_t time)
{
    struct clock clock = {0};
    return from_local(&clock, (time + local_offset(time)) / DAY * DAY);
}

bool time_parse_typed(struct str s, int64_t now, int64_t *time)
{
    struct clock clock = {.ceiling = now};
    struct stamp t = {0};
    struct str date = s;
    int64_t span;
    if (span_parse(s, &span))
        *time = MAX(now - span, 1);
    else if (str_is_nocase(s, "now"))
        *time = now;
    else if (str_is_nocase(s, "today"))
        *time = time_midnight(now);
    else if (str_is_nocase(s, "yesterday"))
        *time = time_midnight(time_midnight(now) - HOUR);
    else if (eat_year_first(&date, &t) && !date.n)
        return resolve(&clock, &t, time);
    else /* 06/09 is June to some and September to others */
        return !memchr(s.n ? s.p : "", '/', MIN(s.n, (size_t)3)) && clock_eat(&clock, &s, time) && !s.n;
    return true;
}

bool timezone_set(const char *name)
{
    char path[320];
    snprintf(path, sizeof path, "%s/%s", getenv("TZDIR") ? getenv("TZDIR") : "/usr/share/zoneinfo", name);
    /* The C library takes an unknown name for UTC without a word. */
    if (!*name || (strcmp(name, "UTC") != 0 && access(path, R_OK) != 0))
        return false;
    setenv("TZ", name, 1);
    tzset();
    zone_changes++;
    return true;
}

bool timezone_is_given(void)
{
    return zone_changes > 0;
}

int64_t timezone_code(int64_t time)
{
    return zone_code(local_offset(time));
}

static void put_digits(char *at, size_t width, int64_t value)
{
    for (; width; value /= 10)
        at[--width] = (char)('0' + value % 10);
}

struct words time_words(int64_t time, enum time_style style)
{
    struct words out = {"0000-00-00 00:00:00+00:00"};
    time = MIN(MAX(time, 0), TIME_MAX - DAY);
    int64_t offset = local_offset(time);
    time_t wall = (time + offset) / SECOND;
    struct tm t;
    gmtime_r(&wall, &t);
    put_digits(out.text, 4, t.tm_year + 1900);
    const int64_t fields[] = {
        t.tm_mon + 1, t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec, llabs(offset) / HOUR, llabs(offset) / MINUTE % 60};
    for (size_t i = 0; i < ARRAY_LEN(fields); i++)
        put_digits(out.text + 5 + 3 * i, 2, fields[i]);
    out.text[10] = style == TIME_RFC3339 ? 'T' : ' ';
    out.text[19] = offset < 0 ? '-' : '+';
    out.text[style] = '\0';
    return out;
}

struct words span_words(int64_t span)
{
    struct words out;
    span = MAX(span, 0);
    int64_t unit = span < 2 * MINUTE ? SECOND : span < 2 * HOUR ? MINUTE : span < 2 * DAY ? HOUR : DAY;
    const char *letter = unit == SECOND ? "s" : unit == MINUTE ? "m" : unit == HOUR ? "h" : "d";
    snprintf(out.text, sizeof out.text, "%lld%s", (long long)(span / unit), letter);
    return out;
}
