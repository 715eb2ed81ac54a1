/* Hostlists, job ids, times, durations, sizes and text. Input: two lines, each tried as all of these. */
#include "core/hostlist.h"
#include "core/text.h"
#include "tests/fuzz/support.h"

enum { HOSTS_TRIED = 200 };

static bool is_known(void *hosts, struct str host)
{
    return names_find(hosts, host) != NAMES_NONE;
}

static bool count_host(void *count, struct str host)
{
    (void)host;
    return ++*(long *)count <= HOSTS_TRIED;
}

static void try_hostlist(struct str list, struct str other)
{
    long count = hostlist_count(list), visited = 0;
    bool whole = hostlist_each(list, count_host, &visited);
    REQUIRE(count >= -1 && count <= HOSTLIST_LIMIT);
    REQUIRE(whole ? count == visited : count < 0 || count > HOSTS_TRIED);
    if (!whole)
        return;
    struct names hosts = {0};
    hostlist_each(list, host_add_to_names, &hosts);
    REQUIRE(hostlist_has(list, other) == is_known(&hosts, other));
    struct str sorted[HOSTS_TRIED];
    for (size_t i = 0; i < hosts.all.n; i++) {
        sorted[i] = hosts.all.at[i];
        REQUIRE((i && i + 1 < hosts.all.n) || hostlist_has(list, sorted[i])); /* the first and the last */
    }
    struct buf folded = {0};
    hostlist_fold(&folded, sorted, hosts.all.n);
    REQUIRE(hostlist_count(buf_str(&folded)) == (long)hosts.all.n);
    REQUIRE(hostlist_each(buf_str(&folded), is_known, &hosts));
    buf_release(&folded);
    names_release(&hosts);
}

static void try_job_id(struct str text)
{
    struct job_id id, again;
    struct str server, server_again;
    if (!job_id_parse(text, &id, &server))
        return;
    struct buf written = {0};
    job_id_format(&written, id, server);
    REQUIRE(job_id_parse(buf_str(&written), &again, &server_again));
    REQUIRE(job_id_compare(id, again) == 0 && id.form == again.form && str_eq(server, server_again));
    buf_release(&written);
}

/* A clock that remembers the day of the first stamp must read the second as one that does not. */
static void try_stamps(struct str first, struct str second, bool day_first)
{
    struct clock clock = {.ceiling = FUZZ_NOW, .day_first = day_first};
    int64_t time = 0, fresh_time = 0;
    if (!clock_eat(&clock, &first, &time))
        return;
    REQUIRE(time > 0 && time <= TIME_MAX);
    struct clock fresh = {.ceiling = FUZZ_NOW, .day_first = day_first, .last = clock.last};
    struct str fresh_rest = second;
    bool read = clock_eat(&clock, &second, &time);
    REQUIRE(read == clock_eat(&fresh, &fresh_rest, &fresh_time));
    REQUIRE(!read || (time == fresh_time && second.n == fresh_rest.n));
}

static void try_typed_time(struct str text)
{
    int64_t time, again;
    if (!time_parse_typed(text, FUZZ_NOW, &time))
        return;
    REQUIRE(time > 0 && time <= TIME_MAX && time_midnight(time) <= time);
    struct words written = time_words(time, TIME_RFC3339);
    REQUIRE(time < SECOND || time > TIME_MAX - 366 * DAY ||
            (time_parse_typed(str_of(written.text), FUZZ_NOW, &again) && again == time / SECOND * SECOND));
}

static void try_text(struct str text)
{
    struct buf safe = {0}, twice = {0};
    text_add_safe(&safe, text);
    require_safe(buf_str(&safe), "");
    text_add_safe(&twice, buf_str(&safe));
    REQUIRE(str_eq(buf_str(&safe), buf_str(&twice)));
    size_t half = text_length(buf_str(&safe)) / 2;
    REQUIRE(text_length(text_head(buf_str(&safe), half)) == half);
    REQUIRE(text_width(text_fit(text, half)) <= half);
    twice.n = 0;
    buf_add(&twice, text);
    twice.n = text_strip_escapes(twice.p, twice.n);
    REQUIRE(twice.n <= text.n && !str_has(buf_str(&twice), "\033"));
    buf_release(&safe);
    buf_release(&twice);
}

void fuzz_one(struct str input)
{
    struct str second = input, first = str_cut(&second, '\n');
    try_text(input);
    try_stamps(first, second, false);
    try_stamps(first, second, true);
    REQUIRE(COMPARE(str_compare_natural(first, second), 0) == -COMPARE(str_compare_natural(second, first), 0));
    for (int i = 0; i < 2; i++) {
        struct str text = i ? second : first;
        try_hostlist(text, i ? first : second);
        try_job_id(text);
        try_typed_time(text);
        REQUIRE(duration_seconds(text) >= 0 && size_kib(text, 1 << 20) >= 0);
    }
}
