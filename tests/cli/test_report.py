"""logq report: its news, its memory, and the ways in which it leaves."""
import email
import email.policy
import fcntl
import os
import re
import shutil
import socket
import stat
import subprocess
from datetime import datetime, timedelta
from html.parser import HTMLParser

import pytest
from aiosmtpd.controller import Controller
from conftest import SAMPLES

LATEST = ("--now", "latest")
START = datetime(2026, 3, 1)
HOSTILE = '<script>alert(1)</script><img src=x onerror="y"> =?utf-8?Q?=0ABcc:_eve@example.org?= \x1b[31m é'


def at(hours):
    return (START + timedelta(hours=hours)).isoformat(timespec="seconds")


def jobs(first, last, bad=None, step=0.25, cluster=None):
    """sacct's rows for the hours from `first` to `last`: n1 to n8 each run a job every step. Those on `bad` fail."""
    rows = ["JobID|User|State|ExitCode|Start|End|NodeList" + "|Cluster" * bool(cluster)]
    for tick in range(int(first / step), int(last / step)):
        for node in range(1, 9):
            outcome = "FAILED|1:0" if f"n{node}" == bad else "COMPLETED|0:0"
            rows.append(f"{1000 + tick * 8 + node}|user{(tick + node) % 7}|{outcome}|{at(tick * step)}|"
                        f"{at(tick * step + step / 2)}|n{node}" + f"|{cluster}" * bool(cluster))
    return "\n".join(rows) + "\n"


def interleave(*tables):
    """One table, as sacct --allclusters prints it."""
    heading = tables[0].splitlines(True)[0]
    return heading + "".join(sorted(row + "\n" for table in tables for row in table.split("\n")[1:-1]))


def controller(*lines):
    return "".join(f"[{at(hours)}.000] {text}\n" for hours, text in lines)


def drain(hours, node, reason):
    return [(hours, f"update_node: node {node} reason set to: {reason}"),
            (hours, f"update_node: node {node} state set to DRAINED")]


def slurmd(*hours):
    return controller(*((hour, "Launching batch job 7 for UID 1000") for hour in hours))


def parse(raw):
    message = email.message_from_bytes(raw, policy=email.policy.default)
    assert not any(part.defects for part in message.walk())
    return message


def body(message, kind):
    return message.get_body((kind,)).get_content()


class Outbox:
    """A sendmail that keeps what it is given."""

    def __init__(self, write):
        self.program = write("outbox/sendmail", '#!/bin/sh\n[ "$*" = "-t -oi" ] && cat > "$0.eml"\n')
        self.program.chmod(0o755)
        self.options = ("--sendmail", self.program, "--mail", "ops@example.org")

    def take(self):
        """The mail that was sent since the last call, or None."""
        path = self.program.with_suffix(".eml")
        if not path.exists():
            return None
        self.raw = path.read_bytes()
        path.unlink()
        return parse(self.raw)


@pytest.fixture
def outbox(write):
    return Outbox(write)


@pytest.fixture
def feed(logq, write):
    return lambda text, name="sacct.txt": logq("ingest", write(name, text))


def test_the_sections_come_in_order_and_their_commands_run(demo):
    text = demo("report", *LATEST, "--since", "5d").stdout
    assert re.findall(r"^[A-Z][A-Z:' -]+$", text, re.M) == [
        "ACT ON", "INCIDENTS", "NEW OR RISING", "TOP FAILURES: USERS' OWN", "NODE-HOURS LOST"]
    commands = re.findall(r"^  logq (.*)$", text, re.M)
    assert len(commands) == len(re.findall(r"^[!*] ", text, re.M))
    for command in set(commands):
        assert demo(*command.split(), *LATEST).stdout


def test_suspects_are_judged_over_a_week_and_the_rest_over_the_window(demo):
    report = demo.json("report", *LATEST, "--since", "2h")
    assert [node["why"] for node in report["suspects"]] == [demo.json("nodes", *LATEST)["nodes"][0]["why"]]
    assert report["incidents"] == [] and report["jobs"] < 20
    for window in ("5d", "all"):
        incidents = demo.json("report", *LATEST, "--since", window)["incidents"]
        assert [incident["signature"] for incident in incidents] == ["lustre.evicted"]


def test_the_chart_agrees_with_the_headline(demo):
    report = demo.json("report", "--since", "2026-06-12", "--until", "2026-06-15")
    assert report["days"][-1]["date"] == "2026-06-14"
    for figure in ("jobs", "failed"):
        assert sum(day[figure] for day in report["days"][-3:]) == report[figure] > 0


@pytest.mark.skipif(not shutil.which("msmtp"), reason="needs msmtp")
def test_the_mail_arrives_through_a_real_sendmail(logq, write):
    received = []

    class Handler:
        async def handle_DATA(self, server, session, envelope):
            received.append(envelope)
            return "250 OK"

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = write("home/.msmtprc", f"account default\nhost 127.0.0.1\nport {port}\nfrom logq@example.org\n")
    settings.chmod(0o600)
    config = write("logq.yaml", "cluster: alpine\nrecipients: [ops@example.org, night@example.org]\n"
                                "sender: logq <logq@example.org>\nsendmail: msmtp\n")
    logq("ingest", SAMPLES / "cluster", "--config", config)
    server = Controller(Handler(), hostname="127.0.0.1", port=port, server_hostname="localhost")
    server.start()
    try:
        logq("report", *LATEST, "--config", config, env={"HOME": str(settings.parent)})
        assert not received, "reading the report must mail nobody"
        done = logq("report", *LATEST, "--config", config, "--send", env={"HOME": str(settings.parent)})
    finally:
        server.stop()
    assert done.stdout == done.stderr == ""
    [envelope] = received
    message = parse(envelope.content)
    assert envelope.rcpt_tos == ["ops@example.org", "night@example.org"]
    assert re.fullmatch(r"alpine: 1 suspect node, 1 new failure, .*\d+% of jobs failed", message["Subject"])
    assert message["From"] == "logq <logq@example.org>" and message["Date"].datetime
    assert "logq --node gpu004" in body(message, "plain") and "logq --node gpu004" in body(message, "html")
    assert not re.search(r"<svg|<img|<style|display:|https?:", body(message, "html"))


def test_a_mail_covers_the_time_since_the_last_one(logq, feed, outbox):
    def covered(hours, *options):
        report = logq.json("report", "--now", at(hours), *(options or outbox.options))
        return report["since"][:19], report["jobs"]

    feed(jobs(0, 48))
    assert covered(50) == (at(26), 22 * 32)
    feed(jobs(48, 120))
    assert covered(100, "--limit", 3)[0] == at(76), "a printed report does not use the memory"
    assert covered(100, *outbox.options, "--since", "2h")[0] == at(98)
    assert covered(100, *outbox.options[:3], "me@example.org")[0] == at(76)
    assert covered(110) == (at(47.875), 62 * 32), "what was ingested after the last mail is not lost"
    assert covered(115) == (at(110), 5 * 32)


def test_a_failed_send_saves_the_report_and_is_covered_by_the_next(logq, feed, outbox, write):
    feed(jobs(0, 120))
    logq("report", "--now", at(30), *outbox.options)
    broken = write("broken", "#!/bin/sh\necho queue is full >&2\nexit 75\n")
    broken.chmod(0o755)
    for program, reason in ((broken, "queue is full"), (broken.with_name("missing"), "No such file")):
        done = logq("report", "--now", at(60), "--sendmail", program, *outbox.options[2:], status=1)
        saved = logq.index / "unsent-report.eml"
        assert reason in done.stderr and str(saved) in done.stderr
        assert stat.S_IMODE(saved.stat().st_mode) == 0o600
        assert "of jobs failed" in parse(saved.read_bytes())["Subject"]
    assert logq.json("report", "--now", at(90), *outbox.options)["since"].startswith(at(30))


def test_the_index_is_free_while_the_mail_is_sent(logq, feed, write):
    feed(jobs(0, 4))
    program = write("sendmail", f'#!/bin/sh\nfor f in "{logq.index}"/*; do flock -n -x "$f" true || exit 1; done\n'
                                'cat > "$0.eml"\n')
    program.chmod(0o755)
    logq("report", *LATEST, "--sendmail", program, "--mail", "ops@example.org")
    assert program.with_suffix(".eml").stat().st_size


def test_printing_changes_nothing_in_the_index(logq, feed):
    feed(jobs(0, 4))
    before = {path: path.read_bytes() for path in logq.index.iterdir()}
    with open(logq.index / "writer") as writer:
        fcntl.flock(writer, fcntl.LOCK_EX)
        assert "nothing new" in logq("report", *LATEST).stdout
    assert {path: path.read_bytes() for path in logq.index.iterdir()} == before


def test_a_quiet_night_sends_nothing_and_is_remembered(logq, feed, outbox):
    feed(jobs(0, 100))
    assert logq("report", "--now", at(50), "--only-if-news").stdout == ""
    logq("report", "--now", at(50), "--only-if-news", *outbox.options)
    assert outbox.take() is None
    assert logq.json("report", "--now", at(99), *outbox.options)["since"].startswith(at(50))
    assert outbox.take()["Subject"] == "logq: nothing new, 0% of jobs failed"


def test_a_stale_or_empty_index_is_news(logq, feed, outbox):
    feed("")
    logq("report", "--only-if-news", *outbox.options)
    assert outbox.take()["Subject"] == "logq: the index is empty"
    feed(jobs(0, 24))
    logq("report", "--now", at(24 * 40), "--only-if-news", *outbox.options)
    assert outbox.take()["Subject"] == "logq: no logs for 39d"


def silent(logq, hours):
    return {row["source"]: row["silent_nodes"] for row in logq.json("report", "--now", at(hours))["sources"]
            if row["silent"]}


def test_a_log_is_silent_only_if_jobs_ran_that_it_should_have_told_of(logq, feed):
    feed(jobs(0, 240, step=2))
    feed(slurmd(1, 10), "slurmd-n1.log")
    feed(slurmd(1, 239), "slurmd-n2.log")
    feed(slurmd(1, 10), "slurmd-idle1.log")
    feed(controller(*drain(1, "n9", "spare"), (40, "sched: Allocate JobId=7 NodeList=n2 #CPUs=1")), "slurmctld.log")
    assert silent(logq, 14) == {}, "a log may lag by a few hours"
    assert silent(logq, 36) == {"slurmd": ["n1"]}
    assert silent(logq, 60) == {"slurmd": ["n1"], "slurmctld": []}
    text = logq("report", "--now", at(60), "--only-if-news").stdout
    assert "2 silent sources" in text and "slurmd on n1" in text
    assert silent(logq, 239) == {}, "a one-off input is given up after a week"
    logq("ack", "n1", "slurmctld", "--until", at(70))
    assert logq("report", "--now", at(60), "--only-if-news").stdout == ""


def test_a_cluster_that_stops_is_not_hidden_by_another(logq, write):
    logq("ingest", write("east.txt", jobs(0, 72)), "--cluster", "east")
    logq("ingest", write("west.txt", jobs(0, 24)), "--cluster", "west")
    assert "sacct (west)" in logq("report", *LATEST, "--only-if-news").stdout
    assert logq.json("report", *LATEST, "--cluster", "east")["subject"].startswith("east: nothing new")
    assert logq.json("report", *LATEST, "--cluster", "west")["news"]


@pytest.mark.parametrize("saw_it_clear", [True, False])
def test_an_alert_is_sent_once_and_again_after_a_relapse(logq, feed, outbox, write, saw_it_clear):
    config = write("logq.yaml", f"recipients: ops@example.org\nsendmail: {outbox.program}\n")

    def alert():
        logq("report", "--alert", "--config", config, *LATEST)
        return outbox.take()

    feed(jobs(0, 24))
    assert alert() is None
    feed(jobs(24, 30, bad="n3"))
    logq("report", "--alert", "--config", config, *LATEST, "--sendmail", "false", status=1)
    message = alert()
    assert message["Subject"] == "logq: n3 is a suspect node"
    assert "scontrol update NodeName=n3 State=DRAIN" in body(message, "plain")
    feed(jobs(30, 34, bad="n3"))
    assert alert() is None
    feed(controller(*drain(34, "n3", "fan"), (35, "update_node: node n3 state set to IDLE")), "slurmctld.log")
    feed(jobs(35, 40))
    assert logq.json("nodes", *LATEST, "--node", "n3")["nodes"][0]["cleared"]
    if saw_it_clear:
        assert alert() is None
    feed(jobs(40, 46, bad="n3"))
    assert alert()["Subject"] == "logq: n3 is a suspect node"
    assert alert() is None


def test_an_incident_is_alerted_once(logq, outbox):
    logq("ingest", SAMPLES / "cluster")
    [incident] = logq.json("nodes", *LATEST)["incidents"]
    end = datetime.fromisoformat(incident["end"])
    alerts = [logq.json("report", "--alert", "--now", (end + timedelta(hours=hours)).isoformat(), *outbox.options)
              for hours in (0, 1, 5)]
    assert [len(alert["incidents"]) for alert in alerts] == [1, 0, 0]
    assert "1 incident" in outbox.take()["Subject"]


def test_log_text_adds_no_markup_header_or_recipient(logq, feed, outbox):
    feed(interleave(jobs(0, 72, cluster="east"), jobs(0, 72, bad="n3", cluster="é\rBcc: eve@example.org <u>$(id)")))
    feed(controller(*drain(70, "n9", HOSTILE), (71, f"error: widget broke: {HOSTILE}")), "slurmctld.log")
    logq("report", *LATEST, *outbox.options)
    message = outbox.take()
    assert message.keys() == ["To", "Subject", "Date", "Auto-Submitted", "MIME-Version", "Content-Type"]
    assert message["To"] == "ops@example.org"
    assert outbox.raw.isascii() and b"\r" not in outbox.raw and max(map(len, outbox.raw.split(b"\n"))) <= 78
    tags, words = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag, *dict(attributes)])
    parser.handle_data = words.append
    parser.feed(body(message, "html"))
    assert not tags & {"script", "u", "img", "onerror", "src"}
    assert '<script>alert(1)</script><img src=x onerror="y">' in "".join(words)
    assert "\x1b" not in body(message, "plain")
    assert re.search(r"^  logq --node n3$", body(message, "plain"), re.M), "no such name stands in a command"


@pytest.mark.parametrize("name", ["Zürich-Höngg ☃ " * 3 + "x", "=?utf-8?Q?a?=", "plain"])
def test_any_name_survives_in_the_subject(logq, feed, outbox, write, name):
    feed(jobs(0, 4))
    logq("report", *LATEST, *outbox.options, "--config", write("logq.yaml", f'cluster: "{name}"\n'))
    assert outbox.take()["Subject"] == f"{name}: nothing new, 0% of jobs failed"


@pytest.mark.parametrize("limit", [(), ("--limit", "all")])
def test_the_mail_stays_small_on_a_cluster_in_ruins(logq, feed, outbox, limit):
    def word(number):
        return "".join("bcdghjklmn"[int(digit)] for digit in f"{number:04}")

    feed(jobs(0, 72, bad="n3"))
    noise = "☃&<\" " * 100
    drains = [line for i in range(3000) for line in drain(60, f"cn{i}", f"{word(i)} {noise}")]
    feed(controller(*drains), "slurmctld.log")
    for node in range(100):
        feed_lines = [(70, f"error: {word(node * 20 + i)} broke {noise}") for i in range(20)]
        (logq.index.parent / f"slurmd-cn{node}.log").write_text(slurmd(69) + controller(*feed_lines))
    logq("ingest", *logq.index.parent.glob("slurmd-*.log"))
    report = logq.json("report", *LATEST, *outbox.options, *limit)
    assert len(report["out_of_service"]) == 3000 and len(report["new_or_rising"]) > 500
    text = body(outbox.take(), "plain")
    assert len(outbox.raw.replace(b"\n", b"\r\n")) < 78_000
    assert "n3, still taking jobs" in text and re.search(r"And 2,9\d\d more", text)


def test_the_page_is_private_and_the_metrics_are_not(demo, tmp_path):
    page, metrics = tmp_path / "report.html", tmp_path / "logq.prom"
    assert demo("report", *LATEST, "--html", page, "--prometheus", metrics, umask=0o077).stdout == ""
    assert [stat.S_IMODE(path.stat().st_mode) for path in (page, metrics)] == [0o640, 0o644]
    page.chmod(0o644)
    with open(page) as reader:
        demo("report", *LATEST, "--html", page)
        assert os.fstat(reader.fileno()).st_ino != page.stat().st_ino, "a reader keeps the whole old page"
    assert stat.S_IMODE(page.stat().st_mode) == 0o644
    assert sorted(tmp_path.iterdir()) == [metrics, page]
    assert "Worst nodes" in page.read_text() and demo("report", *LATEST, "--html", "-").stdout == page.read_text()


def test_a_file_that_cannot_be_written_does_not_stop_the_mail(logq, feed, outbox, tmp_path):
    feed(jobs(0, 4))
    os.mkfifo(tmp_path / "pipe")
    for path, reason in ((tmp_path / "no/page.html", "No such file"), (tmp_path / "pipe", "not a plain file")):
        assert reason in logq("report", *LATEST, "--html", path, *outbox.options, status=1).stderr
        assert outbox.take()


def test_the_metrics_match_the_report_and_hold_no_log_text(demo):
    text, report = demo("report", *LATEST, "--prometheus", "-").stdout, demo.json("report", *LATEST)
    samples = dict(line.rsplit(" ", 1) for line in text.splitlines() if not line.startswith("#"))
    assert int(samples["logq_jobs_failed"]) == report["failed"] > 0
    assert samples['logq_node_suspect{hpc_cluster="",node="gpu004",acknowledged="false"}'] == "1"
    private = {job["user"] for job in demo.jobs().values()} | {"issues-1298", "gpushare"}
    assert not [word for word in private if word in text]


@pytest.mark.skipif(not shutil.which("promtool"), reason="needs promtool")
def test_promtool_accepts_the_metrics(logq, feed):
    feed(interleave(jobs(0, 24, cluster="east"), jobs(0, 24, bad="n3", cluster='we"st\\')))
    text = logq("report", *LATEST, "--prometheus", "-").stdout
    assert "logq_node_suspect{" in text
    subprocess.run(["promtool", "check", "metrics"], input=text.encode(), check=True)


@pytest.mark.parametrize("options, message", [
    (["--send"], "nobody to mail"),
    (["--alert"], "nobody to mail"),
    (["--mail", "a@example.org\nBcc: b@example.org"], "no mail address"),
    (["--mail", "a@example.org", "--send"], "choose one"),
    (["--mail", "a@example.org", "--alert", "--since", "3d"], "takes no --since"),
    ([], "--sendmail needs"),
])
def test_wrong_usage_sends_nothing(demo, outbox, options, message):
    assert message in demo("report", "--sendmail", outbox.program, *options, status=2).stderr
    assert outbox.take() is None
