"""Nothing is lost: kills, full disks, other processes, damage and age. LOGQ_KILLS sets how many kills are tried."""
import ctypes
import fcntl
import json
import os
import random
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, SAMPLES, Logq, generate
from slurm_text import DAY, kernel, life, line

AS_ROOT = pytest.mark.skipif(os.geteuid() != 0, reason="needs root")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Logs, an index of their first part, and the answers and duration of an undisturbed run on top of that."""
    folder = generate(tmp_path_factory.mktemp("cluster") / "c", "--jobs", 6000, "--nodes", 40, "--output-lines", 5)
    base, whole = Logq(folder / "base"), Logq(folder / "whole")
    base("ingest", *sorted((folder / "logs").glob("slurmd-cn000*")))
    shutil.copytree(base.index, whole.index)
    began = time.monotonic()
    whole("ingest", folder / "logs")
    return folder / "logs", base, time.monotonic() - began, whole.answers()


def spawn(logq, *args, **more):
    return subprocess.Popen([PROGRAM, *map(str, args)], env=logq.env, **{"stdout": subprocess.DEVNULL, **more})


@pytest.mark.parametrize("seed", range(int(os.environ.get("LOGQ_KILLS", 6))))
def test_a_kill_at_any_moment(logq, cluster, seed):
    logs, base, duration, answers = cluster
    rng = random.Random(seed)
    if seed % 2:
        shutil.copytree(base.index, logq.index)
    logq.env["LOGQ_COMMIT_BYTES"] = "20000"  # many transactions, as a large ingest has
    with spawn(logq, "ingest", logs) as run:
        time.sleep(rng.uniform(0, 2 * duration))
        run.send_signal(signal.SIGINT if seed % 5 == 4 else signal.SIGKILL)
    if (logq.index / "data.mdb").exists():
        logq("index", "verify")
        logq("jobs", "--since", "all")
    logq("ingest", logs)
    assert logq.answers() == answers


@pytest.mark.parametrize("room", [0, 20000, 200000])
def test_a_file_size_limit(logq, cluster, room):
    logs, _, _, answers = cluster
    done = logq("ingest", logs, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert str(logq.index) in done.stderr and "damaged" not in done.stderr
    logq("ingest", logs)
    assert logq.answers() == answers


@AS_ROOT
def test_a_full_disk(logq, cluster, tmp_path):
    logs, base, _, answers = cluster
    disk = tmp_path / "disk"
    disk.mkdir()
    size = (base.index / "data.mdb").stat().st_size + 100000
    script = (f"mount -t tmpfs -o size={size} none {disk} && cp -r {base.index} {disk}/i || exit 77; "
              f"{PROGRAM} ingest --index {disk}/i {logs}; status=$?; cp -r {disk}/i {logq.index}; exit $status")
    done = subprocess.run(["unshare", "-m", "sh", "-c", script], env=logq.env, capture_output=True, text=True)
    if done.returncode == 77 or "unshare:" in done.stderr:
        pytest.skip("cannot mount a small file system here")
    assert done.returncode == 1 and "No space left" in done.stderr
    assert logq.answers() == base.answers()
    logq("ingest", logs)
    assert logq.answers() == answers


def test_two_ingests_take_turns(logq, cluster):
    logs, _, _, answers = cluster
    paths = sorted(logs.iterdir())
    runs = [spawn(logq, "ingest", *paths[part::3], stderr=subprocess.DEVNULL) for part in range(3)]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert logq.answers() == answers


@AS_ROOT
def test_a_support_group_reads_during_ingests_and_others_cannot(write):
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        logq = Logq(Path(name) / "index")
        program = shutil.copy(PROGRAM, name)

        def ask(group, *args):
            return subprocess.run([program, *args, "--json"], env=logq.env, user=54321, group=group, extra_groups=[],
                                  capture_output=True, text=True)
        log = write("slurmctld.log", life(0, 1) + life(0, 1001, code=1))
        logq("ingest", log)
        assert "open it to your group" in ask(0, "jobs").stderr
        subprocess.run(f"chgrp -R 54000 {logq.index} && chmod -R g+rX {logq.index} && chmod g+s {logq.index}",
                       shell=True, check=True)
        for turn in range(2, 14):
            with open(log, "a") as file:
                file.write(life(turn, turn) + life(turn, 1000 + turn, code=1))
            with spawn(logq, "ingest", log) as run:
                states = [job["state"] for job in json.loads(ask(54000, "jobs", "--since", "all").stdout)["jobs"]]
            assert run.returncode == 0 and states.count("failed") == states.count("completed") >= turn - 1
        logq("index", "forget", "--user", "nobody")
        assert [ask(group, "index", "verify").returncode for group in (54000, 54001)] == [0, 1]
        assert "cannot write" in ask(54000, "index", "rebuild").stderr


def test_a_query_stuck_in_a_pager_holds_up_nobody(logq, cluster, write):
    logq("ingest", cluster[0])
    with spawn(logq, "jobs", "--since", "all", "--json", stdout=subprocess.PIPE) as query:
        query.stdout.read(10)
        logq("ingest", write("more.log", life(0, 7)))
        assert query.poll() is None
        query.kill()


def test_a_commit_waits_for_a_reader(logq, write):
    logq("ingest", write("a.log", life(0, 7)))
    with open(logq.index / "gate") as gate:
        fcntl.flock(gate, fcntl.LOCK_SH)
        run = spawn(logq, "ingest", write("b.log", life(0, 8)))
        with pytest.raises(subprocess.TimeoutExpired):
            run.wait(0.5)
    assert run.wait() == 0 and len(logq.jobs()) == 2


@pytest.mark.parametrize("seed", range(int(os.environ.get("LOGQ_KILLS", 30))))
def test_damage_gives_an_error_or_the_right_answer(logq, demo, seed):
    rng = random.Random(seed)
    shutil.copytree(demo.index, logq.index)
    data = bytearray((demo.index / "data.mdb").read_bytes())
    if seed % 5 == 0:
        del data[rng.choice([0, 100, 8192, rng.randrange(len(data))]):]
    for _ in range(rng.choice([1, 4]) if data else 0):
        near_a_page_header = rng.randrange(len(data)) // 4096 * 4096 + rng.randrange(64)
        data[rng.choice([rng.randrange(len(data)), min(near_a_page_header, len(data) - 1)])] ^= 1 << rng.randrange(8)
    (logq.index / "data.mdb").write_bytes(data)
    refused = False
    for view in (["jobs"], ["nodes"], ["events"], ["--job", "31409"]):
        done = logq(*view, "--since", "all", "--now", "latest", "--json", status=None)
        if done.returncode == 0:
            assert done.stdout == demo(*view, "--since", "all", "--now", "latest", "--json").stdout
        else:
            assert (done.returncode, done.stdout, "damaged" in done.stderr) == (1, "", True), done.stderr
            refused = True
    assert not refused or logq("index", "verify", status=1)


@pytest.mark.parametrize("bit", [18, 22, 26, 30])
def test_a_damaged_length_reads_nothing_outside_the_index(logq, write, bit):
    logq("ingest", write("a.log", life(0, 7)))
    data = bytearray((logq.index / "data.mdb").read_bytes())
    for found in re.finditer(b"Klatest", bytes(data)):  # freed pages have copies
        data[found.start() - 8 + bit // 8] ^= 1 << bit % 8  # the length, in LMDB's node
    (logq.index / "data.mdb").write_bytes(data)
    assert "damaged" in logq("index", "verify", status=1).stderr


def test_an_index_from_a_newer_logq_is_refused_and_left_alone(logq, write):
    xxh3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits_withSeed
    xxh3.argtypes, xxh3.restype = [ctypes.c_char_p, ctypes.c_size_t, ctypes.c_uint64], ctypes.c_uint64
    log = write("a.log", life(0, 7))
    logq("ingest", log)
    data, key = bytearray((logq.index / "data.mdb").read_bytes()), b"\x01logq"
    at = -1
    while (at := data.find(key + b"\x02", at + 1)) >= 0:
        size = int.from_bytes(data[at - 8:at - 6], "little") - 8
        value = b"\x63" + bytes(data[at + 6:at + 5 + size])
        data[at + 5:at + 13 + size] = value + xxh3(value, size, xxh3(key, 5, 0)).to_bytes(8, "little")
    (logq.index / "data.mdb").write_bytes(data)
    for command in (["jobs"], ["ingest", log]):
        assert "Upgrade logq" in logq(*command, status=1).stderr
    assert (logq.index / "data.mdb").read_bytes() == data


@pytest.fixture
def shared_home(tmp_path):
    """An environment in which everything under tmp_path/home seems to be on Lustre."""
    (tmp_path / "home").mkdir()
    source = ('#define _GNU_SOURCE\n#include <string.h>\n#include <sys/vfs.h>\n#include <unistd.h>\n'
              'int statfs64(const char *path, struct statfs64 *about)\n'
              '{ about->f_type = strstr(path, "/home") ? 0x0bd00bd0 : 0xef53; return access(path, F_OK); }\n')
    subprocess.run(["cc", "-shared", "-fPIC", "-o", tmp_path / "shim.so", "-xc", "-"], input=source.encode(),
                   check=True)
    return {"LD_PRELOAD": str(tmp_path / "shim.so"), "ASAN_OPTIONS": "verify_asan_link_order=0",
            "HOME": str(tmp_path / "home")}


def test_an_index_on_a_shared_file_system_is_refused(logq, write, tmp_path, shared_home):
    done = logq("ingest", "--index", tmp_path / "home/ix", write("a.log", life(0, 7)), env=shared_home, status=1)
    assert "Lustre" in done.stderr and "local disk" in done.stderr
    assert not (tmp_path / "home/ix").exists()


def test_the_default_index_avoids_a_shared_home(logq, write, shared_home):
    local = Path(f"/var/tmp/logq-{os.geteuid()}")
    if local.exists() or os.path.exists("/var/lib/logq"):
        pytest.skip("this machine has an index of its own")
    try:
        assert str(local) in logq("ingest", write("a.log", life(0, 7)), env={**shared_home, "LOGQ_INDEX": ""}).stderr
        assert local.stat().st_mode & 0o077 == 0 and list(Logq(local).jobs()) == ["7"]
    finally:
        shutil.rmtree(local, ignore_errors=True)


def test_pruned_logs_do_not_come_back(logq, write):
    drain = line(0, "update_node: node cn09 reason set to: fan") + line(0, "update_node: node cn09 state set to DOWN")
    old = drain + life(10, 1, code=1) + life(10, 2, length=5 * DAY) + life(10, "5_1(6)")
    logs = write("logs/slurmctld.log", old + life(6 * DAY, 3)).parent
    write("logs/messages", kernel(50, "cn02", "NVRM: Xid (PCI:0000:3b:00): 79, GPU has fallen off the bus."))
    logq("ingest", logs)
    logq("index", "prune", "--older-than", "2026-06-12")
    for _ in ("pruned", "read again"):
        assert {id: job["nodes"] for id, job in logq.jobs().items()} == {"2": ["cn01"], "3": ["cn01"]}
        assert logq.json("events", "--since", "all")["events"] == []
        assert logq.json("--node", "cn09")["node"]["reason"] == "fan"
        logq("ingest", shutil.copytree(logs, tempfile.mkdtemp(dir=logs.parent), dirs_exist_ok=True))
    ancient = write("old/slurmctld.log.9", life(0, 9), mtime=1700000000)
    assert logq.json("ingest", ancient.parent)["skipped"]["too_old"] == 1
    assert "future" in logq("index", "prune", "--older-than", "2999-01-01", status=2).stderr


def test_retention_keeps_the_size_level(logq, write):
    config = write("logq.yaml", "retention: 3d\n")
    sizes = []
    for day in range(24):
        jobs = "".join(life(day * DAY + i * 40, day * 2000 + i + 1, f"cn{i % 97}", i % 7) for i in range(2000))
        now = time.strftime("%F", time.gmtime(1780963200 + (day + 1) * DAY))
        logq("ingest", "--config", config, "--now", now, "-", stdin=jobs)
        sizes.append((logq.index / "data.mdb").stat().st_size)
    assert logq.json("index", "status")["jobs"] == 6000
    assert sizes[-1] <= 1.2 * sizes[11]


def test_a_backup_is_an_index(logq, cluster, tmp_path):
    logs, base, _, answers = cluster
    shutil.copytree(base.index, logq.index)
    with spawn(logq, "ingest", logs):
        logq("index", "backup", tmp_path / "during")
    logq("index", "backup", tmp_path / "after")
    assert logq.other("during").answers() in (base.answers(), answers)
    assert logq.other("after").answers() == answers
    assert (tmp_path / "after/data.mdb").stat().st_size <= (logq.index / "data.mdb").stat().st_size
    assert "already" in logq("index", "backup", tmp_path / "after", status=1).stderr
    logq.other("after")("ingest", SAMPLES / "cluster")
