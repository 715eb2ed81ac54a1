#include "diagnose/lifecycle.h"
#include "tests/unit/support.h"

#define NOON (INT64_C(1781006400) * SECOND)
#define AT(seconds) (NOON + (seconds)*SECOND)

#define EVENT(what, second, ...)                                                                                       \
    {                                                                                                                  \
        .kind = FACT_##what, .time = AT(second), __VA_ARGS__                                                           \
    }
#define START(second) EVENT(START, second, .nodes = {"n1", 2})
#define CANCEL(second) EVENT(CANCEL, second)
#define REQUEUE(second) EVENT(REQUEUE, second)
#define END(second, how) EVENT(END, second, .state = JOB_##how)
#define EXIT(second, code)                                                                                             \
    EVENT(END, second, .state = (code) ? JOB_FAILED : JOB_COMPLETED, .flags = FACT_EXITED, .exit_code = (code))
#define RUN(from, until, how, ...)                                                                                     \
    EVENT(RECORD, until, .state = JOB_##how, .start = AT(from), .nodes = {"n1", 2}, __VA_ARGS__)
#define RECORD(from, until, how, ...) RUN(from, until, how, .end = AT(until), __VA_ARGS__)
#define BANNER(second, how) EVENT(END, second, .state = JOB_##how, .flags = FACT_UNTRUSTED)

enum { MOST_FACTS = 6, NO_END = -1 };

struct life {
    const char *why;
    enum scheduler scheduler;
    const char *state;
    int end;
    struct fact facts[MOST_FACTS]; /* in order of time */
};

struct outcome {
    enum job_state state;
    int64_t end;
    size_t facts;
};

static void keep_outcome(void *context, const struct verdict *v)
{
    *(struct outcome *)context = (struct outcome){v->job.state, v->job.end, v->facts.n};
}

static struct outcome outcome_of(const struct fact *facts, size_t count)
{
    struct diagnoser diagnoser = {.rules = builtin_rules()};
    struct outcome outcome = {0};
    diagnose_job(&diagnoser, facts, count, keep_outcome, &outcome);
    diagnoser_release(&diagnoser);
    return outcome;
}

/* The index keeps no order among the facts of one moment, so each life is tried in many. */
static void check_lives(const struct life *lives, size_t count)
{
    enum { SHUFFLES = 40 };
    uint64_t seed = 1;
    for (const struct life *life = lives; life < lives + count; life++) {
        struct fact facts[MOST_FACTS];
        size_t n = 0;
        for (; n < MOST_FACTS && life->facts[n].time; n++) {
            facts[n] = life->facts[n];
            facts[n].job.number = 7;
            facts[n].scheduler = life->scheduler;
        }
        for (int round = 0; round < SHUFFLES; round++) {
            struct outcome got = outcome_of(facts, n);
            check_str(str_of(job_state_names[got.state]), life->state, life->why);
            if (got.end != (life->end == NO_END ? 0 : AT(life->end)))
                fail_msg("%s: it ended at %lld", life->why, (long long)(got.end - NOON) / 1000);
            struct fact *a = &facts[random_below(&seed, (uint32_t)n)], *b = &facts[random_below(&seed, (uint32_t)n)];
            if (a->time == b->time) {
                struct fact swapped = *a;
                *a = *b;
                *b = swapped;
            }
        }
    }
}

static void test_the_events_of_one_second_make_one_life(void **state)
{
    (void)state;
    static const struct life lives[] = {
        {"a run within a second", SCHEDULER_SLURM, "completed", 0, {EVENT(SUBMIT, 0), START(0), EXIT(0, 0)}},
        {"a deletion and its exit", SCHEDULER_TORQUE, "cancelled", 9, {START(0), CANCEL(9), EXIT(9, 143)}},
        {"a rerun that starts at once", SCHEDULER_TORQUE, "running", NO_END, {START(0), REQUEUE(9), START(9)}},
        {"and succeeds at once", SCHEDULER_TORQUE, "completed", 9, {START(0), REQUEUE(9), START(9), EXIT(9, 0)}},
        {"a failure and its rerun", SCHEDULER_LSF, "running", NO_END, {START(0), EXIT(9, 1), REQUEUE(9), START(9)}},
        {"a lost node and the requeue", SCHEDULER_PBS, "pending", NO_END, {START(0), END(9, NODE_FAIL), REQUEUE(9)}},
        {"a start that bounces", SCHEDULER_LSF, "pending", NO_END, {START(0), REQUEUE(0)}},
        {"and bounces again", SCHEDULER_LSF, "pending", NO_END, {START(0), REQUEUE(0), START(5), REQUEUE(5)}},
        {"a record of a requeue and the next start",
         SCHEDULER_PBS,
         "running",
         NO_END,
         {RECORD(0, 9, PENDING, .flags = FACT_REQUEUED), RUN(9, 9, RUNNING)}},
        {"and a quick end",
         SCHEDULER_PBS,
         "completed",
         10,
         {RECORD(0, 9, PENDING, .flags = FACT_REQUEUED), RECORD(9, 10, COMPLETED)}},
        {"a record of a start that bounced",
         SCHEDULER_PBS,
         "pending",
         NO_END,
         {RUN(9, 9, RUNNING), RECORD(9, 9, PENDING, .flags = FACT_REQUEUED)}},
    };
    check_lives(lives, ARRAY_LEN(lives));
}

static void test_a_cancel_ends_a_job_only_when_it_is_carried_out(void **state)
{
    (void)state;
    static const struct life lives[] = {
        {"its node is dead", SCHEDULER_TORQUE, "running", NO_END, {START(0), CANCEL(90)}},
        {"by accounting alone", SCHEDULER_TORQUE, "running", NO_END, {RUN(0, 0, RUNNING), CANCEL(90)}},
        {"purged later", SCHEDULER_TORQUE, "cancelled", 5000, {START(0), CANCEL(90), END(5000, CANCELLED)}},
        {"forced later", SCHEDULER_PBS, "cancelled", 5000, {START(0), CANCEL(90), CANCEL(5000), EXIT(5000, 137)}},
        {"it had not started", SCHEDULER_TORQUE, "cancelled", 90, {EVENT(SUBMIT, 0), CANCEL(90)}},
        {"its handler exits 1", SCHEDULER_PBS, "cancelled", 93, {START(0), CANCEL(90), EXIT(93, 1)}},
        {"it fails much later", SCHEDULER_PBS, "failed", 5000, {START(0), CANCEL(90), EXIT(5000, 1)}},
        {"Slurm ends it at once", SCHEDULER_SLURM, "cancelled", 90, {START(0), CANCEL(90)}},
        {"or refuses", SCHEDULER_SLURM, "running", NO_END, {START(0), CANCEL(90), EVENT(REFUSED, 90)}},
        {"or only sent a signal",
         SCHEDULER_SLURM,
         "running",
         NO_END,
         {START(0), CANCEL(90), RUN(0, 300, RUNNING, .flags = FACT_SNAPSHOT)}},
    };
    check_lives(lives, ARRAY_LEN(lives));
}

static void test_a_bare_failure_yields_to_what_says_more(void **state)
{
    (void)state;
    static const struct life lives[] = {
        {"another record", SCHEDULER_LSF, "timeout", 60, {RECORD(0, 60, TIMEOUT), RECORD(0, 60, FAILED)}},
        {"the log", SCHEDULER_LSF, "node_fail", 60, {START(0), END(60, NODE_FAIL), RECORD(0, 60, FAILED)}},
        {"the limit of time",
         SCHEDULER_LSF,
         "timeout",
         60,
         {EVENT(SUBMIT, 0, .time_limit = 60), START(0), EXIT(60, 137)}},
        {"the limit of memory",
         SCHEDULER_TORQUE,
         "out_of_memory",
         60,
         {EVENT(SUBMIT, 0, .memory_limit = 10),
          RECORD(0, 60, FAILED, .flags = FACT_EXITED, .signal = 15, .memory_used = 11)}},
        {"but not without a kill",
         SCHEDULER_LSF,
         "failed",
         60,
         {EVENT(SUBMIT, 0, .time_limit = 60), START(0), EXIT(60, 1)}},
    };
    check_lives(lives, ARRAY_LEN(lives));
}

static void test_an_outputs_banner_counts_when_nothing_better_does(void **state)
{
    (void)state;
    static const struct life lives[] = {
        {"alone", SCHEDULER_SLURM, "timeout", 60, {BANNER(60, TIMEOUT)}},
        {"after a start", SCHEDULER_SLURM, "timeout", 60, {START(0), BANNER(60, TIMEOUT)}},
        {"against the log", SCHEDULER_SLURM, "completed", 61, {START(0), BANNER(60, NODE_FAIL), EXIT(61, 0)}},
        {"of an earlier attempt", SCHEDULER_SLURM, "running", NO_END, {START(0), BANNER(60, PREEMPTED), START(200)}},
        {"of a requeue", SCHEDULER_SLURM, "pending", NO_END, {START(0), BANNER(60, PREEMPTED), REQUEUE(60)}},
    };
    check_lives(lives, ARRAY_LEN(lives));
}

static void test_a_record_removes_the_events_that_it_contradicts(void **state)
{
    (void)state;
    struct fact facts[] = {
        START(0),
        END(60, OUT_OF_MEMORY),
        EVENT(LINE, 60, .source = STR("slurmctld"), .signature = STR("m.00000001"), .text = STR("typed")),
        REQUEUE(70),
        START(80),
        EXIT(3600, 0),
        RECORD(0, 3600, COMPLETED),
    };
    for (size_t i = 0; i < ARRAY_LEN(facts); i++) {
        facts[i].job.number = 7;
        facts[i].scheduler = SCHEDULER_SLURM;
    }
    struct outcome got = outcome_of(facts, ARRAY_LEN(facts));
    assert_int_equal(got.state, JOB_COMPLETED);
    assert_int_equal(got.facts, 3);
    assert_int_equal(outcome_of(facts, ARRAY_LEN(facts) - 1).facts, ARRAY_LEN(facts) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_events_of_one_second_make_one_life),
        cmocka_unit_test(test_a_cancel_ends_a_job_only_when_it_is_carried_out),
        cmocka_unit_test(test_a_bare_failure_yields_to_what_says_more),
        cmocka_unit_test(test_an_outputs_banner_counts_when_nothing_better_does),
        cmocka_unit_test(test_a_record_removes_the_events_that_it_contradicts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
