"""The same lines count once, however they arrive; and what cannot be read is named."""
import bz2
import gzip
import io
import lzma
import os
import pty
import random
import shutil
import subprocess
import tarfile
import zipfile

import pytest
from conftest import PROGRAM, SAMPLES
from slurm_text import TRACEBACK, life, line, sacct, start

CLUSTER = SAMPLES / "cluster"
LOGS = sorted(path for path in CLUSTER.iterdir() if path.is_file() and "sacct" not in path.name)
OTHERS = sorted(set(CLUSTER.iterdir()) - set(LOGS))


def zstd(data):
    return subprocess.run(["zstd", "-c"], input=data, capture_output=True, check=True).stdout


PACKERS = {"": bytes, ".gz": gzip.compress, ".zst": zstd, ".xz": lzma.compress, ".bz2": bz2.compress}


def tar_of(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


@pytest.mark.parametrize("seed", range(4))
def test_any_order_split_overlap_and_compression_give_the_same_answers(logq, demo, write, seed):
    rng = random.Random(seed)
    paths = list(OTHERS)
    for log in LOGS:
        lines = log.read_bytes().splitlines(keepends=True)
        cuts = [0, *sorted(rng.sample(range(1, len(lines)), 3)), len(lines)]
        for first, last in zip(cuts, cuts[1:]):
            suffix = rng.choice(list(PACKERS))
            part = b"".join(lines[max(0, first - rng.choice([0, 20])):last])
            paths.append(write(f"part{first}_/{log.name}{suffix}", PACKERS[suffix](part)))
    paths += rng.sample(paths, 5)
    rng.shuffle(paths)
    while paths:
        count = rng.randint(1, 8)
        logq("ingest", *paths[:count])
        del paths[:count]
    assert logq.answers() == demo.answers()


@pytest.mark.parametrize("seed", range(3))
def test_logs_that_grow_and_rotate_give_the_same_answers(logq, demo, tmp_path, seed):
    rng = random.Random(seed)
    live = tmp_path / "live"
    live.mkdir()
    left = {log.name: log.read_bytes() for log in LOGS}
    for turn in range(1, 7):
        for name, data in left.items():
            size = len(data) if turn == 6 else rng.randint(0, len(data) // 2)  # mostly in the middle of a line
            with open(live / name, "ab") as log:
                log.write(data[:size])
                if rng.random() < 0.4 and turn < 6:  # a daemon finishes its line before the rotation
                    log.write(data[size:data.index(b"\n", size) + 1])
                    size = data.index(b"\n", size) + 1
                    log.flush()
                    if rng.random() < 0.5:
                        os.rename(live / name, live / f"{name}.{turn}0")
                    else:
                        shutil.copy(live / name, live / f"{name}.{turn}0")
                        log.truncate(0)
            left[name] = data[size:]
        logq("ingest", live, *OTHERS)
    assert logq.answers() == demo.answers()


def test_a_second_run_reads_only_what_is_new(logq, write):
    log = write("logs/slurmctld.log", "".join(life(i, i + 1) for i in range(500)))
    write("logs/slurm-1.out", "fine\n")
    logq("ingest", log.parent)
    again = logq.json("ingest", log.parent)
    assert (again["skipped"]["unchanged"], again["bytes"]) == (2, 0)
    with open(log, "a") as file:
        file.write(life(600, 600))
    assert logq.json("ingest", log.parent)["bytes"] == len(life(600, 600))
    assert len(logq.jobs()) == 501


def test_a_half_written_line_waits_for_its_end(logq, write):
    log = write("slurmctld.log", start(0, 7, "cn01") + line(5, "_job_complete: JobId=7 WEXITSTATUS 1")[:-1])
    assert logq.json("ingest", log)["unfinished_lines"] == 1
    assert logq.jobs()["7"]["state"] == "running"
    with open(log, "a") as file:
        file.write("27\n")
    logq("ingest", log)
    assert logq.jobs()["7"]["exit_code"] == 127


def test_the_end_of_a_growing_output_replaces_its_earlier_end(logq, write):
    logq("ingest", write("slurm-7.out", "banner\nls: cannot access 'x': No such file or directory\n"))
    whole = write("slurm-7.out", "banner\nls: cannot access 'x': No such file or directory\n" + "step done\n" * 5000)
    logq("ingest", whole, write("slurmctld.log", life(0, 7, code=3)))
    assert logq.jobs()["7"]["cause"] == "unknown"


def test_a_large_log_is_read_in_pieces_with_nothing_lost(logq, write):
    lines = "".join(life(i, i + 1, f"cn{i % 50}", i % 9 == 0) for i in range(40000)).replace("True", "1")
    lines = lines.replace("False", "0").splitlines(keepends=True)
    lines.insert(150000, "[2026-06-99T00:00:00.000] broken\n")
    done = logq("ingest", write("slurmctld.log", "".join(lines)), status=1)
    assert "slurmctld.log:150001:" in done.stderr
    status = logq.json("index", "status")
    assert (status["jobs"], status["failed"]) == (40000, 4445)


def test_standard_input_and_options_that_name_the_source(logq):
    logq("ingest", "-", stdin=gzip.compress(life(0, 7, code=1).encode()))
    logq("ingest", "--job", 7, "-", stdin=TRACEBACK)
    logq("ingest", "--node", "cn01", "-", stdin=line(5, "error: Munge decode failed: Expired credential"))
    assert logq.jobs()["7"]["cause"] == "app-crash"
    assert [event["node"] for event in logq.json("events", "--since", "all", "--cause", "auth")["events"]] == ["cn01"]


def test_archives_within_archives(logq, write):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("out/slurm-7.out", TRACEBACK)
    members = {"log/slurmctld.log.2.gz": gzip.compress(life(0, 7, code=1).encode()), "outputs.zip": zipped.getvalue(),
               "core": b"\x7fELF\0\0\0", "empty": b""}
    summary = logq.json("ingest", write("site.tar.xz", lzma.compress(tar_of(members))))
    assert summary["files"] == {"output": 1, "slurm-log": 1}
    assert logq.jobs()["7"]["cause"] == "app-crash"


@pytest.mark.parametrize("suffix", [".gz", ".zst", ".xz", ".tar"])
def test_a_cut_archive_keeps_what_was_readable(logq, write, suffix):
    rng = random.Random(1)
    text = "".join(life(rng.randrange(80000), i + 1, f"cn{rng.randrange(999)}") for i in range(9000)).encode()
    packed = tar_of({"slurmctld.log": text}) if suffix == ".tar" else PACKERS[suffix](text)
    done = logq("ingest", write("slurmctld.log" + suffix, packed[:len(packed) * 3 // 4]),
                write("other.log", life(0, 99999)), status=1)
    assert "slurmctld.log" in done.stderr and "cut short" in done.stderr
    jobs = logq.jobs()
    assert "99999" in jobs and 4000 < len(jobs) < 9000
    assert {node for job in jobs.values() for node in job["nodes"]} <= {f"cn{i}" for i in range(999)} | {"cn01"}


def test_a_members_name_may_have_any_letters(logq, write):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("données/slurm-4242.out", "Segmentation fault\n")
    logq("ingest", write("a.zip", zipped.getvalue()), write("b.tar", tar_of({"数据/slurm-43.out": b"Bus error\n"})))
    assert set(logq.jobs()) == {"4242", "43"}


TABLE = "JobID|JobName|State|ExitCode\n5|a|FAILED|1:0\n"


@pytest.mark.parametrize("text, name", [
    ("Job started\n" + TABLE + TRACEBACK, "job.out"), (TRACEBACK + TABLE, "job.out"), ("Last week\n\n" + TABLE, "a")])
def test_a_table_in_a_jobs_output_does_not_make_it_a_dump(logq, write, text, name):
    logq("ingest", write("job.out", text))
    assert [job["name"] for job in logq.jobs().values()] == [name]


def test_a_wrong_gzip_checksum_is_reported(logq, write):
    packed = bytearray(gzip.compress(tar_of({"slurmctld.log": life(0, 7).encode()})))
    packed[-6] ^= 1
    assert "damaged" in logq("ingest", write("logs.tar.gz", bytes(packed)), status=1).stderr


@pytest.mark.parametrize("change", [
    lambda text: text.replace(b"\n", b"\r\n"), lambda text: text.replace(b"\n", b"\r"),
    lambda text: b"\xef\xbb\xbf" + text, lambda text: b"\0" * 300000 + text,
    lambda text: b"$ cat file\n\n" + text.replace(b"\n", b"\n\n"), lambda text: text.replace(b" ", b"\xc2\xa0"),
    lambda text: text.replace(b"FAILED", b"\x1b[31mFAILED\x1b[0m").replace(b"JobId", b"\x1b[1mJobId\x1b[m")])
@pytest.mark.parametrize("text", [life(0, 7, code=1), sacct([(7, "ann", "cn01", 1, 61, "FAILED")])], ids="lr")
def test_files_as_people_save_them(logq, write, text, change):
    clean = logq.other("clean")
    clean("ingest", write("clean.txt", text))
    logq("ingest", write("saved.txt", change(text.encode())))
    assert logq.jobs() == clean.jobs() != {}


def test_what_is_no_log(logq, write, tmp_path):
    notes, binary = write("mixed/notes.txt", "call Ann\n"), write("mixed/a.bin", b"\1\0\2" * 99)
    write("mixed/empty.log", "")
    skipped = logq.json("ingest", notes.parent)["skipped"]
    assert (skipped["no_job"], skipped["binary"], skipped["empty"]) == (1, 1, 1)
    wide = write("wide.txt", life(0, 7).encode("utf-16"))
    done = logq.other("named")("ingest", notes, binary, wide, tmp_path / "absent", write("ok.log", life(0, 7)),
                               status=1)
    for name, reason in [("notes.txt", "--job"), ("a.bin", "no text"), ("wide.txt", "UTF-16"), ("absent", "No such")]:
        assert [text for text in done.stderr.splitlines() if name in text and reason in text]
    assert list(logq.other("named").jobs()) == ["7"]


def test_ambiguous_dates_are_refused_with_the_reason(logq, write):
    header = "JobID;State;End\n"
    assert "day or the month" in logq("ingest", write("a.csv", header + "7;FAILED;03/04/2026 10:00\n"), status=1).stderr
    logq("ingest", write("b.csv", header + "7;FAILED;03/04/2026 10:00\n8;FAILED;23/04/2026 10:00\n"))
    assert logq.jobs()["7"]["end"].startswith("2026-04-03")


def test_progress_shows_on_a_terminal_only(logq, tmp_path):
    os.mkfifo(tmp_path / "slow.log")
    master, terminal = pty.openpty()
    with subprocess.Popen([PROGRAM, "ingest", tmp_path / "slow.log"], stderr=terminal, stdout=subprocess.DEVNULL,
                          env=logq.env) as run:
        with open(tmp_path / "slow.log", "w") as fifo:
            assert b"Reading" in os.read(master, 100)
            fifo.write(life(0, 7))
    assert run.returncode == 0
    assert logq("ingest", CLUSTER).stderr == ""
