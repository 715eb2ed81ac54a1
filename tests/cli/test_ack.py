"""logq ack: what is known moves to one quiet line, for a time."""
import re

import pytest
from conftest import SAMPLES

NOW = ("--now", "2026-06-15")


@pytest.fixture
def site(logq):
    logq("ingest", SAMPLES / "cluster")
    return logq


def acks(site, *options):
    return {row["name"]: (row["until"][:10], row["note"]) for row in site.json("ack", *(options or NOW))["acks"]}


def test_a_known_node_takes_one_line_until_the_date(site):
    site("ack", "gpu004", "--until", "2026-06-16", "--note", "RT#1298", *NOW)
    text = site("report", *NOW).stdout
    assert [line.strip() for line in text.splitlines() if "gpu004" in line] == ["gpu004 until 2026-06-16: RT#1298"]
    assert not site.json("report", *NOW)["news"]
    assert "RT#1298" in site("--node", "gpu004", *NOW).stdout
    later = site.json("report", "--now", "2026-06-16T01:00")
    assert [node["name"] for node in later["suspects"]] == ["gpu004"] and later["acks"] == []


@pytest.mark.parametrize("key", ["signature", "nodes"])
def test_an_incident_is_known_by_its_signature_or_all_its_nodes(site, key):
    [incident] = site.json("report", *NOW, "--since", "5d")["incidents"]
    site("ack", *(incident[key] if key == "nodes" else [incident[key]]), "--until", "1d", *NOW)
    assert site.json("report", *NOW, "--since", "5d")["incidents"] == []


def test_a_mined_signature_can_be_known(site):
    [new] = site.json("report", *NOW)["new_or_rising"]
    site("ack", new["id"], "--until", "2w", *NOW)
    assert site.json("report", *NOW)["new_or_rising"] == []


def test_acks_are_listed_extended_and_removed(site):
    assert site("ack").stdout == "Nothing is acknowledged.\n"
    site("ack", "gpu[001-002]", "nvidia.xid-79", "--until", "3d", "--note", "new firmware", *NOW)
    assert "gpu[001-002]" in site("ack", *NOW).stdout
    site("ack", "gpu002.example.org", "--until", "2026-07-01", *NOW)
    site("ack", "nvidia.xid-79", "--until", "now")
    assert acks(site) == {"gpu001": ("2026-06-18", "new firmware"), "gpu002": ("2026-07-01", "new firmware")}
    assert list(acks(site, "--now", "2026-06-20")) == ["gpu002"]


def test_a_date_that_has_passed_is_pointed_out(site):
    assert "has passed" in site("ack", "gpu004", "--until", "2026-06-01", *NOW).stderr


@pytest.mark.parametrize("options, status, message", [
    (["gpu001", "gpu04", "--until", "1d"], 1, "did you mean gpu004?"),
    (["nvidia.xid79", "--until", "1d"], 1, "did you mean nvidia.xid-79?"),
    (["gpu[003-099]", "--until", "1d"], 1, "no node, signature or source 'gpu0"),
    (["(null)", "--until", "1d"], 1, "no node"),
    (["gpu004"], 2, "for how long"),
    (["p.0123456789", "--until", "1d"], 1, "no problem p.0123456789"),
    (["gpu004", "--until", "soon"], 2, "is no time"),
    (["--until", "1d"], 2, "name the node"),
    (["gpu004", "--until", "1d", "--note", "x" * 201], 2, "at most 200"),
])
def test_a_mistake_acknowledges_nothing(site, options, status, message):
    assert message in site("ack", *options, *NOW, status=status).stderr
    assert acks(site) == {}


def said(site, *args):
    return " ".join(site(*args, *NOW).stdout.split())


@pytest.mark.parametrize("key", ["problem", "signature"])
def test_a_known_issue_carries_its_answer_to_every_job_that_meets_it(site, key):
    job = site.json("--job", 31409)["job"]
    site("ack", job[key], "--until", "3d", "--note", "RT#1298, ask zora", "--answer", "Use the other queue.", *NOW)
    assert "Known: RT#1298, ask zora, " in said(site, "--job", 31409)
    reply = said(site, "--job", 31409, "--reply")
    assert re.search(r"Known: RT#1298, \d+ jobs? since .* Use the other queue\.", reply) and "zora" not in reply
    site("ack", job[key], "--until", "5d", *NOW)
    assert site.json("--job", 31409, *NOW)["known"]["answer"] == "Use the other queue."
    assert site.json("--job", 31409, "--now", "2026-06-21")["known"] is None


def test_an_acknowledgement_with_nothing_for_users_stays_out_of_replies(site):
    site("ack", "gpu004", "--until", "3d", "--note", "zora will look", *NOW)
    assert "zora will look" in said(site, "--job", 31409) and "Known" not in said(site, "--job", 31409, "--reply")
