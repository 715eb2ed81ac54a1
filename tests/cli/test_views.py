"""Problems and faults in the lists and the overview, their history, and what they cost."""
import os
import random
import resource
import signal
import subprocess
from collections import Counter

import pytest
from conftest import PROGRAM, SANITIZED
from slurm_text import DAY, kernel, life, line, sacct, stamp, start

MISSING = "{}: error while loading shared libraries: {}: cannot open shared object file: No such file or directory\n"
NOW = ["--now", stamp(21 * DAY)]


@pytest.fixture
def libraries(logq, write):
    """Three weeks in which one user lacks libmine daily; on the last day, nine lack libfabric."""
    jobs = [(day, "ines", "libmine.so.2") for day in range(21)]
    jobs += [(20, f"user{i}", "libfabric.so.1") for i in range(9)]
    rows = [(number, user, f"cn{number % 7}", day * DAY + number * 60, day * DAY + number * 60 + 5, "FAILED")
            for number, (day, user, _) in enumerate(jobs, 1)]
    for number, (_, user, library) in enumerate(jobs, 1):
        write(f"logs/slurm-{number}.out", MISSING.format(f"./{user}-solver", library))
    rows += [(100 + i, "omar", "cn1", 20 * DAY, 20 * DAY + 60, "CANCELLED" if i % 2 else "FAILED") for i in range(80)]
    logq("ingest", write("logs/sacct.txt", sacct(rows)).parent)
    return logq


def test_a_signature_lists_its_problems_with_their_own_history(libraries):
    [row] = [row for row in libraries.json(*NOW)["signatures"] if row["id"] == "loader.missing-library"]
    fabric, mine = row["problems"]
    assert "libfabric.so.1" in fabric["title"] and "libmine.so.2" in mine["title"]
    assert (fabric["jobs"], fabric["users"], fabric["trend"]) == (9, 9, "new")
    assert (mine["jobs"], mine["first_seen"][:10]) == (7, "2026-06-09") and mine["trend"] not in ("new", "rising")
    assert libraries.json("--problem", fabric["id"], *NOW)["problem"]["users"] == 9
    for view in [], ["--signature", row["id"]], ["--problem", fabric["id"]], ["--node", "cn2"]:
        assert "libfabric.so.1" in libraries(*view, *NOW).stdout


def test_the_overview_puts_cancels_and_unexplained_exits_last(libraries):
    text = libraries(*NOW).stdout
    assert "job.failed" not in text and "job.cancelled" not in text and ": 9 jobs, 9 users, since " in text
    assert text.index("loader.missing-library") < text.index("40 jobs failed unexplained") < text.index("40 jobs were")
    assert "job.failed" in libraries(*NOW, "--limit", "all").stdout
    assert {"job.failed", "job.cancelled"} < {row["id"] for row in libraries.json(*NOW)["signatures"]}


def test_like_and_problem_choose_the_same_jobs(libraries):
    jobs = libraries.jobs()
    like = {job["id"] for job in libraries.json("jobs", "--like", 3)["jobs"]}
    assert like == set(libraries.jobs("--problem", jobs["3"]["problem"])) == set(map(str, range(1, 22)))
    assert "No job had the problem" in libraries("--problem", "p.0123456789").stdout


@pytest.mark.parametrize("args, status, hint", [
    (["jobs", "--like", "5"], 1, "no job 5"), (["jobs", "--like", "31419"], 1, "has no problem"),
    (["jobs", "--like", "x"], 2, "--like: 'x' is no job id"), (["--problem", "torch"], 2, "p.3fa91c07d2"),
    (["--fault", "admin"], 2, "site, user, unknown"), (["--since", "6M"], 2, "months or minutes"),
    (["diff", "--at", "2months"], 2, "months or minutes"), (["ack", "gpu004", "--until", "1M"], 2, "180d")])
def test_a_mistake_gets_a_hint(demo, args, status, hint):
    assert hint in demo(*args, status=status).stderr


def test_an_ambiguous_retention_is_refused(logq, write):
    assert "months or minutes" in logq("--config", write("logq.yaml", "retention: 6M\n"), status=2).stderr


def test_a_job_has_a_problem_and_a_fault_exactly_when_it_has_a_cause(demo):
    jobs = demo.jobs()
    for job in jobs.values():
        assert len({job[key] is None for key in ("cause", "problem", "problem_title", "fault", "fault_reason")}) == 1
    faults = Counter(job["fault"] for job in jobs.values())
    assert len(demo.jobs("--fault", "site")) == faults["site"] > 0
    assert len(demo.jobs("--fault", "site,user")) == faults["site"] + faults["user"]
    text = demo("--now", "latest").stdout
    assert text.index("The site's fault") < text.index("nvidia.xid-79") < text.index("Users' own")


def test_what_healthy_jobs_log_is_no_failure(logq, write):
    log = "".join(life(i * 100, i, code=int(i == 1)) for i in range(1, 21))
    chatter = "".join(line(i * 100 + 30, f"[{i}.batch] error: frobnicator widget is out of tune") for i in range(1, 21))
    write("logs/slurmd-cn01.log", chatter)
    logq("ingest", write("logs/slurmctld.log", log).parent)
    text = logq("--now", "latest").stdout
    assert text.index("Only logged") < text.index("frobnicator") < text.index("1 job failed unexplained")


def test_first_seen_covers_the_whole_history_of_a_nodes_lines(logq, write):
    down = "error: Nodes cn01 not responding, setting DOWN"
    logq("ingest", write("slurmctld.log", line(-150 * DAY, down) + line(0, down)))
    [row] = [row for row in logq.json("--now", stamp(DAY))["signatures"] if row["id"] == "slurm.node-down"]
    assert (row["first_seen"][:10], row["trend"]) == (stamp(-150 * DAY)[:10], "steady")


def test_a_job_that_still_runs_never_leaves_the_list(logq, write):
    logq("ingest", write("slurmctld.log", start(-200 * DAY, 7, "cn01") + life(-199 * DAY, 8) + life(0, 9)))
    assert [job["id"] for job in logq.json("jobs", "--now", "latest")["jobs"]] == ["9", "7"]


def test_a_limit_keeps_the_newest_of_a_long_list(logq, write):
    ends = random.Random(1).choices(range(100, 3000), k=6000)
    rows = [(f"7_{i}" if i % 3 == 0 else 100 + i, "ines", "cn01", 0, end, "FAILED") for i, end in enumerate(ends)]
    logq("ingest", write("sacct", sacct(rows)))
    assert list(logq.jobs("--limit", 50)) == list(logq.jobs())[:50]
    text = logq("jobs", "--since", "all").stdout
    assert "7_[2000 tasks]" in text and "3,981 more jobs" in text


def lines_in_64_mb(logq, *args):
    def limit_memory():
        if not SANITIZED:  # its shadow memory alone is larger
            resource.setrlimit(resource.RLIMIT_DATA, (64 << 20, 64 << 20))
    return logq(*args, preexec_fn=limit_memory).stdout.splitlines()


def test_a_storms_events_are_listed_in_order_and_in_little_memory(logq, write):
    text = "NVRM: Xid (PCI:0000:{:02x}:00): 79, pid=1, GPU has fallen off the bus. " + "x" * 300
    storm = "".join(kernel(i * 3600, f"gpu{node}", text.format(i)) for i in range(24) for node in range(5000))
    logq("ingest", write("messages", storm))
    lines = lines_in_64_mb(logq, "events", "--since", "all", "--csv")
    assert len(lines) == 1 + 24 * 5000 and len(set(lines)) == len(lines)
    assert [row[:19] for row in lines[1:]] == sorted(row[:19] for row in lines[1:])


def test_unknown_messages_take_little_memory_each(logq, write):
    pick = random.Random(1)
    words = ["".join(pick.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(40000)]
    logq("ingest", write("messages", "".join(f"{stamp(0)}+00:00 cn{i % 2000} slurmd[1]: error: {word} cannot start\n"
                                             for i, word in enumerate(words))))
    lines = lines_in_64_mb(logq, "--now", "latest", "--jsonl")
    assert len(lines) > 30000


def test_a_crash_is_not_called_damage(logq, write, tmp_path):
    logq("ingest", write("slurmctld.log", life(0, 1)))
    with subprocess.Popen([PROGRAM, "ingest", "-"], env=logq.env, stdin=subprocess.PIPE, stderr=subprocess.PIPE,
                          cwd=tmp_path) as ingest:
        os.write(ingest.stdin.fileno(), life(100, 2).encode() * 1000)  # more than a pipe holds, so it is reading
        ingest.send_signal(signal.SIGSEGV)
        said = ingest.stderr.read()
    assert b"damaged" not in said and ingest.returncode == (99 if SANITIZED else -signal.SIGSEGV)
