/* Rule files, the configuration, and the literals that stand in for a pattern.
 * Input: a YAML file; or a slash, a line with a pattern, and a text to search. */
#include <stdio.h>

#include "cli/config.h"
#include "patterns/literals.h"
#include "patterns/prefilter.h"
#include "patterns/regex.h"
#include "tests/fuzz/support.h"

static void check_complaint(void *context, const char *text)
{
    (void)context;
    REQUIRE(*text);
}

static void try_yaml(struct str input)
{
    char path[40];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file_of(input));
    struct ruleset set = {0};
    struct complaints complaints = {.add = check_complaint};
    ruleset_load(&set, path, true, &complaints);
    ruleset_check(&set, &complaints);
    ruleset_fingerprint(&set);
    ruleset_release(&set);
    struct config config;
    struct error err;
    REQUIRE(config_load(&config, path, &err) == 0 || str_starts(str_of(err.text), path));
    config_release(&config);
}

struct literals {
    VEC(struct literal) all;
};

static bool holds(struct str text, const struct literal *literal)
{
    for (size_t at = 0, same; at + literal->text.n <= text.n; at++) {
        const char *a = text.p + at, *b = literal->text.p;
        for (same = 0; same < literal->text.n; same++)
            if (literal->caseless ? to_lower(a[same]) != to_lower(b[same]) : a[same] != b[same])
                break;
        if (same == literal->text.n)
            return true;
    }
    return false;
}

static void try_match(struct regex *regex, const struct literals *literals, struct str text)
{
    struct found found;
    if (!regex_find(regex, text, 0, &found))
        return;
    bool held = false;
    VEC_EACH (literal, literals->all) /* \K leaves out of the match what it has passed */
        held = held || holds(strstr(regex->source, "\\K") ? text : found.group[0], literal);
    REQUIRE(held);
}

/* Chance seldom writes a text for a new pattern, but the pattern's own words, whole or less a stretch, often match. */
static void try_own_words(struct regex *regex, const struct literals *literals, const char *left_out)
{
    char words[64], fewer[sizeof words];
    size_t n = 0;
    for (const char *c = regex->source; *c && n < sizeof words; c++)
        if (!strchr(left_out, *c))
            words[n++] = *c;
    for (size_t gap = 0; gap < 4; gap++) {
        for (size_t at = 0; at + gap <= (gap ? n : 0); at++) {
            memcpy(fewer, words, at);
            memcpy(fewer + at, words + at + gap, n - at - gap);
            try_match(regex, literals, (struct str){fewer, n - gap});
        }
    }
}

static void try_sieve(struct literals *literals, struct str text)
{
    size_t count = literals->all.n;
    if (!count)
        return;
    struct buf copies = {0}; /* long enough for the batched stages, and at every alignment */
    for (size_t i = 0; i < 4 || copies.n < 300; i++) {
        buf_add(&copies, text);
        buf_add(&copies, literals->all.at[i % count].text);
    }
    copies.p = xrealloc(copies.p, copies.n);
    struct prefilter *prefilter = prefilter_new(literals->all.at, count);
    struct scanner fast = {.method = SCAN_SIMD}, plain = {.method = SCAN_PLAIN};
    prefilter_scan(prefilter, &fast, buf_str(&copies));
    prefilter_scan(prefilter, &plain, buf_str(&copies));
    REQUIRE(plain.hits.n && fast.hits.n == plain.hits.n);
    REQUIRE(memcmp(fast.hits.at, plain.hits.at, plain.hits.n * sizeof(struct hit)) == 0);
    scanner_release(&fast);
    scanner_release(&plain);
    prefilter_free(prefilter);
    buf_release(&copies);
}

static void try_pattern(struct str input)
{
    struct buf pattern = {0}, texts = {0};
    buf_add(&pattern, str_cut(&input, '\n'));
    struct regex regex = {.source = buf_text(&pattern)};
    struct literals literals = {0};
    struct error err;
    bool caseless;
    if (regex_compile(&regex, &err) == 0 && literals_of_pattern(regex.source, &texts, &caseless)) {
        for (struct str rest = buf_str(&texts); rest.n;) {
            struct literal literal = {str_cut(&rest, '\n'), caseless, (uint32_t)literals.all.n};
            REQUIRE(literal.text.n >= LITERAL_MIN);
            *VEC_ADD(literals.all) = literal;
        }
        try_match(&regex, &literals, input);
        try_own_words(&regex, &literals, "\\^$|?*+()[]{}");
        try_own_words(&regex, &literals, "\\|?*+()");
        try_sieve(&literals, input);
    }
    regex_release(&regex);
    free(literals.all.at);
    buf_release(&pattern);
    buf_release(&texts);
}

void fuzz_one(struct str input)
{
    if (str_eat(&input, "/"))
        try_pattern(input);
    else
        try_yaml(input);
}
