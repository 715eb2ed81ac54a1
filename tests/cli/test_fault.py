"""Whose fault each failure is, with the suspects and incidents behind it."""
import csv
import json
import os
import subprocess
import sys
from collections import Counter
from datetime import datetime

import pytest
import stories
from conftest import PROGRAM, ROOT, SANITIZED
from slurm_text import DAY, ORIGIN, kernel, line, sacct, stamp

ALL = ("--since", "all")


def play(logq, write, story, size="minutes", seed=2, **options):
    cluster = stories.Cluster(size, seed)
    story(cluster)
    logq("ingest", cluster.write(write, **options))
    return cluster


def seconds(time):
    return int(datetime.fromisoformat(time).timestamp()) - ORIGIN


def victims(logq, cluster):
    """The jobs that are truly the site's fault, and the other failures, as logq lists them."""
    listed = logq.jobs()
    pairs = [(job, listed[str(number)]) for number, job in enumerate(cluster.jobs, 1000) if job.fault]
    return [got for job, got in pairs if job.fault == "site"], [got for job, got in pairs if job.fault != "site"]


def check(logq, cluster, found=0.9):
    answer = logq.json("nodes", *ALL)
    assert {row["name"] for row in answer["nodes"] if row["suspect"] or row["cleared"]} == cluster.suspects
    assert len(answer["incidents"]) == len(cluster.incidents)
    for incident, (start, end) in zip(answer["incidents"], cluster.incidents):
        error = abs(seconds(incident["start"]) - start) + abs(seconds(incident["end"]) - end)
        assert error <= 0.3 * (end - start) + cluster.run / 2
    site, others = victims(logq, cluster)
    assert sum(job["fault"] == "site" for job in site) >= found * len(site)
    assert sum(job["fault"] == "site" for job in others) <= (len(site) // 8 + 2 if site else 0)
    assert all(job["fault_reason"] for job in site + others)


@pytest.mark.parametrize("size", ["minutes", "days"])
@pytest.mark.parametrize("story", stories.SITE_FAULTS + stories.LOOK_ALIKES, ids=lambda story: story.__name__)
def test_a_story_is_judged_rightly(logq, write, story, size):
    # Seventeen jobs with nine different messages are at the edge of what can be told.
    few = (story, size) == (stories.lost_software_everywhere, "minutes")
    check(logq, play(logq, write, story, size), 0.5 if few else 0.9)


@pytest.mark.parametrize("story, errors, found", [
    (stories.lost_mount, 2, 0.85), (stories.node_that_fails_some_programs, 1, 0.9),
    (stories.lost_software_everywhere, 2, 0.8), (stories.broken_default_module, 2, 0.8), (stories.lost_homes, 0, 0.95),
    (stories.licence_server_down, 1, 0.9), (stories.different_mistakes_at_once, 0, 1),
    (stories.class_of_beginners, 0, 1)], ids=lambda value: getattr(value, "__name__", ""))
def test_little_evidence_is_judged_rightly_in_most_runs(logq, write, story, errors, found):
    """Of twelve runs, at most `errors` may have other suspects or incidents than were planted."""
    tally = Counter()
    for seed in range(20, 32):
        run = logq.other(f"index{seed}")
        cluster = play(run, lambda name, *more: write(f"{seed}/{name}", *more), story, seed=seed)
        answer = run.json("nodes", *ALL)
        named = {row["name"] for row in answer["nodes"] if row["suspect"] or row["cleared"]}
        tally["wrong"] += named != cluster.suspects or len(answer["incidents"]) != len(cluster.incidents)
        site, others = victims(run, cluster)
        tally.update(victims=len(site), found=sum(job["fault"] == "site" for job in site),
                     others=len(others), excused=sum(job["fault"] == "site" for job in others))
    assert tally["wrong"] <= errors and tally["found"] >= found * tally["victims"]
    assert tally["excused"] <= 0.04 * tally["others"]


@pytest.mark.parametrize("story", [stories.black_hole, stories.removed_library, stories.silent_outage,
                                   stories.class_of_beginners, stories.pinned_sweep], ids=lambda story: story.__name__)
def test_accounting_without_names_or_outputs_is_enough(logq, write, story):
    cluster = play(logq, write, story, "days", names=False, outputs=False)
    answer = logq.json("nodes", *ALL)
    assert {row["name"] for row in answer["nodes"] if row["suspect"]} == cluster.suspects
    assert len(answer["incidents"]) == len(cluster.incidents)


def test_without_names_one_user_proves_nothing(logq, write):
    play(logq, write, stories.one_users_work_on_one_node, names=False)
    assert logq("nodes", "--exclude-list", *ALL).stdout == "\n"


def test_a_suspicion_says_when_it_rests_on_one_user(logq, write):
    play(logq, write, stories.one_users_work_on_one_node)
    node = logq.json("nodes", *ALL)["nodes"][0]
    assert node["one_user"] and "rests on that one user" in node["why"]
    job = next(iter(logq.jobs("--fault", "site").values()))
    assert f"failed all {node['why'].split()[0]} times on n05" in job["fault_reason"]


def test_a_user_cannot_frame_a_node_that_they_chose(logq, write):
    cluster = stories.Cluster("minutes", 1)
    stories.one_users_work_on_one_node(cluster)
    folder = cluster.write(write)
    write("logs/jobs.txt", "".join(
        f"JobId={number} JobName=farm\n   UserId=u01(2001)\n   JobState=FAILED ExitCode=1:0\n"
        f"   StartTime={stamp(job.start)} EndTime={stamp(job.end)}\n   ReqNodeList=n05 ExcNodeList=(null)\n"
        "   NodeList=n05\n\n" for number, job in enumerate(cluster.jobs, 1000) if job.fault == "site"))
    logq("ingest", folder)
    assert logq("nodes", "--exclude-list", *ALL).stdout == "\n"


def test_a_silent_victim_takes_the_incidents_cause_in_every_view(logq, write):
    cluster = play(logq, write, stories.file_system_outage, "days")
    site, _ = victims(logq, cluster)
    assert {job["cause"] for job in site if job["fault"] == "site"} == {"filesystem"}
    [incident] = logq.json("nodes", *ALL)["incidents"]
    assert incident["jobs"] == len(logq.jobs("--signature", "errno.stale-handle")) >= 28
    assert incident["title"] == "Stale file handle" and incident["node_hours"] > 100


def test_a_fault_depends_on_no_window_and_no_order_of_ingest(logq, write, tmp_path):
    cluster = stories.Cluster("days", 2)
    cluster.bad_node([(1, "")], 0.1, 0.95)
    cluster.incident(cluster.started(0.18, 0.24, share=0.5), [(2, "")])  # across the start of a week
    folder = cluster.write(write)
    logq("ingest", folder)
    whole = logq.jobs()
    for day in range(10):
        for job in logq.json("jobs", "--since", stamp(day * DAY), "--until", stamp(day * DAY + 9000))["jobs"]:
            assert job == whole[job["id"]]
    [incident] = logq.json("nodes", *ALL)["incidents"]
    assert incident["jobs"] == sum("incident" in (job["fault_reason"] or "") for job in whole.values())

    piecemeal = logq.other("piecemeal")
    heading, *rows = (folder / "sacct.txt").read_text().splitlines(True)
    for part in 3, 0, 4, 1, 2:
        piecemeal("ingest", write(f"part{part}.txt", heading + "".join(rows[part * 1000:part * 1000 + 1000])))
    piecemeal("ingest", folder / "out")
    assert piecemeal.jobs() == whole and piecemeal.json("nodes", *ALL) == logq.json("nodes", *ALL)


def test_a_trouble_of_many_weeks_is_one(logq, write):
    rows = [(1000 + i, f"u{i % 7}", f"n{i % 8}", i * 900, i * 900 + 60, "FAILED" if i % 8 == 3 else "COMPLETED")
            for i in range(96 * 30)]
    logq("ingest", write("sacct", sacct(rows)))
    node = logq.json("nodes", *ALL)["nodes"][0]
    assert (node["name"], node["node_hours"]) == ("n3", pytest.approx(96 * 30 / 8 / 60))
    assert len(logq.jobs("--fault", "site")) == 96 * 30 // 8


def test_a_fault_of_hardware_alone_makes_a_suspect_until_it_is_mended(logq, write):
    logq("ingest", write("messages", kernel(100, "g1", "NVRM: Xid (PCI:0000:1b:00): 48, pid=7, An uncorrectable double "
                                                       "bit error (DBE) has been detected on GPU") +
                         kernel(200, "g2", "NVRM: Xid (PCI:0000:1b:00): 31, pid=7, Ch 00000010, MMU Fault")))
    assert logq("nodes", "--exclude-list", *ALL).stdout == "g1\n"
    logq("ingest", write("slurmctld.log", line(900, "update_node: node g1 state set to DRAINED") +
                         line(9000, "update_node: node g1 state set to IDLE")))
    assert logq.json("--node", "g1", *ALL)["node"]["cleared"]


def test_a_few_users_timeouts_mark_a_node_as_slow_but_no_suspect(logq, write):
    rows = [(1000 + i, f"u{i % 3}", f"n{i % 8}", i * 900, i * 900 + 800, "TIMEOUT" if i % 8 == 3 else "COMPLETED")
            for i in range(200)]
    logq("ingest", write("sacct", sacct(rows)))
    node = logq.json("--node", "n3", *ALL)["node"]
    assert (node["slow"], node["suspect"]) == (True, False)
    assert {job["fault"] for job in logq.jobs("--state", "timeout").values()} == {"unknown"}


def outages(spells, covered_from=None):
    """What sacctmgr lists, for (node, start, end, state) tuples."""
    rows = ["NodeName|TimeStart|TimeEnd|State|Reason"]
    if covered_from is not None:
        rows.append(f"|{stamp(covered_from)}|Unknown||Cluster Registered TRES")
    rows += [f"{node}|{stamp(start)}|{stamp(end)}|{state}|Not responding" for node, start, end, state in spells]
    return "\n".join(rows) + "\n"


def test_an_outage_lasts_until_its_nodes_are_back_and_names_its_rack(logq, write):
    down = [(f"r2n{i}", DAY + i, 4 * DAY + 60 * i, "DOWN*") for i in range(6)]
    logq("ingest", write("events.txt", outages(down)),
         write("sacct", sacct([(1, "u", "r1n1", 0, 5 * DAY, "COMPLETED")])))
    config = write("logq.yaml", "rack_pattern: '^(r\\d+)'\n")
    [incident] = logq.json("nodes", *ALL, "--config", config)["incidents"]
    assert seconds(incident["end"]) - seconds(incident["start"]) == pytest.approx(3 * DAY, abs=600)
    assert (incident["rack"], len(incident["nodes"]), incident["ongoing"]) == ("r2", 6, False)
    assert "All of these nodes are in r2" in " ".join(logq("report", *ALL, "--config", config).stdout.split())


def test_the_schedulers_list_of_outages_overrules_log_lines(logq, write):
    logq("ingest", write("slurmctld.log", "".join(
        line(at, f"update_node: node {node} state set to {state}") for at, node, state in [
            (100, "n1", "DOWN"), (200, "n1", "IDLE"), (5000, "n1", "DOWN"), (6000, "n2", "DOWN"), (6500, "n2", "IDLE"),
            (7000, "n2", "IDLE")])))
    assert logq.json("--node", "n1", *ALL)["node"]["state"] == "down"
    logq("ingest", write("events.txt", outages([("n3", 900, 1000, "DOWN"), ("n2", 6000, 7000, "DOWN")], 0)))

    def history(node):
        return [(seconds(row["time"]), row["state"]) for row in logq.json("--node", node, *ALL)["node"]["history"]]

    assert history("n1") == [(100, "down"), (200, "up")]
    assert history("n2") == [(6000, "down"), (7000, "up")]


@pytest.mark.parametrize("messages", [{}, {
    "lost mount": [2, "{name}: cannot load the table of plug-ins"],
    "site library": [1, "{name}: FATAL: keymaster granted no token"],
    "file system": [1, "cp: error reading '/scratch/{user}/p{n}': Input/output error"],
    "program's gpu error": [1, "RuntimeError: CUDA error: unspecified launch failure"],
    "own bug": [3, "ERROR: the residual of {word} is not finite"]}], ids=["usual words", "other words"])
def test_a_simulated_cluster_with_all_kinds_at_once(logq, write, tmp_path, messages):
    folder = tmp_path / "cluster"
    subprocess.run([sys.executable, ROOT / "tests/bench/gen_faults.py", folder, "--seed", "11", "--messages",
                    write("messages.json", json.dumps(messages))], check=True)
    logq("ingest", folder / "logs")

    def truth(name):
        with open(folder / "truth" / name) as file:
            return list(csv.DictReader(file, delimiter="\t"))

    jobs, answer = logq.jobs(), logq.json("nodes", "--now", "2026-06-15")
    for fault in "site", "user":
        got = [jobs[row["job"]]["fault"] for row in truth("jobs.tsv") if row["fault"] == fault]
        assert got.count(fault) >= 0.97 * len(got)
    assert {row["name"] for row in answer["nodes"] if row["suspect"]} == {row["node"] for row in truth("nodes.tsv")}
    assert len(answer["incidents"]) == len(truth("incidents.tsv"))


def test_running_jobs_cost_no_memory_for_their_nodes_history(logq, write):
    drains = [(f"n{node}", day * DAY, day * DAY + 600, "DRAIN") for node in range(20) for day in range(-730, 0)]
    running = "".join(f"{job}|ada|n[{job % 16}-{job % 16 + 3}]|{stamp(60)}|Unknown|RUNNING\n" for job in range(1, 5001))
    logq("ingest", write("events.txt", outages(drains)),
         write("sacct", "JobID|User|NodeList|Start|End|State\n" + running))
    process = subprocess.Popen([PROGRAM, "jobs", "--now", "latest"], env=logq.env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 and (SANITIZED or usage.ru_maxrss < 128 * 1024)


def test_an_incident_counts_the_hours_of_all_of_a_wide_jobs_nodes(logq, write):
    evicted = "LustreError: 167-0: fs-OST0001-osc: This client was evicted by fs-OST0001; in progress operations fail."
    logq("ingest", write("messages", "".join(kernel(7200, f"n{i}", evicted) for i in range(8))),
         write("sacct", sacct([(1, "ada", "n[0-7]", 5, 7205, "FAILED")])))
    [incident] = logq.json("nodes", *ALL)["incidents"]
    assert (incident["jobs"], incident["node_hours"]) == (1, 16)
