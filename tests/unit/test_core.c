#include "core/hostlist.h"
#include "core/text.h"
#include "index/db.h"
#include "ingest/paths.h"
#include "tests/unit/support.h"

static bool append_host(void *out, struct str host)
{
    buf_printf(out, "%.*s ", STR_ARG(host));
    return true;
}

static void test_hostlists_expand_as_slurm_does(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"n[08-11]", "n08 n09 n10 n11 "},
        {"n[8-10],m1", "n8 n9 n10 m1 "},
        {"r[1-2]n[01-02]", "r1n01 r1n02 r2n01 r2n02 "},
        {"n[1,003]-ib a", "n1-ib n003-ib a "},
        {"cn01.cluster.example,10.0.0.1", "cn01 10.0.0.1 "},
        {"(null)", ""},
        {"None assigned", ""},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf out = {0};
        assert_true(hostlist_each(str_of(cases[i][0]), append_host, &out));
        check_str(buf_str(&out), cases[i][1], cases[i][0]);
        buf_release(&out);
    }
    static const char *const refused[] = {"n[1-", "n[3-1]", "n[a]", "n[]", "n;rm", "n[1-999999999]", "a[1-999][1-999]"};
    for (size_t i = 0; i < ARRAY_LEN(refused); i++)
        if (hostlist_count(str_of(refused[i])) != -1)
            fail_msg("%s was accepted", refused[i]);
}

static void test_a_list_has_the_hosts_that_it_expands_to(void **state)
{
    (void)state;
    assert_true(hostlist_has(STR("cn01.example"), STR("cn01")));
    assert_false(hostlist_has(STR("cn01.example"), STR("cn01.example")));
    assert_false(hostlist_has(STR("cn[1-2]"), STR("cn[1-2]")));
    assert_false(hostlist_has(STR("n/a"), STR("n/a")));
    assert_true(hostlist_has(STR("cn01\tcn02"), STR("cn02")));
}

static void test_a_folded_list_holds_exactly_its_hosts(void **state)
{
    (void)state;
    for (uint64_t seed = 1, run = 0; run < 300; run++) {
        struct names pool = {0}, chosen = {0};
        struct buf name = {0}, list = {0};
        for (int i = 0; i < 40; i++) {
            name.n = 0;
            buf_add(&name, str_of((const char *[]){"n", "gpu", "r1n", "login"}[random_below(&seed, 4)]));
            if (random_below(&seed, 20))
                buf_add_number(&name, 95 * random_below(&seed, 2) + random_below(&seed, 14), random_below(&seed, 4));
            names_add(&pool, buf_str(&name));
            if (i % 2)
                names_add(&chosen, buf_str(&name));
        }
        struct str *hosts = xcalloc(chosen.all.n, sizeof *hosts);
        for (size_t i = 0; i < chosen.all.n; i++)
            hosts[i] = chosen.all.at[i];
        hostlist_fold(&list, hosts, chosen.all.n);
        assert_int_equal(hostlist_count(buf_str(&list)), chosen.all.n);
        VEC_EACH (host, pool.all)
            if (hostlist_has(buf_str(&list), *host) != (names_find(&chosen, *host) != NAMES_NONE))
                fail_msg("%s in %s", host->p, buf_text(&list));
        free(hosts);
        names_release(&pool), names_release(&chosen);
        buf_release(&name), buf_release(&list);
    }
}

static void check_stamp(struct clock *clock, const char *text, const char *wanted)
{
    struct str rest = str_of(text);
    int64_t time;
    struct words words = {"refused"};
    if (clock_eat(clock, &rest, &time))
        words = time_words(time, TIME_RFC3339);
    check_str(str_of(words.text), wanted, text);
}

static void test_stamps_in_every_spelling(void **state)
{
    (void)state;
    assert_true(timezone_set("UTC"));
    static const char *const cases[][2] = {
        {"2026-06-09T14:53:22.123]", "2026-06-09T14:53:22+00:00"},
        {"2026-06-09T14:53:23+02:00", "2026-06-09T12:53:23+00:00"},
        {"2026-06-09T14:53:24.123456-0130", "2026-06-09T16:23:24+00:00"},
        {"2026-06-09T23:59:59", "2026-06-09T23:59:59+00:00"},
        {"2026-06-09T24:00:00", "refused"},
        {"2026-06-09T12:60:00", "refused"},
        {"2026-02-30T12:00:00", "refused"},
        {"06/09/2026 14:53:22;", "2026-06-09T14:53:22+00:00"},
        {"6/13/2026 2:53:22 PM", "2026-06-13T14:53:22+00:00"},
        {"09.06.2026 14:53", "2026-06-09T14:53:00+00:00"},
        {"Tue Jun  9 14:53:22 2026", "2026-06-09T14:53:22+00:00"},
        {"Jan  1 23:59:59 host", "2026-01-01T23:59:59+00:00"},
        {"Dec 31 23:59:59 host", "2025-12-31T23:59:59+00:00"},
        {"Feb 29 01:00:00 host", "2024-02-29T01:00:00+00:00"},
    };
    struct clock clock = {.ceiling = INT64_C(1767312000) * SECOND}; /* 2026-01-02 */
    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        check_stamp(&clock, cases[i][0], cases[i][1]);
}

static void test_the_repeated_hour_is_told_apart_by_order(void **state)
{
    (void)state;
    assert_true(timezone_set("Europe/Zurich"));
    struct clock clock = {0};
    check_stamp(&clock, "2026-10-25T01:59:00", "2026-10-25T01:59:00+02:00");
    check_stamp(&clock, "2026-10-25T02:50:00", "2026-10-25T02:50:00+02:00");
    check_stamp(&clock, "2026-10-25T02:49:58", "2026-10-25T02:49:58+02:00");
    check_stamp(&clock, "2026-10-25T02:05:00", "2026-10-25T02:05:00+01:00");
    check_stamp(&clock, "2026-10-25T02:55:00", "2026-10-25T02:55:00+01:00");
    check_stamp(&clock, "2026-10-25T03:00:00", "2026-10-25T03:00:00+01:00");
    assert_false(timezone_set("Europe/Nowhere"));
    assert_true(timezone_set("UTC"));
}

static void test_job_ids_keep_their_spelling(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"40_6", "40_6"},
                                           {"42+1", "42+1"},
                                           {"123[4].pbs01", "123[4].pbs01"},
                                           {"12-3.srv", "12[3].srv"},
                                           {"12[].srv", "12.srv"},
                                           {"0", "0"},
                                           {"12x", "refused"},
                                           {"99999999999999999999", "refused"}};
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct job_id id;
        struct str server;
        struct buf out = {0};
        if (job_id_parse(str_of(cases[i][0]), &id, &server))
            job_id_format(&out, id, server);
        check_str(out.n ? buf_str(&out) : STR("refused"), cases[i][1], cases[i][0]);
        buf_release(&out);
    }
}

static void test_a_path_names_its_node(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"logs/slurmd-cn01.log.1", "cn01"},
        {"cn01/slurmd.log", "cn01"},
        {"r1-n04/var/log/slurm/slurmd.log-20260609", "r1-n04"},
        {"slurmd.gpu004.example.org.log", "gpu004"},
        {"sbatchd.log.n7.example.org", "n7"},
        {"n12/mom_logs/20260609", "n12"},
        {"/srv/hpc2/logs/slurmd-cn01.log", "cn01"},
        {"rack3/cn01.log.2", "cn01"},
        {"site2/sbatchd.log.n7.example.org", "n7"},
        {"cn01/slurmd-debug.log", "cn01"},
        {"cn01/slurmd.log.bak", "cn01"},
        {"cn01/dmesg2.txt", "cn01"},
        {"logs/slurmd-orion.log", "orion"},
        {"logs/slurmd.log", ""},
        {"backup_2026/slurmd.log.2", ""},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        check_str(path_node(str_of(cases[i][0])), cases[i][1], cases[i][0]);
}

static void test_escapes_go_and_line_ends_stay(void **state)
{
    (void)state;
    char text[] = "\033[1;31mError\033[0m: x\033]0;title\a\n\033[\nnext\033";
    check_str((struct str){text, text_strip_escapes(text, sizeof text - 1)}, "Error: x\n\nnext", "escapes");
}

static void test_a_local_folder_is_not_taken_for_a_shared_one(void **state)
{
    (void)state;
    assert_null(db_remote_filesystem("/dev/shm/no/such/folder"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_hostlists_expand_as_slurm_does),
        cmocka_unit_test(test_a_list_has_the_hosts_that_it_expands_to),
        cmocka_unit_test(test_a_folded_list_holds_exactly_its_hosts),
        cmocka_unit_test(test_stamps_in_every_spelling),
        cmocka_unit_test(test_the_repeated_hour_is_told_apart_by_order),
        cmocka_unit_test(test_job_ids_keep_their_spelling),
        cmocka_unit_test(test_a_path_names_its_node),
        cmocka_unit_test(test_escapes_go_and_line_ends_stay),
        cmocka_unit_test(test_a_local_folder_is_not_taken_for_a_shared_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
