"""logq nodes --hardware."""
import csv

import pytest
from slurm_text import DAY, kernel, line, sacct

NOW = ("--now", "2026-07-01")
XID = "NVRM: Xid (PCI:0000:%s:00): 79, pid=4412, name=secret_model, GPU has fallen off the bus."
DIMM = "EDAC MC1: 1 %s memory read error on CPU_SrcID#0_MC#1_Chan#2_DIMM#0 (channel:2 slot:0)"


def outage(node, start, end, reason):
    return (line(start, f"update_node: node {node} reason set to: {reason}") +
            line(start, f"update_node: node {node} state set to DRAINED") +
            line(end, f"update_node: node {node} state set to IDLE"))


@pytest.fixture
def site(logq, write):
    logq("ingest", write("messages", "".join(kernel(*entry) for entry in sorted([
        (DAY, "g1", XID % "1b"), (DAY + 5, "g1", XID % "1b"), (4 * DAY, "g1", XID % "1b"), (12 * DAY, "g1", XID % "af"),
        (2 * DAY, "c1", DIMM % "CE"), (3 * DAY, "c1", DIMM % "UE")]))),
        write("slurmctld.log", outage("g1", DAY + 3600, DAY + 7200, "GPU lost, says ada@example.org") +
              outage("g1", 4 * DAY + 600, 5 * DAY + 600, "again") + outage("c2", 6 * DAY, 7 * DAY, "fan 3 failed") +
              outage("c3", 8 * DAY, 9 * DAY, "new kernel")),
        write("sacct", sacct([(1, "ada", "g1", DAY - 500, DAY + 6, "FAILED"), (2, "bo", "c1", 5, 50, "COMPLETED")])))
    return logq


def devices(site, *options):
    return site.json("nodes", "--hardware", *NOW, *options)["devices"]


def test_each_device_has_its_faults_drains_and_repeats(site):
    keys = "node device faults warnings jobs drains downtime_hours repeats".split()
    assert [[row[key] for key in keys] for row in devices(site)] == [
        ["g1", "0000:1b:00", 2, 0, 1, 2, 25, 1],
        ["c1", "CPU_SrcID#0_MC#1_Chan#2_DIMM#0", 1, 1, 0, 0, 0, 0],
        ["g1", "0000:af:00", 1, 0, 0, 0, 0, 0],
        ["c2", "fan 3", 0, 0, 0, 1, 24, 0]]
    rows = list(csv.DictReader(site("nodes", "--hardware", "--csv", *NOW).stdout.splitlines()))
    assert [row["device"] for row in rows] == [row["device"] for row in devices(site)]


@pytest.mark.parametrize("options, nodes", [
    (("--node", "c[1-2]"), {"c1", "c2"}), (("--cause", "gpu-fault"), {"g1"}), (("--user", "bo"), {"c1"}),
    (("--since", "2026-06-20"), {"g1"}), (("--signature", "nvidia.xid-79"), {"g1"}), (("--fault", "user"), set())])
def test_filters(site, options, nodes):
    assert {row["node"] for row in devices(site, *options)} == nodes


def test_a_dossier_has_the_dated_lines_and_nothing_of_users(site):
    text = site("nodes", "--hardware", "--node", "g1", *NOW).stdout
    assert "2026-06-13T00:00:00+00:00  NVRM: Xid (PCI:0000:1b:00): 79, pid=*, name=*, GPU has fallen off" in text
    assert "taken out of service: again" in text
    dossier = devices(site, "--node", "g1")[0]["dossier"]
    assert [entry["kind"] for entry in dossier][-3:] == ["line", "out", "returned"]
    assert not [word for word in ("secret_model", "4412", "ada") if word in text + str(dossier)]


def test_an_empty_answer_says_where_faults_come_from(site):
    assert "logq doctor" in site("nodes", "--hardware", "--since", "2026-06-25", *NOW).stdout
