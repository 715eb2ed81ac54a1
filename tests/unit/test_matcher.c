#include "core/vectors.h"
#include "patterns/literals.h"
#include "patterns/regex.h"
#include "patterns/repeats.h"
#include "patterns/secrets.h"
#include "patterns/sieve.h"
#include "patterns/stems.h"
#include "tests/unit/support.h"

static void print_complaint(void *context, const char *text)
{
    (void)context;
    print_error("%s\n", text);
}

static void test_shipped_rules_pass_their_own_examples(void **state)
{
    (void)state;
    struct complaints complaints = {.add = print_complaint};
    ruleset_check(builtin_rules(), &complaints);
    assert_int_equal(complaints.count, 0);
}

static void test_literals_are_in_every_match(void **state)
{
    (void)state;
    static const struct {
        const char *pattern, *literals; /* NULL: refused */
    } cases[] = {
        {"Detected \\d+ oom.kill event", "kill event\n"},
        {"(?:Invalid|Expired) cr", "Invalid cr\nExpired cr\n"},
        {"colours? of", "colours of\ncolour of\n"},
        {"[Ee]xit status", "Exit status\nexit status\n"},
        {"a(?:long optional part)*bcde", "bcde\n"},
        {"exec(?!utable file missing)", "exec\n"},
        {"Xid \\(PCI\\)", "Xid (PCI)\n"},
        {"ab +terminated", " terminated\n"},
        {"error: \\S+ Aborted", " Aborted\n"},
        {"\\x41BC wxyz", " wxyz\n"},
        {"[^)|(]after", "after\n"},
        {"abcd{1,u2}", "abcd{1,u2}\n"},
        {"ab{2,3}cdef", "bcdef\n"},
        {"abcd{,3}*", NULL},
        {"abcd\\E?", NULL},
        {"abcd\\x<|>", NULL},
        {"abcd[[:a]|b:]]", "abcd\nb:]]\n"},
        {"long enough|no", NULL},
        {"\\d+ \\w+", NULL},
        {"(?x) s p a c e d", NULL},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf literals = {0};
        bool caseless, usable = literals_of_pattern(cases[i].pattern, &literals, &caseless);
        check_str(usable ? buf_str(&literals) : STR("refused"), cases[i].literals ? cases[i].literals : "refused",
                  cases[i].pattern);
        buf_release(&literals);
    }
}

/* The rules' examples, cut, glued and changed in case at random. */
static void add_noise(struct buf *text, uint64_t seed)
{
    const struct ruleset *set = builtin_rules();
    for (int i = 0; i < 3000; i++) {
        const struct rule *rule = set->rules.at[random_below(&seed, (uint32_t)set->rules.n)];
        struct str line = str_of(rule->examples.at[random_below(&seed, (uint32_t)rule->examples.n)].text);
        buf_add(text, random_below(&seed, 4) ? line : str_from(line, random_below(&seed, 40)));
        buf_add_char(text, "\n\n\n\r x\xff"[random_below(&seed, 7)]);
        text->p[random_below(&seed, (uint32_t)text->n)] ^= 0x20;
    }
}

static void describe_matches(struct buf *out, struct str text, enum scan_method method)
{
    struct matcher *matcher = matcher_new(builtin_rules(), method);
    matcher_scan(matcher, text);
    struct str rest = text, line;
    struct match match;
    for (bool marked; matcher_next_line(matcher, &rest, &line, &marked);)
        buf_printf(out, "%td %d %s\n", line.p - text.p, marked,
                   matcher_best(matcher, line, IN_TICKET, &match) ? match.rule->id : "-");
    matcher_free(matcher);
}

static void test_simd_and_plain_matchers_agree(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct buf text = {0}, plain = {0}, simd = {0};
        add_noise(&text, seed);
        describe_matches(&plain, buf_str(&text), SCAN_PLAIN);
        describe_matches(&simd, buf_str(&text), SCAN_SIMD);
        assert_true(plain.n > 20000);
        assert_string_equal(buf_text(&plain), buf_text(&simd));
        buf_release(&text);
        buf_release(&plain);
        buf_release(&simd);
    }
}

/* Few kinds of byte, so that literals overlap, recur, and differ only in what the sieve folds. */
static char *random_bytes(uint64_t *seed, size_t length, uint32_t kinds)
{
    char *bytes = xrealloc(NULL, length); /* exactly, so that a read past its end is caught */
    for (size_t i = 0; i < length; i++)
        bytes[i] = "aA07: b\xe4\n"[random_below(seed, kinds)];
    return bytes;
}

static size_t compare_scans(struct prefilter *prefilter, struct scanner *fast, struct str text)
{
    struct scanner plain = {.method = SCAN_PLAIN};
    prefilter_scan(prefilter, &plain, text);
    prefilter_scan(prefilter, fast, text);
    assert_int_equal(fast->hits.n, plain.hits.n);
    if (plain.hits.n)
        assert_memory_equal(fast->hits.at, plain.hits.at, plain.hits.n * sizeof *plain.hits.at);
    scanner_release(&plain);
    return fast->hits.n;
}

static void test_every_width_finds_any_literal_at_any_place(void **state)
{
    (void)state;
    const int widest = vector_width;
    size_t hits = 0;
    for (uint64_t round = 0, seed = 1; round < 90; round++) {
        const uint32_t kinds = 2 + random_below(&seed, 8);
        struct literal literals[12];
        for (uint32_t i = 0; i < ARRAY_LEN(literals); i++) {
            size_t length = LITERAL_MIN + random_below(&seed, round % 10 == 9 ? 1 : i % 2 ? 5 : 40);
            literals[i] = (struct literal){{random_bytes(&seed, length, kinds), length}, i % 3 == 0, i};
        }
        struct prefilter *prefilter = prefilter_new(literals, ARRAY_LEN(literals));
        struct scanner fast = {.method = SCAN_SIMD}; /* it remembers from one text to the next */
        vector_width = MIN(16 << round % 3, widest);
        for (int texts = 0; texts < 30; texts++) {
            size_t length = (texts % 5 ? 0 : 4000) + random_below(&seed, 300);
            char *text = random_bytes(&seed, length, kinds);
            for (int i = 0; i < 20; i++) {
                struct str literal = str_head(literals[random_below(&seed, ARRAY_LEN(literals))].text, length);
                uint32_t last = (uint32_t)(length - literal.n);
                memcpy(text + (i < 18 ? random_below(&seed, last + 1) : i % 2 * last), literal.p, literal.n);
            }
            hits += compare_scans(prefilter, &fast, (struct str){text, length});
            free(text);
        }
        scanner_release(&fast);
        prefilter_free(prefilter);
        for (size_t i = 0; i < ARRAY_LEN(literals); i++)
            free((char *)literals[i].text.p);
    }
    vector_width = widest;
    assert_true(hits > 20000);
}

/* Rounds of a few lines, with a random number for each #, and now and then a slip of the pen. */
static struct str progress_lines(uint64_t *seed)
{
    static const char *const forms[] = {
        "step # loss #.#e#\n", "#% |###| eta #:#\r", "got signal # from rank #\n", "# # #\n", "\n",
        "Xid # at step #\r\n"};
    struct buf text = {0};
    for (int stretch = 0; stretch < 6; stretch++) {
        const char *round[] = {forms[random_below(seed, ARRAY_LEN(forms))],
                               forms[random_below(seed, ARRAY_LEN(forms))]};
        for (uint32_t line = random_below(seed, 600); line > 0; line--) {
            for (const char *c = round[line % 2]; *c; c++) {
                if (*c == '#')
                    buf_printf(&text, "%*d", (int)random_below(seed, 4), (int)random_below(seed, 300) - 20);
                else
                    buf_add_char(&text, *c);
            }
            if (!random_below(seed, 300))
                buf_add(&text, random_below(seed, 2) ? STR("KILLED") : STR("step 7 lost"));
        }
    }
    return (struct str){xrealloc(text.p, text.n), text.n};
}

static void test_repeats_hide_no_literal(void **state)
{
    (void)state;
    const struct literal literals[] = {{STR("signal 11"), false, 0}, {STR("Xid  79"), false, 1},
                                       {STR("killed"), true, 2},     {STR("7 lost"), false, 3},
                                       {STR("1-2 3"), false, 4},     {STR("\nstep 12"), false, 5}};
    size_t hits = 0;
    for (uint64_t round = 0, seed = 1; round < 200; round++) {
        struct literal chosen[] = {literals[0], literals[1], literals[2], literals[3], literals[MAX(round % 6, 3)]};
        struct prefilter *prefilter = prefilter_new(chosen, ARRAY_LEN(chosen));
        struct scanner fast = {.method = SCAN_SIMD};
        struct str text = progress_lines(&seed);
        hits += compare_scans(prefilter, &fast, text);
        free((char *)text.p);
        scanner_release(&fast);
        prefilter_free(prefilter);
    }
    assert_true(hits > 1000);
}

static void test_progress_lines_are_passed_over_under_the_shipped_rules(void **state)
{
    (void)state;
    VEC(struct literal) literals = {0};
    VEC_EACH (rule, builtin_rules()->rules)
        for (size_t i = 0; !((*rule)->flags & IN_OUTPUT) && i < (*rule)->patterns.n; i++)
            for (struct str rest = str_of((*rule)->patterns.at[i].literals); rest.n;)
                *VEC_ADD(literals) = (struct literal){str_cut(&rest, '\n'), (*rule)->patterns.at[i].caseless, 0};
    struct shapes *shapes = shapes_new(literals.at, literals.n);
    assert_true(shapes_are_usable(shapes));

    struct buf text = {0};
    for (int step = 0; step < 1000; step++)
        buf_printf(&text, "step %d: loss = %+d.5\nsaved %4d of them\n", step, 300 - step, step * 7);
    const size_t progress = text.n;
    for (int rank = 0; rank < 100; rank++)
        buf_printf(&text, "rank %d: Segmentation fault\n", rank);
    struct scanner scanner = {0};
    const struct repeats first = repeats_find(shapes, &scanner, buf_str(&text));
    const struct repeats second = repeats_find(shapes, &scanner, str_from(buf_str(&text), progress));
    if (repeats_pay(buf_str(&text))) {
        assert_true(first.are_quiet);
        assert_in_range(first.length, progress - 100, progress);
    }
    assert_false(second.are_quiet);
    scanner_release(&scanner);
    buf_release(&text);
    shapes_free(shapes);
    free(literals.at);
}

/* The prefilter must never hide a match from PCRE2. */
static void test_every_match_holds_a_literal(void **state)
{
    (void)state;
    struct buf text = {0};
    size_t matches = 0;
    add_noise(&text, 7);
    VEC_EACH (rule, builtin_rules()->rules) {
        for (size_t i = 0; i < (*rule)->patterns.n; i++) {
            const struct rule_text *pattern = &(*rule)->patterns.at[i];
            struct regex regex = {.source = pattern->text};
            struct found found;
            for (size_t from = 0; !pattern->caseless && regex_find(&regex, buf_str(&text), from, &found); matches++) {
                struct str match = found.group[0], literals = str_of(pattern->literals), literal;
                do
                    literal = str_cut(&literals, '\n');
                while (literal.n && !memmem(match.p, match.n, literal.p, literal.n));
                if (!literal.n)
                    fail_msg("%s matches '%.*s' without a literal", (*rule)->id, STR_ARG(match));
                from = (size_t)(match.p - text.p) + match.n;
            }
            regex_release(&regex);
        }
    }
    assert_true(matches > 1000);
    buf_release(&text);
}

/* Each shorter one would cost a further pass over all job output. */
static void test_the_sieve_takes_every_literal_for_job_output(void **state)
{
    (void)state;
    VEC_EACH (rule, builtin_rules()->rules)
        for (size_t i = 0; !((*rule)->flags & IN_OUTPUT) && i < (*rule)->patterns.n; i++)
            for (struct str rest = str_of((*rule)->patterns.at[i].literals); rest.n;)
                if (str_cut(&rest, '\n').n < SIEVE_LITERAL_MIN)
                    fail_msg("%s has too short a literal", (*rule)->id);
}

static void test_every_width_finds_the_first_stem(void **state)
{
    (void)state;
    static const char *const words[] = {
        "aa0", "a:b", "0b b", "b7a", "ab 7", "7::", "bbba", ":a0", "b a:", "00a7", NULL};
    static struct stems stems = {.words = words};
    const int widest = vector_width;
    size_t late = 0;
    for (uint64_t round = 0, seed = 1; round < 4000; round++) {
        const size_t length = random_below(&seed, 200);
        const struct str line = {random_bytes(&seed, length, 9), length};
        const char *first = NULL;
        for (size_t at = length; at-- > 0;)
            for (const char *const *word = words; *word; word++)
                first = str_starts_nocase(str_from(line, at), *word) ? line.p + at : first;
        vector_width = round % 2 ? widest : 0;
        assert_ptr_equal(stems_find(&stems, line), first);
        late += first && first - line.p > 61;
        free((char *)line.p);
    }
    vector_width = widest;
    assert_true(late > 100);
}

static void test_secrets_are_masked(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"login failed: password=hunter2 user=bob", "login failed: password=*** user=bob"},
        {"{\"api_key\": \"abc def\"}", "{\"api_key\": ***}"},
        {"export AWS_SECRET_ACCESS_KEY=wJalr/K7", "export AWS_SECRET_ACCESS_KEY=***"},
        {"tool --token s3cr3t run", "tool --token *** run"},
        {"clone https://bob:pa55@git.example/x failed", "clone https://bob:***@git.example/x failed"},
        {"Authorization: Bearer abcdef123456", "Authorization: Bearer ***"},
        {"bad hf_abcdefghijklmnopqrstuv given", "bad *** given"},
        {"KeyError: 'run_7'", "KeyError: 'run_7'"},
        {"bell\a and \xff", "bell\xef\xbf\xbd and \xef\xbf\xbd"},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf out = {0};
        excerpt_add(&out, str_of(cases[i][0]), NULL);
        check_str(buf_str(&out), cases[i][1], cases[i][0]);
        buf_release(&out);
    }
}

struct hashes {
    uint64_t match, verdict;
};

static struct hashes hashes_of(const struct rule *rule)
{
    struct ruleset set = {0};
    ruleset_add(&set, rule);
    struct hashes hashes = {ruleset_match_hash(&set), ruleset_fingerprint(&set)};
    ruleset_release(&set);
    return hashes;
}

static void test_only_what_keeps_lines_changes_the_match_hash(void **state)
{
    (void)state;
    const struct rule *rule = ruleset_find(builtin_rules(), STR("errno.no-space"));
    struct hashes before = hashes_of(rule);
    struct rule changed[] = {*rule, *rule, *rule, *rule};
    changed[0].muted = true;
    changed[1].rank++;
    changed[2].flags ^= RULE_EXPLAINS_SILENCE;
    changed[3].beats = (struct rule_texts){&(struct rule_text){.text = "errno.quota"}, 1};
    for (size_t i = 0; i < ARRAY_LEN(changed); i++) {
        assert_int_equal(hashes_of(&changed[i]).match, before.match);
        assert_int_not_equal(hashes_of(&changed[i]).verdict, before.verdict);
    }
    changed[0].patterns.n--;
    assert_int_not_equal(hashes_of(&changed[0]).match, before.match);
}

static void test_each_alternative_of_a_shipped_pattern_needs_an_example(void **state)
{
    (void)state;
    static const struct {
        const char *pattern;
        int mistakes;
    } cases[] = {{"lease lost|lease gone|lease over", 2},
                 {"(?:lease lost|lease gone)", 1},
                 {"(?i)LEASE GONE|LEASE LOST", 1},
                 {"lease (?:lost|gone)", 0},
                 {"lease[| ]lost", 0}};
    for (size_t i = 0; i < ARRAY_LEN(cases) * 2; i++) {
        struct rule_text pattern = {.text = cases[i / 2].pattern, .literals = "lease\n"},
                         example = {.text = "lease lost"};
        struct rule rule = {
            .id = "a", .file = "a.yaml", .site = i % 2, .patterns = {&pattern, 1}, .examples = {&example, 1}};
        struct ruleset set = {0};
        struct complaints complaints = {.add = print_complaint};
        ruleset_add(&set, &rule);
        ruleset_check(&set, &complaints);
        assert_int_equal(complaints.count, rule.site ? 0 : cases[i / 2].mistakes);
        ruleset_release(&set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shipped_rules_pass_their_own_examples),
        cmocka_unit_test(test_literals_are_in_every_match),
        cmocka_unit_test(test_simd_and_plain_matchers_agree),
        cmocka_unit_test(test_every_width_finds_any_literal_at_any_place),
        cmocka_unit_test(test_repeats_hide_no_literal),
        cmocka_unit_test(test_progress_lines_are_passed_over_under_the_shipped_rules),
        cmocka_unit_test(test_every_match_holds_a_literal),
        cmocka_unit_test(test_the_sieve_takes_every_literal_for_job_output),
        cmocka_unit_test(test_every_width_finds_the_first_stem),
        cmocka_unit_test(test_secrets_are_masked),
        cmocka_unit_test(test_only_what_keeps_lines_changes_the_match_hash),
        cmocka_unit_test(test_each_alternative_of_a_shipped_pattern_needs_an_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
