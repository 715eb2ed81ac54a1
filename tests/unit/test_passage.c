#include "diagnose/work.h"
#include "ingest/output/passage.h"
#include "tests/unit/support.h"

static void test_a_line_is_work_unless_it_tells_of_trouble(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        int work;
    } cases[] = {
        {"epoch 12 of the training is over", WORK_OF_NUMBERS},
        {"the validation error: 0.125", WORK_OF_NUMBERS},
        {"the validation error: 0.125, and then it FAILED", 0},
        {"counting the page faults", WORK_OF_WORDS},
        {"faults, and a Segmentation fault", 0},
        {"Error 12 in the solver", 0},
        {"+ module load solver", 0},
        {"the frame is at 0x7f3a12bc", 0},
        {"the mask of this rank is 0x7f", WORK_OF_NUMBERS},
        {"", 0},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        if (work_of(str_of(cases[i].line)) != cases[i].work)
            fail_msg("%s counts %d", cases[i].line, work_of(str_of(cases[i].line)));
}

static void test_a_heading_announces_a_warning(void **state)
{
    (void)state;
    static const char *const headings[] = {"Warning messages:", "2: In log(x) :", "Exception ignored in: <module>",
                                           "Error in atexit._run_exitfuncs", "--- Logging error ---"};
    for (size_t i = 0; i < ARRAY_LEN(headings); i++)
        if (!announces_warning(str_of(headings[i])))
            fail_msg("%s announces none", headings[i]);
    assert_false(announces_warning(STR("Traceback (most recent call last):")));
    assert_false(announces_warning(STR("3 rows were ignored")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_line_is_work_unless_it_tells_of_trouble),
        cmocka_unit_test(test_a_heading_announces_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
