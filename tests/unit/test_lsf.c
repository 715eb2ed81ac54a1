#include "core/hostlist.h"
#include "ingest/hosts.h"
#include "tests/unit/support.h"

#define USAGE "1.5 0.4 2048 0 -1 0 0 9 1 0 6 8 -1 0 0 0 4 6 -1"
/* A JOB_FINISH from its lists of hosts and status, and from its fields after loginShell. */
#define FINISH(version, middle, exit_status, tail)                                                                     \
    "\"JOB_FINISH\" \"" version "\" 1781007000 71 3001 2 1 1781006400 0 0 1781006410 \"ines\" \"normal\" \"\" \"\" "   \
    "\"\" \"login1\" \"runs\" \"\" \"o.%J.%I\" \"/dev/null\" \"1781006400.71\" " middle " 1.0 \"a \"\"b\"\"\" "        \
    "\"echo \"\"TERM_SWAP\"\" 64 \"\"\" " USAGE " \"\" \"tides\" " exit_status " 1 \"\" " tail "\n"
#define LSF_TAIL(index, exit_info) "\"\" " index " 512 0 \"\" \"\" \"\" \"\" 0 \"\" " exit_info " \"\" -1 \"\""

static void test_a_finish_record_gives_the_state_and_the_reason(void **state)
{
    (void)state;
    static const struct {
        const char *why, *record;
        enum job_state state;
        int exit_code, signal, task;
        const char *nodes, *signature;
    } cases[] = {
        {"a success", FINISH("6.0", "0 1 \"n1\" 64", "0", LSF_TAIL("0", "0")), JOB_COMPLETED, 0, 0, 0, "n1", NULL},
        {"the reason outranks the exit code",
         FINISH("10.1", "0 2 \"8*n1.site\" \"8*n2\" 32", "35072", LSF_TAIL("4", "16")), JOB_OUT_OF_MEMORY, 137, 0, 4,
         "n1,n2", "lsf.term-memlimit"},
        {"hosts that were asked for are not where it ran",
         FINISH("9.13", "2 \"x1\" \"x2\" 3 \"n1\" \"n2\" \"n1\" 32", "139", LSF_TAIL("0", "0")), JOB_FAILED, 0, 11, 0,
         "n1,n2", NULL},
        {"killed while pending", FINISH("7.06", "0 0 32", "0", LSF_TAIL("0", "14")), JOB_CANCELLED, 0, 0, 0, "",
         "lsf.term-owner"},
        {"a requeue is no end", FINISH("10.1", "0 1 \"n1\" 32", "33280", LSF_TAIL("0", "11")), JOB_PENDING, 130, 0, 0,
         "n1", "lsf.term-requeue"},
        {"OpenLava has fewer fields", FINISH("40", "0 1 \"n1\" 32", "256", "7 512 0 \"\" \"\""), JOB_FAILED, 1, 0, 7,
         "n1", NULL},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct reading reading = read_text("lsb.acct", cases[i].record);
        const struct fact *record = fact_of(&reading, FACT_RECORD, 0), *line = fact_of(&reading, FACT_LINE, 0);
        assert_non_null(record);
        check_str(str_of(job_state_names[record->state]), job_state_names[cases[i].state], cases[i].why);
        check_str(record->nodes, cases[i].nodes, cases[i].why);
        check_str(line ? line->signature : STR(""), cases[i].signature ? cases[i].signature : "", cases[i].why);
        check_str(record->name, "a \"b\"", cases[i].why);
        check_str(record->workdir, "~/runs", cases[i].why);
        check_str(record->stderr_path, "", cases[i].why);
        assert_int_equal(record->exit_code, cases[i].exit_code);
        assert_int_equal(record->signal, cases[i].signal);
        assert_int_equal(record->job.task, cases[i].task);
        assert_int_equal(record->memory_used, 512);
        reading_release(&reading);
    }
}

static void test_a_record_cut_anywhere_is_damaged_or_read_right(void **state)
{
    (void)state;
    static const char whole[] = FINISH("10.1", "0 1 \"n1\" 32", "256", LSF_TAIL("4", "5"));
    for (size_t length = 1; length < sizeof whole; length++) {
        struct buf text = {0};
        buf_printf(&text, "%s%.*s", whole, (int)length, whole);
        struct reading reading = read_text("lsb.acct", buf_text(&text));
        const struct fact *second = fact_of(&reading, FACT_RECORD, 1);
        assert_int_equal(reading.damaged, !second);
        assert_true(!second || second->state == JOB_TIMEOUT);
        reading_release(&reading);
        buf_release(&text);
    }
}

static void test_the_index_of_events_is_passed_over(void **state)
{
    (void)state;
    struct reading reading = read_text("lsb.events.index", "#LSF_JOBID_INDEX_FILE 10.1 1 1781006400\n12 11 10\n");
    check_str(str_of(reading.format->name), "lsb.events", "the format");
    assert_int_equal(reading.facts.n + reading.damaged, 0);
    reading_release(&reading);
}

/* Cuts each line as bjobs -l does, then drops the blanks at line ends, as mail programs do. */
static void wrap(struct buf *out, struct str text, size_t width, int indent)
{
    while (text.n) {
        struct str line = str_line(&text);
        for (int margin = 0; line.n; margin = indent) {
            struct str part = str_head(line, width - (size_t)margin);
            line = str_from(line, part.n);
            while (part.n && part.p[part.n - 1] == ' ')
                part.n--;
            buf_printf(out, "%*s%.*s\r\n", margin, "", STR_ARG(part));
        }
    }
}

static void test_a_long_listing_reads_the_same_wherever_it_is_cut(void **state)
{
    (void)state;
    static const char listing[] =
        "Why did this die?\n"
        "Job <73[2]>, Job Name <ocean[2]>, User <ines>, Project <tides>, Status <EXIT>, Queue <normal>, Command <run>\n"
        "Tue Jun  9 12:00:00: Submitted from host <login1>, CWD </proj/ines>, Specified Hosts <wish1>;\n"
        "Tue Jun  9 12:00:20: [2] started 24 Task(s) on Host(s) <8*node01> <8*node02> <8*node03>, Allocated 24 "
        "Slot(s);\n"
        "Tue Jun  9 12:14:05: Exited with exit code 137. The CPU time used is 26211.0 seconds.\n"
        "Tue Jun  9 12:14:05: Completed <exit>; TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.\n"
        "Segmentation fault is what I had expected;\n";
    for (size_t width = 42; width < 100; width++) {
        struct buf text = {0};
        wrap(&text, STR(listing), width, width % 2 ? 21 : 26);
        struct reading reading = read_text("mail.txt", buf_text(&text));
        const struct fact *record = fact_of(&reading, FACT_RECORD, 0);
        assert_non_null(record);
        check_str(record->nodes, "node01,node02,node03", text.p);
        check_str(record->user, "ines", text.p);
        check_str(record->name, "ocean[2]", text.p);
        check_str(record->partition, "normal", text.p);
        assert_int_equal(record->state, JOB_OUT_OF_MEMORY);
        assert_int_equal(record->exit_code, 137);
        assert_null(fact_of(&reading, FACT_LINE, 1));
        reading_release(&reading);
        buf_release(&text);
    }
}

static void test_history_gives_each_attempt(void **state)
{
    (void)state;
    struct reading reading =
        read_text("bhist.txt", "Job <74>, User <omar>, Project <default>, Command <run>\n"
                               "Tue Jun  9 12:00:00: Submitted from host <l1>, to Queue <long>;\n"
                               "Tue Jun  9 12:00:09: Dispatched to <n1>;\n"
                               "Tue Jun  9 12:10:00: Unknown; unable to reach the execution host;\n"
                               "Tue Jun  9 12:20:00: Pending: Job has been requeued;\n"
                               "Tue Jun  9 12:21:00: Dispatched to <n2>;\n"
                               "Tue Jun  9 12:50:00: Done successfully. The CPU time is 9 s;\n");
    const struct fact *first = fact_of(&reading, FACT_RECORD, 0), *second = fact_of(&reading, FACT_RECORD, 1);
    assert_true(first->flags & FACT_REQUEUED);
    check_str(first->nodes, "n1", "the first attempt");
    check_str(second->nodes, "n2", "the second attempt");
    assert_int_equal(second->state, JOB_COMPLETED);
    check_str(fact_of(&reading, FACT_LINE, 0)->signature, "lsf.host-unknown", "why it ran again");
    reading_release(&reading);
}

static void test_bjobs_drops_values_that_may_be_cut(void **state)
{
    (void)state;
    struct reading reading =
        read_text("bjobs.txt", "JOBID   USER    STAT  QUEUE      FROM_HOST   EXEC_HOST   JOB_NAME   SUBMIT_TIME\n"
                               "75      margare RUN   normal     login1      compute-1-1 *ng-run[7] Jun  9 12:00\n"
                               "76      omar    EXIT  normal     login1                  fit        Jun  9 12:00\n");
    const struct fact *cut = fact_of(&reading, FACT_RECORD, 0), *unrun = fact_of(&reading, FACT_RECORD, 1);
    assert_int_equal(cut->user.n + cut->nodes.n + cut->name.n, 0);
    assert_int_equal(cut->job.task, 7);
    check_str(unrun->nodes, "", "a job that never ran");
    check_str(unrun->name, "fit", "a job that never ran");
    reading_release(&reading);
}

static void test_a_closed_host_is_drained_only_if_it_is_not_busy(void **state)
{
    (void)state;
    struct reading reading = read_text("bhosts.txt", "HOST_NAME  STATUS  JL/U  MAX  NJOBS  RUN  SSUSP  USUSP  RSV\n"
                                                     "n1 closed - 8 8 8 0 0 0\n"
                                                     "n2 closed - 8 1 1 0 0 0\n"
                                                     "n3 closed - 8 0 0 0 0 0\n"
                                                     "n9 ok I think\n"
                                                     "HOST  n4\n"
                                                     "STATUS  CPUF  JL/U  MAX  NJOBS  RUN  SSUSP  USUSP  RSV\n"
                                                     "closed_Adm  60.00  -  8  2  2  0  0  0\n"
                                                     " ADMIN ACTION COMMENT: \"bad disk\"\n");
    assert_int_equal(reading.facts.n, 3);
    assert_int_equal(reading.facts.at[0].state, NODE_UP);
    check_str(reading.facts.at[1].nodes, "n3", "closed and empty");
    assert_int_equal(reading.facts.at[1].state, NODE_DRAINED);
    check_str(reading.facts.at[2].text, "bad disk", "the comment");
    reading_release(&reading);
}

static void test_hosts_come_once_however_many_and_in_any_order(void **state)
{
    (void)state;
    enum { COUNT = 3000 };
    struct hosts hosts = {0};
    struct buf name = {0};
    uint64_t seed = 1;
    for (int round = 0; round < 2; round++) {
        bool drawn[COUNT] = {0};
        long distinct = 0;
        hosts_clear(&hosts);
        for (int i = 0; i < COUNT; i++) {
            uint32_t number = random_below(&seed, COUNT);
            distinct += !drawn[number];
            drawn[number] = true;
            name.n = 0;
            buf_printf(&name, "4*n%u.site", number);
            hosts_add(&hosts, buf_str(&name));
        }
        assert_int_equal(hostlist_count(buf_str(&hosts.list)), distinct);
    }
    buf_release(&name);
    hosts_release(&hosts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_finish_record_gives_the_state_and_the_reason),
        cmocka_unit_test(test_a_record_cut_anywhere_is_damaged_or_read_right),
        cmocka_unit_test(test_the_index_of_events_is_passed_over),
        cmocka_unit_test(test_a_long_listing_reads_the_same_wherever_it_is_cut),
        cmocka_unit_test(test_history_gives_each_attempt),
        cmocka_unit_test(test_bjobs_drops_values_that_may_be_cut),
        cmocka_unit_test(test_a_closed_host_is_drained_only_if_it_is_not_busy),
        cmocka_unit_test(test_hosts_come_once_however_many_and_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
