import gzip
from email.message import EmailMessage

import pytest
from conftest import SAMPLES

TICKETS = SAMPLES / "tickets"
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
    assert (alone["confidence"], alone["basis"]) == ("low", "text")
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
