"""Runs the real program, with an index of the test's own and no site configuration."""
import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("LOGQ", str(ROOT / "build/logq"))
SAMPLES = ROOT / "samples"
SANITIZED = b"__asan_init" in Path(PROGRAM).read_bytes()
SCHEDULER_COMMANDS = {"scontrol", "sacct", "squeue", "sacctmgr", "lsid", "bjobs", "qstat", "qconf", "qacct", "pbsnodes"}


def path_without_schedulers():
    """This machine's programs, but no scheduler's client: a test must never reach a real cluster."""
    folder = Path(tempfile.mkdtemp(prefix="logq-path-"))
    folder.chmod(0o755)
    atexit.register(shutil.rmtree, folder)
    places = ("/sbin", "/usr/sbin", "/bin", "/usr/bin")
    programs = {path.name: path for place in places for path in Path(place).glob("*")}
    for name in programs.keys() - SCHEDULER_COMMANDS:
        (folder / name).symlink_to(programs[name])
    return str(folder)


PATH = path_without_schedulers()


class Logq:
    def __init__(self, index):
        self.index = Path(index)
        self.env = {"PATH": PATH, "TZ": "UTC", "LOGQ_INDEX": str(index), "LOGQ_CONFIG": os.devnull,
                    "ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99", "TSAN_OPTIONS": "exitcode=99"}

    def __call__(self, *args, status=0, stdin=b"", env=None, **more):
        """Checks the exit status, unless `status` is None. The output must be valid UTF-8."""
        done = subprocess.run([PROGRAM, *map(str, args)], input=stdin.encode() if isinstance(stdin, str) else stdin,
                              capture_output=True, env={**self.env, **(env or {})}, timeout=120, **more)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert status is None or done.returncode == status, f"logq {args}: exit {done.returncode}: {done.stderr}"
        return done

    def json(self, *args, **more):
        return json.loads(self(*args, "--json", **more).stdout)

    def jobs(self, *args):
        return {job["id"]: job for job in self.json("jobs", "--since", "all", *args)["jobs"]}

    def answers(self, *options):
        """All that the index says, to compare two of them."""
        return [self.json(*command, "--since", "all", *options) for command in (["jobs"], ["events"], ["nodes"], [])]

    def other(self, name):
        """The same program with another index."""
        return Logq(self.index.with_name(name))


@pytest.fixture
def logq(tmp_path):
    return Logq(tmp_path / "index")


@pytest.fixture
def write(tmp_path):
    """write("logs/slurmctld.log", text) makes the file under the test's folder and gives its path."""
    def write_file(name, content, mtime=None):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if mtime:
            os.utime(path, (mtime, mtime))
        return path
    return write_file


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """An index of samples/cluster. Do not write to it."""
    program = Logq(tmp_path_factory.mktemp("demo") / "index")
    program("ingest", SAMPLES / "cluster")
    return program


def generate(folder, *options):
    """A simulated cluster whose logs end on 2026-06-15: folder/logs and folder/truth."""
    subprocess.run([sys.executable, ROOT / "tests/bench/gen_cluster.py", folder, *map(str, options)], check=True)
    return folder
