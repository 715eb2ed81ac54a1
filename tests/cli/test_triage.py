import gzip
import re
from email.message import EmailMessage

import pytest
from conftest import ROOT, SAMPLES

TICKETS = SAMPLES / "tickets"
CORPUS = ROOT / "tests/corpus"
QUOTA = "cp: error writing 'a.ckpt': Disk quota exceeded\n"


def mail_with(content, name, **how):
    mail = EmailMessage()
    mail["Subject"] = "It stops"
    mail.set_content("The log is attached.")
    mail.add_attachment(content, filename=name, **how)
    return bytes(mail)


def flat(text):
    return " ".join(text.split())


def test_it_needs_no_index_and_makes_none(logq):
    answer = logq.json("triage", TICKETS / "quota.eml")
    assert (answer["cause"], answer["confidence"]) == ("disk-full", "high")
    assert (answer["jobs"], answer["index"]) == (["31500"], None)
    assert [(f["signature"], f["role"]) for f in answer["findings"]] == [("errno.quota", "root"),
                                                                         ("shell.segfault", "cascade")]
    assert answer["advice"]["who"] == "the user"
    assert not logq.index.exists()


@pytest.mark.parametrize("content", [
    QUOTA.encode(),
    QUOTA.replace("\n", "\r\n").encode("utf-8-sig"),
    QUOTA.encode("utf-16"),
    gzip.compress(QUOTA.encode()),
    mail_with(QUOTA, "a.out", cte="quoted-printable"),
    mail_with(QUOTA, "a.out", cte="base64"),
    mail_with(f"<div><pre>{QUOTA}</pre></div>".replace("'", "&#39;"), "a.html", subtype="html"),
    mail_with(gzip.compress(QUOTA.encode()), "a.out.gz", maintype="application", subtype="gzip"),
], ids=["plain", "crlf", "utf-16", "gzip", "quoted", "base64", "html", "packed attachment"])
def test_every_wrapping_gives_the_same_line(logq, content):
    assert logq.json("triage", stdin=content)["findings"][0]["text"] == QUOTA.strip()


def test_the_middle_of_a_large_attachment_is_read(logq):
    steps = "step done, residual error 0.001\n" * 50_000
    answer = logq.json("triage", "-", stdin=mail_with(steps + QUOTA + steps, "slurm-812.out", cte="base64"))
    assert (answer["cause"], answer["jobs"]) == ("disk-full", ["812"])
    assert answer["findings"][0]["attachment"] == "slurm-812.out"


def test_a_screenshot_is_named_as_unread(logq):
    picture = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    assert "shot.png" in logq("triage", stdin=mail_with(picture, "shot.png", maintype="image", subtype="png")).stdout
    assert "no text" in logq("triage", stdin=picture, status=1).stderr


def test_nothing_known_is_said_so_with_what_to_ask(logq):
    text = logq("triage", TICKETS / "no-details.txt").stdout
    assert "unknown" in text and "Low confidence" in text and "The job's id" in text


def test_exit_codes_are_decoded(logq):
    assert "SIGKILL" in logq("triage", stdin="Job 812 ends with exit code 137.").stdout


def test_drains_are_shown_with_reason_and_date(logq):
    text = flat(logq("triage", TICKETS / "waiting.txt").stdout)
    assert "2 unavailable: gpu[003-004]" in text
    assert 'gpu003: drained since 2026-06-14 09:30: "new fans"' in text


def test_the_index_answers_what_the_text_cannot(logq, demo):
    alone = logq.json("triage", TICKETS / "gpu004.txt")
    assert (alone["signature"], alone["confidence"], alone["basis"]) == ("cuda.launch-failure", "low", "text")
    assert "gpu004 is out of service" in flat(demo("triage", TICKETS / "gpu004.txt", "--now", "latest").stdout)
    answer = demo.json("triage", TICKETS / "gpu004.txt", "--now", "latest")
    assert (answer["signature"], answer["confidence"], answer["basis"]) == ("nvidia.xid-79", "high", "index")
    assert [(n["name"], n["state"], n["suspect"]) for n in answer["index"]["nodes"]] == [("gpu004", "drained", True)]
    jobs = demo.json("jobs", "--signature", "nvidia.xid-79", "--now", "latest")["jobs"]
    assert answer["index"]["seen"]["jobs"] == len(jobs)


@pytest.mark.parametrize("text", ["qdel 31409.srv does nothing", "Job 31409 died on node cn002"])
def test_the_same_id_elsewhere_is_another_job(demo, text):
    answer = demo.json("triage", stdin=text)
    assert (answer["cause"], answer["index"]["jobs"]) == ("unknown", [])


def test_allocated_nodes_that_are_down_are_named(logq, write):
    logq("ingest", write("pbsnodes.txt", "n02    down\nn03    offline\nn09    down\n"))
    answer = logq.json("triage", stdin="Allocated Nodes:\n[n01:2][n02:2]\n[n03:2]\n")
    assert (answer["nodes"], answer["index"]["allocated_down"]) == (["n01", "n02", "n03"], ["n02"])


def test_user_adds_their_recent_failures(logq, demo):
    options = ("triage", TICKETS / "no-details.txt", "--user", "hana", "--now", "latest")
    failures = demo.json(*options)["user_failures"]
    assert "31407" in [job["id"] for job in failures] and {job["user"] for job in failures} == {"hana"}
    assert "31407" in demo(*options).stdout and "31407" in demo(*options, "--reply").stdout
    assert "needs an index" in logq(*options, status=1).stderr


@pytest.mark.parametrize("ticket", sorted(TICKETS.iterdir()), ids=lambda path: path.name)
def test_answers_fit_80_columns_and_replies_name_no_user(demo, ticket):
    text, reply = (demo("triage", ticket, "--now", "latest", *more).stdout for more in ([], ["--reply"]))
    assert max(map(len, (text + reply).splitlines())) <= 80
    assert reply.startswith("Hello") and "pid=" not in reply and " users" not in reply
    assert not {job["user"] for job in demo.jobs().values()} & set(reply.replace(",", " ").split())


def test_many_tickets_are_grouped_by_cause(logq, write):
    files = [TICKETS / "waiting.txt", write("a.txt", QUOTA), TICKETS / "quota.eml"]
    answer = logq.json("triage", *files)
    assert [(g["cause"], len(g["files"])) for g in answer["groups"]] == [("disk-full", 2), ("node-unavailable", 1)]
    assert [t["file"] for t in answer["tickets"]] == list(map(str, files))
    assert logq("triage", *files).stdout.startswith("disk-full: 2 tickets\n")


def test_a_missing_file_fails_and_the_rest_is_answered(logq, write):
    done = logq("triage", "absent.txt", write("a.txt", QUOTA), TICKETS, status=1)
    assert "absent.txt: No such file" in done.stderr and "is a folder" in done.stderr and "disk-full" in done.stdout
    logq("triage", "a", "b", "--reply", status=2)


def test_a_damaged_index_costs_only_its_part(logq, write):
    logq("ingest", write("pbsnodes.txt", "n02    down\n"))
    for path in logq.index.iterdir():
        path.write_bytes(b"x" * path.stat().st_size)
    assert "disk-full" in logq("triage", stdin=QUOTA, status=1).stdout


def test_text_from_a_ticket_stays_text(logq):
    text = "\x1b]0;title\x07token=s3cr3t \u202e ssh: connect to host n1 port 22: No route to host\n"
    for more in ([], ["--reply"], ["--json"]):
        shown = logq("triage", *more, stdin=text).stdout
        assert "No route" in flat(shown) and not any(bad in shown for bad in ("\x1b", "\x07", "\u202e", "s3cr3t"))


@pytest.mark.parametrize("notice, start, confirm", [
    ("qsub: waiting for job 4411.head to start", "qsub: job 4411.head ready", "qstat -f 4411.head"),
    ("srun: job 4411 queued and waiting for resources", "srun: job 4411 has been allocated resources",
     "squeue -j 4411"),
])
def test_a_wait_that_ended_is_no_cause(logq, notice, start, confirm):
    waiting = logq.json("triage", stdin=f"{start}\n{notice}\n")
    assert waiting["cause"] == "waiting" and waiting["advice"]["confirm"].startswith(confirm)
    assert logq.json("triage", stdin=f"{notice}\n{start}\nwidget 7 is sideways\n")["cause"] == "unknown"


def test_a_wait_in_a_later_attachment_still_counts(logq):
    notice = "srun: job {} queued and waiting for resources\n"
    mail = EmailMessage()
    mail.set_content(notice.format(1) + "srun: job 1 has been allocated resources\n")
    mail.add_attachment(notice.format(2), filename="second.txt")
    [finding] = logq.json("triage", stdin=bytes(mail))["findings"]
    assert (finding["cause"], finding["attachment"]) == ("waiting", "second.txt")


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset, line", [
    ("iso-8859-1", "cp: Aucun espace disponible sur le périphérique"),
    ("koi8-r", "cp: На устройстве не осталось свободного места"),
    ("gb2312", "cp: 设备上没有空间"),
])
def test_a_mails_charset_is_decoded(logq, charset, line, cte):
    mail = EmailMessage()
    mail.set_content(line + "\n", charset=charset, cte=cte)
    answer = logq.json("triage", stdin=bytes(mail))
    assert (answer["cause"], answer["findings"][0]["text"]) == ("disk-full", line)


@pytest.mark.parametrize("charset", ["us-ascii", "no-such-charset"])
def test_a_wrong_charset_loses_nothing(logq, charset):
    line = QUOTA.replace("a.ckpt", "café")
    mail = f"Content-Type: text/plain; charset={charset}\n\n{line}"
    assert logq.json("triage", stdin=mail)["findings"][0]["text"] == line.strip()


def test_a_subjects_charset_is_decoded(logq):
    mail = "MIME-Version: 1.0\nSubject: =?iso-8859-1?Q?cp:_Aucun_espace_disponible_sur_le_p=E9riph=E9rique?=\n\nHelp\n"
    assert logq.json("triage", stdin=mail)["cause"] == "disk-full"


STEPS = "step done, residual 0.001\n" * 200
TRACEBACK = 'Traceback (most recent call last):\n  File "fit.py", line 3, in <module>\n    go()\n{}\n'


@pytest.mark.parametrize("output", [
    QUOTA,
    "run.sh: line 2: Export: command not found\n" + STEPS,
    TRACEBACK.format("ModuleNotFoundError: No module named 'h5py'") + STEPS + TRACEBACK.format("KeyError: 3"),
    STEPS + "mesher: ERROR: the lease was lost\n",
    STEPS * 40 + "I think the node crashed\n",
    "run.sh: line 9: 4410 Killed    ./fit\n",
], ids=["specific", "outlived", "last traceback", "unknown", "prose", "killed"])
def test_an_output_gets_the_verdict_that_its_job_gets(logq, write, output):
    path = write("slurm-812.out", output)
    logq("ingest", path)
    job = logq.jobs().get("812", {"cause": None, "signature": None})
    alone = logq.other("none")
    answers = [alone.json("triage", path)]
    if len(output) > 2048 and "I think" not in output:
        answers.append(alone.json("triage", stdin=output))
    for answer in answers:
        assert (answer["cause"], answer["signature"]) == (job["cause"] or "unknown", job["signature"])


def sample(name):
    return CORPUS / "tickets" / f"{name}.txt"


@pytest.mark.parametrize("name, lead", [
    ("one-node-works", "several-nodes"),
    ("pairs-work", "two-against-three"),
    ("shell-works", "shell-against-batch"),
    ("shell-works-library", "shell-against-batch"),
    ("one-job-works", "several-jobs"),
    ("after-upgrade", "after-a-change"),
    ("small-case-works", "size"),
    ("laptop-works", "other-computer"),
    ("one-bad-node", "one-bad-node"),
    ("colleague-works", "one-user"),
    ("now-and-then", "now-and-then"),
    ("admin-daemon-quits", "daemon"),
    ("supposed-cause", "nothing"),
    ("expected-behaviour", "silent"),
])
def test_what_works_and_what_does_not_points_somewhere(logq, name, lead):
    likeliest = logq.json("triage", sample(name))["likeliest"]
    assert likeliest["id"] == f"lead.{lead}"
    assert likeliest["test"] in flat(logq("triage", sample(name)).stdout)
    assert likeliest["explanation"] in flat(logq("triage", sample(name), "--reply").stdout)


@pytest.mark.parametrize("name, said, unsaid", [
    ("stuck-on-dead-node", "We will purge job 7731.head", "Please send"),
    ("unavailable-and-priority", "This is normal", "for us to fix"),
    ("unavailable-and-priority", '"(Priority)" is a different matter', "Please send"),
    ("harmless-warning", "You can ignore this.", "Please send"),
    ("warning-before-crash", "you can ignore them: 0x7f3a", "Please send"),
    ("warning-and-hang", "you can ignore them: Warning: no access to tty", "went by"),
    ("admin-credential", "munge -n | ssh cn002 unmunge", "We will"),
    ("own-limit", "increase maxshell to 640", "MPI_Abort"),
    ("own-limit", "Nothing here points to a lack of memory.", "--mem"),
    ("own-error-before-abort", "It points to the job, not to the cluster.", "job's id"),
    ("says-waiting", "Leave the job in the queue", "Please send"),
    ("one-node-works", "The job's id", "The script"),
    ("shell-works", "The script", "The job's id"),
    ("error-in-title", "shows no error yet", "by hand"),
    ("works-in-serial", "block 3 has no owner", "ignore"),
    ("missing-attachment", "The attachment, which did not come", "set -ex"),
])
def test_a_reply_fits_the_question(logq, name, said, unsaid):
    reply = flat(logq("triage", sample(name), "--reply").stdout)
    assert said in reply and unsaid not in reply


def test_a_reply_asks_where_to_look_before_staff_do(logq):
    text = "Nothing works:\nsbatch: error: Batch job submission failed: Socket timed out on send/recv operation\n"
    assert "tell us when this happened" in flat(logq("triage", "--reply", stdin=text).stdout)
    assert "tell us when" not in flat(logq("triage", "--reply", stdin="Job 812 was my last. " + text).stdout)


def test_one_ticket_and_many_find_the_same(logq):
    """The first ticket of a run is read with only those patterns of a term that it can match."""
    paths = sorted(CORPUS.glob("tickets/*.txt"))
    for path, among_many in zip(paths, logq.json("triage", *paths)["tickets"]):
        alone = logq.json("triage", path)
        assert all(alone[key] == among_many[key] for key in ("cause", "jobs", "nodes", "ask", "poster_is_admin")), path


def test_a_low_confidence_always_has_a_likeliest_explanation_and_a_test(logq):
    answers = logq.json("triage", *sorted(CORPUS.glob("tickets/*.txt")))["tickets"]
    unsure = [answer for answer in answers if answer["confidence"] == "low"]
    assert len(unsure) > 20 and all(a["likeliest"]["explanation"] and a["likeliest"]["test"] for a in unsure)


@pytest.mark.parametrize("text, command", [
    ("#$ -pe mpi 8\nI qsub it, and qstat shows that job 812 fails.", "qacct"),
    ("I bsub it, and job 812 fails.", "bhist"),
    ("Under Torque I qsub it, and job 812 fails.", "tracejob"),
    ("With sbatch job 812 fails.", "sacct"),
])
def test_the_scheduler_is_told_from_the_words(logq, text, command):
    assert any(command in ask for ask in logq.json("triage", stdin=text)["ask"])


def test_a_site_says_what_its_nodes_are_called(logq, write):
    text = "It is always larch or schedoak2, never login1."
    rules = write("rules/prose/site.yaml",
                  "- term: node-name\n  match: ['larch|schedoak\\d']\n  examples: [larch]\n").parents[1]
    assert logq.json("triage", stdin=text)["nodes"] == []
    assert logq.json("triage", "--rules", rules, stdin=text)["nodes"] == ["larch", "schedoak2"]
    logq("rules", "check", "--rules", rules)


@pytest.mark.parametrize("entry, mistake", [
    ("term: node-names\n  match: [a]\n  examples: [a]", "no term 'node-names' to add to"),
    ("term: node-name\n  match: ['%{hots}']\n  examples: [a]", "no term 'hots'"),
    ("term: node-name\n  match: ['oak(']\n  examples: [oak]", "missing closing parenthesis"),
    ("term: node-name\n  match: [oak]\n  examples: [elm]", "this example does not match"),
    ("term: node-name\n  match: [oak]\n  examples: [oak]\n  cause: auth", "a term takes no 'cause'"),
    ("term: server\n  match: ['on (\\w+)']\n  examples: [{on oak: elm}]", "it finds 'oak' in this example"),
    ("lead: site.x\n  title: X\n  cause: auth\n  with: [unknown]\n  meaning: M.\n  test: T.\n  works: [Monday]\n"
     "  examples: [It fails on Monday.]", "it does not hold for this example"),
])
def test_a_mistake_in_a_term_or_a_lead_is_named(logq, write, entry, mistake):
    assert mistake in logq("rules", "check", write("site.yaml", f"- {entry}\n"), status=1).stderr


def test_a_term_that_holds_itself_ends(logq, write):
    rules = write("rules/site.yaml", "- term: host\n  match: ['%{host}%{host}%{host}']\n  examples: [abc]\n").parent
    assert logq.json("triage", "--rules", rules, stdin=QUOTA)["cause"] == "disk-full"


@pytest.fixture
def site(logq):
    """libfftk.so.3 was removed everywhere, which failed emeka's job 4187. ines's cellsim fails on cn04 alone."""
    run = CORPUS / "slurm-site-faults"
    logq("ingest", "--timezone", "Europe/Zurich", *run.glob("*.log"), run / "out", run / "snapshots/final")
    return lambda text, *options: logq("triage", "--now", "latest", *options, stdin=text).stdout


NO_LIBRARY = "./a: error while loading shared libraries: libfftk.so.3: cannot open shared object file: No such file\n"


@pytest.mark.parametrize("text", [NO_LIBRARY, "Job 4187 died:\n" + NO_LIBRARY, "Job 4187 died."])
def test_a_victim_of_the_sites_fault_is_not_told_to_mend_the_job(site, text):
    answer, reply = flat(site(text)), flat(site(text, "--reply"))
    assert "Fault site:" in answer and "For an admin" in answer and "Problems libfftk.so.3 is missing: 18" in answer
    assert "not your fault" in reply and "LD_LIBRARY_PATH" not in reply


def test_another_library_is_the_users_own(site):
    assert "LD_LIBRARY_PATH" in site(NO_LIBRARY.replace("fftk", "mine"), "--reply")


def test_a_known_issue_and_the_letterhead_are_in_the_reply(logq, site, write):
    problem = logq.json("--job", 4187)["job"]["problem"]
    logq("ack", problem, "--until", "3d", "--note", "RT#1298, ask zora", "--answer", "It is back.", "--now", "latest")
    logq.env["LOGQ_CONFIG"] = str(write("logq.yaml", "greeting: Dear {username},\nsignature: The HPC team\n"))
    reply = flat(site("From: emeka@example.org\n\n" + NO_LIBRARY, "--reply"))
    assert re.fullmatch(r"Dear emeka, .* Known: RT#1298, 18 jobs since .* It is back\. The HPC team", reply)
    assert "zora" not in reply and "zora" in site(NO_LIBRARY)


def test_the_user_is_found_from_the_sender_and_the_job_from_its_name(site):
    mail = "From: Ines <Ines@phys.example.org>\nTo: help@hpc.example.org\n\nMy cellsim job keeps dying.\n"
    assert "User ines" in flat(site(mail))
    assert re.search(r"Your job \d+ \(cellsim\) failed .* not your fault", flat(site(mail, "--reply")))
    assert "User" not in site(mail.replace("Ines@", "nobody@"))


@pytest.mark.parametrize("header, quoted", [
    ("From: emeka@example.org\nTo: help@example.org", True),
    ("From: emeka@example.com\nTo: help@example.org", False),
    ("From: ines@example.org", False),
    ("Subject: help", False),
])
def test_a_reply_quotes_a_jobs_output_only_to_its_owner(site, header, quoted):
    assert ("qcscf" in site(f"{header}\n\nJob 4187 died.\n", "--reply")) == quoted


def test_a_file_that_only_looks_like_the_jobs_is_not_looked_up(logq, write):
    logq("ingest", write("logs/train_81204.err", QUOTA))
    assert [job["cause"] for job in logq.jobs().values()] == ["disk-full"]
    answer = logq.json("triage", stdin="Job 81204 died.")
    assert (answer["cause"], answer["index"]["jobs"]) == ("unknown", [])


def test_a_job_on_a_dead_node_gets_the_same_promise_by_id_and_by_ticket(logq, write):
    log = ("[2026-06-14T10:00:00.000] sched: Allocate JobId=812 NodeList=cn01 #CPUs=1 Partition=batch\n"
           "[2026-06-14T10:05:00.000] update_node: node cn01 state set to DOWN\n")
    logq("ingest", write("slurmctld.log", log))
    for command in (["--job", 812], ["triage"]):
        reply = flat(logq(*command, "--reply", "--now", "latest", stdin="Job 812 does nothing.").stdout)
        assert reply.count("We will purge job 812") == 1


WAITING = """My job does not start.

```
JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
  812     batch  fit  ann PD 0:00     1 (Resources)
```

```
PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
{}
```
"""


@pytest.mark.parametrize("text, cause", [
    ("The solver is silent\n\nI see no more than this:\n```\nmesh error 0.1\nmesher completed successfully\n```\n",
     "unknown"),
    ("Error: package or namespace load failed for 'sf':\n  mmap: Cannot allocate memory\n", "out-of-memory"),
    ("Error: package or namespace load failed for 'sf':\n  object 'st_x' is not exported\n", "environment"),
    ("ImportError: libx.so: cannot open shared object file: Too many open files\n", "resource-limit"),
    ("./heat: error while loading shared libraries: libx.so: cannot read file data: Input/output error\n",
     "filesystem"),
    ("./heat: libmesh.so.2: version `MESH_2.1' not found (required by ./heat)\n"
     "srun: error: oak2: task 0: Exited with exit code 1\n", "environment"),
    ("I get this:\n[oak3:812] [ 3] /lib64/libc.so.6(abort+0x127)[0x7f10aa21]\n", "app-crash"),
    (WAITING.format("batch*  up  infinite  0  n/a"), "node-unavailable"),
    (WAITING.format("cloud  up  infinite  0  n/a\nbatch*  up  infinite  4  alloc oak[1-4]"), "waiting"),
], ids=["pasted success", "wrapper's reason", "wrapper alone", "import's reason", "loader's reason", "library version",
        "bare backtrace", "no nodes", "one empty partition"])
def test_the_rest_of_a_paste_decides(logq, text, cause):
    assert logq.json("triage", stdin=text)["cause"] == cause


@pytest.mark.parametrize("row", ["0  n/a", "4  down* oak[1-4]", "4  drain oak[1-4]"])
def test_a_wait_for_nodes_that_are_out_is_answered_as_one(logq, row):
    ticket = WAITING.format("batch*  up  infinite  " + row)
    reply = flat(logq("triage", "--reply", stdin=ticket).stdout)
    assert "waits until enough working nodes are free" in reply and "no need to resubmit" in reply
    assert "This is for us to fix" in reply and "Nothing is wrong" not in reply and "was ended" not in reply
    asked = flat(logq("triage", "--reply", stdin=ticket + "\nIs this normal?\n").stdout)
    assert "This is not normal, but your job is not the reason." in asked


def box(frame, *rows):
    return "".join(f" {frame}{row:60}{frame}\n" for row in ["-" * 60, *rows, "-" * 60])


@pytest.mark.parametrize("name", ["post.txt", "slurm-7.out"])
@pytest.mark.parametrize("text, words", [
    (box("*", "  /   \\", " [ABORT]", "  \\___/    The cell has", "    |      no volume.", "  O/|", " / \\  cell.F:12"),
     "ABORT] The cell has no volume. cell.F:12"),
    (box("|", "  EEEEE  RRRRR", "", "  The mesh is empty.", "  ---->  I REFUSE TO CONTINUE WITH THIS SICK JOB <----"),
     "The mesh is empty. I REFUSE TO CONTINUE WITH THIS SICK JOB"),
], ids=["stars", "bars"])
def test_a_boxed_message_is_quoted_by_its_words(logq, write, name, text, words):
    assert logq.json("triage", write(name, text))["findings"][0]["text"].lstrip("[") == words
