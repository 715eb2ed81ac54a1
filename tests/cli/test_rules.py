"""A site's own rules."""
import pytest
from conftest import ROOT
from slurm_text import life, line

RULE = """- id: site.lease
  title: The lease expired
  cause: filesystem
  owner: admin
  match:
    - 'lease for \\S+ expired'
  meaning: It did.
  fix: Renew it on {node}.
  examples:
    - 'error: lease for data expired'
"""


@pytest.fixture
def mined(logq, write):
    """Job 7 failed with a line that no rule knows. Its logs are gone."""
    logs = [write("slurmctld.log", life(0, 7, code=1)),
            write("slurmd-cn01.log", line(30, "[7.0] error: lease for data expired after 80 ms on /dev/shm/x"))]
    logq("ingest", *logs)
    for log in logs:
        log.unlink()
    return logq.jobs()["7"]["signature"]


def test_the_shipped_rules(logq):
    assert logq.json("rules", "check")["mistakes"] == 0
    rules = logq.json("rules", "list")["rules"]
    assert len(rules) >= 400 and all(rule["meaning"] and rule["fix"] for rule in rules)
    assert len({rule["cause"] for rule in rules}) == 25


def test_stored_evidence_is_classified_again_without_the_logs(logq, write, mined):
    rules = ["--rules", write("rules/site.yaml", RULE).parent]
    assert "index rebuild" in logq("jobs", *rules).stderr
    logq("index", "rebuild", *rules)
    story = logq.json("--job", 7, *rules)
    assert (story["job"]["cause"], story["advice"]["fix"]) == ("filesystem", "Renew it on cn01.")
    logq("ingest", write("empty.log", ""))
    assert logq.jobs()["7"]["signature"] == mined


def test_a_suggested_rule_works_as_it_is(logq, write, mined):
    rules = ["--rules", write("rules/site.yaml", logq("rules", "suggest", mined).stdout).parent]
    logq("rules", "check", *rules)
    logq("index", "rebuild", *rules)
    assert logq.jobs(*rules)["7"]["signature"] == "site." + mined[2:]


def test_muting(logq, write, mined):
    rules = ["--rules", write("rules/mute.yaml", f"- id: {mined}\n  mute: true\n").parent]
    logq("index", "rebuild", *rules)
    assert [row["id"] for row in logq.json("--since", "all", *rules)["signatures"]] == ["job.failed"]
    write("rules/mute.yaml", f"- id: {mined}\n  mute: true\n- id: job.failed\n  mute: true\n")
    logq("index", "rebuild", *rules)
    assert logq.json("--since", "all", *rules)["signatures"] == []
    assert logq.jobs(*rules)["7"]["cause"] == "unknown"


@pytest.mark.parametrize("old, new, message", [
    ("filesystem", "files", "site.yaml:3: unknown cause"), ("lease for \\S+ expired'\n  m", "\\d+'\n  m", ":6: the pa"),
    ("for \\S+ expired'\n  m", "(for'\n  m", ":6: missing closing"), ("data expired", "data renewed", ":10: site.le"),
    ("  fix:", "  fixx:", ":8: unknown field"), ("  meaning: It did.\n", "", ":1: the rule has no 'meaning'"),
    ("  owner", " owner", "site.yaml:4:"), ("  fix:", "  near_misses: [lease for x expired]\n  fix:", ":8: site.l")])
def test_a_mistake_is_named_by_file_and_line(logq, write, old, new, message):
    assert message in logq("rules", "check", write("site.yaml", RULE.replace(old, new)), status=1).stderr


def test_a_broken_rule_does_not_stop_an_ingest(logq, write):
    rules = write("rules/site.yaml", RULE.replace("filesystem", "files")).parent
    logq("ingest", "--rules", rules, write("a.log", life(0, 7)), status=1)
    assert list(logq.jobs()) == ["7"]


def test_a_costly_pattern_is_cut_short_and_named(logq, write):
    rules = write("rules/site.yaml", RULE.replace("\\S+ expired'\n  m", "(\\w+\\s?)+expired$'\n  m")).parent
    output = write("slurm-7.out", ("lease for " + "a" * 60 + "expired!\n") * 50 + "No space left on device\n")
    assert "too costly" in logq("ingest", "--rules", rules, output).stderr
    assert logq.jobs("--rules", rules)["7"]["cause"] == "disk-full"


def test_the_list_takes_a_cause_in_any_spelling_that_the_filters_take(logq):
    rules = logq.json("rules", "list", "--cause", "GPU_Fault")["rules"]
    assert {rule["cause"] for rule in rules} == {"gpu-fault"}


def failed_with(logq, write, output, *options):
    logq("ingest", *options, write("slurmctld.log", life(0, 7, code=1)), write("slurm-7.out", output))
    return logq.jobs(*options)["7"]


@pytest.mark.parametrize("between", ["\n", ": "])
@pytest.mark.parametrize("field, winner", [
    ("tier: specific", "errno.no-space"), ("tier: limit", "site.lease"), ("rank: 67", "errno.no-space"),
    ("rank: 71", "site.lease"), ("tier: minor\n  beats: [errno.no-space]", "site.lease")])
def test_tier_rank_and_beats_order_a_line_and_a_job(logq, write, field, winner, between):
    rules = write("rules/site.yaml", f"{RULE}  {field}\n").parent
    output = f"lease for data expired{between}No space left on device\n"
    assert failed_with(logq, write, output, "--rules", rules)["signature"] == winner


@pytest.mark.parametrize("fields, message", [
    ("beats: [no.such]", ":11: site.lease: there is no rule 'no.such'"), ("tier: high", ":11: unknown tier"),
    ("tier: minor\n  rank: 5", "not both"), ("beats: [site.lease]", "which beats it")])
def test_a_mistake_in_the_order_is_named(logq, write, fields, message):
    assert message in logq("rules", "check", write("site.yaml", f"{RULE}  {fields}\n"), status=1).stderr


def test_a_prose_folder_is_read(logq, write):
    rules = write("rules/prose/site.yaml", RULE).parent.parent
    assert "site.lease" in {rule["id"] for rule in logq.json("rules", "list", "--rules", rules)["rules"]}


@pytest.mark.parametrize("message, cause", [
    ("hipMalloc of 9 GB failed", "gpu-memory"), ("Os { code: 28, kind: StorageFull }", "disk-full"),
    ("cp: Aucun espace disponible sur le périphérique", "disk-full"),
    ("Step limit reached for this job", "resource-limit")])
def test_a_message_means_the_same_in_an_output_and_in_a_ticket(logq, write, message, cause):
    assert failed_with(logq, write, message + "\n")["cause"] == cause
    assert logq.json("triage", write("ticket.txt", message + "\n"))["cause"] == cause


def test_a_copy_of_the_shipped_rules_is_a_sound_site_folder(logq):
    assert logq.json("rules", "check", ROOT / "rules.d")["mistakes"] == 0
