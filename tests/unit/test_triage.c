#include "tests/unit/support.h"

#include <sys/mman.h>
#include <unistd.h>

#include "core/clock.h"
#include "patterns/regex.h"
#include "query/triage/mail.h"
#include "query/triage/read.h"

static int read_bytes(struct triage *triage, struct str text)
{
    int fd = memfd_create("ticket", 0);
    assert_int_equal(write(fd, text.p ? text.p : "", text.n), text.n);
    assert_int_equal(lseek(fd, 0, SEEK_SET), 0);
    struct matcher *matcher = matcher_new(builtin_rules(), SCAN_FASTEST);
    struct error err;
    int result = triage_read(triage, builtin_rules(), matcher, fd, STR("ticket.txt"), &err);
    matcher_free(matcher);
    close(fd);
    return result;
}

static struct triage triage_of(const char *text)
{
    struct triage triage = {0};
    assert_int_equal(read_bytes(&triage, str_of(text)), 0);
    return triage;
}

struct example {
    const char *why, *text, *answer; /* the cause, with ? if the confidence is low */
};

static void check_answers(const struct example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct triage triage = triage_of(examples[i].text);
        struct buf answer = {0};
        buf_printf(&answer, "%s%s", cause_names[triage.cause], triage.doubt ? "?" : "");
        check_str(buf_str(&answer), examples[i].answer, examples[i].why);
        assert_true(triage.doubt || !triage.lacks);
        buf_release(&answer);
        triage_release(&triage);
    }
}

static void test_messages_are_found_however_they_were_pasted(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"quoted and wrapped", "> > tar: write failed: No space left\n> > on device\n", "disk-full"},
        {"CRLF", "Out of memory!\r\nThanks\r\n", "out-of-memory"},
        {"bold marks", "line 3: 412 **Bus error** (core dumped)\n", "app-crash"},
        {"entities", "<p>Error: can&#39;t start new&nbsp;thread</p>", "resource-limit"},
        {"a code span", "All that I get is `Illegal instruction` and a prompt.\n", "app-crash"},
        {"colours", "\033[31mStale\033[0m file handle\n", "filesystem"},
        {"a terminal's wrap",
         "cp: error writing '/scratch/ana/run-7/checkpoints/step-000120.ckpt': Disk quo\nta exceeded\n", "disk-full"},
        {"LSF's wrap",
         "Tue Mar  3 10:12:40: Completed <exit>; the job was ended for this reason: TERM_M\n                     "
         "EMLIMIT\n",
         "out-of-memory"},
        {"a warning first on the line", "ibwarn: [7] mad_rpc: failed. cat: a: Stale file handle\n", "filesystem"},
        {"a warning's own errno", "a.py:3: UserWarning: skipping cache: No such file or directory\n", "benign?"},
    };
    check_answers(examples, ARRAY_LEN(examples));
}

static void test_scripts_and_guesses_are_no_evidence(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"a directive", "#!/bin/sh\n#SBATCH --time=11:59:00\n", "unknown?"},
        {"a comment", "#!/bin/sh\n#PBS -q long\n# avoids Disk quota exceeded\n./a.out\n", "unknown?"},
        {"LSF's echo", "# LSBATCH: User input\nretry_on Stale file handle\n------------------------------\n",
         "unknown?"},
        {"a search", "[ana@login1 ~]$ grep -i 'DUE TO TIME LIMIT' *.out\n", "unknown?"},
        {"a guess", "It stops. Maybe there is no space left on device?\n", "unknown?"},
        {"a condition", "If the file system is full, the job cannot end.\n", "unknown?"},
        {"source code", "    raise OSError(\"not enough memory\")\nKeyError: 3\n", "app-crash"},
        {"a short denial", "It stops, though no node crashed.\n", "unknown?"},
        {"a denial", "I don't see \"Disk quota exceeded\" anywhere.\n", "unknown?"},
        {"a quotation in a question", "What does \"Disk quota exceeded\" mean?\n", "disk-full"},
        {"a heading", "# Stale file handle in every run\n", "filesystem"},
    };
    check_answers(examples, ARRAY_LEN(examples));
}

static void test_confidence_is_high_only_for_a_specific_root(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"nothing", "", "unknown?"},
        {"a cascade", "lsb_launch(): Failed while waiting for tasks to finish.\n", "launch?"},
        {"a general rule", "ZeroDivisionError: division by zero\n", "app-crash?"},
        {"an unknown error", "mesher: ERROR: the lease was lost\n", "unknown?"},
        {"rivals", "a: Stale file handle\nb: Disk quota exceeded\n", "filesystem?"},
        {"a warning", "ibwarn: [7] mad_rpc: failed\n", "benign?"},
        {"a warning in a good run", "ibwarn: [7] mad_rpc: failed\nThe results are fine.\n", "benign"},
        {"the poster's diagnosis", "My job ran out of memory.\n", "out-of-memory?"},
        {"which yields to a message", "My job ran out of memory.\nline 3: 412 Segmentation fault\n", "app-crash"},
        {"as do words outside the code blocks", "Not enough memory, it seems.\n```\nKeyError: 3\n```\n", "app-crash"},
        {"a last resort in a warning's line",
         "error: _cgroup_procs_check: failed on path a: No such file or directory\n", "benign?"},
        {"a last resort in a good run", "viewer: error: skin not found\nThe results are fine.\n", "benign?"},
        {"waiting yields to a failure", "It said (ReqNodeNotAvail), then:\nline 3: 412 Segmentation fault\n",
         "app-crash"},
        {"a cancel yields to an error pasted from elsewhere",
         "*** JOB 7 ON cn1 CANCELLED AT 2026-03-04T10:12:40 ***\nThat was me. I had seen this:\ncat: a: Stale file "
         "handle\n",
         "filesystem"},
        {"but not to its own fallout",
         "*** JOB 7 ON cn1 CANCELLED AT 2026-03-04T10:12:40 ***\nFileNotFoundError: /tmp/a\n", "cancelled"},
        {"a silent node yields to its daemon's reason",
         "Reason=Not responding\nMunge decode failed: Invalid credential\n", "auth?"},
        {"an error that the job outlived", "cp: Disk quota exceeded\nBut it carried on. Later:\nKeyError: 3\n",
         "app-crash"},
        {"one that it survives", "cp: Disk quota exceeded\nThe run gets past that. Further on:\nKeyError: 3\n",
         "app-crash"},
        {"a form's label is no program's name", "Problem: all my runs fail\nPlease help me.\n", "unknown?"},
        {"a deeper error, and then another",
         "ModuleNotFoundError: No module named 'a'\nAnd my log ends with:\nKeyError: 3\n", "environment?"},
        {"one that was mended", "cp: Disk quota exceeded\nI fixed that. Now:\nline 3: 412 Segmentation fault\n",
         "app-crash"},
        {"one that was not", "cp: Disk quota exceeded\nI have not fixed that. Then:\nKeyError: 3\n", "disk-full"},
        {"one that came back", "cp: Disk quota exceeded\nI fixed that. Now:\ntar: Disk quota exceeded\nKeyError: 3\n",
         "disk-full"},
        {"one with nothing after it", "cp: Disk quota exceeded\nBut it carried on. What now?\n", "disk-full"},
        {"a list of possible reasons", "pool: ended. Possible reasons: the OOM killer, or a bug\n", "unknown?"},
        {"a mended error that is not shown", "I fixed a typo.\ncp: Disk quota exceeded\nand then\nKeyError: 3\n",
         "disk-full"},
        {"a last resort before a kill",
         "[pool] allocation failed, retrying\n=>> PBS: job killed: walltime 62 exceeded limit 60\n", "time-limit"},
        {"one good run and a bad one", "The first ran fine. The next job failed.\nviewer: error: skin not found\n",
         "environment?"},
        {"noise that harms nothing", "viewer: error: skin not found\nIt does not affect the run.\n", "benign?"},
        {"a state in a table", "JobID|State\n7|TIMEOUT\n", "time-limit"},
    };
    check_answers(examples, ARRAY_LEN(examples));
}

static void test_ids_are_those_of_jobs_and_compute_nodes(void **state)
{
    (void)state;
    static const struct example examples[] = {
        {"a step", "*** STEP 812.0 ON cn7.example.org CANCELLED AT", "812 cn7"},
        {"a spool path", "/var/spool/slurmd/job00812/slurm_script: line 1", "812"},
        {"tasks", "812_[0-2] cpu fit ana PD 0:00 1 (Priority)", "812_0 812_1 812_2"},
        {"a hostlist", "srun: error: cn[08-10]: tasks 0-2: Killed", "cn08 cn09 cn10"},
        {"a PBS mail", "PBS Job Id: 812[3].srv1\nExec host: a1/0+a2/0\ndeleted at request of root@srv1",
         "812[3].srv1 a1 a2"},
        {"LSF's hosts", "Submitted from host <ln17>; Started on <4*b1> <b2>", "b1 b2"},
        {"an LSF mail", "Sender: LSF System <lsf@b1>\nSubject: Job 812[1]: <fit-2[1-3]> Exited", "812[1] b1"},
        {"a row of showq", "81204 ana BatchHold 5 3:00:00:00", "81204"},
        {"MPT's hosts", "Process ID: 44, Host: r1i0n2, Program: a.out\nmpirun -host r1n7 a.out", "r1i0n2 r1n7"},
        {"prose", "Jobs 812 and 815 died on GPU004, like all on gpu004.", "812 815 gpu004"},
        {"PBS's temporary directories", "/var/tmp/pbs.812.srv1/a and /scratch/81204.srv1/b", "812 81204"},
        {"a Cray's node", "[Tue Mar  3 10:12:40 2026] [c1-0c2s7n3] Fatal error in MPI_Init", "c1-0c2s7n3"},
        {"a range", "Jobs 81204-81206 died, and jobs 90000 to 90500.", "81204 81205 81206 90000 90500"},
        {"a date is no range", "job 2026-03-04 died", ""},
        {"names of one shape", "srun: error: oak12: task 0: Killed\nSo did oak7, unlike elm3.", "oak12 oak7"},
        {"numbers close to a job's", "Job 7310827 died.\n7315349 too, after 2400000 steps.", "7310827 7315349"},
        {"slurmd's prefix", "[2026-03-04T10:12:40.001] [812.batch] done with job", "812"},
        {"a cloud node", "setting nodes to down: (x1) ['q1-dy-c5-1']", "q1-dy-c5-1"},
        {"Snakemake's own numbers", "    jobid: 14\nJob 14 has been submitted with SLURM jobid 812", "812"},
        {"no ids", "[ana@login01 ~]$ on centos-7, a job 512 cores wide, slurmd[4411], mlx5_0, A100", ""},
    };
    for (size_t i = 0; i < ARRAY_LEN(examples); i++) {
        struct triage triage = triage_of(examples[i].text);
        struct buf ids = {0};
        VEC_EACH (job, triage.jobs)
            buf_printf(&ids, "%s ", job->text.p);
        VEC_EACH (node, triage.nodes)
            buf_printf(&ids, "%s ", node->name.p);
        check_str(str_trim(buf_str(&ids)), examples[i].answer, examples[i].why);
        buf_release(&ids);
        triage_release(&triage);
    }
}

static void test_pasted_output_gives_drain_reasons_and_dates(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "$ sinfo -R\nREASON USER TIMESTAMP NODELIST\nfan swap root 2026-03-04T10:12:40 gpu002\nWhen is it back?\n",
        "$ scontrol show node gpu002 | grep Reason\n   Reason=fan swap [root@2026-03-04T10:12:40]\n",
    };
    for (size_t i = 0; i < ARRAY_LEN(texts); i++) {
        struct triage triage = triage_of(texts[i]);
        assert_int_equal(triage.nodes.n, 1);
        assert_int_equal(triage.nodes.at->state, NODE_DRAINED);
        check_str(triage.nodes.at->reason, "fan swap", texts[i]);
        assert_string_equal(time_words(triage.nodes.at->since, TIME_SECONDS).text, "2026-03-04 10:12:40");
        triage_release(&triage);
    }
}

static void test_large_ticket_counts_general_rules_only_at_its_end(void **state)
{
    (void)state;
    static const struct {
        const char *line;
        size_t at; /* of 20,000 lines */
        enum cause cause;
    } cases[] = {{"ZeroDivisionError: x\n", 3, CAUSE_UNKNOWN},
                 {"ZeroDivisionError: x\n", 10000, CAUSE_UNKNOWN},
                 {"ZeroDivisionError: x\n", 19999, CAUSE_APP_CRASH},
                 {"a: Stale file handle\n", 3, CAUSE_FILESYSTEM},
                 {"a: Stale file handle\n", 10000, CAUSE_FILESYSTEM}};
    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct buf text = {0};
        buf_add(&text, STR("Hello, here is the log of my job.\n"));
        for (size_t line = 0; line < 20000; line++)
            buf_add(&text, str_of(line == cases[i].at ? cases[i].line : "step done, residual 0.001\n"));
        struct triage triage = triage_of(buf_text(&text));
        check_str(str_of(cause_names[triage.cause]), cause_names[cases[i].cause], cases[i].line);
        triage_release(&triage);
        buf_release(&text);
    }
}

static void test_secrets_are_masked_in_what_is_shown(void **state)
{
    (void)state;
    struct triage triage = triage_of("fetch --password hunter2 failed: Disk quota exceeded\n");
    check_str(triage.decisive->text, "fetch --password *** failed: Disk quota exceeded", "a password");
    triage_release(&triage);
}

static void open_part(void *context, struct str name)
{
    buf_printf(context, "<%.*s:", STR_ARG(name));
}

static void add_bytes(void *context, struct str bytes)
{
    buf_add(context, bytes);
}

static void close_part(void *context)
{
    buf_add_char(context, '>');
}

#define MAIL                                                                                                           \
    "From: ana@example.org\r\nSubject: =?utf-8?Q?job_died?=\r\n =?utf-8?B?IGFnYWlu?=\r\n"                              \
    "Content-Type: multipart/mixed;\r\n boundary=\"out\"\r\n\r\npreamble\r\n"                                          \
    "--out\r\nContent-Type: multipart/alternative; boundary=in\r\n\r\n"                                                \
    "--in\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\na=3Db, so=\r\nft =ZZ\r\n"                              \
    "--in\r\nContent-Type: text/html\r\n\r\n<b>again</b>\r\n--in--\r\n"                                                \
    "--out\r\nContent-Disposition: attachment; filename=\"a b.out\"\r\nContent-Transfer-Encoding: BASE64\r\n\r\n"      \
    "b25lIH\r\nR3bw==\r\n--out\r\nContent-Type: message/rfc822\r\n\r\nSubject: "                                       \
    "inner\r\n\r\ntext\r\n--out--\r\nepilogue"

static void test_mail_decodes_the_same_in_pieces_of_any_size(void **state)
{
    (void)state;
    for (size_t size = 1; size < sizeof MAIL; size += 1 + size / 4) {
        struct buf parts = {0};
        struct mail *mail =
            mail_begin(STR(MAIL), STR(""), (struct part_sink){open_part, add_bytes, close_part, &parts});
        for (struct str rest = STR(MAIL); rest.n; rest = str_from(rest, size))
            mail_feed(mail, str_head(rest, size));
        mail_end(mail);
        check_str(buf_str(&parts), "<:job died again><:a=b, soft =ZZ\n><a b.out:one two><:inner><:text\n>",
                  "the parts");
        buf_release(&parts);
    }
}

static void test_parts_nested_too_deeply_are_still_read(void **state)
{
    (void)state;
    struct buf mail = {0};
    for (int i = 0; i < 500; i++)
        buf_printf(&mail, "Content-Type: multipart/mixed; boundary=b%d\n\n--b%d\n", i, i);
    buf_add(&mail, STR("\ncat: a: Stale file handle\n"));
    struct triage triage = triage_of(buf_text(&mail));
    assert_int_equal(triage.cause, CAUSE_FILESYSTEM);
    triage_release(&triage);
    buf_release(&mail);
}

static void test_scrambled_tickets_give_safe_text(void **state)
{
    (void)state;
    static const char *const pieces[] = {MAIL,
                                         "\n",
                                         "\r",
                                         "> ",
                                         "```",
                                         "`",
                                         "\"",
                                         "\033[1m",
                                         "\a",
                                         "\xff",
                                         "&#",
                                         "**",
                                         " ",
                                         "srun: error: cn[1-3]: task 0: Killed",
                                         "Stale file handle",
                                         "\nJobID|State\n7|",
                                         "TIMEOUT\n",
                                         "job 812_[1-",
                                         "#!/bin/sh\n",
                                         "                     ",
                                         "[ana@cn1 ~]$ ",
                                         "ERROR: ",
                                         "# LSBATCH: User input\n",
                                         "Job <7>, User <a>, Status <PEND>"};
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        struct buf text = {0};
        for (uint32_t n = random_below(&seed, 40); n; n--) {
            struct str piece = str_of(pieces[random_below(&seed, ARRAY_LEN(pieces))]);
            buf_add(&text, random_below(&seed, 4) ? piece : str_head(piece, random_below(&seed, (uint32_t)piece.n)));
        }
        struct triage triage = {0};
        (void)read_bytes(&triage, buf_str(&text));
        VEC_EACH (finding, triage.findings)
            for (size_t i = 0; i < finding->text.n; i++)
                assert_in_range((unsigned char)finding->text.p[i], ' ', 0xf4);
        triage_release(&triage);
        buf_release(&text);
    }
    const char *pattern;
    assert_int_equal(regex_given_up(&pattern), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_messages_are_found_however_they_were_pasted),
        cmocka_unit_test(test_scripts_and_guesses_are_no_evidence),
        cmocka_unit_test(test_confidence_is_high_only_for_a_specific_root),
        cmocka_unit_test(test_ids_are_those_of_jobs_and_compute_nodes),
        cmocka_unit_test(test_pasted_output_gives_drain_reasons_and_dates),
        cmocka_unit_test(test_large_ticket_counts_general_rules_only_at_its_end),
        cmocka_unit_test(test_secrets_are_masked_in_what_is_shown),
        cmocka_unit_test(test_mail_decodes_the_same_in_pieces_of_any_size),
        cmocka_unit_test(test_parts_nested_too_deeply_are_still_read),
        cmocka_unit_test(test_scrambled_tickets_give_safe_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
