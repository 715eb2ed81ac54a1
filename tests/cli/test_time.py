"""Wrong clocks and zones, long jobs and repeated hours never move the present, or make one thing into two."""
import gzip
import os
import time

import pytest
from slurm_text import DAY, ORIGIN, end, kernel, life, line, sacct, stamp, start, submit

NOW = int(time.time()) - ORIGIN
XID = "NVRM: Xid (PCI:0000:3b:00): 79, pid=4036, GPU has fallen off the bus."
ZURICH = ["--timezone", "Europe/Zurich"]


def events(logq):
    return [event for event in logq.json("events", "--since", "all")["events"] if not event["job"]]


def jobs_of(logq):
    return logq.json("jobs", "--since", "all")["jobs"]


@pytest.mark.parametrize("name, text", [
    ("messages", f"{stamp(NOW + 3 * DAY)}+00:00 cn03 systemd[1]: Started Session 1.\n"),
    ("messages", kernel(NOW + 9999 * DAY, "cn03", XID)),
    ("slurmctld.log", life(NOW + 400 * DAY, 9)),
    ("dump.txt", sacct([(9, "bob", "cn01", NOW + 400 * DAY, NOW + 401 * DAY, "FAILED")]))],
    ids=["chatter", "xid", "controller", "dump"])  # the workers must collect the same names, at any second
def test_a_stamp_from_the_future_is_reported_and_moves_nothing(logq, write, name, text):
    logq("ingest", write("sacct.txt", sacct([(1, "bob", "cn01", NOW - 3 * DAY, NOW - 3 * DAY, "FAILED")])))
    latest = logq.json("index", "status")["latest"]
    said = logq("ingest", write(name, text)).stderr
    assert name in said and "from the future" in said
    for _ in ("as read", "rebuilt"):
        assert logq.json("index", "status")["latest"] == latest
        assert '"stale":true' in logq("report", "--json").stdout
        logq("index", "rebuild")
    logq("index", "forget", "--user", "bob")
    soon = stamp(NOW + 3600)
    logq("ingest", "-", stdin=f"JobID|JobName|User|State|Submit|End\n3|later|bob|FAILED|{soon}|{soon}\n")
    assert logq.jobs()["3"]["name"] == "later"


def test_an_output_that_is_dated_years_ahead_counts_as_written_now(logq, write):
    output = write("slurm-77.out", "Traceback (most recent call last):\nValueError: bad shape\n")
    os.utime(output, (time.time() + 1000 * DAY,) * 2)
    logq("ingest", output)
    assert [job["id"] for job in logq.json("jobs", "--since", "1h")["jobs"]] == ["77"]


@pytest.mark.parametrize("text", [start(-100 * DAY, 5, "cn01") + end(0, 5, 1),
                                  submit(-200 * DAY, 5) + start(-100 * DAY, 5, "cn01") + end(0, 5, 1)])
def test_a_job_that_waits_or_runs_for_months_is_one_job(logq, text):
    logq("ingest", "-", stdin=text)
    assert [(job["state"], job["nodes"]) for job in jobs_of(logq)] == [("failed", ["cn01"])]


@pytest.mark.parametrize("at", [3600, 10 * 3600])  # at one o'clock, the line moves to another day
@pytest.mark.parametrize("rotated", [False, True])
def test_a_corrected_zone_replaces_the_first_reading(logq, write, at, rotated):
    text = life(at, 5, code=1) + line(at, "error: Nodes cn01 not responding, setting DOWN")
    right = logq.other("right")
    right("ingest", *ZURICH, "-", stdin=text)
    log = write("logs/slurmctld.log", text)
    logq("ingest", log.parent)
    if rotated:
        log.unlink()
        write("logs/slurmctld.log.1.gz", gzip.compress(text.encode()))
    logq("ingest", *ZURICH, log.parent)
    assert logq.answers()[:3] == right.answers()[:3]
    logq("ingest", "-", stdin=life(at, 5, code=1))  # and a run without the option does not undo it
    assert logq.jobs() == right.jobs()


def test_a_rotation_in_the_repeated_hour(logq, write):
    october = 138 * DAY  # the 25th
    second_pass = submit(october + 8400, 5) + start(october + 9600, 5, "cn01")
    write("logs/slurmctld.log.1", end(october + 10500, 4) + second_pass)
    logq("ingest", *ZURICH, write("logs/slurmctld.log", end(october + 9900, 5, 1)).parent)
    jobs = [job for job in jobs_of(logq) if job["id"] == "5"]
    assert [(job["state"], job["end"]) for job in jobs] == [("failed", "2026-10-25T01:45:00+00:00")]


def epoch_records(jobs):
    rows = "".join(f"{job}|cn01|{ORIGIN + at}|{ORIGIN + at + 1}|{ORIGIN + at + 61}|FAILED|1:0\n" for job, at in jobs)
    return "JobID|NodeList|Submit|Start|End|State|ExitCode\n" + rows


@pytest.mark.parametrize("offset", [-8 * 3600, 2 * 3600, 20700])
@pytest.mark.parametrize("together", [False, True])
def test_the_zone_of_a_log_is_learnt_from_records_in_epoch_seconds(logq, write, offset, together):
    jobs = [(job, job * 1000) for job in range(1, 6)]
    local = "".join(life(at + offset, job, code=1) for job, at in jobs + [(6, 6000)])
    paths = [write("slurmctld.log", local), write("sacct.txt", epoch_records(jobs)),
             write("messages", f"{stamp(3055 + offset)} cn01 kernel: {XID}\n")]
    for some in [paths] if together else [[path] for path in paths]:
        logq("ingest", *some)
    found = jobs_of(logq)
    assert [job["end"][:19] for job in found] == [stamp(job * 1000 + 61) for job in range(6, 0, -1)]
    assert [job["id"] for job in found if job["cause"] == "gpu-fault"] == ["3"]
    assert len(events(logq)) == 1
    assert "timezone" in logq("doctor", "--now", "latest", status=None).stdout


def test_a_record_in_another_zone_than_the_log_is_the_same_job(logq, write):
    logq("ingest", write("slurmctld.log", life(0, 5, code=1)),
         write("sacct.txt", sacct([(5, "ann", "cn01", 7200, 7261, "FAILED")])))
    assert [(job["user"], job["end"][:19]) for job in jobs_of(logq)] == [("ann", stamp(61))]


@pytest.mark.parametrize("prefix", [
    lambda night: "[  812.123456] ", lambda night: "3,1042,812123456,-;",
    lambda night: f"[Tue Jun  9 00:13:{32 - night} 2026] "], ids=["plain", "kmsg", "drifting"])
def test_each_dump_of_a_kernels_ring_gives_its_lines_once(logq, write, prefix):
    for night in range(1, 5):
        logq("ingest", write("dmesg-gn01.log", prefix(night) + XID + "\n", mtime=ORIGIN + night * DAY))
    assert len(events(logq)) == 1
    logq("ingest", write("dmesg-gn01.log", f"{prefix(1)}{XID}\n[99999.000001] {XID}\n", mtime=ORIGIN + 9 * DAY))
    assert len(events(logq)) == 2


def test_first_seen_is_true_for_what_only_nodes_log(logq):
    down = "error: Nodes cn01 not responding, setting DOWN"
    logq("ingest", "-", stdin=line(-150 * DAY, down) + line(0, down))
    row, = logq.json("--now", "2026-06-10")["signatures"]
    assert row["first_seen"].startswith("2026-01-10") and row["trend"] != "new"


def test_the_latest_event_follows_a_corrected_zone(logq, write):
    log = write("slurmctld.log", "[2026-06-10T10:00:00.000] sched: Allocate JobId=5 NodeList=cn01 #CPUs=1\n"
                                 "[2026-06-10T11:00:00.000] _job_complete: JobId=5 WEXITSTATUS 1\n")
    logq("ingest", log, "--timezone", "America/Chicago")
    logq("ingest", log, "--timezone", "Europe/Zurich")
    assert logq.json("index", "status")["latest"] == "2026-06-10T09:00:00+00:00"
