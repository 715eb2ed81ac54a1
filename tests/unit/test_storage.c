/* test_storage.c - splitting with vectors, and the tagged fields of facts and rows. */
#include "core/split.h"
#include "core/vectors.h"
#include "index/factset.h"
#include "index/row.h"
#include "tests/unit/support.h"

static void test_every_width_finds_what_a_plain_loop_does(void **state)
{
    (void)state;
    const int widest = vector_width;
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        size_t length = random_below(&seed, 300);
        char *text = xrealloc(NULL, length + !length); /* exactly, so that a read past its end is caught */
        uint32_t rarity = 1 + random_below(&seed, 40);
        for (size_t i = 0; i < length; i++)
            text[i] =
                random_below(&seed, rarity) ? (char)('a' + random_below(&seed, 150)) : ":\0"[random_below(&seed, 2)];
        size_t most = 1 + random_below(&seed, 200);
        uint32_t places[200 + SPLIT_SLACK];
        vector_width = MIN(round % 5 * 16, widest);
        size_t found = split_find((struct str){text, length}, ':', '\0', places, most);
        size_t count = 0;
        size_t colons = 0;
        for (size_t i = 0; i < length; i++) {
            colons += text[i] == ':';
            if ((text[i] == ':' || !text[i]) && count < most)
                assert_int_equal(places[count++], i);
        }
        assert_int_equal(found, count);
        assert_int_equal(split_count((struct str){text, length}, ':'), colons);
        free(text);
    }
    vector_width = widest;
}

static void test_the_last_field_takes_the_rest(void **state)
{
    (void)state;
    struct str fields[3];
    assert_int_equal(split_fields(STR("a||c|d"), '|', fields, 3), 3);
    check_str(fields[1], "", "an empty field");
    check_str(fields[2], "c|d", "the rest");
    assert_int_equal(split_fields(STR("a|"), '|', fields, 3), 2);
}

#define FILL_NUMBER(member, tag) member = (tag) % 2;
#define FILL_TIME(member, tag) member = DAY + (tag);
#define FILL_TEXT(member, tag) member = STR(#member);

/* Two fields with one tag would fail here. */
static void test_each_field_of_a_fact_comes_back(void **state)
{
    (void)state;
    struct fact fact = {.kind = FACT_RECORD, .time = DAY};
    struct fact back = fact;
    struct buf packed = {0};
#define FILL(type, name, tag, ...) FILL_##type(fact.name, tag)
    FIELDS(FILL, FILL, FILL)
    fact_pack(&packed, &fact);
    assert_true(fact_unpack(buf_str(&packed), &back));
#define SAME(type, name, ...)                                                                                          \
    FIELD_IF_NUMBER_##type(assert_int_equal(back.name, fact.name);)                                                    \
        FIELD_IF_TEXT_##type(check_str(back.name, fact.name.p, #name);)
    FIELDS(SAME, SAME, SAME)
    buf_release(&packed);
}

static void test_each_field_of_a_row_comes_back(void **state)
{
    (void)state;
    struct job fact = {.id.number = 7};
    struct job back = {0};
    struct buf packed = {0};
#define FILL_DERIVED(name, tag) FILL_TEXT(fact.name, tag)
#define SAME_DERIVED(name, tag) SAME(TEXT, name, tag)
    FIELDS(FIELD_SKIP, FIELD_SKIP, FILL)
    JOB_DERIVED_TEXTS(FILL_DERIVED)
    job_pack(&packed, &fact, &back);
    struct unpack in = unpack_of(buf_str(&packed));
    assert_true(job_unpack(&in, &back) && !unpack_more(&in));
    FIELDS(FIELD_SKIP, FIELD_SKIP, SAME)
    JOB_DERIVED_TEXTS(SAME_DERIVED)
    buf_release(&packed);
}

static void test_a_field_of_a_later_version_is_passed_over(void **state)
{
    (void)state;
    struct buf body = {0};
    pack_uint(&body, FACT_END);
    pack_uint(&body, UINT64_C(1) << 3 | UINT64_C(1) << 60);
    pack_uint(&body, UINT64_C(1) << 0 | UINT64_C(1) << 60);
    pack_int(&body, 42);
    pack_int(&body, 99);
    pack_str(&body, STR("cn01"));
    pack_str(&body, STR("from the future"));
    struct fact fact = {.time = DAY};
    assert_true(fact_unpack(buf_str(&body), &fact));
    assert_int_equal(fact.exit_code, 42);
    check_str(fact.nodes, "cn01", "the known text");
    buf_release(&body);
}

static void test_a_stored_run_comes_back_whole_or_not_at_all(void **state)
{
    (void)state;
    enum { FACTS = 300 };
    struct factset set = {0};
    struct run run = {0};
    struct buf value = {0};
    for (int64_t i = 1; i <= FACTS; i++)
        run_add(&run, (struct job_id){.number = i}, i * MINUTE, STR("the same body each time"));
    buf_add(&value, factset_store(&set, buf_str(&run.bytes)));
    assert_true(value.n < run.bytes.n / 2);
    assert_true(factset_add_stored(&set, buf_str(&value), false));
    assert_int_equal(set.entries.n, FACTS);
    assert_int_equal(set.entries.at[FACTS - 1].time, FACTS * MINUTE);
    check_str(entry_body(&set.entries.at[FACTS - 1]), "the same body each time", "the last body");
    for (size_t length = 1; length < value.n; length++) {
        factset_clear(&set);
        assert_false(factset_add_stored(&set, str_head(buf_str(&value), length), false));
    }
    assert_false(factset_add_stored(&set, STR("l\xff\xff\xff\x7fxx"), false));
    buf_release(&value);
    buf_release(&run.bytes);
    factset_release(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_width_finds_what_a_plain_loop_does),
        cmocka_unit_test(test_the_last_field_takes_the_rest),
        cmocka_unit_test(test_each_field_of_a_fact_comes_back),
        cmocka_unit_test(test_each_field_of_a_row_comes_back),
        cmocka_unit_test(test_a_field_of_a_later_version_is_passed_over),
        cmocka_unit_test(test_a_stored_run_comes_back_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
