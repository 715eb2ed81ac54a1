"""No clock, setting, typo or slip destroys history, and an index of an earlier release opens whole."""
import json
import os
import pty
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT, SAMPLES, Logq
from slurm_text import DAY, ORIGIN, kernel, life, line, sacct

NOW = int(time.time()) - ORIGIN
FIXTURES = ROOT / "tests/fixtures"


def aged(*days):
    """One failed job for each age, with that age as its id."""
    return sacct([(age, "ann", "cn01", NOW - age * DAY, NOW - age * DAY + 60, "FAILED") for age in days])


def in_years(years):
    return time.strftime("%F", time.gmtime(time.time() + years * 365 * DAY))


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    """clock(years) is an environment in which the system's clock is wrong by so much."""
    shim = tmp_path_factory.mktemp("clock") / "shim.so"
    source = ('#include <stdlib.h>\n#include <sys/syscall.h>\n#include <time.h>\n#include <unistd.h>\n'
              'int clock_gettime(clockid_t id, struct timespec *now)\n'
              '{ int result = syscall(SYS_clock_gettime, id, now); const char *ahead = getenv("AHEAD");\n'
              '  now->tv_sec += id == CLOCK_REALTIME && ahead ? atol(ahead) : 0; return result; }\n')
    subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, "-xc", "-"], input=source.encode(), check=True)
    return lambda years: {"LD_PRELOAD": str(shim), "ASAN_OPTIONS": "verify_asan_link_order=0",
                          "AHEAD": str(years * 365 * DAY)}


@pytest.mark.parametrize("years", [1, 10])
@pytest.mark.parametrize("how", ["--now", "clock", "clock and logs"])
def test_a_wrong_clock_with_retention_drops_nothing(logq, write, clock, years, how):
    config = ["--config", write("logq.yaml", "retention: 2y\n")]
    logs = write("logs/sacct.txt", aged(700, 1)).parent
    logq("ingest", *config, logs)
    if how == "clock and logs":
        write("logs/slurmctld.log", life(NOW + years * 365 * DAY - 100, 9000))
    for _ in range(2):
        logq("ingest", *config, logs, *(["--now", in_years(years)] if how == "--now" else []),
             env={} if how == "--now" else clock(years))
    write("logs/sacct.txt", aged(700, 1, 2))
    logq("ingest", *config, logs)
    assert set(logq.jobs()) - {"9000"} == {"700", "1", "2"}
    assert logq.json("index", "status")["latest"] < in_years(0.01)


def test_a_first_ingest_under_a_wrong_clock_is_made_up_for(logq, write, clock):
    config = ["--config", write("logq.yaml", "retention: 2y\n")]
    logs = write("logs/sacct.txt", aged(30, 1)).parent
    logq("ingest", *config, logs, env=clock(10))
    logq("ingest", *config, logs)
    assert set(logq.jobs()) == {"30", "1"}


@pytest.mark.parametrize("usual", ["retention: 2y\n", "cluster: '-'\n"])
def test_a_shorter_retention_waits_for_a_prune(logq, write, usual):
    logs = write("logs/sacct.txt", aged(30, 2, 1)).parent
    other = ["--config", write("other.yaml", "retention: 7d\n")]
    logq("ingest", "--config", write("logq.yaml", usual), logs)
    assert "logq index prune" in logq("ingest", *other, logs).stderr
    assert set(logq.jobs()) == {"30", "2", "1"}
    assert "1 of the index's 3 jobs" in logq("index", "prune", *other).stdout
    assert logq("ingest", *other, logs).stderr == ""
    assert set(logq.jobs()) == {"2", "1"}


def test_a_longer_retention_or_an_earlier_horizon_lets_old_logs_in_again(logq, write):
    logs = write("logs/sacct.txt", aged(300, 30, 2, 1)).parent
    logq("ingest", "--config", write("logq.yaml", "retention: 7d\n"), logs)
    assert set(logq.jobs()) == {"2", "1"}
    logq("ingest", "--config", write("logq.yaml", "retention: 60d\n"), logs)
    assert set(logq.jobs()) == {"30", "2", "1"}
    logq("index", "prune", "--older-than", "1y")
    logq("ingest", logs)
    assert set(logq.jobs()) == {"300", "30", "2", "1"}


def test_a_prune_refuses_months_and_asks_before_it_drops_most(logq, write):
    logq("ingest", write("sacct.txt", aged(40, 30, 1)))
    assert "month" in logq("index", "prune", "--older-than", "6M", status=2).stderr
    refusal = logq("index", "prune", "--older-than", "7d", status=2).stderr
    assert "2 of the index's 3 jobs" in refusal and "--yes" in refusal
    for answer, left in ((b"\n", 3), (b"y\n", 1)):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, answer)
        subprocess.run([PROGRAM, "index", "prune", "--older-than", "7d"], stdin=terminal, env=logq.env,
                       capture_output=True)
        assert len(logq.jobs()) == left
    assert logq.json("index", "prune", "--older-than", "1h", "--yes")["dropped"] == 1


def site_rule(name, pattern, example, more=""):
    return (f"- id: site.{name}\n  title: x\n  cause: {'benign' if 'warning' in more else 'hardware'}\n  owner: admin\n"
            f"  match: ['{pattern}']\n  meaning: x\n  fix: x\n  examples: ['{example}']\n{more}")


SITE_RULES = [
    site_rule("sag", r"acmepower: rail \d+ sagged", "acmepower: rail 2 sagged", "  flags: [fault]\n"),
    site_rule("lease", r"lease of work (?P<job>\d+) has lapsed", "lease of work 7 has lapsed"),
    site_rule("peer", r"fencing the peer (?P<node>\S+) now", "fencing the peer cn[02-03] now", "  flags: [fault]\n"),
    site_rule("tidy", "tidying the scratch area", "tidying the scratch area", "  role: warning\n"),
    site_rule("widget", "widget refused to spin", "error: widget refused to spin"),
    "- id: slurm.time-limit\n  mute: true\n",
]


@pytest.fixture
def site_logs(write):
    jobs = "".join(life(hour * 3600, hour, f"cn0{hour % 3 + 1}", code=1) for hour in range(1, 13))
    write("logs/slurmctld.log", jobs + line(3650, "error: lease of work 1 has lapsed")
          + line(7250, "fencing the peer cn[02-03] now") + line(10850, "tidying the scratch area for JobId=3")
          + "".join(line(at, "error: widget refused to spin") for at in range(100, 40000, 1000)))
    write("logs/slurm-12.out", "step 1\nerror: widget refused to spin\n", mtime=ORIGIN + 12 * 3600 + 61)
    sags = "".join(kernel(hour * 3600 + 55, f"cn0{hour % 3 + 1}", "acmepower: rail 2 sagged") for hour in range(4, 11))
    return write("logs/messages", sags).parent


@pytest.mark.parametrize("seed", range(8))
def test_a_rebuilt_index_answers_as_a_fresh_one_whatever_its_rules_were(logq, write, site_logs, seed):
    rng = random.Random(seed)
    rules = ["--rules", write("rules/site.yaml", "".join(SITE_RULES)).parent]
    logq("ingest", *rules, site_logs)
    for turn in range(4):
        write("rules/site.yaml", "".join(rule for rule in SITE_RULES if rng.random() < 0.5))
        fresh = logq.other(f"fresh{turn}")
        fresh("ingest", *rules, site_logs)
        logq(*(["ingest", site_logs] if rng.random() < 0.3 else ["index", "rebuild"]), *rules)
        assert logq.answers(*rules) == fresh.answers(*rules)


def test_a_new_rule_moves_a_stored_line_to_the_job_that_it_names(logq, write, site_logs):
    logq("ingest", site_logs)
    rules = ["--rules", write("rules/site.yaml", SITE_RULES[1]).parent]
    logq("index", "rebuild", *rules)
    assert logq.jobs(*rules)["1"]["signature"] == "site.lease"
    logq("ingest", *rules, site_logs)
    assert len(logq.json("events", "--since", "all", "--grep", "lapsed", *rules)["events"]) == 1


def test_a_typo_in_a_rule_file_loses_nothing(logq, write, site_logs):
    rules = ["--rules", write("rules/site.yaml", "".join(SITE_RULES)).parent]
    logq("ingest", *rules, site_logs)
    before = logq.answers(*rules)
    shutil.rmtree(site_logs)
    write("rules/site.yaml", "".join(SITE_RULES) + "- id: site.new\n  title: oops: a colon\n")
    logq("ingest", *rules, write("empty.log", ""), status=1)
    write("rules/site.yaml", "".join(SITE_RULES))
    logq("index", "rebuild", *rules)
    assert logq.answers(*rules) == before


@pytest.mark.parametrize("change", ["- id: site.sag\n  mute: true\n",
                                    SITE_RULES[0].replace("fix: x", "fix: y\n  rank: 71")])
def test_muting_a_rule_or_changing_its_words_or_rank_reads_no_log(logq, write, site_logs, change):
    rules = ["--rules", write("rules/a.yaml", SITE_RULES[0]).parent]
    logq("ingest", *rules, site_logs)
    write("rules/a.yaml", SITE_RULES[0] * change.endswith("true\n") + change)
    assert logq.json("ingest", *rules, site_logs)["bytes"] == 0
    assert (logq.jobs(*rules)["4"]["cause"] == "hardware") == ("mute" not in change)


def unpack(fixture, index):
    index.mkdir()
    subprocess.run(["zstd", "-qd", fixture / "data.mdb.zst", "-o", index / "data.mdb"], check=True)
    for name in ("gate", "turnstile"):
        (index / name).touch()


def lost(ask, fixture):
    """What the release that wrote the fixture said, and `ask` does not. What was unknown may have become known."""
    rows = {command: ask(command, "--since", "all")[command] for command in ("jobs", "events", "nodes")}
    expected = [json.loads(row) for row in (fixture / "expected.jsonl").read_text().splitlines()]
    known = [(command, {name: value for name, value in row.items() if value != "unknown"}) for command, row in expected]
    return [row for command, row in known if not any(row.items() <= got.items() for got in rows[command])]


each_index = pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("index-*")), ids=lambda path: path.name)


@each_index
def test_an_index_of_each_released_format_opens_whole(logq, fixture, write):
    unpack(fixture, logq.index)
    for _ in ("as it was written", "after its migration"):
        logq("index", "verify")
        assert lost(logq.json, fixture) == []
        logq("ingest", write("more.log", life(0, 7)))
    assert logq.json("index", "status")["format"] == 2


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
@each_index
def test_it_opens_for_a_user_who_may_only_read(fixture):
    with tempfile.TemporaryDirectory() as name:
        logq = Logq(Path(name) / "index")
        unpack(fixture, logq.index)
        program = shutil.copy(PROGRAM, name)
        subprocess.run(["chmod", "-R", "a+rX", name], check=True)

        def ask(*args):
            return json.loads(subprocess.run([program, *args, "--json"], env=logq.env, user=54321, group=54321,
                                             extra_groups=[], capture_output=True, check=True).stdout)
        assert lost(ask, fixture) == []


def test_the_notes_of_format_1_still_hold_and_its_logs_count_once(logq):
    unpack(FIXTURES / "index-1-with-notes", logq.index)
    logq("index", "rebuild")
    counts = [len(logq.jobs()), len(logq.json("events", "--since", "all", "--grep", "Xid")["events"])]
    logq("ingest", SAMPLES / "cluster")
    assert [len(logq.jobs()), len(logq.json("events", "--since", "all", "--grep", "Xid")["events"])] == counts
    assert counts[0] == 810 and logq.json("index", "status")["horizon"].startswith("2026-06-02")
    assert {job["name"] for job in logq.jobs("--user", "hana").values()} == {None}
    assert logq.json("--node", "gpu004")["node"]["ack_note"] == "RT#1298"


@pytest.mark.parametrize("seed", range(int(os.environ.get("LOGQ_KILLS", 6))))
def test_the_migration_survives_a_kill(logq, seed):
    fixture = FIXTURES / "index-1-with-notes"
    calm = logq.other("calm")
    logq.env["LOGQ_COMMIT_BYTES"] = calm.env["LOGQ_COMMIT_BYTES"] = "2000"
    unpack(fixture, calm.index)
    began = time.monotonic()
    calm("ingest", os.devnull)
    unpack(fixture, logq.index)
    delay = random.Random(seed).uniform(0, time.monotonic() - began)
    with subprocess.Popen([PROGRAM, "ingest", "--quiet", os.devnull], env=logq.env) as run:
        time.sleep(delay)
        run.kill()
    logq("index", "verify")
    assert lost(logq.json, fixture) == []
    logq("ingest", os.devnull)
    assert logq.answers() == calm.answers()


def test_a_bundle_of_format_1_is_taken_whole(logq):
    logq("ingest", FIXTURES / "bundle-1/bundle")
    assert lost(logq.json, FIXTURES / "bundle-1") == []
