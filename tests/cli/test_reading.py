"""Which files are read, and how far: unfinished lines, stopped runs, changes of trust, and any number of threads."""
import gzip
import os
import shutil
import subprocess
import time
import zlib

import pytest
from conftest import PROGRAM, generate
from slurm_text import ORIGIN, kernel, life, line, sacct, start

AS_ROOT = pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
DUMP = "JobID|State|Start|End|NodeList\n6|FAILED|2026-06-10T10:00:00|2026-06-10T11:00:00|cn1"


def test_a_file_at_rest_needs_no_last_line_break(logq, write):
    log = write("slurmctld.log.1", start(0, 5, "cn01") + line(9, "_job_complete: JobId=5 WEXITSTATUS 1")[:-1])
    logq("ingest", log, write("sacct.txt", DUMP))
    assert {id: job["state"] for id, job in logq.jobs().items()} == {"5": "running", "6": "failed"}
    os.utime(log, (ORIGIN, ORIGIN))
    logq("ingest", log)
    assert logq.jobs()["5"]["state"] == "failed"


@pytest.mark.parametrize("name, half, rest", [
    ("sacct.txt", DUMP, "23\n"),
    ("slurmctld.log", start(0, 5, "cn01") + line(1, "sched: Allocate JobId=6 NodeList=cn1")[:-1], "23 #CPUs=1\n"),
    ("slurmctld.log", life(0, 5) + line(9, "_slurm_rpc_submit_batch_job: JobId=6")[:-1], "78 InitPrio=1 usec=1\n")])
def test_half_a_line_is_taken_back_when_the_rest_comes(logq, write, name, half, rest):
    whole = logq.other("whole")
    whole("ingest", write(f"whole/{name}", half + rest))
    path = write(f"logs/{name}", half, mtime=ORIGIN)
    logq("ingest", path.parent)
    with open(path, "a") as file:
        file.write(rest)
    logq("ingest", path.parent)
    assert logq.answers() == whole.answers()


def test_a_dump_that_is_replaced_keeps_its_last_row(logq, write):
    logq("ingest", write("sacct.txt", DUMP))
    logq("ingest", write("sacct.txt", DUMP.replace("\n6|", "\n77|")))
    assert set(logq.jobs()) == {"6", "77"}


@pytest.mark.parametrize("before", [0, 4000])
def test_a_compressed_file_that_is_being_written_leaves_no_half_line(logq, write, before):
    packer = zlib.compressobj(6, zlib.DEFLATED, 31)
    text = "".join(life(job, job + 10) for job in range(before)) + line(1, "sched: Allocate JobId=5 NodeList=cn1")[:-1]
    half = packer.compress(text.encode()) + packer.flush(zlib.Z_SYNC_FLUSH)
    logq("ingest", write("slurmctld.log.2.gz", half), status=1)
    logq("ingest", write("slurmctld.log.2.gz", half + packer.compress(b"23 #CPUs=1\n") + packer.flush()))
    assert logq.jobs("--job", 5)["5"]["nodes"] == ["cn123"]


def test_a_stopped_run_keeps_its_progress(logq, write, tmp_path):
    log = write("slurmctld.log", life(0, 5))
    os.mkfifo(tmp_path / "endless")
    with subprocess.Popen([PROGRAM, "ingest", "--threads", "2", tmp_path / "endless", log], env=logq.env) as run:
        with open(tmp_path / "endless", "w"):
            deadline = time.monotonic() + 60
            while '"5"' not in logq("jobs", "--since", "all", "--json", status=None).stdout:
                assert time.monotonic() < deadline
                time.sleep(0.1)
            run.kill()
    assert logq.json("ingest", log)["skipped"]["unchanged"] == 1


def test_daemons_logs_are_read_before_outputs(logq, write):
    broken = gzip.compress(b"text")[:-6]  # so that each is named as it is read
    for job in range(20):
        write(f"site/{job % 4}/slurm-{job + 1}.out", broken)
    logs = write("site/2/deep/slurmctld.log", broken).parents[2]
    assert "slurmctld.log" in logq("ingest", "--threads", 1, logs, status=1).stderr.splitlines()[0]


def test_files_that_are_gone_leave_nothing_in_the_index(logq, write, tmp_path):
    def records():
        logq("index", "backup", tmp_path / "copy")
        size = (tmp_path / "copy/data.mdb").stat().st_size
        shutil.rmtree(tmp_path / "copy")
        return logq.json("index", "verify")["records"], size
    folder = write("site/slurmctld.log", life(0, 5)).parent
    logq("ingest", folder)
    before = records()
    for i in range(3000):
        write(f"site/run{i % 10}/sample_{i}_{i % 97}.txt", "0.1 0.2\n")
    logq("ingest", folder)
    assert logq.json("ingest", folder)["skipped"]["unchanged"] == 3001
    for i in range(10):
        shutil.rmtree(folder / f"run{i}")
    logq("ingest", folder)
    assert records() == before


@AS_ROOT
@pytest.mark.parametrize("remedy", ["trust", "name", "chown"])
def test_a_log_that_was_passed_over_is_read_once_the_reason_is_gone(logq, write, remedy):
    dump = write("logs/sacct.txt", sacct([(6, "ann", "cn01", 0, 60, "FAILED")]))
    os.chown(dump, 61500, 0)
    logq("ingest", dump.parent)
    assert logq.jobs() == {}
    os.chown(dump, 0 if remedy == "chown" else 61500, 0)
    config = write("logq.yaml", "trusted_users: [61500]\n" if remedy == "trust" else "")
    logq("ingest", "--config", config, dump if remedy == "name" else dump.parent)
    assert list(logq.jobs()) == ["6"]


@AS_ROOT
def test_what_a_pattern_finds_is_not_trusted_as_if_named(logq, write, tmp_path):
    down = line(0, "update_node: node cn01 state set to DOWN")
    write("home/site/x/logs", life(0, 5))
    secret = write("root/x/logs", life(0, 6))
    for user in ("pipe/x", "link/x", "detour"):
        (tmp_path / "home" / user).mkdir(parents=True)
    os.mkfifo(tmp_path / "home/pipe/x/logs")
    (tmp_path / "home/link/x/logs").symlink_to(secret)
    (tmp_path / "home/detour/x").symlink_to(secret.parent)
    for path in (write("home/forger/x/logs", down), tmp_path / "home/link/x/logs", tmp_path / "home/detour/x"):
        os.lchown(path, 61500, 0)
    logq("ingest", "--config", write("logq.yaml", f"sources: ['{tmp_path}/home/*/x/logs']\n"))
    assert list(logq.jobs()) == ["5"] and '"down"' not in logq("nodes", "--since", "all", "--json").stdout


def test_a_new_error_shows_behind_many_chronic_ones(logq):
    chronic = [f"error: plugin {a * 4} cannot {b * 4}" for a in "ghijkl" for b in "mnopqrstuvwxyz"]
    text = "".join(line(hour * 3600, said) for hour in (0, 3, 21, 23) for said in chronic)
    logq("ingest", "-", stdin=start(0, 5, "cn01") + text + line(45000, "error: quorum journal is wedged"))
    assert "wedged" in logq("--since", "all", "--json").stdout


def test_any_program_in_syslog_meets_the_rules_and_the_kernels_errors_are_mined(logq, write):
    rule = ("- id: site.cvmfs\n  title: x\n  cause: environment\n  owner: admin\n"
            "  match: ['all proxies are exhausted']\n  meaning: x\n  fix: x\n"
            "  examples: ['all proxies are exhausted']\n")
    rules = ["--rules", write("rules/site.yaml", rule).parent]
    text = kernel(0, "cn01", "acmefab: fatal error: ring is wedged") + kernel(1, "cn01", "acmefab: link is up")
    text += kernel(2, "cn02", "all proxies are exhausted").replace("kernel", "cvmfs2[1]")
    logq("ingest", *rules, write("messages", text))
    events = logq.json("events", "--since", "all", *rules)["events"]
    assert sorted((event["node"], event["signature"][:2]) for event in events) == [("cn01", "m."), ("cn02", "si")]


def test_answers_do_not_depend_on_the_threads_or_on_how_a_log_comes(logq, tmp_path):
    logs = generate(tmp_path / "cluster", "--jobs", 20000, "--nodes", 40, "--output-lines", 3) / "logs"
    logq("ingest", "--threads", 1, logs)
    controller = logs / "slurmctld.log"
    text = controller.read_bytes()
    controller.unlink()
    piped = logq.other("piped")
    piped("ingest", "--threads", 2, logs, "-", stdin=text)
    controller.with_suffix(".log.1.gz").write_bytes(gzip.compress(text, 1))
    many = logq.other("many")
    many("ingest", "--threads", 40, logs, env={"LOGQ_COMMIT_BYTES": "100000"})
    assert logq.answers() == piped.answers() == many.answers()
    assert "--threads" in logq("ingest", "--threads", 0, logs, status=2).stderr


def test_a_stream_names_its_damaged_line_and_keeps_track_of_the_repeated_hour(logq):
    october = 138 * 86400 + 7200  # two o'clock on the 25th, which comes twice in Zurich
    lines = [start(october + job % 9000 * 2 // 5, job + 1, "cn01") for job in range(18000)]
    lines.insert(15000, "[2026-06-99T00:00:00.000] broken\n")
    done = logq("ingest", "--timezone", "Europe/Zurich", "-", stdin="".join(lines), status=1)
    assert "standard input:15001:" in done.stderr
    assert [job["start"][11:13] for job in logq.jobs().values()] == ["01"] * 9000 + ["00"] * 9000
