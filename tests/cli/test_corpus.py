"""The safety net for rules and diagnosis: runs of real schedulers, and tickets, whose answers are known."""
import csv
import os
import re
import shutil

import pytest
from conftest import ROOT

CORPUS = ROOT / "tests/corpus"
COPIED = 1798891200  # noon on the day of the runs: git keeps no times, and a file must not be older than its job
# Its cause is only in the scheduler's mail to the user.
KNOWN_MISSES = {"lava": {"20"}}


def table(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def key(job):
    """31409.server is 31409, and 12[3].server is 12_3."""
    return re.sub(r"\[(\d+)\]", r"_\1", job.split(".")[0])


def ingest_run(logq, name, tmp_path, zone=True):
    folder = shutil.copytree(CORPUS / name, tmp_path / name)
    for path in folder.rglob("*"):
        os.utime(path, (COPIED, COPIED))
    named = folder / "timezone.txt"
    options = ["--timezone", named.read_text().strip()] if zone and named.exists() else []
    logq("ingest", *options, *sorted(folder.glob("*.log*")), folder / "out", folder / "snapshots/final")
    return {key(id): job for id, job in logq.jobs().items()}


def misses(name, jobs):
    found = {}
    for row in table(CORPUS / name / "truth.tsv"):
        job = jobs.pop(row["job"], {"state": "absent", "cause": None, "nodes": []})
        got = (job["state"], job["cause"] or "-", set(job["nodes"]))
        nodes = set(row["nodes"].split(",")) - {"-"}
        if got not in [(row["state"], cause, nodes) for cause in row["cause"].split("|")]:
            found[row["job"]] = (got, row)
    return {job: miss for job, miss in {**found, **jobs}.items() if job not in KNOWN_MISSES.get(name, ())}


@pytest.mark.parametrize("name", sorted(path.parent.name for path in CORPUS.glob("*/truth.tsv")))
def test_every_job_of_a_run_has_its_state_cause_and_nodes(logq, tmp_path, name):
    assert misses(name, ingest_run(logq, name, tmp_path)) == {}


@pytest.mark.parametrize("name", sorted(path.parent.name for path in CORPUS.glob("*/timezone.txt")))
def test_a_run_that_is_read_without_its_zone_gives_the_same(logq, tmp_path, name):
    jobs = ingest_run(logq, name, tmp_path, zone=False)
    told = ingest_run(logq.other("told"), name, tmp_path / "told")
    assert misses(name, dict(jobs)) == {}
    assert {id: job["end"] for id, job in jobs.items()} == {id: job["end"] for id, job in told.items()}


def test_whose_fault_the_failures_of_a_run_are(logq, tmp_path):
    jobs = ingest_run(logq, "slurm-site-faults", tmp_path)
    rows = [row for row in table(CORPUS / "slurm-site-faults/truth.tsv") if row["fault"] != "-"]
    wrong = [row for row in rows if jobs[row["job"]]["fault"] not in row["fault"].split("|")]
    assert len(wrong) <= len(rows) // 20, wrong
    assert [row for row in wrong if jobs[row["job"]]["fault"] == "site"] == []


@pytest.mark.parametrize("name, causes", [(row["file"], row["cause"])
                                          for path in CORPUS.glob("tickets/labels.tsv") for row in table(path)])
def test_a_ticket_gets_its_cause(logq, name, causes):
    assert logq.json("triage", CORPUS / "tickets" / name)["cause"] in causes.split("|")
