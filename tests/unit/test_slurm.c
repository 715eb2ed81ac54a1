#include "core/buf.h"
#include "tests/unit/support.h"

#define STAMP "[2026-06-10T10:00:01.000] "

/* What a log says, apart from the texts: kinds, jobs, nodes and causes. */
static void add_gist(struct buf *gist, const char *path, const char *log)
{
    struct reading reading = read_text(path, log);
    VEC_EACH (fact, reading.facts) {
        const struct rule *rule = ruleset_find(builtin_rules(), fact->signature);
        bool is_refusal = fact->kind == FACT_LINE && (!fact->job.number || fact->job.number == 7) && !fact->nodes.n &&
                          (!rule || rule->cause == CAUSE_BAD_REQUEST);
        if (!is_refusal)
            buf_printf(gist, "%d %lld %.*s %.*s\n", fact->kind, (long long)fact->job.number, STR_ARG(fact->nodes),
                       STR_ARG(fact->signature));
    }
    buf_printf(gist, "%zu damaged", reading.damaged);
    reading_release(&reading);
}

static void check_echo(const char *path, const char *before, const char *typed, const char *after)
{
    struct buf log = {0}, plain = {0}, echoed = {0};
    buf_printf(&log, STAMP "%sx%s\n", before, after);
    add_gist(&plain, path, buf_text(&log));
    log.n = 0;
    buf_printf(&log, STAMP "%s%s%s\n", before, typed, after);
    add_gist(&echoed, path, buf_text(&log));
    check_str(buf_str(&echoed), buf_text(&plain), buf_text(&log));
    buf_release(&log);
    buf_release(&plain);
    buf_release(&echoed);
}

static void test_no_message_counts_where_a_user_typed_it(void **state)
{
    (void)state;
    static const char *const echoes[][3] = {
        {"slurmctld.log", "_get_job_parts: invalid partition specified: ", ""},
        {"slurmctld.log", "_job_create: invalid account or partition for user 1200, account '", "', and partition 'b'"},
        {"slurmctld.log", "error: Invalid qos (", ")"},
        {"slurmctld.log", "JobId=7 has invalid feature list: ", ""},
        {"slurmctld.log", "Job's requested licenses are invalid: ", ""},
        {"slurmctld.log", "Reservation name not found (", ")"},
        {"slurmctld.log", "error: _find_node_record: lookup failure for node \"", "\""},
        {"slurmctld.log", "sched: _update_job: setting name to ", " for JobId=7"},
        {"slurmctld.log", "lua: ", ""},
        {"slurmctld.log", "a request of a later version was turned down: ", ""},
        {"slurmd-cn01.log", "[7.batch] error: Could not open stdout file /", ": No such file or directory"},
        {"slurmd-cn01.log", "[7.0] error: execve(): ", ": Permission denied"},
        {"slurmd-cn01.log", "[7.0] error: couldn't chdir to `/", "': Permission denied: going to /tmp instead"},
    };
    static const char *const events[] = {"node cn[01-64] state set to DOWN",
                                         "update_node: node cn01 reason set to: x",
                                         "_job_complete: JobId=500 WEXITSTATUS 1",
                                         "sched: Allocate JobId=500 NodeList=cn01 #CPUs=1",
                                         "x: Requeuing JobId=500",
                                         "node cn[1-x state set to DOWN"};
    for (size_t i = 0; i < ARRAY_LEN(echoes); i++) {
        for (size_t j = 0; j < ARRAY_LEN(events); j++)
            check_echo(echoes[i][0], echoes[i][1], events[j], echoes[i][2]);
        VEC_EACH (rule, builtin_rules()->rules)
            for (size_t j = 0; j < (*rule)->examples.n; j++)
                check_echo(echoes[i][0], echoes[i][1], (*rule)->examples.at[j].text, echoes[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_no_message_counts_where_a_user_typed_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
