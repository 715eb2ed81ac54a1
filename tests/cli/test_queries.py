"""The views, on samples/cluster."""
import csv
import io
import json
import os
import pty
import subprocess
import unicodedata

import pytest
from conftest import PROGRAM
from slurm_text import ORIGIN, life, line, stamp

WEEK = ["--now", "2026-06-15"]
VIEWS = [[], ["--node", "gpu004"], ["--job", "31409"], ["--signature", "nvidia.xid-79"], ["jobs"], ["events"],
         ["nodes"]]


@pytest.mark.parametrize("view", VIEWS, ids=str)
def test_text_fits_80_columns_and_says_how_fresh_it_is(demo, view):
    lines = demo(*view, *WEEK).stdout.splitlines()
    assert [text for text in lines if len(text) > 80 and not text.startswith("Confirm")] == []
    assert "\x1b" not in "".join(lines)
    assert lines[-1].startswith("Data up to 2026-06-14")


def test_wide_characters_count_as_two_columns(logq, write):
    message = "数据文件的格式不正确请检查输入参数是否与模型配置一致" * 3
    trace = f'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\nValueError: {message}\n'
    logq("ingest", write("slurm-77.out", trace))
    for view in [(), ("jobs",), ("--job", "77")]:
        text = logq(*view, "--since", "all").stdout if len(view) < 2 else logq(*view).stdout
        widths = [sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) for line in text.splitlines()]
        assert max(widths) <= 80, text
    assert message in "".join(text.split())


def test_the_overview_counts_jobs_not_lines(demo):
    rows = demo.json(*WEEK)["signatures"]
    jobs = demo.json("jobs", *WEEK, "--signature", "nvidia.xid-79")["jobs"]
    assert (rows[0]["id"], rows[0]["jobs"], rows[0]["nodes"]) == ("nvidia.xid-79", len(jobs), 1)
    assert rows[0]["users"] == len({job["user"] for job in jobs})
    assert (rows[0]["first_seen"][:10], rows[0]["trend"]) == ("2026-06-10", "new")
    assert [row["jobs"] for row in rows] == sorted((row["jobs"] for row in rows), reverse=True)
    assert [(row["trend"], row["cause"]) for row in rows if row["mined"]] == [("new", "unknown")]


def test_a_trend_is_relative_to_the_number_of_jobs(logq, write):
    def day(number, jobs, missing, crashed):
        codes = [127] * missing + [139] * crashed + [0] * (jobs - missing - crashed)
        return "".join(life(number * 86400 + i * 60, number * 1000 + i + 1, code=code) for i, code in enumerate(codes))
    logq("ingest", write("slurmctld.log", day(0, 100, 10, 1) + day(1, 100, 10, 1) + day(2, 400, 40, 60)))
    trends = {row["id"]: row["trend"] for row in logq.json("--now", "2026-06-12", "--since", "1d")["signatures"]}
    assert trends == {"job.command-not-found": "steady", "job.crashed": "rising"}


def test_a_node_shows_every_drain_and_return(demo):
    node = demo.json("--node", "gpu004", *WEEK)["node"]
    assert (node["state"], node["reason"], node["suspect"]) == ("drained", "issues-1298", True)
    assert [(change["state"], change["reason"]) for change in node["history"]] == [
        ("drained", "GPU errors, reseat card"), ("up", None), ("drained", "issues-1298")]


def test_an_old_saved_table_does_not_undo_a_return(logq, write):
    write("logs/slurmctld.log", line(0, "update_node: node cn01 state set to DRAINED")
          + line(60, "update_node: node cn01 state set to IDLE"))
    sinfo = "PARTITION AVAIL TIMELIMIT NODES STATE NODELIST\na up 1:00 2 drain cn[01-02]\n"
    logq("ingest", write("logs/sinfo.txt", sinfo).parent)
    assert {row["name"]: row["state"] for row in logq.json("nodes")["nodes"]} == {"cn01": "up", "cn02": "drained"}


def test_advice_uses_the_jobs_own_figures(demo):
    job = demo.json("jobs", *WEEK, "--cause", "out-of-memory", "--limit", 1)["jobs"][0]
    story = demo.json("--job", job["id"])
    assert "killed at its" in story["advice"]["meaning"]
    assert story["job"]["memory_limit_kib"] > 0
    assert [event["text"] for event in story["events"]][0] == "submitted"
    assert sum(event["root"] for event in story["events"]) == 1
    assert job["id"] in demo("--job", job["id"], "--reply").stdout


@pytest.mark.parametrize("options, keeps", [
    (["--node", "gpu[001-002],cn003"], lambda job: {"gpu001", "gpu002", "cn003"} & set(job["nodes"])),
    (["--node", "cn003"], lambda job: "cn003" in job["nodes"]),
    (["--user", "hana", "--user", "bjorn"], lambda job: job["user"] in ("hana", "bjorn")),
    (["--cause", "time-limit,disk-full"], lambda job: job["cause"] in ("time-limit", "disk-full")),
    (["--state", "FAILED", "--partition", "gpu"], lambda job: (job["state"], job["partition"]) == ("failed", "gpu")),
    (["--name", "*-lm"], lambda job: (job["name"] or "").endswith("-lm")),
    (["--job", "31409"], lambda job: job["id"] == "31409"),
    (["--state", "completed", "--until", "2026-06-10T12:00"],
     lambda job: job["state"] == "completed" and job["end"] <= "2026-06-10T12:00:00+00:00")])
def test_a_filter_keeps_exactly_its_jobs(demo, options, keeps):
    assert set(demo.jobs(*options)) == {id for id, job in demo.jobs().items() if keeps(job)} != set()


def test_csv_and_json_lines_hold_the_same_rows_as_json(demo):
    for command, key in [(["jobs"], "jobs"), (["events"], "events"), (["nodes"], "nodes"), ([], "signatures")]:
        rows = demo.json(*command, *WEEK)[key]
        table = list(csv.DictReader(io.StringIO(demo(*command, *WEEK, "--csv").stdout)))
        assert [json.loads(text) for text in demo(*command, *WEEK, "--jsonl").stdout.splitlines()] == rows
        assert len(table) == len(rows) > 3 and list(table[0]) == list(rows[0])
        assert len(demo.json(*command, *WEEK, "--limit", 3)[key]) == 3
    assert demo("jobs", "--user", "nobody", "--csv").stdout.startswith("id,state,cause,")


def test_grep(demo):
    events = demo.json("events", *WEEK, "--grep", r"Xid .*: 79")["events"]
    assert events and {event["node"] for event in events} == {"gpu004"}
    assert "--grep" in demo("events", "--grep", "(", status=2).stderr


@pytest.mark.parametrize("args, status, hint", [
    (["--node", "gpu04"], 1, "gpu004?"), (["--cause", "gpu-falt"], 2, "gpu-fault?"), (["--snice", "1d"], 2, "--since?"),
    (["job"], 2, "jobs?"), (["--signature", "nvidia.xid79"], 1, "nvidia.xid-79?"), (["31409"], 2, "--job 31409"),
    (["--job", "5"], 1, "holds 2026-06-01"), (["--since", "soon"], 2, "7d"), (["--node", "n[1-"], 2, "gpu["),
    (["jobs", "--mail", "x"], 2, "--mail"), (["--limit", "x"], 2, "--limit"), (["--cluster", "x"], 1, "no cluster"),
    (["--since", "2026-06-10", "--until", "2026-06-09"], 2, "after")])
def test_a_mistake_gets_a_hint(demo, args, status, hint):
    done = demo(*args, status=status)
    assert hint in done.stderr and done.stdout == ""


def test_an_empty_answer_says_what_the_index_holds(demo, logq):
    assert "holds 2026-06-01" in demo("--now", "2030-01-01").stdout
    assert "logq ingest" in logq(status=1).stderr
    assert not logq.index.exists()


@pytest.mark.parametrize("environment, coloured", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(demo, environment, coloured):
    master, terminal = pty.openpty()
    subprocess.run([PROGRAM, "--job", "31409"], stdout=terminal, env={**demo.env, **environment}, check=True)
    assert (b"\x1b[" in os.read(master, 4096)) == coloured


def test_the_index_is_found_without_configuration(logq, write, tmp_path):
    if os.path.exists("/var/lib/logq"):
        pytest.skip("this machine has a site index")
    home = {"LOGQ_INDEX": "", "HOME": str(tmp_path)}
    logq("ingest", write("a.log", life(0, 7)), env=home)
    assert logq.json("index", "status", env=home)["path"] == f"{tmp_path}/.local/share/logq"


def test_the_configuration(logq, write, tmp_path):
    write("logs/a.log", life(7200, 7, length=59))
    config = write("logq.yaml", f"cluster: alpine\ntimezone: Europe/Zurich\nsources:\n  - {tmp_path}/logs/*.log\n")
    logq("ingest", "--config", config)
    assert (logq.jobs()["7"]["cluster"], logq.jobs()["7"]["end"]) == ("alpine", "2026-06-09T00:01:00+00:00")
    for text, hint in [("cluster: a\nrecipents: x\n", ":2: unknown setting 'recipents'; did you mean 'recipients'"),
                       ("\nretention: soon\n", ":2: 'retention'"), ("a: [\n", "logq.yaml:2:")]:
        assert hint in logq("--config", write("logq.yaml", text), status=2).stderr


def test_queries_do_not_load_the_slow_libraries():
    linked = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=True).stdout
    assert "liblmdb" in linked and "libarchive" not in linked


def said(logq, *args):
    return " ".join(logq(*args, "--now", stamp(7200)).stdout.split())


def test_a_young_index_claims_no_more_than_it_knows(logq, write):
    logq("ingest", write("slurmctld.log", life(0, 1) + life(100, 2, "cn02", code=127)))
    assert "too early to tell" in said(logq, "--signature", "job.command-not-found")
    assert "Nothing that was read shows a problem" in said(logq, "--job", 1)
    assert "1 job ended in the last 7 days, and none failed" in said(logq, "--node", "cn01")
    assert "FAILED leaves out users' own mistakes" in said(logq, "nodes")


def test_a_pending_job_shows_how_long_it_has_waited_and_no_output(logq, write):
    dump = write("show.txt", f"JobId=5 JobName=fit\n UserId=ines(1200)\n JobState=PENDING Reason=ReqNodeNotAvail\n"
                 f" SubmitTime={stamp(0)}\n StdOut=/home/ines/fit.log\n")
    os.utime(dump, (ORIGIN + 7200,) * 2)
    logq("ingest", dump)
    assert "5 2h ago ines pending" in said(logq, "jobs")
    assert "node-unavailable" in said(logq, "--job", 5) and "fit.log" not in said(logq, "--job", 5)


def test_an_unknown_error_names_the_command_that_drafts_its_rule(demo):
    mined = next(row["id"] for row in demo.json(*WEEK)["signatures"] if row["mined"])
    assert f"`logq rules suggest {mined}`" in demo.json("--signature", mined, *WEEK)["signature"]["advice"]["fix"]


@pytest.mark.parametrize("word, hint", [("cn04", "--node cn04"), ("31409", "--job 31409"), ("mute", "logq ack")])
def test_a_word_that_is_no_command_gets_a_hint(logq, word, hint):
    assert hint in logq(word, status=2).stderr


def test_slurms_own_codes_are_not_called_signals(logq, write):
    logq("ingest", write("sacct", "JobID|State|ExitCode|End\n7|FAILED|0:53|2026-06-01T10:00:00\n"
                                  "8|OUT_OF_MEMORY|0:125|2026-06-01T10:00:00\n"))
    for job, code in ((7, 53), (8, 125)):
        text = logq("--job", job).stdout
        assert f"scheduler's code {code}" in " ".join(text.split()) and f"signal {code}" not in text
