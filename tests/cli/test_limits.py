"""Past a limit comes a quick refusal or a counted cut, in bounded memory. LOGQ_LONG=1 uses the full sizes."""
import gzip
import json
import os
import resource
import subprocess
import time

import pytest
from conftest import PROGRAM, SANITIZED
from slurm_text import life, line, start

SCALE = 1 if os.environ.get("LOGQ_LONG") else 20
QUOTA = b"write failed: Disk quota exceeded\n"


def limit_addresses():
    if not SANITIZED:  # its shadow memory alone is larger
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def ingest(logq, *args, chunks=(), status=0):
    """Under `ulimit -v` of 1 GB, and a timeout. Gives the summary and standard error."""
    with subprocess.Popen(["timeout", "300", PROGRAM, "ingest", "--json", *map(str, args)], env=logq.env,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          preexec_fn=limit_addresses) as run:
        for chunk in chunks:
            run.stdin.write(chunk)
        run.stdin.close()
        summary, problems = run.stdout.read(), run.stderr.read().decode()
        _, ending, usage = os.wait4(run.pid, 0)
    assert os.waitstatus_to_exitcode(ending) == status, problems
    assert SANITIZED or usage.ru_maxrss < 256 * 1024
    return json.loads(summary), problems


@pytest.mark.parametrize("filler", [b"x", b"Segmentation fault ", b"\x1b[0m\r"])
def test_a_huge_line_does_not_hide_the_error_that_follows(logq, filler):
    megabyte = filler * (1000000 // len(filler))
    summary, _ = ingest(logq, "--job", 7, "-", chunks=[b"start\n"] + [megabyte] * (300 // SCALE) + [QUOTA])
    assert summary["shortened"] == 1
    assert logq.jobs()["7"]["cause"] == "disk-full"


@pytest.mark.parametrize("prefix", ["", "[7.0] "])
def test_millions_of_distinct_errors_do_not_hide_the_one_that_follows(logq, prefix):
    letters = str.maketrans("0123456789", "ghijklmnop")
    head = line(5, prefix + "error: odd ")[:-1]

    def chunks():
        for first in range(0, 10000000 // SCALE, 50000):
            words = " ".join(map(str, range(first, first + 50000))).translate(letters)
            yield (head + words.replace(" ", "\n" + head) + "\n").encode()
        yield line(5, "[7.0] " + QUOTA.decode()).encode()
    logq("ingest", "-", stdin=life(0, 7, code=1))
    ingest(logq, "--node", "cn01", "-", chunks=chunks())
    assert logq.jobs()["7"]["cause"] == "disk-full"
    assert 10 < len(logq.json("events", "--since", "all")["events"]) < 8300


def test_repeats_keep_their_count(logq, write):
    ingest(logq, write("slurm-7.out", QUOTA * 100000))
    assert [event["count"] for event in logq.json("--job", 7)["events"]] == [100000]


def test_an_oversized_hostlist_is_refused_and_the_rest_is_read(logq, write):
    log = write("slurmctld.log", start(0, 7, "n[1-999999999]") + start(0, 8, "n[00001-20000]"))
    assert "slurmctld.log:1: the list of nodes" in ingest(logq, log, status=1)[1]
    assert [len(job["nodes"]) for _, job in sorted(logq.jobs().items())] == [0, 20000]


def test_an_output_that_claims_thousands_of_runs_keeps_the_first_and_last(logq, write):
    report = ("Sender: LSF System <lsf@cn01>\nSubject: Job 7: <fit> in cluster <delta> Exited\n\n"
              "Job <fit> was submitted from host <login1> by user <ada> in cluster <delta> at {0}\n"
              "Started at {0}\nTerminated at {0}\nExited with exit code 1.\nThe output (if any) follows:\n\n")
    days = [time.gmtime(86400 * (3 * run + 1)) for run in range(6000)]
    ingest(logq, write("fit.7.out", "".join(report.format(time.asctime(day)) for day in days)))
    ends = sorted(job["end"][:10] for job in logq.json("jobs", "--since", "all")["jobs"])
    assert len(ends) <= 2048
    assert [ends[0], ends[-1]] == [time.strftime("%Y-%m-%d", day) for day in (days[0], days[-1])]


def test_archives_nested_too_deeply(logq, write):
    data = life(0, 7).encode()
    for _ in range(5):
        data = gzip.compress(data)
    assert "nested too deeply" in ingest(logq, write("deep.gz", data), status=1)[1]


def test_a_bomb_is_stopped(logq, write):
    frame = subprocess.run(["zstd", "-c"], input=bytes(1 << 26), capture_output=True, check=True).stdout
    assert "expands" in ingest(logq, write("bomb.zst", frame * 4000), status=1)[1]


def test_of_a_huge_output_both_ends_are_read(logq, write):
    output = write("slurm-7.out", "start\n")
    with open(output, "ab") as file:
        file.truncate(1 << 40)
        file.write(b"\n" + QUOTA)
    assert ingest(logq, output)[0]["shortened"] >= 1
    assert logq.jobs()["7"]["cause"] == "disk-full"


def test_folders_nested_too_deeply(logq, write, tmp_path):
    write("tree/" + "d/" * 70 + "slurmctld.log", life(0, 8))
    write("tree/slurmctld.log", life(0, 7))
    assert "nested too deeply" in ingest(logq, tmp_path / "tree", status=1)[1]
    assert list(logq.jobs()) == ["7"]


@pytest.mark.parametrize("view", [[], ["jobs"], ["nodes"], ["report"], ["--job", 31409]], ids=str)
def test_queries_work_under_an_address_limit(demo, view):
    assert demo(*view, "--now", "latest", preexec_fn=limit_addresses).stdout == demo(*view, "--now", "latest").stdout
