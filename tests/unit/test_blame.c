/* The pure parts of whose fault it is, and of the list of hardware. */
#include "query/blame/counters.h"
#include "query/blame/week.h"
#include "query/devices.h"
#include "tests/unit/support.h"

enum { NUMBER = 2900, JOBS = 800, NODES = 8, USERS = 5 };

static void test_a_row_alone_gives_the_prior(void **state)
{
    static const struct {
        const char *why, *signature;
        enum cause cause;
        unsigned flags;
        enum fault fault;
    } cases[] = {
        {"nothing went wrong", "", CAUSE_NONE, 0, FAULT_NONE},
        {"a bare exit", "job.failed", CAUSE_UNKNOWN, JOB_VAGUE, FAULT_UNKNOWN},
        {"a rule for admins", "errno.stale-handle", CAUSE_FILESYSTEM, 0, FAULT_SITE},
        {"a rule for users", "loader.missing-library", CAUSE_ENVIRONMENT, 0, FAULT_USER},
        {"a launcher lost a rank", "hydra.wait-for-completion", CAUSE_LAUNCH, JOB_VAGUE, FAULT_UNKNOWN},
        {"the program's own unknown error", "m.12345678", CAUSE_UNKNOWN, JOB_OUTPUT_READ, FAULT_USER},
        {"a daemon's unknown error", "m.12345678", CAUSE_UNKNOWN, 0, FAULT_UNKNOWN},
    };
    (void)state;
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct job job = {.signature = str_of(cases[i].signature), .cause = cases[i].cause, .flags = cases[i].flags};
        if (prior_fault(builtin_rules(), &job) != cases[i].fault)
            fail_msg("%s", cases[i].why);
    }
}

static struct str same_user(void *context, struct str user)
{
    (void)context;
    return user;
}

/* Job `i` runs on node i % 8 for user i % 5, ten minutes after the last. */
static struct job job_at(int i, bool failed)
{
    static const char *const nodes[NODES] = {"n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7"};
    static const char *const users[USERS] = {"a", "b", "c", "d", "e"};
    int64_t start = NUMBER * WEEK + i * 10 * MINUTE;
    return (struct job){.id.number = 1 + i,
                        .state = failed ? JOB_FAILED : JOB_COMPLETED,
                        .cause = failed ? CAUSE_UNKNOWN : CAUSE_NONE,
                        .signature = failed ? STR("job.failed") : STR(""),
                        .flags = failed ? JOB_VAGUE : 0,
                        .start = start,
                        .time = start + MINUTE,
                        .user = str_of(users[i % USERS]),
                        .name = STR("run"),
                        .nodes = str_of(nodes[i % NODES])};
}

struct story {
    const char *why;
    int first, last, node, user; /* the jobs that fail; -1 for any */
    unsigned flags;
    int kind; /* -1 if nothing is to be found */
};

static bool fails(const struct story *story, int i)
{
    return i >= story->first && i <= story->last && (story->node < 0 || i % NODES == story->node) &&
           (story->user < 0 || i % USERS == story->user);
}

static struct buf judge(const struct story *story)
{
    struct outcomes table = week_table(NUMBER, builtin_rules());
    struct buf packed = {0};
    table.name_user = same_user;
    for (int i = JOBS; i-- > 0;) {
        struct job job = job_at(i, fails(story, i));
        job.flags |= fails(story, i) ? story->flags : 0;
        outcomes_add_job(&table, &job);
    }
    week_judge(&table, &packed);
    outcomes_release(&table);
    return packed;
}

static const struct story stories[] = {
    {"everyone fails on one node", 400, 500, 3, -1, 0, TROUBLE_FAILING_NODE},
    {"three failures are too few", 400, 424, 3, -1, 0, -1},
    {"one user's work fails on one node", 0, JOBS, 3, 2, 0, TROUBLE_FAILING_NODE},
    {"one user's work fails everywhere", 400, JOBS, -1, 2, 0, -1},
    {"everyone fails everywhere for a while", 400, 430, -1, -1, 0, TROUBLE_INCIDENT},
    {"nothing has ever succeeded", 0, JOBS, -1, -1, 0, -1},
    {"only outputs tell of the failures", 400, 500, 3, -1, JOB_UNTRUSTED, -1},
};

static void test_a_week_finds_its_trouble_and_all_its_victims(void **state)
{
    (void)state;
    for (const struct story *story = stories; story < stories + ARRAY_LEN(stories); story++) {
        struct buf packed = judge(story);
        struct arena arena = {0};
        struct week week;
        assert_true(week_unpack(buf_str(&packed), STR(""), &arena, &week));
        if (week.pieces.n != (story->kind >= 0) || (week.pieces.n && (int)week.pieces.at->trouble.kind != story->kind))
            fail_msg("%s: %zu troubles", story->why, week.pieces.n);
        for (int i = 0; i < JOBS; i++) {
            struct job job = job_at(i, true);
            const struct judgement *judgement = week_find(&week, job_key(&job));
            if ((judgement && judgement->piece) != (story->kind >= 0 && fails(story, i)))
                fail_msg("%s: job %d", story->why, i);
        }
        week_release(&week);
        arena_release(&arena);
        buf_release(&packed);
    }
}

static void test_a_damaged_week_is_refused_or_harmless(void **state)
{
    struct buf packed = judge(&stories[0]);
    uint64_t seed = 1;
    (void)state;
    for (int round = 0; round < 2000; round++) {
        struct arena arena = {0};
        struct week week;
        size_t at = random_below(&seed, (uint32_t)packed.n);
        char before = packed.p[at];
        packed.p[at] = (char)random_below(&seed, 256);
        if (week_unpack(str_head(buf_str(&packed), round % 2 ? at : packed.n), STR(""), &arena, &week))
            VEC_EACH (judgement, week.judgements)
                assert_true(judgement->piece <= week.pieces.n);
        else
            assert_int_equal(week.pieces.n + week.judgements.n, 0);
        packed.p[at] = before;
        week_release(&week);
        arena_release(&arena);
    }
    buf_release(&packed);
}

static void test_no_member_counts_for_more_than_the_third(void **state)
{
    struct counters counters = counters_make(4);
    (void)state;
    counters_add(&counters, 0, 100);
    counters_add(&counters, 1, 5);
    assert_true(counters_capped(&counters, 3, 0) == 0);
    counters_add(&counters, 2, 2);
    counters_add(&counters, 3, 1);
    assert_true(counters_capped(&counters, 3, 0) == 7);
    assert_true(counters_capped(&counters, 3, 1) == 9);
    assert_true(counters_capped(&counters, 2, 0) == 13);
    counters_release(&counters);
}

struct rewording {
    const char *text, *wanted;
};

static void check_all(void (*reword)(struct buf *out, struct str text), const struct rewording *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct buf got = {0};
        reword(&got, str_of(cases[i].text));
        check_str(buf_str(&got), cases[i].wanted, cases[i].text);
        buf_release(&got);
    }
}

static void test_a_line_names_its_device(void **state)
{
    static const struct rewording lines[] = {
        {"NVRM: Xid (PCI:0000:AF:00): 79, GPU has fallen off the bus.", "0000:af:00"},
        {"mlx5_core 0000:5e:00.1 ib0: Link down", "0000:5e:00"},
        {"EDAC MC1: 1 UE error on CPU_SrcID#0_MC#1_Chan#0_DIMM#0 (channel:0)", "CPU_SrcID#0_MC#1_Chan#0_DIMM#0"},
        {"2c | 03/04/2026 | 10:12:40 | Memory DIMM_B2 | Uncorrectable ECC", "DIMM_B2"},
        {"hfi1_0: link is down", "hfi1_0"},
        {"I/O error, dev sdb, sector 81920", "sdb"},
        {"nvme nvme0: controller is down", "nvme0"},
        {"mce: [Hardware Error]: CPU 12: Machine Check Exception: 5 Bank 7: be00", "CPU 12 Bank 7"},
        {"Kernel panic at 10:12:40", ""},
    };
    static const struct rewording reasons[] = {
        {"replace DIMM B2", "DIMM B2"}, {"fan 3 failed", "fan 3"}, {"change-GPU", "GPU"}, {"fancy new kernel", ""}};
    (void)state;
    check_all(device_of_line, lines, ARRAY_LEN(lines));
    check_all(device_of_reason, reasons, ARRAY_LEN(reasons));
}

static void test_a_dossier_keeps_the_hardware_and_drops_the_user(void **state)
{
    static const struct rewording cases[] = {
        {"Xid (PCI:0000:af:00): 119, pid=44, name=my model, Timeout",
         "Xid (PCI:0000:af:00): 119, pid=*, name=*, Timeout"},
        {"Xid 79, pid='<unknown>', name=<unknown>, GPU", "Xid 79, pid=*, name=*, GPU"},
        {"0x3c: Sending SIGBUS to solver:4412 due to hardware memory corruption",
         "0x3c: Sending SIGBUS to * due to hardware memory corruption"},
        {"CPU: 3 PID: 77 Comm: solver Tainted: P", "CPU: 3 PID: * Comm: * Tainted: P"},
        {"page fault (for process solver pid 9 thread solver pid 9)",
         "page fault (for process * pid * thread * pid *)"},
        {"error reading /home/ada/x.dat on /dev/sda1", "error reading * on /dev/sda1"},
        {"I/O error, dev sda, sector 8", "I/O error, dev sda, sector 8"},
    };
    (void)state;
    check_all(add_impersonal, cases, ARRAY_LEN(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_row_alone_gives_the_prior),
        cmocka_unit_test(test_a_week_finds_its_trouble_and_all_its_victims),
        cmocka_unit_test(test_a_damaged_week_is_refused_or_harmless),
        cmocka_unit_test(test_no_member_counts_for_more_than_the_third),
        cmocka_unit_test(test_a_line_names_its_device),
        cmocka_unit_test(test_a_dossier_keeps_the_hardware_and_drops_the_user),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
