#include "tests/unit/support.h"

void check_str(struct str got, const char *wanted, const char *why)
{
    if (!str_is(got, wanted))
        fail_msg("%s: got '%.*s', wanted '%s'", why, STR_ARG(got), wanted);
}

uint32_t random_below(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(*seed >> 33) % bound;
}

struct ruleset *builtin_rules(void)
{
    static struct ruleset set;
    if (!set.rules.n)
        ruleset_add_builtin(&set);
    return &set;
}

static void keep(void *context, const struct fact *fact)
{
    struct reading *reading = context;
    *VEC_ADD(reading->facts) = fact_copy(&reading->strings, fact);
}

struct reading read_text(const char *path, const char *text)
{
    struct origin origin = {.path = str_of(path), .mtime = INT64_C(1781481600) * SECOND};
    struct reading reading = {.format = format_choose(&origin, str_of(text))};
    struct reader reader = {.format = reading.format,
                            .origin = &origin,
                            .sink = {keep, &reading},
                            .matcher = matcher_new(builtin_rules(), SCAN_FASTEST)};
    reader_begin(&reader, str_of(text));
    reader_feed(&reader, str_of(text));
    reader_end(&reader);
    matcher_free(reader.matcher);
    reading.damaged = reader.damaged;
    reading.refusal = reader.refusal;
    return reading;
}

const struct fact *fact_of(const struct reading *reading, enum fact_kind kind, size_t nth)
{
    VEC_EACH (fact, reading->facts)
        if (fact->kind == kind && nth-- == 0)
            return fact;
    return NULL;
}

void reading_release(struct reading *reading)
{
    free(reading->facts.at);
    arena_release(&reading->strings);
}
