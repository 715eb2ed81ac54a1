#include "tests/unit/support.h"

#define NOON (INT64_C(1781006400) * SECOND)
#define KEYS "user=ines ctime=1781006400 start=1781006400 end=1781007000 Resource_List.walltime=01:00:00 "
#define TORQUE "exec_host=n1/0+n2/0-3+n1/1 "
#define PRO "exec_host=n1/0*8+n2/0*8 exec_vnode=(n1:ncpus=8)+(n2[0]:ncpus=8) "

static void test_an_exit_status_means_what_its_product_means(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *state, *signature;
        int signal;
    } cases[] = {
        {TORQUE "Exit_status=0 resources_used.walltime=01:00:09", "completed", "", 0},
        {TORQUE "Exit_status=-11", "timeout", "pbs.walltime", 0},
        {PRO "Exit_status=-11", "failed", "pbs.rerun", 0},
        {TORQUE "Exit_status=-10 resources_used.walltime=00:10:00", "out_of_memory", "pbs.exit-minus-10", 0},
        {TORQUE "Exit_status=-10 resources_used.walltime=01:00:40", "timeout", "pbs.walltime", 0},
        {PRO "Exit_status=-10", "failed", "pbs.exit-credentials", 0},
        {TORQUE "Exit_status=-12", "timeout", "pbs.cput", 0},
        {PRO "Exit_status=-12", "preempted", "pbs.preempted", 0},
        {TORQUE "account='open Exit_status=3", "failed", "", 0},
        {PRO "Exit_status=137 Resource_List.cput=00:00:05 resources_used.cput=00:00:04", "timeout", "pbs.cput", 0},
        {PRO "Exit_status=-20", "node_fail", "pbs.sister-lost", 0},
        {PRO "Exit_status=271 resources_used.walltime=01:00:40", "timeout", "pbs.walltime", 15},
        {PRO "Exit_status=265 account=\"a Exit_status=0\"", "failed", "", 9},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf text = {0};
        buf_printf(&text, "06/09/2026 12:10:00;E;81[3].head.site;" KEYS "%s\n", cases[i].keys);
        struct reading reading = read_text("20260609", buf_text(&text));
        const struct fact *record = fact_of(&reading, FACT_RECORD, 0), *line = fact_of(&reading, FACT_LINE, 0);
        check_str(str_of(job_state_names[record->state]), cases[i].state, cases[i].keys);
        check_str(line ? line->signature : STR(""), cases[i].signature, cases[i].keys);
        check_str(record->nodes, "n1,n2", cases[i].keys);
        check_str(record->server, "head.site", cases[i].keys);
        assert_int_equal(record->signal, cases[i].signal);
        assert_int_equal(record->job.task, 3);
        assert_null(fact_of(&reading, FACT_LINE, 1));
        reading_release(&reading);
        buf_release(&text);
    }
}

static void test_stamps_from_another_zone_are_set_by_the_epochs(void **state)
{
    (void)state;
    struct reading reading = read_text("20260609", "06/09/2026 17:35:00;D;81.head;requestor=ines@login1\n"
                                                   "06/09/2026 17:40:02;E;81.head;" KEYS TORQUE "Exit_status=271\n");
    assert_int_equal(fact_of(&reading, FACT_CANCEL, 0)->time, NOON + 5 * MINUTE);
    assert_int_equal(fact_of(&reading, FACT_RECORD, 0)->time, NOON + 10 * MINUTE);
    reading_release(&reading);
}

static void test_only_a_true_time_of_submission_starts_a_job(void **state)
{
    (void)state;
    struct reading reading = read_text("20260609", "06/09/2026 12:30:00;Q;81.head;queue=batch\n"
                                                   "06/09/2026 12:00:00;Q;82.head;queue=batch ctime=1781006400\n"
                                                   "06/09/2026 12:00:00;Q;83[].head;queue=batch ctime=1781006400\n"
                                                   "06/09/2026 12:40:00;R;81.head;\n"
                                                   "06/09/2026 12:41:00;E;81.head;user=ines start=17810\n");
    assert_int_equal(fact_of(&reading, FACT_SUBMIT, 0)->job.number, 82);
    assert_null(fact_of(&reading, FACT_SUBMIT, 1));
    assert_int_equal(fact_of(&reading, FACT_RECORD, 0)->submit, 0);
    assert_null(fact_of(&reading, FACT_RECORD, 1));
    assert_non_null(fact_of(&reading, FACT_REQUEUE, 0));
    assert_int_equal(reading.damaged, 1);
    reading_release(&reading);
}

static void test_torque_names_nodes_and_jobs_in_the_text(void **state)
{
    (void)state;
    struct reading reading = read_text(
        "server_logs/20260609",
        "06/09/2026 12:00:00.100;04;PBS_Server.77;Svr;check_nodes;node n4.site not detected in 300 seconds, marking "
        "node down\n"
        "06/09/2026 12:01:00.100;01;PBS_Server.77;Job;on_exit;LOG_ERROR::cannot tidy up job 81.head; giving up\n");
    check_str(fact_of(&reading, FACT_NODE, 0)->nodes, "n4", "the node");
    assert_int_equal(fact_of(&reading, FACT_NODE, 0)->state, NODE_DOWN);
    assert_int_equal(fact_of(&reading, FACT_LINE, 1)->job.number, 81);
    reading_release(&reading);
}

static void test_a_moms_line_blames_the_sister_that_it_names(void **state)
{
    (void)state;
    struct reading reading =
        read_text("n1/mom_logs/20260609",
                  "06/09/2026 12:00:00;0008;pbs_mom;Job;81.head;node 1 (n2.site) requested job die, code 1\n");
    const struct fact *line = fact_of(&reading, FACT_LINE, 0);
    assert_true(str_starts(line->nodes, "n2"));
    check_str(fact_of(&reading, FACT_LOG_SPAN, 0)->nodes, "n1", "the writer");
    reading_release(&reading);
}

static void test_a_pasted_listing_is_read_without_the_prose_around_it(void **state)
{
    (void)state;
    struct reading reading = read_text("mail.txt", "It hangs:\n"
                                                   "  Job Id: 81.head\n"
                                                   "      job_state = R\n"
                                                   "      exec_host = node1/0+no\n"
                                                   "          de2/0\n"
                                                   "Is that a Segmentation fault?\n"
                                                   "          Thanks\n");
    assert_int_equal(reading.facts.n, 1);
    check_str(reading.facts.at[0].nodes, "node1,node2", "a value that was cut");
    reading_release(&reading);
}

static void test_checkjob_gives_its_nodes_in_either_spelling(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "checking job 81\n\nState: Running\nAllocated Nodes:\n[n01:2][n02:2]\n[m7:1]\n\n[NONE] it says\n",
        "job 81\n\nAName: fit\nState: Running\nAllocated Nodes:\nn[01-02]*8:m7*4\n",
    };
    for (size_t i = 0; i < ARRAY_LEN(texts); i++) {
        struct reading reading = read_text("checkjob.txt", texts[i]);
        check_str(fact_of(&reading, FACT_RECORD, 0)->nodes, "n01,n02,m7", texts[i]);
        reading_release(&reading);
    }
}

static void test_prose_and_programs_logs_are_no_format(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "node12 down since Monday\n",
        "spin                 down\n",
        "cn12 free\n",
        "job 81\nfailed again\n",
        "Job Id: 81.head\nwas killed\n",
        "Job: 81\nplease look\n",
        "Job <81> is submitted to queue <normal>.\n",
        "06/09 12:00:00 INFO: epoch 3\n",
        "06/09/2026 12:00:00;a;3;4.5\n",
        "Jun  9 12:00:00 2026 100 3 0.5 0.25\n",
        "\"RUN_1\" \"3\" 17\n",
        "solver\n  state = converged\n",
    };
    for (size_t i = 0; i < ARRAY_LEN(texts); i++) {
        const struct format *format = format_detect(str_of(texts[i]));
        check_str(str_of(format ? format->name : ""), "", texts[i]);
    }
}

static void test_a_wide_job_lists_each_host_once(void **state)
{
    (void)state;
    struct buf log = {0}, hosts = {0};
    for (int job = 1; job <= 2; job++) {
        buf_printf(&log, "06/09/2026 12:00:00;S;%d.head;user=ada exec_host=", job);
        for (int slot = 0; slot < 6000; slot++)
            buf_printf(&log, "%sn%d/%d", slot ? "+" : "", slot % 3000, slot / 3000);
        buf_add_char(&log, '\n');
    }
    for (int host = 0; host < 3000; host++)
        buf_printf(&hosts, "%sn%d", host ? "," : "", host);
    struct reading reading = read_text("accounting/20260609", buf_text(&log));
    for (size_t job = 0; job < 2; job++)
        check_str(fact_of(&reading, FACT_RECORD, job)->nodes, buf_text(&hosts), "the hosts");
    reading_release(&reading);
    buf_release(&log);
    buf_release(&hosts);
}

static void test_the_ranges_of_one_job_share_the_limit_of_a_hostlist(void **state)
{
    (void)state;
    struct reading reading =
        read_text("pasted", "checking job 12\n\nState: Running\nAllocated Nodes:\nn[1-2]*2\nm[1-262144]*2\n");
    assert_int_equal(reading.damaged, 1);
    check_str(fact_of(&reading, FACT_RECORD, 0)->nodes, "n1,n2", "the hosts before the limit");
    reading_release(&reading);
}

static void test_a_request_gives_its_processors_hosts_and_dependencies(void **state)
{
    (void)state;
    static const struct {
        const char *attributes, *required, *dependency, *script;
        int cpus, gpus;
    } cases[] = {
        {"fault_tolerant = False\nResource_List.nodes = 2:ppn=8:gpus=1+n7:ppn=4", "n7", "", "", 20, 2},
        {"fault_tolerant = False\nexec_host = n1/0-3,8+n2/0\njob_state = R", "", "", "", 6, 0},
        {"project = p\nResource_List.select = 2:ncpus=8+1:host=n7.site\nResource_List.ncpus = 17", "n7", "", "", 17, 0},
        {"depend = afterok:12.head@head:13[].head,beforeok:90.head,afteranyarray:14[].head", "",
         "afterok:12:13,afterany:14", "", 0, 0},
        {"Variable_List = PBS_O_WORKDIR=/w\nSubmit_arguments = -N fit -V ./run.sh", "", "", "/w/run.sh", 0, 0},
        {"Variable_List = PBS_O_WORKDIR=/w\nSubmit_arguments = -N fit", "", "", "", 0, 0},
        {"Variable_List = PBS_O_WORKDIR=/w\nSubmit_arguments = -- /bin/sleep 9", "", "", "", 0, 0},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf text = {0};
        buf_printf(&text, "Job Id: 81.head\njob_state = Q\n%s\n", cases[i].attributes);
        struct reading reading = read_text("qstat.txt", buf_text(&text));
        const struct fact *record = fact_of(&reading, FACT_RECORD, 0);
        check_str(record->required_nodes, cases[i].required, cases[i].attributes);
        check_str(record->dependency, cases[i].dependency, cases[i].attributes);
        check_str(record->script, cases[i].script, cases[i].attributes);
        assert_int_equal(record->cpus, cases[i].cpus);
        assert_int_equal(record->gpus, cases[i].gpus);
        reading_release(&reading);
        buf_release(&text);
    }
}

/* The jobs, nodes and signatures that a log gives. Mined signatures count as one. */
static void add_gist(struct buf *gist, const char *path, const char *before, const char *typed, const char *after)
{
    struct buf log = {0};
    buf_printf(&log, "%s%s%s\n", before, typed, after);
    struct reading reading = read_text(path, buf_text(&log));
    VEC_EACH (fact, reading.facts) {
        struct str signature = str_starts(fact->signature, "m.") ? STR("mined") : fact->signature;
        buf_printf(gist, "%d %lld %.*s %.*s\n", fact->kind, (long long)fact->job.number, STR_ARG(fact->nodes),
                   STR_ARG(signature));
    }
    reading_release(&reading);
    buf_release(&log);
}

static void check_echo(const char *const echo[3], const char *typed)
{
    struct buf plain = {0}, echoed = {0};
    add_gist(&plain, echo[0], echo[1], "x", echo[2]);
    add_gist(&echoed, echo[0], echo[1], typed, echo[2]);
    check_str(buf_str(&echoed), buf_text(&plain), typed);
    buf_release(&plain);
    buf_release(&echoed);
}

static void test_no_message_counts_where_a_user_typed_it(void **state)
{
    (void)state;
#define MOM "n1/mom_logs/20260609", "06/09/2026 12:00:00;0100;pbs_mom;"
#define SERVER "server_logs/20260609", "06/09/2026 12:00:00;0008;PBS_Server.41;"
#define SYSLOG "messages", "2026-06-09T12:00:00+00:00 n1 pbs_mom: LOG_ERROR::"
    static const char *const echoes[][3] = {
        {MOM "Job;7.head;Unable to copy file /spool/7.head.OU to head:/home/", ""},
        {MOM "Job;7.head;/bin/cp: cannot create regular file '/home/", "': No such file or directory"},
        {MOM "Fil;sys_copy;command: /bin/cp -rp /spool/7.head.OU /home/", " status=1, try=1"},
        {SYSLOG "sys_copy, command '/bin/cp -rp /spool/7.head.OU /home/",
         "' failed with status=1, giving up after 4 attempts"},
        {SERVER "Req;req_reject;Reject reply code=15020(Unknown queue MSG=", "), aux=0, type=QueueJob, from ines@head"},
        {SERVER "Job;7.head;could not locate requested resources '", "' (node_spec failed)"},
        {SERVER "Job;7.head;Job Queued at request of ines@head, owner = ines@head, job name = ", ", queue = batch"},
    };
#undef MOM
#undef SERVER
#undef SYSLOG
    for (size_t i = 0; i < ARRAY_LEN(echoes); i++) {
        check_echo(echoes[i], "a job 500.head b");
        VEC_EACH (rule, builtin_rules()->rules)
            for (size_t j = 0; j < (*rule)->examples.n; j++)
                check_echo(echoes[i], (*rule)->examples.at[j].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_ranges_of_one_job_share_the_limit_of_a_hostlist),
        cmocka_unit_test(test_a_request_gives_its_processors_hosts_and_dependencies),
        cmocka_unit_test(test_a_wide_job_lists_each_host_once),
        cmocka_unit_test(test_an_exit_status_means_what_its_product_means),
        cmocka_unit_test(test_stamps_from_another_zone_are_set_by_the_epochs),
        cmocka_unit_test(test_only_a_true_time_of_submission_starts_a_job),
        cmocka_unit_test(test_torque_names_nodes_and_jobs_in_the_text),
        cmocka_unit_test(test_a_moms_line_blames_the_sister_that_it_names),
        cmocka_unit_test(test_a_pasted_listing_is_read_without_the_prose_around_it),
        cmocka_unit_test(test_checkjob_gives_its_nodes_in_either_spelling),
        cmocka_unit_test(test_no_message_counts_where_a_user_typed_it),
        cmocka_unit_test(test_prose_and_programs_logs_are_no_format),
    };
    timezone_set("UTC");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
