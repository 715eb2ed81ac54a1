"""LSF's kin, which give no reason for an end, and LSF's commands. The stand-ins answer as volclava 2.2 did."""
import csv

import pytest
from conftest import ROOT
from test_live import site  # noqa: F401

CAPTURE = ROOT / "tests/corpus/lava"
FINAL = CAPTURE / "snapshots/final"
TRUTH = {row["job"]: row for row in csv.DictReader((CAPTURE / "truth.tsv").read_text().splitlines(), delimiter="\t")}
ZURICH = ("--timezone", "Europe/Zurich")
AFTER_THE_RUN = 1798888400


def outcomes(logq):
    return {name: (job["state"], job["cause"]) for name, job in logq.jobs().items()}


@pytest.mark.parametrize("path", [CAPTURE / "lsb.events.log", FINAL / "bhist-l.txt"])
def test_a_history_alone_tells_of_limits_kills_and_reruns(logq, write, path):
    logq("ingest", *ZURICH, write(path.name, path.read_text(), mtime=AFTER_THE_RUN))
    names = ["1", "2", "3", "32", "33", "37", "38", "39", "44", "45", "46", "47", "65"]
    assert {name: outcomes(logq)[name] for name in names} == {
        name: (TRUTH[name]["state"], TRUTH[name]["cause"]) for name in names}
    assert "post-exec" not in logq("events", "--since", "all").stdout


def test_a_memory_kill_is_told_from_bkill_by_the_limit(logq):
    logq("ingest", CAPTURE / "lsb.events.log")
    assert (outcomes(logq)["22"], outcomes(logq)["32"]) == (("out_of_memory", "out-of-memory"), ("cancelled",) * 2)


def test_the_details_of_a_request_are_kept(logq):
    logq("ingest", CAPTURE / "lsb.events.log")
    assert logq.jobs()["40"]["cpus"] == 4
    assert "0:01:00" in logq("--job", "1").stdout  # 6000 in the record, for a host of factor 100
    assert "job 10" in logq("--job", "11").stdout
    assert "lsfadmin" in logq("--job", "34").stdout


def test_a_host_without_slots_is_not_drained(logq):
    logq("ingest", FINAL / "bhosts.txt")
    nodes = logq.json("nodes", "--since", "all")["nodes"]
    assert [node["name"] for node in nodes if node["state"] != "up"] == ["cn03"]


def test_a_name_that_bhosts_cut_is_no_node(logq, write):
    logq("ingest", write("bhosts.txt", (FINAL / "bhosts.txt").read_text().replace("cn03" + " " * 14, "x" * 18)))
    assert [node["name"] for node in logq.json("nodes", "--since", "all")["nodes"] if "x" in node["name"]] == []


def test_an_unknown_state_keeps_its_job(logq, write):
    logq("ingest", write("bjobs.txt", (FINAL / "bjobs-w.txt").read_text().replace(" RUN  ", " NEWER")))
    assert logq.jobs()["63"]["state"] == "unknown"


@pytest.mark.parametrize("name, advice", [("other/bhist.txt", "bhist -l"), ("final/lsload.txt", "bhosts -l"),
                                          ("final/bqueues.txt", "bhosts -l"), ("final/lsid.txt", "bhosts -l"),
                                          ("final/badmin-hhist.txt", "lsb.events")])
def test_a_reply_that_is_not_read_is_passed_over_with_advice(logq, name, advice):
    assert advice in logq("ingest", CAPTURE / "snapshots" / name, CAPTURE / "res.log.cn01").stderr
    assert logq.jobs() == {}


def test_the_daemons_routine_errors_are_benign(logq):
    logq("ingest", CAPTURE / "sbatchd.log.cn01", CAPTURE / "res.log.cn01")
    assert {event["signature"] for event in logq.json("events", "--since", "all")["events"]} == {"lsf.routine"}


@pytest.mark.parametrize("name, cause", [("02", "environment"), ("03", "node-failure")])
def test_a_mail_gets_its_cause(logq, name, cause):
    assert logq.json("triage", CAPTURE / f"mail/{name}.txt")["cause"] == cause


# Asking the scheduler


@pytest.fixture
def cluster(site):  # noqa: F811
    site.command("lsid", {"*": (FINAL / "lsid.txt").read_text()})
    site.command("bhosts", {"-l": (FINAL / "bhosts-l.txt").read_text()})
    site.command("bjobs", {"*": (FINAL / "bjobs-a-l.txt").read_text()})
    site.logq.env.update(LSF_ENVDIR=str(site.folder), TZ="Europe/Zurich")
    return site


def test_the_cluster_is_asked(cluster):
    cluster.ingest("--live", now=AFTER_THE_RUN + 3600)
    found = outcomes(cluster.logq)
    assert (found["1"], found["64"]) == (("timeout", "time-limit"), ("pending", "node-unavailable"))
    assert cluster.logq.json("--node", "cn03", "--since", "all")["node"]["state"] == "drained"


@pytest.mark.parametrize("folder", ["tundra/logdir", "logdir"])
def test_the_logs_are_found_and_no_jobs_is_no_failure(cluster, folder):
    logs = cluster.folder / "share" / folder
    logs.mkdir(parents=True)
    (logs / "lsb.events.1").write_text((CAPTURE / "lsb.events.log").read_text())
    (cluster.folder / "lsf.conf").write_text(f'#LSB_SHAREDIR=/old\nLSB_SHAREDIR="{cluster.folder}/share"\n')
    cluster.command("bjobs", {"*": "!echo 'No job found' >&2; exit 254"})
    cluster.ingest("--live", now=AFTER_THE_RUN + 3600)
    assert outcomes(cluster.logq)["32"] == ("cancelled", "cancelled")


def test_a_master_that_is_down_fails_the_run(cluster):
    for name in "lsid", "bjobs", "bhosts":
        cluster.command(name, {"*": "!echo 'ls_getclustername(): LIM is down; try later' >&2; exit 255"})
    assert "LIM is down" in cluster.ingest("--live", status=1).stderr


def test_why_turns_to_bhist_for_a_job_that_is_forgotten(cluster):
    cluster.command("bjobs", {"*": "!echo 'Job <32> is not found' >&2; exit 255"})
    cluster.command("bhist", {"*32": (FINAL / "bhist-l.txt").read_text(),
                              "*": "!echo 'No matching job found'; exit 255"})
    assert cluster.logq.json("why", "32")["job"]["state"] == "cancelled"
    assert "could not be asked" not in cluster.logq("why", "999", status=None).stderr
