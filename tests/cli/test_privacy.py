"""`sensitive_*` and `forget` cover every copy of a job's texts, and no other settings file switches them off."""
import re
import subprocess
import time

import pytest
from slurm_text import DAY, ORIGIN, life, line, stamp

NOW = int(time.time()) - ORIGIN
ERROR = "FileNotFoundError: [Errno 2] No such file or directory: '/data/PATIENT.vcf'\n"
SETTINGS = "sensitive_partitions: [clinical]\nsensitive_accounts: [Genomics]\n"


def record(job, account="a", partition="b", user="bob", age=1, raw=None):
    at = stamp(NOW - age * DAY)
    return ("JobID|JobIDRaw|JobName|User|Account|Partition|State|ExitCode|Submit|Start|End|NodeList\n"
            f"{job}|{raw or job}|n|{user}|{account}|{partition}|FAILED|1:0|{at}|{at}|{at}|cn01\n")


def holds_text(path):
    """Anywhere in the file: in freed pages and in compressed values too."""
    data = path.read_bytes()
    frames = [data[found.start():] for found in re.finditer(re.escape(b"\x28\xb5\x2f\xfd"), data)]
    return any(b"PATIENT" in text for text in [data] + [
        subprocess.run(["zstd", "-dc"], input=frame, capture_output=True).stdout for frame in frames])


@pytest.mark.parametrize("order", ["together", "record first", "output first"])
@pytest.mark.parametrize("job, name", [
    (record(700, partition="CLINICAL"), "slurm-700.out"), (record(700, account="genomics"), "slurm-700.out"),
    (record(700, partition="debug,clinical"), "run_20260610_700.out"),
    (record("700_3", account="genomics", raw=704), "slurm-704.out")], ids=["case", "account", "guess", "raw-id"])
def test_no_copy_of_a_sensitive_text_stays_in_the_file(logq, write, job, name, order):
    config = ["--config", write("logq.yaml", SETTINGS)]
    paths = [write("sacct.txt", job), write(f"out/{name}", ERROR).parent]
    for some in [paths] if order == "together" else [[path] for path in paths[::1 if order == "record first" else -1]]:
        logq("ingest", *config, *some)
    assert [found["cause"] for found in logq.jobs().values()] == ["environment"]
    assert not holds_text(logq.index / "data.mdb")


def test_a_daemons_line_under_a_tasks_raw_id_is_covered(logq, write):
    said = line(NOW - DAY, "[704.0] error: execve(): /data/PATIENT: No such file or directory")
    logq("ingest", "--config", write("logq.yaml", SETTINGS), write("slurmd-cn01.log", said),
         write("sacct.txt", record("700_3", account="genomics", raw=704)))
    assert logq.jobs()["700_3"]["cause"] == "environment" and not holds_text(logq.index / "data.mdb")


def test_an_output_that_turns_up_after_its_job_was_pruned_is_covered(logq, write):
    config = ["--config", write("logq.yaml", SETTINGS)]
    logq("ingest", *config, write("sacct.txt", record(700, partition="clinical", age=100)))
    logq("index", "prune", "--older-than", "90d", "--yes")
    logq("ingest", *config, write("slurm-700.out", ERROR))
    assert not holds_text(logq.index / "data.mdb")


@pytest.mark.parametrize("other", ["cluster: '-'\n", "sensitive_partitions: [other]\n"])
def test_only_unprotect_ends_a_protection(logq, write, other):
    logq("ingest", "--config", write("logq.yaml", SETTINGS), write("sacct.txt", record(700, partition="clinical")))
    config = ["--config", write("other.yaml", other)]
    logq("ingest", *config, write("slurm-700.out", ERROR))
    assert not holds_text(logq.index / "data.mdb")
    logq("index", "unprotect", *config)
    logq("ingest", *config, write("slurm-700.out", "again\n" + ERROR))
    assert "PATIENT" in logq("--job", 700).stdout


def test_forget_covers_every_copy_in_any_letter_case(logq, write):
    logq("ingest", write("sacct.txt", record(700, user="Eve")), write("out/run_20260611_700.out", ERROR).parent)
    assert logq.json("index", "forget", "--user", "eve")["jobs"] == 1
    logq("ingest", write("copy/run_20260611_700.out", ERROR).parent)
    assert logq.jobs()["700"]["cause"] == "environment" and not holds_text(logq.index / "data.mdb")


def test_a_bundle_leaves_out_the_texts_of_the_sensitive_jobs_that_it_knows(logq, write, tmp_path):
    write("logs/slurmctld.log", life(0, 7, code=1, partition="clinical"))
    logq("ingest", "--config", write("logq.yaml", SETTINGS), "--emit", tmp_path / "bundle",
         write("logs/slurm-7.out", ERROR).parent)
    assert not holds_text(tmp_path / "bundle")
    logq("ingest", tmp_path / "bundle")
    assert logq.jobs()["7"]["cause"] == "environment"


@pytest.mark.parametrize("name", ["run.err", "slurm-700.out"])
def test_an_output_shows_no_text_until_its_job_is_known_to_be_harmless(logq, write, name):
    config = ["--config", write("logq.yaml", SETTINGS)]
    logq("ingest", *config, write(f"out/{name}", "Traceback (most recent call last):\n" + ERROR).parent)
    [job] = logq.jobs().values()
    assert job["cause"] == "environment" and "PATIENT" not in str(logq.answers()) + logq("--job", job["id"]).stdout
    if job["id"] == "700":
        logq("ingest", *config, write("slurmctld.log", life(NOW - DAY, 700, code=1, partition="b")))
        assert "PATIENT" not in str(logq.answers()), "its account is still unknown"
        logq("ingest", *config, write("sacct.txt", record(700)))
        assert "PATIENT" in logq.jobs()["700"]["problem_title"] and "PATIENT" in logq("--job", 700).stdout


def test_a_tasks_output_under_its_raw_id_keeps_its_text_while_it_waits(logq, write):
    config = ["--config", write("logq.yaml", SETTINGS)]
    logq("ingest", *config, write("slurm-704.out", ERROR))
    logq("ingest", *config, write("sacct.txt", record("700_3", raw=704)))
    assert "PATIENT" in logq("--job", "700_3").stdout
