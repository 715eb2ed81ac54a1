"""--by, stats and diff: their sums against a count of our own, and what they say when they cannot answer."""
import csv
import io
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import datetime, timedelta

import pytest
from conftest import ROOT, Logq
from slurm_text import DAY, life, line, stamp

SINCE, UNTIL = datetime(2026, 6, 8), datetime(2026, 6, 14)
WINDOW = ["--since", SINCE.isoformat(), "--until", UNTIL.isoformat()]
HOUR = timedelta(hours=1)


def table(path, separator="|"):
    return list(csv.DictReader(io.StringIO(path.read_text()), delimiter=separator))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A generated cluster, with `records` and `drains` as its files give them."""
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "tests/bench/gen_faults.py", folder], check=True)
    logq = Logq(folder / "index")
    logq("ingest", folder / "logs")
    logq.records = table(folder / "logs/sacct.txt")
    for job in logq.records:
        job["end"] = datetime.fromisoformat(job["End"])
        job["hours"] = (job["end"] - datetime.fromisoformat(job["Start"])) / HOUR
        job["failed"] = job["State"] != "COMPLETED"
        job["gpus"] = 2 * ("gres/gpu=2" in job["AllocTRES"])
    logq.drains = [[datetime.fromisoformat(row[key]) for key in ("TimeStart", "TimeEnd")]
                   for row in table(folder / "logs/events.txt")]
    logq.incidents = table(folder / "truth/incidents.tsv", "\t")
    logq.env["LOGQ_CONFIG"] = str(folder / "logq.yaml")
    (folder / "logq.yaml").write_text("rack_pattern: '^([a-z]+[0-9]*)[0-9]$'\n")
    return logq


def near(value):
    return pytest.approx(value, abs=0.011)


def ended(site, since=SINCE, until=UNTIL):
    return [job for job in site.records if since <= job["end"] <= until]


KEYS = {
    "user": lambda job: job["User"],
    "account": lambda job: job["Account"],
    "partition": lambda job: job["Partition"],
    "name": lambda job: job["JobName"],
    "node": lambda job: job["NodeList"],
    "rack": lambda job: job["NodeList"][:-1],
    "day": lambda job: job["End"][:10],
    "week": lambda job: (job["end"] - timedelta(days=job["end"].weekday())).date().isoformat(),
    "month": lambda job: job["End"][:7],
}


@pytest.mark.parametrize("key", KEYS)
def test_the_groups_agree_with_the_records(site, key):
    expected = defaultdict(Counter)
    for job in ended(site, datetime(2026, 5, 28)):
        lost = job["failed"] * job["hours"]
        expected[KEYS[key](job)].update(jobs=1, failed=int(job["failed"]), hours=lost, gpu=lost * job["gpus"])
    groups = site.json("--by", key, "--since", "2026-05-28", "--until", UNTIL.isoformat())["groups"]
    assert {g["key"]: (g["jobs"], g["failed"], g["node_hours_lost"], g["gpu_hours_lost"]) for g in groups} == {
        name: (sums["jobs"], sums["failed"], near(sums["hours"]), near(sums["gpu"])) for name, sums in expected.items()}
    order = [g["key"] if key in ("day", "week", "month") else -g["node_hours_lost"] for g in groups]
    assert order == sorted(order)


@pytest.mark.parametrize("key", ["cause", "fault"])
def test_the_groups_agree_with_the_list_of_jobs(site, key):
    jobs = site.json("jobs", *WINDOW)["jobs"]
    groups = site.json("--by", key, *WINDOW)["groups"]
    assert {g["key"]: g["jobs"] for g in groups} == Counter(job[key] for job in jobs)
    for group in filter(lambda g: g["failed"], groups):
        signatures = Counter(job["signature"] for job in jobs if job[key] == group["key"])
        assert signatures[group["top_signature"]] == max(signatures.values())
        assert len(site.json("jobs", *WINDOW, f"--{key}", group["key"])["jobs"]) == group["jobs"]


def test_the_stats_agree_with_the_records(site):
    stats = site.json("stats", *WINDOW)
    for span, since, until in (stats, SINCE, UNTIL), (stats["before"], SINCE - (UNTIL - SINCE), SINCE):
        jobs = ended(site, since, until)
        hours, lost = sum(job["hours"] for job in jobs), sum(job["hours"] for job in jobs if job["failed"])
        out = [length for start, end in site.drains if (length := (min(end, until) - max(start, since)) / HOUR) > 0]
        whole = len({job["NodeList"] for job in site.records}) * ((until - since) / HOUR)
        assert (span["jobs"], span["failed"]) == (len(jobs), sum(job["failed"] for job in jobs))
        assert (span["node_hours"], span["result_share"]) == (near(hours), pytest.approx(1 - lost / hours, abs=1e-6))
        assert sum(span["node_hours_lost"].values()) == pytest.approx(lost, abs=0.02)
        assert (span["outages"], span["availability"]) == (len(out), pytest.approx(1 - sum(out) / whole, abs=1e-6))
        assert (span["mttr_hours"], span["mtbf_hours"]) == (
            (near(sum(out) / len(out)), near((whole - sum(out)) / len(out))) if out else (None, None))
    by_fault = {g["key"]: g["node_hours_lost"] for g in site.json("--by", "fault", *WINDOW)["groups"] if g["key"]}
    assert stats["node_hours_lost"] == by_fault


def test_the_weeks_add_up_to_the_period(site):
    stats = site.json("stats", "--since", "all")
    assert [week["since"][:10] for week in stats["weeks"]] == ["2026-05-25", "2026-06-01", "2026-06-08"]
    assert sum(week["jobs"] for week in stats["weeks"]) == stats["jobs"] == len(site.records)
    assert stats["outages"] == len(site.drains) and stats["before"]["jobs"] is None


def test_a_filter_chooses_the_nodes_of_the_stats(site):
    assert site.json("stats", *WINDOW, "--partition", "gpu")["nodes"] == 24
    assert site.json("stats", *WINDOW, "--node", "cn[001-010]")["nodes"] == 10
    stats = site.json("stats", *WINDOW, "--fault", "user")
    assert stats["result_share"] is None and "filter" in stats["null_reasons"]["result_share"]


def test_diff_finds_a_removed_library_and_its_return(site):
    [removal] = [row for row in site.incidents if "library" in row["situation"]]
    start, end = (datetime.utcfromtimestamp(int(removal[key])) for key in ("start", "end"))
    for at, since, direction in (start, start - 72 * HOUR, "worse"), (end + HOUR, start, "better"):
        changes = site.json("diff", "--at", at.isoformat(), "--since", since.isoformat(),
                            "--until", (at + 12 * HOUR).isoformat())["changes"]
        assert any(c["direction"] == direction and c["kind"] == "problem" and c["users"] > 5
                   and c["signature"] == "loader.missing-library" for c in changes)


@pytest.mark.parametrize("day", ["05-29", "05-31", "06-02", "06-04"])
def test_diff_finds_nothing_in_ordinary_weeks(site, day):
    diff = site.json("diff", "--at", f"2026-{day}", "--until", "2026-06-08")
    assert diff["changes"] == [] and min(diff["failed_before"], diff["failed_after"]) > 100


@pytest.mark.parametrize("view, key", [(["--by", "user"], "groups"), (["diff", "--at", "2026-06-09"], "changes")])
def test_every_format_holds_the_same_rows(site, view, key):
    args = [*view, "--now", "latest"]
    rows = site.json(*args)[key]
    cells = list(csv.DictReader(io.StringIO(site(*args, "--csv").stdout)))
    assert [json.loads(text) for text in site(*args, "--jsonl").stdout.splitlines()] == rows
    assert len(cells) == len(rows) > 2 and list(cells[0]) == list(rows[0])
    assert site.json(*args, "--limit", 2)[key] == rows[:2]


def test_the_stats_as_csv(site):
    rows = list(csv.DictReader(io.StringIO(site("stats", *WINDOW, "--csv").stdout)))
    assert [row["span"] for row in rows] == ["period", "before", "week"]
    assert float(rows[0]["node_hours_lost_site"]) == site.json("stats", *WINDOW)["node_hours_lost"]["site"]


@pytest.mark.parametrize("view", [["--by", "user"], ["--by", "week"], ["--by", "user", "--reply"], ["stats"],
                                  ["diff", "--at", "2026-06-09"]], ids=str)
def test_text_fits_80_columns(site, view):
    assert max(map(len, site(*view, "--now", "latest").stdout.splitlines())) <= 80


def records(*jobs):
    """From dicts of sacct's columns; a job starts `at` seconds after the origin, and runs for an hour."""
    usual = {"User": "ines", "JobName": "fit", "QOS": "normal", "NodeList": "cn01", "State": "FAILED",
             "ExitCode": "139:0", "AllocTRES": "cpu=4"}
    rows = [{"JobID": number, **usual, "Start": stamp(job.get("at", 0)), "End": stamp(job.get("at", 0) + 3600),
             **{key: value for key, value in job.items() if key != "at"}} for number, job in enumerate(jobs, 1)]
    return "".join("|".join(map(str, row)) + "\n" for row in [rows[0], *(row.values() for row in rows)])


GOOD = {"State": "COMPLETED", "ExitCode": "0:0"}


def groups(logq, key, *args):
    return {g["key"]: (g["jobs"], g["failed"], g["node_hours_lost"], g["gpu_hours_lost"])
            for g in logq.json("--by", key, "--since", "all", *args)["groups"]}


def test_a_jobs_hours_are_shared_among_its_nodes_and_racks(logq, write):
    logq("ingest", write("sacct", records({"NodeList": "cn[01-04]", "AllocTRES": "cpu=4,gres/gpu=8", "QOS": "long"},
                                          {"State": "CANCELLED by 0", "ExitCode": "0:0"})))
    config = write("logq.yaml", "racks:\n  a: cn[01-02]\n  b: [cn03]\n")
    assert groups(logq, "node") == {"cn01": (2, 1, 1, 2), **{f"cn0{i}": (1, 1, 1, 2) for i in (2, 3, 4)}}
    assert groups(logq, "node", "--node", "cn02") == {"cn02": (1, 1, 1, 2)}
    assert groups(logq, "rack", "--config", config) == {"a": (2, 1, 2, 4), "b": (1, 1, 1, 2), None: (1, 1, 1, 2)}
    assert groups(logq, "qos") == {"long": (1, 1, 4, 8), "normal": (1, 0, 0, 0)}
    assert groups(logq, "user", "--qos", "normal") == {"ines": (1, 0, 0, 0)}


def test_racks_come_from_topology_conf(logq, write):
    logq("ingest", write("sacct", records(*({"NodeList": f"cn0{i}"} for i in range(1, 6)))))
    write("slurm/more.conf", 'BlockName=b1 Nodes="cn05"\n')
    write("slurm/topology.conf", "# leaves\r\nswitchname=s1 LinkSpeed=100 nodes=cn[01-02] # old\r\n"
          "SwitchName=s2 \\\r\n  Nodes=cn[02-04]\r\nSwitchName=top Switches=s[1-2]\r\nInclude more.conf\r\n")
    logq.env["SLURM_CONF"] = str(write("slurm/slurm.conf", ""))
    assert {rack: sums[0] for rack, sums in groups(logq, "rack").items()} == {"s1": 2, "s2": 2, "b1": 1}
    config = write("logq.yaml", "racks: {mine: cn01}\nrack_pattern: '(cn)04'\n")
    assert set(groups(logq, "rack", "--config", config)) == {"mine", "s1", "s2", "cn", "b1"}
    write("slurm/more.conf", "\nSwitchName=s3 Nodes=cn[5-\n")
    assert "more.conf:2: expected" in logq("--by", "rack", status=1).stderr
    assert "more.conf:2" in logq("doctor").stdout.replace("\n     ", "")


@pytest.mark.parametrize("text", ["racks: cn01\n", "racks:\n  a: cn[1-\n", "rack_pattern: '('\n"])
def test_a_mistake_in_the_racks_is_named(logq, write, text):
    assert re.search(r"logq.yaml:\d: 'rack", logq("--config", write("logq.yaml", text), status=2).stderr)


def test_days_are_local_across_a_change_of_the_clocks(logq, write):
    ends = ["2026-10-24T23:59:59", "2026-10-25T00:00:00", "2026-10-25T23:30:00", "2026-10-26T00:00:00",
            "2026-11-01T00:00:00"]
    logq.env["TZ"] = "Europe/Zurich"
    logq("ingest", "--now", "2026-12-01", write("sacct", records(*({"Start": end, "End": end} for end in ends))))
    counts = {key: {name: sums[0] for name, sums in groups(logq, key).items()} for key in ("day", "week", "month")}
    assert counts == {"day": {"2026-10-24": 1, "2026-10-25": 2, "2026-10-26": 1, "2026-11-01": 1},
                      "week": {"2026-10-19": 3, "2026-10-26": 2}, "month": {"2026-10": 4, "2026-11": 1}}


def test_a_note_goes_to_who_lost_most_by_their_own_fault(logq, write):
    lost_node = {"User": "omar", "State": "NODE_FAIL", "ExitCode": "0:0", "NodeList": "cn[11-19]"}
    logq("ingest", write("sacct", records({}, {"at": 4000}, GOOD, lost_node, {"User": "pia", "NodeList": "cn05"})))
    config = write("logq.yaml", "greeting: Dear {username},\nsignature: The HPC team\n")
    notes = logq("--by", "user", "--reply", "--now", "latest", "--config", config).stdout.split("---- To ")[1:]
    assert [note.split()[0] for note in notes] == ["ines", "pia"]
    first = " ".join(notes[0].split())
    assert "Dear ines, We noticed that 2 of your 3 jobs failed" in first and first.endswith("The HPC team")
    assert "2 jobs, such as 2 (2.0 node-hours)" in first and "pia" not in first


def drain(at, node, reason="fan"):
    return (line(at, f"update_node: node {node} reason set to: {reason}")
            + line(at, f"update_node: node {node} state set to DRAINED"))


def resume(at, node):
    return line(at, f"update_node: node {node} state set to IDLE")


def test_outages_are_cut_to_the_period_and_end_when_a_job_starts(logq, write):
    hour = 3600
    log = (life(0, 1, "cn[01-04]") + drain(20 * hour, "cn01") + resume(26 * hour, "cn01")
           + drain(30 * hour, "cn02") + line(31 * hour, "error: Nodes cn02 not responding, setting DOWN")
           + resume(33 * hour, "cn02") + drain(34 * hour, "cn03") + life(38 * hour - 1, 2, "cn03")
           + drain(45 * hour, "cn04", "<b>dimm</b>") + life(3 * DAY, 3))
    logq("ingest", write("slurmctld.log", log))
    day = ["stats", "--since", stamp(DAY), "--until", stamp(2 * DAY)]
    stats = logq.json(*day)
    assert {node["name"]: node["hours_out"] for node in stats["top_nodes"]} == {
        "cn01": 2, "cn02": 3, "cn03": 4, "cn04": 3}
    assert (stats["availability"], stats["outages"], stats["mttr_hours"], stats["mtbf_hours"]) == (0.875, 4, 3, 21)
    assert (stats["before"]["outages"], stats["before"]["mttr_hours"]) == (1, 4)
    page = logq(*day, "--html", "-").stdout
    assert "87.50%" in page and "&lt;b&gt;dimm" in page and "<b>dimm" not in page and "<script" not in page


def test_a_month_is_compared_with_the_month_before(logq, write):
    logq("ingest", write("slurmctld.log", life(-150 * DAY, 1) + life(0, 2)))
    before = logq.json("stats", "--since", "2026-03-01", "--until", "2026-04-01")["before"]
    assert (before["since"][:10], before["until"][:10]) == ("2026-02-01", "2026-03-01")


def test_a_figure_without_evidence_is_null_with_the_reason(logq, write):
    logq("ingest", write("sacct", f"JobID|State|ExitCode|End\n7|FAILED|1:0|{stamp(0)}\n8|COMPLETED|0:0|{stamp(60)}\n"))
    stats = logq.json("stats", "--since", "all")
    assert (stats["jobs"], stats["failed"], stats["node_hours_lost"]["site"]) == (2, 1, None)
    nulls = {key for key, value in stats.items() if value is None}
    assert {"availability", "mtbf_hours", "node_hours", "gpu_hours_lost"} <= nulls <= set(stats["null_reasons"])
    assert groups(logq, "fault")["unknown"] == (1, 1, None, None)
    assert "nothing that was read tells of drains" in " ".join(logq("stats", "--since", "all").stdout.split())


def test_diff_gives_an_applications_rates_and_counts_an_array_once(logq, write):
    jobs = [{**GOOD, "JobName": name, "at": day * DAY + i} for day in (0, 2) for i in range(30) for name in ("a", "b")]
    jobs += [{**(GOOD if day == 0 or i < 10 else {}), "JobName": f"md_{day}{i:03}", "at": day * DAY + i}
             for day in (0, 2) for i in range(40)]
    jobs += [{"JobID": f"900_{i}", "JobName": "b", "ExitCode": "127:0", "at": 2 * DAY} for i in range(60)]
    logq("ingest", write("sacct", records(*jobs)))
    changes = logq.json("diff", "--at", stamp(DAY))["changes"]
    assert {(c["name"], c["signature"], c["direction"]) for c in changes} == {
        ("md_*", "job.crashed", "worse"), (None, "job.crashed", "worse")}
    [application] = [c for c in changes if c["name"]]
    assert (application["rate_before"], application["rate_after"], application["jobs_after"]) == (0, 0.75, 40)
    assert logq.json("diff", "--at", stamp(DAY), "--cause", "app-crash")["changes"] == changes


@pytest.mark.parametrize("args, status, hint", [
    (["--by", "usr"], 2, "did you mean user?"), (["--by", "colour"], 2, "choose from user, account"),
    (["--by", "rack"], 1, "`rack_pattern`"), (["--by", "node", "--reply"], 2, "--by user"),
    (["--by", "account"], 0, "No record gives the account"), (["--by", "qos", "--json"], 0, "ingest --live"),
    (["--by", "day", "--since", "2030-01-01", "--until", "2030-01-02"], 0, "The index holds 2026-06-09"),
    (["stats", "--since", "2020-01-01", "--until", "2020-02-01"], 0, "The index holds 2026-06-09"),
    (["stats", "--until", "2020-02-01", "--html", "-"], 1, "no page"), (["diff"], 2, "--at 2026"),
    (["diff", "--at", "soon"], 2, "is no time"), (["diff", "--at", "2030-01-01"], 2, "future"),
    (["diff", "--at", "3d", "--since", "1d"], 2, "between"), (["diff", "--at", "3d"], 0, "widen the window")])
def test_what_cannot_be_answered_says_what_to_do(logq, write, args, status, hint):
    logq("ingest", write("slurmctld.log", life(0, 1, code=1)))
    done = logq(*args, "--now", "latest", status=status, env={"SLURM_CONF": str(write("slurm.conf", ""))})
    assert hint in " ".join((done.stdout + done.stderr).split())
